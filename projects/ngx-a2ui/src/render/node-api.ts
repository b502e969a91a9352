import type { WritableSignal } from '@angular/core';
import type { A2uiChild, A2uiProblemCode, PropSpecs, ValueOf } from 'ngx-a2ui/protocol';
import type { A2uiLabels } from '../labels';

/**
 * The place of one rendered component. A component injects it; a template gets it as `let-node="node"`.
 * Reading through its methods is tracked like reading a signal.
 */
export abstract class A2uiNode {
  /** The agent's id for the component. Every row of a template has the same one. */
  abstract readonly id: string;
  /** An element id that is unique in the page and stays the same across updates, so focus can be kept. */
  abstract readonly domId: string;
  /** The wording of the built-in components. */
  abstract readonly labels: A2uiLabels;
  abstract readonly locale: string;
  /** An IANA name, or undefined for the viewer's zone. */
  abstract readonly timeZone: string | undefined;
  /** Whether it is being rendered into HTML, which a secret must stay out of. */
  abstract readonly onServer: boolean;

  /** Whether any child has a `weight`. */
  abstract hasWeightedChild(): boolean;
  /** `accessibility.label`, or null. A view that reads it applies it and the description itself. */
  abstract ariaLabel(): string | null;
  /** `accessibility.description`, or null without one. */
  abstract ariaDescription(): string | null;

  /** Whether the tag is disabled. */
  abstract disabled(): boolean;
  /** Whether the surface is waiting for the reply to an action, and so refuses another. */
  abstract busy(): boolean;
  /** Whether a check fails, shown or not. */
  abstract invalid(): boolean;
  /** Whether a check demands a value. */
  abstract required(): boolean;
  /** The messages to show now: those of failing checks, once the field was left or a press refused. */
  abstract errors(): readonly string[];

  /** Warnings and hints from checks, which block nothing. A field's show once it has been left. */
  abstract notices(): readonly A2uiNotice[];
  /** Whether to announce a message that appears now. Of several tags on one surface, only the one in use does. */
  abstract announces(): boolean;

  /** Says that the user has left the field. A template or widget calls it with its `focusout` event; a component need not. */
  abstract leave(event?: FocusEvent): void;
  /** Says whether the field holds text that makes no value, such as half a date. It then fails while it is empty. */
  abstract setBadInput(bad: boolean): void;

  /** View state, such as the chosen tab, that lasts as long as the surface and follows its template row. */
  abstract state<T>(key: string, initial: T): WritableSignal<T>;
  /** Keeps the application unstable until `work` settles, so that tests and server rendering wait for it. */
  abstract keepUnstable(work: Promise<unknown>): void;
  /** Reports a problem with this component, once however often it is called. */
  abstract report(code: A2uiProblemCode, message: string): void;
}

/** What a check has to say that is not an error. */
export interface A2uiNotice {
  readonly severity: 'warning' | 'info';
  readonly message: string;
}

/** Methods that the renderer calls on a component that has them. */
export interface A2uiComponentHooks {
  /** Shows `child`, because a field inside it failed a check. For tabs, dialogs and the like. */
  reveal?(child: A2uiChild): void;
  /** Focuses the input. Without it, the first focusable element in the component is used. */
  focus?(): void;
}

/** A template's props: call one to read it, `set` a two-way prop to write it, and call an action to fire it. */
export type A2uiProps<P extends PropSpecs> = {
  readonly [K in keyof P]: P[K] extends { model: true }
    ? (() => ValueOf<P[K]>) & { set(value: ValueOf<P[K]>): void }
    : () => ValueOf<P[K]>;
};

/** What an `<ng-template a2uiComponent>` can name with `let-`. */
export interface A2uiTemplateContext<P extends PropSpecs> {
  readonly $implicit: A2uiProps<P>;
  readonly node: A2uiNode;
}

/** Draws a component's element by hand, with no Angular view. It is the lightest kind. */
export interface A2uiWidget {
  /**
   * Called at first, and whenever a signal that it has read may have changed. It should write only what differs,
   * and may not write to signals.
   */
  draw(): void;
}
