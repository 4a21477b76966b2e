import type { CheckResult } from '../checks/checks.ts';
import {
  buildChecksContext,
  findRegressions,
  renderCheckResults,
  runBaselineChecks,
  runChecks,
  SETUP_CHECK_NAME,
  selectChecks,
} from '../checks/checks.ts';
import type { HandlerContext } from '../handler/handler.ts';
import { formatCount, formatNameList, joinParagraphs } from '../markdown/format.ts';
import type { TurnOptions, TurnOutput } from '../turns/command-turn.ts';
import { runCommandTurn } from '../turns/command-turn.ts';
import { openChangeTarget, runCodeChange, validateRequest } from './change-code.ts';
import type { CodePayload } from './code-payload.ts';
import { buildCodePayload } from './code-payload.ts';
import { loadBranchHistoryContext } from './work-branch.ts';

export interface WriteCodeOptions extends TurnOptions {
  /** Returns the commit message, which may be untrusted agent output. */
  getCommitMessage(turnOutput: TurnOutput): string;
}

export interface WriteCodeResult {
  turnOutput: TurnOutput;
  /** `failed` if a check that passed before the change fails after it. */
  status: 'done' | 'failed';
  /** Markdown: the files that changed, and the checks' results. */
  markdown: string;
  /** The input of `publishCode`; undefined if no file changed or the changes remain uncommitted. */
  payload: CodePayload | undefined;
}

/** Changes code with one agent turn, and reruns the checks that cover the changed paths. */
export async function writeCode(
  context: HandlerContext,
  { getCommitMessage, ...turnOptions }: WriteCodeOptions,
): Promise<WriteCodeResult> {
  await validateRequest(context, turnOptions);
  const { repo, branch } = await openChangeTarget(context);
  const historyItems = branch?.exists ? await loadBranchHistoryContext(context, branch) : [];
  const {
    output: editOutput,
    editedPaths,
    baseline,
    checks,
    commitBundle,
    files,
  } = await runCodeChange(
    context,
    { repo, branch },
    {
      runBaseline: () => runBaselineChecks(context, repo.path),
      async editCode(baselineResults, restoreEdits) {
        const contextItems = [
          ...turnOptions.contextItems,
          ...historyItems,
          ...(await restoreEdits()),
          ...buildChecksContext('The checks, before your change', baselineResults),
        ];
        const turnOutput = await runCommandTurn(context, { ...turnOptions, contextItems });
        return { turnOutput, message: getCommitMessage(turnOutput) };
      },
      runChecks: (paths) => runChecks(context, repo.path, selectChecks(context.config.settings, paths)),
    },
  );
  return {
    turnOutput: { ...editOutput.turnOutput, files: { ...editOutput.turnOutput.files, ...files } },
    status: findRegressions(checks, baseline).length > 0 ? 'failed' : 'done',
    markdown: renderChanges(editedPaths, branch !== undefined, checks, baseline),
    payload: commitBundle && buildCodePayload(context, commitBundle, editOutput.message),
  };
}

function renderChanges(
  paths: string[],
  isCommitted: boolean,
  checks: CheckResult[],
  baseline: CheckResult[],
): string {
  if (paths.length === 0)
    return joinParagraphs('No files were changed.', baseline.length > 0 && renderCheckResults(baseline));
  const setupResults = baseline.filter(({ name }) => name === SETUP_CHECK_NAME);
  return joinParagraphs(
    `**Changed ${formatCount(paths.length, 'file')}${isCommitted ? '' : ', not committed'}:** ${formatNameList(paths, 20)}`,
    renderCheckResults(checks, baseline),
    setupResults.length > 0 && joinParagraphs('Before the change:', renderCheckResults(setupResults)),
  );
}
