import { readFile, writeFile } from 'node:fs/promises';
import * as z from 'zod';
import { listSubcommandHelpEntries } from '../src/cli/subcommands.ts';
import { COMMAND_REGISTRY } from '../src/commands/registry.ts';
import { settingsSchema } from '../src/config/settings.ts';
import { formatInlineCode, formatTable, joinParagraphs } from '../src/markdown/format.ts';
import type { CommandDefinition } from '../src/parser/command-definition.ts';
import { findMatchingCommands, groupByFamily } from '../src/parser/command-registry.ts';
import { FLAG_DEFINITIONS, type FlagName } from '../src/parser/flags.ts';
import { formatFlagUsage } from '../src/parser/help.ts';

/** Rewrites the tables between the docs' `generated` markers or, with `--check`, fails if one is out of date. */

type Schema = z.core.JSONSchema.JSONSchema;

const formatCodeList = (items: string[] = []): string => items.map(formatInlineCode).join(', ');

function buildCommandRow({ name, requiredText, summary, access, agent, flags }: CommandDefinition): string[] {
  return [
    formatInlineCode(requiredText ? `${name} <${requiredText}>` : name),
    summary,
    access,
    agent ? formatCodeList([agent.group, agent.role]) : '',
    formatCodeList(agent?.outputs.map(({ path }) => `${agent.directory}/${path}`)),
    formatCodeList(flags?.map((flag) => `--${flag}`)),
  ];
}

function renderCommandTables(): string {
  const header = ['Command', 'What it does', 'Access', 'Session, role', 'Outputs', 'Specific flags'];
  return joinParagraphs(
    ...groupByFamily(COMMAND_REGISTRY.commands).flatMap((definitions) => [
      `### ${/^(\w+) /.exec(definitions[0]?.name ?? '')?.[1] ?? 'Others'}`,
      formatTable(header, definitions.map(buildCommandRow)),
    ]),
  );
}

function renderFlagTable(): string {
  const scopeLabels = { all: 'all', agent: 'all that run an agent', own: 'as listed above' };
  const rows = (Object.keys(FLAG_DEFINITIONS) as FlagName[]).map((name) => {
    const { description, on = 'own', isTerminalOnly } = FLAG_DEFINITIONS[name];
    return [
      formatInlineCode(formatFlagUsage(name)),
      description,
      scopeLabels[on] + (isTerminalOnly ? '; `frg` only' : ''),
    ];
  });
  return formatTable(['Flag', 'Meaning', 'Commands'], rows);
}

function formatSchemaType(schema: Schema): string {
  if (schema.enum) return formatCodeList(schema.enum.map((value) => JSON.stringify(value)));
  const types = schema.anyOf?.map(formatSchemaType) ?? [schema.type ?? 'any'].flat();
  return types.filter((type) => type !== 'null').join(' or ');
}

function buildSettingRows(schema: Schema, prefix: string): string[][] {
  return Object.entries((schema.properties ?? {}) as Record<string, Schema>).flatMap(
    ([key, propertySchema]) => {
      if (key === '$schema') return [];
      const name = prefix + key;
      const defaultText =
        propertySchema.default === undefined || propertySchema.properties
          ? ''
          : formatInlineCode(JSON.stringify(propertySchema.default));
      return [
        [
          formatInlineCode(name),
          formatSchemaType(propertySchema),
          defaultText,
          propertySchema.description ?? '',
        ],
        ...buildSettingRows(propertySchema, `${name}.`),
        ...buildSettingRows((propertySchema.items ?? {}) as Schema, `${name}[].`),
        ...buildSettingRows((propertySchema.additionalProperties || {}) as Schema, `${name}.<key>.`),
      ];
    },
  );
}

const PAGES: Record<string, Record<string, string>> = {
  'docs/commands.md': {
    commands: renderCommandTables(),
    flags: renderFlagTable(),
    aliases: formatTable(
      ['Alias', 'Expands to'],
      [...COMMAND_REGISTRY.aliases.keys()].map((name) => [
        formatInlineCode(name),
        formatCodeList(findMatchingCommands(COMMAND_REGISTRY, name).map((definition) => definition.name)),
      ]),
    ),
  },
  'docs/settings.md': {
    settings: formatTable(
      ['Setting', 'Type', 'Default', 'Meaning'],
      buildSettingRows(z.toJSONSchema(settingsSchema, { io: 'input' }), ''),
    ),
  },
  'docs/cli.md': {
    tools: formatTable(
      ['Command', 'What it does'],
      listSubcommandHelpEntries().map(({ name, usage, summary }) => [
        formatInlineCode(`frg ${name} ${usage}`.trim()),
        summary,
      ]),
    ),
  },
};

/** Collapses the padding that the formatter adds to table cells, so that comparisons ignore it. */
function removeTablePadding(markdown: string): string {
  return markdown.replace(/([ -])\1+/g, '$1');
}

for (const [path, sections] of Object.entries(PAGES)) {
  const originalText = await readFile(path, 'utf8');
  let updatedText = originalText;
  for (const [name, text] of Object.entries(sections)) {
    const regionPattern = new RegExp(`(<!-- generated: ${name} -->\n).*?(<!-- end -->)`, 's');
    if (!regionPattern.test(updatedText))
      throw new Error(
        `${path} lacks the markers \`<!-- generated: ${name} -->\` and \`<!-- end -->\`. Restore them.`,
      );
    updatedText = updatedText.replace(regionPattern, (_, start, end) => `${start}\n${text}\n\n${end}`);
  }
  if (removeTablePadding(updatedText) === removeTablePadding(originalText)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date; run \`npm run docs\`.`);
    process.exitCode = 1;
  } else await writeFile(path, updatedText);
}
