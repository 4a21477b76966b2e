import { describe, test } from '@jest/globals';
import { recordScenarioCalls, runFaultScenario } from './faults.ts';
import { describeFault, generateFaults, SEED } from './plan.ts';
import { SCENARIOS } from './scenarios.ts';

// `FORGE_SCENARIO` selects the scenarios whose names contain its value; jest's `-t` then selects faults.
const selectedScenarios = Object.entries(SCENARIOS).filter(([name]) =>
  name.includes(process.env.FORGE_SCENARIO ?? ''),
);

for (const [name, scenario] of selectedScenarios) {
  const faults = generateFaults(await recordScenarioCalls(scenario));
  describe(`${name} (seed ${SEED})`, () => {
    for (const fault of faults.slice(0, Math.ceil(faults.length * (scenario.sampleRatio ?? 1)))) {
      test.concurrent(`survives ${describeFault(fault)}`, () => runFaultScenario(scenario, fault));
    }
  });
}
