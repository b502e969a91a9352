import { ChangeDetectionStrategy, Component, type ElementRef, inject, viewChild } from '@angular/core';
import { Player } from '../stream/player';
import { Source } from './source';

/** A dialog in which to paste a stream or to mend the present one. */
@Component({
  selector: 'pg-text-editor',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dialog #dialog aria-labelledby="pg-editor-title">
      <label id="pg-editor-title" for="pg-editor">Stream text</label>
      <p class="pg-note">
        JSON Lines, arrays, fences or a whole reply with its prose. It stays in this browser.
      </p>
      <textarea
        #area
        id="pg-editor"
        class="pg-code"
        spellcheck="false"
        (keydown.control.enter)="run()"
        (keydown.meta.enter)="run()"
      ></textarea>
      <footer>
        <button type="button" class="pg-control" (click)="dialog.close()">Cancel</button>
        <button type="button" class="pg-control pg-primary" (click)="run()">Run</button>
      </footer>
    </dialog>
  `,
  styles: `
    :host {
      display: contents;
    }
    dialog[open] {
      display: grid;
      grid-template-rows: auto auto minmax(0, 1fr) auto;
      gap: 10px;
      box-sizing: border-box;
      width: 860px;
      height: 640px;
      border: 1px solid var(--pg-line);
      border-radius: 14px;
      background: var(--pg-panel);
      color: inherit;
    }
    dialog::backdrop {
      background: #0008;
    }
    label {
      font-weight: 600;
    }
    textarea {
      padding: 10px 12px;
      border: 1px solid var(--pg-line);
      border-radius: 8px;
      background: var(--pg-page);
      color: inherit;
      resize: none;
    }
    footer {
      display: flex;
      justify-content: end;
      gap: 8px;
    }
  `,
})
export class TextEditor {
  private readonly source = inject(Source);
  private readonly player = inject(Player);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');
  private readonly area = viewChild.required<ElementRef<HTMLTextAreaElement>>('area');

  /** Opens with the chosen problem's place selected, or else all the text, so that a paste replaces it. */
  open(): void {
    const area = this.area().nativeElement;
    const text = this.player.text();
    const { start, end } = this.player.chosen()?.spot ?? { start: 0, end: text.length };
    // The height of the text before the place is how far to scroll, which a selection does not do itself.
    area.value = text.slice(0, start);
    this.dialog().nativeElement.showModal();
    const [depth, caret] = [area.scrollHeight, area.value.length];
    area.value = text;
    area.setSelectionRange(caret, caret + end - start);
    area.scrollTop = depth > area.clientHeight ? depth - area.clientHeight / 2 : 0;
  }

  protected run(): void {
    const area = this.area().nativeElement;
    this.source.useText(area.value);
    this.dialog().nativeElement.close();
  }
}
