import { computed, type Signal } from '@angular/core';
import type { Path } from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import { isSameList } from '../data/json';
import type { Slot } from '../store/slot';
import type { Blueprint } from './blueprint';

/** A child that is to be shown. Without a type it is yet to come, and a placeholder stands for it. */
export interface Planned {
  readonly slot: Slot;
  readonly type: A2uiComponent | undefined;
  /** What its view needs around it: a `region` if it is live or hidden, a `boundary` to keep its name current. */
  readonly wrapper?: 'region' | 'boundary';
  /** The weight of a view that has no boundary. It is set once, so another weight makes another view. */
  readonly weight?: number;
}

/** What to show for a blueprint. It is `last` itself if a view made for that can go on. */
export function planFor(last: Planned, blueprint: Blueprint | undefined): Planned {
  const { type, region, ariaLabel, ariaDescription } = blueprint ?? {};
  const isNamed = type?.template && (ariaLabel || ariaDescription);
  const wrapper = region ? 'region' : isNamed ? 'boundary' : undefined;
  const weight = type?.template && !wrapper ? blueprint?.weight : undefined;
  const isSame = type === last.type && wrapper === last.wrapper && weight === last.weight;
  return isSame ? last : { slot: last.slot, type, wrapper, weight };
}

/** One prop's reference to other components. With a `path`, its single slot repeats for each item there. */
export interface ChildRef {
  /** Finds the same reference in the next version of the definition. */
  readonly key: string;
  /** Its place among the references of its definition. */
  readonly index: number;
  readonly slots: readonly Slot[];
  readonly path: Path | undefined;
  /** What to show for the slots. All the rows of a template share it. */
  readonly plan: Signal<readonly Planned[]>;
  /** Whether any of the slots has a weight. */
  readonly weighted: Signal<boolean>;
}

/** More placeholders than this would say no more, and cost as much as the children themselves. */
const MOST_PLACEHOLDERS = 8;

export function createChildRef(key: string, slots: readonly Slot[], path?: Path, index = 0): ChildRef {
  const plan = (): Planned[] => {
    const planned: Planned[] = [];
    const refused = slots[0]?.surface.refused();
    let placeholders: number | undefined;
    for (const slot of slots) {
      if (refused?.includes(slot)) continue;
      const isMissing = !slot.blueprint();
      if (isMissing) placeholders ??= slot.surface.streaming() ? MOST_PLACEHOLDERS : 0;
      if (!isMissing || (placeholders as number)-- > 0) planned.push(slot.planned);
    }
    return planned;
  };
  const weighted = computed(() => slots.some((slot) => slot.blueprint()?.weight !== undefined));
  return { key, index, slots, path, plan: computed(plan, { equal: isSameList }), weighted };
}
