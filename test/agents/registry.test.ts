import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect } from '@jest/globals';
import { AGENTS } from '../../src/agents/registry.ts';
import { sandboxTest, useMachine } from '../sandbox/machines.ts';

beforeEach(() => {
  AGENTS.push({
    id: 'new_agent',
    configDirectory: { name: '.new-agent', variable: 'NEW_AGENT_DIR' },
    credentialPaths: ['.new-agent'],
    projectConfigPaths: { directories: ['.new-agent'], files: ['new-agent.json'] },
  });
});
afterEach(() => {
  AGENTS.pop();
});

sandboxTest(
  "every registered agent's credentials are hidden in a project that is the home directory",
  async () => {
    const credentialPaths = [
      ...['.claude/auth', '.claude.json', '.codex/auth', '.copilot/auth', '.config/github-copilot/auth'],
      ...['.local/share/opencode/auth', '.new-agent/auth'],
    ];
    const { runShell } = await useMachine({
      files: Object.fromEntries(
        [...credentialPaths, 'relocated/auth', 'notes'].map((path) => [path, 'canary']),
      ),
      env: ({ project }) => ({ HOME: project, NEW_AGENT_DIR: join(project, 'relocated') }),
    });
    const { output } = await runShell('grep -rlsx canary .', { access: 'read', writable: [] });
    expect(output).toBe('./notes\n');
  },
);

sandboxTest("a program cannot change any registered agent's project configuration", async () => {
  const paths = [
    ...['.claude/a', '.codex/a', '.opencode/a', '.mcp.json', 'opencode.json', 'opencode.jsonc'],
    ...['.github/hooks/a', '.github/extensions/a', '.github/copilot/a'],
    ...['.new-agent/a', 'nested/.new-agent/a', 'new-agent.json', 'README.md'],
  ];
  const { runShell, project } = await useMachine({
    files: Object.fromEntries(paths.map((path) => [path, 'original'])),
  });
  await runShell(`for path in ${paths.join(' ')}; do echo changed > $path; done`);
  expect(paths.filter((path) => readFileSync(join(project, path), 'utf8') !== 'original')).toEqual([
    'README.md',
  ]);
});
