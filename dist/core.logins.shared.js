var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{fetchUserPermission:()=>fetchUserPermission,isBotLogin:()=>isBotLogin,isSameLogin:()=>isSameLogin});module.exports=__toCommonJS(stdin_exports);var import_github_client_shared=require("./github.client.shared.js");
function isBotLogin(login){
return login.endsWith("[bot]")}
function isSameLogin(left,right){
let normalizeLogin=login=>login.trim().toLowerCase().replace(/^@|\[bot\]$/g,
"");
return normalizeLogin(left)===normalizeLogin(right)}
async function fetchUserPermission({
api,owner,repo},
username){
let response=await api.repos.getCollaboratorPermissionLevel({
owner,repo,username}).catch(import_github_client_shared.ignoreNotFound);
return response?.data.permission==="admin"||response?.data.permission==="write"?"write":response?.data.role_name==="triage"||response?.data.user?.permissions?.triage?"triage":"none"}
