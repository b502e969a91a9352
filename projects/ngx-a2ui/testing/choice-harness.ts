import { hasState, nameOf } from './accessibility';
import { A2uiControlHarness } from './control-harness';
import { click, elementOf, enter, pickByName } from './dom';

const GROUPS = '[role=radiogroup], [role=listbox], [role=group], fieldset, select';
const OPTIONS =
  'input[type=radio], input[type=checkbox], [role=radio], [role=checkbox], [role=option], option';
/** ARIA has no required state for a group of check boxes, so its name ends in this instead. */
const REQUIRED = / ?, required$/;

const isChosen = (option: Element): boolean => hasState(option, 'checked') || hasState(option, 'selected');

/** A choice among options: radio buttons, check boxes, chips or a `<select>`. Options go by their labels. */
export class A2uiChoiceHarness extends A2uiControlHarness {
  static readonly hostSelector = GROUPS;

  override async getLabel(): Promise<string> {
    return (await super.getLabel()).replace(REQUIRED, '');
  }

  override async isRequired(): Promise<boolean> {
    return REQUIRED.test(await super.getLabel()) || super.isRequired();
  }

  /** The options on offer, after any filter. */
  async getOptions(): Promise<string[]> {
    return (await this.options()).map(nameOf);
  }

  /** Those of the options on offer that are chosen. */
  async getValue(): Promise<string[]> {
    return (await this.options()).filter(isChosen).map(nameOf);
  }

  /** Chooses an option, unless it is chosen already. */
  async select(label: string | RegExp): Promise<void> {
    await this.set(label, true);
  }

  /** Takes back one option of a multiple choice. */
  async deselect(label: string | RegExp): Promise<void> {
    await this.set(label, false);
  }

  /** Types into the search box that controls the options, or else the one beside them. */
  async filter(query: string): Promise<void> {
    const group = await elementOf(this);
    const boxes = Array.from(group.ownerDocument.querySelectorAll<HTMLInputElement>('input[aria-controls]'));
    const box =
      boxes.find((input) => input.getAttribute('aria-controls') === group.id) ??
      group.parentElement?.querySelector<HTMLInputElement>('input[type=search]');
    if (!box) throw new Error(`"${await this.getLabel()}" has no search box.`);
    enter(box, query);
    await this.forceStabilize();
  }

  protected override async parts(): Promise<HTMLElement[]> {
    const group = await elementOf(this);
    return group.matches('select') ? [group] : this.options();
  }

  protected override async hasRole(): Promise<boolean> {
    return !(await elementOf(this)).matches('[role=group], fieldset') || (await this.options()).length > 0;
  }

  private async options(): Promise<HTMLElement[]> {
    const group = await elementOf(this);
    const options = Array.from(group.querySelectorAll<HTMLElement>(OPTIONS));
    return options.filter((option) => option.closest(GROUPS) === group);
  }

  private async set(label: string | RegExp, chosen: boolean): Promise<void> {
    const option = pickByName(await this.options(), label);
    if (isChosen(option) === chosen || hasState(option, 'disabled') || (await this.isDisabled())) return;
    if (option instanceof HTMLOptionElement) {
      await this.focus();
      option.selected = chosen;
      await (await this.host()).dispatchEvent('change');
    } else click(option);
    await this.forceStabilize();
  }
}
