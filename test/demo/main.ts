import { renderTerminalMarkdown } from '../../src/cli/render.ts';
import { createRig } from '../rig/rig.ts';
import { SANDBOX_SKIP_MESSAGE } from '../rig/sandbox.ts';
import { FEATURE_SCENARIO } from './feature.ts';
import { SCENARIO } from './scenario.ts';

function printComment(heading, markdown) {
  const text = markdown.replace(/<!--.*?-->\n?/g, '').replace(/\[(state|log)\]\(\S+\)/g, '$1');
  console.log(
    `\n  ┌ ${heading}\n${(process.stdout.isTTY ? renderTerminalMarkdown(text) : text).replace(/^/gm, '  │ ')}\n  └`,
  );
}

console.log(`The model in this demo is scripted: its answers are fixed text, and its token counts are estimates.
GitHub is a local stand-in. The Action's bundle, git, the cache client and Claude Code are the real ones.
Every step runs on a new runner; only the cache and the remote are carried over.`);
if (SANDBOX_SKIP_MESSAGE) console.log(SANDBOX_SKIP_MESSAGE);

const startMs = performance.now();
const rig = await createRig();
try {
  rig.github.on('comment', ({ author, body }, { number }) => {
    if (!body.startsWith('<!-- forge:working')) printComment(`${author} on #${number}`, body);
  });
  rig.github.on('review', ({ author, comments }, { number }) => {
    for (const { path, line, body } of comments)
      printComment(`${author} reviews #${number} at ${path}:${line}`, body);
  });
  const fixture = {};
  for (const [index, { title, runStep }] of [...SCENARIO, ...FEATURE_SCENARIO].entries()) {
    console.log(`\n${index + 1}. ${title}`);
    await runStep(rig, fixture);
    await rig.waitForWorkflowRuns();
    const failedRun = rig.actions.runs.find(({ conclusion }) => conclusion === 'failure');
    if (failedRun) throw new Error(`A workflow run failed:\n${failedRun.jobs[0].log}`);
  }
  console.log(`\nDone in ${((performance.now() - startMs) / 1000).toFixed(0)} seconds.`);
} finally {
  await rig.close();
}
