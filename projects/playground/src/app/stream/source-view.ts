import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { Player } from './player';

/** How many characters show on each side of the mark, and inside it. Laying out megabytes would stall the page. */
const REACH = 3000;

/** Shows the source text around the selected message, and marks the place of the chosen problem. */
@Component({
  selector: 'pg-source-view',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'region', 'aria-label': 'Source text' },
  template: `
    <header>
      <h2>Source text</h2>
      <span class="pg-note" [attr.aria-live]="player.playing() ? 'off' : 'polite'">{{ view().place }}</span>
    </header>
    <!-- prettier-ignore -->
    <pre #scroller class="pg-code" tabindex="0">{{ view().before }}<span>{{ view().head }}<mark #mark>{{ view().marked }}</mark>{{ view().tail }}</span>{{ view().after }}</pre>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    header {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      padding: 10px 16px;
    }
    h2 {
      margin: 0;
      font-size: 0.875rem;
    }
    pre {
      position: relative;
      padding: 0 16px 12px;
      overflow: auto;
      color: var(--pg-muted);
      outline-offset: -2px;
      word-break: break-all;
    }
    pre span {
      background: var(--pg-tint);
      color: var(--pg-text);
    }
    mark {
      border-radius: 2px;
      background: light-dark(#ffd9d4, #6e241d);
      box-shadow: 0 2px var(--pg-danger);
      color: inherit;
    }
  `,
})
export class SourceView {
  protected readonly player = inject(Player);
  protected readonly view = computed(() => {
    const [text, index] = [this.player.text(), this.player.selected()];
    const entry = this.player.entries()[index] ?? { start: 0, end: 0 };
    const { start, end } = this.player.chosen()?.spot ?? { start: entry.start, end: entry.start };
    const markEnd = Math.min(end, start + REACH);
    const [from, to] = [Math.max(start - REACH, 0), markEnd + REACH];
    const [head, tail] = [Math.max(entry.start, from), Math.max(Math.min(entry.end, to), markEnd)];
    const lines = text.slice(0, start).split('\n');
    const column = lines[lines.length - 1].length + 1;
    return {
      place: index < 0 ? '' : `Message ${index + 1}, line ${lines.length}, column ${column}`,
      before: (from > 0 ? '…' : '') + text.slice(from, head),
      head: text.slice(head, start),
      marked: text.slice(start, markEnd),
      tail: text.slice(markEnd, tail),
      after: text.slice(tail, to) + (to < text.length ? '…' : ''),
    };
  });
  private readonly scroller = viewChild.required<ElementRef<HTMLElement>>('scroller');
  private readonly mark = viewChild.required<ElementRef<HTMLElement>>('mark');

  constructor() {
    afterRenderEffect(() => {
      this.view();
      const scroller = this.scroller().nativeElement;
      scroller.scrollTop = this.mark().nativeElement.offsetTop - scroller.clientHeight / 3;
      // On a narrow screen the problems are far from here.
      if (this.player.chosen()) scroller.parentElement?.scrollIntoView({ block: 'nearest' });
    });
  }
}
