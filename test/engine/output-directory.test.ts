import { execFileSync } from 'node:child_process';
import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createOutputDirectoryGuard } from '../../src/engine/output-directory.ts';
import { writeFiles } from '../rig/process.ts';
import { useTempDirectory } from '../sandbox/machines.ts';

test('removes links, FIFOs and files with reserved names before Forge accesses the output directory', async () => {
  const [jobDirectory, privateDirectory, externalDirectory] = [
    useTempDirectory(),
    useTempDirectory(),
    useTempDirectory(),
  ];
  writeFiles(externalDirectory, { secret: 'canary' });
  writeFiles(jobDirectory, { '.pipeline-state.json': '{}' });
  const guard = createOutputDirectoryGuard(
    { jobDirectory: jobDirectory, outputs: { directory: jobDirectory, files: [{ path: 'deep/*.md' }] } },
    privateDirectory,
  );

  writeFiles(jobDirectory, {
    'deep/answer.md': 'Yes.',
    'sessions.toml': 'forged',
    'pending/1.json': 'forged',
  });
  symlinkSync(externalDirectory, join(jobDirectory, 'deep/folder'));
  symlinkSync(join(externalDirectory, 'secret'), join(privateDirectory, 'usage.json'));
  linkSync(join(externalDirectory, 'secret'), join(jobDirectory, 'hard.md'));
  execFileSync('mkfifo', [join(jobDirectory, 'pipe.md')]);
  await guard.removeUnsafeFiles();

  expect(guard.readOnlyPaths).toEqual([join(jobDirectory, '.pipeline-state.json')]);
  expect(readdirSync(jobDirectory, { recursive: true }).sort()).toEqual([
    '.pipeline-state.json',
    'deep',
    'deep/answer.md',
  ]);
  expect(readdirSync(privateDirectory)).toEqual([]);
  expect(readFileSync(join(externalDirectory, 'secret'), 'utf8')).toBe('canary');
});

test('quarantines new files that are not outputs, and retains existing files', async () => {
  const [jobDirectory, homeDirectory] = [useTempDirectory(), useTempDirectory()];
  const directory = join(jobDirectory, 'code');
  writeFiles(directory, { 'plan.md': 'From an earlier command.' });
  const outputs = { directory, files: [{ path: 'summary.md' }] };
  const guard = createOutputDirectoryGuard({ jobDirectory, outputs }, homeDirectory);

  writeFiles(directory, { 'summary.md': 'Done.', 'planted.test.js': '', '.claude/settings.json': '{}' });
  await guard.removeUnsafeFiles();

  expect(readdirSync(directory, { recursive: true }).sort()).toEqual([
    '.claude',
    expect.stringMatching(/^\.claude\/settings\.json\.\w+\.quarantined$/),
    'plan.md',
    expect.stringMatching(/^planted\.test\.js\.\w+\.quarantined$/),
    'summary.md',
  ]);
});
