import { Subscription } from 'rxjs';
import { isEqual } from '../data/json';
import type { A2uiAgentPort } from '../outbound/agents';
import type { A2uiChunk, A2uiStream } from '../feed/sources';
import type { Store } from '../store/store';
import type { Surface } from '../store/surface';

type Maybe<T> = T | null | undefined;

function isSameChunk(a: A2uiChunk, b: A2uiChunk): boolean {
  // A buffer has no keys, so any two would pass for equal.
  const open = (chunk: A2uiChunk): unknown => (chunk instanceof ArrayBuffer ? new Uint8Array(chunk) : chunk);
  return a === b || isEqual(open(a), open(b));
}

/** An input whose value is subscribed to. */
class Source<T> {
  value: T | undefined;
  subscription = new Subscription();

  /** Lets go of the last value if this is another, and then returns it. */
  change(value: Maybe<T>): T | undefined {
    if ((value ?? undefined) === this.value) return undefined;
    this.subscription.unsubscribe();
    this.subscription = new Subscription();
    return (this.value = value ?? undefined);
  }
}

/** Feeds a tag's `[stream]`, `[agent]` and `[messages]` into one store as they change. */
export class TagInputs {
  private readonly stream = new Source<A2uiStream>();
  private readonly agent = new Source<A2uiAgentPort>();
  private hadAgent = false;
  private applied: readonly A2uiChunk[] = [];
  private readonly fromMessages = new Set<Surface>();

  constructor(
    readonly store: Store,
    /** A shared store holds earlier turns, which a new stream adds to. */
    private readonly shared: boolean,
  ) {}

  update(stream: Maybe<A2uiStream>, agent: Maybe<A2uiAgentPort>, messages: Maybe<A2uiChunk>): void {
    const newStream = this.stream.change(stream);
    const newAgent = this.agent.change(agent);
    // A first agent joins what is shown, as when it is bound once the user has signed in.
    if (!this.shared && (newStream || (newAgent && this.hadAgent))) {
      this.store.clear();
      this.applied = [];
    }
    this.hadAgent ||= !!agent;
    if (messages) this.applyMessages(Array.isArray(messages) ? messages : [messages]);
    if (newStream) this.stream.subscription.add(this.store.connect(newStream));
    if (newAgent) this.agent.subscription.add(this.store.agents.attach(newAgent));
  }

  stop(): void {
    this.stream.change(undefined);
    this.agent.change(undefined);
  }

  private applyMessages(messages: readonly A2uiChunk[]): void {
    const { applied, store, fromMessages } = this;
    const grows =
      applied.length <= messages.length && applied.every((old, i) => isSameChunk(old, messages[i]));
    const from = grows ? applied.length : 0;
    for (const surface of fromMessages) {
      if (!grows) store.remove(surface);
      if (surface.removed()) fromMessages.delete(surface);
    }
    this.applied = [...messages];
    if (from === messages.length) return;
    const surfaces = store.applyAll(messages.slice(from));
    for (const surface of surfaces) {
      fromMessages.add(surface);
      // An array that grows is a stream in all but name, so only a first one that has components counts as whole.
      if (from === 0 && !this.stream.value && surface.definitions.defined.size > 0) store.settle(surface);
    }
  }
}
