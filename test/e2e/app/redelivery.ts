import { describe, expect, test } from '@jest/globals';
import { createCommentPayloadFactory } from '../../rig/webhooks.ts';
import { listCommands, rig, waitForRedeliveryScan } from './app-fixture.ts';

const countAttempts = (guid) => rig.app.deliveries.filter((delivery) => delivery.guid === guid).length;

function seedDelivery(fields) {
  const payload = createCommentPayloadFactory(rig.github, rig.addIssue())(`/forge ask ${fields.guid}`);
  return rig.app.record({ event: 'issue_comment', payload, redelivery: false, ...fields });
}

describe('the redelivery scan', () => {
  test('requests failed and lost deliveries, but not dropped or stored ones', async () => {
    const createComment = createCommentPayloadFactory(rig.github, rig.addIssue());
    await rig.app.deliver('issue_comment', createComment('/forge ask stored'), { guid: 'stored' });
    for (const [guid, status] of Object.entries({ unanswered: 0, failed: 503, lost: 202, dropped: 204 }))
      seedDelivery({ guid, status });
    for (let index = 0; index < 120; index++) rig.app.record({ guid: `filler-${index}`, status: 204 });
    await waitForRedeliveryScan();
    await rig.waitForWorkflowRuns();
    expect(listCommands().sort()).toEqual(['ask failed', 'ask lost', 'ask stored', 'ask unanswered']);
    expect(['stored', 'dropped'].map(countAttempts)).toEqual([1, 1]);
  });

  test('skips a second delivery of a completed request', async () => {
    const payload = createCommentPayloadFactory(rig.github, rig.addIssue())('/forge draft');
    for (const guid of ['original', 'duplicate']) {
      await rig.app.deliver('issue_comment', payload, { guid });
      await rig.waitForWorkflowRuns();
    }
    await waitForRedeliveryScan();
    await rig.waitForWorkflowRuns();
    expect([listCommands(), countAttempts('duplicate')]).toEqual([['draft'], 1]);
  });
});
