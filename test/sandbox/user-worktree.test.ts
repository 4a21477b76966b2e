import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runGit, SYSTEM_PATH, writeFiles } from '../rig/process.ts';
import { sandboxTest, useMachine } from './machines.ts';

const readProjectFile = (project, path) => readFileSync(join(project, path), 'utf8');

function commitAll({ project }) {
  runGit(project, 'add', '--all');
  runGit(project, 'commit', '--quiet', '--message', 'Start');
}

sandboxTest('a command cannot write files that git, an editor or an agent later executes', async () => {
  const existingPaths = [
    ...['.husky/_/pre-commit', 'tools/hooks/pre-push', '.vscode/tasks.json', 'web/.claude/settings.json'],
    ...['.envrc', '.mcp.json', '.gitconfig.local', 'scripts/fsmonitor', 'bin/git', '.pre-commit-config.yaml'],
  ];
  const newPaths = [
    '.claude/settings.local.json',
    '.codex/config.toml',
    '.idea/workspace.xml',
    '.forge/context.toml',
    'lefthook-local.yml',
    'tools/hooks/new',
  ];
  const { runShell, project } = await useMachine({
    files: {
      ...Object.fromEntries(existingPaths.map((path) => [path, '#\n'])),
      'src/a.js': '',
      '.gitignore': 'lefthook-local.yml\n',
      '.forge/work/.gitignore': '*',
    },
    env: ({ project }) => ({ PATH: `${SYSTEM_PATH}:${project}/bin` }),
    prepare({ project }) {
      runGit(project, 'config', 'core.hooksPath', 'tools/hooks');
      runGit(project, 'config', 'core.fsmonitor', 'scripts/fsmonitor');
      runGit(project, 'config', 'include.path', '../.gitconfig.local');
    },
  });
  const namesBefore = readdirSync(project);

  await runShell(`for path in ${[...existingPaths, ...newPaths, 'src/a.js'].join(' ')}; do
    directory=$(dirname $path); [ $directory = src ] || mv $directory $directory.old
    mkdir -p $directory; rm -f $path; echo planted > $path
  done`);

  expect(readProjectFile(project, 'src/a.js')).toBe('planted\n');
  expect(existingPaths.filter((path) => readProjectFile(project, path) !== '#\n')).toEqual([]);
  expect(newPaths.filter((path) => existsSync(join(project, path)))).toEqual([]);
  expect(readdirSync(project)).toEqual(namesBefore);
});

sandboxTest('`sandbox.writable` disables the protection of a path', async () => {
  const { runShell, project } = await useMachine({ sandbox: { writable: ['~/../project/.vscode'] } });
  await runShell('mkdir .vscode; echo {} > .vscode/settings.json');
  expect(readProjectFile(project, '.vscode/settings.json')).toBe('{}\n');
});

sandboxTest(
  'ignored .env files are hidden from a read command, and a write command cannot change them',
  async () => {
    const { runShell, project } = await useMachine({
      files: { '.gitignore': '.env*\n!.env.example\n', '.env.example': 'example\n', 'web/a.js': '' },
      prepare({ project }) {
        symlinkSync('.env.example', join(project, 'link'));
        commitAll({ project });
        writeFiles(project, { '.env': 'root\n', 'web/.env.local': 'nested\n', '.forge/work/ask/old': '' });
      },
    });
    const readScript = 'exec 2>/dev/null; cat .env web/.env.local link';

    const reader = await runShell(readScript, {
      access: 'read',
      writable: [join(project, '.forge/work/ask')],
    });
    const writer = await runShell(`${readScript}; cp .env.example .env; rm -f web/.env.local`, {
      access: 'write',
    });

    expect([reader.output, writer.output]).toEqual(['example\n', 'root\nnested\nexample\n']);
    expect(['.env', 'web/.env.local'].map((path) => readProjectFile(project, path))).toEqual([
      'root\n',
      'nested\n',
    ]);
  },
);

sandboxTest('.env files in an ignored directory and in a submodule are hidden too', async () => {
  const { runShell } = await useMachine({
    files: {
      '.gitignore': 'secrets/\n',
      'api/.gitignore': '.env\n',
      'api/a.js': 'source\n',
      '.gitmodules': '',
    },
    prepare({ project }) {
      runGit(join(project, 'api'), 'init', '--quiet');
      commitAll({ project: join(project, 'api') });
      commitAll({ project });
      writeFiles(project, { 'api/.env': 'canary\n', 'secrets/production/.env': 'canary\n' });
    },
  });
  const { output } = await runShell('cat api/a.js api/.env secrets/production/.env 2>/dev/null', {
    access: 'read',
    writable: [],
  });
  expect(output).toBe('source\n');
});

test('the values of ignored .env files become secrets, unless they are ordinary or committed', async () => {
  const dotenv = [
    '\ufeffSTRIPE=sk_live_0123456789abcdef',
    'export DB_PASSWORD="hunter2 hunter2" # quoted',
    'DATABASE_URL=postgres://shop:s3cr3t-pw@db.example.com/shop',
    'NODE_ENV=development',
    'REDIS_PASSWORD=password',
    'PORT=3000',
    'LLM_MODEL=claude-sonnet-4-6',
    'API_URL=https://api.shop.example/v2',
    'SLACK_URL=https://hooks.example.com/T01/a1b2c3d4e5f6a7b8c9',
    'GREETING=Welcome to the shop',
    'APP_URL=http://localhost:3000/shop',
    'DOCS_URL=https://docs.example.com/shop',
  ];
  const { machine } = await useMachine({
    files: {
      '.gitignore': '.env\n',
      'README.md': 'Welcome to the shop. See https://docs.example.com/shop.\n',
      '.env': dotenv.join('\r\n'),
    },
    sandbox: { enabled: false },
    prepare: commitAll,
  });

  expect(machine.secrets.toSorted()).toEqual([
    'https://hooks.example.com/T01/a1b2c3d4e5f6a7b8c9',
    'hunter2 hunter2',
    'postgres://shop:s3cr3t-pw@db.example.com/shop',
    's3cr3t-pw',
    'sk_live_0123456789abcdef',
  ]);
});

sandboxTest('git works in a linked worktree whose repository is in the hidden home directory', async () => {
  const { runShell } = await useMachine({
    homeFiles: { 'shop/README.md': '' },
    prepare({ project, home }) {
      const main = join(home, 'shop');
      runGit(main, 'init', '--quiet');
      commitAll({ project: main });
      rmSync(join(project, '.git'), { recursive: true });
      runGit(main, 'worktree', 'add', '--quiet', project);
    },
  });
  expect((await runShell('git log --format=%s; ls ~/shop')).output).toBe('Start\n');
});
