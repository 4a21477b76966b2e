var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{macGetMandatoryDenyEntries:()=>macGetMandatoryDenyEntries,startMacOSSandboxLogMonitor:()=>startMacOSSandboxLogMonitor,wrapCommandWithSandboxMacOS:()=>wrapCommandWithSandboxMacOS});module.exports=__toCommonJS(stdin_exports);var import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared=require("./anthropic-ai.sandbox-runtime.dist.sandbox.generate-seccomp-filter.shared.js");var import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared=require("./anthropic-ai.sandbox-runtime.dist.utils.debug.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_child_process=require("child_process");
var path=__toESM(require("path"));
function shouldIgnoreViolation(line,
command,
ignoreViolations){
if(!ignoreViolations)return false;
if((ignoreViolations["*"]??[]).some(p=>line.includes(p)))return true;
if(command===void 0)return false;
for(let[pattern,patterns]of Object.entries(ignoreViolations))if(pattern!=="*"&&command.includes(pattern)&&patterns.some(p=>line.includes(p)))return true;
return false}
function macGetMandatoryDenyEntries(allowGitConfig=false){
let cwd=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(process.cwd(),{literal:true}),
entries=[],
literal=relativePath=>toLiteralPathEntry(path.resolve(cwd,
relativePath)),
beneathCwd=pattern=>anchoredGlobEntry(cwd,
pattern);
for(let fileName of import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.DANGEROUS_FILES)entries.push(literal(fileName)),
entries.push(beneathCwd(`**/${fileName}`));
for(let dirName of(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.getDangerousDirectories)())entries.push(literal(dirName)),
entries.push(beneathCwd(`**/${dirName}/**`));
return entries.push(literal(".git/hooks")),
entries.push(beneathCwd("**/.git/hooks/**")),
allowGitConfig||(entries.push(literal(".git/config")),
entries.push(beneathCwd("**/.git/config"))),
entries}
var sessionSuffix=`_${Math.random().toString(36).slice(2,11)}_SBX`;
function generateLogTag(command){
return`CMD64_${(0,
import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.encodeSandboxedCommand)(command)}_END_${
sessionSuffix}`}
function pathFilter(entry){
return entry.glob?`(regex ${
escapePath(globRegex(entry))})`:`(subpath ${
escapePath(entry.path)})`}
function anchorRegex(entry,
compile){
if(entry.anchor===void 0)return compile(entry.path);
let pattern=entry.path.slice(entry.anchor.length);
return`^${escapeRegexLiteral(entry.anchor)}${compile(pattern).slice(1)}`}
function globRegex(entry){
return anchorRegex(entry,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.globToRegex)}
function denyGlobEntryRegex(entry){
return anchorRegex(entry,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.denyGlobRegex)}
function denyPathFilter(entry){
return entry.glob?`(regex ${
escapePath(denyGlobEntryRegex(entry))})`:`(subpath ${
escapePath(entry.path)})`}
function entrySamplePath(entry){
if(!entry.glob)return entry.path;
let anchor=entry.anchor??"";
return anchor+entry.path.slice(anchor.length).replace(/\[[^\]]*\]|[*?]+/g,
"x")}
function carveFilter(filter,carveOuts){
let unique=[...new Set(carveOuts)];
if(unique.length===0)return filter;
let nots=unique.map(c=>`(require-not ${c})`).join(" ");
return`(require-all ${filter} ${nots})`}
function anchoredGlobEntry(anchor,pattern){
return{glob:true,path:path.join(anchor,pattern),anchor}
}
function toPathEntry(pathPattern){
return(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.containsGlobChars)(pathPattern)?{
glob:true,path:(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(pathPattern)}:{
glob:false,
path:(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(pathPattern,{literal:true})}
}
function toLiteralPathEntry(literalPath){
return{
path:(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(literalPath,{literal:true}),
glob:false}
}
function denyGlobCovers(denyRegex,entry){
return denyRegex.test(entrySamplePath(entry))}
function isStrictlyUnder2(entry,dir){
return(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.isStrictlyUnder)(entrySamplePath(entry),dir)}
function resolveReadConfig(config,
writeAllowPaths,
libraryDenies){
return{
denies:[...(config.denyOnly||[]).map(toPathEntry),...libraryDenies],
allows:(config.allowWithinDeny||[]).map(toPathEntry),
writeRoots:(writeAllowPaths||[]).map(toPathEntry)}
}
function lateReadDenyFilters(resolved){
let filters=[],
coversRoot=false,
literalAllowDirs=resolved.allows.filter(a=>!a.glob).map(a=>a.path);
for(let deny of resolved.denies){
if(!deny.glob){
literalAllowDirs.some(a=>isStrictlyUnder2(deny,a))&&filters.push(denyPathFilter(deny));
continue}
let denyRegex=new RegExp(denyGlobEntryRegex(deny));
denyRegex.test("/")&&(coversRoot=true);
let carveOuts=resolved.allows.filter(a=>denyGlobCovers(denyRegex,
a)).map(a=>pathFilter(a));
filters.push(carveFilter(denyPathFilter(deny),carveOuts))}
return{filters,coversRoot}
}
function globBaseDir(normalizedGlob){
let staticPrefix=normalizedGlob.split(/[*?[\]]/)[0];
return!staticPrefix||staticPrefix==="/"?"/":staticPrefix.endsWith("/")?staticPrefix.slice(0,
-1):path.dirname(staticPrefix)}
function entryBaseDir(entry){
return entry.glob?entry.anchor??globBaseDir(entry.path):entry.path}
function generateReadDenyUnlinkRules(resolved,
logTag){
let{denies,allows,writeRoots}=resolved;
if(writeRoots.length===0)return[];
let writeRootRegexes=writeRoots.filter(w=>w.glob).map(w=>new RegExp(globRegex(w))),
literalWriteRoots=writeRoots.filter(w=>!w.glob).map(w=>w.path),
strictlyBelowWriteRoot=p=>literalWriteRoots.some(w=>isStrictlyUnder2({
path:p,glob:false},w))||writeRootRegexes.some(re=>re.test(p)),
carveOutsInside=dir=>[...allows,
...writeRoots].filter(e=>isStrictlyUnder2(e,
dir)).map(e=>pathFilter(e)),
filters=new Set,
protectDirs=dirs=>{
for(let dir of dirs)strictlyBelowWriteRoot(dir)&&filters.add(`(literal ${
escapePath(dir)})`)};
for(let deny of denies)if(deny.glob){
let baseDir=entryBaseDir(deny);
if(!(writeRootRegexes.length>0||literalWriteRoots.some(w=>baseDir===w||isStrictlyUnder2({
path:baseDir,glob:false},w)||isStrictlyUnder2({
path:w,glob:false},baseDir))))continue;
let denyRegex=new RegExp(denyGlobEntryRegex(deny)),
carveOuts=[...allows,...writeRoots].filter(e=>denyGlobCovers(denyRegex,
e)).map(e=>pathFilter(e));
filters.add(carveFilter(denyPathFilter(deny),carveOuts)),
baseDir!=="/"&&protectDirs([baseDir,
...getAncestorDirectories(baseDir)])}else{
if(!strictlyBelowWriteRoot(deny.path))continue;
filters.add(carveFilter(denyPathFilter(deny),carveOutsInside(deny.path))),
protectDirs(getAncestorDirectories(deny.path))}
return renderRule("deny",["file-write-unlink"],filters,logTag)}
function renderRule(action,
operations,
filters,
logTag){
return filters.size===0?[]:[`(${
action} ${operations.join(" ")}`,
...[...filters].map(f=>`  ${f}`),
`  (with message "${logTag}"))`]}
function getAncestorDirectories(pathStr){
let ancestors=[],
currentPath=path.dirname(pathStr);
for(;currentPath!=="/"&&currentPath!==".";){
ancestors.push(currentPath);
let parentPath=path.dirname(currentPath);
if(parentPath===currentPath)break;
currentPath=parentPath}
return ancestors}
var SBPL_STRING_MAX_BYTES=900,
MIN_DENY_GROUP_SIZE=4;
function escapeRegexLiteral(text){
return text.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}
function groupLiteralDenyPaths(entries){
let byDir=new Map;
for(let entry of entries){
if(entry.glob)continue;
let entryPath=entry.path,
parent=path.dirname(entryPath),
dir=path.dirname(parent);
if(dir===parent||parent===entryPath||dir==="/")continue;
let names=byDir.get(dir);
names||(names=new Map,
byDir.set(dir,names));
let name=path.basename(parent),
leaves=names.get(name);
leaves||(leaves=new Set,
names.set(name,leaves)),
leaves.add(path.basename(entryPath))}
let grouped=new Set,
groups=[];
for(let[dir,names]of byDir){
let bySignature=new Map;
for(let[name,leafSet]of names){
let leaves=[...leafSet].sort(),
signature=leaves.join("\0"),
group=bySignature.get(signature);
group||(group={
dir,names:[],leaves},
bySignature.set(signature,group)),
group.names.push(name)}
for(let group of bySignature.values()){
let fixedLength=regexLength(groupRegexPrefix(group))+regexLength(groupDenyTail(group));
if(group.names=group.names.filter(name=>fixedLength+regexLength(escapeRegexLiteral(name))<=SBPL_STRING_MAX_BYTES),!(group.names.length<MIN_DENY_GROUP_SIZE)){groups.push(group);
for(let name of group.names)for(let leaf of group.leaves)grouped.add(path.join(dir,
name,leaf))}
}
}
return{
groups,
rest:entries.filter(e=>!grouped.has(e.path))}
}
function regexLength(fragment){
return Buffer.byteLength(escapePath(fragment))-2}
function groupRegexPrefix(group){
return`^${escapeRegexLiteral(group.dir)}/(`}
function groupDenyTail(group){
return`)/(${group.leaves.map(escapeRegexLiteral).join("|")})(/.*)?$`}
function literalDenyGroupFilters(group){
let prefix=groupRegexPrefix(group),
denyTail=groupDenyTail(group),
pinTail=")$",
fixedLength=regexLength(prefix)+regexLength(denyTail),
chunks=[],
chunk=[],
chunkLength=0;
for(let name of group.names.map(escapeRegexLiteral)){
let nameLength=regexLength(name)+(chunk.length===0?0:1);
chunk.length>0&&fixedLength+chunkLength+nameLength>SBPL_STRING_MAX_BYTES&&(chunks.push(chunk),
chunk=[],
chunkLength=0),
chunk.push(name),
chunkLength+=chunk.length===1?regexLength(name):nameLength}
chunks.push(chunk);
let alternations=chunks.map(names=>names.join("|"));
return{
deny:alternations.map(names=>`(regex ${
escapePath(prefix+names+denyTail)})`),
pins:alternations.map(names=>`(regex ${
escapePath(prefix+names+pinTail)})`)}
}
function generateMoveBlockingRules(entries,
logTag){
return renderRule("deny",
["file-write-unlink","file-write-create"],
moveBlockingFilters(entries),
logTag)}
function moveBlockingFilters(entries){
let filters=new Set;
for(let entry of entries){
filters.add(denyPathFilter(entry));
let baseDir=entryBaseDir(entry);
if(entry.glob){
if(baseDir==="/")continue;
filters.add(`(literal ${escapePath(baseDir)})`)}
for(let ancestorDir of getAncestorDirectories(baseDir))filters.add(`(literal ${
escapePath(ancestorDir)})`)}
return filters}
function generateReadRules(resolved,
logTag){
if(!resolved)return["(allow file-read*)"];
let rules=[];
rules.push("(allow file-read*)");
let deniesRoot=resolved.denies.some(d=>d.path==="/"),
denyFilters=new Set(resolved.denies.map(denyPathFilter));
rules.push(...renderRule("deny",["file-read*"],denyFilters,logTag));
let allowFilters=new Set(resolved.allows.map(a=>pathFilter(a)));
rules.push(...renderRule("allow",["file-read*"],allowFilters,logTag));
let late=lateReadDenyFilters(resolved);
rules.push(...renderRule("deny",
["file-read*"],new Set(late.filters),logTag)),(deniesRoot||late.coversRoot)&&rules.push('(allow file-read* (literal "/"))'),
resolved.denies.length>0&&rules.push("(allow file-read-metadata",
"  (vnode-type DIRECTORY))"),
rules.push(...generateMoveBlockingRules(resolved.denies,logTag));
let writeAllowFilters=new Set(resolved.writeRoots.map(pathFilter));
return rules.push(...renderRule("allow",
["file-write-unlink","file-write-create"],
writeAllowFilters,
logTag)),
rules}
function generateWriteRules(config,
logTag,
allowGitConfig=false){
if(!config)return["(allow file-write*)"];
let rules=[],
allowFilters=new Set;
for(let pathPattern of config.allowOnly||[])allowFilters.add(pathFilter(toPathEntry(pathPattern)));
rules.push(...renderRule("allow",["file-write*"],allowFilters,logTag));
let denyEntries=[...(config.denyWithinAllow||[]).map(toPathEntry),
...macGetMandatoryDenyEntries(allowGitConfig)],
{groups,rest:ungrouped}=groupLiteralDenyPaths(denyEntries),
groupFilters=groups.map(literalDenyGroupFilters),
denyFilters=new Set;
for(let{deny}of groupFilters)for(let filter of deny)denyFilters.add(filter);
for(let entry of ungrouped)denyFilters.add(denyPathFilter(entry));
rules.push(...renderRule("deny",["file-write*"],denyFilters,logTag));
let moveFilters=moveBlockingFilters(ungrouped);
for(let[index,{deny,pins}]of groupFilters.entries()){
for(let filter of[...deny,...pins])moveFilters.add(filter);
let{dir}=groups[index];
for(let ancestorDir of[dir,...getAncestorDirectories(dir)])moveFilters.add(`(literal ${
escapePath(ancestorDir)})`)}
return rules.push(...renderRule("deny",
["file-write-unlink","file-write-create"],
moveFilters,
logTag)),
rules}
function generateSandboxProfile({
readConfig,
libraryDenyEntries,
writeConfig,
httpProxyPort,
socksProxyPort,
needsNetworkRestriction,
allowUnixSockets,
allowAllUnixSockets,
allowLocalBinding,
allowMachLookup,
allowPty,
allowGitConfig=false,
enableWeakerNetworkIsolation=false,
allowAppleEvents=false,
logTag}){
let profile=["(version 1)",
`(deny default (with message "${logTag}"))`,
"",
`; LogTag: ${logTag}`,
"",
"; Essential permissions - based on Chrome sandbox policy",
"; Process permissions",
"(allow process-exec)",
"(allow process-fork)",
"(allow process-info* (target same-sandbox))",
"(allow signal (target same-sandbox))",
"(allow mach-priv-task-port (target same-sandbox))",
"",
"; User preferences",
"(allow user-preference-read)",
"",
"; Mach IPC - specific services only (no wildcard)",
"(allow mach-lookup",
'  (global-name "com.apple.audio.systemsoundserver")',
'  (global-name "com.apple.distributed_notifications@Uv3")',
'  (global-name "com.apple.FontObjectsServer")',
'  (global-name "com.apple.fonts")',
'  (global-name "com.apple.logd")',
'  (global-name "com.apple.lsd.mapdb")',
'  (global-name "com.apple.PowerManagement.control")',
'  (global-name "com.apple.system.logger")',
'  (global-name "com.apple.system.notification_center")',
'  (global-name "com.apple.system.opendirectoryd.libinfo")',
'  (global-name "com.apple.system.opendirectoryd.membership")',
'  (global-name "com.apple.bsd.dirhelper")',
'  (global-name "com.apple.securityd.xpc")',
'  (global-name "com.apple.coreservices.launchservicesd")',
")",
"",
...enableWeakerNetworkIsolation?["; trustd.agent - needed for Go TLS certificate verification (weaker network isolation)",
'(allow mach-lookup (global-name "com.apple.trustd.agent"))']:[],
...allowAppleEvents?["; Apple Events - opt-in; needed for open/osascript to talk to other apps (appleeventsd)",
"(allow appleevent-send)",
'(allow mach-lookup (global-name "com.apple.coreservices.appleevents"))',
"; Launch Services open requests need the lsopen operation plus, on",
"; macOS 14/15, coreservicesd and the quarantine resolver - without",
"; these open fails with -10822 kLSServerCommunicationErr or -54",
"(allow lsopen)",
'(allow mach-lookup (global-name "com.apple.CoreServices.coreservicesd"))',
'(allow mach-lookup (global-name "com.apple.coreservices.quarantine-resolver"))']:[],
...allowMachLookup&&allowMachLookup.length>0?["; User-specified XPC/Mach services",
...allowMachLookup.map(name=>name.endsWith("*")?`(allow mach-lookup (global-name-prefix ${
escapePath(name.slice(0,-1))}))`:`(allow mach-lookup (global-name ${
escapePath(name)}))`)]:[],
"",
"; POSIX IPC - shared memory",
"(allow ipc-posix-shm)",
"",
"; POSIX IPC - semaphores for Python multiprocessing",
"(allow ipc-posix-sem)",
"",
"; IOKit - specific operations only",
"(allow iokit-open",
'  (iokit-registry-entry-class "IOSurfaceRootUserClient")',
'  (iokit-registry-entry-class "RootDomainUserClient")',
'  (iokit-user-client-class "IOSurfaceSendRight")',
")",
"",
"; IOKit properties",
"(allow iokit-get-properties)",
"",
"; Specific safe system-sockets, doesn't allow network access",
"(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))",
"",
"; sysctl - specific sysctls only",
"(allow sysctl-read",
'  (sysctl-name "hw.activecpu")',
'  (sysctl-name "hw.busfrequency_compat")',
'  (sysctl-name "hw.byteorder")',
'  (sysctl-name "hw.cacheconfig")',
'  (sysctl-name "hw.cachelinesize_compat")',
'  (sysctl-name "hw.cpufamily")',
'  (sysctl-name "hw.cpufrequency")',
'  (sysctl-name "hw.cpufrequency_compat")',
'  (sysctl-name "hw.cputype")',
'  (sysctl-name "hw.l1dcachesize_compat")',
'  (sysctl-name "hw.l1icachesize_compat")',
'  (sysctl-name "hw.l2cachesize_compat")',
'  (sysctl-name "hw.l3cachesize_compat")',
'  (sysctl-name "hw.logicalcpu")',
'  (sysctl-name "hw.logicalcpu_max")',
'  (sysctl-name "hw.machine")',
'  (sysctl-name "hw.memsize")',
'  (sysctl-name "hw.ncpu")',
'  (sysctl-name "hw.nperflevels")',
'  (sysctl-name "hw.packages")',
'  (sysctl-name "hw.pagesize_compat")',
'  (sysctl-name "hw.pagesize")',
'  (sysctl-name "hw.physicalcpu")',
'  (sysctl-name "hw.physicalcpu_max")',
'  (sysctl-name "hw.tbfrequency_compat")',
'  (sysctl-name "hw.vectorunit")',
'  (sysctl-name "kern.argmax")',
'  (sysctl-name "kern.bootargs")',
'  (sysctl-name "kern.hostname")',
'  (sysctl-name "kern.maxfiles")',
'  (sysctl-name "kern.maxfilesperproc")',
'  (sysctl-name "kern.maxproc")',
'  (sysctl-name "kern.ngroups")',
'  (sysctl-name "kern.osproductversion")',
'  (sysctl-name "kern.osrelease")',
'  (sysctl-name "kern.ostype")',
'  (sysctl-name "kern.osvariant_status")',
'  (sysctl-name "kern.osversion")',
'  (sysctl-name "kern.secure_kernel")',
'  (sysctl-name "kern.tcsm_available")',
'  (sysctl-name "kern.tcsm_enable")',
'  (sysctl-name "kern.usrstack64")',
'  (sysctl-name "kern.version")',
'  (sysctl-name "kern.willshutdown")',
'  (sysctl-name "machdep.cpu.brand_string")',
'  (sysctl-name "machdep.ptrauth_enabled")',
'  (sysctl-name "security.mac.lockdown_mode_state")',
'  (sysctl-name "sysctl.proc_cputype")',
'  (sysctl-name "vm.loadavg")',
'  (sysctl-name-prefix "hw.optional.arm")',
'  (sysctl-name-prefix "hw.optional.arm.")',
'  (sysctl-name-prefix "hw.optional.armv8_")',
'  (sysctl-name-prefix "hw.perflevel")',
'  (sysctl-name-prefix "kern.proc.all")',
'  (sysctl-name-prefix "kern.proc.pgrp.")',
'  (sysctl-name-prefix "kern.proc.pid.")',
'  (sysctl-name-prefix "machdep.cpu.")',
'  (sysctl-name-prefix "net.routetable.")',
")",
"",
"; V8 thread calculations",
"(allow sysctl-write",
'  (sysctl-name "kern.tcsm_enable")',
")",
"",
"; Distributed notifications",
"(allow distributed-notification-post)",
"",
"; Specific mach-lookup permissions for security operations",
'(allow mach-lookup (global-name "com.apple.SecurityServer"))',
"",
"; File I/O on device files",
'(allow file-ioctl (literal "/dev/null"))',
'(allow file-ioctl (literal "/dev/zero"))',
'(allow file-ioctl (literal "/dev/random"))',
'(allow file-ioctl (literal "/dev/urandom"))',
'(allow file-ioctl (literal "/dev/dtracehelper"))',
'(allow file-ioctl (literal "/dev/tty"))',
"",
"(allow file-ioctl file-read-data file-write-data",
"  (require-all",
'    (literal "/dev/null")',
"    (vnode-type CHARACTER-DEVICE)",
"  )",
")",
""];
if(profile.push("; Network"),!needsNetworkRestriction)profile.push("(allow network*)");else{
if(allowLocalBinding&&(profile.push('(allow network-bind (local ip "*:*"))'),
profile.push('(allow network-inbound (local ip "*:*"))'),
profile.push('(allow network-outbound (remote ip "localhost:*"))')),
allowAllUnixSockets)profile.push("(allow system-socket (socket-domain AF_UNIX))"),
profile.push('(allow network-bind (local unix-socket (path-regex #"^/")))'),
profile.push('(allow network-outbound (remote unix-socket (path-regex #"^/")))');else if(allowUnixSockets&&allowUnixSockets.length>0){
profile.push("(allow system-socket (socket-domain AF_UNIX))");
for(let socketPath of allowUnixSockets){
let normalizedPath=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.normalizePathForSandbox)(socketPath);
profile.push(`(allow network-bind (local unix-socket (subpath ${
escapePath(normalizedPath)})))`),
profile.push(`(allow network-outbound (remote unix-socket (subpath ${
escapePath(normalizedPath)})))`)}
}
httpProxyPort!==void 0&&(profile.push(`(allow network-bind (local ip "localhost:${
httpProxyPort}"))`),
profile.push(`(allow network-inbound (local ip "localhost:${
httpProxyPort}"))`),
profile.push(`(allow network-outbound (remote ip "localhost:${
httpProxyPort}"))`)),
socksProxyPort!==void 0&&socksProxyPort!==httpProxyPort&&(profile.push(`(allow network-bind (local ip "localhost:${
socksProxyPort}"))`),
profile.push(`(allow network-inbound (local ip "localhost:${
socksProxyPort}"))`),
profile.push(`(allow network-outbound (remote ip "localhost:${
socksProxyPort}"))`))}
profile.push("");
let resolvedRead=readConfig||libraryDenyEntries.length>0?resolveReadConfig(readConfig??{
denyOnly:[]},
writeConfig?.allowOnly,
libraryDenyEntries):void 0;
if(profile.push("; File read"),
profile.push(...generateReadRules(resolvedRead,logTag)),
profile.push(""),
profile.push("; File write"),
profile.push(...generateWriteRules(writeConfig,logTag,allowGitConfig)),
resolvedRead){
let unlinkRules=generateReadDenyUnlinkRules(resolvedRead,logTag);
unlinkRules.length>0&&(profile.push(""),
profile.push("; File read: keep read-denied paths inside write roots in place"),
profile.push(...unlinkRules))}
return allowPty&&(profile.push(""),
profile.push("; Pseudo-terminal (pty) support"),
profile.push("(allow pseudo-tty)"),
profile.push("(allow file-ioctl"),
profile.push('  (literal "/dev/ptmx")'),
profile.push('  (regex #"^/dev/ttys")'),
profile.push(")"),
profile.push("(allow file-read* file-write*"),
profile.push('  (literal "/dev/ptmx")'),
profile.push('  (regex #"^/dev/ttys")'),
profile.push(")")),
profile.join(`
`)}
function escapePath(pathStr){
return JSON.stringify(pathStr)}
function wrapCommandWithSandboxMacOS(params){
let{
command,
commandId,
needsNetworkRestriction,
httpProxyPort,
socksProxyPort,
proxyAuthToken,
caCertPath,
javaAgentJarPath,
allowUnixSockets,
allowAllUnixSockets,
allowLocalBinding,
allowMachLookup,
readConfig,
writeConfig,
unsetEnvVars,
setEnvVars,
maskedFileBinds,
degradeToDenyPaths,
allowPty,
allowGitConfig=false,
gitSafeDirectories,
enableWeakerNetworkIsolation=false,
allowAppleEvents=false,
binShell}=params,
maskedDenyPaths=maskedFileBinds?.map(b=>b.realPath)??[];
maskedDenyPaths.length>0&&(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[Sandbox macOS] file mask degrades to deny on macOS until the interposer lands");
let libraryDenyEntries=[...maskedDenyPaths,
...degradeToDenyPaths??[]].map(toLiteralPathEntry),
hasReadRestrictions=readConfig&&readConfig.denyOnly.length>0||libraryDenyEntries.length>0,
hasWriteRestrictions=writeConfig!==void 0,
hasEnvRestrictions=unsetEnvVars!==void 0&&unsetEnvVars.length>0||setEnvVars!==void 0&&Object.keys(setEnvVars).length>0,
hasGitConfig=(gitSafeDirectories?.length??0)>0;
if(!needsNetworkRestriction&&!hasReadRestrictions&&!hasWriteRestrictions&&!hasEnvRestrictions&&!hasGitConfig)return command;
let attributionCommand=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.attributionKeyFor)(command,commandId),
logTag=generateLogTag(attributionCommand),
profile=generateSandboxProfile({
readConfig,
libraryDenyEntries,
writeConfig,
httpProxyPort,
socksProxyPort,
needsNetworkRestriction,
allowUnixSockets,
allowAllUnixSockets,
allowLocalBinding,
allowMachLookup,
allowPty,
allowGitConfig,
enableWeakerNetworkIsolation,
allowAppleEvents,
logTag}
),
proxyEnvArgs=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.generateProxyEnvVars)(httpProxyPort,
socksProxyPort,
caCertPath,
proxyAuthToken,
writeConfig===void 0,(0,
import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.encodeSandboxedCommand)(attributionCommand)),
javaToolOptions=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.buildJavaToolOptions)({
agentJarPath:javaAgentJarPath,
flags:needsNetworkRestriction&&(allowLocalBinding||httpProxyPort!==void 0||socksProxyPort!==void 0)?["-Djava.net.preferIPv4Stack=true"]:[],
unsetEnvVars,
inherited:process.env.JAVA_TOOL_OPTIONS}
);
if(javaToolOptions!==void 0&&proxyEnvArgs.push(`JAVA_TOOL_OPTIONS=${
javaToolOptions}`),
gitSafeDirectories&&gitSafeDirectories.length>0){
let gitCfg=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.buildPosixGitSafeDirEnv)({
safeDirs:gitSafeDirectories,
unsetEnvVars,
setEnvVars}
);
for(let[name,value]of Object.entries(gitCfg))proxyEnvArgs.push(`${
name}=${value}`)}
let shellName=binShell||"bash",
shell=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.whichSync)(shellName);
if(!shell)throw new Error(`Shell '${
shellName}' not found in PATH`);
let unsetEnvArgs=(unsetEnvVars??[]).flatMap(name=>["-u",name]),
setEnvArgs=Object.entries(setEnvVars??{}).map(([name,
value])=>`${name}=${value}`),
wrappedCommand=(0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.quote)(["env",
...unsetEnvArgs,
...setEnvArgs,
...proxyEnvArgs,
"/usr/bin/sandbox-exec",
"-p",
profile,
shell,
"-c",
command]);
return(0,import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox macOS] Applied restrictions - network: ${
!!(httpProxyPort||socksProxyPort)}, read: ${
hasReadRestrictions?readConfig&&"allowAllExcept"in readConfig?"allowAllExcept":"denyAllExcept":"none"}, write: ${
writeConfig?"allowAllExcept"in writeConfig?"allowAllExcept":"denyAllExcept":"none"}`),
wrappedCommand}
function startMacOSSandboxLogMonitor(callback,
ignoreViolations,
resolveCommandText){
let cmdExtractRegex=/CMD64_(.+?)_END/,
sandboxExtractRegex=/Sandbox:\s+(.+)$/,
logProcess=(0,import_child_process.spawn)("log",["stream",
"--predicate",
`(eventMessage ENDSWITH "${sessionSuffix}")`,
"--style",
"compact"]);
return logProcess.stdout?.on("data",data=>{
let lines=data.toString().split(`
`),
violationLine=lines.find(line=>line.includes("Sandbox:")&&line.includes("deny")),
commandLine=lines.find(line=>line.startsWith("CMD64_"));
if(!violationLine)return;
let sandboxMatch=violationLine.match(sandboxExtractRegex);
if(!sandboxMatch?.[1])return;
let violationDetails=sandboxMatch[1],
command,
encodedCommand;
if(commandLine&&(encodedCommand=commandLine.match(cmdExtractRegex)?.[1],
encodedCommand))try{
command=resolveCommandText((0,import_anthropic_ai_sandbox_runtime_dist_sandbox_generate_seccomp_filter_shared.decodeSandboxedCommand)(encodedCommand))}catch{
}
violationDetails.includes("mDNSResponder")||violationDetails.includes("mach-lookup com.apple.diagnosticd")||violationDetails.includes("mach-lookup com.apple.analyticsd")||shouldIgnoreViolation(violationDetails,
command,ignoreViolations)||callback({
line:violationDetails,
command,
encodedCommand,
timestamp:new Date}
)}
),
logProcess.stderr?.on("data",data=>{(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Monitor] Log stream stderr: ${data.toString()}`)}
),
logProcess.on("error",error=>{(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Monitor] Failed to start log stream: ${
error.message}`)}
),
logProcess.on("exit",code=>{(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`[Sandbox Monitor] Log stream exited with code: ${code}`)}
),
()=>{(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)("[Sandbox Monitor] Stopping log monitor"),
logProcess.kill("SIGTERM")}
}
