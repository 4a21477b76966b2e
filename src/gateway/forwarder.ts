import type { IncomingMessage, ServerResponse } from 'node:http';
import { text as readStreamText } from 'node:stream/consumers';
import pLimit from 'p-limit';
import pTimeout from 'p-timeout';
import { getErrorMessage } from '../core/errors.ts';
import type { ModelResponse } from '../core/usage.ts';
import { PreconnectingAgent } from '../network/preconnecting-agent.ts';
import { copyResponseHead, findProxyUrl, openUpstreamRequest, waitForResponse } from '../network/upstream.ts';
import { type Admission, GatewayRejection, type MaskedRoute } from './admission.ts';
import { prefetchPrices } from './prices.ts';
import { CHAT_COMPLETIONS, type Protocol, type ProviderPayload } from './protocols.ts';
import { findRemoteFeature } from './remote-features.ts';
import { createResponseReader, type ResponseReader } from './response-reader.ts';
import { measureCall } from './response-usage.ts';

/** The maximum request body size, which exceeds every provider's limit. */
const MAX_REQUEST_BYTES = 100_000_000;

export interface ForwarderOptions {
  /** Forge's environment variables, which may configure a proxy. */
  env: NodeJS.ProcessEnv;
  /** Awaited before each inference request. If the promise rejects, the gateway rejects the request. */
  authorizeRequest(): Promise<void>;
  recordResponse(response: ModelResponse): void;
  /** Removes secrets from a request's body. */
  redactBody(body: string): string;
}

export interface ProviderError {
  /** The HTTP status; undefined if the connection to the provider failed. */
  status: number | undefined;
  message: string;
}

interface HttpExchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** Aborts when the client disconnects or the gateway closes. */
  signal: AbortSignal;
}

/** Sends admitted requests to their provider, and streams the responses back. */
export class Forwarder {
  lastError: ProviderError | undefined;
  readonly #options: ForwarderOptions;
  readonly #routes: MaskedRoute[];
  /** Serializes inference requests, so that each is authorized against the cost of all previous ones. */
  readonly #runExclusively = pLimit(1);
  readonly #httpsAgent = new PreconnectingAgent();
  #previousInputTokens = 0;

  constructor(options: ForwarderOptions, routes: MaskedRoute[]) {
    this.#options = options;
    this.#routes = routes;
  }

  /** Opens a connection to each route's provider, so that the TLS handshake overlaps the CLI's startup. */
  preconnect(): void {
    for (const url of this.#routes.flatMap(({ url }) => (typeof url === 'string' && URL.parse(url)) || []))
      if (url.protocol === 'https:' && !findProxyUrl(url, this.#options.env))
        this.#httpsAgent.preconnect(url);
  }

  close(): void {
    this.#httpsAgent.destroy();
  }

  async forwardRequest(admission: Admission, exchange: HttpExchange): Promise<void> {
    const { protocol } = admission;
    const rawBody = await readRequestBody(exchange.request);
    let body = this.#options.redactBody(rawBody);
    const payload = body || protocol ? parseRequestBody(body) : {};
    if (!protocol) return void (await this.#relayRequest(admission, body, exchange));

    // Sets `include_usage`, without which a chat stream reports no usage. Other request bodies are not reserialized.
    if (protocol === CHAT_COMPLETIONS && payload.stream && !payload.stream_options?.include_usage)
      body = JSON.stringify({
        ...payload,
        stream_options: { ...payload.stream_options, include_usage: true },
      });
    const model = admission.model ?? payload.model;
    await this.#runExclusively(() => this.#runInference({ ...admission, protocol, model }, body, exchange));
  }

  async #runInference(
    admission: Admission & { protocol: Protocol },
    body: string,
    exchange: HttpExchange,
  ): Promise<void> {
    exchange.signal.throwIfAborted();
    await pTimeout(this.#options.authorizeRequest(), {
      milliseconds: Number.POSITIVE_INFINITY,
      signal: exchange.signal,
    });
    const { error, reader } = await this.#relayRequest(admission, body, exchange);
    // A 404 does not replace `lastError`: after an error, CLIs try fallback models and endpoints that may not exist.
    this.lastError = error?.status === 404 ? (this.lastError ?? error) : error;
    if (!reader) return;
    const measuredResponse = await measureCall({
      ...admission,
      requestBytes: Buffer.byteLength(body),
      response: reader.end(),
      previousInputTokens: this.#previousInputTokens,
    });
    this.#previousInputTokens = measuredResponse.usage.input;
    this.#options.recordResponse(measuredResponse);
  }

  /**
   * Relays the request and its response. Returns a `reader` if the provider bills the request: it succeeded, or was
   * aborted after it was sent.
   */
  async #relayRequest(
    { url, headers, protocol, route }: Admission,
    body: string,
    { request, response, signal }: HttpExchange,
  ): Promise<{ reader?: ResponseReader | undefined; error?: ProviderError }> {
    const upstreamRequest = await openUpstreamRequest({
      url,
      signal,
      method: request.method,
      ...(url.protocol === 'https:' && { agent: this.#httpsAgent }),
      env: this.#options.env,
      headers: {
        ...headers,
        'accept-encoding': 'identity',
        'content-length': String(Buffer.byteLength(body)),
      },
    });
    let isSent = false;
    upstreamRequest.end(body, () => {
      isSent = true;
      // Loads the prices during inference, so that pricing the response adds no latency.
      prefetchPrices();
    });
    let upstreamResponse: IncomingMessage;
    try {
      upstreamResponse = await waitForResponse(upstreamRequest);
    } catch (cause) {
      if (signal.aborted) return { reader: isSent && protocol ? createResponseReader(protocol) : undefined };
      const message = `Cannot connect to ${url.host}: ${getErrorMessage(cause) || (cause as NodeJS.ErrnoException).code}`;
      this.lastError = { status: undefined, message };
      throw new GatewayRejection(502, message);
    }

    const status = upstreamResponse.statusCode ?? 502;
    if (status >= 300) return { error: await this.#relayError(status, upstreamResponse, response) };
    const reader = protocol && createResponseReader(protocol, upstreamResponse.headers['content-type']);
    copyResponseHead(upstreamResponse, response);
    try {
      // Ignores backpressure, so that a client that stops reading cannot delay the next request.
      for await (const chunk of upstreamResponse) {
        reader?.write(chunk);
        if (route.beforeTurnEnd && reader?.endsTurn()) await route.beforeTurnEnd(signal);
        response.write(chunk);
      }
      response.end();
    } catch {
      response.destroy();
    }
    return { reader };
  }

  /**
   * Relays the error body unchanged, except for masking any key in it, because CLIs match error messages to recover.
   */
  async #relayError(
    status: number,
    upstreamResponse: IncomingMessage,
    response: ServerResponse,
  ): Promise<ProviderError> {
    const body = this.#routes
      .filter(({ secret }) => secret.length >= 16)
      .reduce(
        (text, route) => text.replaceAll(route.secret, route.placeholder),
        await readStreamText(upstreamResponse),
      );
    delete upstreamResponse.headers['content-length'];
    copyResponseHead(upstreamResponse, response);
    response.end(body);
    return { status, message: extractErrorMessage(body) };
  }
}

async function readRequestBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of request) {
    byteCount += chunk.length;
    if (byteCount > MAX_REQUEST_BYTES)
      throw new GatewayRejection(
        413,
        `The request body exceeds the limit of ${MAX_REQUEST_BYTES} bytes; received at least ${byteCount}.`,
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parseRequestBody(body: string): ProviderPayload {
  let payload: ProviderPayload;
  try {
    payload = Object(JSON.parse(body));
  } catch {
    throw new GatewayRejection(
      400,
      "The request body is not valid JSON. Forge's gateway expects uncompressed JSON.",
    );
  }
  const remoteFeature = findRemoteFeature(payload);
  if (!remoteFeature) return payload;
  throw new GatewayRejection(
    400,
    `Forge's gateway rejects \`${remoteFeature}\` in a request, because the provider would act on it outside the sandbox.`,
  );
}

function extractErrorMessage(body: string): string {
  try {
    const payload = [JSON.parse(body)].flat()[0];
    return String(payload.error?.message ?? payload.message ?? payload.Message ?? body);
  } catch {
    return body;
  }
}
