import type { ComponentHarness } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { nameOf } from './accessibility';

/** A harness's element, once the page has caught up. Labels and descriptions lie outside what a `TestElement` reaches. */
export async function elementOf<T extends HTMLElement = HTMLElement>(harness: ComponentHarness): Promise<T> {
  const host = await harness.host();
  // Every read through a `TestElement` waits for change detection first.
  await host.getAttribute('role');
  return TestbedHarnessEnvironment.getNativeElement(host) as T;
}

/** Focuses an input and replaces its content, unless a user could not. */
export function enter(input: HTMLInputElement, value: string): void {
  if (input.disabled || input.readOnly) return;
  input.focus();
  input.value = value;
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Clicks as a user does, which moves the focus first. */
export function click(element: HTMLElement): void {
  element.focus();
  element.click();
}

/** The first of `elements` with this name. The error lists the names that there are. */
export function pickByName<T extends Element>(elements: readonly T[], label: string | RegExp): T {
  const names = elements.map(nameOf);
  const index = names.findIndex((name) => (typeof label === 'string' ? name === label : label.test(name)));
  if (index < 0) throw new Error(`Nothing is labelled "${label}". There are: ${JSON.stringify(names)}.`);
  return elements[index];
}
