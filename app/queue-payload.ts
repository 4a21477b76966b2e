import { hash } from 'node:crypto';
import type { InstalledRepository } from '../src/github/app.ts';
import type { Trigger } from '../src/routing/events.ts';
import type { RoutingResult } from '../src/routing/route.ts';

const MAX_JOB_NAME_LENGTH = 40;
const MAX_DETAIL_LENGTH = 300;

/** A request without user text. The keys are a stored format: `cause` is the trigger type, `at` the event time. */
export interface RequestMetadata
  extends InstalledRepository,
    Pick<Trigger, 'number' | 'cause' | 'sender' | 'at'> {
  /** The GUID of the first webhook delivery. */
  delivery: string;
  /** The request id. */
  request: string;
}

export interface QueuePayload extends RequestMetadata {
  /**
   * The trigger as a JSON string, because jsonb rejects NUL and unpaired surrogates. It is the only
   * field with user text, and is deleted when the request completes.
   */
  trigger: string;
}

/** The fields of a pg-boss job that identify a request. */
export interface QueueEntry {
  id: string;
  /** Entries with the same key are processed in insertion order. */
  singletonKey: string;
  data: QueuePayload;
}

export interface RequestResult {
  /** `parked` is the stored and public name of a dead-lettered request. */
  result: RoutingResult['result'] | 'replaced' | 'parked';
  detail: string;
  url?: string | undefined;
}

export function toQueueEntry(
  trigger: Trigger,
  installedRepository: InstalledRepository,
  delivery: string,
): QueueEntry {
  const { id: request, number, cause, sender, at, job } = trigger;
  return {
    id: createEntryId(trigger, installedRepository),
    // Truncates `job`, which is user input: a key above the index's size limit would fail its batch.
    singletonKey: `${installedRepository.repositoryId}/${job.slice(0, MAX_JOB_NAME_LENGTH)}`,
    data: {
      delivery,
      request,
      number,
      cause,
      sender,
      at,
      trigger: JSON.stringify(trigger),
      ...installedRepository,
    },
  };
}

export function parseStoredTrigger({ trigger }: QueuePayload): Trigger {
  return JSON.parse(trigger) as Trigger;
}

/**
 * Returns whether `otherPush` supersedes `push`. A bot's push supersedes only that bot's pushes, because the bot may
 * not be authorized to start a review.
 */
export function isSupersededBy(push: RequestMetadata, otherPush: RequestMetadata): boolean {
  // Compares strictly: `at` has a resolution of one second, so equal values have no defined order.
  const isNewer = Date.parse(otherPush.at) > Date.parse(push.at);
  return isNewer && (otherPush.sender === push.sender || !otherPush.sender.endsWith('[bot]'));
}

/**
 * Derives the entry id from `trigger` and `repositoryId`, so that a duplicate is stored once. pg-boss orders the jobs
 * of one insert by id, so the id starts with the event time, followed by the comment id as a tiebreaker.
 */
function createEntryId(trigger: Trigger, { repositoryId }: InstalledRepository): string {
  const id = hash('sha256', `${repositoryId}/${trigger.id}`, 'buffer');
  id.writeUInt32BE((Date.parse(trigger.at) / 1000) >>> 0, 0);
  id.writeUIntBE(trigger.cause === 'comment' ? trigger.comment.id % 2 ** 40 : 0, 4, 5);
  // Formats `id` as a canonical UUID, as the database returns it.
  return id.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Truncates `detail`, which may quote user input, and replaces the characters that jsonb rejects. */
export function sanitizeDetail(detail: string): string {
  return Buffer.from(detail.slice(0, MAX_DETAIL_LENGTH)).toString().replaceAll('\0', '\ufffd');
}
