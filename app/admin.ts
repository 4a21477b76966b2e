import { Hono, type MiddlewareHandler } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { Registry } from 'prom-client';
import * as z from 'zod';
import type { Queue } from './queue.ts';
import type { QueueHistory } from './queue-history.ts';
import { CONTENT_SECURITY_POLICY, renderStatusPage } from './status-page.ts';

const MAX_DEAD_LETTERED_ROWS = 200;
const MAX_RECENT_ROWS = 50;
const MAX_FORM_BYTES = 1024;

export interface AdminOptions {
  adminToken: string;
  serverUrl: string;
  queue: Queue;
  history: QueueHistory;
  registry: Registry;
}

export function createAdminRoutes({ adminToken, serverUrl, queue, history, registry }: AdminOptions): Hono {
  const authenticate = requireAdminToken(adminToken);
  return new Hono()
    .get('/metrics', authenticate, async (context) =>
      context.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
    )
    .get('/status', authenticate, async (context) => {
      const [counts, deadLetteredRequests, recentRequests] = await Promise.all([
        history.countOpenRequests(),
        history.listRecentRequests({ deadLettered: true, limit: MAX_DEAD_LETTERED_ROWS }),
        history.listRecentRequests({ deadLettered: false, limit: MAX_RECENT_ROWS }),
      ]);
      context.header('content-security-policy', CONTENT_SECURITY_POLICY);
      return context.html(renderStatusPage({ counts, deadLetteredRequests, recentRequests, serverUrl }));
    })
    .post('/status', authenticate, csrf(), bodyLimit({ maxSize: MAX_FORM_BYTES }), async (context) => {
      const { data: id } = z.guid().safeParse((await context.req.parseBody()).retry);
      if (id && (await queue.requeueDeadLetteredRequest(id))) return context.redirect('status', 303);
      return context.text('Field `retry` is not the id of a dead-lettered request. Reload the page.\n', 409);
    });
}

/** Accepts `adminToken` as a bearer token, or as the Basic password of any user name. */
function requireAdminToken(adminToken: string): MiddlewareHandler {
  const requirePassword = basicAuth({
    realm: 'Forge',
    verifyUser: (_username, password) => timingSafeEqual(adminToken, password),
    invalidUserMessage: 'Authentication failed. Send ADMIN_TOKEN as the password or as a bearer token.\n',
  });
  return async (context, next) => {
    context.header('cache-control', 'no-store');
    // Parses the header manually: Hono's `bearerAuth` rejects characters outside RFC 6750, which ADMIN_TOKEN may
    // contain.
    const bearerToken = /^bearer +(.*)$/i.exec(context.req.header('authorization') ?? '')?.[1] ?? '';
    return (await timingSafeEqual(adminToken, bearerToken)) ? next() : requirePassword(context, next);
  };
}
