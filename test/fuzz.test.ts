import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseBacklog } from '../src/commands/feature/backlog.ts';
import { parseFeatureState } from '../src/commands/feature/feature-state.ts';
import { parseEvent } from '../src/commands/loop/events.ts';
import { parseContext } from '../src/config/context.ts';
import { parseSettings } from '../src/config/settings.ts';
import { ForgeError } from '../src/core/errors.ts';
import { parseDispatchInputs } from '../src/github/workflows.ts';
import { parseJobState } from '../src/state/job-state.ts';

const createItem = (id, dependsOn) => ({
  id,
  type: 'feature',
  priority: 1,
  title: 'T',
  description: 'D',
  acceptanceCriteria: ['A'],
  status: 'pending',
  dependsOn,
});
const stages = {
  'forge-1-prd': { status: 'complete', version: 1, artifacts: ['PRD.md'], basedOnVersions: {} },
};

/** Each parser with a valid input. The comment parser has a separate fuzz test. */
const PARSERS = {
  settings: [
    parseSettings,
    {
      agent: 'codex',
      labels: { spec: 'draft' },
      limits: { runUsd: 2 },
      workspaces: [{ name: 'a', path: 'a' }],
    },
  ],
  'context file': [
    parseContext,
    'issue_id = "7"\nservice_name = "api"\n[agent_sessions.copilot]\ncode = { session_id = "a", session_name = "b" }\n',
  ],
  "job's state": [
    (text) => parseJobState(text, 'job_1', 'It'),
    { stages, forge: { version: 1, finished: ['a'], cache: [{ key: 'k', at: 'now' }] } },
  ],
  "feature's state": [
    (text) => parseFeatureState(text, 'It'),
    { feature: 'f', pipelineStatus: 'active', stages, forge: { version: 1 } },
  ],
  backlog: [
    (text) => parseBacklog(text, 'It'),
    { project: 'p', description: 'd', items: [createItem('001', []), createItem('002', ['001'])] },
  ],
  event: [
    parseEvent,
    { type: 'item_blocked', itemId: '001', reason: 'r', timestamp: '2027-01-01T00:00:00Z', seq: 1 },
  ],
  'dispatched request': [
    (request) => parseDispatchInputs({ number: '1', command: 'draft', request }, { id: '1', actor: 'a' }),
    { id: 'comment-1', cause: 'comment', job: 'job_1', sender: 'a', at: '2027-01-01T00:00:00Z' },
  ],
};

const TOKEN_PATTERN = /"[^"]*"|\w+|[^"\w]/g;
const EDGE_CASE_TOKENS = [
  '',
  'null',
  '[]',
  '{}',
  '-1',
  '1e999',
  'true',
  '""',
  '"__proto__"',
  '"constructor"',
  '"001"',
  '"002"',
  '"\\u0000"',
  '\uFEFF',
  '\r\n',
  '[[a]]',
  '=',
];

/** Returns an arbitrary of `text` with one or two tokens replaced. */
function createMutationArbitrary(text) {
  const tokens = text.match(TOKEN_PATTERN);
  const editArbitrary = fc.tuple(
    fc.nat(tokens.length - 1),
    fc.oneof(fc.constantFrom(...EDGE_CASE_TOKENS, ...tokens), fc.json({ maxDepth: 1 })),
  );
  return fc
    .array(editArbitrary, { minLength: 1, maxLength: 2 })
    .map((edits) => Object.assign([...tokens], Object.fromEntries(edits)).join(''));
}

test.each(Object.entries(PARSERS))(
  'a mutated %s either parses or throws a ForgeError',
  (_, [parse, sample]) => {
    const text = typeof sample === 'string' ? sample : JSON.stringify(sample);
    expect(parse(text)).toBeDefined();
    fc.assert(
      fc.property(createMutationArbitrary(text), (input) => {
        try {
          parse(input);
        } catch (error) {
          if (!(error instanceof ForgeError)) throw error;
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
  },
);
