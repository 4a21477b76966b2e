var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{GO_MODULE_FILES:()=>GO_MODULE_FILES,findGoModuleHost:()=>findGoModuleHost,listGoModuleHosts:()=>listGoModuleHosts});module.exports=__toCommonJS(stdin_exports);var import_node_path=require("node:path");
var import_node_querystring=__toESM(require("node:querystring"));
var PUBLIC_MODULE_HOSTS=["github.com",
"gitlab.com","bitbucket.org","codeberg.org","gopkg.in",
"golang.org","google.golang.org","cloud.google.com","go.dev"],
GO_MODULE_FILES=["go.mod","go.sum","go.work.sum"];
function listGoModuleHosts(contentsByPath){
let matches=GO_MODULE_FILES.map(path=>contentsByPath.get(path)??"").join(`
`).matchAll(/(?<!\S)([a-z\d-]+(?:\.[a-z\d-]+)+)(?:\/\S*)? +v\d/g);
return[...new Set([...PUBLIC_MODULE_HOSTS,...[...matches].map(([,host=""])=>host)])]}
function findGoModuleHost(url,registryUrl){
let basePath=new URL(registryUrl).pathname.replace(/\/?$/,"/"),
fullPath=import_node_path.posix.normalize(import_node_querystring.default.unescape(url.pathname)),
path=fullPath.startsWith(basePath)?fullPath.slice(basePath.length-1):fullPath,
isGoRequest=/\/@(v\/|latest$)|\/lookup\/.*@/s.test(path),
modulePath=path.replace(/^\/sumdb\/[^/]+\/lookup\//,"").split("@")[0]??"";
if(isGoRequest)return modulePath.split("/").find(segment=>segment.includes("."))}
