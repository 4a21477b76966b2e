import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

/**
 * Each file in areas/ exports `measureArea(options)`, which returns rows created with rows.ts. An area with many rows
 * also exports `summarizeRows(rows)` and accepts `--only <pattern>`. `startup` also accepts `--baseline <directory>`
 * and `--samples <count>`.
 */
const AREAS = readdirSync(new URL('areas', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));

const { values, positionals } = parseArgs({
  options: {
    json: { type: 'boolean' },
    only: { type: 'string' },
    baseline: { type: 'string' },
    samples: { type: 'string' },
  },
  allowPositionals: true,
});
const unknownArea = positionals.find((area) => !AREAS.includes(area));
if (unknownArea) {
  console.error(`Unknown area ${unknownArea}. Expected one of: ${AREAS.join(', ')}.`);
  process.exit(2);
}
if (
  values.baseline !== undefined &&
  !['action.yml', 'dist/cli.js'].every((path) => existsSync(join(values.baseline, path)))
) {
  console.error(
    `--baseline must be a Forge checkout with action.yml and dist/; received ${values.baseline}.`,
  );
  process.exit(2);
}
if (values.samples !== undefined && !/^[1-9]\d*$/.test(values.samples)) {
  console.error(`--samples must be a positive integer; received ${values.samples}.`);
  process.exit(2);
}

const rows = [];
const summaries = [];
for (const area of positionals.length > 0 ? positionals : AREAS) {
  const { measureArea, summarizeRows } = await import(`./areas/${area}.ts`);
  const areaRows = await measureArea(values);
  rows.push(...areaRows.map((row) => ({ ...row, name: `${area}: ${row.name}` })));
  if (summarizeRows) summaries.push(summarizeRows(areaRows));
}

if (values.json) console.log(JSON.stringify(rows, null, 2));
else {
  const nameWidth = Math.max(...rows.map(({ name }) => name.length));
  for (const { name, value, unit, target, met } of rows) {
    const targetStatus = target === null ? '' : `${target.padEnd(10)} ${met ? 'met' : 'MISSED'}`;
    console.log(
      `${name.padEnd(nameWidth)}  ${String(value).padStart(9)} ${unit.padEnd(8)} ${targetStatus}`.trimEnd(),
    );
  }
  for (const summary of summaries) console.log(`\n${summary}`);
}
