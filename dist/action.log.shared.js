var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{executeImmediateCommand:()=>executeImmediateCommand,isImmediateCommand:()=>isImmediateCommand,writeLog:()=>writeLog});module.exports=__toCommonJS(stdin_exports);var import_commands_feature_list_features_shared=require("./commands.feature.list-features.shared.js");var import_reports_usage_shared=require("./reports.usage.shared.js");var import_github_workflow_runs_shared=require("./github.workflow-runs.shared.js");var import_parser_help_shared=require("./parser.help.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_action_inputs_shared=require("./action.inputs.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_actions_core_lib_command_shared=require("./actions.core.lib.command.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");
var MAX_CANCEL_ATTEMPTS=3;
async function stopJob({github,request,workflowFile}){
let cancelledIds=new Set,
listActiveRuns=async()=>(await(0,import_github_workflow_runs_shared.listJobRuns)(github,
workflowFile,request.job)).filter(({
id,state,at,request:requestId})=>state==="active"&&requestId!==request.id&&!cancelledIds.has(id)&&Date.parse(at)<=Date.parse(request.at)),
workflowRuns=await listActiveRuns(),
replyText=workflowRuns.length>0?`Stopping ${(0,
import_markdown_format_shared.formatCount)(workflowRuns.length,"run")}, and any follow-up. \`/forge retry\` resumes from the saved state.`:"Nothing is running or waiting here.";
await(0,import_github_comments_shared.replyOnce)(github,request.number,(0,import_github_comments_shared.formatStopKey)(request),replyText);
for(let attempt=0;attempt<MAX_CANCEL_ATTEMPTS&&workflowRuns.length>0;attempt++){
for(let{id}of workflowRuns)await(0,import_github_workflow_runs_shared.cancelWorkflowRun)(github,id).then(()=>cancelledIds.add(id));
workflowRuns=await listActiveRuns()}
}
var MAX_JOBS=500;
async function fetchUsageReport(stateReader){
let allJobIds=await stateReader.listJobs(),
jobIds=allJobIds.slice(0,MAX_JOBS),
stateTexts=await stateReader.readFiles(jobIds,import_state_pipeline_state_shared.STATE_FILE),
jobs=[],
unreadableJobs=[];
for(let[index,job]of jobIds.map(import_core_job_id_shared.formatJobId).entries())try{
jobs.push({job,totals:(0,import_state_job_state_shared.parseJobState)(stateTexts[index],job,job).forge.totals})}catch{
unreadableJobs.push(job)}
return(0,import_markdown_format_shared.joinParagraphs)((0,import_reports_usage_shared.renderUsageSummary)((0,import_reports_usage_shared.summarizeUsage)(jobs),
"with chart"),
allJobIds.length>MAX_JOBS&&`This covers the newest ${
MAX_JOBS} of ${allJobIds.length} jobs, which is Forge's limit.`,
unreadableJobs.length>0&&`Excluded, because their states cannot be read: ${
unreadableJobs.map(import_markdown_format_shared.formatInlineCode).join(", ")}.`)}
var PREFIX="/forge",
IMMEDIATE_HANDLERS={
help:async({text},{registry,thread})=>(0,import_parser_help_shared.renderHelp)(registry,text,PREFIX,thread),
status:(_,context)=>fetchStatusText(context),
usage:(_,{github})=>fetchUsageReport((0,import_commands_feature_list_features_shared.createRemoteStateReader)(github))};
async function fetchStatusText({github,request:{job}}){
let jobState=await(0,import_state_state_store_shared.readJobState)((0,import_commands_feature_list_features_shared.createRemoteStateReader)(github),(0,import_core_job_id_shared.parseJobId)(job)),
featureText=await(0,import_commands_feature_list_features_shared.renderJobFeatureStatus)(jobState,PREFIX,async branch=>({
settings:await(0,import_action_inputs_shared.fetchRemoteSettings)(github),
readers:[branch,void 0].map(ref=>path=>(0,import_github_contents_shared.readRemoteFile)(github,path,ref))}));
return(0,import_markdown_format_shared.joinParagraphs)(featureText,(0,import_commands_feature_list_features_shared.renderJobStatus)(job,jobState))}
function isImmediateCommand({name}){
return name==="stop"||Object.hasOwn(IMMEDIATE_HANDLERS,name)}
async function executeImmediateCommand(invocation,
context){
let{github,request}=context,
handler=IMMEDIATE_HANDLERS[invocation.name];
handler?await(0,import_github_comments_shared.replyOnce)(github,request.number,request.id,await handler(invocation,context)):await stopJob(context)}
function writeLog(text){
for(let line of text.split(/\r\n?|\n/))(0,import_actions_core_lib_command_shared.info)(`\u2502 ${line.replaceAll("##[","## [")}`)}
