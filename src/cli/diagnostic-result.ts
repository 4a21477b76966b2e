/** One line of `frg doctor`. `note` reports a limitation or a skipped check. Unless `ok`, `text` includes the remedy. */
export type DiagnosticResult = [result: 'ok' | 'note' | 'failed', text: string];
