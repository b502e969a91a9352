import {
  type BaseHarnessFilters,
  type ComponentHarness,
  type ComponentHarnessConstructor,
  HarnessPredicate,
} from '@angular/cdk/testing';
import { isInView } from './accessibility';
import { elementOf } from './dom';

/** What a harness's `with` takes. */
export interface A2uiHarnessFilters extends BaseHarnessFilters {
  /** The accessible name: all of it, or a pattern. */
  label?: string | RegExp;
}

interface Labelled extends ComponentHarness {
  getLabel(): Promise<string>;
}

/** Matches what is in view and has the label. */
export function byLabel<T extends Labelled>(
  type: ComponentHarnessConstructor<T>,
  filters: A2uiHarnessFilters,
): HarnessPredicate<T> {
  return new HarnessPredicate(type, filters)
    .add('is in view', async (harness) => isInView(await elementOf(harness)))
    .addOption('label', filters.label, (harness, label) =>
      HarnessPredicate.stringMatches(harness.getLabel(), label),
    );
}
