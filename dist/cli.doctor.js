var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{runDoctorCommand:()=>runDoctorCommand});module.exports=__toCommonJS(stdin_exports);var import_cli_init_shared=require("./cli.init.shared.js");var import_cli_validate_shared=require("./cli.validate.shared.js");var import_cli_options_shared=require("./cli.options.shared.js");var import_config_services_shared=require("./config.services.shared.js");var import_hosts_local_agent_runtime_shared=require("./hosts.local.agent-runtime.shared.js");var import_config_privileges_shared=require("./config.privileges.shared.js");var import_hosts_local_project_shared=require("./hosts.local.project.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_github_server_shared=require("./github.server.shared.js");var import_agents_binary_shared=require("./agents.binary.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_config_npmrc_shared=require("./config.npmrc.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_core_file_tailer_shared=require("./core.file-tailer.shared.js");var import_core_shell_shared=require("./core.shell.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_sandbox_paths_shared=require("./sandbox.paths.shared.js");var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_sandbox_variables_shared=require("./sandbox.variables.shared.js");var import_markdown_redact_shared=require("./markdown.redact.shared.js");var import_cli_json_output_shared=require("./cli.json-output.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_github_labels_shared=require("./github.labels.shared.js");var import_parser_labels_shared=require("./parser.labels.shared.js");var import_git_objects_shared=require("./git.objects.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_is_network_error_index_shared=require("./is-network-error.index.shared.js");var import_picomatch_index_shared=require("./picomatch.index.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");var import_github_workflows_shared=require("./github.workflows.shared.js");var import_github_contents_shared=require("./github.contents.shared.js");var import_config_keys_agents_shared=require("./config.keys.agents.shared.js");var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_usage_shared=require("./state.usage.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_state_pipeline_state_shared=require("./state.pipeline-state.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_octokit_auth_token_dist_bundle_index_shared=require("./octokit.auth-token.dist-bundle.index.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_path=require("node:path");
var import_node_fs=require("node:fs");
var import_node_os=require("node:os");
var import_node_path2=require("node:path");
async function readActionsSettings({api,owner,repo}){
let[actionsPermissions,workflowPermissions,repositorySecrets,organizationSecrets]=await Promise.all([api.actions.getGithubActionsPermissionsRepository({
owner,repo}).catch(import_github_client_shared.ignoreDeniedOrNotFound),
api.actions.getGithubActionsDefaultWorkflowPermissionsRepository({
owner,repo}).catch(import_github_client_shared.ignoreDeniedOrNotFound),
api.actions.listRepoSecrets({owner,repo,per_page:100}).catch(import_github_client_shared.ignoreDeniedOrNotFound),
api.actions.listRepoOrganizationSecrets({owner,repo,per_page:100}).catch(()=>{})]);
return{
isEnabled:actionsPermissions?.data.enabled,
canOpenPullRequests:workflowPermissions?.data.can_approve_pull_request_reviews,
secretNames:repositorySecrets&&[...repositorySecrets.data.secrets,
...organizationSecrets?.data.secrets??[]].map(({
name})=>name)}
}
async function checkWorkflow(project,settings){
let existingText=await(0,import_state_files_shared.readText)((0,import_node_path.join)(project.path,import_cli_init_shared.WORKFLOW_PATH));
if(existingText===void 0)return[["note",
`${import_cli_init_shared.WORKFLOW_PATH} does not exist, so only frg works. \`frg init\` writes it.`]];
let isAppMode=!/^\s*issue_comment:/m.test(existingText),
rewriteCommand=`frg init --force${isAppMode?" --app":""}`;
if(existingText.includes(import_cli_init_shared.ACTION_PLACEHOLDER))return[["failed",
`${import_cli_init_shared.WORKFLOW_PATH} still has the placeholder Action reference. Run \`${rewriteCommand} --action owner/repo@ref\`.`]];
let expectedText=await(0,import_cli_init_shared.buildExpectedWorkflow)(project,settings,{existingText,app:isAppMode}),
existingLines=new Set(listWorkflowLines(existingText)),
missingLines=listWorkflowLines(expectedText).filter(line=>!existingLines.has(line)&&!/^(name|runs-on|timeout-minutes|agent-key):/.test(line));
if(missingLines.length===0)return[["ok",
`${import_cli_init_shared.WORKFLOW_PATH} matches this Forge version and its settings`]];
let lacksRequiredLine=missingLines.some(line=>/: write$|workflow_dispatch|^run-name:|^group:/.test(line)),
quotedLines=missingLines.slice(0,3).map(line=>`\`${line}\``);
return[[lacksRequiredLine?"failed":"note",
`${import_cli_init_shared.WORKFLOW_PATH} lacks ${quotedLines.join(", ")}${missingLines.length>3?" and more":""}. \`${rewriteCommand}\` regenerates it.`]]}
async function checkGitHub(project){
let[remote,github]=await Promise.all([(0,import_hosts_local_project_shared.findRemote)(project),(0,import_hosts_local_project_shared.findGitHubRepository)(project)]);
if(!remote)return[["note",
"Remote `origin` is missing or is not on GitHub, so issues are read from files. For an enterprise server, set GH_HOST."]];
if(!github)return[["note",
"GitHub credentials are missing, so issues are read from files. Set GITHUB_TOKEN, or run `gh auth login`."]];
let[workflow,actionsSettings]=await Promise.all([(0,import_github_contents_shared.readRemoteFile)(github,
import_cli_init_shared.WORKFLOW_PATH),
readActionsSettings(github)]),
settingsUrl=`${github.url}/settings/actions`,
secretName=/agent-key:.*secrets\.(\w+)/.exec(workflow??"")?.[1]?.toUpperCase()??import_cli_init_shared.AGENT_KEY_SECRET_NAME,
toDiagnosticResult=(isSatisfied,
expectation,
[result,remedy])=>isSatisfied===void 0?["note",
`Only an administrator's login can check that ${expectation}.`]:isSatisfied?["ok",
expectation]:[result,
remedy],
failureLevel=workflow===void 0?"note":"failed";
return[toDiagnosticResult(workflow!==void 0,
"the workflow is on the default branch",["note",
`${import_cli_init_shared.WORKFLOW_PATH} was not found on the default branch of ${remote.repository} with your credentials. Merge it to enable Forge there.`]),
toDiagnosticResult(actionsSettings.isEnabled,"Actions are enabled",[failureLevel,
`Actions are disabled. Enable them at ${settingsUrl}`]),
toDiagnosticResult(actionsSettings.secretNames?.includes(secretName),`the secret ${secretName} is set`,[failureLevel,
`The secret ${secretName} is missing. Run \`gh secret set ${secretName}\`.`]),
toDiagnosticResult(actionsSettings.canOpenPullRequests,"Actions may open pull requests",["note",
`Actions may not open pull requests, so Forge posts a compare link. Allow it at ${settingsUrl}`])]}
function listWorkflowLines(workflow){
return workflow.split(`
`).flatMap(line=>line.replace(/(^|\s)#.*/,
"").trim()||[])}
var CHECK_TIMEOUT_MS=3e4;
async function checkAgents(project,
settings,
agentId){
return(await Promise.all((0,import_cli_validate_shared.listConfiguredAgents)(settings,
agentId).map(agent=>checkAgent(project,agent)))).flat()}
async function checkAgent({env},agent){
let signal=AbortSignal.timeout(CHECK_TIMEOUT_MS),
binaryPath=await(0,import_agents_binary_shared.resolveAgentBinary)(agent,{env,installAgent:import_hosts_local_agent_runtime_shared.rejectMissingAgent},signal),
binaryResult=["ok",`${agent.id} is ${binaryPath}`],
{variables=[],file,statusArgs,remedy=""}=agent.loginCheck??{},
variable=variables.find(name=>env[name]);
if(variable)return[binaryResult,["ok",`${agent.id} has ${variable}`]];
let loginDirectory=agent.configDirectory&&(0,import_agents_bedrock_token_shared.getUserDirectory)({
env,userHome:env.HOME??(0,import_node_os.homedir)()},agent.configDirectory);
if(file&&loginDirectory&&(0,import_node_fs.existsSync)((0,import_node_path2.join)(loginDirectory,file)))return[binaryResult,
["ok",`${agent.id} has a stored login`]];
if(!statusArgs)return[binaryResult,
["note",`The login of ${agent.id} was not checked. ${remedy}`.trim()]];
let{code}=await(0,import_sandbox_process_shared.runProcess)({
file:binaryPath,
args:statusArgs,
cwd:"/",
env,
writable:[],
signal}
);
return[binaryResult,
code===0?["ok",`${agent.id} has a login`]:["failed",`${agent.id} is not logged in. ${remedy}`]]}
async function checkSandbox({
env},
{sandbox}){
return!sandbox.enabled||env.FORGE_SANDBOX==="off"?[["note",
`The sandbox is disabled, so agents run code with your permissions. ${
sandbox.enabled?"Unset FORGE_SANDBOX":"Remove `sandbox.enabled` from the settings"} to enable it.`]]:(await(0,import_sandbox_process_shared.prepareSystem)({
env,isEphemeral:false,signal:AbortSignal.timeout(CHECK_TIMEOUT_MS)}),
[["ok","this system can run it"]])}
var RESULT_SYMBOLS={ok:"\u2713",note:"\u2139",failed:"\u2717"},
OPTIONS={agent:{type:"string",short:"a"},json:{type:"boolean"}};
async function runDoctorCommand(args,
{cwd,env,promptsDirectory}){
let options=(0,import_cli_options_shared.parseCliOptions)(args,OPTIONS,"frg doctor [--agent <id>] [--json]"),
project=await(0,import_hosts_local_project_shared.findProject)(cwd,env),
validation=(0,import_cli_validate_shared.validateProjectConfig)(project,promptsDirectory),
settings=await validation.then(({
config})=>config.settings,
()=>(0,import_config_keys_agents_shared.parseSettings)(void 0)),
hasUnapprovedAgent=await validation.then(({
unapproved})=>unapproved.some(({key})=>key.startsWith("agents.")),
()=>false),
pendingChecks={
settings:validation.then(({notes,unapproved})=>[unapproved.length>0?["failed",(0,
import_config_privileges_shared.describeUnapproved)(unapproved)]:["ok","valid"],
...notes.map(note=>["note",note])]),
agent:hasUnapprovedAgent?Promise.resolve([["note",
"Not checked until `frg config trust` approves `agents`."]]):checkAgents(project,
settings,options.agent),
sandbox:checkSandbox(project,settings),
workflow:checkWorkflow(project,settings),
github:checkGitHub(project)},
checks=(await Promise.all(Object.entries(pendingChecks).map(async([check,
diagnostics])=>(await diagnostics.catch(error=>[["failed",(0,
import_core_errors_shared.getErrorMessage)(error)]])).map(([result,
text])=>({check,result,text}))))).flat();
return options.json?process.stdout.write((0,import_state_files_shared.toJson)((0,import_cli_json_output_shared.toDoctorJson)(checks))):(0,import_cli_terminal_shared.printLines)(checks.map(({
check,result,text})=>`${RESULT_SYMBOLS[result]} ${check}: ${text}`)),
checks.some(({result})=>result==="failed")?import_cli_terminal_shared.EXIT_CODES.failed:import_cli_terminal_shared.EXIT_CODES.done}
