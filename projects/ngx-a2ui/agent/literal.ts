const INLINE_MARKS = /\*.*\*|(?<!\w)_.*_|`.*`|~.*~|\][(:]|<[a-z/!?]|&#?\w+;|\\[^\w ]|\\_/is;
const BLOCK_MARKS = /^(>|(#{1,6}|[-+*]|\d{1,9}[.)])(\s|$)|---)|\n[ |:]*[-=]/m;

/**
 * Text that a Text component shows as written. Text with no Markdown in it is left alone.
 * Marks become entities, since a backslash would show wherever a renderer takes the text for plain.
 */
export function literal(source: string): string {
  const text = source
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join('\n');
  if (!INLINE_MARKS.test(text) && !BLOCK_MARKS.test(text)) return text;
  return text.replace(/[\\`*_~[\]<>&#|=+.:@)-]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
