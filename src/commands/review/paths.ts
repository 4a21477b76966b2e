import type { FileDiff } from '../../git/diff.ts';
import { createGlobMatcher } from '../../prompt-context/diff-exclusions.ts';

const isDocumentation = createGlobMatcher(['*.{md,mdx,rst,txt,adoc}', 'docs']);
const isData = createGlobMatcher(['*.{snap,svg,csv,po}', '{fixtures,testdata,locales}']);
const isTest = createGlobMatcher(['{test,tests,spec,__tests__}', '*{.,_}{test,spec}.*', 'test_*']);
const SENSITIVE_PATH_PATTERN = /auth|secur|crypt|secret|token|passw|permission|payment|migrat|^\.github\//i;

/** Lower values are reviewed first: security-sensitive code, other code, tests, documentation, data, deletions. */
export function getReviewPriority({ path, isDeleted }: FileDiff): number {
  if (isDeleted) return 5;
  if (isData(path)) return 4;
  if (isDocumentation(path)) return 3;
  if (isTest(path)) return 2;
  return SENSITIVE_PATH_PATTERN.test(path) ? 0 : 1;
}
