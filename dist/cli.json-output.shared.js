var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{toDoctorJson:()=>toDoctorJson,toErrorJson:()=>toErrorJson,toLoopAnswerJson:()=>toLoopAnswerJson,toLoopStatusJson:()=>toLoopStatusJson,toResultJson:()=>toResultJson,toStatusJson:()=>toStatusJson,toUsageSummaryJson:()=>toUsageSummaryJson});module.exports=__toCommonJS(stdin_exports);var import_state_usage_shared=require("./state.usage.shared.js");
function toResultJson(jsonReport){
return{
status:jsonReport.status,
command:jsonReport.command,
job:jsonReport.job,
agent:jsonReport.agent,
prompt:jsonReport.prompt,
promptReason:jsonReport.promptReason,
promptBytes:jsonReport.promptBytes,
resumed:jsonReport.resumed,
inputTokens:jsonReport.inputTokens,
cachedTokens:jsonReport.cachedTokens,
outputTokens:jsonReport.outputTokens,
costUsd:jsonReport.costUsd,
jobCostUsd:jsonReport.jobCostUsd,
contextTokens:jsonReport.contextTokens,
commentUrl:jsonReport.commentUrl,
body:jsonReport.body,
notes:jsonReport.notes,
files:jsonReport.files,
next:jsonReport.next}
}
function toErrorJson(message){
return{status:"failed",body:message}
}
function toStatusJson(featureList,
jobList){
return{
features:featureList.map(toFeatureJson),
jobs:jobList.map(jobEntry=>{
let latestRequest=jobEntry.state.forge.requests.at(-1);
return{
job:jobEntry.job,
stages:mapValues(jobEntry.state.stages,toStageJson),
sessions:mapValues(jobEntry.state.forge.sessions,toSessionJson),
latest:latestRequest&&toRequestJson(latestRequest),
usage:toUsageJson((0,import_state_usage_shared.getJobUsage)(jobEntry.state))}
})}
}
function toUsageSummaryJson(summary){
let toSumJson=sum=>({
runs:sum.runs,
unpriced:sum.unpriced,
...toUsageJson(sum)}),
toRowJson=row=>({name:row.name,...toSumJson(row)});
return{
total:toSumJson(summary.total),
byJob:summary.byJob.map(toRowJson),
byCommand:summary.byCommand.map(toRowJson),
byPrompt:summary.byPrompt.map(toRowJson)}
}
function toDoctorJson(diagnostics){
return{checks:diagnostics.map(row=>({check:row.check,result:row.result,text:row.text}))}
}
function toLoopStatusJson(isRunning,markdown){
return{running:isRunning,body:markdown}
}
function toLoopAnswerJson(markdown){
return{status:"done",command:"loop answer",body:markdown}
}
function toFeatureJson(feature){
let location={name:feature.name,folder:feature.folder,epic:feature.epic};
return"error"in feature?{...location,error:feature.error}:{
...location,
nextStage:feature.nextStage,
verifyStage:feature.verifyStage,
verifyState:feature.verifyState,
nextCommand:feature.nextCommand,
updatedAt:feature.updatedAt}
}
function toStageJson(stage){
return{
status:stage.status,
startedAt:stage.startedAt,
version:stage.version,
contentHash:stage.contentHash,
artifacts:stage.artifacts,
commitHash:stage.commitHash,
completedAt:stage.completedAt,
basedOnVersions:stage.basedOnVersions,
stale:stage.stale}
}
function toSessionJson(session){
let{gauge}=session;
return{
clears:session.clears,
runs:session.runs,
gauge:gauge&&{tokens:gauge.tokens,window:gauge.window,full:gauge.full}
}
}
function toRequestJson(request){
let{followUp}=request;
return{
id:request.id,
command:request.command,
line:request.line,
number:request.number,
sender:request.sender,
at:request.at,
run:request.run,
status:request.status,
followUp:followUp&&{id:followUp.id,line:followUp.line,number:followUp.number}
}
}
function toUsageJson(usage){
return{
input:usage.input,
cached:usage.cached,
cacheWrite:usage.cacheWrite,
output:usage.output,
costUsd:usage.costUsd,
isEstimated:usage.isEstimated}
}
function mapValues(valuesByKey,convert){
return Object.fromEntries(Object.entries(valuesByKey).map(([key,value])=>[key,convert(value)]))}
