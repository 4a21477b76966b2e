import { Agent, type RequestOptions } from 'node:https';
import { isIP } from 'node:net';
import type { Duplex } from 'node:stream';
import { connect } from 'node:tls';
import { getPort } from './origins.ts';

/** An HTTPS agent that can complete a handshake before the first request is known. */
export class PreconnectingAgent extends Agent {
  /** Connected or connecting sockets that no request has used, by `host:port`. */
  readonly #spareSockets = new Map<string, Duplex>();

  constructor() {
    // Idle connections close after `timeout`, before the server's idle timeout could abort a request.
    super({ keepAlive: true, timeout: 5000 });
  }

  preconnect(url: URL): void {
    const [host, port] = [url.hostname, getPort(url)];
    const socketKey = `${host}:${port}`;
    if (this.#spareSockets.has(socketKey)) return;
    const socket = connect({ host, port, ...(!isIP(host) && { servername: host }) });
    // Ignores errors: the first request then reconnects and reports the failure.
    socket.on('error', () => {}).on('close', () => this.#spareSockets.delete(socketKey));
    this.#spareSockets.set(socketKey, socket.setNoDelay());
  }

  override createConnection(
    options: RequestOptions,
    callback?: (error: Error | null, socket: Duplex) => void,
  ): Duplex | null | undefined {
    const socketKey = `${options.host}:${options.port}`;
    const spareSocket = this.#spareSockets.get(socketKey);
    this.#spareSockets.delete(socketKey);
    return spareSocket?.writable ? spareSocket : super.createConnection(options, callback);
  }

  override destroy(): void {
    for (const socket of this.#spareSockets.values()) socket.destroy();
    super.destroy();
  }
}
