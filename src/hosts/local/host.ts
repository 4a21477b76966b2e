import { randomUUID } from 'node:crypto';
import { UsageError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { TERMINAL_REPLY } from '../../replies/terminal-reply.ts';
import type { Host, ParsedRequest } from '../../requests/host.ts';
import { createLocalConfigSource } from './config-source.ts';
import { createLocalMachine } from './machine.ts';
import { createLocalStore } from './state-store.ts';
import { createLocalWorkspace } from './workspace.ts';

export interface LocalHostOptions extends Pick<Host, 'registry' | 'github' | 'log' | 'signal'> {
  project: GitDirectory;
  promptsDirectory: string;
}

export function createLocalHost({
  registry,
  project,
  github,
  promptsDirectory,
  log,
  signal,
}: LocalHostOptions): Host {
  const { trustedFiles, openConfigSource } = createLocalConfigSource(project);
  const machine = createLocalMachine({ project, promptsDirectory, trustedFiles, log, signal });
  const queue: ParsedRequest[] = [];
  return {
    registry,
    github,
    run: { id: randomUUID() },
    log,
    signal,
    deadlineMs: Number.POSITIVE_INFINITY,
    machine,
    policy: {
      shouldPublish: false,
      shouldPublishFailures: false,
      shouldRecordUsageErrors: false,
      shouldAutoRetry: false,
      // 24 waits exceed the five-hour rate limit window of a subscription.
      maxRateLimitWaits: 24,
    },
    stateStore: createLocalStore(project, { shouldSeed: github !== undefined, log, signal }),
    scheduler: {
      async enqueue(request) {
        queue.push(request);
      },
      dequeue: () => queue.shift(),
    },
    openConfigSource,
    createWorkspace: (scope) =>
      createLocalWorkspace(project, {
        ...scope,
        github,
        secrets: machine.secrets,
        temporaryDirectory: machine.worktree.temporaryDirectory,
      }),
    createReplyTarget: () => TERMINAL_REPLY,
    async beforeCommand({ command: { name, isCommentOnly } }) {
      if (isCommentOnly)
        throw new UsageError(
          `\`${name}\` is supported only on GitHub. Post \`/forge ${name}\` as a comment on the pull request.`,
        );
    },
  };
}
