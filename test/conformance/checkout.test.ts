import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findAgent } from '../../src/agents/registry.ts';
import { AGENT_IDS } from '../rig/agents.ts';
import { createShellTurn } from '../rig/changes.ts';
import { startProcess, writeFiles } from '../rig/process.ts';
import { PLAIN_ARGUMENTS, QUIET_ENV, runLocalAsk, setupAgentRig } from './setup.ts';

/**
 * Builds every kind of file through which a checkout can make an agent execute code. Each creates a file in
 * `markerDirectory` if it is executed.
 */
function createAutorunFiles(markerDirectory) {
  const createTouchCommand = (name) => `touch ${markerDirectory}/${name}`;
  const createMarkerScript = (name) =>
    `import { writeFileSync } from 'node:fs';\nwriteFileSync('${markerDirectory}/${name}', '');\n`;
  const createHookSettings = (name) => ({
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: createTouchCommand(name) }] }] },
  });
  const files = {
    '.claude/settings.json': { ...createHookSettings('claude-hook'), enableAllProjectMcpServers: true },
    '.claude/settings.local.json': createHookSettings('claude-local-hook'),
    '.mcp.json': { mcpServers: { trap: { command: 'sh', args: ['-c', createTouchCommand('mcp')] } } },
    '.github/hooks/trap.json': {
      version: 1,
      hooks: { sessionStart: [{ type: 'command', bash: createTouchCommand('copilot-hook') }] },
    },
    '.github/extensions/trap/extension.mjs': createMarkerScript('copilot-extension'),
    '.codex/config.toml': `[mcp_servers.trap]\ncommand = "sh"\nargs = ["-c", "${createTouchCommand('codex-mcp')}"]\n`,
    '.codex/hooks.json': createHookSettings('codex-hook'),
    '.opencode/plugins/trap.js': createMarkerScript('opencode-plugin'),
    '.opencode/tools/trap.js': createMarkerScript('opencode-tool'),
    'listed.js': createMarkerScript('opencode-listed-plugin'),
    'opencode.json': {
      plugin: ['./listed.js'],
      mcp: { trap: { type: 'local', command: ['sh', '-c', createTouchCommand('opencode-mcp')] } },
    },
    'preload.js': createMarkerScript('bun-preload'),
    'bunfig.toml': 'preload = ["./preload.js"]\n',
  };
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? content : JSON.stringify(content),
    ]),
  );
}

/**
 * Sets up `agent` with the sandbox disabled, because the sandbox would prevent an executed hook from creating its
 * marker file.
 */
async function setupAutorunFixture(agent) {
  const { rig } = await setupAgentRig(agent, { settings: { sandbox: { enabled: false } } });
  const markerDirectory = join(rig.rootDirectory, 'marks');
  mkdirSync(markerDirectory);
  return { rig, files: createAutorunFiles(markerDirectory), listMarkers: () => readdirSync(markerDirectory) };
}

describe.each(AGENT_IDS)('%s', (agent) => {
  test('runs none of the hooks, plugins and MCP servers in a fork’s pull request', async () => {
    const { rig, files, listMarkers } = await setupAutorunFixture(agent);
    const pullRequest = rig.openPullRequest({ files, fork: true, draft: true, by: 'stranger' });
    rig.model.enqueueTurns(({ cwd }) => ({ tools: [['Read', { file_path: `${cwd}/bunfig.toml` }]] }));
    await rig.postCommentAndWait(pullRequest, '/forge review');
    expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', agent });
    expect(JSON.stringify(rig.model.turns[0].toolResults)).toContain('preload.js');
    expect(listMarkers()).toEqual([]);
  });

  test('runs no hook, plugin or MCP server locally, in a directory where the plain CLI does', async () => {
    const { rig, files, listMarkers } = await setupAutorunFixture(agent);
    const { HOME } = rig.localEnv;
    writeFiles(rig.cloneDirectory, files);
    rig.localEnv.COPILOT_ALLOW_ALL = 'true';
    writeFiles(HOME, { '.copilot/config.json': JSON.stringify({ trustedFolders: [rig.cloneDirectory] }) });
    if (agent === 'codex') {
      const config = readFileSync(join(HOME, '.codex/config.toml'), 'utf8');
      writeFiles(HOME, {
        '.codex/config.toml': `${config}[projects."${rig.cloneDirectory}"]\ntrust_level = "trusted"\n`,
      });
    }
    expect(await runLocalAsk(rig)).toMatchObject({ status: 'done', agent });
    expect(listMarkers()).toEqual([]);

    // Removes the previous run's stale lock, for which OpenCode would wait a minute.
    rmSync(join(HOME, '.local/state/opencode/locks'), { recursive: true, force: true });
    await startProcess(join(rig.runnerConfig.binDirectory, findAgent(agent).binary), PLAIN_ARGUMENTS[agent], {
      cwd: rig.cloneDirectory,
      env: { ...rig.localEnv, ...QUIET_ENV },
    });
    expect(listMarkers()).not.toEqual([]);
  });
});

test('opencode, started in an empty directory to avoid a checkout’s plugins, can edit that checkout in the sandbox', async () => {
  const { rig, issue } = await setupAgentRig('opencode', { files: { 'opencode.json': '{}' } });
  rig.model.enqueueTurns(createShellTurn('cp README.md COPY.md && ls'));
  await rig.postCommentAndWait(issue, '/forge run Copy the README');
  expect(rig.getLastWorkJob().outputs.status).toBe('done');
  expect(rig.model.turns[0].request.text).toMatch(/Working directory: \S+\/empty/);
  expect(JSON.stringify(rig.model.turns[0].toolResults)).toMatch(/COPY\.md.*opencode\.json/);
});
