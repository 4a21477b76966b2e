var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{findGitHubRepository:()=>findGitHubRepository,findProject:()=>findProject,findRemote:()=>findRemote});module.exports=__toCommonJS(stdin_exports);var import_github_server_shared=require("./github.server.shared.js");var import_git_git_shared=require("./git.git.shared.js");
var import_node_child_process=require("node:child_process");
var import_node_util=require("node:util");
async function findProject(cwd,env){
return{path:await(0,import_git_git_shared.tryGit)({path:cwd,env},["rev-parse","--show-toplevel"])??cwd,env}
}
async function findRemote(project){
let originUrl=await(0,import_git_git_shared.tryGit)(project,["config","--get","remote.origin.url"]),
[,host,repository]=/^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(originUrl??"")??[],
{GITHUB_SERVER_URL,GH_HOST}=project.env,
serverUrl=[GITHUB_SERVER_URL,
GH_HOST&&`https://${GH_HOST}`,"https://github.com"].find(server=>server&&URL.parse(server)?.hostname===host?.toLowerCase());
return serverUrl&&repository?{serverUrl,repository}:void 0}
async function findGitHubRepository(project){
let remote=await findRemote(project);
if(!remote)return;
let{env}=project,
{host}=new URL(remote.serverUrl),
token=env.GITHUB_TOKEN||env.GH_TOKEN||await(0,import_node_util.promisify)(import_node_child_process.execFile)("gh",
["auth","token","--hostname",host],{env}).then(({
stdout})=>stdout.trim(),
()=>"");
if(!token)return;
let baseUrl=env.GITHUB_API_URL??((0,import_github_server_shared.isEnterpriseServer)(remote.serverUrl)?`${
remote.serverUrl}/api/v3`:`https://api.${host}`),
{createGitHubClient}=await importChunk("./github.client.js");
return createGitHubClient({...remote,token,baseUrl})}
