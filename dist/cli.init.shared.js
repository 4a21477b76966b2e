var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{ACTION_PLACEHOLDER:()=>ACTION_PLACEHOLDER,AGENT_KEY_SECRET_NAME:()=>AGENT_KEY_SECRET_NAME,WORKFLOW_PATH:()=>WORKFLOW_PATH,buildExpectedWorkflow:()=>buildExpectedWorkflow,runInitCommand:()=>runInitCommand});module.exports=__toCommonJS(stdin_exports);var import_cli_options_shared=require("./cli.options.shared.js");var import_hosts_local_project_shared=require("./hosts.local.project.shared.js");var import_github_server_shared=require("./github.server.shared.js");var import_config_config_shared=require("./config.config.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_github_labels_shared=require("./github.labels.shared.js");var import_parser_labels_shared=require("./parser.labels.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_github_workflows_shared=require("./github.workflows.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_path=require("node:path");
var AGENT_KEY_SECRET_NAME="FORGE_AGENT_KEY",
formatExpression=text=>`\${{ ${text} }}`,
REQUEST_EXPRESSION="fromJSON(inputs.request || '{}')",
JOB_EXPRESSION=`${REQUEST_EXPRESSION}.job || format('${(0,import_core_job_id_shared.formatJobId)({kind:"local",name:"{0}"})}', inputs.number)`;
function renderWorkflow({
action,
labels,
hasAutoTriage=false,
app,
isEnterpriseServer:isEnterpriseServer2}){
return`# Written by \`frg init\`.
name: Forge
# Forge finds a job's runs by this name.
run-name: ${
formatExpression(`inputs.number && format('Forge {0} {1} {2}', ${JOB_EXPRESSION}, ${REQUEST_EXPRESSION}.id || 'manual', ${REQUEST_EXPRESSION}.at) || 'Forge route'`)}

on:
${
app?"":renderEvents(hasAutoTriage)}  workflow_dispatch:
    inputs:
      number:
        description: Issue or pull request number
        required: true
      command:
        description: Command, as typed after /forge
        required: true
      request:
        description: Filled in by Forge; leave empty

permissions: {}

jobs:
${
app?"":renderRouteJob(action,labels,hasAutoTriage)}  # Only a dispatched run may save to a cache that later runs can read.
  work:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency:
      group: forge-${
formatExpression(JOB_EXPRESSION)}
${
isEnterpriseServer2?"":`      queue: max
`}    permissions:
      actions: write # follow-ups, and pruning the cache
      checks: read # what failed, for /forge fix
      contents: write # the forge-state branch, and commits
      issues: write
      pull-requests: write
      security-events: read # sec audit
      statuses: write
${
isEnterpriseServer2?"":`      vulnerability-alerts: read # sec audit
`}    steps:
      - uses: ${
action}
        with:
          agent-key: ${
formatExpression(`secrets.${AGENT_KEY_SECRET_NAME}`)}
`}
var AUTO_TRIAGE_CONDITION=`(github.event_name == 'issues' && github.event.action == 'opened') ||
      (github.event_name == 'issue_comment' && github.event.sender.login == github.event.issue.user.login &&
      contains(github.event.issue.labels.*.name, '${
import_parser_labels_shared.NEEDS_INFO_LABEL}'))`,
renderEvents=hasAutoTriage=>`  issues:
    types: [${
hasAutoTriage?"opened, ":""}labeled]
  issue_comment:
    types: [created]
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled]
  pull_request_review_comment:
    types: [created]
`;
function renderRouteJob(action,labels,hasAutoTriage){
return`  # Checks the sender and starts the work job. It holds no secret and runs no agent.
  # Events from a fork's pull request get a read-only token; /forge comments work there.
  route:
    if: >-
      (!github.event.pull_request ||
      (github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]')) &&
      (${
[`startsWith(github.event.label.name, '${
import_parser_labels_shared.LABEL_PREFIX}')`,
...labels.map(label=>`github.event.label.name == '${
label.replace(/\s+/g," ").trim().replaceAll("'","''")}'`),
...hasAutoTriage?[AUTO_TRIAGE_CONDITION]:[]].join(` ||
      `)} ||
      startsWith(github.event.comment.body, '/forge') ||
      (github.event_name == 'pull_request' && github.event.action != 'labeled' && !github.event.pull_request.draft &&
      (github.event.action != 'edited' || github.event.changes.base)))
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
    steps:
      - uses: ${
action}

`}
var WORKFLOW_PATH=`.github/workflows/${import_github_workflows_shared.WORKFLOW_FILE}`,
ACTION_PLACEHOLDER="YOUR_ORG/forge@v0",
OPTIONS={action:{type:"string"},app:{type:"boolean"},force:{type:"boolean"}},
USAGE="frg init [--action owner/repo@ref] [--app] [--force]";
async function runInitCommand(args,{cwd,env}){
let options=(0,import_cli_options_shared.parseCliOptions)(args,OPTIONS,USAGE);
if(options.action!==void 0&&!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(options.action))throw new import_core_errors_shared.UsageError(`\`--action\` must have the format owner/repo@ref; received ${(0,
import_markdown_format_shared.formatInlineCode)(options.action)}. Usage: ${USAGE}`);
let project=await(0,import_hosts_local_project_shared.findProject)(cwd,env),
[{settings},existingText]=await Promise.all([(0,import_config_config_shared.loadConfig)((0,import_config_imports_shared.openWorktreeTree)(project)),(0,
import_state_files_shared.readText)((0,import_node_path.join)(project.path,WORKFLOW_PATH))]),
workflowText=await buildExpectedWorkflow(project,settings,{...options,existingText});
if(existingText!==void 0&&existingText.replaceAll(`\r
`,
`
`)!==workflowText&&!options.force)throw new import_core_errors_shared.UsageError(`${
WORKFLOW_PATH} exists and differs from the generated workflow. Pass \`--force\` to replace it.`);
await(0,import_cli_options_shared.writeProjectFile)(project,WORKFLOW_PATH,workflowText);
let setupSteps=[...workflowText.includes(ACTION_PLACEHOLDER)?[`Name the repository that holds your copy of Forge: frg init --force${
options.app?" --app":""} --action owner/repo@ref`]:[],
`Add one secret, your Anthropic API key or the token from \`claude setup-token\`: gh secret set ${AGENT_KEY_SECRET_NAME}`,
"Commit the workflow. Forge is active once it is on the default branch."],
outputLines=[`\u2713 Wrote ${
WORKFLOW_PATH}`,
await createLabels(project),
"",
...(0,import_markdown_format_shared.formatNumberedItems)(setupSteps)];
return(0,import_cli_terminal_shared.printLines)(outputLines),
import_cli_terminal_shared.EXIT_CODES.done}
async function buildExpectedWorkflow(project,
settings,
{
action,
app=false,
existingText=""}){
let remote=await(0,import_hosts_local_project_shared.findRemote)(project),
[textBeforeKey=""]=existingText.split(/^ *agent-key:/m),
existingAction=[...textBeforeKey.matchAll(/^[ -]*uses: +(\S+)/gm)].at(-1)?.[1];
return renderWorkflow({
action:action??existingAction??ACTION_PLACEHOLDER,
labels:Object.keys(settings.labels),
hasAutoTriage:settings.autoTriage!=="off",
app,
isEnterpriseServer:remote!==void 0&&(0,import_github_server_shared.isEnterpriseServer)(remote.serverUrl)}
)}
async function createLabels(project){
let labels=(0,import_parser_labels_shared.getStandardLabels)(import_commands_backlog_definitions_shared.COMMAND_REGISTRY),
labelNames=labels.map(({name})=>name).join(", "),
github=await(0,import_hosts_local_project_shared.findGitHubRepository)(project);
if(!github)return`\u2139 A GitHub remote \`origin\` or GitHub credentials are missing, so create these labels yourself: ${
labelNames}`;
try{
for(let{name,description}of labels)await(0,import_github_labels_shared.createLabel)(github,name,description);
return`\u2713 Created the labels ${labelNames}`}catch(error){
return`\u2139 Create these labels yourself: ${labelNames}. ${(0,import_core_errors_shared.getErrorMessage)(error)}`}
}
