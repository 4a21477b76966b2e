import { expect, test } from '@jest/globals';
import { listUpstreamErrors } from '../../feature/samples.ts';
import { createItem } from '../../loop/items.ts';
import { useRig } from '../../rig/jest.ts';
import {
  BACKLOG_PATH,
  createItemTurn,
  createLoopProjectFiles,
  FEATURE_BRANCH,
  getItemId,
  listCodeCommits,
  listItemTurns,
  readBacklogItems,
  startLoopFeature,
} from '../../rig/loop.ts';
import { runGit } from '../../rig/process.ts';

const ITEM_IDS = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(3, '0'));

test('twelve items get one commit each, despite a false completion, a question, a block, a kill and a batch timeout', async () => {
  const items = ITEM_IDS.map((id) =>
    createItem(id, { '006': { dependsOn: ['005'] }, '012': { priority: 1 } }[id]),
  );
  const rig = await useRig({
    files: createLoopProjectFiles(items, { loopRunner: { sliceMinutes: 0.0001 } }),
  });
  const { github, model } = rig;
  const issue = await startLoopFeature(rig);
  const readLoopStage = () =>
    JSON.parse(github.readFile(FEATURE_BRANCH, 'specs/parts/.pipeline-state.json')).stages['forge-5-loop'];
  const listQuestions = () => rig.listBotComments(issue).filter((text) => text.includes('@maintainer'));
  const snapshots = {};

  const firstTurnOverrides = {
    // The first batch ends after one item, and later batches have the default duration.
    '012': {
      report: { notes: 'Parts are ES modules.' },
      before: () => rig.commitFiles({ 'forge.config.json': createLoopProjectFiles([])['forge.config.json'] }),
    },
    '002': { files: { 'parts/002.mjs': 'export const number = 22;\n' } },
    '003': {
      files: { 'parts/003.txt': 'A draft\n' },
      report: { status: 'needs_human', reason: 'Euros or dollars?' },
    },
    '005': {
      files: { 'parts/005.mjs': 'broken(\n' },
      report: { status: 'blocked', reason: 'There is no database.' },
    },
    '008': {
      after() {
        snapshots.atKill = {
          questionCount: listQuestions().length,
          branchCommits: listCodeCommits(github.gitDir),
          progressComment: rig.listBotComments(issue).at(-2),
        };
        rig.getLastWorkJob().kill({ post: false });
      },
    },
  };
  model.defaultTurn = (turn) =>
    createItemTurn(
      turn,
      listItemTurns(rig, getItemId(turn)).length === 1 ? firstTurnOverrides[getItemId(turn)] : {},
    );

  await rig.postCommentAndWait(issue, '/forge next');
  expect(rig.listBotComments(issue).join('\n')).toContain('This batch has ended');
  expect(snapshots.atKill.questionCount).toBe(1);
  expect(snapshots.atKill.progressComment).toMatch(
    /forge:working[\s\S]*█░+` \d+ of 12 done[\s\S]*\| 012 \| Add part 012 \| done \|/,
  );
  // At the time of the kill, the second batch's items were only on the working ref, not on the feature branch.
  expect(snapshots.atKill.branchCommits).toEqual(['012 Add part 012: parts/012.mjs']);
  expect(listItemTurns(rig, '001')[0].prompt).toContain('Parts are ES modules.');
  expect(listItemTurns(rig, '002')[1].prompt).toMatch(
    /^The item is not finished[\s\S]*002.mjs has the wrong number/,
  );

  const report = await rig.postCommentAndWait(issue, '/forge retry');
  expect(report).toContain('9 of 12 done · 1 waiting for a user · 1 blocked · 1 blocked by a dependency');
  expect(report).toContain('| 006 | Add part 006 | blocked by a dependency | Needs 005. |');
  expect(report).toContain('`/forge loop answer 003 <answer>` · `/forge loop answer 005 <advice>`');
  expect(listQuestions()).toEqual([expect.stringContaining('Euros or dollars?')]);
  expect(listItemTurns(rig, '008')[1].prompt).toContain('Parts are ES modules.');
  expect(readLoopStage().status).toBe('in-progress');
  expect(listUpstreamErrors('backlog', JSON.parse(github.readFile(FEATURE_BRANCH, BACKLOG_PATH)))).toEqual(
    [],
  );

  await rig.postCommentAndWait(issue, '/forge answer 003 Euros.');
  expect(listItemTurns(rig, '003')[1].prompt).toContain('Question: Euros or dollars?\n\nAnswer: Euros.');
  expect(readBacklogItems(github.gitDir)['003']).toMatchObject({
    status: 'done',
    humanAnswer: expect.stringContaining('Euros.'),
  });
  expect(await rig.postCommentAndWait(issue, '/forge loop answer 5 Use a file.')).toContain(
    'The loop is complete.',
  );

  const expectedOrder = ['012', '001', '002', '004', '007', '008', '009', '010', '011', '003', '005', '006'];
  expect(listCodeCommits(github.gitDir)).toEqual(
    expectedOrder.map((id) => `${id} Add part ${id}: parts/${id}.mjs${id === '003' ? ' parts/003.txt' : ''}`),
  );
  expect(ITEM_IDS.filter((id) => listItemTurns(rig, id).length > 1)).toEqual(['002', '003', '005', '008']);
  expect(readLoopStage()).toMatchObject({
    status: 'complete',
    version: 1,
    basedOnVersions: { 'forge-4-backlog': 1 },
  });
  expect(
    listUpstreamErrors(
      'pipeline-state',
      JSON.parse(github.readFile(FEATURE_BRANCH, 'specs/parts/.pipeline-state.json')),
    ),
  ).toEqual([]);
  expect(listUpstreamErrors('backlog', JSON.parse(github.readFile(FEATURE_BRANCH, BACKLOG_PATH)))).toEqual(
    [],
  );
  expect(runGit(github.gitDir, 'for-each-ref', 'refs/forge')).toBe('');
});
