import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decryptSessions, encryptSessions } from '../../src/sessions/archive.ts';
import { writeFiles } from '../rig/process.ts';

const root = mkdtempSync(join(tmpdir(), 'forge-bundle-'));
afterAll(() => rmSync(root, { recursive: true }));

const encryptionOptions = { secret: 's'.repeat(32), repository: '1', job: 'job_1' };
writeFiles(join(root, 'from'), {
  'sessions.toml': '[claude_code]\n',
  'sessions/a/b/transcript/t.jsonl': 'talk',
  'issue/issue.md': 'draft',
});
const archive = await encryptSessions(join(root, 'from'), encryptionOptions);

test("an archive contains only the job's sessions", async () => {
  await decryptSessions(archive, join(root, 'to'), encryptionOptions);
  expect(readdirSync(join(root, 'to'))).toEqual(['sessions', 'sessions.toml']);
  expect(readFileSync(join(root, 'to/sessions/a/b/transcript/t.jsonl'), 'utf8')).toBe('talk');
});

test.each([{ secret: 't'.repeat(32) }, { repository: '2' }, { job: 'job_2' }])(
  'decryption fails with %j',
  async (overrides) => {
    await expect(
      decryptSessions(archive, join(root, 'never'), { ...encryptionOptions, ...overrides }),
    ).rejects.toThrow('failed authentication');
  },
);

test('any bit flip or truncation is rejected before extraction', async () => {
  const bitFlipArbitrary = fc
    .tuple(fc.nat(archive.length - 1), fc.nat(7))
    .map(([offset, bit]) => Buffer.from(archive).fill(archive[offset] ^ (1 << bit), offset, offset + 1));
  const truncationArbitrary = fc.nat(archive.length - 1).map((length) => archive.subarray(0, length));
  await fc.assert(
    fc.asyncProperty(fc.oneof(bitFlipArbitrary, truncationArbitrary), (bytes) =>
      expect(decryptSessions(bytes, join(root, 'never'), encryptionOptions)).rejects.toThrow(
        'failed authentication',
      ),
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(existsSync(join(root, 'never'))).toBe(false);
});
