import { posix } from 'node:path';

const CODE_FENCE_PATTERN = /^\s*(`{3,}|~{3,})(.*)$/;
const IMPORT_PATTERN = /(?<![\w@/.\\-])@((?:\\ |[^\s`\0]){1,500})/g;

/**
 * Returns the repository paths that the `@path` imports of the Markdown `text` may refer to, relative to `directory`. A
 * path before punctuation is returned with and without it. Imports outside the repository are omitted.
 */
export function findImportPaths(text: string, directory: string): string[] {
  return [...removeCode(text).matchAll(IMPORT_PATTERN)]
    .map(([, token = '']) => token.replace(/#.*/, '').replaceAll('\\ ', ' '))
    .flatMap((name) => [name, name.replace(/[.,;:!?*_"')\]>]+$/, '')])
    .filter((name) => name && !/^[~/]/.test(name))
    .map((name) => posix.join(directory, name))
    .filter((path) => !/^\.\.?(\/|$)|\/$/.test(path));
}

/** Removes fenced blocks and code spans, in which `@path` is not an import. */
function removeCode(text: string): string {
  let openFence: string | undefined;
  const proseLines = text.split('\n').filter((line) => {
    const [, fence, info = ''] = CODE_FENCE_PATTERN.exec(line) ?? [];
    if (openFence) {
      if (fence?.startsWith(openFence) && !info.trim()) openFence = undefined;
      return false;
    }
    if (!info.includes('`')) openFence = fence;
    return !openFence;
  });
  return proseLines.join('\n').replace(/(?<!`)`+[^`\n]+`+/g, ' ');
}
