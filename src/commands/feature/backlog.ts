import parseJson from 'parse-json';
import * as z from 'zod';
import { ForgeError, getErrorMessage } from '../../core/errors.ts';
import { formatBulletList, formatInlineCode } from '../../markdown/format.ts';

export const BACKLOG_FILE = 'backlog.json';

/** A backlog item. rauf's schema rejects unknown keys at every level, so Forge stores no custom data in a backlog. */
export const itemSchema = z.strictObject({
  id: z.string().min(1),
  type: z.enum(['bug', 'bugfix', 'refactor', 'feature', 'chore', 'test']),
  /** The item's priority; 1 is the highest. */
  priority: z.int().min(1).max(4),
  title: z.string().min(1),
  description: z.string(),
  acceptanceCriteria: z.array(z.string()),
  status: z.enum(['pending', 'in_progress', 'done', 'blocked']),
  completedAt: z.string().nullish(),
  blockedReason: z.string().optional(),
  needsHuman: z.boolean().optional(),
  deferred: z.boolean().optional(),
  humanAnswer: z.string().optional(),
  dependsOn: z.array(z.string()).optional(),
  notes: z.string().optional(),
  estimatedIterations: z.int().positive().optional(),
  model: z.string().optional(),
  provider: z.string().optional(),
  /** Spec file paths, relative to the repository root. */
  specReferences: z.array(z.string()).optional(),
  agentDelegation: z
    .strictObject({
      recommendedConcurrency: z.int().min(2).optional(),
      strategy: z.string().optional(),
      subtasks: z.array(z.string()).optional(),
    })
    .optional(),
  source: z.enum(['human', 'review']).optional(),
  reviewBatch: z.string().optional(),
});

export type BacklogItem = z.infer<typeof itemSchema>;

/** The backlog file's schema. Also rejects duplicate ids, unknown dependencies and dependency cycles. */
const backlogSchema = z
  .strictObject({
    schemaVersion: z.string().optional(),
    project: z.string(),
    description: z.string(),
    items: z.array(itemSchema),
  })
  .superRefine(({ items }, context) => {
    for (const message of validateDependencies(items))
      context.addIssue({ code: 'custom', path: ['items'], message });
  });

export type Backlog = z.infer<typeof backlogSchema>;

/** Validates an agent's revision of `previousText`. Only the loop may change an item's status to `done`. */
export function createRevisionSchema(previousText: string | undefined): z.ZodType<Backlog> {
  const doneItemIds = new Set(getDoneIds(tryParseItems(previousText)));
  return backlogSchema
    .refine(({ items }) => items.length > 0, '`items` must contain at least one item')
    .refine(
      ({ items }) => items.every(({ id, status }) => status !== 'done' || doneItemIds.has(id)),
      '`status` may be `done` only for items that were already `done`',
    );
}

/**
 * Parses the backlog items in `text`. Returns an empty array if `text` is missing or invalid, because the agent
 * replaces the file.
 */
function tryParseItems(text = ''): BacklogItem[] {
  try {
    return parseBacklog(text, BACKLOG_FILE).items;
  } catch {
    return [];
  }
}

/**
 * Parses and validates `text`. Returns the `parseJson` value instead of the schema's output, to preserve the key order.
 */
export function parseBacklog(text: string, location: string): Backlog {
  const createError = (validationErrors: string[]): ForgeError =>
    new ForgeError(
      `${location} is not a valid backlog. Fix the errors below, or run \`feature backlog\` again.\n\n${formatBulletList(validationErrors.slice(0, 10).map(formatInlineCode))}`,
    );
  let json: unknown;
  try {
    json = parseJson(text);
  } catch (error) {
    throw createError(getErrorMessage(error).split('\n', 1));
  }
  const { error } = backlogSchema.safeParse(json);
  if (error)
    throw createError(error.issues.map(({ path, message }) => `${path.join('.') || '{}'}: ${message}`));
  return json as Backlog;
}

export function getDoneIds(items: BacklogItem[]): string[] {
  return items.filter(({ status }) => status === 'done').map(({ id }) => id);
}

/** Returns the item without `blockedReason`, `needsHuman` and `deferred`. */
export function stripBlockFields({ blockedReason, needsHuman, deferred, ...item }: BacklogItem): BacklogItem {
  return item;
}

/** Returns the highest numeric id in `items` plus one, padded to three digits. */
export function getNextItemId(items: BacklogItem[]): string {
  const maxId = items.reduce((max, { id }) => Math.max(max, /^\d+$/.test(id) ? Number(id) : 0), 0);
  return String(maxId + 1).padStart(3, '0');
}

/**
 * Returns the fields that stage 4 defines, omitting those that the loop modifies: progress, notes, and items with
 * `source: review`. Only a change to this value increments the backlog's version.
 */
export function extractBacklogPlan({ items }: Backlog): unknown {
  return items
    .filter(({ source }) => source !== 'review')
    .map((item) => [
      item.id,
      item.type,
      item.priority,
      item.title,
      item.description,
      item.acceptanceCriteria,
      item.dependsOn ?? [],
      item.specReferences ?? [],
    ]);
}

function validateDependencies(items: BacklogItem[]): string[] {
  const validationErrors: string[] = [];
  const dependenciesById = new Map<string, string[]>();
  for (const { id, dependsOn = [] } of items) {
    if (dependenciesById.has(id)) validationErrors.push(`duplicate item id ${id}`);
    dependenciesById.set(id, dependsOn);
  }
  for (const [id, dependencyIds] of dependenciesById) {
    for (const dependencyId of dependencyIds)
      if (!dependenciesById.has(dependencyId))
        validationErrors.push(`item ${id} depends on unknown item ${dependencyId}`);
  }
  const cycle = findCycle(dependenciesById);
  return cycle ? [...validationErrors, `dependency cycle: ${cycle.join(' → ')}`] : validationErrors;
}

/**
 * Returns the ids of a dependency cycle, if any. The depth-first search is iterative, because recursion over thousands
 * of items could overflow the call stack.
 */
function findCycle(dependenciesById: Map<string, string[]>): string[] | undefined {
  const acyclicIds = new Set<string>();
  for (const startId of dependenciesById.keys()) {
    const path = [startId];
    const pathIds = new Set(path);
    for (let id = path.at(-1); id !== undefined; id = path.at(-1)) {
      const nextId = dependenciesById.get(id)?.find((dependencyId) => !acyclicIds.has(dependencyId));
      if (nextId === undefined) {
        acyclicIds.add(id);
        pathIds.delete(id);
        path.pop();
      } else if (pathIds.has(nextId)) return [...path.slice(path.indexOf(nextId)), nextId];
      else {
        path.push(nextId);
        pathIds.add(nextId);
      }
    }
  }
  return undefined;
}
