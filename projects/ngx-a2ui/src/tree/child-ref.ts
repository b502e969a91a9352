import { computed, type Signal } from '@angular/core';
import type { Path } from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import type { Slot } from '../store/slot';

/** A child that is to be shown. Without a type it is yet to come, and a placeholder stands for it. */
export interface Planned {
  readonly slot: Slot;
  readonly type: A2uiComponent | undefined;
  readonly inRegion: boolean;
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

function isSamePlan(a: readonly Planned[], b: readonly Planned[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ slot, type, inRegion }, i) => slot === b[i].slot && type === b[i].type && inRegion === b[i].inRegion,
    )
  );
}

export function createChildRef(key: string, slots: readonly Slot[], path?: Path, index = 0): ChildRef {
  const plan = (): Planned[] => {
    const planned: Planned[] = [];
    const refused = slots[0]?.surface.refused();
    for (const slot of slots) {
      if (refused?.includes(slot)) continue;
      const { type, region } = slot.blueprint() ?? {};
      if (type || (!slot.definition() && slot.surface.streaming()))
        planned.push({ slot, type, inRegion: !!region });
    }
    return planned;
  };
  const weighted = computed(() => slots.some((slot) => slot.blueprint()?.weight !== undefined));
  return { key, index, slots, path, plan: computed(plan, { equal: isSamePlan }), weighted };
}
