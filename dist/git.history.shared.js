var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{DEFAULT_BRANCH_REF:()=>DEFAULT_BRANCH_REF,applyTreeChanges:()=>applyTreeChanges,createPathMatcher:()=>createPathMatcher,createSnapshot:()=>createSnapshot,fetchBranch:()=>fetchBranch,fetchCommits:()=>fetchCommits,fetchRecentHistory:()=>fetchRecentHistory,fetchTip:()=>fetchTip,fetchTipIfExists:()=>fetchTipIfExists,findLocalBaseRef:()=>findLocalBaseRef,findMergeBase:()=>findMergeBase,getHeadSha:()=>getHeadSha,hasObject:()=>hasObject,isAncestor:()=>isAncestor,isRemoteDescendant:()=>isRemoteDescendant,isShallow:()=>isShallow,listTreeChanges:()=>listTreeChanges,resolveRevision:()=>resolveRevision,stageChanges:()=>stageChanges,toRemoteRef:()=>toRemoteRef,toShortSha:()=>toShortSha,updateWorktreeFiles:()=>updateWorktreeFiles,withScratchIndex:()=>withScratchIndex});module.exports=__toCommonJS(stdin_exports);var import_git_git_shared=require("./git.git.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_fs=require("node:fs");
var import_promises=require("node:fs/promises");
var import_node_os=require("node:os");
var import_node_path=require("node:path");
var DEFAULT_BRANCH_REF="refs/forge/default",
INITIAL_FETCH_DEPTH=32,
DEFAULT_BASE_REFS=["origin/HEAD","origin/main","origin/master","main","master"];
function getHeadSha(repo){
return(0,import_git_git_shared.runGit)(repo,["rev-parse","HEAD"])}
function resolveRevision(repo,revision){
return(0,import_git_git_shared.tryGit)(repo,["rev-parse","--verify",revision])}
async function hasObject(repo,sha){
return await(0,import_git_git_shared.tryGit)(repo,["cat-file","-e",sha])!==void 0}
function toShortSha(commit){
return commit.slice(0,7)}
async function fetchCommits(repo,refspecs){
await(0,import_git_git_shared.fetchFromOrigin)(repo,[...await isShallow(repo)?["--depth=1"]:[],...refspecs])}
async function fetchBranch(repo,branch){
return await fetchCommits(repo,[toRefspec(branch)]),
toRemoteRef(branch)}
async function fetchTip(repo,branch){
return(0,import_git_git_shared.runGit)(repo,["rev-parse",await fetchBranch(repo,branch)])}
async function fetchTipIfExists(repo,branch){
try{
return await fetchTip(repo,branch)}catch(error){
if((0,import_git_git_shared.isMissingRef)(error))return;
throw error}
}
function fetchRecentHistory(repo,commit,branches){
return(0,import_git_git_shared.fetchFromOrigin)(repo,[`--depth=${INITIAL_FETCH_DEPTH}`,commit,...branches.map(toRefspec)])}
function toRemoteRef(branch){
return`refs/remotes/origin/${branch}`}
function toRefspec(branch){
return`+refs/heads/${branch}:${toRemoteRef(branch)}`}
async function findMergeBase(repo,
firstRevision,
secondRevision){
let commits=(await(0,import_git_git_shared.runGit)(repo,["rev-parse",firstRevision,secondRevision])).split(`
`);
for(let depth of[INITIAL_FETCH_DEPTH,256,2048,2**31-1]){
let base2=await(0,import_git_git_shared.tryGit)(repo,["merge-base",...commits]);
if(base2&&!await(0,import_git_git_shared.runGit)(repo,["rev-list","--max-parents=0",...commits,`^${base2}`]))return base2;
if(!await isShallow(repo))break;
await(0,import_git_git_shared.fetchFromOrigin)(repo,[`--depth=${depth}`,...commits])}
let base=await(0,import_git_git_shared.tryGit)(repo,["merge-base",...commits]);
if(base)return base;
throw new import_core_errors_shared.ForgeError("Cannot compute the diff: the branch and its base have no common ancestor. Rebase the branch onto the base.")}
async function isRemoteDescendant(repo,
commit,
ancestor){
for(let depth of[INITIAL_FETCH_DEPTH,2048]){
if(await isAncestor(repo,ancestor,commit))return true;
if(!await isShallow(repo))return false;
await(0,import_git_git_shared.fetchFromOrigin)(repo,[`--depth=${depth}`,commit])}
return isAncestor(repo,ancestor,commit)}
async function isAncestor(repo,ancestor,commit){
return await(0,import_git_git_shared.tryGit)(repo,["merge-base","--is-ancestor",ancestor,commit])!==void 0}
async function isShallow(repo){
return await(0,import_git_git_shared.runGit)(repo,["rev-parse","--is-shallow-repository"])==="true"}
async function findLocalBaseRef(repo,
candidateRefs=DEFAULT_BASE_REFS){
for(let ref of candidateRefs)if(await resolveRevision(repo,`${ref}^{commit}`))return ref}
var SUBMODULE_MODE="160000",
STATUS_ARGS=["status",
"--porcelain","-z","--no-renames",
"--untracked-files=all","--ignored=matching","--ignore-submodules=all"];
async function createSnapshot(repo,
ignoredPaths=[]){
let[indexPath,head]=await Promise.all([(0,import_git_git_shared.runGit)(repo,
["rev-parse","--git-path","index"]).then(path=>(0,import_node_path.resolve)(repo.path,path)),
resolveRevision(repo,"HEAD")]);
return withScratchIndex(repo,async(scratchRepo,scratchIndexPath)=>{(0,
import_node_fs.existsSync)(indexPath)&&await(0,import_promises.cp)(indexPath,scratchIndexPath,{preserveTimestamps:true});
let statusLines=(await(0,import_git_git_shared.runGit)(scratchRepo,STATUS_ARGS)).split("\0").filter(statusLine=>statusLine&&statusLine[1]!==" "),
selectPaths=predicate=>statusLines.filter(predicate).map(statusLine=>statusLine.slice(3)),
isIgnored=createPathMatcher(ignoredPaths),
selectUnignoredPaths=predicate=>selectPaths(predicate).filter(path=>!isIgnored(path)),
isDeleted=statusLine=>/^[^UD]D/.test(statusLine),
modifiedPaths=selectUnignoredPaths(statusLine=>statusLine[0]!=="!"&&!isDeleted(statusLine));
return await runGitOnPaths(scratchRepo,
["update-index","--force-remove","-z","--stdin"],
selectUnignoredPaths(isDeleted)),
await runGitOnPaths(scratchRepo,
["update-index","--add","--remove","--replace","-z","--stdin"],
modifiedPaths.filter(path=>!path.endsWith("/"))),
{
head,
tree:await(0,import_git_git_shared.runGit)(scratchRepo,["write-tree"]),
ignoredPaths:[...new Set([...ignoredPaths,...selectPaths(statusLine=>statusLine[0]==="!")])],
nestedRepositories:modifiedPaths.filter(path=>path.endsWith("/"))}
})}
async function listTreeChanges(repo,from,to){
return[...(await(0,import_git_git_shared.runGit)(repo,
["diff-tree","-r","-z","--no-renames",from,to])).matchAll(/:(\d+) (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)].flatMap(([,
oldMode,mode="",blob="",status,path=""])=>oldMode===SUBMODULE_MODE||mode===SUBMODULE_MODE?[]:{
path,mode,blob,kind:status==="A"?"added":status==="D"?"removed":"changed"}
)}
function applyTreeChanges(repo,
base,
changes){
return withScratchIndex(repo,async scratchRepo=>(await(0,import_git_git_shared.runGit)(scratchRepo,
["read-tree",base??"--empty"]),
await stageChanges(scratchRepo,changes),(0,
import_git_git_shared.runGit)(scratchRepo,["write-tree"])))}
async function stageChanges(repo,changes){
await(0,import_git_git_shared.runGit)(repo,["update-index","--add","--replace","-z","--index-info"],{
input:toNulTerminated(changes.map(({mode,blob,path})=>`${mode} ${blob}	${path}`))}
)}
async function updateWorktreeFiles(repo,
from,
to,
paths){
if(paths.length===0)return;
let requestedPaths=new Set(paths),
changes=(await listTreeChanges(repo,from,to)).filter(({path})=>requestedPaths.has(path)),
selectPaths=isRemoved=>changes.filter(({
kind})=>kind==="removed"===isRemoved).map(({path})=>path);
await withScratchIndex(repo,async scratchRepo=>{
await(0,import_git_git_shared.runGit)(scratchRepo,["read-tree",from]),
await runGitOnPaths(scratchRepo,
["rm","--force","--pathspec-from-file=-","--pathspec-file-nul"],
selectPaths(true)),
await(0,import_git_git_shared.runGit)(scratchRepo,["read-tree",to]),
await runGitOnPaths(scratchRepo,["checkout-index","--force","-z","--stdin"],selectPaths(false))}
)}
function createPathMatcher(paths){
let pathSet=new Set(paths);
return path=>pathSet.has(path)||[...path.matchAll(/\//g)].some(({
index})=>pathSet.has(path.slice(0,index+1)))}
async function withScratchIndex(repo,
callback){
let directory=await(0,import_promises.mkdtemp)((0,import_node_path.join)((0,import_node_os.tmpdir)(),"forge-index-")),
scratchIndexPath=(0,import_node_path.join)(directory,"index");
try{
return await callback({
...repo,env:{...repo.env,GIT_INDEX_FILE:scratchIndexPath}},
scratchIndexPath)}finally{
await(0,import_promises.rm)(directory,{recursive:true,force:true})}
}
async function runGitOnPaths(repo,args,paths){
paths.length>0&&await(0,import_git_git_shared.runGit)(repo,args,{input:toNulTerminated(paths)})}
function toNulTerminated(items){
return items.map(item=>`${item}\0`).join("")}
