var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{WORKFLOW_FILE:()=>WORKFLOW_FILE,WorkflowNotFoundError:()=>WorkflowNotFoundError,deleteCacheEntry:()=>deleteCacheEntry,dispatchWorkflow:()=>dispatchWorkflow,parseDispatchInputs:()=>parseDispatchInputs});module.exports=__toCommonJS(stdin_exports);var import_github_contents_shared=require("./github.contents.shared.js");var import_core_job_id_shared=require("./core.job-id.shared.js");var import_state_files_shared=require("./state.files.shared.js");var import_markdown_format_shared=require("./markdown.format.shared.js");var import_github_client_shared=require("./github.client.shared.js");var import_core_errors_shared=require("./core.errors.shared.js");
var WORKFLOW_FILE="forge.yml",
WorkflowNotFoundError=class extends import_core_errors_shared.ForgeError{};
async function dispatchWorkflow(github,
workflow,
request){
let{api,owner,repo}=github,
{line,number:number2,...requestFields}=request,
inputs={number:String(number2),command:line,request:JSON.stringify(requestFields)};
try{
let{data}=await api.request("POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches",
{
owner,
repo,
workflow_id:workflow.file,
ref:workflow.branch,
inputs,
return_run_details:true,
...import_github_client_shared.IDEMPOTENT}
);
return{url:data?.html_url}
}catch(error){
let formattedPath=`\`.github/workflows/${workflow.file}\``;
throw(0,import_github_client_shared.hasStatus)(error,404,422)?await(0,import_github_contents_shared.readRemoteFile)(github,
`.github/workflows/${workflow.file}`)===void 0?new WorkflowNotFoundError(`Workflow file ${
formattedPath} does not exist on the default branch. Generate it with \`frg init\`, and merge it.`):new import_core_errors_shared.ForgeError(`Dispatching the workflow failed. ${
error.message} Check that ${formattedPath} is enabled in the Actions tab, and has the \`workflow_dispatch\` inputs that \`frg init\` generates.`):error}
}
var dispatchedRequestSchema=(0,import_state_files_shared.object)({
id:(0,import_state_files_shared.string)().regex(/^[\w.-]{1,200}$/),
cause:(0,import_state_files_shared._enum)(["label","comment","push","intake","manual","follow-up"]),
job:(0,import_state_files_shared.string)().refine(import_core_job_id_shared.isThreadJobName),
sender:(0,import_state_files_shared.string)(),
at:(0,import_state_files_shared.string)(),
head:(0,import_state_files_shared.string)().regex(/^[0-9a-f]{40,64}$/).optional(),
replyTo:(0,import_state_files_shared.number)().optional()}
);
function parseDispatchInputs(inputs,
workflowRun){
let rawNumber=inputs.number??"";
if(!/^\s*#?[1-9]\d{0,8}\s*$/.test(rawNumber))throw new import_core_errors_shared.UsageError(`Input \`number\` must be an issue or pull request number, such as 12; received ${
JSON.stringify(rawNumber)}.`);
let number2=Number(rawNumber.replace("#","")),
commandLine=(inputs.command??"").replace(/^\s*\/forge\b/i,"");
if(!inputs.request)return{
id:`run-${workflowRun.id}`,
cause:"manual",
job:(0,import_core_job_id_shared.formatJobId)((0,import_core_job_id_shared.createIssueJobId)(rawNumber)),
number:number2,
line:commandLine,
sender:workflowRun.actor,
at:new Date().toISOString()};
try{
return{...dispatchedRequestSchema.parse(JSON.parse(inputs.request)),number:number2,line:commandLine}
}catch{
throw new import_core_errors_shared.UsageError(`Input \`request\` is not a valid serialized request; received ${(0,
import_markdown_format_shared.formatInlineCode)(inputs.request.slice(0,100))}. It is reserved for Forge; leave it empty in a manual run.`)}
}
async function deleteCacheEntry({api,owner,repo},key){
await api.actions.deleteActionsCacheByKey({owner,repo,key}).catch(import_github_client_shared.ignoreNotFound)}
