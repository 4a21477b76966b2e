var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{getStateSection:()=>getStateSection,parseJobState:()=>parseJobState,usageSchema:()=>usageSchema});module.exports=__toCommonJS(stdin_exports);var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");
var usageSchema=(0,import_state_files_shared.looseObject)({
input:(0,import_state_files_shared.number)(),
cached:(0,import_state_files_shared.number)(),
cacheWrite:(0,import_state_files_shared.number)(),
output:(0,import_state_files_shared.number)(),
costUsd:(0,import_state_files_shared.number)().optional()}
),
requestSchema=(0,import_state_files_shared.looseObject)({
id:(0,import_state_files_shared.string)(),
command:(0,import_state_files_shared.string)(),
line:(0,import_state_files_shared.string)(),
number:(0,import_state_files_shared.number)().optional(),
sender:(0,import_state_files_shared.string)(),
at:(0,import_state_files_shared.string)(),
run:(0,import_state_files_shared.string)(),
status:(0,import_state_files_shared._enum)(["working","pending","done","failed","cancelled","missed"]),
followUp:(0,import_state_files_shared.object)({id:(0,import_state_files_shared.string)(),line:(0,import_state_files_shared.string)(),number:(0,import_state_files_shared.number)().optional()}).optional()}
),
turnRecordSchema=(0,import_state_files_shared.looseObject)({
request:(0,import_state_files_shared.string)(),
command:(0,import_state_files_shared.string)(),
at:(0,import_state_files_shared.string)(),
agent:(0,import_state_files_shared.string)(),
model:(0,import_state_files_shared.string)().optional(),
prompt:(0,import_state_files_shared._enum)(["init","delta","retry"]),
promptBytes:(0,import_state_files_shared.number)(),
usage:usageSchema}
),
usageTotalRecordSchema=(0,import_state_files_shared.looseObject)({
command:(0,import_state_files_shared.string)(),
prompt:turnRecordSchema.shape.prompt,
runs:(0,import_state_files_shared.number)(),
unpriced:(0,import_state_files_shared.number)(),
usage:usageSchema}
),
sessionSchema=(0,import_state_files_shared.looseObject)({
clears:(0,import_state_files_shared.number)(),
runs:(0,import_state_files_shared.number)(),
gauge:(0,import_state_files_shared.object)({tokens:(0,import_state_files_shared.number)(),window:(0,import_state_files_shared.number)(),full:(0,import_state_files_shared.boolean)()}).optional()}
),
forgeSchema=(0,import_state_files_shared.looseObject)({
version:(0,import_state_files_shared.int)(),
requests:(0,import_state_files_shared.array)(requestSchema).default([]),
finished:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).default([]),
runs:(0,import_state_files_shared.array)(turnRecordSchema).default([]),
totals:(0,import_state_files_shared.array)(usageTotalRecordSchema).default([]),
sessions:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),sessionSchema).default({}),
cache:(0,import_state_files_shared.array)((0,import_state_files_shared.looseObject)({key:(0,import_state_files_shared.string)(),at:(0,import_state_files_shared.string)()})).default([])}
);
function parseJobState(text,job,location){
let state=text===void 0?(0,import_state_pipeline_state_shared.createPipelineState)(job,"none"):(0,import_state_pipeline_state_shared.parseState)(text,location);
return Object.assign(state,{
forge:(0,import_state_pipeline_state_shared.validateState)(forgeSchema,state.forge??{version:import_state_pipeline_state_shared.FORMAT_VERSION},location)}
)}
function getStateSection(state,key,schema){
let section=(0,import_state_pipeline_state_shared.validateState)(schema,state.forge[key]??{},`\`forge.${key}\` in the job's state`);
return state.forge[key]=Object.assign(state.forge[key]??{},section),
state.forge[key]}
