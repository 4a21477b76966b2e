import { readFileSync } from 'node:fs';
import { glob } from 'tinyglobby';
import { findLayoutViolations } from './layers.ts';

const paths = (await glob(['src/**/*.ts', 'app/**/*.ts'])).sort();
const sources = new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));
for (const violation of findLayoutViolations(sources)) {
  console.error(violation);
  process.exitCode = 1;
}
