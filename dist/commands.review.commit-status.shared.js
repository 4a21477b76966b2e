var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{REVIEWING_STATUS:()=>REVIEWING_STATUS,finalizeReviewStatus:()=>finalizeReviewStatus,getCommitStatus:()=>getCommitStatus,getFailureStatus:()=>getFailureStatus,getSupersededStatus:()=>getSupersededStatus,isBlockingFinding:()=>isBlockingFinding,publishReviewStatus:()=>publishReviewStatus});module.exports=__toCommonJS(stdin_exports);var import_commands_review_review_state_shared=require("./commands.review.review-state.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
async function setCommitStatus({
api,owner,repo},
sha,
{url,...status}){
await api.repos.createCommitStatus({owner,repo,sha,...status,target_url:url??null,...import_github_client_shared.IDEMPOTENT})}
async function hasFinalStatus({
api,owner,repo},
ref,
contextName){
let{data}=await api.repos.getCombinedStatusForRef({owner,repo,ref,per_page:100});
return data.statuses.some(({context,state})=>context===contextName&&state!=="pending")}
var STATUS_CONTEXT="forge/review",
REVIEWING_STATUS={state:"pending",description:"Reviewing\u2026"};
function isBlockingFinding({severity},failOn){
return failOn!==void 0&&(0,import_core_finding_shared.isSeverityAtLeast)(severity,failOn)}
function getCommitStatus(reviewState,
failOn,
skipReason){
let openFindings=(0,import_commands_review_review_state_shared.getOpenFindings)(reviewState),
blockingFindings=openFindings.filter(finding=>isBlockingFinding(finding,failOn));
if(blockingFindings.length>0)return{
state:"failure",description:`${(0,
import_markdown_format_shared.formatCount)(blockingFindings.length,"open finding")} at ${failOn} or worse. Fix, or type /forge dismiss.`};
let deferredFileCount=reviewState.leftOut.filter(({why})=>why==="past the limit").length,
findingsText=openFindings.length>0?(0,import_markdown_format_shared.formatCount)(openFindings.length,
"open finding"):"No open findings",
deferredText=deferredFileCount>0?`; ${(0,
import_markdown_format_shared.formatCount)(deferredFileCount,"file")} not reviewed`:"";
return{
state:"success",
description:skipReason?`Not reviewed: ${skipReason}.`:`${findingsText}${deferredText}.`}
}
function getSupersededStatus(failOn){
return{state:failOn?"pending":"success",description:"Not reviewed: a later push superseded it."}
}
function getFailureStatus(settings,error){
return{
state:!settings||settings.review.failOn?"error":"success",
description:`Not reviewed: ${error instanceof import_core_errors_shared.LimitReachedError?"a limit was reached":"the run failed"}.`}
}
async function publishReviewStatus(context,
head,
status){
let{github,run:workflowRun}=context.host;
github&&context.shouldPublish&&await setCommitStatus(github,
head,{context:STATUS_CONTEXT,...status,url:workflowRun.url})}
async function finalizeReviewStatus(github,
{cause,head},
{settings,url}){
cause==="push"&&head&&!await hasFinalStatus(github,head,STATUS_CONTEXT)&&await setCommitStatus(github,
head,{context:STATUS_CONTEXT,...getFailureStatus(settings),url})}
