import type { CommandRegistry } from '../parser/command-registry.ts';
import { createCommandRegistry } from '../parser/command-registry.ts';
import { backlogCommands } from './backlog/definitions.ts';
import { codeCommands } from './code/definitions.ts';
import { docsCommands } from './docs/definitions.ts';
import { featureCommands } from './feature/definitions.ts';
import { generalCommands } from './general/definitions.ts';
import { issueCommands } from './issue/definitions.ts';
import { jobCommands } from './job/definitions.ts';
import { loopCommands } from './loop/definitions.ts';
import { pullRequestCommands } from './pr/definitions.ts';
import { reviewCommands } from './review/definitions.ts';
import { securityCommands } from './security/definitions.ts';
import { ticketCommands } from './ticket/definitions.ts';

/** The built-in commands, in `help` order. This module imports no handler, so the router and `frg help` load none. */
export const COMMAND_REGISTRY: CommandRegistry = createCommandRegistry([
  ...issueCommands,
  ...codeCommands,
  ...docsCommands,
  ...securityCommands,
  ...pullRequestCommands,
  ...reviewCommands,
  ...backlogCommands,
  ...ticketCommands,
  ...featureCommands,
  ...loopCommands,
  ...generalCommands,
  ...jobCommands,
]);
