import { join } from 'node:path';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { loadConfig } from '../config/config.ts';
import type { Settings } from '../config/settings.ts';
import { getErrorMessage, UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { openWorktreeTree } from '../git/file-tree.ts';
import { createLabel } from '../github/labels.ts';
import { isEnterpriseServer } from '../github/server.ts';
import { WORKFLOW_FILE } from '../github/workflows.ts';
import { findGitHubRepository, findProject, findRemote } from '../hosts/local/project.ts';
import { formatInlineCode, formatNumberedItems } from '../markdown/format.ts';
import { getStandardLabels } from '../parser/labels.ts';
import { AGENT_KEY_SECRET_NAME, renderWorkflow } from '../routing/workflow.ts';
import { readText } from '../state/files.ts';
import { parseCliOptions } from './options.ts';
import { writeProjectFile } from './project-files.ts';
import { EXIT_CODES, printLines, type Terminal } from './terminal.ts';

export const WORKFLOW_PATH = `.github/workflows/${WORKFLOW_FILE}`;
/**
 * The placeholder Action reference. `YOUR_ORG` is an invalid GitHub account name, so it cannot resolve to third-party
 * code.
 */
export const ACTION_PLACEHOLDER = 'YOUR_ORG/forge@v0';
const OPTIONS = { action: { type: 'string' }, app: { type: 'boolean' }, force: { type: 'boolean' } } as const;
const USAGE = 'frg init [--action owner/repo@ref] [--app] [--force]';

export async function runInitCommand(args: string[], { cwd, env }: Terminal): Promise<number> {
  const options = parseCliOptions(args, OPTIONS, USAGE);
  if (options.action !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(options.action))
    throw new UsageError(
      `\`--action\` must have the format owner/repo@ref; received ${formatInlineCode(options.action)}. Usage: ${USAGE}`,
    );
  const project = await findProject(cwd, env);
  const [{ settings }, existingText] = await Promise.all([
    loadConfig(openWorktreeTree(project)),
    readText(join(project.path, WORKFLOW_PATH)),
  ]);
  const workflowText = await buildExpectedWorkflow(project, settings, { ...options, existingText });
  if (
    existingText !== undefined &&
    existingText.replaceAll('\r\n', '\n') !== workflowText &&
    !options.force
  ) {
    throw new UsageError(
      `${WORKFLOW_PATH} exists and differs from the generated workflow. Pass \`--force\` to replace it.`,
    );
  }
  await writeProjectFile(project, WORKFLOW_PATH, workflowText);

  const setupSteps = [
    ...(workflowText.includes(ACTION_PLACEHOLDER)
      ? [
          `Name the repository that holds your copy of Forge: frg init --force${options.app ? ' --app' : ''} --action owner/repo@ref`,
        ]
      : []),
    `Add one secret, your Anthropic API key or the token from \`claude setup-token\`: gh secret set ${AGENT_KEY_SECRET_NAME}`,
    'Commit the workflow. Forge is active once it is on the default branch.',
  ];
  const outputLines = [
    `✓ Wrote ${WORKFLOW_PATH}`,
    await createLabels(project),
    '',
    ...formatNumberedItems(setupSteps),
  ];
  printLines(outputLines);
  return EXIT_CODES.done;
}

/** Builds the workflow for `settings`. `action` defaults to the Action reference in `existingText`. */
export async function buildExpectedWorkflow(
  project: GitDirectory,
  settings: Settings,
  {
    action,
    app = false,
    existingText = '',
  }: { action?: string; app?: boolean; existingText: string | undefined },
): Promise<string> {
  const remote = await findRemote(project);
  // Selects the step that has `agent-key`: users add other steps, whose Actions must not receive the key.
  const [textBeforeKey = ''] = existingText.split(/^ *agent-key:/m);
  const existingAction = [...textBeforeKey.matchAll(/^[ -]*uses: +(\S+)/gm)].at(-1)?.[1];
  return renderWorkflow({
    action: action ?? existingAction ?? (process.env.FORGE_ACTION || ACTION_PLACEHOLDER),
    labels: Object.keys(settings.labels),
    hasAutoTriage: settings.autoTriage !== 'off',
    app,
    isEnterpriseServer: remote !== undefined && isEnterpriseServer(remote.serverUrl),
  });
}

async function createLabels(project: GitDirectory): Promise<string> {
  const labels = getStandardLabels(COMMAND_REGISTRY);
  const labelNames = labels.map(({ name }) => name).join(', ');
  const github = await findGitHubRepository(project);
  if (!github)
    return `ℹ A GitHub remote \`origin\` or GitHub credentials are missing, so create these labels yourself: ${labelNames}`;
  try {
    for (const { name, description } of labels) await createLabel(github, name, description);
    return `✓ Created the labels ${labelNames}`;
  } catch (error) {
    return `ℹ Create these labels yourself: ${labelNames}. ${getErrorMessage(error)}`;
  }
}
