var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{copyMatchingFiles:()=>copyMatchingFiles,createAgentHome:()=>createAgentHome,resolveAgentBinary:()=>resolveAgentBinary,saveTranscript:()=>saveTranscript});module.exports=__toCommonJS(stdin_exports);var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_markdown_redact_shared=require("./markdown.redact.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_fs=require("node:fs");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
var import_which=(0,import_runtime_shared.__toESM)((0,import_sandbox_process_shared.require_lib)(),1);
async function resolveAgentBinary(agent,
machine,
signal){
return await(0,
import_which.default)(agent.binary,{path:machine.env.PATH??"",nothrow:true})??machine.installAgent(agent,
signal)}
var TRANSCRIPT_DIRECTORY="transcript",
MAX_TRANSCRIPT_BYTES=2e8;
async function createAgentHome(homeDirectory,
sessionDirectory){
await(0,import_promises.rm)(homeDirectory,{recursive:true,force:true}),
await(0,import_promises.mkdir)((0,import_node_path.join)(homeDirectory,"tmp"),{recursive:true,mode:448});
let transcriptDirectory=sessionDirectory&&(0,import_node_path.join)(sessionDirectory,TRANSCRIPT_DIRECTORY);
return!transcriptDirectory||!(0,import_node_fs.existsSync)(transcriptDirectory)?false:(await(0,import_promises.cp)(transcriptDirectory,
homeDirectory,{recursive:true}),
true)}
async function copyMatchingFiles(sourceDirectory,
globs,
targetDirectory){
for(let path of await(0,import_fdir_dist_index_shared.glob)(globs,{cwd:sourceDirectory,dot:true}))await(0,import_promises.cp)((0,import_node_path.join)(sourceDirectory,
path),(0,import_node_path.join)(targetDirectory,path),{dereference:true})}
async function saveTranscript(homeDirectory,
globs,
sessionDirectory,
secrets){
let transcriptDirectory=(0,import_node_path.join)(sessionDirectory,TRANSCRIPT_DIRECTORY);
await(0,import_promises.rm)(transcriptDirectory,{recursive:true,force:true});
let realHomeDirectory=await(0,import_promises.realpath)(homeDirectory),
totalBytes=0;
for(let path of await(0,import_fdir_dist_index_shared.glob)(globs,{cwd:homeDirectory,dot:true,followSymbolicLinks:false}))if(!path.startsWith("..")&&await(0,import_promises.realpath)((0,import_node_path.join)(homeDirectory,
path))===(0,import_node_path.join)(realHomeDirectory,path)){if(totalBytes+=(await(0,import_promises.stat)((0,import_node_path.join)(homeDirectory,
path))).size,
totalBytes>MAX_TRANSCRIPT_BYTES)return(0,import_promises.rm)(transcriptDirectory,{recursive:true,force:true});
await(0,import_promises.mkdir)((0,import_node_path.dirname)((0,import_node_path.join)(transcriptDirectory,path)),{recursive:true}),
await(0,import_promises.writeFile)((0,import_node_path.join)(transcriptDirectory,
path),(0,
import_markdown_redact_shared.redactSecrets)(await(0,import_promises.readFile)((0,import_node_path.join)(homeDirectory,path),"latin1"),secrets),
"latin1")}
}
