import { signal, untracked, type WritableSignal } from '@angular/core';
import type { A2uiProblemCode, ComponentDefinition } from 'ngx-a2ui/protocol';
import { formatPointer, isFunctionCall, quote } from 'ngx-a2ui/protocol/internal';
import { isEqual, locate } from '../data/json';
import { type Blueprint, compileBlueprint } from '../tree/blueprint';
import { type Planned, planFor } from '../tree/child-ref';
import type { Surface } from './surface';

const EARLIER_DEFINITIONS = 16;

function findCall(definition: unknown, message: string): string[] | undefined {
  const isQuoted = (name: string): boolean => message.includes(quote(name));
  const isQuotedCall = (word: string): boolean => word.endsWith('(') && isQuoted(word.slice(0, -1));
  return locate(definition, (value) =>
    typeof value === 'string'
      ? value.includes('${') && (value.match(/[\w@]+\(?/g) ?? []).some(isQuotedCall)
      : isFunctionCall(value) && isQuoted(value.call),
  );
}

/** The place of one component id in a surface. It exists from the first mention, before the definition does. */
export class Slot {
  readonly definition: WritableSignal<ComponentDefinition | undefined>;
  readonly serial: number;
  /** Where the definition stood in its message. */
  index = 0;
  /** What to show for the blueprint that was last read. */
  planned: Planned = { slot: this, type: undefined, wrapper: undefined, weight: undefined, isField: false };
  /** What it was when the surface's nodes were last counted, if a count has ever reached it. */
  counted: 'leaf' | 'parent' | undefined;
  private compiled: Blueprint | undefined;
  private located: { definition: unknown; message: string; at: string[] | undefined } | undefined;
  private earlier: ComponentDefinition[] | undefined;

  constructor(
    readonly surface: Surface,
    readonly id: string,
    definition?: ComponentDefinition,
  ) {
    this.definition = signal(definition);
    this.serial = surface.nextSerial();
  }

  /** Whether it has, or lately had, this definition: a replay of a flow sends its earlier steps again. */
  hasHad(definition: ComponentDefinition): boolean {
    return this.history().some((known) => isEqual(known, definition));
  }

  /** The definitions it has had, oldest first and the present one last. */
  history(): ComponentDefinition[] {
    const current = this.definition();
    return current ? [...(this.earlier ?? []), current] : [];
  }

  /** Replaces the definition, and returns whether that changed it. */
  define(definition: ComponentDefinition, index: number): boolean {
    const current = this.definition();
    this.index = index;
    if (isEqual(current, definition)) return false;
    if (current && (this.earlier ??= []).length < EARLIER_DEFINITIONS) this.earlier.push(current);
    this.definition.set(definition);
    return true;
  }

  /** Forgets the earlier definitions and, unless it is `kept`, the present one. A kept one is compiled anew. */
  restart(kept: boolean): void {
    this.earlier = undefined;
    this.definition.update((definition) => (kept && definition ? { ...definition } : undefined));
  }

  /** The definition, compiled once for all its rows. Undefined while it or the catalog is missing. */
  blueprint(): Blueprint | undefined {
    const definition = this.definition();
    return this.compiled?.source === definition ? this.compiled : this.compile(definition);
  }

  /** Where the definition calls the function that a message quotes, in a call or in a format string. */
  locateCall(message: string): string[] | undefined {
    // Every row of a template reports the same fault.
    const definition = this.definition();
    if (this.located?.definition !== definition || this.located?.message !== message)
      this.located = { definition, message, at: findCall(definition, message) };
    return this.located.at;
  }

  /** The slots that its last blueprint names. Nothing is compiled for this. */
  named(): Slot[] {
    return this.compiled?.refs.flatMap((ref) => ref.slots) ?? [];
  }

  report(code: A2uiProblemCode, message: string, at: readonly (string | number)[] = []): void {
    this.surface.report({
      code,
      message: `Component ${quote(this.id)}: ${message}`,
      componentId: this.id,
      path: formatPointer(['components', this.index, ...at]),
    });
  }

  private compile(definition: ComponentDefinition | undefined): Blueprint | undefined {
    this.compiled = definition && untracked(() => compileBlueprint(this, definition));
    this.planned = planFor(this.planned, this.compiled);
    return this.compiled;
  }
}
