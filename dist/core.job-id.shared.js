var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createIssueJobId:()=>createIssueJobId,formatJobId:()=>formatJobId,getJobKey:()=>getJobKey,getThreadNumber:()=>getThreadNumber,isThreadJobName:()=>isThreadJobName,parseJobId:()=>parseJobId});module.exports=__toCommonJS(stdin_exports);var PREFIXES={
thread:"job_",local:"job_",ticket:"ticket_",branch:"branch_",standalone:""};
function formatJobId(jobId){
return PREFIXES[jobId.kind]+getJobKey(jobId)}
function parseJobId(jobName){
let kind=["local","ticket","branch"].find(kind2=>jobName.startsWith(PREFIXES[kind2]));
if(!kind)return{kind:"standalone",name:jobName};
let name=jobName.slice(PREFIXES[kind].length);
return kind==="local"?createIssueJobId(name):{kind,name}
}
function createIssueJobId(issueId){
return/^(0|[1-9]\d{0,14})$/.test(issueId)?{
kind:"thread",number:Number(issueId)}:{
kind:"local",name:issueId}
}
function getJobKey(jobId){
return jobId.kind==="thread"?String(jobId.number):jobId.name}
function getThreadNumber(jobId){
return jobId.kind==="thread"?jobId.number:void 0}
function isThreadJobName(jobName){
return parseJobId(jobName).kind==="thread"}
