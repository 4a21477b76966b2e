var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{DANGEROUS_FILES:()=>DANGEROUS_FILES,attributionKeyFor:()=>attributionKeyFor,buildJavaToolOptions:()=>buildJavaToolOptions,buildPosixGitSafeDirEnv:()=>buildPosixGitSafeDirEnv,containsGlobChars:()=>containsGlobChars,decodeSandboxedCommand:()=>decodeSandboxedCommand,denyGlobRegex:()=>denyGlobRegex,encodeSandboxedCommand:()=>encodeSandboxedCommand,generateProxyEnvVars:()=>generateProxyEnvVars,getApplySeccompBinaryPath:()=>getApplySeccompBinaryPath,getDangerousDirectories:()=>getDangerousDirectories,globToRegex:()=>globToRegex,isAbsenceErrno:()=>isAbsenceErrno,isAtOrUnder:()=>isAtOrUnder,isStrictlyUnder:()=>isStrictlyUnder,isSymlinkOutsideBoundary:()=>isSymlinkOutsideBoundary,normalizeCaseForComparison:()=>normalizeCaseForComparison,normalizePathForSandbox:()=>normalizePathForSandbox,quote:()=>quote,whichSync:()=>whichSync});module.exports=__toCommonJS(stdin_exports);var import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared=require("./anthropic-ai.sandbox-runtime.dist.utils.debug.shared.js");
var import_node_path=require("node:path");
var import_node_path2=require("node:path");
var import_node_url=require("node:url");
var fs=__toESM(require("node:fs"));
var import_node_child_process=require("node:child_process");
var import_node_os=require("node:os");
var import_node_child_process2=require("node:child_process");
var import_os=require("os");
var path=__toESM(require("path"));
var fs2=__toESM(require("fs"));
var applySeccompPathCache=new Map,
cachedGlobalNpmPaths=null;
var NPM_ROOT_COMMAND="npm root -g",
NPM_ROOT_TIMEOUT_MS=5e3;
function getGlobalNpmPaths(){
if(cachedGlobalNpmPaths)return cachedGlobalNpmPaths;
let npmRoot;
try{
npmRoot=(0,import_node_child_process.execSync)(NPM_ROOT_COMMAND,{
encoding:"utf8",
timeout:NPM_ROOT_TIMEOUT_MS,
stdio:["pipe","pipe","ignore"]}
)}catch{
}
return cachedGlobalNpmPaths=buildGlobalNpmPaths(npmRoot),
cachedGlobalNpmPaths}
function buildGlobalNpmPaths(npmRootOutput){
let paths=[],
npmRoot=npmRootOutput?.trim();
npmRoot&&paths.push((0,import_node_path2.join)(npmRoot,
"@anthropic-ai","sandbox-runtime"));
let home=(0,import_node_os.homedir)();
return paths.push((0,import_node_path2.join)("/usr",
"lib","node_modules","@anthropic-ai","sandbox-runtime"),(0,
import_node_path2.join)("/usr",
"local",
"lib",
"node_modules",
"@anthropic-ai",
"sandbox-runtime"),(0,
import_node_path2.join)("/opt",
"homebrew",
"lib",
"node_modules",
"@anthropic-ai",
"sandbox-runtime"),(0,
import_node_path2.join)(home,
".npm",
"lib",
"node_modules",
"@anthropic-ai",
"sandbox-runtime"),(0,
import_node_path2.join)(home,
".npm-global",
"lib",
"node_modules",
"@anthropic-ai",
"sandbox-runtime")),
paths}
function getVendorArchitecture(){
let arch=process.arch;
switch(arch){
case"x64":return"x64";
case"arm64":return"arm64";
case"ia32":return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[SeccompFilter] 32-bit x86 (ia32) is not currently supported due to missing socketcall() syscall blocking. The current seccomp filter only blocks socket(AF_UNIX, ...), but on 32-bit x86, socketcall() can be used to bypass this.",
{level:"error"}),
null;
default:return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Unsupported architecture: ${
arch}. Only x64 and arm64 are supported.`),
null}
}
function getLocalSeccompPaths(filename){
let arch=getVendorArchitecture();
if(!arch)return[];
let baseDir=(0,import_node_path2.dirname)((0,import_node_url.fileURLToPath)(__moduleUrl)),
relativePath=(0,import_node_path2.join)("vendor","seccomp",arch,filename);
return[(0,import_node_path2.join)(baseDir,
relativePath),(0,
import_node_path2.join)(baseDir,"..","..",relativePath),(0,
import_node_path2.join)(baseDir,"..",relativePath)]}
function getApplySeccompBinaryPath(seccompBinaryPath){
let cacheKey=seccompBinaryPath??"";
if(applySeccompPathCache.has(cacheKey))return applySeccompPathCache.get(cacheKey);
let local=findLocalApplySeccompPath(seccompBinaryPath),
result=local!==void 0?local:findGlobalApplySeccompPath(getGlobalNpmPaths());
return applySeccompPathCache.set(cacheKey,result),
result}
function findLocalApplySeccompPath(seccompBinaryPath){
if(seccompBinaryPath){
if(fs.existsSync(seccompBinaryPath))return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Using apply-seccomp binary from explicit path: ${
seccompBinaryPath}`),
seccompBinaryPath;(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Explicit path provided but file not found: ${
seccompBinaryPath}`)}
let arch=getVendorArchitecture();
if(!arch)return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Cannot find apply-seccomp binary: unsupported architecture ${
process.arch}`),
null;(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Looking for apply-seccomp binary for architecture: ${
arch}`);
for(let binaryPath of getLocalSeccompPaths("apply-seccomp"))if(fs.existsSync(binaryPath))return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Found apply-seccomp binary: ${
binaryPath} (${arch})`),
binaryPath}
function findGlobalApplySeccompPath(globalBases){
let arch=getVendorArchitecture();
if(!arch)return null;
for(let globalBase of globalBases){
let binaryPath=(0,import_node_path2.join)(globalBase,
"vendor",
"seccomp",
arch,
"apply-seccomp");
if(fs.existsSync(binaryPath))return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] Found apply-seccomp binary in global install: ${
binaryPath} (${arch})`),
binaryPath}
return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[SeccompFilter] apply-seccomp binary not found in any expected location (${
arch})`),
null}
var JAVA_PROXY_AGENT_JAR_NAME="srt-proxy-agent.jar";
var JAR_REL_PATH=(0,import_node_path.join)("vendor",
"java-proxy-agent",
JAVA_PROXY_AGENT_JAR_NAME);
function buildJavaToolOptions(opts){
let inherited=(opts.unsetEnvVars??[]).includes("JAVA_TOOL_OPTIONS")?"":opts.inherited??"",
parts=[];
opts.agentJarPath&&parts.push(javaAgentFlag(opts.agentJarPath)),
inherited&&parts.push(inherited);
for(let flag of opts.flags??[])!inherited.includes(flag)&&!parts.includes(flag)&&parts.push(flag);
return parts.length>0?parts.join(" "):void 0}
function javaAgentFlag(jarPath){
let flag=`-javaagent:${jarPath}`;
return/\s/.test(jarPath)?`"${flag}"`:flag}
function quote(args){
return args.map(arg=>arg===""?"''":/^[A-Za-z0-9_./:@+,-][A-Za-z0-9_./:=@+,-]*$/.test(arg)?arg:"'"+arg.replace(/'/g,
`'"'"'`)+"'").join(" ")}
function whichSync(bin){
if(typeof globalThis.Bun<"u")return globalThis.Bun.which(bin);
let result=(0,import_node_child_process2.spawnSync)("which",[bin],{
encoding:"utf8",
stdio:["ignore","pipe","ignore"],
timeout:1e3}
);
return result.status===0&&result.stdout?result.stdout.trim():null}
function getPlatform(){
switch(process.platform){
case"darwin":return"macos";
case"linux":return"linux";
case"win32":return"windows";
default:return"unknown"}
}
var DANGEROUS_FILES=[".gitconfig",
".gitmodules",
".bashrc",
".bash_profile",
".zshrc",
".zprofile",
".profile",
".ripgreprc",
".mcp.json"],
DANGEROUS_DIRECTORIES=[".git",".vscode",".idea"];
function getDangerousDirectories(){
return[...DANGEROUS_DIRECTORIES.filter(d=>d!==".git"),
".claude/commands",
".claude/agents"]}
function normalizeCaseForComparison(pathStr){
return pathStr.toLowerCase()}
function isAtOrUnder(p,dir){
return p===dir||p.startsWith(dir==="/"?"/":dir+"/")}
function isStrictlyUnder(p,dir){
return p!==dir&&isAtOrUnder(p,dir)}
function isAbsenceErrno(err){
let code=err?.code;
return code==="ENOENT"||code==="ENOTDIR"||code==="ELOOP"||code==="ENAMETOOLONG"}
function containsGlobChars(pathPattern){
return pathPattern.includes("*")||pathPattern.includes("?")||pathPattern.includes("[")||pathPattern.includes("]")}
function containsGlobCharsWin(p){
return p.includes("*")||p.includes("?")}
function containsGlobCharsForPlatform(p){
return getPlatform()==="windows"?containsGlobCharsWin(p):containsGlobChars(p)}
function stripExtendedPathPrefix(p){
return/^\\\\\?\\unc\\/i.test(p)?"\\\\"+p.slice(8):p.startsWith("\\\\?\\")?p.slice(4):p}
function isUncPath(p){
let ns=path.win32.toNamespacedPath(p);
return/^[\\/]{2}[?.][\\/]unc[\\/]/i.test(ns)}
function isSymlinkOutsideBoundary(originalPath,
resolvedPath){
let normalizedOriginal=path.normalize(originalPath),
normalizedResolved=path.normalize(resolvedPath);
if(normalizedResolved===normalizedOriginal||normalizedOriginal.startsWith("/tmp/")&&normalizedResolved==="/private"+normalizedOriginal||normalizedOriginal.startsWith("/var/")&&normalizedResolved==="/private"+normalizedOriginal)return false;
if(normalizedResolved==="/"||normalizedResolved.split("/").filter(Boolean).length<=1||normalizedOriginal.startsWith(normalizedResolved+"/"))return true;
let canonicalOriginal=normalizedOriginal;
if((normalizedOriginal.startsWith("/tmp/")||normalizedOriginal.startsWith("/var/"))&&(canonicalOriginal="/private"+normalizedOriginal),
canonicalOriginal!==normalizedOriginal&&canonicalOriginal.startsWith(normalizedResolved+"/"))return true;
let resolvedStartsWithOriginal=normalizedResolved.startsWith(normalizedOriginal+"/"),
resolvedStartsWithCanonical=canonicalOriginal!==normalizedOriginal&&normalizedResolved.startsWith(canonicalOriginal+"/");
return!(canonicalOriginal!==normalizedOriginal&&normalizedResolved===canonicalOriginal)&&!resolvedStartsWithOriginal&&!resolvedStartsWithCanonical}
function expandTilde(p){
return p==="~"?(0,import_os.homedir)():p.startsWith("~/")||process.platform==="win32"&&p.startsWith("~\\")?(0,import_os.homedir)()+p.slice(1):p}
function expandWindowsEnvRefs(p){
let home=(0,import_os.homedir)(),
drive=/^[A-Za-z]:/.test(home)?home.slice(0,2):"",
homePath=drive?home.slice(2):home;
return p.replace(/%USERPROFILE%/gi,
home).replace(/%HOMEDRIVE%/gi,
drive).replace(/%HOMEPATH%/gi,
homePath)}
function collapseInteriorSpellings(pathPattern){
return pathPattern.replace(/\/{2,}/g,"/").replace(/\/\.(?=\/)/g,"")}
function warnIfParentRefUnfolded(normalizedPath){
return getPlatform()!=="windows"&&/(?:^|\/)\.\.(?:\/|$)/.test(normalizedPath)&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox] "${
normalizedPath}" could not be resolved and still contains a ".." component, so a rule spelled this way may not match.`,
{level:"warn"}),
normalizedPath}
function normalizePathForSandbox(pathPattern,
opts){
let isGlobSpelling=p=>!opts?.literal&&containsGlobCharsForPlatform(p);
if(getPlatform()==="windows"&&(pathPattern=stripExtendedPathPrefix(expandWindowsEnvRefs(pathPattern)),
/^[a-z]:/.test(pathPattern)&&(pathPattern=pathPattern[0].toUpperCase()+pathPattern.slice(1)),
isUncPath(pathPattern)&&!isGlobSpelling(pathPattern)))return path.win32.normalize(pathPattern);
getPlatform()!=="windows"&&pathPattern.endsWith("/")&&!isGlobSpelling(pathPattern)&&(pathPattern=pathPattern.replace(/\/+$/,
"")||"/");
let normalizedPath=expandTilde(pathPattern);
if(normalizedPath===pathPattern&&!path.isAbsolute(pathPattern)&&(normalizedPath=path.resolve(process.cwd(),
pathPattern)),
getPlatform()!=="windows"&&(normalizedPath=collapseInteriorSpellings(normalizedPath)),
isGlobSpelling(normalizedPath)){
let splitRe=getPlatform()==="windows"?/[*?]/:/[*?[\]]/,
staticPrefix=normalizedPath.split(splitRe)[0];
if(staticPrefix&&staticPrefix!=="/"){
let baseDir=staticPrefix.endsWith("/")?staticPrefix.slice(0,
-1):path.dirname(staticPrefix);
try{
let resolvedBaseDir=fs2.realpathSync(baseDir);
if(!isSymlinkOutsideBoundary(baseDir,resolvedBaseDir)){
let patternSuffix=normalizedPath.slice(baseDir.length);
return warnIfParentRefUnfolded(resolvedBaseDir+patternSuffix)}
}catch{
}
}
return warnIfParentRefUnfolded(normalizedPath)}
getPlatform()!=="windows"&&normalizedPath!==""&&(normalizedPath=normalizedPath.replace(/\/\.$/,
"").replace(/\/+$/,"")||"/");
try{
let resolvedPath=fs2.realpathSync(normalizedPath);
isSymlinkOutsideBoundary(normalizedPath,resolvedPath)||(normalizedPath=resolvedPath)}catch{
}
return warnIfParentRefUnfolded(normalizedPath)}
var CA_TRUST_VARS=["NODE_EXTRA_CA_CERTS",
"SSL_CERT_FILE",
"CURL_CA_BUNDLE",
"REQUESTS_CA_BUNDLE",
"PIP_CERT",
"GIT_SSL_CAINFO",
"AWS_CA_BUNDLE",
"CARGO_HTTP_CAINFO",
"DENO_CERT",
"CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE",
"NIX_SSL_CERT_FILE"];
function generateProxyEnvVars(httpProxyPort,
socksProxyPort,
caCertPath,
proxyAuthToken,
skipTmpdir,
encodedCommand){
let userRaw=proxyUsernameFor(encodedCommand),
userPct=userRaw===PROXY_AUTH_USER?userRaw:encodeURIComponent(userRaw),
auth=proxyAuthToken?`${userPct}:${proxyAuthToken}@`:"",
envVars=["SANDBOX_RUNTIME=1"];
if(!skipTmpdir){
let tmpdir=process.env.CLAUDE_CODE_TMPDIR||process.env.CLAUDE_TMPDIR||"/tmp/claude";
envVars.push(`TMPDIR=${tmpdir}`)}
if(caCertPath)for(let v of CA_TRUST_VARS)envVars.push(`${
v}=${caCertPath}`);
if(!httpProxyPort&&!socksProxyPort)return envVars;
let noProxyAddresses=["localhost",
"127.0.0.1",
"::1",
"169.254.0.0/16",
"10.0.0.0/8",
"172.16.0.0/12",
"192.168.0.0/16"].join(",");
envVars.push(`NO_PROXY=${noProxyAddresses}`),
envVars.push(`no_proxy=${noProxyAddresses}`),
httpProxyPort&&(envVars.push(`HTTP_PROXY=http://${
auth}localhost:${httpProxyPort}`),
envVars.push(`HTTPS_PROXY=http://${auth}localhost:${httpProxyPort}`),
envVars.push(`http_proxy=http://${auth}localhost:${httpProxyPort}`),
envVars.push(`https_proxy=http://${auth}localhost:${httpProxyPort}`),
proxyAuthToken&&envVars.push("GIT_CONFIG_PARAMETERS='http.proxyAuthMethod=basic'"));
let connectProxyUrl=httpProxyPort?`http://${
auth}localhost:${httpProxyPort}`:`socks5h://${
auth}localhost:${socksProxyPort}`;
if(envVars.push(`ALL_PROXY=${
connectProxyUrl}`),
envVars.push(`all_proxy=${connectProxyUrl}`),
envVars.push(`GRPC_PROXY=${connectProxyUrl}`),
envVars.push(`grpc_proxy=${connectProxyUrl}`),
socksProxyPort){
let sshMuxOverride="-o ControlMaster=no -o ControlPath=none",
platform=getPlatform();
if(platform==="macos")envVars.push(`GIT_SSH_COMMAND=ssh ${
sshMuxOverride} -o ProxyCommand='nc -X 5 -x localhost:${socksProxyPort} %h %p'`);else if(platform==="linux"&&httpProxyPort){
let socatAuth=proxyAuthToken?`,proxyauth=${
userRaw}:${proxyAuthToken}`:"";
envVars.push(`GIT_SSH_COMMAND=ssh ${
sshMuxOverride} -o ProxyCommand='socat - PROXY:localhost:%h:%p,proxyport=${httpProxyPort}${socatAuth}'`)}
envVars.push(`FTP_PROXY=socks5h://${auth}localhost:${socksProxyPort}`),
envVars.push(`ftp_proxy=socks5h://${auth}localhost:${socksProxyPort}`),
envVars.push(`RSYNC_PROXY=localhost:${socksProxyPort}`),
envVars.push(`DOCKER_HTTP_PROXY=http://${
auth}localhost:${httpProxyPort||socksProxyPort}`),
envVars.push(`DOCKER_HTTPS_PROXY=http://${
auth}localhost:${httpProxyPort||socksProxyPort}`),
httpProxyPort&&(envVars.push("CLOUDSDK_PROXY_TYPE=http"),
envVars.push("CLOUDSDK_PROXY_ADDRESS=localhost"),
envVars.push(`CLOUDSDK_PROXY_PORT=${httpProxyPort}`),
proxyAuthToken&&(envVars.push(`CLOUDSDK_PROXY_USERNAME=${
userRaw}`),
envVars.push(`CLOUDSDK_PROXY_PASSWORD=${proxyAuthToken}`)))}
return envVars}
var SAFE_DIRECTORY_WILDCARD_THRESHOLD=8;
function buildGitConfigEnv(opts){
if(opts.baseEnv?.GIT_CONFIG_COUNT==="0")return{};
let parsed=Number.parseInt(opts.baseEnv?.GIT_CONFIG_COUNT??"",10),
start=Number.isFinite(parsed)&&parsed>=0?parsed:0,
n=start,
out={},
emit=(key,value)=>{
out[`GIT_CONFIG_KEY_${n}`]=key,
out[`GIT_CONFIG_VALUE_${n}`]=value,
n++},
dirs=[...new Set(opts.safeDirs.filter(d=>!!d).map(d=>{
let stripped=d.replace(/\\/g,
"/").replace(/\/+$/,
"");
return stripped===""||/^[A-Za-z]:$/.test(stripped)?`${
stripped}/`:stripped}
))];
if(dirs.length>SAFE_DIRECTORY_WILDCARD_THRESHOLD)emit("safe.directory",
"*");else for(let d of dirs)emit("safe.directory",
d),
emit("safe.directory",d.endsWith("/")?`${d}*`:`${d}/*`);
return opts.schannelCa&&(emit("http.schannelUseSSLCAInfo",
"true"),
emit("http.schannelCheckRevoke","false")),
n===start?{}:(out.GIT_CONFIG_COUNT=String(n),
out)}
function buildPosixGitSafeDirEnv(opts){
let baseEnv={
GIT_CONFIG_COUNT:process.env.GIT_CONFIG_COUNT};
for(let k of opts.unsetEnvVars??[])delete baseEnv[k];
return Object.assign(baseEnv,opts.setEnvVars??{}),
buildGitConfigEnv({safeDirs:opts.safeDirs,baseEnv})}
var SANDBOXED_COMMAND_KEY_LENGTH=100;
function attributionKeyFor(command,
commandId){
return commandId||command}
function encodeSandboxedCommand(command){
let truncatedCommand=command.slice(0,SANDBOXED_COMMAND_KEY_LENGTH);
return Buffer.from(truncatedCommand).toString("base64")}
function decodeSandboxedCommand(encodedCommand){
return Buffer.from(encodedCommand,"base64").toString("utf8")}
var PROXY_AUTH_USER="srt",
MAX_PROXY_USERNAME_BYTES=255,
MAX_ENCODED_COMMAND_BYTES=MAX_PROXY_USERNAME_BYTES-Buffer.byteLength(`${
PROXY_AUTH_USER}.`);
function proxyUsernameFor(encodedCommand){
if(!encodedCommand)return PROXY_AUTH_USER;
let user=`${PROXY_AUTH_USER}.${encodedCommand}`;
return Buffer.byteLength(user)<=MAX_PROXY_USERNAME_BYTES?user:PROXY_AUTH_USER}
function globToRegex(globPattern){
return"^"+globPattern.replace(/[.^$+{}()|\\]/g,
"\\$&").replace(/\[([^\]]*?)$/g,
"\\[$1").replace(/\*\*\//g,
"__GLOBSTAR_SLASH__").replace(/\*\*/g,
"__GLOBSTAR__").replace(/\*/g,
"[^/]*").replace(/\?/g,
"[^/]").replace(/__GLOBSTAR_SLASH__/g,
"(.*/)?").replace(/__GLOBSTAR__/g,
".*")+"$"}
function denyGlobRegex(normalizedGlob){
return globToRegex(normalizedGlob).slice(0,-1)+"(/.*)?$"}
