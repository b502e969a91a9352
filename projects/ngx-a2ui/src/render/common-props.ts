import type { Node } from '../tree/node';

const ARIA = ['aria-label', 'aria-description'];
/** Elements with no role of their own, on which a name means nothing. */
const GENERIC = /^(div|span)$|-/;
/** The elements that have a role only for the sake of their name. */
const grouped = new WeakSet<Element>();

/** The props that every component has, as they are at one moment. */
interface CommonProps {
  readonly weight: number | undefined;
  readonly aria: readonly (string | null)[];
}

export const NO_COMMON_PROPS: CommonProps = { weight: undefined, aria: [null, null] };

export function readCommonProps(node: Node): CommonProps {
  return { weight: node.blueprint()?.weight, aria: [node.aria('ariaLabel'), node.aria('ariaDescription')] };
}

export function applyWeight(element: Element | undefined, weight: number | undefined): void {
  if (element) (element as HTMLElement).style.flex = String(weight ?? '');
}

/** Applies what has changed to the first element of a view. A view that asks for its name places that itself. */
export function applyCommonProps(node: Node, element: Element, before: CommonProps, now: CommonProps): void {
  if (now.weight !== before.weight) applyWeight(element, now.weight);
  ARIA.forEach((attribute, i) => {
    const text = now.aria[i];
    if (node.namesItself || text === before.aria[i]) return;
    if (text === null) return element.removeAttribute(attribute);
    element.setAttribute(attribute, text);
    if (GENERIC.test(element.localName) && !element.hasAttribute('role')) {
      element.setAttribute('role', 'group');
      grouped.add(element);
    }
  });
  if (now.aria.every((text) => text === null) && grouped.delete(element)) element.removeAttribute('role');
}
