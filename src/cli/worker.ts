/** Entry point of a local loop's background process. Reads a `BackgroundTask` as JSON from stdin. */
import { appendFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Env } from '../core/program.ts';
import { findProject } from '../hosts/local/project.ts';
import { BackgroundProcess, type BackgroundTask } from './background.ts';
import { processLocalRequests } from './run.ts';

async function main(): Promise<void> {
  const { parsedRequest, flags, jobDirectory } = (await json(process.stdin)) as BackgroundTask;
  const terminal = {
    cwd: process.cwd(),
    env: process.env as Env,
    promptsDirectory: fileURLToPath(new URL('prompts', import.meta.url)),
  };
  const project = await findProject(terminal.cwd, terminal.env);
  const backgroundProcess = new BackgroundProcess(jobDirectory);
  const appendLog = (text: string): void => appendFileSync(backgroundProcess.getPath('log'), `${text}\n`);
  await backgroundProcess.runAsWorker(() =>
    processLocalRequests(parsedRequest, { flags, project, terminal, log: appendLog }),
  );
}

export default main();
