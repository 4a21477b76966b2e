import { posix } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { getJobKey } from '../../core/job-id.ts';
import { tryGit } from '../../git/git.ts';
import { resolveRevision } from '../../git/history.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { ISSUE_FILE } from '../../parser/outputs.ts';
import { readJobFiles } from '../../prompt-context/thread.ts';
import { STATE_FILE } from '../../state/pipeline-state.ts';
import { fetchRemoteTip } from '../../workspace/branch.ts';
import { type Feature, openFeature } from './feature.ts';
import { parseFeatureState } from './feature-state.ts';
import { resolveCheckoutPath } from './files.ts';
import { getJobFeature, type JobFeature } from './job-feature.ts';

const NAME_PATTERN = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const MAX_NAME_LENGTH = 60;
const MAX_SLUG_LENGTH = 40;
const MAX_WORD_LENGTH = 20;
/** Matches `cart`, `GitHub`, `end-to-end` and `user's`, and terms of up to five characters such as `API`, `v2` and `2027`. */
const PLAIN_WORD_PATTERN =
  /^(?:(?:\p{Lu}{0,2}[\p{Ll}\p{M}]+)(?:[-'’]?\p{Lu}?[\p{Ll}\p{M}]+){0,2}|[\p{L}\p{N}]{1,5})$/u;

/** The result of looking up a feature name: its record, whether the name is in use, and the owning job. */
interface FeatureLookup {
  record: JobFeature;
  isInUse: boolean;
  owner: string | undefined;
}

/** Opens the job's feature, creating the record if absent. `text` is the command text after the feature name. */
export async function claimFeature(context: CommandContext): Promise<{ feature: Feature; text: string }> {
  const { job } = context;
  const { name, text } = splitName(context.text, getJobKey(context.job.id));
  const existingFeature = getJobFeature(job.state);
  if (existingFeature && name && name !== existingFeature.name)
    throw new UsageError(
      `This issue already has the feature ${formatInlineCode(existingFeature.name)}; the limit is one per issue. Open another issue for ${formatInlineCode(name)}.`,
    );
  if (existingFeature) return { feature: await openFeature(context), text };

  const { record: jobFeature, isInUse } = await (name
    ? resolveExplicitName(context, name)
    : deriveFeatureName(context));
  if (!isInUse && !text && !context.thread && (await readJobFiles(context, [ISSUE_FILE])).length === 0) {
    throw new UsageError(
      `A feature description is required when there is no issue. Run \`feature start ${jobFeature.name} <text>\`.`,
    );
  }
  job.state.forge.feature = jobFeature;
  const feature = await openFeature(context).catch((error: unknown) => {
    delete job.state.forge.feature;
    throw error;
  });
  job.state.branch = jobFeature.branch;
  return { feature, text };
}

/**
 * Splits `input` into a feature `name` and the PRD `text`. The first word is the name if it is alone on its line,
 * contains a hyphen, or equals `jobKey`.
 */
function splitName(input: string, jobKey: string): { name: string | undefined; text: string } {
  const [firstWord = ''] = input.split(/\s/, 1);
  const remainder = input.slice(firstWord.length);
  const isOnlyWordOnLine = /^[^\S\r\n]*([\r\n]|$)/.test(remainder);
  if (
    !firstWord ||
    !(isOnlyWordOnLine || firstWord === jobKey || (NAME_PATTERN.test(firstWord) && firstWord.includes('-')))
  )
    return { name: undefined, text: input };
  if (NAME_PATTERN.test(firstWord) && firstWord.length <= MAX_NAME_LENGTH)
    return { name: firstWord, text: remainder.trim() };
  throw new UsageError(
    // Omits `firstWord`, which may be a pasted secret.
    `Invalid feature name. Expected at most ${MAX_NAME_LENGTH} lowercase letters, digits and single hyphens, such as \`${slugifyTitle(firstWord) || 'gift-cards'}\`.`,
  );
}

/**
 * Returns the plain words and short numbers of `title`. A feature's name is permanent in paths and
 * commit messages, so it must not contain a token, an address or an identifier from a title.
 */
function filterPlainWords(title: string): string {
  return title
    .split(/\s+/)
    .map((word) => word.match(/[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/u)?.[0] ?? '')
    .filter((word) => word.length <= MAX_WORD_LENGTH && PLAIN_WORD_PATTERN.test(word))
    .join(' ');
}

function slugifyTitle(title: string): string {
  const words =
    title
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const fullSlug = words.join('-');
  return fullSlug.length <= MAX_SLUG_LENGTH
    ? fullSlug
    : fullSlug.slice(0, MAX_SLUG_LENGTH + 1).replace(/-[^-]*$|.$/, '');
}

/**
 * Looks up the user-supplied `name`, which may be that of a feature created by Feature Forge or on another machine.
 * Throws if another job owns the feature, unless `--force` is set.
 */
async function resolveExplicitName(
  context: Pick<CommandContext, 'flags' | 'config' | 'job' | 'workspace'>,
  name: string,
): Promise<FeatureLookup> {
  const lookup = await lookupFeature(context, name);
  const { owner } = lookup;
  if (!owner || owner === context.job.name || context.flags.force) return lookup;
  throw new UsageError(
    `The feature ${formatInlineCode(name)} belongs to ${formatInlineCode(owner)}. Choose another name, or add \`--force\` to transfer it to this job.`,
  );
}

/** Derives a name from the thread title, and appends the job id if another feature already uses that name. */
async function deriveFeatureName(context: CommandContext): Promise<FeatureLookup> {
  const jobSlug = slugifyTitle(getJobKey(context.job.id));
  const name =
    slugifyTitle(filterPlainWords(context.thread?.title ?? '')) ||
    (/^\d*$/.test(jobSlug) ? `feature-${jobSlug || 1}` : jobSlug);
  const lookup = await lookupFeature(context, name);
  return !lookup.isInUse || lookup.owner === context.job.name
    ? lookup
    : resolveExplicitName(context, `${name}-${jobSlug}`);
}

async function lookupFeature(
  context: Pick<CommandContext, 'config' | 'workspace'>,
  name: string,
): Promise<FeatureLookup> {
  const { settings } = context.config;
  const project = await context.workspace.checkout();
  const currentBranch =
    !settings.branchPerFeature && (await tryGit(project, ['symbolic-ref', '--short', 'HEAD']));
  const branch = currentBranch || `${settings.branchPrefix}${name}`;
  const tip =
    (await resolveRevision(project, `refs/heads/${branch}`)) ??
    (await fetchRemoteTip(context.workspace, project, branch));
  const specsDirectory = posix.join(settings.specsDir, '.');
  await resolveCheckoutPath(project.path, specsDirectory);
  const directory =
    (await findFeatureDirectory(project, tip ?? 'HEAD', specsDirectory, name)) ??
    posix.join(specsDirectory, name);
  const statePath = posix.join(directory, STATE_FILE);
  const stateText = await tryGit(project, [
    'cat-file',
    context.workspace.filters.catFileMode,
    `${tip ?? 'HEAD'}:${statePath}`,
  ]);
  const owner =
    stateText && parseFeatureState(stateText.replace(/^\uFEFF/, ''), formatInlineCode(statePath)).forge?.job;
  return {
    record: { name, folder: directory, branch },
    isInUse: stateText !== undefined || (!currentBranch && tip !== undefined),
    owner,
  };
}

/** Finds the directory of the feature `name` in `commit`. It may be nested in an epic's directory. */
async function findFeatureDirectory(
  project: GitDirectory,
  commit: string,
  specsDirectory: string,
  name: string,
): Promise<string | undefined> {
  const paths =
    (await tryGit(project, ['ls-tree', '-r', '-z', '--name-only', commit, '--', specsDirectory]))?.split(
      '\0',
    ) ?? [];
  const stateFilePath = paths.find(
    (path) =>
      `/${path}`.endsWith(`/${name}/${STATE_FILE}`) &&
      posix.relative(specsDirectory, path).split('/').length <= 3,
  );
  return stateFilePath && posix.dirname(stateFilePath);
}
