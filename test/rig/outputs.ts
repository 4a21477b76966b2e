/** The scripted model's output files by name, unless a turn's `files` override them. */
export const DEFAULT_OUTPUTS = {
  'issue.md':
    '## Background\n\nThe total ignores quantities.\n\n## Acceptance criteria\n\n- AC-001: Two items at 3 cost 6.\n',
  'summary.md': 'Count quantities in the total\n\nEach price is now multiplied by its quantity.\n',
  'review.md': '**Ready**: nothing is missing.\n',
  'README.md': 'Multiply by the quantity in `total`.\n',
  'tasks.md': '## Phase 1\n\n- [ ] T1: Multiply by the quantity (AC-001)\n',
  'phase_1.md': 'Change `src/cart.js:2`.\n',
  'pull_request.md': 'Prices can now be discounted.\n',
  'split.json': {
    summary: 'The total first, then the display.',
    parts: [
      { title: 'Count quantities', body: 'Two items at 3 cost 6.' },
      { title: 'Show quantities', body: 'Each line shows its quantity.' },
    ],
  },
  'patch_proposal.md': 'Escape the name\n\nThe name reached the page as markup.\n',
  'build_report.md': 'The build stops at `src/cart.js:2`.\n',
  'test_report.md': 'The total is wrong at `src/cart.js:2`.\n',
  'merge.json': { summary: 'Kept both sides.', unresolved: [] },
  'answer.md': 'The total is computed in `src/cart.js:2`.\n',
  'triage.json': {
    type: 'bug',
    priority: 'high',
    summary: 'Any order of several items is undercharged.',
    labels: ['bug'],
  },
  'findings.json': { summary: 'Adds discounts to the cart.', findings: [] },
};
