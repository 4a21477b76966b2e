import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** A secret, and the random placeholder that a program receives instead. */
export interface MaskedCredential {
  secret: string;
  placeholder: string;
}

const CREDENTIAL_HEADER_PATTERN = /authorization$|(^|-)(api-?)?(key|token)$/;
/** Matches the prefix that a placeholder retains, because some CLIs infer the credential type from it. */
const KIND_PREFIX_PATTERN = /^(sk-ant-[a-z]+\d*-|sk-|github_pat_|gh[a-z]_)/;

export function maskCredential(secret: string): MaskedCredential {
  const placeholder = `${KIND_PREFIX_PATTERN.exec(secret)?.[0] ?? ''}masked${randomBytes(24).toString('hex')}`;
  return { secret, placeholder };
}

export function hasPlaceholder(headers: IncomingHttpHeaders, { placeholder }: MaskedCredential): boolean {
  return Object.entries(headers).some(
    ([name, value]) => CREDENTIAL_HEADER_PATTERN.test(name) && String(value).includes(placeholder),
  );
}

/**
 * Returns `headers` with each placeholder replaced by its secret, in credential headers only. A server
 * may quote any other header in an error, which would reveal the secret to the program.
 */
export function unmaskHeaders(
  headers: IncomingHttpHeaders,
  credentials: MaskedCredential[],
): IncomingHttpHeaders {
  const unmaskValue = (value: string): string =>
    credentials.reduce((text, { placeholder, secret }) => text.replace(placeholder, () => secret), value);
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      CREDENTIAL_HEADER_PATTERN.test(name) ? unmaskValue(String(value)) : value,
    ]),
  );
}
