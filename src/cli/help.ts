import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { findMatchingCommands, groupByFamily } from '../parser/command-registry.ts';
import { renderHelp } from '../parser/help.ts';
import { listSubcommandHelpEntries } from './subcommands.ts';

const SUMMARY_COLUMN = 30;

const HELP_HEADER = `Usage: frg <command> [flags] [text]

Runs a coding agent on an issue, a pull request or this repository, and saves the session.
Examples: frg ask 'where are requests routed?'  or  frg issue draft --issue 12
frg init adds Forge to a repository on GitHub, and frg doctor checks the setup.`;

export function hasCommands(familyName: string): boolean {
  return COMMAND_REGISTRY.commands.some(({ name }) => name.startsWith(`${familyName} `));
}

/** Renders plain-text help for one command, for a family such as `issue` or `config`, or for all commands. */
export function renderTerminalHelp(words: string[]): string {
  const topic = words.join(' ').toLowerCase();
  if (findMatchingCommands(COMMAND_REGISTRY, topic).length > 0)
    return renderHelp(COMMAND_REGISTRY, topic, 'frg').replaceAll('`', '');
  const subcommand = listSubcommandHelpEntries().find(({ name }) => name === topic);
  if (subcommand)
    return [
      `frg ${subcommand.name} ${subcommand.usage}`.trim(),
      `${subcommand.summary}.`,
      subcommand.flags?.map((flag) => `- ${flag}`).join('\n'),
    ]
      .filter(Boolean)
      .join('\n\n');
  const allEntries = [
    ...COMMAND_REGISTRY.commands.map((definition) => ({
      ...definition,
      usage: definition.requiredText ? `<${definition.requiredText}>` : '',
    })),
    ...listSubcommandHelpEntries(),
  ];
  const matchingEntries = allEntries.filter(({ name }) => `${name} `.startsWith(`${topic} `));
  const familySections = groupByFamily(matchingEntries.length > 0 ? matchingEntries : allEntries).map(
    (familyEntries) =>
      familyEntries
        .map(({ name, usage, summary }) => formatHelpRow(`  ${name} ${usage}`, summary.replaceAll('`', '')))
        .join('\n'),
  );
  return [
    ...(matchingEntries.length > 0 ? [] : [HELP_HEADER]),
    ...familySections,
    "frg help <command> lists a command's flags.",
  ].join('\n\n');
}

function formatHelpRow(usageText: string, summaryText: string): string {
  return (
    (usageText.length < SUMMARY_COLUMN
      ? usageText.padEnd(SUMMARY_COLUMN)
      : `${usageText}\n${' '.repeat(SUMMARY_COLUMN)}`) + summaryText
  );
}
