import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig, PROMPTS_DIRECTORY } from '../config/config.ts';
import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { openWorktreeTree } from '../git/file-tree.ts';
import { formatCount, formatInlineCode } from '../markdown/format.ts';
import { readText } from '../state/files.ts';
import { findPromptOverride, formatExportedPrompt } from '../turns/prompt-overrides.ts';
import { parseCliOptions } from './options.ts';
import { writeProjectFile } from './project-files.ts';
import type { Terminal } from './terminal.ts';

const USAGE = 'frg config export --prompts [--target <name>]';

/** Copies built-in prompts into the project, without overwriting files that the user has edited. */
export async function exportPrompts(
  project: GitDirectory,
  args: string[],
  { promptsDirectory }: Terminal,
): Promise<string[]> {
  const options = parseCliOptions(args, { prompts: { type: 'boolean' }, target: { type: 'string' } }, USAGE);
  if (!options.prompts) throw new UsageError(`Flag \`--prompts\` is required. Usage: ${USAGE}`);
  const [config, builtInNames] = await Promise.all([
    loadConfig(openWorktreeTree(project)),
    readdir(promptsDirectory),
  ]);
  const targetFamily = options.target?.toLowerCase();
  const selectedNames = builtInNames.filter(
    (name) => !targetFamily || getPromptFamily(name) === targetFamily,
  );
  if (selectedNames.length === 0)
    throw new UsageError(
      `Unknown target ${formatInlineCode(options.target ?? '')}. \`--target\` must be one of: ${[...new Set(builtInNames.map(getPromptFamily))].sort().join(', ')}.`,
    );

  const editedNames = selectedNames.filter((name) => findPromptOverride(config, name));
  for (const name of selectedNames.filter((candidate) => !editedNames.includes(candidate))) {
    const path = config.prompts.get(name)?.path ?? join(PROMPTS_DIRECTORY, getPromptFamily(name), name);
    await writeProjectFile(
      project,
      path,
      formatExportedPrompt((await readText(join(promptsDirectory, name))) ?? ''),
    );
  }
  return [
    `✓ Wrote ${formatCount(selectedNames.length - editedNames.length, 'prompt')} to ${join(PROMPTS_DIRECTORY, targetFamily ?? '')}`,
    ...editedNames.map((name) => `ℹ Kept your edited ${config.prompts.get(name)?.path}`),
    'ℹ A file takes effect once you edit it; on GitHub, once that edit is on the default branch',
  ];
}

/** Returns the family of `fileName`: `issue` for `issue_draft.task.md`, and `role` for `sre.role.md`. */
function getPromptFamily(fileName: string): string {
  const [stem = '', kind = ''] = fileName.split('.');
  return kind === 'task' ? (stem.split('_')[0] ?? '') : kind;
}
