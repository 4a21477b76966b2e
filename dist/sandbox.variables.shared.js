var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{CERTIFICATE_VARIABLES:()=>CERTIFICATE_VARIABLES,isLikelySecret:()=>isLikelySecret,listSecretValues:()=>listSecretValues,pickToolchainVariables:()=>pickToolchainVariables,pickVariables:()=>pickVariables});module.exports=__toCommonJS(stdin_exports);var SECRET_NAME_PATTERN=/(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|(API)?KEY|CREDENTIALS?|AUTH|AUTHTOKEN|PAT)(_|$)/i,
URL_WITH_PASSWORD_PATTERN=/:\/\/[^/\s:@]*:[^/\s@]+@/,
TOOLCHAIN_VARIABLE_NAME_PATTERN=new RegExp(`^(${
["PATH|HOME|USER|LOGNAME|SHELL|LANG|LC_\\w+|TZ|CI|RUNNER_(OS|ARCH|TOOL_CACHE)",
"(HTTPS?|NO)_PROXY|SSL_CERT_DIR|TERM|SDKROOT|DEVELOPER_DIR|(ASDF|MISE)_\\w+_VERSION",
"(?!XDG_|CODEX_|COPILOT_)\\w+_HOME(_\\d+_\\w+)?|\\w+_ROOT(_DIR)?|(LD_LIBRARY|PKG_CONFIG|CMAKE_PREFIX|NODE|GEM)_PATH",
"NPM_CONFIG_(REGISTRY|CACHE)|NODE_(ENV|OPTIONS)|NVM_DIR",
"PYTHON\\w+|VIRTUAL_ENV|CONDA(_PREFIX)?|(PIP|UV)_(INDEX_URL|PYTHON\\w*)",
"GO(ROOT\\w*|PATH|MODCACHE|FLAGS|PROXY|SUMDB|PRIVATE|TOOLCHAIN)|CGO_\\w+|RUST(FLAGS|UP_TOOLCHAIN)",
"CC|CXX|(C|CXX|LD)FLAGS|(JAVA_TOOL|MAVEN|GRADLE)_OPT\\w+|DOTNET_\\w+|BUNDLE_(PATH|GEMFILE)|CHROME_BIN"].join("|")})$`,
"i"),
CERTIFICATE_VARIABLES=/^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|GIT_SSL_CAINFO|NPM_CONFIG_CAFILE|PIP_CERT|(CURL|REQUESTS)_CA_BUNDLE)$/i;
function isLikelySecret(name,value){
return/_PROXY$|^GIT_CONFIG_KEY_/i.test(name)?false:URL_WITH_PASSWORD_PATTERN.test(value)||SECRET_NAME_PATTERN.test(name)&&value.length>=8&&!value.startsWith("/")}
function pickVariables(env,
predicate){
return Object.fromEntries(Object.entries(env).flatMap(([name,
value])=>value!==void 0&&predicate(name,
value)?[[name,value]]:[]))}
function pickToolchainVariables(env){
return pickVariables(env,
(name,value)=>(TOOLCHAIN_VARIABLE_NAME_PATTERN.test(name)||CERTIFICATE_VARIABLES.test(name))&&!isLikelySecret(name,
value))}
function listSecretValues(env){
return Object.values(pickVariables(env,
(name,value)=>isLikelySecret(name,value)&&value.length>=16))}
