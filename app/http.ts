import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { ForgeError } from '../src/core/errors.ts';
import type { AppConfig } from './config.ts';
import { createErrorLogger, describeError, type Log } from './log.ts';

/** Serves `routes`. Resolves to a function that closes the server after the in-flight requests finish. */
export async function startHttpServer(routes: Hono[], { host, port }: AppConfig['listen'], log: Log) {
  const app = new Hono().onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    createErrorLogger(log, `${context.req.method} ${context.req.path} failed`)(error);
    return context.text("Internal error. The cause is in the App's log.\n", 500);
  });
  for (const route of routes) app.route('/', route);
  const server = createServer(
    // `keepAliveTimeout` must exceed a proxy's default of 60 s, or the proxy reuses a closed connection.
    { keepAliveTimeout: 65_000, requestTimeout: 30_000 },
    // `hostname` is the fallback for HTTP/1.0 health checks, which send no Host header.
    getRequestListener(app.fetch, { hostname: 'localhost' }),
  );
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new ForgeError(`Cannot listen on ${host}:${port} (${describeError(error)}). Check HOST and PORT.`);
  });
  log.info({ host, port: (server.address() as AddressInfo).port }, 'Listening');
  return async (): Promise<void> => {
    // `close` does not end a keep-alive connection that is busy when it is called.
    server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
    const timer = setInterval(() => server.closeIdleConnections(), 100);
    await once(server.close(), 'close');
    clearInterval(timer);
  };
}
