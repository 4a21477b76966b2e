import { data, Evaluator, Lexer, Parser } from '@actions/expressions';

function evaluateExpression(source, contexts) {
  const tree = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
}

/** Evaluates a workflow's `if` with GitHub's evaluator. An undefined `condition` is true. */
export function evaluateCondition(condition, contexts) {
  return condition === undefined || evaluateExpression(`!!(${condition})`, contexts).value;
}

export function expandExpressions(text, contexts) {
  return String(text).replace(/\$\{\{(.+?)\}\}(?!\})/gs, (_, source) =>
    evaluateExpression(source, contexts).coerceString(),
  );
}
