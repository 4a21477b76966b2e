import * as z from 'zod';
import type { ContextItem } from '../../engine/turn.ts';
import { formatBulletList, joinParagraphs } from '../../markdown/format.ts';
import { selectAgent } from '../../turns/agent-selection.ts';
import type { TurnOptions } from '../../turns/command-turn.ts';
import type { BacklogItem } from '../feature/backlog.ts';
import type { LoopBatch } from './batch.ts';
import { type LoopItemState, slugifyItemId } from './loop-state.ts';

export const REPORT_FILE = 'item.json';
const MAX_TEXT_LENGTH = 2000;

const textSchema = z
  .string()
  .nullish()
  .transform((rawText) => (rawText ?? '').trim().slice(0, MAX_TEXT_LENGTH));

export const reportSchema = z
  .object({ status: z.enum(['done', 'blocked', 'needs_human']), reason: textSchema, notes: textSchema })
  .refine(
    ({ status, reason }) => status === 'done' || reason,
    '`reason` is required unless `status` is `done`.',
  );

/** Builds the turn options for one iteration of `item` in `worktree`. */
export function buildItemTurnOptions(
  { context, feature, loopState }: Pick<LoopBatch, 'context' | 'feature' | 'loopState'>,
  item: BacklogItem,
  itemState: LoopItemState,
  worktree: { number: number; path: string },
): TurnOptions {
  const slug = slugifyItemId(item.id);
  const itemStatesWithNotes = loopState.items.filter(
    (otherItemState) => otherItemState.notes && otherItemState !== itemState,
  );
  const contextItems: ContextItem[] = [
    { key: 'item', title: 'The item', text: describeItem(item) },
    ...itemStatesWithNotes.map(({ id, title, notes }) => ({
      key: `notes:${id}`,
      title: 'Notes from an earlier item',
      text: `${id}, ${title}: ${notes}`,
      isBulk: true,
    })),
    ...(item.humanAnswer
      ? [{ key: 'answer', title: 'What a maintainer answered', text: item.humanAnswer }]
      : []),
    ...(itemState.hasLostEdits
      ? [
          {
            key: `lost-edits:${context.request.id}:${loopState.iterations}`,
            title: 'Earlier edits were discarded',
            text: 'The edits of your last turn are not in the checkout. Check its files, and redo what is missing.',
          },
        ]
      : []),
    // The key includes the iteration count, so a delta prompt resends a repeated failure.
    ...(itemState.failure
      ? [
          {
            key: `failure:${loopState.iterations}`,
            title: 'Why the last try did not count',
            text: itemState.failure,
          },
        ]
      : []),
  ];
  const { agent, model } = selectAgent(
    context.registry,
    context.flags,
    context.command.name,
    context.config.settings,
  );
  // Applies `item.model` only to `claude_code`, because other agents do not recognize Claude model names.
  const requestedModel = agent.id === 'claude_code' && !context.flags.model && item.model;
  return {
    group: `loop_${slug}`,
    cwd: worktree.path,
    definitionOverrides: { directory: `loop/items/${slug}` },
    placeholderValues: { feature: feature.name, specs: feature.directory },
    schemas: { [REPORT_FILE]: reportSchema },
    contextItems,
    model: requestedModel
      ? selectAgent(
          context.registry,
          { ...context.flags, model: requestedModel },
          context.command.name,
          context.config.settings,
        ).model
      : model,
    replace: () => (itemState.lane === worktree.number ? undefined : 'the item is new to this work tree'),
    // Uses `continue`, because `retry` mode requires a session and most items have none yet.
    ...(context.flags.retry && { mode: 'continue' }),
  };
}

function describeItem(item: BacklogItem): string {
  const renderList = (title: string, lines: string[] = []): string =>
    lines.length > 0 ? `${title}:\n${formatBulletList(lines)}` : '';
  return joinParagraphs(
    `Item ${item.id} (${item.type}): ${item.title}`,
    item.description,
    renderList('Acceptance criteria', item.acceptanceCriteria),
    renderList('Specifications', item.specReferences),
    renderList('Steps', item.agentDelegation?.subtasks),
    item.notes,
  );
}
