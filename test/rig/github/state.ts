import { EventEmitter } from 'node:events';
import { HttpError } from '../http.ts';
import { runGit } from '../process.ts';

export const ACTIONS_BOT = 'github-actions[bot]';

/** The state of the mock GitHub's single repository. */
export class MockGitHub extends EventEmitter {
  owner = 'acme';
  repo = 'shop';
  id = 4242;
  private = false;
  defaultBranch = 'main';
  /** Maps a login to its role. Other users are not collaborators. */
  roles = { maintainer: 'admin', developer: 'write', triager: 'triage' };
  labels = ['bug', 'enhancement', 'documentation', 'question'].map((name) => ({ name, description: null }));
  threads = new Map();
  /** Commit statuses, oldest first. */
  statuses = [];
  /** Completed check runs: `{ id, sha, name, conclusion, summary }`, plus `log` for an Actions job. */
  checks = [];
  /** Maps each token to `{ login, permissions }`. */
  tokens = new Map();
  runtimeTokens = new Map();
  /** Every request received: `{ kind: 'api' | 'git' | 'cache' | 'logs', name, status }`. */
  calls = [];
  /** Requests that GitHub would reject, and internal errors of the rig. Any entry fails the test. */
  violations = [];
  /** Called before each request is handled, and may return a fault; see server.ts. */
  interceptCall = undefined;
  latencyMs = 0;
  // The last issued id. It starts above 32 bits, like GitHub's ids.
  #lastId = 5_000_000_000;
  #clockSeconds = Math.floor(Date.now() / 1000) - 6 * 3600;

  get fullName() {
    return `${this.owner}/${this.repo}`;
  }

  generateId() {
    return ++this.#lastId;
  }

  /** Advances the clock by one second, GitHub's timestamp resolution, and returns the ISO timestamp. */
  advanceClock() {
    return new Date(++this.#clockSeconds * 1000).toISOString().replace('.000', '');
  }

  issueToken(login, permissions) {
    const token = `ghs_${this.generateId()}_${Math.random().toString(36).slice(2)}`;
    this.tokens.set(token, { login, permissions });
    return token;
  }

  getThread(number) {
    const thread = this.threads.get(Number(number));
    if (!thread) throw new HttpError(404, 'Not Found');
    return thread;
  }

  addThread(fields) {
    const number = fields.number ?? Math.max(0, ...this.threads.keys()) + 1;
    const now = this.advanceClock();
    const thread = {
      id: this.generateId(),
      body: '',
      labels: [],
      comments: [],
      timeline: [],
      closed: false,
      createdAt: now,
      updatedAt: now,
      ...fields,
      number,
    };
    this.threads.set(number, thread);
    return thread;
  }

  addComment(thread, author, body) {
    thread.updatedAt = this.advanceClock();
    const comment = { id: this.generateId(), author, body, createdAt: thread.updatedAt, reactions: [] };
    thread.comments.push(comment);
    this.emit('comment', comment, thread);
    return comment;
  }

  /** Replaces the body of `target`, a comment or a thread, and records the edit. */
  editBody(target, editor, body) {
    Object.assign(target, { body, editor, editedAt: this.advanceClock() });
  }

  findComment(id) {
    for (const thread of this.threads.values()) {
      const comment = thread.comments.find((candidate) => candidate.id === Number(id));
      if (comment) return { thread, comment };
    }
    throw new HttpError(404, 'Not Found');
  }

  /** Matches `name` case-insensitively, and creates the label if it does not exist. */
  addLabel(thread, name, actor) {
    if (!this.findLabel(name)) this.labels.push({ name, description: null });
    const label = this.findLabel(name).name;
    if (!thread.labels.includes(label)) thread.labels.push(label);
    thread.updatedAt = this.advanceClock();
    thread.timeline.push({ type: 'LabeledEvent', actor, label, createdAt: thread.updatedAt });
    return label;
  }

  findLabel(name) {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  runGit(...args) {
    return runGit(this.gitDir, ...args);
  }

  /** Returns the text of `path` at `ref`, or undefined if it does not exist. */
  readFile(ref, path) {
    try {
      return this.runGit('show', `${ref}:${path}`);
    } catch {
      return undefined;
    }
  }

  getHeadSha({ pull: pullRequest, number }) {
    return this.runGit(
      'rev-parse',
      pullRequest.fork ? `refs/pull/${number}/head` : `refs/heads/${pullRequest.branch}`,
    );
  }
}

/**
 * Throws a 403 unless `permissions` satisfy `requirement`, such as `issues:write`, with `|` between alternatives. A
 * user's token has `permissions: 'all'`.
 */
export function authorizeGrant({ permissions }, requirement) {
  const alternatives = requirement.split('|').map((alternative) => alternative.split(':'));
  const hasPermission = ([scope, level]) =>
    scope === 'metadata' || permissions[scope] === 'write' || permissions[scope] === level;
  if (permissions === 'all' || alternatives.some(hasPermission)) return;
  const acceptedPermissions = alternatives
    .map(([scope, level]) => `${scope.replace('-', '_')}=${level}`)
    .join('; ');
  throw new HttpError(403, 'Resource not accessible by integration', {
    headers: { 'x-accepted-github-permissions': acceptedPermissions },
  });
}

/** Returns the permission required to access `thread`, an issue or a pull request, at `level`. */
export function getThreadPermission(thread, level) {
  return `${thread.pull ? 'pull-requests' : 'issues'}:${level}`;
}

export function toRestUser(login) {
  return login ? { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' } : null;
}
