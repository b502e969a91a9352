const PIECES_PER_JOIN = 1024;

/** The recent part of a stream, addressed by position in the stream. Appending and slicing never copy the rest. */
export class TextWindow {
  start = 0;
  end = 0;
  private pieces: string[] = [];
  /** How many of the last pieces have not been joined. Each costs some 30 bytes, however short it is. */
  private loose = 0;

  append(text: string): void {
    this.pieces.push(text);
    this.end += text.length;
    if (++this.loose < PIECES_PER_JOIN) return;
    this.pieces.push(this.pieces.splice(-this.loose).join(''));
    this.loose = 0;
  }

  slice(from: number, to = this.end): string {
    let text = '';
    for (let i = this.pieces.length - 1, end = this.end; i >= 0 && end > from; i--) {
      const start = end - this.pieces[i].length;
      if (start < to) text = this.pieces[i].slice(Math.max(from - start, 0), to - start) + text;
      end = start;
    }
    return text;
  }

  /** Lets go of the text before a position. */
  dropBefore(position: number): void {
    const rest = this.slice(position);
    this.pieces = rest ? [rest] : [];
    this.loose = this.pieces.length;
    this.start = position;
  }
}
