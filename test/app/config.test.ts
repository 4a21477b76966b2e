import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { readConfig } from '../../app/config.ts';

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
const PEM = privateKey.export({ type: 'pkcs1', format: 'pem' });
const ENV = { APP_ID: '1', PRIVATE_KEY: PEM, WEBHOOK_SECRET: 'a-webhook-secret' };

test('readConfig returns undefined if no App is registered', () => {
  expect(readConfig({ APP_ID: '', PORT: '80' })).toBeUndefined();
});

test('by default the App listens on localhost, with an embedded database and no admin pages', () => {
  expect(readConfig({ ...ENV, DATABASE_URL: '', ADMIN_TOKEN: '' })).toMatchObject({
    listen: { host: 'localhost', port: 3000 },
    database: { directory: expect.stringMatching(/\/data$/) },
    adminToken: undefined,
    urls: { baseUrl: 'https://api.github.com' },
  });
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${PEM.replaceAll('\n', '\r\n')}`],
  ['escaped newlines', PEM.replaceAll('\n', '\\n')],
  ['base64', btoa(PEM)],
])('normalizes a private key with %s', (_, PRIVATE_KEY) => {
  expect(readConfig({ ...ENV, PRIVATE_KEY }).privateKey).toBe(readConfig(ENV).privateKey);
});

test.each([
  ['WEBHOOK_SECRET', ''],
  ['WEBHOOK_SECRET', 'development'],
  ['APP_ID', ''],
  ['PRIVATE_KEY', 'not a key'],
  ['PORT', 'eighty'],
  ['GHE_HOST', 'https://git.example.com'],
  ['DATABASE_URL', 'mysql://forge:password@db'],
  ['ADMIN_TOKEN', 'short'],
  ['MAX_ATTEMPTS', '0'],
])('%s=%s is rejected with the name of the variable', (name, value) => {
  expect(() => readConfig({ ...ENV, [name]: value })).toThrow(new RegExp(`^${name} must`));
});
