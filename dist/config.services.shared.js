var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{JOB_PLACEHOLDERS:()=>JOB_PLACEHOLDERS,findPromptOverride:()=>findPromptOverride,findService:()=>findService,formatExportedPrompt:()=>formatExportedPrompt,listConfigWarnings:()=>listConfigWarnings,listPlaceholders:()=>listPlaceholders,loadPrompt:()=>loadPrompt,renderProjectSection:()=>renderProjectSection,replacePlaceholders:()=>replacePlaceholders,selectAgent:()=>selectAgent});module.exports=__toCommonJS(stdin_exports);var import_config_context_shared=require("./config.context.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_parser_labels_shared=require("./parser.labels.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
function findService({workspaces},serviceName){
let matchingService=workspaces.find(({name})=>name.toLowerCase()===serviceName.toLowerCase());
if(matchingService)return matchingService;
let serviceNames=workspaces.map(({name})=>name),
suggestion=(0,import_core_closest_match_shared.findClosestMatch)(serviceName,serviceNames),
formattedNames=(suggestion?[suggestion]:serviceNames).map(name=>`\`${name}\``).join(", ");
throw new import_core_errors_shared.UsageError(`\`workspaces\` in ${
import_config_keys_agents_shared.SETTINGS_FILE} has no service \`${serviceName.replace(/[`\s]+/g," ")}\`, which \`--service\` or ${import_config_context_shared.CONTEXT_FILE} selects. ${formattedNames?`Use ${formattedNames}.`:"Add the service to `workspaces`."}`)}
var EXPORT_HEADER_PATTERN=/^\s*<!-- forge:exported (\w+)\b[^\n]*?-->/i;
function formatExportedPrompt(builtInText){
return`<!-- forge:exported ${hashNormalizedText(builtInText)} Takes effect once you edit the text below. This line is not sent. -->
${
builtInText}`}
function findPromptOverride({prompts},name){
let promptFile=prompts.get(name);
if(!promptFile)return;
let text=promptFile.text.replace(EXPORT_HEADER_PATTERN,"");
if(!text.trim())throw new import_core_errors_shared.UsageError(`${
promptFile.path}, line 1: the prompt is empty. Write it, or delete the file.`);
return EXPORT_HEADER_PATTERN.exec(promptFile.text)?.[1]===hashNormalizedText(text)?void 0:{
...promptFile,text}
}
async function listConfigWarnings(registry,
{notes,prompts,settings},
builtInDirectory){
let builtInNames=prompts.size>0?await(0,import_promises.readdir)(builtInDirectory):[],
unusedPromptNotes=[...prompts].flatMap(([name,{path}])=>{
let suggestion=(0,import_core_closest_match_shared.findClosestMatch)(name,builtInNames,5),
isCustomRole=name.endsWith(".role.md")&&!(0,import_core_closest_match_shared.findClosestMatch)(name,builtInNames);
return builtInNames.includes(name)||isCustomRole||name.startsWith("readme")?[]:`${(0,
import_markdown_format_shared.formatInlineCode)(path)} replaces no prompt, so it is not used.${suggestion?` Did you mean \`${suggestion}\`?`:""}`}
),
ignoredLabels=Object.entries(settings.labels).flatMap(([label,commandLine])=>{
let builtInLine=(0,import_parser_labels_shared.getBuiltInLine)(registry,label);
return builtInLine===void 0||builtInLine===commandLine.trim()?[]:`${(0,
import_markdown_format_shared.formatInlineCode)(`labels.${label}`)} has no effect: that built-in label always runs ${(0,import_markdown_format_shared.formatInlineCode)(builtInLine)}. Map another label to ${(0,import_markdown_format_shared.formatInlineCode)(commandLine)}.`}
);
return[...notes,...ignoredLabels,...unusedPromptNotes.slice(0,5)]}
function hashNormalizedText(text){
return(0,import_state_files_shared.hashText)(text.trim().replace(/\s+/g," "))}
var SAFE_NAME_PATTERN=/^\w[\w.:/@+[\]-]*$/;
function selectAgent(registry,
flags,
commandName,
settings){
let commandSettings=getCommandSettings(registry,commandName,settings.perCommand),
defaultAgentId=commandSettings.agent??settings.agent,
agentId=flags.agent??defaultAgentId,
preferences=[flags,
...agentId===defaultAgentId?[commandSettings]:[],
...agentId===settings.agent?[settings]:[]],
[model,effort]=["model","effort"].map(key=>{
let value=preferences.map(preference=>preference[key]).find(Boolean);
if(value&&!SAFE_NAME_PATTERN.test(value))throw new import_core_errors_shared.UsageError(`Invalid ${
key} ${(0,import_markdown_format_shared.formatInlineCode)(value)}. Expected only letters, digits and \`. : / @ + - _ [ ]\`.`);
return value}
);
return{agent:(0,import_agents_bedrock_token_shared.findAgent)(agentId,settings.agents),model,effort}
}
function getCommandSettings(registry,
commandName,
perCommand){
let commandNames=registry.commands.map(({name})=>name),
unknownName=Object.keys(perCommand).find(name=>!commandNames.includes(name));
if(unknownName===void 0)return perCommand[commandName]??{};
let suggestion=commandNames.find(name=>name.endsWith(` ${
unknownName}`))??(0,import_core_closest_match_shared.findClosestMatch)(unknownName,
commandNames,3);
throw new import_core_errors_shared.UsageError(`${
import_config_keys_agents_shared.SETTINGS_FILE}: \`perCommand\` has the unknown command ${(0,import_markdown_format_shared.formatInlineCode)(unknownName)}. Expected a full command name, such as \`${suggestion??"pr review"}\`.`)}
var MAX_INDEX_BYTES=8e3,
DESCRIPTION_LENGTHS=[300,100,40],
PLACEHOLDER_PATTERN=/\{\{\s*([\w.]+)\s*\}\}/g,
JOB_PLACEHOLDERS=["issue_id","pr_id","ticket_id"];
async function loadPrompt(context,
name,
extraValues={}){
let{path,text}=findPromptOverride(context.config,name)??{
path:name,
text:await(0,import_state_files_shared.readText)((0,import_node_path.join)(context.host.machine.promptsDirectory,name))};
if(text===void 0)throw new Error(`Built-in prompt \`${
name}\` does not exist in \`${context.host.machine.promptsDirectory}\`.`);
let jobKey=context.job.id.kind==="branch"?context.job.name:(0,import_core_job_id_shared.getJobKey)(context.job.id),
jobPlaceholderValues={
issue_id:jobKey,
ticket_id:jobKey,
pr_id:String(context.request.number??"")};
return replacePlaceholders({
path,text},
{...context.config.project,...jobPlaceholderValues,...extraValues}
)}
function replacePlaceholders({path,text},values){
let valuesByKey=new Map(Object.entries(values));
return text.replace(PLACEHOLDER_PATTERN,
(match,key,offset)=>{
let value=valuesByKey.get(key.toLowerCase());
if(value!==void 0)return value;
if(text[offset-1]==="$")return match;
let lineNumber=text.slice(0,offset).split(`
`).length,
suggestion=(0,import_core_closest_match_shared.findClosestMatch)(key,[...valuesByKey.keys()]),
remedy=suggestion?`Did you mean \`${
suggestion}\`?`:"Add it to `[project]` in .forge/config/project.toml, or remove it.";
throw new import_core_errors_shared.UsageError(`${path}, line ${lineNumber}: undefined placeholder \`${key}\`. ${remedy}`)}
).trim()}
function listPlaceholders(text){
return[...text.matchAll(PLACEHOLDER_PATTERN)].map(([,key=""])=>key)}
function renderProjectSection({
project,promptSettings},
instructions){
let{stack,testCommand,typeCheckCommand}=promptSettings,
projectFields=Object.entries({
stack,
test_command:testCommand,
type_check_command:typeCheckCommand,
...project}
);
return(0,import_markdown_format_shared.joinParagraphs)((0,import_markdown_format_shared.formatBulletList)(projectFields.flatMap(([key,
value])=>value?`${key.replaceAll("_"," ")}: ${value}`:[])),
...instructions.inlineFiles.flatMap(({path,text,isTruncated})=>[`The maintainers' notes for agents, from ${
path}:

${
text}`,
isTruncated&&"(The notes go on in that file.)"]),
renderInstructionIndex(instructions.index))}
function renderInstructionIndex(entries){
if(entries.length===0)return"";
let renderRows=maxLength=>entries.map(({
path,description})=>{
let summary=description.slice(0,maxLength).trimEnd();
return`- ${(0,import_markdown_format_shared.formatInlineCode)(path)}${summary&&`: ${summary}`}`}
),
rows=DESCRIPTION_LENGTHS.map(renderRows).find(candidateRows=>Buffer.byteLength(candidateRows.join(`
`))<MAX_INDEX_BYTES)??renderRows(0),
byteCount=0,
includedRows=rows.filter(row=>(byteCount+=Buffer.byteLength(row)+1,
byteCount<=MAX_INDEX_BYTES)),
omittedCount=rows.length-includedRows.length;
return(0,import_markdown_format_shared.joinParagraphs)("More of the maintainers' instructions, rules and skills. Read each one that applies to your work; an instruction file covers its directory. If the material names a trusted copy of a file, read that copy.",
includedRows.join(`
`),
omittedCount>0&&`Not listed: ${
omittedCount} more, in files such as AGENTS.md, CLAUDE.md and SKILL.md.`)}
