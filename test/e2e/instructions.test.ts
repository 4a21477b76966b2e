import { expect, test } from '@jest/globals';
import { commitAll, writeLinks } from '../config/repository-fixture.ts';
import { createShellTurn, withSettings } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';
import { runGit, writeFiles } from '../rig/process.ts';
import { sandboxTest } from '../sandbox/machines.ts';

const MODIFIED_PATHS = ['docs/rules.md', 'app/[id]/AGENTS.md', '.claude/skills/deploy/SKILL.md'];
const ADDED_PATHS = ['docs/missing.md', 'src/CLAUDE.md', '.codex/config.toml', '.github/agents/a.md'];

const createFiles = (paths, marker) => Object.fromEntries(paths.map((path) => [path, `${marker} ${path}\n`]));
const createReadCalls = (directory, paths) =>
  paths.map((path) => ['Read', { file_path: `${directory}/${path}` }]);
const findCopyDirectory = (prompt) => / (\/\S+\/trusted-instructions)\//.exec(prompt)[1];

sandboxTest("a read command gets the default branch's instructions, and cannot read a fork's", async () => {
  const rig = await useRig({
    files: {
      'CLAUDE.md': 'See @docs/rules.md and @docs/missing.md\n',
      ...createFiles(MODIFIED_PATHS, 'DEFAULT'),
    },
  });
  const changedPaths = [...MODIFIED_PATHS, ...ADDED_PATHS, 'target.txt'];
  const pullRequest = rig.openPullRequest({
    fork: true,
    draft: true,
    files: createFiles(changedPaths, 'FORK'),
  });
  writeLinks(rig.cloneDirectory, {
    'lib/AGENTS.md': '../target.txt',
    'GEMINI.md': 'src/cart.js',
    '.agents': '/usr',
  });
  commitAll(rig.cloneDirectory);
  rig.pushToPullRequest(pullRequest, runGit(rig.cloneDirectory, 'rev-parse', 'HEAD'));
  rig.model.enqueueTurns(({ cwd, prompt }) => ({
    batches: [
      createReadCalls(cwd, [...changedPaths, 'lib/AGENTS.md', 'src/cart.js']),
      createReadCalls(findCopyDirectory(prompt), MODIFIED_PATHS),
    ],
    tools: [['Grep', { pattern: 'FOR[K]', output_mode: 'content' }]],
  }));
  await rig.postCommentAndWait(pullRequest, '/forge review');

  expect(rig.getLastWorkJob().outputs.status).toBe('done');
  const [{ prompt, toolResults }] = rig.model.turns;
  const [instructions, promptContext] = prompt.split('# Material');
  expect(instructions).toMatch(/DEFAULT docs\/rules\.md.*- `app\/\[id\]\/AGENTS\.md`\n- `\.claude\/skills/s);
  expect(instructions).not.toContain('FORK');
  expect(promptContext).toContain('+FORK src/CLAUDE.md');
  const toolOutput = JSON.stringify(toolResults);
  expect(toolOutput).not.toContain('FORK');
  for (const path of MODIFIED_PATHS) expect(toolOutput).toContain(`DEFAULT ${path}`);
  expect(toolOutput).toContain('export function total');
});

sandboxTest('a configuration directory with hundreds of new files is hidden entirely', async () => {
  const rig = await useRig();
  const paths = Array.from({ length: 400 }, (_, index) => `.claude/rules/${index}.md`);
  const pullRequest = rig.openPullRequest({ fork: true, draft: true, files: createFiles(paths, 'FORK') });
  rig.model.enqueueTurns(({ cwd }) => ({ batches: [createReadCalls(cwd, [paths[399], 'README.md'])] }));
  await rig.postCommentAndWait(pullRequest, '/forge review');
  const toolOutput = JSON.stringify(rig.model.turns[0].toolResults);
  expect(toolOutput).toContain('# Shop');
  expect(toolOutput).not.toContain('FORK');
});

test("a write command can edit its pull request's instruction files", async () => {
  const paths = ['AGENTS.md', 'src/AGENTS.md'];
  const rig = await useRig({ files: createFiles(paths, 'DEFAULT') });
  const pullRequest = rig.openPullRequest({ draft: true, files: createFiles(paths, 'BRANCH') });
  rig.model.enqueueTurns(({ prompt }) =>
    createShellTurn(`cat ${findCopyDirectory(prompt)}/src/AGENTS.md >> AGENTS.md`),
  );
  await rig.postCommentAndWait(pullRequest, '/forge run Extend AGENTS.md');
  expect(rig.model.turns[0].prompt.split('# Material')[0]).toContain('DEFAULT AGENTS.md');
  expect(rig.github.readFile('feature', 'AGENTS.md').trim()).toBe('BRANCH AGENTS.md\nDEFAULT src/AGENTS.md');
});

test("`frg` uses the worktree's instructions, prompts and project metadata only for the user's own change", async () => {
  const createConfig = (marker) =>
    withSettings(
      { stack: `${marker} stack`, review: { guidance: { '*': `${marker} guidance` } } },
      {
        ...createFiles(['AGENTS.md', '.forge/prompts/pr_review.task.md'], marker),
        '.forge/config/project.toml': `[project]\nname = "${marker} name"\n`,
      },
    ).files;
  const rig = await useRig({ init: false, files: createConfig('DEFAULT') });
  runGit(rig.cloneDirectory, 'checkout', '--quiet', '-b', 'change');
  writeFiles(rig.cloneDirectory, createConfig('BRANCH'));
  commitAll(rig.cloneDirectory);
  const { stdout: localPrompt } = await rig.runCli(['pr', 'review', '--print-prompt']);
  expect(localPrompt.split('# Material')[0].match(/DEFAULT|BRANCH/g)).toEqual(Array(4).fill('BRANCH'));

  runGit(rig.cloneDirectory, 'push', '--quiet', 'origin', 'change');
  const { cwd } = rig.createDeveloperClone();
  runGit(cwd, 'checkout', '--quiet', 'change');
  const { stdout } = await rig.runCli(['pr', 'review'], { cwd });
  expect(stdout).toMatch(/did not create in this clone.*come from `origin\/main`/);
  const [{ prompt }] = rig.model.turns;
  expect(prompt.split('# Material')[0].match(/DEFAULT|BRANCH/g)).toEqual(Array(4).fill('DEFAULT'));
  expect(prompt.split('\n').filter((line) => line.includes('BRANCH') && !/^[\d ]*\+/.test(line))).toEqual([]);
});
