import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { CLASSIFIED_KEYS, listSettingPrivileges } from '../../src/config/privileges.ts';
import { parseSettings, settingsSchema } from '../../src/config/settings.ts';

const listKeys = (settings, options) =>
  listSettingPrivileges(parseSettings(JSON.stringify(settings)), options).map(({ key }) => key);

function listSchemaKeys({ properties = {}, items, additionalProperties }, prefix = '') {
  const element = items ?? additionalProperties;
  return [
    ...Object.entries(properties).flatMap(([name, node]) => [
      `${prefix}${name}`,
      ...listSchemaKeys(node, `${prefix}${name}.`),
    ]),
    ...(element ? listSchemaKeys(element, `${prefix}*.`) : []),
  ];
}

test('every setting has a rule in src/config/privileges.ts', () => {
  const schemaKeys = listSchemaKeys(z.toJSONSchema(settingsSchema, { io: 'input' }));
  // Excludes the `agents.*.` keys, because an agent template is approved as a unit.
  const expectedKeys = schemaKeys.filter((key) => !key.startsWith('agents.*.'));
  expect([...CLASSIFIED_KEYS].sort()).toEqual(expectedKeys.sort());
});

test.each([
  [{ agents: { custom: { command: ['custom'] } } }, ['agents.custom']],
  [{ agent: 'codex' }, ['agent']],
  [{ model: 'openrouter/some-model' }, ['model']],
  [
    { perCommand: { ask: { agent: 'opencode', model: 'a/b' } } },
    ['perCommand.ask.agent', 'perCommand.ask.model'],
  ],
  [{ agents: { claude_code: { command: ['x'] } }, model: 'other' }, ['model', 'agents.claude_code']],
  [{ sandbox: { enabled: false } }, ['sandbox.enabled']],
  [{ sandbox: { domains: ['a.example', 'b.example'] } }, ['sandbox.domains', 'sandbox.domains']],
  [{ sandbox: { ports: [5432], variables: ['A'] } }, ['sandbox.ports', 'sandbox.variables']],
  [{ sandbox: { maskedVariables: { A: ['a.example'] } } }, ['sandbox.maskedVariables.A']],
  [{ sandbox: { readable: ['~/.ssh'], writable: ['~/bin'] } }, ['sandbox.readable', 'sandbox.writable']],
  [{ limits: { unknownPriceUsd: 0 } }, ['limits.unknownPriceUsd']],
  [{ loopRunner: { runCommand: '{bin} run' } }, ['loopRunner.runCommand', 'loopRunner.bin']],
  [{ specsDir: '../x', docsDir: '/etc', backlogDir: 'a/../../x' }, ['specsDir', 'docsDir', 'backlogDir']],
  [{ workspaces: [{ name: 'a', path: './.git/hooks' }] }, ['workspaces.path']],
])('%j needs approval', (settings, expectedKeys) => expect(listKeys(settings)).toEqual(expectedKeys));

test('a limit needs approval only if it is less restrictive than its default', () => {
  const { unknownPriceUsd, ...maxima } = parseSettings(undefined).limits;
  for (const [name, defaultValue] of Object.entries(maxima)) {
    expect(listKeys({ limits: { [name]: defaultValue + 1 } })).toEqual([`limits.${name}`]);
    expect(listKeys({ limits: { [name]: defaultValue - 1 } })).toEqual([]);
  }
  expect(listKeys({ limits: { unknownPriceUsd: unknownPriceUsd + 1 } })).toEqual([]);
});

test('defaults, stricter values and sandboxed commands need no approval', () => {
  expect(listKeys(parseSettings(undefined))).toEqual([]);
  const settings = {
    model: 'opus',
    testCommand: 'npm test',
    specsDir: 'a/../..specs',
    sandbox: { registry: false },
  };
  expect(listKeys(settings, { npmrcText: 'registry=https://a.example' })).toEqual([]);
});

test('without the sandbox, every command of the project needs approval', () => {
  const commandKeys = Object.keys(settingsSchema.shape).filter((key) => /(?<!^per)Command$/.test(key));
  const settings = {
    ...Object.fromEntries(commandKeys.map((key) => [key, 'make'])),
    workspaces: [{ name: 'a', path: 'a', testCommand: 'make', typeCheckCommand: 'make' }],
  };
  const expectedKeys = [...commandKeys, 'workspaces.testCommand', 'workspaces.typeCheckCommand'];
  expect(listKeys(settings, { isSandboxOff: true }).sort()).toEqual(expectedKeys.sort());
  expect(listKeys({ ...settings, sandbox: { enabled: false } }).sort()).toEqual(
    [...expectedKeys, 'sandbox.enabled'].sort(),
  );
});

test('each registry in `.npmrc` needs approval, and is shown without credentials', () => {
  const npmrcText =
    'save-exact=true\r\nregistry=https://user:secret@a.example/\r\n@scope:registry = https://b.example\r\n';
  expect(listSettingPrivileges(parseSettings(undefined), { npmrcText }).map(({ value }) => value)).toEqual([
    'registry=https://a.example/',
    '@scope:registry = https://b.example',
  ]);
});
