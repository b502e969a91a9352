import {
  computed,
  DestroyRef,
  DOCUMENT,
  inject,
  Injectable,
  NgZone,
  signal,
  type Signal,
} from '@angular/core';
import { A2uiNode } from '../../render/node-api';

// A drag or a native menu swallows `mouseup`, so other events end a press too.
const EVENTS = ['mousedown', 'mouseup', 'dragend', 'contextmenu', 'keydown'];

/** Knows when a click is under way. Taps count, as browsers send mouse events for them. */
@Injectable({ providedIn: 'root' })
class Press {
  private down = false;
  private readonly releases = signal(0);

  constructor() {
    const page = inject(DOCUMENT);
    const track = ({ type }: Event): void => {
      if (this.down) this.releases.update((count) => count + 1);
      this.down = type === 'mousedown';
    };
    inject(NgZone).runOutsideAngular(() =>
      EVENTS.forEach((type) => page.addEventListener(type, track, true)),
    );
    inject(DestroyRef).onDestroy(() => EVENTS.forEach((type) => page.removeEventListener(type, track, true)));
  }

  /** Follows `source`, but holds a change back until the click in progress is over. */
  hold<T>(source: () => T): Signal<T> {
    let shown: T | undefined;
    return computed(() => {
      const next = source();
      // Only a signal that is holding something back listens, so that a click wakes no other.
      if (this.down && shown !== undefined) this.releases();
      else shown = next;
      return shown;
    });
  }
}

/**
 * A field's `node.errors()`, held back while a click is under way. Pressing a button blurs the field, and a message
 * shown at once would push the button from under the pointer.
 */
export function injectShownErrors(): Signal<readonly string[]> {
  const node = inject(A2uiNode);
  return inject(Press).hold(() => node.errors());
}
