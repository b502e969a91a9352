import { A2uiControlHarness } from './control-harness';

/** A button. One that its checks refuse counts as disabled, and a press on it shows why. */
export class A2uiButtonHarness extends A2uiControlHarness {
  static readonly hostSelector = 'button:not([role]), [role=button]';

  async press(): Promise<void> {
    await this.focus();
    await (await this.host()).click();
  }
}
