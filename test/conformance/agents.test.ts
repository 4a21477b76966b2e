import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { findAgent } from '../../src/agents/registry.ts';
import { AGENT_IDS, linkNpm, readNpmEnv } from '../rig/agents.ts';
import { API_KEY } from '../rig/model.ts';
import { runGit, waitUntil } from '../rig/process.ts';
import { runLocalAsk, setupAgentRig, sumBilledTokens } from './setup.ts';

const CONTEXT_OVERFLOW_MESSAGE = 'prompt is too long: 1250000 tokens > 1000000 maximum';

const createReadmeReadCall = (cwd) => ['Read', { file_path: `${cwd}/README.md` }];

/** Whether the transcript of `agent` on the work job's runner contains `text`. */
function hasTranscriptText(rig, agent, text) {
  const cwd = join(rig.getLastWorkJob().folders.temp, 'forge/homes', agent, 'issue');
  const globs = [...findAgent(agent).getTranscriptGlobs('*'), '.local/share/opencode/*.db*'];
  return globSync(globs, { cwd, dot: true, absolute: true }).some((path) =>
    readFileSync(path).includes(text),
  );
}

/** Kills the agent's CLI, searching only this test's descendant processes, and leaves Forge running. */
function killAgent(agent) {
  const processRows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const descendantPids = new Set([String(process.pid)]);
  for (const parentPid of descendantPids)
    for (const [pid, ppid] of processRows) if (ppid === parentPid) descendantPids.add(pid);
  const agentProcesses = processRows.filter(
    ([pid, , file]) => descendantPids.has(pid) && file.endsWith(`/${findAgent(agent).binary}`),
  );
  expect(agentProcesses).not.toEqual([]);
  for (const [pid] of agentProcesses) process.kill(Number(pid), 'SIGKILL');
}

describe.each(AGENT_IDS)('%s', (agent) => {
  test('writes an output, resumes on a new runner, and reports usage per turn', async () => {
    const { rig, issue } = await setupAgentRig(agent);
    // Each turn makes two requests, so the session's total is 1,000 tokens and then 1,800.
    rig.model.enqueueTurns({
      files: { 'issue.md': 'First draft.\n' },
      say: 'I remember the heron.',
      tokens: 500,
    });
    const firstReply = await rig.postCommentAndWait(issue, '/forge draft');
    expect(firstReply).toContain('First draft.');
    expect(firstReply).toContain(`new \`issue\` session, run 1, \`${agent}\``);
    expect(rig.getLastWorkJob().outputs).toMatchObject({ 'input-tokens': '1000', 'context-tokens': '500' });
    expect(rig.getLastWorkJob().log).toMatch(/(write|create|apply_patch) \S+issue\.md/i);

    rig.model.enqueueTurns(({ cwd }) => ({
      tools: [createReadmeReadCall(cwd)],
      files: { 'issue.md': null },
      say: 'UNCHANGED: issue.md',
      tokens: 400,
    }));
    const secondReply = await rig.postCommentAndWait(issue, '/forge draft');
    expect(secondReply).toContain('**Delta prompt**');
    expect(secondReply).toContain('resumed `issue` session, run 2');
    expect(rig.model.turns[1].request.text).toContain('I remember the heron.');
    expect(JSON.stringify(rig.model.turns[1].toolResults)).toContain('# Shop');
    expect(rig.getLastWorkJob().outputs).toMatchObject({ 'input-tokens': '800', 'context-tokens': '400' });

    const { runs } = rig.readJobState(issue).forge;
    expect(runs.map(({ usage }) => usage)).toMatchObject(rig.model.turns.map(sumBilledTokens));
    expect(runs[1].usage.costUsd).toBeGreaterThan(0);
    expect(runs[1].usage.costUsd).toBeLessThan(runs[0].usage.costUsd);
  });

  test('resumes after being killed during a turn', async () => {
    const { rig, issue } = await setupAgentRig(agent);
    const longDraft = `${'A line of a long draft.\n'.repeat(4000)}The heron is last.\n`;
    rig.model.enqueueTurns({
      files: { 'issue.md': longDraft },
      async after() {
        await waitUntil(() => hasTranscriptText(rig, agent, 'The heron is last.'));
        killAgent(agent);
      },
    });
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('failed');
    const [completedRequest, interruptedRequest] = rig.model.requests;
    expect(Number(rig.getLastWorkJob().outputs['input-tokens'])).toBe(
      completedRequest.usage.input + Math.ceil(interruptedRequest.bytes / 4),
    );

    const reply = await rig.postCommentAndWait(issue, '/forge retry');
    expect(reply).toContain('**Retry prompt**');
    expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', resumed: 'true' });
    expect(rig.model.turns[1].request.text).toContain('The heron is last.');
  });

  test('resumes locally, and starts a new session in the same command if the transcript is deleted', async () => {
    const { rig } = await setupAgentRig(agent);
    rig.model.enqueueTurns({ say: 'I remember the heron.' });
    expect(await runLocalAsk(rig)).toMatchObject({ status: 'done', prompt: 'init', agent });
    expect(await runLocalAsk(rig)).toMatchObject({ status: 'done', prompt: 'delta', resumed: true });
    expect(rig.model.turns[1].request.text).toContain('I remember the heron.');

    rmSync(join(rig.cloneDirectory, '.forge/work/ask/sessions', agent, 'ask/transcript'), {
      recursive: true,
    });
    expect(await runLocalAsk(rig)).toMatchObject({
      status: 'done',
      prompt: 'init',
      promptReason: 'the agent could not resume the saved session',
    });
    expect(rig.model.turns[2].request.text).not.toContain('I remember the heron.');
  });

  test('names the `agent-key` input when the key is invalid, after at most 4 requests', async () => {
    const { rig, issue } = await setupAgentRig(agent);
    rig.runnerConfig.secrets.FORGE_AGENT_KEY = `${API_KEY}-wrong`;
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain(
      'Check the secret passed as the `agent-key` input.',
    );
    expect(rig.model.requests.length).toBeLessThanOrEqual(4);
  });

  test.each([
    ['a rate limit', 429, 'Slow down.', 'rate limit was reached'],
    ['a full context', 400, CONTEXT_OVERFLOW_MESSAGE, 'with `--clear`'],
  ])('reports the remedy for %s', async (_, status, message, remedy) => {
    const { rig, issue } = await setupAgentRig(agent);
    rig.model.defaultTurn = { error: { status, message } };
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain(remedy);
  });

  test('continues after compacting a long session, and counts the compaction request', async () => {
    const { rig, issue } = await setupAgentRig(agent, { settings: { limits: { runUsd: 40 } } });
    await rig.postCommentAndWait(issue, '/forge draft');
    // Claude Code and Codex compact on the reported token count; the other agents on a context overflow error.
    const compactsOnTokenCount = ['claude_code', 'codex'].includes(agent);
    rig.model.enqueueTurns((turn) => ({
      files: { 'issue.md': 'Second draft.\n' },
      lateError: !compactsOnTokenCount && { status: 400, message: CONTEXT_OVERFLOW_MESSAGE },
      get tokens() {
        return compactsOnTokenCount && turn.requests.length === 2 ? 990_000 : 1000;
      },
    }));
    rig.model.defaultTurn = { files: { 'issue.md': null } };
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('Second draft.');

    const turns = rig.model.turns.slice(1);
    expect(turns[1].prompt).toMatch(/summar/i);
    const requests = turns.flatMap((turn) => turn.requests);
    expect(rig.readJobState(issue).forge.runs[1].usage).toMatchObject(sumBilledTokens({ requests }));
  });

  test('stops at the cost limit during a turn, and retry resumes the session', async () => {
    const { rig, issue } = await setupAgentRig(agent, { settings: { limits: { runUsd: 0.2 } } });
    // The second response exceeds `runUsd`. The model then hangs, so only the cost limit can end the turn.
    rig.model.enqueueTurns((turn) => ({
      tools: [createReadmeReadCall(turn.cwd), createReadmeReadCall(turn.cwd)],
      get tokens() {
        return turn.requests.length > 1 ? 150_000 : 1000;
      },
      after: () => new Promise(() => {}),
    }));
    const limitReply = await rig.postCommentAndWait(issue, '/forge draft');
    expect(limitReply).toContain('The run reached the limit of $0.20 for one run. Type `/forge retry`');
    expect(Number(rig.getLastWorkJob().outputs['cost-usd'])).toBeGreaterThan(0.2);

    await rig.postCommentAndWait(issue, '/forge retry');
    expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', prompt: 'retry', resumed: 'true' });
  });

  test('uses the selected model and effort, and modifies no file under a read command', async () => {
    const { rig } = await setupAgentRig(agent);
    const [model, modelArgument] = {
      claude_code: ['claude-opus-4-6'],
      opencode: ['claude-opus-4-6', 'anthropic/claude-opus-4-6'],
      github_copilot: ['claude-opus-4-6'],
      codex: ['gpt-6.3-astra'],
    }[agent];
    rig.model.enqueueTurns(({ cwd }) => ({
      tools: [
        ['Write', { file_path: `${cwd}/written.txt`, content: 'x' }],
        ['Bash', { command: 'echo x > run.txt' }],
      ],
    }));
    expect(await runLocalAsk(rig, '--model', modelArgument ?? model, '--effort', 'low')).toMatchObject({
      status: 'done',
    });
    expect(rig.model.turns[0].request.body.model).toBe(model);
    expect(rig.model.turns[0].request.text).toContain('"effort":"low"');
    expect(runGit(rig.cloneDirectory, 'status', '--porcelain')).toBe('');
  });

  test('runs commands and changes the checkout under a write command', async () => {
    const { rig } = await setupAgentRig(agent);
    rig.model.enqueueTurns(({ cwd }) => ({
      tools: [
        ['Write', { file_path: `${cwd}/written.txt`, content: 'written\n' }],
        ['Bash', { command: 'cat written.txt > run.txt' }],
      ],
    }));
    expect(await rig.runCli(['run', 'Add two files'])).toMatchObject({ code: 0 });
    expect(readFileSync(join(rig.cloneDirectory, 'run.txt'), 'utf8')).toBe('written\n');
  });

  test('is installed at its pinned version, and only when a command will run', async () => {
    const { rig, issue } = await setupAgentRig(agent);
    const { binary, install } = findAgent(agent);
    rmSync(join(rig.runnerConfig.binDirectory, binary));
    linkNpm(rig);
    Object.assign(rig.runnerConfig.env, readNpmEnv());
    const installedVersions = [];
    rig.runnerConfig.afterJob = ({ folders }) => {
      const manifestPaths = globSync(`forge/*/node_modules/${install.package}/package.json`, {
        cwd: folders.tools,
        absolute: true,
      });
      installedVersions.push(...manifestPaths.map((path) => JSON.parse(readFileSync(path, 'utf8')).version));
    };

    await rig.postCommentAndWait(issue, '/forge status');
    await rig.postCommentAndWait(issue, '/forge draft --agent nobody');
    expect(installedVersions).toEqual([]);
    await rig.postCommentAndWait(issue, '/forge draft');
    expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', agent });
    expect(installedVersions).toEqual([expect.stringContaining(install.version)]);
  });
});
