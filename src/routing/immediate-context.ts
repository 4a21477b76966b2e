import type { Request } from '../core/request.ts';
import type { Repository } from '../core/thread.ts';
import type { AliasContext } from '../parser/aliases.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';

/** The repository and request of a command that the router executes itself. */
export interface ImmediateCommandContext {
  registry: CommandRegistry;
  github: Repository;
  thread: AliasContext['thread'];
  request: Request & { number: number };
  workflowFile: string;
}
