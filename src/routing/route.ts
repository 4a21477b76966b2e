import type { Settings } from '../config/settings.ts';
import { ForgeError } from '../core/errors.ts';
import { memoizeAsync } from '../core/once.ts';
import type { Repository } from '../core/thread.ts';
import { addEyesReaction, replyOnce } from '../github/comments.ts';
import { hasStatus, isTransientError } from '../github/errors.ts';
import { removeLabel } from '../github/labels.ts';
import { formatUnroutedKey, SHARED_COMMENT_KEYS } from '../github/markers.ts';
import { dispatchWorkflow, WorkflowNotFoundError } from '../github/workflows.ts';
import { resolveCommand } from '../parser/aliases.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import { getBuiltInLine, getLabelCommandLine } from '../parser/labels.ts';
import { parseCommandLine } from '../parser/parse.ts';
import { isAuthorized } from './authorize.ts';
import type { Trigger } from './events.ts';
import { executeImmediateCommand, isImmediateCommand } from './immediate-commands.ts';
import { fetchRemoteSettings } from './remote-settings.ts';

export type RoutingResult =
  | { result: 'ignored' | 'answered' | 'waiting'; detail: string }
  | { result: 'dispatched'; detail: string; url?: string | undefined }
  /** The trigger was rejected with `error`, which is normally also posted in the thread. */
  | { result: 'refused'; detail: string; error: ForgeError };

export interface RoutingWorkflow {
  file: string;
  /** Whether the router runs as a job of this workflow, in which case `file` exists at least on the event's branch. */
  isRunning: boolean;
  /** Queries over earlier events. Only the App provides them, because it has persistent storage. */
  history?: {
    /** Lists the commands that users have recently started in the trigger's thread. */
    listStartedCommands(): Promise<string[]>;
    /** Claims the repository's single missing-workflow notice. Returns whether to post it in the trigger's thread. */
    claimSetupNotice(): Promise<boolean>;
  };
}

const NOT_YET_ACTIVE_MESSAGE =
  'Forge is active once this pull request is merged: it starts runs from the default branch only.';

const SETUP_MESSAGE =
  '**Forge is installed here, but has no workflow to start.** Run `frg init --app` in a clone, follow its steps, and merge `.github/workflows/forge.yml` into the default branch. Then repeat the command. This notice is posted only once per repository.';

/**
 * Authorizes, acknowledges and dispatches `trigger`. Every step is idempotent. Transient errors, such as an outage, are
 * thrown; errors that need user action are posted in the thread.
 */
export async function routeTrigger(
  registry: CommandRegistry,
  github: Repository,
  trigger: Trigger,
  workflow: RoutingWorkflow,
): Promise<RoutingResult> {
  const getSettings = memoizeAsync(() => fetchRemoteSettings(github));
  const commandLine = await resolveCommandLine(registry, trigger, getSettings);
  if (commandLine === undefined) return { result: 'ignored', detail: 'The event contains no command.' };
  if (
    !(await isAuthorized(
      registry,
      github,
      trigger,
      commandLine,
      getSettings,
      workflow.history?.listStartedCommands,
    ))
  ) {
    return {
      result: 'ignored',
      detail: `${trigger.sender} is not authorized to start Forge in this repository.`,
    };
  }

  const { id, cause, job, number, sender, at, head, replyTo } = trigger;
  const request = { id, cause, job, number, line: commandLine, sender, at, head, replyTo };
  try {
    const invocation = parseCommandLine(registry, commandLine);
    if (isImmediateCommand(invocation)) {
      await executeImmediateCommand(invocation, {
        registry,
        github,
        request,
        thread: trigger.thread,
        workflowFile: workflow.file,
      });
      if (trigger.cause === 'label') await acknowledgeTrigger(github, trigger);
      return { result: 'answered', detail: invocation.name };
    }
    // Validates only an unambiguous name, because an ambiguous alias may depend on the job state, which only the `work`
    // job reads.
    if (findMatchingCommands(registry, invocation.name).length === 1)
      resolveCommand(registry, invocation.name, { thread: trigger.thread });
    await acknowledgeTrigger(github, trigger);
    const { url } = await dispatchWorkflow(
      github,
      { file: workflow.file, branch: trigger.defaultBranch },
      request,
    );
    return { result: 'dispatched', detail: invocation.name, url };
  } catch (error) {
    if (!(error instanceof ForgeError) || isTransientError(error)) throw error;
    // The App's token has every permission that routing needs, so a 403 is treated as transient and retried.
    if (workflow.history && hasStatus(error, 403)) throw error;
    if (error instanceof WorkflowNotFoundError && workflow.isRunning) {
      await replyOnce(github, number, SHARED_COMMENT_KEYS.notYetActive, NOT_YET_ACTIVE_MESSAGE);
      return { result: 'waiting', detail: NOT_YET_ACTIVE_MESSAGE };
    }
    if (!(error instanceof WorkflowNotFoundError)) await postRoutingFailure(github, trigger, error.message);
    else if (await workflow.history?.claimSetupNotice())
      await replyOnce(github, number, SHARED_COMMENT_KEYS.setUp, SETUP_MESSAGE);
    return { result: 'refused', detail: error.message, error };
  }
}

/** Posts the `reason` why a request was not started. All pushes share one comment key, to avoid duplicates. */
async function postRoutingFailure(github: Repository, trigger: Trigger, reason: string): Promise<void> {
  // Posts no reply for automatic triage, because the reporter neither requested it nor can fix the failure.
  if (trigger.cause === 'intake') return;
  const key = formatUnroutedKey(trigger.cause === 'push' ? 'push' : trigger.id);
  await replyOnce(github, trigger.number, key, `**Forge did not start.** ${reason}`);
}

/** Calls `postRoutingFailure` only if `trigger` is authorized, so that an unauthorized sender receives no reply. */
export async function notifyAuthorizedSender(
  registry: CommandRegistry,
  github: Repository,
  trigger: Trigger,
  reason: string,
): Promise<void> {
  const getSettings = memoizeAsync(() => fetchRemoteSettings(github));
  const commandLine = await resolveCommandLine(registry, trigger, getSettings);
  if (commandLine !== undefined && (await isAuthorized(registry, github, trigger, commandLine, getSettings)))
    await postRoutingFailure(github, trigger, reason);
}

async function resolveCommandLine(
  registry: CommandRegistry,
  trigger: Trigger,
  getSettings: () => Promise<Settings>,
): Promise<string | undefined> {
  if (trigger.cause === 'label')
    return (
      getBuiltInLine(registry, trigger.label) ??
      getLabelCommandLine(registry, trigger.label, (await getSettings()).labels)
    );
  if (trigger.cause === 'intake')
    return (await getSettings()).autoTriage === 'off' ? undefined : 'issue triage';
  return trigger.cause === 'comment' ? trigger.line : 'pr review';
}

/** Removes the trigger's label, so that it can be applied again, or adds the `eyes` reaction to its comment. */
async function acknowledgeTrigger(github: Repository, trigger: Trigger): Promise<void> {
  if (trigger.cause === 'label') await removeLabel(github, trigger.number, trigger.label);
  if (trigger.cause === 'comment') await addEyesReaction(github, trigger.comment);
}
