var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{runConfined:()=>runConfined});module.exports=__toCommonJS(stdin_exports);var import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared=require("./anthropic-ai.sandbox-runtime.dist.sandbox.generate-seccomp-filter.shared.js");var import_network_origins_shared=require("./network.origins.shared.js");var import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared=require("./anthropic-ai.sandbox-runtime.dist.utils.debug.shared.js");var import_sandbox_go_modules_shared=require("./sandbox.go-modules.shared.js");var import_sandbox_paths_shared=require("./sandbox.paths.shared.js");var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_sandbox_variables_shared=require("./sandbox.variables.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
var import_promises=require("node:fs/promises");
var import_promises2=require("node:timers/promises");
var import_node_events=require("node:events");
var import_node_http=require("node:http");
var import_node_stream=require("node:stream");
var import_node_tls=require("node:tls");
var import_node_dns=require("node:dns");
var import_node_net=require("node:net");
var import_node_os=require("node:os");
var import_node_crypto=require("node:crypto");
var import_node_path2=require("node:path");
var fs=__toESM(require("fs"));
var import_node_os2=require("node:os");
var import_node_path3=__toESM(require("node:path"));
var import_child_process=require("child_process");
var import_consumers=require("node:stream/consumers");
var PAUSE_AFTER_EXIT="3>&-; exit_status=$?; echo >&3; read -u 3; exit $exit_status",
IDLE_TIMEOUTS={commandMs:3e4,serverMs:1e4},
BUSY_TIMEOUT_MS=6e5,
ACTIVITY_TICKS=25,
POLL_INTERVAL_MS=250;
async function waitForBackgroundCommands(sandboxPid,
signal,
idleTimeouts=IDLE_TIMEOUTS){
let busyDeadlineMs=Date.now()+BUSY_TIMEOUT_MS,
firstSeenMsByKey=new Map;
for(;;){
let runningCommands=[];
for(let command of await listBackgroundCommands(sandboxPid)){
let activityKey=command.map(({
pid,cpuTicks})=>`${pid}:${Math.floor(cpuTicks/ACTIVITY_TICKS)}`).join(),
idleSinceMs=firstSeenMsByKey.get(activityKey)??Date.now();
firstSeenMsByKey.set(activityKey,idleSinceMs);
let idleMs=Date.now()-idleSinceMs;(idleMs<idleTimeouts.serverMs||!await hasListeningSocket(command))&&runningCommands.push({
commandLine:command[0].commandLine,idleMs})}
if(runningCommands.every(({
idleMs})=>idleMs>=idleTimeouts.commandMs)||Date.now()>=busyDeadlineMs||signal.aborted)return runningCommands.map(({
commandLine})=>commandLine);
await(0,import_promises2.setTimeout)(POLL_INTERVAL_MS)}
}
async function listBackgroundCommands(sandboxPid){
let pids=(await(0,import_promises.readdir)("/proc")).filter(name=>/^\d+$/.test(name)).map(Number),
processes=await Promise.all(pids.map(readProcessInfo)),
listChildren=pid=>processes.filter(({parentPid})=>parentPid===pid),
listTree=root=>[root,
...listChildren(root.pid).flatMap(listTree)],
isInfrastructure=({commandLine})=>commandLine.includes(PAUSE_AFTER_EXIT)||/^$|^\S*socat TCP4?-LISTEN:/.test(commandLine),
findCommands=pid=>listChildren(pid).flatMap(child=>isInfrastructure(child)?findCommands(child.pid):[listTree(child)]);
return findCommands(sandboxPid)}
async function readProcessInfo(pid){
let[stat,commandLine]=await Promise.all([readProcessFile(pid,
"stat"),
readProcessFile(pid,"cmdline")]),
statFields=stat.slice(stat.lastIndexOf(")")+2).split(" ");
return{
pid,
parentPid:Number(statFields[1]),
commandLine:commandLine.replaceAll("\0"," ").trim(),
cpuTicks:Number(statFields[11])+Number(statFields[12])}
}
async function hasListeningSocket(command){
let listeningSockets=(await Promise.all(["tcp",
"tcp6"].map(name=>readProcessFile(command[0].pid,`net/${name}`)))).flatMap(table=>table.split(`
`).map(row=>row.trim().split(/\s+/))).flatMap(columns=>columns[3]==="0A"?`socket:[${
columns[9]}]`:[]);
for(let{pid}of command)for(let descriptor of await(0,import_promises.readdir)(`/proc/${
pid}/fd`).catch(()=>[]))if(listeningSockets.includes(await(0,import_promises.readlink)(`/proc/${
pid}/fd/${descriptor}`).catch(()=>"")))return true;
return false}
function readProcessFile(pid,name){
return(0,import_promises.readFile)(`/proc/${pid}/${name}`,"utf8").catch(()=>"")}
var EMPTY_ALLOWLISTS={domains:[],ports:[],variables:[],maskedVariables:{}};
function buildNetworkPolicy(program,
{settings,registries:{urls:registryUrls,goModuleHosts},env}){
let{gateway,directUrls}=program.model??{},
{domains,ports,variables,maskedVariables}=program.access==="read"&&!directUrls?EMPTY_ALLOWLISTS:settings,
maskedCredentials=Object.entries(maskedVariables).flatMap(([name,hosts])=>env[name]?[{
name,hosts,credential:(0,import_network_origins_shared.maskCredential)(env[name])}]:[]),
openUrls=[...gateway?[gateway.url]:[],
...directUrls??[],
...ports.map(port=>`http://localhost:${port}`)],
interceptedUrls=gateway?.interceptedUrls??[],
describeUrl=url=>({pattern:(0,import_network_origins_shared.toHostPattern)(url),isTls:url.startsWith("https:")}),
rules=[...interceptedUrls.flatMap(url=>gateway?{
...describeUrl(url),kind:"gateway",handleRequest:gateway.handleRequest}:[]),
...maskedCredentials.flatMap(({hosts,credential})=>hosts.map(pattern=>({
kind:"masked",isTls:true,pattern,credential}))),
...[...domains,...openUrls.map(import_network_origins_shared.toHostPattern)].map(pattern=>({kind:"open",pattern})),
...registryUrls.map(url=>({
...describeUrl(url),
kind:"read-only",
registryUrl:url,
goModuleHosts}))],
loopbackUrls=[...openUrls,...interceptedUrls,...registryUrls].map(url=>new URL(url)).filter(import_network_origins_shared.isLoopbackUrl);
return{
rules,
forwardedUrls:[...new Map(loopbackUrls.map(url=>[url.host,url])).values()],
env:{
...(0,import_sandbox_variables_shared.pickVariables)(env,name=>variables.some(allowedName=>allowedName===name)),
...Object.fromEntries(maskedCredentials.map(({name,credential})=>[name,credential.placeholder]))}
}
}
function needsCertificateAuthority(rules){
return rules.some(rule=>rule.kind!=="open"&&rule.isTls)}
var CLOUD_METADATA_ADDRESSES=["100.100.100.200",
"168.63.129.16",
"192.0.0.192",
"fd00:ec2::/32",
"fd20:ce::254",
"fd00:c1::a9fe:a9fe",
"fd00:42::42",
"fd00:a9fe:a9fe::1",
"fd00:100::100:200"],
DENIED_CLASSES=[["a loopback address",
import_network_origins_shared.LOOPBACK_RANGES],
["an unspecified address",["0.0.0.0/8","::"]],
["a link-local address",["169.254.0.0/16","fe80::/10"]],
["a multicast address",["224.0.0.0/4","ff00::/8"]],
["the broadcast address",["255.255.255.255"]],
["a cloud metadata address",CLOUD_METADATA_ADDRESSES]],
REASON_ORDER=["a deny-listed address",
...DENIED_CLASSES.map(([why])=>why),
"a listed address",
"one of this host's addresses",
"a non-loopback address",
"an unparsable address"];
function localInterfaceAddresses(){
let byInterface;
try{
byInterface=(0,import_node_os.networkInterfaces)()}catch{
return[]}
return Object.values(byInterface).flat().flatMap(i=>i?[i.address]:[])}
var ResolvedAddressDeniedError=class extends Error{
constructor(hostname,
reason,
addresses){
super(`Connection to ${hostname} blocked: ${reason}`),
this.hostname=hostname,
this.reason=reason,
this.addresses=addresses,
this.code="ERR_SRT_RESOLVED_ADDRESS_DENIED",
this.name="ResolvedAddressDeniedError"}};
function buildRuleSet(rules){
let set={anyPort:new import_node_net.BlockList,byPort:new Map};
for(let rule of rules){
let{range,port}=typeof rule=="string"?{
range:rule,port:void 0}:rule,
list=port===void 0?set.anyPort:set.byPort.get(port);
if(list||set.byPort.set(port,
list=new import_node_net.BlockList),
!(0,import_network_origins_shared.addRange)(list,range))throw new Error(`Invalid IP address or CIDR range: ${
JSON.stringify(range)}`)}
return set}
function inRuleSet(set,address,port){
let forPort=set.byPort.get(port);
return(0,import_network_origins_shared.addressInSet)(set.anyPort,
address)||forPort!==void 0&&(0,import_network_origins_shared.addressInSet)(forPort,
address)}
function createResolvedAddressGuard(opts={
}){
let refused=buildRuleSet((0,import_network_origins_shared.ipLiteralRules)(opts.deniedDomains??[])),
allowed=buildRuleSet((0,import_network_origins_shared.ipLiteralRules)(opts.allowedDomains??[])),
denied=[...DENIED_CLASSES.map(([why,
ranges])=>[why,buildRuleSet(ranges)]),
["a listed address",buildRuleSet(opts.deniedResolvedAddresses??[])]],
resolve=opts.resolve??import_node_dns.lookup,
localSet=()=>{
let list=new import_node_net.BlockList;
for(let a of(opts.localAddresses??localInterfaceAddresses)())(0,import_network_origins_shared.addRange)(list,
a);
return list},
denial=(hostname,
address,
port,
local)=>{
if((0,import_node_net.isIP)(hostname))return;
if(!(0,import_node_net.isIP)(address))return"an unparsable address";
let v4=(0,import_network_origins_shared.embeddedIPv4)(address),
denies=set=>inRuleSet(set,
address,port)||v4!==void 0&&inRuleSet(set,
v4,port);
if(denies(refused))return"a deny-listed address";
if(inRuleSet(allowed,address,port))return;
if((0,import_network_origins_shared.isLoopbackName)(hostname))return(0,import_network_origins_shared.isLoopbackAddress)(address)?void 0:"a non-loopback address";
let why=denied.find(([,set])=>denies(set))?.[0];
if(why)return why;
if((0,import_network_origins_shared.addressInSet)(local,
address)||v4!==void 0&&(0,import_network_origins_shared.addressInSet)(local,
v4))return"one of this host's addresses"};
return{
permits:(hostname,address,port)=>denial(hostname,
address,port,localSet())===void 0,
lookupFor:port=>(hostname,
options,callback)=>{
resolve(hostname,{...options,all:true},(err,addresses)=>{
if(err){
callback(err,[]);
return}
let local=localSet(),
kept=[],
dropped=[],
whys=new Set;
for(let a of addresses){
let why=denial(hostname,a.address,port,local);
why===void 0?kept.push(a):(dropped.push(a.address),
whys.add(why))}
let classes=REASON_ORDER.filter(w=>whys.has(w));
dropped.length&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`Denied address(es) for ${
hostname}:${port}: ${dropped.join(", ")} (${classes.join("; ")})`);
let first=kept[0];
if(!first){
let none=dropped.length?new ResolvedAddressDeniedError(hostname,
`resolved to ${classes.join(" / ")}`,
dropped):Object.assign(new Error(`getaddrinfo ENOTFOUND ${
hostname}`),{
code:"ENOTFOUND"}
);
callback(none,[]);
return}
options.all?callback(null,kept):callback(null,
first.address,first.family)}
)}}
}
var AUDIT_PATH_PATTERN=/\/-\/npm\/v1\/security\/(advisories\/bulk|audits(\/quick)?)$/;
function isReadOnlyRequest({method,headers},url){
if(Object.keys(headers).some(name=>/^x-(http-)?method/.test(name))||url.searchParams.has("_method"))return false;
if(method==="POST")return AUDIT_PATH_PATTERN.test(url.pathname);
let hasBody=Number(headers["content-length"]??0)>0||"transfer-encoding"in headers;
return(method==="GET"||method==="HEAD")&&!hasBody}
var MAX_DENIED_HOSTS=100,
HOST_DENIED=`Connection blocked by network allowlist
`,
WRITE_DENIED=`Package registries are read-only in the sandbox
`,
SandboxProxy=class{
deniedHosts=new Set;
#options;
#server=(0,import_node_http.createServer)({requestTimeout:0,keepAliveTimeout:0});
#sockets=new Set;
#origins=new WeakMap;
constructor(options){
this.#options=options,
this.#server.on("connection",
socket=>{
this.#sockets.add(socket.on("error",()=>{}).on("close",()=>this.#sockets.delete(socket)))}
).on("connect",
(request,socket,head)=>this.#openTunnel(request,
socket,head).catch(()=>socket.end(`HTTP/1.1 502 Bad Gateway\r
\r
`))).on("request",
(request,response)=>this.#forwardRequest(request,
response).catch(error=>sendText(response,
502,(0,import_core_errors_shared.getErrorMessage)(error))))}
async listen(address){
return await(0,import_node_events.once)(this.#server.listen(address),"listening"),
this.#server.address().port}
close(){
this.#server.close();
for(let socket of this.#sockets)socket.destroy()}
async#openTunnel(request,socket,head){
if(!this.#isAuthenticated(request))return void socket.end(`HTTP/1.1 407 Proxy Authentication Required\r
\r
`);
let url=new URL(`https://${request.url}`),
rules=this.#findRules(url),
[rule]=rules;
if(!rule)return void socket.end(`HTTP/1.1 403 Forbidden\r
\r
${
HOST_DENIED}`);
let upstreamSocket=rule.kind==="open"?await this.#connectUpstream(url):void 0;
if(socket.write(`HTTP/1.1 200 Connection Established\r
\r
`),
socket.unshift(head),
upstreamSocket)return void(0,import_node_stream.pipeline)(socket,upstreamSocket,socket,()=>upstreamSocket.destroy());
let secureContext=rules.some(otherRule=>otherRule.kind!=="open"&&otherRule.isTls)?this.#options.authority?.getServerContext((0,import_network_origins_shared.stripBrackets)(url.hostname)):void 0,
tunnel=secureContext?new import_node_tls.TLSSocket(socket,{isServer:true,secureContext}):socket;
this.#origins.set(tunnel,`${secureContext?"https":"http"}://${url.hostname}:${(0,import_network_origins_shared.getPort)(url)}`),
this.#server.emit("connection",tunnel)}
#connectUpstream(url){
let[host,port]=[(0,import_network_origins_shared.stripBrackets)(url.hostname),(0,import_network_origins_shared.getPort)(url)],
proxyUrl=(0,import_network_origins_shared.findProxyUrl)(url,this.#options.env);
return proxyUrl?(0,import_network_origins_shared.connectViaParentProxy)(proxyUrl,
host,port):(0,import_network_origins_shared.dialDirect)(host,
port,this.#createLookup(port))}
async#forwardRequest(request,response){
let origin=this.#origins.get(request.socket);
if(!origin&&!this.#isAuthenticated(request))return sendText(response,407,"");
let url=new URL(request.url??"",origin),
rules=this.#findRules(url),
[rule]=rules;
if(!rule)return sendText(response,403,HOST_DENIED);
if(rule.kind==="gateway"){
let targetOrigin=new URL(`${rule.isTls?"https":"http"}://${url.hostname}:${(0,import_network_origins_shared.getPort)(url)}`);
return rule.handleRequest(request,response,targetOrigin)}
if(!rules.some(({kind})=>kind==="open")){
let registryRules=rules.filter(otherRule=>otherRule.kind==="read-only");
if(registryRules.length>0&&!isReadOnlyRequest(request,url))return sendText(response,
403,WRITE_DENIED);
if(!this.#isGoModuleAllowed(url,registryRules))return sendText(response,403,HOST_DENIED)}
let isHttps=url.protocol==="https:",
credentials=rules.flatMap(otherRule=>otherRule.kind==="masked"&&isHttps?otherRule.credential:[]),
{authority,env}=this.#options,
upstreamRequest=await(0,import_network_origins_shared.openUpstreamRequest)({
url,
env,
method:request.method,
headers:(0,import_network_origins_shared.unmaskHeaders)(request.headers,credentials),
lookup:this.#createLookup((0,import_network_origins_shared.getPort)(url)),
...isHttps&&authority&&{secureContext:authority.getClientContext()}
});
response.on("close",()=>response.writableFinished||upstreamRequest.destroy());
let upstreamResponse=await(0,import_network_origins_shared.waitForResponse)(request.pipe(upstreamRequest));(0,
import_network_origins_shared.copyResponseHead)(upstreamResponse,response),(0,
import_node_stream.pipeline)(upstreamResponse,response,()=>{})}
#createLookup(port){
let allowedDomains=this.#options.rules.map(({pattern})=>pattern);
return(...args)=>createResolvedAddressGuard({allowedDomains}).lookupFor(port)(...args)}
#findRules(url){
let rules=this.#options.rules.filter(({pattern})=>(0,import_network_origins_shared.matchesHostPattern)(url,pattern));
return rules.length===0&&this.deniedHosts.size<MAX_DENIED_HOSTS&&this.deniedHosts.add([80,
443].includes((0,import_network_origins_shared.getPort)(url))?url.hostname:url.host),
rules}
#isGoModuleAllowed(url,registryRules){
let[rule=registryRules[0]]=registryRules.filter(({
registryUrl})=>url.pathname.startsWith(new URL(registryUrl).pathname)).sort((a,
b)=>b.registryUrl.length-a.registryUrl.length),
host=rule&&(0,import_sandbox_go_modules_shared.findGoModuleHost)(url,rule.registryUrl);
return host===void 0||rule?.goModuleHosts.includes(host)?true:/^[a-z\d.-]+$/.test(host)&&this.#findRules(new URL(`https://${
host}`)).length>0}
#isAuthenticated({headers}){
let{password}=this.#options,
[,encodedCredentials=""]=headers["proxy-authorization"]?.split(" ")??[];
return!password||Buffer.from(encodedCredentials,"base64").toString().endsWith(`:${password}`)}
};
function sendText(response,status,text2){
response.headersSent?response.destroy():response.writeHead(status,
{"content-type":"text/plain"}).end(text2)}
async function ripGrep(args,
target,
abortSignal,
config={command:"rg"}){
let{command,args:commandArgs=[],argv0}=config,
child=(0,import_child_process.spawn)(command,[...commandArgs,...args,target],{
argv0,
signal:abortSignal,
timeout:1e4,
windowsHide:true}
),
[stdout,stderr,code]=await Promise.all([(0,import_consumers.text)(child.stdout),(0,
import_consumers.text)(child.stderr),
new Promise((resolve,reject)=>{
child.on("close",resolve),
child.on("error",reject)}
)]);
if(code===0)return stdout.trim().split(`
`).filter(Boolean);
if(code===1)return[];
throw new Error(`ripgrep failed with exit code ${code}: ${stderr}`)}
var DEFAULT_MANDATORY_DENY_SEARCH_DEPTH=3;
function findSymlinkInPath(targetPath,
allowedWritePaths){
let parts=targetPath.split(import_node_path3.default.sep),
currentPath="";
for(let part of parts){
if(!part)continue;
let nextPath=currentPath+import_node_path3.default.sep+part;
try{
if(fs.lstatSync(nextPath).isSymbolicLink()&&allowedWritePaths.some(allowedPath=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(nextPath,
allowedPath)))return nextPath}catch{
break}
currentPath=nextPath}
return null}
var MAX_SYMLINK_RESOLUTION_DEPTH=40;
function resolveSymlinkedDenyPath(targetPath){
let current=targetPath;
for(let i=0;i<MAX_SYMLINK_RESOLUTION_DEPTH;i++){
try{
return fs.realpathSync(current)}catch{
}
let ancestor=current,
remainder=[],
resolvedAncestor=null;
for(;resolvedAncestor===null;){
let parent=import_node_path3.default.dirname(ancestor);
if(parent===ancestor)return null;
remainder.unshift(import_node_path3.default.basename(ancestor)),
ancestor=parent;
try{
resolvedAncestor=fs.realpathSync(ancestor)}catch{
}
}
let firstMissing=import_node_path3.default.join(resolvedAncestor,remainder[0]),
linkTarget=null;
try{
linkTarget=fs.readlinkSync(firstMissing)}catch{
}
if(linkTarget===null)return import_node_path3.default.join(resolvedAncestor,
...remainder);
current=import_node_path3.default.join(import_node_path3.default.resolve(import_node_path3.default.dirname(firstMissing),
linkTarget),
...remainder.slice(1))}
return null}
function hasFileAncestor(targetPath){
let parts=targetPath.split(import_node_path3.default.sep),
currentPath="";
for(let part of parts){
if(!part)continue;
let nextPath=currentPath+import_node_path3.default.sep+part;
try{
if(fs.statSync(nextPath).isFile())return true}catch{
break}
currentPath=nextPath}
return false}
function findFirstNonExistentComponent(targetPath){
let parts=targetPath.split(import_node_path3.default.sep),
currentPath="";
for(let part of parts){
if(!part)continue;
let nextPath=currentPath+import_node_path3.default.sep+part;
if(!fs.existsSync(nextPath))return nextPath;
currentPath=nextPath}
return targetPath}
function linuxGetCwdMandatoryDenyPaths(allowGitConfig=false){
let cwd=process.cwd(),
denyPaths=[...import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.DANGEROUS_FILES.map(f=>import_node_path3.default.resolve(cwd,
f)),
...(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.getDangerousDirectories)().map(d=>import_node_path3.default.resolve(cwd,d))],
dotGitPath=import_node_path3.default.resolve(cwd,".git"),
dotGitIsDirectory=false;
try{
dotGitIsDirectory=fs.statSync(dotGitPath).isDirectory()}catch{
}
return dotGitIsDirectory&&(denyPaths.push(import_node_path3.default.resolve(cwd,
".git/hooks")),
allowGitConfig||denyPaths.push(import_node_path3.default.resolve(cwd,
".git/config"))),
denyPaths}
async function linuxGetMandatoryDenyPaths(ripgrepConfig={
command:"rg"},
maxDepth=DEFAULT_MANDATORY_DENY_SEARCH_DEPTH,
allowGitConfig=false,
abortSignal){
let cwd=process.cwd(),
fallbackController=new AbortController,
signal=abortSignal??fallbackController.signal,
dangerousDirectories=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.getDangerousDirectories)(),
denyPaths=linuxGetCwdMandatoryDenyPaths(allowGitConfig),
iglobArgs=[];
for(let fileName of import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.DANGEROUS_FILES)iglobArgs.push("--iglob",
fileName);
for(let dirName of dangerousDirectories)iglobArgs.push("--iglob",
`**/${dirName}/**`);
iglobArgs.push("--iglob","**/.git/hooks/**"),
allowGitConfig||iglobArgs.push("--iglob",
"**/.git/config");
let matches=[];
try{
matches=await ripGrep(["--files",
"--hidden",
"--max-depth",
String(maxDepth),
...iglobArgs,
"-g",
"!**/node_modules/**"],
cwd,
signal,
ripgrepConfig)}catch(error){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox] ripgrep scan failed: ${error}`)}
for(let match of matches){
let absolutePath=import_node_path3.default.resolve(cwd,match),
foundDir=false;
for(let dirName of[...dangerousDirectories,".git"]){
let normalizedDirName=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizeCaseForComparison)(dirName),
segments=absolutePath.split(import_node_path3.default.sep),
dirIndex=segments.findIndex(s=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizeCaseForComparison)(s)===normalizedDirName);
if(dirIndex!==-1){
if(dirName===".git"){
let gitDir=segments.slice(0,dirIndex+1).join(import_node_path3.default.sep);
match.includes(".git/hooks")?denyPaths.push(import_node_path3.default.join(gitDir,
"hooks")):match.includes(".git/config")&&denyPaths.push(import_node_path3.default.join(gitDir,
"config"))}else denyPaths.push(segments.slice(0,
dirIndex+1).join(import_node_path3.default.sep));
foundDir=true;
break}
}
foundDir||denyPaths.push(absolutePath)}
return[...new Set(denyPaths)]}
var bwrapMountPoints=new Set,
emptyMountSourceDir;
function ensureEmptyMountSourceDir(){
if(emptyMountSourceDir!==void 0){
try{
let stat=fs.lstatSync(emptyMountSourceDir);
if(stat.isDirectory()&&stat.uid===process.getuid?.()&&(stat.mode&63)===0&&fs.readdirSync(emptyMountSourceDir).length===0)return emptyMountSourceDir}catch{
}(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Not reusing the empty-directory mount source, it is gone or no longer our own empty directory: ${
emptyMountSourceDir}`)}
return emptyMountSourceDir=fs.mkdtempSync(import_node_path3.default.join((0,import_node_os2.tmpdir)(),"claude-empty-")),
fs.chmodSync(emptyMountSourceDir,448),
emptyMountSourceDir}
function isStaleBwrapMountPoint(p){
try{
let stat=fs.lstatSync(p);
return stat.isFile()&&stat.size===0&&(stat.mode&146)===0&&stat.nlink===1}catch{
return false}
}
var CAP_SETFCAP=31,
boundingCapabilities,
capabilityReadFailureLogged=false;
function processHasBoundingCapability(cap){
let bits=boundingCapabilities;
if(bits===void 0){
let failure="has no CapBnd or CapInh line";
try{
bits=boundingCapabilitiesFromStatus(fs.readFileSync("/proc/self/status",
"utf8")),
boundingCapabilities=bits}catch(e){
failure=`could not be read (${String(e)})`}
if(bits===void 0)return capabilityReadFailureLogged||(capabilityReadFailureLogged=true,(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] /proc/self/status ${
failure} - assuming this process holds no capabilities`,
{level:"warn"})),
false}
return(bits>>BigInt(cap)&1n)===1n}
function boundingCapabilitiesFromStatus(status){
let bounding=status.match(/^CapBnd:\s*([0-9a-fA-F]+)\s*$/m),
inheritable=status.match(/^CapInh:\s*([0-9a-fA-F]+)\s*$/m);
return bounding&&inheritable?BigInt("0x"+bounding[1])|BigInt("0x"+inheritable[1]):void 0}
function capabilityArgs({
euid,
hasSetfcap,
usesSeccompHelper}){
let args=["--cap-drop","ALL"];
return euid!==0||!hasSetfcap||usesSeccompHelper&&args.push("--cap-add",
"CAP_SETFCAP"),
args}
var setfcapMissingLogged=false,
CAP_SETFCAP_MISSING_MESSAGE=`running as uid 0 without CAP_SETFCAP in this process's capability bounding set - on kernels that enforce the CAP_SETFCAP requirement for mapping uid 0 into a user namespace (Linux 5.12 and distribution backports) every sandboxed command fails while writing a uid map ("Operation not permitted"). Grant CAP_SETFCAP to this process, or run as a non-root user`,
linuxMaxArgStrlen;
function maxArgStrlen(){
if(linuxMaxArgStrlen===void 0){
let pageSize=4096;
try{
let auxv=fs.readFileSync("/proc/self/auxv"),
wordBytes=/64|s390x/.test(process.arch)?8:4,
low=Math.min(wordBytes,6),
word=at=>(0,import_node_os2.endianness)()==="BE"?auxv.readUIntBE(at+wordBytes-low,
low):auxv.readUIntLE(at,
low);
for(let at=0;at+2*wordBytes<=auxv.length;at+=2*wordBytes)if(word(at)===6){
pageSize=word(at+wordBytes);
break}
}catch{
}
linuxMaxArgStrlen=32*pageSize}
return linuxMaxArgStrlen}
var ARG_HEADROOM_BYTES=4096,
BWRAP_MAX_ARGS=9e3,
BWRAP_ARGS_FD=9,
O_TMPFILE=4194304|fs.constants.O_DIRECTORY,
bwrapArgsFds=new Set;
function bwrapArgsProfilePath(fd){
return`/proc/${process.pid}/fd/${fd}`}
function openBwrapArgsProfile(mountWords){
let contents=mountWords.map(word=>word+"\0").join(""),
failures=[];
for(let dir of new Set([(0,import_node_os2.tmpdir)(),"/dev/shm"])){
let fd;
try{
fd=fs.openSync(dir,O_TMPFILE|fs.constants.O_RDWR,384)}catch(error){
failures.push(`${dir}: ${errorText(error)}`);
continue}
try{
fs.writeFileSync(fd,contents),
fs.fchmodSync(fd,256),
fs.closeSync(fs.openSync(bwrapArgsProfilePath(fd),fs.constants.O_RDONLY))}catch(error){
failures.push(`${dir}: ${errorText(error)}`),
fs.closeSync(fd);
continue}
return bwrapArgsFds.add(fd),
fd}
throw new Error(`no unnamed file could be opened for it (${
failures.join("; ")})`)}
function closeBwrapArgsProfile(fd){
bwrapArgsFds.delete(fd);
try{
fs.closeSync(fd)}catch{
}
}
function errorText(error){
return error instanceof Error?error.message:String(error)}
var LinuxSandboxProfileError=class extends Error{
constructor(code,
message,
cause){
super(message),
this.name="LinuxSandboxProfileError",
this.code=code,
cause!==void 0&&Object.defineProperty(this,
"cause",{
value:cause,
writable:true,
configurable:true,
enumerable:false}
)}};
function renderBwrapInvocation(bwrapBinary,
bwrapArgs,
mounts){
if(bwrapArgs.length>BWRAP_MAX_ARGS)throw new LinuxSandboxProfileError("too_many_arguments",
`Sandbox profile has ${bwrapArgs.length} bwrap arguments and bwrap accepts at most ${BWRAP_MAX_ARGS} (about ${BWRAP_MAX_ARGS/3} mounts); reduce what the configuration expands to: each path takes about three arguments, each environment variable two`);
let mountWords=bwrapArgs.slice(mounts.start,mounts.end);
if(mountWords.some(word=>word.includes("\0")))throw new LinuxSandboxProfileError("nul_in_path",
"Sandbox profile contains a path with a NUL byte, which neither a command line nor a file of bwrap arguments can carry");
let inline=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([bwrapBinary,...bwrapArgs]),
inlineBytes=Buffer.byteLength(inline,"utf8"),
limit=maxArgStrlen()-1;
if(inlineBytes<=limit-ARG_HEADROOM_BYTES)return inline;
let tooLong=`Sandbox profile is too long for the command line (${inlineBytes} bytes; past ${limit-ARG_HEADROOM_BYTES} it goes through a file)`;
if(bwrapArgs.length+2>BWRAP_MAX_ARGS)throw new LinuxSandboxProfileError("too_many_arguments",
`${tooLong} and, passed through a file, would exceed the ${BWRAP_MAX_ARGS} arguments bwrap accepts`);
let argsFd;
try{
argsFd=openBwrapArgsProfile(mountWords)}catch(error){
throw new LinuxSandboxProfileError("args_file_unavailable",
`${tooLong} and cannot be passed through a file: ${errorText(error)}`,
error)}
let viaArgsFile=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)(["/bin/sh",
"-c",
`exec ${BWRAP_ARGS_FD}<"$1" && shift && exec "$@"`,
"srt-args",
bwrapArgsProfilePath(argsFd),
bwrapBinary,
...bwrapArgs.slice(0,mounts.start),
"--args",
String(BWRAP_ARGS_FD),
...bwrapArgs.slice(mounts.end)]),
viaArgsFileBytes=Buffer.byteLength(viaArgsFile,"utf8");
if(viaArgsFileBytes>limit)throw closeBwrapArgsProfile(argsFd),
new LinuxSandboxProfileError("command_too_long",
`Sandboxed command is too long for one shell argument even with the mounts passed through a file (${viaArgsFileBytes} bytes; the limit here is ${limit})`);
return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] bwrap mounts moved to an unnamed file, read through ${
bwrapArgsProfilePath(argsFd)} on bwrap's fd ${BWRAP_ARGS_FD}: the command line would be ${inlineBytes} bytes as one argument`),
viaArgsFile}
var activeSandboxCount=0,
exitHandlerRegistered=false;
function registerExitCleanupHandler(){
exitHandlerRegistered||(process.on("exit",
()=>{
cleanupBwrapMountPoints({force:true})}
),
exitHandlerRegistered=true)}
function cleanupBwrapMountPoints(opts){
if(opts?.force)activeSandboxCount=0;else if(activeSandboxCount>0&&activeSandboxCount--,
activeSandboxCount>0){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Deferring mount point cleanup \u2014 ${
activeSandboxCount} sandbox(es) still active`);
return}
for(let mountPoint of bwrapMountPoints)try{
let stat=fs.statSync(mountPoint);
stat.isFile()&&stat.size===0?(fs.unlinkSync(mountPoint),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Cleaned up bwrap mount point (file): ${
mountPoint}`)):stat.isDirectory()&&fs.readdirSync(mountPoint).length===0&&(fs.rmdirSync(mountPoint),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Cleaned up bwrap mount point (dir): ${
mountPoint}`))}catch{
}
if(bwrapMountPoints.clear(),emptyMountSourceDir!==void 0)try{
fs.rmdirSync(emptyMountSourceDir),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Cleaned up the empty-directory mount source: ${
emptyMountSourceDir}`),
emptyMountSourceDir=void 0}catch(err){
let code=err.code;
code==="ENOTEMPTY"&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Left the empty-directory mount source behind, something has written into it: ${
emptyMountSourceDir}`),(code==="ENOENT"||code==="ENOTDIR")&&(emptyMountSourceDir=void 0)}
for(let argsFd of[...bwrapArgsFds])closeBwrapArgsProfile(argsFd)}
function resolveApplySeccompPrefix(applyPath,
argv0){
if(argv0){
if(!applyPath)throw new Error("seccompConfig.argv0 requires seccompConfig.applyPath");
return`ARGV0=${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([argv0])} ${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([applyPath])} `}
let binary=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.getApplySeccompBinaryPath)(applyPath);
return binary?`${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([binary])} `:void 0}
function buildSandboxCommand(httpSocketPath,
socksSocketPath,
userCommand,
applySeccompPrefix,
shell,
socatPath){
let shellPath=shell||"bash",
socat=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([socatPath??"socat"]),
socatCommands=[`${
socat} TCP-LISTEN:3128,fork,reuseaddr UNIX-CONNECT:${httpSocketPath} >/dev/null 2>&1 &`,
`${socat} TCP-LISTEN:1080,fork,reuseaddr UNIX-CONNECT:${socksSocketPath} >/dev/null 2>&1 &`,
"trap 'rc=$?; kill %1 %2 2>/dev/null; exit $rc' EXIT"];
if(applySeccompPrefix){
let applySeccompCmd=applySeccompPrefix+(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([shellPath,
"-c",userCommand]),
innerScript=[...socatCommands,applySeccompCmd].join(`
`);
return`${shellPath} -c ${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([innerScript])}`}else{
let innerScript=[...socatCommands,`eval ${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([userCommand])}`].join(`
`);
return`${shellPath} -c ${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([innerScript])}`}
}
function isTransientErrno(err){
let code=err?.code;
return code==="EIO"||code==="ESTALE"||code==="EMFILE"||code==="ENFILE"||code==="EAGAIN"}
function retryingTransient(attempt){
try{
return attempt()}catch(err){
if(!isTransientErrno(err))throw err}
return attempt()}
var KERNEL_TOP_LEVEL_DIRS=["/proc","/dev","/sys"];
function ancestorPinArgs(seeds,
writeRoots){
let{rootIsWriteRoot}=writeRoots,
pinDirs=new Set,
coverDirs=new Set,
visited=new Set;
for(let seed of seeds)if(!(rootIsWriteRoot&&KERNEL_TOP_LEVEL_DIRS.some(dir=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(seed,
dir))))for(let dir=import_node_path3.default.dirname(seed);
dir!=="/"&&!visited.has(dir)&&writeRoots.isWithinAllowedWrite(dir);
dir=import_node_path3.default.dirname(dir)){
if(visited.add(dir),rootIsWriteRoot){
if(import_node_path3.default.dirname(dir)==="/"){
coverDirs.add(dir);
continue}}else if(writeRoots.isAllowedWriteRoot(dir))continue;
try{
fs.statSync(dir)}catch(err){
if((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAbsenceErrno)(err))continue}
pinDirs.add(dir)}
let covers=[...coverDirs];
return covers.length>0&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Covering the pinned ancestors under: ${
covers.join(", ")}`),
[...[...pinDirs].sort((a,
b)=>a.split("/").length-b.split("/").length).flatMap(dir=>["--ro-bind",
dir,dir]),
...covers.flatMap(dir=>["--bind",dir,dir])]}
function pushReadDenyDirMounts(args,
unit){
let{landing,allowedWritePaths,readAllowPaths}=unit;
args.push("--tmpfs",landing);
let restorePlacementOf=p=>{
let dest=unit.nameLocation(p);
if(!(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(dest,landing))return;
let{canonical:source,resolved}=unit.resolve(p);
if(!resolved){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Not restoring ${
p} over denyRead tmpfs ${landing}: nothing there resolves (absent, dangling or unreadable), so the only source available is the name itself`,
{level:"warn"});
return}
if(!(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(source,landing)){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Not restoring ${
p} over denyRead tmpfs ${landing}: it resolves outside it, to ${source}`,
{level:"warn"});
return}
if(source!==dest){
let denied=unit.readDenialAround(source);
if(denied!==void 0){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Not restoring ${
p} over denyRead tmpfs ${landing}: it resolves to ${source}, and the read section denies or masks ${denied}`,
{level:"warn"});
return}
}
return{source,dest}
},
restoredWrites=[];
for(let writePath of allowedWritePaths){
let placement=restorePlacementOf(writePath);
placement!==void 0&&(args.push("--bind",
placement.source,placement.dest),
restoredWrites.push(placement),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Re-bound write path wiped by denyRead tmpfs: ${
writePath}`))}
let restoredReads=[];
for(let allowPath of readAllowPaths){
let placement=restorePlacementOf(allowPath);
placement!==void 0&&(restoredWrites.some(w=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(placement.dest,
w.dest))||(args.push("--ro-bind",
placement.source,placement.dest),
restoredReads.push(placement),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Re-allowed read access within denied region: ${
allowPath}`)))}
return{restoredWrites,restoredReads}
}
async function generateFilesystemArgs(readConfig,
writeConfig,
maskedFileBinds,
maskedFileStoreDir,
ripgrepConfig={command:"rg"},
mandatoryDenySearchDepth=DEFAULT_MANDATORY_DENY_SEARCH_DEPTH,
allowGitConfig=false,
abortSignal){
let args=[],
allowedWritePaths=[],
denyWriteArgs=[],
readOnlyDenyDirSpellings=new Map,
denyWriteRawDests=new Map,
emptySource,
canonicalFormCache=new Map,
canonicalFormGuesses=new Set,
canonicalFormUnresolved=new Set,
canonicalForm=p=>{
let canonical=canonicalFormCache.get(p);
if(canonical===void 0){
try{
canonical=retryingTransient(()=>fs.realpathSync(p))}catch(err){
canonical=p,
canonicalFormUnresolved.add(p),(0,
import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAbsenceErrno)(err)||canonicalFormGuesses.add(p)}
canonicalFormCache.set(p,canonical)}
return canonical},
canonicalLocationOf=p=>({
canonical:canonicalForm(p),
resolved:!canonicalFormUnresolved.has(p)}),
mountForms=p=>{
let canonical=canonicalForm(p);
return canonical===p?[p]:[p,canonical]},
nameLocationOf=p=>{
if(p==="/")return p;
let parent=canonicalForm(import_node_path3.default.dirname(p));
return`${parent==="/"?"":parent}/${import_node_path3.default.basename(p)}`},
isWithinAnyAllowedWritePath=candidatePath=>allowedWritePaths.some(allowedPath=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(candidatePath,
allowedPath)),
isAllowedWriteRoot=candidatePath=>allowedWritePaths.includes(candidatePath),
readAllowPathsMemo,
readAllowPaths=()=>readAllowPathsMemo??(readAllowPathsMemo=(readConfig?.allowWithinDeny||[]).map(p=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(p))),
readDenyTargetOf=entry=>{
for(let candidate=entry;;candidate=import_node_path3.default.dirname(candidate)){
if(candidate==="/"&&candidate!==entry)return;
try{
let stats=retryingTransient(()=>fs.statSync(candidate));
return{
path:candidate,
isDirectory:stats.isDirectory(),
isStandIn:candidate!==entry}
}catch(err){
if((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAbsenceErrno)(err)||candidate==="/")return}
}
},
readDenyMountOf=entry=>{
let target=readDenyTargetOf(entry);
if(target===void 0)return;
let landing=canonicalForm(target.path);
if(landing!=="/")return{
landing,
named:target.path,
isDirectory:target.isDirectory,
isStandIn:target.isStandIn};
let holder=canonicalForm(import_node_path3.default.dirname(target.path));
if(holder!=="/")return{
landing:holder,
named:target.path,
isDirectory:true,
isStandIn:true}
},
readDenyEntriesMemo,
readDenyEntries=()=>{
if(readDenyEntriesMemo!==void 0)return readDenyEntriesMemo;
if(!readConfig)return[];
let entries=[];
for(let p of readConfig.denyOnly||[]){
if((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(p)!=="/"){
entries.push(p);
continue}
let children=retryingTransient(()=>fs.readdirSync("/"));
for(let child of children){
if(KERNEL_TOP_LEVEL_DIRS.includes(`/${child}`))continue;
let childLocation=canonicalForm("/"+child);
if(readAllowPaths().some(allowPath=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(childLocation,
nameLocationOf(allowPath)))){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Root deny expansion skips /${
child}: covered by allowRead`);
continue}
entries.push("/"+child)}
}
return fs.existsSync("/etc/ssh/ssh_config.d")&&entries.push("/etc/ssh/ssh_config.d"),
readDenyEntriesMemo=entries,
entries},
canonicalDepth=p=>canonicalForm(p).split("/").length,
readDenyPlanMemo,
readDenyPlan=()=>readDenyPlanMemo??(readDenyPlanMemo=readDenyEntries().map(p=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(p)).sort((a,
b)=>canonicalDepth(a)-canonicalDepth(b)).map(normalizedPath=>{
let mount=readDenyMountOf(normalizedPath);
return{
normalizedPath,
mount,
liftedFile:mount!==void 0&&!mount.isDirectory&&readAllowPaths().some(allowPath=>nameLocationOf(allowPath)===mount.landing)}
})),
ancestorPinInsertAt;
if(writeConfig){
args.push("--ro-bind","/","/");
let beneathAllowBinds=args.length;
for(let pathPattern of writeConfig.allowOnly||[]){
let normalized=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(pathPattern),
normalizedPath=normalized===""?"":normalized.replace(/\/+$/,
"")||"/";
if((0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Processing write path: ${
pathPattern} -> ${normalizedPath}`),
normalizedPath.startsWith("/dev/")){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping /dev path: ${normalizedPath}`);
continue}
if(!fs.existsSync(normalizedPath)){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping non-existent write path: ${
normalizedPath}`);
continue}
try{
let resolvedPath=fs.realpathSync(normalizedPath),
normalizedForComparison=normalizedPath.replace(/\/+$/,"");
if(resolvedPath!==normalizedForComparison&&(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isSymlinkOutsideBoundary)(normalizedPath,
resolvedPath)){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping symlink write path pointing outside expected location: ${
pathPattern} -> ${resolvedPath}`);
continue}
}catch{(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping write path that could not be resolved: ${
normalizedPath}`);
continue}
args.push("--bind",normalizedPath,normalizedPath),
allowedWritePaths.push(normalizedPath)}
ancestorPinInsertAt=isAllowedWriteRoot("/")?args.length:beneathAllowBinds;
let stubSkipVetoInputs,
getStubSkipVetoInputs=()=>{
if(stubSkipVetoInputs!==void 0)return stubSkipVetoInputs;
let unusable=cause=>((0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Read-deny prediction unusable (${
cause}); keeping every deny placeholder, which refuses to start wherever a covering deny directory is read-only: bubblewrap cannot create a placeholder's mount point there`,
{level:"warn"}),
{usable:false});
try{
let allowedWritePathsBothForms=allowedWritePaths.flatMap(mountForms),
prospectiveReadDenyTmpfsDirsBothForms=readDenyPlan().flatMap(({
mount})=>mount?.isDirectory?[...new Set([...mountForms(mount.named),
mount.landing])].filter(form=>form!=="/"):[]);
stubSkipVetoInputs=canonicalFormGuesses.size>0?unusable(`no canonical location for ${
[...canonicalFormGuesses].join(", ")}`):{
usable:true,
allowedWritePathsBothForms,
prospectiveReadDenyTmpfsDirsBothForms}
}catch(err){
stubSkipVetoInputs=unusable(`deriving it threw: ${err}`)}
return stubSkipVetoInputs},
denyPaths=[...writeConfig.denyWithinAllow||[],
...await linuxGetMandatoryDenyPaths(ripgrepConfig,
mandatoryDenySearchDepth,
allowGitConfig,
abortSignal)],
seenDenyWrite=new Set,
placeholderSourceArgIndex=new Map;
for(let pathPattern of denyPaths){
let rawPath=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(pathPattern);
if(rawPath.startsWith("/dev/"))continue;
let resolvedPath=resolveSymlinkedDenyPath(rawPath);
if(resolvedPath===null||resolvedPath.startsWith("/dev/")||findSymlinkInPath(resolvedPath,allowedWritePaths))continue;
let isDirectory=false;
try{
isDirectory=fs.statSync(resolvedPath).isDirectory()}catch{
continue}
if(isDirectory&&isWithinAnyAllowedWritePath(resolvedPath)){
let spellings=readOnlyDenyDirSpellings.get(resolvedPath);
spellings===void 0&&(spellings=new Set,
readOnlyDenyDirSpellings.set(resolvedPath,spellings)),
spellings.add(rawPath)}
}
let coveringDirUnsafeVerdicts=new Map,
coveringDirIsUnsafe=denyDir=>{
let cached=coveringDirUnsafeVerdicts.get(denyDir);
if(cached!==void 0)return cached;
let vetoInputs=getStubSkipVetoInputs(),
unsafe=!vetoInputs.usable||vetoInputs.allowedWritePathsBothForms.some(writePath=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isStrictlyUnder)(writePath,
denyDir)&&vetoInputs.prospectiveReadDenyTmpfsDirsBothForms.some(tmpfsDir=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(writePath,
tmpfsDir)))||vetoInputs.prospectiveReadDenyTmpfsDirsBothForms.some(tmpfsDir=>[denyDir,
...readOnlyDenyDirSpellings.get(denyDir)??[]].some(spelling=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(spelling,
tmpfsDir)));
return coveringDirUnsafeVerdicts.set(denyDir,unsafe),
unsafe},
readOnlyDenyDirs=[...readOnlyDenyDirSpellings.keys()],
coveredBySafeReadOnlyDenyDir=candidate=>{
let covered=false;
for(let denyDir of readOnlyDenyDirs)if((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isStrictlyUnder)(candidate,
denyDir)){if(coveringDirIsUnsafe(denyDir)){
if(denyDir==="/"){
let vetoInputs=getStubSkipVetoInputs();
vetoInputs.usable&&!vetoInputs.prospectiveReadDenyTmpfsDirsBothForms.some(tmpfsDir=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(candidate,
tmpfsDir))&&(covered=true);
continue}
return false}
covered=true}
return covered};
for(let pathPattern of denyPaths){
let rawPath=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(pathPattern);
if(rawPath.startsWith("/dev/"))continue;
let normalizedPath=resolveSymlinkedDenyPath(rawPath);
if(normalizedPath===null){
let unresolvableSymlink=findSymlinkInPath(rawPath,
allowedWritePaths);
unresolvableSymlink&&!seenDenyWrite.has(unresolvableSymlink)&&(seenDenyWrite.add(unresolvableSymlink),
denyWriteArgs.push("--ro-bind","/dev/null",unresolvableSymlink),
denyWriteRawDests.set(unresolvableSymlink,rawPath)),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Deny path could not be resolved through symlinks, failing closed: ${
rawPath}`);
continue}
if(normalizedPath!==rawPath&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Resolved symlinked deny path: ${
rawPath} -> ${normalizedPath}`),
normalizedPath.startsWith("/dev/")||seenDenyWrite.has(normalizedPath))continue;
seenDenyWrite.add(normalizedPath);
let symlinkInPath=findSymlinkInPath(normalizedPath,allowedWritePaths);
if(symlinkInPath){
seenDenyWrite.has(symlinkInPath)||(seenDenyWrite.add(symlinkInPath),
denyWriteArgs.push("--ro-bind","/dev/null",symlinkInPath),
denyWriteRawDests.set(symlinkInPath,rawPath)),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Mounted /dev/null at symlink ${
symlinkInPath} to prevent symlink replacement attack`);
continue}
if((isWithinAnyAllowedWritePath(import_node_path3.default.dirname(normalizedPath))||isWithinAnyAllowedWritePath(normalizedPath))&&isStaleBwrapMountPoint(normalizedPath)){
coveredBySafeReadOnlyDenyDir(normalizedPath)||(denyWriteArgs.push("--ro-bind",
"/dev/null",normalizedPath),
denyWriteRawDests.set(normalizedPath,rawPath)),
bwrapMountPoints.add(normalizedPath),
registerExitCleanupHandler(),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Re-covering a mount point an earlier sandbox left behind: ${
normalizedPath}`);
continue}
if(!fs.existsSync(normalizedPath)){
if(hasFileAncestor(import_node_path3.default.dirname(normalizedPath))){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping deny path with file ancestor (cannot create paths under a file): ${
normalizedPath}`);
continue}
let ancestorPath=import_node_path3.default.dirname(normalizedPath);
for(;ancestorPath!=="/"&&!fs.existsSync(ancestorPath);)ancestorPath=import_node_path3.default.dirname(ancestorPath);
let ancestorIsWithinAllowedPath=isWithinAnyAllowedWritePath(ancestorPath)||isWithinAnyAllowedWritePath(normalizedPath),
ancestorIsWithinReadOnlyDeny=coveredBySafeReadOnlyDenyDir(normalizedPath);
if(ancestorIsWithinAllowedPath&&!ancestorIsWithinReadOnlyDeny){
let firstNonExistent=findFirstNonExistentComponent(normalizedPath),
isIntermediate=firstNonExistent!==normalizedPath,
source=isIntermediate?emptySource??(emptySource=ensureEmptyMountSourceDir()):"/dev/null",
placeholderAt=placeholderSourceArgIndex.get(firstNonExistent);
if(placeholderAt!==void 0){
isIntermediate&&(denyWriteArgs[placeholderAt]=source),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Reusing the mount point at ${
firstNonExistent} to block creation of ${normalizedPath}`);
continue}
denyWriteArgs.push("--ro-bind",source,firstNonExistent),
placeholderSourceArgIndex.set(firstNonExistent,
denyWriteArgs.length-2),
denyWriteRawDests.set(firstNonExistent,rawPath),
bwrapMountPoints.add(firstNonExistent),
registerExitCleanupHandler(),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Mounted ${
isIntermediate?"empty dir":"/dev/null"} at ${
firstNonExistent} to block creation of ${normalizedPath}`)}else ancestorIsWithinReadOnlyDeny?(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping non-existent deny path inside a read-only denied directory (already uncreatable): ${
normalizedPath}`):(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping non-existent deny path not within allowed paths: ${
normalizedPath}`);
continue}
if(isWithinAnyAllowedWritePath(normalizedPath)){
if(rawPath===normalizedPath&&coveredBySafeReadOnlyDenyDir(normalizedPath)){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping deny path already under read-only denied directory: ${
normalizedPath}`);
continue}
for(let buried of allowedWritePaths)(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isStrictlyUnder)(buried,
normalizedPath)&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Write deny ${
normalizedPath} covers allowed write path ${buried}; ${buried} will be read-only`,
{level:"warn"});
denyWriteArgs.push("--ro-bind",normalizedPath,normalizedPath),
denyWriteRawDests.set(normalizedPath,rawPath)}else(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping deny path not within allowed paths: ${
normalizedPath}`)}
}else args.push("--bind",
"/","/"),
allowedWritePaths.push("/"),
ancestorPinInsertAt=args.length;
let readDenyTmpfsUnits=[],
fileMasks=[],
isHiddenByTmpfs=(location,
broughtBackBy)=>{
let broughtBack=restored=>restored.some(r=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(location,
r.dest)),
hidden=false;
for(let unit of readDenyTmpfsUnits)(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(location,
unit.landing)&&(hidden=true),(broughtBack(unit.restoredWrites)||broughtBackBy==="writes and reads"&&broughtBack(unit.restoredReads))&&(hidden=false);
return hidden},
unlistableDenyDirs=new Set(readConfig?.unlistableDenyDirs??[]),
readDeniedLocations=[...readDenyPlan().flatMap(({
mount,liftedFile})=>mount===void 0||liftedFile?[]:[mount.landing]),
...(maskedFileBinds??[]).map(mask=>canonicalForm(mask.realPath))],
readDenialAround=(target,
landing)=>readDeniedLocations.find(denied=>!(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(landing,
denied)&&((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(denied,
target)||(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(target,denied)));
for(let{normalizedPath,mount,liftedFile}of readDenyPlan()){
if(mount===void 0){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Read deny path mounts nothing this wrap can place (absent, or uninspectable, or a link to '/' with nothing but '/' holding it): ${
normalizedPath}`);
continue}
let{landing,isDirectory,isStandIn}=mount;
if(isHiddenByTmpfs(landing,"writes and reads")){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping read deny already hidden by a denyRead tmpfs: ${
landing}`);
continue}
if(isDirectory){
isStandIn&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Read deny path ${
normalizedPath} cannot be mounted where it names; hiding ${landing} instead`,
{level:"warn"});
let unlistable=unlistableDenyDirs.has(normalizedPath)||unlistableDenyDirs.has(landing);
unlistable&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Read-denied directory could not be listed when the glob was expanded; restoring nothing beneath it: ${
landing}`,
{level:"warn"});
let restoresNothing=isStandIn||unlistable,
restored=pushReadDenyDirMounts(args,{
landing,
allowedWritePaths:restoresNothing?[]:allowedWritePaths,
readAllowPaths:restoresNothing?[]:readAllowPaths(),
resolve:canonicalLocationOf,
readDenialAround:restoreTarget=>readDenialAround(restoreTarget,
landing),
nameLocation:nameLocationOf}
);
readDenyTmpfsUnits.push({landing,...restored})}else{
if(liftedFile){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping read deny for re-allowed path: ${
normalizedPath}`);
continue}
args.push("--ro-bind","/dev/null",landing),
fileMasks.push({source:"/dev/null",landing})}
}
for(let{realPath,fakePath}of maskedFileBinds??[]){
let landing=canonicalForm(realPath);
args.push("--ro-bind",fakePath,landing),
fileMasks.push({source:fakePath,landing})}
let pinArgs=ancestorPinArgs([...denyWriteRawDests.keys(),
...fileMasks.map(mask=>mask.landing),
...readDenyTmpfsUnits.map(unit=>unit.landing)],
{
rootIsWriteRoot:isAllowedWriteRoot("/"),
isWithinAllowedWrite:isWithinAnyAllowedWritePath,
isAllowedWriteRoot}
);
args.splice(ancestorPinInsertAt,0,...pinArgs);
let emittedDenyWriteDests=[],
restoredReadOnlyWritePaths=new Set;
for(let i=0;i<denyWriteArgs.length;i+=3){
let dest=denyWriteArgs[i+2],
rawDest=denyWriteRawDests.get(dest)??dest;
if(!fileMasks.some(mask=>mask.landing===dest)){if(isHiddenByTmpfs(dest,
"writes")){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Skipping denyWrite bind already hidden by denyRead tmpfs: ${
dest}`);
for(let unit of readDenyTmpfsUnits)for(let writeMount of unit.restoredWrites){
let writePath=writeMount.dest;
if(!(!(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(writePath,
dest)&&!(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(writePath,
rawDest))){if(fileMasks.some(mask=>mask.landing===writePath)){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Leaving a masked file to its mask inside dropped denyWrite bind ${
dest}: ${writePath}`);
continue}
restoredReadOnlyWritePaths.has(writePath)||(restoredReadOnlyWritePaths.add(writePath),
args.push("--ro-bind",writeMount.source,writePath),
emittedDenyWriteDests.push(writePath),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Restoring write path read-only inside dropped denyWrite bind ${
dest}: ${writePath}`))}
}
continue}
args.push(denyWriteArgs[i],denyWriteArgs[i+1],dest),
emittedDenyWriteDests.push(dest),
rawDest!==dest&&emittedDenyWriteDests.push(rawDest)}
}
for(let unit of readDenyTmpfsUnits){
let reExposingDest=emittedDenyWriteDests.find(dest=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isStrictlyUnder)(unit.landing,
dest));
if(reExposingDest!==void 0){(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Re-applying denyRead tmpfs re-exposed by denyWrite bind: ${
unit.landing}`),
unit.restoredWrites.length>0&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Restoring write paths read-only inside denyWrite bind ${
reExposingDest}: ${unit.restoredWrites.map(w=>w.dest).join(", ")}`),
args.push("--tmpfs",unit.landing);
for(let restored of[...unit.restoredWrites,...unit.restoredReads])args.push("--ro-bind",
restored.source,restored.dest)}
}
for(let mask of fileMasks)emittedDenyWriteDests.some(dest=>(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isAtOrUnder)(mask.landing,
dest))&&((0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Re-applying file mask re-exposed by denyWrite bind: ${
mask.landing}`),
args.push("--ro-bind",mask.source,mask.landing));
return maskedFileStoreDir!==void 0&&args.push("--ro-bind",
maskedFileStoreDir,maskedFileStoreDir),
emptySource!==void 0&&args.push("--ro-bind",
emptySource,emptySource),
args}
async function wrapCommandWithSandboxLinux(params){
let{
command,
commandId,
needsNetworkRestriction,
httpSocketPath,
socksSocketPath,
httpProxyPort,
socksProxyPort,
proxyAuthToken,
caCertPath,
javaAgentJarPath,
readConfig,
writeConfig,
unsetEnvVars,
setEnvVars,
maskedFileBinds,
maskedFileStoreDir,
enableWeakerNestedSandbox,
allowAllUnixSockets,
binShell,
ripgrepConfig={command:"rg"},
mandatoryDenySearchDepth=DEFAULT_MANDATORY_DENY_SEARCH_DEPTH,
allowGitConfig=false,
gitSafeDirectories,
seccompConfig,
bwrapPath,
socatPath,
observeSocketPath,
abortSignal}=params,
hasReadRestrictions=readConfig&&readConfig.denyOnly.length>0||maskedFileBinds!==void 0&&maskedFileBinds.length>0,
hasWriteRestrictions=writeConfig!==void 0,
hasEnvRestrictions=unsetEnvVars!==void 0&&unsetEnvVars.length>0||setEnvVars!==void 0&&Object.keys(setEnvVars).length>0,
hasGitConfig=(gitSafeDirectories?.length??0)>0;
if(!needsNetworkRestriction&&!hasReadRestrictions&&!hasWriteRestrictions&&!hasEnvRestrictions&&!hasGitConfig)return command;
activeSandboxCount++;
let attributionKey=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.encodeSandboxedCommand)((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.attributionKeyFor)(command,
commandId)),
bwrapArgs=["--new-session","--die-with-parent"],
applySeccompPrefix;
try{
if(allowAllUnixSockets?(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[Sandbox Linux] Skipping seccomp filter - allowAllUnixSockets is enabled"):(applySeccompPrefix=resolveApplySeccompPrefix(seccompConfig?.applyPath,
seccompConfig?.argv0),
applySeccompPrefix?(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[Sandbox Linux] Applying seccomp filter for Unix socket blocking"):(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[Sandbox Linux] apply-seccomp binary not available - unix socket blocking disabled. Install @anthropic-ai/sandbox-runtime globally for full protection.",
{level:"warn"})),
observeSocketPath&&applySeccompPrefix&&(fs.existsSync(observeSocketPath)?(bwrapArgs.push("--bind",
observeSocketPath,observeSocketPath),
bwrapArgs.push("--setenv","SRT_OBSERVE_SOCK",observeSocketPath),
bwrapArgs.push("--setenv","SRT_ENCODED_CMD",attributionKey)):(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[Sandbox Linux] observe socket missing \u2014 supervisor not running; continuing without violation monitoring")),
hasEnvRestrictions){
for(let name of unsetEnvVars??[])bwrapArgs.push("--unsetenv",
name);
for(let[name,value]of Object.entries(setEnvVars??{}))bwrapArgs.push("--setenv",
name,value)}
if(gitSafeDirectories&&gitSafeDirectories.length>0){
let gitCfg=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.buildPosixGitSafeDirEnv)({
safeDirs:gitSafeDirectories,
unsetEnvVars,
setEnvVars}
);
for(let[name,value]of Object.entries(gitCfg))bwrapArgs.push("--setenv",
name,value)}
if(needsNetworkRestriction&&(bwrapArgs.push("--unshare-net"),
httpSocketPath&&socksSocketPath)){
if(!fs.existsSync(httpSocketPath))throw new Error(`Linux HTTP bridge socket does not exist: ${
httpSocketPath}. The bridge process may have died. Try reinitializing the sandbox.`);
if(!fs.existsSync(socksSocketPath))throw new Error(`Linux SOCKS bridge socket does not exist: ${
socksSocketPath}. The bridge process may have died. Try reinitializing the sandbox.`);
bwrapArgs.push("--bind",httpSocketPath,httpSocketPath),
socksSocketPath!==httpSocketPath&&bwrapArgs.push("--bind",
socksSocketPath,socksSocketPath);
let proxyEnv=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.generateProxyEnvVars)(3128,
1080,
caCertPath,
proxyAuthToken,
writeConfig===void 0,
attributionKey);
bwrapArgs.push(...proxyEnv.flatMap(env=>{
let firstEq=env.indexOf("="),
key=env.slice(0,firstEq),
value=env.slice(firstEq+1);
return["--setenv",key,value]}
));
let javaToolOptions=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.buildJavaToolOptions)({
agentJarPath:javaAgentJarPath,
unsetEnvVars,
inherited:process.env.JAVA_TOOL_OPTIONS}
);
javaToolOptions!==void 0&&bwrapArgs.push("--setenv",
"JAVA_TOOL_OPTIONS",javaToolOptions),
httpProxyPort!==void 0&&bwrapArgs.push("--setenv",
"CLAUDE_CODE_HOST_HTTP_PROXY_PORT",
String(httpProxyPort)),
socksProxyPort!==void 0&&bwrapArgs.push("--setenv",
"CLAUDE_CODE_HOST_SOCKS_PROXY_PORT",
String(socksProxyPort))}
let fsArgs=await generateFilesystemArgs(readConfig,
writeConfig,
maskedFileBinds,
maskedFileStoreDir,
ripgrepConfig,
mandatoryDenySearchDepth,
allowGitConfig,
abortSignal),
mountsStart=bwrapArgs.length;
bwrapArgs.push(...fsArgs);
let mounts={start:mountsStart,end:bwrapArgs.length};
bwrapArgs.push("--dev","/dev"),
bwrapArgs.push("--unshare-pid");
let euid=process.geteuid?.(),
hasSetfcap=processHasBoundingCapability(CAP_SETFCAP);
euid===0&&!hasSetfcap&&!setfcapMissingLogged&&(setfcapMissingLogged=true,(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] ${CAP_SETFCAP_MISSING_MESSAGE}`,{
level:"warn"}
)),
bwrapArgs.push("--unshare-user",
...capabilityArgs({
euid,
hasSetfcap,
usesSeccompHelper:applySeccompPrefix!==void 0}
)),
enableWeakerNestedSandbox?bwrapArgs.push("--bind",
"/proc","/proc"):bwrapArgs.push("--proc",
"/proc");
let shellName=binShell||"bash",
shell=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.whichSync)(shellName);
if(!shell)throw new Error(`Shell '${
shellName}' not found in PATH`);
if(bwrapArgs.push("--",
shell,"-c"),
needsNetworkRestriction&&httpSocketPath&&socksSocketPath){
let sandboxCommand=buildSandboxCommand(httpSocketPath,
socksSocketPath,
command,
applySeccompPrefix,
shell,
socatPath);
bwrapArgs.push(sandboxCommand)}else if(applySeccompPrefix){
let applySeccompCmd=applySeccompPrefix+(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([shell,"-c",command]);
bwrapArgs.push(applySeccompCmd)}else bwrapArgs.push(command);
let wrappedCommand=renderBwrapInvocation(bwrapPath??"bwrap",
bwrapArgs,
mounts),
restrictions=[];
return needsNetworkRestriction&&restrictions.push("network"),(hasReadRestrictions||hasWriteRestrictions)&&restrictions.push("filesystem"),
hasEnvRestrictions&&restrictions.push("env"),
applySeccompPrefix&&restrictions.push("seccomp(unix-block)"),(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Linux] Wrapped command with bwrap (${
restrictions.join(", ")} restrictions)`),
wrappedCommand}catch(error){
throw activeSandboxCount>0&&activeSandboxCount--,
error}
}
var PROXY_PORT=3128,
LIBRARY_LISTENER_COUNT=2,
MACOS_DEVICES=["stdout","stderr","null","tty","dtracehelper","autofs_nowait"];
function createProxyPassword(){
return process.platform==="linux"?void 0:(0,import_node_crypto.randomUUID)()}
async function wrapCommand(options){
let{paths,proxy,tools,vendorDirectory,privateDirectory,trustBundlePath}=options,
commonOptions={
command:buildScript(options),
commandId:"forge",
binShell:"/bin/bash",
needsNetworkRestriction:true,
...trustBundlePath&&{caCertPath:trustBundlePath}
};
if(process.platform!=="linux"){
let{wrapCommandWithSandboxMacOS}=await importChunk("./anthropic-ai.sandbox-runtime.dist.sandbox.macos-sandbox-utils.js"),
allowOnly=[...paths.allowWrite,...MACOS_DEVICES.map(name=>`/dev/${name}`)],
macOptions={
...commonOptions,
httpProxyPort:await proxy.listen({host:"127.0.0.1",port:0}),
proxyAuthToken:options.proxyPassword,
allowLocalBinding:true,
readConfig:{denyOnly:paths.denyRead,allowWithinDeny:paths.allowRead},
writeConfig:{allowOnly,denyWithinAllow:paths.denyWrite}
};
return callInDirectory(privateDirectory,()=>wrapCommandWithSandboxMacOS(macOptions))}
let socketPath=(0,import_node_path2.join)(privateDirectory,"proxy.sock");
await proxy.listen({path:socketPath});
let linuxOptions={
...commonOptions,
...tools,
httpSocketPath:socketPath,
socksSocketPath:socketPath,
readConfig:{denyOnly:paths.denyRead,allowWithinDeny:[...paths.allowRead,socketPath]},
writeConfig:{allowOnly:paths.allowWrite,denyWithinAllow:paths.denyWrite},
unsetEnvVars:["JAVA_TOOL_OPTIONS"],
seccompConfig:{applyPath:(0,import_node_path2.join)(vendorDirectory,"seccomp",process.arch,"apply-seccomp")},
ripgrepConfig:{command:""}
},
command=await(0,import_is_network_error_index_shared.pRetry)(()=>callInDirectory(privateDirectory,
()=>wrapCommandWithSandboxLinux(linuxOptions)),
{retries:3,minTimeout:250}
);
if(!command.includes("apply-seccomp"))throw new Error(`The \`apply-seccomp\` helper is missing from ${
vendorDirectory}. Reinstall Forge.`);
return command}
function callInDirectory(directory,callback){
let{cwd}=process;
process.cwd=()=>directory;
try{
return callback()}finally{
process.cwd=cwd}
}
function buildScript({
argv,
env,
forwardedUrls,
pausesAfterExit,
hasInput,
tools,
vendorDirectory}){
let hasPrivateLoopback=process.platform==="linux",
loopbackUrls=hasPrivateLoopback?forwardedUrls:[],
directHosts=["localhost",
"127.0.0.1",
"::1",
...loopbackUrls.map(({hostname})=>hostname)].join(),
variables={
NO_PROXY:directHosts,
no_proxy:directHosts,
TMPDIR:env.TMPDIR,
JAVA_TOOL_OPTIONS:(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.buildJavaToolOptions)({
agentJarPath:(0,import_node_path2.join)(vendorDirectory,"java-proxy-agent/srt-proxy-agent.jar"),
inherited:env.JAVA_TOOL_OPTIONS}
)},
waitScript=hasPrivateLoopback?formatListenerWait(LIBRARY_LISTENER_COUNT+loopbackUrls.length):":",
command=hasInput?`${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)(argv)} < <(${waitScript}; exec cat)`:(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)(argv);
return[...loopbackUrls.map(url=>formatForwarder(url,
tools)),
hasInput?":":waitScript,
`export ${Object.entries(variables).map(([name,
value=""])=>`${name}=${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([value])}`).join(" ")}`,
pausesAfterExit?`${command} ${PAUSE_AFTER_EXIT}`:`exec ${command}`].join(`
`)}
function formatForwarder(url,{socatPath="socat"}){
let[host,port]=[url.hostname,(0,import_network_origins_shared.getPort)(url)],
listenAddress=`TCP4-LISTEN:${port},bind=${host},fork,reuseaddr,nodelay`,
targetAddress=`PROXY:127.0.0.1:${host}:${port},proxyport=${PROXY_PORT},nodelay`;
return`${(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)([socatPath,listenAddress,targetAddress])} >/dev/null 2>&1 &`}
function formatListenerWait(listenerCount){
return`for _ in {1..2000}; do v6=0; { read; read _ _ v4 _; } </proc/net/sockstat; read _ _ v6 _ </proc/net/sockstat6; ((v4 + v6 >= ${listenerCount})) && break; sleep 0.002; done 2>/dev/null`}
var TRUST_VARIABLES=["npm_config_cafile","NPM_CONFIG_CAFILE","BUNDLE_SSL_CA_CERT"];
function runConfined(program,confinement){
let{settings,filesystemRules,worktree}=confinement,
exemptPaths=settings.writable.map(path2=>(0,import_sandbox_paths_shared.resolveFromHome)(filesystemRules.home,path2));
return worktree.guardProgram(program,exemptPaths,(guardedProgram,addMounts)=>runBehindProxy(guardedProgram,
confinement,addMounts))}
async function runBehindProxy(program,
confinement,
addMounts=command=>command){
let{settings,filesystemRules,tools,registries,processEnv,vendorDirectory,privateDirectory}=confinement,
networkPolicy=buildNetworkPolicy(program,{
settings,
registries,
env:processEnv}
),
authority=needsCertificateAuthority(networkPolicy.rules)?await confinement.getAuthority():void 0,
scratchDirectory=(0,import_node_path.join)(privateDirectory,"scratch"),
trustBundlePath=(0,import_node_path.join)(privateDirectory,"ca.pem");(0,
import_node_fs.mkdirSync)(scratchDirectory,{recursive:true}),
authority&&(0,import_node_fs.writeFileSync)(trustBundlePath,authority.trustBundle);
let trustVariables=authority?TRUST_VARIABLES.map(name=>[name,trustBundlePath]):[],
env=buildProgramEnv({
...Object.fromEntries(trustVariables),...networkPolicy.env,...program.env},
confinement,
scratchDirectory),
proxyPassword=createProxyPassword(),
proxy=new SandboxProxy({
rules:networkPolicy.rules,
authority,
env:processEnv,
password:proxyPassword}
);
try{
let pathPermissions={
readable:[...program.readable??[],vendorDirectory,trustBundlePath],
writable:[...program.writable,scratchDirectory]},
pausesAfterExit=process.platform==="linux"&&program.awaitsBackgroundCommands===true,
command=await wrapCommand({
env,proxy,proxyPassword,tools,vendorDirectory,privateDirectory,pausesAfterExit,
hasInput:program.getInput!==void 0,
argv:[program.file,...program.args],
paths:(0,import_sandbox_paths_shared.buildPathPolicy)({...program,...pathPermissions,env},filesystemRules,settings),
forwardedUrls:networkPolicy.forwardedUrls,
trustBundlePath:authority&&trustBundlePath}
).catch(error=>{
throw(0,import_sandbox_process_shared.createSandboxStartError)((0,import_sandbox_process_shared.formatOutputExcerpt)((0,import_core_errors_shared.getErrorMessage)(error)),
"Check that Forge and `bash` are installed correctly.")}
),
exitResult=await(0,import_sandbox_process_shared.runProcess)({
...program,
env,
file:"/bin/sh",
args:["-c",`exec ${addMounts(command)}`],
...pausesAfterExit&&{onPause:pid=>waitForBackgroundCommands(pid,program.signal)}
});
if(exitResult.code!==0&&/^(bwrap|apply-seccomp): /.test(exitResult.output))throw(0,import_sandbox_process_shared.toBubblewrapError)(exitResult.output);
return{...exitResult,deniedHosts:[...proxy.deniedHosts]}
}finally{
proxy.close()}
}
function buildProgramEnv(overrides,
{env,registries,buildEnvironment},
scratchDirectory){
let temporaryDirectory=overrides.TMPDIR??(process.platform==="linux"?"/tmp":scratchDirectory);
return{
...registries.env,
...(0,import_sandbox_variables_shared.pickVariables)((0,import_sandbox_variables_shared.pickToolchainVariables)(env),name=>!/_PROXY$/i.test(name)),
...buildEnvironment.getDefaultEnv(scratchDirectory),
...overrides,
TMPDIR:temporaryDirectory,
CLAUDE_CODE_TMPDIR:temporaryDirectory,
SHLVL:"1"}
}
