var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{renderHelp:()=>renderHelp});module.exports=__toCommonJS(stdin_exports);var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");
function renderHelp(registry,
topic,
prefix,
thread){
let name=topic.toLowerCase(),
matchingCommands=(0,import_parser_command_definition_shared.findMatchingCommands)(registry,name);
if(matchingCommands.length>0)return matchingCommands.map(command=>renderCommandHelp(command,
prefix)).join(`

`);
let familyCommands=registry.commands.filter(command=>command.name.startsWith(`${name} `)),
excludedTarget=thread&&(thread==="pr"?"issue":"pr");
return[...(familyCommands.length>0?familyCommands:registry.commands.filter(({
on})=>on!==excludedTarget)).map(command=>`- \`${
prefix} ${(0,import_parser_aliases_shared.toShortestCommandLine)(registry,command.name,thread)}\`: ${command.summary}`),
"",
`\`${prefix} help <command>\` gives a command's flags.`].join(`
`)}
function renderCommandHelp(command,prefix){
let flagLines=(0,import_parser_command_definition_shared.getCommandFlags)(command).flatMap(name=>{
let{description,isTerminalOnly}=import_parser_command_definition_shared.FLAG_DEFINITIONS[name];
return isTerminalOnly&&prefix!=="frg"?[]:`- \`${
formatFlagUsage(name)}\`: ${description}`}
),
textPlaceholder=command.requiredText?` <${
command.requiredText}>`:command.agent?" [text]":"";
return[`\`${
prefix} ${command.name} [flags]${textPlaceholder}\``,
"",
`${command.summary}.`,
"",
...flagLines].join(`
`)}
function formatFlagUsage(name){
let{value,short}=import_parser_command_definition_shared.FLAG_DEFINITIONS[name];
return`${short?`-${short}, `:""}--${name}${value?` <${value}>`:""}`}
