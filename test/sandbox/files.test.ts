import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { createRunnerBuildEnvironment } from '../../src/hosts/runner/build-environment.ts';
import { buildRunnerFilesystemRules, CHECKOUT_GUARD } from '../../src/hosts/runner/filesystem-rules.ts';
import { createSandbox } from '../../src/sandbox/sandbox.ts';
import { getBundleDirectory } from '../rig/bundle.ts';
import { runGit, SYSTEM_PATH, writeFiles } from '../rig/process.ts';
import { linuxSandboxTest, sandboxTest, useMachine, useTempDirectory } from './machines.ts';

sandboxTest('a command can modify only the worktree, and leaves no placeholder file in it', async () => {
  const { runShell, project, home } = await useMachine({ homeFiles: { '.bashrc': 'mine' } });
  const { output, code } = await runShell(`
    echo new > new.txt; git status --short; echo scratch > /tmp/x; cat /tmp/x; mktemp >/dev/null && echo temp
    exec 2>/dev/null; echo x > .git/hooks/pre-commit; echo x > ~/.bashrc; mv .git gone; exit 7`);

  expect([code, output]).toEqual([7, '?? new.txt\nscratch\ntemp\n']);
  expect(readdirSync(project)).toEqual(['.git', 'new.txt']);
  expect(existsSync(join(project, '.git/hooks/pre-commit'))).toBe(false);
  expect(readFileSync(join(home, '.bashrc'), 'utf8')).toBe('mine');
});

sandboxTest(
  "the user's home directory and variables are hidden, except for toolchains and paths in the settings",
  async () => {
    const { runShell } = await useMachine({
      homeFiles: {
        '.ssh/id': 'canary',
        'Documents/taxes.txt': 'canary',
        'dotfiles/tokens': 'canary',
        '.local/share/chat/token': 'canary',
        '.cargo/credentials.toml': 'canary',
        '.local/share/gem/credentials': 'canary',
        'dotfiles/.git/config': '',
        'dotfiles/lib/colors': '',
        '.tool-versions': 'visible versions\n',
        '.npmrc': 'visible named\n',
        '.cargo/registry/crate': 'visible crate\n',
        '.local/bin/tool': 'visible tool\n',
        'dotfiles/bin/script': 'visible script\n',
        'node/lib/npm': 'visible npm\n',
        'node/bin/node': '',
      },
      env: ({ home }) => ({
        PATH: `${home}/.local/bin:${home}/dotfiles/bin:${home}/node/bin:${SYSTEM_PATH}`,
        SLACK_WEBHOOK: 'canary',
        JAVA_HOME: '/opt/visible',
      }),
      sandbox: { readable: ['~/.npmrc'] },
    });
    const { output } = await runShell(
      '{ grep -rhsE "canary|visible" ~; env | grep -E "canary|visible"; } | LC_ALL=C sort',
    );

    expect(output.trim().split('\n')).toEqual([
      'JAVA_HOME=/opt/visible',
      ...['crate', 'named', 'npm', 'script', 'tool', 'versions'].map((name) => `visible ${name}`),
    ]);
  },
);

linuxSandboxTest('a path with glob characters is protected', async () => {
  const { runShell, project } = await useMachine({
    files: { 'shop[1]/app/[id]/AGENTS.md': 'canary', 'shop[1]/a*': '' },
  });
  const cwd = join(project, 'shop[1]');
  const { output } = await runShell(
    'exec 2>/dev/null; cat app/*/AGENTS.md; echo x > ../outside; echo written > new; cat new',
    {
      cwd,
      writable: [cwd],
      hiddenPaths: [join(cwd, 'app/[id]/AGENTS.md')],
    },
  );
  expect([output, existsSync(join(project, 'outside'))]).toEqual(['written\n', false]);
});

sandboxTest(
  "an agent can write its outputs and read its job directory, but cannot modify Forge's other files",
  async () => {
    const { runShell, project } = await useMachine({
      files: {
        '.forge/work/job_1/state': 'ours',
        '.forge/work/job_1/code/old': '',
        '.forge/work/job_2/state': 'other',
      },
    });
    const jobDirectory = join(project, '.forge/work/job_1');
    const { output } = await runShell(
      `exec 2>/dev/null; cd .forge/work; cat job_1/state job_2/state
     echo -n done > job_1/code/out; echo x > job_1/state; ln -s /etc job_1/pending; cd ../..; mv .forge gone`,
      { readable: [jobDirectory], writable: [project, join(jobDirectory, 'code')] },
    );

    expect(output).toBe('ours');
    expect(readdirSync(jobDirectory)).toEqual(['code', 'state']);
    expect(['state', 'code/out'].map((path) => readFileSync(join(jobDirectory, path), 'utf8'))).toEqual([
      'ours',
      'done',
    ]);
  },
);

sandboxTest(
  "a command cannot write the git configuration of a submodule, which Forge's git would read",
  async () => {
    const { runShell, project } = await useMachine();
    writeFiles(project, { 'lib/.keep': '' });
    runGit(project, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},lib`);

    await runShell('git init --quiet lib');

    expect(readdirSync(join(project, 'lib'))).toEqual(['.keep']);
  },
);

sandboxTest(
  'on a hosted runner, only the checkout and toolchains in the home directory are readable',
  async () => {
    const home = useTempDirectory();
    const [temp, action] = [`${home}/work/_temp`, `${home}/work/_actions/forge`];
    const directories = {
      temp,
      toolsDirectory: useTempDirectory(),
      promptsDirectory: `${action}/dist/prompts`,
      checkout: `${temp}/forge/checkout`,
    };
    cpSync(getBundleDirectory(), `${action}/dist`, { recursive: true });
    writeFiles(home, {
      '.cargo/bin/cargo': 'tool\n',
      '.cargo/credentials.toml': 'canary',
      'runner/.credentials': 'canary',
      'work/_temp/_runner_file_commands/env': 'canary',
      'work/_temp/forge/keys/key': 'canary',
      'work/_temp/forge/checkout/README.md': 'source\n',
      'work/_actions/forge/action.yml': 'canary',
      'work/shop/shop/.git/config': 'canary',
      'work/other/notes': 'canary',
      'work/bin/script': 'tool\n',
    });
    const env = {
      HOME: home,
      PATH: `${home}/.cargo/bin:${home}/work/bin:${SYSTEM_PATH}`,
      GITHUB_WORKSPACE: `${home}/work/shop/shop`,
    };
    const { signal } = new AbortController();
    const sandbox = createSandbox({
      ...{ env, processEnv: env, signal, secrets: [], promptsDirectory: directories.promptsDirectory },
      buildEnvironment: createRunnerBuildEnvironment(`${temp}/forge/homes/.project`, env),
      worktree: CHECKOUT_GUARD,
      filesystemRules: buildRunnerFilesystemRules(env, directories),
    });

    const { output } = await sandbox.run({
      file: 'sh',
      args: [
        '-c',
        'grep -rhsxE "canary|tool|source" ~ | sort; cp README.md copy 2>/dev/null || echo read-only',
      ],
      ...{ cwd: directories.checkout, env, access: 'read', writable: [], signal },
    });

    expect(output).toBe('source\ntool\ntool\nread-only\n');
  },
);

linuxSandboxTest('a file deleted during sandbox startup does not fail the program', async () => {
  const binDirectory = useTempDirectory();
  writeFiles(binDirectory, { bwrap: '#!/bin/sh\nrm -f job/state.tmp\nexec /usr/bin/bwrap "$@"' });
  chmodSync(join(binDirectory, 'bwrap'), 0o755);
  const { runShell, project } = await useMachine({
    files: { 'job/state.tmp': '', 'job/code/old': '' },
    env: { PATH: `${binDirectory}:${SYSTEM_PATH}` },
  });
  const jobDirectory = join(project, 'job');
  const { output } = await runShell('ls job', {
    readOnly: [jobDirectory],
    writable: [project, join(jobDirectory, 'code')],
  });

  expect(output).toBe('code\n');
});

linuxSandboxTest('other home directories and mounted drives are hidden in `frg`', async () => {
  const { runShell } = await useMachine();
  const { output } = await runShell('stat --file-system --format=%T /home /mnt');
  expect(output).toBe('tmpfs\ntmpfs\n');
});
