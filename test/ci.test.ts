import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ROOT } from './rig/bundle.ts';
import { SYSTEM_PATH } from './rig/process.ts';

// With these stubs `.ci/run` installs nothing, and prints the arguments of each npm call.
const binDirectory = mkdtempSync(join(tmpdir(), 'forge-ci-'));
const STUBS = { npm: 'echo "$*"; [ "$*" != "$FAILING_CALL" ]', dpkg: '', chromium: '', act: '' };
for (const [name, script] of Object.entries(STUBS))
  writeFileSync(join(binDirectory, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
afterAll(() => rmSync(binDirectory, { recursive: true }));

function runScript(commandLine, env) {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', commandLine], {
    cwd: ROOT,
    env: { PATH: `${binDirectory}:${SYSTEM_PATH}`, ...env },
    encoding: 'utf8',
  });
  return { status, stderr, calls: stdout.split('\n').filter((call) => call && call !== 'ci') };
}

test("`.ci/run` runs every check and test script, and the workflow's jobs partition them", () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const expectedScripts = Object.keys(scripts).filter((name) => /^(lint|typecheck|check:|test)/.test(name));
  const { status, calls } = runScript('.ci/run');
  expect(status).toBe(0);
  expect(calls.map((call) => call.replace('run ', '')).sort()).toEqual(expectedScripts.sort());

  const { strategy, steps } = parse(readFileSync(join(ROOT, '.github/workflows/ci.yml'), 'utf8')).jobs.check;
  const callsByJob = strategy.matrix.suite.map(
    (suite) => runScript(steps.at(-1).run.replace(/\$\{\{ matrix.suite }}/, suite)).calls,
  );
  expect(callsByJob.flat()).toEqual(calls);
  for (const jobCalls of callsByJob)
    expect(jobCalls.filter((call) => call.includes('test')).length).toBeLessThan(2);
});

test('`.ci/run` fails on a failed script and on an unknown suite', () => {
  expect(runScript('.ci/run', { FAILING_CALL: 'run lint' })).toMatchObject({
    status: 1,
    calls: ['run lint'],
  });
  expect(runScript('.ci/run main sok')).toEqual({
    status: 2,
    calls: [],
    stderr: expect.stringContaining("Unknown suite 'sok'"),
  });
});
