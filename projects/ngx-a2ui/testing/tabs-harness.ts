import { ComponentHarness, type HarnessPredicate } from '@angular/cdk/testing';
import { hasState, nameOf, referredTo, textsOf } from './accessibility';
import { click, elementOf, pickByName } from './dom';
import { type A2uiHarnessFilters, byLabel } from './filters';

/** A set of tabs. The controls of the panel in view are found through the surface. */
export class A2uiTabsHarness extends ComponentHarness {
  static readonly hostSelector = '[role=tablist]';

  /** Finds a set of tabs that is in view, by its label or by the title of one `tab`. */
  static with(filters: A2uiHarnessFilters & { tab?: string } = {}): HarnessPredicate<A2uiTabsHarness> {
    return byLabel(this, filters).addOption('tab', filters.tab, async (tabs, title) =>
      (await tabs.getTitles()).includes(title),
    );
  }

  /** The accessible name of the whole set. */
  async getLabel(): Promise<string> {
    return nameOf(await elementOf(this));
  }

  async getTitles(): Promise<string[]> {
    return (await this.tabs()).map(nameOf);
  }

  /** The title of the chosen tab. */
  async getSelected(): Promise<string | undefined> {
    return (await this.chosen()).map(nameOf)[0];
  }

  async select(title: string | RegExp): Promise<void> {
    click(pickByName(await this.tabs(), title));
    await this.forceStabilize();
  }

  /** The pieces of text in the chosen tab's panel, in order. */
  async getPanelTexts(): Promise<string[]> {
    return (await this.chosen()).flatMap((tab) => referredTo(tab, 'aria-controls')).flatMap(textsOf);
  }

  private async chosen(): Promise<HTMLElement[]> {
    return (await this.tabs()).filter((tab) => hasState(tab, 'selected'));
  }

  private async tabs(): Promise<HTMLElement[]> {
    return Array.from((await elementOf(this)).querySelectorAll<HTMLElement>('[role=tab]'));
  }
}
