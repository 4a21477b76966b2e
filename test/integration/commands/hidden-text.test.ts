import { expect, test } from '@jest/globals';
import { addReviewThread } from '../../rig/github/review-threads.ts';
import { useRig } from '../../rig/jest.ts';

const INVISIBLE_CHARACTERS = '\u202e\u{e0041}';
const toTitle = (name) => `visible${INVISIBLE_CHARACTERS}-${name}`;
const toBody = (name) => `${toTitle(name)} <!-- SECRET -->\n\n[//]: # (SECRET)`;

function expectOnlyVisibleText({ prompt }, names) {
  for (const name of names) expect(prompt).toContain(`visible-${name}`);
  expect(prompt).not.toMatch(/SECRET|\u202e|\u{e0041}/u);
}

test("an issue's hidden text reaches no prompt, whichever command reads it", async () => {
  const rig = await useRig();
  rig.openIssue({ title: toTitle('other-title'), body: toBody('other-body') });
  const issue = rig.openIssue({ title: toTitle('title'), body: toBody('body') });
  rig.postComment(issue, toBody('comment'), 'reporter');

  for (const [command, names] of [
    ['issue triage', ['comment', 'other-title']],
    ['ticket correlate', ['other-title', 'other-body']],
    ['backlog rank', ['other-title', 'other-body']],
  ]) {
    const turnIndex = rig.model.turns.length;
    await rig.postCommentAndWait(issue, `/forge ${command} ${toBody('command')}`);
    expectOnlyVisibleText(rig.model.turns[turnIndex], ['title', 'body', 'command', ...names]);
  }
});

test("a pull request's hidden text reaches no prompt, and its diff shows invisible characters as escapes", async () => {
  const rig = await useRig();
  const files = { 'src/a.js': `// <!-- code -->${INVISIBLE_CHARACTERS}\n` };
  const pullRequest = rig.openPullRequest({
    files,
    title: toTitle('title'),
    body: toBody('body'),
    draft: true,
  });
  addReviewThread(rig.github, pullRequest, {
    by: 'maintainer',
    path: 'src/a.js',
    line: 1,
    body: toBody('thread'),
  });
  const checkRun = {
    id: 1,
    sha: rig.github.getHeadSha(pullRequest),
    name: toTitle('check'),
    conclusion: 'failure',
  };
  rig.github.checks.push({ ...checkRun, summary: toBody('summary') });

  for (const command of ['pr review', 'pr draft']) {
    await rig.postCommentAndWait(pullRequest, `/forge ${command}`);
    expectOnlyVisibleText(rig.model.turns.at(-1), ['title', 'body']);
    expect(rig.model.turns.at(-1).prompt).toContain('+// <!-- code -->\\u{202E}\\u{E0041}');
  }
  const turnIndex = rig.model.turns.length;
  await rig.postCommentAndWait(pullRequest, '/forge pr fix');
  expectOnlyVisibleText(rig.model.turns[turnIndex], ['thread', 'check', 'summary']);
  expect(rig.model.turns[turnIndex].prompt).toContain('Test: visible-title');
});
