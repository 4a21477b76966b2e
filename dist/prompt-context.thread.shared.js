var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{copyWorkflowFiles:()=>copyWorkflowFiles,isDiscussionComment:()=>isDiscussionComment,isTrustedEdit:()=>isTrustedEdit,loadCurrentThreadContext:()=>loadCurrentThreadContext,loadThreadContext:()=>loadThreadContext,readJobFiles:()=>readJobFiles});module.exports=__toCommonJS(stdin_exports);var import_engine_prompt_shared=require("./engine.prompt.shared.js");var import_git_history_shared=require("./git.history.shared.js");var import_core_logins_shared=require("./core.logins.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
async function loadThreadContext(context){
return[...await loadLinkedIssueContext(context),...await loadCurrentThreadContext(context)]}
async function loadCurrentThreadContext(context){
if(context.thread)return describeThread(context.thread,context.request.at);
let contextItems=await readJobFiles(context,[import_commands_feature_definitions_shared.ISSUE_FILE]);
if(contextItems.length===0&&context.command.on==="issue")throw new import_core_errors_shared.UsageError(`The issue is unavailable: GitHub credentials are missing and no local issue file exists. Set GITHUB_TOKEN or run \`gh auth login\`, or write the issue in ${(0,
import_node_path.join)(context.job.directory,import_commands_feature_definitions_shared.ISSUE_FILE)}.`);
let text=`It is the file ${import_commands_feature_definitions_shared.ISSUE_FILE}, given next: its author's report, or a draft of it. It has no comments.`;
return contextItems.length>0?[{key:"thread:local",title:"The issue",text},...contextItems]:[]}
async function loadLinkedIssueContext({
host,
job,
thread,
request,
notes,
registry}){
let issueNumber=(0,import_core_job_id_shared.getThreadNumber)(job.id);
if(!host.github||thread?.kind!=="pr"||!issueNumber||issueNumber===thread.number)return[];
let issue=await(0,import_github_comments_shared.readThread)(host.github,issueNumber).catch(error=>{
notes.push(`The agent was not given #${issueNumber}, which could not be read. ${(0,import_core_errors_shared.getErrorMessage)(error)}`)}
);
if(!issue)return[];
let cutoffTime=job.state.forge.requests.findLast(requestRecord=>requestRecord.number===issueNumber&&(0,import_parser_command_definition_shared.findCommand)(registry,
requestRecord.command)?.access==="write")?.at??job.state.createdAt??request.at,
isUnauthorizedEdit=edit=>edit!==void 0&&Date.parse(edit.at)>Date.parse(cutoffTime)&&!isTrustedEdit(edit,
request.sender);
return issue.edits.some(isUnauthorizedEdit)?(notes.push(`The agent was not given #${
issueNumber}, which was edited after its last write command.`),
[]):describeThread({
...issue,comments:issue.comments.filter(({edit})=>!isUnauthorizedEdit(edit))},
cutoffTime)}
function isTrustedEdit({actor},sender){
return actor===sender||(0,import_core_logins_shared.isBotLogin)(actor)}
function describeThread(thread,cutoffTime){
let{kind,number,title,body,author,comments}=thread,
includedComments=comments.filter(comment=>isDiscussionComment(comment)&&Date.parse(comment.createdAt)<=Date.parse(cutoffTime));
return[{
key:`thread:${number}`,
title:`${kind==="pr"?"Pull request":"Issue"} #${number}, by ${author}`,
text:`${(0,import_engine_prompt_shared.removeInvisibleCharacters)(title)}

${(0,
import_engine_prompt_shared.removeHiddenText)(body)}`},
...includedComments.map(({id,author:author2,body:body2})=>({
key:`comment:${id}`,
title:`Comment by ${author2}`,
text:(0,import_engine_prompt_shared.removeHiddenText)(body2),
isBulk:true}))]}
async function readJobFiles({
job},
requestedPaths){
let paths=requestedPaths.map(path=>path.startsWith(`${
job.name}/`)?path.slice(job.name.length+1):path),
fileContents=await Promise.all(paths.map(path=>(0,import_state_files_shared.readText)((0,import_node_path.join)(job.directory,path))));
return paths.flatMap((path,index)=>fileContents[index]?.trim()?(0,import_engine_prompt_shared.createFileContextItem)(path,
fileContents[index]):[])}
function isDiscussionComment(comment){
return(0,import_parser_parse_shared.extractCommandLine)(comment.body)===void 0&&(0,import_github_comments_shared.getForgeCommentKey)(comment)===void 0}
async function copyWorkflowFiles({
signing},
repo,
head,
sourceSha){
let changes=(await(0,import_git_history_shared.listTreeChanges)(repo,head,sourceSha)).filter(({path})=>path.startsWith(".github/workflows/"));
if(changes.length===0)return;
let tree=await(0,import_git_history_shared.applyTreeChanges)(repo,head,changes);
return(0,import_engine_prompt_shared.createCommit)(repo,{tree,parents:[head],message:"Copy newer workflows"},signing)}
