// biome-ignore lint/suspicious/noExplicitAny: providers' payloads are validated by `extractUsage`.
export type ProviderPayload = Record<string, any>;

/** One provider API for inference. */
export interface Protocol {
  /** Matches the path below the API's base URL. The group `model` overrides the body's model. */
  path: RegExp;
  /** The provider id and API flavor that genai-prices uses to extract this API's usage. */
  extractor: [providerId: string, flavor: string];
  /** The provider whose prices apply, where the path implies one. */
  providerId?: string;
  /** Merges the stream `event` into `body`, which accumulates the equivalent non-streaming response. */
  mergeEvent(body: ProviderPayload, event: ProviderPayload): void;
  /** Returns whether `event` contains the response's final usage. */
  isFinalEvent(event: ProviderPayload): boolean;
  /** Whether `event` starts or completes a tool call. Required only for routes that have `beforeTurnEnd`. */
  isToolCallEvent?(event: ProviderPayload): boolean;
}

/**
 * Matches the version and vendor path segments that a client may append to a base URL, including Azure's deployments.
 */
const PATH_PREFIX = String.raw`^(?:/(?:api|openai|anthropic|v\d\w*|deployments/[\w.-]+))*`;
const VERTEX_MODEL = String.raw`${PATH_PREFIX}/projects/[\w.:-]+/locations/[\w-]+/publishers/anthropic/models/`;

const MESSAGES_PROTOCOL: Omit<Protocol, 'path'> = {
  extractor: ['anthropic', 'default'],
  mergeEvent(body, { type, message, usage }) {
    if (type === 'message_start') Object.assign(body, message);
    if (type === 'message_delta') body.usage = { ...body.usage, ...removeNulls(usage) };
  },
  isFinalEvent: ({ type, usage }) => type === 'message_delta' && Boolean(usage),
};

export const CHAT_COMPLETIONS: Protocol = {
  path: new RegExp(`${PATH_PREFIX}/chat/completions$`),
  extractor: ['openai', 'chat'],
  mergeEvent: (body, chunk) => Object.assign(body, removeNulls(chunk)),
  isFinalEvent: ({ usage }) => Boolean(usage),
};

const PROTOCOLS: Protocol[] = [
  { ...MESSAGES_PROTOCOL, path: new RegExp(`${PATH_PREFIX}/messages$`) },
  {
    ...MESSAGES_PROTOCOL,
    providerId: 'aws',
    path: /^\/model\/(?<model>[^/]+)\/invoke(-with-response-stream)?$/,
  },
  {
    ...MESSAGES_PROTOCOL,
    providerId: 'google',
    path: new RegExp(`${VERTEX_MODEL}(?<model>[^/:]+):(streamRaw|raw)Predict$`),
  },
  {
    path: new RegExp(`${PATH_PREFIX}/responses(/compact)?$`),
    extractor: ['openai', 'responses'],
    mergeEvent: (body, { response }) => Object.assign(body, response),
    isFinalEvent: ({ response }) => Boolean(response?.usage),
    isToolCallEvent: ({ item }) => /_call$/.test(item?.type),
  },
  CHAT_COMPLETIONS,
  {
    path: new RegExp(`${PATH_PREFIX}/models/(?<model>[^/:]+):(streamG|g)enerateContent$`),
    extractor: ['google', 'default'],
    mergeEvent: (body, chunk) => Object.assign(body, chunk),
    isFinalEvent: ({ candidates, usageMetadata }) => Boolean(usageMetadata && candidates?.[0]?.finishReason),
  },
];

/** The protocol for an API of unknown format, whose usage can only be estimated. */
export const UNKNOWN_PROTOCOL: Protocol = { ...CHAT_COMPLETIONS, isFinalEvent: () => false };

/**
 * Matches the token counting endpoints, which are unbilled and stateless. If they are blocked, Claude Code sends a
 * billed request to count tokens.
 */
const TOKEN_COUNT_PATH_PATTERN = new RegExp(
  `${PATH_PREFIX}/messages/count_tokens$|^/model/[^/]+/count-tokens$|${VERTEX_MODEL}count-tokens:rawPredict$`,
);

export function isTokenCountPath(path: string): boolean {
  return TOKEN_COUNT_PATH_PATTERN.test(path);
}

export function findProtocol(path: string): Protocol | undefined {
  return PROTOCOLS.find((protocol) => protocol.path.test(path));
}

export function removeNulls(payload: ProviderPayload | undefined): ProviderPayload {
  return Object.fromEntries(Object.entries(payload ?? {}).filter(([, value]) => value !== null));
}
