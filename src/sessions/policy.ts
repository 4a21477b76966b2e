import { UsageError } from '../core/errors.ts';
import type { PromptKind } from '../core/usage.ts';
import type { SessionRecord } from '../state/job-state.ts';
import type { Session, SessionHistory } from './session.ts';

export interface SessionSelectionOptions {
  /** The session stored in the job directory for this agent and group. */
  session: Session | undefined;
  /** The group's record in the job state, which survives cache eviction. */
  record: SessionRecord | undefined;
  command: string;
  /** A hash of the role, project configuration and task. */
  fingerprint: string;
  /**
   * The session mode. The `retry` command uses `continue`, which unlike `retry` does not require an existing session.
   */
  mode: 'normal' | 'clear' | 'retry' | 'continue';
  /** Returns a reason to replace a resumable session, or undefined to resume it. */
  replace?: ((history: SessionHistory) => string | undefined) | undefined;
}

export interface SessionSelection {
  /** The session to resume; undefined to start a new one. */
  session: Session | undefined;
  prompt: PromptKind;
  reason?: string;
}

/** Selects the session to resume and the prompt kind: `init`, `delta` or `retry`. */
export function selectSession({
  session,
  record: sessionRecord,
  command,
  fingerprint,
  mode,
  replace,
}: SessionSelectionOptions): SessionSelection {
  if (mode === 'clear') return selectNewSession('`--clear` was given');
  if (!session) {
    if (sessionRecord?.runs) return selectNewSession('the saved session was lost');
    if (mode === 'retry' && !sessionRecord) {
      throw new UsageError(
        'The --retry flag requires a previous session to continue. Run the command without it first.',
      );
    }
    return selectNewSession('no session yet');
  }

  const { history } = session;
  if (!history) return { session, prompt: 'init', reason: "the session's command history cannot be read" };
  if (history.clears < (sessionRecord?.clears ?? 0))
    return selectNewSession('the only saved session is from before `--clear`');
  const replacementReason = replace?.(history);
  if (replacementReason) return selectNewSession(replacementReason);

  const commandHistory = history.commands[command];
  if (!commandHistory) return { session, prompt: 'init', reason: 'first run of this command in the session' };
  if (commandHistory.fingerprint !== fingerprint) {
    return { session, prompt: 'init', reason: 'the role, task or project configuration changed' };
  }
  return { session, prompt: mode === 'normal' ? 'delta' : 'retry' };
}

export function selectNewSession(reason: string): SessionSelection {
  return { session: undefined, prompt: 'init', reason };
}
