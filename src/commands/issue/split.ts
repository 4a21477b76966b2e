import { join } from 'node:path';
import * as z from 'zod';
import { UsageError } from '../../core/errors.ts';
import type { FileChanges } from '../../core/handler-result.ts';
import { ensureSubIssues, listMarkedIssues } from '../../github/sub-issues.ts';
import { requireGitHubThread } from '../../handler/github-thread.ts';
import type { CommandContext, Handler, HandlerContext } from '../../handler/handler.ts';
import { formatBulletList, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeLine, sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { hashText, readText } from '../../state/files.ts';
import { parseJsonOutput, runCommandTurn } from '../../turns/command-turn.ts';

const SPLIT_FILE = 'split.json';

const splitSchema = z.object({
  summary: z.string().min(1),
  parts: z
    .array(z.object({ title: z.string().trim().min(1).max(200), body: z.string().min(1).max(20_000) }))
    .max(10),
});

type SplitProposal = z.infer<typeof splitSchema>;

export const issueSplitHandler: Handler<SplitProposal> = {
  async execute(context) {
    if (!context.flags.publish) {
      const { split, files } = await generateSplitProposal(context);
      return {
        status: 'done',
        body: renderSplitProposal(split),
        files,
        next: split.parts.length > 0 ? ['issue split --publish'] : [],
      };
    }
    const { github, thread } = requireGitHubThread(context);
    // Reuses the saved proposal, so that the published sub-issues match the proposal that the user reviewed.
    const savedProposal =
      context.text || context.continuing?.text || context.flags.clear
        ? undefined
        : await readSavedProposal(context);
    const existingSubIssues = (await listMarkedIssues(github, thread.number)).filter(({ key }) =>
      key.startsWith(`split-${thread.number}-`),
    );
    if (
      !existingSubIssues.every(
        ({ key }) => savedProposal && key.startsWith(computeSplitKey(thread.number, savedProposal)),
      )
    ) {
      const subIssueNumbers = [...new Set(existingSubIssues.map(({ number }) => `#${number}`))].join(', ');
      throw new UsageError(
        `Issue #${thread.number} is already split into ${subIssueNumbers}. Edit those sub-issues, or run \`issue split\` on one of them.`,
      );
    }
    const { split, files } = savedProposal
      ? { split: savedProposal, files: {} }
      : await generateSplitProposal(context);
    return {
      status: 'done',
      body: renderSplitProposal(split),
      files,
      ...(split.parts.length > 0 && { plan: split }),
    };
  },

  payloadSchema: splitSchema,

  async publish(context, result) {
    const { github, thread } = requireGitHubThread(context);
    const { summary, parts } = result.plan;
    const subIssues = parts.map(({ title, body }, index) => ({
      key: `${computeSplitKey(thread.number, result.plan)}-${index + 1}`,
      title: sanitizeLine(title),
      body: sanitizeMarkdown(body),
    }));
    const subIssueNumbers = await ensureSubIssues(github, thread.number, subIssues);
    const subIssueList = formatBulletList(
      subIssues.map(({ title }, index) => `#${subIssueNumbers[index]} ${title}`),
    );
    return { ...result, body: joinParagraphs(sanitizeMarkdown(summary), '**Sub-issues**', subIssueList) };
  },
};

async function generateSplitProposal(
  context: HandlerContext,
): Promise<{ split: SplitProposal; files: FileChanges }> {
  const turnOutput = await runCommandTurn(context, {
    contextItems: await loadThreadContext(context),
    schemas: { [SPLIT_FILE]: splitSchema },
  });
  return { split: parseJsonOutput(turnOutput, SPLIT_FILE, splitSchema), files: turnOutput.files };
}

async function readSavedProposal({ job }: Pick<CommandContext, 'job'>): Promise<SplitProposal | undefined> {
  const text = await readText(join(job.directory, 'issue', SPLIT_FILE));
  try {
    return text === undefined ? undefined : splitSchema.parse(JSON.parse(text));
  } catch {
    throw new UsageError(
      `The saved proposal \`issue/${SPLIT_FILE}\` is invalid: expected JSON with \`summary\` and \`parts\`. Run \`issue split\` to regenerate it.`,
    );
  }
}

function computeSplitKey(issueNumber: number, { parts }: SplitProposal): string {
  return `split-${issueNumber}-${hashText(JSON.stringify(parts))}`;
}

function renderSplitProposal({ summary, parts }: SplitProposal): string {
  return joinParagraphs(
    sanitizeMarkdown(summary),
    ...parts.flatMap(({ title, body }, index) => [
      `## ${index + 1}. ${sanitizeLine(title)}`,
      sanitizeMarkdown(body),
    ]),
  );
}
