var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{COMMAND_REGISTRY:()=>COMMAND_REGISTRY});module.exports=__toCommonJS(stdin_exports);var import_commands_feature_definitions_shared=require("./commands.feature.definitions.shared.js");var import_parser_command_definition_shared=require("./parser.command-definition.shared.js");
var backlogDefaults={access:"read",on:"repository"},
agentDefaults={group:"backlog",role:"product_manager",directory:"backlog"},
inputs=["backlog/roadmap.md"],
backlogCommands=[{
...backlogDefaults,
name:"backlog create",
summary:"Group the open issues into a roadmap",
agent:{
...agentDefaults,
outputs:[{path:"roadmap.md",description:"the roadmap",isDocument:true}]},
flags:["edit"],
next:["backlog review","backlog rank"]},
{
...backlogDefaults,
name:"backlog review",
summary:"Find duplicate, stale, unclear and oversized issues",
agent:{
...agentDefaults,
inputs,
outputs:[{path:"review.md",description:"the health check",isDocument:true}]},
flags:["edit"],
next:["backlog rank"]},
{
...backlogDefaults,
name:"backlog rank",
summary:"Rank the open issues, with reasons",
agent:{
...agentDefaults,
inputs,
outputs:[{path:"ranked_backlog.md",description:"the ranking",isDocument:true}]},
flags:["edit"]},
{
...backlogDefaults,
name:"backlog ask",
summary:"Answer a question about the open issues",
agent:{...agentDefaults,inputs,outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]},
requiredText:"question"}
];
var codeAgent={group:"code",role:"software_engineer",directory:"code"},
codeCommands=[{
name:"code create",
summary:"Implement the issue, by its plan if it has one",
access:"write",
on:"thread",
agent:{
...codeAgent,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[import_commands_feature_definitions_shared.SUMMARY_OUTPUT,
{path:"tasks.md",description:"the plan's checklist, ticked",isDocument:true,optional:true}
]},
flags:["implement"],
next:["code review","docs create"]},
{
name:"code refactor",
summary:"Restructure code without changing its behaviour",
access:"write",
on:"thread",
agent:{...codeAgent,inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],outputs:[import_commands_feature_definitions_shared.SUMMARY_OUTPUT]},
next:["code review"]},
{
name:"code document",
summary:"Write doc comments in the code",
access:"write",
on:"thread",
agent:{...codeAgent,role:"technical_writer",inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],outputs:[import_commands_feature_definitions_shared.SUMMARY_OUTPUT]},
flags:["edit"]},
{
name:"code build",
summary:"Build the project, and diagnose any failure",
access:"exec",
on:"thread",
agent:{...codeAgent,role:"software_architect",outputs:(0,import_commands_feature_definitions_shared.createDiagnosisOutputs)("build_report.md")},
next:["code test"]},
{
name:"code test",
summary:"Run the tests, and diagnose any failure",
access:"exec",
on:"thread",
agent:{...codeAgent,outputs:(0,import_commands_feature_definitions_shared.createDiagnosisOutputs)("test_report.md")},
flags:["implement"]},
{
name:"code ask",
summary:"Answer a question about the job's code and plan",
access:"read",
requiredText:"question",
on:"thread",
agent:{
...codeAgent,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]}
},
{
name:"code review",
summary:"Check the job's change against its issue and plan",
access:"read",
on:"thread",
agent:{
group:"code_review",
role:"software_architect",
directory:"code",
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{path:"review.md",description:"the review",isDocument:true}]},
flags:["edit","lite"]}
];
var docsAgent={group:"docs",role:"technical_writer",directory:"docs"},
docsCommands=[{
name:"docs create",
summary:"Write or update the project's guides",
access:"write",
on:"thread",
agent:{...docsAgent,inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],outputs:[import_commands_feature_definitions_shared.SUMMARY_OUTPUT]},
flags:["edit"],
next:["docs build"]},
{
name:"docs build",
summary:"Build the documentation, and diagnose any failure",
access:"exec",
on:"thread",
agent:{...docsAgent,outputs:(0,import_commands_feature_definitions_shared.createDiagnosisOutputs)("build_report.md")}
},
{
name:"docs ask",
summary:"Answer a question about the documentation",
access:"read",
requiredText:"question",
on:"thread",
agent:{
...docsAgent,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]}
}
];
var generalCommands=[{
name:"run",
summary:"Do a one-off task in the code",
access:"write",
on:"repository",
agent:{group:"run",role:"software_engineer",directory:"run",outputs:[import_commands_feature_definitions_shared.SUMMARY_OUTPUT]},
requiredText:"task"},
{
name:"ask",
summary:"Answer a question about the repository",
access:"read",
requiredText:"question",
on:"repository",
agent:{group:"ask",role:"software_engineer",directory:"ask",outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]}
}
];
var agentDefaults2={group:"issue",role:"product_manager",directory:"issue"},
issueCommands=[{
name:"issue draft",
aliasScopes:["issue"],
summary:"Turn the issue into a specification with acceptance criteria",
access:"read",
on:"issue",
agent:{...agentDefaults2,outputs:[{path:"issue.md",description:"the draft",isDocument:true}]},
flags:["edit","lite"],
next:["issue review","issue publish","issue plan"]},
{
name:"issue review",
aliasScopes:["issue"],
summary:"Find what would stop an engineer from building the issue or its draft",
access:"read",
on:"issue",
agent:{
...agentDefaults2,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{path:"review.md",description:"the review",isDocument:true}]},
flags:["edit","lite"],
next:["issue draft","issue plan"]},
{
name:"issue publish",
aliasScopes:["issue"],
summary:"Replace the issue's description with the draft",
access:"none",
on:"issue",
next:["issue plan"]},
{
name:"issue split",
aliasScopes:["issue"],
summary:"Propose smaller issues; `--publish` creates them as sub-issues",
access:"read",
on:"issue",
agent:{
...agentDefaults2,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{path:"split.json",description:"the split"}]},
flags:["publish"]},
{
name:"issue plan",
aliasScopes:["issue"],
summary:"Plan the implementation, in phases and tasks",
access:"read",
on:"issue",
agent:{
group:"issue_plan",
role:"software_architect",
directory:"code",
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{
path:"README.md",description:"the approach",isDocument:true},
{path:"tasks.md",description:"the checklist",isDocument:true},
{path:"phase_*.md",description:"one for each phase, from phase_1.md",isDocument:true},
{
path:"research.md",
description:"what you learned of the code",
isDocument:true,
optional:true}
]},
flags:["edit","lite","implement"],
next:["code create"]},
{
name:"issue triage",
aliasScopes:["issue"],
summary:"Assign type and priority, list what is missing, find duplicates, apply labels",
access:"read",
on:"issue",
agent:{
...agentDefaults2,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{path:"triage.json",description:"the triage"}]},
flags:["publish"],
next:["issue draft"]},
{
name:"issue ask",
aliasScopes:["issue"],
summary:"Answer a question about the issue",
access:"read",
on:"issue",
agent:{
...agentDefaults2,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{path:"answer.md",description:"the answer"}]},
requiredText:"question"},
{
name:"issue implement",
aliasScopes:["issue"],
summary:"Plan, code and test the issue, ending in a reviewed pull request",
access:"none",
on:"issue",
flags:["agent","model","effort","service"]}
];
var jobCommands=[{
name:"retry",
summary:"Deliver saved work, or continue the latest command with any text that you add",
access:"none",
on:"thread",
flags:["agent","model","effort","clear"]},
{name:"status",summary:"Show the job's progress, sessions and cost",access:"none",on:"repository"},
{name:"stop",summary:"Cancel the job's running and waiting runs",access:"none",on:"repository"},
{
name:"usage",
summary:"Total tokens and cost by job, command and prompt kind",
access:"none",
on:"repository"},
{name:"help",summary:"List the commands, or describe one",access:"none",on:"repository"}
];
var loopCommands=[{
name:"loop run",
summary:"Stage 5: implement the feature's backlog, with one checked commit for each item",
access:"write",
on:"thread",
agent:{
group:"loop",
role:"software_engineer",
directory:"loop",
outputs:[{path:"item.json",description:"your report"}]},
flags:["parallel","force","publish"]},
{
name:"loop answer",
summary:"Answer or advise a blocked item, and requeue it",
access:"write",
on:"thread",
requiredText:"item and answer",
flags:["publish"]}
];
var pullRequestAgent={group:"pr",role:"software_engineer",directory:"pr/pr_{pr}"},
pullRequestCommands=[{
name:"pr merge",
summary:"Prepare a merge: merge the base in, resolve conflicts, report what remains. Never merges the pull request",
access:"write",
on:"pr",
agent:{
...pullRequestAgent,
outputs:[{path:"merge.json",description:"your account of the merge"}]}
},
{
name:"pr draft",
aliasScopes:["pr"],
summary:"Write the pull request's description from its change",
access:"read",
on:"pr",
agent:{
...pullRequestAgent,
inputs:[import_commands_feature_definitions_shared.ISSUE_FILE],
outputs:[{path:"pull_request.md",description:"the description",isDocument:true}]},
flags:["edit","lite"],
next:["pr publish"]},
{
name:"pr publish",
aliasScopes:["pr"],
summary:"Replace the pull request's description with the draft",
access:"none",
on:"pr"},
{
name:"pr ask",
aliasScopes:["pr"],
summary:"Answer a question about the pull request",
access:"read",
requiredText:"question",
on:"pr",
agent:{...pullRequestAgent,outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]}
}
];
var reviewCommands=[{
name:"pr review",
aliasScopes:["pr"],
summary:"Review what has changed since the last review, as one review with inline comments",
access:"read",
on:"pr",
agent:{
group:"pr_review",
role:"software_architect",
directory:"pr/pr_{pr}",
outputs:[{path:"findings.json",description:"the review"}]},
flags:["full","base","publish"]},
{
name:"pr fix",
aliasScopes:["default","pr"],
summary:"Fix the open findings, unresolved threads and failed checks, then review again",
access:"write",
on:"pr",
agent:{group:"code",role:"software_engineer",directory:"pr/pr_{pr}",outputs:[import_commands_feature_definitions_shared.SUMMARY_OUTPUT]}
},
{
name:"pr dismiss",
isCommentOnly:true,
aliasScopes:["pr"],
summary:"Waive the open findings, or those whose ids you list, to clear a failing status",
access:"none",
on:"pr"},
{
name:"pr pause",
isCommentOnly:true,
aliasScopes:["pr"],
summary:"Stop reviewing pushes to this pull request",
access:"none",
on:"pr",
next:["pr resume","pr review"]},
{
name:"pr resume",
isCommentOnly:true,
aliasScopes:["pr"],
summary:"Review pushes to this pull request again",
access:"none",
on:"pr"}
];
var securityAgent={group:"sec",role:"security_analyst",directory:"security"},
securityCommands=[{
name:"sec patch",
summary:"Fix a vulnerability, with a test",
access:"write",
on:"thread",
agent:{
...securityAgent,
inputs:["security/audit_report.md"],
outputs:[{...import_commands_feature_definitions_shared.SUMMARY_OUTPUT,path:"patch_proposal.md"}]},
flags:["edit"]},
{
name:"sec audit",
summary:"Rank the open security alerts, or audit the code where there are none",
access:"read",
on:"repository",
agent:{
...securityAgent,
outputs:[{path:"audit_report.md",description:"the report",isDocument:true}]},
next:["sec ask <question>"]},
{
name:"sec ask",
summary:"Answer a question about security",
access:"read",
requiredText:"question",
on:"repository",
agent:{
...securityAgent,
inputs:["security/audit_report.md","security/patch_proposal.md"],
outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]}
}
];
var ticketDefaults={access:"read",on:"ticket"},
agentDefaults3={group:"ticket",role:"sre",directory:"ticket"},
TRIAGE_OUTPUT_PATHS=["ticket/ticket_summary.md","ticket/investigation_plan.md"],
ticketCommands=[{
...ticketDefaults,
name:"ticket triage",
summary:"Assess a support ticket, plan its investigation and draft a first reply",
agent:{
...agentDefaults3,
outputs:[{
path:"ticket_summary.md",description:"the assessment",isDocument:true},
{path:"investigation_plan.md",description:"the plan",isDocument:true},
{path:"initial_response.md",description:"the reply",isDocument:true}
]},
flags:["edit"],
next:["ticket respond","ticket correlate"]},
{
...ticketDefaults,
name:"ticket respond",
summary:"Find a ticket's cause and draft the update for its customer",
agent:{
...agentDefaults3,
inputs:TRIAGE_OUTPUT_PATHS,
outputs:[{
path:"investigation_report.md",description:"the report",isDocument:true},
{path:"customer_update.md",description:"the reply",isDocument:true}
]},
flags:["edit"]},
{
...ticketDefaults,
name:"ticket correlate",
summary:"Find issues and tickets with the same cause",
agent:{
...agentDefaults3,
inputs:TRIAGE_OUTPUT_PATHS,
outputs:[{path:"related_tickets_analysis.md",description:"the analysis",isDocument:true}]}
},
{
...ticketDefaults,
name:"ticket ask",
summary:"Answer a question about the ticket",
agent:{
...agentDefaults3,
inputs:[...TRIAGE_OUTPUT_PATHS,"ticket/investigation_report.md"],
outputs:[import_commands_feature_definitions_shared.ANSWER_OUTPUT]},
requiredText:"question"}
];
var COMMAND_REGISTRY=(0,import_parser_command_definition_shared.createCommandRegistry)([...issueCommands,
...codeCommands,
...docsCommands,
...securityCommands,
...pullRequestCommands,
...reviewCommands,
...backlogCommands,
...ticketCommands,
...import_commands_feature_definitions_shared.featureCommands,
...loopCommands,
...generalCommands,
...jobCommands]);
