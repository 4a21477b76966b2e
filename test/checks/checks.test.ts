import { expect, test } from '@jest/globals';
import { findRegressions, renderCheckResults, selectChecks } from '../../src/checks/checks.ts';
import { parseSettings } from '../../src/config/settings.ts';

const workspaces = [
  { name: 'api', path: './packages/api/', testCommand: 'pytest' },
  { name: 'admin', path: 'packages/api/admin', testCommand: 'jest', typeCheckCommand: 'tsc' },
];
const listCheckCommands = (settings, paths) =>
  selectChecks(parseSettings(JSON.stringify(settings)), paths).map(
    ({ command, directory }) => `${command} in ${directory}`,
  );

test.each([
  [['packages/api/a.py'], ['pytest in packages/api', 'types in .']],
  [['packages/api/admin/a.ts'], ['jest in packages/api/admin', 'tsc in packages/api/admin']],
  [['packages/api-docs/a.md'], ['tests in .', 'types in .']],
  [[], []],
])('a change to %j is checked by the innermost service that has a command', (paths, expected) => {
  expect(listCheckCommands({ testCommand: 'tests', typeCheckCommand: 'types', workspaces }, paths)).toEqual(
    expected,
  );
});

test('without a project-level command, a shared file is checked by every service', () => {
  expect(listCheckCommands({ workspaces }, ['yarn.lock'])).toHaveLength(3);
});

test('a failure is a regression unless the same check failed before the change', () => {
  const createCheckResult = (name, code) => ({ name, code, command: 'x', directory: '.', output: '' });
  const [baselineResults, currentResults] = [
    [createCheckResult('Tests', 1), createCheckResult('Types', 0)],
    [createCheckResult('Tests', 1), createCheckResult('Types', null)],
  ];
  expect(findRegressions(currentResults, baselineResults)).toEqual([currentResults[1]]);
  expect(renderCheckResults(currentResults, baselineResults)).toBe(
    '- Tests: `x` **failed** (exit status 1), as it did before\n- Types: `x` **failed** (killed), and passed before',
  );
});
