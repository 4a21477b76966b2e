var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{runStatusCommand:()=>runStatusCommand});module.exports=__toCommonJS(stdin_exports);var import_config_privileges_shared=require("./config.privileges.shared.js");var import_hosts_local_project_shared=require("./hosts.local.project.shared.js");var import_cli_ids_shared=require("./cli.ids.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_github_server_shared=require("./github.server.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_config_npmrc_shared=require("./config.npmrc.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_cli_json_output_shared=require("./cli.json-output.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_commands_feature_list_features_shared=require("./commands.feature.list-features.shared.js");var import_commands_feature_artifacts_shared=require("./commands.feature.artifacts.shared.js");var import_state_state_store_shared=require("./state.state-store.shared.js");var import_git_state_branch_shared=require("./git.state-branch.shared.js");var import_commands_feature_backlog_shared=require("./commands.feature.backlog.shared.js");var import_git_objects_shared=require("./git.objects.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_commands_feature_job_feature_shared=require("./commands.feature.job-feature.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_aliases_shared=require("./parser.aliases.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_entities_dist_decode_codepoint_shared=require("./entities.dist.decode-codepoint.shared.js");var import_markdown_numbers_shared=require("./markdown.numbers.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_state_job_state_shared=require("./state.job-state.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_fs=require("node:fs");
async function listLocalFeatures(project){
let worktreeByDirectory=new Map;
for(let[,{folder,workTree}]of(await(0,import_cli_ids_shared.listJobsWithFeatures)(project)).reverse())workTree&&(0,import_node_fs.existsSync)(workTree)&&worktreeByDirectory.set(folder,
workTree);
return(0,import_commands_feature_list_features_shared.listFeatures)(project.path,await loadStatusSettings(project),worktreeByDirectory)}
function renderLocalFeatureStatus(project,job){
let worktreePath=(0,import_commands_feature_job_feature_shared.getJobFeature)(job)?.workTree;
return(0,import_commands_feature_list_features_shared.renderJobFeatureStatus)(job,"frg",async branch=>({
settings:await loadStatusSettings(project),
readers:[...worktreePath?[(0,import_commands_feature_list_features_shared.createDirectoryReader)(worktreePath)]:[],
...[`refs/heads/${branch}`,`refs/remotes/origin/${branch}`].map(ref=>createCommitReader(project,
ref)),(0,
import_commands_feature_list_features_shared.createDirectoryReader)(project.path)]}))}
function createCommitReader(project,commit){
return path=>(0,import_git_git_shared.runGitBinary)(project,
["cat-file","blob",`${commit}:${path}`]).then(bytes=>new TextDecoder().decode(bytes),
()=>{}
)}
async function loadStatusSettings(project){
let files=(0,import_config_imports_shared.openWorktreeTree)(project),
{settings}=await(0,import_config_config_shared.loadSettings)(files),
privileges=(0,import_config_privileges_shared.listSettingPrivileges)(settings).filter(({key})=>key==="specsDir");
return(await(0,import_config_privileges_shared.selectUnapproved)(project,privileges)).length>0&&await(0,import_config_privileges_shared.requireApproval)(project,files),
settings}
async function runStatusCommand({
flags},
project,
cwd){
let localReader=(0,import_cli_context_file_shared.createLocalStateReader)(project),
[{ids},localJobs]=await Promise.all([(0,import_cli_ids_shared.resolveIdSelection)(flags,
project,cwd),
localReader.listJobs()]),
selectedJobs=(0,import_cli_ids_shared.getSelectedJobs)(ids),
localJobNames=new Set(localJobs.map(import_core_job_id_shared.formatJobId)),
loadJobEntry=async jobId=>{
let job=(0,import_core_job_id_shared.formatJobId)(jobId),
github=!localJobNames.has(job)&&jobId.kind==="thread"&&await(0,import_hosts_local_project_shared.findGitHubRepository)(project);
return{job,state:await(0,import_state_state_store_shared.readJobState)(github?(0,import_commands_feature_list_features_shared.createRemoteStateReader)(github):localReader,jobId)}
},
jobs=await Promise.all((selectedJobs.length>0?selectedJobs:localJobs).map(loadJobEntry));
if(flags.json)process.stdout.write((0,import_state_files_shared.toJson)((0,import_cli_json_output_shared.toStatusJson)(await listLocalFeatures(project),jobs)));else if(selectedJobs.length===0)await(0,import_cli_terminal_shared.printMarkdown)((0,import_markdown_format_shared.joinParagraphs)((0,import_commands_feature_list_features_shared.renderFeatureList)(await listLocalFeatures(project)),
renderJobTable(jobs)));else for(let{
job,state}of jobs)await(0,import_cli_terminal_shared.printMarkdown)((0,import_markdown_format_shared.joinParagraphs)(await renderLocalFeatureStatus(project,
state),(0,import_commands_feature_list_features_shared.renderJobStatus)(job,state)));
return import_cli_terminal_shared.EXIT_CODES.done}
function renderJobTable(jobs){
let rows=jobs.map(({job,state})=>{
let latestRequest=state.forge.requests.at(-1),
cost=state.forge.totals.length>0?(0,import_markdown_numbers_shared.formatUsd)((0,import_state_usage_shared.getJobUsage)(state).costUsd):"";
return[(0,import_markdown_format_shared.formatInlineCode)(job),
latestRequest?(0,import_markdown_format_shared.formatInlineCode)(latestRequest.command):"",
latestRequest?.status??"",
state.updatedAt??"",
cost]}
);
return(0,import_markdown_format_shared.joinParagraphs)(rows.length>0?(0,import_markdown_format_shared.formatTable)(["Job",
"Latest command","Status","Updated","Cost"],rows):"No job has run on this machine yet.",
"No job is selected. Pass `--issue <id>`, or run `frg config set-issue <id>`.")}
