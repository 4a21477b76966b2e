var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{describeUnapproved:()=>describeUnapproved,formatPrivileges:()=>formatPrivileges,listPrivileges:()=>listPrivileges,listSettingPrivileges:()=>listSettingPrivileges,requireApproval:()=>requireApproval,requireStateApproval:()=>requireStateApproval,saveApprovals:()=>saveApprovals,selectUnapproved:()=>selectUnapproved});module.exports=__toCommonJS(stdin_exports);var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_config_npmrc_shared=require("./config.npmrc.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_crypto=require("node:crypto");
var import_promises=require("node:fs/promises");
var import_node_os=require("node:os");
var import_node_path=require("node:path");
var import_node_path2=require("node:path");
var DEFAULTS=(0,import_config_keys_agents_shared.parseSettings)(void 0),
CLASSIFIED_KEYS=new Set,
allowAnyValue=()=>[];
function requireApprovalIf(predicate,
effect){
return(value,context)=>predicate(value,context)?[{key:context.key,value,effect}]:[]}
function requireApprovalPerElement(effect){
return(values,{key})=>values.map(value=>({key,value,effect}))}
function createLimitRule(name,bound="max"){
let defaultValue=DEFAULTS.limits[name],
effect=`${bound==="max"?"raises a limit":"counts less cost against the limits"}; the default is ${defaultValue}`;
return(value,{key})=>isWithinBound(value,
defaultValue,bound)?[]:[{key,value,effect,bound}]}
function isWithinBound(value,limit,bound){
return bound==="max"?value<=limit:value>=limit}
function createGroupRule(groupPath,rules){
let ruleEntries=Object.entries(rules),
joinKeys=(parent,name)=>parent?`${parent}.${name}`:name;
for(let[name]of ruleEntries)CLASSIFIED_KEYS.add(joinKeys(groupPath,name));
return(group,context)=>ruleEntries.flatMap(([name,
rule])=>rule(group[name],
{...context,key:joinKeys(context.key,name)}))}
var commandRule=requireApprovalIf((command,
{isSandboxed})=>command&&!isSandboxed,
"runs this command with your permissions, because the sandbox is off"),
pathRule=requireApprovalIf(path=>path&&/^(\/|(\.\.|\.git|\.forge\/work)(\/|$))/i.test(import_node_path2.posix.normalize(path)),
"uses a directory outside the project's files"),
agentRule=requireApprovalIf(agent=>agent&&agent!==DEFAULTS.agent,
"sends your code to this agent's model provider"),
modelRule=requireApprovalIf((model,{key,settings})=>{
let commandName=/^perCommand\.(.*)\.model$/s.exec(key)?.[1]??"",
agent=settings.perCommand[commandName]?.agent??settings.agent;
return model&&(model.includes("/")||Object.hasOwn(settings.agents,agent))},
"can select another model provider"),
agentSelectionRule=createGroupRule("perCommand.*",{
agent:agentRule,
model:modelRule,
effort:allowAnyValue}
),
serviceRule=createGroupRule("workspaces.*",{
name:allowAnyValue,
path:pathRule,
stack:allowAnyValue,
testCommand:commandRule,
typeCheckCommand:commandRule}
),
pullRequestFilterRules={authors:allowAnyValue,bases:allowAnyValue,labels:allowAnyValue},
settingsRule=createGroupRule("",{
agent:agentRule,
model:modelRule,
perCommand:(choices,context)=>Object.entries(choices).flatMap(([name,
choice])=>agentSelectionRule(choice,
{...context,key:`${context.key}.${name}`})),
agents:(templates,{key})=>Object.entries(templates).map(([id,
value])=>({
key:`${key}.${id}`,
value,
effect:"runs this program as an agent, with access to its `ownFiles` and `urls`"})),
limits:createGroupRule("limits",{
runMinutes:createLimitRule("runMinutes"),
runTurns:createLimitRule("runTurns"),
runUsd:createLimitRule("runUsd"),
automaticReviewsUsd:createLimitRule("automaticReviewsUsd"),
featureUsd:createLimitRule("featureUsd"),
dayUsd:createLimitRule("dayUsd"),
unknownPriceUsd:createLimitRule("unknownPriceUsd","min")}
),
sandbox:createGroupRule("sandbox",{
enabled:requireApprovalIf(isEnabled=>!isEnabled,
"runs agents and the project's code with your permissions"),
registry:allowAnyValue,
domains:requireApprovalPerElement("lets programs connect to this host"),
ports:requireApprovalPerElement("lets programs connect to this port on localhost"),
variables:requireApprovalPerElement("lets programs and the model read this environment variable"),
maskedVariables:(hostsByName,context)=>Object.entries(hostsByName).flatMap(([name,
hosts])=>hosts.map(value=>({
key:`${context.key}.${name}`,
value,
effect:"sends the variable's value to this host"}))),
readable:requireApprovalPerElement("lets programs and the model read this path"),
writable:requireApprovalPerElement("lets programs modify this path")}
),
loopRunner:createGroupRule("loopRunner",{
runCommand:requireApprovalIf(Boolean,"replaces the built-in loop runner with this command"),
bin:requireApprovalIf((_,
{settings})=>settings.loopRunner.runCommand?.includes("{bin}"),
"runs this program in `loopRunner.runCommand`"),
stateDir:allowAnyValue,
parallel:allowAnyValue,
maxRetries:allowAnyValue,
sliceMinutes:allowAnyValue,
limitWaitSeconds:allowAnyValue}
),
setupCommand:commandRule,
buildCommand:commandRule,
docsBuildCommand:commandRule,
testCommand:commandRule,
typeCheckCommand:commandRule,
smokeCommand:commandRule,
workspaces:(services,context)=>services.flatMap(service=>serviceRule(service,context)),
specsDir:pathRule,
docsDir:pathRule,
backlogDir:pathRule,
review:createGroupRule("review",{
automatic:allowAnyValue,
only:createGroupRule("review.only",pullRequestFilterRules),
skip:createGroupRule("review.skip",pullRequestFilterRules),
ignore:allowAnyValue,
minSeverity:allowAnyValue,
maxFindings:allowAnyValue,
failOn:allowAnyValue,
guidance:allowAnyValue,
cacheMinutes:allowAnyValue}
),
$schema:allowAnyValue,
labels:allowAnyValue,
autoTriage:allowAnyValue,
allowedBots:allowAnyValue,
effort:allowAnyValue,
contextWindowTokens:allowAnyValue,
contextWarnThreshold:allowAnyValue,
stack:allowAnyValue,
gitCommitAfterStage:allowAnyValue,
commitPrefix:allowAnyValue,
branchPerFeature:allowAnyValue,
branchPrefix:allowAnyValue,
loopIterationMultiplier:allowAnyValue,
autoInvokeNextStage:allowAnyValue,
docsStage:allowAnyValue,
autoVerify:allowAnyValue,
autoVerifyStages:allowAnyValue,
autoFix:allowAnyValue}
);
function listSettingPrivileges(settings,
{npmrcText,isSandboxOff=false}={}){
let isSandboxed=settings.sandbox.enabled&&!isSandboxOff,
registryLines=isSandboxed&&settings.sandbox.registry?(0,import_config_npmrc_shared.findRegistryLines)(npmrcText):[];
return[...settingsRule(settings,
{key:"",settings,isSandboxed}),
...registryLines.map(line=>({
key:import_config_npmrc_shared.NPMRC_FILE,
value:line.replace(/(https?:\/\/)[^\s/\\?#,|"']*@/g,"$1").trim(),
effect:"lets programs connect to this package registry"}))]}
var approvalFileSchema=(0,import_state_files_shared.object)({
version:(0,import_state_files_shared.literal)(1),
approvals:(0,import_state_files_shared.array)((0,import_state_files_shared.object)({key:(0,import_state_files_shared.string)(),value:(0,import_state_files_shared.unknown)()}))}
),
STATE_EFFECTS={
[import_cli_context_file_shared.WORK_DIRECTORY]:"uses committed files as your jobs' state, sessions and results to publish",
[import_config_context_shared.CONTEXT_FILE]:"lets a committed file select the issue, the ticket file to send and the sessions to resume"};
async function listPrivileges(project,
files=(0,import_config_imports_shared.openWorktreeTree)(project)){
let[{settings},npmrc,statePrivileges]=await Promise.all([(0,import_config_config_shared.loadSettings)(files),
files.read([import_config_npmrc_shared.NPMRC_FILE]),
listStatePrivileges(project)]),
options={npmrcText:npmrc.get(import_config_npmrc_shared.NPMRC_FILE),isSandboxOff:project.env.FORGE_SANDBOX==="off"};
return[...listSettingPrivileges(settings,options),...statePrivileges]}
async function listStatePrivileges(project){
let indexEntries=await(0,import_config_imports_shared.listGitPaths)(project,
["--no-literal-pathspecs","ls-files","--stage"],[":(icase).forge"])??[];
return Object.entries(STATE_EFFECTS).flatMap(([key,effect])=>{
let matchingEntries=indexEntries.filter(indexEntry=>{
let path=indexEntry.slice(indexEntry.indexOf("	")+1).toLowerCase();
return path===".forge"||`${path}/`.startsWith(`${key}/`)}
),
value=`${(0,import_markdown_format_shared.formatCount)(matchingEntries.length,"committed file")}, SHA-256 ${computeDigest(matchingEntries.join("\0"))}`;
return matchingEntries.length>0?[{key,value,effect}]:[]}
)}
async function selectUnapproved(project,privileges){
if(privileges.length===0)return[];
let approvals=parseApprovals(await(0,import_state_files_shared.readText)(await resolveApprovalPath(project))),
serializeApproval=({key,value})=>JSON.stringify([key,
value]),
exactApprovals=new Set(approvals.map(serializeApproval));
return privileges.filter(({key,value,bound})=>bound?!approvals.some(approval=>approval.key===key&&isWithinBound(Number(value),
Number(approval.value),bound)):!exactApprovals.has(serializeApproval({
key,value})))}
async function requireApproval(project,files){
let unapprovedPrivileges=await selectUnapproved(project,await listPrivileges(project,files));
if(unapprovedPrivileges.length>0)throw new import_core_errors_shared.UsageError(describeUnapproved(unapprovedPrivileges))}
async function requireStateApproval(project){(await selectUnapproved(project,
await listStatePrivileges(project))).length>0&&await requireApproval(project)}
async function saveApprovals(project,privileges){
let path=await resolveApprovalPath(project),
approvals=privileges.map(({key,value})=>({key,value}));
return approvals.length===0?await(0,import_promises.rm)(path,{force:true}):await(0,import_state_files_shared.writeText)(path,(0,
import_state_files_shared.toJson)({version:1,project:project.path,approvals})),
path}
function describeUnapproved(privileges){
return(0,import_markdown_format_shared.joinParagraphs)("This checkout's configuration needs your approval:",(0,
import_markdown_format_shared.formatCodeBlock)(formatPrivileges(privileges)),
"If you trust all of it, run `frg config trust`. Otherwise remove it from the checkout.")}
function formatPrivileges(privileges){
let escapeText=text=>text.replace(/[^ -~]/g,
character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`);
return privileges.map(({
key,value,effect})=>`${escapeText(`${key}: ${JSON.stringify(value)}`)}
  ${
effect}`).join(`
`)}
function parseApprovals(text=""){
try{
return approvalFileSchema.parse(JSON.parse(text)).approvals}catch{
return[]}
}
async function resolveApprovalPath({path,env}){
let{XDG_DATA_HOME="",HOME}=env,
dataHome=(0,import_node_path.isAbsolute)(XDG_DATA_HOME)?XDG_DATA_HOME:(0,import_node_path.join)(HOME||(0,import_node_os.homedir)(),".local/share"),
[projectPath,realDataHome]=await Promise.all([(0,import_promises.realpath)(path),(0,
import_promises.realpath)(dataHome).catch(()=>dataHome)]);
if(`${realDataHome}/`.startsWith(`${projectPath}/`))throw new import_core_errors_shared.UsageError(`Approvals must be stored outside the checkout, but ${(0,
import_markdown_format_shared.formatInlineCode)(dataHome)} is inside it. Set \`XDG_DATA_HOME\` to a directory outside ${(0,import_markdown_format_shared.formatInlineCode)(projectPath)}.`);
return(0,import_node_path.join)(dataHome,"forge/approvals",`${computeDigest(projectPath)}.json`)}
function computeDigest(text){
return(0,import_node_crypto.createHash)("sha256").update(text).digest("hex")}
