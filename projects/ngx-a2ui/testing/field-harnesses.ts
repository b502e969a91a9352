import { TestKey } from '@angular/cdk/testing';
import { hasState } from './accessibility';
import { A2uiControlHarness } from './control-harness';
import { PICKERS } from './date-time-harness';
import { click, elementOf, enter } from './dom';

const TEXT_TYPES = ['text', 'number', 'password', 'email', 'tel', 'url'];

/** A text input of one or several lines. */
export class A2uiTextFieldHarness extends A2uiControlHarness {
  static readonly hostSelector = `textarea, input:not([type]), ${TEXT_TYPES.map((type) => `input[type=${type}]`).join()}`;

  async getValue(): Promise<string> {
    return (await elementOf<HTMLInputElement>(this)).value;
  }

  /** Replaces the text. The focus stays in the field until `blur`. */
  async setValue(value: string): Promise<void> {
    enter(await elementOf(this), value);
    await this.forceStabilize();
  }

  /** The input's type, such as `text` or `password`, or else `textarea`. */
  async getType(): Promise<string> {
    return (await elementOf<HTMLInputElement>(this)).type;
  }

  async pressEnter(): Promise<void> {
    await (await this.host()).sendKeys(TestKey.ENTER);
  }

  protected override async hasRole(): Promise<boolean> {
    return !(await elementOf(this)).matches(PICKERS);
  }
}

/** A box to tick, or a switch. */
export class A2uiCheckboxHarness extends A2uiControlHarness {
  static readonly hostSelector = 'input[type=checkbox], [role=checkbox], [role=switch]';

  async getValue(): Promise<boolean> {
    return hasState(await elementOf(this), 'checked');
  }

  /** Clicks it, unless it is in that state already. */
  async setValue(checked: boolean): Promise<void> {
    if ((await this.getValue()) !== checked) click(await elementOf(this));
    await this.forceStabilize();
  }
}

/** A slider that is built on a range input. */
export class A2uiSliderHarness extends A2uiControlHarness {
  static readonly hostSelector = 'input[type=range]';

  async getValue(): Promise<number> {
    return Number((await elementOf<HTMLInputElement>(this)).value);
  }

  async setValue(value: number): Promise<void> {
    enter(await elementOf(this), String(value));
    await this.forceStabilize();
  }

  async getRange(): Promise<{ min: number; max: number }> {
    const { min, max } = await elementOf<HTMLInputElement>(this);
    return { min: Number(min), max: Number(max || 100) };
  }
}
