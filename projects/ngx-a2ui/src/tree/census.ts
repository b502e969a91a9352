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

/** Counts the nodes that a surface would render. Returns the branch on which it passed the limit, if it did. */
function findOverflow(surface: Surface, refused: readonly Slot[]): Visit[] | undefined {
  const { nodes: limit, depth } = surface.settings.limits;
  const branch: Visit[] = [];
  let count = 0;
  let templates = 0;
  let cuts = 0;
  /** The sizes of the parts that are the same wherever they stand. */
  const sizes = new Map<Slot, number>();

  const fits = (slot: Slot, scope: Cell, repeated: boolean): boolean => {
    if (++count > limit) return false;
    const refs = slot.blueprint()?.refs;
    slot.counted = refs?.length ? 'parent' : 'leaf';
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
  return fits(surface.definitions.slot('root'), surface.model.root, false) ? undefined : branch;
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

/**
 * The components to leave out so that a surface stays within the node limit, found before any is rendered:
 * forty components that each name the next one twice would make 2^40 nodes.
 */
export function findRefused(surface: Surface): Slot[] {
  const root = surface.definitions.slot('root');
  const refused: Slot[] = [];
  for (let branch; (branch = findOverflow(surface, refused));) {
    const shared = findShared(surface);
    const multiplier = branch.find(({ slot, repeated }) => repeated || shared.has(slot))?.slot;
    const culprit = multiplier && refused.length < ATTEMPTS ? multiplier : root;
    const what = `The number of nodes that component ${quote(culprit.id)} would render`;
    const { code, message } = overLimit(what, 'nodes', surface.settings.limits);
    surface.report({ code, message, componentId: culprit.id });
    refused.push(culprit);
    if (culprit === root) break;
  }
  return refused;
}

/** Whether a slot's new definition can change the count: not if it is never reached, or holds nothing as before. */
export function changesCount(slot: Slot): boolean {
  return slot.counted === 'parent' || (slot.counted === 'leaf' && !!slot.blueprint()?.refs.length);
}
