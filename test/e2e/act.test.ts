import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import which from 'which';
import { parse, stringify } from 'yaml';
import { ACTIONS_BOT } from '../rig/github/state.ts';
import { useRig } from '../rig/jest.ts';
import { runGit, startProcess, writeFiles } from '../rig/process.ts';

const ACT_PATH = which.sync('act', { nothrow: true });
if (!ACT_PATH && !process.env.FORGE_TEST_EVERYTHING)
  console.warn('Skipping the act test: `act` is not on the PATH.');

/** Runs the workflow that `frg init` wrote under act, an independent implementation of the runner and cache server. */
async function runWithAct(rig, { event, payload }) {
  const { github, runnerConfig, rootDirectory } = rig;
  const workflow = parse(github.readFile('main', '.github/workflows/forge.yml'));
  const jobName = event === 'workflow_dispatch' ? 'work' : 'route';
  const { permissions } = workflow.jobs[jobName];
  // Adapts the workflow to act, which supports neither `queue` nor the newest permissions, and resolves a local Action
  // only by its path.
  delete workflow.jobs.work.permissions;
  delete workflow.jobs.work.concurrency.queue;
  const [step] = workflow.jobs[jobName].steps;
  workflow.jobs[jobName].steps = [
    { uses: 'actions/checkout@v5' },
    { uses: './forge', with: { ...step.with, ...runnerConfig.actionInputs } },
  ];

  const cwd = mkdtempSync(join(rootDirectory, 'act-'));
  cpSync(runnerConfig.actionDirectory, join(cwd, 'forge'), { recursive: true });
  writeFiles(cwd, {
    '.github/workflows/forge.yml': stringify(workflow),
    'event.json': JSON.stringify(payload),
  });
  for (const args of [
    ['init', '-q', '-b', 'main'],
    ['add', '-A'],
    ['commit', '-qm', 'Forge'],
  ])
    runGit(cwd, ...args);
  const variables = {
    ...runnerConfig.env,
    GITHUB_REPOSITORY: github.fullName,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
  };
  const secrets = { ...runnerConfig.secrets, GITHUB_TOKEN: github.issueToken(ACTIONS_BOT, permissions) };
  const toFlagArguments = (flag, values) => Object.entries(values).flatMap((pair) => [flag, pair.join('=')]);
  const args = [
    ...[event, '-e', 'event.json', '-j', jobName, '-P', 'ubuntu-24.04=-self-hosted', '--action-offline-mode'],
    ...[
      '--container-daemon-socket',
      '-',
      '--cache-server-addr',
      '127.0.0.1',
      '--artifact-server-addr',
      '127.0.0.1',
    ],
    ...[
      '--cache-server-path',
      join(rootDirectory, 'act-cache'),
      ...toFlagArguments('--env', variables),
      ...toFlagArguments('-s', secrets),
    ],
  ];
  const env = {
    PATH: runnerConfig.searchPath,
    HOME: mkdtempSync(join(rootDirectory, 'act-home-')),
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  const { code, stdout, stderr } = await startProcess(ACT_PATH, args, { cwd, env });
  if (code !== 0) throw new Error(stdout + stderr);
}

(ACT_PATH || process.env.FORGE_TEST_EVERYTHING ? test : test.skip)(
  'under act, a label drafts and a comment resumes the session',
  async () => {
    const rig = await useRig();
    // Blocks the rig's runners, so that the rig only records dispatches.
    rig.actions.startBarrier = new Promise(() => {});
    const issue = rig.openIssue();
    for (const triggerEvent of [
      () => rig.addLabel(issue, 'forge:draft'),
      () => rig.postComment(issue, '/forge draft'),
    ]) {
      await runWithAct(rig, triggerEvent());
      await runWithAct(rig, rig.listDispatchedRuns().at(-1));
    }
    expect(rig.listBotComments(issue)).toEqual([
      expect.stringContaining('**Init prompt**'),
      expect.stringMatching(/\*\*Delta prompt\*\*.*resumed/),
    ]);
    expect(rig.github.violations).toEqual([]);
  },
);
