import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { parseJobState } from '../../../src/state/job-state.ts';
import { formatState } from '../../../src/state/pipeline-state.ts';
import { recordRequest } from '../../../src/state/requests.ts';
import { appendTurnRecord } from '../../../src/state/usage.ts';
import { runGit, writeFiles } from '../../rig/process.ts';
import { importCommits, prose, times } from '../bulk.ts';
import { createMaxTargetRow, createMetricRow } from '../rows.ts';
import { assertLastJobSucceeded, withRig } from '../timing.ts';

function createJobState(turnCount, job) {
  const state = parseJobState(undefined, job, '');
  for (const id of times(turnCount, (index) => `comment-${index}`)) {
    const [command, at] = ['issue ask', '2027-01-01T00:00:00Z'];
    recordRequest(state, {
      id,
      command,
      line: command,
      number: 1,
      sender: 'maintainer',
      at,
      run: id,
      status: 'done',
    });
    appendTurnRecord(state, {
      request: id,
      command,
      at,
      agent: 'claude_code',
      prompt: 'delta',
      promptBytes: 400,
      usage: { input: 9, cached: 8, cacheWrite: 1, output: 1 },
    });
  }
  return formatState(state);
}

const requestDraft = (rig, issue = rig.openIssue()) => rig.postComment(issue, '/forge draft');

/** Maps each input to its large size and a function that triggers a workflow run. The baseline size is one tenth. */
const INPUTS = {
  comments: [
    1000,
    (rig, size) => {
      const issue = rig.openIssue();
      for (let index = 0; index < size; index++)
        rig.github.addComment(
          issue,
          'reporter',
          times(6, (lineIndex) => prose(6 * index + lineIndex)).join(''),
        );
      requestDraft(rig, issue);
    },
  ],
  'changed files': [
    3000,
    (rig, size) => {
      rig.openPullRequest({
        files: Object.fromEntries(
          times(size, (index) => [
            `src/part${index % 50}/file${index}.js`,
            times(10, (lineIndex) => `// ${prose(10 * index + lineIndex)}`).join(''),
          ]),
        ),
      });
    },
  ],
  'MB of transcript': [
    50,
    async (rig, size) => {
      const issue = rig.openIssue();
      rig.model.enqueueTurns({
        after() {
          const [sessionPath] = globSync('**/.claude/projects/*/*.jsonl', {
            cwd: rig.getLastWorkJob().folders.temp,
            dot: true,
            absolute: true,
          });
          writeFiles('/', {
            [join(sessionPath.replace(/\.jsonl$/, ''), 'tool-results/large.txt')]: times(
              size * 10_000,
              prose,
            ).join(''),
          });
        },
      });
      await rig.postCommentAndWait(issue, '/forge draft');
      if (rig.cache.entries[0].bytes.length < size * 100_000)
        throw new Error(`Expected the cache entry to contain the ${size} MB transcript.`);
      requestDraft(rig, issue);
    },
  ],
  'runs of the job': [
    1000,
    (rig, size) => {
      importCommits(
        rig,
        'forge-state',
        times(3 * size, (index) => ({
          'job_1/.pipeline-state.json': createJobState(index === 3 * size - 1 ? size : 1, `job_${index}`),
        })),
      );
      requestDraft(rig);
    },
  ],
  'jobs on the state branch': [
    10_000,
    (rig, size) => {
      const state = createJobState(3, 'job');
      const files = times(size, (index) => [
        [`job_${index + 1}/.pipeline-state.json`, state.replace('"job"', `"job_${index + 1}"`)],
        [`job_${index + 1}/issue/issue.md`, prose(index)],
      ]);
      importCommits(rig, 'forge-state', [Object.fromEntries(files.flat())]);
      requestDraft(rig);
    },
  ],
  'commits since the merge base': [
    20_000,
    (rig, size) => {
      const pullRequest = rig.openPullRequest({
        files: { 'src/new.js': 'export const added = 1;\n' },
        draft: true,
      });
      importCommits(
        rig,
        'main',
        times(size, (index) => ({ [`docs/page${index % 100}.md`]: prose(index) })),
        runGit(rig.cloneDirectory, 'rev-parse', 'main'),
      );
      rig.postComment(pullRequest, '/forge review');
    },
  ],
};

const PEAK_MEMORY_HOOK = `data:text/javascript,${encodeURIComponent('process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))')}`;

/** Returns the duration of the `work` job and the peak memory of the Forge process. */
function measureWorkJob(triggerRun, size) {
  return withRig({}, async (rig) => {
    rig.runnerConfig.env.NODE_OPTIONS = `--import=${PEAK_MEMORY_HOOK}`;
    let endMs;
    rig.runnerConfig.afterJob = () => {
      endMs = performance.now();
    };
    await triggerRun(rig, size);
    await rig.waitForWorkflowRuns();
    assertLastJobSucceeded(rig);
    const { startedAt, log } = rig.getLastWorkJob();
    return {
      ms: endMs - startedAt,
      megabytes: Math.max(...[...log.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => kilobytes / 1024)),
    };
  });
}

export async function measureArea() {
  await measureWorkJob((rig) => requestDraft(rig));
  const rows = [];
  for (const [name, [size, triggerRun]] of Object.entries(INPUTS)) {
    const [baselineSample, largeSample] = [
      await measureWorkJob(triggerRun, size / 10),
      await measureWorkJob(triggerRun, size),
    ];
    rows.push(
      createMetricRow(`${size} ${name}: time`, largeSample.ms, 'ms'),
      createMetricRow(`${size} ${name}: memory`, largeSample.megabytes, 'MB'),
      createMaxTargetRow(
        `${size} ${name}: time against a tenth of them`,
        largeSample.ms / baselineSample.ms,
        'x',
        10,
      ),
      createMaxTargetRow(
        `${size} ${name}: memory against a tenth of them`,
        largeSample.megabytes / baselineSample.megabytes,
        'x',
        10,
      ),
    );
  }
  return rows;
}
