var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{resolveCommand:()=>resolveCommand,toShortestCommandLine:()=>toShortestCommandLine});module.exports=__toCommonJS(stdin_exports);var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
function resolveCommand(registry,
name,
{thread,feature}){
let commandsByScope=registry.aliases.get(name),
command=feature&&commandsByScope?.feature||thread&&commandsByScope?.[thread]||(0,import_parser_command_definition_shared.findMatchingCommands)(registry,
name)[0];
if(!command)throw new import_core_errors_shared.UsageError(`Unknown command \`${name}\`. Run \`help\` to list the commands.`);
if(thread&&(command.on==="issue"||command.on==="pr")&&command.on!==thread){
let requiredTarget=command.on==="pr"?"a pull request":"an issue";
throw new import_core_errors_shared.UsageError(`Command \`${
command.name}\` requires ${requiredTarget}. Run it on ${requiredTarget}, or run \`help\` to list the commands for this thread.`)}
return command}
function toShortestCommandLine({
aliases},
commandLine,
thread){
for(let[alias,commandsByScope]of aliases){
let command=thread&&commandsByScope[thread];
if(command&&(commandsByScope.feature??command)===command&&`${
commandLine} `.startsWith(`${command.name} `))return alias+commandLine.slice(command.name.length)}
return commandLine}
