import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { chromium } from 'playwright-core';
import which from 'which';
import { createRig, ROOT } from '../rig/rig.ts';
import { SCENARIO } from './scenario.ts';

/** Generates the README's screenshot from the comments of the demo's third step. Run it with `npx tsx`. */
const STYLE = `
  body { margin: 0; padding: 12px; width: 760px; font: 14px/1.5 'Liberation Sans', Helvetica, sans-serif; color: #1f2328 }
  section { border: 1px solid #d1d9e0; border-radius: 6px; margin-bottom: 12px }
  header { background: #f6f8fa; border-bottom: 1px solid #d1d9e0; border-radius: 6px 6px 0 0; padding: 6px 16px; font-weight: bold }
  article { padding: 0 16px } h2 { font-size: 16px; margin: 12px 0 0 } p, ul { margin: 8px 0 } a { color: #0969da }
  code { background: #eff1f3; border-radius: 4px; padding: 1px 4px; font-size: 12px }
  blockquote { margin: 12px 0; padding-left: 12px; border-left: 3px solid #d1d9e0; color: #59636e }`;

const rig = await createRig();
const fixture = {};
for (const { runStep } of SCENARIO.slice(0, 3)) {
  await runStep(rig, fixture);
  await rig.waitForWorkflowRuns();
}
await rig.close();

const comments = fixture.issue.comments
  .slice(-2)
  .map(
    ({ author, body }) =>
      `<section><header>${author}</header><article>${new MarkdownIt({ html: true }).render(body)}</article></section>`,
  );
const browser = await chromium.launch({ executablePath: await which('chromium') });
const page = await browser.newPage({ deviceScaleFactor: 2 });
await page.setContent(`<!doctype html><style>${STYLE}</style>${comments.join('')}`);
await page.locator('body').screenshot({ path: join(ROOT, 'docs/comment.png') });
await browser.close();
