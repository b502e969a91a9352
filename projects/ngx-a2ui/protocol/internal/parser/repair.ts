import { describeError } from '../problems';

// Each also matches strings, which keeps it out of them.
const COMMENTS = /"[^"\\]*(?:\\[^][^"\\]*)*"?|\/\/.*|\/\*.*?(?:\*\/|$)/gm;
const TRAILING_COMMAS = /"[^"\\]*(?:\\[^][^"\\]*)*"?|,(?=\s*[}\]])/g;
// eslint-disable-next-line no-control-regex -- JSON forbids exactly these in a string
const ESCAPES = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|\\'|[\\\0-\x1f]/g;

/** Escapes what a string holds as written: a raw line break, or the backslash of a pattern's `\d`. */
function repairString(token: string): string {
  return token.replace(ESCAPES, (found) => {
    if (found === "\\'") return "'";
    return found.length > 1 ? found : JSON.stringify(found).slice(1, -1);
  });
}

/** Parses strict JSON, and gives `undefined` for anything else. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses JSON as models write it: with trailing commas, comments and unescaped characters in strings. */
export function parseJson(text: string): { value?: unknown; error?: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    try {
      const repaired = text
        .replace(COMMENTS, (token) => (token[0] === '"' ? repairString(token) : ' '))
        .replace(TRAILING_COMMAS, (token) => (token === ',' ? '' : token));
      return { value: JSON.parse(repaired) };
    } catch {
      return { error: describeError(error, 'PARSE_ERROR').message };
    }
  }
}
