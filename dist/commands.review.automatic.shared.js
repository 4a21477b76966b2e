var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createCommandContext:()=>createCommandContext,fetchExistingThreads:()=>fetchExistingThreads,fetchThread:()=>fetchThread,getAutoReviewSkipReason:()=>getAutoReviewSkipReason,getSessionReplacementReason:()=>getSessionReplacementReason,parseRequestRecord:()=>parseRequestRecord,resolveJobCommand:()=>resolveJobCommand});module.exports=__toCommonJS(stdin_exports);var import_sessions_context_window_shared=require("./sessions.context-window.shared.js");var import_core_logins_shared=require("./core.logins.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_runtime_shared=require("./runtime.shared.js");
function createCommandContext(context,
resolvedCommand){
let{host,request,config,job,reply}=context,
{command,flags,text,continuing,thread,notes}=resolvedCommand,
shouldPublish=thread!==void 0&&(host.policy.shouldPublish||flags.publish===true),
{branchPrefix}=config.settings;
return{
host,
registry:host.registry,
request:{...request,number:thread?.number??request.number},
command,
flags,
text,
continuing,
config,
job,
thread,
workspace:host.createWorkspace({thread,job,branchPrefix,shouldPublish,notes}),
reply,
shouldPublish,
notes}
}
function resolveJobCommand({
host,job},
invocation,
thread){
let aliasContext={thread:thread?.kind,feature:job.state.forge.feature!==void 0};
return(0,import_parser_aliases_shared.resolveCommand)(host.registry,(0,import_commands_feature_job_feature_shared.resolveFeatureAlias)(job.state,invocation),aliasContext)}
function parseRequestRecord({
registry},
requestRecord){
let command=(0,import_parser_aliases_shared.resolveCommand)(registry,requestRecord.command,{thread:void 0}),
{flags,text}=(0,import_parser_parse_shared.parseCommandLine)(registry,requestRecord.line,"terminal");
return{command,flags,text}
}
async function fetchThread({
host,thread},
number){
if(!(!host.github||number===void 0))return number===thread?.number?thread:(0,import_github_comments_shared.readThread)(host.github,
number)}
async function fetchExistingThreads(origin,
numbers){
let fetchIfExists=number=>fetchThread(origin,
number).catch(error=>{
if(!(error instanceof import_github_comments_shared.ThreadNotFoundError))throw error}
);
return(await Promise.all([...new Set(numbers)].map(fetchIfExists))).filter(thread=>thread!==void 0)}
var import_picomatch=(0,import_runtime_shared.__toESM)((0,import_picomatch_index_shared.require_picomatch)(),1);
var BREAK_EVEN_TOKENS={cold:3e3,warm:12e3};
function getAutoReviewSkipReason(pullRequest,
isPaused,
{automatic,only,skip}){
if(!automatic)return"automatic review is off";
if(isPaused)return"automatic review is paused";
if(pullRequest.closed||pullRequest.isDraft)return`the pull request is ${
pullRequest.closed?"closed":"a draft"}`;
let failedFilter=[["authors",
"author",login=>(0,import_core_logins_shared.isSameLogin)(login,pullRequest.author)],
["bases","base branch",pattern=>import_picomatch.default.isMatch(pullRequest.base.branch,pattern)],
["labels",
"labels",
label=>pullRequest.labels.some(appliedLabel=>appliedLabel.toLowerCase()===label.toLowerCase())]].find(([key,
,matches])=>skip[key].some(matches)||only[key].length>0&&!only[key].some(matches));
return failedFilter&&`the settings exclude it by its ${failedFilter[1]}`}
function getSessionReplacementReason(history,
settings,
nowMs){
let windowUsage=(0,import_sessions_context_window_shared.getContextWindowUsage)(history,settings);
if(!windowUsage)return;
if(windowUsage.full)return`the last session was full, at ${(0,import_github_comments_shared.formatContextWindowUsage)(windowUsage)}`;
let isCacheCold=nowMs-Date.parse(history.usedAt)>=settings.review.cacheMinutes*6e4;
if(!(windowUsage.tokens<=BREAK_EVEN_TOKENS[isCacheCold?"cold":"warm"]))return`the last session was ${
isCacheCold?"cold":"long"}, and its ${(0,import_markdown_numbers_shared.formatTokenCount)(windowUsage.tokens)} tokens cost more to resend than to replace`}
