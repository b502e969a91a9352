import type { CreateSurfaceMessage } from 'ngx-a2ui/protocol';

export interface DataWrite {
  readonly segments: readonly string[];
  readonly value: unknown;
}

/** How much of a surface's first data writes is remembered, in characters. */
const HISTORY_SIZE = 100_000;
const PENDING_WRITES = 1000;

/** Recognises the data writes that follow a repeated `createSurface` as ones that were seen before. */
export class WriteHistory {
  private readonly writes: string[] = [];
  private size = 0;
  private cursor: number | undefined;

  rewind(): void {
    this.cursor = 0;
  }

  /** Takes note of a write, and returns whether it is the next one of a replay. */
  isReplayed(write: DataWrite): boolean {
    if (this.cursor === undefined && this.size > HISTORY_SIZE) return false;
    const text = JSON.stringify(write);
    if (this.cursor !== undefined && this.writes[this.cursor++] === text) return true;
    this.cursor = undefined;
    this.size += text.length;
    if (this.size <= HISTORY_SIZE) this.writes.push(text);
    return false;
  }
}

/** What has arrived since a repeated `createSurface`, while it may yet turn out to begin a new form. */
export class Repeat {
  readonly resent = new Set<string>();
  readonly writes: DataWrite[] = [];
  differs = false;

  constructor(readonly creation: CreateSurfaceMessage) {}

  /** Takes note of a component, and returns whether all `total` have now come again unchanged. */
  note(id: string, differs: boolean, total: number): boolean {
    this.resent.add(id);
    this.differs ||= differs;
    return !this.differs && this.resent.size === total;
  }

  noteWrite(write: DataWrite): void {
    // After a stray repeat, updates can go on for ever. A new form's own data is what came last.
    if (this.writes.push(write) > PENDING_WRITES) this.writes.shift();
  }

  /** A new form needs a root. Without one, a changed component is only an update after a stray repeat. */
  get isNewForm(): boolean {
    return this.differs && this.resent.has('root');
  }
}
