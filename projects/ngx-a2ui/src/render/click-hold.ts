import { DestroyRef, DOCUMENT, inject, Injectable, NgZone, signal } from '@angular/core';
import { pulse } from '../data/cell';

// A drag or a native menu swallows `mouseup`, so other events end a press too.
const EVENTS = ['mousedown', 'mouseup', 'dragend', 'contextmenu', 'keydown'];

/** Knows when a click is under way. Taps count, as browsers send mouse events for them. */
@Injectable({ providedIn: 'root' })
export class ClickHold {
  private down = false;
  private readonly releases = signal(0);

  constructor() {
    const page = inject(DOCUMENT);
    const track = ({ type }: Event): void => {
      if (this.down) pulse(this.releases);
      this.down = type === 'mousedown';
    };
    inject(NgZone).runOutsideAngular(() =>
      EVENTS.forEach((type) => page.addEventListener(type, track, true)),
    );
    inject(DestroyRef).onDestroy(() => EVENTS.forEach((type) => page.removeEventListener(type, track, true)));
  }

  /** Whether a change that moves things has to wait for a click to end. If so, the caller is woken then. */
  mustWait(): boolean {
    // Only a caller that is holding something back listens, so that a click wakes no other.
    if (this.down) this.releases();
    return this.down;
  }
}
