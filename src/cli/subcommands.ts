import { CONFIG_SUBCOMMANDS } from './config-subcommands.ts';
import type { Terminal } from './terminal.ts';

/** A CLI-only subcommand. Its module is imported lazily by `loadHandler`. */
interface Subcommand {
  name: string;
  usage: string;
  summary: string;
  /** The help text of each flag. */
  flags?: string[];
  /** The nested subcommands, by name. */
  subcommands?: Record<string, Pick<Subcommand, 'usage' | 'summary'>>;
  loadHandler(): Promise<(args: string[], terminal: Terminal) => Promise<number>>;
}

export const SUBCOMMANDS: Subcommand[] = [
  {
    name: 'init',
    usage: '[--action owner/repo@ref] [--app] [--force]',
    summary: 'Add Forge to this repository',
    flags: [
      '--action owner/repo@ref: Your copy of Forge on GitHub. Default: the one in the existing workflow',
      '--app: Omit the route job, because your GitHub App starts the runs',
      '--force: Replace a workflow that differs. Your edits to it are lost',
    ],
    loadHandler: async () => (await import('./init.ts')).runInitCommand,
  },
  {
    name: 'config',
    usage: '<command>',
    summary: 'Select what to work on, validate and approve the settings, export prompts',
    subcommands: CONFIG_SUBCOMMANDS,
    loadHandler: async () => (await import('./config.ts')).runConfigCommand,
  },
  {
    name: 'doctor',
    usage: '[--agent <id>] [--json]',
    summary: 'Check the agent, logins, sandbox, settings, workflow and repository',
    flags: [
      '-a, --agent <id>: The agent to check, instead of those in the settings',
      '--json: Print the checks as JSON',
    ],
    loadHandler: async () => (await import('./doctor.ts')).runDoctorCommand,
  },
  {
    name: 'loop',
    usage: '<command>',
    summary: 'Monitor or stop the background loop',
    subcommands: {
      follow: { usage: '', summary: 'Show the running loop live, until it ends' },
      status: { usage: '[--json]', summary: "Show the loop's items, and whether it is running" },
      stop: { usage: '', summary: 'Stop the loop; its work is saved' },
    },
    loadHandler: async () => (await import('./loop.ts')).runLoopSubcommand,
  },
];

/** Returns one help entry for each subcommand, or for each of its nested subcommands. */
export function listSubcommandHelpEntries(): Pick<Subcommand, 'name' | 'usage' | 'summary' | 'flags'>[] {
  return SUBCOMMANDS.flatMap(({ subcommands, ...parent }) =>
    subcommands
      ? Object.entries(subcommands).map(([childName, helpEntry]) => ({
          ...helpEntry,
          name: `${parent.name} ${childName}`,
        }))
      : parent,
  );
}
