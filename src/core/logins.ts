export function isBotLogin(login: string): boolean {
  return login.endsWith('[bot]');
}

/** Compares two logins, ignoring case, a leading `@` and a trailing `[bot]`. */
export function isSameLogin(left: string, right: string): boolean {
  const normalizeLogin = (login: string): string =>
    login
      .trim()
      .toLowerCase()
      .replace(/^@|\[bot\]$/g, '');
  return normalizeLogin(left) === normalizeLogin(right);
}
