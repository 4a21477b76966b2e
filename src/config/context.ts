import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { checkEncoding, readToml } from './syntax.ts';

export const CONTEXT_FILE = '.forge/context.toml';

const CONTEXT_KEYS = {
  issue: 'issue_id',
  pr: 'pr_id',
  ticket: 'ticket_id',
  service: 'service_name',
} as const;

/** The issue, pull request, ticket and service that the user has selected. */
export type SelectedIds = Partial<Record<keyof typeof CONTEXT_KEYS, string>>;

export interface ContextFile {
  selectedIds: SelectedIds;
  /** All other keys of the file, which `writeContext` preserves. */
  otherKeys: Record<string, unknown>;
}

const ID_NAME_BY_KEY = new Map<string, keyof SelectedIds>([
  ...Object.entries(CONTEXT_KEYS).map(([name, key]) => [key, name as keyof SelectedIds] as const),
  ['service', 'service'],
]);

/**
 * Parses the TOML `text`. Accepts keys at the top level or under `[context]`, with string or integer values, as
 * Progress Forge documents.
 */
export function parseContext(text: string): ContextFile {
  checkEncoding({ path: CONTEXT_FILE, text });
  const tomlEntries = Object.entries(readToml(text, CONTEXT_FILE)).flatMap(([key, value]) =>
    key.toLowerCase() === 'context' && typeof value === 'object' && value
      ? Object.entries(value)
      : [[key, value] as [string, unknown]],
  );
  const contextFile: ContextFile = { selectedIds: {}, otherKeys: {} };
  for (const [key, value] of tomlEntries) {
    const lineNumber =
      text.split('\n').findIndex((textLine) => textLine.replace(/^[\s"']+/, '').startsWith(key.trim())) + 1;
    const createKeyError = (reason: string): UsageError =>
      new UsageError(`${CONTEXT_FILE}, line ${lineNumber}: \`${key}\` ${reason}`);
    const name = ID_NAME_BY_KEY.get(key.trim().toLowerCase());
    if (!name) {
      const suggestion = findClosestMatch(key, [...ID_NAME_BY_KEY.keys()]);
      if (suggestion) throw createKeyError(`is not a valid key. Did you mean \`${suggestion}\`?`);
      contextFile.otherKeys[key] = value;
    } else if (typeof value !== 'string' && !Number.isInteger(value)) {
      throw createKeyError(
        `must be a quoted string or an integer; received a value of type ${typeof value}.`,
      );
    } else if (String(value).trim()) contextFile.selectedIds[name] = String(value).trim();
  }
  return contextFile;
}

/** Converts a `ContextFile` to the table that is serialized as TOML. */
export function toContextTable({ selectedIds, otherKeys }: ContextFile): Record<string, unknown> {
  const idEntries = Object.entries(selectedIds).map(([name, value]) => [
    CONTEXT_KEYS[name as keyof SelectedIds],
    value,
  ]);
  return { ...Object.fromEntries(idEntries), ...otherKeys };
}

/** Normalizes `id` for use in a directory name: `#12` becomes `12`, and `AB#789` becomes `AB_789`. */
export function toPathSafeId(id: string): string {
  return id
    .trim()
    .replace(/^#?0*(?=\d+$)/, '')
    .replace(/[^\p{L}\p{N}_-]/gu, '_');
}
