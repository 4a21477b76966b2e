var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{GitError:()=>GitError,createRepository:()=>createRepository,extendConfig:()=>extendConfig,fetchFromOrigin:()=>fetchFromOrigin,getPushRejection:()=>getPushRejection,isConcurrentPushError:()=>isConcurrentPushError,isMissingRef:()=>isMissingRef,isNetworkFailure:()=>isNetworkFailure,pushToOrigin:()=>pushToOrigin,retryOnNetworkFailure:()=>retryOnNetworkFailure,runGit:()=>runGit,runGitBinary:()=>runGitBinary,toConfigEnv:()=>toConfigEnv,tryGit:()=>tryGit});module.exports=__toCommonJS(stdin_exports);var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_child_process=require("node:child_process");
var import_promises=require("node:fs/promises");
var GitError=class extends import_core_errors_shared.ForgeError{
stderr;
exitCode;
constructor(subcommand,stderr,exitCode){
super(`\`git ${subcommand}\` failed: ${stderr.trim()}`),
this.stderr=stderr,
this.exitCode=exitCode}
},
HARDENING_CONFIG=["core.hooksPath=/dev/null",
"core.fsmonitor=false",
"core.quotePath=false",
"gc.auto=0",
"maintenance.auto=false"];
function runGitBinary(repo,args,options={}){
return new Promise((resolve,reject)=>{(0,
import_node_child_process.execFile)("git",
[...[...HARDENING_CONFIG,
...options.config??[]].flatMap(setting=>["-c",setting]),
"--literal-pathspecs",
...args],
{
cwd:repo.path,
env:{...repo.env,...options.env,LC_ALL:"C"},
encoding:"buffer",
maxBuffer:536870912},
(error,stdout,stderr)=>{
if(!error)return resolve(stdout);
let exitCode=typeof error.code=="number"?error.code:void 0;
reject(new GitError(args[0]??"",stderr.toString()||error.message,exitCode))}
).stdin?.on("error",
()=>{}).end(options.input)}
)}
async function runGit(repo,args,options){
return(await runGitBinary(repo,args,options)).toString().replace(/\n$/,"")}
async function tryGit(repo,args){
return runGit(repo,args).catch(()=>{})}
var NETWORK_FAILURE_PATTERN=new RegExp(["(error:|HTTP) (5\\d\\d|429)|Internal Server Error|error in commit_refs|due to timeout",
"too slow|timed out|hung up|reset by|early EOF|Empty reply|unexpected disconnect",
"(to|not|n.t) connect|not resolve|connection (refused|closed|abort|was|died)|SSL_connect:|CONNECT tunnel|after CONNECT"].join("|"),
"i"),
PUSH_REJECTION_PATTERNS=[["secret",
/push cannot contain secrets|push protection/i],
["workflow",/`workflows?` (permission|scope)/],
["rule",/GH0(06|13):/],
["permission",/error: 40[13]|Permission to .* denied|Authentication failed|could not read Username/]];
function isNetworkFailure(error){
return error instanceof GitError&&NETWORK_FAILURE_PATTERN.test(error.stderr)}
function getPushRejection(error){
if(!(!(error instanceof GitError)||isNetworkFailure(error)))return PUSH_REJECTION_PATTERNS.find(([,
pattern])=>pattern.test(error.stderr))?.[0]}
async function fetchFromOrigin(repo,
args,
options){
await retryOnNetworkFailure(()=>runGit(repo,
["fetch","--quiet","--no-tags","--no-recurse-submodules","origin",...args],options))}
async function pushToOrigin(repo,args){
await retryOnNetworkFailure(()=>runGit(repo,["push","--quiet","--no-thin","origin",...args]),4)}
function retryOnNetworkFailure(operation,maxRetries=3){
return(0,import_is_network_error_index_shared.pRetry)(operation,{
retries:maxRetries,
minTimeout:250,
shouldRetry:({error})=>isNetworkFailure(error)}
)}
function isConcurrentPushError(error){
let pattern=/fetch first|non-fast-forward|cannot lock ref|failed to update ref|already exists|incorrect old value/;
return error instanceof GitError&&pattern.test(error.stderr)}
function isMissingRef(error){
return error instanceof GitError&&/couldn't find remote ref|not our ref/.test(error.stderr)}
async function createRepository(repo,remoteUrl,kind){
await(0,import_promises.mkdir)(repo.path,{recursive:true}),
await runGit(repo,["init",
"--quiet",
"--template=",
"--initial-branch=forge",
...kind?["--bare"]:[]]),
await runGit(repo,["remote","add","origin",remoteUrl])}
function toConfigEnv(settings,firstIndex=0){
let settingEntries=Object.entries(settings);
return Object.fromEntries([["GIT_CONFIG_COUNT",
String(firstIndex+settingEntries.length)],
...settingEntries.flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${
firstIndex+index}`,key],
[`GIT_CONFIG_VALUE_${firstIndex+index}`,value]])])}
function extendConfig(repo,settings){
return{...repo,env:{...repo.env,...toConfigEnv(settings,Number(repo.env.GIT_CONFIG_COUNT??0))}}
}
