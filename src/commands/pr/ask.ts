import { readReviewActivity } from '../../github/review-threads.ts';
import type { Handler } from '../../handler/handler.ts';
import { sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { buildReviewThreadContext } from '../../prompt-context/review-thread.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { getFirstOutput, runCommandTurn } from '../../turns/command-turn.ts';

/** Routes a question in a review thread to the `pr_review` session, and other questions to `defaultHandler`. */
export function withReviewThreadRouting(defaultHandler: Handler): Handler {
  return {
    ...defaultHandler,
    async execute(context) {
      const { host, thread, request } = context;
      if (!host.github || !thread || request.replyTo === undefined) return defaultHandler.execute(context);
      const { threads } = await readReviewActivity(host.github, thread.number);
      const matchingThreads = threads.filter(({ root }) => root === request.replyTo);
      const turnOutput = await runCommandTurn(context, {
        definitionOverrides: { group: 'pr_review', role: 'software_architect' },
        prompt: 'thread_ask',
        isLean: true,
        contextItems: [
          ...(await loadThreadContext(context)),
          ...matchingThreads.flatMap((reviewThread) => buildReviewThreadContext(reviewThread, request.at)),
        ],
      });
      return {
        status: 'done',
        body: sanitizeMarkdown(getFirstOutput(turnOutput)),
        files: turnOutput.files,
        next: [],
      };
    },
  };
}
