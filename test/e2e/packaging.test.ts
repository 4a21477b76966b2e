import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readNpmEnv } from '../rig/agents.ts';
import { useAppRig, useRig } from '../rig/jest.ts';
import { GIT_ENV, runGit, startProcess, waitUntil, writeFiles } from '../rig/process.ts';
import { ROOT } from '../rig/rig.ts';

const runNpm = (cwd, ...args) =>
  execFileSync('npm', args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...readNpmEnv(), HOME: process.env.HOME, PATH: process.env.PATH },
  });

/** Copies the working tree to a new repository in `directory`, including uncommitted changes. */
function copyRepository(directory) {
  for (const path of runGit(ROOT, 'ls-files', '-co', '--exclude-standard', '--', ':!dist')
    .split('\n')
    .concat('dist')) {
    cpSync(join(ROOT, path), join(directory, path), { recursive: true });
  }
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'Forge'],
  ])
    runGit(directory, ...args);
  return directory;
}

test.each([
  [
    'npm pack',
    (directory) => join(directory, runNpm(ROOT, 'pack', '--silent', '--pack-destination', directory).trim()),
  ],
  ['a git URL', (directory) => `git+file://${copyRepository(join(directory, 'source'))}`],
])(
  'installed from %s, frg needs no other package, inits a repository and drafts an issue',
  async (_, createSource) => {
    const rig = await useRig({ init: false });
    const prefix = join(rig.rootDirectory, 'installed');
    mkdirSync(prefix);
    runNpm(
      prefix,
      'install',
      '--global',
      '--prefix',
      prefix,
      '--prefer-offline',
      createSource(rig.rootDirectory),
    );
    const installedFiles = readdirSync(join(prefix, 'lib/node_modules/forge-action'));
    expect(installedFiles).toContain('forge.config.schema.json');
    expect(installedFiles).not.toContain('node_modules');
    const runCli = (...args) =>
      startProcess(join(prefix, 'bin/frg'), args, { cwd: rig.cloneDirectory, env: rig.localEnv });

    expect(await runCli('init', '--action', 'acme/forge@v0')).toMatchObject({ code: 0 });
    expect(readFileSync(join(rig.cloneDirectory, '.github/workflows/forge.yml'), 'utf8')).toContain(
      'uses: acme/forge@v0',
    );
    writeFiles(rig.cloneDirectory, { '.forge/work/job_1/issue/issue.md': 'The total is wrong.\n' });
    expect(await runCli('issue', 'draft', '--issue', '1')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('AC-001'),
    });
  },
);

test('the App, installed outside the checkout, has only its production dependencies and dispatches a request', async () => {
  const rig = await useAppRig();
  const directory = join(rig.rootDirectory, 'hosted');
  cpSync(join(ROOT, 'dist/app'), directory, { recursive: true });
  runNpm(directory, 'ci', '--omit=dev', '--ignore-scripts', '--prefer-offline');
  expect(existsSync(join(directory, 'node_modules/jest'))).toBe(false);
  // `npm ls` fails for a missing, invalid or extraneous package.
  expect(runNpm(directory, 'ls', '--all', '--omit=dev')).toContain('probot@');

  const dispatches = rig.recordDispatches();
  await (await rig.addReplica()).start(directory);
  await rig.postCommentAndWait(rig.addIssue(), '/forge draft');
  expect(dispatches).toHaveLength(1);
});

test('the smoke test passes on an installation that works', async () => {
  const rig = await useRig();
  const { env } = rig.createDeveloperClone();
  const smokeProcess = startProcess(
    join(ROOT, 'node_modules/.bin/tsx'),
    [join(ROOT, 'test/live/smoke.ts'), 'acme/shop'],
    {
      env: { ...env, PATH: rig.runnerConfig.searchPath },
    },
  );
  // Sends the `labeled` webhook explicitly, because the rig emits webhooks only for its simulated user actions.
  const issue = await waitUntil(() =>
    [...rig.github.threads.values()].find(({ labels }) => labels.length > 0),
  );
  rig.sendWebhook('issues', { action: 'labeled', sender: 'maintainer', thread: issue, label: 'forge:draft' });
  const comment = await waitUntil(() => issue.comments.find(({ body }) => body === '/forge draft'));
  rig.sendWebhook('issue_comment', { action: 'created', sender: 'maintainer', thread: issue, comment });

  expect(await smokeProcess).toMatchObject({
    stderr: '',
    code: 0,
    stdout: expect.stringContaining('✓ the draft on the forge-state branch'),
  });
  await rig.waitForWorkflowRuns();
  expect(issue.closed).toBe(true);
});

test('a release moves the major tag, but never backwards, and needs its version and notes', async () => {
  const rig = await useRig({ init: false });
  writeFiles(rig.runnerConfig.binDirectory, { gh: '#!/bin/sh\n[ "$2" = create ] && echo "$@"\n' });
  execFileSync('chmod', ['+x', join(rig.runnerConfig.binDirectory, 'gh')]);
  const runRelease = (version, tag = `v${version}`) => {
    rig.commitFiles({
      'package.json': JSON.stringify({ version }),
      'CHANGELOG.md': `## ${version}\n\nNew in ${version}.\n\n## 0.9.0\n\nOld.\n`,
    });
    runGit(rig.cloneDirectory, 'tag', '-f', tag);
    return startProcess(join(ROOT, 'scripts/release.sh'), [tag], {
      cwd: rig.cloneDirectory,
      env: { ...GIT_ENV, PATH: rig.runnerConfig.searchPath },
    });
  };

  const { stdout } = await runRelease('1.10.0');
  expect(stdout).toContain('New in 1.10.0.');
  expect(stdout).not.toContain('Old.');
  expect(await runRelease('1.9.1')).toMatchObject({ code: 0 });
  expect(await runRelease('1.11.0', 'v1.12.0')).toMatchObject({ code: 1 });
  expect(rig.github.runGit('rev-parse', 'v1')).toBe(runGit(rig.cloneDirectory, 'rev-parse', 'v1.10.0'));
});
