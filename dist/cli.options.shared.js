var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{parseCliOptions:()=>parseCliOptions,writeProjectFile:()=>writeProjectFile});module.exports=__toCommonJS(stdin_exports);var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_util=require("node:util");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
function parseCliOptions(args,
options,
usage){
try{
return(0,import_node_util.parseArgs)({args,options}).values}catch(error){
throw new import_core_errors_shared.UsageError(`${(0,import_core_errors_shared.getErrorMessage)(error)}. Usage: ${usage}`)}
}
async function writeProjectFile(project,path,text){
for(let prefix=path;prefix!==".";prefix=import_node_path.posix.dirname(prefix))if((await(0,import_promises.lstat)((0,import_node_path.join)(project.path,
prefix)).catch(()=>{}))?.isSymbolicLink())throw new import_core_errors_shared.UsageError(`Cannot write ${(0,
import_markdown_format_shared.formatInlineCode)(path)}: ${(0,import_markdown_format_shared.formatInlineCode)(prefix)} is a symlink. Replace it with a regular file or directory.`);
await(0,import_state_files_shared.writeText)((0,import_node_path.join)(project.path,path),text)}
