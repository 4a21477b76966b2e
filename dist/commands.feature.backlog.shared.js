var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{BACKLOG_FILE:()=>BACKLOG_FILE,createRevisionSchema:()=>createRevisionSchema,extractBacklogPlan:()=>extractBacklogPlan,getDoneIds:()=>getDoneIds,getNextItemId:()=>getNextItemId,itemSchema:()=>itemSchema,parseBacklog:()=>parseBacklog,stripBlockFields:()=>stripBlockFields});module.exports=__toCommonJS(stdin_exports);var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var BACKLOG_FILE="backlog.json",
itemSchema=(0,import_state_files_shared.strictObject)({
id:(0,import_state_files_shared.string)().min(1),
type:(0,import_state_files_shared._enum)(["bug","bugfix","refactor","feature","chore","test"]),
priority:(0,import_state_files_shared.int)().min(1).max(4),
title:(0,import_state_files_shared.string)().min(1),
description:(0,import_state_files_shared.string)(),
acceptanceCriteria:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()),
status:(0,import_state_files_shared._enum)(["pending","in_progress","done","blocked"]),
completedAt:(0,import_state_files_shared.string)().nullish(),
blockedReason:(0,import_state_files_shared.string)().optional(),
needsHuman:(0,import_state_files_shared.boolean)().optional(),
deferred:(0,import_state_files_shared.boolean)().optional(),
humanAnswer:(0,import_state_files_shared.string)().optional(),
dependsOn:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).optional(),
notes:(0,import_state_files_shared.string)().optional(),
estimatedIterations:(0,import_state_files_shared.int)().positive().optional(),
model:(0,import_state_files_shared.string)().optional(),
provider:(0,import_state_files_shared.string)().optional(),
specReferences:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).optional(),
agentDelegation:(0,import_state_files_shared.strictObject)({
recommendedConcurrency:(0,import_state_files_shared.int)().min(2).optional(),
strategy:(0,import_state_files_shared.string)().optional(),
subtasks:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).optional()}
).optional(),
source:(0,import_state_files_shared._enum)(["human","review"]).optional(),
reviewBatch:(0,import_state_files_shared.string)().optional()}
),
backlogSchema=(0,import_state_files_shared.strictObject)({
schemaVersion:(0,import_state_files_shared.string)().optional(),
project:(0,import_state_files_shared.string)(),
description:(0,import_state_files_shared.string)(),
items:(0,import_state_files_shared.array)(itemSchema)}
).superRefine(({
items},context)=>{
for(let message of validateDependencies(items))context.addIssue({
code:"custom",path:["items"],message})}
);
function createRevisionSchema(previousText){
let doneItemIds=new Set(getDoneIds(tryParseItems(previousText)));
return backlogSchema.refine(({
items})=>items.length>0,"`items` must contain at least one item").refine(({
items})=>items.every(({id,status})=>status!=="done"||doneItemIds.has(id)),
"`status` may be `done` only for items that were already `done`")}
function tryParseItems(text=""){
try{
return parseBacklog(text,BACKLOG_FILE).items}catch{
return[]}
}
function parseBacklog(text,location){
let createError=validationErrors=>new import_core_errors_shared.ForgeError(`${
location} is not a valid backlog. Fix the errors below, or run \`feature backlog\` again.

${(0,
import_markdown_format_shared.formatBulletList)(validationErrors.slice(0,10).map(import_markdown_format_shared.formatInlineCode))}`),
json;
try{
json=(0,import_state_files_shared.parseJson)(text)}catch(error2){
throw createError((0,import_core_errors_shared.getErrorMessage)(error2).split(`
`,
1))}
let{error}=backlogSchema.safeParse(json);
if(error)throw createError(error.issues.map(({
path,message})=>`${path.join(".")||"{}"}: ${message}`));
return json}
function getDoneIds(items){
return items.filter(({status})=>status==="done").map(({id})=>id)}
function stripBlockFields({blockedReason,needsHuman,deferred,...item}){
return item}
function getNextItemId(items){
let maxId=items.reduce((max,{id})=>Math.max(max,/^\d+$/.test(id)?Number(id):0),0);
return String(maxId+1).padStart(3,"0")}
function extractBacklogPlan({items}){
return items.filter(({
source})=>source!=="review").map(item=>[item.id,
item.type,
item.priority,
item.title,
item.description,
item.acceptanceCriteria,
item.dependsOn??[],
item.specReferences??[]])}
function validateDependencies(items){
let validationErrors=[],
dependenciesById=new Map;
for(let{id,dependsOn=[]}of items)dependenciesById.has(id)&&validationErrors.push(`duplicate item id ${
id}`),
dependenciesById.set(id,dependsOn);
for(let[id,dependencyIds]of dependenciesById)for(let dependencyId of dependencyIds)dependenciesById.has(dependencyId)||validationErrors.push(`item ${
id} depends on unknown item ${dependencyId}`);
let cycle=findCycle(dependenciesById);
return cycle?[...validationErrors,`dependency cycle: ${cycle.join(" \u2192 ")}`]:validationErrors}
function findCycle(dependenciesById){
let acyclicIds=new Set;
for(let startId of dependenciesById.keys()){
let path=[startId],
pathIds=new Set(path);
for(let id=path.at(-1);id!==void 0;id=path.at(-1)){
let nextId=dependenciesById.get(id)?.find(dependencyId=>!acyclicIds.has(dependencyId));
if(nextId===void 0)acyclicIds.add(id),
pathIds.delete(id),
path.pop();else{if(pathIds.has(nextId))return[...path.slice(path.indexOf(nextId)),
nextId];
path.push(nextId),
pathIds.add(nextId)}
}
}
}
