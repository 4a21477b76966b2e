import * as z from 'zod';

export const MAX_LOOP_CONCURRENCY = 16;

/**
 * The `loopRunner` setting. A loose object, because Feature Forge allows any key in it and defines further keys for
 * rauf.
 */
export const loopRunnerSchema = z
  .looseObject({
    stateDir: z
      .string()
      .regex(/^(?!\.\.?$|\.git$)[\w.-]+$/i, 'must be a single directory name, such as `.rauf`')
      .default('.rauf')
      .describe("The directory, beside a feature's backlog, that holds its loop's log and state."),
    parallel: z
      .int()
      .min(1)
      .max(MAX_LOOP_CONCURRENCY)
      .default(1)
      .describe('The number of items that run concurrently. `--parallel` overrides it.'),
    maxRetries: z.int().min(1).default(3).describe('The failed attempts after which an item is deferred.'),
    sliceMinutes: z
      .number()
      .positive()
      .default(20)
      .describe(
        'On GitHub, how long one batch starts new items before the loop continues in a new workflow run.',
      ),
    limitWaitSeconds: z
      .number()
      .positive()
      .default(60)
      .describe("The first pause after a provider's rate limit. Each further one is twice as long."),
    runCommand: z
      .string()
      .trim()
      .optional()
      .describe(
        'Starts an external runner instead of the built-in one, with `{bin}`, `{backlogDir}`, `{specsDir}` and `{iterations}` filled in.',
      ),
    bin: z.string().trim().default('rauf').describe('The value of `{bin}` in `runCommand`.'),
  })
  .prefault({})
  .describe('The runner of stage 5.');
