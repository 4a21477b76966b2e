import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { renderWorkflow } from '../../src/routing/workflow.ts';
import { ROOT } from '../rig/rig.ts';

/** Returns the errors that GitHub's workflow parser reports for each of `texts`. The parser loads only when bundled. */
function listWorkflowErrors(texts) {
  const contents = `
    import { NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
    const errors = (content) => parseWorkflow({ name: 'w.yml', content }, new NoOperationTraceWriter()).context.errors.getErrors();
    console.log(JSON.stringify(${JSON.stringify(texts)}.map((text) => errors(text).map(({ message }) => message))));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    write: false,
    platform: 'node',
    mainFields: ['module', 'main'],
    logLevel: 'silent',
  });
  return JSON.parse(execFileSync(process.execPath, { input: outputFiles[0].text }));
}

test("GitHub's parser accepts every generated and checked-in workflow, and rejects an invalid one", () => {
  const defaultOptions = { action: 'acme/forge@v1', labels: [], app: false, isEnterpriseServer: false };
  const generatedWorkflows = [
    {},
    { app: true },
    { isEnterpriseServer: true },
    { labels: ["it's: odd # }}", 'two\nlines'] },
  ].map((options) => renderWorkflow({ ...defaultOptions, ...options }));
  const workflowDirectory = join(ROOT, '.github/workflows');
  const repositoryWorkflows = readdirSync(workflowDirectory).map((file) =>
    readFileSync(join(workflowDirectory, file), 'utf8'),
  );

  const [invalidWorkflowErrors, ...errors] = listWorkflowErrors([
    generatedWorkflows[0].replace('queue: max', 'queue: all'),
    ...generatedWorkflows,
    ...repositoryWorkflows,
  ]);
  expect(invalidWorkflowErrors).toHaveLength(1);
  expect(errors.flat()).toEqual([]);
});
