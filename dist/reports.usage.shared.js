var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{renderUsageSummary:()=>renderUsageSummary,summarizeUsage:()=>summarizeUsage});module.exports=__toCommonJS(stdin_exports);var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");
var MAX_ROWS=20,
MAX_BARS=8;
function summarizeUsage(jobs){
let jobTotals=jobs.flatMap(({job,totals})=>totals.map(total=>({...total,job}))),
groupBy=key=>[...new Set(jobTotals.map(row=>row[key]))].map(name=>({
name,...sumTotals(jobTotals.filter(row=>row[key]===name))})).sort((a,
b)=>(b.costUsd??0)-(a.costUsd??0)||b.input-a.input);
return{
total:sumTotals(jobTotals),
byJob:groupBy("job"),
byCommand:groupBy("command"),
byPrompt:groupBy("prompt")}
}
function renderUsageSummary({
total,byJob,byCommand,byPrompt},
chart){
return total.runs===0?"No agent has run yet.":(0,import_markdown_format_shared.joinParagraphs)(`**${(0,
import_markdown_numbers_shared.formatUsd)(total.costUsd)}** for ${(0,import_markdown_format_shared.formatCount)(total.runs,"run")} in ${(0,import_markdown_format_shared.formatCount)(byJob.length,"job")}: ${(0,import_markdown_numbers_shared.formatTokenCount)(total.input)} tokens in (${(0,import_markdown_numbers_shared.formatTokenCount)(total.cached)} cached), ${(0,import_markdown_numbers_shared.formatTokenCount)(total.output)} out.`,
total.unpriced>0&&`The cost excludes ${(0,import_markdown_format_shared.formatCount)(total.unpriced,"run")} whose price is unknown.`,
chart&&renderBarChart(byCommand.slice(0,MAX_BARS)),
renderUsageTable("Command",byCommand),
renderUsageTable("Prompt",byPrompt),
renderUsageTable("Job",byJob))}
function sumTotals(totals){
let sumField=key=>totals.reduce((sum,total)=>sum+total[key],0);
return{
runs:sumField("runs"),
unpriced:sumField("unpriced"),
...(0,import_state_usage_shared.sumUsage)(totals.map(({usage})=>usage))}
}
function renderUsageTable(heading,rows){
let cells=rows.slice(0,
MAX_ROWS).map(({
name,runs,input,cached,output,costUsd})=>[(0,import_markdown_format_shared.formatInlineCode)(name),
String(runs),
...[input,cached,output].map(import_markdown_numbers_shared.formatTokenCount),(0,
import_markdown_numbers_shared.formatUsd)(costUsd)]);
return(0,import_markdown_format_shared.joinParagraphs)((0,import_markdown_format_shared.formatTable)([heading,
"Runs","Tokens in","Cached","Out","Cost"],cells),
rows.length>MAX_ROWS&&`The total includes ${rows.length-MAX_ROWS} cheaper ones.`)}
function renderBarChart(rows){
let hasCosts=rows.some(({costUsd})=>costUsd),
barValues=rows.map(({costUsd=0,input,output})=>hasCosts?costUsd:input+output),
chartLines=["xychart-beta",
`  x-axis [${rows.map(({name})=>`"${name.replace(/[^\w -]/g,"")}"`).join(", ")}]`,
`  y-axis "${hasCosts?"US dollars":"Tokens"}" 0 --> ${Math.max(...barValues)||1}`,
`  bar [${barValues.join(", ")}]`];
return(0,import_markdown_format_shared.formatCodeBlock)(chartLines.join(`
`),
"mermaid")}
