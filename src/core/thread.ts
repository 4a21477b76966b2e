import type { Octokit } from '@octokit/rest';

/** A GitHub repository and its API client. Only `github/` uses `api`. */
export interface Repository {
  api: Octokit;
  owner: string;
  repo: string;
  /** The repository's web URL. */
  url: string;
}

export interface Edit {
  actor: string;
  at: string;
}

export interface Comment {
  id: number;
  author: string;
  isBot: boolean;
  /** Whether the comment's author is the account of Forge's current token. */
  isAuthoredByForge: boolean;
  body: string;
  createdAt: string;
  edit?: Edit | undefined;
  /** Whether the comment has the `eyes` reaction, with which Forge acknowledges a command. */
  hasEyesReaction?: boolean;
}

interface ThreadBase {
  number: number;
  title: string;
  body: string;
  author: string;
  closed: boolean;
  labels: string[];
  /** The latest edits of `body` and `title`. */
  edits: Edit[];
  /** The thread's comments, oldest first. */
  comments: Comment[];
  /** The latest comments in a pull request's review threads. `root` is the id of the review thread's first comment. */
  reviewComments: (Comment & { root: number })[];
  /** The latest label additions and removals, oldest first. */
  labelEvents: (Edit & { label: string; isAdded: boolean })[];
  isPrivateRepository: boolean;
  defaultBranch: string;
}

interface Issue extends ThreadBase {
  kind: 'issue';
}

export interface PullRequest extends ThreadBase {
  kind: 'pr';
  head: { branch: string; commit: string };
  base: { branch: string };
  isFork: boolean;
  isDraft: boolean;
}

export type Thread = Issue | PullRequest;
