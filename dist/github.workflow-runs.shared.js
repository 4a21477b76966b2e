var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{cancelWorkflowRun:()=>cancelWorkflowRun,listActiveJobs:()=>listActiveJobs,listJobRuns:()=>listJobRuns});module.exports=__toCommonJS(stdin_exports);var import_github_client_shared=require("./github.client.shared.js");
var MAX_PAGE_COUNT=10,
MAX_RUN_AGE_MS=24*36e5;
async function listJobRuns(github,
workflowFile,
jobName){
return(await listRecentRuns(github,workflowFile)).filter(workflowRun=>workflowRun.job===jobName)}
async function listActiveJobs(github,workflowFile){
let workflowRuns=await listRecentRuns(github,workflowFile);
return new Set(workflowRuns.filter(({state})=>state==="active").map(({job})=>job))}
async function listRecentRuns({
api,owner,repo},
workflowFile){
let workflowRuns=[];
for(let pageNumber=1;pageNumber<=MAX_PAGE_COUNT;pageNumber++){
let pageRuns=(await api.actions.listWorkflowRuns({
owner,repo,workflow_id:workflowFile,per_page:100,page:pageNumber}).catch(import_github_client_shared.ignoreNotFound))?.data.workflow_runs??[];
for(let{id,display_title:title,status,conclusion,created_at:createdAt}of pageRuns){
let[,job="",request="",requestedAt]=title.trim().split(" "),
state=status!=="completed"?"active":conclusion==="cancelled"?"cancelled":"ended";
workflowRuns.push({id,job,request,at:requestedAt||createdAt,state})}
if(pageRuns.length<100||Date.now()-Date.parse(pageRuns.at(-1)?.created_at??"")>MAX_RUN_AGE_MS)break}
return workflowRuns}
async function cancelWorkflowRun({api,owner,repo},id){
try{
await api.actions.cancelWorkflowRun({owner,repo,run_id:id,...import_github_client_shared.IDEMPOTENT})}catch(error){
if(!(0,import_github_client_shared.hasStatus)(error,409))throw error}
}
