import { test } from '@jest/globals';
import { runFaultScenario } from './faults.ts';
import { STAGE_SCENARIOS } from './stage.ts';

// A stage makes five pushes: request start, stage entry, pending result, feature branch and completion.
test.concurrent.each([
  ['a stage that is restarted', 'before it has discarded the saved files', 0],
  ['a stage that is resumed', "as it pushes the feature's branch", 3],
])('%s survives a kill %s', (scenarioName, _, occurrenceIndex) =>
  runFaultScenario(STAGE_SCENARIOS[scenarioName], {
    kind: 'kill',
    name: 'git push',
    occurrenceIndex,
    recovery: 'retry',
  }),
);
