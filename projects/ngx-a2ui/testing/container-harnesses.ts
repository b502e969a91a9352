import { ContentContainerComponentHarness, type HarnessPredicate } from '@angular/cdk/testing';
import { isInView, nameOf, textsOf } from './accessibility';
import { A2uiButtonHarness } from './button-harness';
import { A2uiChoiceHarness } from './choice-harness';
import { A2uiDateTimeHarness } from './date-time-harness';
import { elementOf } from './dom';
import { A2uiCheckboxHarness, A2uiSliderHarness, A2uiTextFieldHarness } from './field-harnesses';
import { type A2uiHarnessFilters, byLabel } from './filters';
import { A2uiTabsHarness } from './tabs-harness';

type Label = string | RegExp;

/** Finds the controls in view inside an element. Each finder gives the first match, and rejects if there is none. */
export abstract class ContainerHarness extends ContentContainerComponentHarness {
  /** The pieces of text in view, in order. */
  async getTexts(): Promise<string[]> {
    return textsOf(await elementOf(this));
  }

  textField(label?: Label): Promise<A2uiTextFieldHarness> {
    return this.getHarness(A2uiTextFieldHarness.with({ label }));
  }

  checkbox(label?: Label): Promise<A2uiCheckboxHarness> {
    return this.getHarness(A2uiCheckboxHarness.with({ label }));
  }

  choice(label?: Label): Promise<A2uiChoiceHarness> {
    return this.getHarness(A2uiChoiceHarness.with({ label }));
  }

  slider(label?: Label): Promise<A2uiSliderHarness> {
    return this.getHarness(A2uiSliderHarness.with({ label }));
  }

  dateTime(label?: Label): Promise<A2uiDateTimeHarness> {
    return this.getHarness(A2uiDateTimeHarness.with({ label }));
  }

  button(label?: Label): Promise<A2uiButtonHarness> {
    return this.getHarness(A2uiButtonHarness.with({ label }));
  }

  /** The set of tabs that has a tab with this title. */
  tabs(tab?: string): Promise<A2uiTabsHarness> {
    return this.getHarness(A2uiTabsHarness.with({ tab }));
  }

  /** Presses the button with this label. */
  async press(label: Label): Promise<void> {
    await (await this.button(label)).press();
  }
}

/** An open dialog. It may be in an overlay, so get it from `surface.dialog()` or a document root loader. */
export class A2uiDialogHarness extends ContainerHarness {
  static readonly hostSelector = 'dialog[open], [role=dialog], [role=alertdialog]';

  /** Finds an open dialog by its label. */
  static with(filters: A2uiHarnessFilters = {}): HarnessPredicate<A2uiDialogHarness> {
    return byLabel(this, filters);
  }

  /** The accessible name. */
  async getLabel(): Promise<string> {
    return nameOf(await elementOf(this));
  }

  async isOpen(): Promise<boolean> {
    return isInView(await elementOf(this));
  }

  /** Presses the close button. Give its label if you have translated it. */
  close(label: Label = 'Close'): Promise<void> {
    return this.press(label);
  }
}

/**
 * An `<a2ui-surface>`, with any catalog.
 *
 * ```ts
 * const surface = await TestbedHarnessEnvironment.loader(fixture).getHarness(A2uiSurfaceHarness);
 * await (await surface.textField('City')).setValue('Oslo');
 * await surface.press('Send');
 * ```
 */
export class A2uiSurfaceHarness extends ContainerHarness {
  static readonly hostSelector = 'a2ui-surface';

  /** Whether it says that more is on its way, with `aria-busy`. */
  async isBusy(): Promise<boolean> {
    return (await elementOf(this)).getAttribute('aria-busy') === 'true';
  }

  /** The open dialog, anywhere in the page. */
  dialog(label?: Label): Promise<A2uiDialogHarness> {
    return this.documentRootLocatorFactory().locatorFor(A2uiDialogHarness.with({ label }))();
  }
}
