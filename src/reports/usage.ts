import type { Usage } from '../core/usage.ts';
import {
  formatCodeBlock,
  formatCount,
  formatInlineCode,
  formatTable,
  joinParagraphs,
} from '../markdown/format.ts';
import { formatTokenCount, formatUsd } from '../markdown/numbers.ts';
import type { UsageTotalRecord } from '../state/job-state.ts';
import { sumUsage } from '../state/usage.ts';

const MAX_ROWS = 20;
const MAX_BARS = 8;

export interface JobTotals {
  job: string;
  totals: UsageTotalRecord[];
}

interface UsageTotal extends Usage {
  runs: number;
  /** The number of turns with an unknown price, which `costUsd` excludes. */
  unpriced: number;
}

type UsageRows = (UsageTotal & { name: string })[];

export interface UsageSummary {
  total: UsageTotal;
  byJob: UsageRows;
  byCommand: UsageRows;
  byPrompt: UsageRows;
}

/** Aggregates the usage of `jobs` by job, command and prompt kind. Each list is sorted by descending cost. */
export function summarizeUsage(jobs: JobTotals[]): UsageSummary {
  const jobTotals = jobs.flatMap(({ job, totals }) => totals.map((total) => ({ ...total, job })));
  const groupBy = (key: 'job' | 'command' | 'prompt'): UsageRows =>
    [...new Set(jobTotals.map((row) => row[key]))]
      .map((name) => ({ name, ...sumTotals(jobTotals.filter((row) => row[key] === name)) }))
      .sort((a, b) => (b.costUsd ?? 0) - (a.costUsd ?? 0) || b.input - a.input);
  return {
    total: sumTotals(jobTotals),
    byJob: groupBy('job'),
    byCommand: groupBy('command'),
    byPrompt: groupBy('prompt'),
  };
}

export function renderUsageSummary(
  { total, byJob, byCommand, byPrompt }: UsageSummary,
  chart?: 'with chart',
): string {
  if (total.runs === 0) return 'No agent has run yet.';
  return joinParagraphs(
    `**${formatUsd(total.costUsd)}** for ${formatCount(total.runs, 'run')} in ${formatCount(byJob.length, 'job')}: ${formatTokenCount(total.input)} tokens in (${formatTokenCount(total.cached)} cached), ${formatTokenCount(total.output)} out.`,
    total.unpriced > 0 && `The cost excludes ${formatCount(total.unpriced, 'run')} whose price is unknown.`,
    chart && renderBarChart(byCommand.slice(0, MAX_BARS)),
    renderUsageTable('Command', byCommand),
    renderUsageTable('Prompt', byPrompt),
    renderUsageTable('Job', byJob),
  );
}

function sumTotals(totals: UsageTotalRecord[]): UsageTotal {
  const sumField = (key: 'runs' | 'unpriced'): number => totals.reduce((sum, total) => sum + total[key], 0);
  return {
    runs: sumField('runs'),
    unpriced: sumField('unpriced'),
    ...sumUsage(totals.map(({ usage }) => usage)),
  };
}

function renderUsageTable(heading: string, rows: UsageRows): string {
  const cells = rows
    .slice(0, MAX_ROWS)
    .map(({ name, runs, input, cached, output, costUsd }) => [
      formatInlineCode(name),
      String(runs),
      ...[input, cached, output].map(formatTokenCount),
      formatUsd(costUsd),
    ]);
  return joinParagraphs(
    formatTable([heading, 'Runs', 'Tokens in', 'Cached', 'Out', 'Cost'], cells),
    rows.length > MAX_ROWS && `The total includes ${rows.length - MAX_ROWS} cheaper ones.`,
  );
}

/** Renders a Mermaid bar chart of the cost of `rows`, or of their token counts if no row has a cost. */
function renderBarChart(rows: UsageRows): string {
  const hasCosts = rows.some(({ costUsd }) => costUsd);
  const barValues = rows.map(({ costUsd = 0, input, output }) => (hasCosts ? costUsd : input + output));
  const chartLines = [
    'xychart-beta',
    `  x-axis [${rows.map(({ name }) => `"${name.replace(/[^\w -]/g, '')}"`).join(', ')}]`,
    `  y-axis "${hasCosts ? 'US dollars' : 'Tokens'}" 0 --> ${Math.max(...barValues) || 1}`,
    `  bar [${barValues.join(', ')}]`,
  ];
  return formatCodeBlock(chartLines.join('\n'), 'mermaid');
}
