import { getState, saveState, setFailed } from '@actions/core';
import { context } from '@actions/github';
import { getErrorMessage } from '../core/errors.ts';

/** Runs the route step, the work step or its post step, as the environment selects. A failure sets `process.exitCode`. */
export function runAction(): Promise<void> {
  return runStep().catch((error: unknown) => setFailed(getErrorMessage(error)));
}

/** Selects the step from the saved `phase` and the event name, and imports only that step's module. */
async function runStep(): Promise<void> {
  const phase = getState('phase');
  if (phase === 'started') return (await import('./post.ts')).runPostStep();
  if (phase) return;
  if (context.eventName !== 'workflow_dispatch') {
    saveState('phase', 'finished');
    return (await import('./route.ts')).runRouteStep();
  }
  saveState('phase', 'started');
  await (await import('./work.ts')).runWorkStep();
}
