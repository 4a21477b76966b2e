/** Inspects the data reachable from a remote's refs, and emulates GitHub's push protection. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GIT_ENV, runGit } from './process.ts';

/**
 * Rejects a push to a ref matching `refPattern` if a blob that is on no branch contains `pattern`. Like GitHub, it does
 * not scan commit messages.
 */
export function enablePushProtection(gitDirectory, pattern, refPattern = '*') {
  const hookPath = join(gitDirectory, 'hooks/pre-receive');
  renameSync(hookPath, `${hookPath}.original`);
  const script = `#!/bin/sh
updates=$(cat)
echo "$updates" | while read old new ref; do
  case "$new" in 000000*) continue ;; esac
  case "$ref" in ${refPattern}) ;; *) continue ;; esac
  if git rev-list --objects --no-object-names "$new" --not --branches | git cat-file --batch-check |
    awk '$2 == "blob" { print $1 }' | git cat-file --batch | grep -qaF '${pattern}'; then
    echo 'error: GH013: GITHUB PUSH PROTECTION: Push cannot contain secrets'; exit 1
  fi
done || exit 1
echo "$updates" | '${hookPath}.original'
`;
  writeFileSync(hookPath, script, { mode: 0o755 });
}

/** Returns, in lower case, the ref names and all objects of a mirror clone, with base64 strings and git bundles decoded. */
export function readMirrorClone(gitDirectory) {
  const cwd = mkdtempSync(join(dirname(gitDirectory), 'mirror-'));
  runGit(cwd, 'clone', '--quiet', '--mirror', `file://${gitDirectory}`, '.');
  const readObjects = () =>
    execFileSync('git', ['cat-file', '--batch-all-objects', '--batch'], {
      cwd,
      env: GIT_ENV,
      encoding: 'latin1',
      maxBuffer: 2 ** 28,
    });
  const decodedBuffers = (readObjects().match(/[A-Za-z0-9+/]{40,}={0,2}/g) ?? []).map((text) =>
    Buffer.from(text, 'base64'),
  );
  for (const bundle of decodedBuffers.filter((bytes) => /^# v\d git bundle\n/.test(bytes.toString()))) {
    writeFileSync(join(cwd, 'extracted.bundle'), bundle);
    runGit(cwd, 'bundle', 'unbundle', 'extracted.bundle');
  }
  return [runGit(cwd, 'for-each-ref'), readObjects(), ...decodedBuffers].join('\n').toLowerCase();
}

/** Returns the `canaries` that a mirror clone of `gitDirectory` contains. */
export function findLeaks(gitDirectory, canaries) {
  const content = readMirrorClone(gitDirectory);
  return canaries.filter((canary) => content.includes(canary.toLowerCase()));
}

export function listSavedRefs(gitDirectory) {
  return runGit(gitDirectory, 'for-each-ref', '--format=%(refname)', 'refs/forge/saved')
    .split('\n')
    .filter(Boolean);
}
