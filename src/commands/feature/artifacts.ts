import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Settings } from '../../config/settings.ts';
import { hashText } from '../../state/files.ts';
import { BACKLOG_FILE, type Backlog, extractBacklogPlan } from './backlog.ts';
import { type ArtifactHashes, type FeatureState, getStageHashes, getStageStatus } from './feature-state.ts';
import { getStageArtifacts, STAGE, STAGES, type Stage } from './stages.ts';
import { detectStageEdit, type StageContent } from './transitions.ts';

/** A stage's artifact contents, keyed by path relative to the stage directory. */
export type ArtifactTexts = Record<string, string>;

/** A feature's paths, relative to the repository root. */
export interface FeatureLayout {
  name: string;
  directory: string;
  backlogPath: string;
  docsDirectory: string;
}

export function getFeatureLayout(
  directory: string,
  { backlogDir, docsDir }: Pick<Settings, 'backlogDir' | 'docsDir'>,
): FeatureLayout {
  const name = posix.basename(directory);
  return {
    name,
    directory,
    backlogPath: posix.join(backlogDir ? posix.join(backlogDir, name) : directory, BACKLOG_FILE),
    docsDirectory: posix.join(docsDir, name),
  };
}

export function getStageDirectory(layout: FeatureLayout, stage: Stage): string {
  if (stage === STAGE.docs) return layout.docsDirectory;
  return stage === STAGE.backlog ? posix.dirname(layout.backlogPath) : layout.directory;
}

export function computeArtifactHashes(contentsByPath: ArtifactTexts): ArtifactHashes {
  return Object.fromEntries(
    Object.entries(contentsByPath).map(([name, text]) => [name, hashText(normalizeArtifact(name, text))]),
  );
}

/** Normalizes line endings and strips loop progress, so that neither changes the hash. */
function normalizeArtifact(name: string, text: string): string {
  if (name !== BACKLOG_FILE) return text.replaceAll('\r\n', '\n');
  try {
    return JSON.stringify(extractBacklogPlan(JSON.parse(text) as Backlog));
  } catch {
    return text;
  }
}

/**
 * Returns the path stored in the state: `name` inside the feature directory, otherwise relative to the repository root.
 */
export function toStateArtifactPath(layout: FeatureLayout, stage: Stage, name: string): string {
  const directory = getStageDirectory(layout, stage);
  return directory === layout.directory ? name : posix.join(directory, name);
}

export function buildStageContent(
  layout: FeatureLayout,
  stage: Stage,
  contentsByPath: ArtifactTexts,
): StageContent {
  const artifactNames = Object.keys(contentsByPath).sort();
  return {
    artifacts: artifactNames.map((name) => toStateArtifactPath(layout, stage, name)),
    hashes: computeArtifactHashes(contentsByPath),
  };
}

/** Returns the required artifact paths of `stage` that match no key of `contentsByPath`. */
export function findMissingArtifacts(stage: Stage, contentsByPath: ArtifactTexts): string[] {
  const artifactNames = Object.keys(contentsByPath);
  return getStageArtifacts(stage)
    .filter(
      ({ path, optional }) =>
        !optional && !artifactNames.some((name) => name === path || picomatch.isMatch(name, path)),
    )
    .map(({ path }) => path);
}

/** Reads a stage's artifacts. `knownNames` are the artifacts whose hashes the state stores. */
export type ArtifactReader = (stage: Stage, knownNames: string[]) => Promise<ArtifactTexts>;

/** Updates `state` from the artifact files, and returns the stages that were edited manually. */
export async function detectManualEdits(
  state: FeatureState,
  layout: FeatureLayout,
  readStageArtifacts: ArtifactReader,
): Promise<Stage[]> {
  const finishedStages = STAGES.filter(
    (stage) => stage !== STAGE.loop && ['complete', 'stale'].includes(getStageStatus(state, stage)),
  );
  const stageContents = await Promise.all(
    finishedStages.map((stage) => readStageArtifacts(stage, Object.keys(getStageHashes(state, stage) ?? {}))),
  );
  return finishedStages.filter((stage, index) => {
    const contentsByPath = stageContents[index] ?? {};
    return detectStageEdit(
      state,
      stage,
      buildStageContent(layout, stage, contentsByPath),
      // Compares the counts of missing artifacts, because Feature Forge may have completed the stage without a file
      // that Forge requires.
      (storedHashes) =>
        findMissingArtifacts(stage, contentsByPath).length > findMissingArtifacts(stage, storedHashes).length,
    );
  });
}

/** Returns a reader that reads only `knownNames`, which avoids listing directories. */
export function createKnownFileReader(
  layout: FeatureLayout,
  readFile: (path: string) => Promise<string | undefined>,
): ArtifactReader {
  return async (stage, knownNames) => {
    const fileContents = await Promise.all(
      knownNames.map((name) => readFile(posix.join(getStageDirectory(layout, stage), name))),
    );
    return Object.fromEntries(
      knownNames.flatMap((name, index) =>
        fileContents[index] === undefined ? [] : [[name, fileContents[index]]],
      ),
    );
  };
}
