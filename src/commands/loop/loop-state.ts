import * as z from 'zod';
import { hashText } from '../../state/files.ts';
import { getStateSection, type JobState } from '../../state/job-state.ts';
import type { BacklogItem } from '../feature/backlog.ts';

const itemStateSchema = z.looseObject({
  id: z.string(),
  /** The item's title; identifies the item together with `id`, which a regenerated backlog may reuse. */
  title: z.string(),
  /** The number of failed attempts since the item was last unblocked. */
  failures: z.number(),
  /** The failure output of the latest attempt; included in the next prompt. */
  failure: z.string().optional(),
  /** The number of the worktree in which the item's session started. */
  lane: z.number().optional(),
  /** The SHA of the commit that contains the item's work in progress. */
  kept: z.string().optional(),
  /** Whether the item's session made edits that the `kept` commit lacks. */
  hasLostEdits: z.boolean().optional(),
  /** Whether the item's question has been posted. */
  asked: z.boolean().optional(),
  /** The agent's notes; included in the prompts of later items. */
  notes: z.string().optional(),
});

const loopStateSchema = z.looseObject({
  feature: z.string().optional(),
  budget: z.number().default(0),
  iterations: z.number().default(0),
  /** `crashes` and `waits` count consecutive agent crashes and rate-limit waits. */
  crashes: z.number().default(0),
  waits: z.number().default(0),
  /** The latest `loop run` command line; reused by the follow-up of `loop answer`. */
  line: z.string().default('loop run'),
  /** Whether the latest batch has scheduled a follow-up batch. */
  continuing: z.boolean().default(false),
  items: z.array(itemStateSchema).default([]),
});

export type LoopItemState = z.infer<typeof itemStateSchema>;

/** Loop data that the backlog schema cannot store. It is part of the job state, so it persists across runners. */
export type LoopState = z.infer<typeof loopStateSchema>;

export function getLoopState(state: JobState, featureName: string): LoopState {
  const loopState = getStateSection(state, 'loop', loopStateSchema);
  return loopState.feature === featureName
    ? loopState
    : Object.assign(loopState, loopStateSchema.parse({ feature: featureName }));
}

export function ensureItemState(
  loopState: LoopState,
  { id, title }: Pick<BacklogItem, 'id' | 'title'>,
): LoopItemState {
  const existingItemState = loopState.items.find(
    (itemState) => itemState.id === id && itemState.title === title,
  );
  if (existingItemState) return existingItemState;
  const itemState = { id, title, failures: 0 };
  loopState.items = [...loopState.items.filter((otherItemState) => otherItemState.id !== id), itemState];
  return itemState;
}

/** Converts an arbitrary item id to a string that is safe in file and session names. */
export function slugifyItemId(id: string): string {
  return /^[a-z0-9-]{1,40}$/.test(id) ? id : `_${hashText(id)}`;
}
