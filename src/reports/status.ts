import { formatCount, formatInlineCode, formatTable, joinParagraphs } from '../markdown/format.ts';
import { formatTokenCount, formatUsd } from '../markdown/numbers.ts';
import type { JobState } from '../state/job-state.ts';
import { getStageKey } from '../state/stages.ts';
import { getJobUsage } from '../state/usage.ts';
import { formatContextWindowUsage } from './footer.ts';

export function renderJobStatus(job: string, state: JobState): string {
  const { requests, sessions, totals } = state.forge;
  if (requests.length === 0) return `Forge has not worked on \`${job}\` yet.`;
  const usage = getJobUsage(state);
  const turnCount = totals.reduce((sum, total) => sum + total.runs, 0);
  const stageRows = Object.entries(state.stages).map(([key, stage]) => {
    const latestRequest = requests.findLast(({ command }) => getStageKey(command) === key);
    const status = latestRequest && latestRequest.status !== 'done' ? latestRequest.status : stage.status;
    return [
      formatInlineCode(latestRequest?.command ?? key),
      status,
      String(stage.version ?? ''),
      stage.completedAt ?? '',
    ];
  });
  const sessionRows = Object.entries(sessions).map(([key, session]) => [
    ...key.split('/').map(formatInlineCode),
    String(session.runs),
    session.gauge ? formatContextWindowUsage(session.gauge) : '',
  ]);
  return joinParagraphs(
    `**\`${job}\`**: ${formatCount(turnCount, 'run')}, ${formatTokenCount(usage.input)} tokens in, ${formatTokenCount(usage.output)} out, ${formatUsd(turnCount > 0 ? usage.costUsd : 0)}.`,
    formatTable(['Command', 'Status', 'Version', 'Last completed'], stageRows),
    sessionRows.length > 0 && formatTable(['Agent', 'Session', 'Runs', 'Context'], sessionRows),
  );
}
