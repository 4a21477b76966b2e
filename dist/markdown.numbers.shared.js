var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{formatKilobytes:()=>formatKilobytes,formatTokenCount:()=>formatTokenCount,formatUsd:()=>formatUsd});module.exports=__toCommonJS(stdin_exports);function formatTokenCount(count){
return count>=999950?`${(count/1e6).toFixed(1)}M`:count>=100?`${(count/1e3).toFixed(1)}k`:String(count)}
function formatKilobytes(byteCount){
return`${(byteCount/1e3).toFixed(1)} KB`}
function formatUsd(amountUsd){
return amountUsd===void 0?"cost unknown":`$${
amountUsd.toFixed(amountUsd>0&&amountUsd<.01?4:2)}`}
