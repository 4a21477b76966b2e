var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{FLAG_DEFINITIONS:()=>FLAG_DEFINITIONS,ROLES:()=>ROLES,createCommandRegistry:()=>createCommandRegistry,findCommand:()=>findCommand,findMatchingCommands:()=>findMatchingCommands,getCommandFlags:()=>getCommandFlags,groupByFamily:()=>groupByFamily});module.exports=__toCommonJS(stdin_exports);var FLAGS={
agent:{value:"id",short:"a",on:"agent",description:"The agent for this run"},
model:{value:"id",short:"m",on:"agent",description:"The model for this run"},
effort:{value:"level",on:"agent",description:"The model's reasoning effort"},
role:{
value:"name",
short:"r",
on:"agent",
description:"A role instead of the command's default, or `none`"},
"context-file":{
value:"path",
short:"c",
on:"agent",
isRepeatable:true,
description:"A file to give the agent; may be repeated"},
service:{value:"name",on:"agent",description:"The service from `workspaces` to work in"},
edit:{description:"Change only what the text asks for in the earlier result"},
lite:{description:"A quick, short result with only the essentials"},
clear:{on:"agent",description:"Start a new session, which replaces the group's current one"},
retry:{on:"agent",description:"Continue the session with a retry prompt; any text is included in it"},
"auto-retry":{
on:"agent",
description:"Retry once if outputs are missing or invalid (always on in GitHub)"},
"print-prompt":{on:"agent",isTerminalOnly:true,description:"Print the prompt and start no agent"},
full:{description:"Review everything again, not only what has changed"},
base:{
value:"branch",
isTerminalOnly:true,
description:"The branch to compare with, where there is no pull request"},
publish:{description:"Apply the result on GitHub"},
all:{
description:"Continue, with one run for each step, until a question, a finding or a limit stops it"},
warm:{description:"Reuse the previous stage's session; not recommended"},
resume:{description:"Resume an interrupted stage, keeping its finished files"},
restart:{description:"Restart the stage in a new session"},
skip:{description:"Record it as skipped, and start no agent"},
parallel:{value:"n",description:"The number of items to run concurrently"},
force:{description:"Proceed even if a precondition fails"},
implement:{description:"Run the remaining steps of `issue implement` afterwards"},
issue:{value:"id",on:"all",isTerminalOnly:true,description:"The issue to work on"},
pr:{value:"number",on:"all",isTerminalOnly:true,description:"The pull request to work on"},
ticket:{value:"id or file",on:"all",isTerminalOnly:true,description:"The ticket to work on"},
json:{on:"all",isTerminalOnly:true,description:"Print the result as JSON"},
quiet:{short:"q",on:"all",isTerminalOnly:true,description:"Print no progress"},
help:{short:"h",on:"all",description:"Describe the command"}
},
FLAG_DEFINITIONS=FLAGS;
var ROLES=["product_manager",
"software_architect",
"software_engineer",
"technical_writer",
"security_analyst",
"sre"],
ALIAS_SCOPES=["default","issue","pr","feature"];
function getCommandFlags(command){
return Object.keys(FLAG_DEFINITIONS).filter(name=>{
let{on}=FLAG_DEFINITIONS[name];
return on==="all"||on==="agent"&&command.agent||command.flags?.includes(name)}
)}
function createCommandRegistry(commands){
let aliases=new Map;
for(let scope of ALIAS_SCOPES)for(let command of commands.filter(({
aliasScopes})=>aliasScopes?.includes(scope))){
let alias=command.name.slice(command.name.lastIndexOf(" ")+1);
aliases.set(alias,{...aliases.get(alias),[scope]:command})}
return{commands,aliases}
}
function findCommand({commands},name){
return commands.find(command=>command.name===name)}
function findMatchingCommands(registry,name){
let commands=[findCommand(registry,name),...Object.values(registry.aliases.get(name)??{})];
return[...new Set(commands)].filter(command=>command!==void 0)}
function groupByFamily(definitions){
let getFamily=({name})=>name.includes(" ")?name.split(" ")[0]??"":"";
return[...new Set([...definitions.map(getFamily).filter(Boolean),
""])].map(name=>definitions.filter(definition=>getFamily(definition)===name)).filter(({
length})=>length>0)}
