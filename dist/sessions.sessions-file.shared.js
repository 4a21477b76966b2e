var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{SESSIONS_FILE:()=>SESSIONS_FILE,adoptSessions:()=>adoptSessions,readSessionId:()=>readSessionId,writeSessionId:()=>writeSessionId});module.exports=__toCommonJS(stdin_exports);var import_config_syntax_shared=require("./config.syntax.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
var import_write_file_atomic=(0,import_runtime_shared.__toESM)((0,import_state_files_shared.require_lib)(),1);
var SESSIONS_FILE="sessions.toml",
TABLE_NAMES={github_copilot:"copilot"},
sessionEntrySchema=(0,import_state_files_shared.object)({session_id:(0,import_state_files_shared.string)().regex(/^(?!unknown$)\w[\w.-]*$/)});
function readSessionId(directory,{agent,group}){
let tables=readTables(directory);
return sessionEntrySchema.safeParse(tables[getTableName(tables,agent)]?.[group]).data?.session_id}
function writeSessionId(directory,{agent,group},sessionId){
let tables=readTables(directory),
tableName=getTableName(tables,agent);
tables[tableName]={
...tables[tableName],
[group]:{session_id:sessionId,session_name:`${group}-${(0,import_node_path.basename)(directory)}`}
},
writeTables(directory,tables)}
function adoptSessions(directory,references){
let tables=readTables(directory),
originalToml=(0,import_config_syntax_shared.stringify)(tables);
for(let{table,key,entry:sessionEntry}of references){
let entriesByKey={...tables[table]},
availableKey=key;
for(;
availableKey in entriesByKey&&JSON.stringify(entriesByKey[availableKey])!==JSON.stringify(sessionEntry);)availableKey+="-legacy";
tables[table]={...entriesByKey,[availableKey]:sessionEntry}
}
return writeTables(directory,tables),(0,
import_config_syntax_shared.stringify)(tables)!==originalToml}
function writeTables(directory,tables){(0,
import_node_fs.mkdirSync)(directory,{recursive:true}),
import_write_file_atomic.default.sync((0,import_node_path.join)(directory,SESSIONS_FILE),(0,import_config_syntax_shared.stringify)(tables))}
function readTables(directory){
let path=(0,import_node_path.join)(directory,SESSIONS_FILE);
return(0,import_node_fs.existsSync)(path)?(0,import_config_syntax_shared.readToml)(new TextDecoder().decode((0,import_node_fs.readFileSync)(path)),path):{}
}
function getTableName(tables,agentId){
return agentId in tables?agentId:TABLE_NAMES[agentId]??agentId}
