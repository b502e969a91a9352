import { Lexer, type Token } from 'marked';

const MAX_DEPTH = 32;
/** Marks times characters, summed over all spans: a few tenths of a second at worst. */
const MAX_WORK = 20_000_000;
const MARKS = /[*_~`[<\\]/g;

/** A lexer that throws instead of running long: marked recurses freely and rescans a span from each mark in it. */
export class BoundedLexer extends Lexer {
  private depth = 0;
  private work = 0;

  constructor() {
    super({ gfm: true, breaks: true });
  }

  override blockTokens<T extends Token[]>(source: string, tokens?: T, clipped?: boolean): T {
    // Block rules rescan a line from each space, and a run of lines from each line.
    let cost = source.length * 50;
    for (const [spaces] of source.matchAll(/\s{16,}/g)) cost += spaces.length ** 2 * 10;
    for (const run of source.split('\n\n')) cost += run.split('\n').length ** 2;
    return this.spend(cost, () => super.blockTokens(source, tokens, clipped) as T);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    let cost = source.length * (source.match(MARKS)?.length ?? 0);
    for (const [word] of source.matchAll(/\S{64,}/g)) cost += word.length ** 2;
    return this.spend(cost, () => super.inlineTokens(source, tokens));
  }

  private spend<T>(cost: number, lex: () => T): T {
    this.work += cost;
    if (this.work > MAX_WORK || ++this.depth > MAX_DEPTH) throw new RangeError('Too complex.');
    const tokens = lex();
    this.depth--;
    return tokens;
  }
}
