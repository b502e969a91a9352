import { computed, type Signal, signal, untracked } from '@angular/core';
import { formatPointer, isEmpty, isRecord, parsePointer, toList, toText } from 'ngx-a2ui/protocol/internal';
import { type Observable, Subject } from 'rxjs';
import { type Cell, pulse } from '../data/cell';
import { forEachUsed, holdsUserEdit } from '../data/edits';
import { copyJson, isEqual } from '../data/json';
import { haveSameRows } from '../data/rows';
import { messagesOf } from '../tree/checks';
import type { Node } from '../tree/node';
import type { Surface } from './surface';

/** Messages by the JSON Pointer of the value that they are about. */
export type A2uiErrors = Readonly<Record<string, readonly string[]>>;

/** A surface, as a host can read and drive it. */
export interface A2uiSurfaceState {
  readonly id: string;
  /** The data model. Each value is immutable and shares its unchanged parts with the one before. */
  readonly data: Signal<unknown>;
  /** Whether its root has come, and no component is still awaited. */
  readonly ready: Signal<boolean>;
  /**
   * What fails now, on screen or not. A field that is not bound has the key `#` and its id. If only a primary
   * button's own checks fail, their messages have the key `''`.
   */
  readonly errors: Signal<A2uiErrors>;
  /** Emits as the user edits a field or leaves one, in any tag. */
  readonly interactions: Observable<'edit' | 'leave'>;
  /** Replaces the data model. What this changes is kept like an unsent edit. */
  setValue(value: object): void;
  /** Merges values into the data model, sparing what the user has entered. */
  prefill(value: object): void;
  /** Goes back to the agent's data, untouched. */
  reset(): void;
  /** Shows or hides the messages of every field. */
  setTouched(touched: boolean): void;
  /** Shows a server's messages at once, in place of the last. Each fails its field until the value changes. */
  setErrors(errors: Readonly<Record<string, string | readonly string[]>>): void;
}

interface ServerError {
  readonly messages: readonly string[];
  readonly value: unknown;
}

/** A field's part of the errors. Each keeps its own, so that a key costs little however many others fail. */
function entryOf(field: Node): [key: string, messages: string[]] | undefined {
  if (!field.invalid()) return undefined;
  const cell = field.fieldCell();
  return [cell ? formatPointer(cell.trackedSegments()) : `#${field.id}`, messagesOf(field.failures())];
}

export class SurfaceState implements A2uiSurfaceState {
  readonly interactions = new Subject<'edit' | 'leave'>();
  readonly data = computed(() => this.surface.model.read(this.surface.model.root));
  readonly ready = computed(() => {
    const tree = this.surface.tree();
    return (
      !!tree.root() && (!this.surface.streaming() || tree.collect((blueprint) => !blueprint).length === 0)
    );
  });
  readonly errors = computed(() => this.collectErrors(), { equal: isEqual });

  private readonly serverErrors = signal<ReadonlyMap<Cell, ServerError>>(new Map());
  /** The edits that went with an action, until the agent has replaced them. */
  private readonly sent = new Set<Cell>();
  private readonly submitters = computed(() =>
    this.surface.tree().collect((blueprint) => !!blueprint?.primary),
  );

  constructor(
    readonly id: string,
    private readonly surface: Surface,
  ) {}

  setValue(value: object): void {
    untracked(() =>
      this.assign(this.surface.model.root, copyJson(value, this.surface.settings.limits), true),
    );
  }

  prefill(value: object): void {
    untracked(() =>
      this.assign(this.surface.model.root, copyJson(value, this.surface.settings.limits), false),
    );
  }

  reset(): void {
    untracked(() => this.surface.reset());
  }

  setTouched(touched: boolean): void {
    const untouch = (cell: Cell): void => cell.instances?.forEach((instance) => instance.touched.set(false));
    untracked(() => {
      if (touched) for (const node of [...this.surface.tree().fields(), ...this.submitters()]) node.touch();
      else forEachUsed(this.surface.model.root, untouch);
    });
  }

  setErrors(errors: Readonly<Record<string, string | readonly string[]>>): void {
    const { model } = this.surface;
    untracked(() => {
      const entries = Object.entries(errors).map(([pointer, messages]): [Cell, ServerError] => {
        const cell = model.root.find(parsePointer(pointer));
        // The cell must be kept even if it has no value.
        model.markUsed(cell);
        return [cell, { messages: toList(messages).map(toText), value: model.read(cell) }];
      });
      this.serverErrors.set(new Map(entries));
    });
  }

  /** The server's messages about a value. */
  serverErrorsAt(cell: Cell | undefined): readonly string[] {
    const error = cell && this.serverErrors().get(cell);
    return error && isEqual(error.value, this.surface.model.read(cell)) ? error.messages : [];
  }

  /** Takes note of the user's edit of a cell, or of a field that has none. */
  edited(cell: Cell | undefined): void {
    if (this.serverErrors().size > 0) {
      const rest = new Map(this.serverErrors());
      for (let at = cell; at; at = at.parent) rest.delete(at);
      if (rest.size < this.serverErrors().size) this.serverErrors.set(rest);
    }
    this.surface.calls.forgetFailures();
    pulse(this.surface.draftRevision);
    this.interactions.next('edit');
  }

  noteSent(cells: readonly Cell[]): void {
    for (const cell of cells) this.sent.add(cell);
  }

  /** A field that the agent empties after an action is ready for the next entry, and shows no message yet. */
  noteWrite(): void {
    if (this.sent.size === 0) return;
    const emptied = new Set<Cell | undefined>();
    for (const cell of this.sent) {
      if (cell.edit && cell.isAttached()) continue;
      this.sent.delete(cell);
      if (isEmpty(cell.value) || cell.value === false) emptied.add(cell);
    }
    for (const field of emptied.size > 0 ? this.surface.tree().fields() : []) {
      if (emptied.has(field.fieldCell()))
        this.surface.model.instance(field.scope, field.id).touched.set(false);
    }
  }

  private collectErrors(): A2uiErrors {
    const errors: Record<string, readonly string[]> = {};
    const add = (key: string, messages: readonly string[]): void => {
      errors[key] = errors[key] ? [...new Set([...errors[key], ...messages])] : messages;
    };
    for (const field of this.surface.tree().fields()) {
      const entry = field.keep('@entry', entryOf, isEqual);
      if (entry) add(...entry);
    }
    for (const cell of this.serverErrors().keys()) {
      const messages = cell.isAttached() ? this.serverErrorsAt(cell) : [];
      if (messages.length > 0) add(formatPointer(cell.trackedSegments()), messages);
    }
    if (Object.keys(errors).length > 0) return errors;
    for (const button of this.submitters()) if (button.invalid()) add('', messagesOf(button.failures()));
    return errors;
  }

  /** Edits only what differs, so that the rest stays the agent's. */
  private assign(cell: Cell, next: unknown, replace: boolean): void {
    const current = cell.value;
    if (isEqual(current, next) || (!replace && ((cell.edit && !cell.byHost) || next == null))) return;
    const hasKeys =
      isRecord(next) && (isRecord(current) || (current == null && Object.keys(next).length > 0));
    if (!hasKeys && !haveSameRows(current, next)) {
      if (!replace && holdsUserEdit(cell)) return;
      this.surface.edit(cell, next);
      cell.byHost = true;
      return;
    }
    const source = next as Record<string, unknown>;
    for (const key of new Set([...Object.keys(source), ...Object.keys((replace && current) || {})])) {
      this.assign(cell.child(key), Object.hasOwn(source, key) ? source[key] : undefined, replace);
    }
  }
}
