var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createLocalStore:()=>createLocalStore,migrateSessions:()=>migrateSessions});module.exports=__toCommonJS(stdin_exports);var import_graceful_fs_clone_shared=require("./graceful-fs.clone.shared.js");var import_cli_ids_shared=require("./cli.ids.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_state_cost_entries_shared=require("./state.cost-entries.shared.js");var import_sessions_sessions_file_shared=require("./sessions.sessions-file.shared.js");var import_git_state_branch_shared=require("./git.state-branch.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_path=require("node:path");
var import_node_fs=require("node:fs");
var import_promises=require("node:fs/promises");
var import_node_os=require("node:os");
var import_node_path2=require("node:path");
var import_promises2=require("node:timers/promises");
var import_proper_lockfile=(0,import_runtime_shared.__toESM)((0,import_graceful_fs_clone_shared.require_proper_lockfile)(),1);
var LOCK_STALE_MS=1e4;
function createLocalStore(project,options){
return{
...(0,import_cli_context_file_shared.createLocalStateReader)(project),
async openJob(jobId){
let job=(0,import_core_job_id_shared.formatJobId)(jobId),
workDirectory=(0,import_node_path2.join)(project.path,import_cli_context_file_shared.WORK_DIRECTORY),
{root=workDirectory}=options,
jobDirectory=(0,import_node_path2.join)(root,job);
await(0,import_promises.mkdir)(jobDirectory,{recursive:true}),(0,
import_node_fs.existsSync)((0,import_node_path2.join)(root,".gitignore"))||await(0,import_state_files_shared.writeText)((0,import_node_path2.join)(root,".gitignore"),`*
`);
let close=await acquireJobLock(jobDirectory,options);
options.shouldSeed&&jobId.kind==="thread"&&!(0,import_node_fs.existsSync)((0,import_node_path2.join)(jobDirectory,import_state_pipeline_state_shared.STATE_FILE))&&await seedJobDirectory(project,
job,jobDirectory).catch(()=>options.log(`Could not read ${
import_git_state_branch_shared.STATE_BRANCH}, so ${job} starts empty.`));
let costStore=new import_state_cost_entries_shared.JobCostStore(job,createCostStorage(root,jobDirectory));
return{
directory:jobDirectory,
workDirectory,
costStore,
cache:void 0,
getFileUrl:()=>{},
commit:(contentsByPath,message)=>costStore.commit(contentsByPath,message),
close}
}
}
}
function createCostStorage(workDirectory,jobDirectory){
let lockOptions={stale:LOCK_STALE_MS,realpath:false},
listPaths=()=>(0,import_fdir_dist_index_shared.glob)(`${import_state_cost_entries_shared.COST_STORE_DIRECTORY}/*`,{cwd:workDirectory});
return{
listPaths,
async commit(update,contentsByPath){
let releaseLock=await(0,import_proper_lockfile.lock)((0,import_node_path2.join)(workDirectory,import_state_cost_entries_shared.COST_STORE_DIRECTORY),{
...lockOptions,
retries:{retries:160,minTimeout:5,maxTimeout:100,randomize:true},
onCompromised:()=>{}
});
try{
await(0,import_state_files_shared.applyChanges)(workDirectory,update(await listPaths()))}finally{
await releaseLock()}
await(0,import_state_files_shared.applyChanges)(jobDirectory,contentsByPath)},
async filterRunningJobs(jobs){
let isLocked=await Promise.all(jobs.map(job=>(0,import_proper_lockfile.check)((0,import_node_path2.join)(workDirectory,job),lockOptions)));
return jobs.filter((_,index)=>isLocked[index])},
pollIntervalMs:100}
}
async function acquireJobLock(jobDirectory,
{log,signal}){
for(let retryCount=0;;retryCount++)try{
return await(0,import_proper_lockfile.lock)(jobDirectory,{
stale:LOCK_STALE_MS,
onCompromised:()=>log("The job lock was compromised: it expired, or another process acquired it.")}
)}catch(error){
if(error.code!=="ELOCKED")throw error;
retryCount===0&&log("Waiting for another frg process on this job\u2026"),
await(0,import_promises2.setTimeout)(200),
signal.throwIfAborted()}
}
async function seedJobDirectory(project,job,jobDirectory){
let temporaryDirectory=await(0,import_promises.mkdtemp)((0,import_node_path2.join)((0,import_node_os.tmpdir)(),"forge-"));
try{
let remoteUrl=await(0,import_git_git_shared.runGit)(project,["remote","get-url","origin"]),
contentsByPath=await(await import_git_state_branch_shared.StateBranch.fetch({
path:temporaryDirectory,env:{...project.env,GIT_TERMINAL_PROMPT:"0"}},
remoteUrl)).read(job);
if(!contentsByPath.has(import_state_pipeline_state_shared.STATE_FILE))return;
let state=(0,import_state_job_state_shared.parseJobState)(contentsByPath.get(import_state_pipeline_state_shared.STATE_FILE),job,import_git_state_branch_shared.STATE_BRANCH);
Object.assign(state.forge,{
sessions:{},
cache:[],
requests:state.forge.requests.filter(({status})=>status==="done")}
),
contentsByPath.delete(import_state_pipeline_state_shared.STATE_FILE);
let missingFiles=[...contentsByPath].filter(([file])=>!file.startsWith("pending/")&&!(0,import_node_fs.existsSync)((0,import_node_path2.join)(jobDirectory,
file)));
await(0,import_state_files_shared.applyChanges)(jobDirectory,{
...Object.fromEntries(missingFiles),
[import_state_pipeline_state_shared.STATE_FILE]:(0,import_state_pipeline_state_shared.formatState)(state)}
)}finally{
await(0,import_promises.rm)(temporaryDirectory,{recursive:true,force:true})}
}
var LEGACY_KEY="agent_sessions",
LEGACY_DEFAULT_AGENT="copilot",
pointerSchema=(0,import_state_files_shared.looseObject)({
session_id:(0,import_state_files_shared.string)().optional(),
session_name:(0,import_state_files_shared.string)().optional()}
),
legacySchema=(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.union)([(0,import_state_files_shared.string)(),(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),pointerSchema)]));
async function migrateSessions(project,options){
let{selectedIds,otherKeys}=await(0,import_cli_context_file_shared.readContext)(project),
{[LEGACY_KEY]:legacyTable,...remainingKeys}=otherKeys,
legacySessions=legacySchema.safeParse(legacyTable).data;
if(!legacySessions)return;
let sessionReferences=Object.entries(legacySessions).flatMap(([key,value])=>typeof value=="string"?[{
table:LEGACY_DEFAULT_AGENT,key,entry:{session_id:value,session_name:value}}]:Object.entries(value).map(([group,
entry])=>({table:key,key:group,entry}))),
jobNames=sessionReferences.map(sessionReference=>inferSessionJob(sessionReference,
selectedIds)).map(jobId=>jobId&&(0,import_core_job_id_shared.formatJobId)(jobId));
for(let job of new Set(jobNames)){
if(!job)continue;
let jobStore=await createLocalStore(project,{...options,shouldSeed:false}).openJob((0,import_core_job_id_shared.parseJobId)(job));
try{(0,
import_sessions_sessions_file_shared.adoptSessions)(jobStore.directory,
sessionReferences.filter((_,index)=>jobNames[index]===job))&&options.log(`Moved sessions from the context file to ${(0,
import_node_path.join)(import_cli_context_file_shared.WORK_DIRECTORY,job)}.`)}finally{
await jobStore.close()}
}
jobNames.includes(void 0)||await(0,import_cli_context_file_shared.writeContext)(project,{selectedIds,otherKeys:remainingKeys})}
function inferSessionJob({key,entry},selectedIds){
let[group=""]=key.split("-");
if(import_cli_ids_shared.STANDALONE_COMMANDS.includes(group))return{kind:"standalone",name:group};
let id=parseSessionSuffix(entry.session_name??"");
return(0,import_cli_ids_shared.getSelectedJobs)(id?{issue:id,ticket:id}:selectedIds).find(({
kind})=>kind==="ticket"==(group==="ticket"))}
function parseSessionSuffix(sessionName){
let jobId=[...sessionName.matchAll(/-(?=([\w-]+)$)/g)].map(([,
suffix=""])=>(0,import_core_job_id_shared.parseJobId)(suffix)).find(({
kind})=>kind!=="standalone"&&kind!=="branch");
return jobId?(0,import_core_job_id_shared.getJobKey)(jobId):/^[a-z_]+-(\d+)$/.exec(sessionName)?.[1]}
