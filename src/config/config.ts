import { posix } from 'node:path';
import * as z from 'zod';
import { UsageError } from '../core/errors.ts';
import type { ConfigSource, TrustedFiles } from '../core/file-tree.ts';
import { memoizeAsync } from '../core/once.ts';
import type { InstructionPaths } from './instruction-paths.ts';
import { type Instructions, loadInstructions } from './instructions.ts';
import { readSettings, SETTINGS_FILE, type Settings } from './settings.ts';
import { checkEncoding, describeRejectedLink, readToml } from './syntax.ts';

const PROJECT_FILE = '.forge/config/project.toml';
export const PROMPTS_DIRECTORY = '.forge/prompts';
export const CONFIG_PATHS = [SETTINGS_FILE, PROJECT_FILE, PROMPTS_DIRECTORY];

export interface TextFile {
  path: string;
  text: string;
}

/** The contents of `CONFIG_PATHS`. */
export interface ProjectConfig {
  settings: Settings;
  /** Warnings about ignored settings and files. */
  notes: string[];
  /** The fields of the `[project]` table. */
  project: Record<string, string>;
  /** Replacements for built-in prompts, by file name. */
  prompts: Map<string, TextFile>;
}

/** The configuration of one request. */
export interface Config extends ProjectConfig {
  /** The settings that an init prompt includes in its project section. */
  promptSettings: Pick<Settings, 'stack' | 'testCommand' | 'typeCheckCommand'>;
  /** Returns the instructions. Memoized: loading starts with the request, and only a turn awaits the result. */
  loadInstructions(): Promise<Instructions>;
}

export async function loadRequestConfig(
  { tree, worktree, notes }: ConfigSource,
  instructionPaths: InstructionPaths,
): Promise<Config> {
  const loadInstructionsOnce = memoizeAsync(() => loadInstructions(tree, instructionPaths));
  const [config, worktreeSettings] = await Promise.all([
    loadConfig(tree),
    worktree && loadSettings(worktree),
  ]);
  loadInstructionsOnce();
  // Reads `stack` and `review` from `tree`, not `worktree`: they control the agent's prompt and the review's scope.
  const { stack, review } = config.settings;
  return {
    ...config,
    settings: worktreeSettings ? { ...worktreeSettings.settings, stack, review } : config.settings,
    promptSettings: config.settings,
    notes: [...new Set([...notes, ...config.notes, ...(worktreeSettings?.notes ?? [])])],
    loadInstructions: loadInstructionsOnce,
  };
}

export async function loadSettings(trustedFiles: TrustedFiles): Promise<ReturnType<typeof readSettings>> {
  // Throws for a rejected symlink, because the defaults could exceed a limit that its target sets.
  const contentsByPath = await trustedFiles.read([SETTINGS_FILE], (linkPath) => {
    throw new UsageError(describeRejectedLink(linkPath));
  });
  const text = contentsByPath.get(SETTINGS_FILE)?.replaceAll('\r\n', '\n') ?? '';
  checkEncoding({ path: SETTINGS_FILE, text });
  return readSettings(text);
}

export async function loadConfig(trustedFiles: TrustedFiles): Promise<ProjectConfig> {
  const rejectedLinks = new Set<string>();
  const [{ settings, notes }, contentsByPath] = await Promise.all([
    loadSettings(trustedFiles),
    trustedFiles.read([PROJECT_FILE, PROMPTS_DIRECTORY], (linkPath) => rejectedLinks.add(linkPath)),
  ]);
  // Skips dotfiles, which editors and file managers create in `PROMPTS_DIRECTORY`.
  const files = [...contentsByPath]
    .filter(([path]) => !posix.basename(path).startsWith('.'))
    .map(([path, text]) => ({ path, text: text.replaceAll('\r\n', '\n') }));
  const prompts = files.filter(({ path }) => path.startsWith(`${PROMPTS_DIRECTORY}/`));
  files.filter(({ path }) => /\.(md|json|toml)$/i.test(path)).forEach(checkEncoding);
  return {
    settings,
    notes: [...notes, ...[...rejectedLinks].map(describeRejectedLink)],
    project: parseProject(files.find(({ path }) => path === PROJECT_FILE)?.text ?? ''),
    prompts: new Map(
      prompts.map((prompt) => [posix.basename(prompt.path).replaceAll(' ', '').toLowerCase(), prompt]),
    ),
  };
}

function parseProject(text: string): Record<string, string> {
  const tables = Object.entries(readToml(text, PROJECT_FILE));
  const projectTable = z
    .record(z.string(), z.unknown())
    .safeParse(tables.find(([name]) => name.toLowerCase() === 'project')?.[1]);
  if (!projectTable.success) {
    if (tables.length === 0) return {};
    throw new UsageError(
      `${PROJECT_FILE}, line 1: the \`[project]\` table is missing. Add that header above the keys.`,
    );
  }
  // Skips nested tables, such as Progress Forge's `[[project.context]]`.
  const projectFields = Object.entries(projectTable.data).filter(([, value]) =>
    [value].flat().every((part) => typeof part !== 'object'),
  );
  return Object.fromEntries(
    projectFields.map(([key, value]) => [key.trim().toLowerCase(), [value].flat().join(', ').trim()]),
  );
}
