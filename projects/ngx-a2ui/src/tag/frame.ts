import {
  afterNextRender,
  DestroyRef,
  Directive,
  ElementRef,
  inject,
  Input,
  signal,
  type Type,
  ViewContainerRef,
} from '@angular/core';
import type { A2uiTheme } from 'ngx-a2ui/protocol';

const HEX_COLOR = /^#([\da-f]{3}){1,2}$/i;
const COLOR = '--a2ui-theme-primary';
/** Below this many times its font size, a frame is too narrow for a table in full-size type. */
const NARROW_EMS = 36;

const trim = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** Surrounds one surface: it holds the design tokens, applies the agent's colour and knows who the agent is. */
@Directive({
  selector: 'a2ui-frame',
  exportAs: 'a2uiFrame',
  host: { '[attr.class]': 'narrow() ? "a2ui-narrow" : null' },
})
export class A2uiFrame {
  name = '';
  icon = '';
  protected readonly narrow = signal(false);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  /** The agent's theme, whose `iconUrl` has passed the URL policy. */
  @Input() set theme(theme: A2uiTheme | undefined) {
    const color = HEX_COLOR.exec(trim(theme?.['primaryColor']))?.[0];
    this.name = trim(theme?.['agentDisplayName']);
    this.icon = trim(theme?.['iconUrl']);
    if (color) this.element.style.setProperty(COLOR, color);
    else if (this.element.hasAttribute('style')) this.element.style.removeProperty(COLOR);
  }

  /** Not a container query, whose containment would collapse a host that shrinks to fit, such as a chat bubble. */
  constructor() {
    if (typeof ResizeObserver === 'undefined') return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const em = parseFloat(getComputedStyle(this.element).fontSize);
      if (contentRect.width) this.narrow.set(contentRect.width < NARROW_EMS * em);
    });
    afterNextRender(() => observer.observe(this.element));
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }
}

/** Puts a catalog's `styles` component in its place. */
@Directive({ selector: '[a2uiCatalogStyles]' })
export class A2uiCatalogStyles {
  private readonly container = inject(ViewContainerRef);
  private shown: Type<unknown> | undefined;

  @Input() set a2uiCatalogStyles(styles: Type<unknown> | undefined) {
    if (this.shown) this.container.clear();
    this.shown = styles;
    if (styles) this.container.createComponent(styles);
  }
}
