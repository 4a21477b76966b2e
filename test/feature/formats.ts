/** The formats that Feature Forge and rauf accept, defined independently of the schemas in `src/`. */
import * as z from 'zod';

const AUTHORING_STAGES = ['forge-1-prd', 'forge-2-tech', 'forge-3-specs', 'forge-4-backlog'];
const STAGES = [...AUTHORING_STAGES, 'forge-5-loop', 'forge-6-docs'];
const VERIFY_STAGES = ['epic', 'prd', 'tech', 'specs', 'backlog', 'impl'].map(
  (name) => `forge-verify-${name}`,
);
const STAGE_STATUSES = ['pending', 'in-progress', 'complete', 'stale'];

const text = z.string();
const timestamp = z.iso.datetime({ offset: true });
const mapKeys = (keys, schema) => Object.fromEntries(keys.map((key) => [key, schema.optional()]));

const stageEntry = z.looseObject({
  status: z.enum(STAGE_STATUSES),
  version: z.int().optional(),
  artifacts: text.array().optional(),
  commitHash: text.nullish(),
  basedOnVersions: z.record(text, z.int()).optional(),
  ...mapKeys(['startedAt', 'completedAt'], timestamp.nullable()),
});

const verifyEntry = z.looseObject({
  status: z.enum([
    'pending',
    'auto-verify-pending',
    'passed',
    'findings-reported',
    'findings-applied',
    'skipped',
  ]),
  scheduledStageVersion: z.int().min(1).nullish(),
  ...mapKeys(['findingsFile', 'commitHash'], text.nullable()),
  ...mapKeys(['findingsCount', 'verifiedStageVersion'], z.int().nullable()),
  ...mapKeys(['verifiedAt', 'fixedAt', 'scheduledAt'], timestamp.nullable()),
});

const deferredDecision = z.strictObject({
  question: text,
  rationale: text.optional(),
  targetStage: z.enum(STAGES).optional(),
  raisedBy: z.enum(AUTHORING_STAGES),
  raisedAt: timestamp,
  status: z.enum(['open', 'addressed', 'dismissed']),
});

const epicChangeRequest = z.strictObject({
  kind: z.enum(['add-feature', 'redep', 'move-boundary', 'split']),
  target: text,
  rationale: text,
  blocksCurrent: z.boolean(),
  raisedBy: z.enum(AUTHORING_STAGES.slice(0, 2)),
  raisedAt: timestamp,
  status: z.enum(['open', 'applied', 'dismissed']),
});

const backlogItem = z.strictObject({
  id: text.min(1),
  title: text.min(1),
  description: text,
  type: z.enum(['bug', 'bugfix', 'chore', 'feature', 'refactor', 'test']),
  status: z.enum(['pending', 'in_progress', 'blocked', 'done']),
  priority: z.literal([1, 2, 3, 4]),
  acceptanceCriteria: text.array(),
  completedAt: text.nullish(),
  estimatedIterations: z.int().min(1).optional(),
  source: z.enum(['human', 'review']).optional(),
  agentDelegation: z
    .strictObject({ recommendedConcurrency: z.int().min(2), strategy: text, subtasks: text.array() })
    .partial()
    .optional(),
  ...mapKeys(['blockedReason', 'humanAnswer', 'model', 'notes', 'provider', 'reviewBatch'], text),
  ...mapKeys(['deferred', 'needsHuman'], z.boolean()),
  ...mapKeys(['dependsOn', 'specReferences'], text.array()),
});

const FORMATS = {
  'pipeline-state': z.looseObject({
    feature: text,
    createdAt: timestamp,
    updatedAt: timestamp,
    pipelineStatus: z.enum(['active', 'paused', 'abandoned']),
    currentStage: z.enum(['forge-0-epic', ...STAGES, ...VERIFY_STAGES, 'complete']),
    stages: z.looseObject({
      ...mapKeys(['forge-0-epic', ...STAGES], stageEntry),
      ...mapKeys(VERIFY_STAGES, verifyEntry),
      'forge-6-docs': stageEntry
        .extend({ status: z.enum([...STAGE_STATUSES, 'skipped']), skippedAt: timestamp.nullish() })
        .optional(),
    }),
    deferredDecisions: deferredDecision.array().optional(),
    epicChangeRequests: epicChangeRequest.array().optional(),
    ...mapKeys(['branch', 'epic', 'notes'], text),
  }),
  backlog: z.strictObject({
    schemaVersion: text.optional(),
    project: text,
    description: text,
    items: backlogItem.array(),
  }),
};

/** Returns the validation errors of `value` for `formatName`, which is `pipeline-state` or `backlog`. */
export function listFormatErrors(formatName, value) {
  return FORMATS[formatName].safeParse(value).error?.issues ?? [];
}
