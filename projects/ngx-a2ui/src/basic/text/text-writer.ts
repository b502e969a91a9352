import { Directive, ElementRef, inject, Input } from '@angular/core';
import type { A2uiNode } from '../../render/node-api';
import { hasMarkdown } from './has-markdown';

let markdown: typeof import('./markdown') | undefined;

/**
 * Writes a Text's content into its element.
 * The inputs are setters because a surface can hold 100,000 of these, and each signal or effect costs heap and time.
 */
@Directive({ selector: '[a2uiText]' })
export class A2uiTextWriter {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private text: string | undefined;
  private kind = 'body';
  /** The element holds blocks of Markdown. */
  private blocks = false;
  private loading = false;

  @Input({ required: true }) node!: A2uiNode;

  @Input() set variant(variant: string) {
    if (variant === this.kind) return;
    this.kind = variant;
    this.updateClass();
    this.write();
  }

  @Input() set a2uiText(text: string) {
    this.text = text;
    this.write();
  }

  private write(raw = false): void {
    if (this.text === undefined) return;
    const heading = this.kind[0] === 'h';
    const text = heading ? this.text.replace(/^#{1,6} +/, '') : this.text;
    const plain = raw || !hasMarkdown(text);
    // What is shown stays until the parser arrives, so that raw marks never flash.
    if (!plain && !markdown) return this.load();

    let target = this.element;
    if (heading) {
      target.textContent = '';
      if (text) target = target.appendChild(target.ownerDocument.createElement(this.kind));
    }
    const blocks = plain ? writePlain(target, text) : markdown!.writeMarkdown(target, text, heading);
    if (blocks !== this.blocks) {
      this.blocks = blocks;
      this.updateClass();
    }
  }

  private updateClass(): void {
    this.element.className = `a2ui-text a2ui-${this.kind}${this.blocks ? ' a2ui-blocks' : ''}`;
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
