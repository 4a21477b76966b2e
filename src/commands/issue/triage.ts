import * as z from 'zod';
import { memoizeAsync } from '../../core/once.ts';
import type { ContextItem } from '../../engine/turn.ts';
import { findSimilarIssues, type IssueTitle } from '../../github/issues.ts';
import { addLabels, type Label, listLabels, removeLabel } from '../../github/labels.ts';
import type { CommandContext, Handler } from '../../handler/handler.ts';
import { formatBulletList, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { removeInvisibleCharacters } from '../../markdown/hidden-text.ts';
import { sanitizeLine, sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { getLabelCommandLine, LABEL_PREFIX, NEEDS_INFO_LABEL } from '../../parser/labels.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { parseJsonOutput, runCommandTurn } from '../../turns/command-turn.ts';

const triageSchema = z.object({
  type: z.enum(['bug', 'feature', 'question', 'docs', 'chore']),
  priority: z.enum(['critical', 'high', 'medium', 'low']),
  summary: z.string().min(1),
  missing: z.array(z.string()).max(10).default([]),
  duplicates: z
    .array(z.object({ number: z.int(), why: z.string() }))
    .max(10)
    .default([]),
  labels: z.array(z.string()).max(10).default([]),
});

type Triage = z.infer<typeof triageSchema>;

export const issueTriageHandler: Handler<{ labels: string[]; answered?: boolean }> = {
  async execute(context) {
    const getCandidates = memoizeAsync(() => fetchTriageCandidates(context));
    getCandidates();
    const turnOutput = await runCommandTurn(context, {
      contextItems: await loadThreadContext(context),
      fetchContextItems: () =>
        getCandidates().then(({ labels, issues }) => buildCandidateContext(labels, issues)),
      schemas: { 'triage.json': triageSchema },
    });
    const { labels, issues } = await getCandidates();
    const agentTriage = parseJsonOutput(turnOutput, 'triage.json', triageSchema);
    const selectedLabels = new Set(agentTriage.labels.map((name) => name.toLowerCase()));
    const isAutoTriageEnabled = context.config.settings.autoTriage !== 'off';
    const needsInfo = isAutoTriageEnabled && agentTriage.missing.length > 0;
    const isAnswered =
      isAutoTriageEnabled && !needsInfo && (context.thread?.labels.some(isNeedsInfo) ?? false);
    const existingLabels = labels
      .map(({ name }) => name)
      .filter((name) => selectedLabels.has(name.toLowerCase()));
    const triage = {
      ...agentTriage,
      labels: [
        ...existingLabels.filter((name) => !(isAutoTriageEnabled && isNeedsInfo(name))),
        ...(needsInfo ? [NEEDS_INFO_LABEL] : []),
      ],
      duplicates: agentTriage.duplicates.filter(({ number }) =>
        issues.some((issue) => issue.number === number),
      ),
    };
    const shouldApplyLabels = context.shouldPublish && (triage.labels.length > 0 || isAnswered);
    const body = renderTriage(triage, shouldApplyLabels);
    const isSilent = context.request.cause === 'intake' && context.config.settings.autoTriage === 'labels';
    return {
      status: isSilent ? 'skipped' : 'done',
      body,
      files: { ...turnOutput.files, [`${turnOutput.directory}/triage.md`]: `${body}\n` },
      ...(shouldApplyLabels && { plan: { labels: triage.labels, answered: isAnswered } }),
    };
  },

  payloadSchema: z.object({ labels: z.array(z.string()), answered: z.boolean().optional() }),

  async publish({ host, thread }, result) {
    if (!host.github || !thread) return result;
    const { labels, answered: isAnswered } = result.plan;
    if (labels.length > 0) await addLabels(host.github, thread.number, labels);
    if (isAnswered) await removeLabel(host.github, thread.number, NEEDS_INFO_LABEL);
    return result;
  },
};

function isNeedsInfo(label: string): boolean {
  return label.toLowerCase() === NEEDS_INFO_LABEL;
}

/** Fetches the labels that triage may apply, and the issues that it may report as duplicates. */
async function fetchTriageCandidates({
  host,
  thread,
  config,
  registry,
}: Pick<CommandContext, 'host' | 'registry' | 'config' | 'thread'>): Promise<{
  labels: Label[];
  issues: IssueTitle[];
}> {
  if (!host.github || !thread) return { labels: [], issues: [] };
  const [labels, issues] = await Promise.all([
    listLabels(host.github),
    findSimilarIssues(host.github, thread),
  ]);
  const isTriggerLabel = ({ name }: Label): boolean =>
    name.toLowerCase().startsWith(LABEL_PREFIX) ||
    getLabelCommandLine(registry, name, config.settings.labels) !== undefined;
  return { labels: labels.filter((label) => !isTriggerLabel(label)), issues };
}

function buildCandidateContext(labels: Label[], issues: IssueTitle[]): ContextItem[] {
  const formatRows = (rows: string[]): string => rows.join('\n') || '(none)';
  return [
    {
      key: 'labels',
      title: 'Labels that you may choose',
      text: formatRows(
        labels.map(({ name, description }) =>
          description ? `${name} (${removeInvisibleCharacters(description)})` : name,
        ),
      ),
    },
    {
      key: 'similar',
      title: 'Other issues',
      text: formatRows(
        issues.map(
          ({ number, title, closed }) =>
            `#${number} ${removeInvisibleCharacters(title)}${closed ? ' (closed)' : ''}`,
        ),
      ),
    },
  ];
}

function renderTriage(
  { type, priority, summary, missing, duplicates, labels }: Triage,
  areLabelsApplied: boolean,
): string {
  return joinParagraphs(
    `**Type:** ${type} · **Priority:** ${priority}`,
    sanitizeMarkdown(summary),
    missing.length > 0 && `**Missing information**\n${formatBulletList(missing.map(sanitizeLine))}`,
    duplicates.length > 0 &&
      `**Likely duplicates**\n${formatBulletList(duplicates.map(({ number, why: reason }) => `#${number}: ${sanitizeLine(reason)}`))}`,
    labels.length > 0 &&
      `**Labels ${areLabelsApplied ? 'applied' : 'suggested'}:** ${labels.map(formatInlineCode).join(', ')}`,
  );
}
