import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../../src/core/errors.ts';
import { listPrivileges, saveApprovals } from '../../src/hosts/local/approvals.ts';
import { Actions } from './actions.ts';
import { addAgent } from './agents.ts';
import { ROOT } from './bundle.ts';
import { createBareRepository } from './github/git-http.ts';
import { startGitHub } from './github/server.ts';
import { API_KEY, startModel } from './model.ts';
import { GIT_ENV, removeDirectory, runGit, SYSTEM_PATH, writeFiles } from './process.ts';
import { CLAUDE_BINARY, TIERS } from './tiers.ts';
import { createUserActions } from './user-actions.ts';

export { CLAUDE_BINARY, ROOT };

export const PROJECT_FILES = {
  'README.md': '# Shop\n',
  'src/cart.js':
    'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0);\n}\n',
  '.forge/config/project.toml':
    '[project]\nname = "Shop"\ndescription = "A small web shop"\nlanguage = "JavaScript"\n',
};

/**
 * Creates a repository on a mock GitHub, with Forge's workflow and a scripted model. `tier` is a key of `TIERS`.
 * `files` are added to the project. `init` is the argument list for `frg init`, or `false` for no workflow. `isTrusted`
 * approves the privileged settings among `files` for `rig.cloneDirectory`.
 */
export async function createRig({
  files = {},
  init = [],
  enterpriseServer = false,
  isTrusted = true,
  tier: tierName = 'e2e',
} = {}) {
  const tier = TIERS[tierName];
  const rootDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'forge-rig-')));
  const [actionDirectory, binDirectory, cloneDirectory, homeDirectory, gitDir] = [
    'action',
    'bin',
    'clone',
    'home',
    'remote.git',
  ].map((name) => join(rootDirectory, name));
  for (const directory of [binDirectory, cloneDirectory, homeDirectory]) mkdirSync(directory);
  cpSync(join(ROOT, 'action.yml'), join(actionDirectory, 'action.yml'));
  tier.install?.({ actionDirectory, binDirectory });
  symlinkSync(process.execPath, join(binDirectory, 'node'));
  createBareRepository(gitDir);

  const [github, model] = await Promise.all([startGitHub(gitDir), startModel()]);
  if (enterpriseServer) github.serverUrl = github.apiUrl;
  const searchPath = `${binDirectory}:${SYSTEM_PATH}`;
  /** The configuration shared by all runners. `actionInputs` apply to the work job only. */
  const runnerConfig = {
    tier,
    rootDirectory,
    actionDirectory,
    binDirectory,
    searchPath,
    env: {},
    secrets: { FORGE_AGENT_KEY: API_KEY },
    actionInputs: { 'base-url': model.url },
  };
  const actions = new Actions(github, runnerConfig);
  github.on('webhook', (event, payload) => actions.deliverEvent(event, payload));

  /** The environment of a developer's terminal, with the agent logged in and no GitHub login. */
  const localEnv = {
    ...GIT_ENV,
    ...tier.env,
    PATH: searchPath,
    HOME: homeDirectory,
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: model.url,
  };
  const runCli = (args, { cwd = cloneDirectory, env } = {}) =>
    tier.startCli(join(actionDirectory, 'dist/cli.js'), args, {
      cwd,
      env: { ...localEnv, ...env },
    });

  runGit(cloneDirectory, 'init', '--quiet', '--template=', '--initial-branch=main');
  runGit(cloneDirectory, 'remote', 'add', 'origin', `${github.serverUrl}/${github.fullName}.git`);
  writeFiles(cloneDirectory, { ...PROJECT_FILES, ...files });
  if (init) {
    const { code, stderr } = await runCli(['init', '--action', 'acme/forge@v0', ...init], {
      env: { GITHUB_SERVER_URL: github.serverUrl },
    });
    if (code !== 0) throw new Error(stderr);
  }
  runGit(cloneDirectory, 'remote', 'set-url', 'origin', gitDir);
  runGit(cloneDirectory, 'add', '--all');
  runGit(cloneDirectory, 'commit', '--quiet', '--message', 'Start the shop');
  runGit(cloneDirectory, 'push', '--quiet', 'origin', 'main');

  /** Equivalent to `frg config trust` in `directory`, without starting a process. */
  async function trustConfig(directory = cloneDirectory, env = {}) {
    const project = { path: directory, env: { ...localEnv, ...env } };
    await saveApprovals(project, await listPrivileges(project));
  }
  // Ignores `UsageError`, because some tests start with invalid settings.
  if (isTrusted && Object.keys(files).length > 0)
    await trustConfig().catch((error) => (error instanceof UsageError ? undefined : Promise.reject(error)));

  const rig = {
    ...createUserActions(github, cloneDirectory),
    github,
    model,
    actions,
    runnerConfig,
    cache: github.cache,
    rootDirectory,
    cloneDirectory,
    localEnv,
    runCli,
    trustConfig,
    addAgent: (id) => addAgent(rig, id),

    /** Creates a developer's clone. Returns its `cwd`, and an `env` that authenticates to the mock GitHub. */
    createDeveloperClone() {
      const cwd = mkdtempSync(join(rootDirectory, 'workstation-'));
      runGit(cwd, 'clone', '--quiet', gitDir, '.');
      runGit(cwd, 'remote', 'set-url', 'origin', `${github.serverUrl}/${github.fullName}.git`);
      return {
        cwd,
        env: {
          GITHUB_TOKEN: github.issueToken('maintainer', 'all'),
          GITHUB_SERVER_URL: github.serverUrl,
          GITHUB_API_URL: github.apiUrl,
        },
      };
    },

    /** Waits for all workflow runs, then throws if `github.violations` is not empty. */
    async waitForWorkflowRuns() {
      await actions.waitForWorkflowRuns();
      while (github.lostResponses.length > 0) {
        await Promise.allSettled(github.lostResponses.splice(0));
        await actions.waitForWorkflowRuns();
      }
      if (github.violations.length > 0) throw new Error(github.violations.splice(0).join('\n\n'));
    },

    /** Posts `body` as a comment, waits for the workflow runs, and returns the last bot comment of `thread`. */
    async postCommentAndWait(thread, body, login) {
      rig.postComment(thread, body, login);
      await rig.waitForWorkflowRuns();
      return rig.listBotComments(thread).at(-1);
    },

    listBotComments: (thread) =>
      thread.comments.filter(({ author }) => author?.endsWith('[bot]')).map(({ body }) => body),
    listDispatchedRuns: () => actions.runs.filter(({ event }) => event === 'workflow_dispatch'),
    /** Returns the latest work job, with its `code`, `log`, `outputs` and `summary`. */
    getLastWorkJob: () => rig.listDispatchedRuns().at(-1).jobs[0],
    readJobState: (thread) =>
      JSON.parse(github.readFile('forge-state', `job_${thread.number}/.pipeline-state.json`)),

    async close() {
      for (const run of actions.runs.filter(({ status }) => status !== 'completed')) {
        actions.cancel(run);
        for (const job of run.jobs) if (job.code === undefined) job.kill({ post: false });
      }
      await Promise.all([github.close(), model.close()]);
      await actions.waitForWorkflowRuns();
      await removeDirectory(rootDirectory);
    },
  };
  return rig;
}
