var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{extractCommandLine:()=>extractCommandLine,formatCommandLine:()=>formatCommandLine,parseArguments:()=>parseArguments,parseCommandLine:()=>parseCommandLine});module.exports=__toCommonJS(stdin_exports);var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var MAX_COMMAND_LENGTH=3e4;
function extractCommandLine(comment){
let prefix=/^\/forge(?:[^\S\r\n]+|(?=\s|$))/i.exec(comment);
return prefix?comment.slice(prefix[0].length):void 0}
function parseCommandLine(registry,
commandLine,
source="comment"){
if(source==="comment"&&commandLine.length>MAX_COMMAND_LENGTH)throw new import_core_errors_shared.UsageError(`The command has ${
commandLine.length} characters; the maximum is ${MAX_COMMAND_LENGTH}. Post the text as a separate comment.`);
let firstLine=/^[^\r\n]*/.exec(commandLine.trimStart())?.[0]??"",
wordMatches=[...firstLine.matchAll(/(?:--[\w-]+=)?"[^"]*"(?=\s|$)|\S+/g)],
words=wordMatches.map(([word])=>normalizeDashes(word.replace(/^(--[\w-]+=)?"(.*)"$/,"$1$2"))),
getTextFrom=index2=>commandLine.trimStart().slice(wordMatches[index2]?.index??firstLine.length).trim();
if(words.length===0)return{name:"help",flags:{},text:""};
let name=findCommandName(registry,words);
if(!name||name==="help"&&words.length>1&&!isTopic(registry,words.slice(1))){
let suggestion=name?void 0:findClosestCommand(registry,words);
if(suggestion)throw createUnknownCommandError(suggestion);
return{name:"ask",flags:{},text:getTextFrom(0)}
}
let flags={},
index=name.split(" ").length;
for(;isFlag(words[index]);)index+=readFlag(registry,name,words.slice(index),flags,source);
return validateInvocation({name,flags,text:getTextFrom(words[index]==="--"?index+1:index)})}
function parseArguments(registry,args){
let name=findCommandName(registry,args);
if(!name)throw createUnknownCommandError(findClosestCommand(registry,args));
let flags={},
textWords=[],
remainingArgs=args.slice(name.split(" ").length);
for(;remainingArgs.length>0;){
let flagWithText=/^(--retry|--edit)=(.*)$/s.exec(remainingArgs[0]??"");
flagWithText?remainingArgs.splice(0,1,...flagWithText.slice(1)):remainingArgs[0]==="--"?textWords.push(...remainingArgs.splice(0).slice(1)):isFlag(remainingArgs[0])?remainingArgs.splice(0,
readFlag(registry,name,remainingArgs,flags,"terminal")):textWords.push(...remainingArgs.splice(0,
1))}
return validateInvocation({name,flags,text:textWords.join(" ")})}
function formatCommandLine({name,flags,text}){
let flagArguments=Object.entries(flags).flatMap(([flag,value])=>value===true?`--${
flag}`:[value].flat().map(flagValue=>`--${flag}="${flagValue}"`));
return[[name,...flagArguments].join(" "),text].filter(Boolean).join(`
`)}
function listCommandNames(registry){
return[...registry.commands.map(({name})=>name),...registry.aliases.keys()]}
function findCommandName(registry,words){
return[words.slice(0,
2).join(" "),words[0]??""].map(name=>name.toLowerCase()).find(name=>(0,import_parser_command_definition_shared.findMatchingCommands)(registry,
name).length>0)}
function isTopic(registry,words){
return listCommandNames(registry).some(name=>`${
name} `.startsWith(`${words.join(" ").toLowerCase()} `))}
function normalizeDashes(word){
return word.startsWith("\u2014")&&Object.hasOwn(import_parser_command_definition_shared.FLAG_DEFINITIONS,word.slice(1))?`--${word.slice(1)}`:word}
function isFlag(word){
return/^(--[a-z][\w-]*(=.*)?|-[a-z])$/is.test(word??"")}
function findClosestCommand(registry,words){
let flagIndex=words.findIndex(isFlag),
commandWords=flagIndex<0?words:words.slice(0,flagIndex),
[family="",verb=""]=commandWords.map(word=>word.toLowerCase());
if(commandWords.length===1&&isTopic(registry,commandWords))return`help ${family}`;
if(commandWords.length===2&&family==="loop"&&["stop","status","follow"].includes(verb))return verb==="stop"?"stop":"status";
for(let wordCount of[2,1]){
let inputName=commandWords.slice(0,wordCount).join(" "),
names=listCommandNames(registry).filter(name=>name.split(" ").length===wordCount),
closestName=(0,import_core_closest_match_shared.findClosestMatch)(inputName,
names,
commandWords.length===wordCount&&inputName.length>3?2:inputName.length>4?1:0);
if(closestName)return closestName}
return commandWords.length===0?"help":void 0}
function createUnknownCommandError(suggestion){
return new import_core_errors_shared.UsageError(`Unknown command. ${
suggestion?`Did you mean \`${suggestion}\`?`:"Run `help` to list the commands."}`)}
function readFlag(registry,
commandName,
words,
flags,
source){
let[,rawName="",inlineValue]=/^--?([^=]+)(?:=(.*))?$/s.exec(words[0]??"")??[],
acceptedFlags=(0,import_parser_command_definition_shared.findMatchingCommands)(registry,commandName).flatMap(import_parser_command_definition_shared.getCommandFlags),
name=acceptedFlags.find(flag=>flag===rawName.toLowerCase()||import_parser_command_definition_shared.FLAG_DEFINITIONS[flag].short===rawName);
if(!name){
let closestFlag=(0,import_core_closest_match_shared.findClosestMatch)(rawName,acceptedFlags),
remedy=closestFlag?`Did you mean \`--${
closestFlag}\`?`:`Run \`help ${
commandName}\` to list its flags. Put \`--\` before text that starts with a hyphen.`;
throw new import_core_errors_shared.UsageError(`Unknown flag \`--${rawName}\` for command \`${commandName}\`. ${remedy}`)}
let{value:valueName,isTerminalOnly,isRepeatable}=import_parser_command_definition_shared.FLAG_DEFINITIONS[name];
if(isTerminalOnly&&source==="comment")throw new import_core_errors_shared.UsageError(`Flag \`--${
name}\` works only with \`frg\`. Remove it from the comment.`);
let flagValues=flags;
if(!valueName){
if(inlineValue!==void 0)throw new import_core_errors_shared.UsageError(`Flag \`--${
name}\` does not accept a value. Separate text from the flag with a space instead of \`=\`.`);
return flagValues[name]=true,
1}
let value=inlineValue??words[1];
if(!value||/^-|["\r\n\0]/.test(value))throw new import_core_errors_shared.UsageError(`Flag \`--${
name}\` has a missing or invalid value. Expected \`--${name} <${valueName}>\`.`);
return flagValues[name]=isRepeatable?[...flagValues[name]??[],value]:value,
inlineValue===void 0?2:1}
function validateInvocation(invocation){
let{name,flags}=invocation;
if(flags.help)return{name:"help",flags:{},text:name};
let retryFlag=["retry","auto-retry"].find(flag=>flags[flag]);
if(flags.clear&&retryFlag)throw new import_core_errors_shared.UsageError(`Flags \`--clear\` and \`--${
retryFlag}\` are mutually exclusive: the first starts a new session, the second resumes one. Use one of them.`);
return invocation}
