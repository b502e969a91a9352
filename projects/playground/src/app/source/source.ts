import { computed, effect, inject, Injectable, resource, signal } from '@angular/core';
import { fromEvent } from 'rxjs';
import type { Example, ExampleEntry } from '../examples/example';
import { OFFICIAL_EXAMPLES, OFFICIAL_EXAMPLES_V1 } from '../examples/official';
import { OWN_EXAMPLES } from '../examples/own';
import { Player } from '../stream/player';

const PAGES = ['claim', 'agent'] as const;
const YOURS = 'yours';
const STORAGE_KEY = 'ngx-a2ui-playground-stream';

function yours(text: string): ExampleEntry {
  const description = 'Shown as it ends. Step back, or replay it.';
  return { id: YOURS, title: 'Your stream', load: async () => ({ description, text }) };
}

/** Where the player's text comes from. The choice lives in the URL's fragment, so that links and Back work. */
@Injectable({ providedIn: 'root' })
export class Source {
  private readonly fragment = signal(location.hash);
  private readonly own = signal<readonly ExampleEntry[]>([]);

  readonly page = computed(() => PAGES.find((page) => `#${page}` === this.fragment()) ?? 'debugger');
  /** The id to which the debugger's link leads: the user's own stream, once there is one. */
  readonly home = computed(() => (this.own()[0] ?? OWN_EXAMPLES[0]).id);
  readonly groups = computed(() => [
    { name: 'Start here', entries: [...this.own(), ...OWN_EXAMPLES] },
    { name: 'Official examples', entries: OFFICIAL_EXAMPLES },
    { name: 'Official examples, protocol 1.0', entries: OFFICIAL_EXAMPLES_V1 },
  ]);
  readonly entry = computed(
    () =>
      this.groups()
        .flatMap(({ entries }) => entries)
        .find(({ id }) => `#${id}` === this.fragment()) ?? OWN_EXAMPLES[0],
  );
  private readonly loading = resource({ params: this.entry, loader: ({ params }) => params.load() });
  readonly example = computed(() => (this.loading.hasValue() ? this.loading.value() : undefined));
  readonly error = this.loading.error;

  constructor() {
    const player = inject(Player);
    const saved = sessionStorage.getItem(STORAGE_KEY);
    if (saved) this.own.set([yours(saved)]);
    fromEvent(window, 'hashchange').subscribe(() => this.fragment.set(location.hash));
    effect((onCleanup) => {
      const text = this.page() !== 'debugger' ? '' : (this.example()?.text ?? '');
      const play = this.entry().id !== YOURS;
      // Straight after a render, Angular renders again between microtasks, which would be once for each message.
      const timer = setTimeout(() => player.load(text, { play }));
      onCleanup(() => clearTimeout(timer));
    });
  }

  choose(id: string): void {
    location.hash = id;
    this.fragment.set(location.hash);
  }

  /** Shows the user's own text, and keeps it for a reload. */
  useText(text: string): void {
    this.show(yours(text));
    this.keep(text);
  }

  useFile(file: File): void {
    const load = async (): Promise<Example> => yours(this.keep(await file.text())).load();
    this.show({ id: YOURS, title: file.name, load });
  }

  private show(entry: ExampleEntry): void {
    this.own.set([entry]);
    this.choose(YOURS);
  }

  private keep(text: string): string {
    try {
      sessionStorage.setItem(STORAGE_KEY, text);
    } catch {
      // It is over the quota, and a reload must not bring back an older text in its place.
      sessionStorage.removeItem(STORAGE_KEY);
    }
    return text;
  }
}
