var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{default:()=>main_default});module.exports=__toCommonJS(stdin_exports);var import_cli_config_subcommands_shared=require("./cli.config-subcommands.shared.js");var import_cli_json_output_shared=require("./cli.json-output.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_parser_help_shared=require("./parser.help.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_url=require("node:url");
var SUBCOMMANDS=[{
name:"init",
usage:"[--action owner/repo@ref] [--app] [--force]",
summary:"Add Forge to this repository",
flags:["--action owner/repo@ref: Your copy of Forge on GitHub. Default: the one in the existing workflow",
"--app: Omit the route job, because your GitHub App starts the runs",
"--force: Replace a workflow that differs. Your edits to it are lost"],
loadHandler:async()=>(await importChunk("./cli.init.js")).runInitCommand},
{
name:"config",
usage:"<command>",
summary:"Select what to work on, validate and approve the settings, export prompts",
subcommands:import_cli_config_subcommands_shared.CONFIG_SUBCOMMANDS,
loadHandler:async()=>(await importChunk("./cli.config.js")).runConfigCommand},
{
name:"doctor",
usage:"[--agent <id>] [--json]",
summary:"Check the agent, logins, sandbox, settings, workflow and repository",
flags:["-a, --agent <id>: The agent to check, instead of those in the settings",
"--json: Print the checks as JSON"],
loadHandler:async()=>(await importChunk("./cli.doctor.js")).runDoctorCommand},
{
name:"loop",
usage:"<command>",
summary:"Monitor or stop the background loop",
subcommands:{
follow:{usage:"",summary:"Show the running loop live, until it ends"},
status:{usage:"[--json]",summary:"Show the loop's items, and whether it is running"},
stop:{usage:"",summary:"Stop the loop; its work is saved"}
},
loadHandler:async()=>(await importChunk("./cli.loop.js")).runLoopSubcommand}
];
function listSubcommandHelpEntries(){
return SUBCOMMANDS.flatMap(({subcommands,...parent})=>subcommands?Object.entries(subcommands).map(([childName,
helpEntry])=>({
...helpEntry,
name:`${parent.name} ${childName}`})):parent)}
var SUMMARY_COLUMN=30,
HELP_HEADER=`Usage: frg <command> [flags] [text]

Runs a coding agent on an issue, a pull request or this repository, and saves the session.
Examples: frg ask 'where are requests routed?'  or  frg issue draft --issue 12
frg init adds Forge to a repository on GitHub, and frg doctor checks the setup.`;
function hasCommands(familyName){
return import_commands_backlog_definitions_shared.COMMAND_REGISTRY.commands.some(({name})=>name.startsWith(`${familyName} `))}
function renderTerminalHelp(words){
let topic=words.join(" ").toLowerCase();
if((0,import_parser_command_definition_shared.findMatchingCommands)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,topic).length>0)return(0,import_parser_help_shared.renderHelp)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,
topic,"frg").replaceAll("`","");
let subcommand=listSubcommandHelpEntries().find(({name})=>name===topic);
if(subcommand)return[`frg ${
subcommand.name} ${subcommand.usage}`.trim(),
`${subcommand.summary}.`,
subcommand.flags?.map(flag=>`- ${flag}`).join(`
`)].filter(Boolean).join(`

`);
let allEntries=[...import_commands_backlog_definitions_shared.COMMAND_REGISTRY.commands.map(definition=>({
...definition,
usage:definition.requiredText?`<${definition.requiredText}>`:""})),
...listSubcommandHelpEntries()],
matchingEntries=allEntries.filter(({name})=>`${name} `.startsWith(`${topic} `)),
familySections=(0,import_parser_command_definition_shared.groupByFamily)(matchingEntries.length>0?matchingEntries:allEntries).map(familyEntries=>familyEntries.map(({
name,usage,summary})=>formatHelpRow(`  ${name} ${usage}`,summary.replaceAll("`",""))).join(`
`));
return[...matchingEntries.length>0?[]:[HELP_HEADER],
...familySections,
"frg help <command> lists a command's flags."].join(`

`)}
function formatHelpRow(usageText,summaryText){
return(usageText.length<SUMMARY_COLUMN?usageText.padEnd(SUMMARY_COLUMN):`${
usageText}
${
" ".repeat(SUMMARY_COLUMN)}`)+summaryText}
var HELP_FLAGS=["--help","-h"];
function runCli(args){
return dispatchArguments(args).catch(error=>reportError(error,args))}
async function dispatchArguments(args){
let terminal={
cwd:process.cwd(),
env:process.env,
promptsDirectory:(0,import_node_url.fileURLToPath)(new URL("prompts",__moduleUrl))},
[commandName="help",...commandArgs]=args[0]==="export"?["config",...args]:args;
if(commandName==="--version")return(0,import_cli_terminal_shared.printLines)(["0.1.0"]),
import_cli_terminal_shared.EXIT_CODES.done;
if(commandName==="help"||HELP_FLAGS.includes(commandName))return printHelp(commandArgs.filter(word=>!word.startsWith("-")));
if(commandName.startsWith("-"))throw new import_core_errors_shared.UsageError(`Expected a command as the first argument; received flag ${(0,
import_markdown_format_shared.formatInlineCode)(commandName.replace(/=.*/s,""))}. The command comes before its flags: \`frg <command> [flags] [text]\`. Run \`frg help\` to list the commands.`);
let isFamily=hasCommands(commandName),
subcommand=SUBCOMMANDS.find(({
name,subcommands={}})=>name===commandName.toLowerCase()&&(!isFamily||Object.hasOwn(subcommands,
commandArgs[0]??"")));
if((subcommand||isFamily)&&HELP_FLAGS.includes(commandArgs[0]??""))return printHelp([commandName]);
if(subcommand)return commandArgs.some(arg=>HELP_FLAGS.includes(arg))?printHelp([commandName]):(await subcommand.loadHandler())(commandArgs,
terminal);
let suggestion=(0,import_core_closest_match_shared.findClosestMatch)(commandName,
SUBCOMMANDS.map(({name})=>name),
1);
if(suggestion&&!isFamily&&(0,import_parser_command_definition_shared.findMatchingCommands)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,commandName).length===0)throw new import_core_errors_shared.UsageError(`Unknown command \`${
commandName}\`. Did you mean \`${suggestion}\`?`);
let invocation=(0,import_parser_parse_shared.parseArguments)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY,args);
return invocation.name==="help"?printHelp(invocation.text.split(" ")):(await importChunk("./cli.run.js")).runLocalCommand(invocation,
terminal)}
function printHelp(words){
return(0,import_cli_terminal_shared.printLines)([renderTerminalHelp(words)]),
import_cli_terminal_shared.EXIT_CODES.done}
function reportError(error,args){
if(args.includes("--json")&&(0,import_cli_terminal_shared.printLines)([JSON.stringify((0,import_cli_json_output_shared.toErrorJson)((0,import_core_errors_shared.getErrorMessage)(error)))]),!(error instanceof import_core_errors_shared.ForgeError||(0,import_core_errors_shared.isSystemError)(error)))throw error;
return process.stderr.write(`frg: ${(0,
import_core_errors_shared.getErrorMessage)(error)}
`),
error instanceof import_core_errors_shared.InterruptionError?import_cli_terminal_shared.EXIT_CODES.cancelled:error instanceof import_core_errors_shared.UsageError?import_cli_terminal_shared.EXIT_CODES.misuse:import_cli_terminal_shared.EXIT_CODES.failed}
for(let stream of[process.stdout,process.stderr])stream.on("error",
error=>{
if(error.code!=="EPIPE"&&error.code!=="EIO")throw error}
);
var main_default=runCli(process.argv.slice(2)).then(exitCode=>{
process.exitCode=exitCode}
);
