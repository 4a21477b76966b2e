import { parse } from 'yaml';
import { evaluateCondition, expandExpressions } from './expressions.ts';
import { payloadFor } from './github/payloads.ts';
import { HttpError } from './http.ts';
import { runJob } from './runner.ts';

const MAX_PENDING_RUNS = 100;

/** Mock of GitHub Actions: starts the repository's workflow on events and enforces its concurrency groups. */
export class Actions {
  /**
   * Workflow runs. Each has `id`, `title`, `event`, `payload`, `status`, `conclusion`, `jobs` and the promise `done`.
   */
  runs = [];
  /** If set, each job awaits this promise before it starts. */
  startBarrier = undefined;
  #groups = new Map();

  constructor(github, runnerConfig) {
    Object.assign(this, { github, runnerConfig });
    github.actions = this;
  }

  deliverEvent(event, payload) {
    const pullRequest = payload.pull_request;
    const workflow =
      this.#readWorkflow('forge.yml', pullRequest?.head.sha) ?? this.#readWorkflow('forge.yml');
    if (!workflow?.on[event]?.types.includes(payload.action)) return undefined;
    const ref = pullRequest
      ? `refs/pull/${pullRequest.number}/merge`
      : `refs/heads/${this.github.defaultBranch}`;
    return this.#startRun({
      workflow,
      file: 'forge.yml',
      event,
      payload,
      ref,
      actor: payload.sender.login,
      inputs: {},
    });
  }

  dispatch({ file, ref, inputs, actor }) {
    const workflow = this.#readWorkflow(file);
    if (!workflow) throw new HttpError(404, 'Not Found');
    const declaredInputs = workflow.on.workflow_dispatch?.inputs;
    if (!declaredInputs) throw new HttpError(422, "Workflow does not have 'workflow_dispatch' trigger");
    const unknownInputs = Object.keys(inputs).filter((name) => !declaredInputs[name]);
    const missingInput = Object.keys(declaredInputs).find(
      (name) => declaredInputs[name].required && !inputs[name],
    );
    if (unknownInputs.length > 0)
      throw new HttpError(422, `Unexpected inputs provided: ${JSON.stringify(unknownInputs)}`);
    if (missingInput) throw new HttpError(422, `Required input '${missingInput}' not provided`);
    if (JSON.stringify(inputs).length > 65_535) throw new HttpError(422, 'inputs are too large.');
    const payload = payloadFor(this.github, 'workflow_dispatch', {
      sender: actor,
      inputs,
      ref: `refs/heads/${ref}`,
    });
    return this.#startRun({
      workflow,
      file,
      event: 'workflow_dispatch',
      payload,
      ref: payload.ref,
      actor,
      inputs,
    });
  }

  /** Starts the next attempt of `run`, as the "Re-run" button does. */
  rerun(run) {
    return this.#launchRun(Object.assign(run, { attempt: run.attempt + 1 }));
  }

  cancel(run) {
    run.cancellation.abort();
  }

  /** Waits until all workflow runs have completed, including those that other runs dispatch. */
  async waitForWorkflowRuns() {
    while (this.runs.some(({ status }) => status !== 'completed'))
      await Promise.all(this.runs.map(({ done }) => done));
  }

  #readWorkflow(file, ref = `refs/heads/${this.github.defaultBranch}`) {
    const text = this.github.readFile(ref, `.github/workflows/${file}`);
    return text && parse(text);
  }

  #startRun(fields) {
    const { event, payload, actor, ref, inputs, workflow } = fields;
    const id = this.github.generateId();
    const github = {
      event_name: event,
      event: payload,
      repository: this.github.fullName,
      actor,
      ref,
      run_id: String(id),
    };
    const run = {
      ...fields,
      id,
      attempt: 1,
      createdAt: this.github.advanceClock(),
      contexts: { github, inputs },
    };
    run.title = expandExpressions(workflow['run-name'] ?? workflow.name, run.contexts);
    this.runs.push(run);
    return this.#launchRun(run);
  }

  #launchRun(run) {
    Object.assign(run, { status: 'queued', conclusion: null, jobs: [], cancellation: new AbortController() });
    const jobs = Object.entries(run.workflow.jobs).filter(([, job]) =>
      evaluateCondition(job.if, run.contexts),
    );
    run.done = Promise.all(
      jobs.map(([name, job]) => this.#runInConcurrencyGroup(run, job, () => runJob(this, run, name, job))),
    )
      .catch((error) => this.github.violations.push(error.stack))
      .then(() => {
        const hasFailed = run.jobs.some(({ code }) => code !== 0);
        run.conclusion =
          jobs.length === 0
            ? 'skipped'
            : run.cancellation.signal.aborted
              ? 'cancelled'
              : hasFailed
                ? 'failure'
                : 'success';
        run.status = 'completed';
      });
    return run;
  }

  async #runInConcurrencyGroup(run, { concurrency }, executeJob) {
    const { signal } = run.cancellation;
    const groupName = concurrency
      ? expandExpressions(concurrency.group, run.contexts).toLowerCase()
      : Symbol();
    const queue = this.#groups.get(groupName) ?? this.#groups.set(groupName, []).get(groupName);
    const pendingEntries = queue
      .slice(1)
      .filter((pendingEntry) => !pendingEntry.run.cancellation.signal.aborted);
    // Without `queue: max`, a new run cancels the group's pending run.
    if (concurrency?.queue !== 'max')
      for (const pendingEntry of pendingEntries) this.cancel(pendingEntry.run);
    else if (pendingEntries.length >= MAX_PENDING_RUNS) this.cancel(run);

    const entry = { run };
    const cancellationPromise = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const queueHeadPromise = new Promise((resolve) => Object.assign(entry, { startJob: resolve }));
    if (queue.push(entry) === 1) entry.startJob();
    else run.status = 'pending';
    try {
      if (!signal.aborted)
        await Promise.race([queueHeadPromise.then(() => this.startBarrier), cancellationPromise]);
      if (signal.aborted) return;
      run.status = 'in_progress';
      await executeJob();
    } finally {
      queue.splice(queue.indexOf(entry), 1);
      queue[0]?.startJob();
    }
  }
}
