import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { EVENT_NAMES } from '../../app/event-handlers.ts';
import { pruneLockFile } from '../../scripts/prune-lock-file.ts';
import { MANIFEST } from '../rig/github/app.ts';

const readJson = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));

test('the Probot handlers subscribe to the events in app.yml', () => {
  expect(EVENT_NAMES).toEqual(MANIFEST.default_events);
});

test("the App's lock file lists its dependencies as production packages, without registry URLs", () => {
  const { dependencies } = readJson('dist/app/package.json');
  const { packages } = readJson('dist/app/package-lock.json');
  expect(dependencies).toHaveProperty('probot');
  expect(packages[''].dependencies).toEqual(dependencies);
  expect(Object.entries(packages).filter(([, { dev, resolved }]) => dev || resolved)).toEqual([]);
  expect(Object.keys(packages)).not.toContain('node_modules/jest');
});

test('pruneLockFile follows nested, optional and required peer dependencies only', () => {
  const packages = {
    'node_modules/a': {
      dependencies: { b: '2' },
      peerDependencies: { peer: '1', unused: '1' },
      peerDependenciesMeta: { unused: { optional: true } },
    },
    'node_modules/a/node_modules/b': { optionalDependencies: { '@scope/c': '1' } },
    'node_modules/@scope/c': { dependencies: { a: '1' } },
    'node_modules/b': {},
    'node_modules/peer': {},
    'node_modules/unused': {},
  };
  expect(Object.keys(pruneLockFile(packages, { name: 'app', dependencies: { a: '1' } }).packages)).toEqual([
    'node_modules/a',
    'node_modules/a/node_modules/b',
    'node_modules/@scope/c',
    'node_modules/peer',
    '',
  ]);
});
