export const ISSUE_BODY = 'I put two mugs at 3.00 in my cart and was charged 3.00.';
export const NEW_COMMENT = 'A quantity of zero should remove the item.';

const formatDraft = (...criteria) =>
  `## Background\n\n\`total\` (src/cart.js:2) adds each item's price once, whatever its quantity.\n\n## Acceptance criteria\n\n${criteria.map((text, index) => `- AC-00${index + 1}: ${text}`).join('\n')}\n`;
const FIRST_CRITERION = 'Two items at 3.00 cost 6.00.';
const SECOND_CRITERION = 'An item whose quantity is set to zero leaves the cart.';

const createDiscountSource = (guard) =>
  `export function discounted(price, percent) {\n${guard}  return price - price * percent;\n}\n`;
const createReviewResponse = (findings) => ({
  files: { 'findings.json': { summary: 'Adds percentage discounts.', findings } },
});

/** The demo's main steps. `fixture` passes the issue and the pull request between steps. */
export const SCENARIO = [
  {
    title: 'A maintainer labels an issue forge:draft',
    runStep(rig, fixture) {
      fixture.issue = rig.openIssue({ body: ISSUE_BODY });
      rig.model.enqueueTurns({ files: { 'issue.md': formatDraft(FIRST_CRITERION) } });
      rig.addLabel(fixture.issue, 'forge:draft');
    },
  },
  {
    title: 'Then forge:triage',
    runStep: (rig, { issue }) => rig.addLabel(issue, 'forge:triage'),
  },
  {
    title: 'The reporter adds a comment, and the maintainer types /forge draft',
    runStep(rig, { issue }) {
      rig.postComment(issue, NEW_COMMENT, 'reporter');
      rig.model.enqueueTurns({ files: { 'issue.md': formatDraft(FIRST_CRITERION, SECOND_CRITERION) } });
      rig.postComment(issue, '/forge draft');
    },
  },
  {
    title: 'A pull request is opened',
    runStep(rig, fixture) {
      const finding = {
        severity: 'major',
        path: 'src/discount.js',
        line: 2,
        title: 'The percentage is used as a fraction',
        problem: '`discounted(10, 20)` gives -190, not 8.',
        fix: '  return price - (price * percent) / 100;',
      };
      rig.model.enqueueTurns(createReviewResponse([finding]));
      fixture.pullRequest = rig.openPullRequest({ files: { 'src/discount.js': createDiscountSource('') } });
    },
  },
  {
    title: 'Its author pushes to it',
    runStep(rig, fixture) {
      rig.model.enqueueTurns(createReviewResponse([]));
      fixture.head = rig.pushToPullRequest(fixture.pullRequest, {
        'src/discount.js': createDiscountSource("  if (percent > 100) throw 'too much';\n"),
      }).after;
    },
  },
  {
    title: 'The maintainer types /forge retry look at the error path too',
    runStep(rig, { pullRequest }) {
      const finding = {
        severity: 'minor',
        path: 'src/discount.js',
        line: 2,
        title: 'A string is thrown',
        problem: 'Callers that read `error.message` get `undefined`.',
      };
      rig.model.enqueueTurns(createReviewResponse([finding]));
      rig.postComment(pullRequest, '/forge retry look at the error path too');
    },
  },
  {
    title: 'The cache is evicted, and /forge draft is typed again',
    runStep(rig, { issue }) {
      rig.cache.evictEntries();
      rig.model.enqueueTurns({ files: { 'issue.md': formatDraft(FIRST_CRITERION, SECOND_CRITERION) } });
      rig.postComment(issue, '/forge draft');
    },
  },
];
