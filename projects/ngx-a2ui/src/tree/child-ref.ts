import { computed, type Signal } from '@angular/core';
import type { Path } from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import { inBlocks, isSameList } from '../data/json';
import type { Slot } from '../store/slot';
import type { Surface } from '../store/surface';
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
  /** All the rows of a template share it. */
  readonly plan: Signal<Plan>;
}

/** What to show for some slots. */
export interface Plan {
  readonly shown: readonly Planned[];
  /** Whether any of them has a weight. */
  readonly weighted: boolean;
}

/** More placeholders than this would say no more, and cost as much as the children themselves. */
const MOST_PLACEHOLDERS = 3;

/** How many slots are watched together, so that one child's arrival does not have all the others read again. */
const BLOCK = 64;

const NONE: readonly Planned[] = [];

interface Block {
  readonly all: readonly Planned[];
  /** Those that need no placeholder. */
  readonly arrived: readonly Planned[];
  readonly weighted: boolean;
}

function readBlock(slots: readonly Slot[]): Block {
  const [all, arrived]: Planned[][] = [[], []];
  let weighted = false;
  for (const slot of slots) {
    if (slot.blueprint()?.weight !== undefined) weighted = true;
    all.push(slot.planned);
    if (slot.planned.type) arrived.push(slot.planned);
  }
  return { all, arrived, weighted };
}

function join(blocks: readonly Block[], surface: Surface): Plan {
  const refused = surface.refused();
  let placeholders: number | undefined;
  const parts = blocks.map(({ all, arrived }) => {
    if (arrived.length === all.length) return arrived;
    placeholders ??= surface.streaming() ? MOST_PLACEHOLDERS : 0;
    return placeholders > 0 ? all.filter(({ type }) => type || (placeholders as number)-- > 0) : arrived;
  });
  const shown = parts.length === 1 ? parts[0] : NONE.concat(...parts);
  return {
    shown: refused.length > 0 ? shown.filter(({ slot }) => !refused.includes(slot)) : shown,
    weighted: blocks.some((block) => block.weighted),
  };
}

const SAME_PLAN = { equal: (a: Plan, b: Plan) => a.weighted === b.weighted && isSameList(a.shown, b.shown) };

export function createChildRef(
  surface: Surface,
  key: string,
  slots: readonly Slot[],
  path?: Path,
  index = 0,
  at: ChildRef['at'] = [],
): ChildRef {
  const blocks =
    slots.length > BLOCK && inBlocks(slots, BLOCK).map((some) => computed(() => readBlock(some)));
  const plan = (): Plan => join(blocks ? blocks.map((read) => read()) : [readBlock(slots)], surface);
  return { key, index, at, slots, path, plan: computed(plan, SAME_PLAN) };
}
