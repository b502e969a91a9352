import { assertInInjectionContext, computed, type Signal, signal, untracked } from '@angular/core';
import {
  type A2uiActionMessage,
  type A2uiClientMessage,
  type A2uiClientMetadata,
  type A2uiProblem,
  describeError,
  overLimit,
  quote,
} from 'ngx-a2ui/protocol/internal';
import { type Observable, Subject, Subscription } from 'rxjs';
import { pulse } from '../data/cell';
import { type A2uiOptions, injectEnvironment } from '../options';
import { type A2uiAgentPort, Agents, type Origin } from '../outbound/agents';
import { Feed } from '../feed/feed';
import { describeClient } from '../outbound/metadata';
import { ProblemLog } from './problem-log';
import { RendererCalls } from '../outbound/renderer-calls';
import { Settings } from './settings';
import { type A2uiSnapshot, readSnapshot, takeSnapshot } from './snapshot';
import { type A2uiChunk, type A2uiStream, toObservable } from '../feed/sources';
import { Surface, type SurfaceOwner } from './surface';
import type { A2uiSurfaceState } from './surface-state';

/** The surfaces of a conversation. Feed it any number of streams, and show it in any number of tags. */
export interface A2uiStore {
  /** The surfaces, oldest first. */
  readonly surfaces: Signal<readonly A2uiSurfaceState[]>;
  /** Every action, whichever tag it came from. */
  readonly actions: Observable<A2uiActionMessage>;
  /** The other messages for the agent: in protocol 1.0, function calls and the answers to its own. */
  readonly outgoing: Observable<A2uiClientMessage>;
  readonly problems: Observable<A2uiProblem>;
  /** The text around the messages, piece by piece, for a chat to show. */
  readonly prose: Observable<string>;
  /** Whether a message has begun and not ended. */
  readonly busy: Signal<boolean>;
  /** One surface, or undefined while there is none with this id. Tracked like a signal. */
  surface(id: string): A2uiSurfaceState | undefined;
  /** Applies messages at once. More may follow, so nothing is reported as missing. */
  apply(messages: A2uiChunk): void;
  /** Applies a stream as it arrives. Unsubscribe to stop early; what it has shown stays. */
  connect(stream: A2uiStream): Subscription;
  /** What goes beside each message to the agent: the capabilities, and the data of `sendDataModel` surfaces. */
  metadata(): A2uiClientMetadata;
  /** The surfaces with the user's edits, as JSON to keep. What was ever bound to an `obscured` field is left out. */
  snapshot(): A2uiSnapshot;
  /** Brings back a snapshot's surfaces, in place of any with their ids. For a bad one it throws and changes nothing. */
  restore(snapshot: A2uiSnapshot | string): void;
  /** Removes every surface. */
  clear(): void;
  /** Stops every stream, removes every surface and completes the observables. */
  destroy(): void;
}

export class Store implements A2uiStore, SurfaceOwner {
  readonly settings = new Settings();
  readonly log = new ProblemLog(this.settings);
  readonly agents = new Agents(this);
  private readonly sent = new Subject<A2uiActionMessage>();
  private readonly told = new Subject<A2uiClientMessage>();
  /** The tags that would pass such a message on. The first that does is the only one to. */
  readonly couriers = new Set<(message: A2uiClientMessage) => boolean>();
  readonly calls = new RendererCalls(this);
  readonly words = new Subject<string>();
  /** The streams that are open. */
  readonly feeds = signal<readonly Feed[]>([]);
  private readonly connections = new Subscription();
  /** In order of creation. It also holds those whose `createSurface` is yet to come. */
  private readonly byId = new Map<string, Surface>();
  private readonly membership = signal(0);
  private serials = 0;

  readonly actions = this.sent.asObservable();
  readonly outgoing = this.told.asObservable();
  readonly problems = this.log.problems.asObservable();
  readonly prose = this.words.asObservable();
  readonly busy = computed(() => this.feeds().some((feed) => feed.unfinished()));
  /** The surfaces whose `createSurface` has come. */
  readonly opened = computed(() => {
    this.membership();
    return [...this.byId.values()].filter((surface) => surface.creation());
  });
  readonly surfaces = computed(() => this.opened().map(({ state }) => state));

  surface(id: string): A2uiSurfaceState | undefined {
    return this.findOpened(id)?.state;
  }

  /** A surface whose `createSurface` has come. Tracked. */
  findOpened(id: string): Surface | undefined {
    const surface = this.byId.get(id);
    // The tag of one surface in a long chat need not hear of each new one.
    if (surface?.creation() && !surface.removed()) return surface;
    return void this.membership();
  }

  apply(messages: A2uiChunk): void {
    this.applyAll(messages);
  }

  /** Applies messages at once, and returns the surfaces that they reached. */
  applyAll(messages: A2uiChunk): ReadonlySet<Surface> {
    const feed = new Feed(this, undefined);
    feed.push(messages);
    feed.end();
    return feed.surfaces;
  }

  /** Reports what a surface still lacks, unless more may be on its way. */
  settle(surface: Surface): void {
    if (surface.removed() || surface.streaming()) return;
    if (surface.creation()) return surface.settle();
    this.remove(surface);
    const message = `The stream updates surface ${quote(surface.id)} but has no "createSurface" for it.`;
    surface.report({ code: 'SURFACE_NOT_FOUND', message, path: '/surfaceId' });
  }

  connect(stream: A2uiStream): Subscription {
    return this.connectFrom('stream', stream);
  }

  connectFrom(origin: Origin, stream: A2uiStream): Subscription {
    const feed = new Feed(this, origin);
    untracked(() => this.feeds.update((feeds) => [...feeds, feed]));
    const subscription = untracked(() =>
      toObservable(stream).subscribe({
        next: (chunk) => feed.push(chunk),
        complete: () => {
          feed.end();
          untracked(() => feed.surfaces.forEach((surface) => this.settle(surface)));
        },
        error: (error) => {
          const { message } = describeError(error, 'STREAM_FAILED');
          this.report({ code: 'STREAM_FAILED', message: `The stream failed: ${message}` });
        },
      }),
    );
    subscription.add(() => {
      feed.close();
      untracked(() => this.feeds.update((feeds) => feeds.filter((open) => open !== feed)));
    });
    this.connections.add(subscription);
    return subscription;
  }

  metadata(): A2uiClientMetadata {
    return describeClient(this.settings, this.opened());
  }

  /** The metadata for one agent, which gets the data of its own surfaces only. */
  metadataFor(agent: A2uiAgentPort): A2uiClientMetadata {
    return untracked(() =>
      describeClient(
        this.settings,
        this.opened().filter(({ origin }) => origin === agent),
      ),
    );
  }

  snapshot(): A2uiSnapshot {
    // Read so that an effect which saves a draft runs again after each change.
    for (const { state, definitions, draftRevision } of this.opened())
      void [state.data(), definitions.revision(), draftRevision()];
    return takeSnapshot(this.opened());
  }

  restore(snapshot: A2uiSnapshot | string): void {
    untracked(() => {
      for (const surface of readSnapshot(snapshot, (id) => new Surface(id, this.serials++, this))) {
        const replaced = this.byId.get(surface.id);
        if (replaced) this.remove(replaced);
        this.open(surface);
      }
    });
  }

  clear(): void {
    for (const surface of this.byId.values()) this.remove(surface);
  }

  destroy(): void {
    this.connections.unsubscribe();
    this.clear();
    this.calls.cancel();
    this.sent.complete();
    this.told.complete();
    this.words.complete();
    this.log.close();
  }

  remove(surface: Surface): void {
    if (this.byId.get(surface.id) !== surface) return;
    this.byId.delete(surface.id);
    surface.removed.set(true);
    surface.calls.cancel();
    this.calls.cancel(surface);
    this.log.forget(surface.id);
    pulse(this.membership);
  }

  report(problem: A2uiProblem): void {
    this.log.report(problem);
  }

  send(action: A2uiActionMessage, origin: Origin): Promise<boolean> | undefined {
    const reply = this.agents.send(origin, action);
    this.sent.next(action);
    return reply;
  }

  tell(message: A2uiClientMessage, origin: Origin): void {
    void this.agents.send(origin ?? this.agents.only(), message);
    this.told.next(message);
    [...this.couriers].some((courier) => courier(message));
  }

  /** A surface, whether or not its `createSurface` has come. */
  find(id: string): Surface | undefined {
    return this.byId.get(id);
  }

  add(id: string, origin: Origin): Surface {
    const { limits } = this.settings;
    if (this.byId.size >= limits.surfaces) throw overLimit('The number of surfaces', 'surfaces', limits);
    const surface = new Surface(id, this.serials++, this);
    surface.origin = origin;
    this.byId.set(id, surface);
    return surface;
  }

  /** Makes a surface the newest, as its `createSurface` comes. */
  open(surface: Surface): void {
    this.byId.delete(surface.id);
    this.byId.set(surface.id, surface);
    pulse(this.membership);
  }
}

/**
 * Makes a store for tags to share, or to keep surfaces while no tag shows them. Settings come from `options`,
 * then from `provideA2ui` if this runs in an injection context, then from the first tag that shows the store.
 *
 * ```ts
 * readonly store = createA2uiStore();
 * ask(question: string) { this.store.connect(this.agent.reply(question)); }
 * ```
 */
export function createA2uiStore(options: A2uiOptions = {}): A2uiStore {
  const store = new Store();
  untracked(() => {
    store.settings.fillIn(options);
    if (canInject()) store.settings.fillIn(injectEnvironment());
  });
  return store;
}

function canInject(): boolean {
  try {
    assertInInjectionContext(canInject);
    return true;
  } catch {
    return false;
  }
}
