import { describeError } from '../problems';

/** A string, a line comment, or a comma with nothing after it. Matching strings keeps the others out of them. */
const TOKENS = /"[^"\\]*(?:\\[^][^"\\]*)*"?|\/\/.*|,(?=\s*(?:\/\/.*\n\s*)?[}\]])/g;
// eslint-disable-next-line no-control-regex -- JSON forbids exactly these in a string
const ESCAPES = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|\\'|[\\\0-\x1f]/g;

/** Escapes what a string holds as written: a raw line break, or the backslash of a pattern's `\d`. */
function repairString(token: string): string {
  return token.replace(ESCAPES, (found) => {
    if (found === "\\'") return "'";
    return found.length > 1 ? found : JSON.stringify(found).slice(1, -1);
  });
}

/** Parses JSON as models write it: with trailing commas, line comments and unescaped characters in strings. */
export function parseJson(text: string): { value?: unknown; error?: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    try {
      return {
        value: JSON.parse(text.replace(TOKENS, (token) => (token[0] === '"' ? repairString(token) : ''))),
      };
    } catch {
      return { error: describeError(error, 'PARSE_ERROR').message };
    }
  }
}
