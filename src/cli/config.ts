import { loadSettings } from '../config/config.ts';
import { CONTEXT_FILE, type SelectedIds } from '../config/context.ts';
import { findService } from '../config/services.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { formatJobId } from '../core/job-id.ts';
import { openWorktreeTree } from '../git/file-tree.ts';
import { describeUnapproved, requireStateApproval } from '../hosts/local/approvals.ts';
import { findProject } from '../hosts/local/project.ts';
import { WORK_DIRECTORY } from '../hosts/local/state-reader.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { CONFIG_SUBCOMMANDS, type ConfigSubcommand } from './config-subcommands.ts';
import { getIdsFromEnv, ID_VARIABLES, readContext, writeContext } from './context-file.ts';
import { exportPrompts } from './export.ts';
import { parseIssueId, parsePullRequestId, parseTicketId } from './ids.ts';
import { migrateSessions } from './legacy-sessions.ts';
import { getSelectedJobs } from './target.ts';
import { EXIT_CODES, printLines, printProgress, type Terminal } from './terminal.ts';
import { approveProjectPrivileges, revokeProjectPrivileges } from './trust.ts';
import { validateProjectConfig } from './validate.ts';

type SubcommandHandler = (project: GitDirectory, args: string[], terminal: Terminal) => Promise<string[]>;

const LABELS = { issue: 'Issue ID', pr: 'PR ID', ticket: 'Ticket ID', service: 'Service' } as const;
const SAVED_MESSAGE = `ℹ Context saved to ${CONTEXT_FILE}`;
/** Subcommands that use neither the context file nor job state, and therefore run in an unapproved checkout. */
const STATELESS_SUBCOMMANDS: ConfigSubcommand[] = ['validate', 'trust', 'untrust', 'export'];

const SUBCOMMAND_HANDLERS: Record<ConfigSubcommand, SubcommandHandler> = {
  'set-issue': createContextSetter('issue', parseIssueId),
  'set-pr': createContextSetter('pr', parsePullRequestId),
  'set-ticket': createContextSetter('ticket', parseTicketId),
  'set-service': createContextSetter('service', async (name, project) => {
    const { settings } = await loadSettings(openWorktreeTree(project));
    return findService(settings, name).name;
  }),
  'show-context': showContext,
  'clear-context': clearContext,
  async validate(project, _, { promptsDirectory }) {
    const { notes, unapproved } = await validateProjectConfig(project, promptsDirectory);
    return [
      ...[...notes, ...(unapproved.length > 0 ? [describeUnapproved(unapproved)] : [])].map(
        (note) => `ℹ ${note}`,
      ),
      '✓ Settings, project metadata, context and prompts are valid',
    ];
  },
  trust: approveProjectPrivileges,
  untrust: revokeProjectPrivileges,
  export: exportPrompts,
};

export async function runConfigCommand([name = '', ...args]: string[], terminal: Terminal): Promise<number> {
  const subcommandNames = Object.keys(CONFIG_SUBCOMMANDS) as ConfigSubcommand[];
  const subcommand = subcommandNames.find((candidate) => candidate === name.toLowerCase());
  if (!subcommand) {
    const suggestion = findClosestMatch(name, subcommandNames, 3);
    const failure = name ? `Unknown subcommand ${formatInlineCode(name)}.` : 'Missing subcommand.';
    const remedy = suggestion
      ? `Did you mean \`config ${suggestion}\`?`
      : `\`config\` expects one of: ${subcommandNames.join(', ')}.`;
    throw new UsageError(`${failure} ${remedy}`);
  }
  const { usage } = CONFIG_SUBCOMMANDS[subcommand];
  if (
    subcommand !== 'export' &&
    (args.length !== (usage ? 1 : 0) || args.some((arg) => !/^[^-"][^"\r\n]*$/.test(arg.trim())))
  )
    throw new UsageError(
      `Invalid arguments for \`config ${subcommand}\`. Usage: frg config ${subcommand} ${usage}`.trim(),
    );
  const project = await findProject(terminal.cwd, terminal.env);
  if (!STATELESS_SUBCOMMANDS.includes(subcommand)) {
    await requireStateApproval(project);
    // `migrateSessions` must run before the context changes, because the context identifies the job of each legacy
    // session.
    await migrateSessions(project, { log: printProgress, signal: new AbortController().signal });
  }
  printLines(await SUBCOMMAND_HANDLERS[subcommand](project, args, terminal));
  return EXIT_CODES.done;
}

function createContextSetter(
  name: keyof SelectedIds,
  parseValue: (rawValue: string, project: GitDirectory, cwd: string) => string | Promise<string>,
): SubcommandHandler {
  return async (project, [rawValue = ''], { cwd, env }) => {
    const value = await parseValue(rawValue.trim().replace(/^#(?=\d+$)/, ''), project, cwd);
    const { selectedIds, otherKeys } = await readContext(project);
    // Clears `selectedIds.pr` when the issue changes, so that the pull request is not assigned to the new issue's job.
    const shouldClearPullRequest =
      name === 'issue' && selectedIds.pr && selectedIds.issue && selectedIds.issue !== value;
    if (shouldClearPullRequest) delete selectedIds.pr;
    await writeContext(project, { selectedIds: { ...selectedIds, [name]: value }, otherKeys });
    const overridingVariable = name !== 'service' && getIdsFromEnv(env)[name] && ID_VARIABLES[name];
    return [
      `✓ ${LABELS[name]} set to ${value}`,
      ...(shouldClearPullRequest ? ['ℹ Cleared the PR ID, which belonged to the previous issue'] : []),
      SAVED_MESSAGE,
      ...(overridingVariable ? [`ℹ ${overridingVariable} is set, and takes precedence`] : []),
    ];
  };
}

async function showContext(project: GitDirectory): Promise<string[]> {
  const { selectedIds } = await readContext(project);
  const envIds = getIdsFromEnv(project.env);
  const outputLines = (Object.keys(LABELS) as (keyof SelectedIds)[]).map((name) => {
    const source = name !== 'service' && envIds[name] ? ID_VARIABLES[name] : CONTEXT_FILE;
    const value = envIds[name] ?? selectedIds[name];
    return `${`${LABELS[name]}:`.padEnd(11)}${value ? `${value} (from ${source})` : 'not set'}`;
  });
  return [
    ...outputLines,
    ...getSelectedJobs({ ...selectedIds, ...envIds }).map(
      (jobId) => `Job:       ${WORK_DIRECTORY}/${formatJobId(jobId)}`,
    ),
  ];
}

async function clearContext(project: GitDirectory): Promise<string[]> {
  await writeContext(project, { ...(await readContext(project)), selectedIds: {} });
  return [
    '✓ Cleared workflow context (Issue ID, PR ID, Ticket ID, and service)',
    SAVED_MESSAGE,
    `ℹ Agent sessions are preserved in job directories (${WORK_DIRECTORY}/${formatJobId({ kind: 'local', name: '*' })}/sessions.toml)`,
  ];
}
