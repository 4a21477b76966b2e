var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{COST_STORE_DIRECTORY:()=>COST_STORE_DIRECTORY,JobCostStore:()=>JobCostStore});module.exports=__toCommonJS(stdin_exports);var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");
var import_promises=require("node:timers/promises");
var COST_STORE_DIRECTORY="spending",
ENTRY_PATTERN=/\/(\d{4}-\d\d-\d\d)\+(.+?)(\+external)?(\+reserved)?\+(\d+\.\d{6})$/;
function toMicroUsd(usd){
return Math.round(usd*1e6)}
function toUsd(microUsd){
return microUsd/1e6}
function parseEntries(paths){
return paths.flatMap(path=>{
let[,day,job,externalMarker,reservedMarker,usd]=ENTRY_PATTERN.exec(path)??[];
if(!day||!job)return[];
let microUsd=toMicroUsd(Number(usd));
return[{day,job,isExternal:!!externalMarker,isReserved:!!reservedMarker,microUsd}]}
)}
function formatEntryPath({day,job,isExternal,isReserved,microUsd}){
let parts=[day,job,isExternal&&"external",isReserved&&"reserved",toUsd(microUsd).toFixed(6)];
return`${COST_STORE_DIRECTORY}/${parts.filter(Boolean).join("+")}`}
function sumEntries(entries,day){
let sums={total:0,external:0};
for(let costEntry of entries)costEntry.day===day&&(sums.total+=costEntry.microUsd,
costEntry.isExternal&&(sums.external+=costEntry.microUsd));
return sums}
var RESERVATIONS_PER_DAY_LIMIT=50,
MAX_DEFAULT_RESERVATION_USD=2,
RESPONSES_PER_RESERVATION=4,
MAX_POLL_INTERVAL_MS=15e3,
JobCostStore=class{
budget;
extendCommit;
#job;
#storage;
#getTimeMs;
#enqueue=(0,import_agents_bedrock_token_shared.pLimit)(1);
#jobEntries=[];
#otherEntries;
#lostPaths=new Set;
#reservation;
#extension;
#latestCostMicroUsd=0;
constructor(job,storage,getTimeMs=Date.now){
this.#job=job,
this.#storage=storage,
this.#getTimeMs=getTimeMs}
async readSpentToday(){
this.#otherEntries||await this.#enqueue(async()=>this.#loadEntries(await this.#storage.listPaths()));
let{total,external}=sumEntries(this.#getSpentEntries(),this.#getDay());
return{dayUsd:toUsd(total),externalDayUsd:toUsd(external)}
}
addCost(usd){
let microUsd=toMicroUsd(usd);
microUsd>0&&(this.#latestCostMicroUsd=microUsd),
this.#addJobEntry({day:this.#getDay(),isExternal:this.budget?.isExternal??false,microUsd})}
async reserve({signal,onWait}){
for(let pollCount=0;this.#getReservedMicroUsd()<=0;){
if(signal.throwIfAborted(),
!this.budget||(await this.#extendReservation(),
this.#getAvailableMicroUsd(this.#getSpentEntries())<=0))return false;
if(!this.#reservation){if((pollCount&pollCount-1)===0&&await this.#findLostReservations(),
pollCount===1&&onWait(),
pollCount>0){
let delayMs=Math.min(pollCount*this.#storage.pollIntervalMs,MAX_POLL_INTERVAL_MS);
await(0,import_promises.setTimeout)(delayMs,void 0,{signal}).catch(()=>signal.throwIfAborted())}
await this.#enqueue(async()=>this.#storage.refresh?.()),
pollCount++}
}
return this.#getReservedMicroUsd()<this.#getTargetMicroUsd()/RESPONSES_PER_RESERVATION&&!this.#reservation?.isPartial&&this.#extendReservation().catch(()=>{}),
true}
commit(files,message){
return this.#enqueue(async()=>{
let reservation,
maxReservedMicroUsd=Math.max(this.#getTargetMicroUsd(),this.#getReservedMicroUsd()),
jobFiles=this.extendCommit?.(files,toUsd(maxReservedMicroUsd))??files,
update=paths=>{
let day=this.#getDay(),
storedEntries=this.#loadEntries(paths),
reservedMicroUsd=this.#computeReservationMicroUsd(),
isPartial=reservedMicroUsd<this.#getTargetMicroUsd(),
ceilingMicroUsd=sumEntries(this.#jobEntries,day).total+reservedMicroUsd;
return reservation=reservedMicroUsd>0?{day,ceilingMicroUsd,isPartial}:void 0,
this.#getChanges(storedEntries,day,reservedMicroUsd)};
await this.#storage.commit(update,jobFiles,message),
this.#reservation=reservation}
)}
#extendReservation(){
return this.#extension??=this.commit({},`${this.#job}: reserve budget`).finally(()=>{
this.#extension=void 0}
),
this.#extension}
#loadEntries(paths){
let entries=parseEntries(paths);
if(!this.#otherEntries)for(let costEntry of entries)costEntry.job===this.#job&&this.#addJobEntry(costEntry);
return this.#otherEntries=entries.filter(({job})=>job!==this.#job),
entries}
#addJobEntry({day,isExternal,microUsd}){
let costEntry=this.#jobEntries.find(candidate=>candidate.day===day&&candidate.isExternal===isExternal);
costEntry?costEntry.microUsd=Math.max(0,costEntry.microUsd+microUsd):microUsd>0&&this.#jobEntries.push({
day,job:this.#job,isExternal,isReserved:false,microUsd})}
#getChanges(storedEntries,day,reservedMicroUsd){
let isExternal=this.budget?.isExternal??false,
reservedEntry={day,job:this.#job,isExternal,isReserved:true,microUsd:reservedMicroUsd},
newPaths=[...this.#jobEntries,reservedEntry].filter(costEntry=>costEntry.day>=day&&costEntry.microUsd>0).map(formatEntryPath),
oldPaths=storedEntries.filter(costEntry=>costEntry.day<day||costEntry.job===this.#job).map(formatEntryPath);
return Object.fromEntries([...newPaths.filter(path=>!oldPaths.includes(path)).map(path=>[path,
""]),
...oldPaths.filter(path=>!newPaths.includes(path)).map(path=>[path,null])])}
#computeReservationMicroUsd(){
let requestedMicroUsd=Math.max(this.#getTargetMicroUsd(),this.#getReservedMicroUsd()),
entries=[...this.#otherEntries??[],...this.#jobEntries];
return Math.min(requestedMicroUsd,this.#getAvailableMicroUsd(entries))}
#getTargetMicroUsd(){
let defaultUsd=Math.min((this.budget?.dayUsd??0)/RESERVATIONS_PER_DAY_LIMIT,
MAX_DEFAULT_RESERVATION_USD);
return Math.max(1,toMicroUsd(defaultUsd),RESPONSES_PER_RESERVATION*this.#latestCostMicroUsd)}
#getReservedMicroUsd(){
let day=this.#getDay();
return this.#reservation?.day!==day?0:this.#reservation.ceilingMicroUsd-sumEntries(this.#jobEntries,
day).total}
#getAvailableMicroUsd(entries){
if(!this.budget)return 0;
let{dayUsd,externalDayUsd,isExternal}=this.budget,
{total,external}=sumEntries(entries,this.#getDay()),
externalMicroUsd=isExternal?toMicroUsd(externalDayUsd)-external:Number.POSITIVE_INFINITY;
return Math.max(0,Math.min(toMicroUsd(dayUsd)-total,externalMicroUsd))}
#getSpentEntries(){
let isSpent=costEntry=>!costEntry.isReserved||this.#lostPaths.has(formatEntryPath(costEntry));
return[...(this.#otherEntries??[]).filter(isSpent),...this.#jobEntries]}
async#findLostReservations(){
let reservations=(this.#otherEntries??[]).filter(({isReserved})=>isReserved),
runningJobs=new Set(await this.#storage.filterRunningJobs(reservations.map(({job})=>job)));
this.#lostPaths=new Set(reservations.filter(({job})=>!runningJobs.has(job)).map(formatEntryPath))}
#getDay(){
return new Date(this.#getTimeMs()).toISOString().slice(0,10)}
};
