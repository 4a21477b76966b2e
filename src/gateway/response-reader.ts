import { createParser } from 'eventsource-parser';
import type { Protocol, ProviderPayload } from './protocols.ts';

/** The data received so far from one response. */
export interface ResponseSummary {
  /** The fields received so far, in the format of a non-streaming response. */
  body: ProviderPayload;
  hasFinalUsage: boolean;
  /** The size of the generated text in bytes, used to estimate the output tokens. */
  outputBytes: number;
}

export interface ResponseReader {
  write(chunk: Buffer): void;
  /** Returns whether the stream is complete and contains no tool call. */
  endsTurn(): boolean;
  end(): ResponseSummary;
}

/** Matches the names of the fields that contain generated text, in the events and bodies of every protocol. */
const OUTPUT_FIELD_PATTERN = /^(delta|text|thinking|partial_json|content|reasoning(_content)?|arguments)$/;
const FRAME_PRELUDE_BYTES = 12;
const FRAME_CHECKSUM_BYTES = 4;

/** Creates a reader for a response of `contentType`: server-sent events, Bedrock's event stream, or one JSON value. */
export function createResponseReader(protocol: Protocol, contentType = ''): ResponseReader {
  const summary: ResponseSummary = { body: {}, hasFinalUsage: false, outputBytes: 0 };
  const parsePayload = (json: string): ProviderPayload => {
    try {
      const value = JSON.parse(json, (key, fieldValue) => {
        if (typeof fieldValue === 'string' && OUTPUT_FIELD_PATTERN.test(key))
          summary.outputBytes += Buffer.byteLength(fieldValue);
        return fieldValue;
      });
      return Object(value);
    } catch {
      if (json !== '[DONE]') summary.outputBytes += Buffer.byteLength(json);
      return {};
    }
  };
  let hasToolCall = false;
  const endsTurn = (): boolean => summary.hasFinalUsage && !hasToolCall;
  const addEvent = (event: ProviderPayload): void => {
    hasToolCall ||= protocol.isToolCallEvent?.(event) ?? true;
    protocol.mergeEvent(summary.body, event);
    summary.hasFinalUsage ||= protocol.isFinalEvent(event);
  };

  if (contentType.includes('text/event-stream')) {
    const parser = createParser({ onEvent: ({ data }) => addEvent(parsePayload(data)) });
    const decoder = new TextDecoder();
    return {
      write: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
      endsTurn,
      end: () => summary,
    };
  }
  if (contentType.includes('vnd.amazon.eventstream')) {
    const writeChunk = createFrameParser((payload) => {
      const { bytes = '' } = parsePayload(payload);
      addEvent(parsePayload(Buffer.from(String(bytes), 'base64').toString()));
    });
    return { write: writeChunk, endsTurn, end: () => summary };
  }
  const chunks: Buffer[] = [];
  return {
    write: (chunk) => chunks.push(chunk),
    endsTurn,
    end() {
      const body = parsePayload(Buffer.concat(chunks).toString());
      // Without `alt=sse`, Gemini streams one JSON array.
      if (Array.isArray(body)) for (const event of body) addEvent(Object(event));
      else Object.assign(summary, { body, hasFinalUsage: Boolean(body.usage ?? body.usageMetadata) });
      return summary;
    },
  };
}

/**
 * Creates a parser that calls `onPayload` for each AWS event stream frame. The frame layout is: total length, header
 * length, checksum, headers, payload, checksum.
 */
function createFrameParser(onPayload: (payload: string) => void): (chunk: Buffer) => void {
  let pendingBytes = Buffer.alloc(0);
  return (chunk) => {
    pendingBytes = Buffer.concat([pendingBytes, chunk]);
    while (pendingBytes.length >= FRAME_PRELUDE_BYTES) {
      const frameBytes = Math.max(FRAME_PRELUDE_BYTES, pendingBytes.readUInt32BE(0));
      if (pendingBytes.length < frameBytes) return;
      const payloadStart = FRAME_PRELUDE_BYTES + pendingBytes.readUInt32BE(4);
      onPayload(pendingBytes.toString('utf8', payloadStart, frameBytes - FRAME_CHECKSUM_BYTES));
      pendingBytes = pendingBytes.subarray(frameBytes);
    }
  };
}
