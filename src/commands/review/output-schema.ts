import { posix } from 'node:path';
import * as z from 'zod';
import { SEVERITIES } from '../../core/finding.ts';

const MAX_FIX_LENGTH = 10_000;

const createTextSchema = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .trim()
    .min(1)
    .transform((text) =>
      text.length > maxLength ? `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '')}…` : text,
    );

const reportedFindingSchema = z
  .object({
    severity: z.enum(SEVERITIES),
    path: z.string().min(1).max(1000),
    line: z.int().positive(),
    startLine: z.int().positive().nullish(),
    title: createTextSchema(200),
    problem: createTextSchema(3000),
    fix: z.string().nullish(),
  })
  .transform(({ path, line, startLine, fix, ...otherFields }) => {
    const [firstLine, lastLine] = [Math.min(line, startLine ?? line), Math.max(line, startLine ?? line)];
    return {
      ...otherFields,
      path: posix.normalize(path),
      line: lastLine,
      startLine: firstLine < lastLine ? firstLine : undefined,
      // Discards a fix over `MAX_FIX_LENGTH`, because a truncated suggestion would be applied as if complete.
      fix: fix?.trim() && fix.length <= MAX_FIX_LENGTH ? fix.replace(/\r?\n$/, '') : undefined,
    };
  });

/** The schema of the agent's `findings.json`. */
export const reviewOutputSchema = z.object({
  summary: createTextSchema(2000).nullish(),
  fixed: z.array(z.string()).default([]),
  findings: z.array(reportedFindingSchema).max(200),
});

export type ReviewOutput = z.infer<typeof reviewOutputSchema>;
