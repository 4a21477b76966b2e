import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'smol-toml';
import { loadConfig } from '../../src/config/config.ts';
import { parseContext, toContextTable, toPathSafeId } from '../../src/config/context.ts';
import { readSettings, settingsSchema } from '../../src/config/settings.ts';
import { ROOT } from '../rig/rig.ts';

const SAMPLES_DIRECTORY = join(process.env.FORGE_SAMPLES ?? join(ROOT, '../shared/samples'), 'config');
const PROPERTY_OPTIONS = { seed: 6, numRuns: 200 };

(existsSync(SAMPLES_DIRECTORY) ? test : test.skip)(
  `Feature Forge's sample settings load without notes (requires ${SAMPLES_DIRECTORY})`,
  () => {
    expect.hasAssertions();
    for (const name of readdirSync(SAMPLES_DIRECTORY)) {
      const text = readFileSync(join(SAMPLES_DIRECTORY, name), 'utf8');
      expect(readSettings(text)).toMatchObject({ settings: JSON.parse(text), notes: [] });
    }
  },
);

test('reports a setting with a duplicated letter, with its line number and a suggestion', () => {
  const keys = Object.keys(settingsSchema.shape);
  fc.assert(
    fc.property(fc.constantFrom(...keys), fc.nat(), (key, seed) => {
      const index = seed % key.length;
      const misspelledKey = key.slice(0, index + 1) + key.slice(index);
      expect(() => readSettings(`{\n"${misspelledKey}": 1}`)).toThrow(
        `line 2: \`${misspelledKey}\`: no such setting. Did you mean`,
      );
    }),
    PROPERTY_OPTIONS,
  );
});

test.each(['TestCommand', 'test_command', ' testCommand ', 'tsetCommand'])(
  'suggests testCommand for `%s`',
  (key) => {
    expect(() => readSettings(JSON.stringify({ [key]: 'x' }))).toThrow('Did you mean `testCommand`?');
  },
);

test('an unknown top-level key with no close match yields a note, and the other settings apply', () => {
  const { settings, notes } = readSettings('{ "team": "web",\n"dayUsd": 1, "model": "m" }');
  expect(settings.model).toBe('m');
  expect(notes).toEqual([
    expect.stringMatching(/line 1: `team`.*ignores it/),
    expect.stringMatching(/line 2: .*`limits.dayUsd`/),
  ]);
  expect(() => readSettings('{ "limits": { "team": 1 } }')).toThrow('`limits.team`: no such setting');
});

test('rejects a prompt that is not UTF-8', async () => {
  const text = new TextDecoder().decode(Buffer.from('Fine.\nCafé', 'latin1'));
  const readFiles = async () => new Map([['.forge/prompts/ask.task.md', text]]);
  await expect(loadConfig({ read: readFiles })).rejects.toThrow(
    'ask.task.md, line 2: the text is not valid UTF-8',
  );
});

test.each([
  'issue_id = "7"\nservice_name = "api"',
  '[Context]\r\nIssue_ID = 7\r\nservice = " api "\r\npr_id = ""',
])('parses each documented context format: %j', (text) =>
  expect(parseContext(text)).toEqual({ selectedIds: { issue: '7', service: 'api' }, otherKeys: {} }),
);

test('reports a misspelled context key with its line number', () => {
  expect(() => parseContext('\nisue_id = 7')).toThrow(
    'line 2: `isue_id` is not a valid key. Did you mean `issue_id`?',
  );
});

test('any id round-trips through the context file, and maps to a single directory name', () => {
  const idArbitrary = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((id) => id === id.trim() && !id.includes('\ufffd'));
  fc.assert(
    fc.property(idArbitrary, (id) => {
      const file = { selectedIds: { ticket: id }, otherKeys: { other: id } };
      expect(parseContext(stringify(toContextTable(file)))).toEqual(file);
      expect(toPathSafeId(id)).toMatch(/^[^./\\\s]+$/);
    }),
    PROPERTY_OPTIONS,
  );
});
