import { expect, test } from '@jest/globals';
import { codex } from '../../src/agents/codex.ts';
import { createUserLogin } from '../../src/hosts/local/agent-runtime.ts';
import { useTempDirectory } from '../sandbox/machines.ts';

test('computes the usage of a turn as the difference between Codex session totals', async () => {
  const events = [
    { type: 'thread.started', thread_id: 'one' },
    { type: 'turn.completed', usage: { input_tokens: 1800, cached_input_tokens: 700, output_tokens: 30 } },
  ];
  const recordedUsages = [];
  await codex.runRequest({
    resumeSessionId: 'one',
    previousUsage: { input: 1000, cached: 200, cacheWrite: 0, output: 20 },
    login: createUserLogin({ env: {}, userHome: useTempDirectory() }),
    cwd: useTempDirectory(),
    directories: { home: useTempDirectory() },
    async shareLogin() {},
    recordResponse: ({ usage }) => recordedUsages.push(usage),
    async launchCli({ onLine }) {
      for (const event of events) onLine(JSON.stringify(event));
      return { code: 0 };
    },
  });
  expect(recordedUsages).toEqual([{ input: 800, cached: 500, cacheWrite: 0, output: 10 }]);
});
