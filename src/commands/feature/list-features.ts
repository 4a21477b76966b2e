/** Read-only feature queries that acquire no lock and run no git command. */
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { glob } from 'tinyglobby';
import type { Settings } from '../../config/settings.ts';
import { getErrorMessage } from '../../core/errors.ts';
import { formatBulletList, formatInlineCode, formatTable, joinParagraphs } from '../../markdown/format.ts';
import type { CommandPrefix } from '../../parser/help.ts';
import type { JobState } from '../../state/job-state.ts';
import { STATE_FILE } from '../../state/pipeline-state.ts';
import { createKnownFileReader, detectManualEdits, getFeatureLayout } from './artifacts.ts';
import {
  createFeatureState,
  type FeatureState,
  isFeatureActive,
  parseFeatureState,
} from './feature-state.ts';
import { getJobFeature } from './job-feature.ts';
import {
  findNextStage,
  findVerifiableStage,
  getNextStep,
  getVerifyState,
  type VerifyState,
} from './next-step.ts';
import { type FeatureStatus, renderFeatureStatus } from './views.ts';

/** Reads a file by its path relative to the repository root. */
export type RepositoryFileReader = (path: string) => Promise<string | undefined>;

interface FeatureIdentity {
  /** The basename of the feature directory. */
  name: string;
  folder: string;
  epic?: string;
}

interface FeatureSummary extends FeatureIdentity {
  nextStage: string | null;
  verifyStage: string | null;
  verifyState: VerifyState;
  nextCommand: string | null;
  updatedAt: string | null;
}

export type FeatureListEntry = FeatureSummary | (FeatureIdentity & { error: string });

type FeatureSnapshot = Pick<FeatureStatus, 'state' | 'editedStages'>;

async function readFeatureSnapshot(
  directory: string,
  settings: Settings,
  readFile: RepositoryFileReader,
): Promise<FeatureSnapshot | undefined> {
  const layout = getFeatureLayout(directory, settings);
  const path = posix.join(directory, STATE_FILE);
  const text = await readFile(path);
  if (text === undefined) return undefined;
  const state = parseFeatureState(text, formatInlineCode(path));
  return {
    state,
    editedStages: await detectManualEdits(state, layout, createKnownFileReader(layout, readFile)),
  };
}

/** Renders the status of the job's feature, or '' if it has none. Uses the first reader that finds the state file. */
export async function renderJobFeatureStatus(
  jobState: JobState,
  prefix: CommandPrefix,
  openBranch: (branch: string) => Promise<{ settings: Settings; readers: RepositoryFileReader[] }>,
): Promise<string> {
  const jobFeature = getJobFeature(jobState);
  if (!jobFeature) return '';
  const { settings, readers } = await openBranch(jobFeature.branch);
  const { name, folder: directory } = jobFeature;
  let snapshot: FeatureSnapshot | undefined;
  for (const readFile of readers) snapshot ??= await readFeatureSnapshot(directory, settings, readFile);
  return renderFeatureStatus(
    { state: createFeatureState(name), editedStages: [], ...snapshot, name, job: jobState, policy: settings },
    prefix,
  );
}

/**
 * Creates a reader for files under `root`. Reads are synchronous, which is several times faster for thousands of small
 * files and cannot exhaust file descriptors.
 */
export function createDirectoryReader(root: string): RepositoryFileReader {
  return async (path) => {
    try {
      return new TextDecoder().decode(readFileSync(join(root, path)));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  };
}

/**
 * Lists the active features under `root`, newest first, followed by unreadable ones. `worktreePaths` maps a feature
 * directory to a worktree that has a newer state than `root`.
 */
export async function listFeatures(
  root: string,
  settings: Settings,
  worktreePaths: Map<string, string>,
): Promise<FeatureListEntry[]> {
  const specsDirectory = posix.relative(root, posix.resolve(root, settings.specsDir));
  const stateFilePaths = await glob([`*/${STATE_FILE}`, `*/*/${STATE_FILE}`], {
    cwd: join(root, specsDirectory),
  });
  const directories = new Set([
    ...stateFilePaths.sort().map((file) => posix.join(specsDirectory, posix.dirname(file))),
    ...worktreePaths.keys(),
  ]);
  const featureEntries: FeatureListEntry[] = [];
  for (const directory of directories) {
    const parentDirectory = posix.dirname(directory);
    const identity = {
      name: posix.basename(directory),
      folder: directory,
      ...(parentDirectory !== (specsDirectory || '.') && { epic: posix.basename(parentDirectory) }),
    };
    try {
      const state = (
        await readFeatureSnapshot(
          directory,
          settings,
          createDirectoryReader(worktreePaths.get(directory) ?? root),
        )
      )?.state;
      if (state && isFeatureActive(state))
        featureEntries.push({ ...identity, ...summarizeFeature(state, settings) });
    } catch (error) {
      featureEntries.push({ ...identity, error: getErrorMessage(error) });
    }
  }
  const getUpdateTimeMs = (feature: FeatureListEntry): number =>
    'error' in feature ? -1 : Date.parse(feature.updatedAt ?? '') || 0;
  return featureEntries.sort((a, b) => getUpdateTimeMs(b) - getUpdateTimeMs(a));
}

function summarizeFeature(
  state: FeatureState,
  settings: Settings,
): Omit<FeatureSummary, keyof FeatureIdentity> {
  const [step, verifiableStage] = [getNextStep(state, settings), findVerifiableStage(state)];
  return {
    nextStage: findNextStage(state)?.id ?? null,
    verifyStage: verifiableStage?.id ?? null,
    verifyState: getVerifyState(state, verifiableStage),
    nextCommand: 'line' in step ? step.line : null,
    updatedAt: state.updatedAt ?? null,
  };
}

export function renderFeatureList(features: FeatureListEntry[]): string {
  const rows = features.flatMap((feature) =>
    'error' in feature
      ? []
      : [
          [
            formatInlineCode(feature.name),
            feature.nextStage ?? 'finished',
            feature.verifyState,
            feature.nextCommand ? formatInlineCode(feature.nextCommand) : '',
          ],
        ],
  );
  return joinParagraphs(
    rows.length > 0 && formatTable(['Feature', 'Next stage', 'Verification', 'Next command'], rows),
    formatBulletList(
      features.flatMap((feature) =>
        'error' in feature ? `${formatInlineCode(feature.name)}: ${feature.error}` : [],
      ),
    ),
  );
}
