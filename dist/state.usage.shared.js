var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{NO_USAGE:()=>NO_USAGE,appendTurnRecord:()=>appendTurnRecord,getJobUsage:()=>getJobUsage,subtractUsage:()=>subtractUsage,sumUsage:()=>sumUsage});module.exports=__toCommonJS(stdin_exports);var NO_USAGE={
input:0,cached:0,cacheWrite:0,output:0};
function sumUsage(parts){
let sumField=key=>parts.reduce((sum,
part)=>sum+(part[key]??0),0);
return{
input:sumField("input"),
cached:sumField("cached"),
cacheWrite:sumField("cacheWrite"),
output:sumField("output"),
...parts.some(({costUsd})=>costUsd!==void 0)&&{
costUsd:Number(sumField("costUsd").toFixed(6))},
...parts.some(({isEstimated})=>isEstimated)&&{isEstimated:true}
}
}
function subtractUsage(total,previousTotal){
let subtractField=key=>Math.max(0,(total[key]??0)-(previousTotal[key]??0));
return{
input:subtractField("input"),
cached:subtractField("cached"),
cacheWrite:subtractField("cacheWrite"),
output:subtractField("output"),
...total.costUsd!==void 0&&{costUsd:subtractField("costUsd")}
}
}
function getJobUsage(state){
return sumUsage(state.forge.totals.map(({usage})=>usage))}
function appendTurnRecord({forge},turn){
forge.runs=[...forge.runs,turn].slice(-30);
let{command,prompt,usage}=turn,
total=forge.totals.find(totalRecord=>totalRecord.command===command&&totalRecord.prompt===prompt);
total||(total={
command,prompt,runs:0,unpriced:0,usage:{...NO_USAGE}},
forge.totals.push(total)),
total.runs++,
usage.costUsd===void 0&&usage.input>0&&total.unpriced++,
Object.assign(total.usage,sumUsage([total.usage,usage]))}
