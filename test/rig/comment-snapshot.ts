/** Pairs of a pattern and its placeholder, for values that vary between runs or with a prompt's wording. */
const VARIABLE_VALUES = [
  [/localhost:\d+/g, 'localhost'],
  [/\b5\d{9}\b/g, '<id>'],
  [/(?<=forge:result label-)\S+/g, '<id>'],
  [/\b([0-9a-f]{40}|[0-9a-f]{7})\b/g, '<sha>'],
  [/[\d.]+ KB/g, '<size>'],
  [/[\d.]+k? tokens in \([\d.]+k? cached\), [\d.]+k? out/g, '<tokens>'],
  [/[\d.]+k? \([\d.]+k?\) \| [\d.]+k? /g, '<tokens in> | <tokens out> '],
  [/context \d%/g, 'context <share>'],
  [/\$0\.0\d+/g, '<cost>'],
];

/** Returns `comment` with `VARIABLE_VALUES` replaced by placeholders, for use in a snapshot. */
export function maskComment(comment) {
  return VARIABLE_VALUES.reduce(
    (text, [pattern, placeholder]) => text.replace(pattern, placeholder),
    comment,
  );
}
