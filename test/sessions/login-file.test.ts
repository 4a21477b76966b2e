import { readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mergeTokens, shareLoginFile } from '../../src/sessions/login-file.ts';
import { waitUntil } from '../rig/process.ts';
import { useTempDirectory } from '../sandbox/machines.ts';

const createLogin = (generation) => ({
  type: 'oauth',
  accessToken: `access-token-number-${generation}`,
  refreshToken: `refresh-token-number-${generation}`,
  expiresAt: generation,
});
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function createSharedLogin(userPath = join(useTempDirectory(), 'auth.json'), isNew = true) {
  if (isNew)
    writeFileSync(userPath, JSON.stringify({ plan: createLogin(1), mcp: 'private' }), { mode: 0o600 });
  const copyPath = join(useTempDirectory(), '.agent/auth.json');
  const tokens = [];
  const onToken = (token) => tokens.push(token);
  const { close } = await shareLoginFile({
    userPath,
    copyPath,
    onToken,
    isSharedEntry: (key) => key === 'plan',
  });
  return { userPath, copyPath, tokens, close };
}

test("without a refresh the user's file is not written, and the agent receives only its entry", async () => {
  const { userPath, copyPath, close } = await createSharedLogin();
  const { ino, mtimeMs } = statSync(userPath);
  await close();
  expect(readJson(copyPath)).toEqual({ plan: createLogin(1) });
  expect(statSync(userPath)).toMatchObject({ ino, mtimeMs });
});

test("refreshed tokens propagate to the user's file and to a concurrent agent during the turn", async () => {
  const first = await createSharedLogin();
  const second = await createSharedLogin(first.userPath, false);
  writeFileSync(first.copyPath, JSON.stringify({ plan: createLogin(2) }));
  await waitUntil(() => readJson(second.copyPath).plan.expiresAt === 2);
  await Promise.all([first.close(), second.close()]);

  expect(readJson(first.userPath)).toEqual({ plan: createLogin(2), mcp: 'private' });
  expect(statSync(first.userPath).mode & 0o777).toBe(0o600);
  expect(first.tokens).toContain('refresh-token-number-2');
});

test.each([
  ['removes it', (path) => rmSync(path)],
  ['corrupts it', (path) => writeFileSync(path, '{')],
  ['clears the tokens', (path) => writeFileSync(path, '{"plan":{"accessToken":"","refreshToken":null}}')],
  [
    'adds settings',
    (path) => writeFileSync(path, JSON.stringify({ plan: { type: 'wellknown', url: 'x' }, mcp: 'x' })),
  ],
  [
    'links its directory to another',
    (path) => {
      const otherDirectory = useTempDirectory();
      writeFileSync(join(otherDirectory, 'auth.json'), JSON.stringify({ plan: createLogin(3) }));
      rmSync(dirname(path), { recursive: true });
      symlinkSync(otherDirectory, dirname(path));
    },
  ],
  [
    'links it to another file',
    (path) => {
      writeFileSync(`${path}.other`, JSON.stringify({ plan: createLogin(3) }));
      rmSync(path);
      symlinkSync(`${path}.other`, path);
    },
  ],
])("an agent that %s does not change the user's login", async (_, corruptCopy) => {
  const { userPath, copyPath, close } = await createSharedLogin();
  corruptCopy(copyPath);
  await close();
  expect(readJson(userPath)).toEqual({ plan: createLogin(1), mcp: 'private' });
});

test('a merge never adds, removes or retypes a field', () => {
  const key = fc.constantFrom('accessToken', 'refresh', 'expires', 'type', 'url', 'plan');
  const { login } = fc.letrec((tie) => ({
    login: fc.dictionary(key, fc.oneof({ maxDepth: 2 }, fc.string(), fc.nat(), tie('login'))),
  }));
  const describeShape = (value) =>
    JSON.stringify(value, (_, field) => (typeof field === 'object' ? field : typeof field));
  fc.assert(
    fc.property(
      login,
      login,
      (currentLogin, updatedLogin) =>
        describeShape(mergeTokens(currentLogin, updatedLogin)) === describeShape(currentLogin),
    ),
    { seed: 1 },
  );
});
