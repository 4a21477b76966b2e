import type { FileChanges } from '../core/handler-result.ts';
import { hashText } from './files.ts';
import type { JobState } from './job-state.ts';
import { formatTimestamp } from './pipeline-state.ts';

/** Returns the key of `command` under `stages` in the job state. */
export function getStageKey(command: string): string {
  return command.replaceAll(' ', '-');
}

export function startJobStage(state: JobState, command: string): void {
  const key = getStageKey(command);
  state.currentStage = key;
  state.stages[key] = { ...state.stages[key], status: 'in-progress', startedAt: formatTimestamp() };
}

/** Replaces the stage entry of `previousCommand`, which has delegated to `resolvedCommand`. */
export function renameJobStage(state: JobState, previousCommand: string, resolvedCommand: string): void {
  delete state.stages[getStageKey(previousCommand)];
  startJobStage(state, resolvedCommand);
}

interface StageCompletion {
  files: FileChanges;
  /** The SHA of the commit on which the command ran. */
  commit: string | undefined;
}

export function completeJobStage(state: JobState, command: string, { files, commit }: StageCompletion): void {
  const artifacts = Object.keys(files).filter((path) => files[path] !== null);
  const contentHash = hashText(JSON.stringify(files));
  const key = getStageKey(command);
  const previousEntry = state.stages[key];
  state.stages[key] = {
    ...previousEntry,
    status: 'complete',
    version: (previousEntry?.version ?? 0) + Number(contentHash !== previousEntry?.contentHash),
    contentHash,
    artifacts: artifacts.length > 0 ? artifacts : (previousEntry?.artifacts ?? []),
    commitHash: commit ?? null,
    completedAt: formatTimestamp(),
  };
}
