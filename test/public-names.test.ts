/**
 * Users' workflows, programs and stored comments depend on these names. Changing or removing one is a breaking change.
 */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import * as z from 'zod';
import { toActionOutputs } from '../src/action/outputs.ts';
import * as jsonOutput from '../src/cli/json-output.ts';
import { listSubcommandHelpEntries } from '../src/cli/subcommands.ts';
import { COMMAND_REGISTRY } from '../src/commands/registry.ts';
import { getFindingKey } from '../src/commands/review/review-comments.ts';
import { settingsSchema } from '../src/config/settings.ts';
import {
  formatCommentRequestId,
  formatLabelRequestId,
  formatPushRequestId,
} from '../src/core/request-ids.ts';
import {
  formatJobMarker,
  formatMarker,
  formatStopKey,
  formatUnroutedKey,
  SHARED_COMMENT_KEYS,
} from '../src/github/markers.ts';
import { getCommandFlags } from '../src/parser/command-definition.ts';
import { findMatchingCommands } from '../src/parser/command-registry.ts';
import { FLAG_DEFINITIONS } from '../src/parser/flags.ts';
import { getStandardLabels } from '../src/parser/labels.ts';
import { toJsonReport } from '../src/reports/json-report.ts';
import { summarizeUsage } from '../src/reports/usage.ts';
import { parseJobState } from '../src/state/job-state.ts';
import { ROOT } from './rig/bundle.ts';

const readSource = (path) => readFileSync(join(ROOT, path), 'utf8');
const ACTION = parse(readSource('action.yml'));
const TIME = '2026-01-02T03:04:05Z';

// Sets every optional field to a distinct value, so that a snapshot also detects a swapped or missing value.
const USAGE = { input: 100, cached: 60, cacheWrite: 30, output: 20, costUsd: 0.5, isEstimated: true };
const CONTEXT_WINDOW_USAGE = { tokens: 900, window: 1000, full: true };
const REPORT = toJsonReport(
  {
    command: 'issue draft',
    status: 'done',
    body: 'Body',
    notes: ['Note'],
    next: ['issue publish'],
    files: ['issue/issue.md'],
    jobCostUsd: 1.5,
    links: { comment: 'https://github.com/acme/shop/issues/1#issuecomment-2' },
    turns: [
      {
        agent: 'claude_code',
        prompt: 'init',
        reason: 'new session',
        promptBytes: 400,
        resumed: false,
        usage: USAGE,
        gauge: CONTEXT_WINDOW_USAGE,
      },
    ],
  },
  { job: 'job_1' },
);
const STATE = parseJobState(
  JSON.stringify({
    stages: {
      'issue-plan': {
        status: 'stale',
        startedAt: TIME,
        completedAt: '2026-01-02T03:05:00Z',
        version: 2,
        contentHash: 'hash',
        artifacts: ['code/README.md'],
        commitHash: 'sha',
        basedOnVersions: { 'issue-draft': 1 },
        stale: true,
      },
    },
    forge: {
      version: 1,
      sessions: { 'claude_code/issue': { clears: 1, runs: 3, gauge: CONTEXT_WINDOW_USAGE } },
      totals: [{ command: 'issue plan', prompt: 'delta', runs: 4, unpriced: 1, usage: USAGE }],
      requests: [
        {
          id: 'comment-2',
          command: 'issue plan',
          line: 'issue plan --lite',
          number: 1,
          sender: 'maintainer',
          at: TIME,
          run: '77',
          status: 'done',
          followUp: { id: 'comment-2.1', line: 'code create', number: 3 },
        },
      ],
    },
  }),
  'job_1',
  'The fixture',
);
const FEATURES = [
  {
    name: 'cart',
    folder: 'specs/shop/cart',
    epic: 'shop',
    nextStage: 'forge-2-tech',
    verifyStage: 'forge-1-prd',
    verifyState: 'fresh',
    nextCommand: 'feature tech',
    updatedAt: TIME,
  },
  { name: 'corrupt', folder: 'specs/corrupt', error: 'Invalid JSON' },
];

/** Lists the dotted path of each setting, with its allowed values if they are enumerated. */
function listSettingPaths(schema, path = '') {
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  const nestedPaths = [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, child]) =>
      listSettingPaths(child, path ? `${path}.${key}` : key),
    ),
    ...(schema.additionalProperties ? listSettingPaths(schema.additionalProperties, `${path}.*`) : []),
    ...(schema.items ? listSettingPaths(schema.items, `${path}[]`) : []),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((variant) => listSettingPaths(variant, path)),
  ];
  return nestedPaths.length > 0 ? nestedPaths : [values ? `${path}: ${values.join(' | ')}` : path];
}

test("the Action's inputs", () => {
  expect(Object.keys(ACTION.inputs)).toMatchSnapshot();
});

test("the Action's outputs, which action.yml declares", () => {
  const outputs = toActionOutputs(REPORT);
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(outputs).toMatchSnapshot();
});

test('the output of --json', () => {
  const outputs = {
    result: jsonOutput.toResultJson(REPORT),
    error: jsonOutput.toErrorJson('Message'),
    status: jsonOutput.toStatusJson(FEATURES, [{ job: 'job_1', state: STATE }]),
    usage: jsonOutput.toUsageSummaryJson(summarizeUsage([{ job: 'job_1', totals: STATE.forge.totals }])),
    doctor: jsonOutput.toDoctorJson([{ check: 'settings', result: 'ok', text: 'valid' }]),
    'loop status': jsonOutput.toLoopStatusJson(true, 'Body'),
    'loop answer': jsonOutput.toLoopAnswerJson('Body'),
  };
  expect(Object.keys(outputs)).toHaveLength(Object.keys(jsonOutput).length);
  expect(JSON.parse(JSON.stringify(outputs))).toMatchSnapshot();
});

test('the settings', () => {
  const paths = listSettingPaths(z.toJSONSchema(settingsSchema, { io: 'input' }));
  expect([...new Set(paths)].sort()).toMatchSnapshot();
});

test('the commands, aliases, flags and labels', () => {
  const listExtraFlags = (command) =>
    getCommandFlags(command).filter(
      (name) => FLAG_DEFINITIONS[name].on !== 'all' && !(command.agent && FLAG_DEFINITIONS[name].on),
    );
  expect({
    commands: COMMAND_REGISTRY.commands
      .map((command) => [command.name, ...listExtraFlags(command).sort()].join(' --'))
      .sort(),
    cliCommands: listSubcommandHelpEntries()
      .map(({ name, usage }) => `${name} ${usage}`.trim())
      .sort(),
    aliases: [...COMMAND_REGISTRY.aliases.keys()]
      .map(
        (alias) =>
          `${alias}: ${[...new Set(findMatchingCommands(COMMAND_REGISTRY, alias).map(({ name }) => name))].join(', ')}`,
      )
      .sort(),
    flags: Object.entries(FLAG_DEFINITIONS)
      .map(([name, { short, value, on }]) =>
        [`--${name}`, short && `-${short}`, value && `<${value}>`, on && `(${on})`].filter(Boolean).join(' '),
      )
      .sort(),
    labels: getStandardLabels(COMMAND_REGISTRY).map(({ name }) => name),
  }).toMatchSnapshot();
});

test('the markers and their keys', () => {
  const literalKinds = globSync('{src,app}/**/*.ts', { cwd: ROOT }).flatMap(
    (path) => readSource(path).match(/<!-- forge:\w+/g) ?? [],
  );
  expect({
    literalKinds: [...new Set(literalKinds)].sort(),
    markers: [
      formatMarker({ key: 'key', isWorking: true }),
      formatMarker({ key: 'key', isWorking: false }),
      formatJobMarker('job_1'),
    ],
    keys: [
      ...Object.values(SHARED_COMMENT_KEYS),
      formatCommentRequestId({ id: 2, inReview: false }),
      formatCommentRequestId({ id: 2, inReview: true }),
      formatLabelRequestId(1, 'forge:draft', TIME),
      formatPushRequestId(1, '0123456789abcdef', TIME),
      formatStopKey({ at: TIME }),
      formatUnroutedKey('comment-2'),
      getFindingKey('id'),
    ],
  }).toMatchSnapshot();
});
