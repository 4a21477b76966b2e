var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{FORMAT_VERSION:()=>FORMAT_VERSION,STATE_FILE:()=>STATE_FILE,createPipelineState:()=>createPipelineState,formatState:()=>formatState,formatTimestamp:()=>formatTimestamp,parseState:()=>parseState,validateState:()=>validateState});module.exports=__toCommonJS(stdin_exports);var import_state_files_shared=require("./state.files.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var STATE_FILE=".pipeline-state.json",
FORMAT_VERSION=1,
entrySchema=(0,import_state_files_shared.looseObject)({
status:(0,import_state_files_shared.string)(),
version:(0,import_state_files_shared.number)().nullish(),
artifacts:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).nullish(),
startedAt:(0,import_state_files_shared.string)().nullish(),
completedAt:(0,import_state_files_shared.string)().nullish(),
commitHash:(0,import_state_files_shared.string)().nullish(),
basedOnVersions:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.number)().nullable()).nullish()}
),
stateSchema=(0,import_state_files_shared.looseObject)({
feature:(0,import_state_files_shared.string)().optional(),
createdAt:(0,import_state_files_shared.string)().optional(),
updatedAt:(0,import_state_files_shared.string)().optional(),
pipelineStatus:(0,import_state_files_shared.string)().optional(),
currentStage:(0,import_state_files_shared.string)().optional(),
branch:(0,import_state_files_shared.string)().optional(),
stages:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),entrySchema),
forge:(0,import_state_files_shared.looseObject)({version:(0,import_state_files_shared.int)()}).optional()}
),
CorruptStateError=class extends import_core_errors_shared.ForgeError{
constructor(location,cause){
super(`${
location} cannot be read: ${cause}. The file was not modified. Fix it, restore it from git, or delete it to reset the state.`)}
};
function parseState(text,location){
let json;
try{
json=(0,import_state_files_shared.parseJson)(text)}catch(error){
throw new CorruptStateError(location,(0,import_core_errors_shared.getErrorMessage)(error).split(`
`)[0]??"")}
let{forge}=validateState(stateSchema,json,location);
if(forge&&forge.version>FORMAT_VERSION)throw new import_core_errors_shared.ForgeError(`${
location} has format version ${forge.version}; the maximum supported version is ${FORMAT_VERSION}. Upgrade Forge to read it.`);
return json}
function validateState(schema,value,location){
let parseResult=schema.safeParse(value);
if(parseResult.success)return parseResult.data;
let[issue]=parseResult.error.issues;
throw new CorruptStateError(location,`\`${issue?.path.join(".")||"the top level"}\`: ${issue?.message}`)}
function createPipelineState(feature,currentStage){
let now=formatTimestamp();
return{feature,createdAt:now,updatedAt:now,pipelineStatus:"active",currentStage,stages:{}}
}
function formatState(state){
return state.updatedAt=formatTimestamp(),(0,
import_state_files_shared.toJson)(state)}
function formatTimestamp(date=new Date){
return date.toISOString().replace(/\.\d+Z$/,"Z")}
