var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{readRemoteFile:()=>readRemoteFile});module.exports=__toCommonJS(stdin_exports);var import_github_client_shared=require("./github.client.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
async function readRemoteFile(github,
path,
ref){
let{api,owner,repo}=github,
response=await api.repos.getContent({
owner,repo,path,...ref&&{ref}}).catch(import_github_client_shared.ignoreNotFound);
if(!(!response||!("content"in response.data))){if(response.data.encoding==="none")throw new import_core_errors_shared.ForgeError(`File \`${
path}\` (${response.data.size} bytes) is larger than 1 MB, the limit of GitHub's contents API. Reduce the file's size.`);
return new TextDecoder().decode(Buffer.from(response.data.content,"base64"))}
}
