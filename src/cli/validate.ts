import { join } from 'node:path';
import { glob } from 'tinyglobby';
import type { Agent } from '../agents/agent.ts';
import { getInstructionPaths } from '../agents/registry.ts';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { CONFIG_PATHS, loadConfig, type ProjectConfig } from '../config/config.ts';
import { CONTEXT_FILE } from '../config/context.ts';
import { loadInstructions } from '../config/instructions.ts';
import type { Privilege } from '../config/privileges.ts';
import { findService } from '../config/services.ts';
import { SETTINGS_FILE, type Settings } from '../config/settings.ts';
import { getErrorMessage, UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { openWorktreeTree } from '../git/file-tree.ts';
import { listPrivileges, selectUnapproved } from '../hosts/local/approvals.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { parseCommandLine } from '../parser/parse.ts';
import { readText } from '../state/files.ts';
import { selectAgent } from '../turns/agent-selection.ts';
import { findPromptOverride, listConfigWarnings } from '../turns/prompt-overrides.ts';
import { JOB_PLACEHOLDERS, listPlaceholders, replacePlaceholders } from '../turns/prompts.ts';
import { readContext } from './context-file.ts';

const CASE_SENSITIVE_PATHS = [...CONFIG_PATHS, ...getInstructionPaths().instructionFiles];

/**
 * Reads the worktree's configuration, and throws if it is invalid. Returns the unapproved privileges without applying
 * them.
 */
export async function validateProjectConfig(
  project: GitDirectory,
  promptsDirectory: string,
): Promise<{ config: ProjectConfig; notes: string[]; unapproved: Privilege[] }> {
  const tree = openWorktreeTree(project);
  const [config, instructions] = await Promise.all([
    loadConfig(tree),
    loadInstructions(tree, getInstructionPaths()),
  ]);
  const unapproved = await selectUnapproved(project, await listPrivileges(project, tree));
  const contextFile = unapproved.some(({ key }) => key === CONTEXT_FILE)
    ? undefined
    : await readContext(project);
  if (contextFile?.selectedIds.service) findService(config.settings, contextFile.selectedIds.service);
  listConfiguredAgents(config.settings);
  for (const [label, commandLine] of Object.entries(config.settings.labels))
    validateLabelCommand(label, commandLine);
  for (const name of config.prompts.keys()) {
    const promptOverride = findPromptOverride(config, name);
    if (!promptOverride) continue;
    // Reads both the init and the delta variant of `name`, which accept the same placeholders.
    const variantNames = [name.replace('_delta.', '.'), name.replace(/(_delta)?\.task/, '_delta.task')];
    const promptTexts = await Promise.all(
      variantNames.map((variantName) => readText(join(promptsDirectory, variantName))),
    );
    const validPlaceholders = [
      ...Object.keys(config.project),
      ...JOB_PLACEHOLDERS,
      ...listPlaceholders(promptTexts.join()),
    ];
    replacePlaceholders(promptOverride, Object.fromEntries(validPlaceholders.map((key) => [key, ''])));
  }
  const notes = [
    ...(await findCaseMismatches(project)),
    ...(await listConfigWarnings(COMMAND_REGISTRY, config, promptsDirectory)),
    ...instructions.notes,
  ];
  return { config, notes, unapproved };
}

/** Lists the distinct agents that `settings` selects for any command, or only the agent with `id`. */
export function listConfiguredAgents(settings: Settings, id?: string): Agent[] {
  const agents = COMMAND_REGISTRY.commands
    .filter(({ agent }) => agent)
    .map(({ name }) => selectAgent(COMMAND_REGISTRY, id ? { agent: id } : {}, name, settings).agent);
  return [...new Map(agents.map((agent) => [agent.id, agent])).values()];
}

function validateLabelCommand(label: string, commandLine: string): void {
  try {
    // Rejects a `commandLine` without a command name, which would be sent to the agent as a question.
    if (parseCommandLine(COMMAND_REGISTRY, commandLine).text === commandLine.trim())
      throw new UsageError(
        `The value ${formatInlineCode(commandLine)} is not a command. Expected the text after \`/forge\`, such as \`issue draft\`.`,
      );
  } catch (error) {
    throw new UsageError(`${SETTINGS_FILE}: \`labels.${label}\`: ${getErrorMessage(error)}`);
  }
}

/** Returns a note for each configuration file that is ignored because its path has the wrong letter case. */
async function findCaseMismatches({ path: cwd }: GitDirectory): Promise<string[]> {
  const options = { cwd, dot: true, caseSensitiveMatch: false, expandDirectories: false, onlyFiles: false };
  return (await glob(CASE_SENSITIVE_PATHS, options)).sort().flatMap((match) => {
    const path = match.replace(/\/$/, '');
    const expectedPath = CASE_SENSITIVE_PATHS.find(
      (candidate) => candidate.toLowerCase() === path.toLowerCase(),
    );
    return expectedPath === path
      ? []
      : `\`${path}\` is not read, because paths are case-sensitive. Rename it to \`${expectedPath}\`.`;
  });
}
