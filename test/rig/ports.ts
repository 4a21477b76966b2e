import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

/** The range of reservable ports, which is below the ephemeral port ranges of Linux and macOS. */
const [FIRST_PORT, PORT_PAIR_COUNT] = [20_000, 6000];

const bindPort = (port) =>
  new Promise((resolve, reject) => {
    const server = createServer().unref();
    server.on('error', (error) => (error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error)));
    server.listen(port, '127.0.0.1', () => resolve(server));
  });

/**
 * Returns a loopback port that stays free while its server is starting or stopped. `port + 1` stays bound until this
 * process exits, as a lock against other test processes.
 */
export async function reservePort() {
  const port = FIRST_PORT + 2 * randomInt(PORT_PAIR_COUNT);
  const probeServer = (await bindPort(port + 1)) && (await bindPort(port));
  if (!probeServer) return reservePort();
  await new Promise((resolve) => probeServer.close(resolve));
  return port;
}
