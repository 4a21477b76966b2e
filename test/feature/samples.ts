import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { listFormatErrors } from './formats.ts';

const SAMPLES_DIRECTORY =
  process.env.FORGE_SAMPLES ?? fileURLToPath(new URL('../../../shared/samples', import.meta.url));

/**
 * Whether `SAMPLES_DIRECTORY` exists. The samples are not in this repository, so tests that read them must be skipped
 * if false.
 */
export const hasSamples = existsSync(SAMPLES_DIRECTORY);

/** Returns `[name, text]` for each sample file in `directory`. Throws if the samples are absent. */
export const readSamples = (directory) =>
  readdirSync(join(SAMPLES_DIRECTORY, directory)).map((name) => [
    name,
    readFileSync(join(SAMPLES_DIRECTORY, directory, name), 'utf8'),
  ]);

const validators = {};

/** Returns the validator of the samples' JSON Schema `pipeline-state` or `backlog`. */
export function compileUpstreamSchema(schemaName) {
  validators[schemaName] ??= addFormats(new Ajv({ strict: false })).compile(
    JSON.parse(readFileSync(join(SAMPLES_DIRECTORY, `${schemaName}.schema.json`), 'utf8')),
  );
  return validators[schemaName];
}

/** Returns the validation errors of `value` from formats.ts and, if the samples exist, from upstream's `schemaName`. */
export function listUpstreamErrors(schemaName, value) {
  const validate = hasSamples && compileUpstreamSchema(schemaName);
  return [...listFormatErrors(schemaName, value), ...(validate && !validate(value) ? validate.errors : [])];
}
