var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{addLabels:()=>addLabels,createLabel:()=>createLabel,listLabels:()=>listLabels,removeLabel:()=>removeLabel});module.exports=__toCommonJS(stdin_exports);var import_github_client_shared=require("./github.client.shared.js");
async function listLabels({api,owner,repo}){
return(await api.paginate(api.issues.listLabelsForRepo,
{owner,repo,per_page:100})).map(({
name,description})=>({name,description}))}
async function addLabels({
api,owner,repo},
threadNumber,
labels){
await api.issues.addLabels({owner,repo,issue_number:threadNumber,labels,...import_github_client_shared.IDEMPOTENT})}
async function removeLabel({
api,owner,repo},
threadNumber,
name){
await api.issues.removeLabel({owner,repo,issue_number:threadNumber,name}).catch(import_github_client_shared.ignoreNotFound)}
async function createLabel({
api,owner,repo},
name,
description){
try{
await api.issues.createLabel({owner,repo,name,description,color:"d9480f",...import_github_client_shared.IDEMPOTENT})}catch(error){
if(!(error instanceof import_github_client_shared.GitHubError&&error.message.includes("already_exists")))throw error}
}
