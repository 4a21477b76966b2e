var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{findRequest:()=>findRequest,findRequestToRetry:()=>findRequestToRetry,isRequestFinished:()=>isRequestFinished,recordRequest:()=>recordRequest});module.exports=__toCommonJS(stdin_exports);function findRequest({
forge},id){
return forge.requests.find(requestRecord=>requestRecord.id===id)}
function recordRequest({forge},requestRecord){
let otherRecords=forge.requests.filter(({id})=>id!==requestRecord.id),
evictedRecords=otherRecords.slice(0,
-20).filter(({
status})=>status!=="pending");
forge.finished=[...forge.finished,...evictedRecords.map(({id})=>id)].slice(-1e3),
forge.requests=[...otherRecords.filter(otherRecord=>!evictedRecords.includes(otherRecord)),
requestRecord];
for(let olderRecord of forge.requests.slice(0,-3))olderRecord.status==="done"&&(olderRecord.line=olderRecord.command);
for(let olderRecord of otherRecords)olderRecord.followUp?.id===requestRecord.id&&delete olderRecord.followUp}
function isRequestFinished(jobState,id,workflowRunId){
let requestRecord=findRequest(jobState,id);
return requestRecord?requestRecord.status==="done"||["failed",
"cancelled"].includes(requestRecord.status)&&requestRecord.run!==workflowRunId:jobState.forge.finished.includes(id)}
function findRequestToRetry(jobState,
isRetryable){
let retryableRecords=jobState.forge.requests.filter(isRetryable),
isLatestOfCommand=requestRecord=>retryableRecords.findLast(({
command,number})=>command===requestRecord.command&&number===requestRecord.number)===requestRecord;
return retryableRecords.findLast(requestRecord=>requestRecord.status!=="done"&&isLatestOfCommand(requestRecord))??retryableRecords.at(-1)}
