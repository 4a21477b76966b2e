import { runCli } from './run-cli.ts';

// Ignores EPIPE and EIO, so that a consumer such as `head` cannot terminate the process before it saves its state.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
}

export default runCli(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
