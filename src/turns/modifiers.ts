import { findService } from '../config/services.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import type { ContextItem } from '../engine/turn.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { ROLES } from '../parser/command-definition.ts';
import { readUserFile } from '../prompt-context/user-file.ts';
import { loadPrompt } from './prompts.ts';

/** Loads the prompt of the role that `--role` selects, else of `defaultRole`. A repository may define custom roles. */
export async function loadRolePrompt(
  context: CommandContext,
  defaultRole: string,
  values?: Record<string, string>,
): Promise<string> {
  const role = context.flags.role?.toLowerCase() ?? defaultRole;
  if (role === 'none') return '';
  const customRoles = [...context.config.prompts.keys()].flatMap(
    (name) => /^(.+)\.role\.md$/.exec(name)?.[1] ?? [],
  );
  const roles = [...new Set([defaultRole, ...ROLES, ...customRoles, 'none'])];
  if (roles.includes(role)) return loadPrompt(context, `${role}.role.md`, values);
  const suggestion = findClosestMatch(role, roles, 3);
  throw new UsageError(
    `Unknown role ${formatInlineCode(role)}. Expected ${(suggestion ? [suggestion] : roles).map(formatInlineCode).join(', ')}.`,
  );
}

/** Loads the prompts for `--edit` and `--lite`. They are sent with the user's text, so that a delta includes them. */
export async function loadModifierPrompts(context: CommandContext): Promise<string[]> {
  if (context.flags.edit && !context.text)
    throw new UsageError('`--edit` requires text that describes the change.');
  const enabledModifiers = (['lite', 'edit'] as const).filter((name) => context.flags[name]);
  return Promise.all(enabledModifiers.map((name) => loadPrompt(context, `${name}.modifier.md`)));
}

/** Returns the context items for `--service` and `--context-file`. */
export async function loadFlagContext(context: CommandContext, checkout: string): Promise<ContextItem[]> {
  const { service, 'context-file': paths = [] } = context.flags;
  const contextItems = await Promise.all(
    paths.map(async (path) => ({
      key: `context:${path}`,
      title: `${path}, which the person attached`,
      text: await readUserFile(context, checkout, path),
    })),
  );
  if (!service) return contextItems;
  const serviceFields = Object.entries(findService(context.config.settings, service)).filter(
    ([, value]) => value,
  );
  const text = serviceFields.map(([key, value]) => `${key}: ${value}`).join('\n');
  return [{ key: 'service', title: 'The part of the repository that this is about', text }, ...contextItems];
}
