import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { processGlobal } from './process-cache.ts';

// Extends `processGlobal.Error`, because the shared `graphql` package recognizes only instances of that class.
export class HttpError extends processGlobal.Error {
  constructor(status, message, properties = {}) {
    super(message);
    Object.assign(this, { status, headers: {}, ...properties });
  }
}

export function createJsonResponse(status, body, headers = {}) {
  return {
    status,
    headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
    body: JSON.stringify(body),
  };
}

export function createEventStreamResponse(events, trailer = '') {
  const lines = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  );
  return { status: 200, headers: { 'content-type': 'text/event-stream' }, body: lines.join('') + trailer };
}

/**
 * Serves `handleRequest({ method, url, headers, body }) → { status, headers, body }` on loopback.
 * If the handler returns `'drop'`, the socket is destroyed without a response.
 */
export async function startHttpServer(handleRequest, host = '127.0.0.1') {
  const server = createServer(async (request, response) => {
    try {
      const url = new URL(request.url, `http://${request.headers.host}`);
      const result = await handleRequest({
        method: request.method,
        url,
        headers: request.headers,
        body: await buffer(request),
      });
      if (result === 'drop') return request.socket.destroy();
      const body = result.body ?? '';
      response
        .writeHead(result.status, { 'content-length': Buffer.byteLength(body), ...result.headers })
        .end(body);
    } catch (error) {
      response.writeHead(599).end(String(error.stack));
    }
  });
  await new Promise((resolve) => server.listen(0, host, resolve));
  const { port } = server.address();
  return {
    port,
    url: `http://${host}:${port}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
