var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{LABEL_PREFIX:()=>LABEL_PREFIX,NEEDS_INFO_LABEL:()=>NEEDS_INFO_LABEL,getBuiltInLine:()=>getBuiltInLine,getLabelCommandLine:()=>getLabelCommandLine,getStandardLabels:()=>getStandardLabels});module.exports=__toCommonJS(stdin_exports);var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");
var LABEL_PREFIX="forge:",
NEEDS_INFO_LABEL="needs-info",
LABEL_COMMAND_LINES={feature:"feature start"};
function getStandardLabels(registry){
return["draft","triage","plan","implement","review","feature"].flatMap(labelSuffix=>{
let command=(0,import_parser_command_definition_shared.findMatchingCommands)(registry,LABEL_COMMAND_LINES[labelSuffix]??labelSuffix).at(-1);
return command?[{
name:LABEL_PREFIX+labelSuffix,description:`Forge: ${command.summary}`.slice(0,100)}]:[]}
)}
function getLabelCommandLine(registry,
label,
labelMappings){
let normalizedLabel=normalizeLabel(label);
return getBuiltInLine(registry,
label)??Object.entries(labelMappings).find(([key])=>normalizeLabel(key)===normalizedLabel)?.[1]}
function getBuiltInLine(registry,label){
let normalizedLabel=normalizeLabel(label);
if(!normalizedLabel.startsWith(LABEL_PREFIX))return;
let labelSuffix=normalizedLabel.slice(LABEL_PREFIX.length).trim(),
commandLine=Object.hasOwn(LABEL_COMMAND_LINES,labelSuffix)?LABEL_COMMAND_LINES[labelSuffix]??labelSuffix:labelSuffix;
return(0,import_parser_command_definition_shared.findMatchingCommands)(registry,commandLine).length>0?commandLine:void 0}
function normalizeLabel(label){
return label.trim().toLowerCase()}
