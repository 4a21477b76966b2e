var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{ID_VARIABLES:()=>ID_VARIABLES,WORK_DIRECTORY:()=>WORK_DIRECTORY,createLocalStateReader:()=>createLocalStateReader,getIdsFromEnv:()=>getIdsFromEnv,getJobDirectory:()=>getJobDirectory,readContext:()=>readContext,writeContext:()=>writeContext});module.exports=__toCommonJS(stdin_exports);var import_config_context_shared=require("./config.context.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
var import_node_fs=require("node:fs");
var import_node_path2=require("node:path");
var WORK_DIRECTORY=".forge/work";
function getJobDirectory(project,jobId){
return(0,import_node_path.join)(project.path,WORK_DIRECTORY,(0,import_core_job_id_shared.formatJobId)(jobId))}
function createLocalStateReader(project){
let readFile=(jobId,path)=>(0,import_state_files_shared.readText)((0,import_node_path.join)(getJobDirectory(project,
jobId),path));
return{
async listJobs(){
let cwd=(0,import_node_path.join)(project.path,WORK_DIRECTORY),
paths=await(0,import_fdir_dist_index_shared.glob)(`*/${import_state_pipeline_state_shared.STATE_FILE}`,{cwd});
return(await Promise.all(paths.map(async path=>({
name:(0,import_node_path.dirname)(path),
modifiedAtMs:(await(0,import_promises.stat)((0,import_node_path.join)(cwd,path))).mtimeMs})))).sort((a,
b)=>b.modifiedAtMs-a.modifiedAtMs).map(({name})=>(0,import_core_job_id_shared.parseJobId)(name))},
readFile,
readFiles:(jobIds,path)=>Promise.all(jobIds.map(jobId=>readFile(jobId,path))),
describeFile:(jobId,path)=>(0,import_markdown_format_shared.formatInlineCode)((0,import_node_path.join)(getJobDirectory(project,jobId),path))}
}
var ID_VARIABLES={
issue:"FORGE_ISSUE_ID",
pr:"FORGE_PR_ID",
ticket:"FORGE_TICKET_ID"};
async function readContext(project){
return(0,import_config_context_shared.parseContext)(await(0,import_state_files_shared.readText)((0,import_node_path2.join)(project.path,import_config_context_shared.CONTEXT_FILE))??"")}
async function writeContext(project,contextFile){
let gitignorePath=(0,import_node_path2.join)(project.path,import_config_context_shared.CONTEXT_FILE,"../.gitignore");(0,
import_node_fs.existsSync)(gitignorePath)||await(0,import_state_files_shared.writeText)(gitignorePath,`/.gitignore
/context.toml
`),
await(0,import_state_files_shared.writeText)((0,import_node_path2.join)(project.path,import_config_context_shared.CONTEXT_FILE),(0,import_config_syntax_shared.stringify)((0,import_config_context_shared.toContextTable)(contextFile)))}
function getIdsFromEnv(env){
let idEntries=Object.entries(ID_VARIABLES).map(([name,variable])=>[name,env[variable]?.trim()]);
return Object.fromEntries(idEntries.filter(([,value])=>value))}
