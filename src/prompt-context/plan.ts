import { glob } from 'tinyglobby';
import type { ContextItem } from '../engine/turn.ts';
import type { CommandContext } from '../handler/handler.ts';
import { getStageKey } from '../state/stages.ts';
import { readJobFiles } from './thread.ts';

const PLAN_STAGE_KEY = getStageKey('issue plan');

/** Lists the existing files of the job's plan, in reading order. */
export async function listPlanPaths({ job }: Pick<CommandContext, 'job'>): Promise<string[]> {
  const patterns = ['README.md', 'tasks.md', 'phase_*.md', 'research.md'];
  const matches = await Promise.all(
    patterns.map((pattern) => glob(`code/${pattern}`, { cwd: job.directory })),
  );
  return matches.flatMap((paths) => paths.sort(new Intl.Collator('en', { numeric: true }).compare));
}

export function isPlanStale({ job }: Pick<CommandContext, 'job'>): boolean {
  const stageState = job.state.stages[PLAN_STAGE_KEY];
  // Reads `stale` instead of `status`, because every later `issue plan` overwrites `status`, even if it fails.
  return stageState?.stale === true;
}

/** Returns the job's plan, if any. If it is stale, adds a context item for the agent and a note for the user. */
export async function loadPlanContext(
  context: Pick<CommandContext, 'job' | 'notes'>,
): Promise<ContextItem[]> {
  const contextItems = await readJobFiles(context, await listPlanPaths(context));
  if (contextItems.length === 0 || !isPlanStale(context)) return contextItems;
  context.notes.push(
    'The plan is stale, because the issue was drafted again after it. `issue plan` updates it.',
  );
  const text = 'The issue was drafted again after the plan was made. Where they differ, the draft is right.';
  return [...contextItems, { key: 'plan:stale', title: 'The state of the plan', text }];
}

/** Marks the job's plan as stale. Returns false if the job has no completed plan. */
export function markPlanStale({ job }: Pick<CommandContext, 'job'>): boolean {
  const stageState = job.state.stages[PLAN_STAGE_KEY];
  if (!stageState?.completedAt) return false;
  Object.assign(stageState, { status: 'stale', stale: true });
  return true;
}

export function markPlanFresh({ job }: Pick<CommandContext, 'job'>): void {
  delete job.state.stages[PLAN_STAGE_KEY]?.stale;
}
