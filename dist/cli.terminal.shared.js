var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{EXIT_CODES:()=>EXIT_CODES,printLines:()=>printLines,printMarkdown:()=>printMarkdown,printProgress:()=>printProgress});module.exports=__toCommonJS(stdin_exports);var import_node_util=require("node:util");
var EXIT_CODES={done:0,skipped:0,failed:1,misuse:2,cancelled:130};
async function printMarkdown(markdown,
stream=process.stdout){
let text=(0,import_node_util.stripVTControlCharacters)(markdown);
stream.write(`${
stream.isTTY?(await importChunk("./cli.render.js")).renderTerminalMarkdown(text,stream):text}
`)}
function printLines(lines){
process.stdout.write(`${(0,import_node_util.stripVTControlCharacters)(lines.join(`
`))}
`)}
function printProgress(text){
for(let line of(0,import_node_util.stripVTControlCharacters)(text).split(`
`))process.stderr.write(`  ${
line}
`)}
