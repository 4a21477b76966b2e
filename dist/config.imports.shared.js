var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createInstructionPaths:()=>createInstructionPaths,listGitPaths:()=>listGitPaths,loadInstructions:()=>loadInstructions,openCommitTree:()=>openCommitTree,openWorktreeTree:()=>openWorktreeTree,resolveAgentConfigFiles:()=>resolveAgentConfigFiles});module.exports=__toCommonJS(stdin_exports);var import_git_objects_shared=require("./git.objects.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
var import_node_fs=require("node:fs");
var import_node_path2=require("node:path");
var import_node_path3=require("node:path");
var import_node_path4=require("node:path");
var SYMLINK_MODE="120000";
function createCommitStorage(repo,
resolveCommit){
let loadEntries=(0,import_core_once_shared.memoizeAsync)(async()=>{
let commit=await resolveCommit(),
treeListing=commit?await(0,import_git_git_shared.runGit)(repo,["ls-tree","-r","-z","--full-tree",commit]):"",
blobsByPath=new Map,
symlinkEntries=[];
for(let[,mode,blob="",path=""]of treeListing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g))mode===SYMLINK_MODE?symlinkEntries.push({
path,blob}):mode?.startsWith("100")&&blobsByPath.set(path,
blob);
return{
blobs:blobsByPath,
linkPaths:new Set(symlinkEntries.map(({path})=>path)),
links:symlinkEntries}
}),
loadLinkTargets=(0,import_core_once_shared.memoizeAsync)(async()=>(0,import_git_objects_shared.readFiles)(repo,(await loadEntries()).links));
return{
directory:void 0,
async listPaths(){
let{blobs:blobsByPath,linkPaths}=await loadEntries();
return[...blobsByPath.keys(),...linkPaths]},
async readLink(path){
return(await loadEntries()).linkPaths.has(path)?(await loadLinkTargets()).get(path):void 0},
async readFiles(paths){
let{blobs:blobsByPath}=await loadEntries(),
treeEntries=paths.flatMap(path=>{
let blob=blobsByPath.get(path);
return blob?[{path,blob}]:[]}
);
return(0,import_git_objects_shared.readFiles)(repo,treeEntries)}
}
}
var MAX_DEPTH_WITHOUT_GIT=4;
function createWorktreeStorage(repo){
let root=repo.path,
listAllPaths=path=>{
let stats=readStats((0,import_node_path2.join)(root,path));
return stats?.isDirectory()?(0,import_node_fs.readdirSync)((0,import_node_path2.join)(root,
path)).flatMap(name=>listAllPaths(`${path}/${name}`)):stats?[path]:[]};
return{
directory:root,
listPaths:async()=>await listGitPaths(repo,
["ls-files",
"--cached",
"--others",
"--exclude-standard",
"--exclude=.env*"])??(0,import_fdir_dist_index_shared.glob)("**/*.md",
{
cwd:root,
dot:true,
deep:MAX_DEPTH_WITHOUT_GIT,
followSymbolicLinks:false,
ignore:["**/node_modules",".forge/work"]}
),
listAllPaths:async path=>listAllPaths(path),
async readLink(path){
let absolutePath=(0,import_node_path2.join)(root,path);
if(!readStats(absolutePath)?.isSymbolicLink())return;
let linkTarget=(0,import_node_fs.readlinkSync)(absolutePath);
return(0,import_node_path2.isAbsolute)(linkTarget)?(0,import_node_path2.relative)((0,import_node_path2.dirname)(absolutePath),linkTarget):linkTarget},
async readFiles(paths){
let filePaths=paths.filter(path=>readStats((0,import_node_path2.join)(root,path))?.isFile());
return new Map(filePaths.map(path=>[path,
new TextDecoder().decode((0,import_node_fs.readFileSync)((0,import_node_path2.join)(root,path)))]))}
}
}
async function listGitPaths(repo,
args,
pathspecs=[]){
try{
return(await(0,import_git_git_shared.runGit)(repo,[...args,"-z","--",...pathspecs])).split("\0").filter(Boolean)}catch(error){
if(error instanceof import_git_git_shared.GitError&&/not a git repository|spawn git ENOENT/.test(error.stderr))return;
throw error}
}
function readStats(absolutePath){
try{
return(0,import_node_fs.lstatSync)(absolutePath,{throwIfNoEntry:false})}catch(error){
if(["ENOTDIR","ENAMETOOLONG"].includes(error.code??""))return;
throw error}
}
var MAX_LINK_HOPS=40,
MAX_LINKED_ENTRIES=5e4;
function openCommitTree(repo,
resolveCommit){
return createFileTree(createCommitStorage(repo,resolveCommit))}
function openWorktreeTree(repo){
return createFileTree(createWorktreeStorage(repo))}
function createFileTree(storage){
let listPaths=(0,import_core_once_shared.memoizeAsync)(async()=>[...new Set(await storage.listPaths())].sort()),
textByPath=new Map;
async function resolveRecursively(paths,
includeIgnored,
onRejectedLink){
let realPaths=new Map,
linkedEntryCount=0,
listEntries=async(path,realPath)=>includeIgnored&&path===realPath&&storage.listAllPaths?storage.listAllPaths(realPath):selectPathsUnder(await listPaths(),
realPath),
visitPath=async(path,
source,
visitedDirectories)=>{
let{realPath,linkPath}=await resolvePath(storage,source);
if(realPath!==void 0&&visitedDirectories.has(realPath))return;
let entryPaths=realPath===void 0?[]:await listEntries(path,realPath);
if(linkPath&&entryPaths.length===0&&onRejectedLink?.(linkPath),
linkPath&&(linkedEntryCount+=entryPaths.length),
linkedEntryCount>MAX_LINKED_ENTRIES)throw new import_core_errors_shared.ForgeError(`Symlinks in the instruction and configuration files resolve to more than ${
MAX_LINKED_ENTRIES} files (${linkedEntryCount} after reading ${(0,import_markdown_format_shared.formatInlineCode)(path)}). Remove the symlinks to large directories.`);
if(realPath!==void 0){if(entryPaths[0]===realPath){
realPaths.set(path,realPath);
return}
visitedDirectories.add(realPath);
for(let entryPath of entryPaths)await visitPath(import_node_path.posix.join(path,
entryPath.slice(realPath.length)),entryPath,visitedDirectories)}
};
for(let path of paths)await visitPath(path,path,new Set);
return realPaths}
return{
directory:storage.directory,
listPaths,
async resolveFiles(paths){
let realPaths=new Map;
for(let path of paths){
let{realPath}=await resolvePath(storage,path);
realPath!==void 0&&hasPath(await listPaths(),realPath)&&realPaths.set(path,realPath)}
return realPaths},
resolveRecursively:(paths,onRejectedLink)=>resolveRecursively(paths,false,onRejectedLink),
async read(paths,onRejectedLink){
let realPaths=await resolveRecursively(paths,true,onRejectedLink),
unreadPaths=[...new Set(realPaths.values())].filter(path=>!textByPath.has(path)),
contentsPromise=storage.readFiles(unreadPaths);
for(let path of unreadPaths)textByPath.set(path,
contentsPromise.then(contentsByPath=>contentsByPath.get(path)));
let files=(await Promise.all([...realPaths].map(async([path,
realPath])=>[path,await textByPath.get(realPath)]))).filter(pair=>pair[1]!==void 0);
return new Map(files.sort(([left],[right])=>left<right?-1:1))}
}
}
async function resolvePath(storage,path){
let remainingSegments=path.split("/").reverse(),
realSegments=[],
linkPath,
hopCount=0;
for(let segment=remainingSegments.pop();segment!==void 0;segment=remainingSegments.pop()){
if(segment===""||segment===".")continue;
if(segment===".."){
if(realSegments.pop()===void 0)return{realPath:void 0,linkPath};
continue}
let currentPath=[...realSegments,segment].join("/"),
linkTarget=await storage.readLink(currentPath);
if(linkTarget===void 0){
realSegments.push(segment);
continue}
if(linkPath??=currentPath,import_node_path.posix.isAbsolute(linkTarget)||++hopCount>MAX_LINK_HOPS)return{realPath:void 0,linkPath};
remainingSegments.push(...linkTarget.split("/").reverse())}
return{realPath:realSegments.join("/"),linkPath}
}
function selectPathsUnder(sortedPaths,path){
return path===""?sortedPaths:hasPath(sortedPaths,
path)?[path]:sortedPaths.slice(findLowerBound(sortedPaths,
`${path}/`),findLowerBound(sortedPaths,`${path}0`))}
function hasPath(sortedPaths,path){
return sortedPaths[findLowerBound(sortedPaths,path)]===path}
function findLowerBound(sortedPaths,path){
let[low,high]=[0,sortedPaths.length];
for(;low<high;){
let middle=low+high>>>1;(sortedPaths[middle]??"")<path?low=middle+1:high=middle}
return low}
var CODE_FENCE_PATTERN=/^\s*(`{3,}|~{3,})(.*)$/,
IMPORT_PATTERN=/(?<![\w@/.\\-])@((?:\\ |[^\s`\0]){1,500})/g;
function findImportPaths(text,directory){
return[...removeCode(text).matchAll(IMPORT_PATTERN)].map(([,
token=""])=>token.replace(/#.*/,"").replaceAll("\\ "," ")).flatMap(name=>[name,
name.replace(/[.,;:!?*_"')\]>]+$/,"")]).filter(name=>name&&!/^[~/]/.test(name)).map(name=>import_node_path4.posix.join(directory,
name)).filter(path=>!/^\.\.?(\/|$)|\/$/.test(path))}
function removeCode(text){
let openFence;
return text.split(`
`).filter(line=>{
let[,fence,info=""]=CODE_FENCE_PATTERN.exec(line)??[];
return openFence?(fence?.startsWith(openFence)&&!info.trim()&&(openFence=void 0),
false):(info.includes("`")||(openFence=fence),
!openFence)}
).join(`
`).replace(/(?<!`)`+[^`\n]+`+/g,
" ")}
var COMMON_INSTRUCTION_FILES=["AGENTS.md",
"AGENTS.override.md",
"CLAUDE.md",
".claude/CLAUDE.md",
"CLAUDE.local.md",
"GEMINI.md",
".github/copilot-instructions.md"],
FALLBACK_INSTRUCTION_PATH="CONTEXT.md",
CONFIG_DIRECTORIES=[".claude",
".codex",".agents",".opencode",".copilot",
...["instructions","skills","agents","prompts","chatmodes","hooks","extensions","copilot"].map(name=>`.github/${
name}`)],
CONFIG_FILES=[".mcp.json",".github/mcp.json",".github/lsp.json","opencode.json","opencode.jsonc"];
function compilePattern(paths,suffix,flags=""){
return new RegExp(`(?:^|/)(?:${paths.join("|").replaceAll(".","\\.")})${suffix}`,flags)}
var RULE_OR_SKILL_PATTERN=/(^|\/)(\.claude\/rules|\.github\/instructions)\/.*\.md$|\/SKILL\.md$/;
function createInstructionPaths(agentInstructionFiles,
agentConfigPaths){
let instructionFiles=[...new Set([...COMMON_INSTRUCTION_FILES,...agentInstructionFiles])],
allInstructionFiles=[...instructionFiles,FALLBACK_INSTRUCTION_PATH],
configPaths=[...new Set([...allInstructionFiles,
...CONFIG_DIRECTORIES,...CONFIG_FILES,...agentConfigPaths])],
configPattern=compilePattern(configPaths,"(?=/|$)",process.platform==="darwin"?"i":""),
instructionPattern=compilePattern(allInstructionFiles,"$");
return{
instructionFiles,
configPaths,
getConfigRoot(path){
let match=configPattern.exec(path);
return match?path.slice(0,match.index+match[0].length):void 0},
isInstructionPath:path=>instructionPattern.test(path)||RULE_OR_SKILL_PATTERN.test(path)}
}
var MAX_FILE_LENGTH=32e3,
MAX_INLINE_LENGTH=64e3,
MAX_IMPORT_DEPTH=5,
MAX_NOTE_COUNT=5;
async function resolveAgentConfigFiles(tree,
{configPaths,getConfigRoot},
onRejectedLink){
let roots=(await tree.listPaths()).flatMap(path=>getConfigRoot(path)??[]);
return tree.resolveRecursively([...new Set([...configPaths,...roots])],onRejectedLink)}
async function loadInstructions(tree,
instructionPaths){
let{instructionFiles,getConfigRoot,isInstructionPath}=instructionPaths,
rejectedLinks=new Set,
realPaths=await resolveAgentConfigFiles(tree,instructionPaths,linkPath=>{
getConfigRoot(linkPath)&&rejectedLinks.add(linkPath)}
),
listedPaths=[...realPaths.keys()].filter(isInstructionPath).sort(compareByDepth),
contentsByPath=await tree.read([...new Set(["AGENTS.md","CLAUDE.md",...listedPaths])]),
selectFiles=paths=>paths.flatMap(path=>toInstructionFile(path,
realPaths.get(path)??path,contentsByPath.get(path))),
primaryFiles=selectFiles(instructionFiles),
rootFiles=primaryFiles.length>0?primaryFiles:selectFiles([FALLBACK_INSTRUCTION_PATH]),
rootImports=await resolveImports(tree,rootFiles),
{inlineFiles,overflowFiles}=selectInlineFiles(rootImports.files),
rootRealPaths=new Set(rootImports.files.map(({realPath})=>realPath)),
nestedFiles=selectFiles(listedPaths).filter(({realPath})=>!rootRealPaths.has(realPath)),
nestedImports=await resolveImports(tree,nestedFiles);
return{
tree,
instructionPaths,
inlineFiles,
index:[...overflowFiles,...removeDuplicates(nestedFiles,({realPath})=>realPath)].map(({
path,text})=>({
path,
description:parseDescription(text)})),
paths:[...new Set([...[...realPaths].flat(),...rootImports.paths,...nestedImports.paths])],
notes:[...rejectedLinks].slice(0,MAX_NOTE_COUNT).map(import_config_syntax_shared.describeRejectedLink)}
}
function toInstructionFile(path,realPath,text=""){
return text.trim()?[{path,realPath,text:text.replaceAll(`\r
`,
`
`).trim()}
]:[]}
async function resolveImports(tree,
startFiles){
let files=removeDuplicates(startFiles,({realPath})=>realPath),
importers=startFiles,
importPaths=new Set;
for(let depth=0;depth<MAX_IMPORT_DEPTH&&importers.length>0;depth++){
let newPaths=importers.flatMap(({
path,realPath,text})=>[...new Set([realPath,
path].map(import_node_path3.posix.dirname))].flatMap(directory=>findImportPaths(text,
directory))).filter(path=>!importPaths.has(path)&&importPaths.add(path)),
realPaths=await tree.resolveFiles(newPaths),
filePaths=[...realPaths.keys()],
contentsByPath=await tree.read(filePaths),
imports=filePaths.flatMap(path=>toInstructionFile(path,
realPaths.get(path)??path,contentsByPath.get(path))).filter(({
text})=>!text.includes("\0")),
previousCount=files.length;
files=removeDuplicates([...files,...imports],({realPath})=>realPath),
importers=files.slice(previousCount)}
return{files,paths:[...importPaths,...files.flatMap(({path,realPath})=>[path,realPath])]}
}
function selectInlineFiles(files){
let paths=new Set(files.map(({path})=>path)),
hasOnlyImports=({path,text})=>text.split(/\s+/).every(word=>word.startsWith("@")&&paths.has(import_node_path3.posix.join(path,
"..",word.slice(1)))),
inlineFiles=[],
overflowFiles=[],
remainingLength=MAX_INLINE_LENGTH;
for(let file of removeDuplicates(files,({text})=>text)){
if(hasOnlyImports(file))continue;
let text=file.text.slice(0,MAX_FILE_LENGTH),
length=file.path.length+text.length;
length>remainingLength?overflowFiles.push(file):(inlineFiles.push({
path:file.path,text,isTruncated:text!==file.text}),
remainingLength-=length)}
return{inlineFiles,overflowFiles}
}
function parseDescription(text){
return[...(/^---\n(.*?)\n---/s.exec(text)?.[1]??"").matchAll(/^(description|applyTo|paths):[ \t]*(?:[>|][+-]?)?(.*(?:\n[ \t-].*)*)/gm)].map(([,
name,value=""])=>`${name==="description"?"":"for "}${value.trim()}`).join("; ").replace(/\s+/g,
" ")}
function removeDuplicates(files,
getKey){
let keys=new Set;
return files.filter(file=>!keys.has(getKey(file))&&keys.add(getKey(file)))}
function compareByDepth(left,right){
return left.split("/").length-right.split("/").length||(left<right?-1:1)}
