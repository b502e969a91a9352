import { parsePath, quote, type A2uiLimits } from 'ngx-a2ui/protocol/internal';
import type { Place } from './place';
import type { Reference } from './props';
import { didYouMean, exceeds } from './wording';

/** Each component's children, by its id. */
type Graph = ReadonlyMap<string, readonly Reference[]>;

/** Reports a missing root and missing children. */
export function checkComplete(graph: Graph, place: Place): void {
  const ids = [...graph.keys()];
  if (!graph.has('root')) {
    const cure = ids.length ? 'give the top component that id' : 'send one in an updateComponents message';
    place.unworkable(`has no component with the id "root"; ${cure}`);
  }
  for (const references of graph.values()) {
    for (const { id, place: at } of references) {
      if (graph.has(id)) continue;
      const cure = didYouMean(id, ids) ?? 'add a component with that id or remove the reference';
      at.unworkable(`refers to ${quote(id)}, which is not defined; ${cure}`);
    }
  }
}

/** Reports cycles, and a tree that is too deep or too large whatever the data. */
export function checkFinite(graph: Graph, place: Place, limits: A2uiLimits): void {
  const loops = findLoops(graph, (reference) => !descends(reference));
  const recursions = findLoops(graph, () => true);
  const reported = new Set<string | undefined>();
  for (const [id, references] of graph) {
    for (const reference of references) {
      const closesLoop = !descends(reference) && loops.get(id) === reference.id;
      // An absolute list starts over from the same items, however deep the way back to it went.
      const restarts = reference.list?.startsWith('/') && recursions.get(id) === recursions.get(reference.id);
      if (!(closesLoop || restarts) || reported.has(loops.get(id))) continue;
      reported.add(loops.get(id));
      const cure = reference.list === undefined ? 'remove the reference' : 'repeat it over a relative path';
      reference.place.unworkable(`refers to ${quote(reference.id)}, which then contains itself; ${cure}`);
    }
  }
  if (reported.size === 0) checkSize(graph, loops.keys(), place, limits);
}

/** A template over a list inside the current item ends where the data does. */
function descends({ list }: Reference): boolean {
  if (list === undefined) return false;
  const { absolute, segments } = parsePath(list);
  return !absolute && segments.length > 0;
}

function checkSize(graph: Graph, childrenFirst: Iterable<string>, place: Place, limits: A2uiLimits): void {
  const sizes = new Map<string, { depth: number; nodes: number }>();
  for (const id of childrenFirst) {
    const size = { depth: 1, nodes: 1 };
    for (const reference of graph.get(id) ?? []) {
      const child = reference.list === undefined && sizes.get(reference.id);
      if (!child) continue;
      size.depth = Math.max(size.depth, child.depth + 1);
      size.nodes += child.nodes;
    }
    sizes.set(id, size);
  }
  const { depth = 0, nodes = 0 } = sizes.get('root') ?? {};
  if (depth > limits.depth) place.unworkable(exceeds('depth', limits, 'nest fewer components'));
  else if (nodes > limits.nodes) place.unworkable(exceeds('nodes', limits, 'show fewer components'));
}

/**
 * Maps each id to the first-visited id of its strongly connected group, children first. This is the path-based
 * algorithm, on a stack of its own because a chain of components can be longer than the call stack.
 */
function findLoops(graph: Graph, follows: (reference: Reference) => boolean): Map<string, string> {
  const heads = new Map<string, string>();
  const positions = new Map<string, number>();
  const open: string[] = [];
  const boundaries: number[] = [];
  const frames: { position: number; rest: Iterator<Reference, undefined> }[] = [];

  function visit(id: string): void {
    const references = graph.get(id);
    if (!references || heads.has(id)) return;
    const position = positions.get(id);
    if (position === undefined) {
      positions.set(id, open.length);
      boundaries.push(open.length);
      frames.push({ position: open.length, rest: references.values() });
      open.push(id);
    } else {
      while (boundaries[boundaries.length - 1] > position) boundaries.pop();
    }
  }

  for (const start of ['root', ...graph.keys()]) {
    visit(start);
    for (let frame; (frame = frames.at(-1));) {
      const reference = frame.rest.next().value;
      if (reference) {
        if (follows(reference)) visit(reference.id);
        continue;
      }
      frames.pop();
      if (boundaries.at(-1) !== frame.position) continue;
      boundaries.pop();
      const group = open.splice(frame.position);
      for (const id of group) heads.set(id, group[0]);
    }
  }
  return heads;
}
