import { UsageError } from '../../core/errors.ts';
import type { Handler } from '../../handler/handler.ts';

/** Wraps `handler` to reject a request that would publish to a public repository's comments, logs and branches. */
export function requirePrivateRepository(handler: Handler): Handler {
  return {
    ...handler,
    async execute(context) {
      if (context.shouldPublish && !context.thread?.isPrivateRepository) {
        const localCommand = `frg ${context.command.name} --${context.thread?.kind} ${context.thread?.number}`;
        throw new UsageError(
          `\`${context.command.name}\` cannot publish its result: this repository is public, so its comments, logs and branches would expose it. Run \`${localCommand}\` locally, without \`--publish\`.`,
        );
      }
      return handler.execute(context);
    },
  };
}
