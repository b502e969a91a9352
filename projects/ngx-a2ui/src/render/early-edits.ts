import { afterEveryRender, DestroyRef, inject } from '@angular/core';
import { DEHYDRATED } from './hydration';

type Control = HTMLInputElement;

const CONTROLS = 'input:not([type=file]), textarea';

const isCheckable = ({ type }: Control): boolean => type === 'checkbox' || type === 'radio';

function isEdited(control: Control): boolean {
  if (isCheckable(control)) return control.checked !== control.defaultChecked;
  // The browser tidies what it is given, such as a range's value that lies between two steps.
  const untouched = control.cloneNode() as Control;
  untouched.value = control.defaultValue;
  return control.value !== untouched.value;
}

/** Event replay would toggle a box a second time, or go back to an earlier choice. It reads `jsaction` to find listeners. */
function skipReplay(control: Control, tag: Element): void {
  control.removeAttribute('jsaction');
  // A component around it would take the native event for its own `(change)` output.
  for (let at = control.parentElement; at && at !== tag; at = at.parentElement) {
    const events = at.getAttribute('jsaction');
    if (events) at.setAttribute('jsaction', events.replace(/\bchange:;/, ''));
  }
}

/** Returns what enters a control's present state again, the way that the user would. */
function record(control: Control): () => void {
  const { checked, value, selectionStart, selectionEnd } = control;
  return () => {
    if (isCheckable(control)) {
      // A radio button is turned off by the choice of another.
      if (!checked && control.type === 'radio') return;
      control.checked = !checked;
      return control.click();
    }
    control.value = value;
    if (selectionStart !== null && control.matches(':focus'))
      control.setSelectionRange(selectionStart, selectionEnd);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  };
}

/**
 * Hydration overwrites what the user has entered in the server's HTML. This notes it beforehand, and enters it again
 * once its control is live, before the next paint. Call it in the tag's injection context.
 */
export function keepEarlyEdits(tag: HTMLElement): void {
  const edits = new Map<Control, () => void>();
  const note = (control: Control): void => {
    if (isCheckable(control)) skipReplay(control, tag);
    if (isEdited(control)) edits.set(control, record(control));
    else edits.delete(control);
  };
  const noteAll = (within: Element | null): void => within?.querySelectorAll<Control>(CONTROLS).forEach(note);
  // A lazy component and the later rows of a long list are hydrated after the rest.
  const listener = ({ target }: Event): void => noteAll((target as Element).closest(DEHYDRATED));
  const stop = (): void => tag.removeEventListener('input', listener, true);

  noteAll(tag);
  tag.addEventListener('input', listener, true);
  inject(DestroyRef).onDestroy(stop);
  const watcher = afterEveryRender(() => {
    for (const [control, enter] of edits) {
      if (control.closest(DEHYDRATED)) continue;
      edits.delete(control);
      enter();
    }
    if (tag.querySelector(DEHYDRATED)) return;
    stop();
    watcher.destroy();
  });
}
