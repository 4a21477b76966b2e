import fc from 'fast-check';
import { parseFragment } from 'parse5';

const HIDDEN_CONTENT = /^(audio|math|noscript|rp|svg|template|video)$/;

/**
 * Returns the markers in `text`. A marker is too long for a label or a language name, so it is either displayed or part
 * of a URL.
 */
export const findMarkers = (text) => text.match(/m\d+x{32}/g) ?? [];

/** Returns the displayed text of `html`, and the targets of its links and images. */
export function inspectHtml(html) {
  const result = { text: '', urls: '' };
  const visitNode = ({ nodeName, value, attrs = [], childNodes = [] }) => {
    if (nodeName === '#text') result.text += value;
    for (const { name, value: url } of attrs) if (name === 'href' || name === 'src') result.urls += ` ${url}`;
    if (!HIDDEN_CONTENT.test(nodeName)) childNodes.forEach(visitNode);
  };
  visitNode(parseFragment(html, { scriptingEnabled: false }));
  return result;
}

/** Replaces each `§` with a unique marker, and each pair of `¶` with a unique number. */
function expandPlaceholders(text) {
  let markerCount = 0;
  let labelCount = 0;
  return text
    .replaceAll('§', () => `m${markerCount++}${'x'.repeat(32)}`)
    .replaceAll('¶', () => `${labelCount++ >> 1}`);
}

const joinRandomly = (fragmentArbitrary, maxLength, separator) =>
  fc.array(fragmentArbitrary, { minLength: 1, maxLength, size: 'max' }).map((parts) => parts.join(separator));

const VISIBLE_INLINES = [
  ...[
    '§',
    '**§**',
    '`<!-- § -->`',
    '`` ` <b title="§"> ``',
    '\\<!-- § -->',
    '&lt;!-- § --&gt;',
    '<kbd>§</kbd>',
  ],
  ...['[§](https://example.com/a)', '![](https://example.com/a.png)', '<https://example.com/§>', '$x^2 + §$'],
  ...['👩🏽‍💻', '❤️', '1️⃣', 'می‌خواهم', 'क्‍ष', 'a < b', '&amp;'],
];
const HIDDEN_INLINES = [
  ...[
    '<!-- § -->',
    '<?pi § ?>',
    '<!DOCTYPE §>',
    '<![CDATA[ § ]]>',
    '<§>',
    '<b title="§">§</b>',
    '<i §>§</i>',
  ],
  ...[
    '[§](/a "§")',
    '![§](/a.png)',
    '<img alt="§" src="/a.png">',
    '<svg>§</svg>',
    '<rp>§</rp>',
    '<video>§</video>',
  ],
];
const VISIBLE_BLOCKS = [
  ...['```html\n<!-- § -->\n```', '~~~\n[a]: § "§"\n~~~', '§\n\n***\n\n    <!-- § -->', '---'],
  '<details open>\n<summary>§</summary>\n\n§\n\n</details>',
  '[§][used¶]\n\n[used¶]: https://example.com',
];
const HIDDEN_BLOCKS = [
  ...[
    '<!--\n§\n\n§\n-->',
    '[//]: # (§)',
    '[unused]: /a\n  "§"',
    '[^unused]: §\n    - §\n\n***',
    '```js §\n§\n```',
  ],
  ...['| § |\n| - |\n| § | § |', '<div data-a="§">\n§ <!-- § -->\n</div>', '<template>\n\n§\n\n</template>'],
];
const CONTAINERS = [
  (block) => block,
  (block) => block.replace(/^/gm, '> '),
  (block) => `- ${block.replaceAll('\n', '\n  ')}\n\n§`,
];

function createDocuments(inlines, blocks) {
  const line = joinRandomly(fc.constantFrom(...inlines), 5, ' ').map((text) => `§ ${text}`);
  const block = fc.oneof(
    fc.constantFrom(...blocks),
    joinRandomly(line, 3, '\n'),
    line.map((text) => `## ${text} ##`),
    line.map((text) => `| § | § |\n| - | - |\n| ${text} | § |`),
  );
  const nestedBlock = fc.tuple(block, fc.constantFrom(...CONTAINERS)).map(([text, wrap]) => wrap(text));
  return fc
    .tuple(joinRandomly(nestedBlock, 5, '\n\n'), fc.constantFrom('\n', '\r\n'))
    .map(([text, lineEnding]) => expandPlaceholders(text).replaceAll('\n', lineEnding));
}

export const visibleDocuments = createDocuments(VISIBLE_INLINES, VISIBLE_BLOCKS);
export const mixedDocuments = createDocuments(
  [...VISIBLE_INLINES, ...HIDDEN_INLINES],
  [...VISIBLE_BLOCKS, ...HIDDEN_BLOCKS],
);

const FRAGMENTS = [
  ...[
    '§',
    '§',
    ' § ',
    ' § ',
    '<!-- § -->',
    '<!--',
    '-->',
    '<?',
    '?>',
    '<!A ',
    '<![CDATA[',
    ']]>',
    '<',
    '>',
    '</',
  ],
  ...[
    '<div>',
    '</div>',
    '<div ',
    '<b title="',
    '<b a=§>',
    '"',
    "'",
    '=',
    '<svg>',
    '</svg>',
    '<video>',
    '</video>',
  ],
  ...[
    '<pre>',
    '</pre>',
    '<script>',
    '</script>',
    '`',
    '`',
    '``',
    '\n```',
    '\n~~~',
    '\\',
    '*',
    '[',
    ']',
    '![',
    ')',
  ],
  ...[
    '](/a "§")',
    '](/a)',
    '[a]',
    '\n[a]: /a',
    ' "§"',
    '\n[^1]: ',
    '[^1]',
    '|',
    '|',
    '\n-|-\n',
    '\n|-|\n',
    '\n---\n',
  ],
  ...['\n', '\n', '\n\n', '\r\n', ' ', '\t', '\n  ', '\n    ', '\n> ', '\n- ', '\n1. ', '\n# ', '\u200b'],
  ...[' http://a.b/', ' www.a.b/'],
];

/** Arbitrary sequences of the fragments that start and end hidden text. */
export const malformedDocuments = joinRandomly(fc.constantFrom(...FRAGMENTS), 16, '').map(expandPlaceholders);
