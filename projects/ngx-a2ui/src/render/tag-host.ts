import { APP_ID, inject, Injectable, Injector, type Signal } from '@angular/core';
import type { A2uiActionMessage } from 'ngx-a2ui/protocol';
import { TemplateRegistry } from '../catalog/component-template';
import type { Node } from '../tree/node';
import { press } from '../tree/press';
import type { Tree, TreeHost } from '../tree/tree';
import { elementsOf } from './focus';
import { ViewFactory } from './view-factory';

/** Enter does nothing in these, or something of its own, and never submits a form. */
const OWN_ENTER = ['button', 'submit', 'reset', 'image', 'file', 'color'];
const NO_ENTER = ['search', 'checkbox', 'radio', 'range'];

/** Numbers the elements of one application, so that requests on a server share nothing. */
@Injectable({ providedIn: 'root' })
class Serials {
  readonly app = inject(APP_ID).replace(/[^a-z\d]/gi, '');
  next = 0;
}

/** One tag, as its nodes see it. */
export class TagHost implements TreeHost {
  readonly views = new ViewFactory(inject(Injector), inject(TemplateRegistry));
  private readonly serials = inject(Serials);
  private readonly prefix = `a2ui-${this.serials.app}${this.serials.next++}`;
  private click: MouseEvent | undefined;

  constructor(
    readonly disabled: Signal<boolean>,
    readonly emit: (action: A2uiActionMessage) => void,
  ) {}

  createId({ surface, scope, slot }: Node): string {
    scope.serial ??= surface.nextSerial();
    return `${this.prefix}-${surface.serial}-${scope.serial}-${slot.serial}_${this.serials.next++}`;
  }

  reveal(field: Node): void {
    this.views.focus.reveal(field);
  }

  /** Call with each click in the tag, before its target gets it. */
  noteClick(event: MouseEvent): void {
    this.click = event;
  }

  isRepeatedClick(primary: boolean): boolean {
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
    const dialog = input.closest('dialog');
    const isAtHand = (element: Element): boolean =>
      element.closest('dialog') === dialog && !element.closest('[hidden]');
    const [button, other] = tree.collect(
      (node) => !!node.blueprint()?.primary && elementsOf(node.view).some(isAtHand),
    );
    if (button && !other) press(button, Object.keys(button.blueprint()?.actions ?? {})[0]);
  }
}
