import { test } from '@jest/globals';
import { runFaultScenario } from '../../faults/faults.ts';
import { describeFault } from '../../faults/plan.ts';
import { SCENARIOS } from '../../faults/scenarios.ts';

const CREATE_COMMENT_ROUTE = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
const CREATE_REVIEW_ROUTE = 'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews';

/** The faults most likely to cause a duplicate side effect. `npm run test:faults` runs the full fault suite. */
const SAMPLE_FAULTS = [
  ['a label run', { kind: 'lost reply', name: CREATE_COMMENT_ROUTE, occurrenceIndex: 0, recovery: 're-run' }],
  ['a label run', { kind: 'kill', name: 'git push', occurrenceIndex: 1, recovery: 'retry' }],
  ['a review', { kind: 'kill', name: CREATE_REVIEW_ROUTE, occurrenceIndex: 0, recovery: 're-run' }],
];

for (const [scenarioName, fault] of SAMPLE_FAULTS) {
  test(`${scenarioName} survives ${describeFault(fault)}`, () =>
    runFaultScenario(SCENARIOS[scenarioName], fault));
}
