var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{FileTailer:()=>FileTailer});module.exports=__toCommonJS(stdin_exports);var import_promises=require("node:fs/promises");
var CHUNK_BYTES=64*1024,
MAX_LINE_LENGTH=1e6,
FileTailer=class{
#path;
#onLine;
#chunk=Buffer.alloc(CHUNK_BYTES);
#file;
#offset=0;
#decoder=new TextDecoder;
#partialLine="";
constructor(path,onLine){
this.#path=path,
this.#onLine=onLine}
async readLines(){
await this.#isReplaced()&&await this.close(),
this.#file??=await this.#openFile(),
await this.#drainFile()}
async close(){
await this.#drainFile(),
this.#consumeText(`
`),
await this.#file?.close(),
this.#file=void 0,
this.#offset=0,
this.#decoder=new TextDecoder}
async#openFile(){
let flags=import_promises.constants.O_RDONLY|import_promises.constants.O_NOFOLLOW|import_promises.constants.O_NONBLOCK,
fileHandle=await(0,import_promises.open)(this.#path,flags).catch(()=>{});
if((await fileHandle?.stat())?.isFile())return fileHandle;
await fileHandle?.close()}
async#isReplaced(){
if(!this.#file)return false;
let[openFileStats,pathStats]=await Promise.all([this.#file.stat(),(0,
import_promises.stat)(this.#path).catch(()=>{})]);
return pathStats!==void 0&&(pathStats.ino!==openFileStats.ino||openFileStats.size<this.#offset)}
async#drainFile(){
for(;this.#file;){
let{bytesRead}=await this.#file.read(this.#chunk,0,CHUNK_BYTES,this.#offset);
if(bytesRead===0)return;
this.#offset+=bytesRead,
this.#consumeText(this.#decoder.decode(this.#chunk.subarray(0,bytesRead),{stream:true}))}
}
#consumeText(text){
for(let[index,segment]of text.split(`
`).entries())index>0&&(this.#partialLine&&this.#onLine(this.#partialLine),
this.#partialLine=""),
this.#partialLine!==void 0&&(this.#partialLine=this.#partialLine.length+segment.length>MAX_LINE_LENGTH?void 0:this.#partialLine+segment)}
};
