import { crc32 } from 'node:zlib';
import { createJsonResponse } from '../http.ts';
import { anthropic } from './anthropic.ts';

/** Claude on Vertex: the Messages API, with the model in the path and a bearer token. */
export const vertex = {
  ...anthropic,
  path: /^\/projects\/[^/]+\/locations\/[^/]+\/publishers\/anthropic\/models\/(?<model>[^/]+):streamRawPredict$/,
};

/** Claude on Bedrock: the Messages API, with the model in the path and each event in an AWS event-stream frame. */
export const bedrock = {
  ...anthropic,
  path: /^\/model\/(?<model>[^/]+)\/invoke-with-response-stream$/,
  createErrorResponse: ({ status, message }) =>
    status === 401
      ? createJsonResponse(
          403,
          { Message: 'Authentication failed' },
          { 'x-amzn-errortype': 'AccessDeniedException' },
        )
      : createJsonResponse(status, { message }),
  createResponse(...args) {
    const events = [...anthropic.createResponse(...args).body.matchAll(/^data: (.*)$/gm)];
    const body = Buffer.concat(
      events.map(([, event]) => encodeFrame({ bytes: Buffer.from(event).toString('base64') })),
    );
    return { status: 200, headers: { 'content-type': 'application/vnd.amazon.eventstream' }, body };
  },
};

function encodeFrame(payload) {
  const fields = { ':event-type': 'chunk', ':content-type': 'application/json', ':message-type': 'event' };
  const headers = Buffer.concat(
    Object.entries(fields).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const data = Buffer.from(JSON.stringify(payload));
  const prelude = appendChecksum(
    encodeUint32(16 + headers.length + data.length),
    encodeUint32(headers.length),
  );
  return appendChecksum(prelude, headers, data);
}

function appendChecksum(...parts) {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([bytes, encodeUint32(crc32(bytes))]);
}

function encodeUint32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}
