/** Regular expression source for the keywords that make GitHub close the issue that follows. Use it with the `i` flag. */
export const CLOSING_KEYWORD = '(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)';
