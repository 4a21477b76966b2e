var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createSandbox:()=>createSandbox,getCacheVariables:()=>getCacheVariables,mapVariablesToSubdirectories:()=>mapVariablesToSubdirectories,processRequests:()=>processRequests,reportInvalidRequest:()=>reportInvalidRequest,toJsonReport:()=>toJsonReport});module.exports=__toCommonJS(stdin_exports);var import_config_npmrc_shared=require("./config.npmrc.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_sandbox_go_modules_shared=require("./sandbox.go-modules.shared.js");var import_engine_prompt_shared=require("./engine.prompt.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_sandbox_variables_shared=require("./sandbox.variables.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");
var import_node_path=require("node:path");
var import_node_fs=require("node:fs");
var import_promises=require("node:fs/promises");
var import_node_os=require("node:os");
var import_node_path2=require("node:path");
var import_node_fs2=require("node:fs");
var import_node_path3=require("node:path");
var import_promises2=require("node:fs/promises");
var import_node_os2=require("node:os");
var import_node_path4=require("node:path");
function toJsonReport(report,{job}){
let{status,command,body,notes,files,next,turns,jobCostUsd,links}=report,
[firstTurn]=turns,
usage=(0,import_state_usage_shared.sumUsage)(turns.map(turn=>turn.usage));
return{
status,
command,
job,
agent:firstTurn?.agent,
prompt:firstTurn?.prompt,
promptReason:firstTurn?.reason,
promptBytes:firstTurn?.promptBytes,
resumed:firstTurn?.resumed,
inputTokens:usage.input,
cachedTokens:usage.cached,
outputTokens:usage.output,
costUsd:firstTurn?usage.costUsd:0,
jobCostUsd,
contextTokens:turns.at(-1)?.gauge?.tokens,
commentUrl:links.comment,
body,
notes,
files,
next}
}
async function openJob(stateStore,id){
let name=(0,import_core_job_id_shared.formatJobId)(id),
jobStore=await stateStore.openJob(id);
try{
let stateJson=await(0,import_state_files_shared.readText)((0,import_node_path.join)(jobStore.directory,import_state_pipeline_state_shared.STATE_FILE)),
state=(0,import_state_job_state_shared.parseJobState)(stateJson,name,stateStore.describeFile(id,import_state_pipeline_state_shared.STATE_FILE)),
enqueue=(0,import_agents_bedrock_token_shared.pLimit)(1);
return{
...jobStore,
id,
name,
state,
commit(message,files){
return enqueue(()=>jobStore.commit({
...files,[import_state_pipeline_state_shared.STATE_FILE]:(0,import_state_pipeline_state_shared.formatState)(state)},`${name}: ${message}`))}
}
}catch(error){
throw await jobStore.close(),
error}
}
async function processRequests(host,
firstRequest,
{tryDelegate,onReport}){
for(let currentRequest=firstRequest;
currentRequest;
currentRequest=host.scheduler.dequeue()){
if(await tryDelegate?.(currentRequest))return;
let report=await processRequest(host,currentRequest);
if(await onReport(report,
currentRequest.request),
report.status==="cancelled")return}
}
async function reportInvalidRequest(host,request,error){
let thread=await readRequestThread(host,request).catch(()=>{});
return reportEarlyFailure({host,request,thread,reply:host.createReplyTarget(request,thread)},error)}
async function processRequest(host,{request,invocation}){
let pendingThread=readRequestThread(host,request);
host.machine.warmUp();
let[thread,job,config,executorModule]=await Promise.allSettled([pendingThread,
openJob(host.stateStore,(0,import_core_job_id_shared.parseJobId)(request.job)),
host.openConfigSource(pendingThread).then(source=>(0,import_config_config_shared.loadRequestConfig)(source,(0,import_agents_bedrock_token_shared.getInstructionPaths)())),
importChunk("./requests.execute-request.js")]),
originThread=thread.status==="fulfilled"?thread.value:void 0,
reply=host.createReplyTarget(request,originThread),
origin={host,request,thread:originThread,reply},
report;
try{
unwrapSettledResult(thread),
report=await unwrapSettledResult(executorModule).executeRequest({
...origin,
job:unwrapSettledResult(job),
config:unwrapSettledResult(config)},
invocation)}catch(error){
report=await reportEarlyFailure(origin,error)}finally{
job.status==="fulfilled"&&await job.value.close()}
if(host.github&&(report.status==="failed"||report.status==="cancelled")){
let settings=config.status==="fulfilled"?config.value.settings:void 0,
{finalizeReviewStatus}=await importChunk("./commands.review.commit-status.js");
await finalizeReviewStatus(host.github,request,{settings,url:host.run.url}).catch(()=>{})}
return report}
async function readRequestThread({github},{number}){
return github&&number!==void 0?(0,import_github_comments_shared.readThread)(github,number):void 0}
async function reportEarlyFailure(origin,error){
let{host,reply}=origin,
failure=(0,import_engine_prompt_shared.buildReport)(origin,(0,import_engine_prompt_shared.describeFailure)(host,"",error));
return reply.initialState==="finished"?failure:reply.postResult(failure).catch(()=>failure)}
function unwrapSettledResult(result){
if(result.status==="rejected")throw result.reason;
return result.value}
async function addBuildEnvironment(program,
{buildEnvironment,env}){
return program.access==="read"?program:buildEnvironment.addPackageDirectories({
...program,
readOnly:[...program.readOnly??[],...await listSubmoduleGitPaths(program.cwd,env)]}
)}
function getCacheVariables(directory){
return mapVariablesToSubdirectories(directory,["npm_config_cache",
"NPM_CONFIG_CACHE",
"UV_CACHE_DIR",
"GOCACHE"])}
function mapVariablesToSubdirectories(directory,variables){
return Object.fromEntries(variables.map(name=>[name,(0,import_node_path3.join)(directory,name.toLowerCase())]))}
async function listSubmoduleGitPaths(cwd,env){
let repositoryRoot=await(0,import_git_git_shared.tryGit)({path:cwd,env},["rev-parse","--show-toplevel"]);
return repositoryRoot?(await(0,import_git_git_shared.tryGit)({
path:repositoryRoot,env},["ls-files","--stage","-z"])??"").split("\0").filter(indexEntry=>indexEntry.startsWith("160000 ")).map(indexEntry=>(0,import_node_path3.join)(repositoryRoot,
indexEntry.slice(indexEntry.indexOf("	")+1))).map(directory=>(0,import_node_fs2.existsSync)((0,import_node_path3.join)(directory,
".git"))?(0,import_node_path3.join)(directory,".git"):directory):[]}
var PACKAGE_MANAGERS=[{
markerFiles:["package.json"],
queryCommand:'npm config get registry cafile --no-update-notifier; sed -n "s/^@.*:registry *=//p" .npmrc',
registryVariable:"npm_config_registry"},
{markerFiles:["yarn.lock"],queryCommand:"yarn config get registry"},
{
markerFiles:["pyproject.toml","requirements.txt","setup.py"],
queryCommand:`python3 -m pip config list | grep -E '^(global|install)[.](index-url|cert)='; echo "$PIP_INDEX_URL" "$UV_INDEX_URL"
      python3 -c 'from pip._internal.models.index import PyPI as p; print(p.url, "https://" + p.file_storage_domain)'`},
{markerFiles:["go.mod"],queryCommand:'go env GOPROXY; go env GOSUMDB | sed -n "/[.]/s,^,https://,p"'},
{markerFiles:["Gemfile"],queryCommand:"gem sources"}
];
async function findRegistries(trustedFiles,
env,
signal){
let contentsByPath=await trustedFiles.read([".npmrc",
...import_sandbox_go_modules_shared.GO_MODULE_FILES,
...PACKAGE_MANAGERS.flatMap(({markerFiles})=>markerFiles)]),
cwd=await(0,import_promises2.mkdtemp)((0,import_node_path4.join)((0,import_node_os2.tmpdir)(),"forge-"));
try{
await(0,import_promises2.writeFile)((0,import_node_path4.join)(cwd,"package.json"),"{}");
let registryLines=(0,import_config_npmrc_shared.findRegistryLines)(contentsByPath.get(".npmrc"));
await(0,import_promises2.writeFile)((0,import_node_path4.join)(cwd,".npmrc"),registryLines.join(`
`));
let registries={
urls:[],
certificatePaths:[],
goModuleHosts:(0,import_sandbox_go_modules_shared.listGoModuleHosts)(contentsByPath),
env:{}
},
usedManagers=PACKAGE_MANAGERS.filter(({markerFiles})=>markerFiles.some(markerFile=>contentsByPath.has(markerFile)));
return await Promise.all(usedManagers.map(async({
queryCommand,registryVariable})=>{
let args=["-c",`exec 2>/dev/null; ${queryCommand}`],
{output}=await(0,import_sandbox_process_shared.runProcess)({file:"/bin/sh",args,cwd,env,writable:[],signal}),
urls=(output.match(/https?:\/\/[^\s,|"']+/g)??[]).filter(url=>URL.canParse(url)).map(url=>Object.assign(new URL(url),
{username:"",password:""}).href);
registries.urls.push(...urls),
registries.certificatePaths.push(...output.match(/(?<=(cafile=|\.cert='))\/[^'\n]+/g)??[]),
registryVariable&&urls[0]&&(registries.env[registryVariable]=urls[0])}
)),
registries}finally{
await(0,import_promises2.rm)(cwd,{recursive:true,force:true})}
}
var NO_REGISTRIES={urls:[],certificatePaths:[],goModuleHosts:[],env:{}};
function createSandbox(options){
let{env,processEnv,signal,worktree}=options,
vendorDirectory=(0,import_node_path2.join)((0,import_node_path2.dirname)(options.promptsDirectory),"vendor"),
deniedHosts=new Set,
settings,
isEphemeral=processEnv.RUNNER_ENVIRONMENT==="github-hosted",
loadConfinement=(0,import_core_once_shared.memoizeAsync)(()=>importChunk("./sandbox.confine.js")),
getSystemTools=(0,import_core_once_shared.memoizeAsync)(()=>(0,import_sandbox_process_shared.prepareSystem)({
env,signal,isEphemeral,shouldSkipProbe:!isEphemeral})),
getRegistries=(0,import_core_once_shared.memoizeAsync)(()=>findRegistries(options.trustedFiles,env,signal)),
getAuthority=(0,import_core_once_shared.memoizeAsync)(async()=>{
let{createCertificateAuthority}=await importChunk("./sandbox.certificate-authority.js");
return createCertificateAuthority(env,(await selectRegistries("exec")).certificatePaths)}
),
registerWorktreeSecrets=(0,import_core_once_shared.memoizeAsync)(async()=>options.secrets.push(...await worktree.readSecrets()));
function freezeSettings(initialSettings){
if(settings)return settings;
let requestedSettings=initialSettings??import_config_keys_agents_shared.sandboxKeys.sandbox.parse({});
return settings={
...requestedSettings,
enabled:requestedSettings.enabled&&processEnv.FORGE_SANDBOX!=="off"},
options.secrets.push(...Object.keys(settings.maskedVariables).flatMap(name=>processEnv[name]??[])),
settings.enabled||options.log("The sandbox is disabled."),
settings}
async function selectRegistries(access){
return freezeSettings().registry&&access!=="read"?getRegistries():NO_REGISTRIES}
async function runInSandbox(inputProgram,privateDirectory){
let[{runConfined},tools,registries,program]=await Promise.all([loadConfinement(),
getSystemTools(),
selectRegistries(inputProgram.access),
addBuildEnvironment(inputProgram,options)]),
confinement={...options,tools,registries,getAuthority,vendorDirectory,privateDirectory},
{deniedHosts:programDeniedHosts,...exitResult}=await runConfined(program,{
...confinement,
settings:freezeSettings()}
);
if(program.access!=="read"||exitResult.code!==0)for(let host of programDeniedHosts)deniedHosts.add(host);
return exitResult}
function runUnconfined(program){
let{variables,maskedVariables}=freezeSettings(),
allowedNames=program.access==="read"?[]:[...variables,...Object.keys(maskedVariables)],
noProxyHosts=program.model?.gateway&&[env.NO_PROXY??env.no_proxy??[],
"127.0.0.1"].flat().join();
return(0,import_sandbox_process_shared.runProcess)({
...program,
env:{
...(0,import_sandbox_variables_shared.pickVariables)(processEnv,name=>allowedNames.includes(name)),
...env,
...noProxyHosts&&{NO_PROXY:noProxyHosts,no_proxy:noProxyHosts},
...program.env}
})}
return{
warmUp(){
loadConfinement(),
registerWorktreeSecrets(),
isEphemeral||getSystemTools()},
async prepare(initialSettings,access){
let{enabled}=freezeSettings(initialSettings);
await Promise.all([registerWorktreeSecrets(),
enabled&&getSystemTools(),
enabled&&selectRegistries(access)])},
isSandboxed:()=>freezeSettings().enabled,
async run(program){
if(!freezeSettings().enabled)return runUnconfined(program);
let privateDirectory=(0,import_node_fs.realpathSync)((0,import_node_fs.mkdtempSync)((0,import_node_path2.join)((0,import_node_os.tmpdir)(),"forge-")));
return(0,import_is_network_error_index_shared.pRetry)(()=>runInSandbox(program,privateDirectory),{
retries:3,
minTimeout:0,
shouldRetry:({error})=>error instanceof import_sandbox_process_shared.MountPathMissingError}
).finally(()=>(0,import_promises.rm)(privateDirectory,{recursive:true,force:true}).catch(()=>{}))},
drainDeniedHosts(){
let hosts=[...deniedHosts];
return deniedHosts.clear(),
hosts}
}
}
