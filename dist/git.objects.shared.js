var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{FORGE_IDENTITY:()=>FORGE_IDENTITY,commitFiles:()=>commitFiles,listFiles:()=>listFiles,readFiles:()=>readFiles});module.exports=__toCommonJS(stdin_exports);var import_git_git_shared=require("./git.git.shared.js");
async function listFiles(repo,commit,paths){
return(await(0,import_git_git_shared.runGit)(repo,
["ls-tree","-r","-z","--full-tree",commit,"--",...paths])).split("\0").flatMap(row=>{
let[,blob,path]=/^100\d{3} blob (\w+)\t(.+)$/s.exec(row)??[];
return blob&&path?[{path,blob}]:[]}
)}
async function readFiles(repo,entries){
let contentsByPath=new Map;
if(entries.length===0)return contentsByPath;
let input=entries.map(({blob})=>`${blob}
`).join(""),
batchOutput=await(0,import_git_git_shared.runGitBinary)(repo,["cat-file","--batch=%(objectsize)"],{input}),
offset=0;
for(let{path}of entries){
let startOffset=batchOutput.indexOf(`
`,
offset)+1,
endOffset=startOffset+Number(batchOutput.toString("latin1",offset,startOffset));
contentsByPath.set(path,new TextDecoder().decode(batchOutput.subarray(startOffset,endOffset))),
offset=endOffset+1}
return contentsByPath}
var FORGE_IDENTITY={
name:"github-actions[bot]",
email:"41898282+github-actions[bot]@users.noreply.github.com"};
async function commitFiles(repo,
{parent,files,message}){
let formatDataCommand=text=>`data ${Buffer.byteLength(text)}
${
text}`,
importCommands=["commit refs/forge/scratch",
"mark :1",
`committer ${FORGE_IDENTITY.name} <${FORGE_IDENTITY.email}> now`,
formatDataCommand(message),
...parent?[`from ${parent}`]:[],
...Object.entries(files).map(([path,text])=>text===null?`D ${
JSON.stringify(path)}`:`M 100644 inline ${
JSON.stringify(path)}
${
formatDataCommand(text)}`),
`
get-mark :1
`];
return(0,import_git_git_shared.runGit)(repo,["fast-import","--quiet","--force","--date-format=now"],{
input:importCommands.join(`
`)}
)}
