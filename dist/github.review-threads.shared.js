var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{attachToReply:()=>attachToReply,findAttachment:()=>findAttachment,readReviewActivity:()=>readReviewActivity,resolveThreads:()=>resolveThreads,upsertReply:()=>upsertReply});module.exports=__toCommonJS(stdin_exports);var import_markdown_redact_shared=require("./markdown.redact.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");
var REVIEW_THREADS_QUERY=`query ReviewThreads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) {
      ... on PullRequest {
        reviews(last: 100) { nodes { body author { __typename login } } }
        reviewThreads(first: 100, after: $after) {
          pageInfo { hasNextPage endCursor }
          nodes {
            id path line isResolved
            root: comments(first: 1) { nodes { ...Remark diffHunk } }
            comments(last: 50) { nodes { ...Remark } }
          }
        }
      }
    }
  }
}
fragment Remark on PullRequestReviewComment { ${
import_github_comments_shared.COMMENT_FIELDS} }`;
async function readReviewActivity({
api,owner,repo},
number){
let threads=[];
for(let after;;){
let{viewer,repository}=await api.graphql(REVIEW_THREADS_QUERY,{
owner,
repo,
number,
after}
),
{reviews,reviewThreads}=repository.issueOrPullRequest;
if(threads.push(...reviewThreads.nodes.map(node=>toReviewThread(node,
viewer.login))),
after=reviewThreads.pageInfo.endCursor,
reviewThreads.pageInfo.hasNextPage)continue;
let forgeReviews=reviews.nodes.filter(({author})=>(0,import_github_comments_shared.getActorLogin)(author)===viewer.login);
return{threads,reviews:forgeReviews.flatMap(({body})=>(0,import_github_comments_shared.parseMarker)(body)?.key??[])}
}
}
async function resolveThreads({api},threadIds){
if(threadIds.length===0)return;
let variableDefinitions=threadIds.map((_,index)=>`$id${index}: ID!`),
mutationFields=threadIds.map((_,
index)=>`thread${index}: resolveReviewThread(input: { threadId: $id${index} }) { thread { id } }`);
await api.graphql(`mutation ResolveThreads(${
variableDefinitions.join(", ")}) { ${mutationFields.join(" ")} }`,
{
...Object.fromEntries(threadIds.map((id,index)=>[`id${index}`,id])),
...import_github_client_shared.IDEMPOTENT}
)}
async function upsertReply(github,
{number,root,key},
text){
let{api,owner,repo}=github,
body=(0,import_github_comments_shared.withResultMarker)(key,text),
findReplyId=async()=>{
let{threads}=await readReviewActivity(github,number);
return(0,import_github_comments_shared.findForgeComment)(threads.flatMap(({
comments})=>comments),
key)?.id},
existingReplyId=await findReplyId();
if(existingReplyId)return(await api.pulls.updateReviewComment({
owner,repo,comment_id:existingReplyId,body})).data.id;
let replyParameters={owner,repo,pull_number:number,comment_id:root,body};
return(0,import_github_client_shared.createOnce)(async()=>(await api.pulls.createReplyForReviewComment(replyParameters)).data.id,
findReplyId)}
function toReviewThread({
id,path,line,isResolved,root,comments},
viewerLogin){
let[rootComment]=root.nodes,
replies=comments.nodes.filter(({
fullDatabaseId})=>fullDatabaseId!==rootComment.fullDatabaseId);
return{
id,
path,
line:line??void 0,
resolved:isResolved,
root:Number(rootComment.fullDatabaseId),
hunk:rootComment.diffHunk,
comments:(0,import_github_comments_shared.toComments)([rootComment,...replies],viewerLogin)}
}
var MAX_ATTACHMENT_LENGTH=import_github_comments_shared.MAX_RESULT_LENGTH-5e3,
PART_PATTERN=/.{1,9000}/gsu;
async function attachToReply({
github,thread,request,secrets},
{title,text}){
if(!thread)return;
let redactedText=(0,import_markdown_redact_shared.redactSecrets)(text,secrets),
isSinglePart=(0,import_markdown_format_shared.formatCodeBlock)(redactedText).length<=MAX_ATTACHMENT_LENGTH,
parts=isSinglePart?[redactedText]:redactedText.match(PART_PATTERN)??[];
for(let[index,part]of parts.entries()){
let section=(0,import_markdown_format_shared.formatDetails)(isSinglePart?title:`${
title}, part ${index+1} of ${parts.length}`,(0,
import_markdown_format_shared.formatCodeBlock)(part)),
delimiter=formatDelimiter(request.id),
[key,body]=index===0?[request.id,(0,
import_markdown_format_shared.joinParagraphs)(delimiter,section,delimiter)]:[`${
request.id}:part-${index+1}`,section];
await(0,import_github_comments_shared.upsertComment)(github,thread,{key,isWorking:false},body)}
}
function findAttachment(thread,requestId){
let body=(thread&&(0,import_github_comments_shared.findForgeComment)(thread.comments,requestId)?.body)??"",
delimiter=formatDelimiter(requestId),
[start,end]=[body.indexOf(delimiter),body.lastIndexOf(delimiter)];
return start<end?body.slice(start,end+delimiter.length):""}
function formatDelimiter(requestId){
return`<!-- forge:attachment ${requestId} -->`}
