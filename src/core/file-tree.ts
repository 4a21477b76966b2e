/** Receives the path of a symlink that is not followed, because its target is missing, ignored or outside the repository. */
export type RejectedLinkListener = (linkPath: string) => void;

/** Files that may configure Forge: the default branch's on a runner, the worktree's locally. */
export interface TrustedFiles {
  /** Returns the contents, by path, of the files at or under `paths`. */
  read(paths: string[], onRejectedLink?: RejectedLinkListener): Promise<Map<string, string>>;
}

/** The files of a commit or a worktree. All paths are relative to the repository's root. */
export interface FileTree extends TrustedFiles {
  /** The worktree's directory; undefined for a commit. */
  directory: string | undefined;
  /** Lists the files and symlinks that git does not ignore. */
  listPaths(): Promise<string[]>;
  /** Maps each file in `paths` to its path after symlink resolution. Omits ignored files. */
  resolveFiles(paths: string[]): Promise<Map<string, string>>;
  /** Like `resolveFiles`, but also includes the files under each directory in `paths`. */
  resolveRecursively(paths: string[], onRejectedLink?: RejectedLinkListener): Promise<Map<string, string>>;
}

/** The file trees from which a request's configuration is read. */
export interface ConfigSource {
  /** Provides instructions, prompts and project metadata. */
  tree: FileTree;
  /** Set if the local worktree contains another author's change. `tree` is then the default branch. */
  worktree?: TrustedFiles;
  notes: string[];
}
