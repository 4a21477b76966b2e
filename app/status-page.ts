import { html } from 'hono/html';
import { OPEN_STAGES, type RequestHistoryEntry, type StageCounts } from './queue-history.ts';

export interface QueueStatus {
  counts: StageCounts;
  deadLetteredRequests: RequestHistoryEntry[];
  recentRequests: RequestHistoryEntry[];
  serverUrl: string;
}

export const CONTENT_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";

type Html = ReturnType<typeof html>;

const COLUMN_HEADINGS = ['Received (UTC)', 'Thread', 'Cause', 'Outcome', 'Attempts', 'Detail', ''];

const STYLE = html`<style>
  :root { color-scheme: light dark; --line: #8884; --muted: light-dark(#59636e, #9198a1); }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
  h2 { font-size: 1.1rem; margin-top: 2rem; }
  dl { display: flex; flex-wrap: wrap; gap: 1rem; }
  dl div { flex: 1 7rem; border: 1px solid var(--line); border-radius: 6px; padding: .6rem 1rem; }
  dt { text-transform: capitalize; }
  dd { margin: 0; font-size: 1.8rem; }
  dt, th, time, p { color: var(--muted); }
  section { overflow-x: auto; }
  table { width: 100%; border-collapse: collapse; }
  th, td { text-align: left; vertical-align: baseline; padding: .4rem 1rem .4rem 0; white-space: nowrap; }
  td { border-top: 1px solid var(--line); }
  td.detail { width: 100%; min-width: 14rem; white-space: normal; overflow-wrap: anywhere; }
  button { font: inherit; padding: .1rem .8rem; cursor: pointer; }
  .dispatched, .answered { color: light-dark(#1a7f37, #3fb950); }
  .retrying { color: light-dark(#9a6700, #d29922); }
  .parked, .refused { color: light-dark(#d1242f, #f85149); }
</style>`;

export function renderStatusPage(status: QueueStatus): Html {
  const { counts, deadLetteredRequests, recentRequests, serverUrl } = status;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Forge status</title>
${STYLE}
<h1>Forge status</h1>
<dl>${OPEN_STAGES.map((stage) => html`<div><dt>${stage}</dt><dd>${counts[stage] ?? 0}</dd></div>`)}</dl>
<section aria-labelledby="parked"><h2 id="parked">Dead-lettered (parked) requests</h2>${renderTable(deadLetteredRequests, serverUrl)}</section>
<section aria-labelledby="recent"><h2 id="recent">Recent requests</h2>${renderTable(recentRequests, serverUrl)}</section>
</html>`;
}

function renderTable(historyEntries: RequestHistoryEntry[], serverUrl: string): Html {
  if (historyEntries.length === 0) return html`<p>None.</p>`;
  const rows = historyEntries.map((historyEntry) => {
    const { repository, number, cause, sender } = historyEntry.payload;
    return html`<tr>
      <td><time>${historyEntry.receivedAt.toISOString().slice(0, 19).replace('T', ' ')}</time></td>
      <td><a href="${serverUrl}/${repository}/issues/${number}">${repository}#${number}</a></td>
      <td>${cause} by ${sender}</td>
      <td class="${historyEntry.stage}">${historyEntry.stage}</td>
      <td>${historyEntry.attemptCount}</td>
      <td class="detail">${historyEntry.detail}</td>
      <td>${renderAction(historyEntry)}</td>
    </tr>`;
  });
  const headings = COLUMN_HEADINGS.map((heading) => html`<th>${heading}</th>`);
  return html`<table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}

function renderAction({ id, stage, url }: RequestHistoryEntry): Html | undefined {
  if (stage === 'parked')
    return html`<form method="post"><button name="retry" value="${id}">Retry</button></form>`;
  return url ? html`<a href="${url}">Run</a>` : undefined;
}
