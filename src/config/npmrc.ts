export const NPMRC_FILE = '.npmrc';

/** Returns the lines of an `.npmrc` that set a registry, which the sandbox then allows. */
export function findRegistryLines(text = ''): string[] {
  return text.match(/^(@[\w.-]+:)?registry *=[^$\r\n]+$/gm) ?? [];
}
