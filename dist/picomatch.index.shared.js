var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{require_picomatch:()=>require_picomatch2});module.exports=__toCommonJS(stdin_exports);var import_runtime_shared=require("./runtime.shared.js");
var require_constants=(0,import_runtime_shared.__commonJS)({"node_modules/picomatch/lib/constants.js"(exports,module2){"use strict";
var WIN_NO_SLASH="[^\\\\/]",
ONE_CHAR="(?=.)",
QMARK="[^/]",
END_ANCHOR="(?:\\/|$)",
START_ANCHOR="(?:^|\\/)",
DOTS_SLASH=`\\.{1,2}${END_ANCHOR}`,
NO_DOT="(?!\\.)",
NO_DOTS=`(?!${START_ANCHOR}${DOTS_SLASH})`,
NO_DOT_SLASH=`(?!\\.{0,1}${END_ANCHOR})`,
NO_DOTS_SLASH=`(?!${DOTS_SLASH})`,
QMARK_NO_DOT="[^.\\/]",
STAR=`${QMARK}*?`,
SEP="/",
POSIX_CHARS={
DOT_LITERAL:"\\.",
PLUS_LITERAL:"\\+",
QMARK_LITERAL:"\\?",
SLASH_LITERAL:"\\/",
ONE_CHAR,
QMARK,
END_ANCHOR,
DOTS_SLASH,
NO_DOT,
NO_DOTS,
NO_DOT_SLASH,
NO_DOTS_SLASH,
QMARK_NO_DOT,
STAR,
START_ANCHOR,
SEP},
WINDOWS_CHARS={
...POSIX_CHARS,
SLASH_LITERAL:"[\\\\/]",
QMARK:WIN_NO_SLASH,
STAR:`${WIN_NO_SLASH}*?`,
DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",
NO_DOT:"(?!\\.)",
NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",
NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",
QMARK_NO_DOT:"[^.\\\\/]",
START_ANCHOR:"(?:^|[\\\\/])",
END_ANCHOR:"(?:[\\\\/]|$)",
SEP:"\\"},
POSIX_REGEX_SOURCE={
__proto__:null,
alnum:"a-zA-Z0-9",
alpha:"a-zA-Z",
ascii:"\\x00-\\x7F",
blank:" \\t",
cntrl:"\\x00-\\x1F\\x7F",
digit:"0-9",
graph:"\\x21-\\x7E",
lower:"a-z",
print:"\\x20-\\x7E ",
punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
space:" \\t\\r\\n\\v\\f",
upper:"A-Z",
word:"A-Za-z0-9_",
xdigit:"A-Fa-f0-9"};
module2.exports={
DEFAULT_MAX_EXTGLOB_RECURSION:0,
MAX_LENGTH:1024*64,
POSIX_REGEX_SOURCE,
REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,
REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,
REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,
REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,
REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,
REPLACEMENTS:{
__proto__:null,
"***":"*",
"**/**":"**",
"**/**/**":"**"},
CHAR_0:48,
CHAR_9:57,
CHAR_UPPERCASE_A:65,
CHAR_LOWERCASE_A:97,
CHAR_UPPERCASE_Z:90,
CHAR_LOWERCASE_Z:122,
CHAR_LEFT_PARENTHESES:40,
CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,
CHAR_AMPERSAND:38,
CHAR_AT:64,
CHAR_BACKWARD_SLASH:92,
CHAR_CARRIAGE_RETURN:13,
CHAR_CIRCUMFLEX_ACCENT:94,
CHAR_COLON:58,
CHAR_COMMA:44,
CHAR_DOT:46,
CHAR_DOUBLE_QUOTE:34,
CHAR_EQUAL:61,
CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,
CHAR_FORWARD_SLASH:47,
CHAR_GRAVE_ACCENT:96,
CHAR_HASH:35,
CHAR_HYPHEN_MINUS:45,
CHAR_LEFT_ANGLE_BRACKET:60,
CHAR_LEFT_CURLY_BRACE:123,
CHAR_LEFT_SQUARE_BRACKET:91,
CHAR_LINE_FEED:10,
CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,
CHAR_PLUS:43,
CHAR_QUESTION_MARK:63,
CHAR_RIGHT_ANGLE_BRACKET:62,
CHAR_RIGHT_CURLY_BRACE:125,
CHAR_RIGHT_SQUARE_BRACKET:93,
CHAR_SEMICOLON:59,
CHAR_SINGLE_QUOTE:39,
CHAR_SPACE:32,
CHAR_TAB:9,
CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,
CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,
extglobChars(chars){
return{
"!":{type:"negate",open:"(?:(?!(?:",close:`))${chars.STAR})`},
"?":{type:"qmark",open:"(?:",close:")?"},
"+":{type:"plus",open:"(?:",close:")+"},
"*":{type:"star",open:"(?:",close:")*"},
"@":{type:"at",open:"(?:",close:")"}
}
},
globChars(win32){
return win32===true?WINDOWS_CHARS:POSIX_CHARS}
}}});
var require_utils=(0,import_runtime_shared.__commonJS)({"node_modules/picomatch/lib/utils.js"(exports){"use strict";
var{
REGEX_BACKSLASH,
REGEX_REMOVE_BACKSLASH,
REGEX_SPECIAL_CHARS,
REGEX_SPECIAL_CHARS_GLOBAL}=require_constants();
exports.isObject=val=>val!==null&&typeof val=="object"&&!Array.isArray(val);
exports.hasRegexChars=str=>REGEX_SPECIAL_CHARS.test(str);
exports.isRegexChar=str=>str.length===1&&exports.hasRegexChars(str);
exports.escapeRegex=str=>str.replace(REGEX_SPECIAL_CHARS_GLOBAL,"\\$1");
exports.toPosixSlashes=str=>str.replace(REGEX_BACKSLASH,"/");
exports.isWindows=()=>{
if(typeof navigator<"u"&&navigator.platform){
let platform=navigator.platform.toLowerCase();
return platform==="win32"||platform==="windows"}
return typeof process<"u"&&process.platform?process.platform==="win32":false};
exports.removeBackslashes=str=>str.replace(REGEX_REMOVE_BACKSLASH,
match=>match==="\\"?"":match);
exports.escapeLast=(input,char,lastIdx)=>{
let idx=input.lastIndexOf(char,lastIdx);
return idx===-1?input:input[idx-1]==="\\"?exports.escapeLast(input,
char,idx-1):`${
input.slice(0,idx)}\\${input.slice(idx)}`};
exports.removePrefix=(input,state={})=>{
let output=input;
return output.startsWith("./")&&(output=output.slice(2),
state.prefix="./"),
output};
exports.wrapOutput=(input,state={},options={})=>{
let prepend=options.contains?"":"^",
append=options.contains?"":"$",
output=`${prepend}(?:${input})${append}`;
return state.negated===true&&(output=`(?:^(?!${
output}).*$)`),
output};
exports.basename=(path,{windows}={})=>{
let segs=path.split(windows?/[\\/]/:"/"),
last=segs[segs.length-1];
return last===""?segs[segs.length-2]:last}}});
var require_scan=(0,import_runtime_shared.__commonJS)({"node_modules/picomatch/lib/scan.js"(exports,module2){"use strict";
var utils=require_utils(),
{
CHAR_ASTERISK,
CHAR_AT,
CHAR_BACKWARD_SLASH,
CHAR_COMMA,
CHAR_DOT,
CHAR_EXCLAMATION_MARK,
CHAR_FORWARD_SLASH,
CHAR_LEFT_CURLY_BRACE,
CHAR_LEFT_PARENTHESES,
CHAR_LEFT_SQUARE_BRACKET,
CHAR_PLUS,
CHAR_QUESTION_MARK,
CHAR_RIGHT_CURLY_BRACE,
CHAR_RIGHT_PARENTHESES,
CHAR_RIGHT_SQUARE_BRACKET}=require_constants(),
isPathSeparator=code=>code===CHAR_FORWARD_SLASH||code===CHAR_BACKWARD_SLASH,
depth=token=>{
token.isPrefix!==true&&(token.depth=token.isGlobstar?1/0:1)},
scan=(input,options)=>{
let opts=options||{},
length=input.length-1,
scanToEnd=opts.parts===true||opts.tokens===true||opts.scanToEnd===true,
slashes=[],
tokens=[],
parts=[],
str=input,
index=-1,
start=0,
lastIndex=0,
isBrace=false,
isBracket=false,
isGlob=false,
isExtglob=false,
isGlobstar=false,
braceEscaped=false,
backslashes=false,
negated=false,
negatedExtglob=false,
finished=false,
braces=0,
prev,
code,
token={value:"",depth:0,isGlob:false},
eos=()=>index>=length,
peek=()=>str.charCodeAt(index+1),
advance=()=>(prev=code,
str.charCodeAt(++index));
for(;index<length;){
code=advance();
let next;
if(code===CHAR_BACKWARD_SLASH){
backslashes=token.backslashes=true,
code=advance(),
code===CHAR_LEFT_CURLY_BRACE&&(braceEscaped=true);
continue}
if(braceEscaped===true||code===CHAR_LEFT_CURLY_BRACE){
for(braces++;eos()!==true&&(code=advance());){
if(code===CHAR_BACKWARD_SLASH){
backslashes=token.backslashes=true,
advance();
continue}
if(code===CHAR_LEFT_CURLY_BRACE){
braces++;
continue}
if(braceEscaped!==true&&code===CHAR_DOT&&(code=advance())===CHAR_DOT){
if(isBrace=token.isBrace=true,
isGlob=token.isGlob=true,
finished=true,
scanToEnd===true)continue;
break}
if(braceEscaped!==true&&code===CHAR_COMMA){
if(isBrace=token.isBrace=true,
isGlob=token.isGlob=true,
finished=true,
scanToEnd===true)continue;
break}
if(code===CHAR_RIGHT_CURLY_BRACE&&(braces--,
braces===0)){
braceEscaped=false,
isBrace=token.isBrace=true,
finished=true;
break}
}
if(scanToEnd===true)continue;
break}
if(code===CHAR_FORWARD_SLASH){
if(slashes.push(index),
tokens.push(token),
token={value:"",depth:0,isGlob:false},
finished===true)continue;
if(prev===CHAR_DOT&&index===start+1){
start+=2;
continue}
lastIndex=index+1;
continue}
if(opts.noext!==true&&(code===CHAR_PLUS||code===CHAR_AT||code===CHAR_ASTERISK||code===CHAR_QUESTION_MARK||code===CHAR_EXCLAMATION_MARK)===true&&peek()===CHAR_LEFT_PARENTHESES){
if(isGlob=token.isGlob=true,
isExtglob=token.isExtglob=true,
finished=true,
code===CHAR_EXCLAMATION_MARK&&index===start&&(negatedExtglob=true),
scanToEnd===true){
let parens=0;
for(;eos()!==true&&(code=advance());){
if(code===CHAR_BACKWARD_SLASH){
backslashes=token.backslashes=true,
advance();
continue}
if(code===CHAR_LEFT_PARENTHESES){
parens++;
continue}
if(code===CHAR_RIGHT_PARENTHESES&&--parens===0){
finished=true;
break}
}
continue}
break}
if(code===CHAR_ASTERISK){
if(prev===CHAR_ASTERISK&&(isGlobstar=token.isGlobstar=true),
isGlob=token.isGlob=true,
finished=true,
scanToEnd===true)continue;
break}
if(code===CHAR_QUESTION_MARK){
if(isGlob=token.isGlob=true,
finished=true,
scanToEnd===true)continue;
break}
if(code===CHAR_LEFT_SQUARE_BRACKET){
for(;eos()!==true&&(next=advance());){
if(next===CHAR_BACKWARD_SLASH){
backslashes=token.backslashes=true,
advance();
continue}
if(next===CHAR_RIGHT_SQUARE_BRACKET){
isBracket=token.isBracket=true,
isGlob=token.isGlob=true,
finished=true;
break}
}
if(scanToEnd===true)continue;
break}
if(opts.nonegate!==true&&code===CHAR_EXCLAMATION_MARK&&index===start){
negated=token.negated=true,
start++;
continue}
if(opts.noparen!==true&&code===CHAR_LEFT_PARENTHESES){
if(isGlob=token.isGlob=true,scanToEnd===true){
let parens=1;
for(;eos()!==true&&(code=advance());){
if(code===CHAR_BACKWARD_SLASH){
backslashes=token.backslashes=true,
advance();
continue}
if(code===CHAR_LEFT_PARENTHESES){
parens++;
continue}
if(code===CHAR_RIGHT_PARENTHESES&&--parens===0){
finished=true;
break}
}
continue}
break}
if(isGlob===true){
if(finished=true,scanToEnd===true)continue;
break}
}
opts.noext===true&&(isExtglob=false,
isGlob=false);
let base=str,
prefix="",
glob="";
start>0&&(prefix=str.slice(0,
start),
str=str.slice(start),
lastIndex-=start),
base&&isGlob===true&&lastIndex>0?(base=str.slice(0,
lastIndex),
glob=str.slice(lastIndex)):isGlob===true?(base="",
glob=str):base=str,
base&&base!==""&&base!=="/"&&base!==str&&isPathSeparator(base.charCodeAt(base.length-1))&&(base=base.slice(0,
-1)),
opts.unescape===true&&(glob&&(glob=utils.removeBackslashes(glob)),
base&&backslashes===true&&(base=utils.removeBackslashes(base)));
let state={
prefix,
input,
start,
base,
glob,
isBrace,
isBracket,
isGlob,
isExtglob,
isGlobstar,
negated,
negatedExtglob};
if(opts.tokens===true&&(state.maxDepth=0,
isPathSeparator(code)||tokens.push(token),
state.tokens=tokens),
opts.parts===true||opts.tokens===true){
let prevIndex;
for(let idx=0;idx<slashes.length;idx++){
let n2=prevIndex!==void 0?prevIndex+1:start,
i=slashes[idx],
value2=input.slice(n2,i);
opts.tokens&&(idx===0&&start!==0?(tokens[idx].isPrefix=true,
tokens[idx].value=prefix):tokens[idx].value=value2,
depth(tokens[idx]),
state.maxDepth+=tokens[idx].depth),
i>=start&&(parts.push(value2),
prevIndex=i)}
let n=prevIndex!==void 0?prevIndex+1:start,
value=input.slice(n);
parts.push(value),
opts.tokens&&prevIndex&&prevIndex+1<input.length&&(tokens[tokens.length-1].value=value,
depth(tokens[tokens.length-1]),
state.maxDepth+=tokens[tokens.length-1].depth),
state.slashes=slashes,
state.parts=parts}
return state};
module2.exports=scan}});
var require_parse=(0,import_runtime_shared.__commonJS)({"node_modules/picomatch/lib/parse.js"(exports,module2){"use strict";
var constants=require_constants(),
utils=require_utils(),
{
MAX_LENGTH,
POSIX_REGEX_SOURCE,
REGEX_NON_SPECIAL_CHARS,
REGEX_SPECIAL_CHARS_BACKREF,
REPLACEMENTS}=constants,
expandRange=(args,options)=>{
if(typeof options.expandRange=="function")return options.expandRange(...args,
options);
args.sort();
let value=`[${args.join("-")}]`;
try{
new RegExp(value)}catch{
return args.map(v=>utils.escapeRegex(v)).join("..")}
return value},
syntaxError=(type,char)=>`Missing ${
type}: "${char}" - use "\\\\${char}" to match literal characters`,
splitTopLevel=input=>{
let parts=[],
bracket=0,
paren=0,
quote=0,
value="",
escaped=false;
for(let ch of input){
if(escaped===true){
value+=ch,
escaped=false;
continue}
if(ch==="\\"){
value+=ch,
escaped=true;
continue}
if(ch==='"'){
quote=quote===1?0:1,
value+=ch;
continue}
if(quote===0){
if(ch==="[")bracket++;else if(ch==="]"&&bracket>0)bracket--;else if(bracket===0){
if(ch==="(")paren++;else if(ch===")"&&paren>0)paren--;else if(ch==="|"&&paren===0){
parts.push(value),
value="";
continue}}}
value+=ch}
return parts.push(value),
parts},
isPlainBranch=branch=>{
let escaped=false;
for(let ch of branch){
if(escaped===true){
escaped=false;
continue}
if(ch==="\\"){
escaped=true;
continue}
if(/[?*+@!()[\]{}]/.test(ch))return false}
return true},
normalizeSimpleBranch=branch=>{
let value=branch.trim(),
changed=true;
for(;changed===true;)changed=false,
/^@\([^\\()[\]{}|]+\)$/.test(value)&&(value=value.slice(2,
-1),
changed=true);
if(isPlainBranch(value))return value.replace(/\\(.)/g,
"$1")},
hasRepeatedCharPrefixOverlap=branches=>{
let values=branches.map(normalizeSimpleBranch).filter(Boolean);
for(let i=0;i<values.length;i++)for(let j=i+1;
j<values.length;j++){
let a=values[i],
b=values[j],
char=a[0];
if(!(!char||a!==char.repeat(a.length)||b!==char.repeat(b.length))&&(a===b||a.startsWith(b)||b.startsWith(a)))return true}
return false},
parseRepeatedExtglob=(pattern,requireEnd=true)=>{
if(pattern[0]!=="+"&&pattern[0]!=="*"||pattern[1]!=="(")return;
let bracket=0,
paren=0,
quote=0,
escaped=false;
for(let i=1;i<pattern.length;i++){
let ch=pattern[i];
if(escaped===true){
escaped=false;
continue}
if(ch==="\\"){
escaped=true;
continue}
if(ch==='"'){
quote=quote===1?0:1;
continue}
if(quote!==1){if(ch==="["){
bracket++;
continue}
if(ch==="]"&&bracket>0){
bracket--;
continue}
if(!(bracket>0)){if(ch==="("){
paren++;
continue}
if(ch===")"&&(paren--,
paren===0))return requireEnd===true&&i!==pattern.length-1?void 0:{
type:pattern[0],
body:pattern.slice(2,i),
end:i}}}
}
},
buildCharClassStar=chars=>`${
chars.length===1?utils.escapeRegex(chars[0]):`[${
chars.map(ch=>utils.escapeRegex(ch)).join("")}]`}*`,
getStarExtglobSequenceChars=pattern=>{
let index=0,
chars=[];
for(;index<pattern.length;){
let match=parseRepeatedExtglob(pattern.slice(index),false);
if(!match||match.type!=="*")return;
let branches=splitTopLevel(match.body).map(branch2=>branch2.trim());
if(branches.length!==1)return;
let branch=normalizeSimpleBranch(branches[0]);
if(!branch||branch.length!==1)return;
chars.push(branch),
index+=match.end+1}
if(!(chars.length<1))return chars},
repeatedExtglobRecursion=pattern=>{
let depth=0,
value=pattern.trim(),
match=parseRepeatedExtglob(value);
for(;match;)depth++,
value=match.body.trim(),
match=parseRepeatedExtglob(value);
return depth},
analyzeRepeatedExtglob=(body,options)=>{
if(options.maxExtglobRecursion===false)return{
risky:false};
let max=typeof options.maxExtglobRecursion=="number"?options.maxExtglobRecursion:constants.DEFAULT_MAX_EXTGLOB_RECURSION,
branches=splitTopLevel(body).map(branch=>branch.trim());
if(branches.length>1&&(branches.some(branch=>branch==="")||branches.some(branch=>/^[*?]+$/.test(branch))||hasRepeatedCharPrefixOverlap(branches)))return{
risky:true};
let safeChars=[],
sawStarSequence=false,
combinable=true;
for(let branch of branches){
let chars=getStarExtglobSequenceChars(branch);
if(chars){
sawStarSequence=true,
safeChars.push(...chars);
continue}
let literal=normalizeSimpleBranch(branch);
if(literal&&literal.length===1){
safeChars.push(literal);
continue}
if(combinable=false,repeatedExtglobRecursion(branch)>max)return{
risky:true}
}
return sawStarSequence?combinable?{
risky:true,safeOutput:buildCharClassStar([...new Set(safeChars)])}:{
risky:true}:{
risky:false}
},
parse=(input,options)=>{
if(typeof input!="string")throw new TypeError("Expected a string");
input=REPLACEMENTS[input]||input;
let opts={...options},
max=typeof opts.maxLength=="number"?Math.min(MAX_LENGTH,opts.maxLength):MAX_LENGTH,
len=input.length;
if(len>max)throw new SyntaxError(`Input length: ${
len}, exceeds maximum allowed length: ${max}`);
let bos={type:"bos",value:"",output:opts.prepend||""},
tokens=[bos],
capture=opts.capture?"":"?:",
PLATFORM_CHARS=constants.globChars(opts.windows),
EXTGLOB_CHARS=constants.extglobChars(PLATFORM_CHARS),
{
DOT_LITERAL,
PLUS_LITERAL,
SLASH_LITERAL,
ONE_CHAR,
DOTS_SLASH,
NO_DOT,
NO_DOT_SLASH,
NO_DOTS_SLASH,
QMARK,
QMARK_NO_DOT,
STAR,
START_ANCHOR}=PLATFORM_CHARS,
globstar=opts2=>`(${
capture}(?:(?!${START_ANCHOR}${opts2.dot?DOTS_SLASH:DOT_LITERAL}).)*?)`,
nodot=opts.dot?"":NO_DOT,
qmarkNoDot=opts.dot?QMARK:QMARK_NO_DOT,
star=opts.bash===true?globstar(opts):STAR;
opts.capture&&(star=`(${
star})`),
typeof opts.noext=="boolean"&&(opts.noextglob=opts.noext);
let state={
input,
index:-1,
start:0,
dot:opts.dot===true,
consumed:"",
output:"",
prefix:"",
backtrack:false,
negated:false,
brackets:0,
braces:0,
parens:0,
quotes:0,
globstar:false,
tokens};
input=utils.removePrefix(input,state),
len=input.length;
let extglobs=[],
braces=[],
stack=[],
prev=bos,
value,
eos=()=>state.index===len-1,
peek=state.peek=(n=1)=>input[state.index+n],
advance=state.advance=()=>input[++state.index]||"",
remaining=()=>input.slice(state.index+1),
consume=(value2="",num=0)=>{
state.consumed+=value2,
state.index+=num},
append=token=>{
state.output+=token.output!=null?token.output:token.value,
consume(token.value)},
negate=()=>{
let count=1;
for(;peek()==="!"&&(peek(2)!=="("||peek(3)==="?");)advance(),
state.start++,
count++;
return count%2===0?false:(state.negated=true,
state.start++,
true)},
increment=type=>{
state[type]++,
stack.push(type)},
decrement=type=>{
state[type]--,
stack.pop()},
push=tok=>{
if(prev.type==="globstar"){
let isBrace=state.braces>0&&(tok.type==="comma"||tok.type==="brace"),
isExtglob=tok.extglob===true||extglobs.length&&(tok.type==="pipe"||tok.type==="paren");
tok.type!=="slash"&&tok.type!=="paren"&&!isBrace&&!isExtglob&&(state.output=state.output.slice(0,
-prev.output.length),
prev.type="star",
prev.value="*",
prev.output=star,
state.output+=prev.output)}
if(extglobs.length&&tok.type!=="paren"&&(extglobs[extglobs.length-1].inner+=tok.value),(tok.value||tok.output)&&append(tok),prev&&prev.type==="text"&&tok.type==="text"){
prev.output=(prev.output||prev.value)+tok.value,
prev.value+=tok.value;
return}
tok.prev=prev,
tokens.push(tok),
prev=tok},
extglobOpen=(type,value2)=>{
let token={...EXTGLOB_CHARS[value2],conditions:1,inner:""};
token.prev=prev,
token.parens=state.parens,
token.output=state.output,
token.startIndex=state.index,
token.tokensIndex=tokens.length;
let output=(opts.capture?"(":"")+token.open;
increment("parens"),
push({type,value:value2,output:state.output?"":ONE_CHAR}),
push({type:"paren",extglob:true,value:advance(),output}),
extglobs.push(token)},
extglobClose=token=>{
let literal=input.slice(token.startIndex,state.index+1),
body=input.slice(token.startIndex+2,state.index),
analysis=analyzeRepeatedExtglob(body,opts);
if((token.type==="plus"||token.type==="star")&&analysis.risky){
let safeOutput=analysis.safeOutput?(token.output?"":ONE_CHAR)+(opts.capture?`(${
analysis.safeOutput})`:analysis.safeOutput):void 0,
open=tokens[token.tokensIndex];
open.type="text",
open.value=literal,
open.output=safeOutput||utils.escapeRegex(literal);
for(let i=token.tokensIndex+1;i<tokens.length;i++)tokens[i].value="",
tokens[i].output="",
delete tokens[i].suffix;
state.output=token.output+open.output,
state.backtrack=true,
push({type:"paren",extglob:true,value,output:""}),
decrement("parens");
return}
let output=token.close+(opts.capture?")":""),
rest;
if(token.type==="negate"){
let extglobStar=star;
if(token.inner&&token.inner.length>1&&token.inner.includes("/")&&(extglobStar=globstar(opts)),(extglobStar!==star||eos()||/^\)+$/.test(remaining()))&&(output=token.close=`)$))${
extglobStar}`),
token.inner.includes("*")&&(rest=remaining())&&/^\.[^\\/.]+$/.test(rest)){
let expression=parse(rest,{...options,fastpaths:false}).output;
output=token.close=`)${expression})${extglobStar})`}
token.prev.type==="bos"&&(state.negatedExtglob=true)}
push({type:"paren",extglob:true,value,output}),
decrement("parens")};
if(opts.fastpaths!==false&&!/(^[*!]|[/()[\]{}"])/.test(input)){
let backslashes=false,
output=input.replace(REGEX_SPECIAL_CHARS_BACKREF,(m,esc,chars,first,rest,index)=>first==="\\"?(backslashes=true,
m):first==="?"?esc?esc+first+(rest?QMARK.repeat(rest.length):""):index===0?qmarkNoDot+(rest?QMARK.repeat(rest.length):""):QMARK.repeat(chars.length):first==="."?DOT_LITERAL.repeat(chars.length):first==="*"?esc?esc+first+(rest?star:""):star:esc?m:`\\${
m}`);
return backslashes===true&&(opts.unescape===true?output=output.replace(/\\/g,
""):output=output.replace(/\\+/g,
m=>m.length%2===0?"\\\\":m?"\\":"")),
output===input&&opts.contains===true?(state.output=input,
state):(state.output=utils.wrapOutput(output,
state,options),
state)}
for(;!eos();){
if(value=advance(),value==="\0")continue;
if(value==="\\"){
let next=peek();
if(next==="/"&&opts.bash!==true||next==="."||next===";")continue;
if(!next){
value+="\\",
push({type:"text",value});
continue}
let match=/^\\+/.exec(remaining()),
slashes=0;
if(match&&match[0].length>2&&(slashes=match[0].length,
state.index+=slashes,
slashes%2!==0&&(value+="\\")),
opts.unescape===true?value=advance():value+=advance(),
state.brackets===0){
push({type:"text",value});
continue}
}
if(state.brackets>0&&(value!=="]"||prev.value==="["||prev.value==="[^")){
if(opts.posix!==false&&value===":"){
let inner=prev.value.slice(1);
if(inner.includes("[")&&(prev.posix=true,
inner.includes(":"))){
let idx=prev.value.lastIndexOf("["),
pre=prev.value.slice(0,idx),
rest2=prev.value.slice(idx+2),
posix=POSIX_REGEX_SOURCE[rest2];
if(posix){
prev.value=pre+posix,
state.backtrack=true,
advance(),
!bos.output&&tokens.indexOf(prev)===1&&(bos.output=ONE_CHAR);
continue}
}
}(value==="["&&peek()!==":"||value==="-"&&peek()==="]")&&(value=`\\${
value}`),
value==="]"&&(prev.value==="["||prev.value==="[^")&&(value=`\\${
value}`),
opts.posix===true&&value==="!"&&prev.value==="["&&(value="^"),
prev.value+=value,
append({value});
continue}
if(state.quotes===1&&value!=='"'){
value=utils.escapeRegex(value),
prev.value+=value,
append({value});
continue}
if(value==='"'){
state.quotes=state.quotes===1?0:1,
opts.keepQuotes===true&&push({
type:"text",value});
continue}
if(value==="("){
increment("parens"),
push({type:"paren",value});
continue}
if(value===")"){
if(state.parens===0&&opts.strictBrackets===true)throw new SyntaxError(syntaxError("opening",
"("));
let extglob=extglobs[extglobs.length-1];
if(extglob&&state.parens===extglob.parens+1){
extglobClose(extglobs.pop());
continue}
push({type:"paren",value,output:state.parens?")":"\\)"}),
decrement("parens");
continue}
if(value==="["){
if(opts.nobracket===true||!remaining().includes("]")){
if(opts.nobracket!==true&&opts.strictBrackets===true)throw new SyntaxError(syntaxError("closing",
"]"));
value=`\\${value}`}else increment("brackets");
push({type:"bracket",value});
continue}
if(value==="]"){
if(opts.nobracket===true||prev&&prev.type==="bracket"&&prev.value.length===1){
push({type:"text",value,output:`\\${value}`});
continue}
if(state.brackets===0){
if(opts.strictBrackets===true)throw new SyntaxError(syntaxError("opening",
"["));
push({type:"text",value,output:`\\${value}`});
continue}
decrement("brackets");
let prevValue=prev.value.slice(1);
if(prev.posix!==true&&prevValue[0]==="^"&&!prevValue.includes("/")&&(value=`/${
value}`),
prev.value+=value,
append({value}),
opts.literalBrackets===false||utils.hasRegexChars(prevValue))continue;
let escaped=utils.escapeRegex(prev.value);
if(state.output=state.output.slice(0,
-prev.value.length),
opts.literalBrackets===true){
state.output+=escaped,
prev.value=escaped;
continue}
prev.value=`(${capture}${escaped}|${prev.value})`,
state.output+=prev.value;
continue}
if(value==="{"&&opts.nobrace!==true){
increment("braces");
let open={
type:"brace",
value,
output:"(",
outputIndex:state.output.length,
tokensIndex:state.tokens.length};
braces.push(open),
push(open);
continue}
if(value==="}"){
let brace=braces[braces.length-1];
if(opts.nobrace===true||!brace){
push({type:"text",value,output:value});
continue}
let output=")";
if(brace.dots===true){
let arr=tokens.slice(),
range=[];
for(let i=arr.length-1;i>=0&&(tokens.pop(),
arr[i].type!=="brace");
i--)arr[i].type!=="dots"&&range.unshift(arr[i].value);
output=expandRange(range,opts),
state.backtrack=true}
if(brace.comma!==true&&brace.dots!==true){
let out=state.output.slice(0,brace.outputIndex),
toks=state.tokens.slice(brace.tokensIndex);
brace.value=brace.output="\\{",
value=output="\\}",
state.output=out;
for(let t of toks)state.output+=t.output||t.value}
push({type:"brace",value,output}),
decrement("braces"),
braces.pop();
continue}
if(value==="|"){
extglobs.length>0&&extglobs[extglobs.length-1].conditions++,
push({type:"text",value});
continue}
if(value===","){
let output=value,
brace=braces[braces.length-1];
brace&&stack[stack.length-1]==="braces"&&(brace.comma=true,
output="|"),
push({type:"comma",value,output});
continue}
if(value==="/"){
if(prev.type==="dot"&&state.index===state.start+1){
state.start=state.index+1,
state.consumed="",
state.output="",
tokens.pop(),
prev=bos;
continue}
push({type:"slash",value,output:SLASH_LITERAL});
continue}
if(value==="."){
if(state.braces>0&&prev.type==="dot"){
prev.value==="."&&(prev.output=DOT_LITERAL);
let brace=braces[braces.length-1];
prev.type="dots",
prev.output+=value,
prev.value+=value,
brace.dots=true;
continue}
if(state.braces+state.parens===0&&prev.type!=="bos"&&prev.type!=="slash"){
push({type:"text",value,output:DOT_LITERAL});
continue}
push({type:"dot",value,output:DOT_LITERAL});
continue}
if(value==="?"){
if(!(prev&&prev.value==="(")&&opts.noextglob!==true&&peek()==="("&&peek(2)!=="?"){
extglobOpen("qmark",value);
continue}
if(prev&&prev.type==="paren"){
let next=peek(),
output=value;(prev.value==="("&&!/[!=<:]/.test(next)||next==="<"&&!/<([!=]|\w+>)/.test(remaining()))&&(output=`\\${
value}`),
push({type:"text",value,output});
continue}
if(opts.dot!==true&&(prev.type==="slash"||prev.type==="bos")){
push({type:"qmark",value,output:QMARK_NO_DOT});
continue}
push({type:"qmark",value,output:QMARK});
continue}
if(value==="!"){
if(opts.noextglob!==true&&peek()==="("&&(peek(2)!=="?"||!/[!=<:]/.test(peek(3)))){
extglobOpen("negate",value);
continue}
if(opts.nonegate!==true&&state.index===0){
negate();
continue}
}
if(value==="+"){
if(opts.noextglob!==true&&peek()==="("&&peek(2)!=="?"){
extglobOpen("plus",value);
continue}
if(prev&&prev.value==="("||opts.regex===false){
push({type:"plus",value,output:PLUS_LITERAL});
continue}
if(prev&&(prev.type==="bracket"||prev.type==="paren"||prev.type==="brace")||state.parens>0){
push({type:"plus",value});
continue}
push({type:"plus",value:PLUS_LITERAL});
continue}
if(value==="@"){
if(opts.noextglob!==true&&peek()==="("&&peek(2)!=="?"){
push({type:"at",extglob:true,value,output:""});
continue}
push({type:"text",value});
continue}
if(value!=="*"){(value==="$"||value==="^")&&(value=`\\${
value}`);
let match=REGEX_NON_SPECIAL_CHARS.exec(remaining());
match&&(value+=match[0],
state.index+=match[0].length),
push({type:"text",value});
continue}
if(prev&&(prev.type==="globstar"||prev.star===true)){
prev.type="star",
prev.star=true,
prev.value+=value,
prev.output=star,
state.backtrack=true,
state.globstar=true,
consume(value);
continue}
let rest=remaining();
if(opts.noextglob!==true&&/^\([^?]/.test(rest)){
extglobOpen("star",value);
continue}
if(prev.type==="star"){
if(opts.noglobstar===true){
consume(value);
continue}
let prior=prev.prev,
before=prior.prev,
isStart=prior.type==="slash"||prior.type==="bos",
afterStar=before&&(before.type==="star"||before.type==="globstar");
if(opts.bash===true&&(!isStart||rest[0]&&rest[0]!=="/")){
push({type:"star",value,output:""});
continue}
let isBrace=state.braces>0&&(prior.type==="comma"||prior.type==="brace"),
isExtglob=extglobs.length&&(prior.type==="pipe"||prior.type==="paren");
if(!isStart&&prior.type!=="paren"&&!isBrace&&!isExtglob){
push({type:"star",value,output:""});
continue}
for(;rest.slice(0,3)==="/**";){
let after=input[state.index+4];
if(after&&after!=="/")break;
rest=rest.slice(3),
consume("/**",3)}
let isEnd=eos()||state.parens>0&&rest===")".repeat(state.parens)&&!extglobs.some(extglob=>extglob.type==="negate");
if(prior.type==="bos"&&eos()){
prev.type="globstar",
prev.value+=value,
prev.output=globstar(opts),
state.output=prev.output,
state.globstar=true,
consume(value);
continue}
if(prior.type==="slash"&&prior.prev.type!=="bos"&&!afterStar&&isEnd){
state.output=state.output.slice(0,-(prior.output+prev.output).length),
prior.output=`(?:${prior.output}`,
prev.type="globstar",
prev.output=globstar(opts)+(opts.strictSlashes?")":"|$)"),
prev.value+=value,
state.globstar=true,
state.output+=prior.output+prev.output,
consume(value);
continue}
if(prior.type==="slash"&&prior.prev.type!=="bos"&&rest[0]==="/"){
let end=rest[1]!==void 0?"|$":"";
state.output=state.output.slice(0,-(prior.output+prev.output).length),
prior.output=`(?:${prior.output}`,
prev.type="globstar",
prev.output=`${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`,
prev.value+=value,
state.output+=prior.output+prev.output,
state.globstar=true,
consume(value+advance()),
push({type:"slash",value:"/",output:""});
continue}
if(prior.type==="bos"&&rest[0]==="/"){
prev.type="globstar",
prev.value+=value,
prev.output=`(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`,
state.output=prev.output,
state.globstar=true,
consume(value+advance()),
push({type:"slash",value:"/",output:""});
continue}
state.output=state.output.slice(0,-prev.output.length),
prev.type="globstar",
prev.output=globstar(opts),
prev.value+=value,
state.output+=prev.output,
state.globstar=true,
consume(value);
continue}
let token={type:"star",value,output:star};
if(opts.bash===true){
token.output=".*?",(prev.type==="bos"||prev.type==="slash")&&(token.output=nodot+token.output),
push(token);
continue}
if(prev&&(prev.type==="bracket"||prev.type==="paren")&&opts.regex===true){
token.output=value,
push(token);
continue}(state.index===state.start||prev.type==="slash"||prev.type==="dot")&&(prev.type==="dot"?(state.output+=NO_DOT_SLASH,
prev.output+=NO_DOT_SLASH):opts.dot===true?(state.output+=NO_DOTS_SLASH,
prev.output+=NO_DOTS_SLASH):(state.output+=nodot,
prev.output+=nodot),
peek()!=="*"&&(state.output+=ONE_CHAR,
prev.output+=ONE_CHAR)),
push(token)}
for(;state.brackets>0;){
if(opts.strictBrackets===true)throw new SyntaxError(syntaxError("closing","]"));
state.output=utils.escapeLast(state.output,"["),
decrement("brackets")}
for(;state.parens>0;){
if(opts.strictBrackets===true)throw new SyntaxError(syntaxError("closing",")"));
state.output=utils.escapeLast(state.output,"("),
decrement("parens")}
for(;state.braces>0;){
if(opts.strictBrackets===true)throw new SyntaxError(syntaxError("closing","}"));
state.output=utils.escapeLast(state.output,"{"),
decrement("braces")}
if(opts.strictSlashes!==true&&(prev.type==="star"||prev.type==="bracket")&&push({
type:"maybe_slash",value:"",output:`${SLASH_LITERAL}?`}),
state.backtrack===true){
state.output="";
for(let token of state.tokens)state.output+=token.output!=null?token.output:token.value,
token.suffix&&(state.output+=token.suffix)}
return state};
parse.fastpaths=(input,options)=>{
let opts={...options},
max=typeof opts.maxLength=="number"?Math.min(MAX_LENGTH,opts.maxLength):MAX_LENGTH,
len=input.length;
if(len>max)throw new SyntaxError(`Input length: ${
len}, exceeds maximum allowed length: ${max}`);
input=REPLACEMENTS[input]||input;
let{
DOT_LITERAL,
SLASH_LITERAL,
ONE_CHAR,
DOTS_SLASH,
NO_DOT,
NO_DOTS,
NO_DOTS_SLASH,
STAR,
START_ANCHOR}=constants.globChars(opts.windows),
nodot=opts.dot?NO_DOTS:NO_DOT,
slashDot=opts.dot?NO_DOTS_SLASH:NO_DOT,
capture=opts.capture?"":"?:",
state={negated:false,prefix:""},
star=opts.bash===true?".*?":STAR;
opts.capture&&(star=`(${
star})`);
let globstar=opts2=>opts2.noglobstar===true?star:`(${
capture}(?:(?!${START_ANCHOR}${opts2.dot?DOTS_SLASH:DOT_LITERAL}).)*?)`,
create=str=>{
switch(str){
case"*":return`${
nodot}${ONE_CHAR}${star}`;
case".*":return`${
DOT_LITERAL}${ONE_CHAR}${star}`;
case"*.*":return`${
nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
case"*/*":return`${
nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
case"**":return nodot+globstar(opts);
case"**/*":return`(?:${
nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
case"**/*.*":return`(?:${
nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
case"**/.*":return`(?:${
nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
default:{
let match=/^(.*?)\.(\w+)$/.exec(str);
if(!match)return;
let source2=create(match[1]);
return source2?source2+DOT_LITERAL+match[2]:void 0}
}
},
output=utils.removePrefix(input,state),
source=create(output);
return source&&opts.strictSlashes!==true&&(source+=`${
SLASH_LITERAL}?`),
source};
module2.exports=parse}});
var require_picomatch=(0,import_runtime_shared.__commonJS)({"node_modules/picomatch/lib/picomatch.js"(exports,module2){"use strict";
var scan=require_scan(),
parse=require_parse(),
utils=require_utils(),
constants=require_constants(),
isObject=val=>val&&typeof val=="object"&&!Array.isArray(val),
picomatch=(glob,options,returnState=false)=>{
if(Array.isArray(glob)){
let fns=glob.map(input=>picomatch(input,options,returnState));
return str=>{
for(let isMatch of fns){
let state2=isMatch(str);
if(state2)return state2}
return false}
}
let isState=isObject(glob)&&glob.tokens&&glob.input;
if(glob===""||typeof glob!="string"&&!isState)throw new TypeError("Expected pattern to be a non-empty string");
let opts=options||{},
posix=opts.windows,
regex=isState?picomatch.compileRe(glob,
options):picomatch.makeRe(glob,
options,false,true),
state=regex.state;
delete regex.state;
let isIgnored=()=>false;
if(opts.ignore){
let ignoreOpts={...options,ignore:null,onMatch:null,onResult:null};
isIgnored=picomatch(opts.ignore,ignoreOpts,returnState)}
let matcher=(input,returnObject=false)=>{
let{isMatch,match,output}=picomatch.test(input,regex,options,{glob,posix}),
result={glob,state,regex,posix,input,output,match,isMatch};
return typeof opts.onResult=="function"&&opts.onResult(result),isMatch===false?(result.isMatch=false,
returnObject?result:false):isIgnored(input)?(typeof opts.onIgnore=="function"&&opts.onIgnore(result),
result.isMatch=false,
returnObject?result:false):(typeof opts.onMatch=="function"&&opts.onMatch(result),
returnObject?result:true)};
return returnState&&(matcher.state=state),
matcher};
picomatch.test=(input,regex,options,{glob,posix}={})=>{
if(typeof input!="string")throw new TypeError("Expected input to be a string");
if(input==="")return{
isMatch:false,output:""};
let opts=options||{},
format=opts.format||(posix?utils.toPosixSlashes:null),
match=input===glob,
output=match&&format?format(input):input;
return match===false&&(output=format?format(input):input,
match=output===glob),(match===false||opts.capture===true)&&(opts.matchBase===true||opts.basename===true?match=picomatch.matchBase(input,
regex,options,posix):match=regex.exec(output)),
{isMatch:!!match,match,output}
};
picomatch.matchBase=(input,glob,options,posix=options&&options.windows)=>(glob instanceof RegExp?glob:picomatch.makeRe(glob,
options)).test(utils.basename(input,
{windows:posix}));
picomatch.isMatch=(str,patterns,options)=>picomatch(patterns,options)(str);
picomatch.parse=(pattern,options)=>Array.isArray(pattern)?pattern.map(p=>picomatch.parse(p,
options)):parse(pattern,
{...options,fastpaths:false});
picomatch.scan=(input,options)=>scan(input,options);
picomatch.compileRe=(state,options,returnOutput=false,returnState=false)=>{
if(returnOutput===true)return state.output;
let opts=options||{},
prepend=opts.contains?"":"^",
append=opts.contains?"":"$",
source=`${prepend}(?:${state.output})${append}`;
state&&state.negated===true&&(source=`^(?!${
source}).*$`);
let regex=picomatch.toRegex(source,options);
return returnState===true&&(regex.state=state),
regex};
picomatch.makeRe=(input,options={},returnOutput=false,returnState=false)=>{
if(!input||typeof input!="string")throw new TypeError("Expected a non-empty string");
let parsed={negated:false,fastpaths:true};
return options.fastpaths!==false&&(input[0]==="."||input[0]==="*")&&(parsed.output=parse.fastpaths(input,
options)),
parsed.output||(parsed=parse(input,
options)),
picomatch.compileRe(parsed,options,returnOutput,returnState)};
picomatch.toRegex=(source,options)=>{
try{
let opts=options||{};
return new RegExp(source,opts.flags||(opts.nocase?"i":""))}catch(err){
if(options&&options.debug===true)throw err;
return/$^/}
};
picomatch.constants=constants;
module2.exports=picomatch}});
var require_picomatch2=(0,import_runtime_shared.__commonJS)({"node_modules/picomatch/index.js"(exports,module2){"use strict";
var pico=require_picomatch(),
utils=require_utils();
function picomatch(glob,options,returnState=false){
return options&&(options.windows===null||options.windows===void 0)&&(options={
...options,windows:utils.isWindows()}),
pico(glob,options,returnState)}
Object.assign(picomatch,pico);
module2.exports=picomatch}});
