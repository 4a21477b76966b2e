import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { serveTls } from './tls.ts';

/**
 * Starts an HTTPS proxy on loopback that routes each of `hostnames` to the loopback server at `port`, and rejects other
 * hosts. `env` configures a process to use it, and `tunnels` records each requested host.
 */
export async function startNetworkProxy(directory, port, hostnames) {
  const tls = await serveTls(directory, port, hostnames);
  const tunnels = [];
  const server = createServer((_, response) => response.writeHead(403).end());
  server.on('connect', ({ url }, client) => {
    tunnels.push(url);
    client.on('error', () => {});
    if (!hostnames.includes(url.replace(/:443$/, ''))) return client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(new URL(tls.url).port), '127.0.0.1'), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    tunnels,
    env: { HTTPS_PROXY: `http://127.0.0.1:${server.address().port}`, NODE_EXTRA_CA_CERTS: tls.certificate },
    close() {
      server.close();
      tls.close();
    },
  };
}
