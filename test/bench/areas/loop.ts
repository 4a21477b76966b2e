import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createItem } from '../../loop/items.ts';
import { createItemTurn, createLoopProjectFiles, listCodeCommits, startLoopFeature } from '../../rig/loop.ts';
import { createRig } from '../../rig/rig.ts';
import { createMaxTargetRow, createMetricRow, createMinTargetRow } from '../rows.ts';

/** The scripted model's delay per item. In rauf's production logs an item takes one to several minutes. */
const MODEL_DELAY_SECONDS = 20;
const ITEM_IDS = ['001', '002', '003', '004', '005', '006', '007', '008'];

export async function measureArea() {
  const [smallLogMegabytes, largeLogMegabytes] = [10, 100].map(measurePeakMemory);
  const [serialSeconds, parallelSeconds] = [await measureLoopSeconds(1), await measureLoopSeconds(4)];
  return [
    createMetricRow('supervising a 10 MB log, peak memory', smallLogMegabytes, 'MB'),
    createMetricRow('supervising a 100 MB log, peak memory', largeLogMegabytes, 'MB'),
    createMaxTargetRow('ten times the log, memory', largeLogMegabytes / smallLogMegabytes, 'times', 1.2),
    createMetricRow("the model's delay for each item", MODEL_DELAY_SECONDS, 's'),
    createMetricRow('eight items, one at a time', serialSeconds, 's'),
    createMetricRow('eight items, --parallel 4', parallelSeconds, 's'),
    createMinTargetRow('speed-up with --parallel 4', serialSeconds / parallelSeconds, 'times', 2.5),
  ];
}

/** Measures the time from the command comment to the report, with the real agent, sandbox, checks and pushes. */
async function measureLoopSeconds(concurrency) {
  const rig = await createRig({ files: createLoopProjectFiles(ITEM_IDS.map((id) => createItem(id))) });
  try {
    const issue = await startLoopFeature(rig);
    rig.model.defaultTurn = (turn) =>
      createItemTurn(turn, { before: () => sleep(MODEL_DELAY_SECONDS * 1000) });
    const startMs = performance.now();
    await rig.postCommentAndWait(issue, `/forge loop run --parallel ${concurrency}`);
    const seconds = (performance.now() - startMs) / 1000;
    assert.equal(listCodeCommits(rig.github.gitDir).length, ITEM_IDS.length);
    return seconds;
  } finally {
    await rig.close();
  }
}

function measurePeakMemory(logMegabytes) {
  const directory = mkdtempSync(join(tmpdir(), 'forge-bench-'));
  try {
    const logPath = join(directory, 'events.ndjson');
    const eventBatch = ITEM_IDS.flatMap((itemId) => [
      { type: 'item_selected', itemId, title: 'Add a part', priority: 1 },
      ...Array(40).fill({ type: 'llm_tool_activity', itemId, toolName: 'Bash', phase: 'start' }),
      { type: 'item_completed', itemId, title: 'Add a part' },
    ])
      .map(
        (event, seq) =>
          `${JSON.stringify({ ...event, timestamp: new Date(), projectPath: directory, seq })}\n`,
      )
      .join('');
    for (let bytes = 0; bytes < logMegabytes * 1e6; bytes += eventBatch.length)
      appendFileSync(logPath, eventBatch);
    const scriptPath = fileURLToPath(new URL('../loop/supervise.ts', import.meta.url));
    const result = JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', scriptPath, logPath]));
    assert.equal(result.done, ITEM_IDS.length);
    return result.megabytes;
  } finally {
    rmSync(directory, { recursive: true });
  }
}
