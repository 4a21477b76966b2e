var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{ForgeError:()=>ForgeError,InterruptionError:()=>InterruptionError,LimitReachedError:()=>LimitReachedError,PromptPreview:()=>PromptPreview,UndeliverableError:()=>UndeliverableError,UsageError:()=>UsageError,getErrorMessage:()=>getErrorMessage,isSystemError:()=>isSystemError});module.exports=__toCommonJS(stdin_exports);var ForgeError=class extends Error{
},
UsageError=class extends ForgeError{},
UndeliverableError=class extends ForgeError{},
InterruptionError=class extends ForgeError{
kind;
constructor(kind,message){
super(message),
this.kind=kind}
};
function getErrorMessage(error){
return error instanceof Error?error.message:String(error)}
function isSystemError(error){
return error instanceof Error&&"syscall"in error}
var LimitReachedError=class extends ForgeError{},
PromptPreview=class extends Error{};
