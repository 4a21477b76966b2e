// Sends one signed webhook for each of `comments` at `rate` per second, and prints the latencies in ms.
// It is a separate process, so that the rig's GitHub does not block it. Each latency starts at the
// scheduled send time, and requests do not wait for earlier responses, so a stall is fully counted.
import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const { url, secret, rate, bodyTemplate, comments } = await json(process.stdin);
const [head, middle, tail] = bodyTemplate;
// A pool of keep-alive connections, as a reverse proxy has.
const agent = new Agent({ keepAlive: true, maxSockets: 64, scheduling: 'fifo' });

async function measureLatency(body, scheduledAtMs) {
  const headers = {
    'content-type': 'application/json',
    'x-github-event': 'issue_comment',
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  const [response] = await once(request(url, { method: 'POST', headers, agent }).end(body), 'response');
  const responseBody = await text(response);
  if (response.statusCode !== 202)
    throw new Error(`Expected status 202; received ${response.statusCode} ${responseBody}`);
  return performance.now() - scheduledAtMs;
}

const startMs = performance.now();
const latencies = [];
for (const [index, [issueNumber, commentId]] of comments.entries()) {
  const scheduledAtMs = startMs + (index * 1000) / rate;
  while (performance.now() < scheduledAtMs) await sleep(1);
  latencies.push(measureLatency(`${head}${issueNumber}${middle}${commentId}${tail}`, scheduledAtMs));
}
console.log(JSON.stringify(await Promise.all(latencies)));
