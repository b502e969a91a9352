import type { Surface } from '../store/surface';
import type { Node } from './node';

/** For each surface, a node in the tag that announces its messages. Every tag shows them, but once is enough to hear. */
const speakers = new WeakMap<Surface, Node>();

/** Call when the user acts on a node: its tag is the one that they are attending to. */
export function speakFrom(node: Node): void {
  // A form control touches nodes that no tag shows.
  if (node.view) speakers.set(node.surface, node);
}

/** Until the user has acted, or once that node is gone, the first tag to ask speaks. */
export function isSpeaker(node: Node): boolean {
  const speaker = speakers.get(node.surface);
  if (speaker && !speaker.view?.destroyed) return speaker.tree === node.tree;
  speakFrom(node);
  return true;
}
