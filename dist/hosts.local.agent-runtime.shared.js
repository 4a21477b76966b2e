var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createLocalAgentHomes:()=>createLocalAgentHomes,createUserLogin:()=>createUserLogin,rejectMissingAgent:()=>rejectMissingAgent});module.exports=__toCommonJS(stdin_exports);var import_agents_binary_shared=require("./agents.binary.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
function createUserLogin(login){
return{
connect:async connector=>connector.connectAsUser(login),
rejectionMessage:"The provider rejected the login. Log in to the agent again, or check its API key."}
}
function createLocalAgentHomes(directory,login){
return{
cacheDirectory:directory,
getParentDirectory:jobDirectory=>(0,import_node_path.join)(directory,(0,import_node_path.basename)(jobDirectory)),
getHomeEnv:(path,configDirectory)=>configDirectory?{}:{HOME:path},
async importTranscript({sessionDirectory,globs,configDirectory},path){
let{name="",variable=""}=configDirectory??{};
await(0,import_agents_binary_shared.copyMatchingFiles)((0,import_node_path.join)(sessionDirectory,"own"),globs,path),
await(0,import_agents_binary_shared.copyMatchingFiles)((0,import_agents_bedrock_token_shared.getUserDirectory)(login,
{name,variable}),
globs.flatMap(glob=>glob.startsWith(name)?glob.slice(name.length).replace(/^\//,""):[]),(0,
import_node_path.join)(path,name))},
release:path=>(0,import_promises.rm)(path,{recursive:true,force:true})}
}
async function rejectMissingAgent({binary}){
throw new import_core_errors_shared.UsageError(`\`${
binary}\` is not on the PATH. Install it and log in, or choose another agent with \`--agent\`.`)}
