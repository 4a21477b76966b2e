var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{AgentError:()=>AgentError,MAX_TEXT_MB:()=>MAX_TEXT_MB,PENDING_DIRECTORY:()=>PENDING_DIRECTORY,PushConflictError:()=>PushConflictError,commitBundleSchema:()=>commitBundleSchema,createScratchCommit:()=>createScratchCommit,describePushResult:()=>describePushResult,diffFiles:()=>diffFiles,fetchRemoteTip:()=>fetchRemoteTip,findListPrice:()=>findListPrice,hasConflictMarkers:()=>hasConflictMarkers,listChangedFiles:()=>listChangedFiles,listConflicts:()=>listConflicts,parsePendingResult:()=>parsePendingResult,pushBranch:()=>pushBranch,pushCommitBundle:()=>pushCommitBundle,pushCommits:()=>pushCommits,readMergeHead:()=>readMergeHead,renderTurnPrompt:()=>renderTurnPrompt,replayRange:()=>replayRange,runTurn:()=>runTurn,saveCommitBundle:()=>saveCommitBundle,shaSchema:()=>shaSchema,startMerge:()=>startMerge,toPushError:()=>toPushError,toTokenCounts:()=>toTokenCounts,tryFastForward:()=>tryFastForward});module.exports=__toCommonJS(stdin_exports);var import_agents_binary_shared=require("./agents.binary.shared.js");var import_network_origins_shared=require("./network.origins.shared.js");var import_sessions_context_window_shared=require("./sessions.context-window.shared.js");var import_engine_prompt_shared=require("./engine.prompt.shared.js");var import_sessions_sessions_file_shared=require("./sessions.sessions-file.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_git_history_shared=require("./git.history.shared.js");var import_markdown_redact_shared=require("./markdown.redact.shared.js");var import_git_state_branch_shared=require("./git.state-branch.shared.js");var import_git_objects_shared=require("./git.objects.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_path=require("node:path");
var import_promises=require("node:fs/promises");
var import_node_path2=require("node:path");
var import_node_events=require("node:events");
var import_node_http=require("node:http");
var import_consumers=require("node:stream/consumers");
var import_node_https=require("node:https");
var import_node_net=require("node:net");
var import_node_tls=require("node:tls");
var import_node_crypto=require("node:crypto");
var import_node_fs=require("node:fs");
var import_promises2=require("node:fs/promises");
var import_node_path3=require("node:path");
var import_node_util=require("node:util");
var import_node_path4=require("node:path");
var import_node_crypto2=require("node:crypto");
var import_node_fs2=require("node:fs");
var import_promises3=require("node:fs/promises");
var import_node_path5=require("node:path");
var import_promises4=require("node:fs/promises");
var import_node_path6=require("node:path");
var import_promises5=require("node:timers/promises");
var import_node_path7=require("node:path");
function selectSession({
session,
record:sessionRecord,
command,
fingerprint,
mode,
replace}){
if(mode==="clear")return selectNewSession("`--clear` was given");
if(!session){
if(sessionRecord?.runs)return selectNewSession("the saved session was lost");
if(mode==="retry"&&!sessionRecord)throw new import_core_errors_shared.UsageError("The --retry flag requires a previous session to continue. Run the command without it first.");
return selectNewSession("no session yet")}
let{history}=session;
if(!history)return{session,prompt:"init",reason:"the session's command history cannot be read"};
if(history.clears<(sessionRecord?.clears??0))return selectNewSession("the only saved session is from before `--clear`");
let replacementReason=replace?.(history);
if(replacementReason)return selectNewSession(replacementReason);
let commandHistory=history.commands[command];
return commandHistory?commandHistory.fingerprint!==fingerprint?{
session,prompt:"init",reason:"the role, task or project configuration changed"}:{
session,prompt:mode==="normal"?"delta":"retry"}:{
session,prompt:"init",reason:"first run of this command in the session"}
}
function selectNewSession(reason){
return{session:void 0,prompt:"init",reason}
}
var import_picomatch=(0,import_runtime_shared.__toESM)((0,import_picomatch_index_shared.require_picomatch)(),1);
var PATH_PREFIX=String.raw`^(?:/(?:api|openai|anthropic|v\d\w*|deployments/[\w.-]+))*`,
VERTEX_MODEL=String.raw`${PATH_PREFIX}/projects/[\w.:-]+/locations/[\w-]+/publishers/anthropic/models/`,
MESSAGES_PROTOCOL={
extractor:["anthropic","default"],
mergeEvent(body,{type,message,usage}){
type==="message_start"&&Object.assign(body,message),
type==="message_delta"&&(body.usage={...body.usage,...removeNulls(usage)})},
isFinalEvent:({type,usage})=>type==="message_delta"&&!!usage},
CHAT_COMPLETIONS={
path:new RegExp(`${PATH_PREFIX}/chat/completions$`),
extractor:["openai","chat"],
mergeEvent:(body,chunk)=>Object.assign(body,removeNulls(chunk)),
isFinalEvent:({usage})=>!!usage},
PROTOCOLS=[{
...MESSAGES_PROTOCOL,path:new RegExp(`${PATH_PREFIX}/messages$`)},
{
...MESSAGES_PROTOCOL,
providerId:"aws",
path:/^\/model\/(?<model>[^/]+)\/invoke(-with-response-stream)?$/},
{
...MESSAGES_PROTOCOL,
providerId:"google",
path:new RegExp(`${VERTEX_MODEL}(?<model>[^/:]+):(streamRaw|raw)Predict$`)},
{
path:new RegExp(`${PATH_PREFIX}/responses(/compact)?$`),
extractor:["openai","responses"],
mergeEvent:(body,{response})=>Object.assign(body,response),
isFinalEvent:({response})=>!!response?.usage,
isToolCallEvent:({item})=>/_call$/.test(item?.type)},
CHAT_COMPLETIONS,
{
path:new RegExp(`${PATH_PREFIX}/models/(?<model>[^/:]+):(streamG|g)enerateContent$`),
extractor:["google","default"],
mergeEvent:(body,chunk)=>Object.assign(body,chunk),
isFinalEvent:({candidates,usageMetadata})=>!!(usageMetadata&&candidates?.[0]?.finishReason)}
],
UNKNOWN_PROTOCOL={...CHAT_COMPLETIONS,isFinalEvent:()=>false},
TOKEN_COUNT_PATH_PATTERN=new RegExp(`${
PATH_PREFIX}/messages/count_tokens$|^/model/[^/]+/count-tokens$|${VERTEX_MODEL}count-tokens:rawPredict$`);
function isTokenCountPath(path){
return TOKEN_COUNT_PATH_PATTERN.test(path)}
function findProtocol(path){
return PROTOCOLS.find(protocol=>protocol.path.test(path))}
function removeNulls(payload){
return Object.fromEntries(Object.entries(payload??{}).filter(([,value])=>value!==null))}
var GatewayRejection=class extends Error{
status;
constructor(status,message){
super(message),
this.status=status}
},
ACCOUNT_HEADERS=["authorization","x-api-key","x-goog-api-key","api-key","cookie"],
ACCOUNT_PARAMETERS_PATTERN=/^(\$?key|api[-_]?key|access_token)$/i;
function validateGatewayRequest(request,
routes,
origin){
let matchingRoutes=routes.filter(candidate=>(0,import_network_origins_shared.hasPlaceholder)(request.headers,candidate)),
[route]=matchingRoutes;
if(!route)throw new GatewayRejection(401,
"The request headers do not contain the agent's placeholder key. Send it in a credential header.");
let{pathname,search}=new URL(request.url??"/","http://gateway"),
{baseUrl,path}=resolveTarget(route,pathname,origin),
url=new URL(`${baseUrl.replace(/\/+$/,"")}${path}${search}`);
if([...url.searchParams.keys()].some(name=>ACCOUNT_PARAMETERS_PATTERN.test(name)))throw new GatewayRejection(401,
"The query string contains a key parameter. Send the placeholder key in a header.");
let credentials=matchingRoutes.filter(otherRoute=>otherRoute===route||otherRoute.url&&otherRoute.url===route.url),
foreignHeaders=ACCOUNT_HEADERS.filter(name=>!credentials.some(({
key,placeholder})=>key&&request.headers[name]?.includes(placeholder))),
retainedHeaders=Object.entries(request.headers).filter(([name])=>!foreignHeaders.includes(name)),
headers={...(0,import_network_origins_shared.unmaskHeaders)(Object.fromEntries(retainedHeaders),credentials),...route.headers},
isPost=request.method==="POST";
if(isPost&&isTokenCountPath(path)||route.accountRequests?.test(`${request.method} ${url}`))return{
route,url,headers,protocol:void 0,model:void 0};
let isCustomInferencePath=route.inferencePaths?.some(glob2=>import_picomatch.default.isMatch(url.pathname,glob2)),
protocol=findProtocol(path)??(isCustomInferencePath?UNKNOWN_PROTOCOL:void 0);
if(!isPost||!protocol)throw new GatewayRejection(404,
`Forge's gateway forwards only inference requests; received ${request.method} ${url.pathname}.`);
let model=protocol.path.exec(path)?.groups?.model;
return{route,url,headers,protocol,model:model&&decodeURIComponent(model)}
}
function resolveTarget({
url,interceptedUrls=[]},
pathname,
origin){
if(!origin&&url)return{baseUrl:typeof url=="string"?url:url(pathname),path:pathname};
let matchingUrl=origin&&interceptedUrls.find(interceptedUrl=>(0,import_network_origins_shared.matchesHostPattern)(origin,(0,
import_network_origins_shared.toHostPattern)(interceptedUrl)));
if(!matchingUrl)throw new GatewayRejection(401,
`The placeholder key is not valid for host ${(0,import_markdown_format_shared.formatInlineCode)(origin?.host??"gateway")}.`);
let basePath=new URL(matchingUrl).pathname.replace(/\/+$/,""),
prefix=pathname.startsWith(`${basePath}/`)?basePath:"";
return{baseUrl:origin.origin+prefix,path:pathname.slice(prefix.length)}
}
var PreconnectingAgent=class extends import_node_https.Agent{
#spareSockets=new Map;
constructor(){
super({keepAlive:true,timeout:5e3})}
preconnect(url){
let[host,port]=[url.hostname,(0,import_network_origins_shared.getPort)(url)],
socketKey=`${host}:${port}`;
if(this.#spareSockets.has(socketKey))return;
let socket=(0,import_node_tls.connect)({host,port,...!(0,import_node_net.isIP)(host)&&{servername:host}});
socket.on("error",()=>{}).on("close",()=>this.#spareSockets.delete(socketKey)),
this.#spareSockets.set(socketKey,socket.setNoDelay())}
createConnection(options,
callback){
let socketKey=`${options.host}:${options.port}`,
spareSocket=this.#spareSockets.get(socketKey);
return this.#spareSockets.delete(socketKey),
spareSocket?.writable?spareSocket:super.createConnection(options,callback)}
destroy(){
for(let socket of this.#spareSockets.values())socket.destroy();
super.destroy()}
};
var PRICE_ALIASES=[[/(claude-(?:opus|sonnet)-5[-.])6\b/,
"$15"],
[/gpt-6\.2-sol\b/,"gpt-6.1-sol"]];
async function findListPrice(tokenCounts,
model,
options={}){
let{calcPrice}=await importChunk("./pydantic.genai-prices.dist.index.js"),
modelName=model.replace(/\[1m\]$/,""),
aliasName=PRICE_ALIASES.reduce((text,
[pattern,listedModel])=>text.replace(pattern,listedModel),
modelName);
for(let candidateName of new Set([modelName,aliasName]))for(let providerId of new Set([options.providerId,
void 0]))try{
let price=calcPrice(tokenCounts,candidateName,{...options,providerId});
if(price)return{costUsd:price.total_price,contextWindowTokens:price.model.context_window}
}catch{
}
}
function prefetchPrices(){
importChunk("./pydantic.genai-prices.dist.index.js").catch(()=>{})}
function toTokenCounts({input,cached,cacheWrite,output}){
return{
input_tokens:input,
cache_read_tokens:cached,
cache_write_tokens:cacheWrite,
output_tokens:output}
}
function toUsage(tokenCounts){
return{
input:tokenCounts.input_tokens??0,
cached:tokenCounts.cache_read_tokens??0,
cacheWrite:tokenCounts.cache_write_tokens??0,
output:tokenCounts.output_tokens??0}
}
var SERVER_TOOL_PATTERN=/^(web_?(search|fetch)|code_?(execution|interpreter)|mcp|file_?search|image_generation|google_?(search|maps)|url_?context|advisor|openrouter:)/i,
SERVER_FIELDS=["mcp_servers","container","background","web_search_options","plugins"],
URL_FIELD_PATTERN=/^(url|image_url|file_url|file_?uri)$/i;
function findRemoteFeature(body){
return SERVER_FIELDS.find(field=>body[field])??(/:online$/.test(String(body.model))?"model":void 0)??findInValue(body)}
function findInValue(rootValue){
let pendingValues=[rootValue];
for(;pendingValues.length>0;){
let value=pendingValues.pop();
if(!(typeof value!="object"||value===null))for(let[key,
childValue]of Object.entries(value)){
if(typeof childValue=="string"&&URL_FIELD_PATTERN.test(key)&&!childValue.startsWith("data:"))return key;
if(key==="tools"&&Array.isArray(childValue)){
let serverToolKind=childValue.flatMap(listToolKinds).find(kind=>SERVER_TOOL_PATTERN.test(kind));
if(serverToolKind)return serverToolKind}else isToolData(value,
key)||pendingValues.push(childValue)}
}
}
function listToolKinds(tool){
return[/^container/.test(tool?.environment?.type)?"code_execution":String(tool?.type),...Object.keys(tool??{})]}
function isToolData(parent,key){
return parent.type==="tool_use"&&key==="input"||key==="functionCall"||key==="response"}
var ParseError=class extends Error{
constructor(message,
options){
super(message),
this.name="ParseError",
this.type=options.type,
this.field=options.field,
this.value=options.value,
this.line=options.line}
},
LF=10,
CR=13,
SPACE=32;
function noop(_arg){
}
function createParser(config){
if(typeof config=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");
let{onEvent=noop,onError=noop,onRetry=noop,onComment,maxBufferSize}=config,
pendingFragments=[],
pendingFragmentsLength=0,
isFirstChunk=true,
id,
data,
eventType,
terminated=false;
function feed(chunk){
if(terminated)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");
if(isFirstChunk&&(isFirstChunk=false,
chunk.charCodeAt(0)===239&&chunk.charCodeAt(1)===187&&chunk.charCodeAt(2)===191&&(chunk=chunk.slice(3))),
pendingFragments.length===0){
let trailing2=processLines(chunk);
trailing2!==""&&(pendingFragments.push(trailing2),
pendingFragmentsLength=trailing2.length),
checkBufferSize();
return}
if(chunk.indexOf(`
`)===-1&&chunk.indexOf("\r")===-1){
pendingFragments.push(chunk),
pendingFragmentsLength+=chunk.length,
checkBufferSize();
return}
pendingFragments.push(chunk);
let input=pendingFragments.join("");
pendingFragments.length=0,
pendingFragmentsLength=0;
let trailing=processLines(input);
trailing!==""&&(pendingFragments.push(trailing),
pendingFragmentsLength=trailing.length),
checkBufferSize()}
function checkBufferSize(){
return terminated?true:maxBufferSize===void 0||pendingFragmentsLength+(data===void 0?0:data.length-1)<=maxBufferSize?false:(terminated=true,
pendingFragments.length=0,
pendingFragmentsLength=0,
id=void 0,
data=void 0,
eventType=void 0,
onError(new ParseError(`Buffered data exceeded max buffer size of ${
maxBufferSize} characters`,{
type:"max-buffer-size-exceeded"}
)),
true)}
function processLines(chunk){
let searchIndex=0;
if(chunk.indexOf("\r")===-1){
let lfIndex=chunk.indexOf(`
`,
searchIndex);
for(;lfIndex!==-1;){
if(searchIndex===lfIndex){
data!==void 0&&onEvent({
id,
event:eventType,
data:maxBufferSize===void 0?data:data.slice(0,-1)}
),
id=void 0,
data=void 0,
eventType=void 0,
searchIndex=lfIndex+1,
lfIndex=chunk.indexOf(`
`,
searchIndex);
continue}
let firstCharCode=chunk.charCodeAt(searchIndex);
if(isDataPrefix(chunk,searchIndex,firstCharCode)){
let valueStart=chunk.charCodeAt(searchIndex+5)===SPACE?searchIndex+6:searchIndex+5,
value=chunk.slice(valueStart,lfIndex);
if(data===void 0&&chunk.charCodeAt(lfIndex+1)===LF){
onEvent({id,event:eventType,data:value}),
id=void 0,
data=void 0,
eventType=void 0,
searchIndex=lfIndex+2,
lfIndex=chunk.indexOf(`
`,
searchIndex);
continue}
appendData(value)}else isEventPrefix(chunk,
searchIndex,firstCharCode)?eventType=chunk.slice(chunk.charCodeAt(searchIndex+6)===SPACE?searchIndex+7:searchIndex+6,
lfIndex)||void 0:parseLine(chunk,
searchIndex,lfIndex);
if(maxBufferSize!==void 0&&checkBufferSize())return"";
searchIndex=lfIndex+1,
lfIndex=chunk.indexOf(`
`,
searchIndex)}
return chunk.slice(searchIndex)}
for(;searchIndex<chunk.length;){
let crIndex=chunk.indexOf("\r",searchIndex),
lfIndex=chunk.indexOf(`
`,
searchIndex),
lineEnd=-1;
if(crIndex!==-1&&lfIndex!==-1?lineEnd=crIndex<lfIndex?crIndex:lfIndex:crIndex!==-1?crIndex===chunk.length-1?lineEnd=-1:lineEnd=crIndex:lfIndex!==-1&&(lineEnd=lfIndex),lineEnd===-1)break;
if(parseLine(chunk,
searchIndex,lineEnd),
maxBufferSize!==void 0&&checkBufferSize())return"";
searchIndex=lineEnd+1,
chunk.charCodeAt(searchIndex-1)===CR&&chunk.charCodeAt(searchIndex)===LF&&searchIndex++}
return chunk.slice(searchIndex)}
function parseLine(chunk,start,end){
if(start===end){
dispatchEvent();
return}
let firstCharCode=chunk.charCodeAt(start);
if(isDataPrefix(chunk,start,firstCharCode)){
let valueStart=chunk.charCodeAt(start+5)===SPACE?start+6:start+5,
value2=chunk.slice(valueStart,end);
appendData(value2);
return}
if(isEventPrefix(chunk,start,firstCharCode)){
eventType=chunk.slice(chunk.charCodeAt(start+6)===SPACE?start+7:start+6,
end)||void 0;
return}
if(firstCharCode===105&&chunk.charCodeAt(start+1)===100&&chunk.charCodeAt(start+2)===58){
let value2=chunk.slice(chunk.charCodeAt(start+3)===SPACE?start+4:start+3,end);
value2.includes("\0")||(id=value2);
return}
if(firstCharCode===58){
if(onComment){
let line2=chunk.slice(start,end);
onComment(line2.slice(chunk.charCodeAt(start+1)===SPACE?2:1))}
return}
let line=chunk.slice(start,end),
fieldSeparatorIndex=line.indexOf(":");
if(fieldSeparatorIndex===-1){
processField(line,"",line);
return}
let field=line.slice(0,fieldSeparatorIndex),
offset=line.charCodeAt(fieldSeparatorIndex+1)===SPACE?2:1,
value=line.slice(fieldSeparatorIndex+offset);
processField(field,value,line)}
function appendData(value){
if(maxBufferSize===void 0){
data=data===void 0?value:data+`
`+value;
return}
let prefix=data??"";
data=prefix+(prefix.length+value.length<=maxBufferSize?[value,
`
`].join(""):value+`
`)}
function processField(field,value,line){
switch(field){
case"event":eventType=value||void 0;
break;
case"data":appendData(value);
break;
case"id":value.includes("\0")||(id=value);
break;
case"retry":/^\d+$/.test(value)?onRetry(parseInt(value,
10)):onError(new ParseError(`Invalid \`retry\` value: "${
value}"`,{
type:"invalid-retry",
value,
line}
));
break;
default:onError(new ParseError(`Unknown field "${
field.length>20?`${field.slice(0,20)}\u2026`:field}"`,
{type:"unknown-field",field,value,line}));
break}
}
function dispatchEvent(){
data!==void 0&&onEvent({
id,
event:eventType,
data:maxBufferSize===void 0?data:data.slice(0,-1)}
),
id=void 0,
data=void 0,
eventType=void 0}
function reset(options={}){
if(options.consume&&pendingFragments.length>0){
let incompleteLine=pendingFragments.join("");
parseLine(incompleteLine,0,incompleteLine.length)}
isFirstChunk=true,
id=void 0,
data=void 0,
eventType=void 0,
pendingFragments.length=0,
pendingFragmentsLength=0,
terminated=false}
return{feed,reset}
}
function isDataPrefix(chunk,i,firstCharCode){
return firstCharCode===100&&chunk.charCodeAt(i+1)===97&&chunk.charCodeAt(i+2)===116&&chunk.charCodeAt(i+3)===97&&chunk.charCodeAt(i+4)===58}
function isEventPrefix(chunk,i,firstCharCode){
return firstCharCode===101&&chunk.charCodeAt(i+1)===118&&chunk.charCodeAt(i+2)===101&&chunk.charCodeAt(i+3)===110&&chunk.charCodeAt(i+4)===116&&chunk.charCodeAt(i+5)===58}
var OUTPUT_FIELD_PATTERN=/^(delta|text|thinking|partial_json|content|reasoning(_content)?|arguments)$/,
FRAME_PRELUDE_BYTES=12,
FRAME_CHECKSUM_BYTES=4;
function createResponseReader(protocol,contentType=""){
let summary={body:{},hasFinalUsage:false,outputBytes:0},
parsePayload=json=>{
try{
let value=JSON.parse(json,(key,fieldValue)=>(typeof fieldValue=="string"&&OUTPUT_FIELD_PATTERN.test(key)&&(summary.outputBytes+=Buffer.byteLength(fieldValue)),
fieldValue));
return Object(value)}catch{
return json!=="[DONE]"&&(summary.outputBytes+=Buffer.byteLength(json)),
{}
}
},
hasToolCall=false,
endsTurn=()=>summary.hasFinalUsage&&!hasToolCall,
addEvent=event=>{
hasToolCall||=protocol.isToolCallEvent?.(event)??true,
protocol.mergeEvent(summary.body,event),
summary.hasFinalUsage||=protocol.isFinalEvent(event)};
if(contentType.includes("text/event-stream")){
let parser=createParser({onEvent:({data})=>addEvent(parsePayload(data))}),
decoder=new TextDecoder;
return{
write:chunk=>parser.feed(decoder.decode(chunk,{stream:true})),
endsTurn,
end:()=>summary}
}
if(contentType.includes("vnd.amazon.eventstream"))return{
write:createFrameParser(payload=>{
let{bytes=""}=parsePayload(payload);
addEvent(parsePayload(Buffer.from(String(bytes),"base64").toString()))}
),
endsTurn,end:()=>summary};
let chunks=[];
return{
write:chunk=>chunks.push(chunk),
endsTurn,
end(){
let body=parsePayload(Buffer.concat(chunks).toString());
if(Array.isArray(body))for(let event of body)addEvent(Object(event));else Object.assign(summary,
{body,hasFinalUsage:!!(body.usage??body.usageMetadata)});
return summary}
}
}
function createFrameParser(onPayload){
let pendingBytes=Buffer.alloc(0);
return chunk=>{
for(pendingBytes=Buffer.concat([pendingBytes,
chunk]);
pendingBytes.length>=FRAME_PRELUDE_BYTES;){
let frameBytes=Math.max(FRAME_PRELUDE_BYTES,pendingBytes.readUInt32BE(0));
if(pendingBytes.length<frameBytes)return;
let payloadStart=FRAME_PRELUDE_BYTES+pendingBytes.readUInt32BE(4);
onPayload(pendingBytes.toString("utf8",payloadStart,frameBytes-FRAME_CHECKSUM_BYTES)),
pendingBytes=pendingBytes.subarray(frameBytes)}
}
}
var BYTES_PER_TOKEN=4;
async function measureCall(call){
let{protocol,url,response}=call,
{findProvider}=await importChunk("./pydantic.genai-prices.dist.index.js"),
reportedCounts=await extractTokenCounts(protocol,response.body),
isEstimated=!(reportedCounts&&response.hasFinalUsage),
tokenCounts=isEstimated?estimateTokenCounts(call,reportedCounts):reportedCounts,
providerId=protocol.providerId??findProvider({providerApiUrl:url.href})?.id,
{model:responseModel,modelVersion,service_tier:serviceTier}=response.body,
priceOptions={
providerId,
...serviceTier&&{priceContext:{service_tier:String(serviceTier)}}
},
models=[protocol.providerId&&call.model,
responseModel,modelVersion,call.model].filter(name=>typeof name=="string"&&name!==""),
usage={...toUsage(tokenCounts),...isEstimated&&{isEstimated}};
for(let model of new Set(models)){
let price=await findListPrice(tokenCounts,model,priceOptions);
if(price)return{model,usage:{...usage,costUsd:price.costUsd}}
}
return{model:models[0],usage}
}
async function extractTokenCounts({
extractor},
body){
let{extractUsage,findProvider}=await importChunk("./pydantic.genai-prices.dist.index.js"),
[providerId,flavor]=extractor,
provider=findProvider({providerId}),
iterationUsages=body.usage?.iterations?.length>0?body.usage.iterations:[body.usage],
totalCounts={};
try{
for(let iterationUsage of iterationUsages){
let{usage}=provider?extractUsage(provider,
{...body,usage:removeNulls(iterationUsage)},flavor):{
};
for(let[unit,count=0]of Object.entries(usage??{}))totalCounts[unit]=(totalCounts[unit]??0)+count}
}catch{
return}
return totalCounts.input_tokens===void 0?void 0:totalCounts}
function estimateTokenCounts({
requestBytes,response,previousInputTokens},
reportedCounts){
let inputTokens=Math.ceil(requestBytes/BYTES_PER_TOKEN),
outputTokens=Math.ceil(response.outputBytes/BYTES_PER_TOKEN);
return{
...reportedCounts??{
input_tokens:inputTokens,
cache_read_tokens:Math.min(inputTokens,previousInputTokens)},
output_tokens:Math.max(outputTokens,reportedCounts?.output_tokens??0)}
}
var MAX_REQUEST_BYTES=1e8,
Forwarder=class{
lastError;
#options;
#routes;
#runExclusively=(0,import_agents_bedrock_token_shared.pLimit)(1);
#httpsAgent=new PreconnectingAgent;
#previousInputTokens=0;
constructor(options,routes){
this.#options=options,
this.#routes=routes}
preconnect(){
for(let url of this.#routes.flatMap(({url:url2})=>typeof url2=="string"&&URL.parse(url2)||[]))url.protocol==="https:"&&!(0,import_network_origins_shared.findProxyUrl)(url,
this.#options.env)&&this.#httpsAgent.preconnect(url)}
close(){
this.#httpsAgent.destroy()}
async forwardRequest(admission,exchange){
let{protocol}=admission,
rawBody=await readRequestBody(exchange.request),
body=this.#options.redactBody(rawBody),
payload=body||protocol?parseRequestBody(body):{};
if(!protocol)return void await this.#relayRequest(admission,body,exchange);
protocol===CHAT_COMPLETIONS&&payload.stream&&!payload.stream_options?.include_usage&&(body=JSON.stringify({
...payload,
stream_options:{...payload.stream_options,include_usage:true}
}));
let model=admission.model??payload.model;
await this.#runExclusively(()=>this.#runInference({...admission,protocol,model},body,exchange))}
async#runInference(admission,
body,
exchange){
exchange.signal.throwIfAborted(),
await(0,import_engine_prompt_shared.pTimeout)(this.#options.authorizeRequest(),{
milliseconds:Number.POSITIVE_INFINITY,
signal:exchange.signal}
);
let{error,reader}=await this.#relayRequest(admission,body,exchange);
if(this.lastError=error?.status===404?this.lastError??error:error,!reader)return;
let measuredResponse=await measureCall({
...admission,
requestBytes:Buffer.byteLength(body),
response:reader.end(),
previousInputTokens:this.#previousInputTokens}
);
this.#previousInputTokens=measuredResponse.usage.input,
this.#options.recordResponse(measuredResponse)}
async#relayRequest({
url,headers,protocol,route},
body,
{request,response,signal}){
let upstreamRequest=await(0,import_network_origins_shared.openUpstreamRequest)({
url,
signal,
method:request.method,
...url.protocol==="https:"&&{agent:this.#httpsAgent},
env:this.#options.env,
headers:{
...headers,
"accept-encoding":"identity",
"content-length":String(Buffer.byteLength(body))}
}),
isSent=false;
upstreamRequest.end(body,()=>{
isSent=true,
prefetchPrices()}
);
let upstreamResponse;
try{
upstreamResponse=await(0,import_network_origins_shared.waitForResponse)(upstreamRequest)}catch(cause){
if(signal.aborted)return{reader:isSent&&protocol?createResponseReader(protocol):void 0};
let message=`Cannot connect to ${url.host}: ${(0,import_core_errors_shared.getErrorMessage)(cause)||cause.code}`;
throw this.lastError={status:void 0,message},
new GatewayRejection(502,message)}
let status=upstreamResponse.statusCode??502;
if(status>=300)return{error:await this.#relayError(status,upstreamResponse,response)};
let reader=protocol&&createResponseReader(protocol,upstreamResponse.headers["content-type"]);(0,
import_network_origins_shared.copyResponseHead)(upstreamResponse,response);
try{
for await(let chunk of upstreamResponse)reader?.write(chunk),
route.beforeTurnEnd&&reader?.endsTurn()&&await route.beforeTurnEnd(signal),
response.write(chunk);
response.end()}catch{
response.destroy()}
return{reader}
}
async#relayError(status,
upstreamResponse,
response){
let body=this.#routes.filter(({
secret})=>secret.length>=16).reduce((text,
route)=>text.replaceAll(route.secret,route.placeholder),
await(0,import_consumers.text)(upstreamResponse));
return delete upstreamResponse.headers["content-length"],(0,
import_network_origins_shared.copyResponseHead)(upstreamResponse,response),
response.end(body),
{status,message:extractErrorMessage(body)}
}
};
async function readRequestBody(request){
let chunks=[],
byteCount=0;
for await(let chunk of request){
if(byteCount+=chunk.length,byteCount>MAX_REQUEST_BYTES)throw new GatewayRejection(413,
`The request body exceeds the limit of ${MAX_REQUEST_BYTES} bytes; received at least ${byteCount}.`);
chunks.push(chunk)}
return Buffer.concat(chunks).toString()}
function parseRequestBody(body){
let payload;
try{
payload=Object(JSON.parse(body))}catch{
throw new GatewayRejection(400,
"The request body is not valid JSON. Forge's gateway expects uncompressed JSON.")}
let remoteFeature=findRemoteFeature(payload);
if(!remoteFeature)return payload;
throw new GatewayRejection(400,
`Forge's gateway rejects \`${remoteFeature}\` in a request, because the provider would act on it outside the sandbox.`)}
function extractErrorMessage(body){
try{
let payload=[JSON.parse(body)].flat()[0];
return String(payload.error?.message??payload.message??payload.Message??body)}catch{
return body}
}
var Gateway=class _Gateway{
#routes=[];
#pendingRequests=new Set;
#closeController=new AbortController;
#forwarder;
#server=(0,import_node_http.createServer)({requestTimeout:0,keepAliveTimeout:0},(request,response)=>this.#handleRequest(request,
response));
constructor(options){
this.#forwarder=new Forwarder(options,this.#routes)}
static async start(options){
let gateway=new _Gateway(options);
return await(0,import_node_events.once)(gateway.#server.listen(0,"127.0.0.1"),"listening"),
gateway}
addRoute(route){
let credential=(0,import_network_origins_shared.maskCredential)(route.key);
return this.#routes.push({...route,...credential}),
{url:this.#url,key:credential.placeholder}
}
preconnect(){
this.#forwarder.preconnect()}
get keys(){
return this.#routes.map(({key})=>key)}
get access(){
if(this.#routes.length!==0)return{
url:this.#url,
interceptedUrls:this.#routes.flatMap(({interceptedUrls=[]})=>interceptedUrls),
handleRequest:(request,response,origin)=>this.#handleRequest(request,response,origin)}
}
get lastError(){
return this.#forwarder.lastError}
async close(){
this.#closeController.abort(),
this.#server.close().closeAllConnections(),
await Promise.all(this.#pendingRequests),
this.#forwarder.close()}
get#url(){
return`http://127.0.0.1:${this.#server.address().port}`}
#handleRequest(request,response,origin){
let disconnectController=new AbortController;
response.on("close",()=>disconnectController.abort());
let signal=AbortSignal.any([disconnectController.signal,this.#closeController.signal]),
pendingRequest=(async()=>{
for(let route of this.#routes){
let key=await route.resolveKey?.();
key&&Object.assign(route,{key,secret:key})}
let admission=validateGatewayRequest(request,this.#routes,origin);
await this.#forwarder.forwardRequest(admission,{request,response,signal})})().catch(error=>sendError(response,
error)).finally(()=>this.#pendingRequests.delete(pendingRequest));
this.#pendingRequests.add(pendingRequest)}
};
function sendError(response,error){
if(response.headersSent)return void response.destroy();
let status=error instanceof GatewayRejection?error.status:400,
message=(0,import_core_errors_shared.getErrorMessage)(error),
type=status>=500?"api_error":"invalid_request_error";
response.writeHead(status,
{"content-type":"application/json","x-should-retry":String(status>=500)}).end(JSON.stringify({
type:"error",message,error:{type,message}}))}
var import_write_file_atomic=(0,import_runtime_shared.__toESM)((0,import_state_files_shared.require_lib)(),1),
SYNC_INTERVAL_MS=100,
TOKEN_FIELD_PATTERN=/token|^access$|^refresh$|^expires|^last_refresh$/i,
PROFILE_FIELD_PATTERN=/^(scopes|subscriptionType|rateLimitTier)$/;
async function shareLoginFile(options){
let{userPath,copyPath,isSharedEntry,onToken}=options;
await(0,import_promises2.mkdir)((0,import_node_path3.dirname)(copyPath),{recursive:true,mode:448});
let copyDirectory=await(0,import_promises2.realpath)((0,import_node_path3.dirname)(copyPath)),
lastSyncedLogin;
async function syncTokens(){
if(await(0,import_promises2.realpath)((0,import_node_path3.dirname)(copyPath)).catch(()=>{})!==copyDirectory)return;
let[userLogin,agentLogin]=await Promise.all([readJsonFile(userPath),
readJsonFile(copyPath,import_node_fs.constants.O_NOFOLLOW)]);
if(!userLogin)return;
let sharedEntries=Object.fromEntries(Object.entries(userLogin).filter(([key])=>isSharedEntry(key))),
latestLogin=sharedEntries;(0,
import_node_util.isDeepStrictEqual)(sharedEntries,lastSyncedLogin)?agentLogin&&(latestLogin=mergeTokens(sharedEntries,
agentLogin),(0,
import_node_util.isDeepStrictEqual)(latestLogin,sharedEntries)||await(0,
import_write_file_atomic.default)(userPath,JSON.stringify({...userLogin,...latestLogin},null,2))):await replaceCopy(sharedEntries),(0,
import_node_util.isDeepStrictEqual)(latestLogin,lastSyncedLogin)||listTokens(latestLogin).forEach(onToken),
lastSyncedLogin=latestLogin}
async function replaceCopy(login){
let temporaryPath=(0,import_node_path3.join)((0,import_node_path3.dirname)(copyPath),(0,import_node_crypto.randomUUID)());
await(0,import_promises2.writeFile)(temporaryPath,JSON.stringify(login),{flag:"wx",mode:384}),
await(0,import_promises2.rename)(temporaryPath,copyPath)}
await syncTokens();
let runExclusively=(0,import_agents_bedrock_token_shared.pLimit)(1),
scheduleSync=()=>runExclusively(syncTokens),
syncTimer=setInterval(()=>scheduleSync().catch(()=>{}),SYNC_INTERVAL_MS);
return{
close(){
return clearInterval(syncTimer),
scheduleSync()}
}
}
function mergeTokens(currentLogin,updatedLogin){
let mergeField=(key,value)=>{
let updatedValue=updatedLogin[key];
return isObject(value)?isObject(updatedValue)?mergeTokens(value,updatedValue):value:(TOKEN_FIELD_PATTERN.test(key)||PROFILE_FIELD_PATTERN.test(key))&&updatedValue&&typeof updatedValue==typeof value&&!isObject(updatedValue)?updatedValue:value};
return Object.fromEntries(Object.entries(currentLogin).map(([key,
value])=>[key,mergeField(key,value)]))}
function listTokens(login){
return Object.entries(login).flatMap(([key,value])=>isObject(value)?listTokens(value):typeof value=="string"&&/token|access|^refresh|key/i.test(key)&&value.length>=16?value:[])}
function isObject(value){
return typeof value=="object"&&value!==null&&!Array.isArray(value)}
async function readJsonFile(path,flags=0){
try{
let value=JSON.parse(await(0,import_promises2.readFile)(path,{encoding:"utf8",flag:import_node_fs.constants.O_NONBLOCK|flags}));
return isObject(value)?value:void 0}catch{
return}
}
async function openAgentHome(turn,
session,
{agentHomes,secrets}){
let{agent,group,jobDirectory}=turn,
{configDirectory}=agent,
sessionDirectory=(0,import_engine_prompt_shared.getSessionDirectory)(jobDirectory,{agent:agent.id,group}),
path=(0,import_node_path4.join)(agentHomes.getParentDirectory(jobDirectory),agent.id,group),
hasTranscript=await(0,import_agents_binary_shared.createAgentHome)(path,session&&sessionDirectory);
if(session&&!hasTranscript){
let transcriptGlobs=agent.getTranscriptGlobs(session.id);
await agentHomes.importTranscript({sessionDirectory,globs:transcriptGlobs,configDirectory},path)}
return{
path,
env:{
TMPDIR:(0,import_node_path4.join)(path,"tmp"),
...agentHomes.getHomeEnv(path,configDirectory),
...configDirectory&&{[configDirectory.variable]:(0,import_node_path4.join)(path,configDirectory.name)}
},
async close(sessionId){
sessionId&&await(0,import_agents_binary_shared.saveTranscript)(path,
agent.getTranscriptGlobs(sessionId),sessionDirectory,secrets),
await agentHomes.release(path)}
}
}
var import_picomatch2=(0,import_runtime_shared.__toESM)((0,import_picomatch_index_shared.require_picomatch)(),1);
var RESERVED_NAMES=[import_state_pipeline_state_shared.STATE_FILE,import_sessions_sessions_file_shared.SESSIONS_FILE,import_engine_prompt_shared.SESSIONS_DIRECTORY,"pending"];
function createOutputDirectoryGuard({
outputs:{directory,files},jobDirectory},
homeDirectory){
let reservedPaths=(0,import_node_path5.relative)(jobDirectory,
directory)===""?RESERVED_NAMES.map(name=>(0,import_node_path5.join)(directory,name)):[],
readOnlyPaths=reservedPaths.filter(path=>(0,import_node_fs2.existsSync)(path)),
listFiles=parentDirectory=>(0,import_node_fs2.readdirSync)(parentDirectory,
{withFileTypes:true}).flatMap(directoryEntry=>{
let path=(0,import_node_path5.join)(parentDirectory,directoryEntry.name);
return reservedPaths.includes(directoryEntry.isFile()?path.replace(/\.\d+$/,""):path)?[]:directoryEntry.isDirectory()?listFiles(path):path}
),
existingFiles=new Set(listFiles(directory));
return{
readOnlyPaths,
async removeUnsafeFiles(){
for(let path of[directory,homeDirectory])await removeIrregularFiles(path);
let isOutput=(0,import_picomatch2.default)(files.map(({path})=>path));
for(let path of listFiles(directory))!existingFiles.has(path)&&!isOutput((0,import_node_path5.relative)(directory,
path))&&await quarantineFile(path);
for(let path of reservedPaths)readOnlyPaths.includes(path)||await(0,import_promises3.rm)(path,
{recursive:true,force:true})}
}
}
async function removeIrregularFiles(path){
let stats=await(0,import_promises3.lstat)(path).catch(()=>{});
if(stats)if(stats.isDirectory()){
await(0,import_promises3.chmod)(path,stats.mode|448);
for(let name of await(0,import_promises3.readdir)(path))await removeIrregularFiles((0,import_node_path5.join)(path,name))}else(!stats.isFile()||stats.nlink>1||!(stats.mode&256))&&await(0,import_promises3.rm)(path)}
async function quarantineFile(path){
await(0,import_promises3.chmod)(path,384),
await(0,import_promises3.rename)(path,`${path}.${(0,import_node_crypto2.randomBytes)(3).toString("hex")}.quarantined`)}
var SESSION_EXPORT_TIMEOUT_MS=6e4,
EXIT_TIMEOUT_MS=5e3,
NOT_STARTED={code:null,stderr:"",output:""};
async function callAgent(turn,
prompt,
session,
{machine,log,signal,meter}){
let{agent,model,effort,access,cwd,jobDirectory}=turn,
{login,secrets}=machine,
getPromptText=(0,import_core_once_shared.memoizeAsync)(async()=>{
let{text,overflow}=await prompt;
return overflow&&await(0,import_state_files_shared.writeText)(overflow.path,overflow.text),
text}
);
getPromptText();
let isSandboxed=machine.isSandboxed(),
callMeter=meter.startCall(),
[binaryPath,agentHome]=await Promise.all([(0,import_agents_binary_shared.resolveAgentBinary)(agent,
machine,signal),
openAgentHome(turn,session,machine),(0,
import_promises.mkdir)((0,import_engine_prompt_shared.getSessionDirectory)(jobDirectory,{agent:agent.id,group:turn.group}),{recursive:true})]),
isAuthorizing=false,
terminationController=new AbortController,
scheduleTermination=()=>{
let delayMs=isAuthorizing&&signal.reason instanceof import_core_errors_shared.LimitReachedError?EXIT_TIMEOUT_MS:0;
setTimeout(()=>terminationController.abort(signal.reason),delayMs).unref()};
signal.addEventListener("abort",scheduleTermination);
let gateway=await Gateway.start({
env:machine.env,
async authorizeRequest(){
isAuthorizing=true,
await callMeter.authorizeRequest(),
isAuthorizing=false},
recordResponse:response=>callMeter.recordResponse(response),
redactBody:body=>(0,import_markdown_redact_shared.redactSecrets)(body,
isSandboxed?secrets.filter(secret=>!gateway.keys.includes(secret)):[])}
),
loginFiles=[],
unfinishedCommands=[],
registerSecret=secret=>{
secret.length>=16&&!secrets.includes(secret)&&secrets.push(secret)},
addRoute=route=>(registerSecret(route.key),
isSandboxed||route.url?gateway.addRoute(route):(callMeter.enableReportedUsage(),
{url:"",key:route.key})),
launchCli=async({
stopSignal,
isSessionExport,
directUrls,
...programOptions})=>{
if(signal.aborted&&!isSessionExport)return NOT_STARTED;
directUrls&&callMeter.enableReportedUsage();
let outputGuard=createOutputDirectoryGuard(turn,agentHome.path),
exitResult=await machine.run({
file:binaryPath,
cwd,
...programOptions,
env:{...programOptions.env,...agentHome.env},
access,
model:{gateway:gateway.access,directUrls},
awaitsBackgroundCommands:access!=="read",
readable:[jobDirectory,...programOptions.readable??[]],
readOnly:outputGuard.readOnlyPaths,
hiddenPaths:turn.hiddenPaths,
writable:[turn.outputs.directory,
agentHome.path,
...programOptions.writable??[],
...access==="read"?[]:[cwd]],
signal:isSessionExport?AbortSignal.timeout(SESSION_EXPORT_TIMEOUT_MS):AbortSignal.any([terminationController.signal,
...stopSignal?[stopSignal]:[]])}
).finally(outputGuard.removeUnsafeFiles).catch(error=>error===signal.reason?NOT_STARTED:Promise.reject(error));
return unfinishedCommands.push(...exitResult.unfinishedCommands??[]),
exitResult},
meteredResponse;
try{
let agentResponse;
try{
agentResponse=await agent.runRequest({
model,effort,access,cwd,login,isSandboxed,launchCli,addRoute,
getPrompt(){
return gateway.preconnect(),
getPromptText()},
resumeSessionId:session?.id,
previousUsage:session?.history?.usage??import_state_usage_shared.NO_USAGE,
isLean:turn.isLean??false,
timeoutMs:meter.timeoutMs,
directories:{
readable:jobDirectory,
outputs:turn.outputs.directory,
home:agentHome.path,
cache:machine.agentHomes.cacheDirectory},
reportProgress:text=>text&&log((0,import_markdown_redact_shared.redactSecrets)(text,secrets)),
recordResponse:reportedResponse=>callMeter.recordReportedResponse(reportedResponse),
async shareLogin(userPath,path,isSharedEntry=()=>true){
let copyPath=(0,import_node_path2.join)(agentHome.path,path);
loginFiles.push(await shareLoginFile({
userPath,copyPath,isSharedEntry,onToken:registerSecret}))}
})}finally{
await Promise.all([gateway,...loginFiles].map(resource=>resource.close()))}
let failure=agentResponse.failure&&(0,import_agents_bedrock_token_shared.withProviderError)(agentResponse.failure,gateway.lastError);
return meteredResponse=await callMeter.finalizeResponse({
...agentResponse,
failure:failure&&{...failure,detail:(0,import_markdown_redact_shared.redactSecrets)(failure.detail,secrets)},
unfinishedCommands:[...unfinishedCommands,...agentResponse.unfinishedCommands??[]].map(command=>(0,import_markdown_redact_shared.redactSecrets)(command,
secrets))}
),
meteredResponse}finally{
await agentHome.close(meteredResponse?.isDelivered?meteredResponse.sessionId:void 0)}
}
var AgentError=class extends import_core_errors_shared.ForgeError{
kind;
constructor(kind,message){
super(message),
this.kind=kind}
};
function createAgentError(agentId,
{kind,detail},
login){
let messagesByKind={
credentials:login.rejectionMessage,
permission:"The provider denied access. Check that the key or role is valid, and may use this model.",
billing:"The provider account's credit is exhausted. Add credit, or raise its spending limit.",
"rate-limit":"The provider's rate limit was reached. Retry later.",
"context-too-long":"The session exceeds the model's context window. Run the command again with `--clear`.",
"stale-session":"The agent could not start a session.",
other:"The agent failed."};
return new AgentError(kind,
`${messagesByKind[kind]} \`${agentId}\` reported: ${(0,import_markdown_format_shared.formatInlineCode)(detail.slice(0,600))}`)}
function createUnfinishedCommandsError(commands){
return new AgentError("outputs",
`The agent exited while ${(0,import_markdown_format_shared.formatNameList)(commands.map(command=>command.slice(0,
200)),
3)} was still running, so its changes may be incomplete.`)}
function createOutputError(problems){
let problemDescriptions=problems.slice(0,
10).map(({
path,problem})=>`${(0,import_markdown_format_shared.formatInlineCode)(path)} (${(0,import_markdown_format_shared.formatInlineCode)(problem)})`);
return new AgentError("outputs",
`The agent's output files are missing or invalid: ${problemDescriptions.join(", ")}.`)}
var import_picomatch3=(0,import_runtime_shared.__toESM)((0,import_picomatch_index_shared.require_picomatch)(),1);
var MAX_OUTPUT_BYTES=1e6,
MAX_FILES=100;
async function createOutputSnapshot({directory,files}){
let snapshot=new Map;
for(let expectedOutput of files)for(let path of await findOutputPaths(directory,
expectedOutput)){
let stats=await(0,import_promises4.lstat)((0,import_node_path6.join)(directory,path));
if(!stats.isFile())continue;
let text=await(0,import_state_files_shared.readText)((0,import_node_path6.join)(directory,path))??"";
snapshot.set(path,{
text,
modifiedAtMs:stats.mtimeMs,
isDocument:expectedOutput.isDocument??false}
)}
return snapshot}
async function clearOutputs({directory},snapshot){
await(0,import_promises4.mkdir)(directory,{recursive:true});
for(let[path,{isDocument}]of snapshot)isDocument||await(0,import_promises4.rm)((0,import_node_path6.join)(directory,path))}
async function collectOutputs({
directory,files},
snapshot,
lastMessage){
let collectedOutputs={validOutputs:new Map,problems:[]},
unchangedDeclarations=[...lastMessage.matchAll(/\bUNCHANGED:(.+)$/gm)].map(([,
names])=>names).join(" ");
for(let expectedOutput of files){
let paths=await findOutputPaths(directory,expectedOutput),
isHandled=expectedOutput.optional||unchangedDeclarations.includes(expectedOutput.path);
paths.length>MAX_FILES&&collectedOutputs.problems.push({
path:expectedOutput.path,problem:`more than ${MAX_FILES} files`});
for(let path of paths.slice(0,MAX_FILES)){
let readResult=await readOutput((0,import_node_path6.join)(await(0,import_promises4.realpath)(directory),path),expectedOutput);
if("problem"in readResult){
collectedOutputs.problems.push({path,problem:readResult.problem}),
isHandled=true;
continue}
collectedOutputs.validOutputs.set(path,readResult.text),
isHandled||=readResult.modifiedAtMs!==snapshot.get(path)?.modifiedAtMs||unchangedDeclarations.includes(path)}
paths.length===0&&!expectedOutput.optional?collectedOutputs.problems.push({
path:expectedOutput.path,problem:"missing"}):isHandled||collectedOutputs.problems.push({
path:expectedOutput.path,
problem:"neither written nor declared unchanged"}
)}
return collectedOutputs}
async function revertOutputs({
directory,files},
snapshot,
validOutputs){
for(let expectedOutput of files)for(let path of await findOutputPaths(directory,
expectedOutput))validOutputs.has(path)||await(0,import_promises4.rm)((0,import_node_path6.join)(directory,
path),{recursive:true,force:true});
for(let[path,{text}]of snapshot)validOutputs.has(path)||await(0,import_state_files_shared.writeText)((0,import_node_path6.join)(directory,
path),text)}
async function findOutputPaths(directory,{path}){
return import_picomatch3.default.scan(path).isGlob?(await(0,import_fdir_dist_index_shared.glob)(path,
{cwd:directory,followSymbolicLinks:false})).sort():(0,import_promises4.lstat)((0,import_node_path6.join)(directory,
path)).then(()=>[path],
()=>[])}
async function readOutput(filePath,
{schema}){
let stats=await(0,import_promises4.lstat)(filePath);
if(!stats.isFile()||stats.nlink>1||await(0,import_promises4.realpath)(filePath)!==filePath)return{
problem:"not a regular file"};
if(stats.size>MAX_OUTPUT_BYTES)return{problem:`larger than ${MAX_OUTPUT_BYTES} bytes`};
let text=await(0,import_state_files_shared.readText)(filePath)??"";
if(!text.trim())return{problem:"empty"};
try{
let error=schema?.safeParse(JSON.parse(text)).error;
return error?{
problem:(0,import_state_files_shared.prettifyError)(error).replace(/\s+/g," ").slice(0,1e3)}:{
text,modifiedAtMs:stats.mtimeMs}
}catch(error){
return{problem:`not JSON: ${(0,import_core_errors_shared.getErrorMessage)(error)}`}
}
}
async function renderTurnPrompt(inputTurn){
let{turn,sessionSelection,missingOutputs}=await prepareTurn(inputTurn);
return(0,import_engine_prompt_shared.composePrompt)(await addFetchedContextItems(turn),
sessionSelection.prompt,
sessionSelection.session?.history?.seen??{},
missingOutputs).text}
async function runTurn(inputTurn,engineContext){
let preparedTurn=await prepareTurn(inputTurn),
{turn,outputSnapshot,missingOutputs}=preparedTurn,
{sessionSelection}=preparedTurn,
getTurnNumber=()=>(sessionSelection.session?.history?.runs??0)+1,
promptResults=[],
sendPrompt=async(kind,
session,
problems,
unfinishedCommands=[])=>{
let promptResult=await executePrompt(promptResults.length>0&&kind==="retry"?{
...turn,contextItems:[],fetchContextItems:void 0,instruction:""}:turn,
{kind,session,problems,unfinishedCommands,outputSnapshot,turnNumber:getTurnNumber()},
engineContext);
return promptResults.push(promptResult),
promptResult};
await clearOutputs(turn.outputs,outputSnapshot);
let validOutputs=new Map;
try{
let firstResult=await sendPrompt(sessionSelection.prompt,sessionSelection.session,missingOutputs);
sessionSelection.session&&!isSessionResumed(firstResult.response,
sessionSelection.session)&&!engineContext.signal.aborted&&(sessionSelection=selectNewSession("the agent could not resume the saved session"),
firstResult=await sendPrompt("init",void 0,[]));
let{failure,unfinishedCommands=[]}=firstResult.response,
shouldRetry=(turn.autoRetry&&firstResult.problems.length>0||unfinishedCommands.length>0&&!turn.agent.isStateless)&&!failure&&!engineContext.signal.aborted,
lastResult=shouldRetry?await sendPrompt("retry",
firstResult.session,firstResult.problems,unfinishedCommands):firstResult;
validOutputs=lastResult.validOutputs;
let sessionHistory=lastResult.session?.history;
return{
metrics:{
agent:turn.agent.id,
model:lastResult.response.model,
group:turn.group,
prompt:sessionSelection.prompt,
reason:sessionSelection.reason,
promptBytes:firstResult.promptBytes,
initBytes:sessionHistory?.commands[turn.command]?.initBytes,
resumed:sessionSelection.session!==void 0,
run:getTurnNumber(),
autoRetried:shouldRetry,
usage:(0,import_state_usage_shared.sumUsage)(promptResults.map(({response})=>response.usage)),
gauge:sessionHistory&&(0,import_sessions_context_window_shared.getContextWindowUsage)(sessionHistory,turn.contextWindowSettings)},
killedCommands:lastResult===firstResult?[]:unfinishedCommands,
isDelivered:promptResults.some(({response})=>response.isDelivered),
outputs:new Map([...validOutputs].map(([path,
text])=>[path,(0,import_markdown_redact_shared.redactSecrets)(text,engineContext.machine.secrets)])),
text:(0,import_markdown_redact_shared.redactSecrets)(lastResult.response.text,engineContext.machine.secrets),
error:getTurnError(turn,lastResult,engineContext)}
}finally{
promptResults.at(-1)?.problems.length===0&&!promptResults.at(-1)?.response.failure||await revertOutputs(turn.outputs,
outputSnapshot,validOutputs)}
}
async function prepareTurn(inputTurn){
let outputSnapshot=await createOutputSnapshot(inputTurn.outputs),
{problems}=await collectOutputs(inputTurn.outputs,outputSnapshot,""),
missingOutputs=problems.filter(({problem})=>problem==="missing"),
documentItems=[...outputSnapshot].filter(([,
{isDocument}])=>isDocument).map(([path,
{text}])=>toOutputContextItem(inputTurn,path,text)),
contextItems=[...new Map([...inputTurn.contextItems,
...documentItems].map(item=>[item.key,item])).values()],
session=await(0,import_engine_prompt_shared.loadSession)(inputTurn.jobDirectory,{
agent:inputTurn.agent.id,
group:inputTurn.group}
);
return{
turn:{...inputTurn,contextItems},
outputSnapshot,
missingOutputs,
sessionSelection:selectSession({
...inputTurn,
session,
fingerprint:(0,import_engine_prompt_shared.computePromptFingerprint)(inputTurn)}
)}
}
async function addFetchedContextItems(turn){
return{...turn,contextItems:[...turn.contextItems,...await turn.fetchContextItems?.()??[]]}
}
async function executePrompt(turn,
{kind,session,problems,unfinishedCommands,outputSnapshot,turnNumber},
engineContext){
let fullTurn=addFetchedContextItems(turn),
prompt=fullTurn.then(resolvedTurn=>(0,import_engine_prompt_shared.composePrompt)(resolvedTurn,
kind,session?.history?.seen??{},problems,unfinishedCommands)),
response=await callAgent(turn,prompt,session,engineContext),
promptBytes=Buffer.byteLength((await prompt).text),
collectedOutputs=await collectOutputs(turn.outputs,outputSnapshot,response.text);
if(!response.isDelivered||!response.sessionId)return{
...collectedOutputs,response,promptBytes,session};
let previousHistory=session?.id===response.sessionId?session.history:void 0,
outputItems=[...collectedOutputs.validOutputs].map(([path,text])=>toOutputContextItem(turn,
path,text)),
sessionHistory={
sessionId:response.sessionId,
clears:(turn.record?.clears??0)+ +(turn.mode==="clear"),
runs:turnNumber,
commands:{
...previousHistory?.commands,
...kind==="init"&&{
[turn.command]:{fingerprint:(0,import_engine_prompt_shared.computePromptFingerprint)(turn),initBytes:promptBytes}
}
},
seen:{
...previousHistory?.seen,
...Object.fromEntries([...(await fullTurn).contextItems,
...outputItems].map(({key,text})=>[key,(0,import_state_files_shared.hashText)(text)]))},
usage:{...(0,import_state_usage_shared.sumUsage)([previousHistory?.usage??import_state_usage_shared.NO_USAGE,response.usage])},
model:response.model,
contextTokens:response.contextTokens,
contextWindowTokens:response.contextWindowTokens,
usedAt:(0,import_state_pipeline_state_shared.formatTimestamp)()};
return await(0,import_engine_prompt_shared.saveSession)(turn.jobDirectory,{agent:turn.agent.id,group:turn.group},sessionHistory),
{
...collectedOutputs,
response,
promptBytes,
session:{id:response.sessionId,history:sessionHistory}
}
}
function isSessionResumed({
failure,isDelivered,sessionId},
session){
return failure?.kind!=="stale-session"&&!(isDelivered&&sessionId!==session.id)}
function getTurnError(turn,
{response,problems},
{signal,machine}){
return response.failure?signal.aborted?signal.reason:createAgentError(turn.agent.id,
response.failure,machine.login):response.unfinishedCommands?.length?createUnfinishedCommandsError(response.unfinishedCommands):problems.length>0?createOutputError(problems):void 0}
function toOutputContextItem(turn,path,text){
return(0,import_engine_prompt_shared.createFileContextItem)((0,import_node_path.relative)(turn.jobDirectory,(0,import_node_path.join)(turn.outputs.directory,path)),text)}
var PENDING_DIRECTORY="pending",
shaSchema=(0,import_state_files_shared.string)().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/,"Expected a full git object id"),
requestSchema=(0,import_state_files_shared.object)({
id:(0,import_state_files_shared.string)(),
cause:(0,import_state_files_shared._enum)(["label","comment","push","intake","manual","follow-up","terminal"]),
job:(0,import_state_files_shared.string)(),
number:(0,import_state_files_shared.int)().optional(),
line:(0,import_state_files_shared.string)(),
sender:(0,import_state_files_shared.string)(),
at:(0,import_state_files_shared.string)(),
head:(0,import_state_files_shared.string)().optional(),
replyTo:(0,import_state_files_shared.int)().optional()}
),
turnSchema=(0,import_state_files_shared.object)({
agent:(0,import_state_files_shared.string)(),
model:(0,import_state_files_shared.string)().optional(),
group:(0,import_state_files_shared.string)(),
prompt:(0,import_state_files_shared._enum)(["init","delta","retry"]),
reason:(0,import_state_files_shared.string)().optional(),
promptBytes:(0,import_state_files_shared.number)(),
initBytes:(0,import_state_files_shared.number)().optional(),
resumed:(0,import_state_files_shared.boolean)(),
run:(0,import_state_files_shared.number)(),
autoRetried:(0,import_state_files_shared.boolean)(),
usage:import_state_job_state_shared.usageSchema,
unmeasured:(0,import_state_files_shared.boolean)().optional(),
gauge:(0,import_state_files_shared.object)({tokens:(0,import_state_files_shared.number)(),window:(0,import_state_files_shared.number)(),full:(0,import_state_files_shared.boolean)()}).optional()}
);
function parsePendingResult(text,
{location,requestId,payloadSchema}){
let createError=reason=>new import_core_errors_shared.UndeliverableError(`The saved result, ${
location}, is corrupt: ${reason}. Run the command again.`),
json;
try{
json=(0,import_state_files_shared.parseJson)(text)}catch(error){
let position=/\bline \d+ column \d+/.exec((0,import_core_errors_shared.getErrorMessage)(error));
throw createError(`it is not valid JSON${position?` (${position})`:""}`)}
let issue=(0,import_state_files_shared.object)({
request:requestSchema.and((0,import_state_files_shared.object)({id:(0,import_state_files_shared.literal)(requestId)})),
outcome:(0,import_state_files_shared.object)({
status:(0,import_state_files_shared._enum)(["done","failed","skipped"]),
body:(0,import_state_files_shared.string)(),
details:(0,import_state_files_shared.string)().optional(),
summary:(0,import_state_files_shared.string)().optional(),
plan:(payloadSchema??(0,import_state_files_shared.never)()).optional(),
next:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).optional(),
followUp:(0,import_state_files_shared.object)({line:(0,import_state_files_shared.string)(),number:(0,import_state_files_shared.int)().optional()}).optional()}
),
files:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()),
turns:(0,import_state_files_shared.array)(turnSchema),
notes:(0,import_state_files_shared.array)((0,import_state_files_shared.string)())}
).safeParse(json).error?.issues[0];
if(!issue)return json;
let keyPath=issue.path.join(".").replace(/[^\w./-]/g,"?");
throw createError(`${keyPath?`\`${keyPath}\``:"the top level"}: ${issue.message}`)}
function readMergeHead(repo){
return(0,import_git_git_shared.tryGit)(repo,["rev-parse","--quiet","--verify","MERGE_HEAD"])}
async function startMerge(repo,commit,message){
try{
await(0,import_git_git_shared.runGit)(repo,["merge",
"--no-commit",
"--no-ff",
"--no-autostash",
"--no-overwrite-ignore",
"-m",
message,
commit])}catch(error){
if(!(error instanceof import_git_git_shared.GitError&&await readMergeHead(repo)))throw error}
}
async function listConflicts(repo){
let unmergedEntries=[...(await(0,import_git_git_shared.runGit)(repo,
["ls-files","--unmerged","-z"])).matchAll(/(\d+) \w+ \d\t([^\0]+)\0/g)],
submodulePaths=new Set(unmergedEntries.filter(([,
mode])=>mode==="160000").map(([,,path])=>path));
return[...new Set(unmergedEntries.map(([,,path=""])=>path))].map(path=>({
path,
isSubmodule:submodulePaths.has(path)}))}
function hasConflictMarkers(text,commit){
return new RegExp(`^(<{7,} HEAD|>{7,} ${commit})\\b`,"m").test(text)}
async function tryFastForward(repo,commit){
return await(0,import_git_git_shared.tryGit)(repo,["merge","--quiet","--ff-only",commit])!==void 0}
var PushConflictError=class extends import_core_errors_shared.ForgeError{},
MAX_PUSH_ATTEMPTS=6;
async function pushCommits(workspace,commits){
let{branch,head}=commits;
if(branch===workspace.thread?.defaultBranch||branch===import_git_state_branch_shared.STATE_BRANCH)throw new import_core_errors_shared.ForgeError(`Cannot push to ${(0,
import_markdown_format_shared.formatInlineCode)(branch)}: Forge never pushes code to the default branch or the state branch. Use another branch.`);
let repo=await workspace.checkout(),
{pushCredentials}=workspace,
pushResult={kind:"pushed",branch,head};
for(let attempt=1;;attempt++)try{
let refspec=`${pushResult.head}:refs/heads/${pushResult.branch}`;
return await(0,import_git_git_shared.runGit)({...repo,env:pushCredentials?.env??repo.env},["push",
"--quiet",
"--no-thin",
"origin",
refspec]),
pushResult}catch(error){
let pushError=toPushError(error,pushResult.branch,pushCredentials!==void 0);
if(attempt===MAX_PUSH_ATTEMPTS)throw pushError;
if((0,import_git_git_shared.isConcurrentPushError)(error)){
let tip=await(0,import_git_history_shared.fetchTipIfExists)(repo,pushResult.branch);
if(!tip)continue;
let isFastForward=await(0,import_git_history_shared.isRemoteDescendant)(repo,tip,commits.bases[0]);
if(await(0,import_git_history_shared.isAncestor)(repo,head,tip))return{
...pushResult,kind:pushResult.kind==="conflict"?"conflict":"merged",head:tip};
pushResult=await resolveConcurrentPush(workspace,commits,tip,isFastForward)}else if((0,import_git_git_shared.isNetworkFailure)(error))await(0,import_promises5.setTimeout)(250*attempt);else{
let updatedHead=(0,import_git_git_shared.getPushRejection)(error)==="workflow"&&await workspace.updateWorkflows(commits,
pushResult);
if(!updatedHead)throw pushError;
pushResult={...pushResult,head:updatedHead}
}
}
}
async function resolveConcurrentPush(workspace,
{branch,bases,head},
tip,
isFastForward){
let repo=await workspace.checkout();
!isFastForward&&await(0,import_git_history_shared.isShallow)(repo)&&await(0,import_git_git_shared.fetchFromOrigin)(repo,["--unshallow",...bases]);
let tree=isFastForward?await(0,import_engine_prompt_shared.tryMergeCommits)(repo,tip,head):void 0;
return tree?{
kind:"merged",branch,head:await(0,import_engine_prompt_shared.createCommit)(repo,
{tree,parents:[tip,head],message:"Merge work that was done side by side"},
workspace.signing)}:{
kind:"conflict",branch:`${addBranchPrefix(workspace,branch)}-${(0,import_git_history_shared.toShortSha)(head)}`,head}
}
function addBranchPrefix({branchPrefix},branch){
return branch.startsWith(branchPrefix)?branch:branchPrefix+branch}
function describePushResult({
github},
requestedBranch,
{kind,branch,head}){
let commitLink=`[${(0,import_markdown_format_shared.formatInlineCode)((0,import_git_history_shared.toShortSha)(head))}](${github?.url}/commit/${head})`;
return kind==="conflict"?`A concurrent push to ${(0,
import_markdown_format_shared.formatInlineCode)(requestedBranch)} conflicts with these changes. They are in ${commitLink} on ${(0,import_markdown_format_shared.formatInlineCode)(branch)}: merge that branch manually, or run the command again.`:`Pushed ${
commitLink} to ${(0,import_markdown_format_shared.formatInlineCode)(branch)}${kind==="merged"?", merged with what was pushed there meanwhile. The checks ran before that merge":""}.`}
function toPushError(error,branch,hasPushToken){
let remedies={
secret:"Secret scanning push protection found a secret in the commits. Run the command again, and instruct the agent to omit the secret.",
workflow:"The commits' workflows differ from the default branch's. If a workflow changed on the default branch during the run, run the command again. Otherwise set the `push-token` input to a token that may write workflows.",
rule:"A rule protects that branch: let Forge bypass it under Settings \u2192 Rules, or set the `push-token` or `signing-key` input to satisfy the rule.",
permission:hasPushToken?"Check that the `push-token` input is valid and may write contents.":"The token needs `contents: write`."},
rejectionKind=(0,import_git_git_shared.getPushRejection)(error);
if(!rejectionKind)return error;
let message=`GitHub rejected the push to ${(0,import_markdown_format_shared.formatInlineCode)(branch)}. ${remedies[rejectionKind]}`;
return rejectionKind==="secret"?new import_core_errors_shared.UndeliverableError(message):new import_core_errors_shared.ForgeError(message)}
var commitBundleSchema=(0,import_state_files_shared.object)({
branch:(0,import_state_files_shared.string)().min(1),
bases:(0,import_state_files_shared.tuple)([shaSchema],shaSchema),
head:shaSchema,
bundle:(0,import_state_files_shared.base64)().optional()}
);
async function pushBranch(workspace,branch){
let{repo,name,base}=branch,
head=await(0,import_git_history_shared.getHeadSha)(repo),
pushResult=await pushCommits(workspace,{branch:name,bases:[base],head});
if(pushResult.kind==="conflict")throw new PushConflictError(describePushResult(workspace,
name,pushResult));(pushResult.head===head||await tryFastForward(repo,
pushResult.head))&&(branch.base=pushResult.head)}
async function saveCommitBundle({
job},
{repo,name,base},
mergeParents=[]){
let head=await(0,import_git_history_shared.getHeadSha)(repo);
if(head===base)return;
let commitBundle={branch:name,bases:[base,...mergeParents],head};
return await(0,import_engine_prompt_shared.saveCommits)(repo,job.name,commitBundle).catch(error=>{
throw toPushError(error,"refs/forge",false)}
),
commitBundle}
async function pushCommitBundle(workspace,
commitBundle){
let repo=await workspace.checkout();
if(!await(0,import_git_history_shared.hasObject)(repo,commitBundle.head)&&(commitBundle.bundle===void 0?await(0,import_engine_prompt_shared.fetchSavedCommits)(repo,
workspace.job.name,commitBundle):await unpackBundle(repo,
commitBundle.bases,Buffer.from(commitBundle.bundle,"base64")),
await(0,import_git_git_shared.tryGit)(repo,["cat-file","-e",`${commitBundle.head}^`])===void 0))throw new import_core_errors_shared.UndeliverableError(`The saved commit ${(0,
import_markdown_format_shared.formatInlineCode)((0,import_git_history_shared.toShortSha)(commitBundle.head))} is corrupt or has been deleted. Run the command again.`);
return pushCommits(workspace,commitBundle)}
async function unpackBundle(repo,bases,bundle){
await(0,import_git_history_shared.fetchCommits)(repo,bases).catch(error=>(0,import_git_git_shared.isMissingRef)(error)||Promise.reject(error));
let input=bundle.subarray(bundle.indexOf(`

`)+2);
await(0,import_git_git_shared.runGit)(repo,["index-pack","--stdin","--fix-thin"],{input}).catch(()=>{})}
async function fetchRemoteTip(workspace,
project,
branchName){
if(!workspace.github)return;
let nonInteractiveRepo={...project,env:{...project.env,GIT_TERMINAL_PROMPT:"0"}};
return(0,import_git_history_shared.fetchTip)(nonInteractiveRepo,branchName).catch(error=>{
if(!((0,import_git_git_shared.isMissingRef)(error)||!workspace.shouldPublish))throw error}
)}
var MAX_TEXT_MB=5;
async function diffFiles(repo,from,to){
let output=await diffTree(repo,["--patch","--unified=3",from,to]),
recordsEnd=output.indexOf("\0\0"),
patches=output.slice(recordsEnd+2).split(/(?<=\n)(?=diff --git )/),
patchIndex=0;
return parseRecords(output.slice(0,recordsEnd+1)).map(({isTypeChange,...file})=>{
let patchCount=isTypeChange?2:1,
patch=patches.slice(patchIndex,
patchIndex+patchCount).map(text=>text.replace(/\nindex \w+\.\.[^\n]*/,
"")).join("");
return patchIndex+=patchCount,
{...file,patch,isBinary:patch.includes(`
Binary files `),
hunks:parseHunks(patch)}
})}
async function listChangedFiles(repo,from,to){
return parseRecords(await diffTree(repo,[from,to])).map(({isTypeChange,...file})=>file)}
async function withoutWorktree(repo){
let path=await(0,import_git_git_shared.runGit)(repo,["rev-parse","--absolute-git-dir"]);
return{path,env:{...repo.env,GIT_DIR:path,GIT_INDEX_FILE:(0,import_node_path7.join)(path,"no-index")}}
}
async function diffTree(repo,args){
let config=[`core.bigFileThreshold=${MAX_TEXT_MB}m`,"diff.suppressBlankEmpty=false"],
diffOptions=["-r","--raw","-z","--find-renames","-l1000","--ignore-submodules=none"];
return`${await(0,import_git_git_shared.runGit)(await withoutWorktree(repo),["diff-tree",...diffOptions,...args],{config})}
`}
function parseRecords(rawOutput){
let rawFields=rawOutput.split("\0"),
changedFiles=[];
for(let index=0;index<rawFields.length-1;){
let status=/ ([A-Z])\d*$/.exec(rawFields[index++]??"")?.[1],
oldPath=rawFields[index++]??"";
changedFiles.push({
path:status==="R"?rawFields[index++]??"":oldPath,
oldPath:status==="A"?void 0:oldPath,
isDeleted:status==="D",
isTypeChange:status==="T"}
)}
return changedFiles}
function parseHunks(patch){
let hunks=[],
currentHunk;
for(let line of patch.split(`
`)){
let[,firstLine,lineCount="1"]=/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(line)??[];
firstLine?(currentHunk={
firstLine:Number(firstLine),
lastLine:Number(firstLine)+Number(lineCount)-1,
lines:[]},
hunks.push(currentHunk)):line.startsWith("diff --git ")?currentHunk=void 0:/^[-+ ]/.test(line)&&currentHunk?.lines.push(line)}
return hunks}
async function replayRange(checkout,
{base,head},
newBase){
if(base===newBase)return{tree:head,conflicts:new Set};
let repo=await withoutWorktree(checkout),
commitOnBase=revision=>createScratchCommit(repo,
`${revision}^{tree}`,base),
[ours,theirs]=await Promise.all([commitOnBase(newBase),commitOnBase(head)]),
{tree,conflicts}=await(0,import_engine_prompt_shared.mergeCommits)(repo,ours,theirs);
return{tree,conflicts:new Set(conflicts)}
}
function createScratchCommit(repo,tree,parent){
let timestamp="2000-01-01T00:00:00Z";
return(0,import_git_git_shared.runGit)(repo,["commit-tree","-p",parent,"-m","Scratch",tree],{
config:[`user.name=${import_git_objects_shared.FORGE_IDENTITY.name}`,`user.email=${import_git_objects_shared.FORGE_IDENTITY.email}`],
env:{GIT_AUTHOR_DATE:timestamp,GIT_COMMITTER_DATE:timestamp}
})}
