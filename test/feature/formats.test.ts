import { expect, test } from '@jest/globals';
import { createFeatureState } from '../../src/commands/feature/feature-state.ts';
import { listFormatErrors } from './formats.ts';
import { compileUpstreamSchema, hasSamples, readSamples } from './samples.ts';

const ITEM = {
  id: '001',
  type: 'bug',
  priority: 1,
  title: 'Title',
  description: '',
  acceptanceCriteria: [],
  status: 'done',
};
const createState = (fields) => ({ ...createFeatureState('cart'), ...fields });
const createBacklog = (fields) => ({ project: 'shop', description: '', items: [{ ...ITEM, ...fields }] });

test.each([
  ['pipeline-state', { currentStage: 'prd' }, createState],
  ['pipeline-state', { updatedAt: 'yesterday' }, createState],
  ['pipeline-state', { stages: { 'forge-1-prd': { status: 'skipped' } } }, createState],
  ['pipeline-state', { stages: { 'forge-verify-prd': { status: 'complete' } } }, createState],
  ['backlog', { attempts: 1 }, createBacklog],
  ['backlog', { status: 'deferred' }, createBacklog],
])('the %s format rejects %j', (formatName, fields, createValue) => {
  expect(listFormatErrors(formatName, createValue({}))).toEqual([]);
  expect(listFormatErrors(formatName, createValue(fields))).toHaveLength(1);
});

/** Yields `value` once for each mutation: a property deleted, replaced or added. It mutates in place. */
function* generateMutations(value, node = value) {
  if (typeof node !== 'object' || node === null) return;
  for (const key of Array.isArray(node)
    ? Object.keys(node).slice(0, 2)
    : [...Object.keys(node), 'unknownKey']) {
    const original = node[key];
    yield* generateMutations(value, original ?? null);
    for (const replacement of [null, 'text', '', 0, 1.5, true, undefined]) {
      node[key] = replacement;
      yield JSON.parse(JSON.stringify(value));
    }
    node[key] = original;
  }
}

(hasSamples ? test : test.skip).each([
  ['pipeline-state', 'state'],
  ['backlog', 'backlog'],
])("the %s format agrees with upstream's schema on mutations of the samples", (formatName, directory) => {
  const validateUpstream = compileUpstreamSchema(formatName);
  const values = readSamples(directory).flatMap(([, text]) => [...generateMutations(JSON.parse(text))]);
  expect(new Set(values.map((value) => validateUpstream(value)))).toEqual(new Set([true, false]));
  expect(
    values.find((value) => validateUpstream(value) !== (listFormatErrors(formatName, value).length === 0)),
  ).toBeUndefined();
});
