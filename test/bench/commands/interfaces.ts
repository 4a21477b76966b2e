import assert from 'node:assert';
import { createAppRig } from '../../rig/app.ts';
import { runGit, writeFiles } from '../../rig/process.ts';
import { createRig } from '../../rig/rig.ts';

/**
 * Forge's user interfaces. `open` returns a client: `prepareThread(thread)` performs the setup before a command, and
 * `sendCommand(thread, commandLine, command)` waits for success and returns the start times of the work steps.
 */
export const INTERFACES = {
  Action: { create: createRig, open: createCommentClient },
  App: {
    create: createAppRig,
    async open(rig) {
      await (await rig.addReplica()).start();
      return createCommentClient(rig);
    },
  },
  frg: {
    create: createRig,
    open: createCliClient,
    unsupportedCommands: ['stop', 'pr dismiss', 'pr pause', 'pr resume'],
  },
};

function createCommentClient(rig) {
  return {
    prepareThread: () => rig.waitForWorkflowRuns(),
    async sendCommand(thread, commandLine) {
      const [initialRunCount, initialReplyCount] = [
        rig.listDispatchedRuns().length,
        rig.listBotComments(thread).length,
      ];
      await rig.postCommentAndWait(thread, `/forge ${commandLine}`);
      const jobs = rig
        .listDispatchedRuns()
        .slice(initialRunCount)
        .flatMap((run) => run.jobs);
      for (const { outputs, log } of jobs) assert.equal(outputs.status, 'done', log);
      assert(
        jobs.length > 0 || rig.listBotComments(thread).length > initialReplyCount,
        `Expected a work job or a reply for ${commandLine}; received neither.`,
      );
      return jobs.map(({ startedAt }) => startedAt);
    },
  };
}

function createCliClient(rig, { dependencyFiles }) {
  const workstation = rig.createDeveloperClone();
  const { cwd, env } = workstation;
  const basicCredentials = Buffer.from(`x-access-token:${env.GITHUB_TOKEN}`).toString('base64');
  writeFiles(rig.localEnv.HOME, {
    '.gitconfig': `[http]\nextraHeader = Authorization: Basic ${basicCredentials}\n`,
  });
  writeFiles(cwd, dependencyFiles);
  return {
    async prepareThread(thread) {
      await rig.waitForWorkflowRuns();
      const branch = thread.pull?.branch ?? 'main';
      runGit(cwd, 'fetch', '--quiet', rig.github.gitDir, '+refs/heads/*:refs/remotes/origin/*');
      runGit(cwd, 'checkout', '--quiet', '--force', '-B', branch, `origin/${branch}`);
      runGit(cwd, 'clean', '--quiet', '--force');
    },
    async sendCommand(thread, commandLine, { name, on, agent }) {
      const flag = thread.pull ? '--pr' : on === 'ticket' ? '--ticket' : '--issue';
      const target = name === 'help' || (on === 'repository' && agent) ? [] : [flag, String(thread.number)];
      const { code, stderr } = await rig.runCli([...commandLine.split(' '), ...target], workstation);
      assert.equal(code, 0, stderr);
      return [];
    },
  };
}
