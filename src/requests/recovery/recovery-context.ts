import type { Repository, Thread } from '../../core/thread.ts';
import type { Workflow } from '../../github/workflows.ts';
import type { Invocation } from '../../parser/parse.ts';
import type { RequestContext } from '../host.ts';

/** A request that runs in a workflow run, with access to the job's other workflow runs. */
export interface RecoveryContext extends RequestContext {
  github: Repository;
  thread: Thread;
  /** The parsed `request.line`. */
  invocation: Invocation;
  workflow: Workflow;
}
