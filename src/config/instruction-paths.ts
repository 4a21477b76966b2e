/** The well-known instruction files, which every agent receives, in the order of the init prompt. */
const COMMON_INSTRUCTION_FILES = [
  'AGENTS.md',
  'AGENTS.override.md',
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  'CLAUDE.local.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
];
/** OpenCode loads this file from a directory that has no other instruction file. */
export const FALLBACK_INSTRUCTION_PATH = 'CONTEXT.md';

const CONFIG_DIRECTORIES = [
  ...['.claude', '.codex', '.agents', '.opencode', '.copilot'],
  ...['instructions', 'skills', 'agents', 'prompts', 'chatmodes', 'hooks', 'extensions', 'copilot'].map(
    (name) => `.github/${name}`,
  ),
];
const CONFIG_FILES = ['.mcp.json', '.github/mcp.json', '.github/lsp.json', 'opencode.json', 'opencode.jsonc'];

/** Compiles `paths` to a single regular expression, for speed: it is tested against every path in the repository. */
function compilePattern(paths: string[], suffix: string, flags = ''): RegExp {
  return new RegExp(`(?:^|/)(?:${paths.join('|').replaceAll('.', '\\.')})${suffix}`, flags);
}

const RULE_OR_SKILL_PATTERN = /(^|\/)(\.claude\/rules|\.github\/instructions)\/.*\.md$|\/SKILL\.md$/;

/** The paths from which agents load instructions and configuration, relative to any directory of the repository. */
export interface InstructionPaths {
  /** The instruction files, in the order of the init prompt. */
  instructionFiles: string[];
  /** The files and directories that configure a CLI, instruction files included. */
  configPaths: string[];
  /** Returns the prefix of `path` that ends with an entry of `configPaths`, or undefined if none matches. */
  getConfigRoot(path: string): string | undefined;
  /** Whether the agent configuration file at `path` is an instruction file, a rule or a skill. */
  isInstructionPath(path: string): boolean;
}

/** Combines the well-known paths with those that the registered agents declare. */
export function createInstructionPaths(
  agentInstructionFiles: string[],
  agentConfigPaths: string[],
): InstructionPaths {
  const instructionFiles = [...new Set([...COMMON_INSTRUCTION_FILES, ...agentInstructionFiles])];
  const allInstructionFiles = [...instructionFiles, FALLBACK_INSTRUCTION_PATH];
  const configPaths = [
    ...new Set([...allInstructionFiles, ...CONFIG_DIRECTORIES, ...CONFIG_FILES, ...agentConfigPaths]),
  ];
  // Ignores case on macOS, where a CLI that opens `AGENTS.md` also finds `agents.md`.
  const configPattern = compilePattern(configPaths, '(?=/|$)', process.platform === 'darwin' ? 'i' : '');
  const instructionPattern = compilePattern(allInstructionFiles, '$');
  return {
    instructionFiles,
    configPaths,
    getConfigRoot(path) {
      const match = configPattern.exec(path);
      return match ? path.slice(0, match.index + match[0].length) : undefined;
    },
    isInstructionPath: (path) => instructionPattern.test(path) || RULE_OR_SKILL_PATTERN.test(path),
  };
}
