import { signal } from '@angular/core';
import {
  type ComponentDefinition,
  describeError,
  Fault,
  formatPointer,
  isRecord,
  overLimit,
  quote,
  valueAt,
} from 'ngx-a2ui/protocol/internal';
import { pulse } from '../data/cell';
import { copyJson } from '../data/json';
import { Slot } from './slot';
import type { Surface } from './surface';

/** Where each child that has no definition is first named. */
function findMentions(parents: Iterable<Slot>): Map<Slot, string> {
  const mentions = new Map<Slot, string>();
  for (const parent of parents) {
    for (const { slots, path, at } of parent.blueprint()?.refs ?? []) {
      const named = valueAt(parent.definition(), at.map(String));
      slots.forEach((child, i) => {
        if (child.definition() || mentions.has(child)) return;
        const inner = path ? ['componentId'] : Array.isArray(named) && named[i] === child.id ? [i] : [];
        // Leniency can find a child under another key than the prop's.
        mentions.set(child, formatPointer(['components', parent.index, ...(named ? [...at, ...inner] : [])]));
      });
    }
  }
  return mentions;
}

/** How many more slots than twice the needed ones there may be. */
const SPARE_SLOTS = 256;

/** The component definitions of one surface. */
export class Definitions {
  /** The slots that have a definition. */
  readonly defined = new Set<Slot>();
  /** Changes whenever a definition does. */
  readonly revision = signal(0);
  /** The slots whose definition has changed since the nodes were last counted. */
  readonly uncounted = new Set<Slot>();
  private readonly slots = new Map<string, Slot>();
  private sweepAt = SPARE_SLOTS;
  private refusal: Fault | undefined;

  constructor(private readonly surface: Surface) {}

  slot(id: string): Slot {
    let slot = this.slots.get(id);
    if (!slot) this.slots.set(id, (slot = new Slot(this.surface, id)));
    return slot;
  }

  /** A slot for a definition that stands inside another one, where an id was due. */
  inlineSlot(parent: Slot, at: readonly (string | number)[], definition: Record<string, unknown>): Slot {
    const id = typeof definition['id'] === 'string' ? definition['id'] : [parent.id, ...at].join('/');
    const slot = new Slot(this.surface, id, definition as ComponentDefinition);
    slot.index = parent.index;
    this.surface.secrets.note(definition as ComponentDefinition, id);
    return slot;
  }

  /** The slots that the root, or the given ones, lead to. */
  reachable(from: readonly Slot[] = [this.slot('root')]): Set<Slot> {
    const found = new Set(from);
    for (const slot of found) {
      for (const ref of slot.blueprint()?.refs ?? []) ref.slots.forEach((child) => found.add(child));
    }
    return found;
  }

  /**
   * Takes the components of a message, the first of which stood at `offset` there. `before` hears of each one
   * before it replaces the last. A faulty one is reported and costs only itself.
   */
  define(
    components: readonly unknown[],
    offset: number,
    before: (slot: Slot, next: ComponentDefinition) => void,
  ): void {
    if (this.slots.size - this.defined.size > this.sweepAt) this.sweep();
    const seen = components.length > 1 ? new Set<string>() : undefined;
    let changed = false;
    for (let i = 0; i < components.length; i++) {
      const index = offset + i;
      try {
        const definition = this.admit(components[i], index);
        const slot = this.slot(definition.id);
        before(slot, definition);
        if (slot.define(definition, index)) {
          this.defined.add(slot);
          if (slot.counted) this.uncounted.add(slot);
          changed = true;
        }
        if (seen?.has(slot.id))
          slot.report('VALIDATION_FAILED', 'its id is used twice in one message; the last wins.', ['id']);
        seen?.add(slot.id);
      } catch (error) {
        this.surface.report({ ...describeError(error, 'VALIDATION_FAILED'), path: `/components/${index}` });
      }
    }
    if (changed) pulse(this.revision);
  }

  /** Drops all definitions but those in `kept`, and has these compiled anew. */
  restart(kept: ReadonlySet<string>): void {
    for (const slot of this.defined) {
      slot.restart(kept.has(slot.id));
      this.uncounted.add(slot);
      if (!slot.definition()) this.defined.delete(slot);
    }
    pulse(this.revision);
  }

  /** Reports each component that is named but not defined. */
  reportMissing(): void {
    const reachable = this.reachable();
    let mentions: Map<Slot, string> | undefined;
    for (const slot of reachable) {
      const { id, definition } = slot;
      if (definition()) continue;
      const path = (mentions ??= findMentions(reachable)).get(slot) ?? '/components';
      const message =
        id === 'root'
          ? 'The surface has no component with the id "root", so it shows nothing.'
          : `Component ${quote(id)} is named as a child but was never sent.`;
      this.surface.report({ code: 'MISSING_COMPONENT', message, componentId: id, path });
    }
  }

  /** Forgets the ids that were never defined, and that nothing names any more. */
  private sweep(): void {
    const needed = new Set([this.slot('root'), ...this.defined]);
    for (const slot of needed) for (const child of slot.named()) needed.add(child);
    for (const [id, slot] of this.slots) if (!needed.has(slot)) this.slots.delete(id);
    this.sweepAt = 2 * needed.size + SPARE_SLOTS;
  }

  /** A private copy of a component, if it can be taken. */
  private admit(component: unknown, index: number): ComponentDefinition {
    const { limits } = this.surface.settings;
    const { id, component: type } = isRecord(component) ? component : ({} as Record<string, unknown>);
    if ((typeof id !== 'string' && typeof id !== 'number') || typeof type !== 'string') {
      throw new Fault(
        'VALIDATION_FAILED',
        `Entry ${index} of "components" needs an "id" and a "component" type name.`,
      );
    }
    if (this.defined.size >= limits.components && !this.slots.get(String(id))?.definition()) {
      // One error for all the excess, since making one is slow.
      throw (this.refusal ??= overLimit('The number of components', 'components', limits));
    }
    const definition = copyJson(component, limits) as ComponentDefinition;
    definition.id = String(id);
    return definition;
  }
}
