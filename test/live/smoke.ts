import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';

/**
 * Smoke-tests a real installation: `GITHUB_TOKEN=… npm run smoke -- owner/scratch-repo`.
 * The repository must have Forge's workflow and an agent key. The test incurs the cost of two short agent turns.
 */
const [owner, repo] = process.argv[2]?.split('/') ?? [];
const { GITHUB_TOKEN, GITHUB_API_URL } = process.env;
if (!repo || !GITHUB_TOKEN) {
  console.error('Usage: GITHUB_TOKEN=$(gh auth token) npm run smoke -- owner/scratch-repo');
  process.exit(2);
}

const { issues, repos } = new Octokit({
  auth: GITHUB_TOKEN,
  ...(GITHUB_API_URL && { baseUrl: GITHUB_API_URL }),
});
const { data: createdIssue } = await issues.create({
  owner,
  repo,
  title: 'The README should say what this repository is for',
  body: "Opened by Forge's smoke test. One sentence at the top of the README would do.",
});
const issue = { owner, repo, issue_number: createdIssue.number };
console.log(`Opened ${createdIssue.html_url}`);

/** Waits for Forge's result comment `resultNumber` (1-based), and asserts that it matches `pattern`. */
async function expectResult(resultNumber, pattern, description) {
  for (const deadlineMs = Date.now() + 15 * 60_000; Date.now() < deadlineMs; await sleep(3000)) {
    const { data } = await issues.listComments(issue);
    const result = data.filter(({ body }) => body.startsWith('<!-- forge:result'))[resultNumber - 1]?.body;
    if (!result) continue;
    if (!pattern.test(result)) throw new Error(`Expected ${description}; received:\n\n${result}`);
    return console.log(`✓ ${description}\n  ${result.split('\n').at(-1)}`);
  }
  throw new Error(
    `Timed out after 15 minutes waiting for Forge's result. Check the Actions tab of ${owner}/${repo}.`,
  );
}

try {
  await issues.addLabels({ ...issue, labels: ['forge:draft'] });
  await expectResult(1, /\*\*Init prompt\*\*.*new `issue` session/, 'a draft from an init prompt');
  await issues.createComment({ ...issue, body: 'It should name the licence too.' });
  await issues.createComment({ ...issue, body: '/forge draft' });
  await expectResult(
    2,
    /\*\*Delta prompt\*\*.*resumed `issue` session/,
    'a delta prompt in the session from the cache',
  );
  await repos.getContent({
    owner,
    repo,
    ref: 'forge-state',
    path: `job_${createdIssue.number}/issue/issue.md`,
  });
  console.log('✓ the draft on the forge-state branch');
} finally {
  await issues.update({ ...issue, state: 'closed' });
}
