const shared = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/test/transform.js' },
  roots: ['<rootDir>/test'],
};

/** Each suite is a directory of test/, and a Jest project with a separate npm script. */
const SUITES = ['integration', 'faults', 'e2e', 'conformance'];
/** The subdirectories of `SUITES` that run in the `main` project, with the unit tests. */
const MAIN_DIRECTORIES = ['integration/requests', 'e2e/sample'];

const mainPattern = `(${MAIN_DIRECTORIES.join('|')})/`;

export default {
  // Default timeout, intended only to abort hung tests. A test that takes over a minute on two cores overrides it.
  testTimeout: 180_000,
  // Three workers for two cores, because tests also wait for timeouts and child processes.
  maxWorkers: 3,
  // Setting a memory limit also prevents Jest from running a short list of files in one process.
  workerIdleMemoryLimit: '2GB',
  // Runs up to six concurrent tests, because the fault tests spend half of their time in retry delays and timeouts.
  maxConcurrency: 6,
  projects: [
    {
      ...shared,
      displayName: 'main',
      testPathIgnorePatterns: [`<rootDir>/test/(?!${mainPattern})(${SUITES.join('|')})/`],
    },
    ...SUITES.map((name) => ({
      ...shared,
      displayName: name,
      testMatch: [`<rootDir>/test/${name}/**/*.test.ts`],
      testPathIgnorePatterns: [`<rootDir>/test/${mainPattern}`],
    })),
  ],
};
