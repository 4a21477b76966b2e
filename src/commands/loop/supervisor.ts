import { setTimeout as sleep } from 'node:timers/promises';
import { FileTailer } from '../../core/file-tailer.ts';
import type { BacklogItem } from '../feature/backlog.ts';
import { parseEvent, type SupervisedEvent } from './events.ts';
import { applyEvent, createProgress, type ItemProgress, type LoopProgress } from './progress.ts';

const POLL_INTERVAL_MS = 200;

export interface SupervisorOptions {
  items: BacklogItem[];
  /** The path of `events.ndjson`, which need not exist yet. */
  logPath: string;
  onEvent(event: SupervisedEvent, progress: LoopProgress): void;
  /** Called as soon as an item needs user input. */
  postQuestion(itemProgress: ItemProgress): Promise<void>;
  /** Called at the start and after changes, at most once per `reportIntervalMs`. */
  reportProgress(progress: LoopProgress): Promise<void>;
  reportIntervalMs: number;
  /** Receives errors from `postQuestion` and `reportProgress`; the failed call is retried while the loop runs. */
  onError(error: unknown): void;
}

/** Tails `logPath` until `stopSignal` aborts, reads the remaining events, and returns the final progress. */
export async function watchEventLog(
  options: SupervisorOptions,
  stopSignal: AbortSignal,
): Promise<LoopProgress> {
  const { items, logPath, onEvent, postQuestion, reportProgress, reportIntervalMs, onError } = options;
  const progress = createProgress(items);
  /** Maps an item id to the time at which its question is due to be posted. */
  const questionDueTimes = new Map<string, number>();
  let hasChanged = true;
  let lastReportMs = Number.NEGATIVE_INFINITY;

  const tailer = new FileTailer(logPath, (line) => {
    const event = parseEvent(line);
    if (!event) return;
    applyEvent(progress, event);
    if (event.type === 'needs_human') questionDueTimes.set(event.itemId, 0);
    hasChanged = true;
    onEvent(event, progress);
  });

  const postDueQuestions = async (nowMs: number): Promise<void> => {
    for (const [id, dueMs] of questionDueTimes) {
      if (dueMs > nowMs) continue;
      const itemProgress = progress.rows.get(id);
      try {
        if (itemProgress?.state === 'waiting') await postQuestion(itemProgress);
        questionDueTimes.delete(id);
      } catch (error) {
        questionDueTimes.set(id, Date.now() + reportIntervalMs);
        onError(error);
      }
    }
  };

  try {
    while (!stopSignal.aborted) {
      await tailer.readLines();
      await postDueQuestions(Date.now());
      if (hasChanged && Date.now() - lastReportMs >= reportIntervalMs) {
        hasChanged = false;
        await reportProgress(progress).catch((error: unknown) => {
          hasChanged = true;
          onError(error);
        });
        lastReportMs = Date.now();
      }
      await sleep(POLL_INTERVAL_MS, undefined, { signal: stopSignal }).catch(() => undefined);
    }
    await tailer.readLines();
  } finally {
    await tailer.close();
  }
  await postDueQuestions(Number.POSITIVE_INFINITY);
  return progress;
}
