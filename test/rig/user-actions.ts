import { payloadFor } from './github/payloads.ts';
import { addReply } from './github/review-threads.ts';
import { runGit, writeFiles } from './process.ts';

/**
 * Simulates users' actions on GitHub, with their webhooks. Await `rig.waitForWorkflowRuns()` for the resulting runs.
 */
export function createUserActions(github, cloneDirectory) {
  const sendWebhook = (event, fields) => {
    const payload = payloadFor(github, event, fields);
    github.emit('webhook', event, payload);
    return { event, payload };
  };
  const getEventName = (thread) => (thread.pull ? 'pull_request' : 'issues');
  const getHeadRef = ({ pull: pullRequest, number }) =>
    pullRequest.fork ? `refs/pull/${number}/head` : `refs/heads/${pullRequest.branch}`;

  /** Commits `files` on top of `ref` without pushing, and returns the commit SHA. */
  function commitOn(ref, files, message = 'Change files') {
    runGit(cloneDirectory, 'fetch', '--quiet', 'origin', ref);
    runGit(cloneDirectory, 'checkout', '--quiet', '--force', '--detach', 'FETCH_HEAD');
    writeFiles(cloneDirectory, files);
    runGit(cloneDirectory, 'add', '--all', '--force');
    runGit(cloneDirectory, 'commit', '--quiet', '--allow-empty', '--message', message);
    return runGit(cloneDirectory, 'rev-parse', 'HEAD');
  }

  function moveHead(thread, commit) {
    runGit(
      cloneDirectory,
      'push',
      '--quiet',
      '--force',
      'origin',
      ...new Set([getHeadRef(thread), `refs/pull/${thread.number}/head`].map((ref) => `${commit}:${ref}`)),
    );
    thread.updatedAt = github.advanceClock();
  }

  return {
    sendWebhook,
    commitOn,

    /** Commits `files`, pushes the commit directly to `branch`, and returns its SHA. */
    commitFiles(files, branch = github.defaultBranch) {
      const commit = commitOn(`refs/heads/${branch}`, files);
      runGit(cloneDirectory, 'push', '--quiet', 'origin', `HEAD:refs/heads/${branch}`);
      return commit;
    },

    openIssue({
      title = 'The total ignores quantities',
      body = 'Two items at 3 cost 3.',
      by: login = 'reporter',
      labels = [],
    } = {}) {
      const thread = github.addThread({ title, body, author: login });
      const addedLabels = labels.map((name) => github.addLabel(thread, name, login));
      sendWebhook('issues', { action: 'opened', sender: login, thread });
      for (const label of addedLabels)
        sendWebhook('issues', { action: 'labeled', sender: login, thread, label });
      return thread;
    },

    addLabel(thread, name, login = 'maintainer') {
      return sendWebhook(getEventName(thread), {
        action: 'labeled',
        sender: login,
        thread,
        label: github.addLabel(thread, name, login),
      });
    },

    postComment(thread, body, login = 'maintainer') {
      const comment = github.addComment(thread, login, body);
      return {
        comment,
        ...sendWebhook('issue_comment', { action: 'created', sender: login, thread, comment }),
      };
    },

    /** Posts a reply in the review thread of `rootComment`. */
    replyToReviewComment(thread, rootComment, body, login = 'maintainer') {
      const comment = addReply(github, rootComment, login, body);
      return {
        comment,
        ...sendWebhook('pull_request_review_comment', { action: 'created', sender: login, thread, comment }),
      };
    },

    openPullRequest({
      files,
      branch = 'feature',
      base = github.defaultBranch,
      fork = false,
      draft = false,
      by: login = 'developer',
      title = 'Add discounts',
      body = '',
    }) {
      const thread = github.addThread({
        title,
        body,
        author: login,
        pull: { branch, base, fork, draft, reviews: [] },
      });
      moveHead(thread, commitOn(`refs/heads/${base}`, files, title));
      sendWebhook('pull_request', { action: 'opened', sender: login, thread });
      return thread;
    },

    /** Pushes `change` to a pull request: either files to commit, or the SHA of a commit in `rig.cloneDirectory`. */
    pushToPullRequest(thread, change, login = thread.author) {
      const before = github.getHeadSha(thread);
      const after = typeof change === 'string' ? change : commitOn(getHeadRef(thread), change);
      moveHead(thread, after);
      return {
        after,
        ...sendWebhook('pull_request', { action: 'synchronize', sender: login, thread, before, after }),
      };
    },
  };
}
