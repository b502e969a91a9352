import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  input,
  signal,
  type Type,
  viewChild,
  ViewContainerRef,
  ViewEncapsulation,
} from '@angular/core';
import type { A2uiTheme } from 'ngx-a2ui/protocol';

const HEX_COLOR = /^#([\da-f]{3}){1,2}$/i;
/** Below this many times its font size, a frame is too narrow for a table in full-size type. */
const NARROW_EMS = 36;

/** Surrounds one surface: it holds the design tokens, applies the agent's colour and says who the agent is. */
@Component({
  selector: 'a2ui-frame',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './frame.css',
  host: { '[style.--a2ui-theme-primary]': 'color()', '[class.a2ui-narrow]': 'narrow()' },
  template: `
    @if (name() || icon()) {
      <div class="a2ui-agent">
        @if (icon(); as url) {
          <img alt="" referrerpolicy="no-referrer" [src]="url" (error)="brokenIcon.set(url)" />
        }
        <bdi>{{ name() }}</bdi>
      </div>
    }
    <ng-content />
    <ng-container #end />
  `,
})
export class A2uiFrame {
  /** The agent's theme, whose `iconUrl` has passed the URL policy. */
  readonly theme = input<A2uiTheme>();
  /** The `styles` of the surface's catalog. */
  readonly styles = input<Type<unknown>>();

  protected readonly narrow = signal(false);
  protected readonly brokenIcon = signal('');
  protected readonly name = computed(() => this.read('agentDisplayName'));
  protected readonly icon = computed(() => {
    const url = this.read('iconUrl');
    return url === this.brokenIcon() ? '' : url;
  });
  protected readonly color = computed(() => HEX_COLOR.exec(this.read('primaryColor'))?.[0]);

  private readonly end = viewChild.required('end', { read: ViewContainerRef });

  constructor() {
    effect((onCleanup) => {
      const styles = this.styles();
      const ref = styles && this.end().createComponent(styles);
      onCleanup(() => ref?.destroy());
    });
    this.watchWidth();
  }

  /** Not a container query, whose containment would collapse a host that shrinks to fit, such as a chat bubble. */
  private watchWidth(): void {
    if (typeof ResizeObserver === 'undefined') return;
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (contentRect.width) this.narrow.set(contentRect.width < NARROW_EMS * em);
    });
    afterNextRender(() => observer.observe(element));
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }

  private read(key: string): string {
    const value = this.theme()?.[key];
    return typeof value === 'string' ? value.trim() : '';
  }
}
