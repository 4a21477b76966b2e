import { COMMAND_REGISTRY } from '../../../src/commands/registry.ts';
import { createShellTurn } from '../../rig/changes.ts';
import { createFeatureItem, FEATURE_OUTPUTS } from '../../rig/feature.ts';
import { DEFAULT_OUTPUTS } from '../../rig/outputs.ts';

/** Each entry is a title, a representative command and an optional predicate. A command has the first matching kind. */
const COMMAND_KINDS = [
  ["The router's answers", 'status', ({ name }) => /^(help|status|usage|stop)$/.test(name)],
  ['`issue implement`', 'issue implement'],
  ['`issue split --publish`', 'issue split'],
  ['`pr review`', 'pr review'],
  ['`pr fix` and its review', 'pr fix'],
  ['`pr merge` with a conflict', 'pr merge'],
  ['A loop of two items', 'loop run', ({ name }) => name.startsWith('loop')],
  ['Publishing and controls', 'issue publish', ({ name, agent }) => !agent && name !== 'retry'],
  ['Verifying and fixing a stage', 'feature verify', ({ name }) => /^feature (verify|fix|next)/.test(name)],
  ['Pipeline stages', 'feature tech', ({ name }) => name.startsWith('feature')],
  ['Backlog', 'backlog rank', ({ name }) => name.startsWith('backlog')],
  ['Writing code', 'code create', ({ access }) => access === 'write'],
  ['Building and testing', 'code test', ({ access }) => access === 'exec'],
  ['Reading a change', 'pr draft', ({ name, on }) => on === 'pr' || name === 'code review'],
  ['Reading an issue or the code', 'issue draft', () => true],
].map(([title, representative, matchesCommand = ({ name }) => name === representative]) => ({
  title,
  representative,
  matchesCommand,
}));

const GAP_FINDING = { severity: 'gap', location: 'PRD.md', issue: 'Zero is not covered.', fix: 'Cover it.' };
const TWO_ITEMS = [createFeatureItem('001'), createFeatureItem('002')];

/**
 * Each command's preconditions, in addition to a new issue or pull request:
 *
 * - `text`: the command's argument.
 * - `isPullRequest`: the thread is a pull request.
 * - `getMainFiles`: returns files to commit to the default branch after the thread is opened.
 * - `hasChecks`: the project has check commands, which run before the first model request.
 * - `stageCount`, `items`: the job has a feature with that many completed stages and those backlog items.
 * - `priorCommand`, `priorOutputs`: a command to run first, and the files that the model writes in it.
 */
const PRECONDITIONS = {
  'issue publish': { priorCommand: 'issue draft' },
  'issue split': { text: '--publish' },
  'issue implement': { hasChecks: true },
  'code review': { isPullRequest: true },
  'pr publish': { priorCommand: 'pr draft' },
  'pr fix': { text: 'Round the discount.' },
  'pr merge': { getMainFiles: (file) => ({ [file]: 'export const discount = 0.2;\n' }) },
  'feature start': { text: 'Count the quantities.' },
  'feature prd': { stageCount: 1, text: 'Prices are in cents.' },
  'feature specs': { stageCount: 2 },
  'feature backlog': { stageCount: 3 },
  'feature docs': { stageCount: 5 },
  'feature answer': {
    stageCount: 1,
    priorCommand: 'feature tech',
    priorOutputs: { 'questions.json': { questions: ['Why?'] } },
  },
  'feature fix': {
    stageCount: 1,
    priorCommand: 'feature verify',
    priorOutputs: { 'verification.json': { summary: 'One gap.', findings: [GAP_FINDING] } },
  },
  'loop run': { stageCount: 4, items: TWO_ITEMS, hasChecks: true },
  'loop answer': {
    stageCount: 4,
    items: [createFeatureItem('001', { status: 'blocked' }), createFeatureItem('002')],
    text: '001 Once.',
    hasChecks: true,
  },
  retry: { priorCommand: 'issue draft', text: 'Be brief.' },
};

/** One benchmark case per command in the registry. */
export const CASES = COMMAND_KINDS.flatMap((kind) =>
  COMMAND_REGISTRY.commands
    .filter((command) => COMMAND_KINDS.find(({ matchesCommand }) => matchesCommand(command)) === kind)
    .map((command) => ({
      command,
      kind: kind.title,
      isRepresentative: kind.representative === command.name,
      isPullRequest: command.on === 'pr',
      hasChecks: command.access === 'exec',
      // An `exec` command whose checks pass calls the model only if `text` is not empty.
      text: command.requiredText || command.access === 'exec' ? 'Mind the tax.' : '',
      ...(/^feature (?!start)/.test(command.name) && { stageCount: 1 }),
      ...PRECONDITIONS[command.name],
    })),
);

const DOCUMENTS = COMMAND_REGISTRY.commands
  .flatMap(({ agent }) => agent?.outputs ?? [])
  .filter(({ path }) => /^\w+\.md$/.test(path))
  .map(({ path }) => [path, `The text of ${path}.\n`]);

const OUTPUTS = {
  ...Object.fromEntries(DOCUMENTS),
  ...DEFAULT_OUTPUTS,
  ...FEATURE_OUTPUTS,
  'item.json': { status: 'done' },
};

/** Returns a model script that writes the requested outputs, and modifies `file` if the task is a code change. */
export const createModelScript =
  (file, files = {}) =>
  ({ outputs, request }) => ({
    files: { ...OUTPUTS, ...files },
    ...(outputs.some((path) => /\/(summary\.md|patch_proposal\.md|merge\.json|item\.json)$/.test(path)) &&
      createShellTurn(`echo '// ${request.at}' > ${file}`)),
  });
