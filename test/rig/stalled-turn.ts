/** Creates a turn in which the model responds once and then hangs. `reached` resolves when it starts to hang. */
export function createStalledTurn() {
  let resolveStall;
  const stallPromise = new Promise((resolve) => {
    resolveStall = resolve;
  });
  const stallResponse = () => {
    resolveStall();
    return new Promise(() => {});
  };
  return {
    reached: stallPromise,
    plan: {
      tools: [['Read', { file_path: 'README.md' }]],
      files: { 'issue.md': null },
      after: stallResponse,
    },
  };
}

/** Starts `issue draft`, and returns once its agent is in a turn that never finishes. */
export async function startStalledDraft(rig) {
  const issue = rig.openIssue();
  const stalledTurn = createStalledTurn();
  rig.model.enqueueTurns(stalledTurn.plan);
  rig.postComment(issue, '/forge draft');
  await stalledTurn.reached;
  return { issue, workflowRun: rig.listDispatchedRuns().at(-1) };
}
