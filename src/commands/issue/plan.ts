import { posix } from 'node:path';
import type { Handler } from '../../handler/handler.ts';
import { formatDetails, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { listPlanPaths, markPlanFresh } from '../../prompt-context/plan.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { runCommandTurn } from '../../turns/command-turn.ts';

export const issuePlanHandler: Handler = {
  async execute(context) {
    const previousPaths = await listPlanPaths(context);
    const { files } = await runCommandTurn(context, { contextItems: await loadThreadContext(context) });
    markPlanFresh(context);
    const [approach, tasks, ...details] = (await listPlanPaths(context)).map((path) => ({
      // Sanitizes the file name, because the agent chooses the names of phase files.
      name: posix.basename(path).replace(/[^\w.-]/g, '_'),
      text: sanitizeMarkdown(files[path] ?? ''),
    }));
    return {
      status: 'done',
      body: joinParagraphs(
        approach?.text,
        tasks?.text,
        ...details.map(({ name, text }) => formatDetails(name, text)),
      ),
      // Deletes the previous plan's files, so that a later run does not restore a removed phase.
      files: { ...Object.fromEntries(previousPaths.map((path) => [path, null])), ...files },
    };
  },
};
