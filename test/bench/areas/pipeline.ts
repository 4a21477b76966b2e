import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildStageContent, getFeatureLayout } from '../../../src/commands/feature/artifacts.ts';
import { createFeatureState } from '../../../src/commands/feature/feature-state.ts';
import { STAGE } from '../../../src/commands/feature/stages.ts';
import { completeFeatureStage } from '../../../src/commands/feature/transitions.ts';
import { formatState } from '../../../src/state/pipeline-state.ts';
import { getBundleDirectory } from '../../rig/bundle.ts';
import { createFeatureItem, FEATURE_OUTPUTS } from '../../rig/feature.ts';
import { SYSTEM_PATH, writeFiles } from '../../rig/process.ts';
import { calculateMedian, createMaxTargetRow } from '../rows.ts';

const FEATURE_COUNT = 1000;
const SAMPLE_COUNT = 5;

/** Creates documents of about 5 KB. `status` reads and hashes each one to detect manual edits. */
const createDocuments = (...names) =>
  Object.fromEntries(names.map((name) => [name, FEATURE_OUTPUTS[name].padEnd(5000, 'More text. ')]));
const DOCUMENTS_BY_STAGE = {
  prd: createDocuments('PRD.md'),
  tech: createDocuments('tech-spec.md'),
  specs: createDocuments('00-core-definitions.md', '01-architecture-layout.md', 'TRACEABILITY.md'),
  backlog: {
    'backlog.json': JSON.stringify({
      items: Array.from({ length: 10 }, (_, id) => createFeatureItem(String(id))),
    }),
  },
};

/** Writes feature `index`. Features are distributed evenly over stages 1 to 4, and every tenth belongs to an epic. */
function writeFeature(root, index) {
  const layout = getFeatureLayout(`specs/${index % 10 ? '' : 'epic/'}feature-${index}`, { docsDir: 'docs' });
  const state = createFeatureState(layout.name);
  for (const [stage, texts] of Object.entries(DOCUMENTS_BY_STAGE).slice(0, 1 + (index % 4))) {
    completeFeatureStage(state, STAGE[stage], buildStageContent(layout, STAGE[stage], texts));
    writeFiles(join(root, layout.directory), texts);
  }
  writeFiles(join(root, layout.directory), { '.pipeline-state.json': formatState(state) });
}

export function measureArea() {
  const cliPath = join(getBundleDirectory(), 'cli.js');
  const cwd = mkdtempSync(join(tmpdir(), 'forge-bench-'));
  try {
    for (let index = 0; index < FEATURE_COUNT; index++) writeFeature(cwd, index);
    return [['status', '--json'], ['status']].map((args) => {
      const seconds = Array.from({ length: SAMPLE_COUNT }, () => {
        const startMs = performance.now();
        const output = execFileSync(process.execPath, [cliPath, ...args], {
          cwd,
          env: { PATH: SYSTEM_PATH },
        });
        const elapsedSeconds = (performance.now() - startMs) / 1000;
        if (String(output).match(/feature verify/g)?.length !== FEATURE_COUNT)
          throw new Error(`Expected \`frg ${args.join(' ')}\` to list ${FEATURE_COUNT} features.`);
        return elapsedSeconds;
      });
      return createMaxTargetRow(
        `frg ${args.join(' ')}, ${FEATURE_COUNT} features`,
        calculateMedian(seconds),
        's',
        1,
      );
    });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
