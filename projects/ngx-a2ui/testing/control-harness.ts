import {
  ComponentHarness,
  type ComponentHarnessConstructor,
  type HarnessPredicate,
} from '@angular/cdk/testing';
import { errorsOf, hasState, nameOf } from './accessibility';
import { elementOf } from './dom';
import { type A2uiHarnessFilters, byLabel } from './filters';

/** What every control has. Extend it, with a `hostSelector`, for a control of your own. */
export abstract class A2uiControlHarness extends ComponentHarness {
  /** Finds a control that is in view, by its label. */
  static with<T extends A2uiControlHarness>(
    this: ComponentHarnessConstructor<T>,
    filters: A2uiHarnessFilters = {},
  ): HarnessPredicate<T> {
    return byLabel(this, filters).add('has the role', (harness) => harness.hasRole());
  }

  /** The accessible name. */
  async getLabel(): Promise<string> {
    return nameOf(await elementOf(this));
  }

  /** The messages that show now and are tied to the control. */
  async getErrors(): Promise<string[]> {
    const parts = new Set([await elementOf(this), ...(await this.parts())]);
    return [...parts].map(errorsOf).find((errors) => errors.length > 0) ?? [];
  }

  async isRequired(): Promise<boolean> {
    return [await elementOf(this), ...(await this.parts())].some((part) => hasState(part, 'required'));
  }

  /** Whether it is `disabled` or `aria-disabled`. */
  async isDisabled(): Promise<boolean> {
    const parts = await this.parts();
    return parts.length > 0 && parts.every((part) => hasState(part, 'disabled'));
  }

  async isFocused(): Promise<boolean> {
    return (await this.parts()).some((part) => part.matches(':focus'));
  }

  async focus(): Promise<void> {
    (await this.parts())[0]?.focus();
    await this.forceStabilize();
  }

  /** Leaves the control, entering it first if need be, so that its messages are due. */
  async blur(): Promise<void> {
    if (!(await this.isFocused())) await this.focus();
    for (const part of await this.parts()) part.blur();
    await this.forceStabilize();
  }

  /** The elements that take the focus. */
  protected async parts(): Promise<HTMLElement[]> {
    return [await elementOf(this)];
  }

  /** Rules out an element that the `hostSelector` cannot. */
  protected async hasRole(): Promise<boolean> {
    return true;
  }
}
