import { CdkVirtualScrollViewport, ScrollingModule } from '@angular/cdk/scrolling';
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  viewChild,
} from '@angular/core';
import type { Entry } from './entries';
import { Player } from './player';

const ROW_PX = 30;
const MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Lists the stream's messages. Choosing one moves the stream to just after it. */
@Component({
  selector: 'pg-message-list',
  imports: [ScrollingModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <cdk-virtual-scroll-viewport
      role="listbox"
      aria-label="Messages"
      tabindex="0"
      [itemSize]="rowPx"
      [attr.aria-activedescendant]="player.selected() < 0 ? null : 'pg-message-' + player.selected()"
      (keydown)="move($event)"
    >
      <!-- eslint-disable-next-line @angular-eslint/template/click-events-have-key-events, @angular-eslint/template/interactive-supports-focus -- The list has the focus and the keys. -->
      <div
        *cdkVirtualFor="let entry of player.entries(); let index = index; let count = count"
        role="option"
        class="pg-code"
        [id]="'pg-message-' + index"
        [style.height.px]="rowPx"
        [class.ahead]="entry.start >= player.offset()"
        [attr.aria-selected]="index === player.selected()"
        [attr.aria-posinset]="index + 1"
        [attr.aria-setsize]="count"
        (click)="player.seek(index + 1)"
      >
        <span class="number">{{ index + 1 }}</span>
        <b>{{ entry.kind }}</b>
        <span class="summary">{{ summarize(entry) }}</span>
        @if (faulty().has(index)) {
          <span class="dot" role="img" aria-label="has a problem"></span>
        }
      </div>
    </cdk-virtual-scroll-viewport>
  `,
  styles: `
    :host,
    cdk-virtual-scroll-viewport {
      display: block;
      height: 100%;
      outline-offset: -2px;
    }
    cdk-virtual-scroll-viewport {
      container-type: inline-size;
      overflow-x: hidden;
    }
    div {
      display: flex;
      align-items: center;
      gap: 10px;
      box-sizing: border-box;
      width: 100cqw;
      padding: 0 16px;
      white-space: nowrap;
      cursor: pointer;
    }
    div:hover {
      background: var(--pg-page);
    }
    div[aria-selected='true'] {
      background: var(--pg-tint);
      box-shadow: inset 3px 0 var(--pg-accent);
    }
    span,
    .ahead b {
      color: var(--pg-muted);
      font-weight: 400;
    }
    .number {
      flex: none;
      min-width: 2ch;
      text-align: end;
    }
    .summary {
      flex: 1;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .dot {
      border: 4px solid var(--pg-danger);
      border-radius: 50%;
    }
  `,
})
export class MessageList {
  protected readonly player = inject(Player);
  protected readonly rowPx = ROW_PX;
  protected readonly faulty = computed(
    () =>
      new Set(
        this.player
          .run()
          .findings()
          .map(({ index }) => index),
      ),
  );
  private readonly viewport = viewChild.required(CdkVirtualScrollViewport);

  constructor() {
    afterRenderEffect((onCleanup) => {
      const top = this.player.selected() * ROW_PX;
      const list = this.viewport().elementRef.nativeElement;
      // The viewport takes its new height a frame after it has new rows.
      const frame = requestAnimationFrame(() => {
        list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
      });
      onCleanup(() => cancelAnimationFrame(frame));
    });
  }

  protected summarize({ kind, body, start, end }: Entry): string {
    const { components, path = '/', surfaceId } = body;
    if (kind === 'skipped') return this.player.text().slice(start, Math.min(end, start + 80));
    const ids = Array.isArray(components) ? components.slice(0, 12).map((each) => each?.id) : undefined;
    const parts = ids ?? [kind === 'updateDataModel' ? path : surfaceId];
    return parts.filter((part) => typeof part === 'string').join(', ');
  }

  protected move(event: KeyboardEvent): void {
    if (event.key === 'ArrowUp' && !this.player.chosen()) this.player.stepBack();
    else if (event.key in MOVES) this.player.seek(this.player.selected() + 1 + MOVES[event.key]);
    else return;
    event.preventDefault();
  }
}
