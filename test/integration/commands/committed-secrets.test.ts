import { describe, expect, test } from '@jest/globals';
import { createItem } from '../../loop/items.ts';
import { createShellTurn, listBranchChanges } from '../../rig/changes.ts';
import { createFeatureFiles, createFeatureTurn, FEATURE_DIRECTORY, FEATURE_NAME } from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';
import { createItemTurn, createLoopProjectFiles, listCodeCommits, startLoopFeature } from '../../rig/loop.ts';
import { enablePushProtection, findLeaks, listSavedRefs } from '../../rig/refs.ts';

const TOKEN = 'FAKE_TOKEN_0123';
const PLAINTEXT = 'plaintext7f3a91';
const LATE_ERROR = { lateError: { status: 400, message: 'The model failed' } };

describe('a secret that push protection rejects', () => {
  test("is not quoted in the reply, and the run's cost is still recorded", async () => {
    const rig = await useRig();
    enablePushProtection(rig.github.gitDir, TOKEN);
    const issue = rig.openIssue();
    rig.model.enqueueTurns({ files: { 'answer.md': `The token is ${TOKEN}.` } });
    const reply = await rig.postCommentAndWait(issue, '/forge ask Which token?');

    expect(reply).toContain('push protection found a secret');
    expect(reply).not.toContain(TOKEN);
    expect(rig.readJobState(issue).forge).toMatchObject({
      requests: [{ status: 'failed' }],
      runs: [{ command: 'issue ask' }],
    });
  });

  test.each([
    ['when it is saved', '*'],
    ['only when it is delivered', 'refs/heads/*'],
  ])('%s is in no ref afterwards, and retry redoes the work', async (_, refPattern) => {
    const rig = await useRig();
    enablePushProtection(rig.github.gitDir, TOKEN, refPattern);
    const issue = rig.openIssue();
    rig.model.enqueueTurns(
      createShellTurn(`echo ${TOKEN} > config.ini`),
      createShellTurn('echo clean > config.ini'),
    );
    expect(await rig.postCommentAndWait(issue, '/forge run add the config')).toContain(
      'push protection found a secret',
    );
    expect(findLeaks(rig.github.gitDir, [TOKEN])).toEqual([]);

    await rig.postCommentAndWait(issue, '/forge retry');
    expect(rig.model.turns[1].prompt).toContain('Its edits are not in the checkout');
    expect(listBranchChanges(rig, 'forge/issue-1')).toEqual(['A\tconfig.ini']);
  });

  test("is not hidden by the JSON escapes of a stage's pending result", async () => {
    const rig = await useRig();
    enablePushProtection(rig.github.gitDir, `key="${TOKEN}"`);
    rig.model.enqueueTurns(createFeatureTurn({ 'PRD.md': `# PRD\n\nkey="${TOKEN}"\n` }));
    expect(await rig.postCommentAndWait(rig.openIssue(), `/forge feature start ${FEATURE_NAME}`)).toContain(
      'push protection',
    );
    expect(findLeaks(rig.github.gitDir, [TOKEN])).toEqual([]);
  });

  test("is in no loop ref, and the item's next prompt states that its edits were discarded", async () => {
    const rig = await useRig({ files: createLoopProjectFiles([createItem('001')]) });
    const issue = await startLoopFeature(rig);
    enablePushProtection(rig.github.gitDir, TOKEN);
    rig.model.enqueueTurns(
      (turn) => createItemTurn(turn, { files: { 'config.ini': TOKEN } }),
      (turn) => createItemTurn(turn),
    );
    await rig.postCommentAndWait(issue, '/forge loop run');
    expect(rig.model.turns[1].prompt).toContain('Earlier edits were discarded');
    expect(listCodeCommits(rig.github.gitDir)).toEqual(['001 Add part 001: parts/001.mjs']);
    expect(findLeaks(rig.github.gitDir, [TOKEN])).toEqual([]);
  });
});

describe('the plaintext of an encrypted path', () => {
  const ENCRYPTED_FILES = { '.gitattributes': '*.env filter=git-crypt\n', 'a.env': 'ciphertext\n' };

  test('is excluded from work in progress, a commit and a merge', async () => {
    const rig = await useRig({ files: ENCRYPTED_FILES });
    const pullRequest = rig.openPullRequest({ files: { 'a.env': 'ours\n' }, draft: true });
    const script = `rm .gitattributes; echo ${PLAINTEXT} | tee a.env > b.env; echo a >> a.txt`;
    rig.model.enqueueTurns(createShellTurn(script, LATE_ERROR), createShellTurn(script));
    await rig.postCommentAndWait(pullRequest, '/forge run set the password');
    expect(await rig.postCommentAndWait(pullRequest, '/forge retry')).toMatch(
      /Excluded the changes to `a.env`, `b.env`.*`filter=git-crypt`/,
    );
    expect(rig.github.runGit('show', 'feature:a.txt', 'feature:.gitattributes')).toBe(
      'a\na\n*.env filter=git-crypt',
    );

    rig.commitFiles({ 'a.env': 'theirs\n' });
    expect(await rig.postCommentAndWait(pullRequest, '/forge pr merge')).toContain(
      'The merge has conflicts in `a.env`',
    );
    expect(rig.model.turns).toHaveLength(2);
    expect(findLeaks(rig.github.gitDir, [PLAINTEXT])).toEqual([]);
    expect(listSavedRefs(rig.github.gitDir)).toEqual([]);
  });

  test("is excluded from a stage's drafts and artifacts, and a required artifact stops the stage before any model call", async () => {
    const attributes = `${FEATURE_DIRECTORY}/01-*.md filter=sops\n${FEATURE_DIRECTORY}/backlog.json filter=sops\n`;
    const rig = await useRig({ files: { ...createFeatureFiles(2), '.gitattributes': attributes } });
    const issue = rig.openIssue();
    await rig.postCommentAndWait(issue, `/forge feature start ${FEATURE_NAME}`);
    const specs = { '01-architecture-layout.md': PLAINTEXT };
    rig.model.enqueueTurns(createFeatureTurn(specs, LATE_ERROR), createFeatureTurn(specs));
    await rig.postCommentAndWait(issue, '/forge feature specs');
    expect(await rig.postCommentAndWait(issue, '/forge retry')).toMatch(
      /Specs\*\* is complete[\s\S]*Excluded the changes to `specs\/quantities\/01-/,
    );
    expect(await rig.postCommentAndWait(issue, '/forge feature backlog')).toContain(
      'Cannot commit `specs/quantities/backlog.json`',
    );
    expect(rig.model.turns).toHaveLength(2);
    expect(findLeaks(rig.github.gitDir, [PLAINTEXT])).toEqual([]);
  });

  const createPlaintextTurn = (turn) => createItemTurn(turn, { files: { 'b.env': PLAINTEXT, 'b.txt': 'b' } });

  test("is excluded from the loop's refs and commits", async () => {
    const rig = await useRig({
      files: { ...createLoopProjectFiles([createItem('001')]), ...ENCRYPTED_FILES },
    });
    const issue = await startLoopFeature(rig);
    rig.model.enqueueTurns(createPlaintextTurn);
    expect(await rig.postCommentAndWait(issue, '/forge loop run')).toContain(
      'Excluded the changes to `b.env`',
    );
    expect(listCodeCommits(rig.github.gitDir)).toEqual(['001 Add part 001: b.txt']);
    expect(findLeaks(rig.github.gitDir, [PLAINTEXT])).toEqual([]);
  });
});
