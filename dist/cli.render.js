var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{renderTerminalMarkdown:()=>renderTerminalMarkdown});module.exports=__toCommonJS(stdin_exports);var import_entities_dist_decode_codepoint_shared=require("./entities.dist.decode-codepoint.shared.js");var import_runtime_shared=require("./runtime.shared.js");
var import_node_util=require("node:util");
var FORMATS_BY_TYPE={
heading_open:["bold","green"],
th_open:"bold",
strong_open:"bold",
em_open:"italic",
s_open:"strikethrough"},
WIDE_CHARACTER_PATTERN=/[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu,
ZERO_WIDTH_CHARACTER_PATTERN=/[\p{Mark}\p{Format}]/gu;
function renderTerminalMarkdown(markdown,
stream=process.stdout){
let applyStyle=(format,text)=>(0,import_node_util.styleText)(format,text,{stream});
return renderBlocks(buildTree(new import_entities_dist_decode_codepoint_shared.MarkdownItCallable().parse(markdown,{})),applyStyle).trimEnd()}
function buildTree(tokens){
let roots=[],
openNodes=[];
for(let token of tokens){
if(token.nesting===-1){
openNodes.pop();
continue}
let node={token,children:buildTree(token.children??[])};(openNodes.at(-1)?.children??roots).push(node),
token.nesting===1&&openNodes.push(node)}
return roots}
function renderBlocks(nodes,applyStyle){
let separator=nodes.some(({token})=>token.hidden)?`
`:`

`;
return nodes.map(node=>renderNode(node,applyStyle)).join(separator)}
function renderNode(node,applyStyle){
let{token,children}=node,
renderChildren=()=>children.map(child=>renderNode(child,applyStyle)).join("");
switch(token.type){
case"text":case"text_special":return token.content;
case"softbreak":case"hardbreak":return`
`;
case"hr":return applyStyle("dim",
"\u2500".repeat(40));
case"code_inline":return applyStyle("yellow",
token.content);
case"fence":case"code_block":return applyStyle("yellow",
token.content.trimEnd().replace(/^(?=.)/gm,"  "));
case"blockquote_open":return renderBlocks(children,
applyStyle).replace(/^/gm,applyStyle("dim","\u2502 "));
case"bullet_list_open":case"ordered_list_open":return renderList(node,
applyStyle);
case"table_open":return renderTable(node,
applyStyle);
case"link_open":case"image":{
let[text,url]=[renderChildren(),String(token.attrGet("href")??token.attrGet("src"))],
styledUrl=applyStyle(["blue","underline"],url);
return text===url||text===""?styledUrl:`${text} (${styledUrl})`}
default:{
let format=FORMATS_BY_TYPE[token.type];
return format?applyStyle(format,renderChildren()):renderChildren()}
}
}
function renderList({token,children},applyStyle){
let firstNumber=Number(token.attrGet("start")??1),
renderItem=(item,index)=>{
let marker=token.type==="ordered_list_open"?`${firstNumber+index}. `:"* ",
indentation=" ".repeat(marker.length);
return marker+renderBlocks(item.children,applyStyle).replace(/\n(?=.)/g,`
${
indentation}`)};
return children.map(renderItem).join(`
`)}
function renderTable({children:sections},applyStyle){
let rows=sections.flatMap(section=>section.children).map(row=>row.children.map(cell=>renderNode(cell,
applyStyle))),
[header=[],...body]=rows,
widths=header.map((_,column)=>Math.max(...rows.map(row=>getDisplayWidth(row[column]??"")))),
formatRow=cells=>cells.map((cell,
column)=>cell+" ".repeat((widths[column]??0)-getDisplayWidth(cell))).join(" \u2502 ").trimEnd(),
separator=widths.map(width=>"\u2500".repeat(width)).join("\u2500\u253C\u2500");
return[formatRow(header),separator,...body.map(formatRow)].join(`
`)}
function getDisplayWidth(text){
return[...(0,import_node_util.stripVTControlCharacters)(text).replace(ZERO_WIDTH_CHARACTER_PATTERN,
"").replace(WIDE_CHARACTER_PATTERN,
"  ")].length}
