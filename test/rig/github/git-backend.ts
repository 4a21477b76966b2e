import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { getProcessValue } from '../process-cache.ts';

/**
 * Runs `git http-backend` with `env` and the standard input `body`, and resolves to its output.
 * A small process spawns it, because the cost of a fork grows with the parent's memory, and Jest's is large.
 */
export function spawnHttpBackend(env, body) {
  return getProcessValue('git backend', startSpawner)(env, body);
}

function startSpawner() {
  const spawner = fork(fileURLToPath(new URL('git-backend-spawner.js', import.meta.url)), {
    env: {},
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const resolvers = new Map();
  let lastId = 0;
  spawner.on('message', ({ id, output }) => {
    resolvers.get(id)(output);
    resolvers.delete(id);
  });
  // Unreferences `spawner`; the HTTP server keeps the event loop alive while a request is pending.
  spawner.unref();
  spawner.channel.unref();
  return (env, body) =>
    new Promise((resolve) => {
      resolvers.set(++lastId, resolve);
      spawner.send({ id: lastId, env, body });
    });
}
