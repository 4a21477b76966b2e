var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{CONTEXT_FILE:()=>CONTEXT_FILE,parseContext:()=>parseContext,toContextTable:()=>toContextTable,toPathSafeId:()=>toPathSafeId});module.exports=__toCommonJS(stdin_exports);var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var CONTEXT_FILE=".forge/context.toml",
CONTEXT_KEYS={
issue:"issue_id",
pr:"pr_id",
ticket:"ticket_id",
service:"service_name"},
ID_NAME_BY_KEY=new Map([...Object.entries(CONTEXT_KEYS).map(([name,
key])=>[key,name]),
["service","service"]]);
function parseContext(text){(0,
import_config_syntax_shared.checkEncoding)({path:CONTEXT_FILE,text});
let tomlEntries=Object.entries((0,import_config_syntax_shared.readToml)(text,CONTEXT_FILE)).flatMap(([key,value])=>key.toLowerCase()==="context"&&typeof value=="object"&&value?Object.entries(value):[[key,
value]]),
contextFile={selectedIds:{},otherKeys:{}};
for(let[key,value]of tomlEntries){
let lineNumber=text.split(`
`).findIndex(textLine=>textLine.replace(/^[\s"']+/,
"").startsWith(key.trim()))+1,
createKeyError=reason=>new import_core_errors_shared.UsageError(`${
CONTEXT_FILE}, line ${lineNumber}: \`${key}\` ${reason}`),
name=ID_NAME_BY_KEY.get(key.trim().toLowerCase());
if(name){if(typeof value!="string"&&!Number.isInteger(value))throw createKeyError(`must be a quoted string or an integer; received a value of type ${
typeof value}.`);
String(value).trim()&&(contextFile.selectedIds[name]=String(value).trim())}else{
let suggestion=(0,import_core_closest_match_shared.findClosestMatch)(key,[...ID_NAME_BY_KEY.keys()]);
if(suggestion)throw createKeyError(`is not a valid key. Did you mean \`${suggestion}\`?`);
contextFile.otherKeys[key]=value}
}
return contextFile}
function toContextTable({selectedIds,otherKeys}){
let idEntries=Object.entries(selectedIds).map(([name,value])=>[CONTEXT_KEYS[name],
value]);
return{...Object.fromEntries(idEntries),...otherKeys}
}
function toPathSafeId(id){
return id.trim().replace(/^#?0*(?=\d+$)/,
"").replace(/[^\p{L}\p{N}_-]/gu,
"_")}
