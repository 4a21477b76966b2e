import { stripVTControlCharacters } from 'node:util';
import type { Repository } from '../../core/thread.ts';
import type { ContextItem } from '../../engine/turn.ts';
import { fetchJobLog, listFailedChecks } from '../../github/checks.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import { removeHiddenText, removeInvisibleCharacters } from '../../markdown/hidden-text.ts';

const MAX_LOGS = 5;
const MAX_EXCERPT_LENGTH = 12_000;

/**
 * Fetches the failed checks of `commit`. Reads at most `MAX_LOGS` logs, because matrix jobs repeat the same failure.
 */
export async function fetchFailedCheckContext(github: Repository, commit: string): Promise<ContextItem[]> {
  const checks = await listFailedChecks(github, commit);
  const checksWithLog = new Set(checks.filter(({ isActionsJob }) => isActionsJob).slice(0, MAX_LOGS));
  return Promise.all(
    checks.map(async (check) => {
      const log = checksWithLog.has(check) ? await fetchJobLog(github, check.id) : undefined;
      const report = [removeInvisibleCharacters(check.title), ...check.sections.map(removeHiddenText)]
        .filter(Boolean)
        .join('\n');
      const text = joinParagraphs(
        removeInvisibleCharacters(check.name),
        report.slice(0, MAX_EXCERPT_LENGTH),
        log && extractLogExcerpt(log),
      );
      return { key: `check:${check.id}`, title: 'A failed check', text };
    }),
  );
}

/** Returns the tail of `log` up to its last error line. Later lines are the runner's cleanup output. */
function extractLogExcerpt(log: string): string {
  const endIndex = log.indexOf('\n', log.lastIndexOf('##[error]'));
  const tail = (log.includes('##[error]') && endIndex >= 0 ? log.slice(0, endIndex) : log).slice(
    -4 * MAX_EXCERPT_LENGTH,
  );
  return stripVTControlCharacters(tail)
    .replace(/^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z /gm, '')
    .replaceAll('\r', '')
    .slice(-MAX_EXCERPT_LENGTH);
}
