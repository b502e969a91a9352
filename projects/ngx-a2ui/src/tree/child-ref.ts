import { computed, type Signal } from '@angular/core';
import type { Path } from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import { inBlocks, isSameList } from '../data/json';
import type { Slot } from '../store/slot';
import type { Blueprint } from './blueprint';

/** A child that is to be shown. Without a type it is yet to come, and a placeholder stands for it. */
export interface Planned {
  readonly slot: Slot;
  readonly type: A2uiComponent | undefined;
  /** What its view needs around it: a `region` if it is live or hidden, a `boundary` to keep its name and messages current. */
  readonly wrapper?: 'region' | 'boundary';
  /** The weight of a view that has no boundary. It is set once, so another weight makes another view. */
  readonly weight?: number;
  readonly isField?: boolean;
}

/** What to show for a blueprint. It is `last` itself if a view made for that can go on. */
export function planFor(last: Planned, blueprint: Blueprint | undefined): Planned {
  const { type, region, ariaLabel, ariaDescription, checks, valueProp } = blueprint ?? {};
  const isLight = type?.template ?? type?.widget;
  const needsView = ariaLabel || ariaDescription || (type?.tag === 'button' && checks?.length);
  const wrapper = region ? 'region' : isLight && needsView ? 'boundary' : undefined;
  const weight = isLight && !wrapper ? blueprint?.weight : undefined;
  const isSame = type === last.type && wrapper === last.wrapper && weight === last.weight;
  return isSame ? last : { slot: last.slot, type, wrapper, weight, isField: !!valueProp };
}

/** One prop's reference to other components. With a `path`, its single slot repeats for each item there. */
export interface ChildRef {
  /** Finds the same reference in the next version of the definition. */
  readonly key: string;
  /** Its place among the references of its definition. */
  readonly index: number;
  /** Where it stands in its definition. */
  readonly at: readonly (string | number)[];
  readonly slots: readonly Slot[];
  readonly path: Path | undefined;
  /** What to show for the slots. All the rows of a template share it. */
  readonly plan: Signal<readonly Planned[]>;
  /** Whether any of the slots has a weight. */
  readonly weighted: Signal<boolean>;
}

/** More placeholders than this would say no more, and cost as much as the children themselves. */
const MOST_PLACEHOLDERS = 8;

/** How many slots are watched together, so that one child's arrival does not have all the others read again. */
const BLOCK = 64;

/** `read` applied to each block of a long list, and again only to a block whose slots have changed. */
function byBlock<T>(slots: readonly Slot[], read: (block: readonly Slot[]) => T): (() => T)[] {
  if (slots.length <= BLOCK) return [() => read(slots)];
  return inBlocks(slots, BLOCK).map((block) => computed(() => read(block)));
}

const planEach = (slots: readonly Slot[]): Planned[] => slots.map((slot) => (slot.blueprint(), slot.planned));
const hasWeight = (slots: readonly Slot[]): boolean =>
  slots.some((slot) => slot.blueprint()?.weight !== undefined);

export function createChildRef(
  key: string,
  slots: readonly Slot[],
  path?: Path,
  index = 0,
  at: ChildRef['at'] = [],
): ChildRef {
  const [plans, weights] = [byBlock(slots, planEach), byBlock(slots, hasWeight)];
  const plan = (): Planned[] => {
    const shown: Planned[] = [];
    const refused = slots[0]?.surface.refused();
    let placeholders: number | undefined;
    // Angular takes quadratic time over signals that are read in a new order, so the blocks all come first.
    for (const block of plans.map((read) => read())) {
      for (const planned of block) {
        if (!planned.type) placeholders ??= planned.slot.surface.streaming() ? MOST_PLACEHOLDERS : 0;
        if (!planned.type && (placeholders as number)-- <= 0) continue;
        if (refused.length === 0 || !refused.includes(planned.slot)) shown.push(planned);
      }
    }
    return shown;
  };
  const weighted = computed(() => weights.some((read) => read()));
  return { key, index, at, slots, path, plan: computed(plan, { equal: isSameList }), weighted };
}
