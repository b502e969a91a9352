import type { A2uiMessage } from 'ngx-a2ui/protocol';

/** An agent's reply, ready to play. */
export interface Example {
  description: string;
  text: string;
}

/** An example as the picker lists it. */
export interface ExampleEntry {
  id: string;
  title: string;
  /** Who wrote it, when it is not this project's. */
  credit?: string;
  load(): Promise<Example>;
}

export function toJsonLines(messages: readonly A2uiMessage[]): string {
  return messages.map((message) => `${JSON.stringify(message)}\n`).join('');
}
