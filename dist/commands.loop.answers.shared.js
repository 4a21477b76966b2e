var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{LIVE_STATUS_FILE:()=>LIVE_STATUS_FILE,applyAnswer:()=>applyAnswer,createAnswerFile:()=>createAnswerFile,formatAnswerStored:()=>formatAnswerStored,parseAnswer:()=>parseAnswer,readInbox:()=>readInbox,readLiveStatus:()=>readLiveStatus});module.exports=__toCommonJS(stdin_exports);var import_commands_feature_backlog_shared=require("./commands.feature.backlog.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
var import_node_path2=require("node:path");
var INBOX_DIRECTORY="loop/answers",
MAX_LISTED_IDS=20,
answerSchema=(0,import_state_files_shared.object)({id:(0,import_state_files_shared.string)(),text:(0,import_state_files_shared.string)(),at:(0,import_state_files_shared.string)()});
function parseAnswer(input,items,timestamp){
let[,rawId="",text=""]=/^(\S*)\s*(.*)$/s.exec(input.trim())??[],
[exactMatch]=items.filter(({
id})=>`${input.trim().replace(/\s/g," ")} `.startsWith(`${id} `)).sort((a,
b)=>b.id.length-a.id.length),
item=exactMatch??items.find(({
id})=>stripIdPadding(id)===stripIdPadding(rawId.replace(/[:,.]$/,"")));
if(item?.status!=="blocked"){
let blockedIds=items.filter(({
status})=>status==="blocked").map(({
id})=>(0,import_markdown_format_shared.formatInlineCode)(id)),
failureReason=item?`Item ${(0,
import_markdown_format_shared.formatInlineCode)(item.id)} is ${item.status}; only a blocked item accepts an answer.`:"Missing or unknown item id. Expected `loop answer <item> <text>`.";
throw new import_core_errors_shared.UsageError(`${
failureReason} ${blockedIds.length>0?`Blocked items: ${blockedIds.slice(0,MAX_LISTED_IDS).join(", ")}.`:"No item is blocked."}`)}
let answer={
id:item.id,
text:exactMatch?input.trim().slice(item.id.length).trim():text,
at:timestamp};
if(item.needsHuman&&!answer.text)throw new import_core_errors_shared.UsageError(`Item ${(0,
import_markdown_format_shared.formatInlineCode)(item.id)} has an open question, so \`<text>\` is required. Type the answer after the item id.`);
return answer}
function createAnswerFile(answer){
return{[`${INBOX_DIRECTORY}/${(0,import_state_files_shared.hashText)((0,import_state_files_shared.toJson)(answer))}.json`]:(0,import_state_files_shared.toJson)(answer)}
}
async function readInbox(jobDirectory){
let paths=await(0,import_fdir_dist_index_shared.glob)(`${INBOX_DIRECTORY}/*.json`,{cwd:jobDirectory});
return(await Promise.all(paths.map(async path=>({
path,
answer:answerSchema.parse(JSON.parse(await(0,import_state_files_shared.readText)((0,import_node_path.join)(jobDirectory,path))??""))})))).sort((a,
b)=>Date.parse(a.answer.at)-Date.parse(b.answer.at))}
function applyAnswer(item,{text}){
let question=item.needsHuman&&item.blockedReason&&`Question: ${item.blockedReason}`,
humanAnswer=!text||item.humanAnswer?.endsWith(`Answer: ${
text}`)?item.humanAnswer:(0,import_markdown_format_shared.joinParagraphs)(item.humanAnswer,
question,`Answer: ${text}`);
return{...(0,import_commands_feature_backlog_shared.stripBlockFields)(item),status:"pending",...humanAnswer&&{humanAnswer}}
}
function stripIdPadding(id){
return id.replace(/^#?0*(?=\d)/,"")}
function formatAnswerStored({id}){
return`Item ${(0,import_markdown_format_shared.formatInlineCode)(id)} is requeued.`}
var LIVE_STATUS_FILE="loop/live.json",
liveStatusSchema=(0,import_state_files_shared.object)({
board:(0,import_state_files_shared.string)(),
backlog:(0,import_state_files_shared.string)()}
);
async function readLiveStatus(jobDirectory){
let text=await(0,import_state_files_shared.readText)((0,import_node_path2.join)(jobDirectory,LIVE_STATUS_FILE));
return text===void 0?void 0:liveStatusSchema.parse(JSON.parse(text))}
