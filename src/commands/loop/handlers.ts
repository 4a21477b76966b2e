import type { HandlerResult } from '../../core/handler-result.ts';
import type { Handler, HandlerContext } from '../../handler/handler.ts';
import { formatCommandLine, parseCommandLine } from '../../parser/parse.ts';
import { createAnswerFile, formatAnswerStored, parseAnswer } from './answers.ts';
import { readBacklog } from './feature-branch.ts';
import { openLoop, runLoop } from './run.ts';

async function handleLoopAnswer(context: HandlerContext): Promise<HandlerResult> {
  const { feature, loopState } = await openLoop(context);
  const answer = parseAnswer(context.text, (await readBacklog(feature)).items, context.request.at);
  await context.startRequest();
  await context.job.commit('loop: an answer was given', createAnswerFile(answer));
  const body = formatAnswerStored(answer);
  // Reuses the previous command line, except `--force` and `--publish`, which must be passed explicitly each time.
  const lastInvocation = parseCommandLine(context.registry, loopState.line, 'terminal');
  const { force, publish, ...flags } = lastInvocation.flags;
  const commandLine = formatCommandLine({
    ...lastInvocation,
    flags: { ...flags, ...(context.flags.publish && { publish: true }) },
  });
  // Schedules a batch only if none is scheduled, because two chains of batches would alternate.
  if (!loopState.continuing) return { status: 'done', body, followUp: { line: commandLine } };
  return {
    status: 'done',
    body: `${body} The next batch applies the answer. If the loop was stopped, start it again.`,
    next: ['loop run'],
  };
}

export const loopHandlers: Record<string, Handler> = {
  'loop run': { execute: runLoop },
  'loop answer': { execute: handleLoopAnswer },
};
