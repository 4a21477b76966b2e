import { join } from 'node:path';
import type { Config, TextFile } from '../config/config.ts';
import type { IndexEntry, Instructions } from '../config/instructions.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { getJobKey } from '../core/job-id.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatBulletList, formatInlineCode, joinParagraphs } from '../markdown/format.ts';
import { readText } from '../state/files.ts';
import { findPromptOverride } from './prompt-overrides.ts';

const MAX_INDEX_BYTES = 8000;
const DESCRIPTION_LENGTHS = [300, 100, 40];
const PLACEHOLDER_PATTERN = /\{\{\s*([\w.]+)\s*\}\}/g;

export const JOB_PLACEHOLDERS = ['issue_id', 'pr_id', 'ticket_id'];

/** Loads the prompt file `name`, such as `issue_draft.task.md`: the repository's override, else the built-in one. */
export async function loadPrompt(
  context: Pick<CommandContext, 'host' | 'request' | 'config' | 'job'>,
  name: string,
  extraValues: Record<string, string> = {},
): Promise<string> {
  const { path, text } = findPromptOverride(context.config, name) ?? {
    path: name,
    text: await readText(join(context.host.machine.promptsDirectory, name)),
  };
  if (text === undefined)
    throw new Error(
      `Built-in prompt \`${name}\` does not exist in \`${context.host.machine.promptsDirectory}\`.`,
    );
  const jobKey = context.job.id.kind === 'branch' ? context.job.name : getJobKey(context.job.id);
  const jobPlaceholderValues = {
    issue_id: jobKey,
    ticket_id: jobKey,
    pr_id: String(context.request.number ?? ''),
  };
  return replacePlaceholders(
    { path, text },
    { ...context.config.project, ...jobPlaceholderValues, ...extraValues },
  );
}

/** Substitutes `values` in a single pass, so a value that contains a placeholder is not expanded. */
export function replacePlaceholders({ path, text }: TextFile, values: Record<string, string>): string {
  const valuesByKey = new Map(Object.entries(values));
  const renderedText = text.replace(PLACEHOLDER_PATTERN, (match, key: string, offset: number) => {
    const value = valuesByKey.get(key.toLowerCase());
    if (value !== undefined) return value;
    // `${{ … }}` is a workflow expression that the prompt quotes, not a placeholder.
    if (text[offset - 1] === '$') return match;
    const lineNumber = text.slice(0, offset).split('\n').length;
    const suggestion = findClosestMatch(key, [...valuesByKey.keys()]);
    const remedy = suggestion
      ? `Did you mean \`${suggestion}\`?`
      : 'Add it to `[project]` in .forge/config/project.toml, or remove it.';
    throw new UsageError(`${path}, line ${lineNumber}: undefined placeholder \`${key}\`. ${remedy}`);
  });
  return renderedText.trim();
}

export function listPlaceholders(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER_PATTERN)].map(([, key = '']) => key);
}

/**
 * Renders the project section of an init prompt. Includes `instructions`, because the agent CLIs load no instruction
 * files themselves.
 */
export function renderProjectSection(
  { project, promptSettings }: Config,
  instructions: Instructions,
): string {
  const { stack, testCommand, typeCheckCommand } = promptSettings;
  const projectFields = Object.entries({
    stack,
    test_command: testCommand,
    type_check_command: typeCheckCommand,
    ...project,
  });
  return joinParagraphs(
    formatBulletList(
      projectFields.flatMap(([key, value]) => (value ? `${key.replaceAll('_', ' ')}: ${value}` : [])),
    ),
    ...instructions.inlineFiles.flatMap(({ path, text, isTruncated }) => [
      `The maintainers' notes for agents, from ${path}:\n\n${text}`,
      isTruncated && '(The notes go on in that file.)',
    ]),
    renderInstructionIndex(instructions.index),
  );
}

/** Renders `entries` within `MAX_INDEX_BYTES`. Descriptions are shortened before any entry is omitted. */
function renderInstructionIndex(entries: IndexEntry[]): string {
  if (entries.length === 0) return '';
  const renderRows = (maxLength: number): string[] =>
    entries.map(({ path, description }) => {
      const summary = description.slice(0, maxLength).trimEnd();
      return `- ${formatInlineCode(path)}${summary && `: ${summary}`}`;
    });
  const rows =
    DESCRIPTION_LENGTHS.map(renderRows).find(
      (candidateRows) => Buffer.byteLength(candidateRows.join('\n')) < MAX_INDEX_BYTES,
    ) ?? renderRows(0);
  let byteCount = 0;
  const includedRows = rows.filter((row) => {
    byteCount += Buffer.byteLength(row) + 1;
    return byteCount <= MAX_INDEX_BYTES;
  });
  const omittedCount = rows.length - includedRows.length;
  return joinParagraphs(
    "More of the maintainers' instructions, rules and skills. Read each one that applies to your work; an instruction file covers its directory. If the material names a trusted copy of a file, read that copy.",
    includedRows.join('\n'),
    omittedCount > 0 &&
      `Not listed: ${omittedCount} more, in files such as AGENTS.md, CLAUDE.md and SKILL.md.`,
  );
}
