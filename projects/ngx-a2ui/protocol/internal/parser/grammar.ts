// A state is ten bits: three for the last token, three for what is being read, and four flags.
export const STATE = 1023;
export const LAST = 7;
export const AFTER_KEY = 1;
export const MODE = 56;
export const IN_STRING = 8;
/** The innermost bracket is a brace. */
export const IN_OBJECT = 64;
/** The strings in the innermost bracket are to be heard of. */
export const WATCHED = 128;
/** There is only white space on the line so far. */
export const LEADS_LINE = 256;
/** The last token is a string with a raw line break: the sign of a line that was cut short. */
export const HAS_BREAK = 512;

// A move is the next state plus at most one of these events, which makes it negative.
export const OPEN = -1024;
export const CLOSE = -2048;
export const STRING_START = -3072;
export const STRING_END = -4096;
export const NEW_LINE = -5120;
export const FIRST_BREAK = -6144;
const FAULT = -7168;

/**
 * The move that a character makes from a state, which is never zero. This checks only enough grammar to notice soon
 * that the text is not JSON; `JSON.parse` does the rest.
 */
export function move(state: number, char: string): number {
  const IN_ESCAPE = 16;
  const IN_SLASH = 24;
  const IN_LINE_COMMENT = 32;
  const IN_BLOCK_COMMENT = 40;
  const IN_BLOCK_COMMENT_STAR = 48;
  const mode = state & MODE;
  const plain = state - mode;
  if (mode === IN_STRING || mode === IN_ESCAPE) {
    if (char === '\n' && !(state & HAS_BREAK)) return plain | IN_STRING | HAS_BREAK | FIRST_BREAK;
    if (mode === IN_ESCAPE) return plain | IN_STRING;
    if (char === '"') return plain | (state & WATCHED && STRING_END);
    return char === '\\' ? plain | IN_ESCAPE : state;
  }
  if (mode === IN_BLOCK_COMMENT || mode === IN_BLOCK_COMMENT_STAR) {
    // A block comment must close on its line, or one that was cut short would swallow the next messages.
    if (char === '\n') return FAULT;
    if (char === '/' && mode === IN_BLOCK_COMMENT_STAR) return plain;
    return plain | (char === '*' ? IN_BLOCK_COMMENT_STAR : IN_BLOCK_COMMENT);
  }
  if (char === '\n') return plain | LEADS_LINE | NEW_LINE;
  if (char <= ' ' || mode === IN_LINE_COMMENT) return state;
  if (char === '/') return (plain & ~LEADS_LINE) | (mode ? IN_LINE_COMMENT : IN_SLASH);
  if (mode) return char === '*' ? plain | IN_BLOCK_COMMENT : FAULT;
  return token(state, char);
}

/** The move for a character outside strings, comments and white space. */
function token(state: number, char: string): number {
  /** A value begins as if after a colon. */
  const AFTER_COLON = 0;
  /** A comma or an opening bracket. */
  const AFTER_SEPARATOR = 2;
  const AFTER_LITERAL = 3;
  const AFTER_OBJECT = 4;
  const AFTER_VALUE = 5;
  const last = state & LAST;
  const inObject = state & IN_OBJECT;
  const place = state & (IN_OBJECT | WATCHED);
  const afterSeparator = last === AFTER_SEPARATOR;
  const expectsValue = last === AFTER_COLON || (afterSeparator && !inObject);
  if (char === '"') {
    if (!expectsValue && !afterSeparator) return FAULT;
    return place | (expectsValue ? AFTER_VALUE : AFTER_KEY) | IN_STRING | (state & WATCHED && STRING_START);
  }
  if (char === '{' || char === '[') {
    // Messages in an array need no comma between them; inside a message, `JSON.parse` will object.
    if (!expectsValue && (inObject || last !== AFTER_OBJECT)) return FAULT;
    return AFTER_SEPARATOR | OPEN | (char === '{' ? IN_OBJECT : 0);
  }
  if (char === (inObject ? '}' : ']')) return CLOSE | (inObject ? AFTER_OBJECT : AFTER_VALUE);
  if (char === ',' && !afterSeparator) return place | AFTER_SEPARATOR;
  if (char === ':' && last === AFTER_KEY) return place | AFTER_COLON;
  const isLiteral = (expectsValue || last === AFTER_LITERAL) && /[-+.\dEaeflnrstu]/.test(char);
  return isLiteral ? place | AFTER_LITERAL : FAULT;
}
