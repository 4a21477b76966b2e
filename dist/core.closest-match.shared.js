var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:true})};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable})}return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:true}),mod);
var stdin_exports={};__export(stdin_exports,{findClosestMatch:()=>findClosestMatch});module.exports=__toCommonJS(stdin_exports);var import_runtime_shared=require("./runtime.shared.js");
var require_damerau_levenshtein=(0,import_runtime_shared.__commonJS)({"node_modules/damerau-levenshtein/index.js"(exports,module2){
module2.exports=function(__this,that,limit){
var thisLength=__this.length,
thatLength=that.length,
matrix=[];
limit=(limit||(thatLength>thisLength?thatLength:thisLength))+1;
for(var i=0;i<limit;i++)matrix[i]=[i],
matrix[i].length=limit;
for(i=0;i<limit;i++)matrix[0][i]=i;
if(Math.abs(thisLength-thatLength)>(limit||100))return prepare(limit||100);
if(thisLength===0)return prepare(thatLength);
if(thatLength===0)return prepare(thisLength);
var j,this_i,that_j,cost,min,t;
for(i=1;i<=thisLength;++i)for(this_i=__this[i-1],
j=1;j<=thatLength;++j){
if(i===j&&matrix[i][j]>4)return prepare(thisLength);
that_j=that[j-1],
cost=this_i===that_j?0:1,
min=matrix[i-1][j]+1,(t=matrix[i][j-1]+1)<min&&(min=t),(t=matrix[i-1][j-1]+cost)<min&&(min=t),
matrix[i][j]=i>1&&j>1&&this_i===that[j-2]&&__this[i-2]===that_j&&(t=matrix[i-2][j-2]+cost)<min?t:min}
return prepare(matrix[thisLength][thatLength]);
function prepare(steps){
var length=Math.max(thisLength,thatLength),
relative=length===0?0:steps/length,
similarity=1-relative;
return{
steps,
relative,
similarity}
}
}}});
var import_damerau_levenshtein=(0,import_runtime_shared.__toESM)(require_damerau_levenshtein(),1);
function findClosestMatch(input,
names,
maxDistance=2){
return names.filter(name=>Math.abs(name.length-input.length)<=maxDistance).map(name=>({
name,steps:(0,import_damerau_levenshtein.default)(input.toLowerCase(),name.toLowerCase()).steps})).filter(({
steps})=>steps<=maxDistance).sort((a,
b)=>a.steps-b.steps)[0]?.name}
