import { computed, Injectable, resource } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';
import { OFFICIAL_EXAMPLES } from './official';
import { OWN_EXAMPLES } from './own';

/** The chosen example. It lives in the URL's fragment, so that links and the Back button work. */
@Injectable({ providedIn: 'root' })
export class ExampleSelection {
  private readonly fragment = toSignal(fromEvent(window, 'hashchange').pipe(map(() => location.hash)), {
    initialValue: location.hash,
  });

  readonly showsClaim = computed(() => this.fragment() === '#claim');
  readonly groups = [
    { name: 'Start here', entries: OWN_EXAMPLES },
    { name: 'Official examples', entries: OFFICIAL_EXAMPLES },
  ];
  readonly entry = computed(
    () =>
      this.groups.flatMap(({ entries }) => entries).find(({ id }) => `#${id}` === this.fragment()) ??
      OWN_EXAMPLES[0],
  );
  readonly example = resource({ params: this.entry, loader: ({ params }) => params.load() });

  choose(id: string): void {
    location.hash = id;
  }
}
