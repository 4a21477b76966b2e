var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{WorktreeSync:()=>WorktreeSync,openWorktreeSync:()=>openWorktreeSync});module.exports=__toCommonJS(stdin_exports);var import_core_copy_tree_shared=require("./core.copy-tree.shared.js");var import_git_history_shared=require("./git.history.shared.js");var import_core_shell_shared=require("./core.shell.shared.js");var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_crypto=require("node:crypto");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
var import_node_fs2=require("node:fs");
var import_node_path2=require("node:path");
var import_node_child_process=require("node:child_process");
var import_node_fs3=require("node:fs");
var import_node_path3=require("node:path");
var import_node_fs4=require("node:fs");
var import_node_path4=require("node:path");
var SHELL_TIMEOUT_MS=3e5,
REMOVAL_SCRIPT='chmod -R u+rwX "$@"; rm -rf "$@"',
viewDirectories=[];
function createViewDirectory(parentDirectory,env){(0,
import_node_fs3.mkdirSync)(parentDirectory,{recursive:true});
let removeDirectories=paths=>paths.length>0&&(0,import_node_child_process.spawnSync)("/bin/sh",
["-c",REMOVAL_SCRIPT,"sh",...paths],{env}),
abandonedNames=(0,import_node_fs3.readdirSync)(parentDirectory).filter(name=>{
let pid=/^view-(\d+)-/.exec(name)?.[1];
return pid!==void 0&&!isRunning(Number(pid))}
);
removeDirectories(abandonedNames.map(name=>(0,import_node_path3.join)(parentDirectory,name)));
let directory=(0,import_node_fs3.realpathSync)((0,import_node_fs3.mkdtempSync)((0,import_node_path3.join)(parentDirectory,`view-${process.pid}-`)));
return viewDirectories.push(directory)===1&&process.once("exit",()=>removeDirectories(viewDirectories)),
directory}
function isRunning(pid){
try{
return process.kill(pid,0)}catch(error){
return error.code!=="ESRCH"}
}
function runShellCommand(command,env,input=""){
return new Promise((resolve,reject)=>{
let execOptions={cwd:"/",env,maxBuffer:536870912,timeout:SHELL_TIMEOUT_MS};(0,
import_node_child_process.execFile)("/bin/sh",
["-c",`trap '' INT HUP; ${command}`],
execOptions,
(error,stdout,stderr)=>error?reject(new import_core_errors_shared.ForgeError(`Cannot read the sandbox's view of the worktree: ${(0,
import_sandbox_process_shared.formatOutputExcerpt)(stderr||error.message)}.`)):resolve(stdout)).stdin?.on("error",
()=>{}).end(input)}
)}
var CopyView=class _CopyView{
path;
writeDirectory;
#worktree;
#versions=new Map;
#hasIgnoredFiles=false;
constructor(worktree,path){
this.#worktree=worktree,
this.path=path,
this.writeDirectory=path}
static async create(worktree,directory){
let path=(0,import_node_path2.join)(directory,"copy",(0,import_node_path2.basename)(worktree.path));
return(0,import_node_fs2.mkdirSync)(path,{recursive:true}),(0,
import_node_fs2.writeFileSync)((0,import_node_path2.join)(path,
".git"),
`gitdir: ${await(0,import_git_git_shared.runGit)(worktree,["rev-parse","--absolute-git-dir"])}
`),
new _CopyView(worktree,path)}
async refresh({versions,ignoredPaths,sharedPaths}){
let worktreeRoot=this.#worktree.path,
outdatedPaths=[...this.#versions].filter(([path,
{source}])=>source!==(versions.get(path)??(0,import_core_copy_tree_shared.readFileVersion)((0,import_node_path2.join)(worktreeRoot,path)))).map(([path])=>path);
this.reset(outdatedPaths);
let missingPaths=[...versions.keys()].filter(path=>!this.#versions.has(path));
this.reset(missingPaths);
let isCopied=path=>!sharedPaths.some(sharedPath=>`${
path}/`.startsWith(`${sharedPath}/`)||sharedPath.startsWith(path));
await(0,import_core_copy_tree_shared.copyTree)(worktreeRoot,this.path,[...missingPaths,
...this.#hasIgnoredFiles?[]:ignoredPaths.filter(isCopied)]),
this.#hasIgnoredFiles=true;
for(let path of missingPaths){
let copyVersion=(0,import_core_copy_tree_shared.readFileVersion)((0,import_node_path2.join)(this.path,path));
copyVersion&&this.#versions.set(path,{source:versions.get(path),copy:copyVersion})}
this.reset(sharedPaths);
for(let path of sharedPaths)(0,import_node_fs2.mkdirSync)((0,import_node_path2.dirname)((0,import_node_path2.join)(this.path,
path)),{recursive:true}),(0,
import_node_fs2.symlinkSync)((0,import_node_path2.join)(worktreeRoot,path),(0,import_node_path2.join)(this.path,path))}
wrapCommand(command){
return command}
runCommand(command){
return runShellCommand(`cd ${(0,import_core_shell_shared.quoteShellArgument)(this.path)} && ${command}`,this.#worktree.env)}
isWritten(path){
return(0,import_core_copy_tree_shared.readFileVersion)((0,import_node_path2.join)(this.path,path))!==this.#versions.get(path)?.copy}
async selectDeleted(paths){
return paths.filter(path=>this.#versions.has(path)&&!(0,import_core_copy_tree_shared.readFileVersion)((0,import_node_path2.join)(this.path,path)))}
retain(path){
this.#versions.delete(path)}
reset(paths){
for(let path of paths){
this.#versions.delete(path);
let removalPath=(0,import_core_copy_tree_shared.findNonDirectoryParent)(this.path,path)??path;(0,
import_core_copy_tree_shared.readStats)((0,import_node_path2.join)(this.path,removalPath))&&(0,import_node_fs2.rmSync)((0,import_node_path2.join)(this.path,
removalPath),{recursive:true,force:true}),(0,
import_core_copy_tree_shared.removeEmptyParents)(this.path,removalPath)}
}
};
var PRINT_MISSING_FILES='for path; do [ -f "$path" ] || [ -L "$path" ] || printf "%s\\0" "$path"; done',
OverlayView=class _OverlayView{
path;
writeDirectory;
#worktree;
#directory;
#sharedPaths=[];
constructor(worktree,directory){
this.#worktree=worktree,
this.#directory=directory,
this.path=worktree.path,
this.writeDirectory=(0,import_node_path4.join)(directory,"upper")}
static async create(worktree,directory){
if(process.platform!=="linux")return;
let view=new _OverlayView(worktree,directory);
for(let name of["upper","merged"])(0,import_node_fs4.mkdirSync)((0,import_node_path4.join)(directory,name));
return runShellCommand(view.wrapCommand("true"),worktree.env).then(()=>view,
()=>{}
)}
async refresh({versions,sharedPaths}){
let paths=this.#selectCandidates([...versions.keys()]),
replacedPaths=paths.filter(path=>(0,import_core_copy_tree_shared.readStats)((0,import_node_path4.join)(this.writeDirectory,path)));
this.reset([...replacedPaths,...await this.selectDeleted(paths)]),
this.#sharedPaths=sharedPaths}
wrapCommand(command){
let bindCommands=this.#sharedPaths.map(path=>`mount --no-canonicalize --bind ${(0,
import_core_shell_shared.quoteShellArgument)(`./${path}`)} ${(0,import_core_shell_shared.quoteShellArgument)((0,import_node_path4.join)(this.path,path))}`),
idMappingFlags=`--map-user=${process.getuid?.()} --map-group=${process.getgid?.()}`,
shellCommands=[...bindCommands,'cd "$start"',`exec unshare ${idMappingFlags} "$@"`];
return`${this.#formatMountCommand(this.path,shellCommands)} ${command}`}
runCommand(command,input){
let mountPoint=(0,import_node_path4.join)(this.#directory,"merged"),
shellCommands=[`cd ${(0,import_core_shell_shared.quoteShellArgument)(mountPoint)}`,command];
return runShellCommand(this.#formatMountCommand(mountPoint,shellCommands),this.#worktree.env,input)}
isWritten(){
return true}
async selectDeleted(paths){
let candidatePaths=this.#selectCandidates(paths);
if(candidatePaths.length===0)return[];
let command=`xargs -0 /bin/sh -c ${(0,import_core_shell_shared.quoteShellArgument)(PRINT_MISSING_FILES)} sh`;
return(await this.runCommand(command,candidatePaths.join("\0"))).split("\0").filter(Boolean)}
retain(path){
let upperPath=(0,import_node_path4.join)(this.writeDirectory,path);
!(0,import_core_copy_tree_shared.readStats)(upperPath)&&!(0,import_core_copy_tree_shared.findNonDirectoryParent)(this.writeDirectory,path)&&(0,import_node_fs4.cpSync)((0,import_node_path4.join)(this.path,
path),upperPath,{verbatimSymlinks:true,preserveTimestamps:true})}
reset(paths){
for(let parent of new Set(paths.flatMap(import_core_copy_tree_shared.listParents)))this.#makeTransparent((0,import_node_path4.join)(this.writeDirectory,
parent));
for(let path of paths)(0,import_node_fs4.rmSync)((0,import_node_path4.join)(this.writeDirectory,
path),{recursive:true,force:true}),(0,
import_core_copy_tree_shared.removeEmptyParents)(this.writeDirectory,path)}
#selectCandidates(paths){
let changedNames=new Set((0,import_node_fs4.readdirSync)(this.writeDirectory));
return paths.filter(path=>changedNames.has(path.split("/",1)[0]??""))}
#makeTransparent(path){
let stats=(0,import_core_copy_tree_shared.readStats)(path);
if(!stats?.isDirectory()){
stats&&(0,import_node_fs4.rmSync)(path);
return}
let replacementDirectory=(0,import_node_path4.join)(this.#directory,"replacement");(0,
import_node_fs4.mkdirSync)(replacementDirectory),(0,
import_node_fs4.chmodSync)(path,448);
for(let directoryEntry of(0,import_node_fs4.readdirSync)(path,{withFileTypes:true})){
let sourcePath=(0,import_node_path4.join)(path,directoryEntry.name);
directoryEntry.isDirectory()&&(0,import_node_fs4.chmodSync)(sourcePath,Number((0,import_core_copy_tree_shared.readStats)(sourcePath)?.mode)|448),(0,
import_node_fs4.renameSync)(sourcePath,(0,import_node_path4.join)(replacementDirectory,directoryEntry.name))}(0,
import_node_fs4.renameSync)(replacementDirectory,path)}
#formatMountCommand(mountPoint,shellCommands){
let workDirectory=(0,import_node_fs4.mkdtempSync)((0,import_node_path4.join)(this.#directory,"work-")),
mountOptions=`lowerdir=.,upperdir=${this.writeDirectory},workdir=${workDirectory},userxattr,volatile`,
script=["start=$PWD",
`cd ${(0,import_core_shell_shared.quoteShellArgument)(this.path)}`,
`mount -t overlay -o ${(0,import_core_shell_shared.quoteShellArgument)(mountOptions)} overlay ${(0,import_core_shell_shared.quoteShellArgument)(mountPoint)}`,
`chmod -R u+rwX ${(0,import_core_shell_shared.quoteShellArgument)(workDirectory)}`,
...shellCommands].join(" && ");
return`unshare --map-root-user --mount /bin/sh -c ${(0,import_core_shell_shared.quoteShellArgument)(script)} sh`}
};
var COPY_OPTIONS={verbatimSymlinks:true,preserveTimestamps:true};
async function openWorktreeSync(worktree,
cacheDirectory,
report){
let directory=createViewDirectory(cacheDirectory,worktree.env),
view=await OverlayView.create(worktree,
directory)??await CopyView.create(worktree,directory);
return new WorktreeSync(worktree,view,(0,import_node_path.join)(directory,"backups"),report)}
var WorktreeSync=class{
view;
#worktree;
#backupDirectory;
#report;
#ignoredPaths=new Set;
#untrackedWrites=new Map;
constructor(worktree,view,backupDirectory,report){
this.view=view,
this.#worktree=worktree,
this.#backupDirectory=backupDirectory,
this.#report=report}
async start(exemptPaths){
let[visibleFiles,ignoredPaths=[]]=await Promise.all([this.#listWorktree(),(0,
import_core_copy_tree_shared.listIgnoredPaths)(this.#worktree)]);
for(let path of ignoredPaths)this.#ignoredPaths.add(path);
let isExempt=(0,import_git_history_shared.createPathMatcher)(exemptPaths.flatMap(path=>[path,`${path}/`])),
versions=new Map;
for(let path of visibleFiles.paths){
let version=!isExempt(path)&&(0,import_core_copy_tree_shared.readFileVersion)(this.#resolve(path));
version&&versions.set(path,version)}
let missingExemptPaths=exemptPaths.filter(path=>!(0,import_core_copy_tree_shared.readStats)(this.#resolve(path))),
sharedPaths=exemptPaths.filter(path=>!missingExemptPaths.includes(path));
return await this.view.refresh({versions,ignoredPaths,sharedPaths}),
{versions,nestedRepositories:visibleFiles.nestedRepositories,missingExemptPaths,isExempt}
}
async apply(baseline,isProtected){
let{view}=this,
visibleFiles=await this.#listView(baseline),
writtenPaths=[...visibleFiles.paths].filter(path=>this.#isInWriteDirectory(path)&&view.isWritten(path)&&!baseline.isExempt(path)),
baselinePaths=[...baseline.versions.keys()],
isInReplacedDirectory=(0,import_git_history_shared.createPathMatcher)(writtenPaths.map(path=>`${path}/`)),
deletedPaths=new Set([...await view.selectDeleted(baselinePaths),
...baselinePaths.filter(isInReplacedDirectory)]);
this.#withdrawHiddenWrites(path=>visibleFiles.paths.has(path)||deletedPaths.has(path));
let wasIgnored=(0,import_git_history_shared.createPathMatcher)([...this.#ignoredPaths]),
changedPaths=[...deletedPaths,...writtenPaths];
for(let path of changedPaths){
let isTracked=visibleFiles.trackedPaths.has(path),
isUsersIgnoredFile=!isTracked&&wasIgnored(path)&&!this.#untrackedWrites.has(path)&&(0,import_core_copy_tree_shared.readStats)(this.#resolve(path)),
isDeletion=deletedPaths.has(path);
try{
if(isDeletion?!(0,import_core_copy_tree_shared.readFileVersion)(this.#resolve(path)):this.#isIdentical(path))continue;(isProtected(path)||isUsersIgnoredFile||!this.#applyChange(path,
baseline,{isDeletion,isTracked}))&&this.#report.discardedPaths.push(path)}catch{
this.#report.discardedPaths.push(path)}
}
let createdExemptPaths=baseline.missingExemptPaths.filter(path=>this.#applyExemptPath(path)),
{paths}=this.#untrackedWrites.size>0?await this.#listWorktree():visibleFiles,
withdrawnPaths=this.#withdrawHiddenWrites(path=>paths.has(path));
view.reset([...changedPaths.filter(path=>!withdrawnPaths.has(path)),...createdExemptPaths])}
#listWorktree(){
return(0,import_core_copy_tree_shared.listVisibleFiles)(this.#worktree.path,(prefix,args)=>(0,import_git_git_shared.runGit)({
...this.#worktree,path:this.#resolve(prefix)},args))}
async#listView(baseline){
let visibleFiles=await(0,import_core_copy_tree_shared.listVisibleFiles)(this.#worktree.path,(prefix,args)=>{
let gitCommand=["git","-c","core.fsmonitor=false",...["-C",
`./${prefix}`,
"--git-dir",
this.#resolve(`${prefix}.git`),
"--work-tree",
"."],
...args].map(import_core_shell_shared.quoteShellArgument).join(" ");
return this.view.runCommand(`[ ! -d ${(0,import_core_shell_shared.quoteShellArgument)(`./${prefix}`)} ] || ${gitCommand}`)}
),
{writeDirectory}=this.view,
gitPaths=visibleFiles.nestedRepositories.filter(path=>!baseline.nestedRepositories.includes(path)).map(path=>`${
path}.git`).filter(path=>(0,import_core_copy_tree_shared.readStats)((0,import_node_path.join)(writeDirectory,
path))&&!(0,import_core_copy_tree_shared.findNonDirectoryParent)(writeDirectory,path));
for(let path of gitPaths)(0,import_node_fs.rmSync)((0,import_node_path.join)(writeDirectory,path),{recursive:true,force:true});
return gitPaths.length>0?this.#listView(baseline):visibleFiles}
#applyChange(path,
baseline,
{isDeletion,isTracked}){
if((0,import_core_copy_tree_shared.findNonDirectoryParent)(this.#worktree.path,path))return false;
let isUnchanged=(0,import_core_copy_tree_shared.readFileVersion)(this.#resolve(path))===baseline.versions.get(path)&&!(0,import_core_copy_tree_shared.readStats)(this.#resolve(path))?.isDirectory();
if(isDeletion)return isUnchanged&&this.#removeFile(path),
isUnchanged;
let targetPath=isUnchanged?path:`${path}.forge-${(0,import_node_crypto.randomBytes)(3).toString("hex")}`,
isUntracked=!isTracked||!isUnchanged,
backupPath=isUntracked?this.#backUpUsersVersion(targetPath):void 0;
return this.#writeFile((0,import_node_path.join)(this.view.writeDirectory,path),targetPath),
isUntracked&&this.#untrackedWrites.set(targetPath,
{
version:(0,import_core_copy_tree_shared.readFileVersion)(this.#resolve(targetPath)),
backupPath}
),
isUnchanged||this.#report.conflictPaths.push(targetPath),
true}
#applyExemptPath(path){
let sourcePath=(0,import_node_path.join)(this.view.writeDirectory,path),
stats=(0,import_core_copy_tree_shared.readStats)(sourcePath);
return[this.view.writeDirectory,
this.#worktree.path].some(root=>(0,import_core_copy_tree_shared.findNonDirectoryParent)(root,
path))||(0,import_core_copy_tree_shared.readStats)(this.#resolve(path))||!(stats?.isFile()||stats?.isDirectory())?false:((0,import_node_fs.cpSync)(sourcePath,
this.#resolve(path),{...COPY_OPTIONS,recursive:true}),
true)}
#backUpUsersVersion(path){
let version=(0,import_core_copy_tree_shared.readFileVersion)(this.#resolve(path));
if(!version)return;
let previousWrite=this.#untrackedWrites.get(path);
if(previousWrite?.version===version)return previousWrite.backupPath;
let backupPath=(0,import_node_path.join)(this.#backupDirectory,(0,import_node_crypto.randomUUID)());
return(0,import_node_fs.cpSync)(this.#resolve(path),backupPath,COPY_OPTIONS),
backupPath}
#withdrawHiddenWrites(isVisible){
let withdrawnPaths=new Set;
for(let[path,{version,backupPath}]of this.#untrackedWrites)isVisible(path)||(this.#untrackedWrites.delete(path),(0,
import_core_copy_tree_shared.readFileVersion)(this.#resolve(path))===version&&(this.view.retain(path),
backupPath?this.#writeFile(backupPath,path):this.#removeFile(path),
withdrawnPaths.add(path)));
return withdrawnPaths}
#isInWriteDirectory(path){
let root=this.view.writeDirectory;
return(0,import_core_copy_tree_shared.readFileVersion)((0,import_node_path.join)(root,path))!==void 0&&!(0,import_core_copy_tree_shared.findNonDirectoryParent)(root,path)}
#isIdentical(path){
let filePaths=[(0,import_node_path.join)(this.view.writeDirectory,path),this.#resolve(path)],
[viewStats,worktreeStats]=filePaths.map(import_core_copy_tree_shared.readStats);
return!viewStats||viewStats.mode!==worktreeStats?.mode||viewStats.size!==worktreeStats.size?false:viewStats.isSymbolicLink()?(0,import_node_fs.readlinkSync)(filePaths[0])===(0,import_node_fs.readlinkSync)(filePaths[1]):(0,import_node_fs.readFileSync)(filePaths[0]).equals((0,import_node_fs.readFileSync)(filePaths[1]))}
#writeFile(sourcePath,path){
let targetPath=this.#resolve(path),
temporaryPath=(0,import_node_path.join)((0,import_node_path.dirname)(targetPath),`.forge-${(0,import_node_crypto.randomUUID)()}`),
stats=(0,import_core_copy_tree_shared.readStats)(sourcePath);
stats?.isFile()&&(0,import_node_fs.chmodSync)(sourcePath,Number(stats.mode)&511|256),(0,
import_node_fs.mkdirSync)((0,import_node_path.dirname)(targetPath),{recursive:true});
try{(0,
import_node_fs.cpSync)(sourcePath,temporaryPath,COPY_OPTIONS),(0,
import_node_fs.renameSync)(temporaryPath,targetPath)}finally{(0,
import_node_fs.rmSync)(temporaryPath,{force:true})}
}
#removeFile(path){(0,
import_node_fs.rmSync)(this.#resolve(path)),(0,
import_core_copy_tree_shared.removeEmptyParents)(this.#worktree.path,path)}
#resolve(path){
return(0,import_node_path.join)(this.#worktree.path,path)}
};
