var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{ID_FLAGS:()=>ID_FLAGS,STANDALONE_COMMANDS:()=>STANDALONE_COMMANDS,getSelectedJobs:()=>getSelectedJobs,listJobsWithFeatures:()=>listJobsWithFeatures,parseIssueId:()=>parseIssueId,parsePullRequestId:()=>parsePullRequestId,parseTicketId:()=>parseTicketId,rejectBareNumber:()=>rejectBareNumber,resolveCommandTarget:()=>resolveCommandTarget,resolveIdSelection:()=>resolveIdSelection});module.exports=__toCommonJS(stdin_exports);var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
var import_node_fs2=require("node:fs");
var import_node_path2=require("node:path");
var import_node_util=require("node:util");
var ID_FLAGS=["issue","pr","ticket"];
function parseIssueId(rawId){
if(!rawId.includes("://"))return rawId;
throw new import_core_errors_shared.UsageError("The issue id must be a number or key, such as 12; received a URL. Pass only the id.")}
function parsePullRequestId(rawId){
if(/^\d+$/.test((0,import_config_context_shared.toPathSafeId)(rawId)))return(0,import_config_context_shared.toPathSafeId)(rawId);
throw new import_core_errors_shared.UsageError(`The pull request id must be a number, such as 12; received \`${rawId}\`.`)}
function parseTicketId(rawId,project,cwd){
let path=(0,import_node_path.resolve)(cwd,rawId);
return(0,import_node_fs.statSync)(path,{throwIfNoEntry:false})?.isFile()?(0,import_node_path.relative)(project.path,path):rawId}
function rejectBareNumber({name,flags,text}){
let commands=(0,import_parser_command_definition_shared.findMatchingCommands)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,name);
if(!/^#?\d+$/.test(text)||ID_FLAGS.some(flag=>flags[flag])||commands.some(({requiredText})=>requiredText))return;
let suggestions=[...new Set(commands.map(({
on})=>on==="pr"||on==="ticket"?on:"issue"))].map(flag=>`\`--${
flag} ${(0,import_config_context_shared.toPathSafeId)(text)}\``);
throw new import_core_errors_shared.UsageError(`Positional argument ${(0,
import_markdown_format_shared.formatInlineCode)(text)} does not select an issue, pull request or ticket. Pass ${suggestions.join(" or ")}.`)}
async function listJobsWithFeatures(project){
let stateReader=(0,import_cli_context_file_shared.createLocalStateReader)(project),
jobFeatures=[];
for(let jobId of await stateReader.listJobs()){
let feature=await(0,import_state_state_store_shared.readJobState)(stateReader,jobId).then(import_commands_feature_job_feature_shared.getJobFeature).catch(()=>{}
);
feature&&jobFeatures.push([jobId,feature])}
return jobFeatures}
var STANDALONE_COMMANDS=["ask","run","backlog"],
BRANCH_COMMANDS=["pr review","pr fix","pr draft","code review"];
async function resolveCommandTarget({
name,flags,text},
project,
cwd){
let selection=await resolveIdSelection(flags,project,cwd),
{flagIds,ids}=selection,
command=resolveLocalCommand(name,selection),
impliedFlags={
...command.agent&&ids.service&&!flags.service&&{service:ids.service},
...command.on==="ticket"&&ids.ticket&&{ticket:ids.ticket},
...flags["context-file"]&&{
"context-file":flags["context-file"].map(path=>(0,import_node_path2.relative)(project.path,(0,import_node_path2.resolve)(cwd,path)))}
},
createTarget=(jobId,id2)=>({
command,
jobId,
number:parseThreadNumber(id2),
impliedFlags}),
hasIdFlag=Object.keys(flagIds).length>0;
if(command.name==="retry"&&!hasIdFlag)return createTarget(await findLatestJob(project,ids));
if(ids.ticket&&(command.on==="ticket"||command.name==="retry"&&flagIds.ticket)){
let jobId={kind:"ticket",name:(0,import_config_context_shared.toPathSafeId)(ids.ticket)},
hasTicketFile=(0,import_node_fs2.existsSync)((0,import_node_path2.join)((0,import_cli_context_file_shared.getJobDirectory)(project,jobId),import_commands_feature_definitions_shared.TICKET_FILE));
return createTarget(jobId,hasTicketFile?void 0:ids.ticket)}
let id=getThreadId(command,selection);
if(id)return createTarget((0,import_core_job_id_shared.createIssueJobId)((0,import_config_context_shared.toPathSafeId)(ids.issue??id)),id);
if(BRANCH_COMMANDS.includes(command.name)){
let branch=await(0,import_git_git_shared.tryGit)(project,["branch","--show-current"]);
return createTarget({kind:"branch",name:(0,import_config_context_shared.toPathSafeId)(branch||"detached")})}
if(/^(feature|loop) /.test(command.name))return createTarget(...await resolveFeatureJob(project,
command,text));
if(command.on==="repository"&&command.agent)return createTarget({
kind:"standalone",name:command.agent.directory});
throw createMissingIdError(command)}
async function resolveIdSelection(flags,
project,
cwd){
let parseIds=rawIds=>({
...rawIds.issue&&{issue:parseIssueId(rawIds.issue)},
...rawIds.pr&&{pr:parsePullRequestId(rawIds.pr)},
...rawIds.ticket&&{ticket:parseTicketId(rawIds.ticket,project,cwd)}
}),
flagIds=parseIds(Object.fromEntries(ID_FLAGS.flatMap(name=>flags[name]?[[name,
flags[name]]]:[]))),
defaultIds={...(await(0,import_cli_context_file_shared.readContext)(project)).selectedIds,...parseIds((0,import_cli_context_file_shared.getIdsFromEnv)(project.env))},
matchesDefaults=ID_FLAGS.every(name=>!flagIds[name]||(0,import_config_context_shared.toPathSafeId)(flagIds[name])===(0,import_config_context_shared.toPathSafeId)(defaultIds[name]??""));
return{
flagIds,
ids:matchesDefaults?defaultIds:{
...defaultIds.service&&{service:defaultIds.service},...flagIds}
}
}
function getSelectedJobs({issue,pr,ticket}){
let id=issue??pr;
return[...id?[(0,import_core_job_id_shared.createIssueJobId)((0,import_config_context_shared.toPathSafeId)(id))]:[],
...ticket?[{kind:"ticket",name:(0,import_config_context_shared.toPathSafeId)(ticket)}]:[]]}
function resolveLocalCommand(name,{flagIds,ids}){
let{issue,pr}=STANDALONE_COMMANDS.includes(name)||flagIds.issue||flagIds.pr?flagIds:ids,
isPullRequestCommand=pr&&(0,import_parser_command_definition_shared.findMatchingCommands)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,
name).some(({on})=>on!=="issue");
return(0,import_parser_aliases_shared.resolveCommand)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,name,{
thread:name.includes(" ")?void 0:isPullRequestCommand?"pr":issue?"issue":void 0}
)}
function getThreadId({on,agent},{flagIds,ids}){
if(on==="issue"||on==="pr")return ids[on];
if(on==="ticket")return flagIds.issue;
let explicitId=flagIds.pr??flagIds.issue;
return STANDALONE_COMMANDS.includes(agent?.group??"")?explicitId:explicitId??ids.pr??ids.issue}
async function findLatestJob(project,ids){
let selectedJobs=getSelectedJobs(ids),
isEligible=jobId=>selectedJobs.length===0||jobId.kind==="branch"||jobId.kind==="standalone"||selectedJobs.some(selectedJob=>(0,import_node_util.isDeepStrictEqual)(selectedJob,
jobId)),
latestJob=(await(0,import_cli_context_file_shared.createLocalStateReader)(project).listJobs()).find(isEligible)??selectedJobs[0];
if(latestJob)return latestJob;
throw new import_core_errors_shared.UsageError("`retry` found nothing to retry: no command has run in this project. Run `frg help` to list the commands.")}
async function resolveFeatureJob(project,
command,
text){
let featureJobs=await listJobsWithFeatures(project);
if(command.name==="feature start"){
let[name=""]=text.split(/\s/,1);
if(!name)throw new import_core_errors_shared.UsageError("Command `feature start` requires an issue or a feature name. Pass `--issue <id>`, or a name and a description: `feature start <name> <text>`.");
return[featureJobs.find(([,
feature])=>feature.name===name)?.[0]??(0,import_core_job_id_shared.createIssueJobId)((0,import_config_context_shared.toPathSafeId)(name))]}
let[onlyJob]=featureJobs.length===1?featureJobs:[];
if(onlyJob)return[onlyJob[0],(0,import_core_job_id_shared.getJobKey)(onlyJob[0])];
let ids=featureJobs.map(([jobId])=>(0,import_core_job_id_shared.getJobKey)(jobId));
throw new import_core_errors_shared.UsageError(ids.length===0?"Cannot select a feature: no feature has run on this machine. Pass `--issue <id>`, or create one with `feature start <name> <text>`.":`Cannot select a feature: ${
ids.length} features have run on this machine. Pass one of: ${ids.map(id=>`\`--issue ${id}\``).join(", ")}.`)}
function parseThreadNumber(id=""){
return/^\d+$/.test((0,import_config_context_shared.toPathSafeId)(id))?Number((0,import_config_context_shared.toPathSafeId)(id)):void 0}
function createMissingIdError({name,on}){
let flag=on==="pr"||on==="ticket"?on:"issue",
targetLabel={issue:"Issue",pr:"Pull Request",ticket:"Ticket"}[flag];
return new import_core_errors_shared.UsageError(`${
targetLabel} ID required for '${name.split(" ")[0]}' operations. Pass \`--${flag} <id>\`, set ${import_cli_context_file_shared.ID_VARIABLES[flag]}, or run \`frg config set-${flag} <id>\`.`)}
