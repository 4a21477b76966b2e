import type { Probot } from 'probot';
import * as z from 'zod';
import { parseTrigger, type Trigger, type WebhookPayload } from '../src/routing/events.ts';
import { createErrorLogger } from './log.ts';
import type { Queue } from './queue.ts';
import { toQueueEntry } from './queue-payload.ts';

export type EventResult = 'stored' | 'dropped' | 'invalid' | 'noInstallation' | 'databaseFailed';

/** The subscribed webhook events. Must equal `default_events` in app.yml. */
export const EVENT_NAMES = [
  'issue_comment',
  'issues',
  'pull_request',
  'pull_request_review_comment',
] as const;

const sourceSchema = z.object({
  installation: z.object({ id: z.int().positive() }),
  repository: z.object({ id: z.int(), full_name: z.string().regex(/^[\w.-]+\/[\w.-]+$/) }),
});

/** Rejects values that the database would reject, because one invalid row fails its entire batch. */
const triggerSchema = z.object({
  id: z.string().regex(/^[\w.-]+$/),
  number: z.int32().positive(),
  sender: z.string().regex(/^[ -~]+$/),
  at: z.iso.datetime({ offset: true }),
  comment: z.object({ id: z.int().positive() }).optional(),
});

/**
 * Registers the Probot handlers that enqueue requests. Probot discards a handler's return value, so
 * each result is stored in the returned map, with the event's payload as its key.
 */
export function registerEventHandlers(app: Probot, queue: Queue): WeakMap<object, EventResult> {
  const eventResults = new WeakMap<object, EventResult>();

  async function enqueueEvent(name: string, deliveryId: string, payload: object): Promise<EventResult> {
    let trigger: Trigger | undefined;
    try {
      trigger = parseTrigger(name, payload as WebhookPayload);
      if (!trigger) return 'dropped';
      triggerSchema.parse(trigger);
    } catch {
      return 'invalid';
    }
    const { data: source } = sourceSchema.safeParse(payload);
    if (!source) return 'noInstallation';
    const { id: repositoryId, full_name: repository } = source.repository;
    const installedRepository = { installation: source.installation.id, repositoryId, repository };
    try {
      await queue.enqueueRequest(toQueueEntry(trigger, installedRepository, deliveryId));
      return 'stored';
    } catch (error) {
      createErrorLogger(app.log, `Storing delivery ${deliveryId} failed`)(error);
      return 'databaseFailed';
    }
  }

  app.on([...EVENT_NAMES], async ({ name, id, payload }) => {
    eventResults.set(payload, await enqueueEvent(name, id, payload));
  });
  return eventResults;
}
