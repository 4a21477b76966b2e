import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { runGit, writeFiles } from '../rig/process.ts';

const FILE_NAMES = [
  'a.js',
  'with space.js',
  'src/機能.js',
  '-dash.js',
  'q"uote.js',
  'tab\there.js',
  '[x]*.js',
  'é/b/ü.js',
  'vendor/v.js',
  ':colon.js',
];
const SUBMODULE = 'module';

const createNumberedLines = (name) => Array.from({ length: 24 }, (_, index) => `${name}_${index}();`);

/** The base branch's files. Every line in a history is unique, so its text identifies whether the agent received it. */
export const BASE_FILES = {
  'a.js': `${createNumberedLines('a').join('\n')}\n`,
  'with space.js': `${createNumberedLines('crlf').join('\r\n')}\r\n`,
  'src/機能.js': createNumberedLines('unended').join('\n'),
  'vendor/v.js': `${createNumberedLines('vendored').join('\n')}\n`,
};

const editArbitrary = fc.record({
  kind: fc.constantFrom(
    'insert',
    'insert',
    'replace',
    'remove',
    'add',
    'rename',
    'delete',
    'endings',
    'binary',
    'submodule',
  ),
  fileIndex: fc.nat(50),
  name: fc.constantFrom(...FILE_NAMES),
  lineIndex: fc.nat(30),
});
const editsArbitrary = fc.array(editArbitrary, { minLength: 1, maxLength: 4 });

/**
 * Generates `pushCount` pushes to a pull request. Before a rebase or merge, edits that may conflict are committed to
 * the base.
 */
export const createHistoryArbitrary = (pushCount) =>
  fc.array(
    fc.record({
      operation: fc.constantFrom('commit', 'amend', 'rebase', 'merge'),
      branchEdits: fc.oneof({ weight: 4, arbitrary: editsArbitrary }, fc.constant([])),
      base: editsArbitrary,
    }),
    { minLength: pushCount, maxLength: pushCount },
  );

/** Returns a function that applies one push in `directory` and returns the `main`, `head` and merge `base` SHAs. */
export function createPushSimulator(directory) {
  const runGitCommand = (...args) => runGit(directory, '--literal-pathspecs', ...args);
  let sequenceNumber = 0;
  const createUniqueLines = () => [`fine_${++sequenceNumber}();`, `bug_${sequenceNumber}();`];
  let main = runGitCommand('rev-parse', 'HEAD');
  let head = main;

  function applyEdit({ kind, fileIndex, name, lineIndex }) {
    const existingPaths = FILE_NAMES.filter((path) => existsSync(join(directory, path)));
    const path = existingPaths[fileIndex % existingPaths.length];
    const isNameUnused = !existingPaths.includes(name);
    if (kind === 'binary') return writeFiles(directory, { 'logo.png': `\0${++sequenceNumber}` });
    if (kind === 'submodule') {
      mkdirSync(join(directory, SUBMODULE), { recursive: true });
      return runGitCommand(
        'update-index',
        '--add',
        '--cacheinfo',
        `160000,${String(++sequenceNumber).padStart(40, '1')},${SUBMODULE}`,
      );
    }
    if (kind === 'add' || !path)
      return (
        isNameUnused &&
        writeFiles(directory, { [name]: createUniqueLines().join(lineIndex % 2 ? '\r\n' : '\n') })
      );
    const text = readFileSync(join(directory, path), 'utf8');
    const lineEnding = text.includes('\r') ? '\r\n' : '\n';
    const rows = text.split(/\r?\n/);
    if (kind === 'delete') return writeFiles(directory, { [path]: null });
    if (kind === 'rename') return isNameUnused && writeFiles(directory, { [path]: null, [name]: text });
    if (kind === 'endings')
      return writeFiles(directory, { [path]: rows.join(lineEnding === '\n' ? '\r\n' : '\n') });
    rows.splice(
      lineIndex % rows.length,
      kind === 'insert' ? 0 : 2,
      ...(kind === 'remove' ? [] : createUniqueLines()),
    );
    return writeFiles(directory, { [path]: rows.join(lineEnding) });
  }

  function commitEdits(parentSha, changes, ...flags) {
    runGitCommand('checkout', '--quiet', '--force', '--detach', parentSha);
    changes.forEach(applyEdit);
    runGitCommand('add', '--all', '--force');
    runGitCommand('commit', '--quiet', '--allow-empty', '--message', `Change ${++sequenceNumber}`, ...flags);
    return runGitCommand('rev-parse', 'HEAD');
  }

  /** Merges or rebases onto `main`, resolving conflicts in favor of the branch. Aborts if git cannot resolve one. */
  function syncWithBase(operation) {
    runGitCommand('checkout', '--quiet', '--force', '--detach', head);
    try {
      runGitCommand(operation, '--quiet', '-X', operation === 'merge' ? 'ours' : 'theirs', main);
    } catch {
      runGitCommand(operation, '--abort');
    }
    return runGitCommand('rev-parse', 'HEAD');
  }

  return ({ operation, branchEdits, base }) => {
    const hasBranchCommits = head !== main && runGitCommand('merge-base', head, main) !== head;
    if (hasBranchCommits && (operation === 'rebase' || operation === 'merge')) {
      main = commitEdits(main, base);
      head = syncWithBase(operation);
    }
    head = commitEdits(head, branchEdits, ...(hasBranchCommits && operation === 'amend' ? ['--amend'] : []));
    return { main, head, base: runGitCommand('merge-base', main, head) };
  };
}

export const listChangedLines = (diff) => diff.split('\n').filter((line) => /^[-+](?![-+]{2} )/.test(line));

/** Returns the changed lines, according to `git diff`, that are in neither `reviewedLines` nor `excludedFiles`. */
export function findMissedLines(directory, { base, head }, reviewedLines, excludedFiles) {
  const rows = runGit(directory, 'diff', '-M', '--name-status', '-z', base, head).split('\0');
  const missedLines = [];
  while (rows.length > 1) {
    const paths = rows.splice(0, rows[0].startsWith('R') ? 3 : 2).slice(1);
    if (excludedFiles.some(({ path }) => path === paths.at(-1))) continue;
    const diff = runGit(directory, '--literal-pathspecs', 'diff', '-M', base, head, '--', ...paths);
    missedLines.push(...listChangedLines(diff).filter((line) => !reviewedLines.has(line)));
    if (/^Binary files/m.test(diff)) missedLines.push(paths.at(-1));
  }
  return missedLines;
}
