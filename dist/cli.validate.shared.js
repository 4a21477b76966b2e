var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{listConfiguredAgents:()=>listConfiguredAgents,validateProjectConfig:()=>validateProjectConfig});module.exports=__toCommonJS(stdin_exports);var import_config_services_shared=require("./config.services.shared.js");var import_config_privileges_shared=require("./config.privileges.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
var CASE_SENSITIVE_PATHS=[...import_config_config_shared.CONFIG_PATHS,...(0,import_agents_bedrock_token_shared.getInstructionPaths)().instructionFiles];
async function validateProjectConfig(project,
promptsDirectory){
let tree=(0,import_config_imports_shared.openWorktreeTree)(project),
[config,instructions]=await Promise.all([(0,import_config_config_shared.loadConfig)(tree),(0,
import_config_imports_shared.loadInstructions)(tree,(0,import_agents_bedrock_token_shared.getInstructionPaths)())]),
unapproved=await(0,import_config_privileges_shared.selectUnapproved)(project,await(0,import_config_privileges_shared.listPrivileges)(project,tree)),
contextFile=unapproved.some(({key})=>key===import_config_context_shared.CONTEXT_FILE)?void 0:await(0,import_cli_context_file_shared.readContext)(project);
contextFile?.selectedIds.service&&(0,import_config_services_shared.findService)(config.settings,contextFile.selectedIds.service),
listConfiguredAgents(config.settings);
for(let[label,commandLine]of Object.entries(config.settings.labels))validateLabelCommand(label,
commandLine);
for(let name of config.prompts.keys()){
let promptOverride=(0,import_config_services_shared.findPromptOverride)(config,name);
if(!promptOverride)continue;
let variantNames=[name.replace("_delta.","."),name.replace(/(_delta)?\.task/,"_delta.task")],
promptTexts=await Promise.all(variantNames.map(variantName=>(0,import_state_files_shared.readText)((0,import_node_path.join)(promptsDirectory,
variantName)))),
validPlaceholders=[...Object.keys(config.project),
...import_config_services_shared.JOB_PLACEHOLDERS,
...(0,import_config_services_shared.listPlaceholders)(promptTexts.join())];(0,
import_config_services_shared.replacePlaceholders)(promptOverride,Object.fromEntries(validPlaceholders.map(key=>[key,""])))}
let notes=[...await findCaseMismatches(project),
...await(0,import_config_services_shared.listConfigWarnings)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,config,promptsDirectory),
...instructions.notes];
return{config,notes,unapproved}
}
function listConfiguredAgents(settings,id){
let agents=import_commands_backlog_definitions_shared.COMMAND_REGISTRY.commands.filter(({
agent})=>agent).map(({
name})=>(0,import_config_services_shared.selectAgent)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,id?{agent:id}:{},name,settings).agent);
return[...new Map(agents.map(agent=>[agent.id,agent])).values()]}
function validateLabelCommand(label,commandLine){
try{
if((0,import_parser_parse_shared.parseCommandLine)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,commandLine).text===commandLine.trim())throw new import_core_errors_shared.UsageError(`The value ${(0,
import_markdown_format_shared.formatInlineCode)(commandLine)} is not a command. Expected the text after \`/forge\`, such as \`issue draft\`.`)}catch(error){
throw new import_core_errors_shared.UsageError(`${import_config_keys_agents_shared.SETTINGS_FILE}: \`labels.${label}\`: ${(0,import_core_errors_shared.getErrorMessage)(error)}`)}
}
async function findCaseMismatches({path:cwd}){
return(await(0,import_fdir_dist_index_shared.glob)(CASE_SENSITIVE_PATHS,
{cwd,dot:true,caseSensitiveMatch:false,expandDirectories:false,onlyFiles:false}
)).sort().flatMap(match=>{
let path=match.replace(/\/$/,""),
expectedPath=CASE_SENSITIVE_PATHS.find(candidate=>candidate.toLowerCase()===path.toLowerCase());
return expectedPath===path?[]:`\`${
path}\` is not read, because paths are case-sensitive. Rename it to \`${expectedPath}\`.`}
)}
