import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { UserLogin } from '../core/agent-runtime.ts';
import { quoteShellArgument } from '../core/shell.ts';
import { readText, toJson, writeText } from '../state/files.ts';
import { pickKeys, runCredentialCommand } from './user-settings.ts';

export const CREDENTIALS_FILE = '.credentials.json';
/** Time before expiry at which renewal starts. Must be below the CLI's renewal threshold of five minutes. */
const RENEWAL_MARGIN_MS = 120_000;
const RENEWAL_TIMEOUT_MS = 20_000;
const POLL_INTERVAL_MS = 100;
/**
 * Arguments that start the CLI with no settings, tools or session. The CLI renews the token while it waits for a
 * prompt.
 */
const RENEWAL_ARGS = [
  ...['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
  ...['--setting-sources', '', '--strict-mcp-config', '--tools', '', '--no-session-persistence'],
];
/** Matches the credential fields that select the plan's default model and grant no access. */
const PLAN_FIELDS_PATTERN = /^(scopes|subscriptionType|rateLimitTier)$/;

/** The `claudeAiOauth` entry of Claude Code's stored credentials. */
export interface Subscription {
  accessToken: string;
  /** The access token's expiry time, in milliseconds since the epoch. */
  expiresAt?: number | null;
}

const runExclusively = pLimit(1);
/** Access tokens whose renewal was attempted. A failed renewal is not retried; the provider reports the expired login. */
const attemptedTokens = new Set<string>();

/**
 * Returns the subscription login that is stored for the configuration `directory`. The user's own CLI renews an
 * expiring token, outside the sandbox and under its own lock, so no agent ever needs the refresh token.
 */
export function readSubscription(login: UserLogin, directory: string): Promise<Subscription | undefined> {
  return runExclusively(async () => {
    const subscription = await readStoredSubscription(login, directory);
    if (!subscription?.expiresAt || subscription.expiresAt > Date.now() + RENEWAL_MARGIN_MS)
      return subscription;
    if (attemptedTokens.has(subscription.accessToken)) return subscription;
    attemptedTokens.add(subscription.accessToken);
    await renewToken(login, directory, subscription.accessToken);
    return readStoredSubscription(login, directory);
  });
}

/** Stores a login in `directory` that has the plan of `subscription`, and `placeholder` as a token that never expires. */
export function writePlaceholderLogin(
  directory: string,
  subscription: Subscription,
  placeholder: string,
): Promise<void> {
  const claudeAiOauth = {
    ...pickKeys(subscription, PLAN_FIELDS_PATTERN),
    accessToken: placeholder,
    refreshToken: null,
    expiresAt: null,
  };
  return writeText(join(directory, CREDENTIALS_FILE), toJson({ claudeAiOauth }));
}

/**
 * Runs the CLI until it has replaced `accessToken`. With a command that exits by itself, such as `auth status`, older
 * versions consume the refresh token and do not store the new one, which logs the user out.
 */
async function renewToken(login: UserLogin, directory: string, accessToken: string): Promise<void> {
  const env = { ...login.env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1' };
  // Spawns the CLI detached, so that Ctrl-C does not interrupt the renewal.
  const cli = spawn('claude', RENEWAL_ARGS, {
    cwd: '/',
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  cli.stdin.on('error', () => {});
  let hasExited = false;
  once(cli, 'exit')
    .catch(() => undefined)
    .then(() => {
      hasExited = true;
    });
  const deadline = Date.now() + RENEWAL_TIMEOUT_MS;
  do await sleep(POLL_INTERVAL_MS);
  while (
    !hasExited &&
    Date.now() < deadline &&
    (await readStoredSubscription(login, directory))?.accessToken === accessToken
  );
  cli.stdin.end();
  cli.unref();
}

async function readStoredSubscription(
  login: UserLogin,
  directory: string,
): Promise<Subscription | undefined> {
  const keychainText = process.platform === 'darwin' ? await readKeychainEntry(login) : undefined;
  try {
    const { claudeAiOauth } = JSON.parse(
      keychainText ?? (await readText(join(directory, CREDENTIALS_FILE))) ?? '{}',
    );
    return typeof claudeAiOauth?.accessToken === 'string' && claudeAiOauth.accessToken
      ? claudeAiOauth
      : undefined;
  } catch {
    // Discards the error, because a parse error would quote the tokens. The CLI reports the missing login.
    return undefined;
  }
}

/** Reads Claude Code's keychain entry, whose name depends on `CLAUDE_CONFIG_DIR` in `login.env`. */
function readKeychainEntry(login: UserLogin): Promise<string | undefined> {
  const directory = login.env.CLAUDE_CONFIG_DIR;
  const suffix = directory
    ? `-${createHash('sha256').update(directory.normalize('NFC')).digest('hex').slice(0, 8)}`
    : '';
  return runCredentialCommand(
    `security find-generic-password -w -s ${quoteShellArgument(`Claude Code-credentials${suffix}`)}`,
    login,
  );
}
