var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{CONFIG_SUBCOMMANDS:()=>CONFIG_SUBCOMMANDS});module.exports=__toCommonJS(stdin_exports);var CONFIG_SUBCOMMANDS={
"set-issue":{usage:"<id>",summary:"Select the issue to work on"},
"set-pr":{usage:"<number>",summary:"Select the pull request"},
"set-ticket":{usage:"<id or file>",summary:"Select the ticket"},
"set-service":{usage:"<name>",summary:"Select a service from `workspaces`"},
"show-context":{usage:"",summary:"Show the selected values and their sources"},
"clear-context":{usage:"",summary:"Clear the selected values; sessions are retained"},
validate:{usage:"",summary:"Check settings, project metadata, context and prompts"},
trust:{usage:"",summary:"Approve this checkout's privileged settings, and print them"},
untrust:{usage:"",summary:"Revoke that approval"},
export:{usage:"--prompts [--target <name>]",summary:"Copy the built-in prompts, for editing"}
};
