var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{runRouteStep:()=>runRouteStep});module.exports=__toCommonJS(stdin_exports);var import_core_request_ids_shared=require("./core.request-ids.shared.js");var import_github_labels_shared=require("./github.labels.shared.js");var import_parser_labels_shared=require("./parser.labels.shared.js");var import_action_log_shared=require("./action.log.shared.js");var import_commands_feature_list_features_shared=require("./commands.feature.list-features.shared.js");var import_reports_usage_shared=require("./reports.usage.shared.js");var import_github_workflow_runs_shared=require("./github.workflow-runs.shared.js");var import_commands_feature_artifacts_shared=require("./commands.feature.artifacts.shared.js");var import_core_logins_shared=require("./core.logins.shared.js");var import_parser_help_shared=require("./parser.help.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_git_state_branch_shared=require("./git.state-branch.shared.js");var import_commands_feature_backlog_shared=require("./commands.feature.backlog.shared.js");var import_git_objects_shared=require("./git.objects.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_action_inputs_shared=require("./action.inputs.shared.js");var import_github_workflows_shared=require("./github.workflows.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_actions_github_lib_context_shared=require("./actions.github.lib.context.shared.js");var import_actions_core_lib_command_shared=require("./actions.core.lib.command.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_entities_dist_decode_codepoint_shared=require("./entities.dist.decode-codepoint.shared.js");var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var REVIEW_TRIGGER_ACTIONS=["opened","synchronize","reopened","ready_for_review"];
function parseTrigger(event,payload){
let{action,sender,repository,issue,pull_request:pullRequest,label,comment}=payload,
threadPayload=pullRequest??issue;
if(!threadPayload||threadPayload.locked||!sender||!repository)return;
let threadKind=pullRequest||issue?.pull_request?"pr":"issue",
commonFields={
number:threadPayload.number,
thread:threadKind,
job:(0,import_github_comments_shared.inferJobName)(threadKind,threadPayload.number,threadPayload.body),
sender:sender.login,
bot:sender.type==="Bot",
at:threadPayload.updated_at,
defaultBranch:repository.default_branch};
if((event==="issues"||event==="pull_request")&&action==="labeled"&&label){
let id=(0,import_core_request_ids_shared.formatLabelRequestId)(threadPayload.number,label.name,threadPayload.updated_at);
return{...commonFields,id,cause:"label",label:label.name}
}
if((event==="issue_comment"||event==="pull_request_review_comment")&&action==="created"&&comment){
let commandLine=(0,import_parser_parse_shared.extractCommandLine)(comment.body);
if(commandLine===void 0)return threadKind==="pr"||!isAwaitingReporter(issue,
sender.login)?void 0:{
...commonFields,id:`intake-${comment.id}`,cause:"intake",at:comment.created_at};
let isReviewComment=event!=="issue_comment";
return{
id:(0,import_core_request_ids_shared.formatCommentRequestId)({id:comment.id,inReview:isReviewComment}),
cause:"comment",
...commonFields,
at:comment.created_at,
line:commandLine,
comment:{id:comment.id,inReview:isReviewComment},
replyTo:isReviewComment?comment.in_reply_to_id??comment.id:void 0}
}
if(event==="issues"&&action==="opened")return{
...commonFields,id:`intake-opened-${threadPayload.number}`,cause:"intake"};
let isReviewTrigger=REVIEW_TRIGGER_ACTIONS.includes(action??"")||action==="edited"&&payload.changes?.base!==void 0;
if(event==="pull_request"&&pullRequest&&isReviewTrigger&&!pullRequest.draft&&pullRequest.state!=="closed"){
let headSha=pullRequest.head.sha;
return{
...commonFields,
id:(0,import_core_request_ids_shared.formatPushRequestId)(threadPayload.number,headSha,threadPayload.updated_at),
cause:"push",
head:headSha,
fork:pullRequest.head.repo?.id!==repository.id,
author:pullRequest.user?.login??"ghost"}
}
}
function isAwaitingReporter(issue,login){
return(issue?.labels?.some(({
name})=>name.toLowerCase()===import_parser_labels_shared.NEEDS_INFO_LABEL)??false)&&issue?.state==="open"&&issue.user?.login===login}
var REVIEW_COMMAND="pr review";
async function isForkReviewAllowed(registry,
github,
{number,author},
listStartedCommands){
if(await(0,import_core_logins_shared.fetchUserPermission)(github,
author)==="write"||(await listStartedCommands()).flatMap(name=>(0,import_parser_command_definition_shared.findMatchingCommands)(registry,
name)).some(({
name})=>name===REVIEW_COMMAND))return true;
let{stages}=await(0,import_state_state_store_shared.readJobState)((0,import_commands_feature_list_features_shared.createRemoteStateReader)(github),{kind:"thread",number});
return(0,import_commands_feature_artifacts_shared.getStageKey)(REVIEW_COMMAND)in stages}
async function isAuthorized(registry,
github,
trigger,
commandLine,
getSettings,
listStartedCommands=async()=>[]){
if(trigger.cause==="push"&&trigger.fork){
let isForkAllowed=await isForkReviewAllowed(registry,github,trigger,listStartedCommands);
if(!isForkAllowed||!trigger.bot)return isForkAllowed}
if(trigger.bot)return(await getSettings()).allowedBots.some(bot=>(0,import_core_logins_shared.isSameLogin)(bot,trigger.sender));
if(trigger.cause==="intake")return true;
let permission=await(0,import_core_logins_shared.fetchUserPermission)(github,trigger.sender);
return permission==="write"||permission==="triage"&&trigger.cause==="label"&&isReadOnlyCommand(registry,
commandLine)}
function isReadOnlyCommand(registry,commandLine){
let commands=(0,import_parser_command_definition_shared.findMatchingCommands)(registry,commandLine);
return commands.length>0&&commands.every(({access})=>access==="read")}
var NOT_YET_ACTIVE_MESSAGE="Forge is active once this pull request is merged: it starts runs from the default branch only.",
SETUP_MESSAGE="**Forge is installed here, but has no workflow to start.** Run `frg init --app` in a clone, follow its steps, and merge `.github/workflows/forge.yml` into the default branch. Then repeat the command. This notice is posted only once per repository.";
async function routeTrigger(registry,
github,
trigger,
workflow){
let getSettings=(0,import_core_once_shared.memoizeAsync)(()=>(0,import_action_inputs_shared.fetchRemoteSettings)(github)),
commandLine=await resolveCommandLine(registry,trigger,getSettings);
if(commandLine===void 0)return{result:"ignored",detail:"The event contains no command."};
if(!await isAuthorized(registry,
github,
trigger,
commandLine,
getSettings,
workflow.history?.listStartedCommands))return{
result:"ignored",
detail:`${trigger.sender} is not authorized to start Forge in this repository.`};
let{id,cause,job,number,sender,at,head,replyTo}=trigger,
request={id,cause,job,number,line:commandLine,sender,at,head,replyTo};
try{
let invocation=(0,import_parser_parse_shared.parseCommandLine)(registry,commandLine);
if((0,import_action_log_shared.isImmediateCommand)(invocation))return await(0,import_action_log_shared.executeImmediateCommand)(invocation,
{
registry,
github,
request,
thread:trigger.thread,
workflowFile:workflow.file}
),
trigger.cause==="label"&&await acknowledgeTrigger(github,trigger),
{result:"answered",detail:invocation.name};(0,
import_parser_command_definition_shared.findMatchingCommands)(registry,invocation.name).length===1&&(0,import_parser_aliases_shared.resolveCommand)(registry,
invocation.name,{thread:trigger.thread}),
await acknowledgeTrigger(github,trigger);
let{url}=await(0,import_github_workflows_shared.dispatchWorkflow)(github,
{file:workflow.file,branch:trigger.defaultBranch},
request);
return{result:"dispatched",detail:invocation.name,url}
}catch(error){
if(!(error instanceof import_core_errors_shared.ForgeError)||(0,import_github_client_shared.isTransientError)(error)||workflow.history&&(0,import_github_client_shared.hasStatus)(error,403))throw error;
return error instanceof import_github_workflows_shared.WorkflowNotFoundError&&workflow.isRunning?(await(0,import_github_comments_shared.replyOnce)(github,
number,import_github_comments_shared.SHARED_COMMENT_KEYS.notYetActive,NOT_YET_ACTIVE_MESSAGE),
{result:"waiting",detail:NOT_YET_ACTIVE_MESSAGE}):(error instanceof import_github_workflows_shared.WorkflowNotFoundError?await workflow.history?.claimSetupNotice()&&await(0,import_github_comments_shared.replyOnce)(github,
number,import_github_comments_shared.SHARED_COMMENT_KEYS.setUp,SETUP_MESSAGE):await postRoutingFailure(github,
trigger,error.message),
{result:"refused",detail:error.message,error})}
}
async function postRoutingFailure(github,trigger,reason){
if(trigger.cause==="intake")return;
let key=(0,import_github_comments_shared.formatUnroutedKey)(trigger.cause==="push"?"push":trigger.id);
await(0,import_github_comments_shared.replyOnce)(github,trigger.number,key,`**Forge did not start.** ${reason}`)}
async function resolveCommandLine(registry,
trigger,
getSettings){
return trigger.cause==="label"?(0,import_parser_labels_shared.getBuiltInLine)(registry,
trigger.label)??(0,import_parser_labels_shared.getLabelCommandLine)(registry,
trigger.label,(await getSettings()).labels):trigger.cause==="intake"?(await getSettings()).autoTriage==="off"?void 0:"issue triage":trigger.cause==="comment"?trigger.line:"pr review"}
async function acknowledgeTrigger(github,trigger){
trigger.cause==="label"&&await(0,import_github_labels_shared.removeLabel)(github,trigger.number,trigger.label),
trigger.cause==="comment"&&await(0,import_github_comments_shared.addEyesReaction)(github,trigger.comment)}
async function runRouteStep(){
let trigger=parseTrigger(import_actions_github_lib_context_shared.context.eventName,import_actions_github_lib_context_shared.context.payload);
if(!trigger)return(0,import_actions_core_lib_command_shared.setOutput)("status",
"ignored"),(0,
import_actions_core_lib_command_shared.info)("This event contains no request for Forge.");
let{github,workflowFile}=(0,import_action_inputs_shared.readInputs)(),
routingResult=await routeTrigger(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,github,trigger,{
file:workflowFile,
isRunning:true}
);(0,
import_actions_core_lib_command_shared.setOutput)("status",routingResult.result),(0,
import_action_log_shared.writeLog)(`${routingResult.result}: ${routingResult.detail}`),
routingResult.result==="waiting"&&(0,import_actions_core_lib_command_shared.notice)(routingResult.detail),
routingResult.result==="refused"&&!(routingResult.error instanceof import_core_errors_shared.UsageError)&&(0,import_actions_core_lib_command_shared.setFailed)(routingResult.detail)}
