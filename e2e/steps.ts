import { expect, type Tag } from './fixtures';

const field = ({ page }: Tag, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });
const byRole = ({ page }: Tag, { role, name }) => page.getByRole(role, { name, exact: true });
const shownText = ({ page }: Tag) => expect.poll(() => page.locator('body').innerText());

const STEPS = {
  send: (tag: Tag, messages) => tag.send(...messages),
  sendText: (tag: Tag, chunk) => tag.sendText(chunk),
  end: (tag: Tag) => tag.end(),

  fill: (tag: Tag, { label, value }) => field(tag, label).fill(value),
  async type(tag: Tag, { label, text }) {
    await field(tag, label).press('End');
    await tag.page.keyboard.type(text);
  },
  check: (tag: Tag, { label }) => tag.page.getByText(label, { exact: true }).click(),
  // Forced, because a refused button still takes the press.
  click: (tag: Tag, target) => byRole(tag, target).click({ force: true }),

  expectText: (tag: Tag, text) => shownText(tag).toContain(text),
  expectNoText: (tag: Tag, text) => shownText(tag).not.toContain(text),
  expectValue: (tag: Tag, { label, value }) => expect(field(tag, label)).toHaveValue(value),
  expectChecked: (tag: Tag, { label, checked }) =>
    expect(tag.page.getByLabel(label, { exact: true })).toBeChecked({ checked }),
  expectFocus: (tag: Tag, { label }) => expect(field(tag, label)).toBeFocused(),
  expectRole: (tag: Tag, target) => expect(byRole(tag, target)).toHaveCount(target.count),
  async expectAction(tag: Tag, expected) {
    const { name, context } = (await tag.actions()).at(-1) ?? {};
    expect({ name, context }).toEqual(expected);
  },
  expectActionCount: async (tag: Tag, count) => expect(await tag.actions()).toHaveLength(count),
  expectProblem: (tag: Tag, reported) =>
    expect.poll(async () => (await tag.problems()).length > 0).toBe(reported),
};

/** One thing that the agent or the user does, or that must then be true. */
export type Step = Partial<Record<keyof typeof STEPS, unknown>>;

/** Plays steps in order, letting the page settle after each. */
export async function play(tag: Tag, steps: Step[]) {
  for (const [name, argument] of steps.flatMap(Object.entries)) {
    await STEPS[name](tag, argument);
    await tag.stable();
  }
}
