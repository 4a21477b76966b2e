import { createPrivateKey } from 'node:crypto';
import { resolve } from 'node:path';
import { getPrivateKey } from '@probot/get-private-key';
import * as z from 'zod';
import { ForgeError } from '../src/core/errors.ts';
import type { GitHubUrls } from '../src/github/app.ts';

function createIntegerSchema(min: number, max: number) {
  const error = `must be an integer from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
}

const WEBHOOK_SECRET_ERROR =
  "must be set to the secret in the App's webhook settings, which authenticates each delivery";

const environmentSchema = z.object({
  APP_ID: z.string().regex(/^\w[\w.]*$/, "must be the App's id"),
  // Rejects `development`, which is Probot's default secret and therefore public.
  WEBHOOK_SECRET: z
    .string(WEBHOOK_SECRET_ERROR)
    .refine((secret) => secret !== 'development', WEBHOOK_SECRET_ERROR),
  WEBHOOK_PATH: z.string().startsWith('/', 'must start with /').default('/api/github/webhooks'),
  HOST: z.string().default('localhost'),
  PORT: createIntegerSchema(0, 65_535).default(3000),
  GHE_HOST: z
    .string()
    .regex(/^[^/\s]+$/, 'must be a host name, with no protocol or path')
    .optional(),
  GHE_PROTOCOL: z.enum(['https', 'http'], 'must be https or http').default('https'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATA_DIR: z.string().default('data'),
  ADMIN_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  LOG_LEVEL: z
    .enum(
      ['trace', 'debug', 'info', 'warn', 'error', 'fatal'],
      'must be trace, debug, info, warn, error or fatal',
    )
    .default('info'),
  MAX_ATTEMPTS: createIntegerSchema(1, 100).default(12),
  SWEEP_SECONDS: createIntegerSchema(1, 86_400).default(300),
});

export interface AppConfig {
  appId: string;
  privateKey: string;
  urls: GitHubUrls;
  webhookSecret: string;
  webhookPath: string;
  listen: { host: string; port: number };
  database: { url: string } | { directory: string };
  adminToken: string | undefined;
  logLevel: string;
  maxAttempts: number;
  redeliveryIntervalMs: number;
}

/** Returns `environment` without blank values, which Compose files and hosting dashboards set for unused variables. */
export function removeEmptyVariables(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
}

/** Returns `undefined` if neither `APP_ID` nor a private key is set, which means that no App is registered. */
export function readConfig(environment: NodeJS.ProcessEnv): AppConfig | undefined {
  const env = removeEmptyVariables(environment);
  if (!env.APP_ID) {
    if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) return undefined;
    throw new ForgeError(
      "APP_ID must be set together with PRIVATE_KEY or PRIVATE_KEY_PATH. Copy it from the App's settings page.",
    );
  }
  const { data, error } = environmentSchema.safeParse(env);
  if (error) throw new ForgeError(error.issues.map(({ path, message }) => `${path} ${message}.`).join('\n'));
  const serverUrl = data.GHE_HOST ? `${data.GHE_PROTOCOL}://${data.GHE_HOST}` : 'https://github.com';
  return {
    appId: data.APP_ID,
    privateKey: readPrivateKey(env),
    urls: { serverUrl, baseUrl: data.GHE_HOST ? `${serverUrl}/api/v3` : 'https://api.github.com' },
    webhookSecret: data.WEBHOOK_SECRET,
    webhookPath: data.WEBHOOK_PATH,
    listen: { host: data.HOST, port: data.PORT },
    database: data.DATABASE_URL ? { url: data.DATABASE_URL } : { directory: resolve(data.DATA_DIR) },
    adminToken: data.ADMIN_TOKEN,
    logLevel: data.LOG_LEVEL,
    maxAttempts: data.MAX_ATTEMPTS,
    redeliveryIntervalMs: data.SWEEP_SECONDS * 1000,
  };
}

function readPrivateKey(env: NodeJS.ProcessEnv): string {
  try {
    const privateKeyObject = createPrivateKey((getPrivateKey({ env }) ?? '').trim());
    return String(privateKeyObject.export({ type: 'pkcs8', format: 'pem' }));
  } catch {
    throw new ForgeError(
      // Omits the received value, which is a secret.
      "PRIVATE_KEY must be a private key in PEM format. Set it to the contents of the .pem file from the App's settings page, or set PRIVATE_KEY_PATH to that file's path.",
    );
  }
}
