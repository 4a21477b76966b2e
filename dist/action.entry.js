var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{default:()=>main_default});module.exports=__toCommonJS(stdin_exports);var import_actions_github_lib_context_shared=require("./actions.github.lib.context.shared.js");var import_actions_core_lib_command_shared=require("./actions.core.lib.command.shared.js");var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
function runAction(){
return runStep().catch(error=>(0,import_actions_core_lib_command_shared.setFailed)((0,import_core_errors_shared.getErrorMessage)(error)))}
async function runStep(){
let phase=(0,import_actions_core_lib_command_shared.getState)("phase");
if(phase==="started")return(await importChunk("./action.post.js")).runPostStep();
if(!phase){if(import_actions_github_lib_context_shared.context.eventName!=="workflow_dispatch")return(0,import_actions_core_lib_command_shared.saveState)("phase",
"finished"),(await importChunk("./action.route.js")).runRouteStep();(0,
import_actions_core_lib_command_shared.saveState)("phase","started"),
await(await importChunk("./action.work.js")).runWorkStep()}
}
var main_default=runAction().then(()=>process.stdout.write("",()=>process.exit()));
