import { join } from 'node:path';
import { createBacklog } from '../loop/items.ts';
import { runGit } from './process.ts';

export const FEATURE_BRANCH = 'forge/parts';
export const BACKLOG_PATH = 'specs/parts/backlog.json';

/** Asserts that each module in `parts/` exports the `number` in its file name, and a unique `name`. */
const TEST_SCRIPT = `import assert from 'node:assert';
import { readdirSync } from 'node:fs';
const names = new Set();
for (const file of readdirSync('parts').filter((name) => name.endsWith('.mjs'))) {
  const { number, name = file } = await import(\`./parts/\${file}\`);
  assert.equal(number, Number.parseInt(file, 10), \`\${file} has the wrong number\`);
  assert(!names.has(name), \`the name \${name} is taken\`);
  names.add(name);
}
`;

/** Returns the files of a small project with runnable tests, whose feature `parts` has completed stages 1 to 4. */
export function createLoopProjectFiles(items, settings) {
  const createCompletedStage = (artifacts) => ({ status: 'complete', version: 1, artifacts });
  const timestamp = '2026-01-01T00:00:00Z';
  const state = {
    feature: 'parts',
    createdAt: timestamp,
    updatedAt: timestamp,
    pipelineStatus: 'active',
    currentStage: 'forge-4-backlog',
    stages: {
      'forge-1-prd': createCompletedStage(['PRD.md']),
      'forge-2-tech': createCompletedStage(['tech-spec.md']),
      'forge-3-specs': createCompletedStage(['00-parts.md', 'TRACEABILITY.md']),
      'forge-4-backlog': createCompletedStage(['backlog.json']),
      'forge-verify-backlog': { status: 'skipped' },
    },
  };
  const documents = ['PRD.md', 'tech-spec.md', '00-parts.md', 'TRACEABILITY.md'];
  return {
    'forge.config.json': JSON.stringify({ testCommand: 'node test.mjs', ...settings }),
    'test.mjs': TEST_SCRIPT,
    'parts/README.md': 'Parts\n',
    'specs/parts/.pipeline-state.json': JSON.stringify(state),
    [BACKLOG_PATH]: JSON.stringify(createBacklog(items)),
    ...Object.fromEntries(
      documents.map((name) => [`specs/parts/${name}`, 'REQ-PART-1: Parts have numbers.\n']),
    ),
  };
}

/** Opens an issue and starts the feature `parts` in its job. */
export async function startLoopFeature(rig) {
  const issue = rig.openIssue({ title: 'Parts' });
  await rig.postCommentAndWait(issue, '/forge feature start parts');
  return issue;
}

/** Starts the feature `parts` with the CLI. Returns a function that runs the CLI for that job. */
export async function startLocalLoopFeature(rig) {
  const runJobCli = (...args) => rig.runCli([...args, '--issue', 'parts']);
  const { code, stderr } = await runJobCli('feature', 'start', 'parts');
  if (code !== 0) throw new Error(stderr);
  return runJobCli;
}

export const getItemId = (turn) => /Item (\d+) \(\w+\)/.exec(turn.request.text)?.[1];
export const listItemTurns = (rig, id) => rig.model.turns.filter((turn) => getItemId(turn) === id);

/** Creates a scripted turn that writes `files` and reports `report`. By default it implements the item correctly. */
export function createItemTurn(turn, { files, report, ...overrides } = {}) {
  const id = getItemId(turn);
  const filesToWrite = files ?? { [`parts/${id}.mjs`]: `export const number = ${Number(id)};\n` };
  const commands = Object.entries(filesToWrite).map(
    ([path, text]) => `echo ${Buffer.from(text).toString('base64')} | base64 -d > '${join(turn.cwd, path)}'`,
  );
  return {
    tools: commands.length > 0 ? [['Bash', { command: commands.join(' && ') }]] : [],
    files: { 'item.json': { status: 'done', ...report } },
    ...overrides,
  };
}

/** Returns the backlog items at `ref`, keyed by id. */
export function readBacklogItems(gitDir, ref = FEATURE_BRANCH) {
  const { items } = JSON.parse(runGit(gitDir, 'show', `${ref}:${BACKLOG_PATH}`));
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

/** Returns the commits in `main..ref` that change files outside `specs`, oldest first, each as `subject: files`. */
export function listCodeCommits(gitDir, ref = FEATURE_BRANCH) {
  const log = runGit(
    gitDir,
    'log',
    '--reverse',
    '--name-only',
    '--format=%x00%s',
    `main..${ref}`,
    '--',
    '.',
    ':!specs',
  );
  return log
    .split('\0')
    .slice(1)
    .map((entry) => entry.trim().replace('forge(parts): ', '').replace('\n\n', ': ').replaceAll('\n', ' '));
}
