var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{redactSecrets:()=>redactSecrets});module.exports=__toCommonJS(stdin_exports);function redactSecrets(text,
secrets){
return listSecretEncodings(secrets).reduce((redactedText,
secret)=>redactedText.replaceAll(secret,"***"),
text)}
function listSecretEncodings(secrets){
let encodings=secrets.filter(secret=>secret.length>=8).flatMap(secret=>{
let bytes=Buffer.from(secret),
urlEncodedSecret=encodeURIComponent(bytes.toString()),
hex=bytes.toString("hex");
return[secret,
bytes.toString("latin1"),
JSON.stringify(secret).slice(1,-1),
urlEncodedSecret,
urlEncodedSecret.replace(/%../g,escapeSequence=>escapeSequence.toLowerCase()),
new URLSearchParams({"":secret}).toString().slice(1),
hex,
hex.toUpperCase(),
...listBase64Encodings(bytes)]}
);
return[...new Set(encodings)].sort((a,b)=>b.length-a.length)}
function listBase64Encodings(bytes){
return[0,1,2].flatMap(offset=>{
let paddedBytes=Buffer.concat([Buffer.alloc(offset),bytes]),
[start,end]=[Math.ceil(offset*4/3),Math.floor(paddedBytes.length*4/3)];
return["base64","base64url"].map(encoding=>paddedBytes.toString(encoding).slice(start,
end))}
)}
