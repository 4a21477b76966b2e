var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{MAX_LOOP_CONCURRENCY:()=>MAX_LOOP_CONCURRENCY,SETTINGS_FILE:()=>SETTINGS_FILE,parseSettings:()=>parseSettings,readSettings:()=>readSettings,sandboxKeys:()=>sandboxKeys});module.exports=__toCommonJS(stdin_exports);var import_config_syntax_shared=require("./config.syntax.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_core_closest_match_shared=require("./core.closest-match.shared.js");var import_core_finding_shared=require("./core.finding.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var nameSchema=(0,import_state_files_shared.string)().trim().min(1),
argumentListSchema=(0,import_state_files_shared.array)((0,import_state_files_shared.string)()),
homePathSchema=(0,import_state_files_shared.string)().regex(/^(?![/~])(?!.*\.\.)/,
"must be a path relative to the home directory, without `..`"),
agentSelectionKeys={
agent:nameSchema.optional().describe("The agent."),
model:nameSchema.optional().describe("The model. Default: the agent's own."),
effort:nameSchema.optional().describe("The model's reasoning effort. Default: the agent's own.")},
templateSchema=(0,import_state_files_shared.strictObject)({
command:(0,import_state_files_shared.tuple)([nameSchema],(0,
import_state_files_shared.string)()).describe("The program and its arguments. The prompt comes on standard input."),
start:argumentListSchema.default([]).describe("More arguments for a new session. `{session}` is an id that Forge generates."),
resume:argumentListSchema.optional().describe("More arguments to resume `{session}`. Without them, every run is a new session."),
model:argumentListSchema.default([]).describe("More arguments when a model is chosen, with `{model}`."),
effort:argumentListSchema.default([]).describe("More arguments when an effort is chosen, with `{effort}`."),
sessionFiles:(0,import_state_files_shared.array)(homePathSchema).default([]).describe("Globs, from the home directory, of the files that a session needs. Default: those with `{session}` in their path."),
ownFiles:(0,import_state_files_shared.array)(homePathSchema).default([]).describe("Its login and settings in your home directory, of which it gets a copy on your own machine."),
keyVariable:(0,import_state_files_shared.string)().regex(/^[A-Za-z_]\w*$/,
"must be a variable's name").optional().describe("The variable that gets the key."),
baseUrlVariable:nameSchema.optional().describe("The variable that gets the `base-url` input."),
urls:(0,import_state_files_shared.array)((0,import_state_files_shared.string)().regex(/^https?:\/\/[^/]/,
"must start with `https://` or `http://`")).default([]).describe("Its model's addresses, which the sandbox allows."),
inferencePaths:(0,import_state_files_shared.array)((0,import_state_files_shared.string)().startsWith("/",
"must start with `/`")).default([]).describe("Globs of its inference URLs' paths, if the gateway does not recognize its API.")}
),
createUsdSchema=(defaultUsd,description)=>(0,import_state_files_shared.number)().nonnegative().default(defaultUsd).describe(description),
agentKeys={
...agentSelectionKeys,
agent:nameSchema.default("claude_code").describe("The id of a built-in agent, as listed in docs/agents.md, or a key of `agents`."),
perCommand:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,
import_state_files_shared.strictObject)(agentSelectionKeys)).default({
}).describe("Agent, model and effort for single commands, by full name, such as `pr review`."),
agents:(0,import_state_files_shared.record)((0,import_state_files_shared.string)().regex(/^[a-z][a-z0-9_-]*$/),
templateSchema,{
error:({code})=>code==="invalid_key"?"an id may contain only lowercase letters, digits, `_` and `-`":void 0}
).default({
}).describe("Other CLIs to use as agents, by id."),
limits:(0,import_state_files_shared.strictObject)({
runMinutes:(0,import_state_files_shared.number)().positive().max(1440).default(30).describe("The timeout for one run of an agent."),
runTurns:(0,import_state_files_shared.int)().positive().default(250).describe("The maximum number of model responses in one run."),
runUsd:createUsdSchema(10,"The cost of one run."),
automaticReviewsUsd:createUsdSchema(20,"The cost of one pull request's automatic reviews."),
featureUsd:createUsdSchema(100,"The cost of one feature."),
dayUsd:createUsdSchema(50,
"The cost of the repository's runs in a day, by UTC. Users without write access can trigger half of it."),
unknownPriceUsd:createUsdSchema(10,
"The price of a million tokens that these limits assume when the model's price is unknown.")}
).prefault({
}).describe("The limits at which an agent is stopped.")};
var createCommandSchema=description=>(0,import_state_files_shared.string)().trim().nullish().describe(description),
changeKeys={
setupCommand:createCommandSchema("Prepares a checkout before code is run in it, such as `npm ci`."),
buildCommand:createCommandSchema("What `code build` runs. Default: `typeCheckCommand`, else what the agent finds."),
docsBuildCommand:createCommandSchema("What `docs build` runs. Default: what the agent finds.")};
var MAX_LOOP_CONCURRENCY=16,
loopRunnerSchema=(0,import_state_files_shared.looseObject)({
stateDir:(0,import_state_files_shared.string)().regex(/^(?!\.\.?$|\.git$)[\w.-]+$/i,
"must be a single directory name, such as `.rauf`").default(".rauf").describe("The directory, beside a feature's backlog, that holds its loop's log and state."),
parallel:(0,import_state_files_shared.int)().min(1).max(MAX_LOOP_CONCURRENCY).default(1).describe("The number of items that run concurrently. `--parallel` overrides it."),
maxRetries:(0,import_state_files_shared.int)().min(1).default(3).describe("The failed attempts after which an item is deferred."),
sliceMinutes:(0,import_state_files_shared.number)().positive().default(20).describe("On GitHub, how long one batch starts new items before the loop continues in a new workflow run."),
limitWaitSeconds:(0,import_state_files_shared.number)().positive().default(60).describe("The first pause after a provider's rate limit. Each further one is twice as long."),
runCommand:(0,import_state_files_shared.string)().trim().optional().describe("Starts an external runner instead of the built-in one, with `{bin}`, `{backlogDir}`, `{specsDir}` and `{iterations}` filled in."),
bin:(0,import_state_files_shared.string)().trim().default("rauf").describe("The value of `{bin}` in `runCommand`.")}
).prefault({
}).describe("The runner of stage 5.");
var createCommandSchema2=description=>(0,import_state_files_shared.string)().trim().nullish().describe(description),
featureForgeKeys={
contextWindowTokens:(0,import_state_files_shared.int)().positive().nullish().describe("The model's context window. Default: inferred."),
contextWarnThreshold:(0,import_state_files_shared.number)().min(0).max(1).default(.7).describe("The share of the window at which `--clear` is advised."),
stack:(0,import_state_files_shared.string)().nullish().describe("The technology stack, as stated in the agent's prompt."),
testCommand:createCommandSchema2("Runs the project's tests."),
typeCheckCommand:createCommandSchema2("Checks the project's types."),
smokeCommand:createCommandSchema2("Checks that the product starts. It runs when the code of a feature is verified."),
workspaces:(0,import_state_files_shared.array)((0,import_state_files_shared.strictObject)({
name:(0,import_state_files_shared.string)().trim().describe("The service's name, for `--service`."),
path:(0,import_state_files_shared.string)().trim().describe("Its directory, from the repository's root."),
stack:(0,import_state_files_shared.string)().nullish().describe("Its technology stack."),
testCommand:createCommandSchema2("Runs this service's tests."),
typeCheckCommand:createCommandSchema2("Checks this service's types.")}
)).default([]).describe("The services of a monorepo, each with separate checks."),
specsDir:(0,import_state_files_shared.string)().default("./specs").describe("The directory for features' artifacts and state."),
docsDir:(0,import_state_files_shared.string)().default("./docs/architecture").describe("The directory for features' docs."),
backlogDir:(0,import_state_files_shared.string)().nullish().describe("The directory for backlogs. Default: the feature's directory."),
gitCommitAfterStage:(0,import_state_files_shared.boolean)().default(true).describe("Commit after each stage."),
commitPrefix:(0,import_state_files_shared.string)().default("forge").describe("The prefix of Forge's commit subjects."),
branchPerFeature:(0,import_state_files_shared.boolean)().default(true).describe("Give each feature a branch."),
branchPrefix:(0,import_state_files_shared.string)().default("forge/").describe("The prefix of Forge's branch names."),
loopIterationMultiplier:(0,import_state_files_shared.number)().min(1).default(1.5).describe("The loop's iterations for each open item."),
autoInvokeNextStage:(0,import_state_files_shared.boolean)().default(true).describe("`next` runs the next command; if false, it only names it."),
docsStage:(0,import_state_files_shared._enum)(["prompt","skip"]).default("prompt").describe("`skip` omits the docs stage."),
autoVerify:(0,import_state_files_shared.boolean)().default(false).describe("Verify each stage when it ends."),
autoVerifyStages:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,
import_state_files_shared.boolean)()).default({
}).describe("`autoVerify` for single stages, by id."),
autoFix:(0,import_state_files_shared.boolean)().default(false).describe("Fix what an automatic verification finds."),
loopRunner:loopRunnerSchema};
var patternSchema=(0,import_state_files_shared.string)().trim().regex(/[^!/]/,"must not be empty"),
createPatternListSchema=description=>(0,import_state_files_shared.array)(patternSchema).default([]).describe(description),
pullRequestFilterSchema=(0,import_state_files_shared.strictObject)({
authors:createPatternListSchema("Logins of authors, such as `renovate[bot]`."),
bases:createPatternListSchema("Base branches, or patterns such as `release/*`."),
labels:createPatternListSchema("Labels.")}
).prefault({
}),
reviewKeys={
review:(0,import_state_files_shared.strictObject)({
automatic:(0,import_state_files_shared.boolean)().default(true).describe("Review a pull request when it is opened or pushed to."),
only:pullRequestFilterSchema.describe("Review automatically only what matches each list that is given here."),
skip:pullRequestFilterSchema.describe("Never review automatically what matches any list here."),
ignore:createPatternListSchema("Paths to exclude, besides lock files and generated, vendored and binary files. `!pattern` re-includes a path."),
minSeverity:(0,import_state_files_shared._enum)(import_core_finding_shared.SEVERITIES).default("minor").describe("The lowest severity that is reported."),
maxFindings:(0,import_state_files_shared.int)().min(0).max(50).default(10).describe("The maximum number of findings that one run posts. The rest are listed in the summary."),
failOn:(0,import_state_files_shared._enum)(import_core_finding_shared.SEVERITIES).optional().describe("`forge/review` fails while a finding of this severity or worse is open. Default: never."),
guidance:(0,import_state_files_shared.record)(patternSchema,(0,
import_state_files_shared.string)()).default({
}).describe("A path pattern, and the instructions for the agent when such a file changes."),
cacheMinutes:(0,import_state_files_shared.number)().min(0).default(5).describe("How long the model's provider keeps a prompt cached. An idle session is cold after that.")}
).prefault({
}).describe("How pull requests are reviewed.")};
var domainSchema=(0,import_state_files_shared.string)().trim().toLowerCase().regex(/^(\*\.(?=.+\.))?[a-z0-9_-]+(\.[a-z0-9_-]+)*(:[1-9]\d{0,4})?$/,
"must be a host name, such as example.com, *.example.com or example.com:8443"),
variableNameSchema=(0,import_state_files_shared.string)().regex(/^[A-Za-z_]\w*$/,
"must be an environment variable name").refine(name=>!/^(INPUT_|ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/.test(name),
"must not name one of Forge's credential variables"),
portSchema=(0,import_state_files_shared.int)().min(1024).max(65535).refine(port=>port!==1080&&port!==3128,
"ports 1080 and 3128 are reserved for the sandbox's proxy"),
pathSchema=(0,import_state_files_shared.string)().trim().regex(/^~?\/[^*?[\]]+$/,
"must be a path that starts with / or ~/, with no wildcard"),
sandboxKeys={
sandbox:(0,import_state_files_shared.strictObject)({
enabled:(0,import_state_files_shared.boolean)().default(true).describe("With `false`, agents and the project's commands can read Forge's token and the model key."),
registry:(0,import_state_files_shared.boolean)().default(true).describe("Whether exec and write commands may reach the project's package registries."),
domains:(0,import_state_files_shared.array)(domainSchema).default([]).describe("More hosts that exec and write commands may reach."),
ports:(0,import_state_files_shared.array)(portSchema).default([]).describe("Ports of services on the machine's localhost that exec and write commands may reach."),
variables:(0,import_state_files_shared.array)(variableNameSchema).default([]).describe("Variables that exec and write commands get as they are. The model can read them."),
maskedVariables:(0,import_state_files_shared.record)(variableNameSchema,(0,
import_state_files_shared.array)(domainSchema).min(1)).default({
}).describe("Secret variables, each with its hosts. Exec and write commands get a placeholder credential, which becomes the secret in the authorization header of HTTPS requests to those hosts."),
readable:(0,import_state_files_shared.array)(pathSchema).default([]).describe("Hidden files and directories that programs may nevertheless read."),
writable:(0,import_state_files_shared.array)(pathSchema).default([]).describe("Additional directories that exec and write commands may change.")}
).prefault({
}).describe("What agents and the project's commands may reach.")};
var triggerKeys={
labels:(0,import_state_files_shared.record)((0,import_state_files_shared.string)(),(0,
import_state_files_shared.string)()).default({
}).describe("More trigger labels: a label, and the command that it runs. Run `frg init --force` after a change."),
autoTriage:(0,import_state_files_shared._enum)(["off",
"labels","comment"]).default("off").describe("Triage every new issue, whoever opens it, and again when its reporter answers while it has the `needs-info` label. `labels` posts no comment. Run `frg init --force` after a change."),
allowedBots:(0,import_state_files_shared.array)((0,import_state_files_shared.string)()).default([]).describe("Bots that may trigger Forge, such as `renovate[bot]`.")};
var SETTINGS_FILE="forge.config.json",
settingsSchema=(0,import_state_files_shared.strictObject)({
$schema:(0,import_state_files_shared.string)().optional(),
...triggerKeys,
...agentKeys,
...reviewKeys,
...changeKeys,
...sandboxKeys,
...featureForgeKeys}
);
function parseSettings(text){
return readSettings(text).settings}
function readSettings(text=""){
let json=text.trim()?(0,import_config_syntax_shared.readJson)(text,SETTINGS_FILE):{},
parseResult=settingsSchema.safeParse(json);
if(parseResult.success)return{settings:parseResult.data,notes:[]};
let settingsIssues=parseResult.error.issues.flatMap(issue=>{
let path=issue.path.map(String);
return issue.code==="unrecognized_keys"?issue.keys.map(key=>createUnknownKeyIssue(path,
key)):[{
path,reason:issue.message}]}
),
formatIssue=({path,reason})=>`${
SETTINGS_FILE}, line ${(0,import_config_syntax_shared.findKeyLineNumber)(text,path)}: \`${path.join(".").replace(/[`\r\n]/g," ")||"{}"}\`: ${reason}`,
errors=settingsIssues.filter(({isWarning})=>!isWarning);
if(errors.length>0)throw new import_core_errors_shared.UsageError(errors.map(formatIssue).join(`

`));
return{settings:(0,import_state_files_shared.object)(settingsSchema.shape).parse(json),notes:settingsIssues.map(formatIssue)}
}
function createUnknownKeyIssue(parentPath,key){
let path=[...parentPath,key],
trimmedKey=key.trim(),
suggestion=(0,import_core_closest_match_shared.findClosestMatch)(trimmedKey,
listSchemaKeys(parentPath),
Math.min(3,Math.floor(trimmedKey.length/3)));
if(suggestion)return{path,reason:`no such setting. Did you mean \`${suggestion}\`?`};
if(parentPath.length>0)return{
path,reason:`no such setting. Use one of ${listSchemaKeys(parentPath).join(", ")}.`};
let parentKey=listSchemaKeys([]).find(name=>listSchemaKeys([name]).includes(trimmedKey)),
hint=parentKey?` If you mean \`${parentKey}.${trimmedKey}\`, move it there.`:"";
return{path,reason:`Forge has no such setting, and ignores it.${hint}`,isWarning:true}
}
var getJsonSchema=(0,import_core_once_shared.memoize)(()=>(0,import_state_files_shared.toJSONSchema)(settingsSchema,{io:"input"}));
function listSchemaKeys(path){
let node=getJsonSchema();
for(let key of path)node=node?.properties?.[key]??node?.items??node?.additionalProperties;
return Object.keys(node?.properties??{})}
