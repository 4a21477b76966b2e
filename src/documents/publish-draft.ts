import { join } from 'node:path';
import * as z from 'zod';
import { UsageError } from '../core/errors.ts';
import type { Thread } from '../core/thread.ts';
import { MAX_BODY_LENGTH } from '../github/comments.ts';
import { updateIssue } from '../github/issues.ts';
import { formatJobMarker, parseJobMarker } from '../github/markers.ts';
import { updatePullRequest } from '../github/pull-requests.ts';
import { readThread } from '../github/threads.ts';
import { requireGitHubThread } from '../handler/github-thread.ts';
import type { Handler } from '../handler/handler.ts';
import { CLOSING_KEYWORD } from '../markdown/closing-keywords.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { sanitizeMarkdown } from '../markdown/sanitize.ts';
import { ISSUE_FILE } from '../parser/outputs.ts';
import { attachToReply } from '../replies/attachment.ts';
import { readText } from '../state/files.ts';
import { hashDescription, isDescriptionRecorded, recordDescriptionHash } from './description-hashes.ts';

const CODE_OR_COMMENT_PATTERN = /<!--[\s\S]*?-->|(`{3,}|~{3,})[\s\S]*?\1|`[^`\n]*`/g;
const CLOSING_REFERENCE_PATTERN = new RegExp(
  String.raw`\b${CLOSING_KEYWORD}:?[ \t]+(?:(?:[\w.-]+/[\w.-]+)?#|https://[\w.-]+/[\w.-]+/[\w.-]+/issues/)\d+`,
  'gi',
);

const PREVIOUS_DESCRIPTION_TITLE = 'The earlier description';

/** Replaces the description of an issue or a pull request with its draft. */
export const publishDraftHandler: Handler<{ description: string; replaces: string }> = {
  async execute(context) {
    const { thread } = requireGitHubThread(context);
    const { kind, number, body } = thread;
    const draftPath = kind === 'pr' ? `pr/pr_${number}/pull_request.md` : ISSUE_FILE;
    const draft = await readText(join(context.job.directory, draftPath));
    if (!draft?.trim())
      throw new UsageError(`The draft \`${draftPath}\` is missing or empty. Run \`${kind} draft\` first.`);
    const description = joinParagraphs(sanitizeMarkdown(draft), ...(kind === 'pr' ? extractLinks(body) : []));
    if (description.length > MAX_BODY_LENGTH)
      throw new UsageError(
        `The draft has ${description.length} characters; GitHub's limit is ${MAX_BODY_LENGTH}. Shorten it with \`${kind} draft --edit\`.`,
      );
    if (hashDescription(description) === hashDescription(body))
      return { status: 'done', body: 'The description is the draft already.' };
    if (!isDescriptionRecorded(context, thread)) throw new UsageError(formatStaleDraftMessage(thread));
    const backupPath = `replaced/${number}_${hashDescription(body)}.md`;
    const backup = body
      ? context.reply.embedPrivateText({ title: PREVIOUS_DESCRIPTION_TITLE, text: body, path: backupPath })
      : undefined;
    return {
      status: 'done',
      body: joinParagraphs('Replaced the description with the draft.', backup?.body),
      files: backup?.files ?? {},
      plan: { description, replaces: hashDescription(body) },
    };
  },

  payloadSchema: z.object({ description: z.string(), replaces: z.string() }),

  async publish(context, result) {
    const { github, thread } = requireGitHubThread(context);
    const { number, kind } = thread;
    const body = result.plan.description;
    // Rereads the description, because `execute` may have run days ago and GitHub has no conditional update.
    const currentBody = (await readThread(github, number)).body;
    const currentHash = hashDescription(currentBody);
    if (currentHash !== hashDescription(body)) {
      if (currentHash !== result.plan.replaces)
        return { status: 'failed', body: formatStaleDraftMessage(thread), next: [] };
      // Attaches `currentBody` to the reply before the update, so that a crash cannot lose the only copy.
      if (currentBody && !result.body.includes(PREVIOUS_DESCRIPTION_TITLE))
        await attachToReply(
          { github, thread, request: context.request, secrets: context.host.machine.secrets },
          { title: PREVIOUS_DESCRIPTION_TITLE, text: currentBody },
        );
      await (kind === 'pr' ? updatePullRequest : updateIssue)(github, number, { body });
    }
    recordDescriptionHash(context, { number, body });
    return result;
  },
};

/**
 * Returns the closing references and the job marker in `description`. The new description retains them, because a
 * sanitized draft cannot contain them.
 */
function extractLinks(description: string): string[] {
  const jobName = parseJobMarker(description);
  return [
    ...new Set(description.replace(CODE_OR_COMMENT_PATTERN, '').match(CLOSING_REFERENCE_PATTERN)),
    ...(jobName ? [formatJobMarker(jobName)] : []),
  ];
}

function formatStaleDraftMessage({ kind }: Thread): string {
  return `The description has changed since the draft was made, and publishing would lose that change. Run \`${kind} draft\` again to include it.`;
}
