import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { type A2uiProblem, parsePointer } from 'ngx-a2ui/protocol';
import type { Entry, Span } from './entries';

/** A problem with its place: the index of its entry, and the text to mark. */
export interface Finding {
  readonly problem: A2uiProblem;
  readonly index: number;
  readonly spot: Span;
}

type Path = readonly string[];

/** The path to the first place where `id` is named as a child. */
function referenceTo(id: string, value: unknown, path: Path = []): Path | undefined {
  if (value === id)
    return path.some((key) => /^(child|children|trigger|content)$/.test(key)) ? path : undefined;
  for (const [key, inner] of typeof value === 'object' ? Object.entries(value ?? {}) : []) {
    const found = referenceTo(id, inner, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** The path in an entry's body that a problem is about, if it can be about this entry. */
function pathIn({ kind, body }: Entry, problem: A2uiProblem): Path | undefined {
  const { code, surfaceId, componentId } = problem;
  const path = parsePointer(problem.path ?? '');
  if (surfaceId && body['surfaceId'] !== surfaceId) return undefined;
  if (code === 'MISSING_COMPONENT' && componentId) {
    if (componentId === 'root') return kind === 'deleteSurface' ? undefined : ['surfaceId'];
    return referenceTo(componentId, body['components'], ['components']);
  }
  if (componentId) {
    const components: ({ id?: unknown } | null)[] = Array.isArray(body['components'])
      ? body['components']
      : [];
    const index = components.findLastIndex((component) => String(component?.id) === componentId);
    return index < 0 ? undefined : ['components', String(index), ...path.slice(2)];
  }
  if (code === 'UNSUPPORTED_VERSION') return [];
  return ['catalogId', 'theme'].includes(path[0]) && kind !== 'createSurface' ? undefined : path;
}

/** The text of the value at `path` in an entry's body, or of its nearest ancestor that is there. */
function spanAt(text: string, entry: Entry, path: Path): Span {
  const tree = parseTree(text.slice(entry.start, entry.end), [], { allowTrailingComma: true });
  let node: Node | undefined = tree && findNodeAtLocation(tree, [entry.kind]);
  if (!node || path.length === 0) return entry;
  for (const key of path) {
    const child: Node | undefined = findNodeAtLocation(node, [node.type === 'array' ? Number(key) : key]);
    if (!child) break;
    node = child;
  }
  const { offset, length } = node.parent?.type === 'property' ? node.parent : node;
  return { start: entry.start + offset, end: entry.start + offset + length };
}

/** Finds the place of a problem that was reported when the stream had reached the entry `reached`. */
export function locate(
  problem: A2uiProblem,
  text: string,
  entries: readonly Entry[],
  reached: number,
): Finding {
  // Many faults are found only when their component renders, some messages after the one that has them.
  for (let index = reached; index >= 0; index--) {
    const path = pathIn(entries[index], problem);
    if (!path) continue;
    let spot: Span | undefined;
    return {
      problem,
      index,
      // Parsing a large message again for each of its problems would be slow, and few are ever chosen.
      get spot() {
        return (spot ??= spanAt(text, entries[index], path));
      },
    };
  }
  return { problem, index: reached, spot: entries[reached] ?? { start: 0, end: text.length } };
}
