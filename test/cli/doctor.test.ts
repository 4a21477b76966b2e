import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { checkAgents } from '../../src/cli/doctor-system.ts';
import { parseSettings } from '../../src/config/settings.ts';
import { writeFiles } from '../rig/process.ts';
import { useTempDirectory } from '../sandbox/machines.ts';

test.each([
  ['a stored login does not start the CLI', { '.claude/.credentials.json': '{}' }, false],
  ['without a stored login the CLI is asked', {}, true],
])('%s', async (_, files, isStarted) => {
  const home = useTempDirectory();
  writeFiles(home, { ...files, 'bin/claude': '#!/bin/sh\n: > "$HOME/started"\n' });
  chmodSync(join(home, 'bin/claude'), 0o755);
  const results = await checkAgents(
    { path: home, env: { HOME: home, PATH: join(home, 'bin') } },
    parseSettings(undefined),
  );
  expect(results.map(([status]) => status)).toEqual(['ok', 'ok']);
  expect(existsSync(join(home, 'started'))).toBe(isStarted);
});
