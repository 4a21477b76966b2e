import parseJson from 'parse-json';
import { parse as parseToml } from 'smol-toml';
import { getErrorMessage, UsageError } from '../core/errors.ts';

export function readJson(text: string, filePath: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw createSyntaxError(filePath, 'JSON', error);
  }
}

export function readToml(text: string, filePath: string): Record<string, unknown> {
  try {
    return parseToml(text);
  } catch (error) {
    throw createSyntaxError(filePath, 'TOML', error);
  }
}

/** Throws if `text` contains U+FFFD or NUL, which result from decoding a file that is not UTF-8. */
export function checkEncoding({ path, text }: { path: string; text: string }): void {
  const lineNumber =
    text.split('\n').findIndex((textLine) => textLine.includes('\ufffd') || textLine.includes('\0')) + 1;
  if (lineNumber > 0)
    throw new UsageError(`${path}, line ${lineNumber}: the text is not valid UTF-8. Save the file as UTF-8.`);
}

export function describeRejectedLink(linkPath: string): string {
  return `\`${linkPath.replace(/[`\s]+/g, ' ')}\` is a symlink whose target is missing, ignored by git or outside the repository, so it is not read. Replace it with a regular file.`;
}

/** Returns the 1-based line number of the last key of `path` in the JSON `text`. */
export function findKeyLineNumber(text: string, path: string[]): number {
  const offset = path.reduce(
    (startOffset, key) => Math.max(startOffset, text.indexOf(JSON.stringify(key), startOffset)),
    0,
  );
  return text.slice(0, offset).split('\n').length;
}

function createSyntaxError(filePath: string, language: string, error: unknown): UsageError {
  return new UsageError(
    `${filePath} is not valid ${language}. Fix this syntax error:\n\n~~~~\n${getErrorMessage(error).trim()}\n~~~~`,
  );
}
