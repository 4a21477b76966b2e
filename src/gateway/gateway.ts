import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getErrorMessage } from '../core/errors.ts';
import type { GatewayAccess } from '../core/program.ts';
import { maskCredential } from '../network/placeholder-credentials.ts';
import { GatewayRejection, type MaskedRoute, type Route, validateGatewayRequest } from './admission.ts';
import { Forwarder, type ForwarderOptions, type ProviderError } from './forwarder.ts';

/** The gateway URL and placeholder key, which an agent's CLI receives instead of the provider's. */
export interface GatewayEndpoint {
  url: string;
  key: string;
}

/**
 * A loopback proxy between an agent and the providers whose keys Forge stores. It forwards inference requests that
 * contain a placeholder key, and meters every response.
 */
export class Gateway {
  readonly #routes: MaskedRoute[] = [];
  readonly #pendingRequests = new Set<Promise<void>>();
  readonly #closeController = new AbortController();
  readonly #forwarder: Forwarder;
  readonly #server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) =>
    this.#handleRequest(request, response),
  );

  private constructor(options: ForwarderOptions) {
    this.#forwarder = new Forwarder(options, this.#routes);
  }

  static async start(options: ForwarderOptions): Promise<Gateway> {
    const gateway = new Gateway(options);
    await once(gateway.#server.listen(0, '127.0.0.1'), 'listening');
    return gateway;
  }

  addRoute(route: Route): GatewayEndpoint {
    const credential = maskCredential(route.key);
    this.#routes.push({ ...route, ...credential });
    return { url: this.#url, key: credential.placeholder };
  }

  preconnect(): void {
    this.#forwarder.preconnect();
  }

  get keys(): string[] {
    return this.#routes.map(({ key }) => key);
  }

  /** The gateway's connection details for the sandbox; undefined until a route is added. */
  get access(): GatewayAccess | undefined {
    if (this.#routes.length === 0) return undefined;
    return {
      url: this.#url,
      interceptedUrls: this.#routes.flatMap(({ interceptedUrls = [] }) => interceptedUrls),
      handleRequest: (request, response, origin) => this.#handleRequest(request, response, origin),
    };
  }

  /** The provider's error for the latest inference request, if that request failed. */
  get lastError(): ProviderError | undefined {
    return this.#forwarder.lastError;
  }

  /** Aborts all pending requests, and resolves once the usage of each is recorded. */
  async close(): Promise<void> {
    this.#closeController.abort();
    this.#server.close().closeAllConnections();
    await Promise.all(this.#pendingRequests);
    this.#forwarder.close();
  }

  get #url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  #handleRequest(request: IncomingMessage, response: ServerResponse, origin?: URL): void {
    const disconnectController = new AbortController();
    response.on('close', () => disconnectController.abort());
    const signal = AbortSignal.any([disconnectController.signal, this.#closeController.signal]);
    const serveRequest = async (): Promise<void> => {
      for (const route of this.#routes) {
        const key = await route.resolveKey?.();
        if (key) Object.assign(route, { key, secret: key });
      }
      const admission = validateGatewayRequest(request, this.#routes, origin);
      await this.#forwarder.forwardRequest(admission, { request, response, signal });
    };
    const pendingRequest = serveRequest()
      .catch((error: unknown) => sendError(response, error))
      .finally(() => this.#pendingRequests.delete(pendingRequest));
    this.#pendingRequests.add(pendingRequest);
  }
}

/** Sends `error` as a JSON response with the error fields of every provider's format. */
function sendError(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof GatewayRejection ? error.status : 400;
  const message = getErrorMessage(error);
  const type = status >= 500 ? 'api_error' : 'invalid_request_error';
  response
    .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(status >= 500) })
    .end(JSON.stringify({ type: 'error', message, error: { type, message } }));
}
