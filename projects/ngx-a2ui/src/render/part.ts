/** What stands for one child in the DOM: an Angular view, or an element that does without one. */
export interface Part {
  readonly rootNodes: Node[];
  /** Only a part that is no view has one. Angular removes a view's nodes itself, after any `animate.leave`. */
  readonly element?: HTMLElement;
  readonly destroyed: boolean;
  /** Finishes a part that is new or has moved, once it is in place. */
  detectChanges(): void;
  destroy(): void;
}

/** The top nodes of a part in the order of the document, which `rootNodes` does not have. */
export function nodesOf({ rootNodes }: Part): Node[] {
  if (rootNodes.length < 2) return rootNodes;
  return rootNodes.sort((a, b) => (a.compareDocumentPosition(b) & a.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

export function elementsOf(part: Part | undefined): Element[] {
  const nodes = part && !part.destroyed ? part.rootNodes : [];
  return nodes.filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
}
