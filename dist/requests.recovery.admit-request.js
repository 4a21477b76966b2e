var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{admitWorkflowRequest:()=>admitWorkflowRequest});module.exports=__toCommonJS(stdin_exports);var import_commands_review_automatic_shared=require("./commands.review.automatic.shared.js");var import_replies_thread_reply_shared=require("./replies.thread-reply.shared.js");var import_github_review_threads_shared=require("./github.review-threads.shared.js");var import_github_server_shared=require("./github.server.shared.js");var import_sessions_context_window_shared=require("./sessions.context-window.shared.js");var import_state_requests_shared=require("./state.requests.shared.js");var import_markdown_redact_shared=require("./markdown.redact.shared.js");var import_requests_recovery_stale_comments_shared=require("./requests.recovery.stale-comments.shared.js");var import_commands_review_review_state_shared=require("./commands.review.review-state.shared.js");var import_core_request_ids_shared=require("./core.request-ids.shared.js");var import_parser_labels_shared=require("./parser.labels.shared.js");var import_github_workflow_runs_shared=require("./github.workflow-runs.shared.js");var import_core_logins_shared=require("./core.logins.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_github_workflows_shared=require("./github.workflows.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_entities_dist_decode_codepoint_shared=require("./entities.dist.decode-codepoint.shared.js");var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var TIMESTAMP_TOLERANCE_SECONDS=1;
function listAcknowledgedRequests(registry,
thread,
job,
state,
labels){
let{number}=thread,
createExactMatch=(request,isUnmodified)=>({
request,
isUnmodified,
matchesId:id=>id===request.id}),
parseCommentRequest=({
id,body,author,createdAt,hasEyesReaction,edit},
replyTo)=>{
let commandLine=hasEyesReaction?(0,import_parser_parse_shared.extractCommandLine)(body):void 0;
if(commandLine===void 0)return[];
let requestId=(0,import_core_request_ids_shared.formatCommentRequestId)({id,inReview:replyTo!==void 0});
return createExactMatch({
id:requestId,
cause:"comment",
job,
number,
line:commandLine,
sender:author,
at:createdAt,
replyTo},
!edit)},
commentRequests=[...thread.comments.flatMap(comment=>parseCommentRequest(comment)),
...thread.reviewComments.flatMap(comment=>parseCommentRequest(comment,comment.root))],
labelRequests=thread.labelEvents.flatMap(({
isAdded,label,actor,at},index,events)=>{
let commandLine=isAdded?(0,import_parser_labels_shared.getLabelCommandLine)(registry,label,labels):void 0,
removal=events.slice(index+1).find(laterEvent=>laterEvent.label===label);
if(commandLine===void 0||!removal||!(0,import_core_logins_shared.isBotLogin)(removal.actor))return[];
let request={
id:(0,import_core_request_ids_shared.formatLabelRequestId)(number,label,at),
cause:"label",
job,
number,
line:commandLine,
sender:actor,
at},
idPrefix=request.id.replace(/\d+$/,""),
[minSeconds,maxSeconds]=[Date.parse(at)/1e3-TIMESTAMP_TOLERANCE_SECONDS,
Date.parse(removal.at)/1e3];
return{request,matchesId:id=>id.startsWith(idPrefix)&&Number(id.slice(idPrefix.length))>=minSeconds&&Number(id.slice(idPrefix.length))<=maxSeconds,isUnmodified:true}
}
),
followUps=state.forge.requests.flatMap(({followUp,sender,at})=>followUp?createExactMatch({
...followUp,cause:"follow-up",job,sender,at},true):[]);
return[...commentRequests,...labelRequests,...followUps].sort((a,
b)=>Date.parse(a.request.at)-Date.parse(b.request.at))}
function needsAutomaticReview(context,knownRequestIds){
let{thread,config}=context;
if(thread.kind!=="pr"||knownRequestIds.some(id=>(0,import_core_request_ids_shared.isPushRequestId)(id,
thread.number,thread.head.commit)))return false;
let{paused,range}=(0,import_commands_review_review_state_shared.getReviewState)(context);
return range?.head!==thread.head.commit&&!(0,import_commands_review_automatic_shared.getAutoReviewSkipReason)(thread,
paused,config.settings.review)}
function findCancelledReview({
thread,job},
workflowRuns){
if(thread.kind!=="pr")return;
let{number,author,head}=thread,
reviewRuns=workflowRuns.filter(({request})=>(0,import_core_request_ids_shared.isPushRequestId)(request,number,head.commit)),
[newestRun]=reviewRuns;
if(!newestRun||reviewRuns.some(({state})=>state!=="cancelled"))return;
let{request:id,at}=newestRun;
return{
id,
cause:"push",
job:job.name,
number,
line:"pr review",
sender:author,
at,
head:head.commit}
}
async function isRequestStopped(context){
let{request,thread}=context,
stopTimeMs=request.cause==="follow-up"?await fetchLastStopTimeMs(context):(0,import_github_comments_shared.getLastStopTimeMs)(thread);
return Date.parse(request.at)<=stopTimeMs}
async function fetchLastStopTimeMs(context){
let{job,thread}=context,
threads=await(0,import_commands_review_automatic_shared.fetchExistingThreads)(context,[thread.number,(0,
import_core_job_id_shared.getThreadNumber)(job.id),
...job.state.forge.requests.map(({number})=>number)]);
return Math.max(...threads.map(import_github_comments_shared.getLastStopTimeMs))}
var MAX_CHECKED_REQUESTS=20;
async function recoverMissedRequests(context){
let{host,github,job,thread,config,workflow}=context,
dropsWaitingRuns=(0,import_github_server_shared.isEnterpriseServer)(github.url),
{requests,finished:finishedIds}=job.state.forge,
knownRequestIds=[context.request.id,...requests.map(({id})=>id),...finishedIds],
missedRequests=listAcknowledgedRequests(host.registry,
thread,
job.name,
job.state,
config.settings.labels).filter(({
matchesId,request})=>!knownRequestIds.some(matchesId)&&!(0,import_github_comments_shared.hasReply)(thread,(0,
import_github_comments_shared.formatUnroutedKey)(request.id))&&Date.parse(request.at)>(0,import_github_comments_shared.getLastStopTimeMs)(thread)).slice(-MAX_CHECKED_REQUESTS),
needsReview=dropsWaitingRuns&&!isManualReview(context)&&needsAutomaticReview(context,
knownRequestIds);
if(missedRequests.length===0&&!needsReview)return;
let[workflowRuns,stopTimeMs]=await Promise.all([(0,import_github_workflow_runs_shared.listJobRuns)(github,
workflow.file,job.name),
fetchLastStopTimeMs(context)]),
isQueueSlotFree=!workflowRuns.some(({
id,state})=>state==="active"&&String(id)!==host.run.id);
for(let missedRequest of missedRequests){
let{request}=missedRequest,
matchingRuns=workflowRuns.filter(workflowRun=>missedRequest.matchesId(workflowRun.request));
if(matchingRuns.some(({state})=>state==="active")||Date.parse(request.at)<=stopTimeMs)continue;
let permission=request.cause==="follow-up"?"write":await(0,import_core_logins_shared.fetchUserPermission)(github,
request.sender);
if(permission==="none"||permission==="triage"&&request.cause!=="label")continue;
let isDropped=matchingRuns.length>0&&matchingRuns.every(({state})=>state==="cancelled");
dropsWaitingRuns&&isDropped&&missedRequest.isUnmodified?isQueueSlotFree&&(await(0,import_github_workflows_shared.dispatchWorkflow)(github,
workflow,{...request,id:matchingRuns[0]?.request??request.id}),
isQueueSlotFree=false):await reportMissedRequest(context,
missedRequest)}
let reviewRequest=needsReview&&isQueueSlotFree&&findCancelledReview(context,workflowRuns);
reviewRequest&&Date.parse(reviewRequest.at)>stopTimeMs&&await(0,import_github_workflows_shared.dispatchWorkflow)(github,
workflow,reviewRequest)}
function isManualReview(context){
let{host,request,invocation,thread}=context,
commands=(0,import_parser_command_definition_shared.findMatchingCommands)(host.registry,invocation.name);
return request.cause!=="push"&&thread.kind==="pr"&&commands.some(({
name})=>name==="pr review")}
async function reportMissedRequest(context,
{request,isUnmodified}){
let thread=await(0,import_commands_review_automatic_shared.fetchThread)(context,request.number),
parsedCommand=thread&&parseJobCommand(context,request.line,thread);
if(!parsedCommand)return;
let{id,number,sender,at}=request,
command=parsedCommand.command.name;
if((0,import_state_requests_shared.recordRequest)(context.job.state,
{
id,
command,
line:isUnmodified?parsedCommand.line:command,
number,
sender,
at,
run:"",
status:"missed"}
),(0,
import_github_comments_shared.hasReply)(thread,id))return;
let text=`**\`${command}\` was acknowledged, but never ran.** Its workflow run was cancelled or lost before it started. Post the command again, or run \`/forge retry\`.`;
await(0,import_replies_thread_reply_shared.postReply)({
github:context.github,request,thread,secrets:context.host.machine.secrets},
{key:id,isWorking:false},
text)}
function parseJobCommand(context,
commandLine,
thread){
try{
let invocation=(0,import_parser_parse_shared.parseCommandLine)(context.host.registry,commandLine),
command=(0,import_commands_review_automatic_shared.resolveJobCommand)(context,invocation,thread);
return command.access==="none"&&command.on==="repository"?void 0:{
command,line:(0,import_parser_parse_shared.formatCommandLine)({...invocation,name:command.name})}
}catch{
return}
}
async function recoverJob(context){
await cancelStaleRequests(context),
await recoverMissedRequests(context)}
async function cancelStaleRequests(context){
let{github,job,request,thread}=context,
incompleteRecords=job.state.forge.requests.filter(({
id,status})=>id!==request.id&&(status==="working"||status==="pending"));
for(let requestRecord of incompleteRecords)requestRecord.status==="working"&&(requestRecord.status="cancelled");
for(let jobThread of await(0,import_commands_review_automatic_shared.fetchExistingThreads)(context,[thread.number,
...incompleteRecords.map(({number})=>number)]))await(0,import_requests_recovery_stale_comments_shared.updateStaleComments)(github,
jobThread,key=>key!==request.id)}
async function admitWorkflowRequest(context){
let{host,request,job}=context,
jobName=await resolveJobName(context);
if(jobName!==job.name)return await(0,import_github_workflows_shared.dispatchWorkflow)(context.github,
context.workflow,{...request,job:jobName}),
`This workflow run does not hold the lock of ${jobName}, so the request was enqueued for that job.`;
if(!host.run.isRerun&&await isRequestStopped(context))return"The job was stopped after this request was triggered.";
await recoverJob(context).catch(error=>host.log(`Recovery of earlier workflow runs failed: ${(0,
import_core_errors_shared.getErrorMessage)(error)}`))}
async function resolveJobName({host,thread,job}){
let claimedJobName=(0,import_github_comments_shared.parseJobMarker)(thread.body);
return claimedJobName&&thread.kind==="pr"&&!thread.isFork&&(claimedJobName===job.name?job.state:await(0,import_state_state_store_shared.readJobState)(host.stateStore,(0,
import_core_job_id_shared.parseJobId)(claimedJobName))).branch===thread.head.branch?claimedJobName:(0,import_core_job_id_shared.formatJobId)({
kind:"thread",number:thread.number})}
