import * as z from 'zod';

export const triggerKeys = {
  labels: z
    .record(z.string(), z.string())
    .default({})
    .describe(
      'More trigger labels: a label, and the command that it runs. Run `frg init --force` after a change.',
    ),
  autoTriage: z
    .enum(['off', 'labels', 'comment'])
    .default('off')
    .describe(
      'Triage every new issue, whoever opens it, and again when its reporter answers while it has the `needs-info` label. `labels` posts no comment. Run `frg init --force` after a change.',
    ),
  allowedBots: z
    .array(z.string())
    .default([])
    .describe('Bots that may trigger Forge, such as `renovate[bot]`.'),
};
