import * as z from 'zod';
import { SEVERITIES } from '../../core/finding.ts';

const patternSchema = z.string().trim().regex(/[^!/]/, 'must not be empty');
const createPatternListSchema = (description: string): z.ZodDefault<z.ZodArray<typeof patternSchema>> =>
  z.array(patternSchema).default([]).describe(description);

const pullRequestFilterSchema = z
  .strictObject({
    authors: createPatternListSchema('Logins of authors, such as `renovate[bot]`.'),
    bases: createPatternListSchema('Base branches, or patterns such as `release/*`.'),
    labels: createPatternListSchema('Labels.'),
  })
  .prefault({});

export const reviewKeys = {
  review: z
    .strictObject({
      automatic: z.boolean().default(true).describe('Review a pull request when it is opened or pushed to.'),
      only: pullRequestFilterSchema.describe(
        'Review automatically only what matches each list that is given here.',
      ),
      skip: pullRequestFilterSchema.describe('Never review automatically what matches any list here.'),
      ignore: createPatternListSchema(
        'Paths to exclude, besides lock files and generated, vendored and binary files. `!pattern` re-includes a path.',
      ),
      minSeverity: z.enum(SEVERITIES).default('minor').describe('The lowest severity that is reported.'),
      maxFindings: z
        .int()
        .min(0)
        .max(50)
        .default(10)
        .describe('The maximum number of findings that one run posts. The rest are listed in the summary.'),
      failOn: z
        .enum(SEVERITIES)
        .optional()
        .describe('`forge/review` fails while a finding of this severity or worse is open. Default: never.'),
      guidance: z
        .record(patternSchema, z.string())
        .default({})
        .describe('A path pattern, and the instructions for the agent when such a file changes.'),
      cacheMinutes: z
        .number()
        .min(0)
        .default(5)
        .describe("How long the model's provider keeps a prompt cached. An idle session is cold after that."),
    })
    .prefault({})
    .describe('How pull requests are reviewed.'),
};
