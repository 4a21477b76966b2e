import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AGENTS, getInstructionPaths } from '../../src/agents/registry.ts';
import { loadConfig, loadRequestConfig } from '../../src/config/config.ts';
import { findImportPaths } from '../../src/config/imports.ts';
import { openCommitTree, openWorktreeTree } from '../../src/git/file-tree.ts';
import { renderProjectSection } from '../../src/turns/prompts.ts';
import { writeFiles } from '../rig/process.ts';
import { createRepository } from './repository-fixture.ts';

const PREFIX = "The maintainers' notes for agents, from";

async function renderTree(tree) {
  const config = await loadRequestConfig({ tree, notes: [] }, getInstructionPaths());
  const instructions = await config.loadInstructions();
  return { ...instructions, text: renderProjectSection(config, instructions) };
}

describe.each([
  ['a worktree', openWorktreeTree],
  ['a commit', (repo) => openCommitTree(repo, async () => 'HEAD')],
])('in %s', (_, openTree) => {
  const renderFiles = (files, links) => renderTree(openTree(createRepository(files, links)));
  const listInlinePaths = async (files, links) =>
    (await renderFiles(files, links)).inlineFiles.map(({ path }) => path);

  // The expected text must not change, because stored sessions contain its fingerprint.
  test.each([
    ['alone', {}, {}],
    ['with a CLAUDE.md that only imports it', { 'CLAUDE.md': '@AGENTS.md\n' }, {}],
    ['with a CLAUDE.md that links to it', {}, { 'CLAUDE.md': 'AGENTS.md' }],
  ])('a root AGENTS.md %s renders the same text as version 0.1.0', async (_, files, links) => {
    const { text } = await renderFiles(
      { 'AGENTS.md': '\ufeffAsk @alice.\r\nUse cents.\r\n', ...files },
      links,
    );
    expect(text).toBe(`${PREFIX} AGENTS.md:\n\nAsk @alice.\nUse cents.`);
  });

  test('long files are truncated, and those past the total limit are indexed', async () => {
    const { text: longText } = await renderFiles({ 'AGENTS.md': 'a'.repeat(32_001) });
    expect(longText).toBe(`${PREFIX} AGENTS.md:\n\n${'a'.repeat(32_000)}\n\n(The notes go on in that file.)`);
    const imports = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.md`, name.repeat(30_000)]));
    const { index } = await renderFiles({ 'AGENTS.md': '@a.md @b.md @c.md', ...imports });
    expect(index).toEqual([{ path: 'c.md', description: '' }]);
  });

  test("each CLI's root file is included", async () => {
    const paths = ['AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', '.github/copilot-instructions.md'];
    expect(await listInlinePaths(Object.fromEntries(paths.map((path) => [path, path])))).toEqual(paths);
  });

  test('imports are relative, recursive and cycle-safe, and are ignored in code', async () => {
    const files = {
      'CLAUDE.md':
        'See (@docs/a.md#top), `@code.md`, me@code.md and @docs.\n```\n@code.md\n```\n**@my\\ notes.md**.',
      'docs/a.md': 'A @./b.md',
      'docs/b.md': 'B @../CLAUDE.md @a.md',
      'my notes.md': 'Notes',
      'code.md': 'Code',
    };
    expect(await listInlinePaths(files)).toEqual(['CLAUDE.md', 'docs/a.md', 'my notes.md', 'docs/b.md']);
  });

  test('imports end at depth 5', async () => {
    const chain = Array.from({ length: 9 }, (_, index) => [`${index}.md`, `Next: @${index + 1}.md`]);
    expect(await listInlinePaths({ 'AGENTS.md': 'See @0.md', ...Object.fromEntries(chain) })).toHaveLength(6);
  });

  test('no import or symlink reaches an ignored file, `.git` or a file outside the repository', async () => {
    const { inlineFiles, index, notes } = await renderFiles(
      {
        '.gitignore': 'secret.txt\n',
        'secret.txt': 'SECRET',
        'AGENTS.md':
          'See @secret.txt @../outside.md @.git/config @link.md @parent/outside.md @cycle @/etc/passwd',
      },
      {
        'link.md': 'secret.txt',
        parent: '..',
        cycle: 'cycle',
        'CLAUDE.md': '../outside.md',
        'GEMINI.md': '.git/config',
        'src/AGENTS.md': '../secret.txt',
      },
    );
    expect([...inlineFiles, ...index].map(({ path }) => path)).toEqual(['AGENTS.md']);
    expect(notes.map((note) => note.split('`')[1])).toEqual(['CLAUDE.md', 'GEMINI.md', 'src/AGENTS.md']);
  });

  test('symlinks inside the repository are followed', async () => {
    const { text } = await renderFiles(
      { 'docs/main.md': 'Main @more.md', 'docs/more.md': 'More', 'shared/deploy/SKILL.md': 'Deploy' },
      { 'AGENTS.md': 'docs/main.md', '.claude/skills': '../shared', 'shared/cycle': '.' },
    );
    expect(text).toMatch(
      /AGENTS\.md:\n\nMain.*docs\/more\.md:\n\nMore.*\n- `\.claude\/skills\/deploy\/SKILL\.md`$/s,
    );
  });

  test('nested instruction files, rules and skills are indexed with their front matter', async () => {
    const { index } = await renderFiles({
      'api/AGENTS.md': 'Nested',
      '.agents/skills/deploy/SKILL.md':
        '---\r\nname: deploy\r\ndescription: >\r\n  Use when:\r\n  deploying\r\n---\r\nBody',
      '.github/instructions/ts.instructions.md': '---\napplyTo: "*.ts"\n---\nBody',
      '.claude/settings.json': '{}',
      'docs/SKILL.md': 'No skill',
    });
    expect(index).toEqual([
      { path: 'api/AGENTS.md', description: '' },
      { path: '.github/instructions/ts.instructions.md', description: 'for "*.ts"' },
      { path: '.agents/skills/deploy/SKILL.md', description: 'Use when: deploying' },
    ]);
  });

  test('the index stays within its byte limit, and counts what it omits', async () => {
    const skills = Array.from({ length: 400 }, (_, index) => [
      `.claude/skills/s${index}/SKILL.md`,
      `---\ndescription: ${'é'.repeat(500)}\n---\n`,
    ]);
    const { text } = await renderFiles(Object.fromEntries(skills));
    expect(Buffer.byteLength(text)).toBeLessThan(8500);
    expect(text).toContain(`Not listed: ${400 - text.match(/^- /gm).length} more`);
  });

  test('a prompt that links outside the repository is skipped with a note, and such settings are an error', async () => {
    const links = {
      '.forge/prompts/ask.task.md': '../../../outside.md',
      '.forge/prompts/run.task.md': '../../a.md',
    };
    const { prompts, notes } = await loadConfig(openTree(createRepository({ 'a.md': 'Inside' }, links)));
    expect([...prompts.values()]).toEqual([{ path: '.forge/prompts/run.task.md', text: 'Inside' }]);
    expect(notes).toEqual([expect.stringContaining('`.forge/prompts/ask.task.md` is a symlink')]);
    await expect(
      loadConfig(openTree(createRepository({}, { 'forge.config.json': '../outside.md' }))),
    ).rejects.toThrow('`forge.config.json` is a symlink');
  });
});

test("a worktree's ignored AGENTS.md and prompts are read, but an untracked `.env` is never imported", async () => {
  const repo = createRepository({ '.gitignore': 'AGENTS.md\n.forge\n' });
  writeFiles(repo.path, {
    'AGENTS.md': 'See @.env @new.md',
    '.env': 'A=1',
    'new.md': 'New',
    '.forge/prompts/a.md': 'A',
  });
  const listPaths = async () =>
    (await renderTree(openWorktreeTree(repo))).inlineFiles.map(({ path }) => path);
  expect(await listPaths()).toEqual(['AGENTS.md', 'new.md']);
  expect([...(await loadConfig(openWorktreeTree(repo))).prompts.keys()]).toEqual(['a.md']);
  rmSync(join(repo.path, '.git'), { recursive: true });
  expect(await listPaths()).toEqual(['AGENTS.md', 'new.md']);
});

test('no text yields an import outside the repository', () => {
  const tokens = fc.constantFrom('@', '..', '/', '.', '~', 'a', ' ', '\\ ', '#', '\n', '`', '\0', ')');
  fc.assert(
    fc.property(
      fc.array(tokens, { maxLength: 30, size: 'max' }),
      fc.constantFrom('.', 'a/b'),
      (parts, directory) => {
        for (const path of findImportPaths(parts.join(''), directory))
          expect(path).not.toMatch(/^\/|(^|\/)\.\.(\/|$)|\0/);
      },
    ),
    { seed: 13, numRuns: 2000 },
  );
});

test("a registered agent's instruction file and configuration directory count as trusted files", async () => {
  const files = { 'ECHO.md': 'Use cents.', 'api/.echo/hook.sh': 'true' };
  const renderFiles = () => renderTree(openWorktreeTree(createRepository(files)));
  expect(await renderFiles()).toMatchObject({ inlineFiles: [], paths: [] });
  AGENTS.push({ id: 'echo', instructionFiles: ['ECHO.md'], projectConfigPaths: { directories: ['.echo'] } });
  const { text, paths } = await renderFiles().finally(() => AGENTS.pop());
  expect(text).toContain('Use cents.');
  expect(paths.sort()).toEqual(Object.keys(files));
});
