var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{updateStaleComments:()=>updateStaleComments});module.exports=__toCommonJS(stdin_exports);var import_github_comments_shared=require("./github.comments.shared.js");
async function updateStaleComments(github,
thread,
isStale){
let markers=thread.comments.flatMap(({
isAuthoredByForge,body})=>isAuthoredByForge&&(0,import_github_comments_shared.parseMarker)(body)||[]);
for(let{key,isWorking}of markers)isWorking&&isStale(key)&&await(0,import_github_comments_shared.upsertComment)(github,
thread,{key,isWorking:false},(0,import_github_comments_shared.renderInterruptedMessage)())}
