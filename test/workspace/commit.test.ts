import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  commitChanges,
  commitForgeFiles,
  MAX_CHANGE_BYTES,
  sanitizeCommitMessage,
} from '../../src/workspace/commit.ts';
import { captureCheckoutSnapshot, discardEdits } from '../../src/workspace/edits.ts';
import { GIT_ENV, runGit, writeFiles } from '../rig/process.ts';
import { SECRET, useRemote } from './checkout.ts';

const runShell = (cwd, script) => execFileSync('sh', ['-ec', script], { cwd, env: GIT_ENV, stdio: 'pipe' });
const listCommittedChanges = (path) =>
  runGit(path, '-c', 'core.quotePath=false', 'diff', '--name-status', '--no-renames', 'HEAD~', 'HEAD').split(
    '\n',
  );

test('changes to workflows, settings and state are reverted, including deletions and symlinks', async () => {
  const { workspace, repo, path } = useRemote({
    '.github/workflows/ci.yml': 'on: push',
    '.forge/config/project.toml': '',
    'specs/cart/.pipeline-state.json': '{}',
  }).createRunner();
  const start = await captureCheckoutSnapshot(workspace, repo);
  runShell(
    path,
    'rm -r .forge specs/cart; ln -s elsewhere .forge; echo x > specs/cart; echo x > .github/workflows/ci.yml',
  );
  writeFiles(path, { 'Forge.Config.json': '{}', '.github/CODEOWNERS': '*', 'ü *.txt': 'x' });
  await commitChanges(workspace, start, { message: 'Change' });

  expect(listCommittedChanges(path)).toEqual(['A\t.github/CODEOWNERS', 'A\tü *.txt']);
  expect(runGit(path, 'status', '--short')).toBe('');
  expect(workspace.notes.join()).toContain('`.github/workflows/ci.yml`');
});

test('commits only the files that Forge generates, including protected paths', async () => {
  const { workspace, repo, path } = useRemote().createRunner();
  writeFiles(path, { 'notes.txt': 'mine' });
  const files = { 'specs/.pipeline-state.json': '{}', 'a.txt': null };
  await commitForgeFiles(workspace, repo, { message: 'Record', files });
  expect(listCommittedChanges(path)).toEqual(['D\ta.txt', 'A\tspecs/.pipeline-state.json']);
  expect(runGit(path, 'status', '--short')).toBe('?? notes.txt');
});

test('a secret is excluded from committed files, symlinks and the commit message', async () => {
  const { workspace, repo, path } = useRemote().createRunner();
  const start = await captureCheckoutSnapshot(workspace, repo);
  runShell(
    path,
    `printf '\\0\\377${SECRET}' > a.txt; echo ${SECRET} | base64 > b.txt; ln -s ${SECRET} c; echo fine > d.txt`,
  );
  await commitChanges(workspace, start, { message: `Use ${SECRET}` });
  expect(listCommittedChanges(path)).toEqual(['A\td.txt']);
  expect(runGit(path, 'log', '-1', '--format=%s')).toBe('Use ***');
  expect(workspace.notes).toEqual([
    'Excluded the changes to `a.txt`, `b.txt`, `c`: the files contain a secret.',
  ]);
});

test('no hook, filter or nested repository configuration that the agent created is executed', async () => {
  const { root, createRunner } = useRemote();
  const { workspace, repo, path } = createRunner();
  const start = await captureCheckoutSnapshot(workspace, repo);
  const touchCommand = `touch ${root}/ran`;
  runShell(
    path,
    `mkdir .git/hooks; for h in pre-commit post-commit reference-transaction post-index-change; do
       printf '#!/bin/sh\\n${touchCommand}' > .git/hooks/$h; chmod +x .git/hooks/$h; done
     git config filter.own.clean '${touchCommand}; cat'; git config filter.own.required true
     echo 'a.txt filter=own' > .gitattributes; echo b > a.txt; echo b > b.txt
     git init -q inner; echo x > inner/x; git -C inner config core.fsmonitor '${touchCommand}'`,
  );
  await commitChanges(workspace, start, { message: 'Change' });
  expect(existsSync(join(root, 'ran'))).toBe(false);
  expect(listCommittedChanges(path)).toEqual(['A\t.gitattributes', 'A\tb.txt']);
  expect(workspace.notes.join()).toContain('`inner/`');
});

test('paths ignored at the start are not committed, even if the agent empties .gitignore', async () => {
  const { workspace, repo, path } = useRemote({ '.gitignore': 'deps/\n*.log\n' }).createRunner();
  writeFiles(path, { 'deps/a.js': 'x', 'logs/a.log': 'x' });
  const start = await captureCheckoutSnapshot(workspace, repo);
  writeFiles(path, { '.gitignore': '', 'deps/b.js': 'x', 'logs/read.js': 'x' });
  await commitChanges(workspace, start, { message: 'Change' });
  expect(listCommittedChanges(path)).toEqual(['M\t.gitignore', 'A\tlogs/read.js']);
});

test('rejects a change over the size limit, and names the file', async () => {
  const { workspace, repo, path } = useRemote().createRunner();
  const start = await captureCheckoutSnapshot(workspace, repo);
  writeFiles(path, { 'dump.bin': Buffer.alloc(MAX_CHANGE_BYTES + 1) });
  await expect(commitChanges(workspace, start, { message: 'Change' })).rejects.toThrow(/50 MB.*`dump.bin`/);
});

test('a key with CRLF signs the commit and is then deleted; an invalid key is reported', async () => {
  const { root, createRunner } = useRemote();
  runShell(root, `ssh-keygen -q -t ed25519 -N '' -f key; echo "test@example.com $(cat key.pub)" > signers`);
  const signing = {
    key: readFileSync(join(root, 'key'), 'utf8').trim().replaceAll('\n', '\r\n'),
    directory: join(root, 'keys'),
  };
  const { workspace, repo, path } = createRunner({ signing });
  const commitText = async (text) =>
    commitForgeFiles(workspace, repo, { message: 'Sign', files: { 'b.txt': text } });
  await commitText('b');
  expect(runGit(path, '-c', `gpg.ssh.allowedSignersFile=${root}/signers`, 'log', '-1', '--format=%G?')).toBe(
    'G',
  );
  signing.key = 'not a key';
  await expect(commitText('c')).rejects.toThrow('`signing-key`');
  expect(readdirSync(signing.directory)).toEqual([]);
});

test('neutralizes mentions, closing keywords, CI skips and co-author trailers in a commit message', () => {
  const text =
    '# Fixes #1 for `@octocat` [skip ci]\r\n\r\ncloses: acme/shop#2\nskip-checks: true\nCo-authored-by: X <x@example.com>';
  const message = sanitizeCommitMessage(text);
  expect(message).not.toMatch(/Fixes #|@octocat|\[skip ci|closes:|skip-checks:|authored-by:/);
  expect(message.replaceAll('\u200b', '')).toBe(text.slice(2).replaceAll('\r', ''));
});

test('discarding any edits restores the worktree and the index', async () => {
  const { localWorkspace: workspace, repo, path } = useRemote({ a: '1', 'b/c': '2' }).createRunner();
  const pathArbitrary = fc.constantFrom('a', 'b', 'b/c', 'a/d', 'e f');
  const operationArbitrary = fc.tuple(
    pathArbitrary,
    fc.constantFrom('echo $$ >', 'ln -s a', 'mkdir', 'true', 'install -m755 /dev/null'),
  );
  const scriptArbitrary = fc
    .array(operationArbitrary, { maxLength: 4 })
    .map((operations) =>
      operations
        .map(
          ([file, command]) =>
            `d=$(dirname '${file}'); [ -d "$d" -a ! -L "$d" ] || { rm -f "$d"; mkdir "$d"; }; rm -rf '${file}'; ${command} '${file}'`,
        )
        .join('\n'),
    );
  const captureWorktree = () =>
    String(
      runShell(
        path,
        'git ls-files -s; find . -name .git -prune -o -type l -print -o -type f -exec cksum {} \\; -perm -u+x -print | sort',
      ),
    );
  await fc.assert(
    fc.asyncProperty(scriptArbitrary, scriptArbitrary, async (userScript, agentScript) => {
      runShell(path, userScript);
      const [initialSnapshot, start] = [captureWorktree(), await captureCheckoutSnapshot(workspace, repo)];
      runShell(path, agentScript);
      await discardEdits(workspace, start);
      expect(captureWorktree()).toBe(initialSnapshot);
    }),
    { seed: 1, numRuns: 25 },
  );
});
