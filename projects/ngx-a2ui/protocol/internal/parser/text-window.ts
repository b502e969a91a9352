/** How long the tail may grow before an append, and before a slice, which has to copy it. */
const TAIL_ON_APPEND = 4096;
const TAIL_ON_SLICE = 128;

/** The recent part of a stream, addressed by position in the stream. Appending and slicing never copy the rest. */
export class TextWindow {
  start = 0;
  end = 0;
  #pieces: string[] = [];
  /** The text after the last piece. */
  #tail = '';

  append(text: string): void {
    this.end += text.length;
    if (this.#tail.length + text.length > TAIL_ON_APPEND) this.#endTail();
    this.#tail += text;
  }

  slice(from: number, to = this.end): string {
    if (this.#tail.length > TAIL_ON_SLICE) this.#endTail();
    let text = '';
    for (let i = this.#pieces.length, piece = this.#tail, end = this.end; ; piece = this.#pieces[--i]) {
      const start = end - piece.length;
      if (start < to) text = piece.slice(Math.max(from - start, 0), to - start) + text;
      if (start <= from || i === 0) return text;
      end = start;
    }
  }

  /** Lets go of the text before a position. */
  dropBefore(position: number): void {
    this.#pieces = [this.slice(position)];
    this.#tail = '';
    this.start = position;
  }

  #endTail(): void {
    // `+` only links strings, at some 30 bytes a link however short they are. A cut makes the engine join them.
    this.#pieces.push(this.#tail.slice(0, 1), this.#tail.slice(1));
    this.#tail = '';
  }
}
