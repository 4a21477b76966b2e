import { stripVTControlCharacters } from 'node:util';
import type { ExitResult } from '../core/program.ts';
import type { ProviderError } from '../gateway/forwarder.ts';
import type { AgentFailure } from './agent.ts';

const MESSAGE_PATTERNS: [AgentFailure['kind'], RegExp][] = [
  [
    'stale-session',
    /no conversation found|requires a valid session id|no rollout found|no session, task, or name matched|multiple sessions exist with name|session not found|session expired|invalid session|session does not exist|cannot resume session|session unavailable|no such session|session has been closed/i,
  ],
  // A session cannot be resumed under another provider account, because its reasoning is encrypted per account.
  [
    'stale-session',
    /--allow-account-switch|encrypted content.* (could|did) not|invalid .signature. in .thinking. block/i,
  ],
  [
    'context-too-long',
    /prompt (is|as) too long|ran out of room|ContextOverflowError|context[ _]length[ _]exceeded|maximum context length/i,
  ],
  [
    'billing',
    /credit balance is too low|quota exceeded|insufficient[ _](quota|credits)|exceeded your current quota|specified API usage limits/i,
  ],
  [
    'credentials',
    /(invalid|incorrect) (x-)?api.key|API key not valid|not logged in|authentication failed|no authentication|ProviderAuthError|(status:?|HTTP) 401\b/i,
  ],
  ['permission', /(status:?|HTTP) 403\b/i],
  [
    'rate-limit',
    /usage limit|rate.limit|too many requests|overloaded|at capacity|(status:?|HTTP|error:) [45]29\b/i,
  ],
];

const KIND_BY_HTTP_STATUS: Record<number, AgentFailure['kind']> = {
  401: 'credentials',
  402: 'billing',
  403: 'permission',
  429: 'rate-limit',
  529: 'rate-limit',
};

/** Classifies an agent's error by `httpStatus`, if that is recognized, and otherwise by `message`. */
export function classifyFailure(message: string, httpStatus?: number | null): AgentFailure {
  const detail = stripVTControlCharacters(message).trim();
  const kindFromMessage = MESSAGE_PATTERNS.find(([, pattern]) => pattern.test(detail))?.[0];
  // `billing` takes precedence over `httpStatus`, because OpenAI reports an exhausted balance as a rate limit.
  const kind =
    kindFromMessage === 'billing'
      ? kindFromMessage
      : (KIND_BY_HTTP_STATUS[httpStatus ?? 0] ?? kindFromMessage);
  return { kind: kind ?? 'other', detail };
}

/** Merges the provider's original `error` into `failure`, because CLIs rewrite or omit it. */
export function withProviderError(failure: AgentFailure, error: ProviderError | undefined): AgentFailure {
  if (!error) return failure;
  const { kind, detail } = classifyFailure(error.message, error.status);
  return {
    kind: kind === 'other' ? failure.kind : kind,
    detail: error.status ? `HTTP ${error.status}: ${detail}` : detail,
  };
}

/** Whether a retry of a request that failed with `kind` would fail in the same way. */
export function isAccountFailure(kind: string): boolean {
  return ['credentials', 'permission', 'billing'].includes(kind);
}

/**
 * Classifies the exit of a CLI that reported no result. Uses the last 3 lines of `stderr`, which follow any warnings.
 */
export function classifyExit({ code, stderr }: ExitResult): AgentFailure {
  const { kind, detail } = classifyFailure(stderr);
  return {
    kind,
    detail: detail.split('\n').slice(-3).join('\n') || `The CLI exited with status ${code} and no result.`,
  };
}
