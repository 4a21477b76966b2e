import type { BacklogItem } from '../feature/backlog.ts';
import type { SupervisedEvent } from './events.ts';

const MAX_STORED_ERRORS = 3;
const MAX_DETAIL_LENGTH = 2000;

/** An item's display state. A `waiting` item requires user input; a `deferred` item has exhausted its attempts. */
export type ItemState =
  'done' | 'working' | 'pending' | 'waiting' | 'blocked' | 'deferred' | 'blocked-by-dependency';

export interface ItemProgress {
  id: string;
  title: string;
  state: ItemState;
  /** The question, the failure reason, or the blocking dependency. */
  detail: string;
  dependsOn: string[];
}

/** The loop's progress. Its size is bounded by the backlog, regardless of the log's length. */
export interface LoopProgress {
  rows: Map<string, ItemProgress>;
  iteration?: { number: number; max: number };
  sleepingUntil?: string | undefined;
  errors: string[];
}

export const BLOCKED_STATES: ItemState[] = ['waiting', 'blocked', 'deferred'];

export function createProgress(items: BacklogItem[]): LoopProgress {
  const rows = items.map((item): [string, ItemProgress] => {
    const { id, title, status, blockedReason = '', dependsOn = [] } = item;
    return [
      id,
      { id, title, dependsOn, state: getItemState(item), detail: status === 'blocked' ? blockedReason : '' },
    ];
  });
  return { rows: new Map(rows), errors: [] };
}

function getItemState({ status, needsHuman, deferred }: BacklogItem): ItemState {
  if (status !== 'blocked') return status === 'done' ? 'done' : 'pending';
  return needsHuman ? 'waiting' : deferred ? 'deferred' : 'blocked';
}

/** Applies `event` to `progress`. Idempotent. */
export function applyEvent(progress: LoopProgress, event: SupervisedEvent): void {
  const setItemState = (id: string, state: ItemState, detail = '', title = ''): void => {
    // Creates a row for an unknown `id`, because an external runner's review may add backlog items.
    const itemProgress = progress.rows.get(id) ?? { id, title, dependsOn: [] };
    progress.rows.set(id, { ...itemProgress, state, detail: detail.slice(0, MAX_DETAIL_LENGTH) });
  };
  const recordError = (message: string): void => {
    progress.errors = [...new Set([...progress.errors, message.slice(0, MAX_DETAIL_LENGTH)])].slice(
      -MAX_STORED_ERRORS,
    );
  };
  const resetWorkingItems = (): void => {
    for (const { id, state } of progress.rows.values()) if (state === 'working') setItemState(id, 'pending');
    progress.sleepingUntil = undefined;
  };

  switch (event.type) {
    case 'iteration_start':
      progress.iteration = { number: event.iteration, max: event.maxIterations };
      break;
    case 'item_selected':
      if (progress.rows.get(event.itemId)?.state !== 'working')
        setItemState(event.itemId, 'working', '', event.title);
      break;
    case 'item_completed':
      setItemState(event.itemId, 'done', '', event.title);
      break;
    case 'item_retried':
      setItemState(
        event.itemId,
        'working',
        `Attempt ${event.attempt} of ${event.maxRetries} failed. ${event.reason}`,
      );
      break;
    case 'llm_stuck_warning':
      setItemState(event.itemId, 'working', `No output for ${Math.round(event.silentMs / 60_000)} min.`);
      break;
    case 'needs_human':
      setItemState(event.itemId, 'waiting', event.reason);
      break;
    case 'item_blocked':
      // Preserves `waiting`, because rauf also emits `item_blocked` for an item that requires user input.
      if (progress.rows.get(event.itemId)?.state !== 'waiting')
        setItemState(event.itemId, event.deferred ? 'deferred' : 'blocked', event.reason);
      break;
    case 'sleep_start':
    case 'sleep_end':
      progress.sleepingUntil = event.type === 'sleep_start' ? event.sleepUntil : undefined;
      break;
    case 'review_failed':
      recordError(event.reason);
      break;
    case 'loop_error':
      recordError(event.error);
      resetWorkingItems();
      break;
    default:
      resetWorkingItems();
  }
}

/**
 * Returns the rows in backlog order. Pending items that transitively depend on a blocked item become
 * `blocked-by-dependency`.
 */
export function listItemProgress({ rows }: LoopProgress): ItemProgress[] {
  const dependents = new Map<string, ItemProgress[]>();
  for (const itemProgress of rows.values()) {
    if (itemProgress.state !== 'pending') continue;
    for (const id of itemProgress.dependsOn)
      dependents.set(id, [...(dependents.get(id) ?? []), itemProgress]);
  }
  const blockingIds = new Map(
    [...rows.values()].filter(({ state }) => BLOCKED_STATES.includes(state)).map(({ id }) => [id, id]),
  );
  for (const [id, blockingId] of blockingIds) {
    for (const itemProgress of dependents.get(id) ?? [])
      if (!blockingIds.has(itemProgress.id)) blockingIds.set(itemProgress.id, blockingId);
  }
  return [...rows.values()].map((itemProgress) => {
    const blockingId = itemProgress.state === 'pending' && blockingIds.get(itemProgress.id);
    return blockingId
      ? { ...itemProgress, state: 'blocked-by-dependency', detail: `Needs ${blockingId}.` }
      : itemProgress;
  });
}

export function countItemsInStates(rows: ItemProgress[], ...states: ItemState[]): number {
  return rows.filter(({ state }) => states.includes(state)).length;
}
