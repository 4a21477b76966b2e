var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{MountPathMissingError:()=>MountPathMissingError,createSandboxStartError:()=>createSandboxStartError,formatOutputExcerpt:()=>formatOutputExcerpt,prepareSystem:()=>prepareSystem,require_lib:()=>require_lib,runProcess:()=>runProcess,toBubblewrapError:()=>toBubblewrapError});module.exports=__toCommonJS(stdin_exports);var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_child_process=require("node:child_process");
var import_node_readline=require("node:readline");
var require_index_min=(0,import_runtime_shared.__commonJS)({"node_modules/isexe/dist/commonjs/index.min.js"(exports){"use strict";var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports),_=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:true}),i.sync=i.isexe=void 0;
var M=(0,import_runtime_shared.__require)("node:fs"),
x=(0,import_runtime_shared.__require)("node:fs/promises"),
q=async(t,
e={})=>{
let{ignoreErrors:r=false}=e;
try{
return d(await(0,x.stat)(t),e)}catch(s){
let n=s;
if(r||n.code==="EACCES")return false;
throw n}
};
i.isexe=q;
var m=(t,
e={})=>{
let{ignoreErrors:r=false}=e;
try{
return d((0,M.statSync)(t),e)}catch(s){
let n=s;
if(r||n.code==="EACCES")return false;
throw n}
};
i.sync=m;
var d=(t,e)=>t.isFile()&&A(t,
e),
A=(t,e)=>{
let r=e.uid??process.getuid?.(),
s=e.groups??process.getgroups?.()??[],
n=e.gid??process.getgid?.()??s[0];
if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");
let u=new Set([n,...s]),
c=t.mode,
S=t.uid,
P=t.gid,
f=parseInt("100",8),
l=parseInt("010",8),
j=parseInt("001",8),
C=f|l;
return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}
}),g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:true}),o.sync=o.isexe=void 0;
var T=(0,import_runtime_shared.__require)("node:fs"),
I=(0,import_runtime_shared.__require)("node:fs/promises"),
D=(0,import_runtime_shared.__require)("node:path"),
F=async(t,
e={})=>{
let{ignoreErrors:r=false}=e;
try{
return y(await(0,I.stat)(t),t,e)}catch(s){
let n=s;
if(r||n.code==="EACCES")return false;
throw n}
};
o.isexe=F;
var L=(t,
e={})=>{
let{ignoreErrors:r=false}=e;
try{
return y((0,T.statSync)(t),t,e)}catch(s){
let n=s;
if(r||n.code==="EACCES")return false;
throw n}
};
o.sync=L;
var B=(t,e)=>{
let{pathExt:r=process.env.PATHEXT||""}=e,
s=r.split(D.delimiter);
if(s.indexOf("")!==-1)return true;
for(let n of s){
let u=n.toLowerCase(),
c=t.substring(t.length-u.length).toLowerCase();
if(u&&c===u)return true}
return false},
y=(t,e,r)=>t.isFile()&&B(e,
r)}),
p=a(h=>{"use strict";
Object.defineProperty(h,"__esModule",{value:true})}),v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:true,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:true,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports,"__esModule",{value:true});exports.sync=exports.isexe=exports.posix=exports.win32=void 0;
var E=w(_());
exports.posix=E;
var O=w(g());
exports.win32=O;
X(p(),exports);
var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,
b=H==="win32"?O:E;
exports.isexe=b.isexe;
exports.sync=b.sync}});
var require_lib=(0,import_runtime_shared.__commonJS)({"node_modules/which/lib/index.js"(exports,module2){var{isexe,sync:isexeSync}=require_index_min(),
{join,delimiter,sep,posix}=(0,import_runtime_shared.__require)("path"),
isWindows=process.platform==="win32",
rSlash=new RegExp(`[${posix.sep}${sep===posix.sep?"":sep}]`.replace(/(\\)/g,"\\$1")),
rRel=new RegExp(`^\\.${rSlash.source}`),
getNotFoundError=cmd=>Object.assign(new Error(`not found: ${
cmd}`),{code:"ENOENT"}),
getPathInfo=(cmd,{
path:optPath=process.env.PATH,
pathExt:optPathExt=process.env.PATHEXT,
delimiter:optDelimiter=delimiter})=>{
let pathEnv=cmd.match(rSlash)?[""]:[...isWindows?[process.cwd()]:[],
...(optPath||"").split(optDelimiter)];
if(isWindows){
let pathExtExe=optPathExt||[".EXE",
".CMD",".BAT",".COM"].join(optDelimiter),
pathExt=pathExtExe.split(optDelimiter).flatMap(item=>[item,item.toLowerCase()]);
return cmd.includes(".")&&pathExt[0]!==""&&pathExt.unshift(""),
{pathEnv,pathExt,pathExtExe}
}
return{pathEnv,pathExt:[""]}
},
getPathPart=(raw,cmd)=>{
let pathPart=/^".*"$/.test(raw)?raw.slice(1,-1):raw;
return(!pathPart&&rRel.test(cmd)?cmd.slice(0,
2):"")+join(pathPart,
cmd)},
which2=async(cmd,opt={})=>{
let{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt),
found=[];
for(let envPart of pathEnv){
let p=getPathPart(envPart,cmd);
for(let ext of pathExt){
let withExt=p+ext;
if(await isexe(withExt,
{pathExt:pathExtExe,ignoreErrors:true})){
if(!opt.all)return withExt;
found.push(withExt)}
}
}
if(opt.all&&found.length)return found;
if(opt.nothrow)return null;
throw getNotFoundError(cmd)},
whichSync=(cmd,opt={})=>{
let{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt),
found=[];
for(let pathEnvPart of pathEnv){
let p=getPathPart(pathEnvPart,cmd);
for(let ext of pathExt){
let withExt=p+ext;
if(isexeSync(withExt,
{pathExt:pathExtExe,ignoreErrors:true})){
if(!opt.all)return withExt;
found.push(withExt)}
}
}
if(opt.all&&found.length)return found;
if(opt.nothrow)return null;
throw getNotFoundError(cmd)};
module2.exports=which2;
which2.sync=whichSync}});
var MAX_TAIL_LENGTH=2e4,
GRACE_PERIOD_MS=1500;
function runProcess(program){
let{file,args,cwd,env,getInput,signal,onLine,onPause}=program;
return new Promise((resolve,reject)=>{
signal.throwIfAborted();
let stdio=Array(onPause?4:3).fill("pipe"),
childProcess=(0,import_node_child_process.spawn)(file,args,{
cwd:program.startDirectory??cwd,
env,
detached:true,
stdio}
),
unfinishedCommands,
isPaused=false,
outputTails={stderr:"",output:""},
timers=[],
runAfterGracePeriod=callback=>timers.push(setTimeout(callback,
GRACE_PERIOD_MS)),
killProcessGroup=signalName=>{
try{
childProcess.pid&&process.kill(-childProcess.pid,signalName)}catch{
}
},
terminateProcessGroup=()=>{
killProcessGroup("SIGTERM"),
runAfterGracePeriod(()=>killProcessGroup("SIGKILL"))};
signal.addEventListener("abort",terminateProcessGroup),
childProcess.stdin.on("error",()=>{}),
Promise.resolve(getInput?.()).then(input=>childProcess.stdin.end(input),terminateProcessGroup),
childProcess.stdout.setEncoding("utf8").on("data",text=>{
outputTails.output=(outputTails.output+text).slice(-MAX_TAIL_LENGTH)}
),
childProcess.stderr.setEncoding("utf8").on("data",text=>{
outputTails.stderr=(outputTails.stderr+text).slice(-MAX_TAIL_LENGTH),
outputTails.output=(outputTails.output+text).slice(-MAX_TAIL_LENGTH)}
),
onLine&&(0,import_node_readline.createInterface)({
input:childProcess.stdout}).on("line",
line=>onLine(line)==="finished"&&runAfterGracePeriod(()=>isPaused||terminateProcessGroup()));
let controlPipe=childProcess.stdio[3];
controlPipe?.on("error",
()=>{}).once("data",
async()=>{
isPaused=true,
unfinishedCommands=await onPause?.(childProcess.pid??0),
controlPipe.destroy()}
),
childProcess.on("error",reject),
childProcess.on("exit",()=>{
killProcessGroup("SIGKILL"),
runAfterGracePeriod(()=>{
for(let stream of childProcess.stdio)stream?.destroy()}
)}
),
childProcess.on("close",code=>{
signal.removeEventListener("abort",terminateProcessGroup);
for(let timer of timers)clearTimeout(timer);
resolve({code,...outputTails,unfinishedCommands})}
)}
)}
var import_which=(0,import_runtime_shared.__toESM)(require_lib(),1);
var INSTALL_COMMAND="apt-get install -y -qq --no-install-recommends bubblewrap socat",
ALLOW_NAMESPACES_COMMAND="sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
PROBE_ARGS="--unshare-user --unshare-net --unshare-pid --ro-bind / / --proc /proc /bin/true",
formatOutputExcerpt=text=>`\`${
text.replace(/[\s`]+/g,
" ").trim().slice(0,
300)}\``;
function createSandboxStartError(cause,remedy){
return new import_core_errors_shared.ForgeError(`The sandbox cannot start: ${
cause}. ${remedy} To disable the sandbox, which exposes every secret to the agent, set \`sandbox.enabled\` to \`false\` in forge.config.json.`)}
async function prepareSystem({
env,
isEphemeral,
shouldSkipProbe,
signal}){
if(process.platform==="darwin")return{};
if(process.platform!=="linux"||!["x64","arm64"].includes(process.arch))throw createSandboxStartError(`unsupported platform ${
process.platform}/${process.arch}`,
"Use Linux on x64 or arm64, WSL 2, or macOS.");
let runCommand=(file,args)=>runProcess({
file,args,cwd:"/",env,writable:[],signal}),
runWithSudo=script=>runCommand("/bin/sh",
["-c",'sudo -n sh -c "$0"',`export DEBIAN_FRONTEND=noninteractive; ${script}`]),
findToolPaths=()=>Promise.all(["bwrap",
"socat"].map(name=>(0,import_which.default)(name,{path:env.PATH??"",nothrow:true})));
isEphemeral&&(await findToolPaths()).includes(null)&&await runWithSudo(`${
INSTALL_COMMAND} || { apt-get update -qq; ${INSTALL_COMMAND}; }`);
let[bwrapPath,socatPath]=await findToolPaths();
if(!bwrapPath||!socatPath)throw createSandboxStartError(`\`${
bwrapPath?"socat":"bwrap"}\` is not on the PATH`,
"Install the packages `bubblewrap` and `socat`, as with `sudo apt-get install bubblewrap socat`.");
if(shouldSkipProbe)return{bwrapPath,socatPath};
let probeResult=await runCommand(bwrapPath,PROBE_ARGS.split(" "));
if(probeResult.code!==0&&isEphemeral&&(await runWithSudo(ALLOW_NAMESPACES_COMMAND),
probeResult=await runCommand(bwrapPath,PROBE_ARGS.split(" "))),
probeResult.code!==0)throw toBubblewrapError(probeResult.stderr);
return{bwrapPath,socatPath}
}
var MountPathMissingError=class extends import_core_errors_shared.ForgeError{};
function toBubblewrapError(stderr){
let cause=formatOutputExcerpt(stderr);
return stderr.includes("No such file or directory")?new MountPathMissingError(`The sandbox cannot start: ${
cause}. Retry when no other process is deleting files at that path.`):createSandboxStartError(cause,
`It requires user namespaces. On Ubuntu, run \`sudo ${ALLOW_NAMESPACES_COMMAND}\`. Most containers forbid them: run Forge outside the container.`)}
