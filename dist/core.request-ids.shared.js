var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{formatCommentRequestId:()=>formatCommentRequestId,formatLabelRequestId:()=>formatLabelRequestId,formatPushRequestId:()=>formatPushRequestId,isPushRequestId:()=>isPushRequestId});module.exports=__toCommonJS(stdin_exports);var import_node_crypto=require("node:crypto");
function formatCommentRequestId({id,inReview}){
return`${inReview?"review-comment":"comment"}-${id}`}
function formatLabelRequestId(threadNumber,label,updatedAt){
let labelHash=(0,import_node_crypto.createHash)("sha256").update(label.toLowerCase()).digest("hex").slice(0,8);
return`label-${threadNumber}-${labelHash}-${Date.parse(updatedAt)/1e3}`}
function formatPushRequestId(threadNumber,headSha,updatedAt){
return`push-${threadNumber}-${Date.parse(updatedAt)/1e3}-${headSha.slice(0,12)}`}
function isPushRequestId(id,threadNumber,headSha){
return id.startsWith(`push-${threadNumber}-`)&&id.endsWith(`-${headSha.slice(0,12)}`)}
