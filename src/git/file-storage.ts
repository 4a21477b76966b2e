/**
 * The storage operations that a `FileTree` uses. Paths are normalized, relative to the root, and have no symlink as a
 * parent.
 */
export interface FileStorage {
  /** The worktree's directory; undefined for a commit. */
  directory: string | undefined;
  /** Lists the files and symlinks that git does not ignore. */
  listPaths(): Promise<string[]>;
  /**
   * Lists the files and symlinks at or under `path`, including ignored ones. Undefined for a storage without ignored
   * files.
   */
  listAllPaths?(path: string): Promise<string[]>;
  /** Returns the target of the symlink at `path`, or undefined if there is no symlink. */
  readLink(path: string): Promise<string | undefined>;
  /** Returns the contents of those `paths` that are regular files. */
  readFiles(paths: string[]): Promise<Map<string, string>>;
}
