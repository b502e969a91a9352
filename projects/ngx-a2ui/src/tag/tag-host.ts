import {
  afterNextRender,
  APP_ID,
  ApplicationRef,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  Injectable,
  Injector,
  NgZone,
  type Signal,
  untracked,
} from '@angular/core';
import type { A2uiActionMessage } from 'ngx-a2ui/protocol';
import { TemplateRegistry } from '../catalog/component-template';
import type { Surface } from '../store/surface';
import type { Node } from '../tree/node';
import { press } from '../tree/press';
import { Tree, type TreeHost } from '../tree/tree';
import { ClickHold } from '../render/click-hold';
import { keepEarlyEdits } from '../render/early-edits';
import { elementsOf } from '../render/part';
import { ViewFactory } from '../render/view-factory';

const NOTED = ['click', 'compositionstart', 'compositionend'];
/** Enter does nothing in these, or something of its own, and never submits a form. */
const OWN_ENTER = ['button', 'submit', 'reset', 'image', 'file', 'color'];
const NO_ENTER = ['search', 'checkbox', 'radio', 'range'];
const DIALOG = 'dialog, [role=dialog]';

/** Numbers the elements of one application, so that requests on a server share nothing. */
@Injectable({ providedIn: 'root' })
class Serials {
  readonly app = inject(APP_ID).replace(/[^a-z\d]/gi, '');
  next = 0;
}

/** One tag, as its nodes see it. */
export class TagHost implements TreeHost {
  readonly views = new ViewFactory(inject(Injector), inject(TemplateRegistry));
  readonly clicks = inject(ClickHold);
  private readonly serials = inject(Serials);
  private readonly prefix = `a2ui-${this.serials.app}${this.serials.next++}`;
  private readonly trees = new WeakMap<Surface, Tree>();
  private click: MouseEvent | undefined;
  /** What has been pressed, while the events from before hydration are replayed. */
  private replayed: Set<Node> | undefined;

  constructor(
    readonly disabled: Signal<boolean>,
    readonly send: (surface: Surface, action: A2uiActionMessage) => void,
  ) {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const listener = (event: Event): void => {
      if (event.type === 'click') this.click = event as MouseEvent;
      else this.views.focus.setComposing(event.type === 'compositionstart' ? event.target : null);
    };
    // These only take notes, before the target gets the event, and so need no change detection.
    inject(NgZone).runOutsideAngular(() =>
      NOTED.forEach((type) => element.addEventListener(type, listener, true)),
    );
    if (this.views.isServed) {
      keepEarlyEdits(element);
      this.watchReplay();
    }
    let resumeFocus: (() => void) | undefined;
    effect(() => {
      const isDisabled = disabled();
      untracked(() => resumeFocus?.());
      resumeFocus = isDisabled ? this.views.focus.suspend() : undefined;
    });
    inject(DestroyRef).onDestroy(() => {
      NOTED.forEach((type) => element.removeEventListener(type, listener, true));
      this.views.destroy();
    });
  }

  treeOf(surface: Surface): Tree {
    let tree = this.trees.get(surface);
    if (!tree) this.trees.set(surface, (tree = new Tree(surface, this)));
    return tree;
  }

  createId({ surface, scope, slot }: Node): string {
    scope.serial ??= surface.nextSerial();
    return `${this.prefix}-${surface.serial}-${scope.serial}-${slot.serial}_${this.serials.next++}`;
  }

  awaitEdits(): Promise<void> | undefined {
    return [...this.views.served.values()].map((served) => served.awaitEdits()).find(Boolean);
  }

  reveal(field: Node): void {
    this.views.pacer.finish();
    this.views.focus.reveal(field);
  }

  isRepeatedClick(node: Node, primary: boolean): boolean {
    // A button that does not answer yet gets pressed again.
    if (this.replayed?.has(node)) return true;
    this.replayed?.add(node);
    // An event's phase is 0 once it is over. Someone who keeps clicking a "+" means the third and later clicks.
    const count = this.click?.eventPhase ? this.click.detail : 0;
    return count === 2 || (count > 2 && primary);
  }

  /** Makes Enter in a single-line field press the one primary button beside it, and never the host's. */
  pressEnter(event: KeyboardEvent, tree: Tree): void {
    const input = event.target as HTMLInputElement;
    if (input.localName !== 'input' || OWN_ENTER.includes(input.type) || event.defaultPrevented) return;
    if (event.isComposing) return;
    event.preventDefault();
    if (event.repeat || NO_ENTER.includes(input.type)) return;
    const dialog = input.closest(DIALOG);
    const isAtHand = (element: Element): boolean =>
      element.closest(DIALOG) === dialog && !element.closest('[hidden]');
    const [button, other] = tree
      .collect((blueprint) => !!blueprint?.primary)
      .filter((node) => elementsOf(node.view).some(isAtHand));
    if (button && !other) press(button);
  }

  /**
   * Angular replays early events in the task in which the application first becomes stable, and those of a `@defer`
   * block in the task of its first render.
   */
  private watchReplay(): void {
    const [app, zone] = [inject(ApplicationRef), inject(NgZone)];
    const watch = (): void => {
      this.replayed = new Set();
      zone.runOutsideAngular(() => setTimeout(() => (this.replayed = undefined)));
    };
    void app.whenStable().then(watch);
    afterNextRender(watch);
  }
}
