import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { findService } from '../config/services.ts';
import type { Settings } from '../config/settings.ts';
import type { ContextItem } from '../engine/turn.ts';
import type { CommandContext } from '../handler/handler.ts';
import {
  formatBulletList,
  formatCodeBlock,
  formatDetails,
  formatInlineCode,
  joinParagraphs,
} from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { runProjectCommand } from './project-command.ts';

/** A verification command from the settings, such as `testCommand`. */
export interface Check {
  /** The display name, such as `Tests`, or `Tests (api)` for a service. */
  name: string;
  command: string;
  /** The working directory, relative to the checkout. */
  directory: string;
}

export interface CheckResult extends Check {
  /** The exit status; `null` if the process was killed. */
  code: number | null;
  /** The tail of the output, with secrets redacted. */
  output: string;
}

const CHECK_NAMES = { testCommand: 'Tests', typeCheckCommand: 'Types' } as const;
export type CheckKind = keyof typeof CHECK_NAMES;

export const SETUP_CHECK_NAME = 'Setup';
const MAX_OUTPUT_LENGTH = 3000;

/**
 * Returns the checks that cover `paths`, or all checks if `paths` is undefined. A path belongs to the innermost service
 * that has a command of that kind, else to the project root.
 */
export function selectChecks(
  settings: Settings,
  paths?: string[],
  kinds: CheckKind[] = ['testCommand', 'typeCheckCommand'],
): Check[] {
  return kinds.flatMap((kind) => {
    const allChecks = [{ ...settings, name: '', path: '.' }, ...settings.workspaces].flatMap(
      ({ name, path, [kind]: command }) =>
        command
          ? {
              name: name ? `${CHECK_NAMES[kind]} (${name})` : CHECK_NAMES[kind],
              command,
              directory: posix.join(path, '.').replace(/\/$/, ''),
            }
          : [],
    );
    if (!paths) return allChecks;
    const checksByDepth = allChecks.toReversed().sort((a, b) => b.directory.length - a.directory.length);
    const matchingChecks = new Set(
      paths.map((path) =>
        checksByDepth.find(({ directory }) => directory === '.' || path.startsWith(`${directory}/`)),
      ),
    );
    // Selects all checks if a path matches none: such a path, like a shared lock file, can break any service.
    return matchingChecks.has(undefined) ? allChecks : allChecks.filter((check) => matchingChecks.has(check));
  });
}

/** Returns the checks of the service that `--service` selects, or all checks without that flag. */
export function selectServiceChecks(
  { config: { settings }, flags }: Pick<CommandContext, 'flags' | 'config'>,
  kinds?: CheckKind[],
): Check[] {
  const paths = flags.service ? [posix.join(findService(settings, flags.service).path, '/')] : undefined;
  return selectChecks(settings, paths, kinds);
}

/** Runs `checks` sequentially in `checkout`. An interruption is thrown, not reported as a failed check. */
export async function runChecks(
  context: Pick<CommandContext, 'host' | 'command' | 'config' | 'thread'>,
  checkout: string,
  checks: Check[],
): Promise<CheckResult[]> {
  const { log, signal, machine } = context.host;
  const results: CheckResult[] = [];
  for (const check of checks) {
    log(`${check.name}: ${check.command}`);
    const directory = join(checkout, check.directory);
    const { code, output } = existsSync(directory)
      ? await runProjectCommand(context, check.command, checkout, directory)
      : {
          code: 1,
          output: `Directory ${formatInlineCode(check.directory)} does not exist. Fix its \`path\` in the \`workspaces\` setting.`,
        };
    signal.throwIfAborted();
    results.push({
      ...check,
      code,
      output: redactSecrets(stripVTControlCharacters(output), machine.secrets).trim(),
    });
  }
  return results;
}

/** Runs `setupCommand`. A failure is returned, not thrown, because the requested change may fix it. */
export async function runSetup(
  context: Pick<CommandContext, 'host' | 'command' | 'config' | 'thread'>,
  checkout: string,
): Promise<CheckResult[]> {
  const command = context.config.settings.setupCommand;
  return filterFailedChecks(
    await runChecks(context, checkout, command ? [{ name: SETUP_CHECK_NAME, command, directory: '.' }] : []),
  );
}

/** Runs `setupCommand` and the checks in `checkout`, to record the failures that precede any change. */
export async function runBaselineChecks(context: CommandContext, checkout: string): Promise<CheckResult[]> {
  const setupFailures = await runSetup(context, checkout);
  return [...setupFailures, ...(await runChecks(context, checkout, selectServiceChecks(context)))];
}

export function filterFailedChecks(results: CheckResult[]): CheckResult[] {
  return results.filter(({ code }) => code !== 0);
}

/** Returns the failures in `results` that did not fail in `baseline`. */
export function findRegressions(results: CheckResult[], baseline: CheckResult[]): CheckResult[] {
  return filterFailedChecks(results).filter(
    ({ name }) => !filterFailedChecks(baseline).some((baselineFailure) => baselineFailure.name === name),
  );
}

/**
 * Formats `results` for the prompt. Omits the output of passing checks, so that a repeated pass leaves the delta prompt
 * unchanged.
 */
export function buildChecksContext(title: string, results: CheckResult[]): ContextItem[] {
  const describeResult = ({ name, command, directory, code, output }: CheckResult): string =>
    `${name}: \`${command}\` in ${directory} ${code === 0 ? 'passes' : `fails (${formatExitStatus(code)}):\n${output}`}`;
  return results.length > 0 ? [{ key: 'checks', title, text: results.map(describeResult).join('\n\n') }] : [];
}

/** Renders `results` as Markdown, comparing each with its result in `baseline`. */
export function renderCheckResults(results: CheckResult[], baseline: CheckResult[] = []): string {
  if (results.length === 0)
    return 'No checks were run: the settings name no `testCommand` or `typeCheckCommand`.';
  const formatResultStatus = (result: CheckResult): string => {
    const baselineResult = baseline.find(({ name }) => name === result.name);
    if (result.code === 0)
      return baselineResult && baselineResult.code !== 0 ? 'passed, and failed before' : 'passed';
    const baselineSuffix =
      baselineResult && (baselineResult.code === 0 ? ', and passed before' : ', as it did before');
    return `**failed** (${formatExitStatus(result.code)})${baselineSuffix ?? ''}`;
  };
  return joinParagraphs(
    formatBulletList(
      results.map(
        (result) => `${result.name}: ${formatInlineCode(result.command)} ${formatResultStatus(result)}`,
      ),
    ),
    ...filterFailedChecks(results).map(
      ({ name, output }) =>
        output &&
        formatDetails(
          'Output',
          joinParagraphs(formatInlineCode(name), formatCodeBlock(output.slice(-MAX_OUTPUT_LENGTH))),
        ),
    ),
  );
}

function formatExitStatus(exitCode: number | null): string {
  return exitCode === null ? 'killed' : `exit status ${exitCode}`;
}
