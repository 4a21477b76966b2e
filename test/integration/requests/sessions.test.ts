import { execFileSync } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { maskComment } from '../../rig/comment-snapshot.ts';
import { useRig } from '../../rig/jest.ts';
import { SUBSCRIPTION_TOKEN } from '../../rig/model.ts';

const serializeMessages = (turn) => JSON.stringify(turn.request.body.messages);

/**
 * Returns the entry's tarball, which is compressed with zstd or gzip and contains only the encrypted session archive.
 */
function decompressCacheEntry({ bytes }) {
  return bytes[0] === 0x1f ? gunzipSync(bytes) : execFileSync('zstd', ['-dc'], { input: bytes });
}

async function setupDraftedIssue(options) {
  const rig = await useRig(options);
  const issue = rig.openIssue();
  await rig.postCommentAndWait(issue, '/forge draft');
  return { rig, issue };
}

test('a run that fails during a turn saves its session, and retry resumes it on a new runner', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  rig.model.enqueueTurns({
    files: { 'issue.md': null },
    tools: [['Glob', { pattern: 'src/*' }]],
    lateError: { status: 400, message: 'Something broke' },
  });
  expect(maskComment(await rig.postCommentAndWait(issue, '/forge draft'))).toMatchSnapshot();
  expect(rig.getLastWorkJob()).toMatchObject({ code: 1, outputs: { status: 'failed' } });

  const retryText = 'don\'t touch "src/a b.ts"\r\nor $(anything) --else';
  const reply = await rig.postCommentAndWait(issue, `/forge retry ${retryText}\r\n`);
  expect(maskComment(reply)).toMatchSnapshot();
  const turn = rig.model.turns.at(-1);
  expect(turn.prompt).toContain(retryText);
  expect(turn.prompt).toMatch(/issue\.md`: missing/);
  expect(serializeMessages(turn)).toContain('src/cart.js');
});

test('a rejected cache save still posts the result, and names the setting', async () => {
  const rig = await useRig();
  rig.cache.shouldRejectSaves = true;
  const reply = await rig.postCommentAndWait(rig.openIssue(), '/forge draft');
  expect(maskComment(reply)).toMatchSnapshot();
  expect(rig.getLastWorkJob().code).toBe(0);
});

test('a cache entry is encrypted, and is rejected if it is modified or belongs to another job', async () => {
  const { rig, issue } = await setupDraftedIssue();
  const otherIssue = rig.openIssue({ title: 'Another' });
  await rig.postCommentAndWait(otherIssue, '/forge draft');
  const [firstEntry, secondEntry] = rig.cache.entries;
  const tarball = decompressCacheEntry(firstEntry);
  const encryptedArchive = tarball.subarray(tarball.indexOf('FORGE\x01'));
  expect(encryptedArchive.length).toBeGreaterThan(3000);
  expect(encryptedArchive.toString('latin1')).not.toMatch(/quantities|session_id|sessions\.toml/);
  expect(() => gunzipSync(encryptedArchive.subarray(38))).toThrow();

  secondEntry.bytes = firstEntry.bytes;
  encryptedArchive[100] ^= 1;
  firstEntry.bytes = execFileSync(firstEntry.bytes[0] === 0x1f ? 'gzip' : 'zstd', ['-c'], { input: tarball });
  for (const thread of [issue, otherIssue]) {
    const reply = await rig.postCommentAndWait(thread, '/forge draft');
    expect(reply).toMatch(
      /AC-001[\s\S]*The session archive failed authentication[\s\S]*Init prompt.*new `issue` session/,
    );
  }
});

test('an unavailable entry falls back to the previous one, which cannot undo --clear, and a job retains two entries', async () => {
  const { rig, issue } = await setupDraftedIssue();
  await rig.postCommentAndWait(issue, '/forge ask first question');
  rig.cache.entries.at(-1).hidden = true;
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toMatch(
    /the one before it was used[\s\S]*Delta prompt/,
  );
  expect(serializeMessages(rig.model.turns.at(-1))).not.toContain('first question');

  expect(await rig.postCommentAndWait(issue, '/forge draft --clear')).toMatch(
    /Init prompt.*`--clear` was given.*new `issue` session/,
  );
  rig.cache.entries.at(-1).hidden = true;
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toMatch(
    /Init prompt.*from before `--clear`.*new `issue` session/,
  );
  expect(rig.cache.entries.map(({ key }) => key).reverse()).toEqual(
    rig.readJobState(issue).forge.cache.map(({ key }) => key),
  );
  expect(rig.cache.entries).toHaveLength(2);
});

test('usage is reported per run, and the outputs and step summary match the footer', async () => {
  const rig = await useRig();
  rig.runnerConfig.secrets.FORGE_AGENT_KEY = SUBSCRIPTION_TOKEN;
  const issue = rig.openIssue();
  rig.model.enqueueTurns({ tokens: 500 }, { tokens: 400 });
  await rig.postCommentAndWait(issue, '/forge ask one');
  const firstOutputs = rig.getLastWorkJob().outputs;
  const reply = await rig.postCommentAndWait(issue, '/forge ask two');
  const { outputs, summary } = rig.getLastWorkJob();

  expect(rig.model.requests[0].headers.authorization).toBe(`Bearer ${SUBSCRIPTION_TOKEN}`);
  expect(firstOutputs['input-tokens']).toBe('1000');
  expect(outputs).toMatchObject({
    status: 'done',
    command: 'issue ask',
    job: 'job_1',
    prompt: 'delta',
    resumed: 'true',
    'input-tokens': '800',
  });
  expect(Number(outputs['cost-usd'])).toBeLessThan(Number(firstOutputs['cost-usd']));
  expect(Number(outputs['job-cost-usd'])).toBeCloseTo(
    Number(firstOutputs['cost-usd']) + Number(outputs['cost-usd']),
    5,
  );
  expect(reply).toContain('0.8k tokens in');
  expect(summary).toContain(reply.split('\n').at(-1));
});
