import { join } from 'node:path';
import { afterEach, expect } from '@jest/globals';
import { createAppRig } from './app.ts';
import { ROOT } from './bundle.ts';
import { createRig } from './rig.ts';

/** The default tier of each directory of test/. The first match applies. */
const DIRECTORY_TIERS = {
  integration: 'in-process',
  'e2e/sample': 'e2e',
  e2e: 'e2e-work',
  conformance: 'e2e-work',
};

const openRigs = [];

afterEach(() => Promise.all(openRigs.splice(0).map((rig) => rig.close())));

function getDefaultTier() {
  const { testPath } = expect.getState();
  return Object.entries(DIRECTORY_TIERS).find(([directory]) =>
    testPath.startsWith(join(ROOT, 'test', directory, '/')),
  )?.[1];
}

/** Creates a rig that is closed when the test ends. */
export async function useRig(options) {
  const rig = await createRig({ tier: getDefaultTier(), ...options });
  openRigs.push(rig);
  return rig;
}

/** Creates a rig with the App installed, which is closed when the test ends. */
export async function useAppRig(options) {
  const rig = await createAppRig({ tier: getDefaultTier(), ...options });
  openRigs.push(rig);
  return rig;
}
