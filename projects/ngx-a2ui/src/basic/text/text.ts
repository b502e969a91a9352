import type { basicComponents } from 'ngx-a2ui/protocol';
import type { A2uiLeaf, A2uiNode, A2uiProps } from '../../render/node-api';
import { hasMarkdown } from './has-markdown';

/** An amount too wide for a cell of a narrow table, yet not too wide for a phone. `31.01.2030` is none. */
const LONG_NUMBER = /^(?!\d\d\.\d\d\.)\D{0,4}\d[\d.,'’\u00a0\u202f]{9,22}\D{0,4}$/;

const BLOCKS = 'p, h1, h2, h3, h4, h5, h6, ul, ol, blockquote, pre, hr, div';

let markdown: typeof import('./markdown') | undefined;

/** Writes a Text's content into its element. */
export class A2uiText implements A2uiLeaf {
  private text = '';
  private kind = '';
  /** The class for what the element holds, if that needs a layout of its own. */
  private content = '';
  private loading = false;
  /** The element still holds what the server rendered. */
  private served: boolean;

  constructor(
    private readonly element: HTMLElement,
    private readonly props: A2uiProps<typeof basicComponents.Text.props>,
    private readonly node: A2uiNode,
  ) {
    this.served = element.hasChildNodes();
  }

  draw(): void {
    const kind = this.props.variant();
    const text = this.props.text();
    if (kind === this.kind && text === this.text) return;
    const isRestyled = kind !== this.kind;
    this.kind = kind;
    this.text = text;
    if (isRestyled) this.updateClass();
    this.write();
  }

  private write(raw = false): void {
    const heading = this.kind[0] === 'h';
    const text = heading ? this.text.replace(/^#{1,6} +/, '') : this.text;
    const plain = raw || !hasMarkdown(text);
    // What is shown stays until the parser arrives, so that raw marks never flash.
    if (!plain && !markdown) {
      // The class has just been set anew, and the server's blocks still need theirs.
      if (this.served && !heading && this.element.firstElementChild?.matches(BLOCKS))
        this.setContent(' a2ui-blocks');
      return this.load();
    }

    // The server's elements may have the focus or a selection, so they are replaced only if they differ.
    const draft = this.served ? (this.element.cloneNode() as HTMLElement) : undefined;
    this.served = false;
    let target = draft ?? this.element;
    if (heading) {
      target.textContent = '';
      if (text) target = target.appendChild(target.ownerDocument.createElement(this.kind));
    }
    const blocks = plain ? writePlain(target, text) : markdown!.writeMarkdown(target, text, heading);
    const content = blocks
      ? ' a2ui-blocks'
      : text.length > 9 && LONG_NUMBER.test(text)
        ? ' a2ui-long-number'
        : '';
    draft?.normalize();
    if (draft && !draft.isEqualNode(this.element)) this.element.replaceChildren(...draft.childNodes);
    this.setContent(content);
  }

  private setContent(content: string): void {
    if (content === this.content) return;
    this.content = content;
    this.updateClass();
  }

  private updateClass(): void {
    this.element.className =
      this.kind === 'body' && !this.content ? 'a2ui-text' : `a2ui-text a2ui-${this.kind}${this.content}`;
  }

  private load(): void {
    if (this.loading) return;
    this.loading = true;
    const finish = async (): Promise<void> => {
      try {
        markdown = await import('./markdown');
      } catch {
        this.node.report('LOAD_FAILED', 'The Markdown parser did not load, so the text is shown as written.');
      }
      this.loading = false;
      this.write(!markdown);
    };
    this.node.keepUnstable(finish());
  }
}

function writePlain(target: HTMLElement, text: string): false {
  const only = target.firstChild;
  // Changing a text node is cheaper than replacing it.
  if (text && only?.nodeType === 3 && !only.nextSibling) only.nodeValue = text;
  else target.textContent = text;
  return false;
}
