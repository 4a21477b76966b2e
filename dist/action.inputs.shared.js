var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{fetchRemoteSettings:()=>fetchRemoteSettings,readInputs:()=>readInputs,readRequest:()=>readRequest});module.exports=__toCommonJS(stdin_exports);var import_github_workflows_shared=require("./github.workflows.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_actions_github_lib_context_shared=require("./actions.github.lib.context.shared.js");var import_actions_core_lib_command_shared=require("./actions.core.lib.command.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
async function fetchRemoteSettings(github){
return(0,import_config_keys_agents_shared.parseSettings)(await(0,import_github_contents_shared.readRemoteFile)(github,import_config_keys_agents_shared.SETTINGS_FILE))}
function readInputs(){
let token=(0,import_actions_core_lib_command_shared.getInput)("github-token",{required:true}),
networkTimeoutSeconds=readPositiveInput("network-timeout-seconds"),
pushToken=(0,import_actions_core_lib_command_shared.getInput)("push-token"),
connectWithToken=token2=>(0,import_github_client_shared.createGitHubClient)({
token:token2,
baseUrl:import_actions_github_lib_context_shared.context.apiUrl,
serverUrl:import_actions_github_lib_context_shared.context.serverUrl,
repository:`${import_actions_github_lib_context_shared.context.repo.owner}/${import_actions_github_lib_context_shared.context.repo.repo}`,
timeoutMs:networkTimeoutSeconds*1e3,
fetch:import_actions_github_lib_context_shared.defaults.request?.fetch}
),
github=connectWithToken(token);
return{
token,
networkTimeoutSeconds,
agentKey:(0,import_actions_core_lib_command_shared.getInput)("agent-key"),
sessionKey:(0,import_actions_core_lib_command_shared.getInput)("session-key"),
baseUrl:(0,import_actions_core_lib_command_shared.getInput)("base-url")||void 0,
deadlineMinutes:readPositiveInput("deadline-minutes"),
workflowFile:(0,import_node_path.basename)(process.env.GITHUB_WORKFLOW_REF?.split("@")[0]||import_github_workflows_shared.WORKFLOW_FILE),
github,
runUrl:`${github.url}/actions/runs/${import_actions_github_lib_context_shared.context.runId}`,
push:pushToken?{token:pushToken,github:connectWithToken(pushToken)}:void 0,
signingKey:(0,import_actions_core_lib_command_shared.getInput)("signing-key"),
committer:readCommitterInput()}
}
function readRequest(){
return(0,import_github_workflows_shared.parseDispatchInputs)(import_actions_github_lib_context_shared.context.payload.inputs??{},{
id:String(import_actions_github_lib_context_shared.context.runId),
actor:import_actions_github_lib_context_shared.context.actor}
)}
function readPositiveInput(name){
let value=Number((0,import_actions_core_lib_command_shared.getInput)(name));
if(!(value>0))throw new import_core_errors_shared.UsageError(`Input \`${
name}\` must be a positive number; received \`${(0,import_actions_core_lib_command_shared.getInput)(name)}\`.`);
return value}
function readCommitterInput(){
let rawCommitter=(0,import_actions_core_lib_command_shared.getInput)("committer");
if(!rawCommitter)return;
let[,name,email]=/^([^<>\n]+?)\s*<([^<>\s]+)>$/.exec(rawCommitter)??[];
if(name&&email)return{name,email};
throw new import_core_errors_shared.UsageError(`Input \`committer\` must have the format \`Name <email>\`; received ${
JSON.stringify(rawCommitter)}.`)}
