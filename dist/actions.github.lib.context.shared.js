var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{context:()=>context2,defaults:()=>defaults});module.exports=__toCommonJS(stdin_exports);var import_actions_core_lib_command_shared=require("./actions.core.lib.command.shared.js");var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_fs=require("fs");
var import_os=require("os");
var require_proxy=(0,import_runtime_shared.__commonJS)({"node_modules/@actions/github/node_modules/@actions/http-client/lib/proxy.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:true});
exports.getProxyUrl=getProxyUrl;
exports.checkBypass=checkBypass;
function getProxyUrl(reqUrl){
let usingSsl=reqUrl.protocol==="https:";
if(checkBypass(reqUrl))return;
let proxyVar=usingSsl?process.env.https_proxy||process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;
if(proxyVar)try{
return new DecodedURL(proxyVar)}catch{
if(!proxyVar.startsWith("http://")&&!proxyVar.startsWith("https://"))return new DecodedURL(`http://${
proxyVar}`)}else return}
function checkBypass(reqUrl){
if(!reqUrl.hostname)return false;
let reqHost=reqUrl.hostname;
if(isLoopbackAddress(reqHost))return true;
let noProxy=process.env.no_proxy||process.env.NO_PROXY||"";
if(!noProxy)return false;
let reqPort;
reqUrl.port?reqPort=Number(reqUrl.port):reqUrl.protocol==="http:"?reqPort=80:reqUrl.protocol==="https:"&&(reqPort=443);
let upperReqHosts=[reqUrl.hostname.toUpperCase()];
typeof reqPort=="number"&&upperReqHosts.push(`${
upperReqHosts[0]}:${reqPort}`);
for(let upperNoProxyItem of noProxy.split(",").map(x=>x.trim().toUpperCase()).filter(x=>x))if(upperNoProxyItem==="*"||upperReqHosts.some(x=>x===upperNoProxyItem||x.endsWith(`.${
upperNoProxyItem}`)||upperNoProxyItem.startsWith(".")&&x.endsWith(`${
upperNoProxyItem}`)))return true;
return false}
function isLoopbackAddress(host){
let hostLower=host.toLowerCase();
return hostLower==="localhost"||hostLower.startsWith("127.")||hostLower.startsWith("[::1]")||hostLower.startsWith("[0:0:0:0:0:0:0:1]")}
var DecodedURL=class extends URL{
constructor(url,base){
super(url,base),
this._decodedUsername=decodeURIComponent(super.username),
this._decodedPassword=decodeURIComponent(super.password)}
get username(){
return this._decodedUsername}
get password(){
return this._decodedPassword}}}});var require_lib=(0,import_runtime_shared.__commonJS)({"node_modules/@actions/github/node_modules/@actions/http-client/lib/index.js"(exports){"use strict";var __createBinding=exports&&exports.__createBinding||(Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:true,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=exports&&exports.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:true,value:v})}):function(o,v){o.default=v}),__importStar=exports&&exports.__importStar||(function(){var ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};return function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result}})(),__awaiter2=exports&&exports.__awaiter||function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};Object.defineProperty(exports,"__esModule",{value:true});exports.HttpClient=exports.HttpClientResponse=exports.HttpClientError=exports.MediaTypes=exports.Headers=exports.HttpCodes=void 0;
exports.getProxyUrl=getProxyUrl;
exports.isHttps=isHttps;
var http=__importStar((0,import_runtime_shared.__require)("http")),
https=__importStar((0,import_runtime_shared.__require)("https")),
pm=__importStar(require_proxy()),
tunnel=__importStar((0,import_actions_core_lib_command_shared.require_tunnel)()),
undici_1=(0,import_actions_core_lib_command_shared.require_undici)(),
HttpCodes;(function(HttpCodes2){
HttpCodes2[HttpCodes2.OK=200]="OK",
HttpCodes2[HttpCodes2.MultipleChoices=300]="MultipleChoices",
HttpCodes2[HttpCodes2.MovedPermanently=301]="MovedPermanently",
HttpCodes2[HttpCodes2.ResourceMoved=302]="ResourceMoved",
HttpCodes2[HttpCodes2.SeeOther=303]="SeeOther",
HttpCodes2[HttpCodes2.NotModified=304]="NotModified",
HttpCodes2[HttpCodes2.UseProxy=305]="UseProxy",
HttpCodes2[HttpCodes2.SwitchProxy=306]="SwitchProxy",
HttpCodes2[HttpCodes2.TemporaryRedirect=307]="TemporaryRedirect",
HttpCodes2[HttpCodes2.PermanentRedirect=308]="PermanentRedirect",
HttpCodes2[HttpCodes2.BadRequest=400]="BadRequest",
HttpCodes2[HttpCodes2.Unauthorized=401]="Unauthorized",
HttpCodes2[HttpCodes2.PaymentRequired=402]="PaymentRequired",
HttpCodes2[HttpCodes2.Forbidden=403]="Forbidden",
HttpCodes2[HttpCodes2.NotFound=404]="NotFound",
HttpCodes2[HttpCodes2.MethodNotAllowed=405]="MethodNotAllowed",
HttpCodes2[HttpCodes2.NotAcceptable=406]="NotAcceptable",
HttpCodes2[HttpCodes2.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",
HttpCodes2[HttpCodes2.RequestTimeout=408]="RequestTimeout",
HttpCodes2[HttpCodes2.Conflict=409]="Conflict",
HttpCodes2[HttpCodes2.Gone=410]="Gone",
HttpCodes2[HttpCodes2.TooManyRequests=429]="TooManyRequests",
HttpCodes2[HttpCodes2.InternalServerError=500]="InternalServerError",
HttpCodes2[HttpCodes2.NotImplemented=501]="NotImplemented",
HttpCodes2[HttpCodes2.BadGateway=502]="BadGateway",
HttpCodes2[HttpCodes2.ServiceUnavailable=503]="ServiceUnavailable",
HttpCodes2[HttpCodes2.GatewayTimeout=504]="GatewayTimeout"})(HttpCodes||(exports.HttpCodes=HttpCodes={
}));
var Headers;(function(Headers2){
Headers2.Accept="accept",
Headers2.ContentType="content-type"})(Headers||(exports.Headers=Headers={
}));
var MediaTypes;(function(MediaTypes2){
MediaTypes2.ApplicationJson="application/json"})(MediaTypes||(exports.MediaTypes=MediaTypes={
}));
function getProxyUrl(serverUrl){
let proxyUrl=pm.getProxyUrl(new URL(serverUrl));
return proxyUrl?proxyUrl.href:""}
var HttpRedirectCodes=[HttpCodes.MovedPermanently,
HttpCodes.ResourceMoved,
HttpCodes.SeeOther,
HttpCodes.TemporaryRedirect,
HttpCodes.PermanentRedirect],
HttpResponseRetryCodes=[HttpCodes.BadGateway,
HttpCodes.ServiceUnavailable,
HttpCodes.GatewayTimeout],
RetryableHttpVerbs=["OPTIONS","GET","DELETE","HEAD"],
ExponentialBackoffCeiling=10,
ExponentialBackoffTimeSlice=5,
HttpClientError=class _HttpClientError extends Error{
constructor(message,statusCode){
super(message),
this.name="HttpClientError",
this.statusCode=statusCode,
Object.setPrototypeOf(this,_HttpClientError.prototype)}};
exports.HttpClientError=HttpClientError;
var HttpClientResponse=class{
constructor(message){
this.message=message}
readBody(){return __awaiter2(this,void 0,void 0,function*(){
return new Promise(resolve=>__awaiter2(this,void 0,void 0,function*(){
let output=Buffer.alloc(0);
this.message.on("data",chunk=>{
output=Buffer.concat([output,chunk])}
),
this.message.on("end",()=>{
resolve(output.toString())}
)}
))}
)}
readBodyBuffer(){return __awaiter2(this,void 0,void 0,function*(){
return new Promise(resolve=>__awaiter2(this,void 0,void 0,function*(){
let chunks=[];
this.message.on("data",chunk=>{
chunks.push(chunk)}
),
this.message.on("end",()=>{
resolve(Buffer.concat(chunks))}
)}
))}
)}};
exports.HttpClientResponse=HttpClientResponse;
function isHttps(requestUrl){
return new URL(requestUrl).protocol==="https:"}
var HttpClient2=class{
constructor(userAgent,
handlers,
requestOptions){
this._ignoreSslError=false,
this._allowRedirects=true,
this._allowRedirectDowngrade=false,
this._maxRedirects=50,
this._allowRetries=false,
this._maxRetries=1,
this._keepAlive=false,
this._disposed=false,
this.userAgent=this._getUserAgentWithOrchestrationId(userAgent),
this.handlers=handlers||[],
this.requestOptions=requestOptions,
requestOptions&&(requestOptions.ignoreSslError!=null&&(this._ignoreSslError=requestOptions.ignoreSslError),
this._socketTimeout=requestOptions.socketTimeout,
requestOptions.allowRedirects!=null&&(this._allowRedirects=requestOptions.allowRedirects),
requestOptions.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=requestOptions.allowRedirectDowngrade),
requestOptions.maxRedirects!=null&&(this._maxRedirects=Math.max(requestOptions.maxRedirects,
0)),
requestOptions.keepAlive!=null&&(this._keepAlive=requestOptions.keepAlive),
requestOptions.allowRetries!=null&&(this._allowRetries=requestOptions.allowRetries),
requestOptions.maxRetries!=null&&(this._maxRetries=requestOptions.maxRetries))}
options(requestUrl,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("OPTIONS",requestUrl,null,additionalHeaders||{})}
)}
get(requestUrl,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("GET",requestUrl,null,additionalHeaders||{})}
)}
del(requestUrl,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("DELETE",requestUrl,null,additionalHeaders||{})}
)}
post(requestUrl,
data,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("POST",requestUrl,data,additionalHeaders||{})}
)}
patch(requestUrl,
data,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("PATCH",requestUrl,data,additionalHeaders||{})}
)}
put(requestUrl,
data,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("PUT",requestUrl,data,additionalHeaders||{})}
)}
head(requestUrl,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request("HEAD",requestUrl,null,additionalHeaders||{})}
)}
sendStream(verb,
requestUrl,
stream,
additionalHeaders){return __awaiter2(this,void 0,void 0,function*(){
return this.request(verb,requestUrl,stream,additionalHeaders)}
)}
getJson(requestUrl_1){return __awaiter2(this,arguments,void 0,function*(requestUrl,
additionalHeaders={}){
additionalHeaders[Headers.Accept]=this._getExistingOrDefaultHeader(additionalHeaders,
Headers.Accept,
MediaTypes.ApplicationJson);
let res=yield this.get(requestUrl,
additionalHeaders);
return this._processResponse(res,this.requestOptions)}
)}
postJson(requestUrl_1,obj_1){return __awaiter2(this,arguments,void 0,function*(requestUrl,
obj,
additionalHeaders={}){
let data=JSON.stringify(obj,null,2);
additionalHeaders[Headers.Accept]=this._getExistingOrDefaultHeader(additionalHeaders,
Headers.Accept,
MediaTypes.ApplicationJson),
additionalHeaders[Headers.ContentType]=this._getExistingOrDefaultContentTypeHeader(additionalHeaders,
MediaTypes.ApplicationJson);
let res=yield this.post(requestUrl,
data,
additionalHeaders);
return this._processResponse(res,this.requestOptions)}
)}
putJson(requestUrl_1,obj_1){return __awaiter2(this,arguments,void 0,function*(requestUrl,
obj,
additionalHeaders={}){
let data=JSON.stringify(obj,null,2);
additionalHeaders[Headers.Accept]=this._getExistingOrDefaultHeader(additionalHeaders,
Headers.Accept,
MediaTypes.ApplicationJson),
additionalHeaders[Headers.ContentType]=this._getExistingOrDefaultContentTypeHeader(additionalHeaders,
MediaTypes.ApplicationJson);
let res=yield this.put(requestUrl,
data,
additionalHeaders);
return this._processResponse(res,this.requestOptions)}
)}
patchJson(requestUrl_1,obj_1){return __awaiter2(this,arguments,void 0,function*(requestUrl,
obj,
additionalHeaders={}){
let data=JSON.stringify(obj,null,2);
additionalHeaders[Headers.Accept]=this._getExistingOrDefaultHeader(additionalHeaders,
Headers.Accept,
MediaTypes.ApplicationJson),
additionalHeaders[Headers.ContentType]=this._getExistingOrDefaultContentTypeHeader(additionalHeaders,
MediaTypes.ApplicationJson);
let res=yield this.patch(requestUrl,
data,
additionalHeaders);
return this._processResponse(res,this.requestOptions)}
)}
request(verb,
requestUrl,
data,
headers){return __awaiter2(this,void 0,void 0,function*(){
if(this._disposed)throw new Error("Client has already been disposed.");
let parsedUrl=new URL(requestUrl),
info=this._prepareRequest(verb,parsedUrl,headers),
maxTries=this._allowRetries&&RetryableHttpVerbs.includes(verb)?this._maxRetries+1:1,
numTries=0,
response;
do{
if(response=yield this.requestRaw(info,
data),
response&&response.message&&response.message.statusCode===HttpCodes.Unauthorized){
let authenticationHandler;
for(let handler of this.handlers)if(handler.canHandleAuthentication(response)){
authenticationHandler=handler;
break}
return authenticationHandler?authenticationHandler.handleAuthentication(this,
info,data):response}
let redirectsRemaining=this._maxRedirects;
for(;
response.message.statusCode&&HttpRedirectCodes.includes(response.message.statusCode)&&this._allowRedirects&&redirectsRemaining>0;){
let redirectUrl=response.message.headers.location;
if(!redirectUrl)break;
let parsedRedirectUrl=new URL(redirectUrl);
if(parsedUrl.protocol==="https:"&&parsedUrl.protocol!==parsedRedirectUrl.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
if(yield response.readBody(),parsedRedirectUrl.hostname!==parsedUrl.hostname)for(let header in headers)header.toLowerCase()==="authorization"&&delete headers[header];
info=this._prepareRequest(verb,parsedRedirectUrl,headers),
response=yield this.requestRaw(info,data),
redirectsRemaining--}
if(!response.message.statusCode||!HttpResponseRetryCodes.includes(response.message.statusCode))return response;
numTries+=1,
numTries<maxTries&&(yield response.readBody(),
yield this._performExponentialBackoff(numTries))}while(numTries<maxTries);
return response}
)}
dispose(){
this._agent&&this._agent.destroy(),
this._disposed=true}
requestRaw(info,
data){return __awaiter2(this,void 0,void 0,function*(){
return new Promise((resolve,reject)=>{
function callbackForResult(err,res){
err?reject(err):res?resolve(res):reject(new Error("Unknown error"))}
this.requestRawWithCallback(info,data,callbackForResult)}
)}
)}
requestRawWithCallback(info,
data,
onResult){
typeof data=="string"&&(info.options.headers||(info.options.headers={
}),
info.options.headers["Content-Length"]=Buffer.byteLength(data,"utf8"));
let callbackCalled=false;
function handleResult(err,res){
callbackCalled||(callbackCalled=true,
onResult(err,res))}
let req=info.httpModule.request(info.options,
msg=>{
let res=new HttpClientResponse(msg);
handleResult(void 0,res)}
),
socket;
req.on("socket",sock=>{
socket=sock}
),
req.setTimeout(this._socketTimeout||3*6e4,()=>{
socket&&socket.end(),
handleResult(new Error(`Request timeout: ${info.options.path}`))}
),
req.on("error",function(err){
handleResult(err)}
),
data&&typeof data=="string"&&req.write(data,
"utf8"),
data&&typeof data!="string"?(data.on("close",
function(){
req.end()}
),
data.pipe(req)):req.end()}
getAgent(serverUrl){
let parsedUrl=new URL(serverUrl);
return this._getAgent(parsedUrl)}
getAgentDispatcher(serverUrl){
let parsedUrl=new URL(serverUrl),
proxyUrl=pm.getProxyUrl(parsedUrl);
if(proxyUrl&&proxyUrl.hostname)return this._getProxyAgentDispatcher(parsedUrl,
proxyUrl)}
_prepareRequest(method,
requestUrl,
headers){
let info={};
info.parsedUrl=requestUrl;
let usingSsl=info.parsedUrl.protocol==="https:";
info.httpModule=usingSsl?https:http;
let defaultPort=usingSsl?443:80;
if(info.options={
},
info.options.host=info.parsedUrl.hostname,
info.options.port=info.parsedUrl.port?parseInt(info.parsedUrl.port):defaultPort,
info.options.path=(info.parsedUrl.pathname||"")+(info.parsedUrl.search||""),
info.options.method=method,
info.options.headers=this._mergeHeaders(headers),
this.userAgent!=null&&(info.options.headers["user-agent"]=this.userAgent),
info.options.agent=this._getAgent(info.parsedUrl),
this.handlers)for(let handler of this.handlers)handler.prepareRequest(info.options);
return info}
_mergeHeaders(headers){
return this.requestOptions&&this.requestOptions.headers?Object.assign({
},
lowercaseKeys(this.requestOptions.headers),
lowercaseKeys(headers||{})):lowercaseKeys(headers||{
})}
_getExistingOrDefaultHeader(additionalHeaders,
header,
_default){
let clientHeader;
if(this.requestOptions&&this.requestOptions.headers){
let headerValue=lowercaseKeys(this.requestOptions.headers)[header];
headerValue&&(clientHeader=typeof headerValue=="number"?headerValue.toString():headerValue)}
let additionalValue=additionalHeaders[header];
return additionalValue!==void 0?typeof additionalValue=="number"?additionalValue.toString():additionalValue:clientHeader!==void 0?clientHeader:_default}
_getExistingOrDefaultContentTypeHeader(additionalHeaders,
_default){
let clientHeader;
if(this.requestOptions&&this.requestOptions.headers){
let headerValue=lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
headerValue&&(typeof headerValue=="number"?clientHeader=String(headerValue):Array.isArray(headerValue)?clientHeader=headerValue.join(", "):clientHeader=headerValue)}
let additionalValue=additionalHeaders[Headers.ContentType];
return additionalValue!==void 0?typeof additionalValue=="number"?String(additionalValue):Array.isArray(additionalValue)?additionalValue.join(", "):additionalValue:clientHeader!==void 0?clientHeader:_default}
_getAgent(parsedUrl){
let agent,
proxyUrl=pm.getProxyUrl(parsedUrl),
useProxy=proxyUrl&&proxyUrl.hostname;
if(this._keepAlive&&useProxy&&(agent=this._proxyAgent),
useProxy||(agent=this._agent),
agent)return agent;
let usingSsl=parsedUrl.protocol==="https:",
maxSockets=100;
if(this.requestOptions&&(maxSockets=this.requestOptions.maxSockets||http.globalAgent.maxSockets),proxyUrl&&proxyUrl.hostname){
let agentOptions={
maxSockets,
keepAlive:this._keepAlive,
proxy:Object.assign(Object.assign({},(proxyUrl.username||proxyUrl.password)&&{
proxyAuth:`${proxyUrl.username}:${proxyUrl.password}`}
),{
host:proxyUrl.hostname,
port:proxyUrl.port})},
tunnelAgent,
overHttps=proxyUrl.protocol==="https:";
usingSsl?tunnelAgent=overHttps?tunnel.httpsOverHttps:tunnel.httpsOverHttp:tunnelAgent=overHttps?tunnel.httpOverHttps:tunnel.httpOverHttp,
agent=tunnelAgent(agentOptions),
this._proxyAgent=agent}
if(!agent){
let options={keepAlive:this._keepAlive,maxSockets};
agent=usingSsl?new https.Agent(options):new http.Agent(options),
this._agent=agent}
return usingSsl&&this._ignoreSslError&&(agent.options=Object.assign(agent.options||{
},{
rejectUnauthorized:false}
)),
agent}
_getProxyAgentDispatcher(parsedUrl,proxyUrl){
let proxyAgent;
if(this._keepAlive&&(proxyAgent=this._proxyAgentDispatcher),proxyAgent)return proxyAgent;
let usingSsl=parsedUrl.protocol==="https:";
return proxyAgent=new undici_1.ProxyAgent(Object.assign({
uri:proxyUrl.href,
pipelining:this._keepAlive?1:0},(proxyUrl.username||proxyUrl.password)&&{
token:`Basic ${Buffer.from(`${
proxyUrl.username}:${proxyUrl.password}`).toString("base64")}`}
)),
this._proxyAgentDispatcher=proxyAgent,
usingSsl&&this._ignoreSslError&&(proxyAgent.options=Object.assign(proxyAgent.options.requestTls||{
},{
rejectUnauthorized:false}
)),
proxyAgent}
_getUserAgentWithOrchestrationId(userAgent){
let baseUserAgent=userAgent||"actions/http-client",
orchId=process.env.ACTIONS_ORCHESTRATION_ID;
if(orchId){
let sanitizedId=orchId.replace(/[^a-z0-9_.-]/gi,"_");
return`${baseUserAgent} actions_orchestration_id/${sanitizedId}`}
return baseUserAgent}
_performExponentialBackoff(retryNumber){return __awaiter2(this,void 0,void 0,function*(){
retryNumber=Math.min(ExponentialBackoffCeiling,retryNumber);
let ms=ExponentialBackoffTimeSlice*Math.pow(2,retryNumber);
return new Promise(resolve=>setTimeout(()=>resolve(),ms))}
)}
_processResponse(res,
options){return __awaiter2(this,void 0,void 0,function*(){
return new Promise((resolve,reject)=>__awaiter2(this,void 0,void 0,function*(){
let statusCode=res.message.statusCode||0,
response={
statusCode,
result:null,
headers:{}};
statusCode===HttpCodes.NotFound&&resolve(response);
function dateTimeDeserializer(key,value){
if(typeof value=="string"){
let a=new Date(value);
if(!isNaN(a.valueOf()))return a}
return value}
let obj,
contents;
try{
contents=yield res.readBody(),
contents&&contents.length>0&&(options&&options.deserializeDates?obj=JSON.parse(contents,
dateTimeDeserializer):obj=JSON.parse(contents),
response.result=obj),
response.headers=res.message.headers}catch{
}
if(statusCode>299){
let msg;
obj&&obj.message?msg=obj.message:contents&&contents.length>0?msg=contents:msg=`Failed request: (${
statusCode})`;
let err=new HttpClientError(msg,statusCode);
err.result=response.result,
reject(err)}else resolve(response)}
))}
)}};
exports.HttpClient=HttpClient2;
var lowercaseKeys=obj=>Object.keys(obj).reduce((c,
k)=>(c[k.toLowerCase()]=obj[k],c),{})}});
var Context=class{
constructor(){var _a,_b,_c;
if(this.payload={
},
process.env.GITHUB_EVENT_PATH)if((0,import_fs.existsSync)(process.env.GITHUB_EVENT_PATH))this.payload=JSON.parse((0,import_fs.readFileSync)(process.env.GITHUB_EVENT_PATH,
{encoding:"utf8"}));else{
let path=process.env.GITHUB_EVENT_PATH;
process.stdout.write(`GITHUB_EVENT_PATH ${path} does not exist${import_os.EOL}`)}
this.eventName=process.env.GITHUB_EVENT_NAME,
this.sha=process.env.GITHUB_SHA,
this.ref=process.env.GITHUB_REF,
this.workflow=process.env.GITHUB_WORKFLOW,
this.action=process.env.GITHUB_ACTION,
this.actor=process.env.GITHUB_ACTOR,
this.job=process.env.GITHUB_JOB,
this.runAttempt=parseInt(process.env.GITHUB_RUN_ATTEMPT,10),
this.runNumber=parseInt(process.env.GITHUB_RUN_NUMBER,10),
this.runId=parseInt(process.env.GITHUB_RUN_ID,10),
this.apiUrl=(_a=process.env.GITHUB_API_URL)!==null&&_a!==void 0?_a:"https://api.github.com",
this.serverUrl=(_b=process.env.GITHUB_SERVER_URL)!==null&&_b!==void 0?_b:"https://github.com",
this.graphqlUrl=(_c=process.env.GITHUB_GRAPHQL_URL)!==null&&_c!==void 0?_c:"https://api.github.com/graphql"}
get issue(){
let payload=this.payload;
return Object.assign(Object.assign({},
this.repo),{
number:(payload.issue||payload.pull_request||payload).number})}
get repo(){
if(process.env.GITHUB_REPOSITORY){
let[owner,repo]=process.env.GITHUB_REPOSITORY.split("/");
return{owner,repo}
}
if(this.payload.repository)return{
owner:this.payload.repository.owner.login,
repo:this.payload.repository.name};
throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'")}};
var httpClient=(0,import_runtime_shared.__toESM)(require_lib(),1),
import_undici=(0,import_runtime_shared.__toESM)((0,import_actions_core_lib_command_shared.require_undici)(),1),__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};
function getProxyAgent(destinationUrl){
return new httpClient.HttpClient().getAgent(destinationUrl)}
function getProxyAgentDispatcher(destinationUrl){
return new httpClient.HttpClient().getAgentDispatcher(destinationUrl)}
function getProxyFetch(destinationUrl){
let httpDispatcher=getProxyAgentDispatcher(destinationUrl);
return(url,
opts)=>__awaiter(this,void 0,void 0,function*(){
return(0,import_undici.fetch)(url,Object.assign(Object.assign({},
opts),{
dispatcher:httpDispatcher}))}
)}
function getApiBaseUrl(){
return process.env.GITHUB_API_URL||"https://api.github.com"}
var context=new Context,
baseUrl=getApiBaseUrl(),
defaults={
baseUrl,
request:{
agent:getProxyAgent(baseUrl),
fetch:getProxyFetch(baseUrl)}},
GitHub=import_octokit_auth_token_dist_bundle_index_shared.Octokit.plugin(import_octokit_auth_token_dist_bundle_index_shared.restEndpointMethods,
import_octokit_auth_token_dist_bundle_index_shared.paginateRest).defaults(defaults);
var context2=new Context;
