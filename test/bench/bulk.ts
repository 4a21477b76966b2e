import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { GIT_ENV } from '../rig/process.ts';

export const times = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));
/** Returns a line of about 100 bytes, derived from `seed`, with a compression ratio similar to source code. */
export const prose = (seed) =>
  `The value ${createHash('sha1').update(String(seed)).digest('hex')} differs from what line ${seed} of the report expects.\n`;

/** Appends `commits`, each a map from path to content, to `branch` of the rig's remote. */
export function importCommits(rig, branch, commits, parentRevision) {
  const formatDataCommand = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const input = commits.map((files, index) => {
    const changes = Object.entries(files).map(
      ([path, text]) => `M 100644 inline ${path}\n${formatDataCommand(text)}`,
    );
    const header = `commit refs/heads/${branch}\ncommitter Test <test@example.com> ${Math.floor(Date.now() / 1000) + index} +0000\n`;
    return `${header}${formatDataCommand('Change')}${index === 0 && parentRevision ? `from ${parentRevision}\n` : ''}${changes.join('')}`;
  });
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: rig.github.gitDir,
    env: GIT_ENV,
    input: input.join('\n'),
  });
}
