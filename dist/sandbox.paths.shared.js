var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{buildPathPolicy:()=>buildPathPolicy,resolveFromHome:()=>resolveFromHome});module.exports=__toCommonJS(stdin_exports);var import_sandbox_process_shared=require("./sandbox.process.shared.js");var import_sandbox_variables_shared=require("./sandbox.variables.shared.js");
var import_node_fs=require("node:fs");
var import_node_path=require("node:path");
var import_node_fs2=require("node:fs");
var import_node_path2=require("node:path");
var HOME_TOOLCHAINS=[".rustup .cargo go/pkg sdk .m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .gradle/jdks .nuget/packages",
".nvm .volta .bun .deno .yarn/berry/cache .pyenv .virtualenvs .rbenv .rvm .gem .asdf .sdkman .dotnet .nix-profile",
".local/lib .local/pipx .cache/node .cache/ms-playwright .cache/pypoetry/virtualenvs .cache/pre-commit",
".tool-versions .python-version .ruby-version .nvmrc .config/mise .local/state/mise",
...["mise","uv/python","uv/tools","pipx","pypoetry","pnpm","fnm","virtualenvs","gem"].map(name=>`.local/share/${
name}`)].flatMap(line=>line.split(" ")),
TOOLCHAIN_VARIABLES_PATTERN=/^((JAVA|ANDROID|CARGO|RUSTUP|PNPM|VOLTA|GEM|MAVEN)_HOME|(PYENV|DOTNET)_ROOT|GOROOT|NVM_DIR|VIRTUAL_ENV|CONDA_PREFIX)$/,
INSTALLATION_ENTRIES=["lib","libexec","versions","pkg"];
function listToolchainPaths(file,env,home){
let executableDirectories=[...(env.PATH??"").split(import_node_path2.delimiter).filter(import_node_path2.isAbsolute),
...(0,import_node_path2.isAbsolute)(file)&&(0,import_node_fs2.existsSync)(file)?[(0,import_node_path2.dirname)((0,import_node_fs2.realpathSync)(file))]:[]],
installationDirectories=executableDirectories.filter(directory=>/^(\.?bin|shims)$/.test((0,import_node_path2.basename)(directory))).map(import_node_path2.dirname).filter(parentDirectory=>parentDirectory!==(0,import_node_path2.join)(home,
".local")&&!(0,import_node_fs2.existsSync)((0,import_node_path2.join)(parentDirectory,".git"))).filter(parentDirectory=>parentDirectory.includes("/node_modules")||INSTALLATION_ENTRIES.some(name=>(0,import_node_fs2.existsSync)((0,import_node_path2.join)(parentDirectory,
name)))),
configuredPaths=Object.entries(env).flatMap(([name,value])=>(TOOLCHAIN_VARIABLES_PATTERN.test(name)||import_sandbox_variables_shared.CERTIFICATE_VARIABLES.test(name))&&(0,import_node_path2.isAbsolute)(value)?value:[]);
return[...executableDirectories,
...installationDirectories,
...configuredPaths,
...HOME_TOOLCHAINS.map(path=>(0,import_node_path2.join)(home,path))]}
var CREDENTIAL_PATHS=[".ssh .gnupg .netrc .git-credentials .password-store .pgpass .vault-token .bash_history .zsh_history",
".aws .azure .kube .docker .terraform.d .config/gcloud .config/gh .config/hub .config/git/credentials",
".npmrc .yarnrc.yml .pypirc .gem/credentials .local/share/gem/credentials .cargo/credentials .cargo/credentials.toml",
".m2/settings.xml .gradle/gradle.properties .config/composer/auth.json .local/share/keyrings",
".gemini .mozilla .config/google-chrome .config/chromium"].flatMap(line=>line.split(" "));
function buildPathPolicy(program,
filesystemRules,
settings){
let resolveHomePath=path=>resolveFromHome(filesystemRules.home,path),
allowWrite=resolveExistingPaths([...program.writable,
...program.access==="read"?[]:settings.writable.map(resolveHomePath)]),
grantedPaths=resolveExistingPaths([program.cwd,
...program.readable??[],
...settings.readable.map(resolveHomePath)]),
denyRead=resolveExistingPaths([...process.platform==="linux"?["/tmp"]:[],
...filesystemRules.hiddenPaths,
...[...CREDENTIAL_PATHS,...filesystemRules.agentCredentialPaths].map(resolveHomePath)]).filter(path=>path!=="/"&&!grantedPaths.includes(path)&&!allowWrite.includes(path)),
isLinux=process.platform==="linux";
isLinux||[...denyRead,...allowWrite,program.cwd].forEach(rejectGlobPath);
let toLiteral=path=>isLinux?path:path.replace(/[*[\]]/g,"?");
denyRead.push(...resolveExistingPaths(program.hiddenPaths??[]).map(toLiteral));
let hiddenPaths=resolveExistingPaths(filesystemRules.hiddenPaths),
toolchainPaths=resolveExistingPaths(listToolchainPaths(program.file,
program.env,filesystemRules.home)).filter(path=>!hiddenPaths.some(otherPath=>otherPath===path||isInside(otherPath,
path))),
toolPaths=[...resolveExistingPaths(filesystemRules.visiblePaths),...toolchainPaths].filter(path=>path!=="/"),
excludeWritablePaths=path=>{
if(denyRead.includes(path)||allowWrite.includes(path))return[];
let isExposed=directory=>isInside(directory,
path)&&!denyRead.some(otherPath=>isInside(otherPath,
path)&&isInside(directory,otherPath));
return allowWrite.some(isExposed)?(0,import_node_fs.readdirSync)(path,
{withFileTypes:true}).filter(entry=>!entry.isSymbolicLink()).flatMap(({
name})=>excludeWritablePaths((0,import_node_path.join)(path,name))):[path]};
return{
denyRead,
allowWrite,
allowRead:[...new Set([...grantedPaths,...toolPaths])].filter(path=>denyRead.some(directory=>isInside(path,
directory))).flatMap(excludeWritablePaths),
denyWrite:resolveExistingPaths([...allowWrite.map(directory=>(0,import_node_path.join)(directory,
".git")),
...resolveExistingPaths(program.readOnly??[]).flatMap(excludeWritablePaths)])}
}
function resolveFromHome(home,path){
return(0,import_node_path.resolve)(home,path.replace(/^~\//,""))}
function rejectGlobPath(path){
let[globPath]=/^.*?[*?[\]][^/]*/.exec(path)??[];
if(globPath)throw(0,import_sandbox_process_shared.createSandboxStartError)(`path ${(0,
import_sandbox_process_shared.formatOutputExcerpt)(globPath)} contains a glob character`,
"Rename it to a name without `[`, `]`, `*` or `?`.")}
function resolveExistingPaths(paths){
return[...new Set(paths.filter(import_node_fs.existsSync).map(path=>(0,import_node_fs.realpathSync)(path)))]}
function isInside(path,directory){
return path.startsWith(`${directory}/`)}
