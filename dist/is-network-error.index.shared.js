var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{pRetry:()=>pRetry});module.exports=__toCommonJS(stdin_exports);var objectToString=Object.prototype.toString,
isError=value=>objectToString.call(value)==="[object Error]",
errorMessages=new Set(["network error",
"NetworkError when attempting to fetch resource.",
"The Internet connection appears to be offline.",
"Network request failed",
"fetch failed",
"terminated",
" A network error occurred.",
"Network connection lost"]);
function isNetworkError(error){
if(!(error&&isError(error)&&error.name==="TypeError"&&typeof error.message=="string"))return false;
let{message,stack}=error;
return message==="Load failed"||message.startsWith("Load failed (")&&message.endsWith(")")?stack===void 0||"__sentry_captured__"in error:message.startsWith("error sending request for url")||message==="Failed to fetch"||message.startsWith("Failed to fetch (")&&message.endsWith(")")?true:errorMessages.has(message)}
function validateRetries(retries){
if(typeof retries=="number"){
if(retries<0)throw new TypeError("Expected `retries` to be a non-negative number.");
if(Number.isNaN(retries))throw new TypeError("Expected `retries` to be a valid number or Infinity, got NaN.")}else if(retries!==void 0)throw new TypeError("Expected `retries` to be a number or Infinity.")}
function validateNumberOption(name,value,{min=0,allowInfinity=false}={}){
if(value!==void 0){if(typeof value!="number"||Number.isNaN(value))throw new TypeError(`Expected \`${
name}\` to be a number${allowInfinity?" or Infinity":""}.`);
if(!allowInfinity&&!Number.isFinite(value))throw new TypeError(`Expected \`${
name}\` to be a finite number.`);
if(value<min)throw new TypeError(`Expected \`${
name}\` to be \u2265 ${min}.`)}
}
var AbortError=class extends Error{
constructor(message){
super(),
message instanceof Error?(this.originalError=message,
{message}=message):(this.originalError=new Error(message),
this.originalError.stack=this.stack),
this.name="AbortError",
this.message=message}
};
function calculateDelay(retriesConsumed,options){
let attempt=Math.max(1,retriesConsumed+1),
random=options.randomize?Math.random()+1:1,
timeout=Math.round(random*options.minTimeout*options.factor**(attempt-1));
return timeout=Math.min(timeout,options.maxTimeout),
timeout}
function calculateRemainingTime(start,max){
return Number.isFinite(max)?max-(performance.now()-start):max}
async function onAttemptFailure({error,attemptNumber,retriesConsumed,startTime,options}){
let normalizedError=error instanceof Error?error:new TypeError(`Non-error was thrown: "${
error}". You should only throw errors.`);
if(normalizedError instanceof AbortError)throw normalizedError.originalError;
let retriesLeft=Number.isFinite(options.retries)?Math.max(0,
options.retries-retriesConsumed):options.retries,
maxRetryTime=options.maxRetryTime??Number.POSITIVE_INFINITY,
context=Object.freeze({
error:normalizedError,
attemptNumber,
retriesLeft,
retriesConsumed}
);
if(await options.onFailedAttempt(context),calculateRemainingTime(startTime,maxRetryTime)<=0)throw normalizedError;
let consumeRetry=await options.shouldConsumeRetry(context),
remainingTime=calculateRemainingTime(startTime,maxRetryTime);
if(remainingTime<=0||retriesLeft<=0)throw normalizedError;
if(normalizedError instanceof TypeError&&!isNetworkError(normalizedError)){
if(consumeRetry)throw normalizedError;
return options.signal?.throwIfAborted(),
false}
if(!await options.shouldRetry(context))throw normalizedError;
if(!consumeRetry)return options.signal?.throwIfAborted(),
false;
let delayTime=calculateDelay(retriesConsumed,options),
finalDelay=Math.min(delayTime,remainingTime);
return options.signal?.throwIfAborted(),
finalDelay>0&&await new Promise((resolve,
reject)=>{
let onAbort=()=>{
clearTimeout(timeoutToken),
options.signal?.removeEventListener("abort",onAbort),
reject(options.signal.reason)},
timeoutToken=setTimeout(()=>{
options.signal?.removeEventListener("abort",onAbort),
resolve()},
finalDelay);
options.unref&&timeoutToken.unref?.(),
options.signal?.addEventListener("abort",onAbort,{once:true})}
),
options.signal?.throwIfAborted(),
true}
async function pRetry(input,options={}){
if(options={
...options},
validateRetries(options.retries),
Object.hasOwn(options,"forever"))throw new Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.");
options.retries??=10,
options.factor??=2,
options.minTimeout??=1e3,
options.maxTimeout??=Number.POSITIVE_INFINITY,
options.maxRetryTime??=Number.POSITIVE_INFINITY,
options.randomize??=false,
options.onFailedAttempt??=()=>{},
options.shouldRetry??=()=>true,
options.shouldConsumeRetry??=()=>true,
validateNumberOption("factor",options.factor,{min:0,allowInfinity:false}),
validateNumberOption("minTimeout",options.minTimeout,{min:0,allowInfinity:false}),
validateNumberOption("maxTimeout",options.maxTimeout,{min:0,allowInfinity:true}),
validateNumberOption("maxRetryTime",options.maxRetryTime,{min:0,allowInfinity:true}),
options.factor>0||(options.factor=1),
options.signal?.throwIfAborted();
let attemptNumber=0,
retriesConsumed=0,
startTime=performance.now();
for(;!Number.isFinite(options.retries)||retriesConsumed<=options.retries;){
attemptNumber++;
try{
options.signal?.throwIfAborted();
let result=await input(attemptNumber);
return options.signal?.throwIfAborted(),
result}catch(error){
await onAttemptFailure({
error,
attemptNumber,
retriesConsumed,
startTime,
options}
)&&retriesConsumed++}
}
throw new Error("Retry attempts exhausted without throwing an error.")}
