import { expect } from '@jest/globals';
import { ISSUE_BODY, NEW_COMMENT, SCENARIO } from './scenario.ts';

const ROLE = "You are this project's product manager";
const PROJECT = 'A small web shop';
const serializeMessages = (turn) => JSON.stringify(turn.request.body.messages);

/** Runs `SCENARIO` and asserts the result of each step. `waitForIdle` waits for all work that an event triggers. */
export async function expectScenario(rig, waitForIdle = rig.waitForWorkflowRuns) {
  const fixture = {};
  const steps = [...SCENARIO];
  const runNextStep = async () => {
    await steps.shift().runStep(rig, fixture);
    await waitForIdle();
    return rig.model.turns.at(-1);
  };
  const getLastReply = (thread) => rig.listBotComments(thread).at(-1);

  const draftTurn = await runNextStep();
  for (const part of [ROLE, PROJECT, ISSUE_BODY]) expect(draftTurn.prompt).toContain(part);
  expect(getLastReply(fixture.issue)).toMatch(
    /AC-001[\s\S]*\*\*Init prompt\*\* \(.*no session yet\) · new `issue` session, run 1/,
  );
  expect(fixture.issue.labels).toEqual([]);
  expect(rig.github.readFile('forge-state', 'job_1/issue/issue.md')).toContain('AC-001');

  const triageTurn = await runNextStep();
  expect(triageTurn.prompt).toContain(ROLE);
  expect(serializeMessages(triageTurn)).toContain('Rewrite the issue as a specification');
  expect(getLastReply(fixture.issue)).toMatch(
    /\*\*Init prompt\*\* \(.*first run of this command.*\) · resumed `issue` session, run 2/,
  );
  expect(fixture.issue.labels).toEqual(['bug']);

  const deltaTurn = await runNextStep();
  expect(deltaTurn.prompt).toContain(NEW_COMMENT);
  for (const part of [ROLE, PROJECT, ISSUE_BODY]) expect(deltaTurn.prompt).not.toContain(part);
  expect(serializeMessages(deltaTurn).split(ISSUE_BODY)).toHaveLength(2);
  expect(serializeMessages(deltaTurn)).toContain('Triage the issue');
  expect(getLastReply(fixture.issue)).toMatch(
    /AC-002[\s\S]*\*\*Delta prompt\*\* \(.*init was.*\) · resumed `issue` session, run 3/,
  );
  expect(rig.readJobState(fixture.issue).stages['issue-draft']).toMatchObject({
    status: 'complete',
    version: 2,
    artifacts: ['issue/issue.md'],
  });

  const reviewTurn = await runNextStep();
  expect(reviewTurn.prompt).toContain('price - price * percent');
  expect(getLastReply(fixture.pullRequest)).toContain('**Init prompt**');
  expect(fixture.pullRequest.pull.reviews).toMatchObject([
    { comments: [{ path: 'src/discount.js', line: 2 }] },
  ]);

  const secondReviewTurn = await runNextStep();
  expect(secondReviewTurn.prompt).toContain('too much');
  expect(secondReviewTurn.prompt).not.toContain(PROJECT);
  expect(rig.listBotComments(fixture.pullRequest)).toEqual([expect.stringContaining('**Delta prompt**')]);

  const retryTurn = await runNextStep();
  expect(retryTurn.prompt).toContain('look at the error path too');
  expect(serializeMessages(retryTurn)).toContain('too much');
  expect(getLastReply(fixture.pullRequest)).toMatch(
    /\*\*Retry prompt\*\*.* resumed `pr_review` session, run 3/,
  );
  expect(rig.github.getHeadSha(fixture.pullRequest)).toBe(fixture.head);

  const newSessionTurn = await runNextStep();
  for (const part of [ROLE, ISSUE_BODY, NEW_COMMENT, 'AC-002']) expect(newSessionTurn.prompt).toContain(part);
  expect(serializeMessages(newSessionTurn)).not.toContain('Triage the issue');
  expect(getLastReply(fixture.issue)).toMatch(
    /no longer in the Actions cache[\s\S]*\*\*Init prompt\*\* \(.*the saved session was lost\)/,
  );
  expect(rig.model.turns).toHaveLength(SCENARIO.length);
}
