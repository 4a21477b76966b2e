var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{STATE_BRANCH:()=>STATE_BRANCH,SecretRejectedError:()=>SecretRejectedError,StateBranch:()=>StateBranch,describeStatePath:()=>describeStatePath});module.exports=__toCommonJS(stdin_exports);var import_git_objects_shared=require("./git.objects.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var STATE_BRANCH="forge-state",
STATE_BRANCH_REF=`refs/heads/${STATE_BRANCH}`;
function describeStatePath(path){
return`\`${path}\` on the \`${STATE_BRANCH}\` branch`}
var StateBranch=class _StateBranch{
#repo;
#tip;
constructor(repo){
this.#repo=repo}
static async fetch(repo,remoteUrl){
await(0,import_git_git_shared.createRepository)(repo,remoteUrl,"bare");
let branch=new _StateBranch(repo);
return await branch.refresh(),
branch}
async list(directory){
return this.#tip?(await(0,import_git_objects_shared.listFiles)(this.#repo,
this.#tip,[`${directory}/`])).map(({path})=>path):[]}
async read(directory){
let treeEntries=this.#tip?await(0,import_git_objects_shared.listFiles)(this.#repo,this.#tip,[`${directory}/`]):[];
treeEntries.length>0&&await(0,import_git_git_shared.fetchFromOrigin)(this.#repo,
["--filter=blob:none","--no-write-fetch-head","--stdin"],{
config:["fetch.negotiationAlgorithm=noop"],
input:treeEntries.map(({blob})=>`${blob}
`).join("")}
);
let relativeEntries=treeEntries.map(({path,blob})=>({
blob,
path:path.slice(directory.length+1)}));
return(0,import_git_objects_shared.readFiles)(this.#repo,relativeEntries)}
async commit(getChanges,message){
await(0,import_is_network_error_index_shared.pRetry)(async attemptNumber=>{
attemptNumber>1&&await this.refresh();
let fileChanges=await getChanges();
if(Object.keys(fileChanges).length===0)return;
let commit=await(0,import_git_objects_shared.commitFiles)(this.#repo,{parent:this.#tip,files:fileChanges,message});
await this.#hasSameTreeAsTip(commit)||(await(0,import_git_git_shared.runGit)(this.#repo,
["push","--quiet","--no-thin","origin",`${commit}:${STATE_BRANCH_REF}`]),
this.#tip=commit)},
{
retries:40,
minTimeout:50,
maxTimeout:3e3,
factor:1.5,
randomize:true,
shouldRetry:({error,attemptNumber})=>(0,import_git_git_shared.isNetworkFailure)(error)?attemptNumber<6:(0,import_git_git_shared.isConcurrentPushError)(error)}
).catch(error=>{
throw toPushError(error)}
)}
async refresh(){
try{
await(0,import_git_git_shared.fetchFromOrigin)(this.#repo,["--depth=1","--filter=blob:none",STATE_BRANCH_REF]),
this.#tip=await(0,import_git_git_shared.runGit)(this.#repo,["rev-parse","FETCH_HEAD"])}catch(error){
if(!(0,import_git_git_shared.isMissingRef)(error))throw error}
}
async#hasSameTreeAsTip(commit){
if(!this.#tip)return false;
let treeIds=await(0,import_git_git_shared.runGit)(this.#repo,["rev-parse",`${commit}^{tree}`,`${this.#tip}^{tree}`]);
return new Set(treeIds.split(`
`)).size===1}
},
SecretRejectedError=class extends import_core_errors_shared.ForgeError{};
function toPushError(error){
let rejection=(0,import_git_git_shared.getPushRejection)(error);
return rejection==="secret"?new SecretRejectedError(`GitHub's push protection found a secret in the commit to \`${
STATE_BRANCH}\`. Revoke the secret, remove it from the thread, then rerun the command with \`--clear\`.`):rejection==="rule"?new import_core_errors_shared.ForgeError(`A branch rule rejected Forge's push to \`${
STATE_BRANCH}\`, which stores the job state. Exclude that branch under Settings \u2192 Rules \u2192 Rulesets, or Settings \u2192 Branches.`):rejection==="permission"?new import_core_errors_shared.ForgeError(`The token lacks permission to push to \`${
STATE_BRANCH}\`. Add \`contents: write\` to the \`permissions\` of the workflow's \`work\` job.`):error}
