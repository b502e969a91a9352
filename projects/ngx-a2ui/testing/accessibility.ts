// What assistive technology makes of an element, as far as the harnesses need it.

// Not every `aria-hidden`: an overlay puts that on the whole page behind it, which a test still reads.
const OUT_OF_VIEW = '[hidden], [inert], dialog:not([open]), [role=tabpanel][aria-hidden=true]';
/** A label may wrap these, and they are no part of its text. */
const UNSPOKEN = '[aria-hidden=true], [hidden], input, select, textarea, style';

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function isInView(element: Element): boolean {
  return element.isConnected && !element.closest(OUT_OF_VIEW);
}

/** Whether an ARIA state, or the native attribute of the same name, is on. */
export function hasState(element: Element, state: 'disabled' | 'required' | 'checked' | 'selected'): boolean {
  return Reflect.get(element, state) === true || element.getAttribute(`aria-${state}`) === 'true';
}

/** The elements whose ids an attribute lists. */
export function referredTo(element: Element, attribute: string): HTMLElement[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById?.(id) ?? []);
}

function spoken(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  if (!(node instanceof Element) || node.matches(UNSPOKEN)) return '';
  return node.getAttribute('aria-label') ?? node.getAttribute('alt') ?? content(node);
}

function content(element: Element): string {
  return Array.from(element.childNodes, spoken).join('');
}

/** The accessible name, from the first source that gives one. */
export function nameOf(element: Element): string {
  const labels = (element as HTMLInputElement).labels ?? element.querySelectorAll(':scope > legend');
  const sources = [
    referredTo(element, 'aria-labelledby').map(content).join(' '),
    element.getAttribute('aria-label') ?? '',
    Array.from(labels, content).join(' '),
    element.matches(
      'button, option, [role=button], [role=tab], [role=option], [role=checkbox], [role=radio], [role=switch]',
    )
      ? content(element)
      : '',
    element.getAttribute('title') ?? '',
  ];
  return sources.map(tidy).find(Boolean) ?? '';
}

/** Each piece of text in view inside an element, in order. */
export function textsOf(element: Element): string[] {
  if (element.matches(`${OUT_OF_VIEW}, style`)) return [];
  return Array.from(element.childNodes).flatMap((node) => {
    if (node instanceof Element) return textsOf(node);
    return (node.nodeType === Node.TEXT_NODE && tidy(node.textContent ?? '')) || [];
  });
}

function messagesIn(element: Element): string[] {
  const lines = Array.from(element.children);
  if (lines.length > 0 && lines.every((line) => line.matches('div, p, ul, li')))
    return lines.flatMap(messagesIn);
  return content(element).split('\n').map(tidy).filter(Boolean);
}

/** The messages tied to a control. A description is one if it is announced, or the control says it is invalid. */
export function errorsOf(element: Element): string[] {
  const invalid = element.getAttribute('aria-invalid') === 'true';
  const named = invalid ? referredTo(element, 'aria-errormessage') : [];
  const described = referredTo(element, 'aria-describedby').filter(
    (part) => !part.querySelector('.a2ui-notice'),
  );
  // Material announces its hints as it does its errors.
  const announced = described.filter(
    (part) => part.closest('[aria-live], [role=alert]') && !part.matches('mat-hint'),
  );
  const parts = [named, announced, invalid ? described : []].find((found) => found.length > 0) ?? [];
  return parts.flatMap(messagesIn);
}
