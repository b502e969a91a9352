import { afterEveryRender, DestroyRef, inject } from '@angular/core';
import { DEHYDRATED } from './hydration';

type Control = HTMLInputElement;

const CONTROLS = 'input:not([type=file]), textarea, select:not([multiple])';

const isCheckable = ({ type }: Control): boolean => type === 'checkbox' || type === 'radio';

function isEdited(control: Control): boolean {
  if (isCheckable(control)) return control.checked !== control.defaultChecked;
  // The browser tidies what it is given, such as a range's value that lies between two steps.
  const untouched = control.cloneNode(true) as Control;
  // A copy of a `<select>` starts from its default.
  if (control.localName !== 'select') untouched.value = control.defaultValue;
  return control.value !== untouched.value;
}

/**
 * Event replay would toggle a box a second time, or go back to an earlier choice. It reads `jsaction` to find listeners,
 * and `ngb` to find the `@defer` block of an event that it has queued already.
 */
function skipReplay(control: Control, tag: Element): void {
  control.removeAttribute('jsaction');
  control.removeAttribute('ngb');
  // A component around it would take the native event for its own `(change)` output. What is around an edited one
  // hears a click when that is entered again.
  const skipped = isEdited(control) ? /\b(change|click):;/g : /\bchange:;/;
  for (let at = control.parentElement; at && at !== tag; at = at.parentElement) {
    const events = at.getAttribute('jsaction');
    if (!events) continue;
    const rest = events.replace(skipped, '');
    at.setAttribute('jsaction', rest);
    if (!rest) at.removeAttribute('ngb');
  }
}

/** Returns what enters a control's present state into a live one, the way that the user would. */
function record({ checked, value, selectionStart, selectionEnd }: Control): (live: Control) => void {
  return (live) => {
    if (isCheckable(live)) {
      // A radio button is turned off by the choice of another.
      if (!checked && live.type === 'radio') return;
      live.checked = !checked;
      return live.click();
    }
    const hasFocus = live.matches(':focus');
    live.value = value;
    if (typeof selectionStart === 'number' && hasFocus) live.setSelectionRange(selectionStart, selectionEnd);
    for (const type of ['input', 'change']) live.dispatchEvent(new Event(type, { bubbles: true }));
    if (!hasFocus) live.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
  };
}

export function hasEdits(served: Element): boolean {
  return [...served.querySelectorAll<Control>(CONTROLS)].some(isEdited);
}

/** Hands the edits and the focus in a server's component on to a new one that takes its place. */
export function handOver(served: Element, successor: Element): void {
  const successors = successor.querySelectorAll<Control>(CONTROLS);
  served.querySelectorAll<Control>(CONTROLS).forEach((control, index) => {
    const live = successors[index];
    if (live?.type !== control.type) return;
    if (control.matches(':focus')) live.focus({ preventScroll: true });
    if (isEdited(control)) record(control)(live);
  });
}

/**
 * Hydration overwrites what the user has entered in the server's HTML. This notes it beforehand, and enters it again
 * once its control is live, before the next paint. Call it in the tag's injection context.
 */
export function keepEarlyEdits(tag: HTMLElement): void {
  const edits = new Map<Control, (live: Control) => void>();
  const note = (control: Control): void => {
    if (isCheckable(control)) skipReplay(control, tag);
    if (isEdited(control)) edits.set(control, record(control));
    else edits.delete(control);
  };
  const noteAll = (within: Element | null): void => within?.querySelectorAll<Control>(CONTROLS).forEach(note);
  // A lazy component is hydrated after the rest.
  const listener = ({ target }: Event): void => noteAll((target as Element).closest(DEHYDRATED));
  const stop = (): void => tag.removeEventListener('input', listener, true);

  noteAll(tag);
  tag.addEventListener('input', listener, true);
  inject(DestroyRef).onDestroy(stop);
  const watcher = afterEveryRender(() => {
    for (const [control, enter] of edits) {
      if (control.closest(DEHYDRATED)) continue;
      edits.delete(control);
      enter(control);
    }
    if (tag.querySelector(DEHYDRATED)) return;
    stop();
    watcher.destroy();
  });
}
