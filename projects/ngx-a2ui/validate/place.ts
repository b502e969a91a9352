import { formatPointer, quote } from 'ngx-a2ui/protocol/internal';

/** One thing that is wrong. */
export interface Finding {
  readonly surfaceId: string;
  readonly path: string;
  readonly message: string;
  /** The JSON Schemas refuse it too. Otherwise it is well formed but cannot work. */
  readonly shape: boolean;
}

/** What the places of one message, or of one component in it, have in common. */
export interface Origin {
  readonly surfaceId: string;
  /** Starts the sentence, as in `In message 2 (updateComponents)`. */
  readonly title: string;
  /** What to call the value at which this origin starts. */
  readonly subject: string;
  /** The schemas do not look here. */
  readonly beyondSchema?: boolean;
  /** No pointer reaches the values here: they are outside the body, or parsed out of a string. */
  readonly unreachable?: boolean;
  report(finding: Finding): void;
}

type Key = string | number;

const NAMED_KEYS = 5;

/** A position in a message body. Its pointer and name are worked out only for a finding. */
export class Place {
  constructor(
    readonly origin: Origin,
    private readonly parent?: Place,
    private readonly key?: Key,
  ) {}

  at(key: Key): Place {
    return new Place(this.origin, this, key);
  }

  /** The same position, reported in another way. */
  with(change: Partial<Origin>): Place {
    return new Place({ ...this.origin, ...change }, this);
  }

  /** Reports a value that the schemas refuse. `predicate` continues a sentence whose subject is the value. */
  malformed(predicate: string): void {
    this.report(predicate, !this.origin.beyondSchema);
  }

  /** Reports a value that the schemas accept but that cannot work. */
  unworkable(predicate: string): void {
    this.report(predicate, false);
  }

  /** What a sentence calls the value, such as `"tabs[0].title"`. */
  name(): string {
    const { title, subject } = this.origin;
    const keys = this.keys((origin) => origin.title === title && origin.subject === subject);
    const steps = keys.slice(-NAMED_KEYS).map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    return keys.length ? quote(steps.join('').replace(/^\./, keys.length > NAMED_KEYS ? '…' : '')) : subject;
  }

  private keys(counts: (origin: Origin) => boolean): Key[] {
    const keys = this.parent?.keys(counts) ?? [];
    if (this.key !== undefined && counts(this.origin)) keys.push(this.key);
    return keys;
  }

  private report(predicate: string, shape: boolean): void {
    const { surfaceId, title } = this.origin;
    const path = formatPointer(this.keys((origin) => !origin.unreachable));
    const message = `${title}, ${this.name()} ${predicate}${predicate.endsWith('?') ? '' : '.'}`;
    this.origin.report({ surfaceId, path, message, shape });
  }
}
