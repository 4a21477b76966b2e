var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{CLOSING_KEYWORD:()=>CLOSING_KEYWORD,COMMENT_FIELDS:()=>COMMENT_FIELDS,MAX_BODY_LENGTH:()=>MAX_BODY_LENGTH,MAX_RESULT_LENGTH:()=>MAX_RESULT_LENGTH,SHARED_COMMENT_KEYS:()=>SHARED_COMMENT_KEYS,ThreadNotFoundError:()=>ThreadNotFoundError,ZERO_WIDTH_SPACE:()=>ZERO_WIDTH_SPACE,addEyesReaction:()=>addEyesReaction,findForgeComment:()=>findForgeComment,formatContextWindowUsage:()=>formatContextWindowUsage,formatJobMarker:()=>formatJobMarker,formatStopKey:()=>formatStopKey,formatUnroutedKey:()=>formatUnroutedKey,getActorLogin:()=>getActorLogin,getForgeCommentKey:()=>getForgeCommentKey,getLastStopTimeMs:()=>getLastStopTimeMs,hasReply:()=>hasReply,inferJobName:()=>inferJobName,parseJobMarker:()=>parseJobMarker,parseMarker:()=>parseMarker,readThread:()=>readThread,renderInterruptedMessage:()=>renderInterruptedMessage,renderNextCommands:()=>renderNextCommands,renderReport:()=>renderReport,renderWorkingMessage:()=>renderWorkingMessage,replyOnce:()=>replyOnce,sanitizeLine:()=>sanitizeLine,sanitizeMarkdown:()=>sanitizeMarkdown,toComments:()=>toComments,truncateMarkdown:()=>truncateMarkdown,upsertComment:()=>upsertComment,withResultMarker:()=>withResultMarker});module.exports=__toCommonJS(stdin_exports);var import_entities_dist_decode_codepoint_shared=require("./entities.dist.decode-codepoint.shared.js");var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var COMMENT_FIELDS=`
  fullDatabaseId body createdAt lastEditedAt isMinimized
  author { __typename login } editor { __typename login }`;
function getActorLogin(actor){
return actor?actor.__typename==="Bot"?`${
actor.login}[bot]`:actor.login:"ghost"}
function toComments(nodes,viewerLogin){
return nodes.filter(({
isMinimized,author})=>!isMinimized||getActorLogin(author)===viewerLogin).map(node=>toComment(node,
viewerLogin))}
function toComment(node,viewerLogin){
return{
id:Number(node.fullDatabaseId),
author:getActorLogin(node.author),
isBot:node.author?.__typename==="Bot",
isAuthoredByForge:getActorLogin(node.author)===viewerLogin,
body:node.body,
createdAt:node.createdAt,
edit:getLastEdit(node),
hasEyesReaction:!!node.reactions?.totalCount}
}
function getLastEdit({editor,lastEditedAt}){
return lastEditedAt?{actor:getActorLogin(editor),at:lastEditedAt}:void 0}
var MAX_COMMENTS=2500,
THREAD_COMMENT_FIELDS=`${COMMENT_FIELDS} reactions(content: EYES) { totalCount }`,
REVIEW_FIELDS=`
  reviews(last: 20) @include(if: $firstPage) {
    nodes { comments(last: 10) { nodes { ${
THREAD_COMMENT_FIELDS} replyTo { fullDatabaseId } } } }
  }`,
SHARED_FIELDS=`
  number title body closed lastEditedAt author { __typename login } editor { __typename login }
  labels(first: 100) { nodes { name } }
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } }
  }
  labelEvents: timelineItems(last: 30, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt label { name } actor { __typename login } }
      ... on UnlabeledEvent { createdAt label { name } actor { __typename login } }
    }
  }
  comments(last: 100, before: $before) {
    totalCount
    pageInfo { hasPreviousPage startCursor }
    nodes { ${
THREAD_COMMENT_FIELDS} }
  }`,
THREAD_QUERY=`query Thread($owner: String!, $repo: String!, $number: Int!, $before: String, $firstPage: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    isPrivate
    defaultBranchRef { name }
    issueOrPullRequest(number: $number) {
      __typename
      ... on Issue { ${
SHARED_FIELDS} }
      ... on PullRequest { ${
SHARED_FIELDS} ${REVIEW_FIELDS} headRefName headRefOid baseRefName isCrossRepository isDraft }
    }
  }
}`,
ThreadNotFoundError=class extends import_core_errors_shared.UsageError{};
async function readThread({api,owner,repo},number){
let fetchPage=before=>api.graphql(THREAD_QUERY,
{owner,repo,number,before,firstPage:!before}),
firstResponse=await fetchPage().catch(import_github_client_shared.ignoreNotFound);
if(!firstResponse)throw new ThreadNotFoundError(`Repository ${
owner}/${repo} has no issue or pull request ${number}. Check the number.`);
let threadNode=firstResponse.repository.issueOrPullRequest;
if(threadNode.comments.totalCount>MAX_COMMENTS)throw new import_core_errors_shared.ForgeError(`The thread has ${
threadNode.comments.totalCount} comments; the maximum is ${MAX_COMMENTS}. Continue in a new issue or pull request.`);
let commentPages=[threadNode.comments];
for(let oldestPage=threadNode.comments;
oldestPage.pageInfo.hasPreviousPage;
commentPages.unshift(oldestPage))oldestPage=(await fetchPage(oldestPage.pageInfo.startCursor)).repository.issueOrPullRequest.comments;
let titleEdits=threadNode.timelineItems.nodes.map(({actor,createdAt})=>({
actor:getActorLogin(actor),
at:createdAt})),
sharedFields={
number,
title:threadNode.title,
body:threadNode.body,
author:getActorLogin(threadNode.author),
closed:threadNode.closed,
labels:threadNode.labels.nodes.map(({name})=>name),
edits:[getLastEdit(threadNode)??[],titleEdits].flat(),
comments:toComments(commentPages.flatMap(({
nodes})=>nodes),
firstResponse.viewer.login),
reviewComments:(threadNode.reviews?.nodes??[]).flatMap(({
comments})=>comments.nodes).flatMap(commentNode=>toReviewComments(commentNode,
firstResponse.viewer.login)),
labelEvents:threadNode.labelEvents.nodes.map(({__typename,label,actor,createdAt})=>({
isAdded:__typename==="LabeledEvent",
label:label.name,
actor:getActorLogin(actor),
at:createdAt})),
isPrivateRepository:firstResponse.repository.isPrivate,
defaultBranch:firstResponse.repository.defaultBranchRef.name};
return threadNode.__typename==="Issue"?{kind:"issue",...sharedFields}:{
kind:"pr",
...sharedFields,
head:{branch:threadNode.headRefName,commit:threadNode.headRefOid},
base:{branch:threadNode.baseRefName},
isFork:threadNode.isCrossRepository,
isDraft:threadNode.isDraft}
}
function toReviewComments(node,viewerLogin){
let rootCommentId=Number((node.replyTo??node).fullDatabaseId);
return toComments([node],viewerLogin).map(comment=>({...comment,root:rootCommentId}))}
var SHARED_COMMENT_KEYS={
reviewSummary:"review-summary",
notYetActive:"not-yet-active",
setUp:"set-up"};
function formatMarker({key,isWorking}){
return`<!-- forge:${isWorking?"working":"result"} ${key} -->`}
function withResultMarker(key,text){
return`${formatMarker({key,isWorking:false})}
${
text}`}
function parseMarker(body){
let[,phase,key]=/^<!-- forge:(working|result) (\S+) -->/.exec(body)??[];
return key?{key,isWorking:phase==="working"}:void 0}
function getForgeCommentKey({isBot,isAuthoredByForge,body}){
return isBot||isAuthoredByForge?parseMarker(body)?.key:void 0}
function formatJobMarker(jobName){
return`<!-- forge:job ${jobName} -->`}
function parseJobMarker(description){
return[...(description??"").matchAll(/<!-- forge:job (\w+) -->/g)].map(([,jobName=""])=>jobName).find(import_core_job_id_shared.isThreadJobName)}
function inferJobName(kind,
number,
description){
return kind==="pr"&&parseJobMarker(description)||(0,import_core_job_id_shared.formatJobId)({kind:"thread",number})}
function formatStopKey({at}){
return`stop-${Date.parse(at)}`}
function getLastStopTimeMs({comments}){
let commentKeys=comments.flatMap(comment=>getForgeCommentKey(comment)??[]);
return Math.max(0,...commentKeys.flatMap(key=>Number(/^stop-(\d+)$/.exec(key)?.[1])||[]))}
function formatUnroutedKey(requestId){
return`unrouted-${requestId}`}
function hasReply({comments,reviewComments},key){
return[...comments,...reviewComments].some(comment=>getForgeCommentKey(comment)===key)}
function findForgeComment(comments,key){
return comments.find(({isAuthoredByForge,body})=>isAuthoredByForge&&parseMarker(body)?.key===key)}
var MAX_BODY_LENGTH=65536;
async function upsertComment(github,
thread,
commentMarker,
text){
let{api,owner,repo}=github,
body=`${formatMarker(commentMarker)}
${
text}`,
existingComment=findForgeComment(thread.comments,commentMarker.key);
if(existingComment){
let updateResponse=await api.issues.updateComment({
owner,repo,comment_id:existingComment.id,body}).catch(import_github_client_shared.ignoreNotFound);
if(existingComment.body=body,updateResponse)return existingComment.id;
thread.comments.splice(thread.comments.indexOf(existingComment),1)}
let id=await(0,import_github_client_shared.createOnce)(async()=>(await api.issues.createComment({
owner,repo,issue_number:thread.number,body})).data.id,
async()=>findForgeComment((await readThread(github,thread.number)).comments,commentMarker.key)?.id);
return thread.comments.push({
id,
body,
author:"forge",
isBot:true,
isAuthoredByForge:true,
createdAt:new Date().toISOString()}
),
id}
async function replyOnce(github,
threadNumber,
key,
text){
let thread=await readThread(github,threadNumber);
hasReply(thread,key)||(await upsertComment(github,
thread,{key,isWorking:false},text),
await deleteDuplicateComments(github,threadNumber,key).catch(()=>{}))}
async function deleteDuplicateComments(github,threadNumber,key){
let{api,owner,repo}=github,
{comments}=await readThread(github,threadNumber),
commentIds=comments.flatMap(comment=>getForgeCommentKey(comment)===key?comment.id:[]);
for(let id of commentIds.sort((a,b)=>a-b).slice(1))await api.issues.deleteComment({
owner,repo,comment_id:id}).catch(import_github_client_shared.ignoreNotFound)}
async function addEyesReaction(github,
comment){
let{api,owner,repo}=github;
await(comment.inReview?api.reactions.createForPullRequestReviewComment:api.reactions.createForIssueComment)({owner,repo,comment_id:comment.id,content:"eyes",...import_github_client_shared.IDEMPOTENT}).catch(import_github_client_shared.ignoreNotFound)}
var CLOSING_KEYWORD="(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)";
var ZERO_WIDTH_SPACE="\u200B",
MAX_BACKTICKS=80,
ISSUE_REFERENCE=String.raw`[^a-z\d\s:]*[\s:][^a-z\d]*(?:#\d|gh\\?-\d|https?\\?:|[a-z\d]\S{0,200}?#\d)`,
LINK_CHARACTER=String.raw`[^\s()\\<>"'\x60]`,
LINK_TARGET=String.raw`\((?:${LINK_CHARACTER}|\(${LINK_CHARACTER}*\)){0,2000}(?: "[^"\\\x60\n]{0,200}")?\)`,
UNSAFE_PATTERNS=[String.raw`<(?!https?://|[^\sa-z!/?\x60@<]{0,20}(?:\s|$))`,
String.raw`!(?=\[)`,
String.raw`\](?=:)`,
String.raw`\](?=\()(?!${LINK_TARGET})`,
String.raw`&(?=#(?!(?:39|124);)x?[\da-f]+;|(?:commat|num|colon|sol|tab|newline);)`,
String.raw`(?<![a-z\d])${CLOSING_KEYWORD}(?=${ISSUE_REFERENCE})`,
String.raw`/(?=forge\b)(?<!\S[ \t]*/)`,
"~~(?=~)"],
TOKEN_PATTERN=new RegExp([String.raw`(?<escape>\\[\\\x60])`,
String.raw`(?<ticks>\x60+)`,
String.raw`(?<space>[ \t\n]+)`,
String.raw`(?<url>:\/\/|www\.)`,
"(?<at>@)",
`(?<hazard>${UNSAFE_PATTERNS.join("|")})`].join("|"),
"gim");
function sanitizeInline(text,layout){
let spanBreakPattern=layout==="rows"||/^[ \t>]*[|:-][ \t|:-]*$/m.test(text)?/\n|(?<!(?<!\\)\\)\|/:/\n[ \t>]*[<[]/,
findSpanEnd=createSpanEndFinder(text),
tokenPattern=new RegExp(TOKEN_PATTERN),
[sanitizedText,copiedOffset]=["",0],
wordState={hasUrl:false,hasAtSign:false};
for(let match=tokenPattern.exec(text);match;match=tokenPattern.exec(text)){
let{ticks:backticks,space,url,at:atSign,hazard:unsafeText}=match.groups??{},
[replacement]=match;
if(space)wordState={hasUrl:false,hasAtSign:false};else if(url)wordState.hasUrl=true;else if(unsafeText)replacement=/^\w/.test(unsafeText)?`${
unsafeText[0]}${ZERO_WIDTH_SPACE}${unsafeText.slice(1)}`:unsafeText+ZERO_WIDTH_SPACE;else if(atSign){
let isInsideName=!wordState.hasAtSign&&/[a-z\d]/i.test(text[match.index-1]??"");
replacement=wordState.hasUrl?"%40":isInsideName||!/[a-z\d&]/i.test(text[tokenPattern.lastIndex]??"")?atSign:atSign+ZERO_WIDTH_SPACE,
wordState.hasAtSign=true}else if(backticks){
let end=findSpanEnd(tokenPattern.lastIndex,backticks.length),
span=end===void 0?void 0:text.slice(match.index,end);
span===void 0||spanBreakPattern.test(span)?replacement="\\`".repeat(backticks.length):(replacement=wordState.hasUrl?` ${
span}`:span,
tokenPattern.lastIndex=match.index+span.length,
wordState={hasUrl:false,hasAtSign:false})}
sanitizedText+=text.slice(copiedOffset,match.index)+replacement,
copiedOffset=tokenPattern.lastIndex}
return sanitizedText+text.slice(copiedOffset)+(text.endsWith("\\")&&layout==="paragraph"?ZERO_WIDTH_SPACE:"")}
function createSpanEndFinder(text){
let offsetsByLength=new Map;
for(let{0:backtickRun,index}of[...text.matchAll(/`+/g)].reverse())backtickRun.length<MAX_BACKTICKS&&(offsetsByLength.get(backtickRun.length)??offsetsByLength.set(backtickRun.length,
[]).get(backtickRun.length))?.push(index);
return(offset,length)=>{
let startOffsets=offsetsByLength.get(length)??[];
for(;(startOffsets.at(-1)??offset)<offset;)startOffsets.pop();
let start=startOffsets.at(-1);
return start===void 0?void 0:start+length}
}
var cachedParser;
function getParser(){
return cachedParser??=new import_entities_dist_decode_codepoint_shared.MarkdownItCallable({html:false}).disable(["reference","inline"]),
cachedParser}
function sanitizeMarkdown(markdown){
let text=removeControlCharacters(markdown).trimEnd().replace(/^\s*\n/,
""),
sanitizedBlocks=splitBlocks(closeFence(text)).map(({kind,text:text2})=>kind==="fence"?text2:/^[ \t>]*$/.test(text2)?text2.trimEnd():kind==="indented"?(0,import_markdown_format_shared.formatCodeBlock)(text2.replace(/^( {0,3}\t| {4})/gm,
"")):sanitizeInline(text2,
kind==="paragraph"?"paragraph":"rows"));
return escapeMarkers(sanitizedBlocks.join(`
`))}
function sanitizeLine(text){
return escapeMarkers(sanitizeInline(removeControlCharacters(text).replace(/\s+/g,
" ").trim(),"paragraph"))}
function repairTruncatedMarkdown(markdown){
let{kind,text}=splitBlocks(markdown).at(-1)??{kind:"other",text:""};
if(kind==="fence")return closeFence(markdown);
for(let{groups,index}of text.matchAll(/\\[\\`]|(`+)(?!`).*?(?<!`)\1(?!`)|(?<open>`)/gs))if(groups?.open)return markdown.slice(0,
index-text.length);
return markdown}
function escapeMarkers(markdown){
return markdown.replace(/<(?=!--\s*forge)/gi,`<${ZERO_WIDTH_SPACE}`)}
function closeFence(markdown){
let lastToken=getParser().parse(`${markdown}

end`,
{}).at(-1);
return lastToken?.type==="fence"?`${markdown}
${
lastToken.markup}`:markdown}
function removeControlCharacters(text){
return text.replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]|\ufeff/gu,
"")}
function splitBlocks(markdown){
let lines=markdown.split(`
`),
blocks=[],
lineIndex=0,
appendBlock=(kind,endLine)=>{
blocks.push({kind,text:lines.slice(lineIndex,endLine).join(`
`)}
),
lineIndex=endLine};
for(let{type,level,map}of getParser().parse(markdown,{})){
let kind=getBlockKind(type,level);
if(!(!kind||!map)){for(;
lineIndex<map[0];)appendBlock("other",lineIndex+1);
type==="table_open"&&blocks.at(-1)?.kind==="paragraph"&&(lineIndex-=blocks.pop()?.text.split(`
`).length??0),
appendBlock(kind,map[1])}
}
for(;lineIndex<lines.length;)appendBlock("other",lineIndex+1);
return blocks}
function getBlockKind(type,level){
return type==="fence"?"fence":type==="code_block"&&level===0?"indented":type==="table_open"?"other":type==="paragraph_open"||type==="heading_open"?"paragraph":void 0}
function renderFooter({turns,jobCostUsd,links}){
let markdownLinks=["state","log"].flatMap(name=>links[name]?`[${
name}](${links[name]})`:[]),
footerParts=[...formatTurnMetrics(turns,jobCostUsd),...markdownLinks];
return footerParts.length>0?`> ${footerParts.join(" \xB7 ")}`:""}
function formatContextWindowUsage({tokens:usedTokens,window}){
return`${Math.round(100*usedTokens/window)}% of ${(0,import_markdown_numbers_shared.formatTokenCount)(window).replace(".0","")}`}
function formatTurnMetrics(turns,jobCostUsd){
let[firstTurn]=turns;
if(!firstTurn)return["No model call"];
let usage=(0,import_state_usage_shared.sumUsage)(turns.map(turn=>turn.usage)),
contextWindowUsage=turns.at(-1)?.gauge;
return[formatPromptMetrics(firstTurn)+(turns.length>1?`, first of ${
turns.length} turns`:""),
`${firstTurn.resumed?"resumed":"new"} \`${firstTurn.group}\` session, run ${firstTurn.run}, \`${firstTurn.agent}\``,
firstTurn.unmeasured?"tokens unknown":`${(0,
import_markdown_numbers_shared.formatTokenCount)(usage.input)} tokens in (${(0,import_markdown_numbers_shared.formatTokenCount)(usage.cached)} cached), ${(0,import_markdown_numbers_shared.formatTokenCount)(usage.output)} out${usage.isEstimated?" (partly estimated)":""}`,(0,
import_markdown_numbers_shared.formatUsd)(usage.costUsd)+(jobCostUsd===void 0?"":`, job total ${(0,import_markdown_numbers_shared.formatUsd)(jobCostUsd)}`),
...contextWindowUsage?[`context ${formatContextWindowUsage(contextWindowUsage)}`]:[]]}
function formatPromptMetrics({prompt,promptBytes,initBytes,reason,autoRetried}){
let name={init:"Init",delta:"Delta",retry:"Retry"}[prompt],
detail=reason??(prompt==="delta"&&initBytes?`init was ${(0,
import_markdown_numbers_shared.formatKilobytes)(initBytes)}`:void 0);
return`**${name} prompt** (${[(0,import_markdown_numbers_shared.formatKilobytes)(promptBytes),detail].filter(Boolean).join("; ")})${autoRetried?", then a retry prompt":""}`}
var MAX_RESULT_LENGTH=MAX_BODY_LENGTH-5e3,
MAX_NOTES_LENGTH=3e3;
function renderReport(report,prefix){
let notes=[...new Set(report.notes)].map(note=>`**Note:** ${note}`);
return(0,import_markdown_format_shared.joinParagraphs)(report.body,
truncateMarkdown((0,import_markdown_format_shared.joinParagraphs)(...notes),MAX_NOTES_LENGTH,"\u2026"),
renderNextCommands(report.next,prefix),
renderFooter(report))}
function renderNextCommands(commandLines,prefix){
return commandLines.length>0?`**Next:** ${
commandLines.map(commandLine=>(0,import_markdown_format_shared.formatInlineCode)(`${prefix} ${commandLine}`)).join(" \xB7 ")}`:""}
function renderWorkingMessage(command,logUrl){
return`Working on \`${command}\`\u2026${logUrl?` ([log](${logUrl}))`:""}`}
function renderInterruptedMessage(){
return"This run was cancelled or lost before it finished. `/forge retry` resumes from its saved state."}
function truncateMarkdown(markdown,maxLength,suffix){
if(markdown.length<=maxLength)return markdown;
let leadingText=markdown.slice(0,maxLength-suffix.length-100),
lineEnd=leadingText.lastIndexOf(`
`),
truncatedText=lineEnd>leadingText.length-500?leadingText.slice(0,
lineEnd):leadingText.replace(/[\ud800-\udbff]$/,
"");
return`${repairTruncatedMarkdown(truncatedText).slice(0,maxLength-suffix.length-2)}

${
suffix}`}
