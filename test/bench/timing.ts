import { createRig } from '../rig/rig.ts';
import { calculateMedian } from './rows.ts';

/** The simulated latency of each GitHub, git or cache request, in the areas that enable it. */
export const LATENCY_MS = 50;

export const countApiCalls = (rig) => rig.github.calls.filter(({ kind }) => kind === 'api').length;

export async function withRig(options, callback, rigFactory = createRig) {
  const rig = await rigFactory(options);
  try {
    return await callback(rig);
  } finally {
    await rig.close();
  }
}

/** Returns the median of `sampleCount` calls of `measureSample`, after one warm-up call. */
export async function measureMedian(sampleCount, measureSample) {
  await measureSample();
  const values = [];
  for (let index = 0; index < sampleCount; index++) values.push(await measureSample());
  return calculateMedian(values);
}

export async function measureDurationMs(action) {
  const startMs = performance.now();
  await action();
  return performance.now() - startMs;
}

/** Throws unless the last `work` job succeeded, because timing a failed job would understate the duration. */
export function assertLastJobSucceeded(rig) {
  const { outputs, log } = rig.getLastWorkJob();
  if (outputs.status !== 'done')
    throw new Error(`Expected job status \`done\`; received \`${outputs.status}\`. Log:\n${log}`);
}
