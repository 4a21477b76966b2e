import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';
import { run } from 'probot';
import { ForgeError } from '../src/core/errors.ts';
import { readText } from '../src/state/files.ts';
import { type AppConfig, readConfig, removeEmptyVariables } from './config.ts';
import { createErrorLogger } from './log.ts';
import { createProbot } from './probot.ts';
import { startService } from './service.ts';

/** A request that is still active after this timeout is retried by another replica or the next start. */
const SHUTDOWN_TIMEOUT_MS = 25_000;

async function main(): Promise<void> {
  // Restricts new files to their owner: .env receives the App's private key, and the embedded database users' text.
  process.umask(0o077);
  const fileVariables = parseEnv((await readText('.env')) ?? '');
  Object.assign(process.env, { ...fileVariables, ...removeEmptyVariables(process.env) });
  const config = readConfig(process.env);
  return config ? runService(config) : serveRegistrationPages();
}

async function runService(config: AppConfig): Promise<void> {
  const probot = await createProbot(config);
  // The listeners are added before start-up, because PID 1 of a container ignores a signal without one. They are never
  // removed, because npm forwards a signal that the process group has already received.
  const shutdownSignal = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const stopService = await startService(config, probot);
  probot.log.info({ signal: await shutdownSignal }, 'Stopping');
  const shutdown = stopService().catch(createErrorLogger(probot.log, 'Graceful shutdown failed'));
  await Promise.race([shutdown, sleep(SHUTDOWN_TIMEOUT_MS)]);
  process.exit(0);
}

async function serveRegistrationPages(): Promise<void> {
  if (process.env.NODE_ENV === 'production') {
    throw new ForgeError(
      'APP_ID is not set. Set APP_ID, PRIVATE_KEY and WEBHOOK_SECRET. To register an App first, run `npm start` without NODE_ENV=production.',
    );
  }
  // Without `NO_SMEE_SETUP`, Probot downloads smee-client and routes all webhooks through a public relay.
  process.env.NO_SMEE_SETUP = 'true';
  await run(() => {});
}

main().catch((error) => {
  console.error(error instanceof ForgeError ? error.message : error.stack);
  process.exit(1);
});
