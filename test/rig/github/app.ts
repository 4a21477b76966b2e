import { createHmac, createVerify, generateKeyPairSync, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { createJsonResponse, HttpError } from '../http.ts';
import { getOperationValidator } from './openapi.ts';

const APP_BOT = 'forge[bot]';
export const INSTALLATION_ID = 77;
export const MANIFEST = parse(readFileSync(new URL('../../../app.yml', import.meta.url), 'utf8'));

let keyPair;

/** Mock of a GitHub App that was registered from app.yml and installed on the repository. */
export class AppRegistration {
  id = 1234;
  secret = randomUUID();
  /** Maps each installation id to its repository ids. */
  installations = new Map();
  /** Every delivery attempt, oldest first. `status` is 0 if there was no response. */
  deliveries = [];
  /** The body of each request for a token. */
  tokenRequests = [];
  /** The webhook URLs, used round-robin. */
  urls = [];
  #pendingDeliveries = new Set();
  #sentCount = 0;

  constructor(github) {
    keyPair ??= generateKeyPairSync('rsa', { modulusLength: 2048 });
    this.privateKey = keyPair.privateKey.export({ type: 'pkcs1', format: 'pem' });
    this.installations.set(INSTALLATION_ID, [github.id]);
    github.app = this;
    github.on('webhook', (event, payload) => {
      if (MANIFEST.default_events.includes(event)) this.deliver(event, payload);
    });
  }

  createHeaders(event, body, guid = randomUUID()) {
    return {
      'content-type': 'application/json',
      'x-github-event': event,
      'x-github-delivery': guid,
      'x-hub-signature-256': `sha256=${createHmac('sha256', this.secret).update(body).digest('hex')}`,
    };
  }

  /** Sends a signed webhook, and resolves to the record of the attempt. */
  deliver(event, payload, { guid = randomUUID(), redelivery = false } = {}) {
    const body = JSON.stringify({ installation: { id: INSTALLATION_ID }, ...payload });
    const pendingDelivery = fetch(this.urls[this.#sentCount++ % this.urls.length], {
      method: 'POST',
      body,
      headers: this.createHeaders(event, body, guid),
      signal: AbortSignal.timeout(10_000),
    })
      .then(async (response) => ({ status: response.status, responseBody: await response.text() }))
      .catch(() => ({ status: 0 }))
      .then((result) => {
        this.#pendingDeliveries.delete(pendingDelivery);
        return this.record({ guid, redelivery, event, payload, ...result });
      });
    this.#pendingDeliveries.add(pendingDelivery);
    return pendingDelivery;
  }

  record(fields) {
    // Uses a BigInt `id`, because GitHub's delivery ids exceed `Number.MAX_SAFE_INTEGER`.
    const delivery = {
      id: 3_800_000_000_000_000_001n + BigInt(this.deliveries.length),
      at: Date.now(),
      ...fields,
    };
    this.deliveries.push(delivery);
    return delivery;
  }

  async waitForDeliveries() {
    while (this.#pendingDeliveries.size > 0) await Promise.all(this.#pendingDeliveries);
  }

  checkJwt({ authorization = '' }) {
    const [, signingInput, claims, signature] =
      /^bearer ([\w-]+\.([\w-]+))\.([\w-]+)$/i.exec(authorization) ?? [];
    if (
      !signingInput ||
      !createVerify('RSA-SHA256').update(signingInput).verify(keyPair.publicKey, signature, 'base64url')
    )
      throw new HttpError(401, 'A JSON web token could not be decoded');
    const { iss, iat, exp } = JSON.parse(Buffer.from(claims, 'base64url'));
    const nowSeconds = Date.now() / 1000;
    if (String(iss) !== String(this.id) || iat > nowSeconds || exp < nowSeconds || exp > nowSeconds + 600)
      throw new HttpError(401, "The token's claims are not valid");
  }
}

const ROUTES = {
  'POST /app/installations/{installation_id}/access_tokens'({ github, app, id, body, completeResponse }) {
    const repositories = app.installations.get(Number(id));
    if (!repositories) throw new HttpError(404, 'Not Found');
    if (body.repository_ids?.some((repositoryId) => !repositories.includes(repositoryId)))
      throw new HttpError(
        422,
        'There is at least one repository that does not exist or is not accessible to the parent installation.',
      );
    const grantedPermissions = MANIFEST.default_permissions;
    const requestedPermissions = Object.entries(body.permissions ?? grantedPermissions);
    if (
      requestedPermissions.some(
        ([scope, level]) => grantedPermissions[scope] !== 'write' && grantedPermissions[scope] !== level,
      )
    )
      throw new HttpError(422, 'The permissions requested are not granted to this installation.');
    app.tokenRequests.push(body);
    const permissions = Object.fromEntries(
      requestedPermissions.map(([scope, level]) => [scope.replace('_', '-'), level]),
    );
    return createJsonResponse(201, completeResponse(201, { token: github.issueToken(APP_BOT, permissions) }));
  },

  'GET /app/hook/deliveries'({ app, url, completeResponse }) {
    const endIndex = Number(url.searchParams.get('cursor')?.slice(3) ?? app.deliveries.length);
    const startIndex = Math.max(0, endIndex - Math.min(100, Number(url.searchParams.get('per_page') ?? 30)));
    const page = app.deliveries.slice(startIndex, endIndex).reverse();
    const items = page.map(({ guid, at, redelivery, status, event }) => ({
      id: 0,
      guid,
      delivered_at: new Date(at).toISOString().replace(/\.\d+/, ''),
      redelivery,
      status_code: status,
      event,
    }));
    const nextUrl = new URL(url);
    nextUrl.searchParams.set('cursor', `v1_${startIndex}`);
    const response = createJsonResponse(
      200,
      completeResponse(200, items),
      startIndex > 0 ? { link: `<${nextUrl}>; rel="next"` } : {},
    );
    return { ...response, body: response.body.replaceAll('"id":0', () => `"id":${page.shift().id}`) };
  },

  'POST /app/hook/deliveries/{delivery_id}/attempts'({ app, id }) {
    const delivery = app.deliveries.find((candidate) => String(candidate.id) === id);
    if (!delivery) throw new HttpError(404, 'Not Found');
    if (delivery.at < Date.now() - 72 * 3_600_000) throw new HttpError(422, 'The delivery is too old');
    app.deliver(delivery.event, delivery.payload, { guid: delivery.guid, redelivery: true });
    return createJsonResponse(202, {});
  },
};

/** Matches the routes that require the App's JWT instead of an installation token. */
export function matchApp(github, { method, url, headers, body: bytes }) {
  const requestLine = `${method} ${url.pathname.replace(/^\/api\/v3/, '')}`;
  const route = Object.keys(ROUTES).find(
    (name) => name.replace(/\{\w+\}/, '1') === requestLine.replace(/\d+/, '1'),
  );
  if (!route) return undefined;
  return {
    name: route,
    createResponse() {
      const { app } = github;
      app.checkJwt(headers);
      const body = bytes.length > 0 ? JSON.parse(bytes) : {};
      const { checkRequest, completeResponse } = getOperationValidator(route);
      checkRequest(url.searchParams, body);
      return ROUTES[route]({ github, app, id: /\d+/.exec(requestLine)?.[0], url, body, completeResponse });
    },
  };
}
