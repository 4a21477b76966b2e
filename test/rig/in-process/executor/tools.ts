import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import type { AgentRequest } from '../../../../src/agents/agent.ts';
import { getErrorMessage } from '../../../../src/core/errors.ts';

/** The parameters of all tools. Each tool reads a subset. */
export type ToolInput = Record<'file_path' | 'content' | 'pattern' | 'command', string>;

type Tool = (request: AgentRequest, input: ToolInput) => string | Promise<string>;

/** The fake agent's equivalents of Claude Code's tools. Each returns its output, or throws. */
const TOOLS: Record<string, Tool> = {
  Read({ cwd, directories }, { file_path }) {
    return readFileSync(
      resolveAllowedPath(cwd, file_path, [cwd, directories.readable, directories.outputs]),
      'utf8',
    );
  },
  Write({ cwd, directories, access }, { file_path, content }) {
    const path = resolveAllowedPath(cwd, file_path, [
      directories.outputs,
      ...(access === 'write' ? [cwd] : []),
    ]);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return `Wrote ${path}`;
  },
  Glob: ({ cwd }, { pattern }) => globSync(pattern, { cwd }).join('\n'),
  async Bash({ launchCli }, { command }) {
    const { code, output } = await launchCli({ args: ['-c', command], env: {} });
    if (code !== 0) throw new Error(`Exit code ${code}\n${output}`);
    return output;
  },
};

export function listToolNames({ access }: AgentRequest): string[] {
  return Object.keys(TOOLS).filter((name) => name !== 'Bash' || access !== 'read');
}

/** Returns the `content` and `is_error` of a `tool_result` block. */
export async function runTool(
  request: AgentRequest,
  name: string,
  input: ToolInput,
): Promise<{ content: string; is_error?: true }> {
  try {
    const tool = TOOLS[name];
    if (!tool || !listToolNames(request).includes(name)) throw new Error(`No such tool available: ${name}`);
    return { content: await tool(request, input) };
  } catch (error) {
    return { content: getErrorMessage(error), is_error: true };
  }
}

function resolveAllowedPath(cwd: string, inputPath: string, allowedDirectories: string[]): string {
  const path = resolve(cwd, inputPath);
  if (allowedDirectories.some((directory) => path.startsWith(`${directory}/`))) return path;
  throw new Error(`Permission denied: ${path} is outside ${allowedDirectories.join(', ')}`);
}
