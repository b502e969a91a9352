import { ENVELOPE_KEYS } from '../messages';

const MARKERS = /<\/?a2ui-json[^>\n]{0,100}>|---a2ui_JSON---/g;
const FENCE = /`{3,}/g;
/** What stands before a message only to introduce it. */
const INTRODUCTION = /(?:`{3,}[\w-]*|^data:)\s*$/m;
/** An ending that may yet turn out to be a marker, a fence or the start of a server-sent event. */
const UNDECIDED = /(?:`+[\w-]*\s*)?(?:<[^>\n]*|-[-\w]*)?$|(?<![^\n])d(?:a(?:t(?:a(?::\s*)?)?)?)?$/;
const UNDECIDED_LENGTH = 128;
const STRAY_KEY = /* @__PURE__ */ new RegExp(`\\b(?:${ENVELOPE_KEYS.join('|')})(?:\\\\{0,7}['"”’]|&quot;)?:`);
const [REASONING_START, REASONING_END] = [/^<think(?:ing)?>/, /<\/think(?:ing)?>/];

/** Cleans up the text between messages: the tags and fences around messages go, and all other text stays. */
export class ProseFilter {
  /** In the `<think>` block that opens a reasoning model's reply, where a message is only a draft. */
  isReasoning = false;
  #pending = '';
  /** White space that counts only if more prose follows it. */
  #gap = '';
  #started = false;
  #afterMessage = false;
  /** In a code block that is part of the prose. */
  #inCode = false;
  /** In a code block that holds messages, whose closing fence is to go too. */
  #inBlock = false;
  /** The end of the prose so far, until a stray key has been found in it. */
  #recent: string | undefined = '';
  readonly #onProse: (text: string) => void;
  readonly #onStray: (text: string) => void;

  constructor(
    onProse: (text: string) => void,
    /** Hears, once, of text that names an envelope key, and so was probably meant as a message. */
    onStray: (text: string) => void,
  ) {
    this.#onProse = onProse;
    this.#onStray = onStray;
  }

  /** Whether the next text is in a code block that has shown no message so far. */
  get isQuoting(): boolean {
    return this.#inCode !== (!this.#inBlock && (this.#pending.match(FENCE)?.length ?? 0) % 2 === 1);
  }

  push(text: string): void {
    if (!this.#pending && this.#afterMessage && text === '\n') return;
    const all = (this.#pending + text).replace(MARKERS, '');
    const tail = Math.max(all.length - UNDECIDED_LENGTH, 0);
    const decided = tail + all.slice(tail).search(UNDECIDED);
    this.#pending = all.slice(decided);
    this.#emit(all.slice(0, decided));
  }

  /** Says that a message comes next. */
  beforeMessage(): void {
    if (this.#pending) {
      const opens = this.isQuoting && !this.#inCode;
      const isFence = this.#pending.startsWith('`');
      const text = isFence && !opens ? this.#pending : this.#pending.replace(INTRODUCTION, '');
      this.#pending = '';
      this.#emit(text);
      this.#inBlock ||= opens;
    }
    this.#afterMessage = true;
  }

  flush(): void {
    this.#emit(this.#pending);
    this.#pending = '';
  }

  #emit(raw: string): void {
    let text = raw.replace(FENCE, (fence) => {
      if (this.#inBlock) return ((this.#inBlock = false), '');
      this.#inCode = !this.#inCode;
      return fence;
    });
    if (this.#afterMessage) text = text.replace(/^[\s,\]}]+/, '');
    else if (!this.#started) text = text.trimStart();
    if (!this.#started && !this.#afterMessage) this.isReasoning = REASONING_START.test(text);
    const words = text.trimEnd();
    if (words) {
      const gap = this.#afterMessage && this.#started ? '\n\n' : this.#gap;
      [this.#started, this.#afterMessage, this.#gap] = [true, false, ''];
      this.#onProse(gap + words);
      this.#inspect(gap + words);
    }
    if (this.#started && this.#gap.length < UNDECIDED_LENGTH) this.#gap += text.slice(words.length);
  }

  /** Looks for the end of the reasoning, and after it for a stray key. */
  #inspect(text: string): void {
    if (this.isReasoning) {
      const end = text.search(REASONING_END);
      if (end < 0) return;
      this.isReasoning = false;
      text = text.slice(end);
    }
    if (this.#recent === undefined) return;
    const all = this.#recent + text;
    const stray = STRAY_KEY.exec(all);
    if (stray) this.#onStray(stray[0]);
    this.#recent = stray ? undefined : all.slice(-32);
  }
}
