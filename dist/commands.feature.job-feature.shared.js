var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{getJobFeature:()=>getJobFeature,requireFeature:()=>requireFeature,resolveFeatureAlias:()=>resolveFeatureAlias});module.exports=__toCommonJS(stdin_exports);var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var jobFeatureSchema=(0,import_state_files_shared.looseObject)({
name:(0,import_state_files_shared.string)(),
folder:(0,import_state_files_shared.string)(),
branch:(0,import_state_files_shared.string)(),
workTree:(0,import_state_files_shared.string)().optional(),
started:(0,import_state_files_shared.object)({
stage:(0,import_state_files_shared.string)(),
request:(0,import_state_files_shared.string)(),
text:(0,import_state_files_shared.string)(),
base:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.string)()),
basis:(0,import_state_files_shared.string)().optional(),
restarted:(0,import_state_files_shared.boolean)()}
).optional(),
groups:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.string)()).optional(),
all:(0,import_state_files_shared.string)().optional(),
waitsFor:(0,import_state_files_shared._enum)(["answer","fix"]).optional(),
ready:(0,import_state_files_shared.boolean)().optional()}
);
function getJobFeature(state){
return state.forge.feature===void 0?void 0:(0,import_state_job_state_shared.getStateSection)(state,"feature",jobFeatureSchema)}
function requireFeature(state){
let jobFeature=getJobFeature(state);
if(jobFeature)return jobFeature;
throw new import_core_errors_shared.UsageError("This job has no feature. Run `feature start [name]` on an issue to create one.")}
function resolveFeatureAlias(state,
{name,text}){
let jobFeature=getJobFeature(state);
return jobFeature?name==="fix"&&jobFeature.waitsFor==="fix"?"feature fix":jobFeature.waitsFor!=="answer"&&(state.forge.loop!==void 0||/^\S*\d/.test(text))&&["answer",
"feature answer"].includes(name)?"loop answer":name:name}
