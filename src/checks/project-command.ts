import { realpath } from 'node:fs/promises';
import { relative } from 'node:path';
import { UsageError } from '../core/errors.ts';
import type { ExitResult } from '../core/program.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { prepareSandbox } from './prepare-sandbox.ts';

/**
 * Runs the shell `command`, such as `testCommand`, in `cwd` without model access. Known secrets are redacted from the
 * output, which is still untrusted and must be rendered in a code fence.
 */
export async function runProjectCommand(
  context: Pick<CommandContext, 'host' | 'command' | 'config' | 'thread'>,
  command: string,
  checkout: string,
  cwd: string = checkout,
): Promise<ExitResult> {
  const { machine, signal } = context.host;
  // Rejects a `cwd` that a symlink resolves outside `checkout`, because the sandbox grants read access to `cwd`.
  const [realCheckout, realCwd] = await Promise.all([realpath(checkout), realpath(cwd)]);
  if (cwd.startsWith(`${checkout}/`) && !`${realCwd}/`.startsWith(`${realCheckout}/`))
    throw new UsageError(
      `${formatInlineCode(relative(checkout, cwd))} is a symlink to a directory outside the repository. Correct its \`path\` in \`workspaces\`.`,
    );
  await prepareSandbox(context, 'exec');
  const { code, stderr, output } = await machine.run({
    file: 'sh',
    args: ['-c', command],
    cwd,
    env: {},
    access: 'exec',
    writable: [checkout],
    signal,
  });
  return {
    code,
    stderr: redactSecrets(stderr, machine.secrets),
    output: redactSecrets(output, machine.secrets),
  };
}
