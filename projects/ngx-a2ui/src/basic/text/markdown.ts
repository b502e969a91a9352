import type { MarkedToken, Token, Tokens } from 'marked';
import { isSafeLink } from 'ngx-a2ui/protocol/internal';
import { BoundedLexer } from './bounded-lexer';
import { decodeEntities } from './entities';

/**
 * Replaces an element's content with the DOM for some Markdown, and tells whether that holds blocks.
 * Text too tangled to read quickly is shown as written.
 */
export function writeMarkdown(target: HTMLElement, source: string, inline: boolean): boolean {
  let tokens: Token[];
  try {
    const lexer = new BoundedLexer();
    tokens = inline ? lexer.inlineTokens(source) : lexer.lex(source).filter(({ type }) => type !== 'space');
  } catch {
    target.textContent = source;
    return false;
  }
  const lone = tokens.length === 1 && tokens[0].type === 'paragraph' ? tokens[0].tokens : undefined;
  target.textContent = '';
  fill(target, lone ?? tokens);
  return !inline && !lone;
}

function fill(parent: HTMLElement, tokens: readonly Token[]): void {
  for (const token of tokens) write(parent, token as MarkedToken);
}

function write(parent: HTMLElement, token: MarkedToken): void {
  switch (token.type) {
    case 'space':
    case 'def':
      return;
    case 'br':
    case 'hr':
      return void add(parent, token.type);
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return fill(add(parent, token.type), token.tokens);
    case 'paragraph':
      return fill(add(parent, 'p'), token.tokens);
    case 'heading':
      return fill(add(parent, `h${token.depth}`), token.tokens);
    case 'codespan':
      return addText(add(parent, 'code'), token.text);
    case 'code':
      return addText(add(addScroller(parent, 'pre'), 'code'), token.text);
    case 'list':
      return writeList(parent, token);
    case 'checkbox':
      return addText(parent, token.checked ? '☑ ' : '☐ ');
    case 'table':
      return writeTable(parent, token);
    case 'link':
      return writeLink(parent, token);
    case 'image':
      // Loading it would tell a server of the agent's choice whatever the address holds.
      return addText(parent, decodeEntities(token.text));
    case 'escape':
      return addText(parent, token.text);
    case 'text':
      return token.tokens ? fill(parent, token.tokens) : addText(parent, decodeEntities(token.raw));
    case 'html':
      return addText(token.block ? add(parent, 'p') : parent, token.raw);
    default:
      return addText(parent, token.raw);
  }
}

function writeList(parent: HTMLElement, { ordered, start, items }: Tokens.List): void {
  const list = add(parent, ordered ? 'ol' : 'ul', ordered && start !== 1 ? { start: `${start}` } : {});
  for (const item of items) fill(add(list, 'li'), item.tokens);
}

function writeTable(parent: HTMLElement, { header, rows }: Tokens.Table): void {
  const table = add(addScroller(parent, 'div'), 'table');
  const writeRow = (section: HTMLElement, tag: string, cells: Tokens.TableCell[]): void => {
    const row = add(section, 'tr');
    for (const { align, tokens } of cells) fill(add(row, tag, align ? { 'data-align': align } : {}), tokens);
  };
  writeRow(add(table, 'thead'), 'th', header);
  const body = add(table, 'tbody');
  for (const cells of rows) writeRow(body, 'td', cells);
}

function writeLink(parent: HTMLElement, { href, title, tokens }: Tokens.Link): void {
  const url = decodeEntities(href);
  if (!isSafeLink(url)) return fill(parent, tokens);
  const link = add(parent, 'a', {
    class: 'a2ui-focusable',
    href: url,
    target: '_blank',
    rel: 'noopener noreferrer',
    ...(title && { title: decodeEntities(title) }),
  });
  fill(link, tokens);
}

/** An element for wide content, which a keyboard can scroll. */
function addScroller(parent: HTMLElement, tag: string): HTMLElement {
  return add(parent, tag, { class: 'a2ui-scroller a2ui-focusable', tabindex: '0' });
}

function add(parent: HTMLElement, tag: string, attributes: Record<string, string> = {}): HTMLElement {
  const element = parent.ownerDocument.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

function addText(parent: HTMLElement, text: string): void {
  parent.appendChild(parent.ownerDocument.createTextNode(text));
}
