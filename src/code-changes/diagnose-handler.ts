import {
  buildChecksContext,
  type Check,
  type CheckResult,
  filterFailedChecks,
  renderCheckResults,
  runChecks,
  runSetup,
} from '../checks/checks.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { HandlerResult } from '../core/handler-result.ts';
import type { CommandContext, Handler, HandlerContext } from '../handler/handler.ts';
import { formatInlineCode, joinParagraphs } from '../markdown/format.ts';
import { sanitizeMarkdown } from '../markdown/sanitize.ts';
import { collectContext } from '../prompt-context/context-source.ts';
import { loadPlanContext } from '../prompt-context/plan.ts';
import { loadThreadContext } from '../prompt-context/thread.ts';
import { getFirstOutput, runCommandTurn, type TurnOutput } from '../turns/command-turn.ts';
import { captureCheckoutSnapshot, discardEdits } from '../workspace/edits.ts';
import { validateRequest } from './change-code.ts';
import { checkoutWorkBranch } from './work-branch.ts';

interface CheckDefinition {
  /** The check's display name. */
  name: string;
  setting: 'testCommand' | 'buildCommand' | 'docsBuildCommand';
  /** Returns checks that take precedence over `setting`: the services' commands, or a substitute if it is unset. */
  getPreferredChecks?(context: HandlerContext): Check[];
}

/**
 * Creates a handler that runs the check in `definition` directly, so the exit status is reliable. The agent only
 * diagnoses the result; its edits are discarded.
 */
export function createDiagnoseHandler(definition: CheckDefinition): Handler {
  return {
    async execute(context) {
      const contextItems = await collectContext(context, [loadThreadContext, loadPlanContext]);
      await validateRequest(context, { contextItems });
      const { checkout, branch } = await resolveCheckout(context);
      const configuredChecks = getConfiguredChecks(context, definition);
      return context.workspace.withTemporaryWorktree(checkout, async (repo) => {
        const setupFailures = await runSetup(context, repo.path);
        const results = [...setupFailures, ...(await runChecks(context, repo.path, configuredChecks))];
        // Skips the agent turn if all checks passed and the request has no `text`.
        if (
          configuredChecks.length > 0 &&
          filterFailedChecks(results).length === 0 &&
          !context.text &&
          !context.continuing?.text
        )
          return buildPassedResult(context, results, branch);

        const snapshot = await captureCheckoutSnapshot(context.workspace, repo);
        const checkItems = [
          ...buildChecksContext('What was run for you', results),
          ...(configuredChecks.length > 0 ? [] : [NO_COMMAND_ITEM]),
        ];
        const turnOutput = await runCommandTurn(context, {
          contextItems: [...contextItems, ...checkItems],
          cwd: repo.path,
        });
        if (configuredChecks.length === 0) {
          await discardEdits(context.workspace, snapshot);
          results.push(
            ...(await runChecks(context, repo.path, getAgentSelectedChecks(context, definition, turnOutput))),
          );
        }
        const result = buildCheckResult(results, branch);
        return {
          ...result,
          body: joinParagraphs(result.body, sanitizeMarkdown(getFirstOutput(turnOutput))),
          files: turnOutput.files,
        };
      });
    },
  };
}

const NO_COMMAND_ITEM = { key: 'command', title: 'The command', text: 'The settings name none.' };

/** Returns the checkout of the issue's branch if the job has one, else the request's checkout. */
async function resolveCheckout(
  context: CommandContext,
): Promise<{ checkout: GitDirectory; branch: string | undefined }> {
  const issueBranch =
    context.thread?.kind === 'issue' && context.job.state.branch
      ? await checkoutWorkBranch(context)
      : undefined;
  return {
    checkout: issueBranch?.repo ?? (await context.workspace.checkout()),
    branch: issueBranch?.exists ? issueBranch.name : undefined,
  };
}

function getConfiguredChecks(
  context: HandlerContext,
  { name, setting, getPreferredChecks }: CheckDefinition,
): Check[] {
  const checks = getPreferredChecks?.(context) ?? [];
  const command = context.config.settings[setting];
  return checks.length > 0 || !command ? checks : [{ name, command, directory: '.' }];
}

function getAgentSelectedChecks(
  { notes }: Pick<CommandContext, 'notes'>,
  { name, setting }: CheckDefinition,
  { outputs }: TurnOutput,
): Check[] {
  const command = outputs.get('command.txt')?.trim();
  if (command)
    notes.push(
      `The agent chose the command. Set \`${setting}\` to choose it yourself; a run that passes then needs no model.`,
    );
  return command ? [{ name, command, directory: '.' }] : [];
}

/**
 * Builds the result for passing checks, and deletes the output files of `command`, which describe an earlier failure.
 */
function buildPassedResult(
  { command }: Pick<CommandContext, 'command'>,
  results: CheckResult[],
  branch: string | undefined,
): HandlerResult {
  const deletions =
    command.agent?.outputs.map(({ path }) => [`${command.agent?.directory}/${path}`, null]) ?? [];
  return { ...buildCheckResult(results, branch), files: Object.fromEntries(deletions) };
}

function buildCheckResult(results: CheckResult[], branch: string | undefined): HandlerResult {
  if (results.length === 0)
    return {
      status: 'failed',
      body: '**No check was run:** neither the settings nor the agent specified a command. Set the command in forge.config.json.',
      next: [],
    };
  const body = joinParagraphs(branch && `On ${formatInlineCode(branch)}:`, renderCheckResults(results));
  return filterFailedChecks(results).length > 0
    ? { status: 'failed', body, next: ['code create fix this failure'] }
    : { status: 'done', body };
}
