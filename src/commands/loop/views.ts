import {
  formatBulletList,
  formatCount,
  formatDetails,
  formatInlineCode,
  formatTable,
  joinParagraphs,
} from '../../markdown/format.ts';
import { sanitizeLine } from '../../markdown/sanitize.ts';
import type { SupervisedEvent } from './events.ts';
import {
  BLOCKED_STATES,
  countItemsInStates,
  type ItemProgress,
  type ItemState,
  type LoopProgress,
  listItemProgress,
} from './progress.ts';

const BAR_WIDTH = 20;
/** The maximum row count at which a table of truncated cells fits within the comment size limit. */
const MAX_ROWS = 100;
const MAX_SUGGESTIONS = 5;

/** State labels in order of display priority, which applies if the backlog has more than `MAX_ROWS` items. */
const STATE_LABELS: Record<ItemState, string> = {
  working: 'working',
  waiting: 'waiting for a user',
  blocked: 'blocked',
  deferred: 'deferred',
  'blocked-by-dependency': 'blocked by a dependency',
  pending: 'pending',
  done: 'done',
};
const STATES = Object.keys(STATE_LABELS) as ItemState[];

/** Renders the live progress as Markdown, for both comments and the terminal. */
export function renderLiveStatus(featureName: string, progress: LoopProgress): string {
  const { iteration, sleepingUntil, errors } = progress;
  const rows = listItemProgress(progress);
  return joinParagraphs(
    `**The loop of ${formatInlineCode(featureName)}**${iteration ? `, iteration ${iteration.number} of ${iteration.max}` : ''}`,
    renderProgressLine(rows),
    sleepingUntil && `Waiting for the provider's limit until ${truncateCell(sleepingUntil, 40)}.`,
    formatBulletList(errors.map((error) => `**Error:** ${truncateCell(error, 500)}`)),
    renderItemTable(rows),
  );
}

/** Renders the final progress under `headline`, which states the stop reason. */
export function renderLoopSummary(headline: string, progress: LoopProgress, shouldCollapse: boolean): string {
  const rows = listItemProgress(progress);
  const tableMarkdown = renderItemTable(rows);
  return joinParagraphs(
    headline,
    renderProgressLine(rows),
    shouldCollapse && tableMarkdown ? formatDetails('Items', tableMarkdown) : tableMarkdown,
  );
}

/** Returns `loop answer` command lines for up to `MAX_SUGGESTIONS` blocked items. */
export function listAnswerCommands(progress: LoopProgress): string[] {
  return listItemProgress(progress)
    .filter(({ state }) => BLOCKED_STATES.includes(state))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ id, state }) => `loop answer ${id} <${state === 'waiting' ? 'answer' : 'advice'}>`);
}

/** Formats an item, error or rate-limit event as a log line. Returns undefined for other events. */
export function formatEventLine(event: SupervisedEvent, progress: LoopProgress): string | undefined {
  if (event.type === 'loop_error') return `Error: ${event.error.replace(/\s+/g, ' ')}`;
  if (event.type === 'sleep_start') return `Waiting for the provider's limit until ${event.sleepUntil}.`;
  const itemProgress = 'itemId' in event && progress.rows.get(event.itemId);
  if (!itemProgress) return undefined;
  const rows = [...progress.rows.values()];
  const logLine = `${renderProgressBar(rows)} ${countItemsInStates(rows, 'done')}/${rows.length} ${itemProgress.id} ${STATE_LABELS[itemProgress.state]}: ${itemProgress.detail || itemProgress.title}`;
  return logLine.replace(/\s+/g, ' ').slice(0, 300);
}

function renderProgressLine(rows: ItemProgress[]): string {
  const otherCounts = STATES.filter((state) => state !== 'done' && countItemsInStates(rows, state) > 0).map(
    (state) => `${countItemsInStates(rows, state)} ${STATE_LABELS[state]}`,
  );
  return [
    `${formatInlineCode(renderProgressBar(rows))} ${countItemsInStates(rows, 'done')} of ${rows.length} done`,
    ...otherCounts,
  ].join(' · ');
}

function renderProgressBar(rows: ItemProgress[]): string {
  const filledWidth =
    rows.length > 0 ? Math.floor((BAR_WIDTH * countItemsInStates(rows, 'done')) / rows.length) : BAR_WIDTH;
  return '█'.repeat(filledWidth).padEnd(BAR_WIDTH, '░');
}

function renderItemTable(rows: ItemProgress[]): string {
  if (rows.length === 0) return '';
  const prioritizedRows = rows.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
  const visibleRows = new Set(prioritizedRows.slice(0, MAX_ROWS));
  const cells = rows
    .filter((itemProgress) => visibleRows.has(itemProgress))
    .map(({ id, title, state, detail }) => [
      truncateCell(id, 40),
      truncateCell(title, 80),
      STATE_LABELS[state],
      truncateCell(detail, 240),
    ]);
  return joinParagraphs(
    formatTable(['Item', 'Title', 'State', 'Detail'], cells),
    rows.length > MAX_ROWS && `And ${formatCount(rows.length - MAX_ROWS, 'more item')}.`,
  );
}

function truncateCell(text: string, maxLength: number): string {
  const codePoints = [...text];
  return sanitizeLine(
    codePoints.length > maxLength ? `${codePoints.slice(0, maxLength - 1).join('')}…` : text,
  );
}
