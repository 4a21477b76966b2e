import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { OPEN_STAGES, type QueueHistory } from './queue-history.ts';

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(history: Pick<QueueHistory, 'countOpenRequests'>) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: 'forge_queue_requests',
    help: 'Requests in the queue of all replicas, by stage. Absent while the database is down.',
    labelNames: ['stage'],
    registers,
    async collect() {
      const counts = await history.countOpenRequests().catch(() => undefined);
      this.reset();
      if (counts) for (const stage of OPEN_STAGES) this.set({ stage }, counts[stage] ?? 0);
    },
  });
  return {
    registry,
    webhookDuration: new Histogram({
      name: 'forge_webhook_seconds',
      help: 'Webhook response time, by HTTP status.',
      labelNames: ['status'],
      registers,
    }),
    completedRequests: new Counter({
      name: 'forge_requests_total',
      help: 'Requests that this process completed, by result.',
      labelNames: ['result'],
      registers,
    }),
    redeliveries: new Counter({
      name: 'forge_redeliveries_total',
      help: 'Redeliveries that this process requested.',
      registers,
    }),
    lastRedeliveryScan: new Gauge({
      name: 'forge_last_sweep_timestamp_seconds',
      help: 'Unix time at which the last redelivery scan finished.',
      registers,
    }),
  };
}
