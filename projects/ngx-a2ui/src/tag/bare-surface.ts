import { NgTemplateOutlet } from '@angular/common';
import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  EventEmitter,
  inject,
  input,
  NgZone,
  type OnChanges,
  Output,
  output,
  type OutputRef,
  type Signal,
  signal,
  type TemplateRef,
  ViewEncapsulation,
} from '@angular/core';
import type {
  A2uiActionMessage,
  A2uiClientMessage,
  A2uiClientMetadata,
  A2uiProblem,
} from 'ngx-a2ui/protocol';
import { type Subject, Subscription } from 'rxjs';
import type { A2uiCatalog } from '../catalog/catalog';
import { TemplateRegistry } from '../catalog/component-template';
import { isSameList } from '../data/json';
import { injectEnvironment } from '../options';
import { A2uiOutlet } from '../render/outlet';
import { Anchor } from '../render/run';
import { A2uiCatalogStyles, A2uiFrame } from './frame';
import { TagHost } from './tag-host';
import { TagInputs } from './tag-inputs';
import type { A2uiAgentPort } from '../outbound/agents';
import type { A2uiChunk, A2uiStream } from '../feed/sources';
import { type A2uiStore, Store } from '../store/store';
import type { A2uiSurfaceState } from '../store/surface-state';

/**
 * The tag without the basic catalog. Import it in place of `A2uiSurface`, and name your catalogs in `provideA2ui`,
 * to keep the basic components out of your bundle.
 */
@Component({
  selector: 'a2ui-surface',
  imports: [A2uiCatalogStyles, A2uiFrame, A2uiOutlet, Anchor, NgTemplateOutlet],
  providers: [TemplateRegistry],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  host: { '[attr.aria-busy]': 'shownStore().busy() || null' },
  templateUrl: './surface.html',
  styleUrls: ['./surface.css', './frame.css'],
})
export class A2uiBareSurface implements OnChanges {
  /** Text, bytes or messages as they arrive. A new value starts afresh; `null` stops and keeps what is shown. */
  readonly stream = input<A2uiStream | null>();
  /** Messages already at hand, or a tool result that holds them. An array that extends the last one applies only its tail. */
  readonly messages = input<readonly A2uiChunk[] | A2uiChunk | null>();
  /** An agent from `ngx-a2ui/transport`: its replies come in, and actions go back. A new one starts afresh. */
  readonly agent = input<A2uiAgentPort | null>();
  /** A store to show instead of the tag's own. */
  readonly store = input<A2uiStore | null>();
  /** The one surface to show. Without it, every surface shows, oldest first. */
  readonly surfaceId = input<string | null>();
  /** Locks the inputs and actions, as for a form that has been answered. */
  readonly disabled = input(false, { transform: booleanAttribute });
  /** Shows from the start of a stream until it has something to show, in place of the built-in placeholder. */
  readonly loading = input<TemplateRef<unknown> | null>();

  // Unlike output(), an EventEmitter can tell whether anyone listens.
  private readonly told = new EventEmitter<A2uiClientMessage>();
  private readonly problems = new EventEmitter<A2uiProblem>();
  /** The message for the agent about a press in this tag. */
  readonly action = output<A2uiActionMessage>();
  /** The other messages for the agent: in protocol 1.0, function calls and the answers to its own. */
  @Output() readonly outgoing: OutputRef<A2uiClientMessage> = this.told;
  /** What was wrong and where, once for each cause. */
  @Output() readonly problem: OutputRef<A2uiProblem> = this.problems;
  /** The text around the messages, piece by piece, for a chat to show. */
  readonly prose = output<string>();

  private readonly zone = inject(NgZone);
  private readonly environment = { catalogs: this.defaultCatalogs(), ...injectEnvironment() };
  private readonly ownStore = new Store();
  private inputs: TagInputs | undefined;
  private listening = new Subscription();

  protected readonly shownStore = signal(this.ownStore);
  /** For `ngx-a2ui/forms` only. */
  readonly ɵcontrol = {
    disabled: signal(false),
    report: (problem: A2uiProblem): void => this.shownStore().report(problem),
  };
  protected readonly host = new TagHost(
    computed(() => this.disabled() || this.ɵcontrol.disabled()),
    (surface, message) => {
      surface.origin ??= this.agent() ?? undefined;
      surface.send(message);
      this.action.emit(message);
    },
  );
  protected readonly trees = computed(
    () => {
      const [store, id] = [this.shownStore(), this.surfaceId()];
      const shown = id == null ? store.opened() : [store.findOpened(id)];
      return shown.flatMap((surface) => (surface ? this.host.treeOf(surface) : []));
    },
    { equal: isSameList },
  );
  /** The surfaces that it shows, oldest first. */
  readonly surfaces: Signal<readonly A2uiSurfaceState[]> = computed(() =>
    this.trees().map(({ surface }) => surface.state),
  );
  /** The surface that it shows, unless there is none or there are several. */
  readonly surface = computed(() => (this.surfaces().length === 1 ? this.surfaces()[0] : undefined));
  protected readonly isLoading = computed(() => {
    const [store, trees] = [this.shownStore(), this.trees()];
    if (trees.length > 0) return trees.some((tree) => tree.surface.streaming() && !tree.root());
    // A reply may be all prose, so the built-in placeholder waits for the first sign of a message.
    return this.loading() ? store.feeds().length > 0 : store.busy();
  });

  constructor() {
    this.ownStore.settings.fillIn(this.environment);
    inject(DestroyRef).onDestroy(() => {
      this.release();
      this.ownStore.destroy();
    });
  }

  ngOnChanges(): void {
    const store = (this.store() ?? this.ownStore) as Store;
    const inputs = this.inputs?.store === store ? this.inputs : this.show(store);
    // Outside the zone, a chunk costs no check of the whole app and an open stream does not keep it unstable.
    this.zone.runOutsideAngular(() => inputs.update(this.stream(), this.agent(), this.messages()));
  }

  /** What goes beside each message to the agent: the capabilities, and the data of `sendDataModel` surfaces. */
  metadata(): A2uiClientMetadata {
    return this.shownStore().metadata();
  }

  /** Shows the message of every failing check and focuses the first such field. Returns whether there was one. */
  revealErrors(): boolean {
    for (const surface of this.surfaces()) surface.setTouched(true);
    const field = this.trees()
      .flatMap((tree) => tree.fields())
      .find((node) => node.invalid());
    if (field) this.host.reveal(field);
    return field !== undefined;
  }

  protected defaultCatalogs(): readonly A2uiCatalog[] | undefined {
    return undefined;
  }

  private show(store: Store): TagInputs {
    this.release();
    this.ownStore.clear();
    store.settings.fillIn(this.environment);
    const catalogs = store.settings.catalogs();
    if (!catalogs?.length) throw new Error('<a2ui-surface> has no catalog. Name one in provideA2ui().');
    this.host.views.addStyles(catalogs);
    this.shownStore.set(store);
    this.listening = store.prose.subscribe((text) => this.zone.run(() => this.prose.emit(text)));
    const pass = <T>(to: Subject<T>, value: T, surfaceId: string | undefined): boolean => {
      const id = this.surfaceId();
      const heard = to.observed && (id == null || (surfaceId ?? id) === id);
      if (heard) this.zone.run(() => to.next(value));
      return heard;
    };
    const courier = (message: A2uiClientMessage): boolean =>
      pass(
        this.told,
        message,
        'callAgentFunction' in message ? message.callAgentFunction.surfaceId : undefined,
      );
    store.couriers.add(courier);
    this.listening.add(() => store.couriers.delete(courier));
    this.listening.add(store.log.listen((problem) => pass(this.problems, problem, problem.surfaceId)));
    return (this.inputs = new TagInputs(store, store !== this.ownStore));
  }

  private release(): void {
    this.inputs?.stop();
    this.listening.unsubscribe();
  }
}
