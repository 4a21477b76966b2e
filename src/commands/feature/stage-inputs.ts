import { posix } from 'node:path';
import * as z from 'zod';
import type { ContextItem } from '../../engine/turn.ts';
import { formatBulletList, formatNumberedItems, joinParagraphs } from '../../markdown/format.ts';
import { type ArtifactTexts, getStageDirectory } from './artifacts.ts';
import { type Feature, readArtifacts, readFeatureFile } from './feature.ts';
import { type FeatureState, getVerificationEntry } from './feature-state.ts';
import { REPORTS_DIRECTORY } from './findings.ts';
import type { Stage } from './stages.ts';

/** Returns the directory in which an agent writes the artifacts of `stage`, relative to the job directory. */
export function getDraftDirectory(stage: Stage): string {
  return `feature/${stage.name}`;
}

/** Reads the artifacts of `stages`, and returns them both as prompt context and as raw texts. */
export async function readStageInputs(
  feature: Feature,
  stages: Stage[],
): Promise<{ contextItems: ContextItem[]; texts: ArtifactTexts }> {
  const stageTexts = await Promise.all(stages.map((stage) => readArtifacts(feature, stage)));
  const contextItems = stages.flatMap((stage, index) =>
    Object.entries(stageTexts[index] ?? {}).map(([name, text]) => ({
      // Reuses the file's output key, so that the delta prompt of a `--warm` session omits the files that the session
      // wrote.
      key: `file:${getDraftDirectory(stage)}/${name}`,
      title: posix.join(getStageDirectory(feature, stage), name),
      text,
    })),
  );
  return { contextItems, texts: Object.assign({}, ...stageTexts) };
}

const decisionsSchema = z
  .array(z.object({ question: z.string(), status: z.string(), targetStage: z.string().optional() }))
  .catch([]);

/** Builds prompt context from the interviews of `stage` and from Feature Forge's notes and deferred decisions. */
export function buildStateContext(state: FeatureState, stage: Stage): ContextItem[] {
  const interviews = (state.forge?.interviews ?? [])
    .filter((interview) => interview.stage === stage.id)
    .map(({ request, questions, answer }) => ({
      key: `interview:${request}`,
      title: 'Questions that this stage asked',
      text: joinParagraphs(
        formatNumberedItems(questions).join('\n'),
        answer && `${answer.by} answered:\n${answer.text}`,
      ),
    }));
  const openDecisions = decisionsSchema
    .parse(state.deferredDecisions)
    .filter(({ status, targetStage = stage.id }) => status === 'open' && targetStage === stage.id);
  const notes = typeof state.notes === 'string' ? state.notes : (JSON.stringify(state.notes) ?? '');
  return [
    ...interviews,
    {
      key: 'deferred',
      title: 'Decisions that were put off',
      text: formatBulletList(openDecisions.map(({ question }) => question)),
    },
    { key: 'notes', title: 'Notes on the feature', text: notes },
  ].filter(({ text }) => text);
}

/** Returns the latest report's path. Uses the basename, because older states store a root-relative `findingsFile`. */
export function getLatestReportPath(feature: Feature, stage: Stage): string | undefined {
  const findingsFile = getVerificationEntry(feature.state, stage)?.findingsFile;
  return typeof findingsFile === 'string'
    ? posix.join(feature.directory, REPORTS_DIRECTORY, posix.basename(findingsFile))
    : undefined;
}

export async function readReportContext(feature: Feature, stage: Stage): Promise<ContextItem[]> {
  const path = getLatestReportPath(feature, stage);
  const text = path && (await readFeatureFile(feature, path));
  return text ? [{ key: `report:${path}`, title: `The latest report, ${path}`, text }] : [];
}
