import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Probot } from 'probot';
import { GitHubApp } from '../src/github/app.ts';
import { createAdminRoutes } from './admin.ts';
import type { AppConfig } from './config.ts';
import { openDatabase } from './database.ts';
import { registerEventHandlers } from './event-handlers.ts';
import { createHealthRoutes } from './health.ts';
import { startHttpServer } from './http.ts';
import { createErrorLogger } from './log.ts';
import { createMetrics } from './metrics.ts';
import { Queue } from './queue.ts';
import { QueueHistory } from './queue-history.ts';
import { createRedeliveryScanner } from './redelivery.ts';
import { notifyDeadLetteredRequests, routeRequest } from './routing.ts';
import { createWebhookRoutes } from './webhook-handler.ts';
import { startWorkers } from './workers.ts';

/** Starts the HTTP server, the workers and the periodic tasks. Resolves to the function that stops them. */
export async function startService(config: AppConfig, probot: Probot): Promise<() => Promise<void>> {
  const { adminToken, redeliveryIntervalMs, maxAttempts, urls, webhookPath } = config;
  const { log } = probot;
  const database = await openDatabase(config.database, log);
  const queue = await Queue.open(database);
  const history = new QueueHistory(database);
  const github = new GitHubApp(urls, (await probot.auth()).auth);
  const routingContext = { github, queue, history, log };
  const metrics = createMetrics(history);

  const eventResults = registerEventHandlers(probot, queue);
  const routes = [
    createWebhookRoutes({ probot, eventResults, webhookPath, metrics }),
    createHealthRoutes(database),
  ];
  if (adminToken) {
    const { registry } = metrics;
    routes.push(createAdminRoutes({ adminToken, serverUrl: urls.serverUrl, queue, history, registry }));
  }
  const closeServer = await startHttpServer(routes, config.listen, log);

  // Serializes notifications: concurrent calls could notify a thread twice if its lease expired between their claims.
  const limitNotifications = pLimit(1);
  const sendNotifications = (): Promise<void> =>
    limitNotifications(notifyDeadLetteredRequests, routingContext, redeliveryIntervalMs).catch(
      createErrorLogger(log, 'Reading the dead-lettered requests failed'),
    );
  const workers = startWorkers({
    queue,
    log,
    maxAttempts,
    handleJob: (job) => routeRequest(routingContext, job),
    onCompleted({ data: { repository, number, request, delivery } }, { result, url }) {
      log.info({ repository, number, request, delivery, result, url }, 'Completed a request');
      metrics.completedRequests.inc({ result });
      if (result === 'parked') void sendNotifications();
    },
  });
  const scanDeliveries = createRedeliveryScanner({
    ...routingContext,
    intervalMs: redeliveryIntervalMs,
    onRedelivery: () => metrics.redeliveries.inc(),
  });
  const shutdownController = new AbortController();
  void runPeriodically(redeliveryIntervalMs, shutdownController.signal, async () => {
    await scanDeliveries().then(
      () => metrics.lastRedeliveryScan.setToCurrentTime(),
      createErrorLogger(log, 'The redelivery scan failed'),
    );
    await sendNotifications();
    await history.deleteExpiredRows().catch(createErrorLogger(log, 'Deleting expired requests failed'));
  });

  return async () => {
    shutdownController.abort();
    await Promise.all([closeServer(), workers.stop()]);
    await limitNotifications(() => database.close());
  };
}

async function runPeriodically(
  intervalMs: number,
  signal: AbortSignal,
  task: () => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    await task();
    await sleep(intervalMs);
  }
}
