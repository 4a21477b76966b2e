import { formatCodeBlock, formatDetails, joinParagraphs } from '../markdown/format.ts';
import type { ReplyTarget } from './reply-target.ts';

/** The target of a local request. It posts nothing: `frg` prints the report that the request returns. */
export const TERMINAL_REPLY: ReplyTarget = {
  commandPrefix: 'frg',
  // Empty, because `sender` is a local user name, which may be an unrelated user's GitHub login.
  senderMention: '',
  progressIntervalMs: 200,
  initialState: undefined,
  async postProgress() {},
  postResult: async (report) =>
    report.details ? { ...report, body: joinParagraphs(report.body, report.details) } : report,
  embedPrivateText: ({ title, text, path }) => ({
    body: formatDetails(title, formatCodeBlock(text)),
    files: { [path]: text },
  }),
};
