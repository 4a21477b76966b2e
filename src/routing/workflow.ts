import { formatJobId } from '../core/job-id.ts';
import { LABEL_PREFIX, NEEDS_INFO_LABEL } from '../parser/labels.ts';

export const AGENT_KEY_SECRET_NAME = 'FORGE_AGENT_KEY';

export interface WorkflowOptions {
  /** `owner/repo@ref` of the Action. */
  action: string;
  /** The custom trigger labels from the `labels` setting. */
  labels: string[];
  /** Whether new issues and their reporters' replies trigger triage. */
  hasAutoTriage?: boolean;
  /** Whether the App routes events, in which case the workflow needs no `route` job. */
  app: boolean;
  /** Whether to omit `queue: max`, which GitHub Enterprise Server rejects. */
  isEnterpriseServer: boolean;
}

const formatExpression = (text: string): string => `\${{ ${text} }}`;
const REQUEST_EXPRESSION = "fromJSON(inputs.request || '{}')";
const JOB_EXPRESSION = `${REQUEST_EXPRESSION}.job || format('${formatJobId({ kind: 'local', name: '{0}' })}', inputs.number)`;

/** Renders `.github/workflows/forge.yml`. */
export function renderWorkflow({
  action,
  labels,
  hasAutoTriage = false,
  app,
  isEnterpriseServer,
}: WorkflowOptions): string {
  return `# Written by \`frg init\`.
name: Forge
# Forge finds a job's runs by this name.
run-name: ${formatExpression(`inputs.number && format('Forge {0} {1} {2}', ${JOB_EXPRESSION}, ${REQUEST_EXPRESSION}.id || 'manual', ${REQUEST_EXPRESSION}.at) || 'Forge route'`)}

on:
${app ? '' : renderEvents(hasAutoTriage)}  workflow_dispatch:
    inputs:
      number:
        description: Issue or pull request number
        required: true
      command:
        description: Command, as typed after /forge
        required: true
      request:
        description: Filled in by Forge; leave empty

permissions: {}

jobs:
${app ? '' : renderRouteJob(action, labels, hasAutoTriage)}  # Only a dispatched run may save to a cache that later runs can read.
  work:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    concurrency:
      group: forge-${formatExpression(JOB_EXPRESSION)}
${isEnterpriseServer ? '' : '      queue: max\n'}    permissions:
      actions: write # follow-ups, and pruning the cache
      checks: read # what failed, for /forge fix
      contents: write # the forge-state branch, and commits
      issues: write
      pull-requests: write
      security-events: read # sec audit
      statuses: write
${isEnterpriseServer ? '' : '      vulnerability-alerts: read # sec audit\n'}    steps:
      - uses: ${action}
        with:
          agent-key: ${formatExpression(`secrets.${AGENT_KEY_SECRET_NAME}`)}
`;
}

const AUTO_TRIAGE_CONDITION = `(github.event_name == 'issues' && github.event.action == 'opened') ||
      (github.event_name == 'issue_comment' && github.event.sender.login == github.event.issue.user.login &&
      contains(github.event.issue.labels.*.name, '${NEEDS_INFO_LABEL}'))`;

const renderEvents = (hasAutoTriage: boolean): string => `  issues:
    types: [${hasAutoTriage ? 'opened, ' : ''}labeled]
  issue_comment:
    types: [created]
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled]
  pull_request_review_comment:
    types: [created]
`;

function renderRouteJob(action: string, labels: string[], hasAutoTriage: boolean): string {
  const triggerConditions = [
    `startsWith(github.event.label.name, '${LABEL_PREFIX}')`,
    ...labels.map(
      (label) => `github.event.label.name == '${label.replace(/\s+/g, ' ').trim().replaceAll("'", "''")}'`,
    ),
    ...(hasAutoTriage ? [AUTO_TRIAGE_CONDITION] : []),
  ];
  return `  # Checks the sender and starts the work job. It holds no secret and runs no agent.
  # Events from a fork's pull request get a read-only token; /forge comments work there.
  route:
    if: >-
      (!github.event.pull_request ||
      (github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]')) &&
      (${triggerConditions.join(' ||\n      ')} ||
      startsWith(github.event.comment.body, '/forge') ||
      (github.event_name == 'pull_request' && github.event.action != 'labeled' && !github.event.pull_request.draft &&
      (github.event.action != 'edited' || github.event.changes.base)))
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
    steps:
      - uses: ${action}

`;
}
