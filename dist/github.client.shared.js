var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{GitHubError:()=>GitHubError,IDEMPOTENT:()=>IDEMPOTENT,allowInaccessibleNodes:()=>allowInaccessibleNodes,createGitHubClient:()=>createGitHubClient,createOnce:()=>createOnce,hasStatus:()=>hasStatus,ignoreDeniedOrNotFound:()=>ignoreDeniedOrNotFound,ignoreNotFound:()=>ignoreNotFound,isDenied:()=>isDenied,isTransientError:()=>isTransientError});module.exports=__toCommonJS(stdin_exports);var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_promises=require("node:timers/promises");
var VERSION="6.0.0";
function requestLog(octokit){
octokit.hook.wrap("request",(request,options)=>{
octokit.log.debug("request",options);
let start=Date.now(),
requestOptions=octokit.request.endpoint.parse(options),
path=requestOptions.url.replace(options.baseUrl,"");
return request(options).then(response=>{
let requestId=response.headers["x-github-request-id"];
return octokit.log.info(`${
requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now()-start}ms`),
response}
).catch(error=>{
let requestId=error.response?.headers["x-github-request-id"]||"UNKNOWN";
throw octokit.log.error(`${
requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now()-start}ms`),
error}
)}
)}
requestLog.VERSION=VERSION;
var VERSION2="22.0.1";
var Octokit2=import_octokit_auth_token_dist_bundle_index_shared.Octokit.plugin(requestLog,import_octokit_auth_token_dist_bundle_index_shared.legacyRestEndpointMethods,import_octokit_auth_token_dist_bundle_index_shared.paginateRest).defaults({
userAgent:`octokit-rest.js/${VERSION2}`}
);
var GitHubError=class _GitHubError extends import_core_errors_shared.ForgeError{
status;
retryAfterMs;
constructor(status,message,headers={}){
let retryAfterMs=getRateLimitDelayMs(status,message,headers);
super(formatErrorMessage(status,message,headers,retryAfterMs)),
this.status=status,
this.retryAfterMs=retryAfterMs}
get isIndeterminate(){
return this.status===void 0||this.status>=500}
static from(cause){
if(cause instanceof _GitHubError)return cause;
let{response}=cause;
return new _GitHubError(response?.status,(0,
import_core_errors_shared.getErrorMessage)(cause).replace(/ - https:\S+$/,""),
response?.headers)}
static fromGraphQlResponse(response){
if(!response.url.endsWith("/graphql"))return;
let[firstError]=response.data.errors??[],
statusByType={
RATE_LIMITED:429,
RATE_LIMIT:429,
FORBIDDEN:403,
NOT_FOUND:404},
defaultStatus=/something went wrong while executing/i.test(firstError?.message??"")?500:422;
return firstError&&new _GitHubError(statusByType[firstError.type??""]??defaultStatus,
firstError.message,
response.headers)}
};
function hasStatus(error,...statuses){
return error instanceof GitHubError&&statuses.some(status=>status===error.status)}
function isTransientError(error){
return error instanceof GitHubError&&(error.isIndeterminate||error.retryAfterMs!==void 0)}
function isDenied(error){
return hasStatus(error,403)&&error.retryAfterMs===void 0}
function ignoreNotFound(error){
if(!hasStatus(error,404))throw error}
function ignoreDeniedOrNotFound(error){
return isDenied(error)?void 0:ignoreNotFound(error)}
function getRateLimitDelayMs(status,
message,
headers){
if(!(status!==403&&status!==429))return headers["retry-after"]!==void 0?Number(headers["retry-after"])*1e3:String(headers["x-ratelimit-remaining"])==="0"?Math.max(1e3,
Number(headers["x-ratelimit-reset"])*1e3-Date.now()):status===429||/rate limit/i.test(message)?6e4:void 0}
function formatErrorMessage(status,
message,
headers,
retryAfterMs){
return retryAfterMs!==void 0?`GitHub's rate limit was exceeded. Retry in about ${
Math.ceil(retryAfterMs/6e4)} min.`:status===void 0?`The GitHub request received no response (${
message}).`:status===401?"GitHub rejected the token (HTTP 401). Check the `github-token` input, or `GITHUB_TOKEN`.":status===403&&/not accessible/.test(message)?`Forge's token lacks a permission. Add ${
String(headers["x-accepted-github-permissions"]??"").split(/;\s*/).filter(Boolean).map(permission=>`\`${
permission.replaceAll("_","-").replaceAll("=",": ")}\``).join(" or ")||"the permissions that `frg init` generates"} to the job's \`permissions\` in the workflow or, for the App, to its installation.`:`GitHub returned HTTP ${
status}: ${message}.`}
var MAX_ATTEMPTS=4,
silentLogger={debug(){},info(){},warn(){},error(){}};
function createGitHubClient(options){
let{token,baseUrl,repository,timeoutMs=2e4,maxWaitMs=9e4,fetch}=options,
[owner="",repo=""]=repository.split("/"),
api=new Octokit2({
auth:token,
baseUrl,
userAgent:"forge",
log:silentLogger,
request:{fetch}
});
return api.hook.wrap("request",async(sendRequest,request)=>{
let isGraphQlQuery=request.url.endsWith("/graphql")&&/^\s*query\b/.test(String(request.query)),
isIdempotent=request.method!=="POST"||isGraphQlQuery||request.request?.isIdempotent===true;
for(let attempt=1;;attempt++)try{
request.request={...request.request,signal:AbortSignal.timeout(timeoutMs)};
let response=await sendRequest(request);
request.request.partialConnection&&removeInaccessibleNodeErrors(response.data,
request.request.partialConnection);
let graphQlError=GitHubError.fromGraphQlResponse(response);
if(graphQlError)throw graphQlError;
return response}catch(cause){
let error=GitHubError.from(cause),
delayMs=error.retryAfterMs??(error.isIndeterminate&&isIdempotent?getBackoffMs(attempt):void 0);
if(delayMs===void 0||delayMs>maxWaitMs||attempt===MAX_ATTEMPTS)throw error;
await(0,import_promises.setTimeout)(delayMs)}
}),
{api,owner,repo,url:`${options.serverUrl}/${repository}`}
}
var IDEMPOTENT={request:{isIdempotent:true}};
function allowInaccessibleNodes(connection){
return{request:{partialConnection:connection}}
}
function removeInaccessibleNodeErrors(responseBody,
connection){
let remainingErrors=responseBody.errors?.filter(({
type,path=[]})=>!((type==="FORBIDDEN"||type==="NOT_FOUND")&&path.join(".").includes(`.${
connection}.nodes.`)));
responseBody.errors=remainingErrors?.length?remainingErrors:void 0}
async function createOnce(createResource,
findResource){
for(let attempt=1;;attempt++)try{
return await createResource()}catch(error){
if(!(error instanceof GitHubError&&error.isIndeterminate)||attempt===MAX_ATTEMPTS)throw error;
await(0,import_promises.setTimeout)(getBackoffMs(attempt));
let existingResource=await findResource();
if(existingResource!==void 0)return existingResource}
}
function getBackoffMs(attempt){
return 250*3**(attempt-1)}
