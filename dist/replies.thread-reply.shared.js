var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createThreadReply:()=>createThreadReply,postReply:()=>postReply});module.exports=__toCommonJS(stdin_exports);var import_github_review_threads_shared=require("./github.review-threads.shared.js");var import_markdown_redact_shared=require("./markdown.redact.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");
var SUMMARY_KEY=import_github_comments_shared.SHARED_COMMENT_KEYS.reviewSummary,
LATEST_REPORT_MARKER="<!-- forge:latest -->",
MAX_SUMMARY_LENGTH=5e4,
PROGRESS_INTERVAL_MS=3e4;
function createThreadReply(registry,origin){
let{request,thread}=origin,
comments=thread?[...thread.comments,...thread.reviewComments]:[],
marker=(0,import_github_comments_shared.parseMarker)((0,import_github_comments_shared.findForgeComment)(comments,request.id)?.body??""),
hasProgress=request.cause!=="push"&&request.cause!=="intake"&&request.replyTo===void 0;
return{
commandPrefix:"/forge",
senderMention:`@${request.sender} `,
progressIntervalMs:PROGRESS_INTERVAL_MS,
initialState:marker&&(marker.isWorking?"working":"finished"),
async postProgress(markdown){
hasProgress&&await postReply(origin,{key:request.id,isWorking:true},markdown)},
postResult(report,fullResultUrl){
let nextCommands=report.next.map(commandLine=>(0,import_parser_aliases_shared.toShortestCommandLine)(registry,
commandLine,thread?.kind));
return postResult(origin,{...report,next:nextCommands},fullResultUrl)},
embedPrivateText:()=>{}
}
}
async function postResult(origin,report,fullResultUrl){
let{cause,id}=origin.request;
if(cause==="intake"&&report.status!=="done")return report;
let truncationNotice=`*Truncated to fit a comment.*${fullResultUrl?` [Read the full result](${fullResultUrl}).`:""}`,
attachment=(0,import_github_review_threads_shared.findAttachment)(origin.thread,id),
renderBody=maxLength=>{
let body=(0,import_markdown_format_shared.joinParagraphs)((0,import_github_comments_shared.truncateMarkdown)(report.body,
maxLength-attachment.length,truncationNotice),
attachment);
return(0,import_github_comments_shared.renderReport)({...report,body},"/forge")},
commentUrl;
if(cause==="push"||report.summary){
let summary=(0,import_github_comments_shared.truncateMarkdown)(report.summary??getExistingSummary(origin.thread),
MAX_SUMMARY_LENGTH,
"*Truncated to fit.*"),
summaryBody=(0,import_markdown_format_shared.joinParagraphs)(summary,
LATEST_REPORT_MARKER,
summary&&"---",
renderBody(import_github_comments_shared.MAX_RESULT_LENGTH-summary.length));
commentUrl=await postReply(origin,{key:SUMMARY_KEY,isWorking:false},summaryBody)}
return cause!=="push"&&(commentUrl=await postReply(origin,
{key:id,isWorking:false},renderBody(import_github_comments_shared.MAX_RESULT_LENGTH))),
{...report,links:{...report.links,comment:commentUrl}}
}
function getExistingSummary(thread){
let body=(thread&&(0,import_github_comments_shared.findForgeComment)(thread.comments,SUMMARY_KEY)?.body)??"";
return body.slice(body.indexOf(`
`)+1,
Math.max(0,body.indexOf(`
${
LATEST_REPORT_MARKER}`))).trim()}
async function postReply({
github,request,thread,secrets},
marker,
markdown){
if(!thread)return;
let{number}=thread,
text=(0,import_markdown_redact_shared.redactSecrets)(markdown,secrets);
if(request.replyTo!==void 0&&marker.key===request.id){
let id=await(0,import_github_review_threads_shared.upsertReply)(github,{number,root:request.replyTo,key:marker.key},text);
return`${github.url}/pull/${number}#discussion_r${id}`}
return`${github.url}/issues/${number}#issuecomment-${await(0,import_github_comments_shared.upsertComment)(github,thread,marker,text)}`}
