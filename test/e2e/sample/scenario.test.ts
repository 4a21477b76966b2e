import { expect, test } from '@jest/globals';
import { expectScenario } from '../../demo/expectations.ts';
import { useRig } from '../../rig/jest.ts';

test('the demo scenario sends the expected requests to the model and to GitHub', async () => {
  const rig = await useRig();
  await expectScenario(rig);
  expect(rig.actions.runs.filter(({ conclusion }) => !['success', 'skipped'].includes(conclusion))).toEqual(
    [],
  );
});
