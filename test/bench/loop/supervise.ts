import { countItemsInStates, listItemProgress } from '../../../src/commands/loop/progress.ts';
import { watchEventLog } from '../../../src/commands/loop/supervisor.ts';
import { formatEventLine } from '../../../src/commands/loop/views.ts';

/** Supervises the event log at `process.argv[2]` in a separate process, and prints that process's peak memory. */
const noop = async () => {};
const progress = await watchEventLog(
  {
    items: [],
    logPath: process.argv[2],
    onEvent: formatEventLine,
    postQuestion: noop,
    reportProgress: noop,
    reportIntervalMs: 0,
    onError: console.error,
  },
  AbortSignal.abort(),
);
console.log(
  JSON.stringify({
    done: countItemsInStates(listItemProgress(progress), 'done'),
    megabytes: process.resourceUsage().maxRSS / 1024,
  }),
);
