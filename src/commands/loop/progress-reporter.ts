import { join } from 'node:path';
import { getErrorMessage } from '../../core/errors.ts';
import { askUser } from '../../handler/ask-user.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { redactSecrets } from '../../markdown/redact.ts';
import { sanitizeLine } from '../../markdown/sanitize.ts';
import { hashText, toJson, writeText } from '../../state/files.ts';
import type { LoopBatch } from './batch.ts';
import { LIVE_STATUS_FILE, type LiveStatus } from './live-status.ts';
import { ensureItemState } from './loop-state.ts';
import { createProgress, type ItemProgress, type LoopProgress, listItemProgress } from './progress.ts';
import { watchEventLog } from './supervisor.ts';
import { formatEventLine, renderLiveStatus } from './views.ts';

/** Reports progress from the event log at `logPath` while `callback` runs. */
export async function withProgressReporter<T>(
  batch: LoopBatch,
  logPath: string,
  callback: () => Promise<T>,
): Promise<T> {
  const { host } = batch.context;
  const logMessage = (logLine: string): void => host.log(redactSecrets(logLine, host.machine.secrets));
  const stopController = new AbortController();
  const supervision = watchEventLog(
    {
      items: batch.featureBranch.items,
      logPath,
      reportIntervalMs: batch.context.reply.progressIntervalMs,
      reportProgress: async (progress) =>
        batch.context.reply.postProgress(await writeLiveStatus(batch, progress)),
      postQuestion: async (itemProgress) => logMessage(await postItemQuestion(batch, itemProgress)),
      onError: (error) => logMessage(`Failed to post the loop's progress: ${getErrorMessage(error)}`),
      onEvent(event, progress) {
        const logLine = formatEventLine(event, progress);
        if (logLine) logMessage(logLine);
      },
    },
    stopController.signal,
  ).catch((error: unknown) => logMessage(`Failed to read the loop's event log: ${getErrorMessage(error)}`));
  try {
    return await callback();
  } finally {
    stopController.abort();
    await supervision;
  }
}

/** Writes `LIVE_STATUS_FILE`, which `frg loop` reads, and returns its Markdown. */
export async function writeLiveStatus(
  { context, feature }: Pick<LoopBatch, 'context' | 'feature'>,
  progress: LoopProgress,
): Promise<string> {
  const markdown = renderLiveStatus(feature.name, progress);
  const liveStatus: LiveStatus = {
    board: markdown,
    backlog: join(feature.checkout.path, feature.backlogPath),
  };
  await writeText(join(context.job.directory, LIVE_STATUS_FILE), toJson(liveStatus));
  return markdown;
}

/**
 * Posts the question of each waiting item whose `asked` is unset, such as after a crash. Returns the question texts if
 * `shouldPublish` is false.
 */
export async function postOpenQuestions(
  batch: Pick<LoopBatch, 'context' | 'loopState' | 'featureBranch'>,
): Promise<string[]> {
  const questionTexts: string[] = [];
  for (const itemProgress of listItemProgress(createProgress(batch.featureBranch.items))) {
    if (itemProgress.state === 'waiting' && !ensureItemState(batch.loopState, itemProgress).asked)
      questionTexts.push(await postItemQuestion(batch, itemProgress));
  }
  return questionTexts;
}

async function postItemQuestion(
  { context, loopState }: Pick<LoopBatch, 'context' | 'loopState'>,
  itemProgress: ItemProgress,
): Promise<string> {
  const { id, title, detail } = itemProgress;
  const questionText = await askUser(context, {
    key: hashText(`${id}\n${detail}`),
    introduction: `Item ${formatInlineCode(id)} (${sanitizeLine(title)}) needs your decision. The other items do not wait for it.`,
    questions: [detail || 'The backlog gives no question.'],
    replyCommands: [`loop answer ${id} <your answer>`],
  });
  if (context.shouldPublish) {
    ensureItemState(loopState, itemProgress).asked = true;
    await context.job.commit('loop: a question was asked');
  }
  return questionText;
}
