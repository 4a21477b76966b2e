import { join, posix } from 'node:path';
import type { ZodType } from 'zod';
import { prepareSandbox, resolveAgentDirectory } from '../checks/prepare-sandbox.ts';
import { UsageError } from '../core/errors.ts';
import type { FileChanges } from '../core/handler-result.ts';
import type { ContextItem, Turn, TurnResult } from '../engine/turn.ts';
import type { CommandContext, HandlerContext } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';
import type { CommandDefinition } from '../parser/command-definition.ts';
import { readJobFiles } from '../prompt-context/thread.ts';
import { getStageKey } from '../state/stages.ts';
import { selectAgent } from './agent-selection.ts';
import { runMeteredTurn } from './metered-turn.ts';
import { loadFlagContext, loadModifierPrompts, loadRolePrompt } from './modifiers.ts';
import { loadPrompt, renderProjectSection } from './prompts.ts';
import { applyTrustedInstructions } from './trusted-instructions.ts';

type OverridableField =
  'access' | 'cwd' | 'fetchContextItems' | 'group' | 'instruction' | 'isLean' | 'mode' | 'model' | 'replace';

/** A handler's options for a turn, in addition to the command's definition. The `Turn` fields override their defaults. */
export interface TurnOptions extends Partial<Pick<Turn, OverridableField>> {
  /** Replaces the command's `text` in the instruction. */
  text?: string;
  contextItems: ContextItem[];
  /** Output schemas by output path. */
  schemas?: Record<string, ZodType>;
  /** Values for the placeholders in this command's prompts. */
  placeholderValues?: Record<string, string>;
  /** The base name of the prompt files. Defaults to the command's name. */
  prompt?: string;
  /** Overrides fields of the command definition's `agent`. */
  definitionOverrides?: Partial<NonNullable<CommandDefinition['agent']>>;
}

export interface TurnOutput extends TurnResult {
  /** The outputs by path relative to the job directory, for `HandlerResult.files`. */
  files: FileChanges;
  /** The command's output directory, relative to the job directory. */
  directory: string;
}

/** Runs one agent turn, and throws if it fails. */
export async function runCommandTurn(context: HandlerContext, options: TurnOptions): Promise<TurnOutput> {
  const turnOutput = await tryCommandTurn(context, options);
  if (turnOutput.error) throw turnOutput.error;
  return turnOutput;
}

/** Runs one agent turn. A failure is returned in `error`, together with any completed outputs. */
export async function tryCommandTurn(context: HandlerContext, options: TurnOptions): Promise<TurnOutput> {
  const { turn, directory } = await buildTurn(context, options);
  await context.host.interceptTurn?.(turn);
  await Promise.all([context.startRequest(), prepareSandbox(context, turn.access)]);
  const turnResult = await runMeteredTurn(context, turn);
  const files = Object.fromEntries(
    [...turnResult.outputs].map(([path, text]) => [posix.join(directory, path), text]),
  );
  return { ...turnResult, files, directory };
}

/**
 * Passes the command's first turn to `HostServices.interceptTurn`. Call it before work that must not precede a rejected
 * turn, such as project commands and commits. `getOptions` is called only if the host intercepts turns.
 */
export async function announceTurn(context: HandlerContext, getOptions: () => TurnOptions): Promise<void> {
  await context.host.interceptTurn?.((await buildTurn(context, getOptions())).turn);
}

export function getFirstOutput({ outputs }: TurnOutput): string {
  const [text = ''] = outputs.values();
  return text;
}

/** Parses the JSON output at `path`, which the engine has already validated against `schema`. */
export function parseJsonOutput<T>(turnOutput: TurnOutput, path: string, schema: ZodType<T>): T {
  return schema.parse(JSON.parse(turnOutput.outputs.get(path) ?? ''));
}

export function requireText({
  command,
  text,
  flags,
}: Pick<CommandContext, 'command' | 'flags' | 'text'>): void {
  if (command.requiredText && !text && !flags.retry) {
    throw new UsageError(
      `No ${command.requiredText} provided. Type it after the command: \`${command.name} <${command.requiredText}>\`.`,
    );
  }
}

export function selectCommandAgent({
  registry,
  flags,
  command,
  config,
}: Pick<CommandContext, 'registry' | 'command' | 'flags' | 'config'>): Pick<
  Turn,
  'agent' | 'model' | 'effort'
> {
  return selectAgent(registry, flags, command.name, config.settings);
}

async function buildTurn(
  context: HandlerContext,
  options: TurnOptions,
): Promise<{ turn: Turn; directory: string }> {
  const { command, flags, config, job, continuing } = context;
  if (!command.agent)
    throw new Error(`Cannot build a turn for command \`${command.name}\`: its definition has no \`agent\`.`);
  requireText(context);
  const {
    schemas,
    placeholderValues,
    prompt = command.name.replaceAll(' ', '_'),
    definitionOverrides,
    contextItems,
    text = context.text,
    ...overrides
  } = options;
  const definition = { ...command.agent, ...definitionOverrides };
  // Uses the job directory itself if `definition.directory` equals `job.name`, as for `ask`, to avoid nesting the same
  // name.
  const directory =
    definition.directory === job.name
      ? ''
      : definition.directory.replace('{pr}', String(context.request.number ?? 'local'));
  const [rolePrompt, taskPrompt, deltaPrompt, inputItems, cwd, instructions] = await Promise.all([
    loadRolePrompt(context, definition.role, placeholderValues),
    loadPrompt(context, `${prompt}.task.md`, placeholderValues),
    loadPrompt(context, `${prompt}_delta.task.md`, placeholderValues),
    readJobFiles(context, definition.inputs ?? []),
    options.cwd ?? context.workspace.checkout().then(({ path }) => path),
    config.loadInstructions(),
  ]);
  context.notes.push(...instructions.notes.filter((note) => !context.notes.includes(note)));
  const substitution = await applyTrustedInstructions(context, cwd, options.access ?? command.access);
  const agentSelection = selectCommandAgent(context);
  const group = options.group ?? definition.group;
  // `--clear` and `--retry` refer to the session's state before the request, so they apply only to its first turn.
  const isFirstTurn = !context.turns.some((turn) => turn.group === group);
  const mode = flags.clear ? 'clear' : continuing ? 'continue' : flags.retry ? 'retry' : 'normal';
  const turn: Turn = {
    ...agentSelection,
    group,
    command: getStageKey(command.name),
    record: job.state.forge.sessions[`${agentSelection.agent.id}/${group}`],
    mode: isFirstTurn ? mode : 'normal',
    access: command.access,
    jobDirectory: job.directory,
    texts: {
      role: rolePrompt,
      project: renderProjectSection(config, instructions),
      task: taskPrompt,
      delta: deltaPrompt,
    },
    hiddenPaths: substitution.hiddenPaths,
    contextItems: [
      ...substitution.contextItems,
      ...contextItems,
      ...inputItems,
      ...(await loadFlagContext(context, cwd)),
    ],
    instruction: isFirstTurn
      ? joinParagraphs(...(await loadModifierPrompts(context)), text, continuing?.text)
      : '',
    outputs: {
      directory: join(job.directory, directory),
      files: definition.outputs.map((output) => ({ ...output, schema: schemas?.[output.path] })),
    },
    autoRetry: context.host.policy.shouldAutoRetry || flags['auto-retry'] === true,
    contextWindowSettings: config.settings,
    ...overrides,
    cwd: await resolveAgentDirectory(context, cwd, options.access ?? command.access),
    ...(agentSelection.agent.isStateless && { replace: () => 'this agent cannot resume', autoRetry: false }),
  };
  return { turn, directory };
}
