import type { Env } from './program.ts';

/** A git repository's `path`, and the `env` with which git accesses its remote. */
export interface GitDirectory {
  path: string;
  env: Env;
}

/** An SSH private `key`, and a `directory` for its file that agents cannot read. */
export interface SigningKey {
  key: string;
  directory: string;
}
