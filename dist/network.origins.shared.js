var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{LOOPBACK_RANGES:()=>LOOPBACK_RANGES,addRange:()=>addRange,addressInSet:()=>addressInSet,connectViaParentProxy:()=>connectViaParentProxy,copyResponseHead:()=>copyResponseHead,dialDirect:()=>dialDirect,embeddedIPv4:()=>embeddedIPv4,findProxyUrl:()=>findProxyUrl,getPort:()=>getPort,hasPlaceholder:()=>hasPlaceholder,ipLiteralRules:()=>ipLiteralRules,isLoopbackAddress:()=>isLoopbackAddress,isLoopbackName:()=>isLoopbackName,isLoopbackUrl:()=>isLoopbackUrl,maskCredential:()=>maskCredential,matchesHostPattern:()=>matchesHostPattern,openUpstreamRequest:()=>openUpstreamRequest,stripBrackets:()=>stripBrackets,toHostPattern:()=>toHostPattern,unmaskHeaders:()=>unmaskHeaders,waitForResponse:()=>waitForResponse});module.exports=__toCommonJS(stdin_exports);var import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared=require("./anthropic-ai.sandbox-runtime.dist.utils.debug.shared.js");
var import_node_net=require("node:net");
var import_node_tls=require("node:tls");
var import_node_url=require("node:url");
var import_node_net2=require("node:net");
var import_node_net3=require("node:net");
var import_node_crypto=require("node:crypto");
var import_node_events=require("node:events");
var http=__toESM(require("node:http"));
var https=__toESM(require("node:https"));
var LOOPBACK_RANGES=["127.0.0.0/8","::1"];
function ipFamily(address){
let fam=(0,import_node_net2.isIP)(address);
return fam===4?"ipv4":fam===6?"ipv6":void 0}
function parseAddressRange(entry){
let slash=entry.indexOf("/"),
address=stripZone(slash===-1?entry:entry.slice(0,slash)),
family=ipFamily(address);
if(!family)return;
let max=family==="ipv6"?128:32,
prefix=max;
if(slash!==-1){
let raw=entry.slice(slash+1);
if(!/^\d{1,3}$/.test(raw)||Number(raw)>max)return;
prefix=Number(raw)}
let mapped=family==="ipv6"?mappedIPv4(address):void 0;
return mapped!==void 0?prefix<96?void 0:{
address:mapped,prefix:prefix-96,family:"ipv4"}:{
address,prefix,family}
}
function addRange(list,entry){
let range=parseAddressRange(entry);
if(!range)return false;
try{
list.addSubnet(range.address,range.prefix,range.family)}catch{
return false}
return true}
function buildAddressSet(entries){
let list=new import_node_net2.BlockList;
for(let entry of entries)if(!addRange(list,
entry))throw new Error(`Invalid IP address or CIDR range: ${
JSON.stringify(entry)}`);
return list}
function addressInSet(list,address){
let addr=stripZone(address),
family=ipFamily(addr);
return family!==void 0&&list.check(addr,family)}
function stripZone(address){
let pct=address.indexOf("%");
return pct===-1?address:address.slice(0,pct)}
function ipv6Groups(address){
let host;
try{
host=new URL(`http://[${stripZone(address)}]/`).hostname.slice(1,-1)}catch{
return}
let[head="",tail]=host.split("::"),
lead=head?head.split(":"):[],
rest=tail?tail.split(":"):[],
fill=tail===void 0?0:8-lead.length-rest.length;
if(!(fill<0||lead.length+fill+rest.length!==8))return[...lead,
...Array(fill).fill("0"),...rest].map(g=>parseInt(g,
16))}
var dottedQuad=(hi,lo)=>`${
hi>>8}.${hi&255}.${lo>>8}.${lo&255}`;
function mappedIPv4(address){
if(!/ffff/i.test(address))return;
let g=ipv6Groups(address);
return g&&g.slice(0,5).every(x=>x===0)&&g[5]===65535?dottedQuad(g[6],
g[7]):void 0}
function embeddedIPv4(address){
if((0,import_node_net2.isIP)(address)!==6)return;
let g=ipv6Groups(address);
if(!g)return;
let zero=(from,to)=>g.slice(from,
to).every(x=>x===0);
if(g[0]===8194)return dottedQuad(g[1],g[2]);
let low=dottedQuad(g[6],g[7]);
if(g[0]===100&&g[1]===65435&&zero(2,
6)||zero(0,
5)&&(g[5]===0||g[5]===65535)||zero(0,
4)&&g[4]===65535&&g[5]===0)return low}
var LOOPBACK=buildAddressSet(LOOPBACK_RANGES);
function isLoopbackAddress(address){
return addressInSet(LOOPBACK,address)}
function isLoopbackName(hostname){
let h=hostname.toLowerCase().replace(/\.$/,"");
return h==="localhost"||h.endsWith(".localhost")}
var CONNECT_TIMEOUT_MS=3e4,
HOP_BY_HOP=new Set(["connection",
"keep-alive",
"proxy-authenticate",
"proxy-authorization",
"proxy-connection",
"te",
"trailer",
"transfer-encoding",
"upgrade"]);
function resolveParentProxy(cfg){
let http2=cfg?.http??process.env.HTTP_PROXY??process.env.http_proxy??void 0,
https2=cfg?.https??process.env.HTTPS_PROXY??process.env.https_proxy??http2,
noProxyRaw=cfg?.noProxy??process.env.NO_PROXY??process.env.no_proxy??"";
if(!http2&&!https2)return;
let parse=u=>{
if(!u)return;
let withScheme=/^[a-z][a-z0-9+.-]*:\/\//i.test(u)?u:`http://${u}`;
try{
let parsed=new import_node_url.URL(withScheme);
if(parsed.protocol!=="http:"&&parsed.protocol!=="https:"||!parsed.hostname)throw new Error("unsupported scheme or empty host");
return parsed}catch{(0,
import_anthropic_ai_sandbox_runtime_dist_utils_debug_shared.logForDebugging)(`Invalid parent proxy URL, ignoring: ${
redactUserinfo(u)}`,
{level:"error"});
return}
},
httpUrl=parse(http2),
httpsUrl=parse(https2);
if(!(!httpUrl&&!httpsUrl))return{
httpUrl,httpsUrl,noProxy:parseNoProxy(noProxyRaw)}
}
function parseNoProxy(raw){
let rules={
all:false,
suffixes:[],
cidr:new import_node_net.BlockList};
for(let entry of raw.split(",")){
if(entry=entry.trim(),!entry)continue;
if(entry==="*"){
rules.all=true;
continue}
if(entry.includes("/")){
addRange(rules.cidr,entry);
continue}
let v=entry.toLowerCase(),
bracketed=/^\[([^\]]+)\](?::\d+)?$/.exec(v);
if(bracketed&&(v=bracketed[1]),
v.startsWith("*.")&&(v=v.slice(1)),(0,
import_node_net.isIP)(v)){
if(addRange(rules.cidr,v))continue}else{
let colon=v.lastIndexOf(":");
colon!==-1&&/^\d+$/.test(v.slice(colon+1))&&(v=v.slice(0,
colon))}
rules.suffixes.push(v)}
return rules}
function shouldBypassParentProxy(resolved,
host){
let h=stripBrackets(host.toLowerCase().replace(/\.$/,""));
if(h==="localhost"||isLoopbackAddress(h)||resolved.noProxy.all||addressInSet(resolved.noProxy.cidr,h))return true;
for(let v of resolved.noProxy.suffixes)if(v.startsWith(".")){
if(h===v.slice(1)||h.endsWith(v))return true}else if(h===v||h.endsWith("."+v))return true;
return false}
function selectParentProxyUrl(resolved,
opts){
return opts.isHttps?resolved.httpsUrl??resolved.httpUrl:resolved.httpUrl}
function openConnectTunnel(opts){
let{destHost,destPort}=opts,
bare=stripBrackets(destHost);
if(!isValidHost(bare))return Promise.reject(new Error(`Invalid destination host for CONNECT: ${
JSON.stringify(destHost)}`));
if(!Number.isInteger(destPort)||destPort<1||destPort>65535)return Promise.reject(new Error(`Invalid destination port: ${
destPort}`));
let authority=(0,import_node_net.isIP)(bare)===6?`[${
bare}]:${destPort}`:`${bare}:${destPort}`;
return new Promise((resolve,reject)=>{
let sock=opts.dial(),
settled=false,
fail=err=>{
settled||(settled=true,
sock.destroy(),
reject(err))},
onClose=()=>fail(new Error("Proxy closed during CONNECT handshake"));
sock.setTimeout(opts.timeoutMs??CONNECT_TIMEOUT_MS,()=>fail(new Error("CONNECT handshake timed out"))),
sock.once("error",fail),
sock.once("close",onClose),
sock.once(opts.readyEvent,()=>{
sock.write(`CONNECT ${
authority} HTTP/1.1\r
Host: ${
authority}\r
`+(opts.authHeader?`Proxy-Authorization: ${
opts.authHeader}\r
`:"")+`\r
`);
let buf="",
onData=chunk=>{
buf+=chunk.toString("latin1");
let end=buf.indexOf(`\r
\r
`);
if(end===-1){
buf.length>16*1024&&fail(new Error("CONNECT response header too large"));
return}
sock.pause(),
sock.removeListener("data",onData);
let statusLine=buf.slice(0,buf.indexOf(`\r
`));
if(!/^HTTP\/1\.[01] 2\d\d(?:\s|$)/.test(statusLine))return fail(new Error(`Proxy refused CONNECT: ${
statusLine.trim()}`));
let rest=buf.slice(end+4);
rest.length&&sock.unshift(Buffer.from(rest,"latin1")),
settled=true,
sock.setTimeout(0),
sock.removeListener("error",fail),
sock.removeListener("close",onClose),
resolve(sock)};
sock.on("data",onData)}
)}
)}
function connectViaParentProxy(proxyUrl,
destHost,
destPort){
let proxyHost=stripBrackets(proxyUrl.hostname),
proxyPort=Number(proxyUrl.port)||(proxyUrl.protocol==="https:"?443:80),
useTls=proxyUrl.protocol==="https:";
return openConnectTunnel({
destHost,
destPort,
authHeader:proxyAuthHeader(proxyUrl),
readyEvent:useTls?"secureConnect":"connect",
dial:()=>useTls?(0,import_node_tls.connect)({
host:proxyHost,
port:proxyPort,
...(0,import_node_net.isIP)(proxyHost)?{}:{servername:proxyHost}}
):(0,import_node_net.connect)(proxyPort,
proxyHost)}
)}
function proxyAuthHeader(proxyUrl){
if(!(!proxyUrl.username&&!proxyUrl.password))try{
let creds=`${decodeURIComponent(proxyUrl.username)}:${decodeURIComponent(proxyUrl.password)}`;
return`Basic ${Buffer.from(creds).toString("base64")}`}catch{
let creds=`${proxyUrl.username}:${proxyUrl.password}`;
return`Basic ${Buffer.from(creds).toString("base64")}`}
}
function stripHopByHop(h){
let extra=new Set,
connHeader=h.connection;
if(connHeader)for(let tok of String(connHeader).split(","))extra.add(tok.trim().toLowerCase());
let out={};
for(let[k,v]of Object.entries(h)){
let lk=k.toLowerCase();
!HOP_BY_HOP.has(lk)&&!extra.has(lk)&&(out[k]=v)}
return out}
function stripBrackets(host){
return host.startsWith("[")&&host.endsWith("]")?host.slice(1,-1):host}
function redactUserinfo(raw){
return raw.replace(/\/\/[^@/]*@/,"//***:***@")}
function isValidHost(h){
if(!h||h.length>255)return false;
let bare=stripBrackets(h);
return bare.includes("%")?false:(0,import_node_net.isIP)(bare)?true:/^[A-Za-z0-9._-]+$/.test(bare)}
function canonicalizeHost(h){
try{
let bare=stripBrackets(h),
bracketed=(0,import_node_net.isIP)(bare)===6?`[${bare}]`:bare,
out=stripBrackets(new import_node_url.URL(`http://${bracketed}/`).hostname);
return(0,import_node_net.isIP)(out)===6?mappedIPv4(out)??out:out.replace(/\.$/,"")}catch{
return}
}
function dialDirect(host,
port,
lookup,
timeoutMs=CONNECT_TIMEOUT_MS){
return new Promise((resolve,reject)=>{
let s=(0,import_node_net.connect)({port,host,lookup}),
settled=false,
done=err=>{
settled||(settled=true,
s.setTimeout(0),
err?(s.destroy(),
reject(err)):resolve(s))};
s.setTimeout(timeoutMs,()=>done(new Error("connect timed out"))),
s.once("connect",()=>done()),
s.once("error",done),
s.once("close",()=>done(new Error("socket closed before connect")))}
)}
function dropZone(host){
let pct=host.indexOf("%");
return pct===-1?host:host.slice(0,pct)}
function splitDomainPatternPort(pattern){
if(pattern.startsWith("[")){
let close=pattern.indexOf("]");
if(close===-1)return{hostPattern:pattern,port:void 0};
let inner=dropZone(pattern.slice(1,close)),
host=canonicalizeHost(inner)??inner,
rest=pattern.slice(close+1);
if(rest==="")return{hostPattern:host,port:void 0};
let port2=parsePortSuffix(rest.startsWith(":")?rest.slice(1):"");
return port2===void 0?{
hostPattern:pattern,port:void 0}:{
hostPattern:host,port:port2}
}
let idx=pattern.lastIndexOf(":");
if(idx===-1)return{hostPattern:pattern,port:void 0};
if(pattern.indexOf(":")!==idx){
let host=dropZone(pattern);
return{
hostPattern:canonicalizeHost(host)??host,
port:void 0}
}
let port=parsePortSuffix(pattern.slice(idx+1));
return port===void 0?{hostPattern:pattern,port:void 0}:{
hostPattern:pattern.slice(0,idx),port}
}
function parsePortSuffix(suffix){
if(!/^[1-9][0-9]{0,4}$/.test(suffix))return;
let port=Number(suffix);
return port>65535?void 0:port}
function ipLiteralRules(entries){
return entries.flatMap(entry=>{
let{hostPattern,port}=splitDomainPatternPort(entry);
return(0,import_node_net3.isIP)(hostPattern)?[{range:hostPattern,port}]:[]}
)}
function matchesDomainPattern(hostname,
pattern){
let h=hostname.toLowerCase();
if(pattern==="*")return true;
if(pattern.startsWith("*.")){
if((0,import_node_net3.isIP)(stripBrackets(h)))return false;
let baseDomain=pattern.substring(2).toLowerCase();
return h.endsWith("."+baseDomain)}
return h===pattern.toLowerCase()}
function matchesDomainPatternWithPort(hostname,
port,
pattern){
let{hostPattern,port:patternPort}=splitDomainPatternPort(pattern);
return patternPort!==void 0&&patternPort!==port?false:matchesDomainPattern(hostname,
hostPattern)}
function getPort({port,protocol}){
return Number(port||(protocol==="https:"?443:80))}
function toHostPattern(url){
let parsedUrl=new URL(url);
return`${decodeURIComponent(parsedUrl.hostname)}:${getPort(parsedUrl)}`}
function matchesHostPattern(url,pattern){
return matchesDomainPatternWithPort(url.hostname.replace(/^\[|\]$/g,""),getPort(url),pattern)}
function isLoopbackUrl({hostname}){
return/^(localhost|127(\.\d+){3})$/.test(hostname)}
var CREDENTIAL_HEADER_PATTERN=/authorization$|(^|-)(api-?)?(key|token)$/,
KIND_PREFIX_PATTERN=/^(sk-ant-[a-z]+\d*-|sk-|github_pat_|gh[a-z]_)/;
function maskCredential(secret){
let placeholder=`${KIND_PREFIX_PATTERN.exec(secret)?.[0]??""}masked${(0,import_node_crypto.randomBytes)(24).toString("hex")}`;
return{secret,placeholder}
}
function hasPlaceholder(headers,{placeholder}){
return Object.entries(headers).some(([name,
value])=>CREDENTIAL_HEADER_PATTERN.test(name)&&String(value).includes(placeholder))}
function unmaskHeaders(headers,
credentials){
let unmaskValue=value=>credentials.reduce((text,
{placeholder,secret})=>text.replace(placeholder,()=>secret),value);
return Object.fromEntries(Object.entries(headers).map(([name,
value])=>[name,
CREDENTIAL_HEADER_PATTERN.test(name)?unmaskValue(String(value)):value]))}
var proxyAgents=new Map;
function findProxyUrl(url,env){
let proxyConfig=resolveParentProxy({
http:env.HTTP_PROXY||env.http_proxy,
https:env.HTTPS_PROXY||env.https_proxy,
noProxy:env.NO_PROXY||env.no_proxy}
);
if(!(!proxyConfig||shouldBypassParentProxy(proxyConfig,url.hostname)))return selectParentProxyUrl(proxyConfig,
{isHttps:url.protocol==="https:"})}
async function openUpstreamRequest({
url,
headers,
env,
lookup,
...options}){
let isHttps=url.protocol==="https:",
proxyUrl=findProxyUrl(url,env);
return(isHttps?https:http).request(url,{
...options,
...proxyUrl?{agent:await getProxyAgent(proxyUrl,isHttps)}:{lookup},
headers:{...stripHopByHop(headers),host:url.host}
})}
async function waitForResponse(request){
request.on("error",()=>{});
let[response]=await(0,import_node_events.once)(request,"response");
return response}
function copyResponseHead(upstreamResponse,
response){
response.writeHead(upstreamResponse.statusCode??502,
stripHopByHop(upstreamResponse.headers)).flushHeaders()}
async function getProxyAgent(proxyUrl,isHttps){
let cacheKey=`${isHttps} ${proxyUrl}`,
{HttpProxyAgent,HttpsProxyAgent}=await importChunk("./network.proxy-agents.js"),
ProxyAgent=isHttps?HttpsProxyAgent:HttpProxyAgent,
proxyAgent=proxyAgents.get(cacheKey)??new ProxyAgent(proxyUrl,{keepAlive:true});
return proxyAgents.set(cacheKey,proxyAgent),
proxyAgent}
