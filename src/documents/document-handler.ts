import type { HandlerResult } from '../core/handler-result.ts';
import type { Handler, HandlerContext } from '../handler/handler.ts';
import { sanitizeMarkdown } from '../markdown/sanitize.ts';
import type { ContextSource } from '../prompt-context/context-source.ts';
import { collectContext } from '../prompt-context/context-source.ts';
import { getFirstOutput, runCommandTurn } from '../turns/command-turn.ts';

/** Creates the handler of a command whose result body is its first output, sanitized. */
export function createDocumentHandler(...sources: ContextSource[]): Handler {
  return { execute: (context) => writeDocument(context, sources) };
}

export async function writeDocument(
  context: HandlerContext,
  sources: ContextSource[],
): Promise<HandlerResult> {
  const turnOutput = await runCommandTurn(context, { contextItems: await collectContext(context, sources) });
  return { status: 'done', body: sanitizeMarkdown(getFirstOutput(turnOutput)), files: turnOutput.files };
}
