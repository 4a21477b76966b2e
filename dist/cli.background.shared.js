var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{BackgroundProcess:()=>BackgroundProcess,dispatchToBackgroundLoop:()=>dispatchToBackgroundLoop,runLoopSubcommand:()=>runLoopSubcommand});module.exports=__toCommonJS(stdin_exports);var import_graceful_fs_clone_shared=require("./graceful-fs.clone.shared.js");var import_config_privileges_shared=require("./config.privileges.shared.js");var import_hosts_local_project_shared=require("./hosts.local.project.shared.js");var import_cli_ids_shared=require("./cli.ids.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_commands_loop_answers_shared=require("./commands.loop.answers.shared.js");var import_state_requests_shared=require("./state.requests.shared.js");var import_core_file_tailer_shared=require("./core.file-tailer.shared.js");var import_cli_json_output_shared=require("./cli.json-output.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_commands_feature_backlog_shared=require("./commands.feature.backlog.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_fs=require("node:fs");
var import_promises=require("node:timers/promises");
var import_node_child_process=require("node:child_process");
var import_node_events=require("node:events");
var import_node_fs2=require("node:fs");
var import_node_path=require("node:path");
var import_promises2=require("node:timers/promises");
var import_node_url=require("node:url");
var import_proper_lockfile=(0,import_runtime_shared.__toESM)((0,import_graceful_fs_clone_shared.require_proper_lockfile)(),1);
var BackgroundProcess=class{
#directory;
constructor(jobDirectory){
this.#directory=(0,import_node_path.join)(jobDirectory,"background")}
getPath(fileName){
return(0,import_node_path.join)(this.#directory,fileName)}
async startWorker(task,{cwd,env}){(0,
import_node_fs2.mkdirSync)(this.#directory,{recursive:true});
let releaseLock=await(0,import_proper_lockfile.lock)(this.getPath("process.json"),{
realpath:false,
retries:{forever:true,maxTimeout:200,minTimeout:50}
});
try{
if(await this.getRunningPid())return false;
for(let stalePath of[this.getPath("process.json"),this.getPath("log"),`${this.#directory}.lock`])(0,import_node_fs2.rmSync)(stalePath,
{recursive:true,force:true});
let fileDescriptors=["stdout","stderr"].map(fileName=>(0,import_node_fs2.openSync)(this.getPath(fileName),
"w")),
workerPath=(0,import_node_url.fileURLToPath)(new URL("worker.js",__moduleUrl)),
child=(0,import_node_child_process.spawn)(process.execPath,[workerPath],{
cwd,
env,
detached:true,
stdio:["pipe",...fileDescriptors]}
);
await(0,import_node_events.once)(child,"spawn"),
child.stdin?.end((0,import_state_files_shared.toJson)(task));
for(let fileDescriptor of fileDescriptors)(0,import_node_fs2.closeSync)(fileDescriptor);
for(;!await this.#readRecord()&&child.exitCode===null&&child.signalCode===null;)await(0,import_promises2.setTimeout)(20);
return child.unref(),
true}finally{
await releaseLock()}
}
async runAsWorker(runTask){
let releaseLock=await(0,import_proper_lockfile.lock)(this.#directory,{onCompromised:()=>{}}),
writeRecord=fields=>(0,import_state_files_shared.writeText)(this.getPath("process.json"),(0,
import_state_files_shared.toJson)({pid:process.pid,...fields}));
await writeRecord({}),
await writeRecord({exitCode:await runTask()}),
await releaseLock()}
async getRunningPid(){
let processRecord=await this.#readRecord();
if(!(!processRecord||processRecord.exitCode!==void 0||!sendSignal(processRecord.pid,0)))return await(0,
import_proper_lockfile.check)(this.#directory,{stale:6e4})?processRecord.pid:void 0}
async stopWorker(){
let pid=await this.getRunningPid();
return pid!==void 0&&sendSignal(pid,"SIGTERM")}
async readExitCode(){
let{exitCode}=await this.#readRecord()??{};
if(exitCode!==void 0)return exitCode;
throw new import_core_errors_shared.ForgeError("The loop's process died without recording an exit code. Completed items are committed; run `frg loop run` to resume.")}
async#readRecord(){
return JSON.parse(await(0,import_state_files_shared.readText)(this.getPath("process.json"))??"null")??void 0}
};
function sendSignal(pid,signalName){
try{
return process.kill(pid,signalName)}catch{
return false}
}
var POLL_INTERVAL_MS=200,
MAX_RECENT_LOG_LINES=5,
NO_LOOP_MESSAGE="No loop has run here. `frg loop run` starts one.",
DETACH_HINT="Ctrl-C leaves it running, and `frg loop stop` stops it.";
async function dispatchToBackgroundLoop(parsedRequest,
{flags,project,terminal,log},
detachSignal){
let{
request,
invocation:{name,text}
}=parsedRequest,
jobId=(0,import_core_job_id_shared.parseJobId)(request.job),
jobDirectory=(0,import_cli_context_file_shared.getJobDirectory)(project,jobId),
backgroundProcess=new BackgroundProcess(jobDirectory);
if(["loop answer","feature answer"].includes(name)&&await backgroundProcess.getRunningPid())return submitAnswer(jobDirectory,
text,request.at,flags);
let retriedRequest=name==="retry"&&(0,import_state_requests_shared.findRequestToRetry)(await(0,import_state_state_store_shared.readJobState)((0,import_cli_context_file_shared.createLocalStateReader)(project),
jobId),
({command})=>command!==name);
if((retriedRequest?retriedRequest.command:name)!=="loop run")return;
await(0,import_config_privileges_shared.requireApproval)(project);
let isStarted=await backgroundProcess.startWorker({parsedRequest,flags,jobDirectory},terminal);
return log(`The loop ${isStarted?"runs":"is running already"} in the background. ${DETACH_HINT}`),
streamLoopProgress(jobDirectory,flags,detachSignal)}
async function runLoopSubcommand([subcommand,
...args],
{cwd,env}){
let{flags}=(0,import_parser_parse_shared.parseArguments)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,["status",...args]),
project=await(0,import_hosts_local_project_shared.findProject)(cwd,env);
await(0,import_config_privileges_shared.requireStateApproval)(project);
let jobDirectory=await findLoopDirectory(project,flags,cwd);
if(!jobDirectory&&subcommand==="follow")throw new import_core_errors_shared.UsageError(NO_LOOP_MESSAGE);
if(!jobDirectory)return printLoopStatus(flags,false,void 0,NO_LOOP_MESSAGE);
let backgroundProcess=new BackgroundProcess(jobDirectory);
if(subcommand==="follow")return streamLoopProgress(jobDirectory,flags,new AbortController().signal);
let isStopped=subcommand==="stop"&&await backgroundProcess.stopWorker();
for(;isStopped&&await backgroundProcess.getRunningPid();)await(0,import_promises.setTimeout)(POLL_INTERVAL_MS);
let isRunning=await backgroundProcess.getRunningPid()!==void 0,
statusTable=(await(0,import_commands_loop_answers_shared.readLiveStatus)(jobDirectory))?.board;
return printLoopStatus(flags,isRunning,statusTable,
isRunning?"The loop is running. `frg loop follow` shows it live.":`The loop ${
isStopped?"has stopped, and its work is saved":"is not running"}. \`frg loop run\` resumes it.`)}
async function printLoopStatus({
json},
isRunning,
statusTable,
statusMessage){
return json?process.stdout.write((0,import_state_files_shared.toJson)((0,import_cli_json_output_shared.toLoopStatusJson)(isRunning,statusTable??""))):await(0,import_cli_terminal_shared.printMarkdown)((0,import_markdown_format_shared.joinParagraphs)(statusTable,
statusMessage)),
import_cli_terminal_shared.EXIT_CODES.done}
async function findLoopDirectory(project,
flags,
cwd){
let selectedJobs=(0,import_cli_ids_shared.getSelectedJobs)((await(0,import_cli_ids_shared.resolveIdSelection)(flags,project,cwd)).ids);
return(selectedJobs.length>0?selectedJobs:await(0,import_cli_context_file_shared.createLocalStateReader)(project).listJobs()).map(jobId=>(0,import_cli_context_file_shared.getJobDirectory)(project,
jobId)).find(filePath=>(0,import_node_fs.existsSync)(new BackgroundProcess(filePath).getPath("stderr")))}
async function streamLoopProgress(jobDirectory,
{quiet,json},
detachSignal){
let backgroundProcess=new BackgroundProcess(jobDirectory),
isInteractive=process.stdout.isTTY&&!quiet&&!json,
recentLines=[],
previousScreen="",
logTailer=new import_core_file_tailer_shared.FileTailer(backgroundProcess.getPath("log"),line=>{
recentLines=[...recentLines,line].slice(-MAX_RECENT_LOG_LINES),
!isInteractive&&!quiet&&(0,import_cli_terminal_shared.printProgress)(line)}
);
for(;!detachSignal.aborted&&await backgroundProcess.getRunningPid();){
await logTailer.readLines();
let screen=isInteractive?(0,import_markdown_format_shared.joinParagraphs)((await(0,import_commands_loop_answers_shared.readLiveStatus)(jobDirectory))?.board,(0,
import_markdown_format_shared.formatCodeBlock)(recentLines.join(`
`)),
DETACH_HINT):"";
screen!==previousScreen&&(console.clear(),
await(0,import_cli_terminal_shared.printMarkdown)(screen),
previousScreen=screen),
await(0,import_promises.setTimeout)(POLL_INTERVAL_MS)}
if(await logTailer.readLines(),
await logTailer.close(),
detachSignal.aborted)return(0,import_cli_terminal_shared.printProgress)("The loop continues in the background. `frg loop follow` shows it again."),
import_cli_terminal_shared.EXIT_CODES.cancelled;
previousScreen&&console.clear();
for(let streamName of["stdout","stderr"]){
let report=await(0,import_state_files_shared.readText)(backgroundProcess.getPath(streamName))??"";
json?process[streamName].write(report):report&&await(0,import_cli_terminal_shared.printMarkdown)(report.trimEnd(),
process[streamName])}
return backgroundProcess.readExitCode()}
async function submitAnswer(jobDirectory,
text,
timestamp,
flags){
let filePath=(await(0,import_commands_loop_answers_shared.readLiveStatus)(jobDirectory))?.backlog,
backlog=filePath&&await(0,import_state_files_shared.readText)(filePath);
if(!backlog)throw new import_core_errors_shared.UsageError("The loop is still starting. Rerun `loop answer` in a few seconds.");
let answer=(0,import_commands_loop_answers_shared.parseAnswer)(text,(0,import_commands_feature_backlog_shared.parseBacklog)(backlog,filePath).items,timestamp);
await(0,import_state_files_shared.applyChanges)(jobDirectory,(0,import_commands_loop_answers_shared.createAnswerFile)(answer));
let body=`${(0,import_commands_loop_answers_shared.formatAnswerStored)(answer)} The running loop applies the answer.`;
return flags.json?process.stdout.write((0,import_state_files_shared.toJson)((0,import_cli_json_output_shared.toLoopAnswerJson)(body))):await(0,import_cli_terminal_shared.printMarkdown)(body),
import_cli_terminal_shared.EXIT_CODES.done}
