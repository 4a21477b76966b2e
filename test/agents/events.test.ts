import { appendFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { watchSessionFile } from '../../src/agents/events.ts';
import { writeFiles } from '../rig/process.ts';
import { useTempDirectory } from '../sandbox/machines.ts';

const appendLine = (directory) => appendFileSync(join(directory, 'session.jsonl'), 'new\n');

function rewriteFile(directory) {
  writeFiles(directory, { temporary: 'old\nnew\n' });
  renameSync(join(directory, 'temporary'), join(directory, 'session.jsonl'));
}

test.each([
  ['creates', {}, appendLine],
  ['appends to', { 'session.jsonl': 'old\n' }, appendLine],
  ['rewrites', { 'session.jsonl': 'old\n' }, rewriteFile],
])('only new lines are reported when the CLI %s its session file', async (_, files, changeFile) => {
  const [directory, lines] = [useTempDirectory(), []];
  writeFiles(directory, files);
  const options = { directory, getGlob: () => '*.jsonl', onLine: (line) => lines.push(line) };
  await watchSessionFile(options, async () => changeFile(directory));
  expect(lines).toEqual(['new']);
});
