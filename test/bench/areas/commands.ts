import assert from 'node:assert';
import { formatTable } from '../../../src/markdown/format.ts';
import { CASES } from '../commands/cases.ts';
import { populateRepository, prepareCase, SIZES } from '../commands/fixture.ts';
import { INTERFACES } from '../commands/interfaces.ts';
import { createMaxTargetRow, createMetricRow } from '../rows.ts';
import { countApiCalls, LATENCY_MS, withRig } from '../timing.ts';

const CONFIGURATIONS = Object.keys(INTERFACES).flatMap((interfaceName) =>
  Object.keys(SIZES).map((size) => ({ interfaceName, size })),
);
const METRIC_LABELS = {
  step: 'work step to first model request',
  first: 'to first model request',
  total: 'in all',
  calls: 'API calls',
};

/** Pairs of interface and repository size. The Action and the App share the work step, so each is measured at one size. */
const DEFAULT_CONFIGURATIONS = ['Action small', 'App large', 'frg small', 'frg large'];

/**
 * Runs every command in the first of `DEFAULT_CONFIGURATIONS`, and one command per kind in the others. With `only`,
 * runs the cases whose label matches it, such as `App small pr merge`; `.` selects all cases in all configurations.
 */
export async function measureArea({ only }) {
  const rows = [];
  for (const { interfaceName, size } of CONFIGURATIONS) {
    const { create, open, unsupportedCommands = [] } = INTERFACES[interfaceName];
    const configuration = `${interfaceName} ${size}`;
    const formatLabel = ({ command }) => `${configuration} ${command.name}`;
    const cases = CASES.filter(({ command }) => !unsupportedCommands.includes(command.name)).filter(
      (benchmarkCase) =>
        only
          ? new RegExp(only).test(formatLabel(benchmarkCase))
          : configuration === DEFAULT_CONFIGURATIONS[0] ||
            (benchmarkCase.isRepresentative && DEFAULT_CONFIGURATIONS.includes(configuration)),
    );
    if (cases.length === 0) continue;
    const measureCases = async (rig) => {
      const client = await open(rig, { dependencyFiles: populateRepository(rig, SIZES[size]) });
      // A warm-up run, which also creates the state branch.
      await timeCase(
        rig,
        client,
        CASES.find(({ command }) => command.name === 'ask'),
      );
      for (const benchmarkCase of cases) {
        const metrics = await timeCase(rig, client, benchmarkCase);
        console.error(formatLabel(benchmarkCase), JSON.stringify(metrics));
        for (const [metric, value] of Object.entries(metrics)) {
          const createRow =
            metric === 'step' && size === 'small' && !benchmarkCase.hasChecks
              ? createMaxTargetRow
              : createMetricRow;
          const name = `${formatLabel(benchmarkCase)}, ${METRIC_LABELS[metric]}`;
          const unit = metric === 'calls' ? 'calls' : 'ms';
          rows.push({
            ...createRow(name, value, unit, 1500),
            kind: benchmarkCase.kind,
            interfaceName,
            size,
            metric,
          });
        }
      }
    };
    await withRig({}, measureCases, create);
  }
  assert(rows.length > 0, `--only ${only} matches no case label. Example label: \`App large pr merge\`.`);
  return rows;
}

async function timeCase(rig, client, benchmarkCase) {
  const { command, text } = benchmarkCase;
  const thread = await prepareCase(rig, client, benchmarkCase);
  const [requestIndex, initialCallCount, startMs] = [
    rig.model.requests.length,
    countApiCalls(rig),
    performance.now(),
  ];
  rig.github.latencyMs = LATENCY_MS;
  const stepStartTimes = await client.sendCommand(thread, `${command.name} ${text}`.trim(), command);
  const totalMs = Math.round(performance.now() - startMs);
  rig.github.latencyMs = 0;
  const firstRequestMs = rig.model.requests[requestIndex]?.at;
  assert(firstRequestMs || !command.agent, `Expected a model request for ${command.name}; received none.`);
  const stepStartMs = stepStartTimes.findLast((startedAtMs) => startedAtMs < firstRequestMs);
  return {
    ...(stepStartMs && { step: Math.round(firstRequestMs - stepStartMs) }),
    ...(firstRequestMs && { first: Math.round(firstRequestMs - startMs) }),
    total: totalMs,
    calls: countApiCalls(rig) - initialCallCount,
  };
}

/** Renders a table of the maximum of each metric per command kind, with times in seconds. */
export function summarizeRows(rows) {
  const configurations = CONFIGURATIONS.filter(({ interfaceName, size }) =>
    rows.some((row) => row.interfaceName === interfaceName && row.size === size),
  );
  const lines = [...new Set(rows.map(({ kind }) => kind))].map((kind) => {
    const formatMaximum = (criteria) => {
      const matchingRows = rows.filter((row) =>
        Object.entries({ kind, ...criteria }).every(([key, expectedValue]) => row[key] === expectedValue),
      );
      if (matchingRows.length === 0) return '–';
      const maxValue = Math.max(...matchingRows.map(({ value }) => value));
      const text = criteria.metric === 'calls' ? String(maxValue) : (maxValue / 1000).toFixed(1);
      return matchingRows.some(({ met }) => met === false) ? `**${text}, missed**` : text;
    };
    return [
      kind,
      formatMaximum({ metric: 'step', size: 'small' }),
      ...configurations.map((configuration) =>
        ['first', 'total'].map((metric) => formatMaximum({ ...configuration, metric })).join(' / '),
      ),
      formatMaximum({ metric: 'calls' }),
    ];
  });
  const header = [
    'Kind',
    'Work step, small',
    ...configurations.map(({ interfaceName, size }) => `${interfaceName}, ${size}`),
    'API calls',
  ];
  return `The worst of each kind, in seconds to the first model request / in all:\n\n${formatTable(header, lines)}`;
}
