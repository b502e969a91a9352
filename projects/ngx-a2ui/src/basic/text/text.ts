import type { basicComponents } from 'ngx-a2ui/protocol';
import { BasicWidget, setText } from '../widget';
import { hasMarkdown } from './has-markdown';

/** An amount too wide for a cell of a narrow table, yet not too wide for a phone. `31.01.2030` is none. */
const LONG_NUMBER = /^(?!\d\d\.\d\d\.)\D{0,4}\d[\d.,'’\u00a0\u202f]{9,22}\D{0,4}$/;

const BLOCKS = 'p, h1, h2, h3, h4, h5, h6, ul, ol, blockquote, pre, hr, div';

let markdown: typeof import('./markdown') | undefined;

/** Writes a Text's content into its element. */
export class A2uiText extends BasicWidget<typeof basicComponents.Text> {
  private text = '';
  private kind = '';
  /** The class for what the element holds, if that needs a layout of its own. */
  private content = '';
  private loading = false;
  /** The element still holds what the server rendered. */
  private served = this.element.hasChildNodes();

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
    if (plain) setText(target, text);
    const blocks = !plain && markdown!.writeMarkdown(target, text, heading);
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
    const { kind, content } = this;
    this.setClasses(kind === 'body' && !content ? 'a2ui-text' : `a2ui-text a2ui-${kind}${content}`);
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
