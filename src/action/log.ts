import { info } from '@actions/core';

/** Logs `text` with workflow commands escaped: the runner executes a leading `::`, and `##[` anywhere in a line. */
export function writeLog(text: string): void {
  for (const line of text.split(/\r\n?|\n/)) info(`│ ${line.replaceAll('##[', '## [')}`);
}
