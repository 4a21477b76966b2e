import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { prepareSystem } from '../../src/sandbox/system.ts';
import { writeFiles } from '../rig/process.ts';
import { useTempDirectory } from './machines.ts';

const linuxTest = process.platform === 'linux' ? test : test.skip;

/** Simulates a new Ubuntu with shell stubs: no packages, stale package lists, and user namespaces disabled. */
function createUbuntuStubs({ isInstalled = false } = {}) {
  const directory = useTempDirectory();
  const scripts = {
    sudo: 'shift 3; exec /bin/sh -c "$1"',
    'apt-get': `echo "apt-get $1" >> calls
      if [ "$1" = update ]; then : > fresh; else [ -e fresh ] && /bin/cp packages/* .; fi`,
    sysctl: 'echo "sysctl $2" >> calls; : > allowed',
    [`${isInstalled ? '' : 'packages/'}bwrap`]:
      '[ -e allowed ] || { echo "bwrap: Permission denied" >&2; exit 1; }',
    [`${isInstalled ? '' : 'packages/'}socat`]: '',
  };
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(directory, { [name]: `#!/bin/sh\ncd ${directory}\n${script}\n` });
    chmodSync(join(directory, name), 0o755);
  }
  const { signal } = new AbortController();
  return {
    directory,
    callLogPath: join(directory, 'calls'),
    prepare: (isDisposable) => prepareSystem({ env: { PATH: directory }, isEphemeral: isDisposable, signal }),
  };
}

linuxTest('installs the packages and enables user namespaces on a hosted runner', async () => {
  const { directory, callLogPath, prepare } = createUbuntuStubs();

  expect(await prepare(true)).toEqual({
    bwrapPath: join(directory, 'bwrap'),
    socatPath: join(directory, 'socat'),
  });
  expect(readFileSync(callLogPath, 'utf8').trim().split('\n')).toEqual([
    'apt-get install',
    'apt-get update',
    'apt-get install',
    'sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  ]);
});

linuxTest.each([
  [false, /`bwrap` is not on the PATH.*apt-get install bubblewrap socat.*`sandbox\.enabled`/],
  [true, /Permission denied.*sudo sysctl.*`sandbox\.enabled`/],
])(
  'does not modify any other machine, and reports the remedy (installed: %s)',
  async (isInstalled, remedy) => {
    const { callLogPath, prepare } = createUbuntuStubs({ isInstalled });

    await expect(prepare(false)).rejects.toThrow(remedy);
    expect(existsSync(callLogPath)).toBe(false);
  },
);
