var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{copyTree:()=>copyTree,findNonDirectoryParent:()=>findNonDirectoryParent,listIgnoredPaths:()=>listIgnoredPaths,listParents:()=>listParents,listVisibleFiles:()=>listVisibleFiles,readFileVersion:()=>readFileVersion,readStats:()=>readStats,removeEmptyParents:()=>removeEmptyParents});module.exports=__toCommonJS(stdin_exports);var import_git_git_shared=require("./git.git.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
var import_node_fs2=require("node:fs");
var import_promises=require("node:fs/promises");
var import_node_path2=require("node:path");
async function listVisibleFiles(root,runGit){
let visibleFiles={paths:new Set,trackedPaths:new Set,nestedRepositories:[]},
addRepository=async prefix=>{
let fileListing=await runGit(prefix,["ls-files",
"-z",
"-v",
"--stage",
"--others",
"--exclude-standard"]),
submodulePaths=new Set;
for(let listingLine of fileListing.split("\0").filter(entry=>/^[HM?] /.test(entry))){
let isTracked=!listingLine.startsWith("?"),
path=prefix+listingLine.slice(isTracked?listingLine.indexOf("	")+1:2);
path.endsWith("/")?visibleFiles.nestedRepositories.push(path):isTracked&&listingLine.startsWith("160000",
2)?submodulePaths.add(`${path}/`):(visibleFiles.paths.add(path),
isTracked&&visibleFiles.trackedPaths.add(path))}
await Promise.all([...submodulePaths].filter(path=>(0,import_node_fs.existsSync)((0,import_node_path.join)(root,
path,".git"))).map(addRepository))};
return await addRepository(""),
visibleFiles}
async function listIgnoredPaths(repository){
let listPaths=async args=>(await(0,import_git_git_shared.tryGit)(repository,
["ls-files","-z",...args]))?.split("\0").filter(Boolean),
[paths,indexEntries=[]]=await Promise.all([listPaths(["--others",
"--ignored","--exclude-standard","--directory"]),(0,
import_node_fs.existsSync)((0,import_node_path.join)(repository.path,".gitmodules"))?listPaths(["--stage"]):void 0]),
submoduleListings=indexEntries.flatMap(entry=>/^160000 [^\t]+\t(.+)/s.exec(entry)?.[1]??[]).filter(submodulePath=>(0,import_node_fs.existsSync)((0,import_node_path.join)(repository.path,
submodulePath,".git"))).map(async submodulePath=>(await listIgnoredPaths({
...repository,
path:(0,import_node_path.join)(repository.path,submodulePath)}
))?.map(path=>`${
submodulePath}/${path}`)??[]);
return paths?.concat(...await Promise.all(submoduleListings))}
function readStats(path){
try{
return(0,import_node_fs.lstatSync)(path,{bigint:true,throwIfNoEntry:false})}catch{
return}
}
function readFileVersion(path){
let stats=readStats(path);
if(!(!stats?.isFile()&&!stats?.isSymbolicLink()))return`${
stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`}
function listParents(path){
let parent=(0,import_node_path.dirname)(path);
return parent==="."?[]:[...listParents(parent),parent]}
function findNonDirectoryParent(root,path){
return listParents(path).find(parent=>readStats((0,import_node_path.join)(root,parent))?.isDirectory()===false)}
function removeEmptyParents(root,path){
try{
for(let parent of listParents(path).reverse())(0,import_node_fs.rmdirSync)((0,import_node_path.join)(root,parent))}catch{
}
}
var SKIPPED_ERROR_CODES=["ENOENT","ENOTDIR","EACCES","EEXIST"];
async function copyTree(sourceRoot,targetRoot,paths){
let roots={source:await(0,import_promises.realpath)(sourceRoot),target:await(0,import_promises.realpath)(targetRoot)},
existingPaths=paths.filter(path=>hasDirectoryEntry((0,import_node_path2.join)(roots.source,path)));
for(let parent of new Set(existingPaths.map(import_node_path2.dirname)))(0,import_node_fs2.mkdirSync)((0,import_node_path2.join)(roots.target,
parent),{recursive:true});
await copyEntries(roots,existingPaths)}
function hasDirectoryEntry(path){
try{
return!!(0,import_node_fs2.lstatSync)(path)}catch{
return false}
}
async function copyEntries(roots,paths){
let copyResults=await Promise.allSettled(paths.map(path=>copyEntry(roots,
path.replace(/\/$/,""))));
for(let[index,result]of copyResults.entries())if(!(result.status==="fulfilled"||SKIPPED_ERROR_CODES.includes(result.reason.code)))throw result.reason instanceof import_core_errors_shared.ForgeError?result.reason:new import_core_errors_shared.ForgeError(`Cannot copy \`${
paths[index]}\` to the temporary worktree: ${(0,import_core_errors_shared.getErrorMessage)(result.reason)}. Check that the disk has space for a copy of the worktree, ignored files included.`)}
async function copyEntry(roots,path){
let[source,target]=[(0,import_node_path2.join)(roots.source,path),(0,import_node_path2.join)(roots.target,path)];
if((0,import_node_path2.basename)(path)===".git"||source===roots.target)return;
let stats=(0,import_node_fs2.lstatSync)(source);
stats.isSymbolicLink()?await(0,import_promises.symlink)(await resolveLinkTarget(roots,path),target):stats.isFile()?(await(0,import_promises.copyFile)(source,
target,import_node_fs2.constants.COPYFILE_FICLONE|import_node_fs2.constants.COPYFILE_EXCL),(0,
import_node_fs2.utimesSync)(target,stats.atimeMs/1e3,stats.mtimeMs/1e3)):stats.isDirectory()&&(await(0,import_promises.mkdir)(target,
{recursive:true,mode:stats.mode|448}),
await copyEntries(roots,(await(0,import_promises.readdir)(source)).map(name=>(0,import_node_path2.join)(path,
name))))}
async function resolveLinkTarget(roots,path){
let linkTarget=await(0,import_promises.readlink)((0,import_node_path2.join)(roots.source,path));
if(!(0,import_node_path2.isAbsolute)(linkTarget)&&!isOutsideRoot((0,import_node_path2.join)((0,import_node_path2.dirname)(path),linkTarget)))return linkTarget;
let absolutePath=(0,import_node_path2.resolve)(roots.source,(0,import_node_path2.dirname)(path),linkTarget),
relativePath=[absolutePath,await(0,import_promises.realpath)(absolutePath).catch(()=>absolutePath)].map(candidate=>(0,import_node_path2.relative)(roots.source,
candidate)).find(candidate=>!isOutsideRoot(candidate));
return relativePath===void 0?absolutePath:(0,import_node_path2.join)(roots.target,relativePath)}
function isOutsideRoot(relativePath){
return relativePath===".."||relativePath.startsWith("../")}
