import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Source } from './source';
import { TextEditor } from './text-editor';

/** The ways to give the player a stream: an example, the editor, a file, or a paste or drop anywhere. */
@Component({
  selector: 'pg-source-bar',
  imports: [TextEditor],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '(document:paste)': 'paste($event)',
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dragging.set(!!$event.relatedTarget && dragging())',
    '(document:drop)': 'drop($event)',
  },
  template: `
    <select #choice class="pg-control" aria-label="Example" (change)="source.choose(choice.value)">
      @for (group of source.groups(); track group.name) {
        <optgroup [label]="group.name">
          @for (entry of group.entries; track entry.id) {
            <option [value]="entry.id" [selected]="entry === source.entry()">{{ entry.title }}</option>
          }
        </optgroup>
      }
    </select>
    <button type="button" class="pg-control pg-primary" (click)="editor.open()">Paste or edit</button>
    <button type="button" class="pg-control" (click)="picker.click()">Open a file</button>
    <input #picker type="file" hidden (change)="pick(picker)" />
    <p class="pg-note">
      Paste or drop your agent's reply anywhere on this page, or try <a href="#messy">a messy one</a>.
    </p>
    <pg-text-editor #editor />
    @if (dragging()) {
      <div>Drop to read this stream</div>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
      padding: 12px 16px;
    }
    select,
    p {
      grid-column: 1 / -1;
    }
    a {
      color: var(--pg-accent);
    }
    div {
      position: fixed;
      inset: 12px;
      z-index: 10;
      display: grid;
      place-content: center;
      border: 2px dashed var(--pg-accent);
      border-radius: 16px;
      background: color-mix(in srgb, var(--pg-tint) 92%, transparent);
      font-size: 1.25rem;
      pointer-events: none;
    }
  `,
})
export class SourceBar {
  protected readonly source = inject(Source);
  protected readonly dragging = signal(false);

  protected pick(input: HTMLInputElement): void {
    if (input.files?.length) this.source.useFile(input.files[0]);
    // Lets the same file be opened again after it has changed.
    input.value = '';
  }

  protected paste(event: ClipboardEvent): void {
    this.take(event, event.clipboardData);
  }

  protected dragOver(event: DragEvent): void {
    const isWanted = this.wants(event, event.dataTransfer);
    if (isWanted) event.preventDefault();
    this.dragging.set(isWanted);
  }

  protected drop(event: DragEvent): void {
    this.dragging.set(false);
    this.take(event, event.dataTransfer);
  }

  /** Text that is aimed at a field belongs to that field. */
  private wants({ target }: Event, data: DataTransfer | null): boolean {
    const isField = target instanceof Element && target.matches(':read-write');
    return !!data && (data.types.includes('Files') || (!isField && data.types.includes('text/plain')));
  }

  private take(event: Event, data: DataTransfer | null): void {
    if (!data || !this.wants(event, data)) return;
    event.preventDefault();
    if (data.files.length > 0) this.source.useFile(data.files[0]);
    else this.source.useText(data.getData('text/plain'));
  }
}
