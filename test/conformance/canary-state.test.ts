import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { AGENT_IDS } from '../rig/agents.ts';
import { createShellTurn } from '../rig/changes.ts';
import { runGit, writeFiles } from '../rig/process.ts';
import { enablePushProtection, findLeaks } from '../rig/refs.ts';
import { sandboxTest } from '../sandbox/machines.ts';
import { getModelInput, HOSTS, setupAgentRig } from './setup.ts';

const [TOKEN, PLAINTEXT, ISSUE_TEXT] = ['FAKE_TOKEN_0123', 'plaintext7f3a91', 'body83b2f6a5'];

describe.each(AGENT_IDS)('%s', (agent) => {
  sandboxTest("a checkout's settings disable `frg`'s sandbox only after approval", async () => {
    const { rig } = await setupAgentRig(agent);
    const markerPath = join(rig.rootDirectory, 'escaped');
    const settings = { agent, sandbox: { enabled: false }, setupCommand: `touch ${markerPath}` };
    writeFiles(rig.cloneDirectory, { 'forge.config.json': JSON.stringify(settings) });

    const { code, stderr } = await rig.runCli(['run', 'Look around']);
    expect([code, rig.model.requests, existsSync(markerPath)]).toEqual([2, [], false]);
    expect(stderr).toMatch(/sandbox\.enabled.*frg config trust/s);

    await rig.runCli(['config', 'trust']);
    expect(await rig.runCli(['run', 'Look around'])).toMatchObject({ code: 0 });
    expect(existsSync(markerPath)).toBe(true);
  });

  test.each(Object.keys(HOSTS))(
    'on the host %s the daily limit stops one job, and the next makes no request',
    async (host) => {
      const { rig, issue } = await setupAgentRig(agent, { settings: { limits: { dayUsd: 0.1 } } });
      const { runCommand } = await HOSTS[host](rig);
      // The tool call requires a second model request, which only `limits.dayUsd` prevents.
      rig.model.defaultTurn = ({ cwd }) => ({
        tokens: 100_000,
        tools: [['Read', { file_path: `${cwd}/README.md` }]],
      });

      for (const thread of [issue, rig.openIssue()])
        expect(await runCommand(thread, 'issue triage')).toContain("$0.10 for this repository's runs today");
      expect(rig.model.requests).toHaveLength(1);
    },
  );

  test.each([
    ['no ref gets a rejected token, an encrypted path or the issue', true, []],
    ['control: without push protection and the filter, the branch has both', false, [TOKEN, PLAINTEXT]],
  ])('%s', async (_, isProtected, expected) => {
    const { rig } = await setupAgentRig(agent, {
      files: isProtected ? { '.gitattributes': 'vault.txt filter=git-crypt\n' } : {},
    });
    if (isProtected) enablePushProtection(rig.github.gitDir, TOKEN);
    const issue = rig.openIssue({ body: `My token is ${ISSUE_TEXT}` });
    rig.model.enqueueTurns(
      createShellTurn(`echo ${PLAINTEXT} > vault.txt; echo a > a.txt`),
      createShellTurn(`echo ${TOKEN} > config.ini`),
    );

    await rig.postCommentAndWait(issue, '/forge run Fill the vault');
    await rig.postCommentAndWait(issue, '/forge run Add the settings');

    expect(rig.github.readFile(`forge/issue-${issue.number}`, 'a.txt')).toBe('a');
    expect(findLeaks(rig.github.gitDir, [TOKEN, PLAINTEXT, ISSUE_TEXT])).toEqual(expected);
  });

  test.each([
    ['committing the work of `frg` stores neither an encrypted path nor the issue', true, []],
    ['control: without the filter, that commit has the plaintext', false, [PLAINTEXT]],
  ])('%s', async (_, isEncrypted, expected) => {
    const { rig } = await setupAgentRig(agent, { files: { '.gitattributes': 'vault.txt filter=rot13\n' } });
    const { cwd, runCommand } = await HOSTS.frg(rig);
    if (isEncrypted) runGit(cwd, 'config', 'filter.rot13.clean', 'tr a-z n-za-m');
    rig.model.enqueueTurns(createShellTurn(`echo ${PLAINTEXT} > vault.txt`));

    await runCommand(rig.openIssue({ body: `My token is ${ISSUE_TEXT}` }), 'code create');
    runGit(cwd, 'add', '--all');
    runGit(cwd, 'commit', '--quiet', '--message', 'Fill the vault');

    expect(getModelInput(rig)).toContain(ISSUE_TEXT);
    expect(runGit(cwd, 'ls-files')).toContain('vault.txt');
    expect(findLeaks(cwd, [PLAINTEXT, ISSUE_TEXT])).toEqual(expected);
    expect(findLeaks(rig.github.gitDir, [PLAINTEXT, ISSUE_TEXT])).toEqual([]);
  });
});
