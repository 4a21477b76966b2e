import { expect, test } from '@jest/globals';
import { withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit, writeFiles } from '../../rig/process.ts';
import { generateLines } from '../../rig/review.ts';

const READ_COMMANDS = [
  ['code', 'review'],
  ['pr', 'draft'],
  ['pr', 'ask', 'why?'],
];
const listDiffPaths = (prompt) =>
  [...prompt.matchAll(/^diff --git a\/(\S+)/gm)].map(([, path]) => path).sort();

/** Checks out a pull request with `files` in a developer's clone. */
async function checkOutPullRequest(files, options) {
  const rig = await useRig({ init: false, ...options });
  const pullRequest = rig.openPullRequest({ files });
  const developerClone = rig.createDeveloperClone();
  runGit(developerClone.cwd, 'checkout', '--quiet', 'feature');
  const runCli = async (...args) => {
    const { code, stdout, stderr } = await rig.runCli(
      [...args, '--pr', String(pullRequest.number)],
      developerClone,
    );
    expect({ code, stderr }).toMatchObject({ code: 0 });
    return stdout;
  };
  return { rig, cwd: developerClone.cwd, runCli };
}

test('every command reads the same diff: untracked files, but no ignored, excluded or `.env` file', async () => {
  const { cwd, runCli } = await checkOutPullRequest(
    {
      'a.js': 'one();\n',
      'yarn.lock': generateLines('package', 25_000),
      'api.js': 'generated();\n',
      'a.snap': 'x\n',
    },
    withSettings(
      { review: { ignore: ['*.snap'] } },
      { '.gitignore': '*.log\n', '.gitattributes': 'api.js linguist-generated\n' },
    ),
  );
  writeFiles(cwd, {
    'README.md': 'edited\n',
    'lib/new.js': 'untracked();\n',
    'lib/debug.log': 'ignored\n',
    'local.txt': 'ignored\n',
    '.git/info/exclude': 'local.txt\n',
    'lib/.env.local': 'TOKEN=private\n',
    '.env.example': 'TOKEN=\n',
    '.forge/context.toml': 'pr_id = "1"\n',
  });
  const initialStatus = runGit(cwd, 'status', '--porcelain');
  for (const args of [['pr', 'review'], ...READ_COMMANDS]) {
    const prompt = await runCli(...args, '--print-prompt');
    expect([args, listDiffPaths(prompt)]).toEqual([
      args,
      ['.env.example', 'README.md', 'a.js', 'lib/new.js'],
    ]);
    if (READ_COMMANDS.includes(args)) expect(prompt).toContain('yarn.lock (diff omitted: lock file)');
  }
  expect(runGit(cwd, 'status', '--porcelain')).toBe(initialStatus);
});

test('a change of only a lock file is read, and an untracked file does not prevent a published review', async () => {
  const { cwd, runCli } = await checkOutPullRequest({ 'yarn.lock': 'left-pad 2\n' });
  expect(listDiffPaths(await runCli('pr', 'draft', '--print-prompt'))).toEqual(['yarn.lock']);
  writeFiles(cwd, { 'notes.txt': 'untracked\n' });
  expect(await runCli('pr', 'review', '--publish')).toContain('The diff omits the untracked `notes.txt`');
});
