import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useRig } from '../../rig/jest.ts';
import { runGit, writeFiles } from '../../rig/process.ts';

const WORKFLOW_PATH = '.github/workflows/forge.yml';
const createUsageErrorMatcher = (text) => ({ code: 2, stderr: expect.stringContaining(text) });

test('an ambiguous or invalid thread id is rejected', async () => {
  const rig = await useRig({ init: false });
  expect(await rig.runCli(['review', '#12'])).toMatchObject(
    createUsageErrorMatcher('Pass `--issue 12` or `--pr 12`.'),
  );
  expect(await rig.runCli(['pr', 'review', '--pr', 'main'])).toMatchObject(
    createUsageErrorMatcher('must be a number'),
  );
  expect(
    await rig.runCli(['draft'], { env: { FORGE_ISSUE_ID: 'https://example.com/issues/3' } }),
  ).toMatchObject(createUsageErrorMatcher('received a URL'));
  expect(await rig.runCli(['--pr', '12', 'review'])).toMatchObject(
    createUsageErrorMatcher('comes before its flags'),
  );

  const developerClone = rig.createDeveloperClone();
  runGit(
    developerClone.cwd,
    'remote',
    'set-url',
    'origin',
    `git@GitHub.localhost:${rig.github.fullName}.git`,
  );
  developerClone.env.GIT_SSH_COMMAND = 'false';
  expect(await rig.runCli(['draft', '--issue', '99'], developerClone)).toMatchObject(
    createUsageErrorMatcher('has no issue or pull request 99'),
  );
});

test('with no pull request, --publish is rejected and publishing is not suggested', async () => {
  const rig = await useRig({ init: false });
  const developerClone = rig.createDeveloperClone();
  writeFiles(developerClone.cwd, { 'README.md': '# Store\n' });
  expect(await rig.runCli(['pr', 'review', '--publish'], developerClone)).toMatchObject(
    createUsageErrorMatcher('needs a number'),
  );
  const { stdout } = await rig.runCli(['pr', 'draft', '--json'], developerClone);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'done', next: [] });
});

test('--json prints JSON for --print-prompt, and for an unwritable directory, with no stack trace', async () => {
  const rig = await useRig({ init: false });
  const previewResult = await rig.runCli(['ask', '42', '--print-prompt', '--json']);
  expect(JSON.parse(previewResult.stdout).body).toContain('```\n42\n```');

  writeFiles(rig.rootDirectory, { 'blocked/.forge': 'A file, where a folder is needed.' });
  for (const args of [
    ['ask', 'why?', '--json'],
    ['config', 'set-issue', '1'],
  ]) {
    const { code, stdout, stderr } = await rig.runCli(args, { cwd: join(rig.rootDirectory, 'blocked') });
    expect(code).toBe(1);
    expect(args.includes('--json') ? JSON.parse(stdout).body : stderr).toMatch(/mkdir '.*blocked\/\.forge/);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('validate rejects an unknown agent or command, and reports file names in the wrong letter case', async () => {
  const rig = await useRig({ init: false });
  const validateSettings = (settings) => {
    writeFiles(rig.cloneDirectory, { 'forge.config.json': JSON.stringify(settings) });
    return rig.runCli(['config', 'validate']);
  };
  expect(await validateSettings({ agent: 'cluade_code' })).toMatchObject(
    createUsageErrorMatcher('Did you mean `claude_code`?'),
  );
  expect(await validateSettings({ labels: { spec: '/forge draft' } })).toMatchObject(
    createUsageErrorMatcher('`labels.spec`'),
  );
  expect(await validateSettings({ labels: { spec: 'draft --lite', why: 'ask why?' } })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^✓/),
  });

  const cwd = join(rig.rootDirectory, 'cased');
  writeFiles(cwd, {
    'Forge.config.json': '{}',
    '.forge/config/Project.toml': '',
    '.forge/Prompts/ask.task.md': 'Answer.',
  });
  const { stdout } = await rig.runCli(['config', 'validate'], { cwd });
  for (const name of ['forge.config.json', '.forge/config/project.toml', '.forge/prompts'])
    expect(stdout).toContain(`Rename it to \`${name}\``);
});

test("init --force passes the key to no Action after Forge's, and doctor's remedy includes --app", async () => {
  const rig = await useRig({ init: ['--app'] });
  const readWorkflow = () => readFileSync(join(rig.cloneDirectory, WORKFLOW_PATH), 'utf8');
  const originalWorkflow = readWorkflow();
  writeFiles(rig.cloneDirectory, {
    [WORKFLOW_PATH]: `${originalWorkflow.replace(/.*contents: write.*\n/, '')}      - uses: other/notify@v1\n`,
  });
  const { stdout } = await rig.runCli(['doctor']);
  expect(stdout).toContain('lacks `contents: write`. `frg init --force --app` regenerates it.');
  await rig.runCli(['init', '--force', '--app']);
  expect(readWorkflow()).toBe(originalWorkflow);
  expect((await rig.runCli(['init', '--help'])).stdout).toContain('- --app: Omit the route job');
});
