var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{CONFIG_PATHS:()=>CONFIG_PATHS,PROMPTS_DIRECTORY:()=>PROMPTS_DIRECTORY,loadConfig:()=>loadConfig,loadRequestConfig:()=>loadRequestConfig,loadSettings:()=>loadSettings});module.exports=__toCommonJS(stdin_exports);var import_config_imports_shared=require("./config.imports.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
var PROJECT_FILE=".forge/config/project.toml",
PROMPTS_DIRECTORY=".forge/prompts",
CONFIG_PATHS=[import_config_keys_agents_shared.SETTINGS_FILE,PROJECT_FILE,PROMPTS_DIRECTORY];
async function loadRequestConfig({
tree,worktree,notes},
instructionPaths){
let loadInstructionsOnce=(0,import_core_once_shared.memoizeAsync)(()=>(0,import_config_imports_shared.loadInstructions)(tree,instructionPaths)),
[config,worktreeSettings]=await Promise.all([loadConfig(tree),
worktree&&loadSettings(worktree)]);
loadInstructionsOnce();
let{stack,review}=config.settings;
return{
...config,
settings:worktreeSettings?{...worktreeSettings.settings,stack,review}:config.settings,
promptSettings:config.settings,
notes:[...new Set([...notes,...config.notes,...worktreeSettings?.notes??[]])],
loadInstructions:loadInstructionsOnce}
}
async function loadSettings(trustedFiles){
let text=(await trustedFiles.read([import_config_keys_agents_shared.SETTINGS_FILE],
linkPath=>{
throw new import_core_errors_shared.UsageError((0,import_config_syntax_shared.describeRejectedLink)(linkPath))}
)).get(import_config_keys_agents_shared.SETTINGS_FILE)?.replaceAll(`\r
`,
`
`)??"";
return(0,import_config_syntax_shared.checkEncoding)({path:import_config_keys_agents_shared.SETTINGS_FILE,text}),(0,
import_config_keys_agents_shared.readSettings)(text)}
async function loadConfig(trustedFiles){
let rejectedLinks=new Set,
[{settings,notes},contentsByPath]=await Promise.all([loadSettings(trustedFiles),
trustedFiles.read([PROJECT_FILE,PROMPTS_DIRECTORY],linkPath=>rejectedLinks.add(linkPath))]),
files=[...contentsByPath].filter(([path])=>!import_node_path.posix.basename(path).startsWith(".")).map(([path,
text])=>({path,text:text.replaceAll(`\r
`,
`
`)})),
prompts=files.filter(({path})=>path.startsWith(`${PROMPTS_DIRECTORY}/`));
return files.filter(({path})=>/\.(md|json|toml)$/i.test(path)).forEach(import_config_syntax_shared.checkEncoding),
{
settings,
notes:[...notes,...[...rejectedLinks].map(import_config_syntax_shared.describeRejectedLink)],
project:parseProject(files.find(({path})=>path===PROJECT_FILE)?.text??""),
prompts:new Map(prompts.map(prompt=>[import_node_path.posix.basename(prompt.path).replaceAll(" ",
"").toLowerCase(),prompt]))}
}
function parseProject(text){
let tables=Object.entries((0,import_config_syntax_shared.readToml)(text,PROJECT_FILE)),
projectTable=(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,
import_state_files_shared.unknown)()).safeParse(tables.find(([name])=>name.toLowerCase()==="project")?.[1]);
if(!projectTable.success){
if(tables.length===0)return{};
throw new import_core_errors_shared.UsageError(`${
PROJECT_FILE}, line 1: the \`[project]\` table is missing. Add that header above the keys.`)}
let projectFields=Object.entries(projectTable.data).filter(([,value])=>[value].flat().every(part=>typeof part!="object"));
return Object.fromEntries(projectFields.map(([key,
value])=>[key.trim().toLowerCase(),[value].flat().join(", ").trim()]))}
