var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{createDirectoryReader:()=>createDirectoryReader,createRemoteStateReader:()=>createRemoteStateReader,listFeatures:()=>listFeatures,renderFeatureList:()=>renderFeatureList,renderJobFeatureStatus:()=>renderJobFeatureStatus,renderJobStatus:()=>renderJobStatus});module.exports=__toCommonJS(stdin_exports);var import_commands_feature_artifacts_shared=require("./commands.feature.artifacts.shared.js");var import_git_state_branch_shared=require("./git.state-branch.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
async function listRemoteRoot({api,owner,repo},branch){
let{repository}=await api.graphql(`query Root($owner: String!, $repo: String!, $expression: String!) {
      repository(owner: $owner, name: $repo) { object(expression: $expression) { ... on Tree { entries { name } } } }
    }`,
{owner,repo,expression:`${branch}:`}
);
return repository.object?.entries.map(({name})=>name)??[]}
async function readRemoteFiles(github,
paths,
branch){
let{api,owner,repo}=github,
fileContents=[];
for(;fileContents.length<paths.length;){
let batchPaths=paths.slice(fileContents.length,fileContents.length+50),
queryFields=batchPaths.map((path,
index)=>`f${
index}: object(expression: ${JSON.stringify(`${branch}:${path}`)}) { ... on Blob { oid text isTruncated } }`),
{repository}=await api.graphql(`query Files($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${
queryFields.join(" ")} } }`,
{owner,repo}
);
for(let index of batchPaths.keys()){
let blob=repository[`f${index}`];
fileContents.push(blob?await readFullText(github,blob):void 0)}
}
return fileContents}
async function readFullText({
api,owner,repo},
{oid,text,isTruncated}){
if(text!==null&&!isTruncated)return text;
let{data}=await api.git.getBlob({owner,repo,file_sha:oid});
return Buffer.from(data.content,"base64").toString()}
function createRemoteStateReader(github){
let toBranchPath=(jobId,path)=>`${(0,import_core_job_id_shared.formatJobId)(jobId)}/${path}`;
return{
async listJobs(){
return(await listRemoteRoot(github,
import_git_state_branch_shared.STATE_BRANCH)).map(import_core_job_id_shared.parseJobId).filter(jobId=>jobId.kind==="thread").sort((a,
b)=>b.number-a.number)},
readFile:(jobId,path)=>(0,import_github_contents_shared.readRemoteFile)(github,toBranchPath(jobId,path),import_git_state_branch_shared.STATE_BRANCH),
readFiles:(jobIds,path)=>readRemoteFiles(github,
jobIds.map(jobId=>toBranchPath(jobId,path)),
import_git_state_branch_shared.STATE_BRANCH),
describeFile:(jobId,path)=>(0,import_git_state_branch_shared.describeStatePath)(toBranchPath(jobId,path))}
}
async function readFeatureSnapshot(directory,
settings,
readFile){
let layout=(0,import_commands_feature_artifacts_shared.getFeatureLayout)(directory,settings),
path=import_node_path.posix.join(directory,import_state_pipeline_state_shared.STATE_FILE),
text=await readFile(path);
if(text===void 0)return;
let state=(0,import_commands_feature_artifacts_shared.parseFeatureState)(text,(0,import_markdown_format_shared.formatInlineCode)(path));
return{
state,
editedStages:await(0,import_commands_feature_artifacts_shared.detectManualEdits)(state,layout,(0,import_commands_feature_artifacts_shared.createKnownFileReader)(layout,readFile))}
}
async function renderJobFeatureStatus(jobState,
prefix,
openBranch){
let jobFeature=(0,import_commands_feature_job_feature_shared.getJobFeature)(jobState);
if(!jobFeature)return"";
let{settings,readers}=await openBranch(jobFeature.branch),
{name,folder:directory}=jobFeature,
snapshot;
for(let readFile of readers)snapshot??=await readFeatureSnapshot(directory,settings,readFile);
return(0,import_commands_feature_artifacts_shared.renderFeatureStatus)({
state:(0,import_commands_feature_artifacts_shared.createFeatureState)(name),editedStages:[],...snapshot,name,job:jobState,policy:settings},
prefix)}
function createDirectoryReader(root){
return async path=>{
try{
return new TextDecoder().decode((0,import_node_fs.readFileSync)((0,import_node_path.join)(root,path)))}catch(error){
if(error.code==="ENOENT")return;
throw error}
}
}
async function listFeatures(root,
settings,
worktreePaths){
let specsDirectory=import_node_path.posix.relative(root,import_node_path.posix.resolve(root,settings.specsDir)),
stateFilePaths=await(0,import_fdir_dist_index_shared.glob)([`*/${import_state_pipeline_state_shared.STATE_FILE}`,`*/*/${import_state_pipeline_state_shared.STATE_FILE}`],{
cwd:(0,import_node_path.join)(root,specsDirectory)}
),
directories=new Set([...stateFilePaths.sort().map(file=>import_node_path.posix.join(specsDirectory,
import_node_path.posix.dirname(file))),
...worktreePaths.keys()]),
featureEntries=[];
for(let directory of directories){
let parentDirectory=import_node_path.posix.dirname(directory),
identity={
name:import_node_path.posix.basename(directory),
folder:directory,
...parentDirectory!==(specsDirectory||".")&&{epic:import_node_path.posix.basename(parentDirectory)}
};
try{
let state=(await readFeatureSnapshot(directory,
settings,
createDirectoryReader(worktreePaths.get(directory)??root)))?.state;
state&&(0,import_commands_feature_artifacts_shared.isFeatureActive)(state)&&featureEntries.push({
...identity,...summarizeFeature(state,settings)})}catch(error){
featureEntries.push({...identity,error:(0,import_core_errors_shared.getErrorMessage)(error)})}
}
let getUpdateTimeMs=feature=>"error"in feature?-1:Date.parse(feature.updatedAt??"")||0;
return featureEntries.sort((a,b)=>getUpdateTimeMs(b)-getUpdateTimeMs(a))}
function summarizeFeature(state,
settings){
let[step,verifiableStage]=[(0,import_commands_feature_artifacts_shared.getNextStep)(state,settings),(0,import_commands_feature_artifacts_shared.findVerifiableStage)(state)];
return{
nextStage:(0,import_commands_feature_artifacts_shared.findNextStage)(state)?.id??null,
verifyStage:verifiableStage?.id??null,
verifyState:(0,import_commands_feature_artifacts_shared.getVerifyState)(state,verifiableStage),
nextCommand:"line"in step?step.line:null,
updatedAt:state.updatedAt??null}
}
function renderFeatureList(features){
let rows=features.flatMap(feature=>"error"in feature?[]:[[(0,import_markdown_format_shared.formatInlineCode)(feature.name),
feature.nextStage??"finished",
feature.verifyState,
feature.nextCommand?(0,import_markdown_format_shared.formatInlineCode)(feature.nextCommand):""]]);
return(0,import_markdown_format_shared.joinParagraphs)(rows.length>0&&(0,import_markdown_format_shared.formatTable)(["Feature",
"Next stage","Verification","Next command"],rows),(0,
import_markdown_format_shared.formatBulletList)(features.flatMap(feature=>"error"in feature?`${(0,
import_markdown_format_shared.formatInlineCode)(feature.name)}: ${feature.error}`:[])))}
function renderJobStatus(job,state){
let{requests,sessions,totals}=state.forge;
if(requests.length===0)return`Forge has not worked on \`${job}\` yet.`;
let usage=(0,import_state_usage_shared.getJobUsage)(state),
turnCount=totals.reduce((sum,total)=>sum+total.runs,0),
stageRows=Object.entries(state.stages).map(([key,stage])=>{
let latestRequest=requests.findLast(({command})=>(0,import_commands_feature_artifacts_shared.getStageKey)(command)===key),
status=latestRequest&&latestRequest.status!=="done"?latestRequest.status:stage.status;
return[(0,import_markdown_format_shared.formatInlineCode)(latestRequest?.command??key),
status,
String(stage.version??""),
stage.completedAt??""]}
),
sessionRows=Object.entries(sessions).map(([key,session])=>[...key.split("/").map(import_markdown_format_shared.formatInlineCode),
String(session.runs),
session.gauge?(0,import_github_comments_shared.formatContextWindowUsage)(session.gauge):""]);
return(0,import_markdown_format_shared.joinParagraphs)(`**\`${
job}\`**: ${(0,import_markdown_format_shared.formatCount)(turnCount,"run")}, ${(0,import_markdown_numbers_shared.formatTokenCount)(usage.input)} tokens in, ${(0,import_markdown_numbers_shared.formatTokenCount)(usage.output)} out, ${(0,import_markdown_numbers_shared.formatUsd)(turnCount>0?usage.costUsd:0)}.`,(0,
import_markdown_format_shared.formatTable)(["Command","Status","Version","Last completed"],stageRows),
sessionRows.length>0&&(0,import_markdown_format_shared.formatTable)(["Agent","Session","Runs","Context"],sessionRows))}
