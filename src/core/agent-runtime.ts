import type { Env } from './program.ts';

/** Types of the host's services for agents: credentials, home directories and the installation of CLIs. */

/** The credentials that a workflow passes to Forge. */
export interface KeyLogin {
  key: string;
  baseUrl?: string | undefined;
  /** The workflow's environment variables for model providers. */
  variables: Env;
  /** Returns whether the GitHub `token` has write access to the repository. */
  canPush(token: string): Promise<boolean>;
}

/** The user's credentials for an agent's CLI, in files under `userHome` or in `env`. */
export interface UserLogin {
  userHome: string;
  env: Env;
}

/** Connects an agent to its model provider with a `KeyLogin` or a `UserLogin`. */
export interface Connector<Connection> {
  connectWithKey(login: KeyLogin): Connection | Promise<Connection>;
  connectAsUser(login: UserLogin): Connection | Promise<Connection>;
}

export interface AgentLogin {
  /** Calls the method of `connector` that accepts the host's credentials. */
  connect<Connection>(connector: Connector<Connection>): Promise<Connection>;
  /** The error message, with its remedy, for credentials that the provider rejects. */
  rejectionMessage: string;
}

/** The directory in which a CLI stores its settings and sessions. */
export interface ConfigDirectory {
  /** The directory's path, relative to the home directory. */
  name: string;
  /** The environment variable that overrides the directory's path. */
  variable: string;
}

/** The paths, relative to a project's root, from which a CLI loads settings, hooks or plugins. */
export interface ProjectConfigPaths {
  directories: string[];
  files: string[];
}

/** Identifies a session's transcript files. `globs` are relative to the agent's home directory. */
export interface TranscriptQuery {
  sessionDirectory: string;
  globs: string[];
  configDirectory: ConfigDirectory | undefined;
}

/** The private home directories of agent calls. */
export interface AgentHomes {
  /** A directory that persists between calls, for files that a CLI would otherwise recreate in each home directory. */
  cacheDirectory: string;
  /** Returns the directory that contains the home directories of the job in `jobDirectory`. */
  getParentDirectory(jobDirectory: string): string;
  /** Returns the `HOME` override, if the CLI needs one to use the home directory `path`. */
  getHomeEnv(path: string, configDirectory: ConfigDirectory | undefined): Env;
  /** Copies a transcript that matches `query` from the host's other locations into the home directory `path`. */
  importTranscript(query: TranscriptQuery, path: string): Promise<void>;
  /** Releases the home directory `path`. Called after the agent call's transcript is saved. */
  release(path: string): Promise<void>;
}

export interface AgentCli {
  id: string;
  binary: string;
  /** The pinned npm package for this platform, and the binary's path in it. `aliasSpec` is set for an npm alias. */
  install?: { package: string; version: string; path: string; aliasSpec?: string };
}
