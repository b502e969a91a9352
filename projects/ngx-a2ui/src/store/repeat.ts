import type { CreateSurfaceMessage } from 'ngx-a2ui/protocol';

interface DataWrite {
  readonly segments: readonly string[];
  readonly value: unknown;
}

/** How many data writes are remembered. */
const REMEMBERED = 1000;

/** FNV-1a. Two writes that collide cost no more than an edit that is kept. */
function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** Recognises the data writes that follow a repeated `createSurface` as ones that were seen before. */
export class WriteHistory {
  /** Of the surface's first writes. */
  fingerprints: number[] = [];
  private cursor: number | undefined;
  /** How far a replay had come at the last `createSurface`, which may be that of the flow's next step. */
  private resume: number | undefined;

  rewind(): void {
    if (this.cursor) this.resume = this.cursor;
    this.cursor = 0;
  }

  /** Takes note of a write, and returns whether it is the next one of a replay. */
  isReplayed(write: DataWrite): boolean {
    const isFull = this.fingerprints.length >= REMEMBERED;
    if (this.cursor === undefined && isFull) return false;
    const print = fingerprint(JSON.stringify(write));
    const at = [this.cursor, this.resume].find((i) => i !== undefined && this.fingerprints[i] === print);
    this.cursor = at === undefined ? undefined : at + 1;
    if (at === undefined || at === this.resume) this.resume = undefined;
    if (at !== undefined) return true;
    if (!isFull) this.fingerprints.push(print);
    return false;
  }
}

/** What has arrived since a repeated `createSurface`, while it may yet turn out to begin a new form. */
export class Repeat {
  readonly resent = new Set<string>();
  readonly writes: DataWrite[] = [];
  differs = false;

  constructor(public creation: CreateSurfaceMessage) {}

  /** Takes note of a component, and returns whether all `total` have now come again unchanged. */
  note(id: string, differs: boolean, total: number): boolean {
    this.resent.add(id);
    this.differs ||= differs;
    return !this.differs && this.resent.size === total;
  }

  noteWrite(write: DataWrite): void {
    // After a stray repeat, updates can go on for ever. A new form's own data is what came last.
    if (this.writes.push(write) > REMEMBERED) this.writes.shift();
  }

  /** A new form needs a root. Without one, a changed component is only an update after a stray repeat. */
  get isNewForm(): boolean {
    return this.differs && this.resent.has('root');
  }
}
