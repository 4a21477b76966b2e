import picomatch from 'picomatch';
import { type Attributes, readCommitAttributes } from '../git/attributes.ts';
import type { FileDiff } from '../git/diff.ts';
import type { DiffRange } from '../workspace/diff-range.ts';

/** Returns the reason, if any, why the diff of `file` is not sent to the agent. */
type GetExclusionReason = (
  file: FileDiff,
) => 'lock file' | 'generated' | 'vendored' | 'binary' | 'ignored' | undefined;

export const EXCLUSION_ATTRIBUTES = ['linguist-generated', 'linguist-vendored', 'diff'];

/**
 * Creates a path predicate for `patterns`. As in `.gitignore`, a pattern with no inner slash matches at any depth, and
 * a directory pattern matches the directory's contents.
 */
export function createGlobMatcher(patterns: string[]): (path: string) => boolean {
  const globs = patterns.flatMap((pattern) => {
    const name = pattern.replace(/\/$/, '');
    const glob = name.includes('/') ? name.replace(/^\.?\//, '') : `**/${name}`;
    return [glob, `${glob}/**`];
  });
  // Compiles `globs` lazily, because most matchers are created at startup and never called.
  let matcher: picomatch.Matcher | undefined;
  return (path) => {
    matcher ??= picomatch(globs, { dot: true, nonegate: true });
    return matcher(path);
  };
}

const isLockFile = createGlobMatcher([
  '*.{lock,lockb,lockfile}',
  '{package-lock,npm-shrinkwrap,packages.lock}.json',
  '{pnpm-lock.yaml,go.sum,go.work.sum,Package.resolved,.terraform.lock.hcl}',
]);
const isGenerated = createGlobMatcher([
  'dist',
  '__generated__',
  '*.min.{js,css}',
  '*.{js,css}.map',
  '*.pb.{go,cc,h}',
  '*_pb2{,_grpc}.py',
  '*.generated.*',
]);
const isVendored = createGlobMatcher(['vendor', 'node_modules', 'third_party', '.yarn']);

/** Creates a `GetExclusionReason`. `ignorePatterns` override `attributes`, which override the default patterns. */
export function createExclusionFilter(
  ignorePatterns: string[],
  attributes: Map<string, Attributes>,
): GetExclusionReason {
  const isIgnored = createGlobMatcher(ignorePatterns.filter((pattern) => !pattern.startsWith('!')));
  const isIncluded = createGlobMatcher(
    ignorePatterns.flatMap((pattern) => (pattern.startsWith('!') ? pattern.slice(1) : [])),
  );
  return ({ path, isBinary }) => {
    const getBooleanAttribute = (name: string): boolean | undefined => {
      const value = attributes.get(path)?.[name] ?? 'unspecified';
      return value === 'unspecified' ? undefined : !['unset', 'false'].includes(value);
    };
    if (isBinary) return 'binary';
    if (isIncluded(path)) return undefined;
    if (isIgnored(path)) return 'ignored';
    if (getBooleanAttribute('diff') === false) return 'binary';
    if (getBooleanAttribute('linguist-generated') ?? isGenerated(path)) return 'generated';
    if (getBooleanAttribute('linguist-vendored') ?? isVendored(path)) return 'vendored';
    return getBooleanAttribute('linguist-generated') !== false && isLockFile(path) ? 'lock file' : undefined;
  };
}

/**
 * Returns the exclusions for `files`, given the `review.ignore` setting. Attributes are read from the
 * base branch, so that a pull request cannot hide its own files.
 */
export async function loadExclusions(
  { repo, target }: DiffRange,
  files: FileDiff[],
  ignorePatterns: string[],
): Promise<GetExclusionReason> {
  const paths = files.map(({ path }) => path);
  return createExclusionFilter(
    ignorePatterns,
    await readCommitAttributes(repo, target, { paths, names: EXCLUSION_ATTRIBUTES }),
  );
}
