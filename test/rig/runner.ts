import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { expandExpressions } from './expressions.ts';
import { ACTIONS_BOT } from './github/state.ts';
import { removeDirectory, writeFiles } from './process.ts';

/**
 * Runs `job` on a new runner: a new home directory, workspace and token, and a copy of the Action without node_modules.
 * Sets `code`, `log`, `outputs` and `summary` on the record in `run.jobs`. Its `kill()` kills the main step, and
 * `kill({ post: false })` also skips the post step, to simulate a lost runner.
 */
export async function runJob({ github, runnerConfig }, run, name, job) {
  const root = mkdtempSync(join(runnerConfig.rootDirectory, 'runner-'));
  const directories = Object.fromEntries(
    ['home', 'workspace', 'temp', 'tools'].map((directoryName) => [directoryName, join(root, directoryName)]),
  );
  for (const directory of Object.values(directories)) mkdirSync(directory);
  const isFork = run.payload.pull_request && run.payload.pull_request.head.repo.id !== github.id;
  const declaredPermissions = Object.entries(job.permissions ?? run.workflow.permissions);
  const token = github.issueToken(
    ACTIONS_BOT,
    Object.fromEntries(declaredPermissions.map(([scope, level]) => [scope, isFork ? 'read' : level])),
  );
  const runtimeToken = randomUUID();
  const canWriteCache = run.event === 'workflow_dispatch' || run.event === 'pull_request';
  github.runtimeTokens.set(runtimeToken, { scope: run.ref, cacheWrite: canWriteCache });

  const commandFiles = Object.fromEntries(
    ['OUTPUT', 'STATE', 'ENV', 'PATH', 'STEP_SUMMARY'].map((kind) => [
      `GITHUB_${kind}`,
      join(directories.temp, '_runner_file_commands', kind),
    ]),
  );
  writeFiles('/', {
    ...Object.fromEntries(Object.values(commandFiles).map((path) => [path, ''])),
    [join(directories.temp, 'event.json')]: JSON.stringify(run.payload),
  });

  const action = parse(readFileSync(join(runnerConfig.actionDirectory, 'action.yml'), 'utf8'));
  const contexts = {
    ...run.contexts,
    github: { ...run.contexts.github, token },
    secrets: isFork ? {} : runnerConfig.secrets,
  };
  const [step, ...extraSteps] = job.steps;
  if (extraSteps.length > 0 || !step.uses)
    throw new Error(`Job ${name} must have exactly one step, with a \`uses\` key`);
  const stepInputs = { ...step.with, ...(name === 'work' && runnerConfig.actionInputs) };
  const unknownInput = Object.keys(stepInputs).find((input) => !action.inputs[input]);
  if (unknownInput) throw new Error(`action.yml does not declare the input ${unknownInput}`);
  const inputs = Object.entries(action.inputs).map(([input, spec]) => [
    `INPUT_${input.toUpperCase()}`,
    expandExpressions(stepInputs[input] ?? spec.default ?? '', contexts),
  ]);

  const env = {
    PATH: runnerConfig.searchPath,
    HOME: directories.home,
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: run.actor,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: `${github.apiUrl}/graphql`,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_EVENT_PATH: join(directories.temp, 'event.json'),
    GITHUB_JOB: name,
    GITHUB_REF: run.ref,
    GITHUB_REPOSITORY: github.fullName,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.attempt),
    GITHUB_WORKFLOW_REF: `${github.fullName}/.github/workflows/${run.file}@${run.ref}`,
    GITHUB_WORKSPACE: directories.workspace,
    RUNNER_OS: 'Linux',
    RUNNER_TEMP: directories.temp,
    RUNNER_TOOL_CACHE: directories.tools,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_CACHE_MODE: canWriteCache ? 'write' : 'read',
    ACTIONS_CACHE_URL: `${github.apiUrl}/`,
    ACTIONS_RESULTS_URL: `${github.apiUrl}/`,
    ACTIONS_RUNTIME_TOKEN: runtimeToken,
    ...commandFiles,
    ...Object.fromEntries(inputs),
    ...runnerConfig.tier.env,
    ...runnerConfig.env,
  };

  const record = { name, folders: directories, token, startedAt: performance.now() };
  let shouldRunPost = true;
  const mainProcess = runnerConfig.tier.startAction(join(runnerConfig.actionDirectory, action.runs.main), {
    cwd: directories.workspace,
    env,
  });
  record.kill = (options) => {
    shouldRunPost = options?.post ?? true;
    mainProcess.killTree();
  };
  run.jobs.push(record);
  const timers = [];
  const cancelJob = () => {
    mainProcess.child.kill('SIGINT');
    timers.push(
      setTimeout(() => mainProcess.child.kill('SIGTERM'), 7500),
      setTimeout(record.kill, 10_000),
    );
  };
  run.cancellation.signal.addEventListener('abort', cancelJob);
  const stepResults = [await mainProcess];
  run.cancellation.signal.removeEventListener('abort', cancelJob);
  timers.forEach(clearTimeout);

  if (shouldRunPost) {
    const state = Object.entries(readFileCommands(commandFiles.GITHUB_STATE)).map(([key, value]) => [
      `STATE_${key}`,
      value,
    ]);
    stepResults.push(
      await runnerConfig.tier.startAction(join(runnerConfig.actionDirectory, action.runs.post), {
        cwd: directories.workspace,
        env: { ...env, ...Object.fromEntries(state) },
      }),
    );
  }
  Object.assign(record, {
    code: stepResults.every(({ code }) => code === 0) ? 0 : 1,
    log: stepResults.map(({ stdout, stderr }) => stdout + stderr).join(''),
    outputs: readFileCommands(commandFiles.GITHUB_OUTPUT),
    summary: readFileSync(commandFiles.GITHUB_STEP_SUMMARY, 'utf8'),
  });
  const undeclaredOutput = Object.keys(record.outputs).find((output) => !action.outputs[output]);
  if (undeclaredOutput) github.violations.push(`action.yml does not declare the output ${undeclaredOutput}`);
  github.tokens.delete(token);
  github.runtimeTokens.delete(runtimeToken);
  await runnerConfig.afterJob?.(record);
  await removeDirectory(root);
}

function readFileCommands(path) {
  return Object.fromEntries(
    [...readFileSync(path, 'utf8').matchAll(/^([^\n<]+)<<(\S+)\n(.*?)\n\2$/gms)].map(([, key, , value]) => [
      key,
      value,
    ]),
  );
}
