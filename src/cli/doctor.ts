import { parseSettings } from '../config/settings.ts';
import { getErrorMessage } from '../core/errors.ts';
import { describeUnapproved } from '../hosts/local/approvals.ts';
import { findProject } from '../hosts/local/project.ts';
import { toJson } from '../state/files.ts';
import type { DiagnosticResult } from './diagnostic-result.ts';
import { checkGitHub, checkWorkflow } from './doctor-github.ts';
import { checkAgents, checkSandbox } from './doctor-system.ts';
import { toDoctorJson } from './json-output.ts';
import { parseCliOptions } from './options.ts';
import { EXIT_CODES, printLines, type Terminal } from './terminal.ts';
import { validateProjectConfig } from './validate.ts';

const RESULT_SYMBOLS = { ok: '✓', note: 'ℹ', failed: '✗' };
const OPTIONS = { agent: { type: 'string', short: 'a' }, json: { type: 'boolean' } } as const;

/** Implements `frg doctor`, which is read-only and makes no model request. */
export async function runDoctorCommand(
  args: string[],
  { cwd, env, promptsDirectory }: Terminal,
): Promise<number> {
  const options = parseCliOptions(args, OPTIONS, 'frg doctor [--agent <id>] [--json]');
  const project = await findProject(cwd, env);
  const validation = validateProjectConfig(project, promptsDirectory);
  // Invalid settings fail the `settings` check; the other checks then use the defaults.
  const settings = await validation.then(
    ({ config }) => config.settings,
    () => parseSettings(undefined),
  );
  const hasUnapprovedAgent = await validation.then(
    ({ unapproved }) => unapproved.some(({ key }) => key.startsWith('agents.')),
    () => false,
  );
  const pendingChecks: Record<string, Promise<DiagnosticResult[]>> = {
    settings: validation.then(({ notes, unapproved }) => [
      unapproved.length > 0 ? ['failed', describeUnapproved(unapproved)] : ['ok', 'valid'],
      ...notes.map((note): DiagnosticResult => ['note', note]),
    ]),
    agent: hasUnapprovedAgent
      ? Promise.resolve([['note', 'Not checked until `frg config trust` approves `agents`.']])
      : checkAgents(project, settings, options.agent),
    sandbox: checkSandbox(project, settings),
    workflow: checkWorkflow(project, settings),
    github: checkGitHub(project),
  };
  const resultsByCheck = await Promise.all(
    Object.entries(pendingChecks).map(async ([check, diagnostics]) =>
      (
        await diagnostics.catch((error: unknown): DiagnosticResult[] => [['failed', getErrorMessage(error)]])
      ).map(([result, text]) => ({ check, result, text })),
    ),
  );
  const checks = resultsByCheck.flat();
  if (options.json) process.stdout.write(toJson(toDoctorJson(checks)));
  else printLines(checks.map(({ check, result, text }) => `${RESULT_SYMBOLS[result]} ${check}: ${text}`));
  return checks.some(({ result }) => result === 'failed') ? EXIT_CODES.failed : EXIT_CODES.done;
}
