import distance from 'damerau-levenshtein';

/** Returns the entry of `names` with the smallest edit distance to `input`, if that is at most `maxDistance`. */
export function findClosestMatch(
  input: string,
  names: readonly string[],
  maxDistance = 2,
): string | undefined {
  return names
    .filter((name) => Math.abs(name.length - input.length) <= maxDistance)
    .map((name) => ({ name, steps: distance(input.toLowerCase(), name.toLowerCase()).steps }))
    .filter(({ steps }) => steps <= maxDistance)
    .sort((a, b) => a.steps - b.steps)[0]?.name;
}
