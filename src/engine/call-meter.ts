import pLimit from 'p-limit';
import type { AgentResponse, MeteredAgentResponse, ReportedResponse } from '../agents/agent.ts';
import type { ModelResponse, Usage } from '../core/usage.ts';
import { findListPrice, toTokenCounts } from '../gateway/prices.ts';
import { sumUsage } from '../state/usage.ts';

/** The limits that all agent calls of one turn share. */
export interface RunBudget {
  /** Rejects, and aborts the turn, if another model request would exceed a limit. */
  authorizeRequest(): Promise<void>;
  /** Replaces this call's contribution to the turn's usage. `usages` has one entry for each response, or their sum. */
  setUsage(usages: Usage[], responseCount: number): void;
  /** Extends the turn's budget reservation in the background, before a long tool call. */
  extendReservation(): void;
  /** Aborts the turn if its usage exceeds a limit. */
  enforceLimits(): void;
}

/**
 * Meters one agent call. The gateway's measurements are authoritative. The usage that the CLI reports, which a program
 * can falsify, is used only if some of its traffic bypasses the gateway.
 */
export class CallMeter {
  readonly #budget: RunBudget;
  readonly #responses: ModelResponse[] = [];
  /** The responses that the CLI reported, by id. */
  readonly #reportedResponses = new Map<string, ReportedResponse>();
  readonly #pricedUsages = new WeakMap<ReportedResponse, Promise<Usage>>();
  #usesReportedUsage = false;
  readonly #runExclusively = pLimit(1);
  /** The most recently scheduled update. Updates run in order, so it settles last. */
  #pendingUpdate: Promise<void> | undefined;

  constructor(budget: RunBudget) {
    this.#budget = budget;
  }

  enableReportedUsage(): void {
    this.#usesReportedUsage = true;
  }

  async authorizeRequest(): Promise<void> {
    await this.#pendingUpdate;
    await this.#budget.authorizeRequest();
  }

  recordResponse(response: ModelResponse): void {
    if (!isValidUsage(response.usage)) return;
    this.#responses.push(response);
    this.#scheduleUpdate();
  }

  recordReportedResponse(reportedResponse: ReportedResponse): void {
    if (!isValidUsage(reportedResponse.usage)) return;
    this.#reportedResponses.set(reportedResponse.id, reportedResponse);
    if (this.#usesReportedUsage) this.#scheduleUpdate();
  }

  /** Adds the call's usage, model and context size to `agentResponse`. */
  async finalizeResponse(agentResponse: AgentResponse): Promise<MeteredAgentResponse> {
    await this.#pendingUpdate;
    const reportedUsages =
      agentResponse.usage && isValidUsage(agentResponse.usage)
        ? [agentResponse.usage]
        : await this.#priceReportedResponses();
    const usages = this.#selectUsage(reportedUsages);
    this.#budget.setUsage(usages, this.#responseCount);
    const reportedResponse = [...this.#reportedResponses.values()].at(-1);
    // Prefers the CLI's last response, because the gateway's last one may belong to a request from a shell command.
    const lastResponse = reportedResponse?.usage.input
      ? reportedResponse
      : (this.#responses.at(-1) ?? reportedResponse);
    const model = matchText(/^\S{1,200}$/, lastResponse?.model ?? this.#responses.at(-1)?.model);
    const contextWindowTokens =
      agentResponse.contextWindowTokens ??
      (model ? (await findListPrice({}, model))?.contextWindowTokens : undefined);
    return {
      ...agentResponse,
      // Validates `sessionId`, because it becomes part of the transcript paths that are copied to the next call.
      sessionId: matchText(/^\w[\w-]{0,127}$/, agentResponse.sessionId),
      usage: sumUsage(usages),
      isDelivered: reportedResponse !== undefined,
      model,
      contextTokens: lastResponse?.usage.input,
      contextWindowTokens: Number.isSafeInteger(contextWindowTokens) ? contextWindowTokens : undefined,
    };
  }

  get #responseCount(): number {
    return Math.max(this.#responses.length, this.#usesReportedUsage ? this.#reportedResponses.size : 0);
  }

  #scheduleUpdate(): void {
    this.#pendingUpdate = this.#runExclusively(async () => {
      const reportedUsages = this.#usesReportedUsage ? await this.#priceReportedResponses() : [];
      this.#budget.setUsage(this.#selectUsage(reportedUsages), this.#responseCount);
      // Enforces limits immediately for direct traffic, which stops only if the CLI is terminated. Otherwise the
      // gateway rejects the next request.
      if (this.#usesReportedUsage) this.#budget.enforceLimits();
      else this.#budget.extendReservation();
    });
  }

  #selectUsage(reportedUsages: Usage[]): Usage[] {
    const meteredUsages = this.#responses.map(({ usage }) => usage);
    const [meteredTotal, reportedTotal] = [sumUsage(meteredUsages), sumUsage(reportedUsages)];
    if (this.#usesReportedUsage && reportedTotal.input > meteredTotal.input) return reportedUsages;
    // Uses the CLI's reported cost if the token counts match and Forge's price list lacks the model.
    const isSameCount =
      reportedTotal.input === meteredTotal.input && reportedTotal.output === meteredTotal.output;
    return meteredTotal.costUsd === undefined && reportedTotal.costUsd && isSameCount
      ? reportedUsages
      : meteredUsages;
  }

  #priceReportedResponses(): Promise<Usage[]> {
    return Promise.all(
      [...this.#reportedResponses.values()].map((reportedResponse) => {
        const pricedUsage = this.#pricedUsages.get(reportedResponse) ?? addListPrice(reportedResponse);
        this.#pricedUsages.set(reportedResponse, pricedUsage);
        return pricedUsage;
      }),
    );
  }
}

async function addListPrice({ model, usage, hourCacheWriteTokens = 0 }: ReportedResponse): Promise<Usage> {
  if (usage.costUsd !== undefined || typeof model !== 'string') return usage;
  const tokenCounts = { ...toTokenCounts(usage), cache_write_1h_tokens: hourCacheWriteTokens };
  return { ...usage, costUsd: (await findListPrice(tokenCounts, model))?.costUsd };
}

/**
 * Returns whether every usage value is in the range [0, 1e12). The values come from untrusted programs and are stored
 * in the job's state.
 */
function isValidUsage({ input, cached, cacheWrite, output, costUsd = 0 }: Usage): boolean {
  return [input, cached, cacheWrite, output, costUsd].every(
    (value) => Number.isFinite(value) && value >= 0 && value < 1e12,
  );
}

function matchText(pattern: RegExp, text: unknown): string | undefined {
  return typeof text === 'string' && pattern.test(text) ? text : undefined;
}
