import { useRig } from '../rig/jest.ts';

/** The model to configure for each agent, so that its list price is known. */
const MODELS = { codex: 'gpt-5.5' };

/** Creates a rig whose repository is configured for `agent`, and opens an issue. */
export async function setupAgentRig(agent, { settings, files } = {}) {
  const config = JSON.stringify({ agent, model: MODELS[agent], ...settings });
  const rig = await useRig({ files: { 'forge.config.json': config, ...files } });
  await rig.addAgent(agent);
  return { rig, issue: rig.openIssue() };
}

/** Sums the token usage that the model reported for `requests`. */
export function sumBilledTokens({ requests }) {
  const sumTokens = (key) => requests.reduce((total, { usage }) => total + (usage?.[key] ?? 0), 0);
  return { input: sumTokens('input'), cached: sumTokens('cached'), output: sumTokens('output') };
}

/** Runs `frg ask` with `flags` in the developer's clone, and returns its JSON report. */
export async function runLocalAsk(rig, ...flags) {
  const { stdout } = await rig.runCli(['ask', '--json', ...flags, 'Where is the total?']);
  return JSON.parse(stdout);
}

export const getModelInput = (rig) => rig.model.requests.map(({ text }) => text).join('\n');

/** Host factories. `runCommand(thread, commandLine)` returns the reply, and `cwd` is the user's clone. */
export const HOSTS = {
  runner: async (rig) => ({
    runCommand: (thread, commandLine) => rig.postCommentAndWait(thread, `/forge ${commandLine}`),
  }),
  async frg(rig) {
    const { cwd, env } = rig.createDeveloperClone();
    await rig.trustConfig(cwd, rig.runnerConfig.env);
    async function runCommand({ number }, commandLine) {
      const targetFlag = commandLine.startsWith('pr ') ? '--pr' : '--issue';
      const args = [...commandLine.split(' '), targetFlag, String(number)];
      const { stdout, stderr } = await rig.runCli(args, { cwd, env: { ...rig.runnerConfig.env, ...env } });
      return stdout + stderr;
    }
    return { cwd, runCommand };
  },
};

/** The arguments that run each CLI without Forge. The last argument is the prompt. */
export const PLAIN_ARGUMENTS = {
  claude_code: ['-p', 'Hello'],
  opencode: ['run', '--title=Hello', 'Hello'],
  github_copilot: ['-p', 'Hello'],
  codex: ['exec', '--disable=plugins', '--disable=apps', '-c', 'analytics.enabled=false', 'Hello'],
};

/** Environment variables that disable a plain CLI's network traffic, except to its model. */
export const QUIET_ENV = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  npm_config_offline: 'true',
};
