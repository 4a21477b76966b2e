var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{require_dist:()=>require_dist2,require_dist2:()=>require_dist3});module.exports=__toCommonJS(stdin_exports);var import_runtime_shared=require("./runtime.shared.js");
var require_ms=(0,import_runtime_shared.__commonJS)({"node_modules/ms/index.js"(exports,module2){
var s=1e3,
m=s*60,
h=m*60,
d=h*24,
w=d*7,
y=d*365.25;
module2.exports=function(val,options){
options=options||{};
var type=typeof val;
if(type==="string"&&val.length>0)return parse(val);
if(type==="number"&&isFinite(val))return options.long?fmtLong(val):fmtShort(val);
throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(val))};
function parse(str){
if(str=String(str),!(str.length>100)){var match=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(str);
if(match){var n=parseFloat(match[1]),
type=(match[2]||"ms").toLowerCase();
switch(type){
case"years":case"year":case"yrs":case"yr":case"y":return n*y;
case"weeks":case"week":case"w":return n*w;
case"days":case"day":case"d":return n*d;
case"hours":case"hour":case"hrs":case"hr":case"h":return n*h;
case"minutes":case"minute":case"mins":case"min":case"m":return n*m;
case"seconds":case"second":case"secs":case"sec":case"s":return n*s;
case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return n;
default:return}}}
}
function fmtShort(ms){
var msAbs=Math.abs(ms);
return msAbs>=d?Math.round(ms/d)+"d":msAbs>=h?Math.round(ms/h)+"h":msAbs>=m?Math.round(ms/m)+"m":msAbs>=s?Math.round(ms/s)+"s":ms+"ms"}
function fmtLong(ms){
var msAbs=Math.abs(ms);
return msAbs>=d?plural(ms,
msAbs,d,"day"):msAbs>=h?plural(ms,
msAbs,h,"hour"):msAbs>=m?plural(ms,
msAbs,m,"minute"):msAbs>=s?plural(ms,
msAbs,s,"second"):ms+" ms"}
function plural(ms,msAbs,n,name){
var isPlural=msAbs>=n*1.5;
return Math.round(ms/n)+" "+name+(isPlural?"s":"")}}});
var require_common=(0,import_runtime_shared.__commonJS)({"node_modules/debug/src/common.js"(exports,module2){
function setup(env){
createDebug.debug=createDebug,
createDebug.default=createDebug,
createDebug.coerce=coerce,
createDebug.disable=disable,
createDebug.enable=enable,
createDebug.enabled=enabled,
createDebug.humanize=require_ms(),
createDebug.destroy=destroy,
Object.keys(env).forEach(key=>{
createDebug[key]=env[key]}
),
createDebug.names=[],
createDebug.skips=[],
createDebug.formatters={};
function selectColor(namespace){
let hash=0;
for(let i=0;i<namespace.length;i++)hash=(hash<<5)-hash+namespace.charCodeAt(i),
hash|=0;
return createDebug.colors[Math.abs(hash)%createDebug.colors.length]}
createDebug.selectColor=selectColor;
function createDebug(namespace){
let prevTime,
enableOverride=null,
namespacesCache,
enabledCache;
function debug(...args){
if(!debug.enabled)return;
let self=debug,
curr=Number(new Date),
ms=curr-(prevTime||curr);
self.diff=ms,
self.prev=prevTime,
self.curr=curr,
prevTime=curr,
args[0]=createDebug.coerce(args[0]),
typeof args[0]!="string"&&args.unshift("%O");
let index=0;
args[0]=args[0].replace(/%([a-zA-Z%])/g,(match,format)=>{
if(match==="%%")return"%";
index++;
let formatter=createDebug.formatters[format];
if(typeof formatter=="function"){
let val=args[index];
match=formatter.call(self,val),
args.splice(index,1),
index--}
return match}
),
createDebug.formatArgs.call(self,args),(self.log||createDebug.log).apply(self,
args)}
return debug.namespace=namespace,
debug.useColors=createDebug.useColors(),
debug.color=createDebug.selectColor(namespace),
debug.extend=extend,
debug.destroy=createDebug.destroy,
Object.defineProperty(debug,"enabled",{
enumerable:true,
configurable:false,
get:()=>enableOverride!==null?enableOverride:(namespacesCache!==createDebug.namespaces&&(namespacesCache=createDebug.namespaces,
enabledCache=createDebug.enabled(namespace)),
enabledCache),
set:v=>{
enableOverride=v}
}),
typeof createDebug.init=="function"&&createDebug.init(debug),
debug}
function extend(namespace,delimiter){
let newDebug=createDebug(this.namespace+(typeof delimiter>"u"?":":delimiter)+namespace);
return newDebug.log=this.log,
newDebug}
function enable(namespaces){
createDebug.save(namespaces),
createDebug.namespaces=namespaces,
createDebug.names=[],
createDebug.skips=[];
let split=(typeof namespaces=="string"?namespaces:"").trim().replace(/\s+/g,
",").split(",").filter(Boolean);
for(let ns of split)ns[0]==="-"?createDebug.skips.push(ns.slice(1)):createDebug.names.push(ns)}
function matchesTemplate(search,template){
let searchIndex=0,
templateIndex=0,
starIndex=-1,
matchIndex=0;
for(;searchIndex<search.length;)if(templateIndex<template.length&&(template[templateIndex]===search[searchIndex]||template[templateIndex]==="*"))template[templateIndex]==="*"?(starIndex=templateIndex,
matchIndex=searchIndex,
templateIndex++):(searchIndex++,
templateIndex++);else if(starIndex!==-1)templateIndex=starIndex+1,
matchIndex++,
searchIndex=matchIndex;else return false;
for(;templateIndex<template.length&&template[templateIndex]==="*";)templateIndex++;
return templateIndex===template.length}
function disable(){
let namespaces=[...createDebug.names,
...createDebug.skips.map(namespace=>"-"+namespace)].join(",");
return createDebug.enable(""),
namespaces}
function enabled(name){
for(let skip of createDebug.skips)if(matchesTemplate(name,
skip))return false;
for(let ns of createDebug.names)if(matchesTemplate(name,
ns))return true;
return false}
function coerce(val){
return val instanceof Error?val.stack||val.message:val}
function destroy(){
console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.")}
return createDebug.enable(createDebug.load()),
createDebug}
module2.exports=setup}});
var require_browser=(0,import_runtime_shared.__commonJS)({"node_modules/debug/src/browser.js"(exports,module2){
exports.formatArgs=formatArgs;
exports.save=save;
exports.load=load;
exports.useColors=useColors;
exports.storage=localstorage();
exports.destroy=(()=>{
let warned=false;
return()=>{
warned||(warned=true,
console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."))}
})();
exports.colors=["#0000CC",
"#0000FF",
"#0033CC",
"#0033FF",
"#0066CC",
"#0066FF",
"#0099CC",
"#0099FF",
"#00CC00",
"#00CC33",
"#00CC66",
"#00CC99",
"#00CCCC",
"#00CCFF",
"#3300CC",
"#3300FF",
"#3333CC",
"#3333FF",
"#3366CC",
"#3366FF",
"#3399CC",
"#3399FF",
"#33CC00",
"#33CC33",
"#33CC66",
"#33CC99",
"#33CCCC",
"#33CCFF",
"#6600CC",
"#6600FF",
"#6633CC",
"#6633FF",
"#66CC00",
"#66CC33",
"#9900CC",
"#9900FF",
"#9933CC",
"#9933FF",
"#99CC00",
"#99CC33",
"#CC0000",
"#CC0033",
"#CC0066",
"#CC0099",
"#CC00CC",
"#CC00FF",
"#CC3300",
"#CC3333",
"#CC3366",
"#CC3399",
"#CC33CC",
"#CC33FF",
"#CC6600",
"#CC6633",
"#CC9900",
"#CC9933",
"#CCCC00",
"#CCCC33",
"#FF0000",
"#FF0033",
"#FF0066",
"#FF0099",
"#FF00CC",
"#FF00FF",
"#FF3300",
"#FF3333",
"#FF3366",
"#FF3399",
"#FF33CC",
"#FF33FF",
"#FF6600",
"#FF6633",
"#FF9900",
"#FF9933",
"#FFCC00",
"#FFCC33"];
function useColors(){
if(typeof window<"u"&&window.process&&(window.process.type==="renderer"||window.process.__nwjs))return true;
if(typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))return false;
let m;
return typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(m=navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(m[1],
10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}
function formatArgs(args){
if(args[0]=(this.useColors?"%c":"")+this.namespace+(this.useColors?" %c":" ")+args[0]+(this.useColors?"%c ":" ")+"+"+module2.exports.humanize(this.diff),!this.useColors)return;
let c="color: "+this.color;
args.splice(1,0,c,"color: inherit");
let index=0,
lastC=0;
args[0].replace(/%[a-zA-Z%]/g,match=>{
match!=="%%"&&(index++,
match==="%c"&&(lastC=index))}
),
args.splice(lastC,0,c)}
exports.log=console.debug||console.log||(()=>{});
function save(namespaces){
try{
namespaces?exports.storage.setItem("debug",
namespaces):exports.storage.removeItem("debug")}catch{
}
}
function load(){
let r;
try{
r=exports.storage.getItem("debug")||exports.storage.getItem("DEBUG")}catch{
}
return!r&&typeof process<"u"&&"env"in process&&(r=process.env.DEBUG),
r}
function localstorage(){
try{
return localStorage}catch{
}
}
module2.exports=require_common()(exports);
var{formatters}=module2.exports;
formatters.j=function(v){
try{
return JSON.stringify(v)}catch(error){
return"[UnexpectedJSONParseError]: "+error.message}
}}});
var require_has_flag=(0,import_runtime_shared.__commonJS)({"node_modules/has-flag/index.js"(exports,module2){"use strict";
module2.exports=(flag,argv=process.argv)=>{
let prefix=flag.startsWith("-")?"":flag.length===1?"-":"--",
position=argv.indexOf(prefix+flag),
terminatorPosition=argv.indexOf("--");
return position!==-1&&(terminatorPosition===-1||position<terminatorPosition)}}});
var require_supports_color=(0,import_runtime_shared.__commonJS)({"node_modules/supports-color/index.js"(exports,module2){"use strict";
var os=(0,import_runtime_shared.__require)("os"),
tty=(0,import_runtime_shared.__require)("tty"),
hasFlag=require_has_flag(),
{env}=process,
forceColor;
hasFlag("no-color")||hasFlag("no-colors")||hasFlag("color=false")||hasFlag("color=never")?forceColor=0:(hasFlag("color")||hasFlag("colors")||hasFlag("color=true")||hasFlag("color=always"))&&(forceColor=1);
"FORCE_COLOR"in env&&(env.FORCE_COLOR==="true"?forceColor=1:env.FORCE_COLOR==="false"?forceColor=0:forceColor=env.FORCE_COLOR.length===0?1:Math.min(parseInt(env.FORCE_COLOR,
10),3));
function translateLevel(level){
return level===0?false:{
level,
hasBasic:true,
has256:level>=2,
has16m:level>=3}
}
function supportsColor(haveStream,streamIsTTY){
if(forceColor===0)return 0;
if(hasFlag("color=16m")||hasFlag("color=full")||hasFlag("color=truecolor"))return 3;
if(hasFlag("color=256"))return 2;
if(haveStream&&!streamIsTTY&&forceColor===void 0)return 0;
let min=forceColor||0;
if(env.TERM==="dumb")return min;
if(process.platform==="win32"){
let osRelease=os.release().split(".");
return Number(osRelease[0])>=10&&Number(osRelease[2])>=10586?Number(osRelease[2])>=14931?3:2:1}
if("CI"in env)return["TRAVIS",
"CIRCLECI","APPVEYOR","GITLAB_CI","GITHUB_ACTIONS","BUILDKITE"].some(sign=>sign in env)||env.CI_NAME==="codeship"?1:min;
if("TEAMCITY_VERSION"in env)return/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.test(env.TEAMCITY_VERSION)?1:0;
if(env.COLORTERM==="truecolor")return 3;
if("TERM_PROGRAM"in env){
let version=parseInt((env.TERM_PROGRAM_VERSION||"").split(".")[0],10);
switch(env.TERM_PROGRAM){
case"iTerm.app":return version>=3?3:2;
case"Apple_Terminal":return 2}
}
return/-256(color)?$/i.test(env.TERM)?2:/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(env.TERM)||"COLORTERM"in env?1:min}
function getSupportLevel(stream){
let level=supportsColor(stream,stream&&stream.isTTY);
return translateLevel(level)}
module2.exports={
supportsColor:getSupportLevel,
stdout:translateLevel(supportsColor(true,tty.isatty(1))),
stderr:translateLevel(supportsColor(true,tty.isatty(2)))}}});
var require_node=(0,import_runtime_shared.__commonJS)({"node_modules/debug/src/node.js"(exports,module2){
var tty=(0,import_runtime_shared.__require)("tty"),
util=(0,import_runtime_shared.__require)("util");
exports.init=init;
exports.log=log;
exports.formatArgs=formatArgs;
exports.save=save;
exports.load=load;
exports.useColors=useColors;
exports.destroy=util.deprecate(()=>{
},
"Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
exports.colors=[6,2,3,4,5,1];
try{
let supportsColor=require_supports_color();
supportsColor&&(supportsColor.stderr||supportsColor).level>=2&&(exports.colors=[20,
21,
26,
27,
32,
33,
38,
39,
40,
41,
42,
43,
44,
45,
56,
57,
62,
63,
68,
69,
74,
75,
76,
77,
78,
79,
80,
81,
92,
93,
98,
99,
112,
113,
128,
129,
134,
135,
148,
149,
160,
161,
162,
163,
164,
165,
166,
167,
168,
169,
170,
171,
172,
173,
178,
179,
184,
185,
196,
197,
198,
199,
200,
201,
202,
203,
204,
205,
206,
207,
208,
209,
214,
215,
220,
221])}catch{
}
exports.inspectOpts=Object.keys(process.env).filter(key=>/^debug_/i.test(key)).reduce((obj,
key)=>{
let prop=key.substring(6).toLowerCase().replace(/_([a-z])/g,
(_,k)=>k.toUpperCase()),
val=process.env[key];
return/^(yes|on|true|enabled)$/i.test(val)?val=true:/^(no|off|false|disabled)$/i.test(val)?val=false:val==="null"?val=null:val=Number(val),
obj[prop]=val,
obj},
{});
function useColors(){
return"colors"in exports.inspectOpts?!!exports.inspectOpts.colors:tty.isatty(process.stderr.fd)}
function formatArgs(args){
let{namespace:name,useColors:useColors2}=this;
if(useColors2){
let c=this.color,
colorCode="\x1B[3"+(c<8?c:"8;5;"+c),
prefix=`  ${colorCode};1m${name} \x1B[0m`;
args[0]=prefix+args[0].split(`
`).join(`
`+prefix),
args.push(colorCode+"m+"+module2.exports.humanize(this.diff)+"\x1B[0m")}else args[0]=getDate()+name+" "+args[0]}
function getDate(){
return exports.inspectOpts.hideDate?"":new Date().toISOString()+" "}
function log(...args){
return process.stderr.write(util.formatWithOptions(exports.inspectOpts,...args)+`
`)}
function save(namespaces){
namespaces?process.env.DEBUG=namespaces:delete process.env.DEBUG}
function load(){
return process.env.DEBUG}
function init(debug){
debug.inspectOpts={};
let keys=Object.keys(exports.inspectOpts);
for(let i=0;i<keys.length;i++)debug.inspectOpts[keys[i]]=exports.inspectOpts[keys[i]]}
module2.exports=require_common()(exports);
var{formatters}=module2.exports;
formatters.o=function(v){
return this.inspectOpts.colors=this.useColors,
util.inspect(v,this.inspectOpts).split(`
`).map(str=>str.trim()).join(" ")};
formatters.O=function(v){
return this.inspectOpts.colors=this.useColors,
util.inspect(v,this.inspectOpts)}}});
var require_src=(0,import_runtime_shared.__commonJS)({"node_modules/debug/src/index.js"(exports,module2){
typeof process>"u"||process.type==="renderer"||process.browser===true||process.__nwjs?module2.exports=require_browser():module2.exports=require_node()}});var require_helpers=(0,import_runtime_shared.__commonJS)({"node_modules/agent-base/dist/helpers.js"(exports){"use strict";var __createBinding=exports&&exports.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:true,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=exports&&exports.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:true,value:v})}):function(o,v){o.default=v}),__importStar=exports&&exports.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result};Object.defineProperty(exports,"__esModule",{value:true});exports.req=exports.json=exports.toBuffer=void 0;
var http=__importStar((0,import_runtime_shared.__require)("http")),
https=__importStar((0,import_runtime_shared.__require)("https"));
async function toBuffer(stream){
let length=0,
chunks=[];
for await(let chunk of stream)length+=chunk.length,
chunks.push(chunk);
return Buffer.concat(chunks,length)}
exports.toBuffer=toBuffer;
async function json(stream){
let str=(await toBuffer(stream)).toString("utf8");
try{
return JSON.parse(str)}catch(_err){
let err=_err;
throw err.message+=` (input: ${str})`,
err}
}
exports.json=json;
function req(url,
opts={}){
let req2=((typeof url=="string"?url:url.href).startsWith("https:")?https:http).request(url,
opts),
promise=new Promise((resolve,reject)=>{
req2.once("response",
resolve).once("error",
reject).end()}
);
return req2.then=promise.then.bind(promise),
req2}
exports.req=req}});var require_dist=(0,import_runtime_shared.__commonJS)({"node_modules/agent-base/dist/index.js"(exports){"use strict";var __createBinding=exports&&exports.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:true,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=exports&&exports.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:true,value:v})}):function(o,v){o.default=v}),__importStar=exports&&exports.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result},__exportStar=exports&&exports.__exportStar||function(m,exports2){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(exports2,p)&&__createBinding(exports2,m,p)};Object.defineProperty(exports,"__esModule",{value:true});exports.Agent=void 0;
var net=__importStar((0,import_runtime_shared.__require)("net")),
http=__importStar((0,import_runtime_shared.__require)("http")),
https_1=(0,import_runtime_shared.__require)("https");
__exportStar(require_helpers(),exports);
var INTERNAL=Symbol("AgentBaseInternalState"),
Agent=class extends http.Agent{
constructor(opts){
super(opts),
this[INTERNAL]={}
}
isSecureEndpoint(options){
if(options){
if(typeof options.secureEndpoint=="boolean")return options.secureEndpoint;
if(typeof options.protocol=="string")return options.protocol==="https:"}
let{stack}=new Error;
return typeof stack!="string"?false:stack.split(`
`).some(l=>l.indexOf("(https.js:")!==-1||l.indexOf("node:https:")!==-1)}
incrementSockets(name){
if(this.maxSockets===1/0&&this.maxTotalSockets===1/0)return null;
this.sockets[name]||(this.sockets[name]=[]);
let fakeSocket=new net.Socket({writable:false});
return this.sockets[name].push(fakeSocket),
this.totalSocketCount++,
fakeSocket}
decrementSockets(name,socket){
if(!this.sockets[name]||socket===null)return;
let sockets=this.sockets[name],
index=sockets.indexOf(socket);
index!==-1&&(sockets.splice(index,
1),
this.totalSocketCount--,
sockets.length===0&&delete this.sockets[name])}
getName(options){
return this.isSecureEndpoint(options)?https_1.Agent.prototype.getName.call(this,
options):super.getName(options)}
createSocket(req,
options,
cb){
let connectOpts={
...options,
secureEndpoint:this.isSecureEndpoint(options)},
name=this.getName(connectOpts),
fakeSocket=this.incrementSockets(name);
Promise.resolve().then(()=>this.connect(req,
connectOpts)).then(socket=>{
if(this.decrementSockets(name,
fakeSocket),
socket instanceof http.Agent)try{
return socket.addRequest(req,connectOpts)}catch(err){
return cb(err)}
this[INTERNAL].currentSocket=socket,
super.createSocket(req,options,cb)},
err=>{
this.decrementSockets(name,fakeSocket),
cb(err)}
)}
createConnection(){
let socket=this[INTERNAL].currentSocket;
if(this[INTERNAL].currentSocket=void 0,!socket)throw new Error("No socket was returned in the `connect()` function");
return socket}
get defaultPort(){
return this[INTERNAL].defaultPort??(this.protocol==="https:"?443:80)}
set defaultPort(v){
this[INTERNAL]&&(this[INTERNAL].defaultPort=v)}
get protocol(){
return this[INTERNAL].protocol??(this.isSecureEndpoint()?"https:":"http:")}
set protocol(v){
this[INTERNAL]&&(this[INTERNAL].protocol=v)}};
exports.Agent=Agent}});var require_dist2=(0,import_runtime_shared.__commonJS)({"node_modules/http-proxy-agent/dist/index.js"(exports){"use strict";var __createBinding=exports&&exports.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:true,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=exports&&exports.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:true,value:v})}):function(o,v){o.default=v}),__importStar=exports&&exports.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result},__importDefault=exports&&exports.__importDefault||function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.defineProperty(exports,"__esModule",{value:true});exports.HttpProxyAgent=void 0;
var net=__importStar((0,import_runtime_shared.__require)("net")),
tls=__importStar((0,import_runtime_shared.__require)("tls")),
debug_1=__importDefault(require_src()),
events_1=(0,import_runtime_shared.__require)("events"),
agent_base_1=require_dist(),
url_1=(0,import_runtime_shared.__require)("url"),
debug=(0,debug_1.default)("http-proxy-agent"),
HttpProxyAgent=class extends agent_base_1.Agent{
constructor(proxy,opts){
super(opts),
this.proxy=typeof proxy=="string"?new url_1.URL(proxy):proxy,
this.proxyHeaders=opts?.headers??{},
debug("Creating new HttpProxyAgent instance: %o",this.proxy.href);
let host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,
""),
port=this.proxy.port?parseInt(this.proxy.port,
10):this.proxy.protocol==="https:"?443:80;
this.connectOpts={
...opts?omit(opts,"headers"):null,
host,
port}
}
addRequest(req,opts){
req._header=null,
this.setRequestProps(req,opts),
super.addRequest(req,opts)}
setRequestProps(req,
opts){
let{proxy}=this,
protocol=opts.secureEndpoint?"https:":"http:",
hostname=req.getHeader("host")||"localhost",
base=`${protocol}//${hostname}`,
url=new url_1.URL(req.path,base);
opts.port!==80&&(url.port=String(opts.port)),
req.path=String(url);
let headers=typeof this.proxyHeaders=="function"?this.proxyHeaders():{
...this.proxyHeaders};
if(proxy.username||proxy.password){
let auth=`${decodeURIComponent(proxy.username)}:${
decodeURIComponent(proxy.password)}`;
headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}
headers["Proxy-Connection"]||(headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");
for(let name of Object.keys(headers)){
let value=headers[name];
value&&req.setHeader(name,
value)}
}
async connect(req,
opts){
req._header=null,
req.path.includes("://")||this.setRequestProps(req,
opts);
let first,
endOfHeaders;
debug("Regenerating stored HTTP header string for request"),
req._implicitHeader(),
req.outputData&&req.outputData.length>0&&(debug("Patching connection write() output buffer with updated header"),
first=req.outputData[0].data,
endOfHeaders=first.indexOf(`\r
\r
`)+4,
req.outputData[0].data=req._header+first.substring(endOfHeaders),
debug("Output buffer: %o",req.outputData[0].data));
let socket;
return this.proxy.protocol==="https:"?(debug("Creating `tls.Socket`: %o",
this.connectOpts),
socket=tls.connect(this.connectOpts)):(debug("Creating `net.Socket`: %o",
this.connectOpts),
socket=net.connect(this.connectOpts)),
await(0,events_1.once)(socket,"connect"),
socket}};
HttpProxyAgent.protocols=["http","https"];
exports.HttpProxyAgent=HttpProxyAgent;
function omit(obj,...keys){
let ret={},
key;
for(key in obj)keys.includes(key)||(ret[key]=obj[key]);
return ret}}});var require_parse_proxy_response=(0,import_runtime_shared.__commonJS)({"node_modules/https-proxy-agent/dist/parse-proxy-response.js"(exports){"use strict";var __importDefault=exports&&exports.__importDefault||function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.defineProperty(exports,"__esModule",{value:true});exports.parseProxyResponse=void 0;
var debug_1=__importDefault(require_src()),
debug=(0,debug_1.default)("https-proxy-agent:parse-proxy-response");
function parseProxyResponse(socket){
return new Promise((resolve,reject)=>{
let buffersLength=0,
buffers=[];
function read(){
let b=socket.read();
b?ondata(b):socket.once("readable",
read)}
function cleanup(){
socket.removeListener("end",onend),
socket.removeListener("error",onerror),
socket.removeListener("readable",read)}
function onend(){
cleanup(),
debug("onend"),
reject(new Error("Proxy connection ended before receiving CONNECT response"))}
function onerror(err){
cleanup(),
debug("onerror %o",err),
reject(err)}
function ondata(b){
buffers.push(b),
buffersLength+=b.length;
let buffered=Buffer.concat(buffers,buffersLength),
endOfHeaders=buffered.indexOf(`\r
\r
`);
if(endOfHeaders===-1){
debug("have not received end of HTTP headers yet..."),
read();
return}
let headerParts=buffered.slice(0,
endOfHeaders).toString("ascii").split(`\r
`),
firstLine=headerParts.shift();
if(!firstLine)return socket.destroy(),
reject(new Error("No header received from proxy CONNECT response"));
let firstLineParts=firstLine.split(" "),
statusCode=+firstLineParts[1],
statusText=firstLineParts.slice(2).join(" "),
headers={};
for(let header of headerParts){
if(!header)continue;
let firstColon=header.indexOf(":");
if(firstColon===-1)return socket.destroy(),
reject(new Error(`Invalid header from proxy CONNECT response: "${
header}"`));
let key=header.slice(0,firstColon).toLowerCase(),
value=header.slice(firstColon+1).trimStart(),
current=headers[key];
typeof current=="string"?headers[key]=[current,
value]:Array.isArray(current)?current.push(value):headers[key]=value}
debug("got proxy server response: %o %o",firstLine,headers),
cleanup(),
resolve({
connect:{
statusCode,
statusText,
headers},
buffered}
)}
socket.on("error",onerror),
socket.on("end",onend),
read()}
)}
exports.parseProxyResponse=parseProxyResponse}});var require_dist3=(0,import_runtime_shared.__commonJS)({"node_modules/https-proxy-agent/dist/index.js"(exports){"use strict";var __createBinding=exports&&exports.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:true,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=exports&&exports.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:true,value:v})}):function(o,v){o.default=v}),__importStar=exports&&exports.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,mod,k);return __setModuleDefault(result,mod),result},__importDefault=exports&&exports.__importDefault||function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.defineProperty(exports,"__esModule",{value:true});exports.HttpsProxyAgent=void 0;
var net=__importStar((0,import_runtime_shared.__require)("net")),
tls=__importStar((0,import_runtime_shared.__require)("tls")),
assert_1=__importDefault((0,import_runtime_shared.__require)("assert")),
debug_1=__importDefault(require_src()),
agent_base_1=require_dist(),
url_1=(0,import_runtime_shared.__require)("url"),
parse_proxy_response_1=require_parse_proxy_response(),
debug=(0,debug_1.default)("https-proxy-agent"),
setServernameFromNonIpHost=options=>options.servername===void 0&&options.host&&!net.isIP(options.host)?{
...options,
servername:options.host}:options,
HttpsProxyAgent=class extends agent_base_1.Agent{
constructor(proxy,opts){
super(opts),
this.options={path:void 0},
this.proxy=typeof proxy=="string"?new url_1.URL(proxy):proxy,
this.proxyHeaders=opts?.headers??{},
debug("Creating new HttpsProxyAgent instance: %o",this.proxy.href);
let host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,
""),
port=this.proxy.port?parseInt(this.proxy.port,
10):this.proxy.protocol==="https:"?443:80;
this.connectOpts={
ALPNProtocols:["http/1.1"],
...opts?omit(opts,"headers"):null,
host,
port}
}
async connect(req,
opts){
let{proxy}=this;
if(!opts.host)throw new TypeError('No "host" provided');
let socket;
proxy.protocol==="https:"?(debug("Creating `tls.Socket`: %o",
this.connectOpts),
socket=tls.connect(setServernameFromNonIpHost(this.connectOpts))):(debug("Creating `net.Socket`: %o",
this.connectOpts),
socket=net.connect(this.connectOpts));
let headers=typeof this.proxyHeaders=="function"?this.proxyHeaders():{
...this.proxyHeaders},
host=net.isIPv6(opts.host)?`[${opts.host}]`:opts.host,
payload=`CONNECT ${host}:${opts.port} HTTP/1.1\r
`;
if(proxy.username||proxy.password){
let auth=`${decodeURIComponent(proxy.username)}:${
decodeURIComponent(proxy.password)}`;
headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}
headers.Host=`${host}:${opts.port}`,
headers["Proxy-Connection"]||(headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");
for(let name of Object.keys(headers))payload+=`${
name}: ${headers[name]}\r
`;
let proxyResponsePromise=(0,parse_proxy_response_1.parseProxyResponse)(socket);
socket.write(`${payload}\r
`);
let{connect,buffered}=await proxyResponsePromise;
if(req.emit("proxyConnect",
connect),
this.emit("proxyConnect",connect,req),
connect.statusCode===200)return req.once("socket",
resume),
opts.secureEndpoint?(debug("Upgrading socket connection to TLS"),
tls.connect({
...omit(setServernameFromNonIpHost(opts),
"host",
"path",
"port"),
socket}
)):socket;
if(opts.secureEndpoint&&!isErrorStatus(connect.statusCode))throw socket.destroy(),
new Error(`Unexpected proxy CONNECT response status: ${
connect.statusCode}`);
socket.destroy();
let fakeSocket=new net.Socket({writable:false});
return fakeSocket.readable=true,
req.once("socket",s=>{
debug("Replaying proxy buffer for failed request"),(0,
assert_1.default)(s.listenerCount("data")>0),
s.push(buffered),
s.push(null)}
),
fakeSocket}};
HttpsProxyAgent.protocols=["http","https"];
exports.HttpsProxyAgent=HttpsProxyAgent;
function isErrorStatus(statusCode){
return statusCode>=400&&statusCode<=599}
function resume(socket){
socket.resume()}
function omit(obj,...keys){
let ret={},
key;
for(key in obj)keys.includes(key)||(ret[key]=obj[key]);
return ret}}});
