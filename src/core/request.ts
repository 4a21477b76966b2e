/** `intake` is the automatic triage of a new issue or of its reporter's reply, which `autoTriage` enables. */
type TriggerType = 'label' | 'comment' | 'push' | 'intake' | 'manual' | 'follow-up' | 'terminal';

/** One invocation of a Forge command. */
export interface Request {
  /** The request id. Derived only from the triggering event, so that a duplicate event has the same id. */
  id: string;
  cause: TriggerType;
  /** The name of the job directory, such as `job_12`. */
  job: string;
  /** The issue or pull request number. Undefined if the machine does not use GitHub. */
  number?: number | undefined;
  /** The command line, without the `frg` prefix. */
  line: string;
  /** The login of the user whose permissions apply to the request. */
  sender: string;
  /** The time when `sender` triggered the request. The thread's text is used as of this time. */
  at: string;
  /** The head SHA of the push that triggered the request. */
  head?: string | undefined;
  /** The id of the root comment of the review thread in which the command was posted. */
  replyTo?: number | undefined;
}
