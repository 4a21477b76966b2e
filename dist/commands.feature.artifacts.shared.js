var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{MAX_FIX_ROUNDS:()=>MAX_FIX_ROUNDS,STAGE:()=>STAGE,STAGES:()=>STAGES,applyPolicy:()=>applyPolicy,assertFeatureActive:()=>assertFeatureActive,assertStageReady:()=>assertStageReady,buildStageContent:()=>buildStageContent,canSkipVerification:()=>canSkipVerification,completeFeatureStage:()=>completeFeatureStage,completeJobStage:()=>completeJobStage,computeArtifactHashes:()=>computeArtifactHashes,createFeatureState:()=>createFeatureState,createKnownFileReader:()=>createKnownFileReader,createRecoveryStep:()=>createRecoveryStep,detectManualEdits:()=>detectManualEdits,ensureForgeExtension:()=>ensureForgeExtension,ensureVersion:()=>ensureVersion,findMissingArtifacts:()=>findMissingArtifacts,findNextStage:()=>findNextStage,findOpenInterview:()=>findOpenInterview,findVerifiableStage:()=>findVerifiableStage,getFeatureLayout:()=>getFeatureLayout,getFeatureStep:()=>getFeatureStep,getNextStep:()=>getNextStep,getPreviousStageGroup:()=>getPreviousStageGroup,getStageArtifacts:()=>getStageArtifacts,getStageDirectory:()=>getStageDirectory,getStageGroup:()=>getStageGroup,getStageHashes:()=>getStageHashes,getStageKey:()=>getStageKey,getStageStatus:()=>getStageStatus,getStageVersion:()=>getStageVersion,getStagesBefore:()=>getStagesBefore,getStepCommands:()=>getStepCommands,getVerificationEntry:()=>getVerificationEntry,getVerifyMode:()=>getVerifyMode,getVerifyState:()=>getVerifyState,hasFindings:()=>hasFindings,hasReachedFixLimit:()=>hasReachedFixLimit,isAutoFixEnabled:()=>isAutoFixEnabled,isFeatureActive:()=>isFeatureActive,isStageDone:()=>isStageDone,parseFeatureState:()=>parseFeatureState,parseStageArgument:()=>parseStageArgument,recordCommit:()=>recordCommit,recordVerification:()=>recordVerification,renameJobStage:()=>renameJobStage,renderEditNotice:()=>renderEditNotice,renderFeatureStatus:()=>renderFeatureStatus,renderStageTable:()=>renderStageTable,renderWarmSessionHint:()=>renderWarmSessionHint,shouldAutoAdvance:()=>shouldAutoAdvance,skipDocs:()=>skipDocs,startFeatureStage:()=>startFeatureStage,startJobStage:()=>startJobStage,toStateArtifactPath:()=>toStateArtifactPath});module.exports=__toCommonJS(stdin_exports);var import_commands_feature_backlog_shared=require("./commands.feature.backlog.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_path=require("node:path");
var import_node_util=require("node:util");
function getStageKey(command){
return command.replaceAll(" ","-")}
function startJobStage(state,command){
let key=getStageKey(command);
state.currentStage=key,
state.stages[key]={...state.stages[key],status:"in-progress",startedAt:(0,import_state_pipeline_state_shared.formatTimestamp)()}
}
function renameJobStage(state,previousCommand,resolvedCommand){
delete state.stages[getStageKey(previousCommand)],
startJobStage(state,resolvedCommand)}
function completeJobStage(state,command,{files,commit}){
let artifacts=Object.keys(files).filter(path=>files[path]!==null),
contentHash=(0,import_state_files_shared.hashText)(JSON.stringify(files)),
key=getStageKey(command),
previousEntry=state.stages[key];
state.stages[key]={
...previousEntry,
status:"complete",
version:(previousEntry?.version??0)+ +(contentHash!==previousEntry?.contentHash),
contentHash,
artifacts:artifacts.length>0?artifacts:previousEntry?.artifacts??[],
commitHash:commit??null,
completedAt:(0,import_state_pipeline_state_shared.formatTimestamp)()}
}
var STAGE={
prd:{
name:"prd",
id:"forge-1-prd",
title:"PRD",
command:"feature prd",
verifyKey:"forge-verify-prd",
basedOn:[]},
tech:{
name:"tech",
id:"forge-2-tech",
title:"Tech spec",
command:"feature tech",
verifyKey:"forge-verify-tech",
basedOn:["prd"]},
specs:{
name:"specs",
id:"forge-3-specs",
title:"Specs",
command:"feature specs",
verifyKey:"forge-verify-specs",
basedOn:["prd","tech"]},
backlog:{
name:"backlog",
id:"forge-4-backlog",
title:"Backlog",
command:"feature backlog",
verifyKey:"forge-verify-backlog",
basedOn:["prd","tech","specs"]},
loop:{
name:"loop",
id:"forge-5-loop",
title:"Loop",
command:"loop run",
verifyKey:"forge-verify-impl",
basedOn:["backlog"]},
docs:{
name:"docs",
id:"forge-6-docs",
title:"Docs",
command:"feature docs",
basedOn:["prd","tech","specs","backlog","loop"]}
},
STAGES=Object.values(STAGE),
getStagesBefore=stage=>STAGES.slice(0,STAGES.indexOf(stage)),
getStagesAfter=stage=>STAGES.slice(STAGES.indexOf(stage)+1);
function getVerifyMode({verifyKey,name}){
return verifyKey?.replace("forge-verify-","")??name}
function findStageByName(stageName){
return STAGES.find(stage=>[stage.name,
stage.id,getVerifyMode(stage)].includes(stageName.toLowerCase()))}
function getStageArtifacts(stage){
return(import_commands_feature_definitions_shared.featureCommands.find(({
name})=>name===stage.command)?.agent?.outputs??[]).filter(({
isDocument})=>isDocument)}
function parseStageArgument(input){
let[firstWord=""]=input.split(/\s/,1),
namedStage=findStageByName(firstWord);
return{namedStage,text:namedStage?input.slice(firstWord.length).trim():input}
}
var interviewSchema=(0,import_state_files_shared.looseObject)({
request:(0,import_state_files_shared.string)(),
stage:(0,import_state_files_shared.string)(),
questions:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()),
askedAt:(0,import_state_files_shared.string)(),
answer:(0,import_state_files_shared.looseObject)({text:(0,import_state_files_shared.string)(),by:(0,import_state_files_shared.string)(),at:(0,import_state_files_shared.string)()}).optional()}
),
forgeExtensionSchema=(0,import_state_files_shared.looseObject)({
version:(0,import_state_files_shared.int)(),
job:(0,import_state_files_shared.string)().optional(),
applied:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).optional(),
hashes:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,
import_state_files_shared.object)({version:(0,import_state_files_shared.number)(),files:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.string)())})).optional(),
interviews:(0,import_state_files_shared.array)(interviewSchema).optional(),
fixRounds:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,import_state_files_shared.number)()).optional()}
);
function parseFeatureState(text,location){
let state=(0,import_state_pipeline_state_shared.parseState)(text,location);
return(0,import_state_pipeline_state_shared.validateState)((0,import_state_files_shared.object)({forge:forgeExtensionSchema.optional()}),state,location),
state}
function createFeatureState(name){
return(0,import_state_pipeline_state_shared.createPipelineState)(name,STAGE.prd.id)}
function ensureForgeExtension(state){
return state.forge??={version:import_state_pipeline_state_shared.FORMAT_VERSION},
state.forge}
function isFeatureActive({pipelineStatus}){
return(pipelineStatus??"active")==="active"}
function getStageStatus(state,stage){
return state.stages[stage.id]?.status??"pending"}
function isStageDone(state,stage){
return["complete","skipped"].includes(getStageStatus(state,stage))}
function getStageVersion(state,stage){
return state.stages[stage.id]?.version??0}
function getVerificationEntry(state,stage){
return stage.verifyKey?state.stages[stage.verifyKey]:void 0}
function getStageHashes(state,stage){
let storedHashes=state.forge?.hashes?.[stage.id];
return storedHashes?.version===getStageVersion(state,stage)?storedHashes.files:void 0}
function findOpenInterview(state,stage){
let latestInterview=state.forge?.interviews?.findLast(interview=>interview.stage===stage.id);
return latestInterview&&!latestInterview.answer&&getStageStatus(state,stage)==="in-progress"?latestInterview:void 0}
var import_picomatch=(0,import_runtime_shared.__toESM)((0,import_picomatch_index_shared.require_picomatch)(),1);
function startFeatureStage(state,stage,timestamp=(0,import_state_pipeline_state_shared.formatTimestamp)()){
state.currentStage=stage.id,
getStageStatus(state,stage)!=="in-progress"&&(state.stages[stage.id]={
...state.stages[stage.id],status:"in-progress",startedAt:timestamp})}
function completeFeatureStage(state,
stage,
content,
timestamp=(0,import_state_pipeline_state_shared.formatTimestamp)()){
let previousEntry=state.stages[stage.id],
hasChanged=!previousEntry?.version||!(0,import_node_util.isDeepStrictEqual)(getStageHashes(state,
stage),content.hashes),
sourceStages=stage.basedOn.map(name=>STAGE[name]).filter(sourceStage=>getStageVersion(state,
sourceStage)>0);
return state.stages[stage.id]={
...previousEntry,
status:"complete",
version:getStageVersion(state,stage),
artifacts:content.artifacts,
basedOnVersions:Object.fromEntries(sourceStages.map(sourceStage=>[sourceStage.id,
getStageVersion(state,sourceStage)])),
completedAt:hasChanged?timestamp:previousEntry.completedAt??timestamp,
commitHash:previousEntry?.commitHash??null},
hasChanged&&incrementVersion(state,stage,content.hashes),
hasChanged}
function detectStageEdit(state,
stage,
content,
hasLostFile){
let stageEntry=state.stages[stage.id];
if(!stageEntry||!["complete","stale"].includes(stageEntry.status))return false;
let storedHashes=getStageHashes(state,stage);
return storedHashes||storeHashes(state,
stage,content.hashes),
!storedHashes||(0,import_node_util.isDeepStrictEqual)(storedHashes,content.hashes)?false:(stageEntry.artifacts=content.artifacts,
hasLostFile(storedHashes)&&(stageEntry.status="stale"),
incrementVersion(state,stage,content.hashes),
true)}
function incrementVersion(state,stage,hashes){
Object.assign(state.stages[stage.id]??{},{
version:getStageVersion(state,stage)+1,
commitHash:null}
),
storeHashes(state,stage,hashes);
for(let laterStage of getStagesAfter(stage)){
let stageEntry=state.stages[laterStage.id];
stageEntry?.status==="complete"&&(stageEntry.status="stale")}
}
function ensureVersion(state,stage){
if(getStageVersion(state,stage)===0){
let hashes=getStageHashes(state,stage);
Object.assign(state.stages[stage.id]??{},{version:1}),
hashes&&storeHashes(state,stage,hashes)}
return getStageVersion(state,stage)}
function storeHashes(state,stage,hashes){
ensureForgeExtension(state).hashes={
...state.forge?.hashes,
[stage.id]:{version:getStageVersion(state,stage),files:hashes}
}
}
function assertStageReady(state,stage,force=false){
assertFeatureActive(state);
let incompleteStage=STAGES.find(sourceStage=>stage.basedOn.includes(sourceStage.name)&&!isStageDone(state,
sourceStage));
if(!(!incompleteStage||force))throw new import_core_errors_shared.UsageError(`\`${
stage.command}\` depends on stage \`${incompleteStage.name}\`, which is ${getStageStatus(state,incompleteStage)}. Run \`${incompleteStage.command}\` first, or add \`--force\`.`)}
function assertFeatureActive(state){
if(!isFeatureActive(state))throw new import_core_errors_shared.UsageError(`The feature is ${
state.pipelineStatus==="paused"?"paused":"abandoned"}. Run \`feature resume\` to reactivate it.`)}
function canSkipDocs(state){
return!state.stages[STAGE.docs.id]?.artifacts?.length}
function canSkipVerification(state,stage){
return!["passed","findings-applied"].includes(getVerificationEntry(state,stage)?.status??"")}
function skipDocs(state,timestamp=(0,import_state_pipeline_state_shared.formatTimestamp)()){
if(!canSkipDocs(state))throw new import_core_errors_shared.UsageError("Cannot skip stage `docs`: it already has artifacts. Run `feature docs` to revise them.");
state.stages[STAGE.docs.id]={status:"skipped",skippedAt:timestamp,commitHash:null}
}
function recordVerification(state,
stage,
result,
timestamp=(0,import_state_pipeline_state_shared.formatTimestamp)()){
if(!stage.verifyKey)throw new import_core_errors_shared.UsageError(`Stage \`${
stage.name}\` does not support verification. Specify an earlier stage.`);
let{findingsFile=null,findingsCount=null}=getVerificationEntry(state,stage)??{status:""},
getStatusFields=()=>{
switch(result.status){
case"skipped":return{
};
case"auto-verify-pending":return{
scheduledAt:timestamp,scheduledStageVersion:getStageVersion(state,stage)||null};
case"findings-applied":return{
findingsFile,findingsCount,fixedAt:timestamp};
default:return{
...result.count>0&&{findingsFile:result.file,findingsCount:result.count},
verifiedAt:timestamp,
verifiedStageVersion:result.version}
}
};
state.stages[stage.verifyKey]={status:result.status,...getStatusFields(),commitHash:null};
let roundCount=state.forge?.fixRounds?.[stage.id]??0;
result.status==="findings-applied"?setFixRounds(state,stage,roundCount+1):roundCount>0&&["passed",
"skipped"].includes(result.status)&&setFixRounds(state,stage,0)}
function setFixRounds(state,stage,roundCount){
ensureForgeExtension(state).fixRounds={...state.forge?.fixRounds,[stage.id]:roundCount}
}
function recordCommit(state,commit){
let finishedStatuses=["complete","passed","findings-reported","findings-applied"],
stageEntries=Object.values(state.stages).filter(({
status,commitHash})=>commitHash===null&&finishedStatuses.includes(status));
for(let stageEntry of stageEntries)stageEntry.commitHash=commit;
return stageEntries.length>0}
function getFeatureLayout(directory,
{backlogDir,docsDir}){
let name=import_node_path.posix.basename(directory);
return{
name,
directory,
backlogPath:import_node_path.posix.join(backlogDir?import_node_path.posix.join(backlogDir,name):directory,import_commands_feature_backlog_shared.BACKLOG_FILE),
docsDirectory:import_node_path.posix.join(docsDir,name)}
}
function getStageDirectory(layout,stage){
return stage===STAGE.docs?layout.docsDirectory:stage===STAGE.backlog?import_node_path.posix.dirname(layout.backlogPath):layout.directory}
function computeArtifactHashes(contentsByPath){
return Object.fromEntries(Object.entries(contentsByPath).map(([name,
text])=>[name,(0,import_state_files_shared.hashText)(normalizeArtifact(name,text))]))}
function normalizeArtifact(name,text){
if(name!==import_commands_feature_backlog_shared.BACKLOG_FILE)return text.replaceAll(`\r
`,
`
`);
try{
return JSON.stringify((0,import_commands_feature_backlog_shared.extractBacklogPlan)(JSON.parse(text)))}catch{
return text}
}
function toStateArtifactPath(layout,stage,name){
let directory=getStageDirectory(layout,stage);
return directory===layout.directory?name:import_node_path.posix.join(directory,name)}
function buildStageContent(layout,
stage,
contentsByPath){
return{
artifacts:Object.keys(contentsByPath).sort().map(name=>toStateArtifactPath(layout,stage,name)),
hashes:computeArtifactHashes(contentsByPath)}
}
function findMissingArtifacts(stage,contentsByPath){
let artifactNames=Object.keys(contentsByPath);
return getStageArtifacts(stage).filter(({
path,optional})=>!optional&&!artifactNames.some(name=>name===path||import_picomatch.default.isMatch(name,
path))).map(({
path})=>path)}
async function detectManualEdits(state,
layout,
readStageArtifacts){
let finishedStages=STAGES.filter(stage=>stage!==STAGE.loop&&["complete",
"stale"].includes(getStageStatus(state,stage))),
stageContents=await Promise.all(finishedStages.map(stage=>readStageArtifacts(stage,
Object.keys(getStageHashes(state,stage)??{}))));
return finishedStages.filter((stage,index)=>{
let contentsByPath=stageContents[index]??{};
return detectStageEdit(state,
stage,
buildStageContent(layout,stage,contentsByPath),
storedHashes=>findMissingArtifacts(stage,
contentsByPath).length>findMissingArtifacts(stage,storedHashes).length)}
)}
function createKnownFileReader(layout,
readFile){
return async(stage,knownNames)=>{
let fileContents=await Promise.all(knownNames.map(name=>readFile(import_node_path.posix.join(getStageDirectory(layout,
stage),name))));
return Object.fromEntries(knownNames.flatMap((name,
index)=>fileContents[index]===void 0?[]:[[name,
fileContents[index]]]))}
}
var MAX_FIX_ROUNDS=2;
function findNextStage(state){
return STAGES.find(stage=>!isStageDone(state,stage))}
function findVerifiableStage(state){
return STAGES.findLast(stage=>stage.verifyKey&&isStageDone(state,stage))}
function getVerifyState(state,stage){
if(!stage)return"none";
switch(getVerificationEntry(state,stage)?.status){
case"skipped":return"skipped";
case"auto-verify-pending":return"auto-pending";
case"findings-reported":return"failing";
case"findings-applied":return"stale";
case"passed":return isCurrentVersionVerified(state,
stage)?"fresh":"stale";
default:return"never"}
}
function isCurrentVersionVerified(state,stage){
let verifiedVersion=getVerificationEntry(state,stage)?.verifiedStageVersion;
return typeof verifiedVersion=="number"&&verifiedVersion===state.stages[stage.id]?.version}
function hasFindings(state,stage){
let isCurrent=getStageVersion(state,stage)===0||isCurrentVersionVerified(state,stage);
return isStageDone(state,stage)&&getVerifyState(state,stage)==="failing"&&isCurrent}
function isAutoVerifyEnabled(stage,{autoVerify,autoVerifyStages}){
return stage.verifyKey!==void 0&&(autoVerifyStages[stage.id]??autoVerify)}
function findUnverifiedStages(state,policy){
let lastStage=findVerifiableStage(state);
return STAGES.filter(stage=>{
let verifyState=getVerifyState(state,stage);
if(!isStageDone(state,stage)||["fresh","skipped"].includes(verifyState))return false;
let hasVerifiedVersion=typeof getVerificationEntry(state,stage)?.verifiedStageVersion=="number",
isVerificationDue=verifyState==="auto-pending"||hasVerifiedVersion&&getVerificationEntry(state,
stage)?.status!=="findings-applied";
return stage===lastStage||isAutoVerifyEnabled(stage,policy)&&isVerificationDue}
)}
function getNextStep(state,
policy,
startedStageId){
if(!isFeatureActive(state))return{kind:"resume",line:"feature resume"};
let stage=STAGES.find(({id})=>id===startedStageId)??findNextStage(state);
if(stage&&(startedStageId||getStageStatus(state,stage)==="in-progress"))return stage===STAGE.loop?{
kind:"run",stage,line:stage.command}:!startedStageId&&findOpenInterview(state,
stage)?{
kind:"answer",stage,line:"feature answer <your answers>"}:createRecoveryStep(stage);
let[unverifiedStage]=findUnverifiedStages(state,policy);
if(unverifiedStage){
let kind=hasFindings(state,unverifiedStage)?"fix":"verify",
alternative2=canSkipVerification(state,unverifiedStage)?`feature verify --skip ${
unverifiedStage.name}`:stage?.command;
return{kind,stage:unverifiedStage,line:`feature ${kind} ${unverifiedStage.name}`,alternative:alternative2}
}
if(!stage)return{kind:"finished"};
let alternative=stage===STAGE.docs&&canSkipDocs(state)?"feature docs --skip":void 0;
return{kind:"run",stage,line:stage.command,alternative}
}
function createRecoveryStep(stage){
return{
kind:"recover",
stage,
line:`${stage.command} --resume`,
alternative:`${stage.command} --restart`}
}
function applyPolicy(state,policy){
for(let stage of findUnverifiedStages(state,policy)){
let isVerificationScheduled=["auto-verify-pending","findings-applied"].includes(getVerificationEntry(state,
stage)?.status??"");
isAutoVerifyEnabled(stage,policy)&&!isVerificationScheduled&&!hasFindings(state,stage)&&recordVerification(state,
stage,{status:"auto-verify-pending"})}
policy.docsStage==="skip"&&isStageDone(state,
STAGE.loop)&&getStageStatus(state,
STAGE.docs)==="pending"&&skipDocs(state)}
function shouldAutoAdvance(state,
step,
policy,
shouldRunAll){
return step.kind==="run"?shouldRunAll:step.kind==="verify"?shouldRunAll||isAutoVerifyEnabled(step.stage,
policy):step.kind==="fix"&&isAutoFixEnabled(step.stage,
policy)&&!hasReachedFixLimit(state,step.stage)}
function isAutoFixEnabled(stage,policy){
return policy.autoFix&&isAutoVerifyEnabled(stage,policy)}
function hasReachedFixLimit(state,stage){
return(state.forge?.fixRounds?.[stage.id]??0)>=MAX_FIX_ROUNDS}
function getStageGroup(jobState,stage){
return(0,import_commands_feature_job_feature_shared.getJobFeature)(jobState)?.groups?.[stage.id]??`feature_${stage.name}`}
function getPreviousStageGroup(jobState,stage){
let previousStage=getStagesBefore(stage).findLast(candidate=>candidate!==STAGE.loop);
return previousStage&&stage!==STAGE.loop?getStageGroup(jobState,previousStage):void 0}
var VERIFY_STATE_LABELS={
none:"",
never:"",
skipped:"skipped",
"auto-pending":"owed",
failing:"has findings",
stale:"out of date",
fresh:"passed"},
STATUS_COLORS={complete:"#1a7f37",stale:"#9a6700","in-progress":"#0969da"};
function getFeatureStep({state,policy,job:jobState}){
return getNextStep(state,policy,(0,import_commands_feature_job_feature_shared.getJobFeature)(jobState)?.started?.stage)}
function getStepCommands(step){
return step.kind==="finished"?[]:[step.line,...step.alternative?[step.alternative]:[]]}
function renderFeatureStatus(featureStatus,prefix){
let{name,state}=featureStatus,
step=getFeatureStep(featureStatus);
return(0,import_markdown_format_shared.joinParagraphs)(`**Feature ${(0,
import_markdown_format_shared.formatInlineCode)(name)}** is ${step.kind==="finished"?"finished":sanitizeStatus(state.pipelineStatus??"active")}${state.branch?`, on ${(0,import_markdown_format_shared.formatInlineCode)(state.branch)}`:""}.`,
renderStageTable(featureStatus),
prefix==="/forge"&&renderStageDiagram(featureStatus),
renderEditNotice(featureStatus.editedStages),
renderWarmSessionHint(featureStatus),(0,
import_github_comments_shared.renderNextCommands)(getStepCommands(step),prefix))}
function renderStageTable(featureStatus){
let{state}=featureStatus;
return(0,import_markdown_format_shared.formatTable)(["Stage",
"Status","Version","Verification"],
STAGES.map((stage,index)=>[`${
index+1}. ${stage.title}`,
formatStageStatus(featureStatus,stage),
String(getStageVersion(state,stage)||""),
VERIFY_STATE_LABELS[getVerifyState(state,stage)]]))}
function formatStageStatus({state,job:jobState},stage){
if((0,import_commands_feature_job_feature_shared.getJobFeature)(jobState)?.started?.stage===stage.id)return"started, not finished";
if(findOpenInterview(state,stage))return"waiting for an answer";
let status=getStageStatus(state,stage);
if(status!=="stale")return sanitizeStatus(status);
let baseVersions=state.stages[stage.id]?.basedOnVersions??{},
changedStages=STAGES.filter(sourceStage=>(baseVersions[sourceStage.id]??1/0)<getStageVersion(state,
sourceStage));
return changedStages.length>0?`stale: ${
changedStages.map(({title})=>title).join(", ")} changed`:"stale"}
function renderStageDiagram({state}){
let nodes=STAGES.map(stage=>{
let status=getStageStatus(state,stage),
version=getStageVersion(state,stage),
style=Object.hasOwn(STATUS_COLORS,status)?`:::${status.replace("-","")}`:"";
return`${stage.name}["${stage.title}${version?` v${version}`:""}: ${sanitizeStatus(status)}"]${style}`}
),
styles=Object.entries(STATUS_COLORS).map(([status,
fill])=>`classDef ${status.replace("-","")} fill:${fill},color:#fff`);
return(0,import_markdown_format_shared.formatCodeBlock)(["flowchart LR",nodes.join(" --> "),...styles].join(`
  `),
"mermaid")}
function renderEditNotice(editedStages){
return editedStages.length>0?`Edited manually, which creates a new version: ${
editedStages.map(({title})=>title).join(", ")}.`:""}
function renderWarmSessionHint(featureStatus){
let step=getFeatureStep(featureStatus),
group=step.kind==="run"&&getPreviousStageGroup(featureStatus.job,step.stage);
if(!group)return"";
let windowUsage=Object.entries(featureStatus.job.forge.sessions).find(([key,session])=>key.endsWith(`/${group}`)&&session.gauge?.full)?.[1].gauge;
return windowUsage?`**Do not use \`--warm\` now:** the last stage's session is at ${(0,
import_github_comments_shared.formatContextWindowUsage)(windowUsage)}. The next stage needs a clean one.`:"The next stage starts a clean session, and the artifacts provide all of its context. `--warm` is not advised."}
function sanitizeStatus(status){
return status.replace(/[^a-z]+/gi," ").slice(0,30)}
