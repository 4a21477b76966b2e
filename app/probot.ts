import { pino } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import { createTokenRequester } from '../src/github/app.ts';
import type { AppConfig } from './config.ts';

export function createProbot({
  appId,
  privateKey,
  urls,
  webhookSecret,
  logLevel,
}: AppConfig): Promise<Probot> {
  // Overrides `request` and `appId`: Probot's default token request has no timeout and ignores `baseUrl`, and Probot
  // parses `appId` as an integer, which a client id is not.
  const authOverrides = { appId, request: createTokenRequester(urls) };
  return new Probot({
    appId,
    privateKey,
    secret: webhookSecret,
    baseUrl: urls.baseUrl,
    Octokit: ProbotOctokit.defaults((options: { auth?: object }) => ({
      ...options,
      auth: { ...options.auth, ...authOverrides },
    })),
    // Replaces Probot's logger, which emits a duplicate `name` key that strict JSON parsers reject. Redacts `event`,
    // the webhook payload, which contains users' text.
    log: pino({ level: logLevel, redact: { paths: ['event', 'err.event'], remove: true } }),
  }).ready();
}
