var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{formatBulletList:()=>formatBulletList,formatCodeBlock:()=>formatCodeBlock,formatCount:()=>formatCount,formatDetails:()=>formatDetails,formatInlineCode:()=>formatInlineCode,formatNameList:()=>formatNameList,formatNumberedItems:()=>formatNumberedItems,formatTable:()=>formatTable,joinParagraphs:()=>joinParagraphs});module.exports=__toCommonJS(stdin_exports);function formatCodeBlock(text,
language=""){
let fence="`".repeat(Math.max(3,getMaxBacktickRun(text)+1));
return`${fence}${language}
${
text}
${
fence}`}
function formatInlineCode(text){
let singleLineText=text.replace(/\s+/g," "),
delimiter="`".repeat(getMaxBacktickRun(singleLineText)+1);
return delimiter.length>1?`${delimiter} ${singleLineText} ${delimiter}`:`\`${singleLineText}\``}
function formatTable(header,rows){
let formatRow=cells=>`| ${
cells.map(cell=>cell.replace(/\s+/g," ").replace(/\\[\\|]|\|/g,match=>match==="|"?"\\|":match)).join(" | ")} |`;
return[formatRow(header),formatRow(header.map(()=>"---")),...rows.map(formatRow)].join(`
`)}
function formatBulletList(items){
return items.map(item=>`- ${item.replaceAll(`
`,
`
  `)}`).join(`
`)}
function formatNumberedItems(items){
return items.map((item,index)=>`${index+1}. ${item}`)}
function formatNameList(names,maxCount=8){
let overflowSuffix=names.length>maxCount?` and ${names.length-maxCount} more`:"";
return names.slice(0,maxCount).map(formatInlineCode).join(", ")+overflowSuffix}
function formatDetails(summary,body){
return`<details><summary>${summary}</summary>

${
body}

</details>`}
function joinParagraphs(...parts){
return parts.filter(Boolean).join(`

`)}
function formatCount(count,noun){
return`${count} ${noun}${count===1?"":"s"}`}
function getMaxBacktickRun(text){
return(text.match(/`+/g)??[]).reduce((maxLength,
backtickRun)=>Math.max(maxLength,backtickRun.length),
0)}
