import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createShellTurn, withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { createStalledTurn } from '../../rig/stalled-turn.ts';

const createFiles = (text) => ({ 'a.txt': text, 'b.txt': text, 'c.txt': text });
const listSavedRefs = (rig) => rig.github.runGit('for-each-ref', 'refs/forge/saved');
const readMergedFiles = (rig) =>
  Object.keys(createFiles()).map((path) => rig.github.readFile('feature', path));

/** Opens a pull request whose three files conflict with a base that also adds a workflow. */
async function openConflictingPullRequest(options) {
  const rig = await useRig(options);
  const pullRequest = rig.openPullRequest({ files: createFiles('ours\n'), draft: true });
  rig.commitFiles({ ...createFiles('theirs\n'), '.github/workflows/ci.yml': 'name: CI\n' });
  return { rig, pullRequest };
}

test('resolutions survive a stop, a provider error and a new commit on the base', async () => {
  const { rig, pullRequest } = await openConflictingPullRequest();
  const headSha = rig.github.getHeadSha(pullRequest);
  const stalledTurn = createStalledTurn();
  // The resolution of a.txt equals the branch's version, and b.txt retains its markers.
  rig.model.enqueueTurns({
    ...stalledTurn.plan,
    ...createShellTurn('echo ours > a.txt; sed -i s/theirs/half/ b.txt'),
  });
  rig.postComment(pullRequest, '/forge pr merge');
  await stalledTurn.reached;
  await rig.postCommentAndWait(pullRequest, '/forge stop');
  expect(rig.listBotComments(pullRequest)[0]).toContain('The edits so far are saved');

  rig.model.enqueueTurns(createShellTurn('rm c.txt', { lateError: { status: 400, message: 'No.' } }));
  expect(await rig.postCommentAndWait(pullRequest, '/forge retry')).toContain('The edits so far are saved');
  expect(rig.github.getHeadSha(pullRequest)).toBe(headSha);
  expect(listSavedRefs(rig)).not.toBe('');

  const baseSha = rig.commitFiles({ 'new.txt': 'new\n' });
  rig.model.enqueueTurns(createShellTurn(`grep -q '>>> ${baseSha}' b.txt && sed -i '/^[<=>]/d' b.txt`));
  expect(await rig.postCommentAndWait(pullRequest, '/forge retry')).toContain('resolved 3 conflicts');
  expect(rig.model.turns.at(-1).prompt).toContain('Its edits are in the checkout');
  expect(readMergedFiles(rig)).toEqual(['ours', 'ours\nhalf', undefined]);
  expect(rig.github.runGit('log', '-1', '--format=%P', 'feature')).toBe(`${headSha} ${baseSha}`);
  expect(rig.github.runGit('diff', '--name-only', 'main', 'feature')).toBe('a.txt\nb.txt\nc.txt');
  expect(listSavedRefs(rig)).toBe('');
});

test("resolutions are saved when a conflict needs a user, except the agent's edit of that file", async () => {
  const { rig, pullRequest } = await openConflictingPullRequest();
  const files = { 'merge.json': { summary: 'Which c?', unresolved: ['c.txt'] } };
  rig.model.enqueueTurns(createShellTurn('echo both | tee a.txt b.txt c.txt', { files }));
  expect(await rig.postCommentAndWait(pullRequest, '/forge pr merge')).toContain(
    'need manual resolution:** `c.txt`',
  );

  rig.model.enqueueTurns(createShellTurn("grep -q '<<<' c.txt && echo theirs > c.txt"));
  expect(await rig.postCommentAndWait(pullRequest, '/forge retry take theirs')).toContain(
    'resolved 3 conflicts',
  );
  expect(readMergedFiles(rig)).toEqual(['both', 'both', 'theirs']);
});

test('resolutions saved at a limit are discarded once the base changes the conflicting lines', async () => {
  const { rig, pullRequest } = await openConflictingPullRequest(withSettings({ limits: { runTurns: 2 } }));
  rig.model.enqueueTurns({ tools: Array(6).fill(['Bash', { command: 'echo both > a.txt' }]) });
  expect(await rig.postCommentAndWait(pullRequest, '/forge pr merge')).toMatch(
    /runTurns[\s\S]*The edits so far are saved/,
  );

  rig.commitFiles({ 'a.txt': 'newer\n', 'forge.config.json': '{}' });
  let checkoutText;
  rig.model.enqueueTurns({
    before({ cwd }) {
      checkoutText = readFileSync(join(cwd, 'a.txt'), 'utf8');
    },
  });
  expect(await rig.postCommentAndWait(pullRequest, '/forge retry')).toContain(
    'they no longer apply to the branch',
  );
  expect(checkoutText).toMatch(/<<<[\s\S]*newer/);
});
