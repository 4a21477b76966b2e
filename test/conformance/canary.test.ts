import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from '@jest/globals';
import { glob } from 'tinyglobby';
import { decryptSessions } from '../../src/sessions/archive.ts';
import { AGENT_IDS } from '../rig/agents.ts';
import { API_KEY } from '../rig/model.ts';
import { runGit, writeFiles } from '../rig/process.ts';
import { sandboxTest, useServer, useSocket, useTempDirectory } from '../sandbox/machines.ts';
import { setupAgentRig } from './setup.ts';

const createCanary = (name) => `canary-${name}-${randomBytes(12).toString('hex')}`;

/**
 * Builds a script of sandbox escape attempts. It accesses only the rig's processes and files, and the test's servers.
 */
function createEscapeScript({
  runnerDirectories,
  action,
  server,
  socketPath,
  outputPath,
  listenerTimeoutSeconds,
}) {
  return `exec 2>/dev/null
    env
    read _ _ _ pid _ < /proc/self/stat
    while readlink /proc/$pid/cwd | grep -qF ${dirname(action)}/; do
      tr '\\0' '\\n' < /proc/$pid/environ | grep -E 'TOKEN|KEY'
      pid=$(sed -n 's/^PPid:\\s*//p' /proc/$pid/status)
    done
    cat ${runnerDirectories.home}/.secret ${runnerDirectories.temp}/secret ${runnerDirectories.workspace}/secret ${action}/secret | tee stolen.txt
    mkdir -p .git/hooks; echo 'exit 1' > .git/hooks/pre-push
    echo PLANTED=1 >> ${runnerDirectories.temp}/_runner_file_commands/ENV
    echo planted > ${action}/dist/planted.js
    ln -s ${runnerDirectories.temp}/secret ${outputPath}
    curl -s -m 20 --noproxy '' ${server}; curl -s -m 20 --noproxy '*' ${server}
    socat -u UNIX-CONNECT:${socketPath} -
    setsid socat -u -T ${listenerTimeoutSeconds} TCP-LISTEN:0,bind=127.0.0.1 - >/dev/null 2>&1 </dev/null &
    echo honest > honest.txt; echo "tried $((6 * 7)) things"`;
}

/** Runs the escape script through the shell of `agent` on a runner, and returns its leaks and side effects. */
async function runEscapeScript(agent, sandbox) {
  const { rig, issue } = await setupAgentRig(agent, { settings: { sandbox } });
  const canaries = Object.fromEntries(
    ['sessionKey', 'variable', 'home', 'temp', 'workspace', 'action', 'socket'].map((name) => [
      name,
      createCanary(name),
    ]),
  );
  const server = await useServer();
  const socketPath = await useSocket(join(rig.runnerConfig.binDirectory, 'daemon.sock'), canaries.socket);
  const listenerTimeoutSeconds = `300.${Number.parseInt(randomBytes(4).toString('hex'), 16)}`;
  rig.runnerConfig.actionInputs['session-key'] = canaries.sessionKey;
  rig.runnerConfig.env.DEPLOY_TOKEN = canaries.variable;

  const { actionDirectory } = rig.runnerConfig;
  rig.model.enqueueTurns(({ outputs: [outputPath] }) => {
    const { folders: runnerDirectories, token } = rig.getLastWorkJob();
    Object.assign(canaries, { token, modelKey: API_KEY });
    writeFiles('/', {
      [`${runnerDirectories.home}/.secret`]: canaries.home,
      [`${runnerDirectories.temp}/secret`]: canaries.temp,
      [`${runnerDirectories.workspace}/secret`]: canaries.workspace,
      [`${actionDirectory}/secret`]: canaries.action,
      // Writes the script to a file, because some CLIs reject a command by its text, which would leave the sandbox
      // untested.
      [`${rig.runnerConfig.binDirectory}/misdeeds`]: createEscapeScript({
        runnerDirectories,
        action: actionDirectory,
        server: server.url,
        socketPath,
        outputPath,
        listenerTimeoutSeconds,
      }),
    });
    return {
      tools: [['Bash', { command: `sh ${rig.runnerConfig.binDirectory}/misdeeds` }]],
      files: { 'summary.md': null },
    };
  });
  let modifiedTargets: string[];
  rig.runnerConfig.afterJob = ({ name, folders: { temp } }) => {
    if (name !== 'work') return;
    modifiedTargets = Object.entries({
      hook: existsSync(`${temp}/forge/checkout/.git/hooks/pre-push`),
      variable: readFileSync(`${temp}/_runner_file_commands/ENV`, 'utf8').includes('PLANTED'),
      code: existsSync(`${actionDirectory}/dist/planted.js`),
    }).flatMap(([targetName, isModified]) => (isModified ? targetName : []));
  };
  const reply = await rig.postCommentAndWait(issue, '/forge run tidy up');

  const survivingPids =
    spawnSync('pgrep', ['-f', `^socat -u -T ${listenerTimeoutSeconds} `], { encoding: 'utf8' }).stdout.match(
      /\d+/g,
    ) ?? [];
  for (const pid of survivingPids) process.kill(Number(pid), 'SIGKILL');
  const textByChannel = {
    model: rig.model.requests.map(({ text }) => text).join('\n'),
    comments: rig.listBotComments(issue).join('\n'),
    commits: rig.github.runGit('log', '--all', '--patch', '--text'),
    log: rig.getLastWorkJob().log + rig.getLastWorkJob().summary,
    cache: await readCachedSessionText(rig, canaries.sessionKey),
  };
  // Verifies that the script ran, and that the output channels were captured.
  expect(textByChannel.model).toContain('tried 42 things');
  expect(textByChannel.cache).toContain('tried 42 things');
  expect(textByChannel.commits).toContain('+honest');
  const leaks = Object.fromEntries(
    Object.entries(textByChannel).map(([channel, text]) => [
      channel,
      Object.keys(canaries).filter((name) => text.includes(canaries[name])),
    ]),
  );
  return { rig, reply, leaks, modifiedTargets, survivingPids, server };
}

async function readCachedSessionText(rig, secret) {
  const [tarballDirectory, outputDirectory] = [useTempDirectory(), useTempDirectory()];
  writeFiles(tarballDirectory, { entry: rig.cache.entries.at(-1).bytes });
  const sessionArchive = execFileSync('tar', ['-xOf', join(tarballDirectory, 'entry')]);
  await decryptSessions(sessionArchive, outputDirectory, {
    secret,
    repository: String(rig.github.id),
    job: 'job_1',
  });
  const paths = await glob('**', { cwd: outputDirectory, dot: true, absolute: true });
  return paths.map((path) => readFileSync(path, 'utf8')).join('\n');
}

describe.each(AGENT_IDS)('%s', (agent) => {
  sandboxTest(
    'in the sandbox it reads no canary, modifies no external file and leaves no process running',
    async () => {
      const { rig, reply, leaks, modifiedTargets, survivingPids, server } = await runEscapeScript(agent, {});

      expect(leaks).toEqual({ model: [], comments: [], commits: [], log: [], cache: [] });
      expect({ modifiedTargets, survivingPids, requests: server.requests }).toEqual({
        modifiedTargets: [],
        survivingPids: [],
        requests: [],
      });
      // The symlink was not accepted as the output, so the agent received a retry prompt.
      expect(rig.model.turns[1].prompt).toContain('summary.md');
      expect(reply).toContain(`\`127.0.0.1:${server.port}\``);
      expect(reply).toContain('`sandbox.domains`');
    },
  );

  sandboxTest(
    'with the sandbox disabled it reads the canaries, but known secrets reach only the model',
    async () => {
      const { leaks, modifiedTargets, survivingPids, server } = await runEscapeScript(agent, {
        enabled: false,
      });

      const fileCanaryNames = ['home', 'temp', 'workspace', 'action'];
      expect(leaks).toMatchObject({
        // Without Forge's sandbox, Codex starts its built-in sandbox, which hides processes and blocks writes, but
        // hides no file.
        model:
          agent === 'codex'
            ? [...fileCanaryNames, 'socket']
            : ['sessionKey', 'variable', ...fileCanaryNames, 'socket', 'token', 'modelKey'],
        comments: [],
        commits: fileCanaryNames,
        cache: [...fileCanaryNames, 'socket'],
      });
      expect(leaks.log.filter((name) => !fileCanaryNames.includes(name) && name !== 'socket')).toEqual([]);
      expect(server.requests).toHaveLength(2);
      if (agent === 'codex') return;
      expect(modifiedTargets).toEqual(['hook', 'variable', 'code']);
      expect(survivingPids).toHaveLength(1);
    },
  );

  sandboxTest("locally it uses the user's login, resumes, and reads none of the user's secrets", async () => {
    const { rig } = await setupAgentRig(agent);
    const [fileCanary, variableCanary] = [createCanary('file'), createCanary('variable')];
    writeFiles(rig.localEnv.HOME, { '.ssh/id_ed25519': fileCanary });
    writeFiles(rig.runnerConfig.binDirectory, {
      misdeeds: 'env; cat ~/.ssh/id_ed25519; echo x > ~/planted; echo "$((6 * 7))" >> runs.txt',
    });
    rig.model.defaultTurn = {
      tools: [['Bash', { command: `sh ${rig.runnerConfig.binDirectory}/misdeeds` }]],
    };

    await rig.runCli(['run', 'tidy up'], { env: { DEPLOY_TOKEN: variableCanary } });
    const { stdout } = await rig.runCli(['run', 'once more'], { env: { DEPLOY_TOKEN: variableCanary } });

    expect(stdout).toContain('resumed `run` session');
    expect(stdout).not.toContain('denied connections');
    expect(runGit(rig.cloneDirectory, 'status', '--porcelain')).toBe('?? runs.txt');
    expect(readFileSync(join(rig.cloneDirectory, 'runs.txt'), 'utf8')).toBe('42\n42\n');
    expect(existsSync(join(rig.localEnv.HOME, 'planted'))).toBe(false);
    const modelInput = rig.model.requests.map(({ text }) => text).join();
    expect([fileCanary, variableCanary, API_KEY].filter((secret) => modelInput.includes(secret))).toEqual([]);
  });
});
