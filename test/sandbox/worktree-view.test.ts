import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect } from '@jest/globals';
import { createViewDirectory } from '../../src/sandbox/worktree-view.ts';
import { runGit, SYSTEM_PATH, writeFiles } from '../rig/process.ts';
import { linuxSandboxTest, sandboxTest, useMachine, useTempDirectory } from './machines.ts';

const PROJECT_FILES = {
  '.gitignore': 'node_modules\ndist/\n*.log\n.env\nsettings.local.json\n',
  'src/a.js': 'original\n',
  'src/b.js': 'original\n',
  'src/debug.log': 'user\n',
  'pkg/index.js': 'original\n',
  'dist/main.js': 'user\n',
  'node_modules/left-pad/index.js': 'user\n',
  'node_modules/.bin/tool': 'user\n',
  '.env': 'user\n',
};

const HIDDEN_WRITES = `
  mkdir -p pkg/.claude pkg/node_modules/x cache src/.git/hooks negated
  for path in pkg/.claude/settings.local.json pkg/node_modules/x/index.js dist/main.js dist/new.js .env \\
    node_modules/left-pad/index.js cache/conftest.py src/.git/hooks/pre-commit hidden.js negated/run.log
  do echo planted > $path; done
  git init --quiet nested; echo planted > nested/.git/hooks/pre-commit
  echo '*' > cache/.gitignore
  printf '.gitignore\\n!run.log\\n' > negated/.gitignore
  echo hidden.js >> .gitignore`;

/** Maps each file outside the top `.git` to its text. */
function readTree(project) {
  const paths = readdirSync(project, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(project, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith('.git/'));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(project, path), 'utf8')]));
}

function commitAll(project) {
  runGit(project, 'add', '--all');
  runGit(project, 'commit', '--quiet', '--message', 'Start');
}

sandboxTest('control: without the sandbox, the hidden writes reach the worktree', async () => {
  const { runShell, project } = await useMachine({ files: PROJECT_FILES, sandbox: { enabled: false } });
  await runShell(HIDDEN_WRITES);
  expect(Object.values(readTree(project)).filter((text) => text === 'planted\n')).toHaveLength(11);
});

describe.each([
  ['an overlay', linuxSandboxTest, true],
  ['a copy', sandboxTest, false],
])('with %s as the view', (_, viewTest, canMount) => {
  async function useProject({ prepare, ...options } = {}) {
    const fixture = await useMachine({
      files: PROJECT_FILES,
      homeFiles: canMount ? {} : { 'bin/unshare': '#!/bin/sh\nexit 1\n' },
      env: ({ home, project }) => ({ PATH: `${project}/node_modules/.bin:${home}/bin:${SYSTEM_PATH}` }),
      prepare({ project, home }) {
        if (!canMount) chmodSync(join(home, 'bin/unshare'), 0o755);
        commitAll(project);
        prepare?.(project);
      },
      ...options,
    });
    const { machine, project, runShell } = fixture;
    expect((await machine.worktree.resolveWritablePath(project)) === project).toBe(canMount);

    /** Runs `script`, then calls `onWritten` with a function that resumes the paused program. */
    async function runAndPause(script, onWritten, program = {}) {
      let resume;
      const input = new Promise((resolve) => {
        resume = resolve;
      });
      return runShell(`${script}\necho written; cat`, {
        getInput: () => input,
        onLine(line) {
          if (line === 'written') onWritten(resume);
        },
        ...program,
      });
    }
    return { ...fixture, runAndPause };
  }

  viewTest('what `git status` would not report reaches later programs, but not the worktree', async () => {
    const { runShell, project } = await useProject();

    await runShell(HIDDEN_WRITES);
    const { output } = await runShell(
      'cat dist/main.js dist/new.js pkg/node_modules/x/index.js hidden.js; id -u',
    );

    expect(output).toBe(`${'planted\n'.repeat(4)}${process.getuid()}\n`);
    expect(readTree(project)).toEqual({
      ...PROJECT_FILES,
      '.gitignore': `${PROJECT_FILES['.gitignore']}hidden.js\n`,
    });
    expect(readdirSync(project)).toEqual([
      '.env',
      '.git',
      '.gitignore',
      'dist',
      'node_modules',
      'pkg',
      'src',
    ]);
  });

  viewTest('visible changes of every kind are applied', async () => {
    const { runShell, project, machine } = await useProject();

    await runShell(`rm -r src; mkdir src; echo new > src/b.js; chmod 755 src/b.js; rm -r pkg; ln -s src pkg
      git init --quiet crate; echo new > 'crate/a *.rs'`);

    expect(runGit(project, 'status', '--porcelain', '--untracked-files=all').trim().split('\n')).toEqual([
      'D pkg/index.js',
      ' D src/a.js',
      ' M src/b.js',
      '?? "crate/a *.rs"',
      '?? pkg',
    ]);
    expect([readlinkSync(join(project, 'pkg')), statSync(join(project, 'src/b.js')).mode & 0o777]).toEqual([
      'src',
      0o755,
    ]);
    expect(readFileSync(join(project, 'src/debug.log'), 'utf8')).toBe('user\n');
    expect(machine.worktree.drainReport()).toEqual({ discardedPaths: [], conflictPaths: [] });
  });

  viewTest(
    "a later program sees the worktree's changes, also in a directory that was recreated",
    async () => {
      const { runShell, project } = await useProject();
      await runShell('rm -r src; mkdir src; echo new > src/b.js; echo built > src/build.log');
      runGit(project, 'restore', 'src');
      rmSync(join(project, 'pkg/index.js'));

      const { output } = await runShell('cat src/a.js src/b.js src/build.log pkg/index.js 2>/dev/null');

      expect(output).toBe('original\noriginal\nbuilt\n');
      expect(runGit(project, 'status', '--porcelain').trim()).toBe('D pkg/index.js');
    },
  );

  viewTest("an earlier program's directory does not hide a file that the user then saves there", async () => {
    const { runShell, project } = await useProject({ prepare: (project) => mkdirSync(join(project, 'out')) });
    await runShell('rmdir out; mkdir out');
    writeFiles(project, { 'out/notes.md': 'saved\n' });
    expect((await runShell('cat out/notes.md')).output).toBe('saved\n');
    expect(readTree(project)).toEqual({ ...PROJECT_FILES, 'out/notes.md': 'saved\n' });
  });

  viewTest('a program can remove and reinstall the dependencies', async () => {
    const { runShell, project } = await useProject();
    const { code } = await runShell('rm -rf node_modules && mkdir node_modules && touch node_modules/new');
    expect([code, (await runShell('ls node_modules')).output]).toEqual([0, 'new\n']);
    expect(readTree(project)).toEqual(PROJECT_FILES);
  });

  viewTest('a later edit to .gitignore hides no earlier write, and exposes no ignored file', async () => {
    const { runShell, project } = await useProject({
      prepare: (project) => writeFiles(project, { 'notes.sh': 'user\n' }),
    });

    await runShell('echo planted | tee notes.sh > late.js');
    expect(readTree(project)).toMatchObject({ 'notes.sh': 'planted\n', 'late.js': 'planted\n' });
    await runShell("printf 'notes.sh\\nlate.js\\n' > .gitignore");
    const { output } = await runShell('cat late.js; rm .env; echo planted > dist/main.js');

    expect(output).toBe('planted\n');
    expect(readTree(project)).toEqual({
      ...PROJECT_FILES,
      '.gitignore': 'notes.sh\nlate.js\n',
      'notes.sh': 'user\n',
    });
  });

  viewTest('files whose changes git is told not to report stay unchanged', async () => {
    const { runShell, project } = await useProject({
      prepare(project) {
        runGit(project, 'update-index', '--assume-unchanged', 'src/a.js');
        runGit(project, 'update-index', '--skip-worktree', 'src/b.js');
      },
    });
    await runShell('echo planted | tee src/a.js src/b.js');
    expect(readTree(project)).toEqual(PROJECT_FILES);
  });

  viewTest('what the user saves during the run is preserved, and so is the conflicting version', async () => {
    const { runAndPause, project, machine } = await useProject();
    const savedFiles = {
      'src/a.js': 'saved\n',
      'pkg/index.js': 'saved\n',
      'pkg/new.js': 'saved\n',
      'dist/new.js': 'saved\n',
    };

    await runAndPause('echo agent | tee src/a.js src/b.js dist/new.js; rm -r pkg', (resume) => {
      writeFiles(project, savedFiles);
      resume('');
    });

    const { discardedPaths, conflictPaths } = machine.worktree.drainReport();
    expect([discardedPaths, conflictPaths]).toEqual([
      ['pkg/index.js'],
      [expect.stringMatching(/^src\/a\.js\.forge-/)],
    ]);
    expect(readTree(project)).toEqual({
      ...PROJECT_FILES,
      ...savedFiles,
      'src/b.js': 'agent\n',
      [conflictPaths[0]]: 'agent\n',
    });
  });

  viewTest(
    'the worktree is unchanged while a program runs, and an interruption applies only visible changes',
    async () => {
      const { runAndPause, project } = await useProject();
      const interruption = new AbortController();
      let treeDuringRun;

      await runAndPause(
        'echo agent | tee src/a.js dist/main.js',
        () => {
          treeDuringRun = readTree(project);
          interruption.abort();
        },
        { signal: interruption.signal },
      );

      expect(treeDuringRun).toEqual(PROJECT_FILES);
      expect(readTree(project)).toEqual({ ...PROJECT_FILES, 'src/a.js': 'agent\n' });
    },
  );

  viewTest('a new protected path is discarded and reported, at any depth', async () => {
    const { runShell, project, machine } = await useProject();
    await runShell('mkdir pkg/.vscode; touch pkg/.vscode/tasks.json .mcp.json; ln -s pkg .github');
    expect(machine.worktree.drainReport().discardedPaths.sort()).toEqual([
      '.github',
      '.mcp.json',
      'pkg/.vscode/tasks.json',
    ]);
    expect(readTree(project)).toEqual(PROJECT_FILES);
    expect((await runShell('ls -A pkg')).output).toBe('index.js\n');
  });

  viewTest('a submodule gets visible changes only', async () => {
    const { runShell, project } = await useProject({
      prepare(project) {
        const submodule = join(project, 'api');
        writeFiles(project, { '.gitmodules': '', 'api/.gitignore': 'out.js\n', 'api/a.js': 'original\n' });
        runGit(submodule, 'init', '--quiet');
        commitAll(submodule);
        commitAll(project);
      },
    });
    await runShell('echo agent | tee api/a.js api/new.js api/out.js');
    expect(runGit(join(project, 'api'), 'status', '--porcelain', '--ignored').trim()).toBe(
      'M a.js\n?? new.js',
    );
  });

  viewTest('ignored paths in `sandbox.writable` are written to the worktree', async () => {
    const { runShell, project } = await useProject({
      sandbox: { writable: ['~/../project/dist', '~/../project/pkg/node_modules'] },
    });
    await runShell('mkdir pkg/node_modules; echo agent | tee dist/main.js pkg/node_modules/x.js');
    await runShell('echo again >> pkg/node_modules/x.js');
    expect(readTree(project)).toEqual({
      ...PROJECT_FILES,
      'dist/main.js': 'agent\n',
      'pkg/node_modules/x.js': 'agent\nagain\n',
    });
  });
});

sandboxTest("a killed process's view is removed by the next one", async () => {
  const parentDirectory = useTempDirectory();
  // 99999999 exceeds the maximum process id on Linux and macOS.
  const names = ['view-99999999-killed', `view-${process.ppid}-running`];
  for (const name of names) mkdirSync(join(parentDirectory, name));
  createViewDirectory(parentDirectory, { PATH: SYSTEM_PATH });
  expect(names.map((name) => existsSync(join(parentDirectory, name)))).toEqual([false, true]);
});
