import { join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { readActionsSettings } from '../github/actions-settings.ts';
import { readRemoteFile } from '../github/contents.ts';
import { findGitHubRepository, findRemote } from '../hosts/local/project.ts';
import { AGENT_KEY_SECRET_NAME } from '../routing/workflow.ts';
import { readText } from '../state/files.ts';
import type { DiagnosticResult } from './diagnostic-result.ts';
import { ACTION_PLACEHOLDER, buildExpectedWorkflow, WORKFLOW_PATH } from './init.ts';

/** Reports the lines that `frg init` would generate and the workflow lacks. Additional lines are allowed. */
export async function checkWorkflow(project: GitDirectory, settings: Settings): Promise<DiagnosticResult[]> {
  const existingText = await readText(join(project.path, WORKFLOW_PATH));
  if (existingText === undefined)
    return [['note', `${WORKFLOW_PATH} does not exist, so only frg works. \`frg init\` writes it.`]];
  const isAppMode = !/^\s*issue_comment:/m.test(existingText);
  const rewriteCommand = `frg init --force${isAppMode ? ' --app' : ''}`;
  if (existingText.includes(ACTION_PLACEHOLDER))
    return [
      [
        'failed',
        `${WORKFLOW_PATH} still has the placeholder Action reference. Run \`${rewriteCommand} --action owner/repo@ref\`.`,
      ],
    ];
  const expectedText = await buildExpectedWorkflow(project, settings, { existingText, app: isAppMode });
  const existingLines = new Set(listWorkflowLines(existingText));
  const missingLines = listWorkflowLines(expectedText).filter(
    (line) => !existingLines.has(line) && !/^(name|runs-on|timeout-minutes|agent-key):/.test(line),
  );
  if (missingLines.length === 0)
    return [['ok', `${WORKFLOW_PATH} matches this Forge version and its settings`]];
  // Only the permissions, dispatch trigger, run name and concurrency group are required; events may be omitted.
  const lacksRequiredLine = missingLines.some((line) =>
    /: write$|workflow_dispatch|^run-name:|^group:/.test(line),
  );
  const quotedLines = missingLines.slice(0, 3).map((line) => `\`${line}\``);
  return [
    [
      lacksRequiredLine ? 'failed' : 'note',
      `${WORKFLOW_PATH} lacks ${quotedLines.join(', ')}${missingLines.length > 3 ? ' and more' : ''}. \`${rewriteCommand}\` regenerates it.`,
    ],
  ];
}

export async function checkGitHub(project: GitDirectory): Promise<DiagnosticResult[]> {
  const [remote, github] = await Promise.all([findRemote(project), findGitHubRepository(project)]);
  if (!remote)
    return [
      [
        'note',
        'Remote `origin` is missing or is not on GitHub, so issues are read from files. For an enterprise server, set GH_HOST.',
      ],
    ];
  if (!github)
    return [
      [
        'note',
        'GitHub credentials are missing, so issues are read from files. Set GITHUB_TOKEN, or run `gh auth login`.',
      ],
    ];
  const [workflow, actionsSettings] = await Promise.all([
    readRemoteFile(github, WORKFLOW_PATH),
    readActionsSettings(github),
  ]);
  const settingsUrl = `${github.url}/settings/actions`;
  const secretName =
    /agent-key:.*secrets\.(\w+)/.exec(workflow ?? '')?.[1]?.toUpperCase() ?? AGENT_KEY_SECRET_NAME;
  const toDiagnosticResult = (
    isSatisfied: boolean | undefined,
    expectation: string,
    [result, remedy]: DiagnosticResult,
  ): DiagnosticResult =>
    isSatisfied === undefined
      ? ['note', `Only an administrator's login can check that ${expectation}.`]
      : isSatisfied
        ? ['ok', expectation]
        : [result, remedy];
  // Reports only a `note` if `workflow` is missing, because `frg` requires none of the Actions settings.
  const failureLevel = workflow === undefined ? 'note' : 'failed';
  return [
    toDiagnosticResult(workflow !== undefined, 'the workflow is on the default branch', [
      'note',
      `${WORKFLOW_PATH} was not found on the default branch of ${remote.repository} with your credentials. Merge it to enable Forge there.`,
    ]),
    toDiagnosticResult(actionsSettings.isEnabled, 'Actions are enabled', [
      failureLevel,
      `Actions are disabled. Enable them at ${settingsUrl}`,
    ]),
    toDiagnosticResult(actionsSettings.secretNames?.includes(secretName), `the secret ${secretName} is set`, [
      failureLevel,
      `The secret ${secretName} is missing. Run \`gh secret set ${secretName}\`.`,
    ]),
    toDiagnosticResult(actionsSettings.canOpenPullRequests, 'Actions may open pull requests', [
      'note',
      `Actions may not open pull requests, so Forge posts a compare link. Allow it at ${settingsUrl}`,
    ]),
  ];
}

function listWorkflowLines(workflow: string): string[] {
  return workflow.split('\n').flatMap((line) => line.replace(/(^|\s)#.*/, '').trim() || []);
}
