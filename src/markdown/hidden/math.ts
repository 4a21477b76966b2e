import type { Range } from './source-edits.ts';

const EXPRESSION_PATTERN = /\$\$([^$]+)\$\$|(?<![\w$])\$(?!\s)([^$]+)(?<!\s)\$(?![\w$])/dg;

/** TeX commands that render nothing, or can hide the rest of the expression by moving, shrinking or recoloring it. */
const HIDING_COMMANDS =
  'def gdef let newcommand renewcommand newenvironment renewenvironment DeclareMathOperator definecolor toggle mathtip texttip style class cssId data href bbox mmlToken unicode llap rlap clap mathllap mathrlap mathclap smash raise lower moveleft moveright kern mkern hskip mskip Tiny';
const TOKEN_PATTERN = new RegExp(
  [
    '(?<comment>%.*)',
    String.raw`(?<phantom>\\(?:[hv]?phantom|label)\s*\{)`,
    String.raw`(?<rest>\\(?:${HIDING_COMMANDS.replaceAll(' ', '|')}|[hv]?phantom|[hm]space\s*\{\s*(?:-|\d\d)|(?:text)?color(?:box)?(?!\s*\{(?:red|green|blue|orange|purple|magenta|cyan|teal|brown|gr[ae]y)\}))(?:(?<![a-z])|(?![a-z])))`,
    String.raw`\\[^]`,
    '[{}]',
  ].join('|'),
  'g',
);

/** Returns the hidden ranges of the `$…$` and `$$…$$` expressions in `text`. */
export function findHiddenInlineMath(text: string): Range[] {
  return [...text.matchAll(EXPRESSION_PATTERN)].flatMap(({ indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    return findHiddenTex(text.slice(start, end)).map((range) => ({
      start: start + range.start,
      end: start + range.end,
    }));
  });
}

/** Returns the ranges of the TeX expression `tex` that MathJax does not render. */
export function findHiddenTex(tex: string): Range[] {
  const hiddenRanges: Range[] = [];
  let phantomStart = 0;
  let braceDepth = 0;
  for (const { 0: token, index, groups = {} } of tex.matchAll(TOKEN_PATTERN)) {
    if (braceDepth > 0) {
      if (token === '{' || groups.phantom) braceDepth++;
      else if (groups.rest) break;
      else if (token === '}' && --braceDepth === 0)
        hiddenRanges.push({ start: phantomStart, end: index + 1 });
    } else if (groups.phantom) [phantomStart, braceDepth] = [index, 1];
    else if (groups.rest) return [...hiddenRanges, { start: index, end: tex.length }];
    else if (groups.comment && token.length > 1)
      hiddenRanges.push({ start: index, end: index + token.length });
  }
  return braceDepth > 0 ? [...hiddenRanges, { start: phantomStart, end: tex.length }] : hiddenRanges;
}
