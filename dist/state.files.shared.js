var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{_enum:()=>_enum,applyChanges:()=>applyChanges,array:()=>array,base64:()=>base642,boolean:()=>boolean2,discriminatedUnion:()=>discriminatedUnion,hashText:()=>hashText,int:()=>int,literal:()=>literal,looseObject:()=>looseObject,never:()=>never,number:()=>number2,object:()=>object,parseJson:()=>parseJson,prettifyError:()=>prettifyError,readText:()=>readText,record:()=>record,require_lib:()=>require_lib,strictObject:()=>strictObject,string:()=>string2,toJSONSchema:()=>toJSONSchema,toJson:()=>toJson,tuple:()=>tuple,union:()=>union,unknown:()=>unknown,writeText:()=>writeText});module.exports=__toCommonJS(stdin_exports);var import_runtime_shared=require("./runtime.shared.js");
var import_node_crypto=require("node:crypto");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
var require_signals=(0,import_runtime_shared.__commonJS)({"node_modules/write-file-atomic/node_modules/signal-exit/dist/cjs/signals.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:true});exports.signals=void 0;
exports.signals=[];
exports.signals.push("SIGHUP","SIGINT","SIGTERM");
process.platform!=="win32"&&exports.signals.push("SIGALRM",
"SIGABRT",
"SIGVTALRM",
"SIGXCPU",
"SIGXFSZ",
"SIGUSR2",
"SIGTRAP",
"SIGSYS",
"SIGQUIT",
"SIGIOT");
process.platform==="linux"&&exports.signals.push("SIGIO",
"SIGPOLL","SIGPWR","SIGSTKFLT")}});var require_cjs=(0,import_runtime_shared.__commonJS)({"node_modules/write-file-atomic/node_modules/signal-exit/dist/cjs/index.js"(exports){"use strict";var _a3;Object.defineProperty(exports,"__esModule",{value:true});exports.unload=exports.load=exports.onExit=exports.signals=void 0;
var signals_js_1=require_signals();
Object.defineProperty(exports,"signals",{enumerable:true,get:function(){return signals_js_1.signals}
});
var processOk=process3=>!!process3&&typeof process3=="object"&&typeof process3.removeListener=="function"&&typeof process3.emit=="function"&&typeof process3.reallyExit=="function"&&typeof process3.listeners=="function"&&typeof process3.kill=="function"&&typeof process3.pid=="number"&&typeof process3.on=="function",
kExitEmitter=Symbol.for("signal-exit emitter"),
global=globalThis,
ObjectDefineProperty=Object.defineProperty.bind(Object),
Emitter=class{
emitted={
afterExit:false,
exit:false};
listeners={
afterExit:[],
exit:[]};
count=0;
id=Math.random();
constructor(){
if(global[kExitEmitter])return global[kExitEmitter];
ObjectDefineProperty(global,kExitEmitter,{
value:this,
writable:false,
enumerable:false,
configurable:false}
)}
on(ev,fn){
this.listeners[ev].push(fn)}
removeListener(ev,fn){
let list=this.listeners[ev],
i=list.indexOf(fn);
i!==-1&&(i===0&&list.length===1?list.length=0:list.splice(i,
1))}
emit(ev,
code,
signal){
if(this.emitted[ev])return false;
this.emitted[ev]=true;
let ret=false;
for(let fn of this.listeners[ev])ret=fn(code,
signal)===true||ret;
return ev==="exit"&&(ret=this.emit("afterExit",
code,signal)||ret),
ret}},
SignalExitBase=class{},
signalExitWrap=handler=>({
onExit(cb,opts){
return handler.onExit(cb,opts)},
load(){
return handler.load()},
unload(){
return handler.unload()}}),
SignalExitFallback=class extends SignalExitBase{
onExit(){
return()=>{}
}
load(){}
unload(){}},
SignalExit=class extends SignalExitBase{
#hupSig=process2.platform==="win32"?"SIGINT":"SIGHUP";
#emitter=new Emitter;
#process;
#originalProcessEmit;
#originalProcessReallyExit;
#sigListeners={};
#loaded=false;
constructor(process3){
super(),
this.#process=process3,
this.#sigListeners={};
for(let sig of signals_js_1.signals)this.#sigListeners[sig]=()=>{
let listeners=this.#process.listeners(sig),
{count}=this.#emitter,
p=process3;
if(typeof p.__signal_exit_emitter__=="object"&&typeof p.__signal_exit_emitter__.count=="number"&&(count+=p.__signal_exit_emitter__.count),listeners.length===count){
this.unload();
let ret=this.#emitter.emit("exit",null,sig),
s=sig==="SIGHUP"?this.#hupSig:sig;
ret||process3.kill(process3.pid,s)}
};
this.#originalProcessReallyExit=process3.reallyExit,
this.#originalProcessEmit=process3.emit}
onExit(cb,opts){
if(!processOk(this.#process))return()=>{
};
this.#loaded===false&&this.load();
let ev=opts?.alwaysLast?"afterExit":"exit";
return this.#emitter.on(ev,cb),
()=>{
this.#emitter.removeListener(ev,cb),
this.#emitter.listeners.exit.length===0&&this.#emitter.listeners.afterExit.length===0&&this.unload()}
}
load(){
if(!this.#loaded){this.#loaded=true,
this.#emitter.count+=1;
for(let sig of signals_js_1.signals)try{
let fn=this.#sigListeners[sig];
fn&&this.#process.on(sig,fn)}catch{
}
this.#process.emit=(ev,...a)=>this.#processEmit(ev,
...a),
this.#process.reallyExit=code=>this.#processReallyExit(code)}
}
unload(){
this.#loaded&&(this.#loaded=false,
signals_js_1.signals.forEach(sig=>{
let listener=this.#sigListeners[sig];
if(!listener)throw new Error("Listener not defined for signal: "+sig);
try{
this.#process.removeListener(sig,listener)}catch{
}
}),
this.#process.emit=this.#originalProcessEmit,
this.#process.reallyExit=this.#originalProcessReallyExit,
this.#emitter.count-=1)}
#processReallyExit(code){
return processOk(this.#process)?(this.#process.exitCode=code||0,
this.#emitter.emit("exit",this.#process.exitCode,null),
this.#originalProcessReallyExit.call(this.#process,
this.#process.exitCode)):0}
#processEmit(ev,...args){
let og=this.#originalProcessEmit;
if(ev==="exit"&&processOk(this.#process)){
typeof args[0]=="number"&&(this.#process.exitCode=args[0]);
let ret=og.call(this.#process,ev,...args);
return this.#emitter.emit("exit",this.#process.exitCode,null),
ret}else return og.call(this.#process,
ev,...args)}},
process2=globalThis.process;
_a3=signalExitWrap(processOk(process2)?new SignalExit(process2):new SignalExitFallback),
exports.onExit=_a3.onExit,
exports.load=_a3.load,
exports.unload=_a3.unload}});
var require_lib=(0,import_runtime_shared.__commonJS)({"node_modules/write-file-atomic/lib/index.js"(exports,module2){"use strict";
module2.exports=writeFile;
module2.exports.sync=writeFileSync;
module2.exports._getTmpname=getTmpname;
module2.exports._cleanupOnExit=cleanupOnExit;
var fs=(0,import_runtime_shared.__require)("fs"),
crypto=(0,import_runtime_shared.__require)("node:crypto"),
{onExit}=require_cjs(),
path=(0,import_runtime_shared.__require)("path"),
{promisify}=(0,import_runtime_shared.__require)("util"),
activeFiles={},
threadId=(function(){
try{
return(0,import_runtime_shared.__require)("worker_threads").threadId}catch{
return 0}
})(),
invocations=0;
function getTmpname(filename){
return filename+"."+crypto.createHash("sha1").update(__filename).update(String(process.pid)).update(String(threadId)).update(String(++invocations)).digest().readUInt32BE(0)}
function cleanupOnExit(tmpfile){
return()=>{
try{
fs.unlinkSync(typeof tmpfile=="function"?tmpfile():tmpfile)}catch{
}
}
}
function serializeActiveFile(absoluteName){
return new Promise(resolve=>{
activeFiles[absoluteName]||(activeFiles[absoluteName]=[]),
activeFiles[absoluteName].push(resolve),
activeFiles[absoluteName].length===1&&resolve()}
)}
function isChownErrOk(err){
return err.code==="ENOSYS"||(!process.getuid||process.getuid()!==0)&&(err.code==="EINVAL"||err.code==="EPERM")}
async function writeFileAsync(filename,data,options={}){
typeof options=="string"&&(options={
encoding:options});
let fd,
tmpfile,
removeOnExitHandler=onExit(cleanupOnExit(()=>tmpfile)),
absoluteName=path.resolve(filename);
try{
await serializeActiveFile(absoluteName);
let truename=await promisify(fs.realpath)(filename).catch(()=>filename);
if(tmpfile=getTmpname(truename),!options.mode||!options.chown){
let stats=await promisify(fs.stat)(truename).catch(()=>{});
stats&&(options.mode==null&&(options.mode=stats.mode),
options.chown==null&&process.getuid&&(options.chown={
uid:stats.uid,gid:stats.gid}))}
fd=await promisify(fs.open)(tmpfile,"w",options.mode),
options.tmpfileCreated&&await options.tmpfileCreated(tmpfile),
ArrayBuffer.isView(data)?await promisify(fs.write)(fd,
data,0,data.length,0):data!=null&&await promisify(fs.write)(fd,
String(data),0,String(options.encoding||"utf8")),
options.fsync!==false&&await promisify(fs.fsync)(fd),
await promisify(fs.close)(fd),
fd=null,
options.chown&&await promisify(fs.chown)(tmpfile,
options.chown.uid,options.chown.gid).catch(err=>{
if(!isChownErrOk(err))throw err}
),
options.mode&&await promisify(fs.chmod)(tmpfile,
options.mode).catch(err=>{
if(!isChownErrOk(err))throw err}
),
await promisify(fs.rename)(tmpfile,truename)}finally{
fd&&await promisify(fs.close)(fd).catch(()=>{
}
),
removeOnExitHandler(),
await promisify(fs.unlink)(tmpfile).catch(()=>{}),
activeFiles[absoluteName].shift(),
activeFiles[absoluteName].length>0?activeFiles[absoluteName][0]():delete activeFiles[absoluteName]}
}
async function writeFile(filename,data,options,callback){
options instanceof Function&&(callback=options,
options={});
let promise=writeFileAsync(filename,data,options);
if(callback)try{
let result=await promise;
return callback(result)}catch(err){
return callback(err)}
return promise}
function writeFileSync(filename,data,options){
typeof options=="string"?options={
encoding:options}:options||(options={
});
try{
filename=fs.realpathSync(filename)}catch{
}
let tmpfile=getTmpname(filename);
if(!options.mode||!options.chown)try{
let stats=fs.statSync(filename);
options=Object.assign({},options),
options.mode||(options.mode=stats.mode),
!options.chown&&process.getuid&&(options.chown={
uid:stats.uid,gid:stats.gid})}catch{
}
let fd,
cleanup=cleanupOnExit(tmpfile),
removeOnExitHandler=onExit(cleanup),
threw=true;
try{
if(fd=fs.openSync(tmpfile,
"w",options.mode||438),
options.tmpfileCreated&&options.tmpfileCreated(tmpfile),
ArrayBuffer.isView(data)?fs.writeSync(fd,
data,0,data.length,0):data!=null&&fs.writeSync(fd,
String(data),0,String(options.encoding||"utf8")),
options.fsync!==false&&fs.fsyncSync(fd),
fs.closeSync(fd),
fd=null,
options.chown)try{
fs.chownSync(tmpfile,options.chown.uid,options.chown.gid)}catch(err){
if(!isChownErrOk(err))throw err}
if(options.mode)try{
fs.chmodSync(tmpfile,options.mode)}catch(err){
if(!isChownErrOk(err))throw err}
fs.renameSync(tmpfile,filename),
threw=false}finally{
if(fd)try{
fs.closeSync(fd)}catch{
}
removeOnExitHandler(),
threw&&cleanup()}
}}});
var require_picocolors=(0,import_runtime_shared.__commonJS)({"node_modules/picocolors/picocolors.js"(exports,module2){var p=process||{},argv=p.argv||[],env=p.env||{},
isColorSupported=!(env.NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{
}).isTTY&&env.TERM!=="dumb"||!!env.CI),
formatter=(open2,close,replace=open2)=>input=>{
let string3=""+input,index=string3.indexOf(close,open2.length);
return~index?open2+replaceClose(string3,close,replace,index)+close:open2+string3+close},
replaceClose=(string3,close,replace,index)=>{
let result="",cursor=0;
do result+=string3.substring(cursor,
index)+replace,
cursor=index+close.length,
index=string3.indexOf(close,cursor);while(~index);
return result+string3.substring(cursor)},
createColors=(enabled=isColorSupported)=>{
let f=enabled?formatter:()=>String;
return{
isColorSupported:enabled,
reset:f("\x1B[0m","\x1B[0m"),
bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),
dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:f("\x1B[3m","\x1B[23m"),
underline:f("\x1B[4m","\x1B[24m"),
inverse:f("\x1B[7m","\x1B[27m"),
hidden:f("\x1B[8m","\x1B[28m"),
strikethrough:f("\x1B[9m","\x1B[29m"),
black:f("\x1B[30m","\x1B[39m"),
red:f("\x1B[31m","\x1B[39m"),
green:f("\x1B[32m","\x1B[39m"),
yellow:f("\x1B[33m","\x1B[39m"),
blue:f("\x1B[34m","\x1B[39m"),
magenta:f("\x1B[35m","\x1B[39m"),
cyan:f("\x1B[36m","\x1B[39m"),
white:f("\x1B[37m","\x1B[39m"),
gray:f("\x1B[90m","\x1B[39m"),
bgBlack:f("\x1B[40m","\x1B[49m"),
bgRed:f("\x1B[41m","\x1B[49m"),
bgGreen:f("\x1B[42m","\x1B[49m"),
bgYellow:f("\x1B[43m","\x1B[49m"),
bgBlue:f("\x1B[44m","\x1B[49m"),
bgMagenta:f("\x1B[45m","\x1B[49m"),
bgCyan:f("\x1B[46m","\x1B[49m"),
bgWhite:f("\x1B[47m","\x1B[49m"),
blackBright:f("\x1B[90m","\x1B[39m"),
redBright:f("\x1B[91m","\x1B[39m"),
greenBright:f("\x1B[92m","\x1B[39m"),
yellowBright:f("\x1B[93m","\x1B[39m"),
blueBright:f("\x1B[94m","\x1B[39m"),
magentaBright:f("\x1B[95m","\x1B[39m"),
cyanBright:f("\x1B[96m","\x1B[39m"),
whiteBright:f("\x1B[97m","\x1B[39m"),
bgBlackBright:f("\x1B[100m","\x1B[49m"),
bgRedBright:f("\x1B[101m","\x1B[49m"),
bgGreenBright:f("\x1B[102m","\x1B[49m"),
bgYellowBright:f("\x1B[103m","\x1B[49m"),
bgBlueBright:f("\x1B[104m","\x1B[49m"),
bgMagentaBright:f("\x1B[105m","\x1B[49m"),
bgCyanBright:f("\x1B[106m","\x1B[49m"),
bgWhiteBright:f("\x1B[107m","\x1B[49m")}
};
module2.exports=createColors();
module2.exports.createColors=createColors}});
var require_js_tokens=(0,import_runtime_shared.__commonJS)({"node_modules/js-tokens/index.js"(exports){
Object.defineProperty(exports,"__esModule",{
value:true}
);
exports.default=/((['"])(?:(?!\2|\\).|\\(?:\r\n|[\s\S]))*(\2)?|`(?:[^`\\$]|\\[\s\S]|\$(?!\{)|\$\{(?:[^{}]|\{[^}]*\}?)*\}?)*(`)?)|(\/\/.*)|(\/\*(?:[^*]|\*(?!\/))*(\*\/)?)|(\/(?!\*)(?:\[(?:(?![\]\\]).|\\.)*\]|(?![\/\]\\]).|\\.)+\/(?:(?!\s*(?:\b|[\u0080-\uFFFF$\\'"~({]|[+\-!](?!=)|\.?\d))|[gmiyus]{1,6}\b(?![\u0080-\uFFFF$\\]|\s*(?:[+\-*%&|^<>!=?({]|\/(?![\/*])))))|(0[xX][\da-fA-F]+|0[oO][0-7]+|0[bB][01]+|(?:\d*\.\d+|\d+\.?)(?:[eE][+-]?\d+)?)|((?!\d)(?:(?!\s)[$\w\u0080-\uFFFF]|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+)|(--|\+\+|&&|\|\||=>|\.{3}|(?:[+\-\/%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2})=?|[?~.,:;[\](){}])|(\s+)|(^$|[\s\S])/g;
exports.matchToToken=function(match){
var token={type:"invalid",value:match[0],closed:void 0};
return match[1]?(token.type="string",token.closed=!!(match[3]||match[4])):match[5]?token.type="comment":match[6]?(token.type="comment",
token.closed=!!match[7]):match[8]?token.type="regex":match[9]?token.type="number":match[10]?token.type="name":match[11]?token.type="punctuator":match[12]&&(token.type="whitespace"),
token}}});var require_identifier=(0,import_runtime_shared.__commonJS)({"node_modules/@babel/helper-validator-identifier/lib/identifier.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:true});exports.isIdentifierChar=isIdentifierChar;exports.isIdentifierName=isIdentifierName;exports.isIdentifierStart=isIdentifierStart;
var nonASCIIidentifierStartChars="\xAA\xB5\xBA\xC0-\xD6\xD8-\xF6\xF8-\u02C1\u02C6-\u02D1\u02E0-\u02E4\u02EC\u02EE\u0370-\u0374\u0376\u0377\u037A-\u037D\u037F\u0386\u0388-\u038A\u038C\u038E-\u03A1\u03A3-\u03F5\u03F7-\u0481\u048A-\u052F\u0531-\u0556\u0559\u0560-\u0588\u05D0-\u05EA\u05EF-\u05F2\u0620-\u064A\u066E\u066F\u0671-\u06D3\u06D5\u06E5\u06E6\u06EE\u06EF\u06FA-\u06FC\u06FF\u0710\u0712-\u072F\u074D-\u07A5\u07B1\u07CA-\u07EA\u07F4\u07F5\u07FA\u0800-\u0815\u081A\u0824\u0828\u0840-\u0858\u0860-\u086A\u0870-\u0887\u0889-\u088F\u08A0-\u08C9\u0904-\u0939\u093D\u0950\u0958-\u0961\u0971-\u0980\u0985-\u098C\u098F\u0990\u0993-\u09A8\u09AA-\u09B0\u09B2\u09B6-\u09B9\u09BD\u09CE\u09DC\u09DD\u09DF-\u09E1\u09F0\u09F1\u09FC\u0A05-\u0A0A\u0A0F\u0A10\u0A13-\u0A28\u0A2A-\u0A30\u0A32\u0A33\u0A35\u0A36\u0A38\u0A39\u0A59-\u0A5C\u0A5E\u0A72-\u0A74\u0A85-\u0A8D\u0A8F-\u0A91\u0A93-\u0AA8\u0AAA-\u0AB0\u0AB2\u0AB3\u0AB5-\u0AB9\u0ABD\u0AD0\u0AE0\u0AE1\u0AF9\u0B05-\u0B0C\u0B0F\u0B10\u0B13-\u0B28\u0B2A-\u0B30\u0B32\u0B33\u0B35-\u0B39\u0B3D\u0B5C\u0B5D\u0B5F-\u0B61\u0B71\u0B83\u0B85-\u0B8A\u0B8E-\u0B90\u0B92-\u0B95\u0B99\u0B9A\u0B9C\u0B9E\u0B9F\u0BA3\u0BA4\u0BA8-\u0BAA\u0BAE-\u0BB9\u0BD0\u0C05-\u0C0C\u0C0E-\u0C10\u0C12-\u0C28\u0C2A-\u0C39\u0C3D\u0C58-\u0C5A\u0C5C\u0C5D\u0C60\u0C61\u0C80\u0C85-\u0C8C\u0C8E-\u0C90\u0C92-\u0CA8\u0CAA-\u0CB3\u0CB5-\u0CB9\u0CBD\u0CDC-\u0CDE\u0CE0\u0CE1\u0CF1\u0CF2\u0D04-\u0D0C\u0D0E-\u0D10\u0D12-\u0D3A\u0D3D\u0D4E\u0D54-\u0D56\u0D5F-\u0D61\u0D7A-\u0D7F\u0D85-\u0D96\u0D9A-\u0DB1\u0DB3-\u0DBB\u0DBD\u0DC0-\u0DC6\u0E01-\u0E30\u0E32\u0E33\u0E40-\u0E46\u0E81\u0E82\u0E84\u0E86-\u0E8A\u0E8C-\u0EA3\u0EA5\u0EA7-\u0EB0\u0EB2\u0EB3\u0EBD\u0EC0-\u0EC4\u0EC6\u0EDC-\u0EDF\u0F00\u0F40-\u0F47\u0F49-\u0F6C\u0F88-\u0F8C\u1000-\u102A\u103F\u1050-\u1055\u105A-\u105D\u1061\u1065\u1066\u106E-\u1070\u1075-\u1081\u108E\u10A0-\u10C5\u10C7\u10CD\u10D0-\u10FA\u10FC-\u1248\u124A-\u124D\u1250-\u1256\u1258\u125A-\u125D\u1260-\u1288\u128A-\u128D\u1290-\u12B0\u12B2-\u12B5\u12B8-\u12BE\u12C0\u12C2-\u12C5\u12C8-\u12D6\u12D8-\u1310\u1312-\u1315\u1318-\u135A\u1380-\u138F\u13A0-\u13F5\u13F8-\u13FD\u1401-\u166C\u166F-\u167F\u1681-\u169A\u16A0-\u16EA\u16EE-\u16F8\u1700-\u1711\u171F-\u1731\u1740-\u1751\u1760-\u176C\u176E-\u1770\u1780-\u17B3\u17D7\u17DC\u1820-\u1878\u1880-\u18A8\u18AA\u18B0-\u18F5\u1900-\u191E\u1950-\u196D\u1970-\u1974\u1980-\u19AB\u19B0-\u19C9\u1A00-\u1A16\u1A20-\u1A54\u1AA7\u1B05-\u1B33\u1B45-\u1B4C\u1B83-\u1BA0\u1BAE\u1BAF\u1BBA-\u1BE5\u1C00-\u1C23\u1C4D-\u1C4F\u1C5A-\u1C7D\u1C80-\u1C8A\u1C90-\u1CBA\u1CBD-\u1CBF\u1CE9-\u1CEC\u1CEE-\u1CF3\u1CF5\u1CF6\u1CFA\u1D00-\u1DBF\u1E00-\u1F15\u1F18-\u1F1D\u1F20-\u1F45\u1F48-\u1F4D\u1F50-\u1F57\u1F59\u1F5B\u1F5D\u1F5F-\u1F7D\u1F80-\u1FB4\u1FB6-\u1FBC\u1FBE\u1FC2-\u1FC4\u1FC6-\u1FCC\u1FD0-\u1FD3\u1FD6-\u1FDB\u1FE0-\u1FEC\u1FF2-\u1FF4\u1FF6-\u1FFC\u2071\u207F\u2090-\u209C\u2102\u2107\u210A-\u2113\u2115\u2118-\u211D\u2124\u2126\u2128\u212A-\u2139\u213C-\u213F\u2145-\u2149\u214E\u2160-\u2188\u2C00-\u2CE4\u2CEB-\u2CEE\u2CF2\u2CF3\u2D00-\u2D25\u2D27\u2D2D\u2D30-\u2D67\u2D6F\u2D80-\u2D96\u2DA0-\u2DA6\u2DA8-\u2DAE\u2DB0-\u2DB6\u2DB8-\u2DBE\u2DC0-\u2DC6\u2DC8-\u2DCE\u2DD0-\u2DD6\u2DD8-\u2DDE\u3005-\u3007\u3021-\u3029\u3031-\u3035\u3038-\u303C\u3041-\u3096\u309B-\u309F\u30A1-\u30FA\u30FC-\u30FF\u3105-\u312F\u3131-\u318E\u31A0-\u31BF\u31F0-\u31FF\u3400-\u4DBF\u4E00-\uA48C\uA4D0-\uA4FD\uA500-\uA60C\uA610-\uA61F\uA62A\uA62B\uA640-\uA66E\uA67F-\uA69D\uA6A0-\uA6EF\uA717-\uA71F\uA722-\uA788\uA78B-\uA7DC\uA7F1-\uA801\uA803-\uA805\uA807-\uA80A\uA80C-\uA822\uA840-\uA873\uA882-\uA8B3\uA8F2-\uA8F7\uA8FB\uA8FD\uA8FE\uA90A-\uA925\uA930-\uA946\uA960-\uA97C\uA984-\uA9B2\uA9CF\uA9E0-\uA9E4\uA9E6-\uA9EF\uA9FA-\uA9FE\uAA00-\uAA28\uAA40-\uAA42\uAA44-\uAA4B\uAA60-\uAA76\uAA7A\uAA7E-\uAAAF\uAAB1\uAAB5\uAAB6\uAAB9-\uAABD\uAAC0\uAAC2\uAADB-\uAADD\uAAE0-\uAAEA\uAAF2-\uAAF4\uAB01-\uAB06\uAB09-\uAB0E\uAB11-\uAB16\uAB20-\uAB26\uAB28-\uAB2E\uAB30-\uAB5A\uAB5C-\uAB69\uAB70-\uABE2\uAC00-\uD7A3\uD7B0-\uD7C6\uD7CB-\uD7FB\uF900-\uFA6D\uFA70-\uFAD9\uFB00-\uFB06\uFB13-\uFB17\uFB1D\uFB1F-\uFB28\uFB2A-\uFB36\uFB38-\uFB3C\uFB3E\uFB40\uFB41\uFB43\uFB44\uFB46-\uFBB1\uFBD3-\uFD3D\uFD50-\uFD8F\uFD92-\uFDC7\uFDF0-\uFDFB\uFE70-\uFE74\uFE76-\uFEFC\uFF21-\uFF3A\uFF41-\uFF5A\uFF66-\uFFBE\uFFC2-\uFFC7\uFFCA-\uFFCF\uFFD2-\uFFD7\uFFDA-\uFFDC",
nonASCIIidentifierChars="\xB7\u0300-\u036F\u0387\u0483-\u0487\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7\u0610-\u061A\u064B-\u0669\u0670\u06D6-\u06DC\u06DF-\u06E4\u06E7\u06E8\u06EA-\u06ED\u06F0-\u06F9\u0711\u0730-\u074A\u07A6-\u07B0\u07C0-\u07C9\u07EB-\u07F3\u07FD\u0816-\u0819\u081B-\u0823\u0825-\u0827\u0829-\u082D\u0859-\u085B\u0897-\u089F\u08CA-\u08E1\u08E3-\u0903\u093A-\u093C\u093E-\u094F\u0951-\u0957\u0962\u0963\u0966-\u096F\u0981-\u0983\u09BC\u09BE-\u09C4\u09C7\u09C8\u09CB-\u09CD\u09D7\u09E2\u09E3\u09E6-\u09EF\u09FE\u0A01-\u0A03\u0A3C\u0A3E-\u0A42\u0A47\u0A48\u0A4B-\u0A4D\u0A51\u0A66-\u0A71\u0A75\u0A81-\u0A83\u0ABC\u0ABE-\u0AC5\u0AC7-\u0AC9\u0ACB-\u0ACD\u0AE2\u0AE3\u0AE6-\u0AEF\u0AFA-\u0AFF\u0B01-\u0B03\u0B3C\u0B3E-\u0B44\u0B47\u0B48\u0B4B-\u0B4D\u0B55-\u0B57\u0B62\u0B63\u0B66-\u0B6F\u0B82\u0BBE-\u0BC2\u0BC6-\u0BC8\u0BCA-\u0BCD\u0BD7\u0BE6-\u0BEF\u0C00-\u0C04\u0C3C\u0C3E-\u0C44\u0C46-\u0C48\u0C4A-\u0C4D\u0C55\u0C56\u0C62\u0C63\u0C66-\u0C6F\u0C81-\u0C83\u0CBC\u0CBE-\u0CC4\u0CC6-\u0CC8\u0CCA-\u0CCD\u0CD5\u0CD6\u0CE2\u0CE3\u0CE6-\u0CEF\u0CF3\u0D00-\u0D03\u0D3B\u0D3C\u0D3E-\u0D44\u0D46-\u0D48\u0D4A-\u0D4D\u0D57\u0D62\u0D63\u0D66-\u0D6F\u0D81-\u0D83\u0DCA\u0DCF-\u0DD4\u0DD6\u0DD8-\u0DDF\u0DE6-\u0DEF\u0DF2\u0DF3\u0E31\u0E34-\u0E3A\u0E47-\u0E4E\u0E50-\u0E59\u0EB1\u0EB4-\u0EBC\u0EC8-\u0ECE\u0ED0-\u0ED9\u0F18\u0F19\u0F20-\u0F29\u0F35\u0F37\u0F39\u0F3E\u0F3F\u0F71-\u0F84\u0F86\u0F87\u0F8D-\u0F97\u0F99-\u0FBC\u0FC6\u102B-\u103E\u1040-\u1049\u1056-\u1059\u105E-\u1060\u1062-\u1064\u1067-\u106D\u1071-\u1074\u1082-\u108D\u108F-\u109D\u135D-\u135F\u1369-\u1371\u1712-\u1715\u1732-\u1734\u1752\u1753\u1772\u1773\u17B4-\u17D3\u17DD\u17E0-\u17E9\u180B-\u180D\u180F-\u1819\u18A9\u1920-\u192B\u1930-\u193B\u1946-\u194F\u19D0-\u19DA\u1A17-\u1A1B\u1A55-\u1A5E\u1A60-\u1A7C\u1A7F-\u1A89\u1A90-\u1A99\u1AB0-\u1ABD\u1ABF-\u1ADD\u1AE0-\u1AEB\u1B00-\u1B04\u1B34-\u1B44\u1B50-\u1B59\u1B6B-\u1B73\u1B80-\u1B82\u1BA1-\u1BAD\u1BB0-\u1BB9\u1BE6-\u1BF3\u1C24-\u1C37\u1C40-\u1C49\u1C50-\u1C59\u1CD0-\u1CD2\u1CD4-\u1CE8\u1CED\u1CF4\u1CF7-\u1CF9\u1DC0-\u1DFF\u200C\u200D\u203F\u2040\u2054\u20D0-\u20DC\u20E1\u20E5-\u20F0\u2CEF-\u2CF1\u2D7F\u2DE0-\u2DFF\u302A-\u302F\u3099\u309A\u30FB\uA620-\uA629\uA66F\uA674-\uA67D\uA69E\uA69F\uA6F0\uA6F1\uA802\uA806\uA80B\uA823-\uA827\uA82C\uA880\uA881\uA8B4-\uA8C5\uA8D0-\uA8D9\uA8E0-\uA8F1\uA8FF-\uA909\uA926-\uA92D\uA947-\uA953\uA980-\uA983\uA9B3-\uA9C0\uA9D0-\uA9D9\uA9E5\uA9F0-\uA9F9\uAA29-\uAA36\uAA43\uAA4C\uAA4D\uAA50-\uAA59\uAA7B-\uAA7D\uAAB0\uAAB2-\uAAB4\uAAB7\uAAB8\uAABE\uAABF\uAAC1\uAAEB-\uAAEF\uAAF5\uAAF6\uABE3-\uABEA\uABEC\uABED\uABF0-\uABF9\uFB1E\uFE00-\uFE0F\uFE20-\uFE2F\uFE33\uFE34\uFE4D-\uFE4F\uFF10-\uFF19\uFF3F\uFF65",
nonASCIIidentifierStart=new RegExp("["+nonASCIIidentifierStartChars+"]"),
nonASCIIidentifier=new RegExp("["+nonASCIIidentifierStartChars+nonASCIIidentifierChars+"]");
nonASCIIidentifierStartChars=nonASCIIidentifierChars=null;
var astralIdentifierStartCodes=[0,11,2,25,2,18,2,1,2,14,3,13,35,122,70,52,268,28,4,48,48,31,14,29,6,37,11,29,3,35,5,7,2,4,43,157,19,35,5,35,5,39,9,51,13,10,2,14,2,6,2,1,2,10,2,14,2,6,2,1,4,51,13,310,10,21,11,7,25,5,2,41,2,8,70,5,3,0,2,43,2,1,4,0,3,22,11,22,10,30,66,18,2,1,11,21,11,25,7,25,39,55,7,1,65,0,16,3,2,2,2,28,43,28,4,28,36,7,2,27,28,53,11,21,11,18,14,17,111,72,56,50,14,50,14,35,39,27,10,22,251,41,7,1,17,5,57,28,11,0,9,21,43,17,47,20,28,22,13,52,58,1,3,0,14,44,33,24,27,35,30,0,3,0,9,34,4,0,13,47,15,3,22,0,2,0,36,17,2,24,20,1,64,6,2,0,2,3,2,14,2,9,8,46,39,7,3,1,3,21,2,6,2,1,2,4,4,0,19,0,13,4,31,9,2,0,3,0,2,37,2,0,26,0,2,0,45,52,19,3,21,2,31,47,21,1,2,0,185,46,42,3,37,47,21,0,60,42,14,0,72,26,38,6,186,43,117,63,32,7,3,0,3,7,2,1,2,23,16,0,2,0,95,7,3,38,17,0,2,0,29,0,11,39,8,0,22,0,12,45,20,0,19,72,200,32,32,8,2,36,18,0,50,29,113,6,2,1,2,37,22,0,26,5,2,1,2,31,15,0,24,43,261,18,16,0,2,12,2,33,125,0,80,921,103,110,18,195,2637,96,16,1071,18,5,26,3994,6,582,6842,29,1763,568,8,30,18,78,18,29,19,47,17,3,32,20,6,18,433,44,212,63,33,24,3,24,45,74,6,0,67,12,65,1,2,0,15,4,10,7381,42,31,98,114,8702,3,2,6,2,1,2,290,16,0,30,2,3,0,15,3,9,395,2309,106,6,12,4,8,8,9,5991,84,2,70,2,1,3,0,3,1,3,3,2,11,2,0,2,6,2,64,2,3,3,7,2,6,2,27,2,3,2,4,2,0,4,6,2,339,3,24,2,24,2,30,2,24,2,30,2,24,2,30,2,24,2,30,2,24,2,7,1845,30,7,5,262,61,147,44,11,6,17,0,322,29,19,43,485,27,229,29,3,0,208,30,2,2,2,1,2,6,3,4,10,1,225,6,2,3,2,1,2,14,2,196,60,67,8,0,1205,3,2,26,2,1,2,0,3,0,2,9,2,3,2,0,2,0,7,0,5,0,2,0,2,0,2,2,2,1,2,0,3,0,2,0,2,0,2,0,2,0,2,1,2,0,3,3,2,6,2,3,2,3,2,0,2,9,2,16,6,2,2,4,2,16,4421,42719,33,4381,3,5773,3,7472,16,621,2467,541,1507,4938,6,8489],
astralIdentifierCodes=[509,0,227,0,150,4,294,9,1368,2,2,1,6,3,41,2,5,0,166,1,574,3,9,9,7,9,32,4,318,1,78,5,71,10,50,3,123,2,54,14,32,10,3,1,11,3,46,10,8,0,46,9,7,2,37,13,2,9,6,1,45,0,13,2,49,13,9,3,2,11,83,11,7,0,3,0,158,11,6,9,7,3,56,1,2,6,3,1,3,2,10,0,11,1,3,6,4,4,68,8,2,0,3,0,2,3,2,4,2,0,15,1,83,17,10,9,5,0,82,19,13,9,214,6,3,8,28,1,83,16,16,9,82,12,9,9,7,19,58,14,5,9,243,14,166,9,71,5,2,1,3,3,2,0,2,1,13,9,120,6,3,6,4,0,29,9,41,6,2,3,9,0,10,10,47,15,199,7,137,9,54,7,2,7,17,9,57,21,2,13,123,5,4,0,2,1,2,6,2,0,9,9,49,4,2,1,2,4,9,9,55,9,266,3,10,1,2,0,49,6,4,4,14,10,5350,0,7,14,11465,27,2343,9,87,9,39,4,60,6,26,9,535,9,470,0,2,54,8,3,82,0,12,1,19628,1,4178,9,519,45,3,22,543,4,4,5,9,7,3,6,31,3,149,2,1418,49,513,54,5,49,9,0,15,0,23,4,2,14,1361,6,2,16,3,6,2,1,2,4,101,0,161,6,10,9,357,0,62,13,499,13,245,1,2,9,233,0,3,0,8,1,6,0,475,6,110,6,6,9,4759,9,787719,239];
function isInAstralSet(code,set){
let pos=65536;
for(let i=0,length=set.length;i<length;i+=2){
if(pos+=set[i],pos>code)return false;
if(pos+=set[i+1],pos>=code)return true}
return false}
function isIdentifierStart(code){
return code<65?code===36:code<=90?true:code<97?code===95:code<=122?true:code<=65535?code>=170&&nonASCIIidentifierStart.test(String.fromCharCode(code)):isInAstralSet(code,
astralIdentifierStartCodes)}
function isIdentifierChar(code){
return code<48?code===36:code<58?true:code<65?false:code<=90?true:code<97?code===95:code<=122?true:code<=65535?code>=170&&nonASCIIidentifier.test(String.fromCharCode(code)):isInAstralSet(code,
astralIdentifierStartCodes)||isInAstralSet(code,
astralIdentifierCodes)}
function isIdentifierName(name){
let isFirst=true;
for(let i=0;i<name.length;i++){
let cp=name.charCodeAt(i);
if((cp&64512)===55296&&i+1<name.length){
let trail=name.charCodeAt(++i);(trail&64512)===56320&&(cp=65536+((cp&1023)<<10)+(trail&1023))}
if(isFirst){
if(isFirst=false,!isIdentifierStart(cp))return false}else if(!isIdentifierChar(cp))return false}
return!isFirst}}});var require_keyword=(0,import_runtime_shared.__commonJS)({"node_modules/@babel/helper-validator-identifier/lib/keyword.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:true});exports.isKeyword=isKeyword;exports.isReservedWord=isReservedWord;exports.isStrictBindOnlyReservedWord=isStrictBindOnlyReservedWord;exports.isStrictBindReservedWord=isStrictBindReservedWord;exports.isStrictReservedWord=isStrictReservedWord;
var reservedWords={
keyword:["break",
"case",
"catch",
"continue",
"debugger",
"default",
"do",
"else",
"finally",
"for",
"function",
"if",
"return",
"switch",
"throw",
"try",
"var",
"const",
"while",
"with",
"new",
"this",
"super",
"class",
"extends",
"export",
"import",
"null",
"true",
"false",
"in",
"instanceof",
"typeof",
"void",
"delete"],
strict:["implements",
"interface",
"let",
"package",
"private",
"protected",
"public",
"static",
"yield"],
strictBind:["eval","arguments"]},
keywords=new Set(reservedWords.keyword),
reservedWordsStrictSet=new Set(reservedWords.strict),
reservedWordsStrictBindSet=new Set(reservedWords.strictBind);
function isReservedWord(word,inModule){
return inModule&&word==="await"||word==="enum"}
function isStrictReservedWord(word,inModule){
return isReservedWord(word,inModule)||reservedWordsStrictSet.has(word)}
function isStrictBindOnlyReservedWord(word){
return reservedWordsStrictBindSet.has(word)}
function isStrictBindReservedWord(word,
inModule){
return isStrictReservedWord(word,
inModule)||isStrictBindOnlyReservedWord(word)}
function isKeyword(word){
return keywords.has(word)}}});var require_lib2=(0,import_runtime_shared.__commonJS)({"node_modules/@babel/helper-validator-identifier/lib/index.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:true});Object.defineProperty(exports,"isIdentifierChar",{enumerable:true,get:function(){return _identifier.isIdentifierChar}});Object.defineProperty(exports,"isIdentifierName",{enumerable:true,get:function(){return _identifier.isIdentifierName}});Object.defineProperty(exports,"isIdentifierStart",{enumerable:true,get:function(){return _identifier.isIdentifierStart}});Object.defineProperty(exports,"isKeyword",{enumerable:true,get:function(){return _keyword.isKeyword}});Object.defineProperty(exports,"isReservedWord",{enumerable:true,get:function(){return _keyword.isReservedWord}});Object.defineProperty(exports,"isStrictBindOnlyReservedWord",{enumerable:true,get:function(){return _keyword.isStrictBindOnlyReservedWord}});Object.defineProperty(exports,"isStrictBindReservedWord",{enumerable:true,get:function(){return _keyword.isStrictBindReservedWord}});Object.defineProperty(exports,"isStrictReservedWord",{enumerable:true,get:function(){return _keyword.isStrictReservedWord}});
var _identifier=require_identifier(),
_keyword=require_keyword()}});var require_lib3=(0,import_runtime_shared.__commonJS)({"node_modules/@babel/code-frame/lib/index.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:true});var picocolors=require_picocolors(),jsTokens=require_js_tokens(),helperValidatorIdentifier=require_lib2();
function isColorSupported(){
return typeof process=="object"&&(process.env.FORCE_COLOR==="0"||process.env.FORCE_COLOR==="false")?false:picocolors.isColorSupported}
var compose=(f,
g)=>v=>f(g(v));
function buildDefs(colors){
return{
keyword:colors.cyan,
capitalized:colors.yellow,
jsxIdentifier:colors.yellow,
punctuator:colors.yellow,
number:colors.magenta,
string:colors.green,
regex:colors.magenta,
comment:colors.gray,
invalid:compose(compose(colors.white,colors.bgRed),colors.bold),
gutter:colors.gray,
marker:compose(colors.red,colors.bold),
message:compose(colors.red,colors.bold),
reset:colors.reset}
}
var defsOn=buildDefs(picocolors.createColors(true)),
defsOff=buildDefs(picocolors.createColors(false));
function getDefs(enabled){
return enabled?defsOn:defsOff}
var sometimesKeywords=new Set(["as","async","from","get","of","set"]),
NEWLINE$1=/\r\n|[\n\r\u2028\u2029]/,
BRACKET=/^[()[\]{}]$/,
tokenize,
JSX_TAG=/^[a-z][\w-]*$/i,
getTokenType=function(token,offset,text){
if(token.type==="name"){
let tokenValue=token.value;
if(helperValidatorIdentifier.isKeyword(tokenValue)||helperValidatorIdentifier.isStrictReservedWord(tokenValue,
true)||sometimesKeywords.has(tokenValue))return"keyword";
if(JSX_TAG.test(tokenValue)&&(text[offset-1]==="<"||text.slice(offset-2,
offset)==="</"))return"jsxIdentifier";
let firstChar=String.fromCodePoint(tokenValue.codePointAt(0));
if(firstChar!==firstChar.toLowerCase())return"capitalized"}
return token.type==="punctuator"&&BRACKET.test(token.value)?"bracket":token.type==="invalid"&&(token.value==="@"||token.value==="#")?"punctuator":token.type};
tokenize=function*(text){
let match;
for(;match=jsTokens.default.exec(text);){
let token=jsTokens.matchToToken(match);
yield{
type:getTokenType(token,match.index,text),
value:token.value}
}
};
function highlight(text){
if(text==="")return"";
let defs=getDefs(true),
highlighted="";
for(let{type,value}of tokenize(text))type in defs?highlighted+=value.split(NEWLINE$1).map(str=>defs[type](str)).join(`
`):highlighted+=value;
return highlighted}
var deprecationWarningShown=false,
NEWLINE=/\r\n|[\n\r\u2028\u2029]/;
function getMarkerLines(loc,
source,
opts,
startLineBaseZero){
let startLoc=Object.assign({
column:0,
line:-1},
loc.start),
endLoc=Object.assign({
},startLoc,
loc.end),
{linesAbove=2,linesBelow=3}=opts||{},
startLine=startLoc.line-startLineBaseZero,
startColumn=startLoc.column,
endLine=endLoc.line-startLineBaseZero,
endColumn=endLoc.column,
start=Math.max(startLine-(linesAbove+1),0),
end=Math.min(source.length,endLine+linesBelow);
startLine===-1&&(start=0),
endLine===-1&&(end=source.length);
let lineDiff=endLine-startLine,
markerLines={};
if(lineDiff)for(let i=0;
i<=lineDiff;i++){
let lineNumber=i+startLine;
if(!startColumn)markerLines[lineNumber]=true;else if(i===0){
let sourceLength=source[lineNumber-1].length;
markerLines[lineNumber]=[startColumn,sourceLength-startColumn+1]}else if(i===lineDiff)markerLines[lineNumber]=[0,
endColumn];else{
let sourceLength=source[lineNumber-i].length;
markerLines[lineNumber]=[0,sourceLength]}
}else startColumn===endColumn?startColumn?markerLines[startLine]=[startColumn,
0]:markerLines[startLine]=true:markerLines[startLine]=[startColumn,
endColumn-startColumn];
return{start,end,markerLines}
}
function codeFrameColumns2(rawLines,
loc,
opts={}){
let shouldHighlight=opts.forceColor||isColorSupported()&&opts.highlightCode,
startLineBaseZero=(opts.startLine||1)-1,
defs=getDefs(shouldHighlight),
lines=rawLines.split(NEWLINE),
{start,end,markerLines}=getMarkerLines(loc,
lines,
opts,
startLineBaseZero),
hasColumns=loc.start&&typeof loc.start.column=="number",
numberMaxWidth=String(end+startLineBaseZero).length,
frame=(shouldHighlight?highlight(rawLines):rawLines).split(NEWLINE,
end).slice(start,
end).map((line,
index2)=>{
let number3=start+1+index2,
gutter=` ${
` ${number3+startLineBaseZero}`.slice(-numberMaxWidth)} |`,
hasMarker=markerLines[number3],
lastMarkerLine=!markerLines[number3+1];
if(hasMarker){
let markerLine="";
if(Array.isArray(hasMarker)){
let markerSpacing=line.slice(0,
Math.max(hasMarker[0]-1,0)).replace(/[^\t]/g,
" "),
numberOfMarkers=hasMarker[1]||1;
markerLine=[`
 `,
defs.gutter(gutter.replace(/\d/g," ")),
" ",
markerSpacing,
defs.marker("^").repeat(numberOfMarkers)].join(""),
lastMarkerLine&&opts.message&&(markerLine+=" "+defs.message(opts.message))}
return[defs.marker(">"),
defs.gutter(gutter),
line.length>0?` ${line}`:"",
markerLine].join("")}else return` ${
defs.gutter(gutter)}${line.length>0?` ${line}`:""}`}
).join(`
`);
return opts.message&&!hasColumns&&(frame=`${
" ".repeat(numberMaxWidth+1)}${opts.message}
${
frame}`),
shouldHighlight?defs.reset(frame):frame}
function index(rawLines,
lineNumber,
colNumber,
opts={}){
if(!deprecationWarningShown){
deprecationWarningShown=true;
let message="Passing lineNumber and colNumber is deprecated to @babel/code-frame. Please use `codeFrameColumns`.";
if(process.emitWarning)process.emitWarning(message,
"DeprecationWarning");else{
let deprecationError=new Error(message);
deprecationError.name="DeprecationWarning",
console.warn(new Error(message))}
}
return colNumber=Math.max(colNumber,0),
codeFrameColumns2(rawLines,
{
start:{column:colNumber,line:lineNumber}},
opts)}exports.codeFrameColumns=codeFrameColumns2;exports.default=index;exports.highlight=highlight}});
var import_write_file_atomic=(0,import_runtime_shared.__toESM)(require_lib(),1);
async function readText(path){
try{
return new TextDecoder().decode(await(0,import_promises.readFile)(path))}catch(error2){
if(["ENOENT","ENOTDIR"].includes(error2.code??""))return;
throw error2}
}
async function writeText(path,text){
await(0,import_promises.mkdir)((0,import_node_path.dirname)(path),{recursive:true}),
await(0,import_write_file_atomic.default)(path,text,{fsync:text!==""})}
async function applyChanges(directory,files){
for(let[path,text]of Object.entries(files))text===null?await(0,import_promises.rm)((0,import_node_path.join)(directory,
path),{force:true}):await writeText((0,import_node_path.join)(directory,
path),text)}
function toJson(value){
return`${JSON.stringify(value,null,2)}
`}
function hashText(text){
return(0,import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0,16)}
var util_exports={};(0,import_runtime_shared.__export)(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,Class:()=>Class,NUMBER_FORMAT_RANGES:()=>NUMBER_FORMAT_RANGES,aborted:()=>aborted,allowsEval:()=>allowsEval,assert:()=>assert,assertEqual:()=>assertEqual,assertIs:()=>assertIs,assertNever:()=>assertNever,assertNotEqual:()=>assertNotEqual,assignProp:()=>assignProp,attachSchema:()=>attachSchema,base64ToUint8Array:()=>base64ToUint8Array,base64urlToUint8Array:()=>base64urlToUint8Array,cached:()=>cached,captureStackTrace:()=>captureStackTrace,cleanEnum:()=>cleanEnum,cleanRegex:()=>cleanRegex,clone:()=>clone,cloneDef:()=>cloneDef,codePointLength:()=>codePointLength,constantCatch:()=>constantCatch,createTransparentProxy:()=>createTransparentProxy,defineLazy:()=>defineLazy,defineLazyInternal:()=>defineLazyInternal,derived:()=>derived,esc:()=>esc,escapeRegex:()=>escapeRegex,explicitlyAborted:()=>explicitlyAborted,extend:()=>extend,finalizeIssue:()=>finalizeIssue,floatSafeRemainder:()=>floatSafeRemainder,getElementAtPath:()=>getElementAtPath,getEnumValues:()=>getEnumValues,getLengthableOrigin:()=>getLengthableOrigin,getParsedType:()=>getParsedType,getSizableOrigin:()=>getSizableOrigin,hexToUint8Array:()=>hexToUint8Array,hide:()=>hide,installLazyProp:()=>installLazyProp,isObject:()=>isObject,isPlainObject:()=>isPlainObject,issue:()=>issue,joinValues:()=>joinValues,jsonStringifyReplacer:()=>jsonStringifyReplacer,members:()=>members,merge:()=>merge,mergeDefs:()=>mergeDefs,normalizeParams:()=>normalizeParams,nullish:()=>nullish,numKeys:()=>numKeys,objectClone:()=>objectClone,omit:()=>omit,optionalKeys:()=>optionalKeys,own:()=>own,parsedType:()=>parsedType,partial:()=>partial,pick:()=>pick,prefixIssues:()=>prefixIssues,primitiveTypes:()=>primitiveTypes,promiseAllObject:()=>promiseAllObject,propertyKeyTypes:()=>propertyKeyTypes,randomString:()=>randomString,rawShape:()=>rawShape,required:()=>required,safeExtend:()=>safeExtend,shallowClone:()=>shallowClone,sizeCaps:()=>sizeCaps,slugify:()=>slugify,stringifyPrimitive:()=>stringifyPrimitive,toZod:()=>toZod,uint8ArrayToBase64:()=>uint8ArrayToBase64,uint8ArrayToBase64url:()=>uint8ArrayToBase64url,uint8ArrayToHex:()=>uint8ArrayToHex,unwrapMessage:()=>unwrapMessage});
var _a;
var _zodDesc={value:void 0,enumerable:false},
_E="captureStackTrace"in Error?Error:null;
function newError(Definition){
let E=_E;
if(E){
let saved=E.stackTraceLimit;
if(typeof saved=="number"){
try{
E.stackTraceLimit=0}catch{
return _E=null,
new Definition}
try{
return new Definition}finally{
E.stackTraceLimit=saved}
}
}
return new Definition}
function $constructor(name,initializer3,
proto,params){
let zodProto={};
function Internals(def){
this.def=def,
this.constr=_,
this.traits=new Set}
Internals.prototype=zodProto;
let protoMembers=proto,
initialized=protoMembers&&new WeakSet;
function init(inst,def){
if(inst._zod){
if(inst._zod.traits.has(name))return}else{
_zodDesc.value=new Internals(def);
try{
Object.defineProperty(inst,"_zod",_zodDesc)}finally{
_zodDesc.value=void 0}
}
if(inst._zod.traits.add(name),
initializer3(inst,def),
initialized){
let own2=Object.getPrototypeOf(inst),
ctorProto=inst._zod.constr.prototype,
up=own2;
for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);
let target=up??own2;
initialized.has(target)||(initialized.add(target),
members(target,protoMembers))}
let proto2=_.prototype;
for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,
k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}
let Parent=params?.Parent??Object;
class Definition extends Parent{
}
Object.defineProperty(Definition,"name",{value:name});
function _(def){
let inst=params?.Parent?newError(Definition):this;
init(inst,def);
let deferred=inst._zod.deferred;
if(deferred){
for(let fn of deferred)fn();
inst._zod.deferred=void 0}
let pp=globalThis.__zod_globalConfig?.postProcessor;
return pp&&pp(inst),
inst}
return Object.defineProperty(_,"init",{value:init}),
Object.defineProperty(_,Symbol.hasInstance,{
value:inst=>params?.Parent&&inst instanceof params.Parent?true:inst?._zod?.traits?.has(name)}
),
Object.defineProperty(_,"name",{value:name}),
_}
var $ZodAsyncError=class extends Error{
constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}
},
$ZodEncodeError=class extends Error{
constructor(name){
super(`Encountered unidirectional transform during encode: ${name}`),
this.name="ZodEncodeError"}
};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={
});
var globalConfig=globalThis.__zod_globalConfig;
function config(newConfig){
return newConfig&&Object.assign(globalConfig,
newConfig),
globalConfig}
function assertEqual(val){
return val}
function assertNotEqual(val){
return val}
function toZod(){
return schema=>schema}
function assertIs(_arg){}
function assertNever(_x){
throw new Error("Unexpected value in exhaustive check")}
function assert(_){}
function getEnumValues(entries){
let numericValues=Object.values(entries).filter(v=>typeof v=="number");
return Object.entries(entries).filter(([k,
_])=>numericValues.indexOf(+k)===-1).map(([_,
v])=>v)}
function joinValues(array2,separator="|"){
return array2.map(val=>stringifyPrimitive(val)).join(separator)}
function jsonStringifyReplacer(_,value){
return typeof value=="bigint"?value.toString():value}
var Cached=class{
constructor(getter){
this._getter=getter,
this._value=void 0}
get value(){
let getter=this._getter;
return getter!==void 0&&(this._value=getter(),
this._getter=void 0),
this._value}
};
function cached(getter){
return new Cached(getter)}
function nullish(input){
return input==null}
function cleanRegex(source){
let start=source.startsWith("^")?1:0,
end=source.endsWith("$")?source.length-1:source.length;
return source.slice(start,end)}
function floatSafeRemainder(val,step){
let ratio=val/step,
roundedRatio=Math.round(ratio),
tolerance=4*Number.EPSILON*Math.max(Math.abs(ratio),1);
return Math.abs(ratio-roundedRatio)<tolerance?0:ratio-roundedRatio}
var EVALUATING=Symbol("evaluating");
function defineLazy(object2,key,getter){
let value;
Object.defineProperty(object2,key,{
get(){
if(value!==EVALUATING)return value===void 0&&(value=EVALUATING,
value=getter()),
value},
set(v){
Object.defineProperty(object2,key,{
value:v}
)},
configurable:true}
)}
function objectClone(obj){
return Object.create(Object.getPrototypeOf(obj),Object.getOwnPropertyDescriptors(obj))}
function assignProp(target,prop,value){
Object.defineProperty(target,prop,{
value,
writable:true,
enumerable:true,
configurable:true}
)}
function rawShape(def){
let desc=Object.getOwnPropertyDescriptor(def,"shape");
return desc?.get?desc.get.raw:desc?.value}
function sourceShape(schema){
return rawShape(schema._zod.def)??schema._zod.def.shape}
function deferProp(target,key,getter){
Object.defineProperty(target,key,{
get(){
let value=getter();
return assignProp(this,key,value),
value},
enumerable:true,
configurable:true}
)}
function putProp(target,key,value){
key in target?assignProp(target,
key,value):target[key]=value}
function mirrorShape(target,source,keys,wrap){
let raw=sourceShape(source);
for(let key of keys){
let desc=Object.getOwnPropertyDescriptor(raw,key);
desc.enumerable&&(desc.get?deferProp(target,
key,()=>{
let value=source._zod.def.shape[key];
return wrap?wrap(value,key):value}
):putProp(target,
key,wrap?wrap(desc.value,key):desc.value))}
}
function mirrorProps(target,source){
for(let key of Reflect.ownKeys(source)){
let desc=Object.getOwnPropertyDescriptor(source,key);
desc.enumerable&&(desc.get?deferProp(target,
key,()=>source[key]):putProp(target,
key,desc.value))}
}
function mergeDefs(...defs){
let mergedDescriptors={};
for(let def of defs){
let descriptors=Object.getOwnPropertyDescriptors(def);
Object.assign(mergedDescriptors,descriptors)}
return Object.defineProperties({},mergedDescriptors)}
function cloneDef(schema){
return mergeDefs(schema._zod.def)}
function getElementAtPath(obj,path){
return path?path.reduce((acc,
key)=>acc?.[key],obj):obj}
function promiseAllObject(promisesObj){
let keys=Object.keys(promisesObj),
promises=keys.map(key=>promisesObj[key]);
return Promise.all(promises).then(results=>{
let resolvedObj={};
for(let i=0;i<keys.length;i++)resolvedObj[keys[i]]=results[i];
return resolvedObj}
)}
function randomString(length=10){
let chars="abcdefghijklmnopqrstuvwxyz",
str="";
for(let i=0;i<length;i++)str+=chars[Math.floor(Math.random()*chars.length)];
return str}
function esc(str){
return JSON.stringify(str)}
function slugify(input){
return input.toLowerCase().trim().replace(/[^\w\s-]/g,
"").replace(/[\s_-]+/g,
"-").replace(/^-+|-+$/g,
"")}
var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};
function isObject(data){
return typeof data=="object"&&data!==null&&!Array.isArray(data)}
var allowsEval=cached(()=>{
if(globalConfig.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return false;
try{
let F=Function;
return new F(""),
true}catch{
return false}
});
function isPlainObject(o){
if(isObject(o)===false)return false;
let ctor=o.constructor;
if(ctor===void 0||typeof ctor!="function")return true;
let prot=ctor.prototype;
return!(isObject(prot)===false||Object.prototype.hasOwnProperty.call(prot,"isPrototypeOf")===false)}
function shallowClone(o){
return isPlainObject(o)?{
...o}:Array.isArray(o)?[...o]:o instanceof Map?new Map(o):o instanceof Set?new Set(o):o}
function numKeys(data){
let keyCount=0;
for(let key in data)Object.prototype.hasOwnProperty.call(data,
key)&&keyCount++;
return keyCount}
var getParsedType=data=>{
let t=typeof data;
switch(t){
case"undefined":return"undefined";
case"string":return"string";
case"number":return Number.isNaN(data)?"nan":"number";
case"boolean":return"boolean";
case"function":return"function";
case"bigint":return"bigint";
case"symbol":return"symbol";
case"object":return Array.isArray(data)?"array":data===null?"null":data.then&&typeof data.then=="function"&&data.catch&&typeof data.catch=="function"?"promise":typeof Map<"u"&&data instanceof Map?"map":typeof Set<"u"&&data instanceof Set?"set":typeof Date<"u"&&data instanceof Date?"date":typeof File<"u"&&data instanceof File?"file":"object";
default:throw new Error(`Unknown data type: ${
t}`)}
},
propertyKeyTypes=new Set(["string","number","symbol"]),
primitiveTypes=new Set(["string",
"number",
"bigint",
"boolean",
"symbol",
"undefined"]);
function escapeRegex(str){
return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}
function clone(inst,def,params){
let cl=new inst._zod.constr(def??inst._zod.def);
return(!def||params?.parent)&&(cl._zod.parent=inst),
cl}
function normalizeParams(_params){
let params=_params;
if(!params)return{
};
if(typeof params=="string")return{
error:()=>params};
if(params?.message!==void 0){
if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");
params.error=params.message}
return delete params.message,typeof params.error=="string"?{
...params,error:()=>params.error}:params}
function createTransparentProxy(getter){
let target;
return new Proxy({},{
get(_,prop,receiver){
return target??(target=getter()),
Reflect.get(target,prop,receiver)},
set(_,prop,value,receiver){
return target??(target=getter()),
Reflect.set(target,prop,value,receiver)},
has(_,prop){
return target??(target=getter()),
Reflect.has(target,prop)},
deleteProperty(_,prop){
return target??(target=getter()),
Reflect.deleteProperty(target,prop)},
ownKeys(_){
return target??(target=getter()),
Reflect.ownKeys(target)},
getOwnPropertyDescriptor(_,prop){
return target??(target=getter()),
Reflect.getOwnPropertyDescriptor(target,prop)},
defineProperty(_,prop,descriptor){
return target??(target=getter()),
Reflect.defineProperty(target,prop,descriptor)}
})}
function stringifyPrimitive(value){
return typeof value=="bigint"?value.toString()+"n":typeof value=="string"?`"${
value}"`:`${
value}`}
function optionalKeys(shape){
return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="optional")}
var NUMBER_FORMAT_RANGES={
safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],
int32:[-2147483648,2147483647],
uint32:[0,4294967295],
float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},
BIGINT_FORMAT_RANGES={
int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],
uint64:[BigInt(0),BigInt("18446744073709551615")]};
function pick(schema,mask){
let currDef=schema._zod.def,
checks=currDef.checks;
if(checks&&checks.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");
let newShape={};
return mirrorShape(newShape,schema,maskedKeys(schema,mask)),
clone(schema,mergeDefs(currDef,{shape:newShape,checks:[]}))}
function maskedKeys(schema,mask){
let raw=sourceShape(schema),
keys=[];
for(let key of Reflect.ownKeys(mask)){
if(!Object.getOwnPropertyDescriptor(raw,key)?.enumerable)throw new Error(`Unrecognized key: "${
String(key)}"`);
mask[key]&&keys.push(key)}
return keys}
function omit(schema,mask){
let currDef=schema._zod.def,
checks=currDef.checks;
if(checks&&checks.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");
let omitted=new Set(maskedKeys(schema,mask)),
newShape={};
return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)).filter(key=>!omitted.has(key))),
clone(schema,mergeDefs(currDef,{shape:newShape,checks:[]}))}
function extend(schema,shape){
if(!isPlainObject(shape))throw new Error("Invalid input to extend: expected a plain object");
let checks=schema._zod.def.checks;
if(checks&&checks.length>0){
let existingShape=sourceShape(schema);
for(let key of Reflect.ownKeys(shape))if(Object.getOwnPropertyDescriptor(existingShape,
key)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}
return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,shape)}))}
function extended(schema,shape){
let newShape={};
return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema))),
mirrorProps(newShape,shape),
newShape}
function safeExtend(schema,shape){
if(!isPlainObject(shape))throw new Error("Invalid input to safeExtend: expected a plain object");
return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,shape)}))}
function merge(a,b){
if(!b?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
if(a._zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
let newShape={};
mirrorShape(newShape,a,Reflect.ownKeys(sourceShape(a))),
mirrorShape(newShape,b,Reflect.ownKeys(sourceShape(b)));
let def=mergeDefs(a._zod.def,{
shape:newShape,
get catchall(){
return b._zod.def.catchall},
checks:b._zod.def.checks??[]}
);
return clone(a,def)}
function partial(Class2,schema,mask,name="partial"){
let checks=schema._zod.def.checks;
if(checks&&checks.length>0)throw new Error(`.${
name}() cannot be used on object schemas containing refinements`);
let selected=mask?new Set(maskedKeys(schema,mask)):void 0,
newShape={};
return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)),Class2&&((value,
key)=>selected&&!selected.has(key)?value:new Class2({type:"optional",innerType:value}))),
clone(schema,mergeDefs(schema._zod.def,{shape:newShape,checks:[]}))}
function required(Class2,schema,mask){
let selected=mask?new Set(maskedKeys(schema,mask)):void 0,
newShape={};
return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)),(value,key)=>selected&&!selected.has(key)?value:new Class2({
type:"nonoptional",innerType:value})),
clone(schema,mergeDefs(schema._zod.def,{shape:newShape}))}
function aborted(x,startIndex=0){
if(x.aborted===true)return true;
for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==true)return true;
return false}
function explicitlyAborted(x,startIndex=0){
if(x.aborted===true)return true;
for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue===false)return true;
return false}
function prefixIssues(path,issues){
return issues.map(iss=>{
var _a3;
return(_a3=iss).path??(_a3.path=[]),
iss.path.unshift(path),
iss}
)}
function unwrapMessage(message){
return typeof message=="string"?message:message?.message}
function sizeCaps(defChecks){
let caps=[];
for(let ch of defChecks??[]){
let d=ch._zod.def;
if(!/_(length|size)$|_equals$/.test(d.check))break;
let max=d.maximum??d.length??d.size;
max>=0&&caps.push([max,
ch])}
return caps}
function attachSchema(issues,start,inst){
var _a3;
for(let i=start;i<issues.length;i++)(_a3=issues[i]).schema??(_a3.schema=inst)}
function finalizeIssue(iss,ctx,config2){
var _a3;
let traits=iss.inst?._zod?.traits;
traits?.has("$ZodType")&&(traits.has("$ZodCheck")?(_a3=iss).schema??(_a3.schema=iss.inst):iss.schema=iss.inst);
let schemaError=iss.schema!==iss.inst?iss.schema?._zod.def?.error:void 0,
message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.localeError?.(iss))??"Invalid input",
full={};
for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k==="__proto__"||(full[k]=iss[k]);
return full.path??(full.path=[]),
full.message=message,
ctx?.reportInput&&(full.input=iss.input),
full}
function getSizableOrigin(input){
return input instanceof Set?"set":input instanceof Map?"map":input instanceof File?"file":"unknown"}
var highSurrogate=/[\uD800-\uDBFF]/;
function codePointLength(str){
let units=str.length;
if(!highSurrogate.test(str))return units;
let count=units;
for(let i=0;i<units-1;i++)(str.charCodeAt(i)&64512)===55296&&(str.charCodeAt(i+1)&64512)===56320&&(count--,
i++);
return count}
function getLengthableOrigin(input){
return Array.isArray(input)?"array":typeof input=="string"?"string":"unknown"}
function parsedType(data){
let t=typeof data;
switch(t){
case"number":return Number.isNaN(data)?"nan":"number";
case"object":{
if(data===null)return"null";
if(Array.isArray(data))return"array";
let obj=data;
if(obj&&Object.getPrototypeOf(obj)!==Object.prototype&&"constructor"in obj&&obj.constructor)return obj.constructor.name}
}
return t}
function issue(...args){
let[iss,input,inst]=args;
return typeof iss=="string"?{
message:iss,
code:"custom",
input,
inst}:{
...iss}
}
function cleanEnum(obj){
return Object.entries(obj).filter(([k,
_])=>Number.isNaN(Number.parseInt(k,
10))).map(el=>el[1])}
function base64ToUint8Array(base643){
let binaryString=atob(base643),
bytes=new Uint8Array(binaryString.length);
for(let i=0;i<binaryString.length;i++)bytes[i]=binaryString.charCodeAt(i);
return bytes}
function uint8ArrayToBase64(bytes){
let binaryString="";
for(let i=0;i<bytes.length;i++)binaryString+=String.fromCharCode(bytes[i]);
return btoa(binaryString)}
function base64urlToUint8Array(base64url2){
let base643=base64url2.replace(/-/g,"+").replace(/_/g,"/"),
padding="=".repeat((4-base643.length%4)%4);
return base64ToUint8Array(base643+padding)}
function uint8ArrayToBase64url(bytes){
return uint8ArrayToBase64(bytes).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}
function hexToUint8Array(hex){
let cleanHex=hex.replace(/^0x/,"");
if(cleanHex.length%2!==0)throw new Error("Invalid hex string length");
let bytes=new Uint8Array(cleanHex.length/2);
for(let i=0;i<cleanHex.length;i+=2)bytes[i/2]=Number.parseInt(cleanHex.slice(i,
i+2),16);
return bytes}
function uint8ArrayToHex(bytes){
return Array.from(bytes).map(b=>b.toString(16).padStart(2,
"0")).join("")}
var Class=class{
constructor(..._args){}
};
function members(proto,table){
for(let key in table){
let desc=Object.getOwnPropertyDescriptor(table,key);
desc.get?Object.defineProperty(proto,
key,{...desc,enumerable:false}):defineBound(proto,
key,desc.value)}
}
function own(inst,key,value,enumerable=true){
return Object.defineProperty(inst,key,{configurable:true,writable:true,enumerable,value}),
value}
function hide(inst,key,value){
return own(inst,key,value,false)}
function derived(computes,table){
for(let key in computes){
let compute=computes[key];
Object.defineProperty(table,key,{
configurable:true,
enumerable:true,
get(){
return own(this,key,compute(this))},
set(value){
own(this,key,value)}
})}
return table}
function defineBound(proto,key,fn){
Object.defineProperty(proto,key,{
configurable:true,
get(){
return this==null?fn:own(this,key,fn.bind(this))},
set(value){
own(this,key,value)}
})}
function claim(inst,sentinel){
let proto=Object.getPrototypeOf(inst);
return sentinel in proto?void 0:proto}
var installing,
broke=false,
breaker={
configurable:true,
get(){
broke=true}
};
function defineLazyInternal(inst,key,compute){
let proto=Object.getPrototypeOf(inst._zod);
if(key in proto&&installing!==inst._zod){
installing=void 0;
return}
installing=inst._zod,
Object.defineProperty(proto,key,{
configurable:true,
get(){
Object.defineProperty(this,key,breaker);
let outer=broke;
broke=false;
try{
let value=compute(this);
return broke?delete this[key]:Object.defineProperty(this,
key,{configurable:true,writable:true,value}),
broke=broke||outer,
value}catch(err){
throw delete this[key],
broke=broke||outer,
err}
},
set(value){
Object.defineProperty(this,key,{configurable:true,writable:true,value})}
})}
function installLazyProp(inst,key,make,enumerable){
let proto=claim(inst,key);
proto&&Object.defineProperty(proto,
key,{
configurable:true,
get(){
let desc={configurable:true,writable:true,enumerable,value:void 0};
return Object.defineProperty(this,key,desc),
desc.value=make(this),
Object.defineProperty(this,key,desc),
desc.value},
set(value){
Object.defineProperty(this,key,{configurable:true,writable:true,enumerable,value})}
})}
var CONSTANT_CATCH="~constantCatch";
function constantCatch(value){
let fn=()=>value;
return fn[CONSTANT_CATCH]=true,
fn}
var cuid=/^[cC][0-9a-z]{6,}$/,
cuid2=/^[0-9a-z]+$/,
ulid=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,
xid=/^[0-9a-vA-V]{20}$/,
ksuid=/^[A-Za-z0-9]{27}$/,
nanoid=/^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length){
return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`)}
var duration=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,
uuid=version2=>version2?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${
version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
var email=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";
function emoji(){
return new RegExp(_emoji,"u")}
var ipv4=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
ipv6=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
cidrv6=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
base64=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,
base64url=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol=/^https?$/,
e164=/^\+[1-9]\d{6,14}$/;
var dateSource="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";
function anchor(source){
return new RegExp(`^${source}$`)}
var date=anchor(dateSource);
function timeSource(args){
let hhmm="(?:[01]\\d|2[0-3]):[0-5]\\d";
return typeof args.precision=="number"?args.precision===-1?`${
hhmm}`:args.precision===0?`${
hhmm}:[0-5]\\d`:`${
hhmm}:[0-5]\\d\\.\\d{${args.precision}}`:args.seconds?`${
hhmm}:[0-5]\\d(?:\\.\\d+)?`:`${
hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`}
function time(args){
return new RegExp(`^${timeSource(args)}$`)}
function datetime(args){
let opts=["Z"];
args.offset&&opts.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");
let qualified=`${timeSource({precision:args.precision,seconds:true})}(?:${opts.join("|")})`,
timeRegex=args.local?`${qualified}|${timeSource({precision:args.precision})}`:qualified;
return new RegExp(`^${dateSource}T(?:${timeRegex})$`)}
var anyString=/^[\s\S]{0,}$/;
var integer=/^-?\d+$/,
number=/^-?\d+(?:\.\d+)?$/,
boolean=/^(?:true|false)$/i;
var lowercase=/^[^A-Z]*$/,
uppercase=/^[^a-z]*$/;
var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{
var _a3;
inst._zod??(inst._zod={}),
inst._zod.def=def,(_a3=inst._zod).onattach??(_a3.onattach=[])}
);
var _whenHasLength=payload=>{
let val=payload.value;
return!nullish(val)&&val.length!==void 0},
numericOriginMap={
number:"number",
bigint:"bigint",
object:"date"},
$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{
$ZodCheck.init(inst,def);
let origin=numericOriginMap[typeof def.value];
inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.value<def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin,
code:"too_big",
maximum:typeof def.value=="object"?def.value.getTime():def.value,
input:payload.value,
inclusive:def.inclusive,
inst,
continue:!def.abort}
)}
}),
$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",(inst,def)=>{
$ZodCheck.init(inst,def);
let origin=numericOriginMap[typeof def.value];
inst._zod.check=payload=>{(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin,
code:"too_small",
minimum:typeof def.value=="object"?def.value.getTime():def.value,
input:payload.value,
inclusive:def.inclusive,
inst,
continue:!def.abort}
)}
}),
$ZodCheckMultipleOf=$constructor("$ZodCheckMultipleOf",
(inst,def)=>{
$ZodCheck.init(inst,def),
inst._zod.check=payload=>{
if(typeof payload.value!=typeof def.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof payload.value=="bigint"?def.value!==BigInt(0)&&payload.value%def.value===BigInt(0):floatSafeRemainder(payload.value,
def.value)===0)||payload.issues.push({
origin:typeof payload.value,
code:"not_multiple_of",
divisor:def.value,
input:payload.value,
inst,
continue:!def.abort}
)}
}),
$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(inst,def)=>{
$ZodCheck.init(inst,def),
def.format=def.format||"float64";
let isInt=def.format?.includes("int"),
origin=isInt?"int":"number",
[minimum,maximum]=NUMBER_FORMAT_RANGES[def.format];
inst._zod.check=payload=>{
let input=payload.value;
if(isInt){
if(!Number.isInteger(input)){
payload.issues.push({
expected:origin,
format:def.format,
code:"invalid_type",
continue:false,
input,
inst}
);
return}
if(!Number.isSafeInteger(input)){
input>0?payload.issues.push({
input,
code:"too_big",
maximum:Number.MAX_SAFE_INTEGER,
note:"Integers must be within the safe integer range.",
inst,
origin,
inclusive:true,
continue:!def.abort}
):payload.issues.push({
input,
code:"too_small",
minimum:Number.MIN_SAFE_INTEGER,
note:"Integers must be within the safe integer range.",
inst,
origin,
inclusive:true,
continue:!def.abort}
);
return}
}
input<minimum&&payload.issues.push({
origin:"number",
input,
code:"too_small",
minimum,
inclusive:true,
inst,
continue:!def.abort}
),
input>maximum&&payload.issues.push({
origin:"number",
input,
code:"too_big",
maximum,
inclusive:true,
inst,
continue:!def.abort}
)}
});
var $ZodCheckMaxLength=$constructor("$ZodCheckMaxLength",(inst,def)=>{
var _a3;
$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),
inst._zod.check=payload=>{
let input=payload.value,
units=input.length;
if((typeof input=="string"&&units>def.maximum?codePointLength(input):units)<=def.maximum)return;
let origin=getLengthableOrigin(input);
payload.issues.push({
origin,
code:"too_big",
maximum:def.maximum,
inclusive:true,
input,
inst,
continue:!def.abort}
)}
}),
$ZodCheckMinLength=$constructor("$ZodCheckMinLength",(inst,def)=>{
var _a3;
$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),
inst._zod.check=payload=>{
let input=payload.value,
units=input.length;
if((typeof input=="string"&&units>=def.minimum&&units<def.minimum*2?codePointLength(input):units)>=def.minimum)return;
let origin=getLengthableOrigin(input);
payload.issues.push({
origin,
code:"too_small",
minimum:def.minimum,
inclusive:true,
input,
inst,
continue:!def.abort}
)}
}),
$ZodCheckLengthEquals=$constructor("$ZodCheckLengthEquals",(inst,def)=>{
var _a3;
$ZodCheck.init(inst,def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),
inst._zod.check=payload=>{
let input=payload.value,
units=input.length,
length=typeof input=="string"&&units>=def.length&&units<=def.length*2?codePointLength(input):units;
if(length===def.length)return;
let origin=getLengthableOrigin(input),
tooBig=length>def.length;
payload.issues.push({
origin,
...tooBig?{code:"too_big",maximum:def.length}:{code:"too_small",minimum:def.length},
inclusive:true,
exact:true,
input:payload.value,
inst,
continue:!def.abort}
)}
}),
$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{
var _a3,_b;
$ZodCheck.init(inst,def),
def.pattern?(_a3=inst._zod).check??(_a3.check=payload=>{
def.pattern.lastIndex=0,
!def.pattern.test(payload.value)&&payload.issues.push({
origin:"string",
code:"invalid_format",
format:def.format,
input:payload.value,
...def.pattern?{pattern:def.pattern.toString()}:{},
inst,
continue:!def.abort}
)}):(_b=inst._zod).check??(_b.check=()=>{
})}
),
$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{
$ZodCheckStringFormat.init(inst,def),
inst._zod.check=payload=>{
def.pattern.lastIndex=0,
!def.pattern.test(payload.value)&&payload.issues.push({
origin:"string",
code:"invalid_format",
format:"regex",
input:payload.value,
pattern:def.pattern.toString(),
inst,
continue:!def.abort}
)}
}),
$ZodCheckLowerCase=$constructor("$ZodCheckLowerCase",(inst,def)=>{
def.pattern??(def.pattern=lowercase),
$ZodCheckStringFormat.init(inst,def)}
),
$ZodCheckUpperCase=$constructor("$ZodCheckUpperCase",(inst,def)=>{
def.pattern??(def.pattern=uppercase),
$ZodCheckStringFormat.init(inst,def)}
),
$ZodCheckIncludes=$constructor("$ZodCheckIncludes",(inst,def)=>{
$ZodCheck.init(inst,def);
let escapedRegex=escapeRegex(def.includes),
pattern=new RegExp(typeof def.position=="number"?`^.{${def.position},}${escapedRegex}`:escapedRegex);
def.pattern=pattern,
inst._zod.check=payload=>{
payload.value.includes(def.includes,def.position)||payload.issues.push({
origin:"string",
code:"invalid_format",
format:"includes",
includes:def.includes,
input:payload.value,
inst,
continue:!def.abort}
)}
}),
$ZodCheckStartsWith=$constructor("$ZodCheckStartsWith",(inst,def)=>{
$ZodCheck.init(inst,def);
let pattern=new RegExp(`^${escapeRegex(def.prefix)}.*`);
def.pattern??(def.pattern=pattern),
inst._zod.check=payload=>{
payload.value.startsWith(def.prefix)||payload.issues.push({
origin:"string",
code:"invalid_format",
format:"starts_with",
prefix:def.prefix,
input:payload.value,
inst,
continue:!def.abort}
)}
}),
$ZodCheckEndsWith=$constructor("$ZodCheckEndsWith",(inst,def)=>{
$ZodCheck.init(inst,def);
let pattern=new RegExp(`.*${escapeRegex(def.suffix)}$`);
def.pattern??(def.pattern=pattern),
inst._zod.check=payload=>{
payload.value.endsWith(def.suffix)||payload.issues.push({
origin:"string",
code:"invalid_format",
format:"ends_with",
suffix:def.suffix,
input:payload.value,
inst,
continue:!def.abort}
)}
});
var $ZodCheckOverwrite=$constructor("$ZodCheckOverwrite",(inst,def)=>{
$ZodCheck.init(inst,def),
inst._zod.check=payload=>{
payload.value=def.tx(payload.value)}
});
var Doc=class{
constructor(args=[],closed={}){
this.content=[],
this.indent=0,
this.args=args,
this.closed=closed}
indented(fn){
this.indent+=1;
try{
fn(this)}finally{
this.indent-=1}
}
write(arg){
if(typeof arg=="function"){
arg(this,{execution:"sync"}),
arg(this,{execution:"async"});
return}
let lines=arg.split(`
`).filter(x=>x),
minIndent=Math.min(...lines.map(x=>x.length-x.trimStart().length)),
dedented=lines.map(x=>x.slice(minIndent)).map(x=>" ".repeat(this.indent*2)+x);
for(let line of dedented)this.content.push(line)}
compile(){
let F=Function,
content=this?.content??[""];
return new F(...Object.keys(this.closed),
`return function (${this.args.join(", ")}) {
${
content.join(`
`)}
};`)(...Object.values(this.closed))}
};
function _getMessage(){
let internals=this._zod;
return internals.message??(internals.message=JSON.stringify(internals.def,jsonStringifyReplacer,2)),
internals.message}
function _setMessage(value){
this._zod.message=value}
var _messageDesc={
get:_getMessage,
set:_setMessage,
enumerable:true,
configurable:true},
_issuesDesc={value:void 0,enumerable:false},
_installedToString=new WeakSet([Object.prototype,Error.prototype]),
initializer=(inst,def)=>{
inst.name="$ZodError",
_issuesDesc.value=def,
Object.defineProperty(inst,"issues",_issuesDesc),
_issuesDesc.value=void 0,
Object.defineProperty(inst,"message",_messageDesc);
let proto=Object.getPrototypeOf(inst);
_installedToString.has(proto)||(_installedToString.add(proto),
Object.defineProperty(proto,"toString",{
configurable:true,
enumerable:false,
get(){
let value=()=>this.message;
return Object.defineProperty(this,"toString",{value,configurable:true,writable:true}),
value},
set(value){
Object.defineProperty(this,"toString",{value,configurable:true,writable:true})}
}))},
$ZodError=$constructor("$ZodError",initializer),
$ZodRealError=$constructor("$ZodError",initializer,void 0,{
Parent:Error}
);
function node(obj,key,make){
return Object.prototype.hasOwnProperty.call(obj,key)||(key==="__proto__"?Object.defineProperty(obj,
key,{value:make(),writable:true,enumerable:true,configurable:true}):obj[key]=make()),
obj[key]}
function flattenError(error2,mapper=issue2=>issue2.message){
let fieldErrors={},
formErrors=[];
for(let sub of error2.issues)sub.path.length>0?node(fieldErrors,
sub.path[0],()=>[]).push(mapper(sub)):formErrors.push(mapper(sub));
return{formErrors,fieldErrors}
}
function formatError(error2,mapper=issue2=>issue2.message){
let fieldErrors={_errors:[]},
processError=(error3,path=[])=>{
for(let issue2 of error3.issues)if(issue2.code==="invalid_union"&&issue2.errors.length)issue2.errors.map(issues=>processError({
issues},[...path,...issue2.path]));else if(issue2.code==="invalid_key")processError({
issues:issue2.issues},[...path,...issue2.path]);else if(issue2.code==="invalid_element")processError({
issues:issue2.issues},[...path,...issue2.path]);else{
let fullpath=[...path,...issue2.path];
if(fullpath.length===0)fieldErrors._errors.push(mapper(issue2));else{
let curr=fieldErrors,
i=0;
for(;i<fullpath.length;){
let el=fullpath[i],
terminal=i===fullpath.length-1;
if(el==="_errors"){
terminal&&curr._errors.push(mapper(issue2)),
i++;
continue}
Object.prototype.hasOwnProperty.call(curr,el)||Object.defineProperty(curr,
el,{
value:{_errors:[]},
enumerable:true,
writable:true,
configurable:true}
);
let node2=curr[el];
terminal&&node2._errors.push(mapper(issue2)),
curr=node2,
i++}
}
}
};
return processError(error2),
fieldErrors}
function toDotPath(_path){
let segs=[],
path=_path.map(seg=>typeof seg=="object"?seg.key:seg);
for(let seg of path)typeof seg=="number"?segs.push(`[${
seg}]`):typeof seg=="symbol"?segs.push(`[${
JSON.stringify(String(seg))}]`):/[^\w$]/.test(seg)?segs.push(`[${
JSON.stringify(seg)}]`):(segs.length&&segs.push("."),
segs.push(seg));
return segs.join("")}
function prettifyError(error2){
let lines=[],
issues=[...error2.issues].sort((a,b)=>(a.path??[]).length-(b.path??[]).length);
for(let issue2 of issues)lines.push(`\u2716 ${
issue2.message}`),
issue2.path?.length&&lines.push(`  \u2192 at ${
toDotPath(issue2.path)}`);
return lines.join(`
`)}
function finalizeParams(callee,params){
return{callee:params?.callee??callee,Err:params?.Err}
}
var _parse=_Err=>{
let fn=(schema,value,_ctx,_params)=>{
let ctx=_ctx?{..._ctx,async:false}:{async:false},
result=schema._zod.run({value,issues:[]},ctx);
if(result instanceof Promise)throw new $ZodAsyncError;
if(result.issues.length){
let e=new(_params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));
throw captureStackTrace(e,_params?.callee??fn),
e}
return result.value};
return fn};
var _parseAsync=_Err=>{
let fn=async(schema,value,_ctx,params)=>{
let ctx=_ctx?{..._ctx,async:true}:{async:true},
result=schema._zod.run({value,issues:[]},ctx);
if(result instanceof Promise&&(result=await result),result.issues.length){
let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));
throw captureStackTrace(e,params?.callee??fn),
e}
return result.value};
return fn};
var _safeParse=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:false}:{async:false},
result=schema._zod.run({value,issues:[]},ctx);
if(result instanceof Promise)throw new $ZodAsyncError;
return result.issues.length?failure(_Err,result.issues,ctx):{success:true,data:result.value}
};
function failure(Err,issues,ctx){
let error2;
return{
success:false,
get error(){
return error2||(error2=new Err(issues.map(iss=>finalizeIssue(iss,
ctx,config()))),
issues=void 0,
ctx=void 0),
error2},
set error(e){
error2=e,
issues=void 0,
ctx=void 0}
}
}
var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:true}:{async:true},
result=schema._zod.run({value,issues:[]},ctx);
return result instanceof Promise&&(result=await result),
result.issues.length?failure(_Err,result.issues,ctx):{success:true,data:result.value}
};
var COMPILE_INVALID=Symbol.for("zod.compile.invalid"),
COMPILE_FALLBACK=Symbol.for("zod.compile.fallback"),
validate=((schema,value,_ctx)=>{
let validator=schema._zod.bag.validator;
if(validator!==void 0){
if(validator(value)!==COMPILE_INVALID)return true;
if(validator.definite===true&&_ctx===void 0)return false}
return validateFallback(schema,value,_ctx)});
function validateFallback(schema,value,_ctx){
let ctx=_ctx?{
..._ctx,async:false,abortEarly:true}:{
async:false,abortEarly:true},
fallbackRun=schema._zod.bag.fallbackRun,
result;
if(fallbackRun?(ctx[COMPILE_FALLBACK]=true,
result=fallbackRun({value,issues:[]},ctx)):result=schema._zod.run({
value,issues:[]},ctx),
result instanceof Promise)throw new $ZodAsyncError;
return result.issues.length===0}
var validateAsync=async(schema,value,_ctx)=>{
let ctx=_ctx?{
..._ctx,async:true,abortEarly:true}:{
async:true,abortEarly:true},
result=schema._zod.run({value,issues:[]},ctx);
return result instanceof Promise&&(result=await result),
result.issues.length===0},
_encode=_Err=>{
let parse2=_parse(_Err),
fn=(schema,value,_ctx,_params)=>{
let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};
return parse2(schema,value,ctx,finalizeParams(fn,_params))};
return fn};
var _decode=_Err=>{
let parse2=_parse(_Err),
fn=(schema,value,_ctx,_params)=>parse2(schema,
value,_ctx,finalizeParams(fn,_params));
return fn};
var _encodeAsync=_Err=>{
let parseAsync2=_parseAsync(_Err),
fn=async(schema,value,_ctx,_params)=>{
let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};
return await parseAsync2(schema,value,ctx,finalizeParams(fn,_params))};
return fn};
var _decodeAsync=_Err=>{
let parseAsync2=_parseAsync(_Err),
fn=async(schema,value,_ctx,_params)=>await parseAsync2(schema,
value,_ctx,finalizeParams(fn,_params));
return fn};
var _safeEncode=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};
return _safeParse(_Err)(schema,value,ctx)};
var _safeDecode=_Err=>(schema,value,_ctx)=>_safeParse(_Err)(schema,
value,_ctx);
var _safeEncodeAsync=_Err=>async(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,direction:"backward"}:{direction:"backward"};
return _safeParseAsync(_Err)(schema,value,ctx)};
var _safeDecodeAsync=_Err=>async(schema,value,_ctx)=>_safeParseAsync(_Err)(schema,
value,_ctx);
var version={
major:4,
minor:6,
patch:7};
var $ZodType=$constructor("$ZodType",(inst,def)=>{
var _a3;
inst??(inst={}),
inst._zod.def=def,
inst._zod.bag=inst._zod.bag||{},
inst._zod.version=version;
let defChecks=inst._zod.def.checks,
checks=inst._zod.traits.has("$ZodCheck")?[inst,
...defChecks??[]]:defChecks?.length?[...defChecks]:[];
for(let ch of checks)for(let fn of ch._zod.onattach)fn(inst);
if(checks.length===0)(_a3=inst._zod).deferred??(_a3.deferred=[]),
inst._zod.deferred?.push(()=>{
inst._zod.run=inst._zod.parse}
);else{
let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;
let isAborted=aborted(payload),
asyncResult;
for(let ch of checks2){
if(ch._zod.def.when){
if(explicitlyAborted(payload)||!ch._zod.def.when(payload))continue}else if(isAborted)continue;
let currLen=payload.issues.length,
_=ch._zod.check(payload);
if(_ instanceof Promise&&ctx?.async===false)throw new $ZodAsyncError;
if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{
await _,
payload.issues.length!==currLen&&(attachSchema(payload.issues,
currLen,inst),
isAborted||(isAborted=aborted(payload,
currLen)))}
);else{
if(payload.issues.length===currLen)continue;
attachSchema(payload.issues,currLen,inst),
isAborted||(isAborted=aborted(payload,
currLen))}
}
return asyncResult?asyncResult.then(()=>payload):payload},
handleCanaryResult=(canary,payload,ctx)=>{
if(aborted(canary))return canary.aborted=true,
canary;
let checkResult=runChecks(payload,checks,ctx);
if(checkResult instanceof Promise){
if(ctx.async===false)throw new $ZodAsyncError;
return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}
return inst._zod.parse(checkResult,ctx)};
inst._zod.run=(payload,ctx)=>{
if(ctx.skipChecks)return inst._zod.parse(payload,
ctx);
if(ctx.direction==="backward"){
let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:true});
return canary instanceof Promise?canary.then(canary2=>handleCanaryResult(canary2,
payload,ctx)):handleCanaryResult(canary,
payload,ctx)}
let result=inst._zod.parse(payload,ctx);
if(result instanceof Promise){
if(ctx.async===false)throw new $ZodAsyncError;
return result.then(result2=>runChecks(result2,checks,ctx))}
return runChecks(result,checks,ctx)}
}
},{
get"~standard"(){
return hide(this,"~standard",standardProps(this))},
set"~standard"(value){
own(this,"~standard",value)}
}),
toStandardResult=(r,ctx)=>r.issues.length?{issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};
async function validateAsync2(inst,value){
let ctx={async:true};
return toStandardResult(await inst._zod.run({value,issues:[]},ctx),ctx)}
function standardProps(inst){
return{
validate:value=>{
let ctx={async:false};
try{
let r=inst._zod.run({value,issues:[]},ctx);
if(!(r instanceof Promise))return toStandardResult(r,
ctx)}catch{
}
return validateAsync2(inst,value)},
vendor:"zod",
version:1}
}
var $ZodString=$constructor("$ZodString",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.pattern=def.pattern??anyString,
inst._zod.parse=(payload,_)=>{
if(def.coerce)try{
payload.value=String(payload.value)}catch{
}
return typeof payload.value=="string"||payload.issues.push({
expected:"string",
code:"invalid_type",
input:payload.value,
inst}
),
payload}
}),
$ZodStringFormat=$constructor("$ZodStringFormat",(inst,def)=>{
$ZodCheckStringFormat.init(inst,def),
$ZodString.init(inst,def)}
),
$ZodGUID=$constructor("$ZodGUID",(inst,def)=>{
def.pattern??(def.pattern=guid),
$ZodStringFormat.init(inst,def)}
),
$ZodUUID=$constructor("$ZodUUID",(inst,def)=>{
if(def.version){
let v={
v1:1,
v2:2,
v3:3,
v4:4,
v5:5,
v6:6,
v7:7,
v8:8}[def.version];
if(v===void 0)throw new Error(`Invalid UUID version: "${
def.version}"`);
def.pattern??(def.pattern=uuid(v))}else def.pattern??(def.pattern=uuid());
$ZodStringFormat.init(inst,def)}
),
$ZodEmail=$constructor("$ZodEmail",(inst,def)=>{
def.pattern??(def.pattern=email),
$ZodStringFormat.init(inst,def)}
),
URL_BAD_FORMAT=1,
URL_UNPARSEABLE=2;
function canParseURL(input){
try{
return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(input):(new URL(input),
true)}catch{
return false}
}
function validateURL(trimmed,def){
return!("normalize"in def)&&!("hostname"in def)&&!("protocol"in def)?canParseURL(trimmed)||URL_UNPARSEABLE:parseURLObject(trimmed,
def)}
function parseURLObject(trimmed,def){
if(!def.normalize&&def.protocol?.source===httpProtocol.source&&!/^https?:\/\//i.test(trimmed))return URL_BAD_FORMAT;
try{
if(typeof URL<"u"){
let URLStatic=URL;
if(typeof URLStatic.parse=="function")return URLStatic.parse(trimmed)??URL_UNPARSEABLE}
return new URL(trimmed)}catch{
return URL_UNPARSEABLE}
}
var asciiTabOrNewline=/[\t\n\r]/g;
function stripTabAndNewline(value){
return value.replace(asciiTabOrNewline,"")}
function urlHostnameOk(url,hostname){
return hostname.lastIndex=0,
hostname.test(url.hostname)}
function urlProtocolOk(url,protocol){
return protocol.lastIndex=0,
protocol.test(url.protocol.endsWith(":")?url.protocol.slice(0,-1):url.protocol)}
var $ZodURL=$constructor("$ZodURL",(inst,def)=>{
$ZodStringFormat.init(inst,def),
inst._zod.check=payload=>{
try{
let trimmed=payload.value.trim(),
url=validateURL(trimmed,def);
if(url===URL_BAD_FORMAT){
payload.issues.push({
code:"invalid_format",
format:"url",
note:"Invalid URL format",
input:payload.value,
inst,
continue:!def.abort}
);
return}
if(url===URL_UNPARSEABLE){
payload.issues.push({
code:"invalid_format",
format:"url",
input:payload.value,
inst,
continue:!def.abort}
);
return}
if(url===true){
payload.value=stripTabAndNewline(trimmed);
return}
def.hostname&&!urlHostnameOk(url,def.hostname)&&payload.issues.push({
code:"invalid_format",
format:"url",
note:"Invalid hostname",
pattern:def.hostname.source,
input:payload.value,
inst,
continue:!def.abort}
),
def.protocol&&!urlProtocolOk(url,def.protocol)&&payload.issues.push({
code:"invalid_format",
format:"url",
note:"Invalid protocol",
pattern:def.protocol.source,
input:payload.value,
inst,
continue:!def.abort}
),
payload.value=def.normalize?url.href:stripTabAndNewline(trimmed);
return}catch{
payload.issues.push({
code:"invalid_format",
format:"url",
input:payload.value,
inst,
continue:!def.abort}
)}
}
}),
$ZodEmoji=$constructor("$ZodEmoji",(inst,def)=>{
def.pattern??(def.pattern=emoji()),
$ZodStringFormat.init(inst,def)}
),
$ZodNanoID=$constructor("$ZodNanoID",(inst,def)=>{
if(def.length!==void 0&&(!Number.isInteger(def.length)||def.length<1))throw new Error(`Invalid nanoid length: ${
def.length}`);
def.pattern??(def.pattern=def.length===void 0?nanoid:nanoidOfLength(def.length)),
$ZodStringFormat.init(inst,def)}
),
$ZodCUID=$constructor("$ZodCUID",(inst,def)=>{
def.pattern??(def.pattern=cuid),
$ZodStringFormat.init(inst,def)}
),
$ZodCUID2=$constructor("$ZodCUID2",(inst,def)=>{
def.pattern??(def.pattern=cuid2),
$ZodStringFormat.init(inst,def)}
),
$ZodULID=$constructor("$ZodULID",(inst,def)=>{
def.pattern??(def.pattern=ulid),
$ZodStringFormat.init(inst,def)}
),
$ZodXID=$constructor("$ZodXID",(inst,def)=>{
def.pattern??(def.pattern=xid),
$ZodStringFormat.init(inst,def)}
),
$ZodKSUID=$constructor("$ZodKSUID",(inst,def)=>{
def.pattern??(def.pattern=ksuid),
$ZodStringFormat.init(inst,def)}
),
$ZodISODateTime=$constructor("$ZodISODateTime",(inst,def)=>{
def.pattern??(def.pattern=datetime(def)),
$ZodStringFormat.init(inst,def)}
),
$ZodISODate=$constructor("$ZodISODate",(inst,def)=>{
def.pattern??(def.pattern=date),
$ZodStringFormat.init(inst,def)}
),
$ZodISOTime=$constructor("$ZodISOTime",(inst,def)=>{
def.pattern??(def.pattern=time(def)),
$ZodStringFormat.init(inst,def)}
),
$ZodISODuration=$constructor("$ZodISODuration",(inst,def)=>{
def.pattern??(def.pattern=duration),
$ZodStringFormat.init(inst,def)}
),
$ZodIPv4=$constructor("$ZodIPv4",(inst,def)=>{
def.pattern??(def.pattern=ipv4),
$ZodStringFormat.init(inst,def)}
),
ipv6Alphabet=/^[0-9a-fA-F:.]+$/;
function isValidIPv6(value){
return ipv6Alphabet.test(value)?canParseURL(`http://[${
value}]`):false}
var $ZodIPv6=$constructor("$ZodIPv6",(inst,def)=>{
def.pattern??(def.pattern=ipv6),
$ZodStringFormat.init(inst,def),
inst._zod.check=payload=>{
isValidIPv6(payload.value)||payload.issues.push({
code:"invalid_format",
format:"ipv6",
input:payload.value,
inst,
continue:!def.abort}
)}
});
var $ZodCIDRv4=$constructor("$ZodCIDRv4",(inst,def)=>{
def.pattern??(def.pattern=cidrv4),
$ZodStringFormat.init(inst,def)}
);
function isValidCIDRv6(value){
let parts=value.split("/");
if(parts.length!==2)return false;
let[address,prefix]=parts;
if(!prefix)return false;
let prefixNum=Number(prefix);
return`${
prefixNum}`!==prefix||prefixNum<0||prefixNum>128?false:isValidIPv6(address)}
var $ZodCIDRv6=$constructor("$ZodCIDRv6",(inst,def)=>{
def.pattern??(def.pattern=cidrv6),
$ZodStringFormat.init(inst,def),
inst._zod.check=payload=>{
isValidCIDRv6(payload.value)||payload.issues.push({
code:"invalid_format",
format:"cidrv6",
input:payload.value,
inst,
continue:!def.abort}
)}
});
function isValidBase64(data){
if(data==="")return true;
if(/\s/.test(data)||data.length%4!==0)return false;
try{
return atob(data),
true}catch{
return false}
}
var base64Charset=/^[0-9a-zA-Z+/]*={0,2}$/,
$ZodBase64=$constructor("$ZodBase64",(inst,def)=>{
def.pattern??(def.pattern=base64Charset),
$ZodStringFormat.init(inst,def),
inst._zod.check=payload=>{
isValidBase64(payload.value)||payload.issues.push({
code:"invalid_format",
format:"base64",
input:payload.value,
inst,
continue:!def.abort}
)}
}),
base64urlCharset=/^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data){
if(!base64urlCharset.test(data))return false;
let base643=data.replace(/[-_]/g,c=>c==="-"?"+":"/"),
padded=base643.padEnd(Math.ceil(base643.length/4)*4,"=");
return isValidBase64(padded)}
var $ZodBase64URL=$constructor("$ZodBase64URL",(inst,def)=>{
def.pattern??(def.pattern=base64urlCharset),
$ZodStringFormat.init(inst,def),
inst._zod.check=payload=>{
isValidBase64URL(payload.value)||payload.issues.push({
code:"invalid_format",
format:"base64url",
input:payload.value,
inst,
continue:!def.abort}
)}
}),
$ZodE164=$constructor("$ZodE164",(inst,def)=>{
def.pattern??(def.pattern=e164),
$ZodStringFormat.init(inst,def)}
);
function isValidJWT(token,algorithm=null){
try{
let tokensParts=token.split(".");
if(tokensParts.length!==3)return false;
let[header]=tokensParts;
if(!header)return false;
let parsedHeader=JSON.parse(atob(header));
return!("typ"in parsedHeader&&parsedHeader?.typ!=="JWT"||!parsedHeader.alg||algorithm&&(!("alg"in parsedHeader)||parsedHeader.alg!==algorithm))}catch{
return false}
}
var $ZodJWT=$constructor("$ZodJWT",(inst,def)=>{
$ZodStringFormat.init(inst,def),
inst._zod.check=payload=>{
isValidJWT(payload.value,def.alg)||payload.issues.push({
code:"invalid_format",
format:"jwt",
input:payload.value,
inst,
continue:!def.abort}
)}
});
var $ZodNumber=$constructor("$ZodNumber",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.pattern=number,
inst._zod.parse=(payload,_ctx)=>{
if(def.coerce)try{
payload.value=Number(payload.value)}catch{
}
let input=payload.value;
if(typeof input=="number"&&!Number.isNaN(input)&&Number.isFinite(input))return payload;
let received=typeof input=="number"?Number.isNaN(input)?"NaN":Number.isFinite(input)?void 0:String(input):void 0;
return payload.issues.push({
expected:"number",
code:"invalid_type",
input,
inst,
...received?{received}:{}
}),
payload}
}),
$ZodNumberFormat=$constructor("$ZodNumberFormat",(inst,def)=>{
$ZodCheckNumberFormat.init(inst,def),
$ZodNumber.init(inst,def)}
),
$ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.pattern=boolean,
inst._zod.parse=(payload,_ctx)=>{
if(def.coerce)try{
payload.value=!!payload.value}catch{
}
let input=payload.value;
return typeof input=="boolean"||payload.issues.push({
expected:"boolean",
code:"invalid_type",
input,
inst}
),
payload}
});
var $ZodUnknown=$constructor("$ZodUnknown",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.parse=payload=>payload}
),
$ZodNever=$constructor("$ZodNever",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.parse=(payload,_ctx)=>(payload.issues.push({
expected:"never",
code:"invalid_type",
input:payload.value,
inst}
),
payload)}
);
function capSize(inst,size){
let caps=sizeCaps(inst._zod.def.checks);
if(!caps.length)return;
let cap=Math.min(...caps.map(c=>c[0])),
parse2=inst._zod.parse;
inst._zod.parse=(payload,ctx)=>{
let n=size(payload.value);
if(n>cap&&!ctx?.skipChecks&&ctx?.direction!=="backward"){
for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){
let start=payload.issues.length;
return ch._zod.check(payload),
payload.issues[start].continue=false,
attachSchema(payload.issues,start,inst),
payload}}
return parse2(payload,ctx)}
}
var arraySize=input=>Array.isArray(input)?input.length:-1;
function handleArrayResult(result,final,index){
result.issues.length&&final.issues.push(...prefixIssues(index,
result.issues)),
final.value[index]=result.value}
var $ZodArray=$constructor("$ZodArray",(inst,def)=>{
$ZodType.init(inst,def);
let memo2=globalConfig.memoizer;
memo2?.attach(inst),
inst._zod.parse=(payload,ctx)=>{
let input=payload.value;
if(!Array.isArray(input))return payload.issues.push({
expected:"array",
code:"invalid_type",
input,
inst}
),
payload;
payload.value=memo2?memo2.alloc(inst,payload,Array(input.length),ctx):Array(input.length);
let proms=[],
abortEarly=ctx?.abortEarly;
for(let i=0;i<input.length;i++){
let item=input[i],
result=def.element._zod.run({
value:item,
issues:[]},
ctx);
if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(result2,
payload,i)));else if(handleArrayResult(result,
payload,i),
abortEarly&&result.issues.length!==0&&aborted(result))break}
return proms.length?Promise.all(proms).then(()=>payload):payload},
capSize(inst,arraySize)}
);
function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent=key in input,
isOptionalOut=optout==="optional";
if(!(!isPresent&&isOptionalOut&&optin==="optional")){if(result.issues.length){
if(optin!==void 0&&isOptionalOut&&!isPresent)return;
final.issues.push(...prefixIssues(key,result.issues))}
if(!isPresent&&optin===void 0){
result.issues.length||final.issues.push({
code:"invalid_type",
expected:"nonoptional",
input:void 0,
path:[key]}
);
return}
result.value===void 0?(isPresent||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=result.value}
}
var NO_SYMBOL_KEYS=[];
function normalizeDef(def){
let keys=Object.keys(def.shape),
ownSymbols=Object.getOwnPropertySymbols(def.shape),
symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,
allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;
for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${
String(k)}": expected a Zod schema`);
let okeys=optionalKeys(def.shape);
return{
...def,
allKeys,
symbolKeys,
keySet:new Set(keys),
numKeys:keys.length,
optionalKeys:new Set(okeys)}
}
function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){
let unrecognized=[],
keySet=def.keySet,
_catchall=def.catchall._zod,
t=_catchall.def.type,
optin=_catchall.optin,
optout=_catchall.optout,
seen=0;
for(let key in input){
if(abortEarly&&payload.issues.length!==seen){
if(aborted(payload,seen))break;
seen=payload.issues.length}
if(keySet.has(key))continue;
if(key==="__proto__"){
t==="never"&&unrecognized.push(key);
continue}
if(t==="never"){
unrecognized.push(key);
continue}
let r=_catchall.run({value:input[key],issues:[]},ctx);
r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,
payload,key,input,optin,optout))):handlePropertyResult(r,
payload,key,input,optin,optout)}
return unrecognized.length&&payload.issues.push({
code:"unrecognized_keys",
keys:unrecognized,
input,
inst,
continue:true}
),
proms.length?Promise.all(proms).then(()=>payload):payload}
var $ZodObject=$constructor("$ZodObject",(inst,def)=>{
$ZodType.init(inst,def);
let desc=Object.getOwnPropertyDescriptor(def,"shape"),
sh=desc?.get?desc.get.raw:def.shape??{};
if(sh){
let get=()=>{
let newSh={...sh};
return Object.defineProperty(def,"shape",{value:newSh}),
get.raw=newSh,
newSh};
get.raw=sh,
Object.defineProperty(def,"shape",{get})}
let _normalized=cached(()=>normalizeDef(def));
defineLazyInternal(inst,"propValues",zod=>{
let shape=zod.def.shape,
propValues={};
for(let key in shape){
let field=shape[key]._zod;
if(field.values){
Object.prototype.hasOwnProperty.call(propValues,key)||assignProp(propValues,
key,new Set);
for(let v of field.values)propValues[key].add(v);
field.optin!==void 0&&propValues[key].add(void 0)}
}
return propValues}
);
let isObject2=isObject,
catchall=def.catchall,
value,
memo2=globalConfig.memoizer;
memo2?.attach(inst),
inst._zod.parse=(payload,ctx)=>{
value??(value=_normalized.value);
let input=payload.value;
if(!isObject2(input))return payload.issues.push({
expected:"object",
code:"invalid_type",
input,
inst}
),
payload;
payload.value=memo2?memo2.alloc(inst,payload,{},ctx):{};
let proms=[],
shape=value.shape,
abortEarly=ctx?.abortEarly,
seen=payload.issues.length;
for(let key of value.allKeys){
if(abortEarly&&payload.issues.length!==seen){
if(aborted(payload,seen))break;
seen=payload.issues.length}
if(key==="__proto__")continue;
let el=shape[key],
optin=el._zod.optin,
optout=el._zod.optout,
r=el._zod.run({value:input[key],issues:[]},ctx);
r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,
payload,key,input,optin,optout))):handlePropertyResult(r,
payload,key,input,optin,optout)}
return catchall?handleCatchall(proms,
input,payload,ctx,_normalized.value,inst,abortEarly===true):proms.length?Promise.all(proms).then(()=>payload):payload}
}),
$ZodObjectJIT=$constructor("$ZodObjectJIT",(inst,def)=>{
$ZodObject.init(inst,def);
let superParse=inst._zod.parse,
_normalized=cached(()=>normalizeDef(def)),
memo2=globalConfig.memoizer,
generateFastpass=shape=>{
let normalized=_normalized.value,
syms=normalized.symbolKeys,
doc=new Doc(["payload","ctx"],{shape,inst,memo:memo2,syms}),
parseStr=k=>`shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`,
prefixStr=(id,k)=>`
          let ${
id}_ab = false;
          for (let i = 0; i < ${
id}.issues.length; i++) {
            const iss = ${
id}.issues[i];
            iss.path = iss.path ? [${
k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${
id}_ab = true;
          }
          if (${
id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
doc.write("const input = payload.value;");
let ids=Object.create(null),
counter=0;
for(let key of normalized.allKeys)ids[key]=`key_${
counter++}`;
doc.write(memo2?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const newResult = {};");
for(let key of normalized.allKeys){
if(key==="__proto__")continue;
let id=ids[key],
k=typeof key=="symbol"?`syms[${syms.indexOf(key)}]`:esc(key),
isPresent=`${k} in input`,
schema=shape[key],
optin=schema?._zod?.optin,
isOptionalIn=optin!==void 0,
isOptionalOut=schema?._zod?.optout==="optional";
if(doc.write(`const ${
id} = ${parseStr(k)};`),
isOptionalIn&&isOptionalOut){
let assign=optin==="optional"?`${id}_present`:`${id}.value !== undefined || ${id}_present`;
doc.write(`
        const ${
id}_present = ${isPresent};
        if (!${
id}.issues.length || ${id}_present) {
          if (${
id}.issues.length) {${prefixStr(id,k)}
          }

          if (${
assign}) {
            newResult[${
k}] = ${id}.value;
          }
        }

      `)}else isOptionalIn?(doc.write(`
        if (${
id}.issues.length) {${prefixStr(id,k)}
        }
      `),
optin==="defaulted"?doc.write(`newResult[${
k}] = ${id}.value;`):doc.write(`
        if (${
id}.value !== undefined || ${isPresent}) {
          newResult[${
k}] = ${id}.value;
        }
      `)):doc.write(`
        const ${
id}_present = ${isPresent};
        if (${
id}.issues.length) {${prefixStr(id,k)}
        }
        if (!${
id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${
k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${
id}_present) {
          newResult[${
k}] = ${id}.value;
        }

      `)}
return doc.write("payload.value = newResult;"),
doc.write("return payload;"),
doc.compile()},
fastpass,
isObject2=isObject,
jit=!globalConfig.jitless,
fastEnabled=jit&&allowsEval.value,
catchall=def.catchall,
value;
inst._zod.parse=(payload,ctx)=>{
value??(value=_normalized.value);
let input=payload.value;
return isObject2(input)?jit&&fastEnabled&&ctx?.async===false&&ctx.jitless!==true?(fastpass||(fastpass=generateFastpass(def.shape)),
payload=fastpass(payload,ctx),
catchall?handleCatchall([],
input,payload,ctx,value,inst,ctx?.abortEarly===true):payload):superParse(payload,
ctx):(payload.issues.push({
expected:"object",
code:"invalid_type",
input,
inst}
),
payload)}
});
function handleUnionResults(results,final,inst,ctx){
for(let result of results)if(result.issues.length===0)return final.value=result.value,
final;
let nonaborted=results.filter(r=>!aborted(r));
return nonaborted.length===1?(final.value=nonaborted[0].value,
nonaborted[0]):(final.issues.push({
code:"invalid_union",
input:final.value,
inst,
errors:results.map(result=>result.issues.map(iss=>finalizeIssue(iss,ctx,config())))}
),
final)}
var $ZodUnion=$constructor("$ZodUnion",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":zod.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),
defineLazyInternal(inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),
defineLazyInternal(inst,"values",zod=>{
if(zod.def.options.every(o=>o._zod.values))return new Set(zod.def.options.flatMap(option=>Array.from(option._zod.values)))}
),
defineLazyInternal(inst,"pattern",zod=>{
if(zod.def.options.every(o=>o._zod.pattern)){
let patterns=zod.def.options.map(o=>o._zod.pattern);
return new RegExp(`^(${patterns.map(p=>cleanRegex(p.source)).join("|")})$`)}
});
let first=def.options.length===1?def.options[0]._zod.run:null;
inst._zod.parse=(payload,ctx)=>{
if(first)return first(payload,
ctx);
let async=false,
results=[];
for(let option of def.options){
let result=option._zod.run({
value:payload.value,
issues:[]},
ctx);
if(result instanceof Promise)results.push(result),
async=true;else{
if(result.issues.length===0)return result;
results.push(result)}
}
return async?Promise.all(results).then(results2=>handleUnionResults(results2,
payload,inst,ctx)):handleUnionResults(results,
payload,inst,ctx)}
});
function discriminatorMap(def){
let map=new Map;
for(let option of def.options){
let values=option._zod.propValues?.[def.discriminator];
if(!values||values.size===0)throw new Error(`Invalid discriminated union option at index "${
def.options.indexOf(option)}"`);
for(let value of values)if(map.has(value)){
if(value!==void 0)throw new Error(`Duplicate discriminator value "${
String(value)}"`);
map.set(value,null)}else map.set(value,
option)}
return map}
var $ZodDiscriminatedUnion=$constructor("$ZodDiscriminatedUnion",
(inst,def)=>{
def.inclusive=false,
$ZodUnion.init(inst,def);
let _super=inst._zod.parse;
defineLazyInternal(inst,"propValues",zod=>{
let propValues={},
undefinedCount=0;
for(let option of zod.def.options){
let pv=option._zod.propValues;
if(!pv||Object.keys(pv).length===0)throw new Error(`Invalid discriminated union option at index "${
zod.def.options.indexOf(option)}"`);
pv[zod.def.discriminator]?.has(void 0)&&undefinedCount++;
for(let[k,v]of Object.entries(pv)){
Object.prototype.hasOwnProperty.call(propValues,k)||assignProp(propValues,
k,new Set);
for(let val of v)propValues[k].add(val)}
}
return!zod.def.unionFallback&&undefinedCount>1&&propValues[zod.def.discriminator]?.delete(void 0),
propValues}
),
def.options.forEach((option,i)=>{
let propShape=rawShape(option._zod.def);
if(propShape&&!Object.prototype.hasOwnProperty.call(propShape,def.discriminator))throw new Error(`Invalid discriminated union option at index "${
i}"`)}
);
let disc=cached(()=>discriminatorMap(def));
inst._zod.parse=(payload,ctx)=>{
let input=payload.value;
if(!isObject(input))return payload.issues.push({
code:"invalid_type",
expected:"object",
input,
inst}
),
payload;
let value=input?.[def.discriminator],
opt=disc.value.get(value);
return opt&&(value!==void 0||ctx.direction!=="backward")?opt._zod.run(payload,
ctx):def.unionFallback||ctx.direction==="backward"?_super(payload,
ctx):(payload.issues.push({
code:"invalid_union",
errors:[],
note:"No matching discriminator",
discriminator:def.discriminator,
options:Array.from(disc.value.keys()).filter(value2=>disc.value.get(value2)!==null),
input,
path:[def.discriminator],
inst}
),
payload)}
}),
$ZodIntersection=$constructor("$ZodIntersection",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.parse=(payload,ctx)=>{
let input=payload.value,
left=def.left._zod.run({value:input,issues:[]},ctx),
right=def.right._zod.run({value:input,issues:[]},ctx);
return left instanceof Promise||right instanceof Promise?Promise.all([left,
right]).then(([left2,right2])=>handleIntersectionResults(payload,
left2,right2)):handleIntersectionResults(payload,
left,right)}
});
function mergeValues(a,b){
if(a===b)return{
valid:true,data:a};
if(a instanceof Date&&b instanceof Date&&+a==+b)return{
valid:true,data:a};
if(isPlainObject(a)&&isPlainObject(b)){
let bKeys=Object.keys(b),
sharedKeys=Object.keys(a).filter(key=>bKeys.indexOf(key)!==-1),
newObj={...a,...b};
Object.prototype.hasOwnProperty.call(newObj,"__proto__")&&delete newObj.__proto__;
for(let key of sharedKeys){
if(key==="__proto__")continue;
let sharedValue=mergeValues(a[key],b[key]);
if(!sharedValue.valid)return{
valid:false,
mergeErrorPath:[key,...sharedValue.mergeErrorPath]};
newObj[key]=sharedValue.data}
return{valid:true,data:newObj}
}
if(Array.isArray(a)&&Array.isArray(b)){
if(a.length!==b.length)return{
valid:false,mergeErrorPath:[]};
let newArray=[];
for(let index=0;index<a.length;index++){
let itemA=a[index],
itemB=b[index],
sharedValue=mergeValues(itemA,itemB);
if(!sharedValue.valid)return{
valid:false,
mergeErrorPath:[index,...sharedValue.mergeErrorPath]};
newArray.push(sharedValue.data)}
return{valid:true,data:newArray}
}
return{valid:false,mergeErrorPath:[]}
}
function handleIntersectionResults(result,left,right){
let unrecKeys=new Map,
unrecIssue,
keyIssues=new Map,
collect=(iss,side)=>{
let keys;
if(iss.code==="unrecognized_keys"&&!iss.path?.length)unrecIssue??(unrecIssue=iss),
keys=iss.keys;else if(iss.code==="invalid_key"&&iss.origin==="record"&&iss.path?.length===1){
let k=String(iss.path[0]);
keyIssues.has(k)||keyIssues.set(k,
iss),
keys=[k]}else return false;
for(let k of keys)unrecKeys.has(k)||unrecKeys.set(k,
{}),
unrecKeys.get(k)[side]=true;
return true};
for(let iss of left.issues)collect(iss,
"l")||result.issues.push(iss);
for(let iss of right.issues)collect(iss,
"r")||result.issues.push(iss);
let bothKeys=[...unrecKeys].filter(([,f])=>f.l&&f.r).map(([k])=>k);
if(bothKeys.length){
let aggregated=unrecIssue?bothKeys.filter(k=>unrecIssue.keys.includes(k)):[];
aggregated.length&&result.issues.push({
...unrecIssue,keys:aggregated});
for(let k of bothKeys)!aggregated.includes(k)&&keyIssues.has(k)&&result.issues.push(keyIssues.get(k))}
let merged=mergeValues(left.value,right.value);
if(!merged.valid){
if(aborted(result))return result;
throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`)}
return result.value=merged.data,
result}
var $ZodTuple=$constructor("$ZodTuple",(inst,def)=>{
$ZodType.init(inst,def);
let items=def.items,
memo2=globalConfig.memoizer;
memo2?.attach(inst),
inst._zod.parse=(payload,ctx)=>{
let input=payload.value;
if(!Array.isArray(input))return payload.issues.push({
input,
inst,
expected:"tuple",
code:"invalid_type"}
),
payload;
payload.value=memo2?memo2.alloc(inst,payload,[],ctx):[];
let proms=[],
optinStart=getTupleOptStart(items,"optin"),
optoutStart=getTupleOptStart(items,"optout");
if(!def.rest){
if(input.length<optinStart)return payload.issues.push({
code:"too_small",
minimum:optinStart,
inclusive:true,
input,
inst,
origin:"array"}
),
payload;
input.length>items.length&&payload.issues.push({
code:"too_big",
maximum:items.length,
inclusive:true,
input,
inst,
origin:"array"}
)}
let itemResults=new Array(items.length),
abortEarly=def.rest?ctx?.abortEarly:void 0,
itemAborted=false;
for(let i=0;i<items.length;i++){
let r=items[i]._zod.run({value:input[i],issues:[]},ctx);
r instanceof Promise?proms.push(r.then(rr=>{
itemResults[i]=rr}
)):(itemResults[i]=r,
abortEarly&&!itemAborted&&r.issues.length&&(itemAborted=aborted(r)))}
if(def.rest&&!itemAborted){
let i=items.length-1,
rest=input.slice(items.length),
seen=payload.issues.length;
for(let el of rest){
if(abortEarly&&payload.issues.length!==seen){
if(aborted(payload,seen))break;
seen=payload.issues.length}
i++;
let result=def.rest._zod.run({value:el,issues:[]},ctx);
result instanceof Promise?proms.push(result.then(r=>handleTupleResult(r,
payload,i))):handleTupleResult(result,
payload,i)}
}
return proms.length?Promise.all(proms).then(()=>handleTupleResults(itemResults,
payload,items,input,optoutStart)):handleTupleResults(itemResults,
payload,items,input,optoutStart)}
});
function getTupleOptStart(items,key){
for(let i=items.length-1;i>=0;i--)if(!(key==="optin"?items[i]._zod.optin!==void 0:items[i]._zod.optout==="optional"))return i+1;
return 0}
function handleTupleResult(result,final,index){
result.issues.length&&final.issues.push(...prefixIssues(index,
result.issues)),
final.value[index]=result.value}
function handleTupleResults(itemResults,final,items,input,optoutStart){
for(let i=0;i<items.length;i++){
let r=itemResults[i],
isPresent=i<input.length;
if(!isPresent&&i>=optoutStart&&items[i]._zod.optin==="optional"){
final.value.length=i;
break}
if(r.issues.length){
if(!isPresent&&i>=optoutStart){
final.value.length=i;
break}
final.issues.push(...prefixIssues(i,r.issues))}
final.value[i]=r.value}
for(let i=final.value.length-1;i>=input.length&&(items[i]._zod.optout==="optional"&&final.value[i]===void 0);i--)final.value.length=i;
return final}
var $ZodRecord=$constructor("$ZodRecord",(inst,def)=>{
$ZodType.init(inst,def);
let memo2=globalConfig.memoizer;
memo2?.attach(inst),
inst._zod.parse=(payload,ctx)=>{
let input=payload.value;
if(!isPlainObject(input))return payload.issues.push({
expected:"record",
code:"invalid_type",
input,
inst}
),
payload;
let proms=[],
values=def.keyType._zod.values;
if(values&&!def.partial){
payload.value=memo2?memo2.alloc(inst,payload,{},ctx):{};
let recordKeys=new Set;
for(let key of values)if(typeof key=="string"||typeof key=="number"||typeof key=="symbol"){
if(recordKeys.add(typeof key=="number"?key.toString():key),key==="__proto__")continue;
let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);
if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
if(keyResult.issues.length){
payload.issues.push({
code:"invalid_key",
origin:"record",
issues:keyResult.issues.map(iss=>finalizeIssue(iss,ctx,config())),
input:key,
path:[key],
inst}
);
continue}
let outKey=keyResult.value;
if(outKey==="__proto__")continue;
let result=def.valueType._zod.run({value:input[key],issues:[]},ctx);
result instanceof Promise?proms.push(result.then(result2=>{
result2.issues.length&&payload.issues.push(...prefixIssues(key,
result2.issues)),
payload.value[outKey]=result2.value}
)):(result.issues.length&&payload.issues.push(...prefixIssues(key,
result.issues)),
payload.value[outKey]=result.value)}
let unrecognized;
for(let key in input)if(!recordKeys.has(key))if(def.mode==="loose"){
if(key==="__proto__")continue;
payload.value[key]=input[key]}else unrecognized=unrecognized??[],
unrecognized.push(key);
unrecognized&&unrecognized.length>0&&payload.issues.push({
code:"unrecognized_keys",
input,
inst,
keys:unrecognized,
continue:true}
)}else{
payload.value=memo2?memo2.alloc(inst,payload,{},ctx):{};
let unrecognized;
for(let key of Reflect.ownKeys(input)){
if(key==="__proto__"||!Object.prototype.propertyIsEnumerable.call(input,key))continue;
let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);
if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
if(typeof key=="string"&&number.test(key)&&keyResult.issues.length){
let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);
if(retryResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");
retryResult.issues.length===0&&(keyResult=retryResult)}
if(keyResult.issues.length){
def.mode==="loose"?payload.value[key]=input[key]:values?(unrecognized=unrecognized??[],
unrecognized.push(key)):payload.issues.push({
code:"invalid_key",
origin:"record",
issues:keyResult.issues.map(iss=>finalizeIssue(iss,ctx,config())),
input:key,
path:[key],
inst}
);
continue}
let outKey=keyResult.value;
if(outKey==="__proto__")continue;
let result=def.valueType._zod.run({value:input[key],issues:[]},ctx);
result instanceof Promise?proms.push(result.then(result2=>{
result2.issues.length&&payload.issues.push(...prefixIssues(key,
result2.issues)),
payload.value[outKey]=result2.value}
)):(result.issues.length&&payload.issues.push(...prefixIssues(key,
result.issues)),
payload.value[outKey]=result.value)}
unrecognized&&unrecognized.length>0&&payload.issues.push({
code:"unrecognized_keys",
input,
inst,
keys:unrecognized,
continue:true}
)}
return proms.length?Promise.all(proms).then(()=>payload):payload}
});
var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{
$ZodType.init(inst,def);
let values=getEnumValues(def.entries),
valuesSet=new Set(values);
inst._zod.values=valuesSet,
defineLazyInternal(inst,"pattern",zod=>{
let patternValues=getEnumValues(zod.def.entries).filter(k=>propertyKeyTypes.has(typeof k));
return new RegExp(patternValues.length?`^(${patternValues.map(o=>escapeRegex(o.toString())).join("|")})$`:"^[^\\s\\S]$")}
),
inst._zod.parse=(payload,_ctx)=>{
let input=payload.value;
return valuesSet.has(input)||payload.issues.push({
code:"invalid_value",
values,
input,
inst}
),
payload}
}),
$ZodLiteral=$constructor("$ZodLiteral",(inst,def)=>{
$ZodType.init(inst,def);
let values=new Set(def.values);
inst._zod.values=values,
defineLazyInternal(inst,"pattern",zod=>{
let vals=zod.def.values;
return new RegExp(vals.length?`^(${
vals.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}
),
inst._zod.parse=(payload,_ctx)=>{
let input=payload.value;
return values.has(input)||payload.issues.push({
code:"invalid_value",
values:def.values,
input,
inst}
),
payload}
});
var $ZodTransform=$constructor("$ZodTransform",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.optin="optional",
globalConfig.memoizer?.guard(inst),
inst._zod.parse=(payload,ctx)=>{
if(ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.name);
let _out=def.transform(payload.value,payload);
if(ctx.async)return(_out instanceof Promise?_out:Promise.resolve(_out)).then(output2=>(payload.value=output2,
payload));
if(_out instanceof Promise)throw new $ZodAsyncError;
return payload.value=_out,
payload}
});
function handleOptionalResult(payload,result){
return payload.value=result.issues.length?void 0:result.value,
payload}
var $ZodOptional=$constructor("$ZodOptional",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),
inst._zod.optout="optional",
defineLazyInternal(inst,"values",zod=>{
let values=zod.def.innerType._zod.values;
return values?new Set([...values,void 0]):void 0}
),
defineLazyInternal(inst,"pattern",zod=>{
let pattern=zod.def.innerType._zod.pattern;
return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}
),
inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){
if(def.innerType._zod.optin!=="defaulted")return payload;
let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);
return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,
result2)):handleOptionalResult(payload,
result)}
return def.innerType._zod.run(payload,ctx)}
}),
$ZodExactOptional=$constructor("$ZodExactOptional",(inst,def)=>{
$ZodOptional.init(inst,def),
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),
defineLazyInternal(inst,"pattern",zod=>zod.def.innerType._zod.pattern),
inst._zod.parse=(payload,ctx)=>def.innerType._zod.run(payload,
ctx)}
),
$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),
defineLazyInternal(inst,"optout",zod=>zod.def.innerType._zod.optout),
defineLazyInternal(inst,"pattern",zod=>{
let pattern=zod.def.innerType._zod.pattern;
return pattern?new RegExp(`^(${cleanRegex(pattern.source)}|null)$`):void 0}
),
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values?new Set([...zod.def.innerType._zod.values,
null]):void 0),
inst._zod.parse=(payload,ctx)=>payload.value===null?payload:def.innerType._zod.run(payload,
ctx)}
),
$ZodDefault=$constructor("$ZodDefault",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.optin="defaulted",
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),
inst._zod.parse=(payload,ctx)=>{
if(ctx.direction==="backward")return def.innerType._zod.run(payload,
ctx);
if(payload.value===void 0)return payload.value=def.defaultValue,
payload;
let result=def.innerType._zod.run(payload,ctx);
return result instanceof Promise?result.then(result2=>handleDefaultResult(result2,
def)):handleDefaultResult(result,
def)}
});
function handleDefaultResult(payload,def){
return payload.value===void 0&&(payload.value=def.defaultValue),
payload}
var $ZodPrefault=$constructor("$ZodPrefault",(inst,def)=>{
$ZodType.init(inst,def),
inst._zod.optin="defaulted",
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),
inst._zod.parse=(payload,ctx)=>(ctx.direction==="backward"||payload.value===void 0&&(payload.value=def.defaultValue),
def.innerType._zod.run(payload,ctx))}
),
$ZodNonOptional=$constructor("$ZodNonOptional",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"values",zod=>{
let v=zod.def.innerType._zod.values;
return v?new Set([...v].filter(x=>x!==void 0)):void 0}
),
inst._zod.parse=(payload,ctx)=>{
let result=def.innerType._zod.run(payload,ctx);
return result instanceof Promise?result.then(result2=>handleNonOptionalResult(result2,
inst)):handleNonOptionalResult(result,
inst)}
});
function handleNonOptionalResult(payload,inst){
return!payload.issues.length&&payload.value===void 0&&payload.issues.push({
code:"invalid_type",
expected:"nonoptional",
input:payload.value,
inst}
),
payload}
function handleCatchResult(payload,result,def,ctx){
return result.issues.length?(payload.value=def.catchValue({
...result,
value:payload.value,
error:{
issues:result.issues.map(iss=>finalizeIssue(iss,ctx,config()))},
input:payload.value}
),
payload):(payload.value=result.value,
result.memo&&(payload.memo=true),
payload)}
var $ZodCatch=$constructor("$ZodCatch",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),
defineLazyInternal(inst,"optout",zod=>zod.def.innerType._zod.optout),
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),
inst._zod.parse=(payload,ctx)=>{
if(ctx.direction==="backward")return def.innerType._zod.run(payload,
ctx);
let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);
return result instanceof Promise?result.then(result2=>handleCatchResult(payload,
result2,def,ctx)):handleCatchResult(payload,
result,def,ctx)}
});
var $ZodPipe=$constructor("$ZodPipe",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"values",zod=>zod.def.in._zod.values),
defineLazyInternal(inst,"optin",zod=>zod.def.in._zod.optin),
defineLazyInternal(inst,"optout",zod=>zod.def.out._zod.optout),
defineLazyInternal(inst,"propValues",zod=>zod.def.in._zod.propValues),
inst._zod.parse=(payload,ctx)=>{
if(ctx.direction==="backward"){
let right=def.out._zod.run(payload,ctx);
return right instanceof Promise?right.then(right2=>handlePipeResult(right2,
def.in,ctx)):handlePipeResult(right,
def.in,ctx)}
let left=def.in._zod.run(payload,ctx);
return left instanceof Promise?left.then(left2=>handlePipeResult(left2,
def.out,ctx)):handlePipeResult(left,
def.out,ctx)}
});
function handlePipeResult(left,next,ctx){
return left.issues.some(iss=>iss.code!=="unrecognized_keys")?(left.aborted=true,
left):next._zod.run({
value:left.value,issues:left.issues},ctx)}
var $ZodReadonly=$constructor("$ZodReadonly",(inst,def)=>{
$ZodType.init(inst,def),
defineLazyInternal(inst,"propValues",zod=>zod.def.innerType._zod.propValues),
defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),
defineLazyInternal(inst,"optin",zod=>zod.def.innerType?._zod?.optin),
defineLazyInternal(inst,"optout",zod=>zod.def.innerType?._zod?.optout),
inst._zod.parse=(payload,ctx)=>{
if(ctx.direction==="backward")return def.innerType._zod.run(payload,
ctx);
let result=def.innerType._zod.run(payload,ctx);
return result instanceof Promise?result.then(handleReadonlyResult):handleReadonlyResult(result)}
});
function handleReadonlyResult(payload){
return payload.memo||(payload.value=Object.freeze(payload.value)),
payload}
var $ZodCustom=$constructor("$ZodCustom",(inst,def)=>{
$ZodCheck.init(inst,def),
$ZodType.init(inst,def),
inst._zod.parse=(payload,_)=>payload,
inst._zod.check=payload=>{
let input=payload.value,
r=def.fn(input);
if(r instanceof Promise)return r.then(r2=>handleRefineResult(r2,
payload,input,inst));
handleRefineResult(r,payload,input,inst)}
});
function handleRefineResult(result,payload,input,inst){
if(!result){
let _iss={
code:"custom",
input,
inst,
path:[...inst._zod.def.path??[]],
continue:!inst._zod.def.abort};
inst._zod.def.params&&(_iss.params=inst._zod.def.params),
payload.issues.push(issue(_iss))}
}
var _a2;
var $ZodRegistry=class{
constructor(){
this._map=new WeakMap,
this._idmap=new Map}
add(schema,..._meta){
let meta2=_meta[0];
return this._map.set(schema,meta2),
meta2&&typeof meta2=="object"&&"id"in meta2&&this._idmap.set(meta2.id,
schema),
this}
clear(){
return this._map=new WeakMap,
this._idmap=new Map,
this}
remove(schema){
let meta2=this._map.get(schema);
return meta2&&typeof meta2=="object"&&"id"in meta2&&this._idmap.delete(meta2.id),
this._map.delete(schema),
this}
get(schema){
let p=schema._zod.parent;
if(p){
let pm={...this.get(p)??{}};
delete pm.id;
let f={...pm,...this._map.get(schema)};
return Object.keys(f).length?f:void 0}
return this._map.get(schema)}
has(schema){
return this._map.has(schema)}
};
function registry(){
return new $ZodRegistry}(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());
var globalRegistry=globalThis.__zod_globalRegistry;
function assignProps(target,...sources){
for(let source of sources)for(let key of Reflect.ownKeys(source))Object.prototype.propertyIsEnumerable.call(source,
key)&&assignProp(target,
key,source[key]);
return target}
function initializeContext(params){
let target=params?.target??"draft-2020-12";
return target==="draft-4"&&(target="draft-04"),
target==="draft-7"&&(target="draft-07"),
{
processors:params.processors??{},
metadataRegistry:params?.metadata??globalRegistry,
target,
unrepresentable:params?.unrepresentable??"throw",
override:params?.override??(()=>{}),
io:params?.io??"output",
counter:0,
seen:new Map,
sharedDefsExtractedFor:void 0,
sharedEmitDoneFor:void 0,
cycles:params?.cycles??"ref",
reused:params?.reused??"inline",
intersections:[],
deferred:[],
external:params?.external??void 0}
}
function handleUnrepresentable(schema,ctx,json,params,message){
let result=typeof ctx.unrepresentable=="function"?ctx.unrepresentable({
zodSchema:schema,path:params.path,message}):ctx.unrepresentable;
if(result==="any")return false;
if(result===void 0||result==="throw")throw new Error(message);
return Object.assign(json,result),
true}
function processSchema(schema,ctx,_params={path:[],schemaPath:[]}){
var _a3;
let def=schema._zod.def,
seen=ctx.seen.get(schema);
if(seen)return seen.count++,
_params.schemaPath.includes(schema)&&(seen.cycle=_params.path),
seen.schema;
let result={schema:{},count:1,cycle:void 0,path:_params.path};
ctx.seen.set(schema,result),
ctx.sharedDefsExtractedFor=void 0,
ctx.sharedEmitDoneFor=void 0;
let overrideSchema=schema._zod.toJSONSchema?.();
if(overrideSchema)result.schema=overrideSchema;else{
let params={
..._params,
schemaPath:[..._params.schemaPath,schema],
path:_params.path};
if(schema._zod.processJSONSchema)schema._zod.processJSONSchema(ctx,
result.schema,params);else{
let _json=result.schema,
processor=ctx.processors[def.type];
if(!processor)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${
def.type}`);
processor(schema,ctx,_json,params)}
let parent=schema._zod.parent;
parent&&(result.ref||(result.ref=parent),
processSchema(parent,ctx,params),
ctx.seen.get(parent).isParent=true)}
let meta2=ctx.metadataRegistry.get(schema);
return meta2&&assignProps(result.schema,
meta2),
ctx.io==="input"&&isTransforming(schema)&&(delete result.schema.examples,
delete result.schema.default),
ctx.io==="input"&&"_prefault"in result.schema&&((_a3=result.schema).default??(_a3.default=result.schema._prefault)),
delete result.schema._prefault,
ctx.seen.get(schema).schema}
function encodeJSONPointerSegment(segment){
return segment.replace(/~/g,"~0").replace(/\//g,"~1")}
function extractDefs(ctx,schema){
let root=ctx.seen.get(schema);
if(!root)throw new Error("Unprocessed schema. This is a bug in Zod.");
if(ctx.external&&ctx.sharedDefsExtractedFor===ctx.external)return;
let idToSchema=new Map;
for(let entry of ctx.seen.entries()){
let id=ctx.metadataRegistry.get(entry[0])?.id;
if(id){
let existing=idToSchema.get(id);
if(existing&&existing!==entry[0])throw new Error(`Duplicate schema id "${
id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
idToSchema.set(id,entry[0])}
}
let makeURI=entry=>{
let defsSegment=ctx.target==="draft-2020-12"?"$defs":"definitions";
if(ctx.external){
let externalId=ctx.external.registry.get(entry[0])?.id,
uriGenerator=ctx.external.uri??(id2=>id2);
if(externalId)return{
ref:uriGenerator(externalId)};
let id=entry[1].defId??entry[1].schema.id??`schema${ctx.counter++}`;
return entry[1].defId=id,
{defId:id,ref:`${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}`}
}
let uriPrefix="#",
defUriPrefix=`${uriPrefix}/${defsSegment}/`;
if(entry[1]===root&&!entry[1].schema.id)return{
ref:uriPrefix};
let defId=entry[1].schema.id??`__schema${ctx.counter++}`;
return{defId,ref:defUriPrefix+encodeJSONPointerSegment(defId)}
},
extractToDef=entry=>{
if(entry[1].schema.$ref)return;
let seen=entry[1],
{ref,defId}=makeURI(entry);
seen.def={...seen.schema},
defId&&(seen.defId=defId);
let schema2=seen.schema;
for(let key in schema2)delete schema2[key];
schema2.$ref=ref};
if(ctx.cycles==="throw")for(let entry of ctx.seen.entries()){
let seen=entry[1];
if(seen.cycle)throw new Error(`Cycle detected: #/${
seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}
for(let entry of ctx.seen.entries()){
let seen=entry[1];
if(schema===entry[0]){
extractToDef(entry);
continue}
if(ctx.external){
let ext=ctx.external.registry.get(entry[0])?.id;
if(schema!==entry[0]&&ext){
extractToDef(entry);
continue}
}
if(ctx.metadataRegistry.get(entry[0])?.id){
extractToDef(entry);
continue}
if(seen.cycle){
extractToDef(entry);
continue}
seen.count>1&&ctx.reused==="ref"&&extractToDef(entry)}
ctx.external&&(ctx.sharedDefsExtractedFor=ctx.external)}
function compactTypeUnion(schema){
let options=schema.anyOf;
if(!Array.isArray(options)||options.length===0||schema.type!==void 0)return;
let types=[];
for(let option of options){
if(!option||typeof option!="object")return;
compactTypeUnion(option);
let keys=Object.keys(option);
if(keys.length!==1||keys[0]!=="type")return;
let type=option.type;
for(let member of Array.isArray(type)?type:[type]){
if(typeof member!="string")return;
types.includes(member)||types.push(member)}
}
delete schema.anyOf,
schema.type=types.length===1?types[0]:types}
var FOLDABLE_KEYS=new Set(["type","properties","required","additionalProperties"]),
UNION_KEYS=["oneOf","anyOf"];
function undeclaredConstraint(member){
let extra=member.additionalProperties;
return extra===void 0||extra===false||typeof extra!="object"||extra===null?null:Object.keys(extra).length?extra:null}
function foldObjects(members2){
let objects=[];
for(let member of members2){
if(typeof member!="object"||member.type!=="object")return null;
for(let key in member)if(!FOLDABLE_KEYS.has(key))return null;
objects.push(member)}
let properties={},
required2=new Set;
for(let object2 of objects){
for(let key in object2.properties){
if(Object.prototype.hasOwnProperty.call(properties,key))continue;
let parts=[];
for(let other of objects){
let part=other.properties?.[key]??undeclaredConstraint(other);
part!=null&&(parts.some(seen=>JSON.stringify(seen)===JSON.stringify(part))||parts.push(part))}
let merged=parts.length===1?parts[0]:foldObjects(parts)??{
allOf:parts};
assignProp(properties,key,merged)}
for(let key of object2.required??[])required2.add(key)}
let folded={type:"object",properties};
if(required2.size&&(folded.required=[...required2]),objects.every(object2=>object2.additionalProperties===false))folded.additionalProperties=false;else{
let constraints=[];
for(let object2 of objects){
let constraint=undeclaredConstraint(object2);
constraint&&!constraints.some(seen=>JSON.stringify(seen)===JSON.stringify(constraint))&&constraints.push(constraint)}
constraints.length===1?folded.additionalProperties=constraints[0]:constraints.length>1&&(folded.additionalProperties={
allOf:constraints})}
return folded}
function foldIntersection(json){
let allOf=json.allOf;
if(!Array.isArray(allOf)||allOf.length<2)return;
for(let key of FOLDABLE_KEYS)if(key in json)return;
let unions=allOf.filter(m=>UNION_KEYS.some(k=>Array.isArray(m[k]))),
folded=null;
if(!unions.length)folded=foldObjects(allOf);else{
let union2=unions[0],
keyword=UNION_KEYS.find(k=>Array.isArray(union2[k]));
if(Object.keys(union2).length!==1)return;
let rest=allOf.filter(m=>m!==union2),
branches=union2[keyword].map(branch=>foldObjects([...rest,branch]));
if(branches.some(b=>!b))return;
folded={[keyword]:branches}
}
folded&&(delete json.allOf,
assignProps(json,folded))}
function finalize(ctx,schema){
let root=ctx.seen.get(schema);
if(!root)throw new Error("Unprocessed schema. This is a bug in Zod.");
let flattenRef=zodSchema=>{
let seen=ctx.seen.get(zodSchema);
if(seen.ref===null)return;
let schema2=seen.def??seen.schema,
_cached={...schema2},
ref=seen.ref;
if(seen.ref=null,ref){
flattenRef(ref);
let refSeen=ctx.seen.get(ref),
refSchema=refSeen.schema;
if(refSchema.$ref&&(ctx.target==="draft-07"||ctx.target==="draft-04"||ctx.target==="openapi-3.0")?(schema2.allOf=schema2.allOf??[],
schema2.allOf.push(refSchema)):assignProps(schema2,
refSchema),
assignProps(schema2,_cached),
zodSchema._zod.parent===ref)for(let key in schema2)key==="$ref"||key==="allOf"||key in _cached||delete schema2[key];
if(refSchema.$ref&&refSeen.def)for(let key in schema2)key==="$ref"||key==="allOf"||key in refSeen.def&&JSON.stringify(schema2[key])===JSON.stringify(refSeen.def[key])&&delete schema2[key]}
let parent=zodSchema._zod.parent;
if(parent&&parent!==ref){
flattenRef(parent);
let parentSeen=ctx.seen.get(parent);
if(parentSeen?.schema.$ref&&(schema2.$ref=parentSeen.schema.$ref,
parentSeen.def))for(let key in schema2)key==="$ref"||key==="allOf"||key in parentSeen.def&&JSON.stringify(schema2[key])===JSON.stringify(parentSeen.def[key])&&delete schema2[key]}
ctx.override({
zodSchema,
jsonSchema:schema2,
path:seen.path??[]}
)};
if(!ctx.external||ctx.sharedEmitDoneFor!==ctx.external){
for(let entry of[...ctx.seen.entries()].reverse())flattenRef(entry[0]);
if(ctx.target!=="openapi-3.0")for(let entry of ctx.seen.entries())compactTypeUnion(entry[1].def??entry[1].schema);
for(let rewrite of ctx.deferred)rewrite();
if(ctx.intersections.length){
let carriers=new Map;
for(let seen of ctx.seen.values())for(let json of[seen.schema,
seen.def]){
let allOf=json?.allOf;
if(!Array.isArray(allOf))continue;
let existing=carriers.get(allOf);
existing?existing.push(json):carriers.set(allOf,
[json])}
for(let allOf of ctx.intersections)for(let json of carriers.get(allOf)??[])foldIntersection(json)}
}
let result={};
if(ctx.target==="draft-2020-12"?result.$schema="https://json-schema.org/draft/2020-12/schema":ctx.target==="draft-07"?result.$schema="http://json-schema.org/draft-07/schema#":ctx.target==="draft-04"?result.$schema="http://json-schema.org/draft-04/schema#":ctx.target,ctx.external?.uri){
let id=ctx.external.registry.get(schema)?.id;
if(!id)throw new Error("Schema is missing an `id` property");
result.$id=ctx.external.uri(id)}
assignProps(result,root.defId?root.schema:root.def??root.schema);
let rootMetaId=ctx.metadataRegistry.get(schema)?.id;
rootMetaId!==void 0&&result.id===rootMetaId&&delete result.id;
let defs=ctx.external?.defs??{};
if(!ctx.external||ctx.sharedEmitDoneFor!==ctx.external)for(let entry of ctx.seen.entries()){
let seen=entry[1];
seen.def&&seen.defId&&(seen.def.id===seen.defId&&delete seen.def.id,
assignProp(defs,seen.defId,seen.def))}
ctx.external&&(ctx.sharedEmitDoneFor=ctx.external),
ctx.external||Object.keys(defs).length>0&&(ctx.target==="draft-2020-12"?result.$defs=defs:result.definitions=defs);
try{
let finalized=JSON.parse(JSON.stringify(result));
return Object.defineProperty(finalized,"~standard",{
value:{
...schema["~standard"],
jsonSchema:{
input:createStandardJSONSchemaMethod(schema,"input",ctx.processors),
output:createStandardJSONSchemaMethod(schema,"output",ctx.processors)}
},
enumerable:false,
writable:false}
),
finalized}catch{
throw new Error("Error converting schema to JSON.")}
}
function isTransforming(_schema,_ctx){
let ctx=_ctx??{seen:new Set};
if(ctx.seen.has(_schema))return false;
ctx.seen.add(_schema);
let def=_schema._zod.def;
if(def.type==="transform")return true;
if(def.type==="array")return isTransforming(def.element,
ctx);
if(def.type==="set")return isTransforming(def.valueType,
ctx);
if(def.type==="lazy")return isTransforming(def.getter(),
ctx);
if(def.type==="promise"||def.type==="optional"||def.type==="nonoptional"||def.type==="nullable"||def.type==="readonly"||def.type==="default"||def.type==="prefault"||def.type==="catch")return isTransforming(def.innerType,
ctx);
if(def.type==="intersection")return isTransforming(def.left,
ctx)||isTransforming(def.right,ctx);
if(def.type==="record"||def.type==="map")return isTransforming(def.keyType,
ctx)||isTransforming(def.valueType,ctx);
if(def.type==="pipe")return _schema._zod.traits.has("$ZodCodec")?true:isTransforming(def.in,
ctx)||isTransforming(def.out,ctx);
if(def.type==="object"){
for(let key in def.shape)if(isTransforming(def.shape[key],
ctx))return true;
return false}
if(def.type==="union"){
for(let option of def.options)if(isTransforming(option,
ctx))return true;
return false}
if(def.type==="tuple"){
for(let item of def.items)if(isTransforming(item,
ctx))return true;
return!!(def.rest&&isTransforming(def.rest,ctx))}
return false}
var createToJSONSchemaMethod=(schema,processors={})=>params=>{
let ctx=initializeContext({...params,processors});
return processSchema(schema,ctx),
extractDefs(ctx,schema),
finalize(ctx,schema)},
createStandardJSONSchemaMethod=(schema,io,processors={})=>params=>{
let{libraryOptions,target}=params??{},
ctx=initializeContext({...libraryOptions??{},target,io,processors});
return processSchema(schema,ctx),
extractDefs(ctx,schema),
finalize(ctx,schema)};
var narrowMin=(agg,key,value)=>{(agg[key]===void 0||value>agg[key])&&(agg[key]=value)},
narrowMax=(agg,key,value)=>{(agg[key]===void 0||value<agg[key])&&(agg[key]=value)},
narrowBoth=(agg,value)=>{
narrowMin(agg,"minimum",value),
narrowMax(agg,"maximum",value)},
addDivisor=(agg,value)=>{
agg.multipleOf??(agg.multipleOf=[]),
agg.multipleOf.includes(value)||agg.multipleOf.push(value)},
addPattern=(agg,pattern)=>{
agg.patterns??(agg.patterns=new Set),
agg.patterns.add(pattern)},
intersectMime=(agg,mime)=>{
agg.mime=agg.mime?agg.mime.filter(m=>mime.includes(m)):[...mime]},
setFormat=(agg,format)=>{
agg.format=format,
format.includes("int")&&(agg.isInt=true)},
minContributor=(agg,def)=>narrowMin(agg,"minimum",def.minimum),
maxContributor=(agg,def)=>narrowMax(agg,"maximum",def.maximum),
formatContributor=ranges=>(agg,def)=>{
setFormat(agg,def.format);
let[minimum,maximum]=ranges[def.format];
narrowMin(agg,"minimum",minimum),
narrowMax(agg,"maximum",maximum)},
contributors={
greater_than:(agg,def)=>narrowMin(agg,def.inclusive?"minimum":"exclusiveMinimum",def.value),
less_than:(agg,def)=>narrowMax(agg,def.inclusive?"maximum":"exclusiveMaximum",def.value),
multiple_of:(agg,def)=>addDivisor(agg,def.value),
number_format:formatContributor(NUMBER_FORMAT_RANGES),
bigint_format:formatContributor(BIGINT_FORMAT_RANGES),
min_length:minContributor,
max_length:maxContributor,
length_equals:(agg,def)=>narrowBoth(agg,def.length),
min_size:minContributor,
max_size:maxContributor,
size_equals:(agg,def)=>narrowBoth(agg,def.size),
string_format:(agg,def)=>{
setFormat(agg,def.format),
def.pattern&&addPattern(agg,
def.pattern),(def.format==="base64"||def.format==="base64url")&&(agg.contentEncoding=def.format),(def.local||def.precision===-1)&&(agg.laxFormat=true)},
mime_type:(agg,def)=>intersectMime(agg,def.mime)};
function aggregateChecks(schema){
let agg={},
def=schema._zod.def,
list=schema._zod.traits.has("$ZodCheck")?[schema,
...def.checks??[]]:def.checks??[];
for(let ch of list)contributors[ch._zod.def.check]?.(agg,
ch._zod.def);
let bag=schema._zod.bag;
bag.minimum!==void 0&&narrowMin(agg,
"minimum",bag.minimum),
bag.exclusiveMinimum!==void 0&&narrowMin(agg,
"exclusiveMinimum",bag.exclusiveMinimum),
bag.maximum!==void 0&&narrowMax(agg,
"maximum",bag.maximum),
bag.exclusiveMaximum!==void 0&&narrowMax(agg,
"exclusiveMaximum",bag.exclusiveMaximum),
bag.multipleOf!==void 0&&addDivisor(agg,
bag.multipleOf),
bag.format!==void 0&&(agg.format??(agg.format=bag.format),
bag.format.includes("int")&&(agg.isInt=true)),
bag.mime&&intersectMime(agg,
bag.mime);
for(let pattern of bag.patterns??[])addPattern(agg,
pattern);
return agg}
var formatMap={
guid:"uuid",
url:"uri",
datetime:"date-time",
json_string:"json-string",
regex:""},
exactPatterns=new Map([[base64Charset,
base64],
[base64urlCharset,base64url]]),
exactPattern=p=>exactPatterns.get(p)??p,
stringProcessor=(schema,ctx,_json,_params)=>{
let json=_json;
json.type="string";
let{minimum,maximum,format,patterns,contentEncoding,laxFormat}=aggregateChecks(schema);
if(typeof minimum=="number"&&(json.minLength=minimum),
typeof maximum=="number"&&(json.maxLength=maximum),
format&&(json.format=formatMap[format]??format,
json.format===""&&delete json.format,(format==="time"||laxFormat)&&delete json.format),
contentEncoding&&(json.contentEncoding=contentEncoding),
patterns&&patterns.size>0){
let patternList=[...patterns].map(exactPattern);
patternList.length===1?json.pattern=patternList[0].source:patternList.length>1&&(json.allOf=[...patternList.map(regex=>({
...ctx.target==="draft-07"||ctx.target==="draft-04"||ctx.target==="openapi-3.0"?{
type:"string"}:{
},
pattern:regex.source}))])}
},
numberProcessor=(schema,ctx,_json,params)=>{
let json=_json,
{minimum,maximum,multipleOf,exclusiveMaximum,exclusiveMinimum,isInt}=aggregateChecks(schema);
json.type=isInt?"integer":"number";
let exMin=typeof exclusiveMinimum=="number"&&exclusiveMinimum>=(minimum??Number.NEGATIVE_INFINITY),
exMax=typeof exclusiveMaximum=="number"&&exclusiveMaximum<=(maximum??Number.POSITIVE_INFINITY),
legacy=ctx.target==="draft-04"||ctx.target==="openapi-3.0";
if(exMin?legacy?(json.minimum=exclusiveMinimum,
json.exclusiveMinimum=true):json.exclusiveMinimum=exclusiveMinimum:typeof minimum=="number"&&(json.minimum=minimum),
exMax?legacy?(json.maximum=exclusiveMaximum,
json.exclusiveMaximum=true):json.exclusiveMaximum=exclusiveMaximum:typeof maximum=="number"&&(json.maximum=maximum),
multipleOf){
let divisors=new Set;
for(let divisor of multipleOf)Number.isFinite(divisor)&&divisor!==0?divisors.add(Math.abs(divisor)):handleUnrepresentable(schema,
ctx,json,params,`A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
let[first,...rest]=divisors;
first!==void 0&&(json.multipleOf=first),
rest.length&&(json.allOf=[...json.allOf??[],
...rest.map(m=>({multipleOf:m}))])}
},
booleanProcessor=(_schema,_ctx,json,_params)=>{
json.type="boolean"},
bigintProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"BigInt cannot be represented in JSON Schema")},
symbolProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Symbols cannot be represented in JSON Schema")},
nullProcessor=(_schema,ctx,json,_params)=>{
ctx.target==="openapi-3.0"?(json.type="string",
json.nullable=true,
json.enum=[null]):json.type="null"},
undefinedProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Undefined cannot be represented in JSON Schema")},
voidProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Void cannot be represented in JSON Schema")},
neverProcessor=(_schema,_ctx,json,_params)=>{
json.not={}
},
anyProcessor=(_schema,_ctx,_json,_params)=>{
},
unknownProcessor=(_schema,_ctx,_json,_params)=>{
},
dateProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Date cannot be represented in JSON Schema")},
enumProcessor=(schema,_ctx,json,_params)=>{
let def=schema._zod.def,
values=getEnumValues(def.entries);
if(values.length===0){
json.not={};
return}
values.every(v=>typeof v=="number")&&(json.type="number"),
values.every(v=>typeof v=="string")&&(json.type="string"),
json.enum=values},
literalProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def;
if(def.values.length===0){
json.not={};
return}
let vals=[];
for(let val of def.values)if(val===void 0){
if(handleUnrepresentable(schema,ctx,json,params,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof val=="bigint"){
if(handleUnrepresentable(schema,ctx,json,params,"BigInt literals cannot be represented in JSON Schema"))return;
vals.push(Number(val))}else vals.push(val);
if(vals.length!==0)if(vals.length===1){
let val=vals[0];
json.type=val===null?"null":typeof val,
ctx.target==="draft-04"||ctx.target==="openapi-3.0"?json.enum=[val]:json.const=val}else vals.every(v=>typeof v=="number")&&(json.type="number"),
vals.every(v=>typeof v=="string")&&(json.type="string"),
vals.every(v=>typeof v=="boolean")&&(json.type="boolean"),
vals.every(v=>v===null)&&(json.type="null"),
json.enum=vals},
nanProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"NaN cannot be represented in JSON Schema")},
templateLiteralProcessor=(schema,_ctx,json,_params)=>{
let _json=json,
pattern=schema._zod.pattern;
if(!pattern)throw new Error("Pattern not found in template literal");
_json.type="string",
_json.pattern=pattern.source},
fileProcessor=(schema,_ctx,json,_params)=>{
let _json=json;
_json.type="string",
_json.format="binary",
_json.contentEncoding="binary";
let{minimum,maximum,mime}=aggregateChecks(schema);
minimum!==void 0&&(_json.minLength=minimum),
maximum!==void 0&&(_json.maxLength=maximum),
mime&&(mime.length===0?_json.not={
}:mime.length===1?_json.contentMediaType=mime[0]:_json.anyOf=mime.map(m=>({
contentMediaType:m})))},
successProcessor=(_schema,_ctx,json,_params)=>{
json.type="boolean"},
customProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Custom types cannot be represented in JSON Schema")},
functionProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Function types cannot be represented in JSON Schema")},
transformProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Transforms cannot be represented in JSON Schema")},
mapProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Map cannot be represented in JSON Schema")},
setProcessor=(schema,ctx,json,params)=>{
handleUnrepresentable(schema,ctx,json,params,"Set cannot be represented in JSON Schema")},
arrayProcessor=(schema,ctx,_json,params)=>{
let json=_json,
def=schema._zod.def,
{minimum,maximum}=aggregateChecks(schema);
typeof minimum=="number"&&(json.minItems=minimum),
typeof maximum=="number"&&(json.maxItems=maximum),
json.type="array",
json.items=processSchema(def.element,ctx,{
...params,
path:[...params.path,"items"]}
)};
function inputOptin(schema){
let def=schema._zod.def;
return def.type==="pipe"&&def.in._zod.traits.has("$ZodTransform")?inputOptin(def.out):def.type==="catch"?inputOptin(def.innerType):schema._zod.optin}
var objectProcessor=(schema,ctx,_json,params)=>{
let json=_json,
def=schema._zod.def,
shape=def.shape;
if(Object.getOwnPropertySymbols(shape).length&&handleUnrepresentable(schema,
ctx,json,params,"Symbol keys cannot be represented in JSON Schema"))return;
json.type="object",
json.properties={};
for(let key in shape)assignProp(json.properties,
key,processSchema(shape[key],ctx,{
...params,
path:[...params.path,"properties",key]}
));
let requiredKeys=[];
for(let key of Object.keys(shape)){
let field=def.shape[key];(ctx.io==="input"?inputOptin(field)===void 0:field._zod.optout===void 0)&&requiredKeys.push(key)}
requiredKeys.length>0&&(json.required=requiredKeys),
def.catchall?._zod.def.type==="never"?json.additionalProperties=false:def.catchall?def.catchall&&(json.additionalProperties=processSchema(def.catchall,
ctx,{
...params,
path:[...params.path,"additionalProperties"]}
)):ctx.io==="output"&&(json.additionalProperties=false)},
unionProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def,
isExclusive=def.inclusive===false,
options=def.options.map((x,i)=>processSchema(x,ctx,{
...params,
path:[...params.path,isExclusive?"oneOf":"anyOf",i]}
));
isExclusive?json.oneOf=options:json.anyOf=options},
intersectionProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def,
a=processSchema(def.left,ctx,{
...params,
path:[...params.path,"allOf",0]}
),
b=processSchema(def.right,ctx,{
...params,
path:[...params.path,"allOf",1]}
),
isSimpleIntersection=val=>"allOf"in val&&Object.keys(val).length===1,
allOf=[...isSimpleIntersection(a)?a.allOf:[a],
...isSimpleIntersection(b)?b.allOf:[b]];
json.allOf=allOf,
ctx.intersections.push(allOf)},
tupleProcessor=(schema,ctx,_json,params)=>{
let json=_json,
def=schema._zod.def;
json.type="array";
let prefixPath=ctx.target==="draft-2020-12"?"prefixItems":"items",
restPath=ctx.target==="draft-2020-12"||ctx.target==="openapi-3.0"?"items":"additionalItems",
prefixItems=def.items.map((x,i)=>processSchema(x,ctx,{
...params,
path:[...params.path,prefixPath,i]}
)),
rest=def.rest?processSchema(def.rest,
ctx,{
...params,
path:[...params.path,restPath,...ctx.target==="openapi-3.0"?[def.items.length]:[]]}
):null,
minItems=def.items.length;
for(;minItems>0;){
let item=def.items[minItems-1];
if(!(ctx.io==="input"?inputOptin(item)!==void 0:item._zod.optout==="optional"))break;
minItems--}
let maxItems=def.items.length,
isClosed=!def.rest;
ctx.target==="draft-2020-12"?(json.prefixItems=prefixItems,
isClosed?json.items=false:rest&&(json.items=rest),
minItems>0&&(json.minItems=minItems),
isClosed&&(json.maxItems=maxItems)):ctx.target==="openapi-3.0"?(json.items={
anyOf:prefixItems},
rest&&json.items.anyOf.push(rest),
minItems>0&&(json.minItems=minItems),
isClosed&&(json.maxItems=maxItems)):(json.items=prefixItems,
isClosed?json.additionalItems=false:rest&&(json.additionalItems=rest),
minItems>0&&(json.minItems=minItems),
isClosed&&(json.maxItems=maxItems));
let{minimum,maximum}=aggregateChecks(schema);
typeof minimum=="number"&&(json.minItems=minimum),
typeof maximum=="number"&&(json.maxItems=maximum)};
function stringifyKeyNames(bySchema,json,visited){
if(json.$ref){
if(visited.has(json))return json;
visited.add(json);
let def=bySchema.get(json)?.def;
if(!def)return json;
let inlined=stringifyKeyNames(bySchema,def,visited);
return inlined===def?json:inlined}
for(let keyword of["anyOf","oneOf"]){
let branches=json[keyword];
if(!Array.isArray(branches))continue;
let mapped=branches.map(branch=>stringifyKeyNames(bySchema,branch,visited));
mapped.some((branch,i)=>branch!==branches[i])&&(json={
...json,[keyword]:mapped})}
let types=Array.isArray(json.type)?json.type:[json.type],
numericType=!types.includes("string")&&types.some(t=>t==="number"||t==="integer"),
values=json.enum??(json.const!==void 0?[json.const]:void 0);
if(!numericType&&!values?.some(v=>typeof v=="number"))return json;
let{minimum,maximum,exclusiveMinimum,exclusiveMaximum,multipleOf,format,id,...rest}=json;
return rest.enum?rest.enum=rest.enum.map(v=>typeof v=="number"?String(v):v):typeof rest.const=="number"&&(rest.const=String(rest.const)),numericType&&(rest.type="string",
values||(rest.pattern=(types.includes("number")?number:integer).source)),
rest}
var pendingRecords=new WeakMap;
function rewriteKeyNames(ctx){
let bySchema=new Map;
for(let entry of ctx.seen.values())entry.def&&!bySchema.has(entry.schema)&&bySchema.set(entry.schema,
entry);
let rewrites=new Map;
for(let record2 of pendingRecords.get(ctx)??[]){
let seen=ctx.seen.get(record2),
names=(seen?.def??seen?.schema)?.propertyNames;
if(!names||names===true||rewrites.has(names))continue;
let rewritten=stringifyKeyNames(bySchema,names,new Set);
rewritten!==names&&rewrites.set(names,
rewritten)}
if(rewrites.size)for(let entry of ctx.seen.values())for(let carrier of[entry.schema,
entry.def]){
let rewritten=carrier&&rewrites.get(carrier.propertyNames);
rewritten&&(carrier.propertyNames=rewritten)}
}
var recordProcessor=(schema,ctx,_json,params)=>{
let json=_json,
def=schema._zod.def;
json.type="object";
let keyType=def.keyType,
patterns=aggregateChecks(keyType).patterns;
if(def.mode==="loose"&&patterns&&patterns.size>0){
let valueSchema=processSchema(def.valueType,ctx,{
...params,
path:[...params.path,"patternProperties","*"]}
);
json.patternProperties={};
for(let pattern of patterns)assignProp(json.patternProperties,
exactPattern(pattern).source,valueSchema)}else{
if(ctx.target==="draft-07"||ctx.target==="draft-2020-12"){
json.propertyNames=processSchema(def.keyType,ctx,{
...params,
path:[...params.path,"propertyNames"]}
);
let pending=pendingRecords.get(ctx);
pending||(pending=[],
pendingRecords.set(ctx,pending),
ctx.deferred.push(()=>rewriteKeyNames(ctx))),
pending.push(schema)}
json.additionalProperties=processSchema(def.valueType,ctx,{
...params,
path:[...params.path,"additionalProperties"]}
)}
let keyValues=keyType._zod.values,
omittableOnInput=ctx.io==="input"&&inputOptin(def.valueType)!==void 0;
if(keyValues&&!def.partial&&!omittableOnInput){
let validKeyValues=[...keyValues].filter(v=>typeof v=="string"||typeof v=="number");
validKeyValues.length>0&&(json.required=validKeyValues.map(String))}
},
nullableProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def,
inner=processSchema(def.innerType,ctx,params),
seen=ctx.seen.get(schema);
ctx.target==="openapi-3.0"?(seen.ref=def.innerType,
json.nullable=true):json.anyOf=[inner,
{type:"null"}]},
nonoptionalProcessor=(schema,ctx,_json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=def.innerType},
UNREPRESENTABLE_DEFAULT=Symbol();
function serializeDefaultValue(value,schema,ctx,json,params){
let unrepresentable=false,
serialized=JSON.stringify(value,(_,val)=>typeof val!="bigint"?val:(unrepresentable=true,
null));
return unrepresentable?(handleUnrepresentable(schema,
ctx,json,params,"BigInt defaults cannot be represented in JSON Schema"),
UNREPRESENTABLE_DEFAULT):JSON.parse(serialized)}
var defaultProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=def.innerType;
let value=serializeDefaultValue(def.defaultValue,schema,ctx,json,params);
value!==UNREPRESENTABLE_DEFAULT&&(json.default=value)},
prefaultProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
if(seen.ref=def.innerType,ctx.io!=="input")return;
let value=serializeDefaultValue(def.defaultValue,schema,ctx,json,params);
value!==UNREPRESENTABLE_DEFAULT&&(json._prefault=value)},
catchProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=def.innerType;
let catchValue;
try{
catchValue=def.catchValue(void 0)}catch{
handleUnrepresentable(schema,ctx,json,params,"Dynamic catch values are not supported in JSON Schema");
return}
json.default=catchValue},
pipeProcessor=(schema,ctx,_json,params)=>{
let def=schema._zod.def,
inIsTransform=def.in._zod.traits.has("$ZodTransform"),
innerType=ctx.io==="input"?inIsTransform?def.out:def.in:def.out;
processSchema(innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=innerType},
readonlyProcessor=(schema,ctx,json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=def.innerType,
json.readOnly=true},
promiseProcessor=(schema,ctx,_json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=def.innerType},
optionalProcessor=(schema,ctx,_json,params)=>{
let def=schema._zod.def;
processSchema(def.innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=def.innerType},
lazyProcessor=(schema,ctx,_json,params)=>{
let innerType=schema._zod.innerType;
processSchema(innerType,ctx,params);
let seen=ctx.seen.get(schema);
seen.ref=innerType},
allProcessors={
string:stringProcessor,
number:numberProcessor,
boolean:booleanProcessor,
bigint:bigintProcessor,
symbol:symbolProcessor,
null:nullProcessor,
undefined:undefinedProcessor,
void:voidProcessor,
never:neverProcessor,
any:anyProcessor,
unknown:unknownProcessor,
date:dateProcessor,
enum:enumProcessor,
literal:literalProcessor,
nan:nanProcessor,
template_literal:templateLiteralProcessor,
file:fileProcessor,
success:successProcessor,
custom:customProcessor,
function:functionProcessor,
transform:transformProcessor,
map:mapProcessor,
set:setProcessor,
array:arrayProcessor,
object:objectProcessor,
union:unionProcessor,
intersection:intersectionProcessor,
tuple:tupleProcessor,
record:recordProcessor,
nullable:nullableProcessor,
nonoptional:nonoptionalProcessor,
default:defaultProcessor,
prefault:prefaultProcessor,
catch:catchProcessor,
pipe:pipeProcessor,
readonly:readonlyProcessor,
promise:promiseProcessor,
optional:optionalProcessor,
lazy:lazyProcessor};
function toJSONSchema(input,params){
if("_idmap"in input){
let registry2=input,
ctx2=initializeContext({...params,processors:allProcessors}),
defs={};
for(let entry of registry2._idmap.entries()){
let[_,schema]=entry;
processSchema(schema,ctx2)}
let schemas={},
external={
registry:registry2,
uri:params?.uri,
defs};
ctx2.external=external;
for(let entry of registry2._idmap.entries()){
let[key,schema]=entry;
extractDefs(ctx2,schema),
assignProp(schemas,key,finalize(ctx2,schema))}
if(Object.keys(defs).length>0){
let defsSegment=ctx2.target==="draft-2020-12"?"$defs":"definitions";
schemas.__shared={
[defsSegment]:defs}
}
return{schemas}
}
let ctx=initializeContext({...params,processors:allProcessors});
return processSchema(input,ctx),
extractDefs(ctx,input),
finalize(ctx,input)}
var $ZodCyclicError=class extends Error{
constructor(){
super("Cannot parse a reference cycle that closes through a transform"),
this.name="ZodCyclicError"}
},
STATE="~memo",
NO_ISSUES=[];
function isRef(value){
return value!==null&&typeof value=="object"}
function cloneIssues(issues){
return issues.map(iss=>iss.path?{...iss,path:iss.path.slice()}:{...iss})}
var recursive=new WeakMap,
NONE=0,
ASSUMED=1,
PROVEN=2;
function isRecursive(inst,stack,resolve){
let cached2=recursive.get(inst);
if(cached2!==void 0)return cached2?PROVEN:NONE;
if(stack.has(inst))return PROVEN;
stack.add(inst);
let result=NONE,
check=child=>{
if(result!==PROVEN&&child?._zod){
let answer=isRecursive(child,stack,resolve);
answer>result&&(result=answer)}
},
shape=(sh,spread)=>{
let answer=NONE;
for(let key of Reflect.ownKeys(sh)){
let desc=Object.getOwnPropertyDescriptor(sh,key);
if(spread&&!desc.enumerable)continue;
let child=desc.get?ASSUMED:desc.value?._zod?isRecursive(desc.value,stack,resolve):NONE;
child>answer&&(answer=child)}
return answer},
merge2=answer=>{
answer>result&&(result=answer)},
def=inst._zod.def,
kind=def.type;
switch(kind){
case"object":{
let raw=rawShape(def);
merge2(raw?shape(raw,true):ASSUMED),
check(def.catchall);
break}
case"array":check(def.element);
break;
case"tuple":for(let el of def.items)check(el);
check(def.rest);
break;
case"record":case"map":check(def.keyType),
check(def.valueType);
break;
case"set":check(def.valueType);
break;
case"union":for(let el of def.options)check(el);
break;
case"intersection":check(def.left),
check(def.right);
break;
case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":check(def.innerType);
break;
case"pipe":check(def.in),
check(def.out);
break;
case"function":check(def.input),
check(def.output);
break;
case"lazy":{
let inner=def._cachedInner??(resolve?inst._zod.innerType:void 0);
merge2(inner?isRecursive(inner,stack,false):ASSUMED);
break}
case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;
default:for(let key in def){
let desc=Object.getOwnPropertyDescriptor(def,key);
if(!desc||desc.get)continue;
let value=desc.value;
if(!(!value||typeof value!="object")){
if(value._zod)check(value);else if(Array.isArray(value))for(let el of value)check(el)}
}
}
return stack.delete(inst),
settle(inst,result)}
function settle(inst,answer){
return answer!==ASSUMED&&recursive.set(inst,
answer===PROVEN),
answer}
function bucketFor(state,inst){
let bucket=state.buckets.get(inst);
return bucket||(bucket=new WeakMap,
state.buckets.set(inst,bucket)),
bucket}
var handoff,
open=[],
memo={
alloc(_inst,payload,empty){
let bucket=handoff;
if(!bucket)return empty;
handoff=void 0;
let entry={value:empty,issues:null};
return bucket.set(payload.value,entry),
open.push(entry),
empty},
guard(inst){
var _a3;(_a3=inst._zod).deferred??(_a3.deferred=[]),
inst._zod.deferred.push(()=>{
let base=inst._zod.parse,
wrapped=(payload,ctx)=>{
if(ctx.direction!=="backward"&&isBackEdge(ctx,payload.value))throw new $ZodCyclicError;
return base(payload,ctx)};
inst._zod.parse=wrapped,
inst._zod.run===base&&(inst._zod.run=wrapped)}
)},
attach(inst){
var _a3;
let isRecursiveInst,
rechecked=false,
lastCtx,
lastBucket;(_a3=inst._zod).deferred??(_a3.deferred=[]),
inst._zod.deferred.push(()=>{
let base=inst._zod.parse,
wrapped=(payload,ctx)=>{
if(isRecursiveInst===void 0){
let walked=isRecursive(inst,new Set,false);
if(walked===NONE)return inst._zod.parse=base,
inst._zod.run===wrapped&&(inst._zod.run=base),
base(payload,ctx);
walked===PROVEN||rechecked?isRecursiveInst=true:rechecked=true}
let input=payload.value;
if(!isRef(input))return base(payload,
ctx);
let state=ctx[STATE];
state||(state={
buckets:new WeakMap,backEdges:void 0},
ctx[STATE]=state);
let bucket;
lastCtx===ctx?bucket=lastBucket:(bucket=bucketFor(state,
inst),
lastCtx=ctx,
lastBucket=bucket);
let hit=bucket.get(input);
if(hit)return payload.value=hit.value,
hit.issues?hit.issues.length&&payload.issues.push(...cloneIssues(hit.issues)):(payload.memo=true,
state.backEdges??(state.backEdges=new WeakSet),
state.backEdges.add(hit.value)),
payload;
handoff=bucket;
let depth=open.length,
result=base(payload,ctx);
handoff=void 0;
let entry=open.length>depth?open.pop():void 0;
return result instanceof Promise?result.then(r=>(entry&&(entry.issues=r.issues.length?cloneIssues(r.issues):NO_ISSUES),
r)):(entry&&(entry.issues=result.issues.length?cloneIssues(result.issues):NO_ISSUES),
result)};
inst._zod.parse=wrapped,
inst._zod.run===base&&(inst._zod.run=wrapped)}
)}
};
function memoizer(){
return memo}
function isBackEdge(ctx,value){
let backEdges=ctx[STATE]?.backEdges;
return backEdges!==void 0&&isRef(value)&&backEdges.has(value)}
var error=()=>{
let Sizable={
string:{unit:"characters",verb:"to have"},
file:{unit:"bytes",verb:"to have"},
array:{unit:"items",verb:"to have"},
set:{unit:"items",verb:"to have"},
map:{unit:"entries",verb:"to have"}
};
function getSizing(origin){
return Sizable[origin]??null}
let FormatDictionary={
regex:"input",
email:"email address",
url:"URL",
emoji:"emoji",
uuid:"UUID",
uuidv4:"UUIDv4",
uuidv6:"UUIDv6",
nanoid:"nanoid",
guid:"GUID",
cuid:"cuid",
cuid2:"cuid2",
ulid:"ULID",
xid:"XID",
ksuid:"KSUID",
datetime:"ISO datetime",
date:"ISO date",
time:"ISO time",
duration:"ISO duration",
ipv4:"IPv4 address",
ipv6:"IPv6 address",
mac:"MAC address",
cidrv4:"IPv4 range",
cidrv6:"IPv6 range",
base64:"base64-encoded string",
base64url:"base64url-encoded string",
json_string:"JSON string",
e164:"E.164 number",
currency_code:"currency code",
credit_card:"credit card number",
iban:"IBAN",
jwt:"JWT",
template_literal:"input"},
TypeDictionary={
nan:"NaN"};
function getTypeName(type,input){
return type==="number"&&typeof input=="number"&&!Number.isFinite(input)?String(input):TypeDictionary[type]??type}
return issue2=>{
switch(issue2.code){
case"invalid_type":{
let expected=getTypeName(issue2.expected),
receivedType=parsedType(issue2.input),
received=getTypeName(receivedType,issue2.input);
return`Invalid input: expected ${expected}, received ${received}`}
case"invalid_value":return issue2.values.length===1?`Invalid input: expected ${
stringifyPrimitive(issue2.values[0])}`:`Invalid option: expected one of ${
joinValues(issue2.values,"|")}`;
case"too_big":{
let adj=issue2.exact?"exactly ":issue2.inclusive?"<=":"<",
sizing=getSizing(issue2.origin);
return sizing?`Too big: expected ${
issue2.origin??"value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit??"elements"}`:`Too big: expected ${
issue2.origin??"value"} to be ${adj}${issue2.maximum.toString()}`}
case"too_small":{
let adj=issue2.exact?"exactly ":issue2.inclusive?">=":">",
sizing=getSizing(issue2.origin);
return sizing?`Too small: expected ${
issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`:`Too small: expected ${
issue2.origin} to be ${adj}${issue2.minimum.toString()}`}
case"invalid_format":{
let _issue=issue2;
return _issue.format==="starts_with"?`Invalid string: must start with "${
_issue.prefix}"`:_issue.format==="ends_with"?`Invalid string: must end with "${
_issue.suffix}"`:_issue.format==="includes"?`Invalid string: must include "${
_issue.includes}"`:_issue.format==="regex"?`Invalid string: must match pattern ${
_issue.pattern}`:`Invalid ${
FormatDictionary[_issue.format]??issue2.format}`}
case"not_multiple_of":return`Invalid number: must be a multiple of ${
issue2.divisor}`;
case"unrecognized_keys":return`Unrecognized key${
issue2.keys.length>1?"s":""}: ${joinValues(issue2.keys,", ")}`;
case"invalid_key":return`Invalid key in ${
issue2.origin}`;
case"invalid_union":return issue2.options&&Array.isArray(issue2.options)&&issue2.options.length>0?`Invalid discriminator value. Expected ${
issue2.options.map(o=>`'${o}'`).join(" | ")}`:issue2.inclusive===false?"Invalid input: more than one option matched":"Invalid input";
case"invalid_element":return`Invalid value in ${
issue2.origin}`;
default:return"Invalid input"}
}
};
function en_default(){
return{
localeError:error()}
}
function snapshotChecks(def){
return def.checks&&(def.checks=[...def.checks]),
def}
function _string(Class2,params){
return new Class2(snapshotChecks({type:"string",...normalizeParams(params)}))}
function _email(Class2,params){
return new Class2({
type:"string",
format:"email",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _guid(Class2,params){
return new Class2({
type:"string",
format:"guid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _uuid(Class2,params){
return new Class2({
type:"string",
format:"uuid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _uuidv4(Class2,params){
return new Class2({
type:"string",
format:"uuid",
check:"string_format",
abort:false,
version:"v4",
...normalizeParams(params)}
)}
function _uuidv6(Class2,params){
return new Class2({
type:"string",
format:"uuid",
check:"string_format",
abort:false,
version:"v6",
...normalizeParams(params)}
)}
function _uuidv7(Class2,params){
return new Class2({
type:"string",
format:"uuid",
check:"string_format",
abort:false,
version:"v7",
...normalizeParams(params)}
)}
function _url(Class2,params){
return new Class2({
type:"string",
format:"url",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _emoji2(Class2,params){
return new Class2({
type:"string",
format:"emoji",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _nanoid(Class2,params){
return new Class2({
type:"string",
format:"nanoid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _cuid(Class2,params){
return new Class2({
type:"string",
format:"cuid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _cuid2(Class2,params){
return new Class2({
type:"string",
format:"cuid2",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _ulid(Class2,params){
return new Class2({
type:"string",
format:"ulid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _xid(Class2,params){
return new Class2({
type:"string",
format:"xid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _ksuid(Class2,params){
return new Class2({
type:"string",
format:"ksuid",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _ipv4(Class2,params){
return new Class2({
type:"string",
format:"ipv4",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _ipv6(Class2,params){
return new Class2({
type:"string",
format:"ipv6",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _cidrv4(Class2,params){
return new Class2({
type:"string",
format:"cidrv4",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _cidrv6(Class2,params){
return new Class2({
type:"string",
format:"cidrv6",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _base64(Class2,params){
return new Class2({
type:"string",
format:"base64",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _base64url(Class2,params){
return new Class2({
type:"string",
format:"base64url",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _e164(Class2,params){
return new Class2({
type:"string",
format:"e164",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _jwt(Class2,params){
return new Class2({
type:"string",
format:"jwt",
check:"string_format",
abort:false,
...normalizeParams(params)}
)}
function _isoDateTime(Class2,params){
return new Class2({
type:"string",
format:"datetime",
check:"string_format",
offset:false,
local:false,
precision:null,
...normalizeParams(params)}
)}
function _isoDate(Class2,params){
return new Class2({
type:"string",
format:"date",
check:"string_format",
...normalizeParams(params)}
)}
function _isoTime(Class2,params){
return new Class2({
type:"string",
format:"time",
check:"string_format",
precision:null,
...normalizeParams(params)}
)}
function _isoDuration(Class2,params){
return new Class2({
type:"string",
format:"duration",
check:"string_format",
...normalizeParams(params)}
)}
function _number(Class2,params){
return new Class2(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}
function _int(Class2,params){
return new Class2({
type:"number",
check:"number_format",
abort:false,
format:"safeint",
...normalizeParams(params)}
)}
function _boolean(Class2,params){
return new Class2({
type:"boolean",
...normalizeParams(params)}
)}
function _unknown(Class2){
return new Class2({
type:"unknown"}
)}
function _never(Class2,params){
return new Class2({
type:"never",
...normalizeParams(params)}
)}
function _lt(value,params){
return new $ZodCheckLessThan({
check:"less_than",
...normalizeParams(params),
value,
inclusive:false}
)}
function _lte(value,params){
return new $ZodCheckLessThan({
check:"less_than",
...normalizeParams(params),
value,
inclusive:true}
)}
function _gt(value,params){
return new $ZodCheckGreaterThan({
check:"greater_than",
...normalizeParams(params),
value,
inclusive:false}
)}
function _gte(value,params){
return new $ZodCheckGreaterThan({
check:"greater_than",
...normalizeParams(params),
value,
inclusive:true}
)}
function _multipleOf(value,params){
return new $ZodCheckMultipleOf({
check:"multiple_of",
...normalizeParams(params),
value}
)}
function _maxLength(maximum,params){
return new $ZodCheckMaxLength({
check:"max_length",
...normalizeParams(params),
maximum}
)}
function _minLength(minimum,params){
return new $ZodCheckMinLength({
check:"min_length",
...normalizeParams(params),
minimum}
)}
function _length(length,params){
return new $ZodCheckLengthEquals({
check:"length_equals",
...normalizeParams(params),
length}
)}
function _regex(pattern,params){
return new $ZodCheckRegex({
check:"string_format",
format:"regex",
...normalizeParams(params),
pattern}
)}
function _lowercase(params){
return new $ZodCheckLowerCase({
check:"string_format",
format:"lowercase",
...normalizeParams(params)}
)}
function _uppercase(params){
return new $ZodCheckUpperCase({
check:"string_format",
format:"uppercase",
...normalizeParams(params)}
)}
function _includes(includes,params){
return new $ZodCheckIncludes({
check:"string_format",
format:"includes",
...normalizeParams(params),
includes}
)}
function _startsWith(prefix,params){
return new $ZodCheckStartsWith({
check:"string_format",
format:"starts_with",
...normalizeParams(params),
prefix}
)}
function _endsWith(suffix,params){
return new $ZodCheckEndsWith({
check:"string_format",
format:"ends_with",
...normalizeParams(params),
suffix}
)}
function _overwrite(tx){
return new $ZodCheckOverwrite({
check:"overwrite",
tx}
)}
function _normalize(form){
return _overwrite(input=>input.normalize(form))}
function _trim(){
return _overwrite(input=>input.trim())}
function _toLowerCase(){
return _overwrite(input=>input.toLowerCase())}
function _toUpperCase(){
return _overwrite(input=>input.toUpperCase())}
function _slugify(){
return _overwrite(input=>slugify(input))}
function _array(Class2,element,params){
return new Class2({
type:"array",
element,
...normalizeParams(params)}
)}
function _refine(Class2,fn,_params){
return new Class2({
type:"custom",
check:"custom",
fn,
...normalizeParams(_params)}
)}
function _superRefine(fn,params){
let ch=_check(payload=>(payload.addIssue=issue2=>{
if(typeof issue2=="string")payload.issues.push(issue(issue2,
payload.value,ch._zod.def));else{
let _issue=issue2;
_issue.fatal&&(_issue.continue=false),
_issue.code??(_issue.code="custom"),
"input"in _issue||(_issue.input=payload.value),
_issue.inst??(_issue.inst=ch),
_issue.continue??(_issue.continue=!ch._zod.def.abort),
payload.issues.push(issue(_issue))}
},
fn(payload.value,payload)),
params);
return ch}
function _check(fn,params){
let ch=new $ZodCheck({
check:"custom",
...normalizeParams(params)}
);
return ch._zod.check=fn,
ch}
var _installedErrorProtos=new WeakSet([Object.prototype,Error.prototype]);
function _lazyMethod(proto,key,make){
Object.defineProperty(proto,key,{
configurable:true,
enumerable:false,
get(){
let value=make(this);
return Object.defineProperty(this,key,{value,configurable:true,writable:true}),
value},
set(value){
Object.defineProperty(this,key,{value,configurable:true,writable:true})}
})}
var initializer2=(inst,issues)=>{
$ZodError.init(inst,issues),
inst.name="ZodError";
let proto=Object.getPrototypeOf(inst);
_installedErrorProtos.has(proto)||(_installedErrorProtos.add(proto),
_lazyMethod(proto,"format",self=>mapper=>formatError(self,mapper)),
_lazyMethod(proto,"flatten",self=>mapper=>flattenError(self,mapper)),
_lazyMethod(proto,"addIssue",self=>issue2=>{
self.issues.push(issue2),
self.message=JSON.stringify(self.issues,jsonStringifyReplacer,2)}
),
_lazyMethod(proto,"addIssues",self=>issues2=>{
self.issues.push(...issues2),
self.message=JSON.stringify(self.issues,jsonStringifyReplacer,2)}
),
Object.defineProperty(proto,"isEmpty",{
configurable:true,
enumerable:false,
get(){
return this.issues.length===0}
}))};
var ZodRealError=$constructor("ZodError",initializer2,void 0,{
Parent:Error}
);
var parse=_parse(ZodRealError),
parseAsync=_parseAsync(ZodRealError),
safeParse=_safeParse(ZodRealError),
safeParseAsync=_safeParseAsync(ZodRealError),
encode=_encode(ZodRealError),
decode=_decode(ZodRealError),
encodeAsync=_encodeAsync(ZodRealError),
decodeAsync=_decodeAsync(ZodRealError),
safeEncode=_safeEncode(ZodRealError),
safeDecode=_safeDecode(ZodRealError),
safeEncodeAsync=_safeEncodeAsync(ZodRealError),
safeDecodeAsync=_safeDecodeAsync(ZodRealError);
function _ensureDefaultLocale(){
globalConfig.localeError||config(en_default())}
function _ensureDefaultMemoizer(){
globalConfig.memoizer||config({
memoizer:memoizer()})}
var ZodType=$constructor("ZodType",(inst,def)=>(_ensureDefaultLocale(),
$ZodType.init(inst,def),
inst.def=def,
inst.type=def.type,
inst),
{
check(...chks){
let def=this.def;
return this.clone(util_exports.mergeDefs(def,{
checks:[...def.checks??[],
...chks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]}
),{parent:true})},
with(...chks){
return this.check(...chks)},
clone(def,params){
return clone(this,def,params)},
brand(){
return this},
register(reg,meta2){
return reg.add(this,meta2),
this},
refine(check,params){
return this.check(refine(check,params))},
superRefine(refinement,params){
return this.check(superRefine(refinement,params))},
overwrite(fn){
return this.check(_overwrite(fn))},
optional(){
return optional(this)},
exactOptional(){
return exactOptional(this)},
nullable(){
return nullable(this)},
nullish(){
return optional(nullable(this))},
nonoptional(params){
return nonoptional(this,params)},
array(){
return array(this)},
or(arg){
return union([this,arg])},
and(arg){
return intersection(this,arg)},
transform(tx){
return pipe(this,transform(tx))},
default(d){
return _default(this,d)},
prefault(d){
return prefault(this,d)},
catch(params){
return _catch(this,params)},
pipe(target){
return pipe(this,target)},
readonly(){
return readonly(this)},
describe(description){
let cl=this.clone();
return globalRegistry.add(cl,{description}),
cl},
meta(...args){
if(args.length===0)return globalRegistry.get(this);
let cl=this.clone();
return globalRegistry.add(cl,args[0]),
cl},
isOptional(){
return this.safeParse(void 0).success},
isNullable(){
return this.safeParse(null).success},
apply(fn,...args){
return args.length===0?fn(this):fn(this,...args)},
get"~standard"(){
return util_exports.hide(this,"~standard",{
...standardProps(this),
jsonSchema:{
input:createStandardJSONSchemaMethod(this,"input"),
output:createStandardJSONSchemaMethod(this,"output")}
})},
set"~standard"(value){
util_exports.own(this,"~standard",value)},
parse:function _parse2(data,params){
return parse(this,data,params,{callee:_parse2})},
parseAsync:async function _parseAsync2(data,params){
return await parseAsync(this,data,params,{callee:_parseAsync2})},
safeParse(data,params){
return safeParse(this,data,params)},
async safeParseAsync(data,params){
return safeParseAsync(this,data,params)},
get spa(){
return this?.safeParseAsync},
set spa(value){
util_exports.own(this,"spa",value)},
validate(data,params){
return validate(this,data,params)},
validateAsync(data,params){
return validateAsync(this,data,params)},
encode:function _encode2(data,params){
return encode(this,data,params,{callee:_encode2})},
decode:function _decode2(data,params){
return decode(this,data,params,{callee:_decode2})},
encodeAsync:async function _encodeAsync2(data,params){
return await encodeAsync(this,data,params,{callee:_encodeAsync2})},
decodeAsync:async function _decodeAsync2(data,params){
return await decodeAsync(this,data,params,{callee:_decodeAsync2})},
safeEncode(data,params){
return safeEncode(this,data,params)},
safeDecode(data,params){
return safeDecode(this,data,params)},
async safeEncodeAsync(data,params){
return safeEncodeAsync(this,data,params)},
async safeDecodeAsync(data,params){
return safeDecodeAsync(this,data,params)},
toJSONSchema(params){
return createToJSONSchemaMethod(this,{})(params)},
get description(){
return globalRegistry.get(this)?.description},
get _def(){
return this._zod.def}
}),
_ZodString=$constructor("_ZodString",(inst,def)=>{
$ZodString.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>stringProcessor(inst,ctx,json,params)},
util_exports.derived({
format:inst=>aggregateChecks(inst).format??null,
minLength:inst=>aggregateChecks(inst).minimum??null,
maxLength:inst=>aggregateChecks(inst).maximum??null},
{
regex(...args){
return this.check(_regex(...args))},
includes(...args){
return this.check(_includes(...args))},
startsWith(...args){
return this.check(_startsWith(...args))},
endsWith(...args){
return this.check(_endsWith(...args))},
min(...args){
return this.check(_minLength(...args))},
max(...args){
return this.check(_maxLength(...args))},
length(...args){
return this.check(_length(...args))},
nonempty(...args){
return this.check(_minLength(1,...args))},
lowercase(params){
return this.check(_lowercase(params))},
uppercase(params){
return this.check(_uppercase(params))},
trim(){
return this.check(_trim())},
normalize(...args){
return this.check(_normalize(...args))},
toLowerCase(){
return this.check(_toLowerCase())},
toUpperCase(){
return this.check(_toUpperCase())},
slugify(){
return this.check(_slugify())}
})),
ZodString=$constructor("ZodString",(inst,def)=>{
$ZodString.init(inst,def),
_ZodString.init(inst,def)},
{
email(params){
return this.check(_email(ZodEmail,params))},
url(params){
return this.check(_url(ZodURL,params))},
jwt(params){
return this.check(_jwt(ZodJWT,params))},
emoji(params){
return this.check(_emoji2(ZodEmoji,params))},
guid(params){
return this.check(_guid(ZodGUID,params))},
uuid(params){
return this.check(_uuid(ZodUUID,params))},
uuidv4(params){
return this.check(_uuidv4(ZodUUID,params))},
uuidv6(params){
return this.check(_uuidv6(ZodUUID,params))},
uuidv7(params){
return this.check(_uuidv7(ZodUUID,params))},
nanoid(params){
return this.check(_nanoid(ZodNanoID,params))},
cuid(params){
return this.check(_cuid(ZodCUID,params))},
cuid2(params){
return this.check(_cuid2(ZodCUID2,params))},
ulid(params){
return this.check(_ulid(ZodULID,params))},
base64(params){
return this.check(_base64(ZodBase64,params))},
base64url(params){
return this.check(_base64url(ZodBase64URL,params))},
xid(params){
return this.check(_xid(ZodXID,params))},
ksuid(params){
return this.check(_ksuid(ZodKSUID,params))},
ipv4(params){
return this.check(_ipv4(ZodIPv4,params))},
ipv6(params){
return this.check(_ipv6(ZodIPv6,params))},
cidrv4(params){
return this.check(_cidrv4(ZodCIDRv4,params))},
cidrv6(params){
return this.check(_cidrv6(ZodCIDRv6,params))},
e164(params){
return this.check(_e164(ZodE164,params))},
datetime(params){
return this.check(_isoDateTime(ZodISODateTime,params))},
date(params){
return this.check(_isoDate(ZodISODate,params))},
time(params){
return this.check(_isoTime(ZodISOTime,params))},
duration(params){
return this.check(_isoDuration(ZodISODuration,params))}
});
function string2(params){
return _string(ZodString,params)}
var ZodStringFormat=$constructor("ZodStringFormat",(inst,def)=>{
$ZodStringFormat.init(inst,def),
_ZodString.init(inst,def)}
),
ZodISODateTime=$constructor("ZodISODateTime",(inst,def)=>{
$ZodISODateTime.init(inst,def),
ZodStringFormat.init(inst,def)}
),
ZodISODate=$constructor("ZodISODate",(inst,def)=>{
$ZodISODate.init(inst,def),
ZodStringFormat.init(inst,def)}
),
ZodISOTime=$constructor("ZodISOTime",(inst,def)=>{
$ZodISOTime.init(inst,def),
ZodStringFormat.init(inst,def)}
),
ZodISODuration=$constructor("ZodISODuration",(inst,def)=>{
$ZodISODuration.init(inst,def),
ZodStringFormat.init(inst,def)}
),
ZodEmail=$constructor("ZodEmail",(inst,def)=>{
$ZodEmail.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodGUID=$constructor("ZodGUID",(inst,def)=>{
$ZodGUID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodUUID=$constructor("ZodUUID",(inst,def)=>{
$ZodUUID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodURL=$constructor("ZodURL",(inst,def)=>{
$ZodURL.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodEmoji=$constructor("ZodEmoji",(inst,def)=>{
$ZodEmoji.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodNanoID=$constructor("ZodNanoID",(inst,def)=>{
$ZodNanoID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodCUID=$constructor("ZodCUID",(inst,def)=>{
$ZodCUID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodCUID2=$constructor("ZodCUID2",(inst,def)=>{
$ZodCUID2.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodULID=$constructor("ZodULID",(inst,def)=>{
$ZodULID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodXID=$constructor("ZodXID",(inst,def)=>{
$ZodXID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodKSUID=$constructor("ZodKSUID",(inst,def)=>{
$ZodKSUID.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodIPv4=$constructor("ZodIPv4",(inst,def)=>{
$ZodIPv4.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodIPv6=$constructor("ZodIPv6",(inst,def)=>{
$ZodIPv6.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodCIDRv4=$constructor("ZodCIDRv4",(inst,def)=>{
$ZodCIDRv4.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodCIDRv6=$constructor("ZodCIDRv6",(inst,def)=>{
$ZodCIDRv6.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodBase64=$constructor("ZodBase64",(inst,def)=>{
$ZodBase64.init(inst,def),
ZodStringFormat.init(inst,def)}
);
function base642(params){
return _base64(ZodBase64,params)}
var ZodBase64URL=$constructor("ZodBase64URL",(inst,def)=>{
$ZodBase64URL.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodE164=$constructor("ZodE164",(inst,def)=>{
$ZodE164.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodJWT=$constructor("ZodJWT",(inst,def)=>{
$ZodJWT.init(inst,def),
ZodStringFormat.init(inst,def)}
);
var ZodNumber=$constructor("ZodNumber",(inst,def)=>{
$ZodNumber.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>numberProcessor(inst,ctx,json,params),
inst.isFinite=true},
util_exports.derived({
minValue:inst=>{
let{minimum,exclusiveMinimum}=aggregateChecks(inst);
return Math.max(minimum??Number.NEGATIVE_INFINITY,exclusiveMinimum??Number.NEGATIVE_INFINITY)},
maxValue:inst=>{
let{maximum,exclusiveMaximum}=aggregateChecks(inst);
return Math.min(maximum??Number.POSITIVE_INFINITY,exclusiveMaximum??Number.POSITIVE_INFINITY)},
isInt:inst=>{
let{isInt,multipleOf}=aggregateChecks(inst);
return!!isInt||!!multipleOf?.some(Number.isSafeInteger)},
format:inst=>aggregateChecks(inst).format??null},
{
gt(value,params){
return this.check(_gt(value,params))},
gte(value,params){
return this.check(_gte(value,params))},
min(value,params){
return this.check(_gte(value,params))},
lt(value,params){
return this.check(_lt(value,params))},
lte(value,params){
return this.check(_lte(value,params))},
max(value,params){
return this.check(_lte(value,params))},
int(params){
return this.check(int(params))},
safe(params){
return this.check(int(params))},
positive(params){
return this.check(_gt(0,params))},
nonnegative(params){
return this.check(_gte(0,params))},
negative(params){
return this.check(_lt(0,params))},
nonpositive(params){
return this.check(_lte(0,params))},
multipleOf(value,params){
return this.check(_multipleOf(value,params))},
step(value,params){
return this.check(_multipleOf(value,params))},
finite(){
return this}
}));
function number2(params){
return _number(ZodNumber,params)}
var ZodNumberFormat=$constructor("ZodNumberFormat",(inst,def)=>{
$ZodNumberFormat.init(inst,def),
ZodNumber.init(inst,def)}
);
function int(params){
return _int(ZodNumberFormat,params)}
var ZodBoolean=$constructor("ZodBoolean",(inst,def)=>{
$ZodBoolean.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>booleanProcessor(inst,ctx,json,params)}
);
function boolean2(params){
return _boolean(ZodBoolean,params)}
var ZodUnknown=$constructor("ZodUnknown",(inst,def)=>{
$ZodUnknown.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>unknownProcessor(inst,ctx,json,params)}
);
function unknown(){
return _unknown(ZodUnknown)}
var ZodNever=$constructor("ZodNever",(inst,def)=>{
$ZodNever.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>neverProcessor(inst,ctx,json,params)}
);
function never(params){
return _never(ZodNever,params)}
var ZodArray=$constructor("ZodArray",(inst,def)=>{
_ensureDefaultMemoizer(),
$ZodArray.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>arrayProcessor(inst,ctx,json,params),
inst.element=def.element},
{
min(n,params){
return this.check(_minLength(n,params))},
nonempty(params){
return this.check(_minLength(1,params))},
max(n,params){
return this.check(_maxLength(n,params))},
length(n,params){
return this.check(_length(n,params))},
unwrap(){
return this.element}
});
function array(element,params){
return _array(ZodArray,element,params)}
var ZodObject=$constructor("ZodObject",(inst,def)=>{
_ensureDefaultMemoizer(),
$ZodObjectJIT.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>objectProcessor(inst,ctx,json,params),
util_exports.installLazyProp(inst,"shape",self=>self._zod.def.shape,false)},
{
keyof(){
return _enum(Object.keys(this._zod.def.shape))},
catchall(catchall){
return this.clone(util_exports.mergeDefs(this._zod.def,{catchall}))},
passthrough(){
return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:unknown()}))},
loose(){
return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:unknown()}))},
strict(){
return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:never()}))},
strip(){
return this.clone(util_exports.mergeDefs(this._zod.def,{catchall:void 0}))},
extend(incoming){
return util_exports.extend(this,incoming)},
safeExtend(incoming){
return util_exports.safeExtend(this,incoming)},
merge(other){
return util_exports.merge(this,other)},
pick(mask){
return util_exports.pick(this,mask)},
omit(mask){
return util_exports.omit(this,mask)},
partial(...args){
return util_exports.partial(ZodOptional,this,args[0])},
exactPartial(...args){
return util_exports.partial(ZodExactOptional,this,args[0],"exactPartial")},
required(...args){
return util_exports.required(ZodNonOptional,this,args[0])}
});
function object(shape,params){
let def={
type:"object",
shape:shape??{},
...util_exports.normalizeParams(params)};
return new ZodObject(def)}
function strictObject(shape,params){
return new ZodObject({
type:"object",
shape,
catchall:never(),
...util_exports.normalizeParams(params)}
)}
function looseObject(shape,params){
return new ZodObject({
type:"object",
shape,
catchall:unknown(),
...util_exports.normalizeParams(params)}
)}
var ZodUnion=$constructor("ZodUnion",(inst,def)=>{
$ZodUnion.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>unionProcessor(inst,ctx,json,params),
inst.options=def.options}
);
function union(options,params){
return new ZodUnion({
type:"union",
options,
...util_exports.normalizeParams(params)}
)}
var ZodDiscriminatedUnion=$constructor("ZodDiscriminatedUnion",(inst,def)=>{
ZodUnion.init(inst,def),
$ZodDiscriminatedUnion.init(inst,def)}
);
function discriminatedUnion(discriminator,options,params){
return new ZodDiscriminatedUnion({
type:"union",
options,
discriminator,
...util_exports.normalizeParams(params)}
)}
var ZodIntersection=$constructor("ZodIntersection",(inst,def)=>{
$ZodIntersection.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>intersectionProcessor(inst,ctx,json,params)}
);
function intersection(left,right){
return new ZodIntersection({
type:"intersection",
left,
right}
)}
var ZodTuple=$constructor("ZodTuple",(inst,def)=>{
_ensureDefaultMemoizer(),
$ZodTuple.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>tupleProcessor(inst,ctx,json,params)},
{
rest(rest){
return this.clone({
...this._zod.def,
rest}
)},
partial(){
let def=this._zod.def;
if(def.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");
return this.clone({
...def,
items:def.items.map(item=>new ZodOptional({type:"optional",innerType:item}))}
)}
});
function tuple(items,_paramsOrRest,_params){
let hasRest=_paramsOrRest instanceof $ZodType,
params=hasRest?_params:_paramsOrRest,
rest=hasRest?_paramsOrRest:null;
return new ZodTuple({
type:"tuple",
items,
rest,
...util_exports.normalizeParams(params)}
)}
var ZodRecord=$constructor("ZodRecord",(inst,def)=>{
_ensureDefaultMemoizer(),
$ZodRecord.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>recordProcessor(inst,ctx,json,params),
inst.keyType=def.keyType,
inst.valueType=def.valueType}
);
function record(keyType,valueType,params){
return!valueType||!valueType._zod?new ZodRecord({
type:"record",
keyType:string2(),
valueType:keyType,
...util_exports.normalizeParams(valueType)}
):new ZodRecord({
type:"record",
keyType,
valueType,
...util_exports.normalizeParams(params)}
)}
var ZodEnum=$constructor("ZodEnum",(inst,def)=>{
$ZodEnum.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>enumProcessor(inst,ctx,json,params),
inst.enum=def.entries,
inst.options=[...inst._zod.values];
let keys=new Set(Object.keys(def.entries));
inst.extract=(values,params)=>{
let newEntries={};
for(let value of values)if(keys.has(value))newEntries[value]=def.entries[value];else throw new Error(`Key ${
value} not found in enum`);
return new ZodEnum({
...def,
checks:[],
...util_exports.normalizeParams(params),
entries:newEntries}
)},
inst.exclude=(values,params)=>{
let newEntries={...def.entries};
for(let value of values)if(keys.has(value))delete newEntries[value];else throw new Error(`Key ${
value} not found in enum`);
return new ZodEnum({
...def,
checks:[],
...util_exports.normalizeParams(params),
entries:newEntries}
)}
});
function _enum(values,params){
let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[v,v])):values;
return new ZodEnum({
type:"enum",
entries,
...util_exports.normalizeParams(params)}
)}
var ZodLiteral=$constructor("ZodLiteral",(inst,def)=>{
$ZodLiteral.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>literalProcessor(inst,ctx,json,params),
inst.values=new Set(def.values),
Object.defineProperty(inst,"value",{
get(){
if(def.values.length>1)throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
return def.values[0]}
})}
);
function literal(value,params){
return new ZodLiteral({
type:"literal",
values:Array.isArray(value)?value:[value],
...util_exports.normalizeParams(params)}
)}
var ZodTransform=$constructor("ZodTransform",(inst,def)=>{
_ensureDefaultMemoizer(),
$ZodTransform.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>transformProcessor(inst,ctx,json,params),
inst._zod.parse=(payload,_ctx)=>{
if(_ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.name);
payload.addIssue=issue2=>{
if(typeof issue2=="string")payload.issues.push(util_exports.issue(issue2,
payload.value,def));else{
let _issue=issue2;
_issue.fatal&&(_issue.continue=false),
_issue.code??(_issue.code="custom"),
"input"in _issue||(_issue.input=payload.value),
_issue.inst??(_issue.inst=inst),
payload.issues.push(util_exports.issue(_issue))}
};
let output=def.transform(payload.value,payload);
return output instanceof Promise?output.then(output2=>(payload.value=output2,
payload)):(payload.value=output,
payload)}
});
function transform(fn){
return new ZodTransform({
type:"transform",
transform:fn}
)}
var ZodOptional=$constructor("ZodOptional",(inst,def)=>{
$ZodOptional.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>optionalProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType}
);
function optional(innerType){
return new ZodOptional({
type:"optional",
innerType}
)}
var ZodExactOptional=$constructor("ZodExactOptional",(inst,def)=>{
$ZodExactOptional.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>optionalProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType}
);
function exactOptional(innerType){
return new ZodExactOptional({
type:"optional",
innerType}
)}
var ZodNullable=$constructor("ZodNullable",(inst,def)=>{
$ZodNullable.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>nullableProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType}
);
function nullable(innerType){
return new ZodNullable({
type:"nullable",
innerType}
)}
var ZodDefault=$constructor("ZodDefault",(inst,def)=>{
$ZodDefault.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>defaultProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType,
inst.removeDefault=inst.unwrap}
);
function _default(innerType,defaultValue){
return new ZodDefault({
type:"default",
innerType,
get defaultValue(){
return typeof defaultValue=="function"?defaultValue():util_exports.shallowClone(defaultValue)}
})}
var ZodPrefault=$constructor("ZodPrefault",(inst,def)=>{
$ZodPrefault.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>prefaultProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType}
);
function prefault(innerType,defaultValue){
return new ZodPrefault({
type:"prefault",
innerType,
get defaultValue(){
return typeof defaultValue=="function"?defaultValue():util_exports.shallowClone(defaultValue)}
})}
var ZodNonOptional=$constructor("ZodNonOptional",(inst,def)=>{
$ZodNonOptional.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>nonoptionalProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType}
);
function nonoptional(innerType,params){
return new ZodNonOptional({
type:"nonoptional",
innerType,
...util_exports.normalizeParams(params)}
)}
var ZodCatch=$constructor("ZodCatch",(inst,def)=>{
$ZodCatch.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>catchProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType,
inst.removeCatch=inst.unwrap}
);
function _catch(innerType,catchValue){
return new ZodCatch({
type:"catch",
innerType,
catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(catchValue)}
)}
var ZodPipe=$constructor("ZodPipe",(inst,def)=>{
$ZodPipe.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>pipeProcessor(inst,ctx,json,params),
inst.in=def.in,
inst.out=def.out}
);
function pipe(in_,out){
return new ZodPipe({
type:"pipe",
in:in_,
out}
)}
var ZodReadonly=$constructor("ZodReadonly",(inst,def)=>{
$ZodReadonly.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>readonlyProcessor(inst,ctx,json,params),
inst.unwrap=()=>inst._zod.def.innerType}
);
function readonly(innerType){
return new ZodReadonly({
type:"readonly",
innerType}
)}
var ZodCustom=$constructor("ZodCustom",(inst,def)=>{
$ZodCustom.init(inst,def),
ZodType.init(inst,def),
inst._zod.processJSONSchema=(ctx,json,params)=>customProcessor(inst,ctx,json,params)}
);
function refine(fn,_params={}){
return _refine(ZodCustom,fn,_params)}
function superRefine(fn,params){
return _superRefine(fn,params)}
var import_code_frame=(0,import_runtime_shared.__toESM)(require_lib3(),1);
var getOffsets=({
oneBased,
oneBasedLine=oneBased,
oneBasedColumn=oneBased}={
})=>[oneBasedLine?1:0,oneBasedColumn?1:0];
function getPosition(text,textIndex,options){
let lineBreakBefore=textIndex===0?-1:text.lastIndexOf(`
`,
textIndex-1),
[lineOffset,columnOffset]=getOffsets(options);
return{
line:lineBreakBefore===-1?lineOffset:text.slice(0,
lineBreakBefore+1).match(/\n/g).length+lineOffset,
column:textIndex-lineBreakBefore-1+columnOffset}
}
function indexToPosition(text,textIndex,options){
if(typeof text!="string")throw new TypeError("Text parameter should be a string");
if(!Number.isInteger(textIndex))throw new TypeError("Index parameter should be an integer");
if(textIndex<0||textIndex>text.length)throw new RangeError("Index out of bounds");
return getPosition(text,textIndex,options)}
var getCodePoint=character=>`\\u{${character.codePointAt(0).toString(16)}}`,
JSONError=class _JSONError extends Error{
name="JSONError";
fileName;
#input;
#jsonParseError;
#message;
#codeFrame;
#rawCodeFrame;
constructor(messageOrOptions){
if(typeof messageOrOptions=="string")super(),
this.#message=messageOrOptions;else{
let{jsonParseError,fileName,input}=messageOrOptions;
super(void 0,{cause:jsonParseError}),
this.#input=input,
this.#jsonParseError=jsonParseError,
this.fileName=fileName}
Error.captureStackTrace?.(this,_JSONError)}
get message(){
this.#message??=`${addCodePointToUnexpectedToken(this.#jsonParseError.message)}${this.#input===""?" while parsing empty string":""}`;
let{codeFrame}=this;
return`${this.#message}${this.fileName?` in ${this.fileName}`:""}${codeFrame?`

${
codeFrame}
`:""}`}
set message(message){
this.#message=message}
#getCodeFrame(highlightCode){
if(!this.#jsonParseError)return;
let input=this.#input,
location=getErrorLocation(input,this.#jsonParseError.message);
if(location)return(0,
import_code_frame.codeFrameColumns)(input,{start:location},{highlightCode})}
get codeFrame(){
return this.#codeFrame??=this.#getCodeFrame(true),
this.#codeFrame}
get rawCodeFrame(){
return this.#rawCodeFrame??=this.#getCodeFrame(false),
this.#rawCodeFrame}
},
getErrorLocation=(string3,message)=>{
let match=message.match(/in JSON at position (?<index>\d+)(?: \(line (?<line>\d+) column (?<column>\d+)\))?$/);
if(!match)return;
let{index,line,column}=match.groups;
return line&&column?{
line:Number(line),column:Number(column)}:indexToPosition(string3,
Number(index),{oneBased:true})},
addCodePointToUnexpectedToken=message=>message.replace(/(?<=^Unexpected token )(?<quote>')?(.)\k<quote>/,
(_,_quote,token)=>`"${token}"(${getCodePoint(token)})`);
function parseJson(string3,reviver,fileName){
typeof reviver=="string"&&(fileName=reviver,
reviver=void 0);
try{
return JSON.parse(string3,reviver)}catch(error2){
throw new JSONError({
jsonParseError:error2,
fileName,
input:string3}
)}
}
