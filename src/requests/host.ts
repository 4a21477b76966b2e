import type { Config } from '../config/config.ts';
import type { ConfigSource } from '../core/file-tree.ts';
import type { HandlerResult } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import type { Thread } from '../core/thread.ts';
import type { HandlerContext } from '../handler/handler.ts';
import type { HostServices } from '../handler/host-services.ts';
import type { Job } from '../handler/job.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import type { Invocation } from '../parser/parse.ts';
import type { ReplyTarget } from '../replies/reply-target.ts';
import type { JobStore, StateStore } from '../state/state-store.ts';
import type { Workspace, WorkspaceScope } from '../workspace/workspace.ts';

/** The environment that processes requests. Its implementations are in `hosts/`. */
export interface Host extends HostServices {
  registry: CommandRegistry;
  stateStore: StateStore;
  scheduler: Scheduler;
  /** Selects the configuration for a request on `thread`. Throws if the configuration needs the user's approval. */
  openConfigSource(thread: Promise<Thread | undefined>): Promise<ConfigSource>;
  createWorkspace(scope: WorkspaceScope): Workspace;
  /** Creates the reply target for `request`, which was triggered in `thread`. */
  createReplyTarget(request: Request, thread: Thread | undefined): ReplyTarget;
  /** Called once the request's job is open. Returns the reason to skip the request, or undefined to execute it. */
  admitRequest?(context: RequestContext, invocation: Invocation): Promise<string | undefined>;
  /** Called before `Handler.execute`. Throws if the command may not run. */
  beforeCommand(context: HandlerContext): Promise<void>;
  /** Called before a handler's `result` is stored. May throw to reject it. */
  interceptResult?(result: HandlerResult): void;
}

export interface Scheduler {
  /** Schedules `request` to be processed after the current request. */
  enqueue(request: ParsedRequest): Promise<void>;
  /** Returns the next request that this process must process; undefined if there is none. */
  dequeue(): ParsedRequest | undefined;
}

export interface ParsedRequest {
  request: Request;
  /** The parsed `request.line`. */
  invocation: Invocation;
}

/** A request, with its host, the thread in which it was triggered, and its reply target. */
export interface RequestOrigin {
  host: Host;
  request: Request;
  thread: Thread | undefined;
  reply: ReplyTarget;
}

export type OpenJob = Job & Pick<JobStore, 'cache' | 'close'>;

/** A request with its open job and its configuration. */
export interface RequestContext extends RequestOrigin {
  job: OpenJob;
  config: Config;
}
