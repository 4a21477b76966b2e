import { readdir } from 'node:fs/promises';
import type { ProjectConfig, TextFile } from '../config/config.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { formatInlineCode } from '../markdown/format.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import { getBuiltInLine } from '../parser/labels.ts';
import { hashText } from '../state/files.ts';

const EXPORT_HEADER_PATTERN = /^\s*<!-- forge:exported (\w+)\b[^\n]*?-->/i;

/** Formats a built-in prompt for `frg config export`. The header's hash is used to detect edits to the text. */
export function formatExportedPrompt(builtInText: string): string {
  return `<!-- forge:exported ${hashNormalizedText(builtInText)} Takes effect once you edit the text below. This line is not sent. -->\n${builtInText}`;
}

/** Returns the repository's override of the prompt `name`. Ignores an unedited export, so that upgrades take effect. */
export function findPromptOverride({ prompts }: ProjectConfig, name: string): TextFile | undefined {
  const promptFile = prompts.get(name);
  if (!promptFile) return undefined;
  const text = promptFile.text.replace(EXPORT_HEADER_PATTERN, '');
  if (!text.trim())
    throw new UsageError(`${promptFile.path}, line 1: the prompt is empty. Write it, or delete the file.`);
  return EXPORT_HEADER_PATTERN.exec(promptFile.text)?.[1] === hashNormalizedText(text)
    ? undefined
    : { ...promptFile, text };
}

/** Returns the configuration's `notes`, and warnings about labels and prompt files that have no effect. */
export async function listConfigWarnings(
  registry: CommandRegistry,
  { notes, prompts, settings }: ProjectConfig,
  builtInDirectory: string,
): Promise<string[]> {
  const builtInNames = prompts.size > 0 ? await readdir(builtInDirectory) : [];
  const unusedPromptNotes = [...prompts].flatMap(([name, { path }]) => {
    const suggestion = findClosestMatch(name, builtInNames, 5);
    const isCustomRole = name.endsWith('.role.md') && !findClosestMatch(name, builtInNames);
    if (builtInNames.includes(name) || isCustomRole || name.startsWith('readme')) return [];
    return `${formatInlineCode(path)} replaces no prompt, so it is not used.${suggestion ? ` Did you mean \`${suggestion}\`?` : ''}`;
  });
  const ignoredLabels = Object.entries(settings.labels).flatMap(([label, commandLine]) => {
    const builtInLine = getBuiltInLine(registry, label);
    if (builtInLine === undefined || builtInLine === commandLine.trim()) return [];
    return `${formatInlineCode(`labels.${label}`)} has no effect: that built-in label always runs ${formatInlineCode(builtInLine)}. Map another label to ${formatInlineCode(commandLine)}.`;
  });
  return [...notes, ...ignoredLabels, ...unusedPromptNotes.slice(0, 5)];
}

/** Hashes `text` with whitespace collapsed, so that reformatting does not change the hash. */
function hashNormalizedText(text: string): string {
  return hashText(text.trim().replace(/\s+/g, ' '));
}
