import { filterFailedChecks, runChecks, runSetup } from '../../checks/checks.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatCodeBlock, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import type { Feature } from './feature.ts';
import type { VerificationFinding } from './findings.ts';

const MAX_OUTPUT_LENGTH = 2000;

/**
 * Runs `smokeCommand` in a temporary worktree of `checkout`, because tests can pass even if the application fails to
 * start.
 */
export async function runSmokeTest(
  context: CommandContext,
  { checkout }: Feature,
): Promise<VerificationFinding[]> {
  const command = context.config.settings.smokeCommand;
  if (!command) return [];
  const results = await context.workspace.withTemporaryWorktree(checkout, async ({ path }) => [
    ...(await runSetup(context, path)),
    ...(await runChecks(context, path, [{ name: 'Smoke test', command, directory: '.' }])),
  ]);
  return filterFailedChecks(results).map((failure) => ({
    severity: 'error',
    location: failure.command === command ? 'smokeCommand' : 'setupCommand',
    issue: `${formatInlineCode(failure.command)} fails.`,
    fix: joinParagraphs(
      'Make it pass.',
      failure.output && formatCodeBlock(failure.output.slice(-MAX_OUTPUT_LENGTH)),
    ),
  }));
}
