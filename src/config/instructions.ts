import { posix } from 'node:path';
import type { FileTree, RejectedLinkListener } from '../core/file-tree.ts';
import { findImportPaths } from './imports.ts';
import type { InstructionPaths } from './instruction-paths.ts';
import { FALLBACK_INSTRUCTION_PATH } from './instruction-paths.ts';
import { describeRejectedLink } from './syntax.ts';

const MAX_FILE_LENGTH = 32_000;
const MAX_INLINE_LENGTH = 64_000;
/** The maximum nesting of `@path` imports; equal to Claude Code's limit. */
const MAX_IMPORT_DEPTH = 5;
const MAX_NOTE_COUNT = 5;

export interface IndexEntry {
  path: string;
  /** The description in the file's front matter; empty if it has none. */
  description: string;
}

/** A repository's trusted instructions for agents. */
export interface Instructions {
  tree: FileTree;
  instructionPaths: InstructionPaths;
  /** The root instruction files and their imports, for the init prompt. */
  inlineFiles: { path: string; text: string; isTruncated: boolean }[];
  /** The other instruction files, rules and skills, which the agent reads on demand. */
  index: IndexEntry[];
  /** Every agent configuration file, import and symlink target. Includes imports that `tree` does not have. */
  paths: string[];
  notes: string[];
}

interface InstructionFile {
  path: string;
  realPath: string;
  text: string;
}

/** Maps each file of `tree` that configures a CLI to its path after symlink resolution. */
export async function resolveAgentConfigFiles(
  tree: FileTree,
  { configPaths, getConfigRoot }: InstructionPaths,
  onRejectedLink?: RejectedLinkListener,
): Promise<Map<string, string>> {
  const roots = (await tree.listPaths()).flatMap((path) => getConfigRoot(path) ?? []);
  // Adds `configPaths`, because `listPaths` omits paths under a symlink, such as a symlinked `.github`.
  return tree.resolveRecursively([...new Set([...configPaths, ...roots])], onRejectedLink);
}

export async function loadInstructions(
  tree: FileTree,
  instructionPaths: InstructionPaths,
): Promise<Instructions> {
  const { instructionFiles, getConfigRoot, isInstructionPath } = instructionPaths;
  const rejectedLinks = new Set<string>();
  const realPaths = await resolveAgentConfigFiles(tree, instructionPaths, (linkPath) => {
    if (getConfigRoot(linkPath)) rejectedLinks.add(linkPath);
  });
  const listedPaths = [...realPaths.keys()].filter(isInstructionPath).sort(compareByDepth);
  // Reads `AGENTS.md` and `CLAUDE.md` even if git ignores them, because users often have untracked versions.
  const contentsByPath = await tree.read([...new Set(['AGENTS.md', 'CLAUDE.md', ...listedPaths])]);
  const selectFiles = (paths: string[]): InstructionFile[] =>
    paths.flatMap((path) => toInstructionFile(path, realPaths.get(path) ?? path, contentsByPath.get(path)));

  const primaryFiles = selectFiles(instructionFiles);
  const rootFiles = primaryFiles.length > 0 ? primaryFiles : selectFiles([FALLBACK_INSTRUCTION_PATH]);
  const rootImports = await resolveImports(tree, rootFiles);
  const { inlineFiles, overflowFiles } = selectInlineFiles(rootImports.files);
  const rootRealPaths = new Set(rootImports.files.map(({ realPath }) => realPath));
  const nestedFiles = selectFiles(listedPaths).filter(({ realPath }) => !rootRealPaths.has(realPath));
  const nestedImports = await resolveImports(tree, nestedFiles);
  return {
    tree,
    instructionPaths,
    inlineFiles,
    index: [...overflowFiles, ...removeDuplicates(nestedFiles, ({ realPath }) => realPath)].map(
      ({ path, text }) => ({
        path,
        description: parseDescription(text),
      }),
    ),
    paths: [...new Set([...[...realPaths].flat(), ...rootImports.paths, ...nestedImports.paths])],
    notes: [...rejectedLinks].slice(0, MAX_NOTE_COUNT).map(describeRejectedLink),
  };
}

function toInstructionFile(path: string, realPath: string, text = ''): InstructionFile[] {
  return text.trim() ? [{ path, realPath, text: text.replaceAll('\r\n', '\n').trim() }] : [];
}

/** Returns `startFiles` and their transitive imports, each file once, and every imported path. */
async function resolveImports(
  tree: FileTree,
  startFiles: InstructionFile[],
): Promise<{ files: InstructionFile[]; paths: string[] }> {
  let files = removeDuplicates(startFiles, ({ realPath }) => realPath);
  let importers = startFiles;
  const importPaths = new Set<string>();
  for (let depth = 0; depth < MAX_IMPORT_DEPTH && importers.length > 0; depth++) {
    const newPaths = importers
      .flatMap(({ path, realPath, text }) =>
        [...new Set([realPath, path].map(posix.dirname))].flatMap((directory) =>
          findImportPaths(text, directory),
        ),
      )
      .filter((path) => !importPaths.has(path) && importPaths.add(path));
    const realPaths = await tree.resolveFiles(newPaths);
    const filePaths = [...realPaths.keys()];
    const contentsByPath = await tree.read(filePaths);
    const imports = filePaths
      .flatMap((path) => toInstructionFile(path, realPaths.get(path) ?? path, contentsByPath.get(path)))
      .filter(({ text }) => !text.includes('\0'));
    const previousCount = files.length;
    files = removeDuplicates([...files, ...imports], ({ realPath }) => realPath);
    importers = files.slice(previousCount);
  }
  return { files, paths: [...importPaths, ...files.flatMap(({ path, realPath }) => [path, realPath])] };
}

/** Splits `files` at `MAX_INLINE_LENGTH`. Omits repeated text, and files that contain only imports of the others. */
function selectInlineFiles(
  files: InstructionFile[],
): Pick<Instructions, 'inlineFiles'> & { overflowFiles: InstructionFile[] } {
  const paths = new Set(files.map(({ path }) => path));
  const hasOnlyImports = ({ path, text }: InstructionFile): boolean =>
    text
      .split(/\s+/)
      .every((word) => word.startsWith('@') && paths.has(posix.join(path, '..', word.slice(1))));
  const inlineFiles: Instructions['inlineFiles'] = [];
  const overflowFiles: InstructionFile[] = [];
  let remainingLength = MAX_INLINE_LENGTH;
  for (const file of removeDuplicates(files, ({ text }) => text)) {
    if (hasOnlyImports(file)) continue;
    const text = file.text.slice(0, MAX_FILE_LENGTH);
    const length = file.path.length + text.length;
    if (length > remainingLength) overflowFiles.push(file);
    else {
      inlineFiles.push({ path: file.path, text, isTruncated: text !== file.text });
      remainingLength -= length;
    }
  }
  return { inlineFiles, overflowFiles };
}

/**
 * Extracts `description`, `applyTo` and `paths` from the front matter of `text`. Uses no YAML parser, because the CLIs
 * accept invalid YAML.
 */
function parseDescription(text: string): string {
  const frontMatter = /^---\n(.*?)\n---/s.exec(text)?.[1] ?? '';
  const fields = frontMatter.matchAll(
    /^(description|applyTo|paths):[ \t]*(?:[>|][+-]?)?(.*(?:\n[ \t-].*)*)/gm,
  );
  return [...fields]
    .map(([, name, value = '']) => `${name === 'description' ? '' : 'for '}${value.trim()}`)
    .join('; ')
    .replace(/\s+/g, ' ');
}

/** Deduplicates `files` by `getKey`, retaining the first occurrence. */
function removeDuplicates(
  files: InstructionFile[],
  getKey: (file: InstructionFile) => string,
): InstructionFile[] {
  const keys = new Set<string>();
  return files.filter((file) => !keys.has(getKey(file)) && keys.add(getKey(file)));
}

function compareByDepth(left: string, right: string): number {
  return left.split('/').length - right.split('/').length || (left < right ? -1 : 1);
}
