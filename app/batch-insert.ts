import { setTimeout as sleep, setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';
import pTimeout from 'p-timeout';

interface BatchOptions {
  timeoutMs: number;
  /** The minimum delay between the end of one insert and the start of the next. */
  intervalMs: number;
}

/**
 * Returns a function that inserts one row. Concurrent calls share one call of `insertRows`, whose fixed
 * cost dominates. Each call resolves after its row is stored, or rejects within `timeoutMs`.
 */
export function createBatchInserter<Row>(
  insertRows: (rows: Row[]) => Promise<unknown>,
  { timeoutMs, intervalMs }: BatchOptions,
): (row: Row) => Promise<void> {
  const runExclusively = pLimit(1);
  let pendingBatch: { rows: Row[]; insertion: Promise<void> } | undefined;

  function createBatch() {
    const rows: Row[] = [];
    const insertion = runExclusively(async () => {
      // Yields so that HTTP requests already readable on other sockets can add their rows to this batch.
      await yieldToEventLoop();
      // Skips `rows` if their batch timed out during the previous insert.
      if (pendingBatch?.rows !== rows) return;
      pendingBatch = undefined;
      await insertRows(rows);
    });
    void runExclusively(() => sleep(intervalMs));
    const onTimeout = (): never => {
      if (pendingBatch?.rows === rows) pendingBatch = undefined;
      throw new Error(`The insert timed out after ${timeoutMs} ms (batch size: ${rows.length})`);
    };
    return { rows, insertion: pTimeout(insertion, { milliseconds: timeoutMs, fallback: onTimeout }) };
  }

  return (row) => {
    pendingBatch ??= createBatch();
    pendingBatch.rows.push(row);
    return pendingBatch.insertion;
  };
}
