import { join } from 'node:path';
import pLimit from 'p-limit';
import type { JobId } from '../core/job-id.ts';
import { formatJobId } from '../core/job-id.ts';
import { readText } from '../state/files.ts';
import { parseJobState } from '../state/job-state.ts';
import { formatState, STATE_FILE } from '../state/pipeline-state.ts';
import type { StateStore } from '../state/state-store.ts';
import type { OpenJob } from './host.ts';

/** Acquires the job's lock and reads its state. The caller must call `close`. */
export async function openJob(stateStore: StateStore, id: JobId): Promise<OpenJob> {
  const name = formatJobId(id);
  const jobStore = await stateStore.openJob(id);
  try {
    const stateJson = await readText(join(jobStore.directory, STATE_FILE));
    const state = parseJobState(stateJson, name, stateStore.describeFile(id, STATE_FILE));
    const enqueue = pLimit(1);
    return {
      ...jobStore,
      id,
      name,
      state,
      commit(message, files) {
        // Serializes commits, because a handler may commit from concurrent operations.
        return enqueue(() =>
          jobStore.commit({ ...files, [STATE_FILE]: formatState(state) }, `${name}: ${message}`),
        );
      },
    };
  } catch (error) {
    await jobStore.close();
    throw error;
  }
}
