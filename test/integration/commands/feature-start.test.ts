import { expect, test } from '@jest/globals';
import { listUpstreamErrors } from '../../feature/samples.ts';
import { createFeatureTurn, getStageStatuses, readFeatureState } from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';

test('two labelled issues whose titles have the same slug get separate features and draft pull requests', async () => {
  const rig = await useRig();
  rig.model.defaultTurn = createFeatureTurn();
  for (const title of ["Shoppers' café: 2 × [items]!", 'shoppers cafe 2 items']) {
    rig.addLabel(rig.openIssue({ title }), 'forge:feature');
    await rig.waitForWorkflowRuns();
  }
  const names = ['shoppers-cafe-2-items', 'shoppers-cafe-2-items-3'];
  expect([...rig.github.threads.values()].filter(({ pull }) => pull)).toMatchObject(
    names.map((name) => ({ pull: { branch: `forge/${name}`, draft: true } })),
  );
  for (const name of names) {
    expect(getStageStatuses(readFeatureState(rig, name))).toEqual({ '1-prd': 'complete v1' });
    expect(listUpstreamErrors('pipeline-state', readFeatureState(rig, name))).toEqual([]);
  }
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge feature start ../Cart')).toContain(
    'such as `cart`',
  );
});
