import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';

/**
 * Terminates TLS for the loopback server at `port`, also as `hostnames`. Clients must trust `certificate`, a file in
 * `directory`.
 */
export async function serveTls(directory, port, hostnames = []) {
  const [key, certificate] = ['key.pem', 'cert.pem'].map((name) => join(directory, name));
  const subjectAltNames = ['IP:127.0.0.1', ...hostnames.map((name) => `DNS:${name}`)];
  const opensslArguments = `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=${subjectAltNames.join()}`;
  execFileSync('openssl', [...opensslArguments.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (client) =>
    pipeline(client, connect(port, '127.0.0.1'), client, () => {}),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `https://127.0.0.1:${server.address().port}`, certificate, close: () => void server.close() };
}
