import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commitAll, writeLinks } from '../config/repository-fixture.ts';
import { withSettings } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';
import { runGit, writeFiles } from '../rig/process.ts';

const CANARY = 'canary-private-key';

const createUntrustedRig = (options) => useRig({ init: false, isTrusted: false, ...options });
const writeSettings = (rig, settings) => writeFiles(rig.cloneDirectory, withSettings(settings).files);
const printPrompt = (rig, options) => rig.runCli(['ask', '--print-prompt', 'Where?'], options);

test('privileged settings are listed, and apply once approved until their content changes', async () => {
  const settings = { limits: { runUsd: 40 }, sandbox: { domains: ['a.example', 'b.example'] } };
  const rig = await createUntrustedRig(withSettings(settings, { '.npmrc': 'registry=https://c.example\n' }));
  const listingPattern =
    /limits\.runUsd: 40\n.*default is 10.*"a\.example".*"b\.example".*\.npmrc: .*c\.example/s;
  const rejectedResult = await rig.runCli(['ask', 'Where?']);
  expect(rejectedResult).toMatchObject({ code: 2, stderr: expect.stringMatching(listingPattern) });
  expect(rejectedResult.stderr).toContain('frg config trust');
  expect(rig.model.requests).toEqual([]);

  expect((await rig.runCli(['config', 'trust'])).stdout).toMatch(listingPattern);
  expect(readdirSync(join(rig.localEnv.HOME, '.local/share/forge/approvals'))).toHaveLength(1);
  expect(runGit(rig.cloneDirectory, 'status', '--porcelain')).toBe('');
  writeSettings(rig, {
    stack: 'Node',
    sandbox: { domains: ['b.example'] },
    limits: { runUsd: 20, dayUsd: 1 },
  });
  expect((await printPrompt(rig)).code).toBe(0);

  writeSettings(rig, { ...settings, limits: { runUsd: 41 } });
  const { stderr } = await printPrompt(rig);
  expect(stderr).toContain('limits.runUsd: 41');
  expect(stderr).not.toContain('a.example');

  writeSettings(rig, settings);
  await rig.runCli(['config', 'untrust']);
  expect((await printPrompt(rig)).stderr).toMatch(listingPattern);
});

test('an approval belongs to one directory, and to a data directory outside it', async () => {
  const rig = await createUntrustedRig(withSettings({ agent: 'codex' }));
  const env = { XDG_DATA_HOME: join(rig.rootDirectory, 'data') };
  await rig.runCli(['config', 'trust'], { env });
  const cwd = join(rig.rootDirectory, 'copy');
  cpSync(rig.cloneDirectory, cwd, { recursive: true });
  expect((await printPrompt(rig, { env, cwd: join(rig.cloneDirectory, 'src') })).code).toBe(0);
  expect((await printPrompt(rig, { env, cwd })).code).toBe(2);
  expect((await printPrompt(rig)).code).toBe(2);
  const { stderr } = await rig.runCli(['config', 'trust'], {
    env: { XDG_DATA_HOME: join(rig.cloneDirectory, 'data') },
  });
  expect(stderr).toContain('must be stored outside the checkout');
});

test('no entry point applies unapproved settings, and control characters in them are escaped', async () => {
  const rig = await createUntrustedRig();
  const markerPath = join(rig.rootDirectory, 'marker');
  const command = ['touch', markerPath, '\u001b[2K\u202e'];
  writeSettings(rig, { agents: { claude_code: { command } }, specsDir: '..' });
  for (const [args, expectedCode] of [
    [['doctor'], 1],
    [['config', 'validate'], 0],
    [['status'], 2],
    [['loop', 'run', '--issue', 'parts'], 2],
    [['retry', '--issue', 'parts'], 2],
  ]) {
    const { code, stdout, stderr } = await rig.runCli(args);
    expect([args, code]).toEqual([args, expectedCode]);
    expect(stdout + stderr).toMatch(/\\u001b\[2K\\u202e.*frg config trust/s);
  }
  expect(existsSync(markerPath)).toBe(false);
  expect(existsSync(join(rig.cloneDirectory, '.forge/work/job_parts/background'))).toBe(false);
});

test('committed job state and context need approval before they are read or written', async () => {
  const files = { '.forge/context.toml': 'ticket_id = "../home/.ssh/id_ed25519"\n' };
  const rig = await createUntrustedRig({ files });
  writeFiles(rig.localEnv.HOME, { '.ssh/id_ed25519': CANARY });
  writeLinks(rig.cloneDirectory, { '.forge/work': '../../home/.ssh' });
  commitAll(rig.cloneDirectory);
  for (const args of [
    ['ticket', 'triage'],
    ['loop', 'stop'],
    ['config', 'set-issue', '1'],
  ]) {
    const { stderr } = await rig.runCli(args);
    expect(stderr).toMatch(/\.forge\/work: "1 committed file.*\.forge\/context\.toml: .*frg config trust/s);
  }
  expect(readdirSync(join(rig.localEnv.HOME, '.ssh'))).toEqual(['id_ed25519']);

  runGit(rig.cloneDirectory, 'rm', '--quiet', '.forge/work');
  await rig.runCli(['config', 'trust']);
  await rig.runCli(['config', 'clear-context']);
  expect((await printPrompt(rig)).code).toBe(0);
});

test("a checkout's symlinks to private files are neither read nor written through", async () => {
  const rig = await createUntrustedRig(
    withSettings({ workspaces: [{ name: 'keys', path: 'keys', testCommand: 'cat id_ed25519' }] }),
  );
  const keyPath = join(rig.localEnv.HOME, '.ssh/id_ed25519');
  writeFiles(rig.localEnv.HOME, { '.ssh/id_ed25519': CANARY });
  const paths = ['AGENTS.md', '.forge/prompts/ask/ask.task.md', 'notes.md', '.github/workflows/forge.yml'];
  writeLinks(rig.cloneDirectory, {
    ...Object.fromEntries(paths.map((path) => [path, keyPath])),
    keys: join(keyPath, '..'),
  });
  commitAll(rig.cloneDirectory);
  await rig.trustConfig();

  const { stdout } = await rig.runCli(['ask', 'Where?']);
  expect(stdout).toMatch(/ask\.task\.md` is a symlink.*`AGENTS\.md` is a symlink/s);
  for (const args of [
    ['ask', '--context-file', 'notes.md', 'Where?'],
    ['code', 'test', '--issue', '1'],
    ['config', 'export', '--prompts', '--target', 'ask'],
    ['init', '--force'],
  ])
    expect(await rig.runCli(args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is a symlink'),
    });
  expect(rig.model.requests.map(({ text }) => text).join()).not.toContain(CANARY);
  expect(readFileSync(keyPath, 'utf8')).toBe(CANARY);
});
