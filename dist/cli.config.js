var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{runConfigCommand:()=>runConfigCommand});module.exports=__toCommonJS(stdin_exports);var import_cli_validate_shared=require("./cli.validate.shared.js");var import_cli_options_shared=require("./cli.options.shared.js");var import_config_services_shared=require("./config.services.shared.js");var import_cli_config_subcommands_shared=require("./cli.config-subcommands.shared.js");var import_cli_legacy_sessions_shared=require("./cli.legacy-sessions.shared.js");var import_graceful_fs_clone_shared=require("./graceful-fs.clone.shared.js");var import_config_privileges_shared=require("./config.privileges.shared.js");var import_hosts_local_project_shared=require("./hosts.local.project.shared.js");var import_cli_ids_shared=require("./cli.ids.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_github_server_shared=require("./github.server.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_state_cost_entries_shared=require("./state.cost-entries.shared.js");var import_config_npmrc_shared=require("./config.npmrc.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_sessions_sessions_file_shared=require("./sessions.sessions-file.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_core_file_tailer_shared=require("./core.file-tailer.shared.js");var import_core_shell_shared=require("./core.shell.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_sandbox_paths_shared=require("./sandbox.paths.shared.js");var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_sandbox_variables_shared=require("./sandbox.variables.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_parser_labels_shared=require("./parser.labels.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_git_state_branch_shared=require("./git.state-branch.shared.js");var import_git_objects_shared=require("./git.objects.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_promises=require("node:fs/promises");
var import_node_path=require("node:path");
var USAGE="frg config export --prompts [--target <name>]";
async function exportPrompts(project,
args,
{promptsDirectory}){
let options=(0,import_cli_options_shared.parseCliOptions)(args,{prompts:{type:"boolean"},target:{type:"string"}},USAGE);
if(!options.prompts)throw new import_core_errors_shared.UsageError(`Flag \`--prompts\` is required. Usage: ${USAGE}`);
let[config,builtInNames]=await Promise.all([(0,import_config_config_shared.loadConfig)((0,import_config_imports_shared.openWorktreeTree)(project)),(0,
import_promises.readdir)(promptsDirectory)]),
targetFamily=options.target?.toLowerCase(),
selectedNames=builtInNames.filter(name=>!targetFamily||getPromptFamily(name)===targetFamily);
if(selectedNames.length===0)throw new import_core_errors_shared.UsageError(`Unknown target ${(0,
import_markdown_format_shared.formatInlineCode)(options.target??"")}. \`--target\` must be one of: ${[...new Set(builtInNames.map(getPromptFamily))].sort().join(", ")}.`);
let editedNames=selectedNames.filter(name=>(0,import_config_services_shared.findPromptOverride)(config,name));
for(let name of selectedNames.filter(candidate=>!editedNames.includes(candidate))){
let path=config.prompts.get(name)?.path??(0,import_node_path.join)(import_config_config_shared.PROMPTS_DIRECTORY,getPromptFamily(name),name);
await(0,import_cli_options_shared.writeProjectFile)(project,
path,(0,
import_config_services_shared.formatExportedPrompt)(await(0,import_state_files_shared.readText)((0,import_node_path.join)(promptsDirectory,name))??""))}
return[`\u2713 Wrote ${(0,
import_markdown_format_shared.formatCount)(selectedNames.length-editedNames.length,"prompt")} to ${(0,import_node_path.join)(import_config_config_shared.PROMPTS_DIRECTORY,targetFamily??"")}`,
...editedNames.map(name=>`\u2139 Kept your edited ${config.prompts.get(name)?.path}`),
"\u2139 A file takes effect once you edit it; on GitHub, once that edit is on the default branch"]}
function getPromptFamily(fileName){
let[stem="",kind=""]=fileName.split(".");
return kind==="task"?stem.split("_")[0]??"":kind}
async function approveProjectPrivileges(project){
let privileges=await(0,import_config_privileges_shared.listPrivileges)(project),
approvalPath=await(0,import_config_privileges_shared.saveApprovals)(project,privileges);
return privileges.length===0?["\u2713 Nothing in this checkout needs approval"]:[`\u2713 Approved for ${
project.path}:`,
"",(0,
import_config_privileges_shared.formatPrivileges)(privileges),
"",
`\u2139 Saved to ${approvalPath}. \`frg config untrust\` revokes it`]}
async function revokeProjectPrivileges(project){
return await(0,import_config_privileges_shared.saveApprovals)(project,[]),
[`\u2713 Revoked all approvals for ${project.path}`]}
var LABELS={issue:"Issue ID",pr:"PR ID",ticket:"Ticket ID",service:"Service"},
SAVED_MESSAGE=`\u2139 Context saved to ${import_config_context_shared.CONTEXT_FILE}`,
STATELESS_SUBCOMMANDS=["validate","trust","untrust","export"],
SUBCOMMAND_HANDLERS={
"set-issue":createContextSetter("issue",import_cli_ids_shared.parseIssueId),
"set-pr":createContextSetter("pr",import_cli_ids_shared.parsePullRequestId),
"set-ticket":createContextSetter("ticket",import_cli_ids_shared.parseTicketId),
"set-service":createContextSetter("service",async(name,project)=>{
let{settings}=await(0,import_config_config_shared.loadSettings)((0,import_config_imports_shared.openWorktreeTree)(project));
return(0,import_config_services_shared.findService)(settings,name).name}
),
"show-context":showContext,
"clear-context":clearContext,
async validate(project,_,{promptsDirectory}){
let{notes,unapproved}=await(0,import_cli_validate_shared.validateProjectConfig)(project,promptsDirectory);
return[...[...notes,
...unapproved.length>0?[(0,import_config_privileges_shared.describeUnapproved)(unapproved)]:[]].map(note=>`\u2139 ${
note}`),
"\u2713 Settings, project metadata, context and prompts are valid"]},
trust:approveProjectPrivileges,
untrust:revokeProjectPrivileges,
export:exportPrompts};
async function runConfigCommand([name="",...args],terminal){
let subcommandNames=Object.keys(import_cli_config_subcommands_shared.CONFIG_SUBCOMMANDS),
subcommand=subcommandNames.find(candidate=>candidate===name.toLowerCase());
if(!subcommand){
let suggestion=(0,import_core_closest_match_shared.findClosestMatch)(name,subcommandNames,3),
failure=name?`Unknown subcommand ${(0,import_markdown_format_shared.formatInlineCode)(name)}.`:"Missing subcommand.",
remedy=suggestion?`Did you mean \`config ${
suggestion}\`?`:`\`config\` expects one of: ${
subcommandNames.join(", ")}.`;
throw new import_core_errors_shared.UsageError(`${failure} ${remedy}`)}
let{usage}=import_cli_config_subcommands_shared.CONFIG_SUBCOMMANDS[subcommand];
if(subcommand!=="export"&&(args.length!==(usage?1:0)||args.some(arg=>!/^[^-"][^"\r\n]*$/.test(arg.trim()))))throw new import_core_errors_shared.UsageError(`Invalid arguments for \`config ${
subcommand}\`. Usage: frg config ${subcommand} ${usage}`.trim());
let project=await(0,import_hosts_local_project_shared.findProject)(terminal.cwd,terminal.env);
return STATELESS_SUBCOMMANDS.includes(subcommand)||(await(0,import_config_privileges_shared.requireStateApproval)(project),
await(0,import_cli_legacy_sessions_shared.migrateSessions)(project,{log:import_cli_terminal_shared.printProgress,signal:new AbortController().signal})),(0,
import_cli_terminal_shared.printLines)(await SUBCOMMAND_HANDLERS[subcommand](project,args,terminal)),
import_cli_terminal_shared.EXIT_CODES.done}
function createContextSetter(name,
parseValue){
return async(project,[rawValue=""],{cwd,env})=>{
let value=await parseValue(rawValue.trim().replace(/^#(?=\d+$)/,""),project,cwd),
{selectedIds,otherKeys}=await(0,import_cli_context_file_shared.readContext)(project),
shouldClearPullRequest=name==="issue"&&selectedIds.pr&&selectedIds.issue&&selectedIds.issue!==value;
shouldClearPullRequest&&delete selectedIds.pr,
await(0,import_cli_context_file_shared.writeContext)(project,{selectedIds:{...selectedIds,[name]:value},otherKeys});
let overridingVariable=name!=="service"&&(0,import_cli_context_file_shared.getIdsFromEnv)(env)[name]&&import_cli_context_file_shared.ID_VARIABLES[name];
return[`\u2713 ${
LABELS[name]} set to ${value}`,
...shouldClearPullRequest?["\u2139 Cleared the PR ID, which belonged to the previous issue"]:[],
SAVED_MESSAGE,
...overridingVariable?[`\u2139 ${overridingVariable} is set, and takes precedence`]:[]]}
}
async function showContext(project){
let{selectedIds}=await(0,import_cli_context_file_shared.readContext)(project),
envIds=(0,import_cli_context_file_shared.getIdsFromEnv)(project.env);
return[...Object.keys(LABELS).map(name=>{
let source=name!=="service"&&envIds[name]?import_cli_context_file_shared.ID_VARIABLES[name]:import_config_context_shared.CONTEXT_FILE,
value=envIds[name]??selectedIds[name];
return`${`${LABELS[name]}:`.padEnd(11)}${value?`${value} (from ${source})`:"not set"}`}
),
...(0,import_cli_ids_shared.getSelectedJobs)({...selectedIds,...envIds}).map(jobId=>`Job:       ${
import_cli_context_file_shared.WORK_DIRECTORY}/${(0,import_core_job_id_shared.formatJobId)(jobId)}`)]}
async function clearContext(project){
return await(0,import_cli_context_file_shared.writeContext)(project,{...await(0,import_cli_context_file_shared.readContext)(project),selectedIds:{}}),
["\u2713 Cleared workflow context (Issue ID, PR ID, Ticket ID, and service)",
SAVED_MESSAGE,
`\u2139 Agent sessions are preserved in job directories (${import_cli_context_file_shared.WORK_DIRECTORY}/${(0,import_core_job_id_shared.formatJobId)({kind:"local",name:"*"})}/sessions.toml)`]}
