import * as z from 'zod';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { memoize } from '../core/once.ts';
import { agentKeys } from './keys/agents.ts';
import { changeKeys } from './keys/changes.ts';
import { featureForgeKeys } from './keys/feature-forge.ts';
import { reviewKeys } from './keys/review.ts';
import { sandboxKeys } from './keys/sandbox.ts';
import { triggerKeys } from './keys/triggers.ts';
import { findKeyLineNumber, readJson } from './syntax.ts';

export const SETTINGS_FILE = 'forge.config.json';

export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  ...triggerKeys,
  ...agentKeys,
  ...reviewKeys,
  ...changeKeys,
  ...sandboxKeys,
  ...featureForgeKeys,
});

export type Settings = z.infer<typeof settingsSchema>;

/** Parses the settings file. If `text` is undefined, every setting has its default value. */
export function parseSettings(text: string | undefined): Settings {
  return readSettings(text).settings;
}

/**
 * Parses and validates `text`. Feature Forge allows custom top-level keys, so an unknown one produces a note, not an
 * error, unless it is a near match of a setting.
 */
export function readSettings(text = ''): { settings: Settings; notes: string[] } {
  const json = text.trim() ? readJson(text, SETTINGS_FILE) : {};
  const parseResult = settingsSchema.safeParse(json);
  if (parseResult.success) return { settings: parseResult.data, notes: [] };
  const settingsIssues = parseResult.error.issues.flatMap((issue): SettingsIssue[] => {
    const path = issue.path.map(String);
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => createUnknownKeyIssue(path, key))
      : [{ path, reason: issue.message }];
  });
  const formatIssue = ({ path, reason }: SettingsIssue): string =>
    `${SETTINGS_FILE}, line ${findKeyLineNumber(text, path)}: \`${path.join('.').replace(/[`\r\n]/g, ' ') || '{}'}\`: ${reason}`;
  const errors = settingsIssues.filter(({ isWarning }) => !isWarning);
  if (errors.length > 0) throw new UsageError(errors.map(formatIssue).join('\n\n'));
  return { settings: z.object(settingsSchema.shape).parse(json), notes: settingsIssues.map(formatIssue) };
}

interface SettingsIssue {
  path: string[];
  reason: string;
  isWarning?: boolean;
}

function createUnknownKeyIssue(parentPath: string[], key: string): SettingsIssue {
  const path = [...parentPath, key];
  const trimmedKey = key.trim();
  const suggestion = findClosestMatch(
    trimmedKey,
    listSchemaKeys(parentPath),
    Math.min(3, Math.floor(trimmedKey.length / 3)),
  );
  if (suggestion) return { path, reason: `no such setting. Did you mean \`${suggestion}\`?` };
  if (parentPath.length > 0)
    return { path, reason: `no such setting. Use one of ${listSchemaKeys(parentPath).join(', ')}.` };
  const parentKey = listSchemaKeys([]).find((name) => listSchemaKeys([name]).includes(trimmedKey));
  const hint = parentKey ? ` If you mean \`${parentKey}.${trimmedKey}\`, move it there.` : '';
  return { path, reason: `Forge has no such setting, and ignores it.${hint}`, isWarning: true };
}

type JsonSchemaNode = {
  properties?: Record<string, JsonSchemaNode>;
  items?: JsonSchemaNode;
  additionalProperties?: JsonSchemaNode;
};

const getJsonSchema = memoize(() => z.toJSONSchema(settingsSchema, { io: 'input' }) as JsonSchemaNode);

function listSchemaKeys(path: string[]): string[] {
  let node: JsonSchemaNode | undefined = getJsonSchema();
  for (const key of path) node = node?.properties?.[key] ?? node?.items ?? node?.additionalProperties;
  return Object.keys(node?.properties ?? {});
}
