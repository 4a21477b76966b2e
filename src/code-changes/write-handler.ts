import { join } from 'node:path';
import { UsageError } from '../core/errors.ts';
import type { Handler } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { sanitizeMarkdown } from '../markdown/sanitize.ts';
import { ISSUE_FILE } from '../parser/outputs.ts';
import { type ContextSource, collectContext } from '../prompt-context/context-source.ts';
import { getFirstOutput } from '../turns/command-turn.ts';
import { type CodePayload, codePayloadSchema, publishCode } from './code-payload.ts';
import { addTestFollowUp } from './implement-chain.ts';
import { writeCode } from './write-code.ts';

/** Creates the handler of a command that edits files and summarizes the edits in its first output. */
export function createWriteHandler(...sources: ContextSource[]): Handler<CodePayload> {
  return {
    async execute(context) {
      const contextItems = await collectContext(context, sources);
      if (
        contextItems.length === 0 &&
        !context.text &&
        !context.flags.retry &&
        !context.command.requiredText
      ) {
        throw new UsageError(
          `\`${context.command.name}\` requires an issue or a task description. Log in to GitHub, write the issue in ${join(context.job.directory, ISSUE_FILE)}, or add the task after the command.`,
        );
      }
      const { turnOutput, status, markdown, payload } = await writeCode(context, {
        contextItems,
        getCommitMessage: getFirstOutput,
      });
      const result = {
        status,
        body: joinParagraphs(sanitizeMarkdown(getFirstOutput(turnOutput)), markdown),
        files: turnOutput.files,
      };
      if (payload) return { ...result, plan: payload };
      return addTestFollowUp(context, result);
    },

    payloadSchema: codePayloadSchema,

    async publish(context, result) {
      const { text, pushResult, pullRequest } = await publishCode(context, result.plan);
      const publishedResult = { ...result, body: joinParagraphs(text, result.body) };
      return pushResult.kind === 'conflict'
        ? { ...publishedResult, next: [] }
        : addTestFollowUp(context, publishedResult, pullRequest);
    },
  };
}
