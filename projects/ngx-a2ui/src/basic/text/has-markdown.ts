const ANY_MARK = /[*_`~\]<&\n]|^[#>-]/;

// Each pattern stops at the next mark of its own kind, so the search is linear.
const MARKDOWN = [
  // Emphasis, but not `2*3*4` or `snake_case_name`.
  /\*\*[^\s*][^*]*\*|(?<![\w*])\*[^\s*][^*]*\*|(?<!\w)_{1,3}[^\s_][^_]*_(?![^\W_])/,
  // Code, struck text, links, entities and an escaped star.
  /`[^`]+`|^```|~~[^~]+~~|\]\(|<(https?|mailto):|&#?\w{2,8};|\\\*/m,
  // Headings, quotes and bullets, but not `#1`, `> 5` or `- $3`.
  /^(#{1,6} +\S|> \D|[-*] \p{L})/mu,
  // Other lists, rules and tables take a second line: `1. Preheat` alone is one row of the agent's own list.
  /\n *([-+*]|\d{1,9}[.)]) +\S|\n[ |:]*--|\n\| ?:?-/,
];

/** Whether text is meant as Markdown. All other text is shown as it is and needs no parser. */
export function hasMarkdown(text: string): boolean {
  return ANY_MARK.test(text) && MARKDOWN.some((pattern) => pattern.test(text));
}
