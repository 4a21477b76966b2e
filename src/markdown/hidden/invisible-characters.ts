import { memoize } from '../../core/once.ts';
import type { Range } from './source-edits.ts';

const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\0-\x08\x0e-\x1f\x7f-\x9f\ufff9-\ufffb]`;
const INVISIBLE_CHARACTER_PATTERN = new RegExp(INVISIBLE, 'u');

/** Scripts whose spelling uses U+200C and U+200D. */
const JOINING_SCRIPTS =
  'Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt'.split(' ');
const JOINING = `[${JOINING_SCRIPTS.map((script) => String.raw`\p{sc=${script}}`).join('')}]`;

/** The tag sequences of the flags of England, Scotland and Wales. Any other tag sequence can encode arbitrary ASCII. */
const FLAG_TAGS = ['gbeng', 'gbsct', 'gbwls'].map((regionCode) =>
  String.fromCodePoint(...[...regionCode].map((letter) => 0xe0000 + letter.charCodeAt(0)), 0xe007f),
);

/** Patterns for the invisible characters that affect the rendering of an adjacent visible character. */
const RENDERED_SEQUENCES = [
  String.raw`(?<=\u{1f3f4})(?:${FLAG_TAGS.join('|')})`,
  String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
  String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]`,
  String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
  String.raw`(?<=\p{Ideographic})[\ufe00-\ufe02\u{e0100}-\u{e011f}]`,
  String.raw`(?<=\p{Sm})(?<![\0-\x7f])\ufe00`,
  String.raw`(?<=\p{sc=Mong})(?<!${INVISIBLE})[\u180b-\u180f]`,
  String.raw`(?<=${JOINING})(?<!${INVISIBLE})[\u200c\u200d]`,
  String.raw`(?<!${INVISIBLE})[\u200c\u200d](?=${JOINING})(?!${INVISIBLE})`,
];

/** Returns the pattern for invisible characters. It is compiled lazily, because most text has none. */
const getInvisiblePattern = memoize(
  () => new RegExp(`(?=${INVISIBLE})(?:(${RENDERED_SEQUENCES.join('|')})|[^])`, 'gu'),
);

export function hasInvisibleCharacter(text: string): boolean {
  return INVISIBLE_CHARACTER_PATTERN.test(text);
}

/** Returns the ranges of the characters in `text` that have no glyph and no effect on an adjacent character. */
export function findInvisibleCharacters(text: string): Range[] {
  if (!hasInvisibleCharacter(text)) return [];
  return [...text.matchAll(getInvisiblePattern())]
    .filter(([, renderedSequence]) => !renderedSequence)
    .map(({ 0: character, index }) => ({ start: index, end: index + character.length }));
}

/** Removes the invisible characters from plain `text`, such as a title or a commit subject. */
export function removeInvisibleCharacters(text: string): string {
  return replaceInvisibleCharacters(text, () => '');
}

/**
 * Replaces each invisible character in `text` with an escape such as `\u{202E}`. Used for code, where the character is
 * significant.
 */
export function escapeInvisibleCharacters(text: string): string {
  return replaceInvisibleCharacters(
    text,
    (character) => `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`,
  );
}

function replaceInvisibleCharacters(text: string, toReplacement: (character: string) => string): string {
  if (!hasInvisibleCharacter(text)) return text;
  return text.replace(
    getInvisiblePattern(),
    (match, renderedSequence) => renderedSequence ?? toReplacement(match),
  );
}
