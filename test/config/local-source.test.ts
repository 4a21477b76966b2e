import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { listPrivileges, saveApprovals } from '../../src/hosts/local/approvals.ts';
import { createLocalConfigSource } from '../../src/hosts/local/config-source.ts';
import { writeFiles } from '../rig/process.ts';
import { createRepository } from './repository-fixture.ts';

test('an edit during a request does not reach the sandbox, and the next request is rejected', async () => {
  const { path, env } = createRepository({ '.npmrc': 'registry=https://approved.example' });
  const project = { path, env: { ...env, HOME: join(path, '../home') } };
  await saveApprovals(project, await listPrivileges(project));
  const { trustedFiles, openConfigSource } = createLocalConfigSource(project);
  await openConfigSource(Promise.resolve(undefined));

  writeFiles(path, { '.npmrc': 'registry=https://other.example' });
  await expect(openConfigSource(Promise.resolve(undefined))).rejects.toThrow('other.example');
  expect((await trustedFiles.read(['.npmrc'])).get('.npmrc')).toBe('registry=https://approved.example');
});
