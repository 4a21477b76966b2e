/** Creates a scripted turn in which the agent runs the shell command `command` in the checkout. */
export const createShellTurn = (command, overrides = {}) => ({
  tools: [['Bash', { command }]],
  ...overrides,
});

export const withSettings = (settings, files = {}) => ({
  files: { 'forge.config.json': JSON.stringify(settings), ...files },
});

export const PLAN_TURN = {
  files: {
    'README.md': 'Multiply by the quantity.',
    'tasks.md': '- [ ] T1: multiply',
    'phase_1.md': 'Edit `total`.',
  },
};

/** Returns the `git diff --name-status` rows of `branch` relative to `main`. */
export const listBranchChanges = ({ github }, branch) =>
  github.runGit('diff', '--name-status', `main...${branch}`).split('\n');
