import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { getCommitStatus } from '../../src/commands/review/commit-status.ts';
import { mergeFindings } from '../../src/commands/review/findings.ts';
import { hashLines, remapFinding } from '../../src/commands/review/line-anchors.ts';
import { reviewOutputSchema } from '../../src/commands/review/output-schema.ts';
import { buildDueComments, syncReviewState } from '../../src/commands/review/review-comments.ts';
import { createReviewState } from '../../src/commands/review/review-state.ts';
import { parseSettings } from '../../src/config/settings.ts';
import { createFinding, generateLines, OTHER_FINDING_TEXT } from '../rig/review.ts';

const TEXT = generateLines('a', 30);
const createLineHashes = (text) => new Map([['a.js', hashLines(text)]]);

function applyFindings(
  reviewState,
  findings,
  { text = TEXT, fixed: fixedIds = [], review = {}, isReviewedCode = false } = {},
) {
  return mergeFindings(reviewState, reviewOutputSchema.parse({ findings, fixed: fixedIds }), {
    settings: parseSettings(JSON.stringify({ review })).review,
    lineHashes: createLineHashes(text),
    isReviewedCode: () => isReviewedCode,
  });
}

function createReviewStateWith(...findings) {
  const reviewState = createReviewState();
  applyFindings(reviewState, findings);
  return reviewState;
}

test('a finding is relocated to its line among identical lines, despite indentation and CRLF', () => {
  const property = fc.property(fc.nat(9), fc.nat(40), (blockIndex, lineOffset) => {
    const text = generateLines('a', 10).replaceAll('\n', '\nreturn;\n');
    const reviewState = createReviewState();
    applyFindings(reviewState, [createFinding('a.js', 2 * blockIndex + 2)], { text });
    remapFinding(
      reviewState.findings[0],
      createLineHashes((generateLines('top', lineOffset) + text).replaceAll('\n', '\r\n\t')),
    );
    expect(reviewState.findings[0].line).toBe(2 * blockIndex + 2 + lineOffset);
  });
  fc.assert(property, { seed: 7 });
});

test('a finding stays anchored to its edited line, and is relocated when its code moves to another file', () => {
  const [editedFinding, movedFinding] = [1, 2].map(
    () => createReviewStateWith(createFinding('a.js', 10)).findings[0],
  );
  remapFinding(editedFinding, createLineHashes(`top();\n${TEXT.replace('a(10)', 'b()')}a(10);\nend();\n`));
  expect(editedFinding.line).toBe(11);
  remapFinding(
    movedFinding,
    createLineHashes(generateLines('a', 8)).set('b.js', hashLines('a(9);\na(10);\n')),
  );
  expect(movedFinding).toMatchObject({ path: 'b.js', line: 2 });
});

test.each([
  ['the same text on an adjacent line is a duplicate', createFinding('a.js', 11), 0],
  ['different text on the same line is a duplicate', createFinding('a.js', 10, OTHER_FINDING_TEXT), 0],
  [
    'a more severe defect on the same line is a new finding',
    createFinding('a.js', 10, { ...OTHER_FINDING_TEXT, severity: 'critical' }),
    1,
  ],
  ['another defect on the next line is a new finding', createFinding('a.js', 11, OTHER_FINDING_TEXT), 1],
  ['the same defect on a distant line is a new finding', createFinding('a.js', 20), 1],
])('%s', (_, newFinding, expectedAddedCount) => {
  expect(applyFindings(createReviewStateWith(createFinding('a.js', 10)), [newFinding]).addedCount).toBe(
    expectedAddedCount,
  );
});

test('a defect that a fix introduces on the same line is a new finding', () => {
  const reviewState = createReviewStateWith(createFinding('a.js', 10));
  const options = { text: TEXT.replace('a(10)', 'b()'), fixed: [reviewState.findings[0].id] };
  expect(applyFindings(reviewState, [createFinding('a.js', 10, OTHER_FINDING_TEXT)], options)).toEqual({
    addedCount: 1,
    fixedCount: 1,
    reopenedCount: 0,
  });
});

test('a fixed finding that recurs is reopened instead of duplicated', () => {
  const reviewState = createReviewStateWith(createFinding('a.js', 10));
  applyFindings(reviewState, [], { fixed: [reviewState.findings[0].id, 'nonsense'] });
  expect(applyFindings(reviewState, [createFinding('a.js', 10)])).toEqual({
    addedCount: 0,
    fixedCount: 0,
    reopenedCount: 1,
  });
});

test('on unchanged code only a critical finding is posted', () => {
  const reviewState = createReviewState();
  applyFindings(
    reviewState,
    [createFinding('a.js', 1), createFinding('a.js', 20, { severity: 'critical' })],
    { isReviewedCode: true },
  );
  expect(reviewState).toMatchObject({ findings: [{ line: 20 }], asides: [{ line: 1 }] });
});

test('above `maxFindings`, the most severe findings are posted and the rest stay open', () => {
  const reviewState = createReviewState();
  applyFindings(reviewState, [createFinding('a.js', 1, { severity: 'minor' }), createFinding('a.js', 20)], {
    review: { maxFindings: 1 },
  });
  expect(buildDueComments(reviewState, []).map(({ text }) => text)).toEqual([
    expect.stringContaining('a.js:20'),
  ]);
  expect(getCommitStatus(reviewState, undefined).description).toBe('2 open findings.');
});

test('a range that exceeds its hunk is anchored at its last line, without a suggestion block', () => {
  const reviewState = createReviewStateWith(createFinding('a.js', 10, { startLine: 2, fix: 'b();' }));
  const [{ inline }] = buildDueComments(reviewState, [
    { path: 'a.js', hunks: [{ firstLine: 8, lastLine: 14 }] },
  ]);
  expect(inline).toMatchObject({
    line: 10,
    startLine: undefined,
    body: expect.stringContaining('```\nb();'),
  });
});

test.each([
  ['waives a finding', true, undefined, 'resolved'],
  ['does not clear a failing status', true, 'major', 'open'],
  ['is ignored if a user pasted the marker', false, undefined, 'open'],
])('a resolved thread %s', (_, isAuthoredByForge, failOn, status) => {
  const reviewState = createReviewStateWith(createFinding('a.js', 10));
  const comments = [
    { id: 1, isAuthoredByForge, body: `<!-- forge:result finding-${reviewState.findings[0].id} -->` },
  ];
  syncReviewState(
    reviewState,
    { threads: [{ id: 'T', root: 1, resolved: true, comments }], reviews: [] },
    failOn,
  );
  expect(reviewState.findings[0].status).toBe(status);
});
