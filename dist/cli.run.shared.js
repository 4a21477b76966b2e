var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{processLocalRequests:()=>processLocalRequests,runLocalCommand:()=>runLocalCommand});module.exports=__toCommonJS(stdin_exports);var import_cli_legacy_sessions_shared=require("./cli.legacy-sessions.shared.js");var import_hosts_local_agent_runtime_shared=require("./hosts.local.agent-runtime.shared.js");var import_cli_background_shared=require("./cli.background.shared.js");var import_core_copy_tree_shared=require("./core.copy-tree.shared.js");var import_config_privileges_shared=require("./config.privileges.shared.js");var import_hosts_local_project_shared=require("./hosts.local.project.shared.js");var import_cli_ids_shared=require("./cli.ids.shared.js");var import_cli_context_file_shared=require("./cli.context-file.shared.js");var import_engine_agent_call_shared=require("./engine.agent-call.shared.js");var import_config_context_shared=require("./config.context.shared.js");var import_reports_json_report_shared=require("./reports.json-report.shared.js");var import_engine_prompt_shared=require("./engine.prompt.shared.js");var import_agents_bedrock_token_shared=require("./agents.bedrock-token.shared.js");var import_git_history_shared=require("./git.history.shared.js");var import_core_shell_shared=require("./core.shell.shared.js");var import_config_imports_shared=require("./config.imports.shared.js");var import_sandbox_variables_shared=require("./sandbox.variables.shared.js");var import_cli_json_output_shared=require("./cli.json-output.shared.js");var import_cli_terminal_shared=require("./cli.terminal.shared.js");var import_fdir_dist_index_shared=require("./fdir.dist.index.shared.js");var import_git_git_shared=require("./git.git.shared.js");var import_commands_backlog_definitions_shared=require("./commands.backlog.definitions.shared.js");var import_parser_parse_shared=require("./parser.parse.shared.js");var import_core_once_shared=require("./core.once.shared.js");var import_github_comments_shared=require("./github.comments.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var import_node_crypto=require("node:crypto");
var import_node_crypto2=require("node:crypto");
var import_node_os=require("node:os");
var import_node_path=require("node:path");
var import_node_fs=require("node:fs");
var import_node_path2=require("node:path");
var import_node_path3=require("node:path");
var import_node_util=require("node:util");
var import_node_fs2=require("node:fs");
var import_node_path4=require("node:path");
var import_promises=require("node:fs/promises");
var import_node_path5=require("node:path");
var import_node_fs3=require("node:fs");
var import_node_path6=require("node:path");
var import_promises2=require("node:fs/promises");
var import_node_path7=require("node:path");
var import_node_crypto3=require("node:crypto");
var import_node_fs4=require("node:fs");
var import_promises3=require("node:fs/promises");
var import_node_os2=require("node:os");
var import_node_path8=require("node:path");
var TERMINAL_REPLY={
commandPrefix:"frg",
senderMention:"",
progressIntervalMs:200,
initialState:void 0,
async postProgress(){},
postResult:async report=>report.details?{
...report,body:(0,import_markdown_format_shared.joinParagraphs)(report.body,report.details)}:report,
embedPrivateText:({title,text,path})=>({
body:(0,import_markdown_format_shared.formatDetails)(title,(0,import_markdown_format_shared.formatCodeBlock)(text)),
files:{[path]:text}
})};
var DEFAULT_BRANCH_REFS=[...["HEAD",
"main","master"].map(import_git_history_shared.toRemoteRef),
...["HEAD","main","master"].map(name=>`refs/remotes/upstream/${name}`),
...["main","master"].map(name=>`refs/heads/${name}`)],
WORKTREE_HEADS=["HEAD","MERGE_HEAD","CHERRY_PICK_HEAD"],
AUTHORING_OPERATION_PATTERN=/^(commit( \((initial|merge)\))?|revert): |^(merge|pull)\b.*: Merge made by /,
REWRITING_OPERATION_PATTERN=/^(commit \((amend|cherry-pick)\)|cherry-pick|(rebase|pull)\b.* \((pick|reword|edit|squash|fixup|continue|merge)\)): /;
async function findDefaultBranchRef(repo,
branchName){
let candidateRefs=[...branchName?[(0,import_git_history_shared.toRemoteRef)(branchName)]:[],...DEFAULT_BRANCH_REFS],
refListing=await(0,import_git_git_shared.tryGit)(repo,["for-each-ref","--format=%(refname) %(symref)",...candidateRefs]),
symrefTargets=new Map(refListing?.split(`
`).map(row=>row.split(" "))),
ref=candidateRefs.find(candidate=>symrefTargets.has(candidate));
return ref&&(symrefTargets.get(ref)||ref)}
async function listBranchCommits(repo,baseRef){
return readLog(repo,["--ignore-missing",...WORKTREE_HEADS,`^${baseRef}`])}
async function isAuthoredLocally(repo,commits){
let[authorIdentity,reflog]=await Promise.all([(0,import_git_git_shared.tryGit)(repo,
["var","GIT_AUTHOR_IDENT"]),
readLog(repo,["--walk-reflogs","--ignore-missing","HEAD","--branches"])]),
userEmail=/<(.*)>/.exec(authorIdentity??"")?.[1]?.toLowerCase(),
authoringEntries=reflog.filter(({reflogMessage})=>AUTHORING_OPERATION_PATTERN.test(reflogMessage)),
rewritingEntries=reflog.filter(({reflogMessage})=>REWRITING_OPERATION_PATTERN.test(reflogMessage)),
localShas=new Set([...authoringEntries,...rewritingEntries].map(({sha})=>sha)),
localAuthorTimes=new Set(authoringEntries.map(({authorTime})=>authorTime));
return commits.every(({
sha,authorEmail,authorTime})=>authorEmail===userEmail&&localShas.has(sha)&&localAuthorTimes.has(authorTime))}
async function readLog(repo,
args){
let output=await(0,import_git_git_shared.runGit)(repo,["log",
"--no-show-signature",
"--format=%H%x00%ae%x00%at%x00%gs",
...args,
"--"]);
return(output?output.split(`
`):[]).map(line=>{
let[sha="",email="",authorTime="",reflogMessage=""]=line.split("\0");
return{sha,authorEmail:email.toLowerCase(),authorTime,reflogMessage}
})}
function createLocalConfigSource(project){
let approvedTree=(0,import_config_imports_shared.openWorktreeTree)(project);
return{
trustedFiles:{read:(...args)=>approvedTree.read(...args)},
async openConfigSource(pendingThread){
let worktree=(0,import_config_imports_shared.openWorktreeTree)(project);
worktree.listPaths();
let pendingInspection=inspectBranch(project,void 0);
pendingInspection.catch(()=>{});
let[,defaultBranch]=await Promise.all([(0,import_config_privileges_shared.requireApproval)(project,
worktree),
pendingThread.then(thread=>openDefaultBranchIfForeign(project,thread,pendingInspection))]);
return approvedTree=worktree,
defaultBranch?{...defaultBranch,worktree}:{tree:worktree,notes:[]}
}
}
}
async function inspectBranch(project,
defaultBranch){
let ref=await findDefaultBranchRef(project,defaultBranch);
return{ref,commits:ref?await listBranchCommits(project,ref):[]}
}
async function openDefaultBranchIfForeign(project,
thread,
pendingInspection){
let isFork=thread?.kind==="pr"&&thread.isFork,
inspection=await pendingInspection,
isSameDefaultBranch=!thread||inspection.ref===(0,import_git_history_shared.toRemoteRef)(thread.defaultBranch),
{ref,commits}=isSameDefaultBranch?inspection:await inspectBranch(project,
thread.defaultBranch);
if(!ref&&!isFork||ref&&(commits.length===0||!isFork&&await isAuthoredLocally(project,commits)))return;
let reason=isFork?"The pull request is from a fork":"The worktree has commits that you did not create in this clone",
sourceDescription=ref?`come from ${(0,
import_markdown_format_shared.formatInlineCode)(ref.replace(/^refs\/\w+\//,""))}`:"are not used. Run `git fetch origin` to get those of the default branch";
return{
tree:(0,import_config_imports_shared.openCommitTree)(project,async()=>ref),
notes:[`${
reason}, so instructions, prompts, project metadata and \`review\` settings ${sourceDescription}.`]}
}
var DOTENV_NAME_PATTERN=/^\.env/,
DEPENDENCY_DIRECTORY_PATTERN=/^(node_modules|\.?venv|\.?env|vendor|\.tox|\.nox|\.bundle|\.yarn|\.pixi)$/,
RANDOM_TEXT_PATTERN=/(?=[a-z]*\d)[a-z\d]{16}|[a-z]{24}|[\da-f]{8}(-[\da-f]{4}){3}/i,
SETTING_NAME_PATTERN=/(^|_)(MODEL|REGION|HOST(NAME)?|DOMAIN|NAME|TITLE|ENV|PATH|DIR|VERSION|E?MAIL|FROM|TIME_?ZONE|TZ|OPTIONS|FLAGS)(_|$)/i;
async function findDotenvFiles(root,ignoredPaths=["./"]){
let globOptions={
dot:true,
absolute:true,
deep:2,
followSymbolicLinks:false,
ignore:["**/node_modules"]},
matchesByPath=ignoredPaths.map(path=>path.endsWith("/")?DEPENDENCY_DIRECTORY_PATTERN.test((0,import_node_path3.basename)(path))||/^\.forge\/|__pycache__/.test(path)?[]:(0,import_fdir_dist_index_shared.glob)("**/.env*",
{...globOptions,cwd:(0,import_node_path3.join)(root,path)}):DOTENV_NAME_PATTERN.test((0,import_node_path3.basename)(path))?[(0,import_node_path3.join)(root,
path)]:[]);
return[...new Set((await Promise.all(matchesByPath)).flat())]}
async function readDotenvSecrets(repository,paths){
let candidateValues=(await Promise.all(paths.map(path=>(0,import_state_files_shared.readText)(path).catch(()=>{}
)))).flatMap((text="")=>Object.entries((0,import_node_util.parseEnv)(text))).flatMap(([name,
value])=>[...isSecretCandidate(name,
value)?[value]:[],
...[URL.parse(value)?.password??""].filter(password=>isSecretCandidate("PASSWORD",password))]),
singleLineValues=candidateValues.filter(value=>!value.includes(`
`));
if(singleLineValues.length===0)return candidateValues;
let grepOutput=await(0,import_git_git_shared.runGit)(repository,["grep","-hIoF","--no-color","-f","-","HEAD"],{
input:singleLineValues.join(`
`)}
).catch(()=>""),
committedValues=new Set(grepOutput.split(`
`));
return candidateValues.filter(value=>!committedValues.has(value))}
function isSecretCandidate(name,value){
return(0,import_sandbox_variables_shared.isLikelySecret)(name,value)||/PASS|SALT/i.test(name)?!/^[a-z]{0,11}$/i.test(value):RANDOM_TEXT_PATTERN.test(value)?true:value.length>=16&&!SETTING_NAME_PATTERN.test(name)&&!/^(\.?\/|\w+:\/\/)/.test(value)}
var CONFIG_DIRECTORIES=".agents .gemini .cursor .vscode .idea .zed .husky .direnv".split(" "),
CONFIG_FILES=".envrc .pre-commit-config.yaml lefthook.yml .lefthook.yml lefthook-local.yml .lefthook".split(" ");
async function findProtectedPaths(worktree,
exemptPaths,
agentPaths){
let configDirectories=[...agentPaths.directories,...CONFIG_DIRECTORIES],
configFiles=[...agentPaths.files,...CONFIG_FILES],
configNames=new Set([...configDirectories,
...configFiles,".git"].map(name=>name.toLowerCase())),
{path:root,env}=worktree,
[fileListing="",gitPaths]=await Promise.all([(0,import_git_git_shared.tryGit)(worktree,
["ls-files","-z","--cached","--others","--exclude-standard"]),
listGitConfigPaths(worktree)]),
toRelativePaths=paths2=>[...new Set(paths2.map(path=>(0,import_node_path4.resolve)(root,
path)))].filter(path=>!exemptPaths.includes(path)).flatMap(path=>(0,import_node_fs2.existsSync)(path)?[path,(0,
import_node_fs2.realpathSync)(path)]:path).filter(path=>path.startsWith(`${
root}/`)).map(path=>(0,import_node_path4.relative)(root,
path)),
directories=toRelativePaths([...configDirectories,...gitPaths.hookDirectories]),
otherPaths=toRelativePaths([...configFiles,
import_config_context_shared.CONTEXT_FILE,
...gitPaths.files,
...fileListing.split("\0").flatMap(path=>findConfigPath(path,configNames)??[]),
...(env.PATH??"").split(import_node_path4.delimiter).filter(path=>!/\/(node_modules|\.?venv)\//.test(path))]),
paths=[...new Set([...directories,...otherPaths])],
protectedPrefixes=paths.map(path=>`${path.toLowerCase()}/`);
return{paths,directories,isProtected:path=>{
let prefix=`${path.toLowerCase()}/`;
return findConfigPath(path,
configNames)!==void 0||protectedPrefixes.some(protectedPrefix=>prefix.startsWith(protectedPrefix)||protectedPrefix.startsWith(prefix))}
}
}
function createMountPoints(root,directories){
for(let path of directories.map(directory=>(0,import_node_path4.join)(root,directory)))(0,import_node_fs2.lstatSync)(path,
{throwIfNoEntry:false})||(0,import_node_fs2.mkdirSync)(path,{recursive:true})}
function findConfigPath(path,configNames){
let segments=path.split("/"),
segmentIndex=segments.findIndex(segment=>configNames.has(segment.toLowerCase()));
return segmentIndex<0?void 0:segments.slice(0,segmentIndex+1).join("/")}
async function listGitConfigPaths(worktree){
let configEntries=[...(await(0,import_git_git_shared.tryGit)(worktree,
["config","--list","--show-origin","-z"])??"").matchAll(/file:([^\0]*)\0([^\n\0]*)\n?([^\0]*)\0/g)],
listValues=pattern=>configEntries.flatMap(([,
,key="",value=""])=>pattern.test(key)?value:[]),
commandLines=listValues(/^(core\.fsmonitor|filter\..+|diff\..+|merge\..+\.driver)$/);
return{
hookDirectories:listValues(/^core\.hookspath$/).filter(path=>!path.startsWith("~")),
files:[...listIncludedPaths(configEntries),
...configEntries.map(([,origin=""])=>origin),
...commandLines.flatMap(commandLine=>commandLine.match(/\S*\/\S+/g)??[])]}
}
function listIncludedPaths(configEntries){
return configEntries.flatMap(([,origin="",key="",value=""])=>/^include(if\..+)?\.path$/.test(key)&&!(0,import_node_path4.isAbsolute)(value)?(0,import_node_path4.join)(origin,
"..",value):[])}
var UserWorktree=class{
temporaryDirectory;
#project;
#viewPath;
#options;
#report={discardedPaths:[],conflictPaths:[]};
#runExclusively=(0,import_agents_bedrock_token_shared.pLimit)(1);
#getDotenvFiles=(0,import_core_once_shared.memoizeAsync)(async()=>findDotenvFiles(this.#project.path,
await(0,import_core_copy_tree_shared.listIgnoredPaths)(this.#project)));
#getGitDirectory=(0,import_core_once_shared.memoizeAsync)(async()=>(0,import_node_fs.existsSync)((0,import_node_path2.join)(this.#project.path,
".git/objects"))?void 0:(0,import_git_git_shared.tryGit)(this.#project,
["rev-parse","--path-format=absolute","--git-common-dir"]));
#getSync=(0,import_core_once_shared.memoizeAsync)(async()=>{
let{openWorktreeSync}=await importChunk("./sandbox.worktree-sync.js");
return openWorktreeSync(this.#project,this.#options.cacheDirectory,this.#report)}
);
readSecrets=(0,import_core_once_shared.memoizeAsync)(async()=>readDotenvSecrets(this.#project,
await this.#getDotenvFiles()));
constructor(project,options){
this.#project=project,
this.#options=options,
this.temporaryDirectory=(0,import_node_path2.join)(options.cacheDirectory,".worktrees")}
async resolveWritablePath(directory){
return directory!==this.#project.path?directory:(this.#viewPath=(await this.#getSync()).view.path,
this.#viewPath)}
drainReport(){
let{discardedPaths,conflictPaths}=this.#report;
return{discardedPaths:[...new Set(discardedPaths.splice(0))],conflictPaths:conflictPaths.splice(0)}
}
async guardProgram(program,exemptPaths,runProgram){
let{path:root}=this.#project,
worktreePaths=program.writable.filter(path=>path===root||(0,import_node_fs.existsSync)((0,import_node_path2.join)(path,".git"))),
[dotenvFiles,gitDirectory]=await Promise.all([this.#getDotenvFiles(),this.#getGitDirectory()]),
guardedProgram={
...program,
readable:[...program.readable??[],...gitDirectory?[gitDirectory]:[]],
hiddenPaths:[...program.hiddenPaths??[],...program.access==="read"?dotenvFiles:[]]};
if(program.access==="read"||worktreePaths.length===0)return runProgram(guardedProgram);
if(worktreePaths.some(path=>path===root||path===this.#viewPath))return this.#runExclusively(()=>this.#runInView(guardedProgram,
exemptPaths,runProgram));
let protectedPaths=await Promise.all(worktreePaths.map(async path=>{
let{paths,directories}=await findProtectedPaths({
...this.#project,path},
exemptPaths,
this.#options.agentConfigPaths);
return createMountPoints(path,directories),
paths.map(protectedPath=>(0,import_node_path2.join)(path,protectedPath))}
));
return runProgram({
...guardedProgram,
readOnly:[...program.readOnly??[],...protectedPaths.flat()]}
)}
async#runInView(program,exemptPaths,runProgram){
let{path:root}=this.#project,
{jobsDirectory}=this.#options,
sharedPaths=[jobsDirectory,...exemptPaths].filter(path=>path.startsWith(`${
root}/`)).map(path=>(0,import_node_path2.relative)(root,
path)).filter(path=>!(0,import_core_copy_tree_shared.findNonDirectoryParent)(root,
path)&&!(0,import_core_copy_tree_shared.readStats)((0,import_node_path2.join)(root,path))?.isSymbolicLink()),
worktreeSync=await this.#getSync(),
{view}=worktreeSync,
[baseline,{paths,isProtected}]=await Promise.all([worktreeSync.start(sharedPaths),
findProtectedPaths(this.#project,exemptPaths,this.#options.agentConfigPaths)]),
toViewPath=path=>`${
path}/`.startsWith(`${root}/`)&&!baseline.isExempt((0,import_node_path2.relative)(root,path))?view.path+path.slice(root.length):path,
readOnlyPaths=[...program.readOnly??[],...paths.map(path=>(0,import_node_path2.join)(root,path))];
try{
return await runProgram({
...program,
cwd:toViewPath(program.cwd),
writable:program.writable.map(toViewPath),
readOnly:[...readOnlyPaths.map(toViewPath),...view.path===root?[]:[root]]},
command=>view.wrapCommand(command))}finally{
await worktreeSync.apply(baseline,isProtected)}
}
};
function createLocalMachine({
project,
promptsDirectory,
trustedFiles,
log,
signal}){
let{GITHUB_TOKEN,GH_TOKEN,...env}=project.env,
homeDirectory=env.HOME??(0,import_node_os.homedir)(),
cacheDirectory=(0,import_node_path.join)(env.XDG_CACHE_HOME||(0,import_node_path.join)(homeDirectory,".cache"),"forge"),
projectCacheDirectory=(0,import_node_path.join)(cacheDirectory,(0,import_state_files_shared.hashText)(project.path)),
userLogin={userHome:homeDirectory,env},
machine={
env,
login:(0,import_hosts_local_agent_runtime_shared.createUserLogin)(userLogin),
agentHomes:(0,import_hosts_local_agent_runtime_shared.createLocalAgentHomes)(projectCacheDirectory,userLogin),
installAgent:import_hosts_local_agent_runtime_shared.rejectMissingAgent,
promptsDirectory,
secrets:(0,import_sandbox_variables_shared.listSecretValues)(project.env)},
jobsDirectory=(0,import_node_path.join)(project.path,import_cli_context_file_shared.WORK_DIRECTORY),
agentVariables=import_agents_bedrock_token_shared.AGENTS.flatMap(({configDirectory})=>configDirectory?.variable??[]),
relocatedDirectories=[...RELOCATION_VARIABLES,...agentVariables].flatMap(name=>env[name]||[]),
filesystemRules={
home:homeDirectory,
hiddenPaths:[homeDirectory,jobsDirectory,cacheDirectory,...relocatedDirectories,...DATA_DIRECTORIES],
visiblePaths:[project.path,(0,import_node_path.join)(jobsDirectory,".gitignore")],
agentCredentialPaths:(0,import_agents_bedrock_token_shared.listAgentCredentialPaths)()},
worktree=new UserWorktree({
...project,env},
{cacheDirectory:projectCacheDirectory,jobsDirectory,agentConfigPaths:(0,import_agents_bedrock_token_shared.listAgentConfigPaths)()}
);
return{
...machine,
worktree,
...(0,import_reports_json_report_shared.createSandbox)({
...machine,
filesystemRules,
buildEnvironment:BUILD_ENVIRONMENT,
trustedFiles,
worktree,
processEnv:env,
log,
signal}
)}
}
var BUILD_ENVIRONMENT={
getDefaultEnv:import_reports_json_report_shared.getCacheVariables,
addPackageDirectories:async program=>program},
DATA_DIRECTORIES=process.platform==="linux"?["/home",
"/root","/mnt","/media","/run/media","/srv"]:[],
RELOCATION_VARIABLES=["XDG_CONFIG_HOME",
"XDG_DATA_HOME","XDG_STATE_HOME","XDG_RUNTIME_DIR",
"GH_CONFIG_DIR","GNUPGHOME"];
var BRANCH_WORKTREE_DIRECTORY="tree";
async function openBranchWorktree(workspace,
branchName){
let project=await workspace.checkout();
if(!await(0,import_git_history_shared.resolveRevision)(project,"HEAD"))throw new import_core_errors_shared.ForgeError("Cannot create the feature branch: `HEAD` does not resolve to a commit. Run the command in a git repository with at least one commit.");
let jobWorktreePath=(0,import_node_path6.join)(workspace.job.directory,BRANCH_WORKTREE_DIRECTORY),
[existingWorktreePath,remoteTipSha]=await Promise.all([findWorktreePath(project,
branchName),(0,
import_engine_agent_call_shared.fetchRemoteTip)(workspace,project,branchName)]),
repo={...project,path:existingWorktreePath??jobWorktreePath};
if(!existingWorktreePath){
let worktreeArgs=await(0,import_git_history_shared.resolveRevision)(project,
`refs/heads/${branchName}`)?[jobWorktreePath,
branchName]:["--no-track",
"-b",branchName,jobWorktreePath,remoteTipSha??"HEAD"];
await(0,import_git_git_shared.runGit)(project,["worktree","add","--quiet","--force",...worktreeArgs])}
if(remoteTipSha&&!await(0,import_git_history_shared.isAncestor)(repo,
remoteTipSha,"HEAD")&&!await(0,import_engine_agent_call_shared.tryFastForward)(repo,
remoteTipSha))throw new import_core_errors_shared.ForgeError(`${(0,
import_markdown_format_shared.formatInlineCode)(branchName)} has diverged from its remote branch. Merge ${(0,import_markdown_format_shared.formatInlineCode)(`origin/${branchName}`)} in ${(0,import_markdown_format_shared.formatInlineCode)(repo.path)}, then run the command again.`);
return{
repo,
name:branchName,
base:remoteTipSha??await(0,import_git_history_shared.getHeadSha)(repo),
persistentPath:repo.path}
}
async function findWorktreePath(project,branch){
return(await(0,import_git_git_shared.runGit)(project,
["worktree","list","--porcelain"])).split(`

`).map(worktreeRecord=>worktreeRecord.split(`
`)).filter(lines=>lines.includes(`branch refs/heads/${
branch}`)).map(([firstLine=""])=>firstLine.replace("worktree ",
"")).find(path=>(0,import_node_fs3.existsSync)(path))}
var DOTENV_PATH_PATTERN=/(^|\/)\.env[^/]*(?<!\.(example|sample|template))$/;
async function resolveLocalDiffEndpoints(scope,
repo,
checkedOutSha,
options){
return{head:await resolveLocalHead(scope,
repo,checkedOutSha,options),
target:await resolveBaseRef(scope,repo,options)}
}
async function resolveBaseRef({
thread},
repo,
{allowFallbacks,baseBranch}){
if(thread?.kind==="pr")return(0,import_git_history_shared.fetchBranch)(repo,thread.base.branch);
let baseRef=await(0,import_git_history_shared.findLocalBaseRef)(repo,baseBranch?[baseBranch,`origin/${baseBranch}`]:void 0);
if(baseRef||allowFallbacks)return baseRef??"HEAD";
throw new import_core_errors_shared.UsageError(`Base branch ${(0,
import_markdown_format_shared.formatInlineCode)(baseBranch??"main")} does not exist. Specify one with \`--base <branch>\`.`)}
async function resolveLocalHead(scope,
repo,
checkedOutSha,
{allowFallbacks}){
let{thread}=scope;
if(thread?.kind!=="pr")return commitWorktree(scope,repo,checkedOutSha);
let{commit:remoteSha,branch}=thread.head;
if(allowFallbacks&&!await(0,import_git_history_shared.isAncestor)(repo,remoteSha,checkedOutSha))return fetchPullRequestHead(scope,
repo,thread);
let head=await commitWorktree(scope,repo,checkedOutSha);
if(allowFallbacks||head===remoteSha)return head;
if(scope.shouldPublish)throw new import_core_errors_shared.UsageError(`Cannot publish the review: the worktree differs from the pull request's head commit, ${(0,
import_git_history_shared.toShortSha)(remoteSha)}. Check it out with a clean worktree, or omit \`--publish\`.`);
if(checkedOutSha!==remoteSha&&await(0,import_git_git_shared.runGit)(repo,["branch","--show-current"])!==branch)throw new import_core_errors_shared.UsageError(`Pull request #${
thread.number} is not checked out. Run \`gh pr checkout ${thread.number}\` first.`);
return head}
async function fetchPullRequestHead(scope,
repo,
{head,number}){
return await(0,import_git_git_shared.fetchFromOrigin)(repo,[head.commit]),
scope.notes.push(`Your worktree lacks the pull request's newest commit, so the files that the agent read do not match the diff. Run \`gh pr checkout ${
number}\` to update it.`),
head.commit}
async function commitWorktree(scope,repo,parentSha){
let[listing,parentTree]=await Promise.all([(0,import_git_git_shared.runGit)(repo,
["ls-files","-z","--others","--exclude-standard"]),(0,
import_git_git_shared.runGit)(repo,["rev-parse",`${parentSha}^{tree}`])]),
untrackedPaths=listing.split("\0").filter(path=>path&&path!==import_config_context_shared.CONTEXT_FILE),
[omittedPaths,reason]=scope.shouldPublish?[untrackedPaths,
"a published review covers only the pull request"]:[untrackedPaths.filter(path=>DOTENV_PATH_PATTERN.test(path)),
"`.env` files may contain secrets"];
omittedPaths.length>0&&scope.notes.push(`The diff omits the untracked ${(0,
import_markdown_format_shared.formatNameList)(omittedPaths)}: ${reason}.`);
let{tree}=await(0,import_git_history_shared.createSnapshot)(repo,[import_config_context_shared.CONTEXT_FILE,...omittedPaths]);
return tree===parentTree?parentSha:(0,import_engine_agent_call_shared.createScratchCommit)(repo,tree,parentSha)}
async function withWorktreeCopy(parentDirectory,
repo,
callback){
if(!await(0,import_git_git_shared.tryGit)(repo,["rev-parse","--verify","HEAD"]))throw new import_core_errors_shared.ForgeError("This command runs in a temporary worktree, which requires a git repository with at least one commit. Create a commit first.");
let worktree={...repo,path:(0,import_node_path7.join)(parentDirectory,"copy")};
await(0,import_promises2.rm)(worktree.path,{recursive:true,force:true}),
await(0,import_git_git_shared.runGit)(repo,["worktree",
"add",
"--quiet",
"--force",
"--detach",
"--no-checkout",
worktree.path,
"HEAD"]);
try{
let[,paths,ignoredPaths]=await Promise.all([(0,import_git_git_shared.runGit)(worktree,
["read-tree","HEAD"]),
listWorktreePaths(repo,["--cached"]),
listWorktreePaths(repo,["--ignored","--directory"])]);
return await(0,import_core_copy_tree_shared.copyTree)(repo.path,worktree.path,[...paths,
...ignoredPaths.filter(path=>!path.startsWith(".forge/"))]),
await callback(worktree)}finally{
await(0,import_git_git_shared.tryGit)(repo,["worktree","remove","--force","--force",worktree.path])}
}
async function listWorktreePaths(repo,extraArgs){
return(await(0,import_git_git_shared.runGit)(repo,["ls-files","-z","--others","--exclude-standard",...extraArgs])).split("\0").filter(Boolean)}
var FILTER_POLICY={
configureWorktree:async repo=>repo,
configureCommit:import_engine_prompt_shared.requireFilters,
getHashFlag:path=>`--path=${path}`,
catFileMode:"--filters",
findUnappliedPaths:(repo,paths,revisions)=>(0,import_engine_prompt_shared.findUnappliedFilters)(repo,
{paths,revisions,canRunFilters:true}),
findUnstorablePaths:async()=>new Map,
explanation:"which git would not apply. Configure the filter in this clone, and leave the attribute unchanged"};
function createLocalWorkspace(project,
options){
let workspace={
...options,
filters:FILTER_POLICY,
refBackup:{async pushRefs(){},fetchRefs:async()=>[],async pruneCommits(){}},
checkout:async()=>project,
switchToWorkBranch:async()=>{},
openBranchWorktree:branchName=>openBranchWorktree(workspace,branchName),
withTemporaryWorktree:(repo,callback)=>withWorktreeCopy((0,import_node_path5.join)(options.temporaryDirectory,
options.job.name),repo,callback),
async releaseWorktree(repo,path){
await(0,import_promises.rm)(path,{recursive:true,force:true}),
await(0,import_git_git_shared.runGit)(repo,["worktree","remove","--force",path])},
fetchBaseBranch:import_git_history_shared.fetchBranch,
fetchMissingCommits:async()=>false,
resolveDiffEndpoints:(...args)=>resolveLocalDiffEndpoints(options,...args),
emptyDiffRemedy:"Edit the code, or switch to the branch that has the change.",
getBranchTip,
hasRemoteAdvanced:async()=>false,
updateWorkflows:async()=>{},
async listUserEdits(repo){
let{head,tree}=await(0,import_git_history_shared.createSnapshot)(repo);
return head?(await(0,import_git_history_shared.listTreeChanges)(repo,head,tree)).map(({path})=>path):[]},
retainFiles:(repo,files)=>(0,import_state_files_shared.applyChanges)(repo.path,files),
readEphemeralFile:async()=>{},
formatRestoreHint:tree=>` If an edit was yours, \`git restore --source=${
tree.slice(0,12)} <file>\` restores it.`,
resolveUserPath:(checkoutPath,path)=>(0,import_promises.realpath)((0,import_node_path5.resolve)(checkoutPath,path)).catch(()=>{})};
return workspace}
async function getBranchTip({repo,name}){
if(await(0,import_git_git_shared.tryGit)(repo,["symbolic-ref","HEAD"])===`refs/heads/${name}`)return(0,import_git_history_shared.getHeadSha)(repo);
throw new import_core_errors_shared.ForgeError(`Worktree ${(0,
import_markdown_format_shared.formatInlineCode)(repo.path)} is no longer on branch ${(0,import_markdown_format_shared.formatInlineCode)(name)}. Rerun \`loop run\`.`)}
function createLocalHost({
registry,
project,
github,
promptsDirectory,
log,
signal}){
let{trustedFiles,openConfigSource}=createLocalConfigSource(project),
machine=createLocalMachine({project,promptsDirectory,trustedFiles,log,signal}),
queue=[];
return{
registry,
github,
run:{id:(0,import_node_crypto2.randomUUID)()},
log,
signal,
deadlineMs:Number.POSITIVE_INFINITY,
machine,
policy:{
shouldPublish:false,
shouldPublishFailures:false,
shouldRecordUsageErrors:false,
shouldAutoRetry:false,
maxRateLimitWaits:24},
stateStore:(0,import_cli_legacy_sessions_shared.createLocalStore)(project,{shouldSeed:github!==void 0,log,signal}),
scheduler:{
async enqueue(request){
queue.push(request)},
dequeue:()=>queue.shift()},
openConfigSource,
createWorkspace:scope=>createLocalWorkspace(project,
{
...scope,
github,
secrets:machine.secrets,
temporaryDirectory:machine.worktree.temporaryDirectory}
),
createReplyTarget:()=>TERMINAL_REPLY,
async beforeCommand({command:{name,isCommentOnly}}){
if(isCommentOnly)throw new import_core_errors_shared.UsageError(`\`${
name}\` is supported only on GitHub. Post \`/forge ${name}\` as a comment on the pull request.`)}
}
}
function createPreviewHost(options){
let{project,github,log,signal}=options,
host=createLocalHost(options),
root=(0,import_node_path8.join)((0,import_node_os2.tmpdir)(),`forge-preview-${(0,import_node_crypto3.randomUUID)()}`),
temporaryStore=(0,import_cli_legacy_sessions_shared.createLocalStore)(project,{root,shouldSeed:github!==void 0,log,signal}),
restorePaths=text=>text.replaceAll(root,
()=>(0,import_node_path8.join)(project.path,import_cli_context_file_shared.WORK_DIRECTORY));
return{
...host,
machine:{
...host.machine,
warmUp(){},
async prepare(){},
isSandboxed:()=>false,
installAgent:async({binary})=>binary},
stateStore:{
...temporaryStore,
async openJob(jobId){
await(0,import_promises3.mkdir)(root,{mode:448}),
await copyJobDirectory((0,import_cli_context_file_shared.getJobDirectory)(project,jobId),(0,import_node_path8.join)(root,(0,import_core_job_id_shared.formatJobId)(jobId)));
let store=await temporaryStore.openJob(jobId);
return{
...store,
close:()=>store.close().then(()=>(0,import_promises3.rm)(root,{recursive:true,force:true}))}
}
},
scheduler:{async enqueue(){},dequeue:()=>{}},
createWorkspace(scope){
let workspace=host.createWorkspace(scope);
return{...workspace,openBranchWorktree:branchName=>exportBranch(workspace,branchName)}
},
createReplyTarget:()=>({
...TERMINAL_REPLY,
postResult:report=>TERMINAL_REPLY.postResult({
...report,body:restorePaths(report.body),files:[]})}),
async interceptTurn(turn){
throw new import_core_errors_shared.PromptPreview(restorePaths(await(0,import_engine_agent_call_shared.renderTurnPrompt)(turn)))},
interceptResult({plan}){
if(plan!==void 0)throw new import_core_errors_shared.UsageError("The command sends no prompt, so `--print-prompt` has nothing to print. Run it without that flag.")}
}
}
async function copyJobDirectory(source,destination){
if(!(0,import_node_fs4.existsSync)(source))return;
let worktreePath=(0,import_node_path8.join)(source,BRANCH_WORKTREE_DIRECTORY);
await(0,import_promises3.cp)(source,destination,{
recursive:true,
verbatimSymlinks:true,
filter:path=>path!==worktreePath}
)}
async function exportBranch(workspace,name){
let project=await workspace.checkout(),
[worktreePath,localTip,remoteTip]=await Promise.all([findWorktreePath(project,
name),(0,
import_git_history_shared.resolveRevision)(project,`refs/heads/${name}`),(0,
import_engine_agent_call_shared.fetchRemoteTip)(workspace,project,name)]),
isRemoteAhead=remoteTip&&!(localTip&&await(0,import_git_history_shared.isAncestor)(project,remoteTip,localTip)),
tip=isRemoteAhead?remoteTip:localTip??await(0,import_git_history_shared.getHeadSha)(project);
if(worktreePath&&!isRemoteAhead)return{repo:{...project,path:worktreePath},name,base:tip};
let repo={...project,path:(0,import_node_path8.join)(workspace.job.directory,BRANCH_WORKTREE_DIRECTORY)};
await(0,import_git_git_shared.runGit)(project,["clone","--quiet","--shared","--no-checkout","--template=",".",repo.path]),
await(0,import_git_git_shared.runGit)(repo,["update-ref","--no-deref","HEAD",tip]),
await(0,import_git_git_shared.runGit)(repo,["read-tree",tip]);
let env={...project.env,GIT_INDEX_FILE:(0,import_node_path8.join)(repo.path,".git/index")};
return await(0,import_git_git_shared.runGit)({...project,env},["checkout-index","--all",`--prefix=${repo.path}/`]),
{repo,name,base:tip}
}
async function runLocalCommand(invocation,terminal){(0,
import_cli_ids_shared.rejectBareNumber)(invocation);
let{cwd,env}=terminal,
project=await(0,import_hosts_local_project_shared.findProject)(cwd,env),
getGitHub=(0,import_core_once_shared.memoizeAsync)(()=>(0,import_hosts_local_project_shared.findGitHubRepository)(project));
if(["status",
"usage","stop"].includes(invocation.name)||getGitHub(),
await(0,import_config_privileges_shared.requireStateApproval)(project),
invocation.name==="status")return(await importChunk("./cli.status.js")).runStatusCommand(invocation,
project,cwd);
if(invocation.name==="usage")return(await importChunk("./cli.usage.js")).runUsageCommand(invocation,
project,cwd);
if(invocation.name==="stop")throw new import_core_errors_shared.UsageError("Command `stop` is supported only on GitHub: post `/forge stop` in the thread. Locally, press Ctrl-C, or run `frg loop stop` to stop the loop.");
let{flags}=invocation,
{command,jobId,number,impliedFlags}=await(0,import_cli_ids_shared.resolveCommandTarget)(invocation,project,cwd),
resolvedInvocation={
name:command.name,
flags:{...flags,...impliedFlags},
text:invocation.text.trim()},
request={
id:`local-${(0,import_node_crypto.randomUUID)()}`,
cause:"terminal",
job:(0,import_core_job_id_shared.formatJobId)(jobId),
number,
line:(0,import_parser_parse_shared.formatCommandLine)(resolvedInvocation),
sender:env.USER??"you",
at:new Date().toISOString()},
log=flags.quiet?()=>{}:import_cli_terminal_shared.printProgress;
return processLocalRequests({
request,invocation:resolvedInvocation},
{flags,project,terminal,log,getGitHub},
flags["print-prompt"]?void 0:import_cli_background_shared.dispatchToBackgroundLoop)}
async function processLocalRequests(initialRequest,
runContext,
interceptRequest){
let{flags,project,terminal,log}=runContext,
interruptController=new AbortController;
for(let signalName of["SIGINT","SIGTERM","SIGHUP"])process.on(signalName,
()=>interruptController.abort(new import_core_errors_shared.InterruptionError("cancelled",
"The session is saved.")));
let isPreview=flags["print-prompt"];
isPreview||await(0,import_cli_legacy_sessions_shared.migrateSessions)(project,{log,signal:interruptController.signal});
let github=await(runContext.getGitHub?.()??(0,import_hosts_local_project_shared.findGitHubRepository)(project)),
canPublish=github!==void 0&&initialRequest.request.number!==void 0;
if(flags.publish&&!canPublish)throw new import_core_errors_shared.UsageError("Cannot publish: `--publish` needs a number in `--issue` or `--pr`, a remote `origin` on GitHub, and GITHUB_TOKEN or `gh auth login`.");
let host=(isPreview?createPreviewHost:createLocalHost)({
registry:import_commands_backlog_definitions_shared.COMMAND_REGISTRY,
project,
github,
promptsDirectory:terminal.promptsDirectory,
log,
signal:interruptController.signal}
),
exitCode=import_cli_terminal_shared.EXIT_CODES.done;
return await(0,import_reports_json_report_shared.processRequests)(host,initialRequest,{
async tryDelegate(parsedRequest){
interruptController.signal.throwIfAborted();
let interceptedExitCode=await interceptRequest?.(parsedRequest,
runContext,
interruptController.signal);
return exitCode=interceptedExitCode??exitCode,
interceptedExitCode!==void 0},
async onReport(report,request){
let nextCommands=report.next.filter(commandLine=>canPublish||!/\bpublish$/.test(commandLine)).map(commandLine=>appendIdFlags(commandLine,
flags));
await printReport({...report,next:nextCommands},request,flags.json??false),
exitCode=report.isUsageError?import_cli_terminal_shared.EXIT_CODES.misuse:import_cli_terminal_shared.EXIT_CODES[report.status]}
}),
exitCode}
function appendIdFlags(commandLine,flags){
let quoteArgument=word=>/^[\w./-]+$/.test(word)?word:(0,import_core_shell_shared.quoteShellArgument)(word),
missingFlags=import_cli_ids_shared.ID_FLAGS.filter(name=>!commandLine.includes(`--${name}`));
return[commandLine,
...missingFlags.flatMap(name=>flags[name]?`--${name} ${quoteArgument(flags[name])}`:[])].join(" ")}
async function printReport(report,request,isJson){
let files=report.files.map(path=>`${import_cli_context_file_shared.WORK_DIRECTORY}/${request.job}/${path}`);
if(isJson)process.stdout.write((0,import_state_files_shared.toJson)((0,import_cli_json_output_shared.toResultJson)({
...(0,import_reports_json_report_shared.toJsonReport)(report,request),body:report.prompt??report.body,files})));else if(report.prompt)process.stdout.write(report.prompt);else{
let notes=[...report.notes,
...files.length>0?[`Saved as ${files.map(path=>`\`${path}\``).join(", ")}.`]:[]],
markdown=report.isUsageError?report.body:(0,import_github_comments_shared.renderReport)({...report,notes},"frg");
await(0,import_cli_terminal_shared.printMarkdown)(markdown,
import_cli_terminal_shared.EXIT_CODES[report.status]===import_cli_terminal_shared.EXIT_CODES.done?process.stdout:process.stderr)}
}
