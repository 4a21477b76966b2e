import { expect, test } from '@jest/globals';
import { computeArtifactHashes } from '../../src/commands/feature/artifacts.ts';
import { createRevisionSchema, getNextItemId, parseBacklog } from '../../src/commands/feature/backlog.ts';
import { STAGE } from '../../src/commands/feature/stages.ts';
import { traceRequirements } from '../../src/commands/feature/trace.ts';
import { createFeatureItem, FEATURE_OUTPUTS } from '../rig/feature.ts';
import { hasSamples, readSamples } from './samples.ts';

const serializeBacklog = (...items) => JSON.stringify({ project: 'cart', description: '', items });

(hasSamples ? test : test.skip)("rauf's sample backlogs are valid", () => {
  expect(readSamples('backlog').map(([name, text]) => parseBacklog(text, name).items.length > 0)).toEqual([
    true,
    true,
  ]);
});

test.each([
  [serializeBacklog(createFeatureItem('001'), createFeatureItem('001')), 'duplicate item id 001'],
  [
    serializeBacklog(createFeatureItem('001', { dependsOn: ['009'] })),
    'item 001 depends on unknown item 009',
  ],
  [
    serializeBacklog(
      createFeatureItem('001', { dependsOn: ['002'] }),
      createFeatureItem('002', { dependsOn: ['003'] }),
      createFeatureItem('003', { dependsOn: ['002'] }),
    ),
    'cycle: 002 → 003 → 002',
  ],
  [serializeBacklog(createFeatureItem('001', { owner: 'me' })), 'Unrecognized key: "owner"'],
  [serializeBacklog(createFeatureItem('001', { status: 'in-progress' })), 'items.0.status'],
  ['{"items": [', 'JSON'],
])('rejects an invalid backlog and reports the cause (%#)', (text, cause) => {
  expect(() => parseBacklog(text, 'backlog.json')).toThrow(cause);
});

test('accepts an acyclic dependency chain of 20,000 items', () => {
  const items = Array.from({ length: 20_000 }, (_, index) =>
    createFeatureItem(String(index), { dependsOn: index < 19_999 ? [String(index + 1)] : [] }),
  );
  expect(getNextItemId(parseBacklog(serializeBacklog(...items), 'backlog.json').items)).toBe('20000');
});

test('a revision may retain the status `done`, but not set it', () => {
  const completedBacklog = serializeBacklog(createFeatureItem('001', { status: 'done' }));
  const isAccepted = (previousBacklog) =>
    createRevisionSchema(previousBacklog).safeParse(JSON.parse(completedBacklog)).success;
  expect([completedBacklog, serializeBacklog(createFeatureItem('001')), undefined].map(isAccepted)).toEqual([
    true,
    false,
    false,
  ]);
});

test('the hashes ignore loop progress and line endings, and change with an acceptance criterion', () => {
  const hashBacklogAndPrd = (text, prd = 'a\nb\n') =>
    computeArtifactHashes({ 'backlog.json': text, 'PRD.md': prd });
  const initialHashes = hashBacklogAndPrd(serializeBacklog(createFeatureItem('001')));
  expect(
    hashBacklogAndPrd(
      serializeBacklog(
        createFeatureItem('001', { status: 'done' }),
        createFeatureItem('002', { source: 'review' }),
      ),
      'a\r\nb\r\n',
    ),
  ).toEqual(initialHashes);
  expect(
    hashBacklogAndPrd(serializeBacklog(createFeatureItem('001', { acceptanceCriteria: ['Other.'] }))),
  ).not.toEqual(initialHashes);
});

test.each([
  ['specs', {}, []],
  ['prd', { 'PRD.md': 'Make it good.' }, ['gap: No requirement has an id.']],
  [
    'tech',
    { 'tech-spec.md': 'REQ-CART-01 and REQ-CART-020' },
    ['gap: Nothing traces REQ-CART-02.', 'inconsistency: The PRD has no REQ-CART-020.'],
  ],
  ['specs', { '00-core-definitions.md': 'REQ-CART-02' }, ['gap: Nothing traces REQ-CART-01.']],
  [
    'backlog',
    { 'backlog.json': serializeBacklog(createFeatureItem('001', { description: 'REQ-CART-01' })) },
    ['gap: Nothing traces REQ-CART-02.'],
  ],
  [
    'backlog',
    {
      'backlog.json': serializeBacklog(
        createFeatureItem('001', { description: '', specReferences: ['specs/x/00-core-definitions.md'] }),
      ),
    },
    [],
  ],
  [
    'loop',
    { 'backlog.json': serializeBacklog(createFeatureItem('001')) },
    ['gap: Nothing traces REQ-CART-01, REQ-CART-02.'],
  ],
])('tracing %s reports untraced and unknown requirement ids (%#)', (stage, texts, expected) => {
  const findings = traceRequirements(STAGE[stage], { ...FEATURE_OUTPUTS, ...texts });
  expect(findings.map(({ severity, issue }) => `${severity}: ${issue}`)).toEqual(expected);
});
