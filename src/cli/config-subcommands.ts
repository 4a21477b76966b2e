/** The usage and summary of each subcommand of `frg config`; separate so that `frg help` imports no handler. */
export const CONFIG_SUBCOMMANDS = {
  'set-issue': { usage: '<id>', summary: 'Select the issue to work on' },
  'set-pr': { usage: '<number>', summary: 'Select the pull request' },
  'set-ticket': { usage: '<id or file>', summary: 'Select the ticket' },
  'set-service': { usage: '<name>', summary: 'Select a service from `workspaces`' },
  'show-context': { usage: '', summary: 'Show the selected values and their sources' },
  'clear-context': { usage: '', summary: 'Clear the selected values; sessions are retained' },
  validate: { usage: '', summary: 'Check settings, project metadata, context and prompts' },
  trust: { usage: '', summary: "Approve this checkout's privileged settings, and print them" },
  untrust: { usage: '', summary: 'Revoke that approval' },
  export: { usage: '--prompts [--target <name>]', summary: 'Copy the built-in prompts, for editing' },
};

export type ConfigSubcommand = keyof typeof CONFIG_SUBCOMMANDS;
