import { existsSync, readFileSync } from 'node:fs';

const addLinePrefix = (text, prefix) => text.replace(/\n$/, '').replace(/^/gm, prefix);

function formatPatch({ file_path: path, content }, oldContent) {
  const header = oldContent
    ? `Update File: ${path}\n@@\n${addLinePrefix(oldContent, '-')}`
    : `Add File: ${path}`;
  return `*** Begin Patch\n*** ${header}\n${addLinePrefix(content, '+')}\n*** End Patch\n`;
}

/** Returns the names of the tools that a request declares, in any protocol. */
export function listToolNames({ tools = [] }) {
  return tools.flatMap((tool) => tool.functionDeclarations ?? tool.function ?? tool).map(({ name }) => name);
}

/** Identifies Copilot and OpenCode, which use several protocols, by the name of their file-reading tool. */
export function detectAgent(request) {
  const names = listToolNames(request);
  return names.includes('view') ? 'github_copilot' : names.includes('read') ? 'opencode' : undefined;
}

/** Maps Claude Code's tool names, which scripted turns use, to the equivalent calls of the other CLIs. */
const TOOL_TRANSLATORS = {
  opencode: {
    Bash: ({ command }, workdir) => ['bash', { command, workdir, description: 'Run a command' }],
    Read: ({ file_path }) => ['read', { filePath: file_path }],
    Write: ({ file_path, content }) => ['write', { filePath: file_path, content }],
    Patch: (input) => ['apply_patch', { patchText: formatPatch(input) }],
  },
  github_copilot: {
    Bash: ({ command }) => ['bash', { command, description: 'Run a command' }],
    Read: ({ file_path }) => ['view', { path: file_path }],
    Write: ({ file_path: path, content }) =>
      existsSync(path)
        ? ['edit', { path, old_str: readFileSync(path, 'utf8'), new_str: content }]
        : ['create', { path, file_text: content }],
    Patch: (input) => [
      'apply_patch',
      formatPatch(input, existsSync(input.file_path) && readFileSync(input.file_path, 'utf8')),
    ],
  },
  codex: {
    Bash: ({ command }) => ['exec_command', { cmd: command }],
    Read: ({ file_path }) => ['exec_command', { cmd: `cat '${file_path}'` }],
    Write: (input) => ['apply_patch', formatPatch(input)],
  },
};

/** Converts a scripted tool call to the format of `agent`. A call without a translator is returned unchanged. */
export function translateToolCall({ agent, cwd }, request, [name, input]) {
  const supportsPatch = listToolNames(request).includes('apply_patch');
  const translators = TOOL_TRANSLATORS[agent] ?? {};
  const translateInput = (name === 'Write' && supportsPatch && translators.Patch) || translators[name];
  const [tool, toolInput] = translateInput?.(input, cwd) ?? [name, input];
  // Wraps the call in an `exec` script for Codex's newer models, which call every tool that way.
  const isScriptCall = agent === 'codex' && !supportsPatch;
  return isScriptCall
    ? ['exec', `text(await tools.${tool}(${JSON.stringify(toolInput)}))`]
    : [tool, toolInput];
}
