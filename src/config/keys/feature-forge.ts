import * as z from 'zod';
import { loopRunnerSchema } from './loop.ts';

const createCommandSchema = (description: string) => z.string().trim().nullish().describe(description);

/** The keys that Feature Forge defines, with its defaults. */
export const featureForgeKeys = {
  contextWindowTokens: z
    .int()
    .positive()
    .nullish()
    .describe("The model's context window. Default: inferred."),
  contextWarnThreshold: z
    .number()
    .min(0)
    .max(1)
    .default(0.7)
    .describe('The share of the window at which `--clear` is advised.'),
  stack: z.string().nullish().describe("The technology stack, as stated in the agent's prompt."),
  testCommand: createCommandSchema("Runs the project's tests."),
  typeCheckCommand: createCommandSchema("Checks the project's types."),
  smokeCommand: createCommandSchema(
    'Checks that the product starts. It runs when the code of a feature is verified.',
  ),
  workspaces: z
    .array(
      z.strictObject({
        name: z.string().trim().describe("The service's name, for `--service`."),
        path: z.string().trim().describe("Its directory, from the repository's root."),
        stack: z.string().nullish().describe('Its technology stack.'),
        testCommand: createCommandSchema("Runs this service's tests."),
        typeCheckCommand: createCommandSchema("Checks this service's types."),
      }),
    )
    .default([])
    .describe('The services of a monorepo, each with separate checks.'),
  specsDir: z.string().default('./specs').describe("The directory for features' artifacts and state."),
  docsDir: z.string().default('./docs/architecture').describe("The directory for features' docs."),
  backlogDir: z.string().nullish().describe("The directory for backlogs. Default: the feature's directory."),
  gitCommitAfterStage: z.boolean().default(true).describe('Commit after each stage.'),
  commitPrefix: z.string().default('forge').describe("The prefix of Forge's commit subjects."),
  branchPerFeature: z.boolean().default(true).describe('Give each feature a branch.'),
  branchPrefix: z.string().default('forge/').describe("The prefix of Forge's branch names."),
  loopIterationMultiplier: z
    .number()
    .min(1)
    .default(1.5)
    .describe("The loop's iterations for each open item."),
  autoInvokeNextStage: z
    .boolean()
    .default(true)
    .describe('`next` runs the next command; if false, it only names it.'),
  docsStage: z.enum(['prompt', 'skip']).default('prompt').describe('`skip` omits the docs stage.'),
  autoVerify: z.boolean().default(false).describe('Verify each stage when it ends.'),
  autoVerifyStages: z
    .record(z.string(), z.boolean())
    .default({})
    .describe('`autoVerify` for single stages, by id.'),
  autoFix: z.boolean().default(false).describe('Fix what an automatic verification finds.'),
  loopRunner: loopRunnerSchema,
};
