var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{require_proper_lockfile:()=>require_proper_lockfile});module.exports=__toCommonJS(stdin_exports);var import_runtime_shared=require("./runtime.shared.js");
var require_polyfills=(0,import_runtime_shared.__commonJS)({"node_modules/graceful-fs/polyfills.js"(exports,module2){var constants=(0,import_runtime_shared.__require)("constants"),
origCwd=process.cwd,
cwd=null,
platform=process.env.GRACEFUL_FS_PLATFORM||process.platform;
process.cwd=function(){
return cwd||(cwd=origCwd.call(process)),
cwd};
try{
process.cwd()}catch{
}
typeof process.chdir=="function"&&(chdir=process.chdir,
process.chdir=function(d){
cwd=null,
chdir.call(process,d)},
Object.setPrototypeOf&&Object.setPrototypeOf(process.chdir,chdir));
var chdir;
module2.exports=patch;
function patch(fs){
constants.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&patchLchmod(fs),
fs.lutimes||patchLutimes(fs),
fs.chown=chownFix(fs.chown),
fs.fchown=chownFix(fs.fchown),
fs.lchown=chownFix(fs.lchown),
fs.chmod=chmodFix(fs.chmod),
fs.fchmod=chmodFix(fs.fchmod),
fs.lchmod=chmodFix(fs.lchmod),
fs.chownSync=chownFixSync(fs.chownSync),
fs.fchownSync=chownFixSync(fs.fchownSync),
fs.lchownSync=chownFixSync(fs.lchownSync),
fs.chmodSync=chmodFixSync(fs.chmodSync),
fs.fchmodSync=chmodFixSync(fs.fchmodSync),
fs.lchmodSync=chmodFixSync(fs.lchmodSync),
fs.stat=statFix(fs.stat),
fs.fstat=statFix(fs.fstat),
fs.lstat=statFix(fs.lstat),
fs.statSync=statFixSync(fs.statSync),
fs.fstatSync=statFixSync(fs.fstatSync),
fs.lstatSync=statFixSync(fs.lstatSync),
fs.chmod&&!fs.lchmod&&(fs.lchmod=function(path,
mode,cb){
cb&&process.nextTick(cb)},
fs.lchmodSync=function(){}),
fs.chown&&!fs.lchown&&(fs.lchown=function(path,
uid,gid,cb){
cb&&process.nextTick(cb)},
fs.lchownSync=function(){}),
platform==="win32"&&(fs.rename=typeof fs.rename!="function"?fs.rename:(function(fs$rename){
function rename(from,to,cb){
var start=Date.now(),
backoff=0;
fs$rename(from,to,function CB(er){
if(er&&(er.code==="EACCES"||er.code==="EPERM"||er.code==="EBUSY")&&Date.now()-start<6e4){
setTimeout(function(){
fs.stat(to,function(stater,st){
stater&&stater.code==="ENOENT"?fs$rename(from,
to,CB):cb(er)}
)},
backoff),
backoff<100&&(backoff+=10);
return}
cb&&cb(er)}
)}
return Object.setPrototypeOf&&Object.setPrototypeOf(rename,fs$rename),
rename})(fs.rename)),
fs.read=typeof fs.read!="function"?fs.read:(function(fs$read){
function read(fd,buffer,offset,length,position,callback_){
var callback;
if(callback_&&typeof callback_=="function"){
var eagCounter=0;
callback=function(er,_,__){
if(er&&er.code==="EAGAIN"&&eagCounter<10)return eagCounter++,
fs$read.call(fs,fd,buffer,offset,length,position,callback);
callback_.apply(this,arguments)}
}
return fs$read.call(fs,fd,buffer,offset,length,position,callback)}
return Object.setPrototypeOf&&Object.setPrototypeOf(read,fs$read),
read})(fs.read),
fs.readSync=typeof fs.readSync!="function"?fs.readSync:(function(fs$readSync){
return function(fd,buffer,offset,length,position){
for(var eagCounter=0;;)try{
return fs$readSync.call(fs,fd,buffer,offset,length,position)}catch(er){
if(er.code==="EAGAIN"&&eagCounter<10){
eagCounter++;
continue}
throw er}
}})(fs.readSync);
function patchLchmod(fs2){
fs2.lchmod=function(path,mode,callback){
fs2.open(path,
constants.O_WRONLY|constants.O_SYMLINK,
mode,
function(err,fd){
if(err){
callback&&callback(err);
return}
fs2.fchmod(fd,mode,function(err2){
fs2.close(fd,function(err22){
callback&&callback(err2||err22)}
)}
)}
)},
fs2.lchmodSync=function(path,mode){
var fd=fs2.openSync(path,constants.O_WRONLY|constants.O_SYMLINK,mode),
threw=true,
ret;
try{
ret=fs2.fchmodSync(fd,mode),
threw=false}finally{
if(threw)try{
fs2.closeSync(fd)}catch{
}else fs2.closeSync(fd)}
return ret}
}
function patchLutimes(fs2){
constants.hasOwnProperty("O_SYMLINK")&&fs2.futimes?(fs2.lutimes=function(path,
at,mt,cb){
fs2.open(path,constants.O_SYMLINK,function(er,fd){
if(er){
cb&&cb(er);
return}
fs2.futimes(fd,at,mt,function(er2){
fs2.close(fd,function(er22){
cb&&cb(er2||er22)}
)}
)}
)},
fs2.lutimesSync=function(path,at,mt){
var fd=fs2.openSync(path,constants.O_SYMLINK),
ret,
threw=true;
try{
ret=fs2.futimesSync(fd,at,mt),
threw=false}finally{
if(threw)try{
fs2.closeSync(fd)}catch{
}else fs2.closeSync(fd)}
return ret}):fs2.futimes&&(fs2.lutimes=function(_a,
_b,_c,cb){cb&&process.nextTick(cb)},
fs2.lutimesSync=function(){})}
function chmodFix(orig){
return orig&&function(target,
mode,cb){
return orig.call(fs,target,mode,function(er){
chownErOk(er)&&(er=null),
cb&&cb.apply(this,arguments)}
)}
}
function chmodFixSync(orig){
return orig&&function(target,
mode){
try{
return orig.call(fs,target,mode)}catch(er){
if(!chownErOk(er))throw er}
}
}
function chownFix(orig){
return orig&&function(target,
uid,gid,cb){
return orig.call(fs,target,uid,gid,function(er){
chownErOk(er)&&(er=null),
cb&&cb.apply(this,arguments)}
)}
}
function chownFixSync(orig){
return orig&&function(target,
uid,gid){
try{
return orig.call(fs,target,uid,gid)}catch(er){
if(!chownErOk(er))throw er}
}
}
function statFix(orig){
return orig&&function(target,
options,cb){
typeof options=="function"&&(cb=options,
options=null);
function callback(er,stats){
stats&&(stats.uid<0&&(stats.uid+=4294967296),
stats.gid<0&&(stats.gid+=4294967296)),
cb&&cb.apply(this,arguments)}
return options?orig.call(fs,target,options,callback):orig.call(fs,
target,callback)}
}
function statFixSync(orig){
return orig&&function(target,
options){
var stats=options?orig.call(fs,target,options):orig.call(fs,
target);
return stats&&(stats.uid<0&&(stats.uid+=4294967296),
stats.gid<0&&(stats.gid+=4294967296)),
stats}
}
function chownErOk(er){
if(!er||er.code==="ENOSYS")return true;
var nonroot=!process.getuid||process.getuid()!==0;
return!!(nonroot&&(er.code==="EINVAL"||er.code==="EPERM"))}
}}});
var require_legacy_streams=(0,import_runtime_shared.__commonJS)({"node_modules/graceful-fs/legacy-streams.js"(exports,module2){var Stream=(0,import_runtime_shared.__require)("stream").Stream;
module2.exports=legacy;
function legacy(fs){
return{
ReadStream,
WriteStream};
function ReadStream(path,options){
if(!(this instanceof ReadStream))return new ReadStream(path,options);
Stream.call(this);
var self=this;
this.path=path,
this.fd=null,
this.readable=true,
this.paused=false,
this.flags="r",
this.mode=438,
this.bufferSize=64*1024,
options=options||{};
for(var keys=Object.keys(options),index=0,length=keys.length;index<length;index++){
var key=keys[index];
this[key]=options[key]}
if(this.encoding&&this.setEncoding(this.encoding),this.start!==void 0){
if(typeof this.start!="number")throw TypeError("start must be a Number");
if(this.end===void 0)this.end=1/0;else if(typeof this.end!="number")throw TypeError("end must be a Number");
if(this.start>this.end)throw new Error("start must be <= end");
this.pos=this.start}
if(this.fd!==null){
process.nextTick(function(){
self._read()}
);
return}
fs.open(this.path,this.flags,this.mode,function(err,fd){
if(err){
self.emit("error",err),
self.readable=false;
return}
self.fd=fd,
self.emit("open",fd),
self._read()}
)}
function WriteStream(path,options){
if(!(this instanceof WriteStream))return new WriteStream(path,options);
Stream.call(this),
this.path=path,
this.fd=null,
this.writable=true,
this.flags="w",
this.encoding="binary",
this.mode=438,
this.bytesWritten=0,
options=options||{};
for(var keys=Object.keys(options),index=0,length=keys.length;index<length;index++){
var key=keys[index];
this[key]=options[key]}
if(this.start!==void 0){
if(typeof this.start!="number")throw TypeError("start must be a Number");
if(this.start<0)throw new Error("start must be >= zero");
this.pos=this.start}
this.busy=false,
this._queue=[],
this.fd===null&&(this._open=fs.open,
this._queue.push([this._open,this.path,this.flags,this.mode,void 0]),
this.flush())}
}}});
var require_clone=(0,import_runtime_shared.__commonJS)({"node_modules/graceful-fs/clone.js"(exports,module2){"use strict";
module2.exports=clone;
var getPrototypeOf=Object.getPrototypeOf||function(obj){
return obj.__proto__};
function clone(obj){
if(obj===null||typeof obj!="object")return obj;
if(obj instanceof Object)var copy={
__proto__:getPrototypeOf(obj)};else var copy=Object.create(null);
return Object.getOwnPropertyNames(obj).forEach(function(key){
Object.defineProperty(copy,key,Object.getOwnPropertyDescriptor(obj,key))}
),
copy}}});
var require_graceful_fs=(0,import_runtime_shared.__commonJS)({"node_modules/graceful-fs/graceful-fs.js"(exports,module2){var fs=(0,import_runtime_shared.__require)("fs"),
polyfills=require_polyfills(),
legacy=require_legacy_streams(),
clone=require_clone(),
util=(0,import_runtime_shared.__require)("util"),
gracefulQueue,
previousSymbol;
typeof Symbol=="function"&&typeof Symbol.for=="function"?(gracefulQueue=Symbol.for("graceful-fs.queue"),
previousSymbol=Symbol.for("graceful-fs.previous")):(gracefulQueue="___graceful-fs.queue",
previousSymbol="___graceful-fs.previous");
function noop(){}
function publishQueue(context,queue2){
Object.defineProperty(context,gracefulQueue,{
get:function(){
return queue2}
})}
var debug=noop;
util.debuglog?debug=util.debuglog("gfs4"):/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&(debug=function(){
var m=util.format.apply(util,arguments);
m="GFS4: "+m.split(/\n/).join(`
GFS4: `),
console.error(m)});
fs[gracefulQueue]||(queue=global[gracefulQueue]||[],
publishQueue(fs,queue),
fs.close=(function(fs$close){
function close(fd,cb){
return fs$close.call(fs,fd,function(err){
err||resetQueue(),
typeof cb=="function"&&cb.apply(this,
arguments)}
)}
return Object.defineProperty(close,previousSymbol,{
value:fs$close}
),
close})(fs.close),
fs.closeSync=(function(fs$closeSync){
function closeSync(fd){
fs$closeSync.apply(fs,arguments),
resetQueue()}
return Object.defineProperty(closeSync,previousSymbol,{
value:fs$closeSync}
),
closeSync})(fs.closeSync),
/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&process.on("exit",
function(){
debug(fs[gracefulQueue]),(0,
import_runtime_shared.__require)("assert").equal(fs[gracefulQueue].length,0)}
));
var queue;
global[gracefulQueue]||publishQueue(global,
fs[gracefulQueue]);
module2.exports=patch(clone(fs));
process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&!fs.__patched&&(module2.exports=patch(fs),
fs.__patched=true);
function patch(fs2){
polyfills(fs2),
fs2.gracefulify=patch,
fs2.createReadStream=createReadStream,
fs2.createWriteStream=createWriteStream;
var fs$readFile=fs2.readFile;
fs2.readFile=readFile;
function readFile(path,options,cb){
return typeof options=="function"&&(cb=options,
options=null),
go$readFile(path,options,cb);
function go$readFile(path2,options2,cb2,startTime){
return fs$readFile(path2,options2,function(err){
err&&(err.code==="EMFILE"||err.code==="ENFILE")?enqueue([go$readFile,
[path2,options2,cb2],err,startTime||Date.now(),Date.now()]):typeof cb2=="function"&&cb2.apply(this,
arguments)}
)}
}
var fs$writeFile=fs2.writeFile;
fs2.writeFile=writeFile;
function writeFile(path,data,options,cb){
return typeof options=="function"&&(cb=options,
options=null),
go$writeFile(path,data,options,cb);
function go$writeFile(path2,data2,options2,cb2,startTime){
return fs$writeFile(path2,data2,options2,function(err){
err&&(err.code==="EMFILE"||err.code==="ENFILE")?enqueue([go$writeFile,
[path2,data2,options2,cb2],err,startTime||Date.now(),Date.now()]):typeof cb2=="function"&&cb2.apply(this,
arguments)}
)}
}
var fs$appendFile=fs2.appendFile;
fs$appendFile&&(fs2.appendFile=appendFile);
function appendFile(path,data,options,cb){
return typeof options=="function"&&(cb=options,
options=null),
go$appendFile(path,data,options,cb);
function go$appendFile(path2,data2,options2,cb2,startTime){
return fs$appendFile(path2,data2,options2,function(err){
err&&(err.code==="EMFILE"||err.code==="ENFILE")?enqueue([go$appendFile,
[path2,data2,options2,cb2],err,startTime||Date.now(),Date.now()]):typeof cb2=="function"&&cb2.apply(this,
arguments)}
)}
}
var fs$copyFile=fs2.copyFile;
fs$copyFile&&(fs2.copyFile=copyFile);
function copyFile(src,dest,flags,cb){
return typeof flags=="function"&&(cb=flags,
flags=0),
go$copyFile(src,dest,flags,cb);
function go$copyFile(src2,dest2,flags2,cb2,startTime){
return fs$copyFile(src2,dest2,flags2,function(err){
err&&(err.code==="EMFILE"||err.code==="ENFILE")?enqueue([go$copyFile,
[src2,dest2,flags2,cb2],err,startTime||Date.now(),Date.now()]):typeof cb2=="function"&&cb2.apply(this,
arguments)}
)}
}
var fs$readdir=fs2.readdir;
fs2.readdir=readdir;
var noReaddirOptionVersions=/^v[0-5]\./;
function readdir(path,options,cb){
typeof options=="function"&&(cb=options,
options=null);
var go$readdir=noReaddirOptionVersions.test(process.version)?function(path2,
options2,cb2,startTime){
return fs$readdir(path2,fs$readdirCallback(path2,
options2,cb2,startTime))}:function(path2,
options2,cb2,startTime){
return fs$readdir(path2,options2,fs$readdirCallback(path2,
options2,cb2,startTime))};
return go$readdir(path,options,cb);
function fs$readdirCallback(path2,options2,cb2,startTime){
return function(err,files){
err&&(err.code==="EMFILE"||err.code==="ENFILE")?enqueue([go$readdir,
[path2,options2,cb2],
err,
startTime||Date.now(),
Date.now()]):(files&&files.sort&&files.sort(),
typeof cb2=="function"&&cb2.call(this,
err,files))}
}
}
if(process.version.substr(0,4)==="v0.8"){
var legStreams=legacy(fs2);
ReadStream=legStreams.ReadStream,
WriteStream=legStreams.WriteStream}
var fs$ReadStream=fs2.ReadStream;
fs$ReadStream&&(ReadStream.prototype=Object.create(fs$ReadStream.prototype),
ReadStream.prototype.open=ReadStream$open);
var fs$WriteStream=fs2.WriteStream;
fs$WriteStream&&(WriteStream.prototype=Object.create(fs$WriteStream.prototype),
WriteStream.prototype.open=WriteStream$open),
Object.defineProperty(fs2,"ReadStream",{
get:function(){
return ReadStream},
set:function(val){
ReadStream=val},
enumerable:true,
configurable:true}
),
Object.defineProperty(fs2,"WriteStream",{
get:function(){
return WriteStream},
set:function(val){
WriteStream=val},
enumerable:true,
configurable:true}
);
var FileReadStream=ReadStream;
Object.defineProperty(fs2,"FileReadStream",{
get:function(){
return FileReadStream},
set:function(val){
FileReadStream=val},
enumerable:true,
configurable:true}
);
var FileWriteStream=WriteStream;
Object.defineProperty(fs2,"FileWriteStream",{
get:function(){
return FileWriteStream},
set:function(val){
FileWriteStream=val},
enumerable:true,
configurable:true}
);
function ReadStream(path,options){
return this instanceof ReadStream?(fs$ReadStream.apply(this,
arguments),this):ReadStream.apply(Object.create(ReadStream.prototype),
arguments)}
function ReadStream$open(){
var that=this;
open(that.path,that.flags,that.mode,function(err,fd){
err?(that.autoClose&&that.destroy(),
that.emit("error",err)):(that.fd=fd,
that.emit("open",fd),
that.read())}
)}
function WriteStream(path,options){
return this instanceof WriteStream?(fs$WriteStream.apply(this,
arguments),this):WriteStream.apply(Object.create(WriteStream.prototype),
arguments)}
function WriteStream$open(){
var that=this;
open(that.path,that.flags,that.mode,function(err,fd){
err?(that.destroy(),
that.emit("error",err)):(that.fd=fd,
that.emit("open",fd))}
)}
function createReadStream(path,options){
return new fs2.ReadStream(path,options)}
function createWriteStream(path,options){
return new fs2.WriteStream(path,options)}
var fs$open=fs2.open;
fs2.open=open;
function open(path,flags,mode,cb){
return typeof mode=="function"&&(cb=mode,
mode=null),
go$open(path,flags,mode,cb);
function go$open(path2,flags2,mode2,cb2,startTime){
return fs$open(path2,flags2,mode2,function(err,fd){
err&&(err.code==="EMFILE"||err.code==="ENFILE")?enqueue([go$open,
[path2,flags2,mode2,cb2],err,startTime||Date.now(),Date.now()]):typeof cb2=="function"&&cb2.apply(this,
arguments)}
)}
}
return fs2}
function enqueue(elem){
debug("ENQUEUE",elem[0].name,elem[1]),
fs[gracefulQueue].push(elem),
retry()}
var retryTimer;
function resetQueue(){
for(var now=Date.now(),i=0;i<fs[gracefulQueue].length;++i)fs[gracefulQueue][i].length>2&&(fs[gracefulQueue][i][3]=now,
fs[gracefulQueue][i][4]=now);
retry()}
function retry(){
if(clearTimeout(retryTimer),
retryTimer=void 0,
fs[gracefulQueue].length!==0){var elem=fs[gracefulQueue].shift(),
fn=elem[0],
args=elem[1],
err=elem[2],
startTime=elem[3],
lastTime=elem[4];
if(startTime===void 0)debug("RETRY",
fn.name,args),
fn.apply(null,args);else if(Date.now()-startTime>=6e4){
debug("TIMEOUT",fn.name,args);
var cb=args.pop();
typeof cb=="function"&&cb.call(null,
err)}else{
var sinceAttempt=Date.now()-lastTime,
sinceStart=Math.max(lastTime-startTime,1),
desiredDelay=Math.min(sinceStart*1.2,100);
sinceAttempt>=desiredDelay?(debug("RETRY",
fn.name,args),
fn.apply(null,args.concat([startTime]))):fs[gracefulQueue].push(elem)}
retryTimer===void 0&&(retryTimer=setTimeout(retry,
0))}
}}});
var require_retry_operation=(0,import_runtime_shared.__commonJS)({"node_modules/retry/lib/retry_operation.js"(exports,module2){function RetryOperation(timeouts,options){
typeof options=="boolean"&&(options={
forever:options}),
this._originalTimeouts=JSON.parse(JSON.stringify(timeouts)),
this._timeouts=timeouts,
this._options=options||{},
this._maxRetryTime=options&&options.maxRetryTime||1/0,
this._fn=null,
this._errors=[],
this._attempts=1,
this._operationTimeout=null,
this._operationTimeoutCb=null,
this._timeout=null,
this._operationStart=null,
this._options.forever&&(this._cachedTimeouts=this._timeouts.slice(0))}
module2.exports=RetryOperation;
RetryOperation.prototype.reset=function(){
this._attempts=1,
this._timeouts=this._originalTimeouts};
RetryOperation.prototype.stop=function(){
this._timeout&&clearTimeout(this._timeout),
this._timeouts=[],
this._cachedTimeouts=null};
RetryOperation.prototype.retry=function(err){
if(this._timeout&&clearTimeout(this._timeout),!err)return false;
var currentTime=new Date().getTime();
if(err&&currentTime-this._operationStart>=this._maxRetryTime)return this._errors.unshift(new Error("RetryOperation timeout occurred")),
false;
this._errors.push(err);
var timeout=this._timeouts.shift();
if(timeout===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,
this._errors.length),
this._timeouts=this._cachedTimeouts.slice(0),
timeout=this._timeouts.shift();else return false;
var self=this,
timer=setTimeout(function(){
self._attempts++,
self._operationTimeoutCb&&(self._timeout=setTimeout(function(){
self._operationTimeoutCb(self._attempts)},
self._operationTimeout),
self._options.unref&&self._timeout.unref()),
self._fn(self._attempts)},
timeout);
return this._options.unref&&timer.unref(),
true};
RetryOperation.prototype.attempt=function(fn,timeoutOps){
this._fn=fn,
timeoutOps&&(timeoutOps.timeout&&(this._operationTimeout=timeoutOps.timeout),
timeoutOps.cb&&(this._operationTimeoutCb=timeoutOps.cb));
var self=this;
this._operationTimeoutCb&&(this._timeout=setTimeout(function(){
self._operationTimeoutCb()},
self._operationTimeout)),
this._operationStart=new Date().getTime(),
this._fn(this._attempts)};
RetryOperation.prototype.try=function(fn){
console.log("Using RetryOperation.try() is deprecated"),
this.attempt(fn)};
RetryOperation.prototype.start=function(fn){
console.log("Using RetryOperation.start() is deprecated"),
this.attempt(fn)};
RetryOperation.prototype.start=RetryOperation.prototype.try;
RetryOperation.prototype.errors=function(){
return this._errors};
RetryOperation.prototype.attempts=function(){
return this._attempts};
RetryOperation.prototype.mainError=function(){
if(this._errors.length===0)return null;
for(var counts={
},
mainError=null,
mainErrorCount=0,
i=0;i<this._errors.length;i++){
var error=this._errors[i],
message=error.message,
count=(counts[message]||0)+1;
counts[message]=count,
count>=mainErrorCount&&(mainError=error,
mainErrorCount=count)}
return mainError}}});
var require_retry=(0,import_runtime_shared.__commonJS)({"node_modules/retry/lib/retry.js"(exports){var RetryOperation=require_retry_operation();
exports.operation=function(options){
var timeouts=exports.timeouts(options);
return new RetryOperation(timeouts,{
forever:options&&options.forever,
unref:options&&options.unref,
maxRetryTime:options&&options.maxRetryTime}
)};
exports.timeouts=function(options){
if(options instanceof Array)return[].concat(options);
var opts={
retries:10,
factor:2,
minTimeout:1*1e3,
maxTimeout:1/0,
randomize:false};
for(var key in options)opts[key]=options[key];
if(opts.minTimeout>opts.maxTimeout)throw new Error("minTimeout is greater than maxTimeout");
for(var timeouts=[],i=0;i<opts.retries;i++)timeouts.push(this.createTimeout(i,
opts));
return options&&options.forever&&!timeouts.length&&timeouts.push(this.createTimeout(i,
opts)),
timeouts.sort(function(a,b){
return a-b}
),
timeouts};
exports.createTimeout=function(attempt,opts){
var random=opts.randomize?Math.random()+1:1,
timeout=Math.round(random*opts.minTimeout*Math.pow(opts.factor,attempt));
return timeout=Math.min(timeout,opts.maxTimeout),
timeout};
exports.wrap=function(obj,options,methods){
if(options instanceof Array&&(methods=options,
options=null),
!methods){
methods=[];
for(var key in obj)typeof obj[key]=="function"&&methods.push(key)}
for(var i=0;i<methods.length;i++){
var method=methods[i],
original=obj[method];
obj[method]=function(original2){
var op=exports.operation(options),
args=Array.prototype.slice.call(arguments,1),
callback=args.pop();
args.push(function(err){
op.retry(err)||(err&&(arguments[0]=op.mainError()),
callback.apply(this,arguments))}
),
op.attempt(function(){
original2.apply(obj,args)}
)}.bind(obj,
original),
obj[method].options=options}
}}});
var require_retry2=(0,import_runtime_shared.__commonJS)({"node_modules/retry/index.js"(exports,module2){module2.exports=require_retry()}});
var require_signals=(0,import_runtime_shared.__commonJS)({"node_modules/signal-exit/signals.js"(exports,module2){
module2.exports=["SIGABRT",
"SIGALRM",
"SIGHUP",
"SIGINT",
"SIGTERM"];
process.platform!=="win32"&&module2.exports.push("SIGVTALRM",
"SIGXCPU",
"SIGXFSZ",
"SIGUSR2",
"SIGTRAP",
"SIGSYS",
"SIGQUIT",
"SIGIOT");
process.platform==="linux"&&module2.exports.push("SIGIO",
"SIGPOLL",
"SIGPWR",
"SIGSTKFLT",
"SIGUNUSED")}});
var require_signal_exit=(0,import_runtime_shared.__commonJS)({"node_modules/signal-exit/index.js"(exports,module2){
var process2=global.process,
processOk=function(process3){
return process3&&typeof process3=="object"&&typeof process3.removeListener=="function"&&typeof process3.emit=="function"&&typeof process3.reallyExit=="function"&&typeof process3.listeners=="function"&&typeof process3.kill=="function"&&typeof process3.pid=="number"&&typeof process3.on=="function"};
processOk(process2)?(assert=(0,import_runtime_shared.__require)("assert"),
signals=require_signals(),
isWin=/^win/i.test(process2.platform),
EE=(0,import_runtime_shared.__require)("events"),
typeof EE!="function"&&(EE=EE.EventEmitter),
process2.__signal_exit_emitter__?emitter=process2.__signal_exit_emitter__:(emitter=process2.__signal_exit_emitter__=new EE,
emitter.count=0,
emitter.emitted={}),
emitter.infinite||(emitter.setMaxListeners(1/0),
emitter.infinite=true),
module2.exports=function(cb,opts){
if(!processOk(global.process))return function(){
};
assert.equal(typeof cb,"function","a callback must be provided for exit handler"),
loaded===false&&load();
var ev="exit";
opts&&opts.alwaysLast&&(ev="afterexit");
var remove=function(){
emitter.removeListener(ev,cb),
emitter.listeners("exit").length===0&&emitter.listeners("afterexit").length===0&&unload()};
return emitter.on(ev,cb),
remove},
unload=function(){
!loaded||!processOk(global.process)||(loaded=false,
signals.forEach(function(sig){
try{
process2.removeListener(sig,sigListeners[sig])}catch{
}
}),
process2.emit=originalProcessEmit,
process2.reallyExit=originalProcessReallyExit,
emitter.count-=1)},
module2.exports.unload=unload,
emit=function(event,code,signal){
emitter.emitted[event]||(emitter.emitted[event]=true,
emitter.emit(event,code,signal))},
sigListeners={},
signals.forEach(function(sig){
sigListeners[sig]=function(){
if(processOk(global.process)){var listeners=process2.listeners(sig);
listeners.length===emitter.count&&(unload(),
emit("exit",null,sig),
emit("afterexit",null,sig),
isWin&&sig==="SIGHUP"&&(sig="SIGINT"),
process2.kill(process2.pid,sig))}
}
}),
module2.exports.signals=function(){
return signals},
loaded=false,
load=function(){
loaded||!processOk(global.process)||(loaded=true,
emitter.count+=1,
signals=signals.filter(function(sig){
try{
return process2.on(sig,sigListeners[sig]),
true}catch{
return false}
}),
process2.emit=processEmit,
process2.reallyExit=processReallyExit)},
module2.exports.load=load,
originalProcessReallyExit=process2.reallyExit,
processReallyExit=function(code){
processOk(global.process)&&(process2.exitCode=code||0,
emit("exit",process2.exitCode,null),
emit("afterexit",process2.exitCode,null),
originalProcessReallyExit.call(process2,process2.exitCode))},
originalProcessEmit=process2.emit,
processEmit=function(ev,arg){
if(ev==="exit"&&processOk(global.process)){
arg!==void 0&&(process2.exitCode=arg);
var ret=originalProcessEmit.apply(this,arguments);
return emit("exit",process2.exitCode,null),
emit("afterexit",process2.exitCode,null),
ret}else return originalProcessEmit.apply(this,
arguments)}):module2.exports=function(){
return function(){}
};
var assert,
signals,
isWin,
EE,
emitter,
unload,
emit,
sigListeners,
loaded,
load,
originalProcessReallyExit,
processReallyExit,
originalProcessEmit,
processEmit}});
var require_mtime_precision=(0,import_runtime_shared.__commonJS)({"node_modules/proper-lockfile/lib/mtime-precision.js"(exports,module2){"use strict";
var cacheSymbol=Symbol();
function probe(file,fs,callback){
let cachedPrecision=fs[cacheSymbol];
if(cachedPrecision)return fs.stat(file,
(err,stat)=>{
if(err)return callback(err);
callback(null,stat.mtime,cachedPrecision)}
);
let mtime=new Date(Math.ceil(Date.now()/1e3)*1e3+5);
fs.utimes(file,mtime,mtime,err=>{
if(err)return callback(err);
fs.stat(file,(err2,stat)=>{
if(err2)return callback(err2);
let precision=stat.mtime.getTime()%1e3===0?"s":"ms";
Object.defineProperty(fs,cacheSymbol,{value:precision}),
callback(null,stat.mtime,precision)}
)}
)}
function getMtime(precision){
let now=Date.now();
return precision==="s"&&(now=Math.ceil(now/1e3)*1e3),
new Date(now)}
module2.exports.probe=probe;
module2.exports.getMtime=getMtime}});
var require_lockfile=(0,import_runtime_shared.__commonJS)({"node_modules/proper-lockfile/lib/lockfile.js"(exports,module2){"use strict";
var path=(0,import_runtime_shared.__require)("path"),
fs=require_graceful_fs(),
retry=require_retry2(),
onExit=require_signal_exit(),
mtimePrecision=require_mtime_precision(),
locks={};
function getLockFile(file,options){
return options.lockfilePath||`${file}.lock`}
function resolveCanonicalPath(file,options,callback){
if(!options.realpath)return callback(null,
path.resolve(file));
options.fs.realpath(file,callback)}
function acquireLock(file,options,callback){
let lockfilePath=getLockFile(file,options);
options.fs.mkdir(lockfilePath,err=>{
if(!err)return mtimePrecision.probe(lockfilePath,
options.fs,(err2,mtime,mtimePrecision2)=>{
if(err2)return options.fs.rmdir(lockfilePath,
()=>{}),
callback(err2);
callback(null,mtime,mtimePrecision2)}
);
if(err.code!=="EEXIST")return callback(err);
if(options.stale<=0)return callback(Object.assign(new Error("Lock file is already being held"),
{code:"ELOCKED",file}));
options.fs.stat(lockfilePath,(err2,stat)=>{
if(err2)return err2.code==="ENOENT"?acquireLock(file,
{...options,stale:0},callback):callback(err2);
if(!isLockStale(stat,options))return callback(Object.assign(new Error("Lock file is already being held"),
{code:"ELOCKED",file}));
removeLock(file,options,err3=>{
if(err3)return callback(err3);
acquireLock(file,{...options,stale:0},callback)}
)}
)}
)}
function isLockStale(stat,options){
return stat.mtime.getTime()<Date.now()-options.stale}
function removeLock(file,options,callback){
options.fs.rmdir(getLockFile(file,options),err=>{
if(err&&err.code!=="ENOENT")return callback(err);
callback()}
)}
function updateLock(file,options){
let lock2=locks[file];
lock2.updateTimeout||(lock2.updateDelay=lock2.updateDelay||options.update,
lock2.updateTimeout=setTimeout(()=>{
lock2.updateTimeout=null,
options.fs.stat(lock2.lockfilePath,(err,stat)=>{
let isOverThreshold=lock2.lastUpdate+options.stale<Date.now();
if(err)return err.code==="ENOENT"||isOverThreshold?setLockAsCompromised(file,
lock2,Object.assign(err,{code:"ECOMPROMISED"})):(lock2.updateDelay=1e3,
updateLock(file,options));
if(!(lock2.mtime.getTime()===stat.mtime.getTime()))return setLockAsCompromised(file,
lock2,
Object.assign(new Error("Unable to update lock within the stale threshold"),
{code:"ECOMPROMISED"}
));
let mtime=mtimePrecision.getMtime(lock2.mtimePrecision);
options.fs.utimes(lock2.lockfilePath,mtime,mtime,err2=>{
let isOverThreshold2=lock2.lastUpdate+options.stale<Date.now();
if(!lock2.released){if(err2)return err2.code==="ENOENT"||isOverThreshold2?setLockAsCompromised(file,
lock2,Object.assign(err2,{code:"ECOMPROMISED"})):(lock2.updateDelay=1e3,
updateLock(file,options));
lock2.mtime=mtime,
lock2.lastUpdate=Date.now(),
lock2.updateDelay=null,
updateLock(file,options)}
})}
)},
lock2.updateDelay),
lock2.updateTimeout.unref&&lock2.updateTimeout.unref())}
function setLockAsCompromised(file,lock2,err){
lock2.released=true,
lock2.updateTimeout&&clearTimeout(lock2.updateTimeout),
locks[file]===lock2&&delete locks[file],
lock2.options.onCompromised(err)}
function lock(file,options,callback){
options={
stale:1e4,
update:null,
realpath:true,
retries:0,
fs,
onCompromised:err=>{throw err},
...options},
options.retries=options.retries||0,
options.retries=typeof options.retries=="number"?{retries:options.retries}:options.retries,
options.stale=Math.max(options.stale||0,2e3),
options.update=options.update==null?options.stale/2:options.update||0,
options.update=Math.max(Math.min(options.update,options.stale/2),1e3),
resolveCanonicalPath(file,options,(err,file2)=>{
if(err)return callback(err);
let operation=retry.operation(options.retries);
operation.attempt(()=>{
acquireLock(file2,options,(err2,mtime,mtimePrecision2)=>{
if(operation.retry(err2))return;
if(err2)return callback(operation.mainError());
let lock2=locks[file2]={
lockfilePath:getLockFile(file2,options),
mtime,
mtimePrecision:mtimePrecision2,
options,
lastUpdate:Date.now()};
updateLock(file2,options),
callback(null,releasedCallback=>{
if(lock2.released)return releasedCallback&&releasedCallback(Object.assign(new Error("Lock is already released"),
{code:"ERELEASED"}));
unlock(file2,{...options,realpath:false},releasedCallback)}
)}
)}
)}
)}
function unlock(file,options,callback){
options={
fs,
realpath:true,
...options},
resolveCanonicalPath(file,options,(err,file2)=>{
if(err)return callback(err);
let lock2=locks[file2];
if(!lock2)return callback(Object.assign(new Error("Lock is not acquired/owned by you"),
{code:"ENOTACQUIRED"}));
lock2.updateTimeout&&clearTimeout(lock2.updateTimeout),
lock2.released=true,
delete locks[file2],
removeLock(file2,options,callback)}
)}
function check(file,options,callback){
options={
stale:1e4,
realpath:true,
fs,
...options},
options.stale=Math.max(options.stale||0,2e3),
resolveCanonicalPath(file,options,(err,file2)=>{
if(err)return callback(err);
options.fs.stat(getLockFile(file2,options),(err2,stat)=>err2?err2.code==="ENOENT"?callback(null,
false):callback(err2):callback(null,
!isLockStale(stat,options)))}
)}
function getLocks(){
return locks}
onExit(()=>{
for(let file in locks){
let options=locks[file].options;
try{options.fs.rmdirSync(getLockFile(file,options))}catch{}
}
});
module2.exports.lock=lock;
module2.exports.unlock=unlock;
module2.exports.check=check;
module2.exports.getLocks=getLocks}});
var require_adapter=(0,import_runtime_shared.__commonJS)({"node_modules/proper-lockfile/lib/adapter.js"(exports,module2){"use strict";
var fs=require_graceful_fs();
function createSyncFs(fs2){
let methods=["mkdir","realpath","stat","rmdir","utimes"],
newFs={...fs2};
return methods.forEach(method=>{
newFs[method]=(...args)=>{
let callback=args.pop(),
ret;
try{
ret=fs2[`${method}Sync`](...args)}catch(err){
return callback(err)}
callback(null,ret)}
}),
newFs}
function toPromise(method){
return(...args)=>new Promise((resolve,reject)=>{
args.push((err,result)=>{
err?reject(err):resolve(result)}
),
method(...args)}
)}
function toSync(method){
return(...args)=>{
let err,
result;
if(args.push((_err,
_result)=>{
err=_err,
result=_result}
),
method(...args),
err)throw err;
return result}
}
function toSyncOptions(options){
if(options={
...options},
options.fs=createSyncFs(options.fs||fs),
typeof options.retries=="number"&&options.retries>0||options.retries&&typeof options.retries.retries=="number"&&options.retries.retries>0)throw Object.assign(new Error("Cannot use retries with the sync api"),
{code:"ESYNC"});
return options}
module2.exports={
toPromise,
toSync,
toSyncOptions}}});
var require_proper_lockfile=(0,import_runtime_shared.__commonJS)({"node_modules/proper-lockfile/index.js"(exports,module2){"use strict";
var lockfile=require_lockfile(),
{toPromise,toSync,toSyncOptions}=require_adapter();
async function lock(file,options){
let release=await toPromise(lockfile.lock)(file,options);
return toPromise(release)}
function lockSync(file,options){
let release=toSync(lockfile.lock)(file,toSyncOptions(options));
return toSync(release)}
function unlock(file,options){
return toPromise(lockfile.unlock)(file,options)}
function unlockSync(file,options){
return toSync(lockfile.unlock)(file,toSyncOptions(options))}
function check(file,options){
return toPromise(lockfile.check)(file,options)}
function checkSync(file,options){
return toSync(lockfile.check)(file,toSyncOptions(options))}
module2.exports=lock;
module2.exports.lock=lock;
module2.exports.unlock=unlock;
module2.exports.lockSync=lockSync;
module2.exports.unlockSync=unlockSync;
module2.exports.check=check;
module2.exports.checkSync=checkSync}});
