import type { ZodType } from 'zod';
import type { Config } from '../config/config.ts';
import type { HandlerResult } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import type { Thread } from '../core/thread.ts';
import type { TurnMetrics } from '../core/usage.ts';
import type { CommandDefinition } from '../parser/command-definition.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import type { Flags } from '../parser/flags.ts';
import type { ReplyTarget } from '../replies/reply-target.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { HostServices } from './host-services.ts';
import type { Job } from './job.ts';

/** The inputs and services of a command. Functions that handlers call declare only the members that they use. */
export interface CommandContext {
  host: HostServices;
  registry: CommandRegistry;
  request: Request;
  command: CommandDefinition;
  flags: Flags;
  /** The command line's text after the command and its flags. */
  text: string;
  /** The text passed to `retry`; undefined unless `retry` selected this command. */
  continuing: { text: string } | undefined;
  config: Config;
  job: Job;
  /** The request's issue or pull request; undefined if the machine does not use GitHub. */
  thread: Thread | undefined;
  workspace: Workspace;
  reply: ReplyTarget;
  /** Whether the result is published in `thread`: by `HostPolicy.shouldPublish` or by `--publish`. */
  shouldPublish: boolean;
  /** Notices for the user, which are appended to the result. Handlers may append entries. */
  notes: string[];
}

/** The context of `Handler.execute`, which may also run turns. */
export interface HandlerContext extends CommandContext {
  /** The metrics of the request's turns so far, for the comment footer. */
  turns: TurnMetrics[];
  /** Records the request as started, posts the progress comment and restores the sessions. Idempotent. */
  startRequest(): Promise<void>;
  /**
   * Continues the request as the command `commandName` with `text`, and returns that command's context. The request is
   * recorded under that command, so `retry` continues it.
   */
  forwardRequest(commandName: string, text: string): Promise<HandlerContext>;
}

/**
 * Implements a command. `execute` returns a result, which is committed as pending. `publish` then applies the result's
 * `plan` on GitHub, possibly in a later run and more than once, so each of its writes must be idempotent. Only progress
 * is written from `execute`: a review's pending status, the loop's commits and its questions.
 */
export interface Handler<Payload = unknown> {
  execute(context: HandlerContext): Promise<HandlerResult<Payload>>;
  /** Validates the payload that is read from a pending result. Required with `publish`. */
  payloadSchema?: ZodType<Payload>;
  /** Applies `result.plan` on GitHub. If `isRetry`, an earlier call may have applied it partially. */
  publish?(
    context: CommandContext,
    result: HandlerResult<Payload> & { plan: Payload },
    isRetry: boolean,
  ): Promise<HandlerResult<Payload>>;
}
