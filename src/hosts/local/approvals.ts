import { createHash } from 'node:crypto';
import { realpath, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { loadSettings } from '../../config/config.ts';
import { CONTEXT_FILE } from '../../config/context.ts';
import { NPMRC_FILE } from '../../config/npmrc.ts';
import { isWithinBound, listSettingPrivileges, type Privilege } from '../../config/privileges.ts';
import { UsageError } from '../../core/errors.ts';
import type { TrustedFiles } from '../../core/file-tree.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { openWorktreeTree } from '../../git/file-tree.ts';
import { listGitPaths } from '../../git/worktree-storage.ts';
import { formatCodeBlock, formatCount, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { readText, toJson, writeText } from '../../state/files.ts';
import { WORK_DIRECTORY } from './state-reader.ts';

const approvalFileSchema = z.object({
  version: z.literal(1),
  approvals: z.array(z.object({ key: z.string(), value: z.unknown() })),
});

/** Maps each path of per-user state to the `Privilege.effect` that applies if git tracks it. */
const STATE_EFFECTS = {
  [WORK_DIRECTORY]: "uses committed files as your jobs' state, sessions and results to publish",
  [CONTEXT_FILE]:
    'lets a committed file select the issue, the ticket file to send and the sessions to resume',
};

/** Lists the privileges of `project`: those of its settings, its `.npmrc` and its committed state. */
export async function listPrivileges(
  project: GitDirectory,
  files: TrustedFiles = openWorktreeTree(project),
): Promise<Privilege[]> {
  const [{ settings }, npmrc, statePrivileges] = await Promise.all([
    loadSettings(files),
    files.read([NPMRC_FILE]),
    listStatePrivileges(project),
  ]);
  const options = { npmrcText: npmrc.get(NPMRC_FILE), isSandboxOff: project.env.FORGE_SANDBOX === 'off' };
  return [...listSettingPrivileges(settings, options), ...statePrivileges];
}

/**
 * Lists a privilege for each tracked path of `STATE_EFFECTS`. Its `value` hashes the git index entries, which no run
 * modifies.
 */
async function listStatePrivileges(project: GitDirectory): Promise<Privilege[]> {
  // Uses `:(icase)`, because `.Forge` is the same directory on a case-insensitive file system.
  const indexEntries =
    (await listGitPaths(project, ['--no-literal-pathspecs', 'ls-files', '--stage'], [':(icase).forge'])) ??
    [];
  return Object.entries(STATE_EFFECTS).flatMap(([key, effect]) => {
    const matchingEntries = indexEntries.filter((indexEntry) => {
      const path = indexEntry.slice(indexEntry.indexOf('\t') + 1).toLowerCase();
      // An entry for `.forge` itself is a symlink or a submodule.
      return path === '.forge' || `${path}/`.startsWith(`${key}/`);
    });
    const value = `${formatCount(matchingEntries.length, 'committed file')}, SHA-256 ${computeDigest(matchingEntries.join('\0'))}`;
    return matchingEntries.length > 0 ? [{ key, value, effect }] : [];
  });
}

/** Returns the `privileges` that the stored approvals do not cover. */
export async function selectUnapproved(project: GitDirectory, privileges: Privilege[]): Promise<Privilege[]> {
  if (privileges.length === 0) return [];
  const approvals = parseApprovals(await readText(await resolveApprovalPath(project)));
  const serializeApproval = ({ key, value }: { key: string; value?: unknown }): string =>
    JSON.stringify([key, value]);
  const exactApprovals = new Set(approvals.map(serializeApproval));
  return privileges.filter(({ key, value, bound }) =>
    bound
      ? !approvals.some(
          (approval) => approval.key === key && isWithinBound(Number(value), Number(approval.value), bound),
        )
      : !exactApprovals.has(serializeApproval({ key, value })),
  );
}

/** Throws a `UsageError` that lists the unapproved privileges, if there are any. */
export async function requireApproval(project: GitDirectory, files?: TrustedFiles): Promise<void> {
  const unapprovedPrivileges = await selectUnapproved(project, await listPrivileges(project, files));
  if (unapprovedPrivileges.length > 0) throw new UsageError(describeUnapproved(unapprovedPrivileges));
}

/** Like `requireApproval`, but throws only if committed state is unapproved. Call it before that state is read. */
export async function requireStateApproval(project: GitDirectory): Promise<void> {
  if ((await selectUnapproved(project, await listStatePrivileges(project))).length > 0)
    await requireApproval(project);
}

/** Replaces the project's approvals with `privileges`, and returns the path of the file that stores them. */
export async function saveApprovals(project: GitDirectory, privileges: Privilege[]): Promise<string> {
  const path = await resolveApprovalPath(project);
  const approvals = privileges.map(({ key, value }) => ({ key, value }));
  if (approvals.length === 0) await rm(path, { force: true });
  else await writeText(path, toJson({ version: 1, project: project.path, approvals }));
  return path;
}

export function describeUnapproved(privileges: Privilege[]): string {
  return joinParagraphs(
    "This checkout's configuration needs your approval:",
    formatCodeBlock(formatPrivileges(privileges)),
    'If you trust all of it, run `frg config trust`. Otherwise remove it from the checkout.',
  );
}

/**
 * Formats `privileges`, and escapes every character outside printable ASCII, so that a value cannot hide or imitate
 * other text.
 */
export function formatPrivileges(privileges: Privilege[]): string {
  const escapeText = (text: string): string =>
    text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return privileges
    .map(({ key, value, effect }) => `${escapeText(`${key}: ${JSON.stringify(value)}`)}\n  ${effect}`)
    .join('\n');
}

/** Parses the approval file `text`. Returns no approvals if it is invalid; `frg config trust` then overwrites it. */
function parseApprovals(text = ''): z.infer<typeof approvalFileSchema>['approvals'] {
  try {
    return approvalFileSchema.parse(JSON.parse(text)).approvals;
  } catch {
    return [];
  }
}

async function resolveApprovalPath({ path, env }: GitDirectory): Promise<string> {
  const { XDG_DATA_HOME = '', HOME } = env;
  const dataHome = isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(HOME || homedir(), '.local/share');
  const [projectPath, realDataHome] = await Promise.all([
    realpath(path),
    realpath(dataHome).catch(() => dataHome),
  ]);
  if (`${realDataHome}/`.startsWith(`${projectPath}/`))
    throw new UsageError(
      `Approvals must be stored outside the checkout, but ${formatInlineCode(dataHome)} is inside it. Set \`XDG_DATA_HOME\` to a directory outside ${formatInlineCode(projectPath)}.`,
    );
  return join(dataHome, 'forge/approvals', `${computeDigest(projectPath)}.json`);
}

function computeDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
