import type { PropSpecs } from 'ngx-a2ui/protocol';
import type { A2uiNode, A2uiProps, A2uiWidget } from '../render/node-api';

/** What the basic widgets are given. */
export abstract class BasicWidget<Schema extends { props: PropSpecs }> implements A2uiWidget {
  private classes = '';

  constructor(
    protected readonly element: HTMLElement,
    protected readonly props: A2uiProps<Schema['props']>,
    protected readonly node: A2uiNode,
  ) {}

  abstract draw(): void;

  protected setClasses(classes: string): void {
    if (classes !== this.classes) this.element.className = this.classes = classes;
  }
}

/** Gives an attribute a text, or `true` as ARIA has it. Anything empty or false removes it. */
export function setAttribute(element: Element, name: string, value: string | boolean | null): void {
  const text = value ? `${value}` : null;
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** Makes `text` all that an element holds. */
export function setText(element: Element, text: string): void {
  const only = element.firstChild;
  if (!text || only?.nodeType !== 3 || only.nextSibling) element.textContent = text;
  // Changing a text node is cheaper than replacing it.
  else if (only.nodeValue !== text) only.nodeValue = text;
}

/**
 * The first child, after `previous`, that has one of these tags: the server's if it rendered one, or else a new one with
 * the first tag. A password manager may have put elements of its own among the server's.
 */
export function childOf<T extends HTMLElement>(parent: Element, tags: string[], previous?: Element): T {
  let served = previous ? previous.nextElementSibling : parent.firstElementChild;
  while (served && !tags.includes(served.localName)) served = served.nextElementSibling;
  return (served ?? parent.appendChild(parent.ownerDocument.createElement(tags[0]))) as T;
}

/** The id of the element with a node's messages, while there are any. */
export function describerOf(node: A2uiNode): string | null {
  return node.errors().length > 0 || node.notices().length > 0 ? `${node.domId}-errors` : null;
}
