import type { Report } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import type { PromptKind } from '../core/usage.ts';
import { sumUsage } from '../state/usage.ts';

/** The machine-readable report, for the Action's outputs and `frg --json`. */
export interface JsonReport extends Pick<Report, 'status' | 'command' | 'body' | 'notes' | 'files' | 'next'> {
  job: string;
  agent: string | undefined;
  prompt: PromptKind | undefined;
  promptReason: string | undefined;
  promptBytes: number | undefined;
  resumed: boolean | undefined;
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
  costUsd: number | undefined;
  jobCostUsd: number | undefined;
  contextTokens: number | undefined;
  commentUrl: string | undefined;
}

export function toJsonReport(report: Report, { job }: Request): JsonReport {
  const { status, command, body, notes, files, next, turns, jobCostUsd, links } = report;
  const [firstTurn] = turns;
  const usage = sumUsage(turns.map((turn) => turn.usage));
  return {
    status,
    command,
    job,
    agent: firstTurn?.agent,
    prompt: firstTurn?.prompt,
    promptReason: firstTurn?.reason,
    promptBytes: firstTurn?.promptBytes,
    resumed: firstTurn?.resumed,
    inputTokens: usage.input,
    cachedTokens: usage.cached,
    outputTokens: usage.output,
    costUsd: firstTurn ? usage.costUsd : 0,
    jobCostUsd,
    contextTokens: turns.at(-1)?.gauge?.tokens,
    commentUrl: links.comment,
    body,
    notes,
    files,
    next,
  };
}
