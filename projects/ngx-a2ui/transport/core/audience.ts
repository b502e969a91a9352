import type { A2uiClientMetadata } from 'ngx-a2ui/protocol';
import type { A2uiAgentClient } from '../agent';
import type { Reply } from './reply';

/** Long enough for the change detection that follows a host's constructor. */
const GRACE_MS = 100;
/** How many replies are kept for a tag that may never come. */
const MOST_MISSED = 16;

/** The tags that are connected to an agent. It holds requests and replies for one that is yet to connect. */
export class Audience {
  /** Changes whenever a client joins, which may have none of the surfaces so far. */
  generation = 0;
  private readonly clients = new Set<A2uiAgentClient>();
  private missed: Reply[] = [];
  private waiting: Promise<void> | undefined;
  private stopWaiting: (() => void) | undefined;
  private waited = false;

  connect(client: A2uiAgentClient): () => void {
    this.clients.add(client);
    this.generation++;
    this.waited = false;
    this.stopWaiting?.();
    for (const reply of this.missed.splice(0)) if (reply.intact) this.hand(reply);
    return () => void this.clients.delete(client);
  }

  /** What a request should wait for, if a tag may be about to connect. */
  arrival(): Promise<void> | undefined {
    if (this.clients.size === 0 && !this.waited) {
      this.waited = true;
      this.waiting = new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, GRACE_MS);
        this.stopWaiting = () => (clearTimeout(timer), resolve());
      }).then(() => (this.waiting = undefined));
    }
    return this.waiting;
  }

  metadata(): A2uiClientMetadata | undefined {
    const [first] = this.clients;
    return first?.metadata();
  }

  hand(reply: Reply): void {
    if (this.clients.size > 0) {
      for (const client of [...this.clients]) client.receive(reply.chunks);
      reply.release();
    } else if (this.missed.push(reply) > MOST_MISSED) this.missed.shift()?.release();
  }
}
