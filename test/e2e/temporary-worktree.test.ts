import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createShellTurn, withSettings } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';
import { writeFiles } from '../rig/process.ts';
import { SANDBOX_SKIP_MESSAGE } from '../rig/sandbox.ts';

test("neither the test command nor the agent changes the user's ignored files from the temporary worktree", async () => {
  const paths = ['data/db', 'data/absolute', ...(SANDBOX_SKIP_MESSAGE ? [] : ['data/parent/clone/data/db'])];
  const script = `for path in ${paths.join(' ')}; do echo changed >> $path; done; echo count=$(grep -c changed data/db)`;
  const rig = await useRig(withSettings({ testCommand: `${script}; exit 1` }, { '.gitignore': 'data\n' }));
  writeFiles(rig.cloneDirectory, { 'data/db': 'original\n', '.forge/work/job_1/issue/issue.md': '# Bug\n' });
  symlinkSync(join(rig.cloneDirectory, 'data/db'), join(rig.cloneDirectory, 'data/absolute'));
  // A symlink to an ancestor still resolves to the user's worktree, which the sandbox does not make writable.
  symlinkSync(rig.rootDirectory, join(rig.cloneDirectory, 'data/parent'));
  rig.model.enqueueTurns(createShellTurn(script));
  await rig.runCli(['code', 'test', '--issue', '1']);

  const [{ prompt, toolResults }] = rig.model.turns;
  expect(prompt).toContain('count=2');
  expect(JSON.stringify(toolResults)).toContain('count=4');
  expect(readFileSync(join(rig.cloneDirectory, 'data/db'), 'utf8')).toBe('original\n');
});
