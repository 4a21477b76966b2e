import { posix } from 'node:path';
import { findRegistryLines, NPMRC_FILE } from './npmrc.ts';
import { parseSettings, type Settings } from './settings.ts';

/** A setting or file in a checkout that `frg` applies only with the user's approval. */
export interface Privilege {
  /** A setting's path, such as `sandbox.domains`, or a file path. */
  key: string;
  value: unknown;
  /** A description of the permission that approval grants. */
  effect: string;
  /** For a limit: whether the approved value also covers lower values (`max`) or higher ones (`min`). */
  bound?: 'max' | 'min';
}

interface RuleContext {
  key: string;
  settings: Settings;
  isSandboxed: boolean;
}

type Rule<Value> = (value: Value, context: RuleContext) => Privilege[];
/** One `Rule` for each key of `Group`, so that a setting without a rule is a compile error. */
type Rules<Group> = { [Key in keyof Group as string extends Key ? never : Key]-?: Rule<Group[Key]> };
type AgentSelection = Settings['perCommand'][string];

const DEFAULTS = parseSettings(undefined);

/** The path of each setting that has a rule, with `*` for an array index or a record key. */
export const CLASSIFIED_KEYS = new Set<string>();

/** The rule for a setting that cannot run a program, loosen the sandbox, select a provider or raise a limit. */
const allowAnyValue: Rule<unknown> = () => [];

function requireApprovalIf<Value>(
  predicate: (value: Value, context: RuleContext) => unknown,
  effect: string,
): Rule<Value> {
  return (value, context) => (predicate(value, context) ? [{ key: context.key, value, effect }] : []);
}

/** Creates a rule with one privilege per array element, so that removing or reordering elements needs no approval. */
function requireApprovalPerElement(effect: string): Rule<unknown[]> {
  return (values, { key }) => values.map((value) => ({ key, value, effect }));
}

function createLimitRule(name: keyof Settings['limits'], bound: 'max' | 'min' = 'max'): Rule<number> {
  const defaultValue = DEFAULTS.limits[name];
  const effect = `${bound === 'max' ? 'raises a limit' : 'counts less cost against the limits'}; the default is ${defaultValue}`;
  return (value, { key }) =>
    isWithinBound(value, defaultValue, bound) ? [] : [{ key, value, effect, bound }];
}

export function isWithinBound(value: number, limit: number, bound: 'max' | 'min'): boolean {
  return bound === 'max' ? value <= limit : value >= limit;
}

/** Combines the `rules` for the keys of the object at `groupPath`. */
function createGroupRule<Group>(groupPath: string, rules: Rules<Group>): Rule<Group> {
  const ruleEntries = Object.entries(rules as Record<string, Rule<unknown>>);
  const joinKeys = (parent: string, name: string): string => (parent ? `${parent}.${name}` : name);
  for (const [name] of ruleEntries) CLASSIFIED_KEYS.add(joinKeys(groupPath, name));
  return (group, context) =>
    ruleEntries.flatMap(([name, rule]) =>
      rule(group[name as keyof Group], { ...context, key: joinKeys(context.key, name) }),
    );
}

const commandRule = requireApprovalIf<string | null | undefined>(
  (command, { isSandboxed }) => command && !isSandboxed,
  'runs this command with your permissions, because the sandbox is off',
);

const pathRule = requireApprovalIf<string | null | undefined>(
  (path) => path && /^(\/|(\.\.|\.git|\.forge\/work)(\/|$))/i.test(posix.normalize(path)),
  "uses a directory outside the project's files",
);

const agentRule = requireApprovalIf<string | undefined>(
  (agent) => agent && agent !== DEFAULTS.agent,
  "sends your code to this agent's model provider",
);

/**
 * Requires approval for a `model` that can select a provider: `provider/model`, an ARN, or any model of a custom agent.
 */
const modelRule = requireApprovalIf<string | undefined>((model, { key, settings }) => {
  const commandName = /^perCommand\.(.*)\.model$/s.exec(key)?.[1] ?? '';
  const agent = settings.perCommand[commandName]?.agent ?? settings.agent;
  return model && (model.includes('/') || Object.hasOwn(settings.agents, agent));
}, 'can select another model provider');

const agentSelectionRule = createGroupRule<AgentSelection>('perCommand.*', {
  agent: agentRule,
  model: modelRule,
  effort: allowAnyValue,
});

const serviceRule = createGroupRule<Settings['workspaces'][number]>('workspaces.*', {
  name: allowAnyValue,
  path: pathRule,
  stack: allowAnyValue,
  testCommand: commandRule,
  typeCheckCommand: commandRule,
});

const pullRequestFilterRules = { authors: allowAnyValue, bases: allowAnyValue, labels: allowAnyValue };

const settingsRule = createGroupRule<Settings>('', {
  agent: agentRule,
  model: modelRule,
  perCommand: (choices, context) =>
    Object.entries(choices).flatMap(([name, choice]) =>
      agentSelectionRule(choice, { ...context, key: `${context.key}.${name}` }),
    ),
  // A template is approved as a unit, including keys later added to its schema.
  agents: (templates, { key }) =>
    Object.entries(templates).map(([id, value]) => ({
      key: `${key}.${id}`,
      value,
      effect: 'runs this program as an agent, with access to its `ownFiles` and `urls`',
    })),
  limits: createGroupRule('limits', {
    runMinutes: createLimitRule('runMinutes'),
    runTurns: createLimitRule('runTurns'),
    runUsd: createLimitRule('runUsd'),
    automaticReviewsUsd: createLimitRule('automaticReviewsUsd'),
    featureUsd: createLimitRule('featureUsd'),
    dayUsd: createLimitRule('dayUsd'),
    unknownPriceUsd: createLimitRule('unknownPriceUsd', 'min'),
  }),
  sandbox: createGroupRule('sandbox', {
    enabled: requireApprovalIf(
      (isEnabled) => !isEnabled,
      "runs agents and the project's code with your permissions",
    ),
    registry: allowAnyValue,
    domains: requireApprovalPerElement('lets programs connect to this host'),
    ports: requireApprovalPerElement('lets programs connect to this port on localhost'),
    variables: requireApprovalPerElement('lets programs and the model read this environment variable'),
    maskedVariables: (hostsByName, context) =>
      Object.entries(hostsByName).flatMap(([name, hosts]) =>
        hosts.map((value) => ({
          key: `${context.key}.${name}`,
          value,
          effect: "sends the variable's value to this host",
        })),
      ),
    readable: requireApprovalPerElement('lets programs and the model read this path'),
    writable: requireApprovalPerElement('lets programs modify this path'),
  }),
  loopRunner: createGroupRule('loopRunner', {
    runCommand: requireApprovalIf(Boolean, 'replaces the built-in loop runner with this command'),
    bin: requireApprovalIf(
      (_, { settings }) => settings.loopRunner.runCommand?.includes('{bin}'),
      'runs this program in `loopRunner.runCommand`',
    ),
    stateDir: allowAnyValue,
    // `limits` bounds the cost of the four settings below, so they need no approval.
    parallel: allowAnyValue,
    maxRetries: allowAnyValue,
    sliceMinutes: allowAnyValue,
    limitWaitSeconds: allowAnyValue,
  }),
  setupCommand: commandRule,
  buildCommand: commandRule,
  docsBuildCommand: commandRule,
  testCommand: commandRule,
  typeCheckCommand: commandRule,
  smokeCommand: commandRule,
  workspaces: (services, context) => services.flatMap((service) => serviceRule(service, context)),
  specsDir: pathRule,
  docsDir: pathRule,
  backlogDir: pathRule,
  review: createGroupRule('review', {
    automatic: allowAnyValue,
    only: createGroupRule('review.only', pullRequestFilterRules),
    skip: createGroupRule('review.skip', pullRequestFilterRules),
    ignore: allowAnyValue,
    minSeverity: allowAnyValue,
    maxFindings: allowAnyValue,
    failOn: allowAnyValue,
    guidance: allowAnyValue,
    cacheMinutes: allowAnyValue,
  }),
  $schema: allowAnyValue,
  labels: allowAnyValue,
  autoTriage: allowAnyValue,
  allowedBots: allowAnyValue,
  effort: allowAnyValue,
  contextWindowTokens: allowAnyValue,
  contextWarnThreshold: allowAnyValue,
  stack: allowAnyValue,
  gitCommitAfterStage: allowAnyValue,
  commitPrefix: allowAnyValue,
  branchPerFeature: allowAnyValue,
  branchPrefix: allowAnyValue,
  loopIterationMultiplier: allowAnyValue,
  autoInvokeNextStage: allowAnyValue,
  docsStage: allowAnyValue,
  autoVerify: allowAnyValue,
  autoVerifyStages: allowAnyValue,
  autoFix: allowAnyValue,
});

/** Lists the privileges in `settings` and `npmrcText`. `isSandboxOff` is the effect of `FORGE_SANDBOX=off`. */
export function listSettingPrivileges(
  settings: Settings,
  { npmrcText, isSandboxOff = false }: { npmrcText?: string | undefined; isSandboxOff?: boolean } = {},
): Privilege[] {
  const isSandboxed = settings.sandbox.enabled && !isSandboxOff;
  const registryLines = isSandboxed && settings.sandbox.registry ? findRegistryLines(npmrcText) : [];
  return [
    ...settingsRule(settings, { key: '', settings, isSandboxed }),
    ...registryLines.map((line) => ({
      key: NPMRC_FILE,
      // Strips the URL's credentials, so that they are neither printed nor stored.
      value: line.replace(/(https?:\/\/)[^\s/\\?#,|"']*@/g, '$1').trim(),
      effect: 'lets programs connect to this package registry',
    })),
  ];
}
