import { expect } from '@jest/globals';
import { createItem } from '../loop/items.ts';
import { createShellTurn } from '../rig/changes.ts';
import { createItemTurn, createLoopProjectFiles, listCodeCommits, startLoopFeature } from '../rig/loop.ts';
import { STAGE_SCENARIOS } from './stage.ts';

/**
 * The scenarios of the fault suite. To cover a command, add an entry with these properties:
 *
 *   files        additional project files
 *   prepare      runs before any fault, and returns the second argument of `start`
 *   start        triggers the request, and returns its thread
 *   model        the model's default turn
 *   check        asserts that the result is published exactly once
 *   turnCount    the number of model turns with no fault (default 1)
 *   sampleRatio  the fraction of all faults that the full suite injects (default 1)
 */
export const SCENARIOS = {
  ...STAGE_SCENARIOS,

  'a label run': {
    async prepare(rig) {
      const issue = rig.openIssue();
      await rig.postCommentAndWait(issue, '/forge ask where is the total?');
      return issue;
    },
    start(rig, issue) {
      rig.addLabel(issue, 'forge:triage');
      return issue;
    },
    check(rig, issue) {
      expect(issue.labels).toEqual(['bug']);
      // Excludes failure replies, which quote an uncommitted result only to preserve it.
      const publishedReplies = rig
        .listBotComments(issue)
        .filter((text) => !text.includes('This result could not be saved'));
      expect(publishedReplies.filter((text) => text.includes('**Priority:** high'))).toHaveLength(1);
      expect(rig.github.readFile('forge-state', 'job_1/issue/triage.md')).toContain('high');
    },
  },

  'sub-issues': {
    sampleRatio: 0.15,
    start(rig) {
      const issue = rig.openIssue();
      rig.postComment(issue, '/forge split --publish');
      return issue;
    },
    check(rig, issue) {
      expect(issue.subIssues.map(({ title }) => title)).toEqual(['Count quantities', 'Show quantities']);
      expect(rig.github.threads.size).toBe(3);
    },
  },

  'a review': {
    model: {
      files: {
        'findings.json': {
          summary: 'Adds a discount.',
          findings: [
            {
              severity: 'major',
              path: 'src/discount.js',
              line: 1,
              title: 'It adds',
              problem: 'The price goes up.',
            },
          ],
        },
      },
    },
    start: (rig) =>
      rig.openPullRequest({
        files: { 'src/discount.js': 'export const discounted = (price) => price + 1;\n' },
      }),
    check(rig, pullRequest) {
      expect(pullRequest.pull.reviews).toMatchObject([{ comments: [{ path: 'src/discount.js', line: 1 }] }]);
      expect(rig.listBotComments(pullRequest).join('\n')).toContain('Adds a discount.');
    },
  },

  'a change of code': {
    model: createShellTurn('echo a > a.txt'),
    start(rig) {
      const issue = rig.openIssue();
      rig.postComment(issue, '/forge code create');
      return issue;
    },
    check(rig, issue) {
      expect(rig.github.runGit('log', '--format=%s', 'main..forge/issue-1')).toBe(
        'Count quantities in the total',
      );
      expect(rig.github.runGit('branch', '--list', 'forge/*').trim()).toBe('forge/issue-1');
      expect([...rig.github.threads.keys()]).toEqual([1, 2]);
      expect(
        rig.listBotComments(issue).filter((text) => text.includes('The pull request is #2.')),
      ).toHaveLength(1);
    },
  },

  'a loop': {
    files: createLoopProjectFiles([createItem('001'), createItem('002')]),
    model: createItemTurn,
    turnCount: 2,
    sampleRatio: 0.1,
    prepare: startLoopFeature,
    start(rig, issue) {
      rig.postComment(issue, '/forge loop run');
      return issue;
    },
    check(rig, issue) {
      expect(listCodeCommits(rig.github.gitDir)).toEqual([
        '001 Add part 001: parts/001.mjs',
        '002 Add part 002: parts/002.mjs',
      ]);
      expect(rig.listBotComments(issue).join('\n')).toContain('The loop is complete.');
    },
  },
};
