import { expect, test } from '@jest/globals';
import { COMMAND_REGISTRY } from '../../src/commands/registry.ts';
import { parseSettings } from '../../src/config/settings.ts';
import { selectAgent } from '../../src/turns/agent-selection.ts';

const settings = parseSettings(
  JSON.stringify({
    model: 'opus',
    effort: 'high',
    perCommand: { 'pr review': { agent: 'codex', effort: 'low' }, 'issue triage': { model: 'haiku' } },
  }),
);

test.each([
  ['issue draft', {}, ['claude_code', 'opus', 'high']],
  ['issue triage', {}, ['claude_code', 'haiku', 'high']],
  ['issue triage', { model: 'sonnet[1m]' }, ['claude_code', 'sonnet[1m]', 'high']],
  ['issue triage', { agent: 'opencode' }, ['opencode', undefined, undefined]],
  ['pr review', {}, ['codex', undefined, 'low']],
  ['pr review', { agent: 'claude_code' }, ['claude_code', 'opus', 'high']],
])('%s with %j runs %j', (command, flags, expected) => {
  const { agent, model, effort } = selectAgent(COMMAND_REGISTRY, flags, command, settings);
  expect([agent.id, model, effort]).toEqual(expected);
});

test.each(['--help', '{file:notes.txt}', 'a b', 'a"b'])('rejects %s as a model name', (model) => {
  expect(() => selectAgent(COMMAND_REGISTRY, { model }, 'ask', settings)).toThrow('Invalid model');
});

test('settings for a command that does not exist are an error', () => {
  const misspelledSettings = parseSettings('{"perCommand": {"pr reveiw": {}}}');
  expect(() => selectAgent(COMMAND_REGISTRY, {}, 'ask', misspelledSettings)).toThrow('such as `pr review`');
});
