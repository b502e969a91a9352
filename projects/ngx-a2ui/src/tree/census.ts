import { overLimit, quote } from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { Slot } from '../store/slot';
import type { Surface } from '../store/surface';

/** How many separate parts are refused before the whole surface is. */
const ATTEMPTS = 3;

interface Visit {
  readonly slot: Slot;
  readonly scope: Cell;
  readonly repeated: boolean;
}

interface Count {
  readonly nodes: number;
  /** How many different components they are of. */
  readonly slots: number;
  /** The branch on which the count passed the limit, if it did. */
  readonly overflow: Visit[] | undefined;
}

/** Counts the nodes that a surface would render. */
function countNodes(surface: Surface, refused: readonly Slot[]): Count {
  const { nodes: limit, depth } = surface.settings.limits;
  const branch: Visit[] = [];
  let count = 0;
  let templates = 0;
  let cuts = 0;
  const seen = new Set<Slot>();
  /** The sizes of the parts that are the same wherever they stand. */
  const sizes = new Map<Slot, number>();

  const fits = (slot: Slot, scope: Cell, repeated: boolean): boolean => {
    if (++count > limit) return false;
    const refs = slot.blueprint()?.refs;
    slot.counted = refs?.length ? 'parent' : 'leaf';
    seen.add(slot);
    if (!refs?.length || refused.includes(slot)) return true;
    if (branch.length >= depth || branch.some((above) => above.slot === slot && above.scope === scope))
      return (cuts++, true);
    const size = sizes.get(slot) ?? Infinity;
    if (count + size <= limit) return ((count += size), true);
    const [start, irregular] = [count, templates + cuts];
    branch.push({ slot, scope, repeated });
    for (const { slots, path } of refs) {
      if (!path) {
        if (slots.every((child) => fits(child, scope, false))) continue;
        return false;
      }
      templates++;
      const list = (path.absolute ? surface.model.root : scope).find(path.segments);
      const length = slots.length && !refused.includes(slots[0]) ? list.length() : 0;
      for (let i = 0; i < length; i++) {
        const [countBefore, templatesBefore] = [count, templates];
        let ok = fits(slots[0], list.child(String(i)), true);
        // A row with no template inside is as large as every other.
        const uniform = ok && templates === templatesBefore;
        if (uniform) ok = (count += (count - countBefore) * (length - i - 1)) <= limit;
        if (!ok && branch.at(-1)?.slot === slot) branch.push({ slot: slots[0], scope, repeated: true });
        if (!ok) return false;
        if (uniform) break;
      }
    }
    branch.pop();
    if (templates + cuts === irregular) sizes.set(slot, count - start);
    return true;
  };
  const overflow = fits(surface.definitions.slot('root'), surface.model.root, false) ? undefined : branch;
  return { nodes: count, slots: seen.size, overflow };
}

/** The components that are named more than once. */
function findShared(surface: Surface): Set<Slot> {
  const named = new Set<Slot>();
  const shared = new Set<Slot>();
  for (const slot of surface.definitions.reachable()) {
    for (const ref of slot.blueprint()?.refs ?? []) {
      for (const child of ref.slots) (named.has(child) ? shared : named).add(child);
    }
  }
  return shared;
}

/** Counts the nodes below a slot, if they are all new to the surface and none repeats. Otherwise it is infinite. */
function countNew(slot: Slot, depth: number): number {
  const refs = slot.blueprint()?.refs ?? [];
  slot.counted = refs.length > 0 ? 'parent' : 'leaf';
  let count = 0;
  for (const { slots, path } of refs) {
    for (const child of slots) {
      if (path || child.counted || depth === 0) return Infinity;
      count += 1 + countNew(child, depth - 1);
    }
  }
  return count;
}

/**
 * Keeps a surface within the node limit, before any node is rendered: forty components that each name the next one
 * twice would make 2^40.
 */
export class Tally {
  /** How many more nodes there may be for certain. */
  private room = 0;
  /** No component has more nodes than this. */
  private mostCopies = 1;

  constructor(private readonly surface: Surface) {}

  /** Whether the last count still does after these slots have changed. A growing stream then costs only its growth. */
  covers(changed: ReadonlySet<Slot>): boolean {
    for (const slot of changed) {
      if (slot.counted === 'parent') return false;
      if (slot.counted) this.room -= this.mostCopies * countNew(slot, this.surface.settings.limits.depth);
      if (this.room < 0) return false;
    }
    return true;
  }

  /** Counts anew, and returns the components to leave out. */
  findRefused(): Slot[] {
    const { surface } = this;
    const root = surface.definitions.slot('root');
    const refused: Slot[] = [];
    this.room = 0;
    while (!refused.includes(root)) {
      const { nodes, slots, overflow } = countNodes(surface, refused);
      if (!overflow) {
        if (refused.length === 0) this.room = surface.settings.limits.nodes - nodes;
        this.mostCopies = nodes - slots + 1;
        break;
      }
      const shared = findShared(surface);
      const multiplier = overflow.find(({ slot, repeated }) => repeated || shared.has(slot))?.slot;
      const culprit = multiplier && refused.length < ATTEMPTS ? multiplier : root;
      const what = `The number of nodes that component ${quote(culprit.id)} would render`;
      const { code, message } = overLimit(what, 'nodes', surface.settings.limits);
      surface.report({ code, message, componentId: culprit.id });
      refused.push(culprit);
    }
    return refused;
  }
}
