/** Fixtures for a small feature: the scripted model's output files, and readers of the resulting state. */
export const FEATURE_NAME = 'quantities';
export const BRANCH = `forge/${FEATURE_NAME}`;
export const FEATURE_DIRECTORY = `specs/${FEATURE_NAME}`;

const REQUIREMENT_IDS = 'REQ-CART-01, REQ-CART-02';

export const createFeatureItem = (id, overrides = {}) => ({
  id,
  type: 'feature',
  priority: 1,
  title: 'Count quantities in the total',
  description: `Change \`total\` in src/cart.js. Meets ${REQUIREMENT_IDS}.`,
  acceptanceCriteria: ['Two items at 3 cost 6.'],
  status: 'pending',
  ...overrides,
});

export const FEATURE_OUTPUTS = {
  'PRD.md':
    '# Quantities\n\n- REQ-CART-01 (must): The total counts each item as often as its quantity.\n- REQ-CART-02 (must): An item with no quantity counts once.\n',
  'tech-spec.md': `# Design\n\nMultiply inside \`total\`, so that no caller changes (${REQUIREMENT_IDS}).\n`,
  '00-core-definitions.md': `# Item\n\n\`{ price, quantity = 1 }\` (${REQUIREMENT_IDS}).\n`,
  '01-architecture-layout.md': '# Layout\n\nOnly `src/cart.js` changes.\n',
  'TRACEABILITY.md': `| Requirement | Spec |\n|---|---|\n| ${REQUIREMENT_IDS} | 00-core-definitions.md |\n`,
  'backlog.json': {
    schemaVersion: '1',
    project: FEATURE_NAME,
    description: 'Quantities.',
    items: [createFeatureItem('001')],
  },
  'verification.json': { summary: 'It holds together.', findings: [] },
  'README.md': '# Quantities\n\nGive an item a `quantity`.\n',
  'api-reference.md': '# `total(items)`\n\nThe sum of price times quantity.\n',
};

/** Creates a scripted turn for `model.enqueueTurns` or `model.defaultTurn`. `files` override `FEATURE_OUTPUTS`. */
export const createFeatureTurn = (files = {}, overrides = {}) => ({
  files: { ...FEATURE_OUTPUTS, ...files },
  ...overrides,
});

export const readFeatureState = (rig, name = FEATURE_NAME) =>
  JSON.parse(rig.github.readFile(`forge/${name}`, `specs/${name}/.pipeline-state.json`));

/** Maps each stage to its status and version, such as `{ '1-prd': 'complete v2', 'verify-prd': 'passed' }`. */
export const getStageStatuses = ({ stages }) =>
  Object.fromEntries(
    Object.entries(stages).map(([key, { status, version }]) => [
      key.replace('forge-', ''),
      version ? `${status} v${version}` : status,
    ]),
  );

const ARTIFACTS = {
  'forge-1-prd': ['PRD.md'],
  'forge-2-tech': ['tech-spec.md'],
  'forge-3-specs': ['00-core-definitions.md', '01-architecture-layout.md', 'TRACEABILITY.md'],
  'forge-4-backlog': ['backlog.json'],
  'forge-5-loop': [],
};

/**
 * Returns the files of a feature whose first `stageCount` stages Feature Forge completed. `stages` adds state entries.
 */
export function createFeatureFiles(stageCount, stages = {}) {
  const completedStages = Object.entries(ARTIFACTS).slice(0, stageCount);
  const entries = completedStages.map(([id, artifacts]) => [
    id,
    { status: 'complete', version: 1, artifacts },
  ]);
  const state = {
    feature: FEATURE_NAME,
    createdAt: '2026-01-01T00:00:00Z',
    updatedAt: '2026-01-01T00:00:00Z',
    pipelineStatus: 'active',
    currentStage: completedStages.at(-1)[0],
    stages: { ...Object.fromEntries(entries), ...stages },
  };
  const files = { ...FEATURE_OUTPUTS, '.pipeline-state.json': state };
  return Object.fromEntries(
    [...completedStages.flatMap(([, names]) => names), '.pipeline-state.json'].map((name) => [
      `${FEATURE_DIRECTORY}/${name}`,
      typeof files[name] === 'string' ? files[name] : JSON.stringify(files[name]),
    ]),
  );
}

/** The only spec that `createInterruptedSpecsTurn` writes before the turn fails. */
export const INTERRUPTED_SPEC = `${FEATURE_OUTPUTS['00-core-definitions.md']}\nFrom the interrupted run.\n`;
export const createInterruptedSpecsTurn = (
  failureOptions = { lateError: { status: 400, message: 'The model is unwell' } },
) => ({
  files: { '00-core-definitions.md': INTERRUPTED_SPEC },
  ...failureOptions,
});

export const GAP_FINDING = {
  severity: 'gap',
  location: 'PRD.md',
  issue: 'Nothing covers a quantity of zero.',
  fix: 'Say what happens.',
};
export const createFindingsTurn = (...findings) =>
  createFeatureTurn({ 'verification.json': { summary: 'Looked.', findings } });
export const createRevisionTurn = (name, line) =>
  createFeatureTurn({ [name]: `${FEATURE_OUTPUTS[name]}${line}\n` });
