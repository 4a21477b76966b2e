// The child process that runs `git http-backend` for `spawnHttpBackend`. It exits when its parent exits.
import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';

process.on('message', async ({ id, env, body }) => {
  const child = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.on('error', () => {}).end(body);
  process.send({ id, output: await buffer(child.stdout) });
});
