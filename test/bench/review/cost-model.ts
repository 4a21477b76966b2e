import { getTokenizer } from '@anthropic-ai/tokenizer';
import { hashText } from '../../../src/state/files.ts';

/** Anthropic's prices, as multiples of the price of an input token, and its rules for prompt caching. */
const PRICE = { input: 1, read: 0.1, write: 1.25, output: 5 };
const MIN_CACHED_TOKENS = 1024;

const tokenizer = getTokenizer();
const tokenCountCache = new Map();

function countTokens(text) {
  const key = hashText(text);
  if (!tokenCountCache.has(key))
    tokenCountCache.set(key, tokenizer.encode(text.normalize('NFKC'), 'all').length);
  return tokenCountCache.get(key);
}

/** Returns, for each block of the request in cache order, the hash and token count of the prefix that ends with it. */
function listCachePrefixes({ text }) {
  // Normalizes the rig's random runner directories, because hosted runners all use the same paths.
  const { tools, system, messages } = JSON.parse(
    text.replace(/forge-rig-\w{6}([/-])runner-\w{6}/g, 'runner'),
  );
  const getContentBlocks = ({ content }) =>
    typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  let [key, tokens] = ['', 0];
  return [...tools, ...system, ...messages.flatMap(getContentBlocks)].map(({ cache_control, ...block }) => {
    const blockText =
      block.text ?? (typeof block.content === 'string' ? block.content : JSON.stringify(block));
    key = hashText(key + blockText);
    tokens += countTokens(blockText);
    return { key, tokens, breakpoint: cache_control !== undefined };
  });
}

function calculateRequestCost(request, cache) {
  const prefixes = listCachePrefixes(request);
  const cacheablePrefixes = prefixes.filter(
    ({ breakpoint, tokens }) => breakpoint && tokens >= MIN_CACHED_TOKENS,
  );
  // Uses the longest cached prefix. The provider's 20-block lookback treats consecutive tool calls as one block, so it
  // finds every cache entry.
  const cacheReadTokens = Math.max(
    0,
    ...prefixes.filter(({ key }) => cache.has(key)).map(({ tokens }) => tokens),
  );
  const cachedTokens = cacheablePrefixes.at(-1)?.tokens ?? 0;
  for (const { key } of cacheablePrefixes) cache.add(key);
  const uncachedTokens = prefixes.at(-1).tokens - cachedTokens;
  return (
    cacheReadTokens * PRICE.read +
    (cachedTokens - cacheReadTokens) * PRICE.write +
    uncachedTokens * PRICE.input +
    countTokens(request.answer) * PRICE.output
  );
}

/**
 * Returns each turn's cost in input-token equivalents. If `cacheState` is `cold`, each turn starts with an empty cache.
 */
export function calculateTurnCosts(turns, cacheState) {
  const cache = new Set();
  return turns.map(({ requests }) => {
    if (cacheState === 'cold') cache.clear();
    return requests.reduce((sum, request) => sum + calculateRequestCost(request, cache), 0);
  });
}

export const getFinalContextTokens = ({ requests }) => listCachePrefixes(requests.at(-1)).at(-1).tokens;
