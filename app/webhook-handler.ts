import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import type { Probot } from 'probot';
import getRawBody from 'raw-body';
import type { EventResult } from './event-handlers.ts';
import type { Metrics } from './metrics.ts';

/** The response status for an event without a trigger. The redelivery scan skips such deliveries. */
export const DROPPED_STATUS = 204;

/** The request body limit. GitHub allows 25 MB, but issue and pull request payloads are far below 5 MB. */
const MAX_BODY_MEGABYTES = 5;

export interface WebhookOptions {
  probot: Probot;
  eventResults: WeakMap<object, EventResult>;
  webhookPath: string;
  metrics: Metrics;
}

/**
 * Passes verified events to Probot, and responds after its handlers finish. Probot's middleware is not
 * used: it has no body limit, has one status for all events, and responds 202 when a handler is slow.
 */
export function createWebhookRoutes({ probot, eventResults, webhookPath, metrics }: WebhookOptions): Hono {
  const measureDuration: MiddlewareHandler = async (context, next) => {
    const stopTimer = metrics.webhookDuration.startTimer();
    await next();
    stopTimer({ status: context.res.status });
  };

  async function receiveEvent(name: string, id: string, body: string): Promise<EventResult> {
    try {
      const payload = JSON.parse(body);
      await probot.receive({ name, id, payload } as Parameters<Probot['receive']>[0]);
      // `eventResults` has no entry for `payload` if no handler subscribes to event `name`.
      return eventResults.get(payload) ?? 'dropped';
    } catch {
      return 'invalid';
    }
  }

  // Also serves `/`, which Probot's registration form sets as the webhook URL.
  return new Hono().on('POST', [webhookPath, '/'], measureDuration, async (context) => {
    const eventName = context.req.header('x-github-event');
    const deliveryId = context.req.header('x-github-delivery');
    const signature = context.req.header('x-hub-signature-256');
    if (!eventName || !deliveryId)
      return context.text('The headers X-GitHub-Event and X-GitHub-Delivery are required.\n', 400);
    const body = await readBody((context.env as HttpBindings).incoming);
    if (body === undefined)
      return context.text(`The body exceeds the maximum of ${MAX_BODY_MEGABYTES} MB.\n`, 413);
    if (!body || !signature || !(await probot.webhooks.verify(body, signature)))
      return context.text(
        "Invalid signature. WEBHOOK_SECRET must equal the secret in the App's settings.\n",
        401,
      );
    return toResponse(context, await receiveEvent(eventName, deliveryId, body));
  });
}

/**
 * Reads the body of `request`; returns undefined if it exceeds `MAX_BODY_MEGABYTES`. Hono's `bodyLimit` is slower,
 * because it creates a web stream.
 */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  try {
    const length = request.headers['content-length'];
    return await getRawBody(request, { limit: MAX_BODY_MEGABYTES * 2 ** 20, length, encoding: 'utf8' });
  } catch (error) {
    if ((error as { type?: string }).type !== 'entity.too.large') throw error;
    // Drains `request`, because a client whose write is blocked never reads the response.
    request.resume();
    return undefined;
  }
}

function toResponse(context: Context, result: EventResult): Response {
  switch (result) {
    case 'stored':
      return context.body(null, 202);
    case 'dropped':
      return context.body(null, DROPPED_STATUS);
    case 'invalid':
      return context.text('The body is not the JSON payload of a GitHub event.\n', 400);
    case 'noInstallation':
      return context.text('The payload has no `installation`. Install the App on the repository.\n', 422);
    case 'databaseFailed':
      return context.text('Storing the request failed. The App will request a redelivery.\n', 503);
  }
}
