import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'smol-toml';
import { COMMAND_REGISTRY } from '../../../src/commands/registry.ts';
import { useRig } from '../../rig/jest.ts';
import { SYSTEM_PATH, waitUntil, writeFiles } from '../../rig/process.ts';

const NO_AGENT_ENV = { PATH: SYSTEM_PATH };
const createIssueFiles = (...ids) =>
  Object.fromEntries(ids.map((id) => [`.forge/work/job_${id}/issue/issue.md`, `Issue number ${id}.`]));

async function createProjectRig(files = {}) {
  const rig = await useRig({ init: false });
  writeFiles(rig.cloneDirectory, files);
  return Object.assign(rig, {
    readCloneFile: (path) => readFileSync(join(rig.cloneDirectory, path), 'utf8'),
    async printPrompt(args, { env, cwd } = {}) {
      const { stdout, stderr } = await rig.runCli([...args, '--print-prompt'], {
        cwd,
        env: { ...NO_AGENT_ENV, ...env },
      });
      return stdout || stderr;
    },
  });
}

test('the job comes from a flag, else a variable, else the context file', async () => {
  const rig = await createProjectRig(createIssueFiles(1, 2, 3));
  expect(await rig.runCli(['draft'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Issue ID required for 'issue' operations"),
  });
  await rig.runCli(['config', 'set-issue', '#1']);
  const env = { FORGE_ISSUE_ID: '2', FORGE_PR_ID: '9' };
  expect(await rig.printPrompt(['triage'])).toContain('Issue number 1.');
  expect(await rig.printPrompt(['triage'], { env })).toContain('Issue number 2.');
  expect(await rig.printPrompt(['plan', '--issue', '3'], { env })).toContain('Issue number 3.');
  writeFiles(rig.cloneDirectory, { '.forge/work/backlog/roadmap.md': 'Payments first.' });
  expect(await rig.printPrompt(['backlog', 'rank'])).toMatch(/#1 #2 #3.*Payments first/s);
});

test('an agent that is not installed fails the command with exit code 2 and the remedy', async () => {
  const rig = await createProjectRig();
  expect(await rig.runCli(['ask', 'Where is the total?'], { env: NO_AGENT_ENV })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is not on the PATH. Install it and log in'),
  });
});

test('help lists every command and describes one, and a typo gets the closest match', async () => {
  const rig = await createProjectRig();
  const { stdout } = await rig.runCli(['--help']);
  for (const { name } of COMMAND_REGISTRY.commands) expect(stdout).toContain(`\n  ${name} `);
  expect((await rig.runCli(['ticket', 'triage', '-h'])).stdout).toContain('--ticket <id or file>');
  expect((await rig.runCli(['config', '--help'])).stdout).toContain('config set-issue <id>');
  expect(await rig.runCli(['doctr'])).toMatchObject({ code: 2, stderr: expect.stringContaining('`doctor`') });
});

test('flags add a role, files, a service and modifiers to the prompt', async () => {
  const rig = await createProjectRig({
    ...createIssueFiles(1),
    'src/notes.txt': '\ufeffMind the rounding.\r\n',
    'forge.config.json': JSON.stringify({ workspaces: [{ name: 'api', path: 'packages/api' }] }),
  });
  await rig.runCli(['config', 'set-service', 'API']);
  const flags = [
    '--issue',
    '1',
    '-r',
    'sre',
    '-c',
    'notes.txt',
    '-c',
    'cart.js',
    '--lite',
    '--edit',
    'drop AC-002',
  ];
  const prompt = await rig.printPrompt(['draft', ...flags], { cwd: join(rig.cloneDirectory, 'src') });
  for (const expectedText of [
    'site reliability',
    '```\nMind the rounding.\n',
    'items.reduce',
    'path: packages/api',
    'be quick',
    'word for word as it is.\n\ndrop AC-002',
  ])
    expect(prompt).toContain(expectedText);
  expect(await rig.printPrompt(['ask', 'why?', '--role', 'sree'])).toContain('Expected `sre`');
});

test('code review reads uncommitted and new files, and a ticket may be a file', async () => {
  const rig = await createProjectRig({
    'src/new.js': 'fresh\n',
    'README.md': '# Store\n',
    '../mail.txt': 'I was charged twice.',
  });
  const prompt = await rig.printPrompt(['code', 'review']);
  expect(prompt).toContain('```\nREADME.md\nsrc/new.js\n```');
  expect(prompt).toContain('-# Shop\n+# Store');
  expect(await rig.printPrompt(['ticket', 'triage', '--ticket', '../mail.txt'])).toContain(
    'I was charged twice.',
  );
});

test('an exported prompt takes effect once edited, and a second export preserves it', async () => {
  const rig = await createProjectRig(createIssueFiles(1));
  const path = '.forge/prompts/issue/issue_draft.task.md';
  await rig.runCli(['config', 'export', '--prompts', '--target', 'issue']);
  expect(existsSync(join(rig.cloneDirectory, '.forge/prompts/issue/issue_draft_delta.task.md'))).toBe(true);
  const addBomAndCrlf = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const exportedPrompt = rig.readCloneFile(path);
  writeFiles(rig.cloneDirectory, { [path]: addBomAndCrlf(exportedPrompt) });
  // Simulates a newer Forge, whose built-in prompt must take precedence over the unedited export.
  writeFiles(rig.runnerConfig.actionDirectory, { 'dist/prompts/issue_draft.task.md': 'The newer task.' });
  expect(await rig.printPrompt(['draft', '--issue', '1'])).toContain('# Task\n\nThe newer task.');

  writeFiles(rig.cloneDirectory, {
    [path]: addBomAndCrlf(`${exportedPrompt}Write for {{ Name }}.\n`),
    '.forge/prompts/issue_darft.task.md': 'x',
  });
  expect((await rig.runCli(['export', '--prompts'])).stdout).toContain(`Kept your edited ${path}`);
  expect(await rig.printPrompt(['draft', '--issue', '1'])).toMatch(
    /# Task\n\nRewrite the issue[^\r]+Write for Shop\./,
  );
  expect((await rig.runCli(['config', 'validate'])).stdout).toContain('Did you mean `issue_draft.task.md`?');
  writeFiles(rig.cloneDirectory, { [path]: '\nWrite for {{nmae}}.' });
  expect((await rig.runCli(['config', 'validate'])).stderr).toContain(
    `${path}, line 2: undefined placeholder \`nmae\`. Did you mean \`name\`?`,
  );
});

test('sessions in both legacy formats migrate to their jobs, and clear-context preserves them', async () => {
  const formatSessionEntry = (id, name) => `{ session_id = "${id}", session_name = "${name}" }`;
  const rig = await createProjectRig({
    '.forge/context.toml': `issue_id = 7\nuser_email = "a@example.com"\n[agent_sessions]\ndocs = "docs-481"\n[agent_sessions.opencode]\nissue = ${formatSessionEntry('old', 'shop-issue-job_7')}\ncode-review = ${formatSessionEntry('unknown', 'unknown')}\n`,
    '.forge/work/job_7/sessions.toml': `[opencode]\nissue = ${formatSessionEntry('new', 'issue-job_7')}\n`,
  });
  expect((await rig.runCli(['config', 'clear-context'])).stdout).toBe(
    '✓ Cleared workflow context (Issue ID, PR ID, Ticket ID, and service)\nℹ Context saved to .forge/context.toml\nℹ Agent sessions are preserved in job directories (.forge/work/job_*/sessions.toml)\n',
  );
  expect(rig.readCloneFile('.forge/context.toml').trim()).toBe('user_email = "a@example.com"');
  expect(parse(rig.readCloneFile('.forge/work/job_7/sessions.toml')).opencode).toMatchObject({
    issue: { session_id: 'new' },
    'issue-legacy': { session_id: 'old', session_name: 'shop-issue-job_7' },
    'code-review': { session_id: 'unknown' },
  });
  expect(parse(rig.readCloneFile('.forge/work/job_481/sessions.toml')).copilot.docs.session_name).toBe(
    'docs-481',
  );
});

test('Ctrl-C saves the session, a second process waits for the lock, and status and usage need no job', async () => {
  const rig = await createProjectRig();
  rig.model.enqueueTurns({ after: () => new Promise(() => {}) });
  const firstProcess = rig.runCli(['ask', 'where is the total?']);
  await waitUntil(() => rig.model.turns[0]?.requests.length === 2);
  const secondProcess = rig.runCli(['retry', '--json']);
  await waitUntil(() => secondProcess.capturedOutput.stderr.includes('Waiting for another frg process'));
  expect(rig.model.turns).toHaveLength(1);
  firstProcess.child.kill('SIGINT');
  expect(await firstProcess).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('The session is saved'),
  });
  expect(JSON.parse((await secondProcess).stdout)).toMatchObject({
    status: 'done',
    command: 'ask',
    resumed: true,
    prompt: 'retry',
  });

  expect((await rig.runCli(['status'])).stdout).toContain('| `ask` | `ask` | done |');
  const usage = JSON.parse((await rig.runCli(['usage', '--json'])).stdout);
  expect(usage.total.runs).toBe(2);
  expect(usage.byPrompt.map(({ name }) => name).sort()).toEqual(['init', 'retry']);
});

test('doctor reports each problem with its remedy, and passes once they are fixed', async () => {
  const rig = await useRig();
  const { cwd, env } = rig.createDeveloperClone();
  const workflowPath = '.github/workflows/forge.yml';
  const workflowText = readFileSync(join(cwd, workflowPath), 'utf8');
  rig.github.canActionsOpenPullRequests = false;
  writeFiles(cwd, {
    'forge.config.json': '{ "modle": "x" }',
    [workflowPath]: workflowText.replace(/.*contents: write.*\n/, ''),
  });
  const failedDiagnosis = await rig.runCli(['doctor'], { cwd, env: { ...env, ANTHROPIC_API_KEY: '' } });
  expect(failedDiagnosis.code).toBe(1);
  for (const expectedPattern of [
    /✗ settings: .*Did you mean `model`/,
    /✗ agent: .*claude auth login/,
    /✗ workflow: .*`contents: write`.*frg init --force/,
    /✗ github: .*gh secret set FORGE_AGENT_KEY/,
    /ℹ github: .*compare link/,
  ])
    expect(failedDiagnosis.stdout).toMatch(expectedPattern);

  writeFiles(cwd, { [workflowPath]: workflowText.replaceAll('acme/forge', 'YOUR_ORG/forge') });
  expect((await rig.runCli(['doctor'], { cwd, env })).stdout).toMatch(
    /✗ workflow: .*still has the placeholder Action reference/,
  );

  rig.github.secrets = ['FORGE_AGENT_KEY'];
  writeFiles(cwd, { 'forge.config.json': null, [workflowPath]: workflowText });
  expect(await rig.runCli(['doctor'], { cwd, env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('✓ agent: claude_code has a login'),
  });
  expect([rig.model.requests, rig.github.violations]).toEqual([[], []]);
});
