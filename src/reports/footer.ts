import type { Report } from '../core/handler-result.ts';
import type { ContextWindowUsage, TurnMetrics } from '../core/usage.ts';
import { formatKilobytes, formatTokenCount, formatUsd } from '../markdown/numbers.ts';
import { sumUsage } from '../state/usage.ts';

/** Renders the prompt kind, session, token usage, cost and links of a report as a blockquote. */
export function renderFooter({ turns, jobCostUsd, links }: Report): string {
  const markdownLinks = (['state', 'log'] as const).flatMap((name) =>
    links[name] ? `[${name}](${links[name]})` : [],
  );
  const footerParts = [...formatTurnMetrics(turns, jobCostUsd), ...markdownLinks];
  return footerParts.length > 0 ? `> ${footerParts.join(' · ')}` : '';
}

export function formatContextWindowUsage({ tokens: usedTokens, window }: ContextWindowUsage): string {
  return `${Math.round((100 * usedTokens) / window)}% of ${formatTokenCount(window).replace('.0', '')}`;
}

function formatTurnMetrics(turns: TurnMetrics[], jobCostUsd: number | undefined): string[] {
  const [firstTurn] = turns;
  if (!firstTurn) return ['No model call'];
  const usage = sumUsage(turns.map((turn) => turn.usage));
  const contextWindowUsage = turns.at(-1)?.gauge;
  return [
    formatPromptMetrics(firstTurn) + (turns.length > 1 ? `, first of ${turns.length} turns` : ''),
    `${firstTurn.resumed ? 'resumed' : 'new'} \`${firstTurn.group}\` session, run ${firstTurn.run}, \`${firstTurn.agent}\``,
    firstTurn.unmeasured
      ? 'tokens unknown'
      : `${formatTokenCount(usage.input)} tokens in (${formatTokenCount(usage.cached)} cached), ${formatTokenCount(usage.output)} out${usage.isEstimated ? ' (partly estimated)' : ''}`,
    formatUsd(usage.costUsd) + (jobCostUsd === undefined ? '' : `, job total ${formatUsd(jobCostUsd)}`),
    ...(contextWindowUsage ? [`context ${formatContextWindowUsage(contextWindowUsage)}`] : []),
  ];
}

function formatPromptMetrics({ prompt, promptBytes, initBytes, reason, autoRetried }: TurnMetrics): string {
  const name = { init: 'Init', delta: 'Delta', retry: 'Retry' }[prompt];
  const detail =
    reason ?? (prompt === 'delta' && initBytes ? `init was ${formatKilobytes(initBytes)}` : undefined);
  return `**${name} prompt** (${[formatKilobytes(promptBytes), detail].filter(Boolean).join('; ')})${autoRetried ? ', then a retry prompt' : ''}`;
}
