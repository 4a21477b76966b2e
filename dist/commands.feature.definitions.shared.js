var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{ANSWER_OUTPUT:()=>ANSWER_OUTPUT,ISSUE_FILE:()=>ISSUE_FILE,SUMMARY_OUTPUT:()=>SUMMARY_OUTPUT,TICKET_FILE:()=>TICKET_FILE,createDiagnosisOutputs:()=>createDiagnosisOutputs,featureCommands:()=>featureCommands});module.exports=__toCommonJS(stdin_exports);var ISSUE_FILE="issue/issue.md",
TICKET_FILE="ticket/ticket.md",
ANSWER_OUTPUT={path:"answer.md",description:"the answer"},
SUMMARY_OUTPUT={
path:"summary.md",
description:"a commit subject of at most 72 characters, an empty line, then a few lines for the reviewer"},
createDiagnosisOutputs=path=>[{
path,description:"the report"},
{path:"command.txt",description:"the command, if you had to find it",optional:true}
];
var STAGE_FLAGS=["all","warm","resume","restart","force","publish"],
featureDefaults={
access:"write",
on:"thread",
flags:["publish"]},
defineAgent=(name,
role,
outputs=[])=>({
group:`feature_${name}`,
role,
directory:`feature/${name}`,
outputs}),
defineArtifact=(path,description,optional=false)=>({
path,
description,
isDocument:true,
optional}),
defineStageCommand=(name,
summary,
role,
artifacts)=>({
...featureDefaults,
name:`feature ${name}`,
summary,
agent:defineAgent(name,role,[...artifacts,
{path:"questions.json",description:"your questions",optional:true}
]),
flags:name==="docs"?[...STAGE_FLAGS,"skip"]:STAGE_FLAGS}),
featureCommands=[{
...featureDefaults,
name:"feature start",
summary:"Create the feature's branch, write its PRD and open a draft pull request; a name may follow",
on:"issue",
agent:defineAgent("prd","product_manager"),
flags:["all","force","publish"]},
defineStageCommand("prd",
"Stage 1: write the requirements, or revise them with your feedback",
"product_manager",
[defineArtifact("PRD.md","the requirements")]),
defineStageCommand("tech","Stage 2: decide the design","software_architect",[defineArtifact("tech-spec.md",
"the design")]),
defineStageCommand("specs","Stage 3: write the specs to build from","software_architect",[defineArtifact("[0-9][0-9]-*.md",
"the numbered specs"),
defineArtifact("TRACEABILITY.md","where each requirement is specified")]),
defineStageCommand("backlog","Stage 4: split the specs into items for the loop","software_architect",[defineArtifact("backlog.json",
"the backlog")]),
defineStageCommand("docs","Stage 6: document what was built","technical_writer",[defineArtifact("README.md",
"the overview"),
defineArtifact("api-reference.md","the reference"),
defineArtifact("architecture.md","how it works inside",true),
defineArtifact("guides/*.md","one guide for each task",true)]),
{
...featureDefaults,
name:"feature next",
aliasScopes:["issue","pr"],
summary:"Run the feature's next command",
agent:defineAgent("next","software_architect"),
flags:["all","warm","resume","restart","publish"]},
{
...featureDefaults,
name:"feature answer",
aliasScopes:["issue","pr"],
summary:"Answer a stage's questions, so that it continues",
agent:defineAgent("answer","software_architect"),
requiredText:"answers",
flags:["all","publish"]},
{
...featureDefaults,
name:"feature verify",
aliasScopes:["issue","pr"],
summary:"Verify the latest finished stage, or the one that you name, in a clean session",
agent:defineAgent("verify","software_architect",[{
path:"verification.json",description:"what you found"}
]),
flags:["all","skip","publish"]},
{
...featureDefaults,
name:"feature fix",
aliasScopes:["issue"],
summary:"Fix the findings of a stage's verification",
agent:defineAgent("fix","software_architect"),
flags:["all","publish"]},
{
...featureDefaults,
name:"feature status",
summary:"Show the stages and the next command",
access:"none",
flags:[]},
{
...featureDefaults,
name:"feature pause",
aliasScopes:["issue","feature"],
summary:"Stop work on the feature until it is resumed"},
{
...featureDefaults,
name:"feature resume",
aliasScopes:["issue","feature"],
summary:"Resume a paused or abandoned feature"},
{
...featureDefaults,
name:"feature abandon",
summary:"Abandon the feature; its branch and files are retained"}
];
