/** The minimum length of a redacted secret. A shorter one would match ordinary text. */
const MIN_SECRET_LENGTH = 8;

/** Replaces each of `secrets` in `text` with `***`, whether literal or in base64, hex, URL or JSON encoding. */
export function redactSecrets(text: string, secrets: string[]): string {
  return listSecretEncodings(secrets).reduce(
    (redactedText, secret) => redactedText.replaceAll(secret, '***'),
    text,
  );
}

/** Returns the encodings of `secrets`, longest first, so that a secret that contains another is fully redacted. */
function listSecretEncodings(secrets: string[]): string[] {
  const encodings = secrets
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => {
      const bytes = Buffer.from(secret);
      const urlEncodedSecret = encodeURIComponent(bytes.toString());
      const hex = bytes.toString('hex');
      return [
        secret,
        // Files of unknown encoding are read as Latin-1.
        bytes.toString('latin1'),
        JSON.stringify(secret).slice(1, -1),
        urlEncodedSecret,
        urlEncodedSecret.replace(/%../g, (escapeSequence) => escapeSequence.toLowerCase()),
        new URLSearchParams({ '': secret }).toString().slice(1),
        hex,
        hex.toUpperCase(),
        ...listBase64Encodings(bytes),
      ];
    });
  return [...new Set(encodings)].sort((a, b) => b.length - a.length);
}

/** Encodes `bytes` at each of the three base64 alignments, omitting the characters that depend on adjacent data. */
function listBase64Encodings(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const paddedBytes = Buffer.concat([Buffer.alloc(offset), bytes]);
    const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor((paddedBytes.length * 4) / 3)];
    return (['base64', 'base64url'] as const).map((encoding) =>
      paddedBytes.toString(encoding).slice(start, end),
    );
  });
}
