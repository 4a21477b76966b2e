import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { toPathSafeId } from '../config/context.ts';
import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import type { Invocation } from '../parser/parse.ts';

export const ID_FLAGS = ['issue', 'pr', 'ticket'] as const;

export function parseIssueId(rawId: string): string {
  if (!rawId.includes('://')) return rawId;
  // Omits `rawId`, because a URL may contain credentials.
  throw new UsageError('The issue id must be a number or key, such as 12; received a URL. Pass only the id.');
}

export function parsePullRequestId(rawId: string): string {
  if (/^\d+$/.test(toPathSafeId(rawId))) return toPathSafeId(rawId);
  throw new UsageError(`The pull request id must be a number, such as 12; received \`${rawId}\`.`);
}

/** If `rawId` is the path of a file, returns that path relative to the project root; otherwise returns `rawId`. */
export function parseTicketId(rawId: string, project: GitDirectory, cwd: string): string {
  const path = resolve(cwd, rawId);
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? relative(project.path, path) : rawId;
}

/** Rejects `frg pr review 12`, in which `12` would be parsed as instruction text instead of a pull request number. */
export function rejectBareNumber({ name, flags, text }: Invocation): void {
  const commands = findMatchingCommands(COMMAND_REGISTRY, name);
  if (!/^#?\d+$/.test(text) || ID_FLAGS.some((flag) => flags[flag])) return;
  if (commands.some(({ requiredText }) => requiredText)) return;
  const flagNames = new Set(commands.map(({ on }) => (on === 'pr' || on === 'ticket' ? on : 'issue')));
  const suggestions = [...flagNames].map((flag) => `\`--${flag} ${toPathSafeId(text)}\``);
  throw new UsageError(
    `Positional argument ${formatInlineCode(text)} does not select an issue, pull request or ticket. Pass ${suggestions.join(' or ')}.`,
  );
}
