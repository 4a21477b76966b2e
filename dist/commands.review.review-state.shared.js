var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{getOpenFindings:()=>getOpenFindings,getReviewState:()=>getReviewState});module.exports=__toCommonJS(stdin_exports);var import_core_finding_shared=require("./core.finding.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");
var STATE_LOCATION="`forge.reviews` in the job's state",
findingLocationSchema=(0,import_state_files_shared.looseObject)({
severity:(0,import_state_files_shared._enum)(import_core_finding_shared.SEVERITIES),
path:(0,import_state_files_shared.string)(),
line:(0,import_state_files_shared.int)(),
title:(0,import_state_files_shared.string)()}
),
trackedFindingSchema=findingLocationSchema.extend({
id:(0,import_state_files_shared.string)(),
startLine:(0,import_state_files_shared.int)().optional(),
problem:(0,import_state_files_shared.string)(),
fix:(0,import_state_files_shared.string)().optional(),
status:(0,import_state_files_shared._enum)(["open","fixed","resolved","dismissed"]),
posting:(0,import_state_files_shared._enum)(["due","posted","listed"]),
marks:(0,import_state_files_shared.object)({line:(0,import_state_files_shared.string)(),above:(0,import_state_files_shared.string)(),below:(0,import_state_files_shared.string)()}).optional(),
thread:(0,import_state_files_shared.object)({id:(0,import_state_files_shared.string)(),root:(0,import_state_files_shared.number)(),resolved:(0,import_state_files_shared.boolean)()}).optional(),
closed:(0,import_state_files_shared.boolean)().optional()}
),
omittedFileSchema=(0,import_state_files_shared.object)({
path:(0,import_state_files_shared.string)(),
why:(0,import_state_files_shared._enum)(["lock file","generated","vendored","binary","ignored","past the limit"])}
),
reviewStateSchema=(0,import_state_files_shared.looseObject)({
paused:(0,import_state_files_shared.boolean)().default(false),
range:(0,import_state_files_shared.object)({base:(0,import_state_files_shared.string)(),head:(0,import_state_files_shared.string)()}).optional(),
leftOut:(0,import_state_files_shared.array)(omittedFileSchema).default([]),
about:(0,import_state_files_shared.string)().default(""),
findings:(0,import_state_files_shared.array)(trackedFindingSchema).default([]),
asides:(0,import_state_files_shared.array)(findingLocationSchema).default([]),
runs:(0,import_state_files_shared.array)((0,import_state_files_shared.looseObject)({
from:(0,import_state_files_shared.string)(),to:(0,import_state_files_shared.string)(),prompt:(0,import_state_files_shared.string)(),usage:import_state_job_state_shared.usageSchema})).default([])}
);
function getReviewState({job,request}){
let reviewStates=(0,import_state_job_state_shared.getStateSection)(job.state,"reviews",(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.unknown)())),
key=String(request.number??"local"),
reviewState=Object.assign(reviewStates[key]??{
},(0,
import_state_pipeline_state_shared.validateState)(reviewStateSchema,reviewStates[key]??{},STATE_LOCATION));
return reviewStates[key]=reviewState,
reviewState}
function getOpenFindings({findings}){
return findings.filter(({status})=>status==="open").sort(import_core_finding_shared.compareSeverity)}
