import { join } from 'node:path';
import { extractProviderVariables } from '../../agents/providers.ts';
import type { AgentCli } from '../../core/agent-runtime.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { Env } from '../../core/program.ts';
import type { Repository } from '../../core/thread.ts';
import { toConfigEnv, tryGit } from '../../git/git.ts';
import { DEFAULT_BRANCH_REF } from '../../git/history.ts';
import { FORGE_IDENTITY } from '../../git/objects.ts';
import { dispatchWorkflow, type Workflow } from '../../github/workflows.ts';
import { createThreadReply } from '../../replies/thread-reply.ts';
import type { Host } from '../../requests/host.ts';
import { createSandbox } from '../../sandbox/sandbox.ts';
import { listSecretValues, pickToolchainVariables } from '../../sandbox/variables.ts';
import { createKeyLogin, createRunnerAgentHomes } from './agent-runtime.ts';
import { createRunnerBuildEnvironment } from './build-environment.ts';
import { createRunnerClone } from './clone.ts';
import { checkTextUnchanged } from './edit-authorization.ts';
import { buildRunnerFilesystemRules, CHECKOUT_GUARD } from './filesystem-rules.ts';
import { installAgent } from './install-agent.ts';
import { type ActionsCache, createEncryptedSessionCache } from './session-cache.ts';
import { createBranchStore } from './state-store.ts';
import { createRunnerWorkspace } from './workspace.ts';

export interface RunnerHostOptions extends Pick<Host, 'registry' | 'run' | 'log' | 'signal' | 'deadlineMs'> {
  github: Repository;
  repositoryId: string;
  token: string;
  push: { token: string; github: Repository } | undefined;
  signingKey: string;
  committer: typeof FORGE_IDENTITY | undefined;
  workflow: Workflow;
  agentKey: string;
  sessionKey: string;
  baseUrl: string | undefined;
  networkTimeoutSeconds: number;
  cache: ActionsCache;
  env: NodeJS.ProcessEnv;
  directories: { temp: string; toolsDirectory: string; promptsDirectory: string };
}

export function createRunnerHost(options: RunnerHostOptions): Host {
  const {
    registry,
    github,
    token,
    agentKey,
    sessionKey,
    baseUrl,
    directories,
    run,
    log,
    signal,
    deadlineMs,
  } = options;
  const env = pickToolchainVariables(options.env);
  const providerVariables = extractProviderVariables(options.env);
  const forgeDirectory = join(directories.temp, 'forge');
  const { push, signingKey, committer = FORGE_IDENTITY } = options;
  const buildGitEnv = (credential: string): Env => ({
    ...env,
    GIT_TERMINAL_PROMPT: '0',
    // Skips LFS downloads, which would consume the repository's LFS bandwidth quota on hosted runners.
    GIT_LFS_SKIP_SMUDGE: '1',
    ...toConfigEnv({
      [`http.${github.url}.git.extraHeader`]: `Authorization: Basic ${encodeBasicCredentials(credential)}`,
      'http.lowSpeedLimit': '1',
      'http.lowSpeedTime': String(options.networkTimeoutSeconds),
      'user.name': committer.name,
      'user.email': committer.email,
    }),
  });
  const remote = { url: `${github.url}.git`, env: buildGitEnv(token) };
  const tokens = [token, ...(push ? [push.token] : [])].flatMap((credential) => [
    credential,
    encodeBasicCredentials(credential),
  ]);
  const checkoutDirectory = join(forgeDirectory, 'checkout');
  const clone = createRunnerClone(checkoutDirectory, remote);
  const filesystemRules = buildRunnerFilesystemRules(options.env, {
    ...directories,
    checkout: checkoutDirectory,
  });
  const homesDirectory = join(forgeDirectory, 'homes');
  const toolsDirectory = join(directories.toolsDirectory, 'forge');
  const machine = {
    env,
    login: createKeyLogin({
      key: agentKey,
      baseUrl,
      variables: providerVariables.variables,
      canPush: async (candidateToken: string) =>
        tokens.includes(candidateToken) ||
        canPush({ path: checkoutDirectory, env: buildGitEnv(candidateToken) }),
    }),
    agentHomes: createRunnerAgentHomes(homesDirectory),
    installAgent: (agent: AgentCli, installSignal: AbortSignal) =>
      installAgent(agent, { env, toolsDirectory }, installSignal),
    promptsDirectory: directories.promptsDirectory,
    secrets: [
      ...tokens,
      signingKey,
      agentKey,
      sessionKey,
      ...providerVariables.secrets,
      ...listSecretValues(options.env),
    ].filter(Boolean),
  };
  return {
    registry,
    github,
    run,
    log,
    signal,
    deadlineMs,
    policy: {
      shouldPublish: true,
      shouldPublishFailures: true,
      shouldRecordUsageErrors: true,
      shouldAutoRetry: true,
      // Lower than the local limit, because runner time is billed.
      maxRateLimitWaits: 3,
    },
    openConfigSource: async () => ({ tree: clone.tree, notes: [] }),
    createWorkspace: (scope) =>
      createRunnerWorkspace(clone, {
        ...scope,
        github,
        secrets: machine.secrets,
        pushCredentials: push && { env: buildGitEnv(push.token), github: push.github },
        signing: signingKey ? { key: signingKey, directory: join(forgeDirectory, 'keys') } : undefined,
      }),
    createReplyTarget: (request, thread) =>
      createThreadReply(registry, { github, request, thread, secrets: machine.secrets }),
    async admitRequest({ thread, ...context }, invocation) {
      const { admitWorkflowRequest } = await import('../../requests/recovery/admit-request.ts');
      return (
        thread && admitWorkflowRequest({ ...context, github, thread, invocation, workflow: options.workflow })
      );
    },
    async beforeCommand({ request, thread, startRequest }) {
      if (thread) await checkTextUnchanged(github, thread, request);
      // Runs `startRequest` concurrently with the handler, which awaits it before a turn. Excludes a push, which may be
      // skipped.
      if (request.cause !== 'push') startRequest();
    },
    stateStore: createBranchStore(forgeDirectory, remote, github, options.workflow.file, (job, directory) =>
      createEncryptedSessionCache({
        ...options,
        directory,
        encryption: { secret: sessionKey || agentKey, repository: options.repositoryId, job },
      }),
    ),
    machine: {
      ...machine,
      // No user edits the checkout, so programs write to it directly.
      worktree: {
        temporaryDirectory: join(forgeDirectory, 'work', 'lanes'),
        resolveWritablePath: async (directory) => directory,
        drainReport: () => ({ discardedPaths: [], conflictPaths: [] }),
      },

      ...createSandbox({
        ...machine,
        filesystemRules,
        worktree: CHECKOUT_GUARD,
        buildEnvironment: createRunnerBuildEnvironment(join(homesDirectory, '.project'), env),
        trustedFiles: clone.tree,
        processEnv: options.env,
        log,
        signal,
      }),
    },
    scheduler: {
      async enqueue({ request }) {
        await dispatchWorkflow(github, options.workflow, request);
      },
      // Returns no request, because each follow-up runs in a separate workflow run.
      dequeue: () => undefined,
    },
  };
}

/**
 * Returns whether the credentials of `repo` can push, using `git push --dry-run`. GitHub has no API for a fine-grained
 * token's permissions.
 */
async function canPush(repo: GitDirectory): Promise<boolean> {
  return (
    (await tryGit(repo, ['push', '--dry-run', 'origin', `${DEFAULT_BRANCH_REF}:refs/forge/probe`])) !==
    undefined
  );
}

function encodeBasicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}
