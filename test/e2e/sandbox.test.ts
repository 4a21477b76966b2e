import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createShellTurn, withSettings } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';
import { runGit, writeFiles } from '../rig/process.ts';
import { sandboxTest, useServer } from '../sandbox/machines.ts';

const createRigWithSettings = (settings) => useRig(withSettings(settings));

sandboxTest(
  "on a runner the project's commands get the toolchain and listed services, and no secret or model",
  async () => {
    const service = await useServer();
    const rig = await createRigWithSettings({
      setupCommand: 'mkdir -p $PYTHONUSERBASE; echo installed > $PYTHONUSERBASE/tool',
      testCommand: `echo "$JAVA_HOME,$STAGE,$DEPLOY_TOKEN,$ANTHROPIC_API_KEY,$GITHUB_ENV."
      curl -s localhost:${service.port}; curl -s --noproxy '' $MODEL/v1/messages; exit 1`,
      sandbox: { ports: [service.port], variables: ['STAGE', 'MODEL'] },
    });
    Object.assign(rig.runnerConfig.env, {
      JAVA_HOME: '/opt/jdk',
      STAGE: 'test',
      DEPLOY_TOKEN: 'canary-canary',
      MODEL: rig.model.url,
    });
    rig.model.enqueueTurns(createShellTurn('cat $PYTHONUSERBASE/tool > seen.txt'));

    const reply = await rig.postCommentAndWait(rig.openIssue(), '/forge run look around');

    expect(reply).toContain('/opt/jdk,test,,,.\nhelloConnection blocked');
    expect(reply).toContain(`denied connections to \`${new URL(rig.model.url).host}\``);
    expect(rig.github.readFile('forge/issue-1', 'seen.txt').trim()).toBe('installed');
  },
);

sandboxTest("an agent whose outputs are in the job's directory cannot modify the job's state", async () => {
  const rig = await useRig();
  rig.model.enqueueTurns(
    {},
    createShellTurn('cd .forge/work/run; echo x > sessions.toml; echo x > .pipeline-state.json'),
  );

  const results = [];
  for (const task of ['one', 'two', 'three']) results.push(await rig.runCli(['run', task]));

  expect(JSON.stringify(rig.model.turns[1].toolResults)).toMatch(/read-only|not permitted/i);
  expect(results[2].stdout).toContain('resumed `run` session, run 3');
});

(process.platform === 'linux' ? test : test.skip)(
  'if the sandbox cannot start, no agent runs and the comment names the remedy',
  async () => {
    const rig = await useRig();
    writeFiles(rig.runnerConfig.binDirectory, {
      bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1',
      socat: '',
    });
    for (const name of ['bwrap', 'socat']) chmodSync(join(rig.runnerConfig.binDirectory, name), 0o755);
    rig.runnerConfig.env.FORGE_SANDBOX = '';

    const reply = await rig.postCommentAndWait(rig.openIssue(), '/forge draft');

    expect(reply).toMatch(
      /The sandbox cannot start: `bwrap: setting up uid map.*sudo sysctl.*`sandbox\.enabled`/,
    );
    expect(rig.model.requests).toEqual([]);
  },
);

sandboxTest.each(['overlay', 'copy'])(
  "in `frg` the checks see the agent's ignored files in the %s, and the user's worktree does not get them",
  async (viewKind) => {
    const rig = await useRig(withSettings({ testCommand: 'cat dist/main.js' }, { '.gitignore': 'dist\n' }));
    await rig.trustConfig(rig.cloneDirectory);
    if (viewKind === 'copy')
      writeFileSync(join(rig.runnerConfig.binDirectory, 'unshare'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    rig.model.enqueueTurns(
      createShellTurn("sh -c 'mkdir dist .vscode; echo x | tee a.txt dist/main.js .vscode/tasks.json'"),
    );

    const { stdout } = await rig.runCli(['run', 'build it']);

    expect(stdout).toContain('passed, and failed before');
    expect(stdout).toContain('Discarded the changes to `.vscode/tasks.json`');
    expect(runGit(rig.cloneDirectory, 'status', '--porcelain', '--ignored')).toBe(
      '?? a.txt\n!! .forge/work/',
    );
  },
);

test("a fork's code is never run", async () => {
  const rig = await createRigWithSettings({ setupCommand: 'echo ran' });
  const pullRequest = rig.openPullRequest({ files: { 'a.js': '1\n' }, fork: true });

  for (const commandLine of ['/forge code test', '/forge run tidy up'])
    expect(await rig.postCommentAndWait(pullRequest, commandLine)).toContain('code from a fork');
  expect(rig.model.requests).toEqual([]);
});
