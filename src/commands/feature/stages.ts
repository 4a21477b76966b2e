import type { OutputDefinition } from '../../parser/command-definition.ts';
import { featureCommands } from './definitions.ts';

export type StageName = 'prd' | 'tech' | 'specs' | 'backlog' | 'loop' | 'docs';

export interface Stage {
  /** The name used on the command line. */
  name: StageName;
  /** The stage's key in the state's `stages`. */
  id: string;
  title: string;
  /** The name of the command that runs the stage. */
  command: string;
  /** The key of the stage's verification in `stages`; undefined for `docs`. */
  verifyKey?: string;
  /** The stages whose versions are recorded in `basedOnVersions`. */
  basedOn: StageName[];
}

export const STAGE: Record<StageName, Stage> = {
  prd: {
    name: 'prd',
    id: 'forge-1-prd',
    title: 'PRD',
    command: 'feature prd',
    verifyKey: 'forge-verify-prd',
    basedOn: [],
  },
  tech: {
    name: 'tech',
    id: 'forge-2-tech',
    title: 'Tech spec',
    command: 'feature tech',
    verifyKey: 'forge-verify-tech',
    basedOn: ['prd'],
  },
  specs: {
    name: 'specs',
    id: 'forge-3-specs',
    title: 'Specs',
    command: 'feature specs',
    verifyKey: 'forge-verify-specs',
    basedOn: ['prd', 'tech'],
  },
  backlog: {
    name: 'backlog',
    id: 'forge-4-backlog',
    title: 'Backlog',
    command: 'feature backlog',
    verifyKey: 'forge-verify-backlog',
    basedOn: ['prd', 'tech', 'specs'],
  },
  loop: {
    name: 'loop',
    id: 'forge-5-loop',
    title: 'Loop',
    command: 'loop run',
    verifyKey: 'forge-verify-impl',
    basedOn: ['backlog'],
  },
  docs: {
    name: 'docs',
    id: 'forge-6-docs',
    title: 'Docs',
    command: 'feature docs',
    basedOn: ['prd', 'tech', 'specs', 'backlog', 'loop'],
  },
};

/** All stages, in pipeline order. */
export const STAGES: Stage[] = Object.values(STAGE);

export const getStagesBefore = (stage: Stage): Stage[] => STAGES.slice(0, STAGES.indexOf(stage));
export const getStagesAfter = (stage: Stage): Stage[] => STAGES.slice(STAGES.indexOf(stage) + 1);

/** Returns Feature Forge's name for the stage's verification, such as `impl`. */
export function getVerifyMode({ verifyKey, name }: Stage): string {
  return verifyKey?.replace('forge-verify-', '') ?? name;
}

export function findStageByName(stageName: string): Stage | undefined {
  return STAGES.find((stage) =>
    [stage.name, stage.id, getVerifyMode(stage)].includes(stageName.toLowerCase()),
  );
}

/** Returns the document outputs of the stage's command definition. The loop has none; it produces commits. */
export function getStageArtifacts(stage: Stage): OutputDefinition[] {
  const outputs = featureCommands.find(({ name }) => name === stage.command)?.agent?.outputs ?? [];
  return outputs.filter(({ isDocument }) => isDocument);
}

/** Splits `input` into a leading stage name, if it has one, and the remaining `text`. */
export function parseStageArgument(input: string): { namedStage: Stage | undefined; text: string } {
  const [firstWord = ''] = input.split(/\s/, 1);
  const namedStage = findStageByName(firstWord);
  return { namedStage, text: namedStage ? input.slice(firstWord.length).trim() : input };
}
