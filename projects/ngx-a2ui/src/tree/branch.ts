import { overLimit } from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import { countSame, isSameList } from '../data/json';
import type { ChildRef, Planned } from './child-ref';
import type { Node } from './node';

const NONE: readonly Node[] = [];

/** The children of one node through one reference, with what they were built from. */
export interface Branch {
  readonly key: string;
  plan: readonly Planned[] | undefined;
  rows: readonly Cell[] | undefined;
  nodes: readonly Node[];
}

/** A branch for each reference, in order. One that the last definition had too is kept. */
export function alignBranches(previous: readonly Branch[], refs: readonly ChildRef[]): Branch[] {
  const byKey = previous.length > 0 ? new Map(previous.map((branch) => [branch.key, branch])) : undefined;
  return refs.map(({ key }) => byKey?.get(key) ?? { key, plan: undefined, rows: undefined, nodes: NONE });
}

function canNest(parent: Node, { slot }: Planned, scope: Cell): boolean {
  let depth = 0;
  for (let above = parent; above.parent; above = above.parent, depth++) {
    // A template may name itself for a deeper item, as a tree of comments does.
    if (above.slot !== slot || above.scope !== scope) continue;
    slot.report('CYCLIC_REFERENCE', 'it contains itself, so the inner copy is left out.');
    return false;
  }
  if (depth < parent.limits.depth) return true;
  const { code, message } = overLimit('its nesting', 'depth', parent.limits);
  slot.report(code, message);
  return false;
}

/** How many of a branch's first nodes stay as they are. */
function countUnchanged(branch: Branch, plan: readonly Planned[], rows: readonly Cell[] | undefined): number {
  // A child that was left out would put the nodes out of step with what they were built from.
  if (!branch.plan || branch.nodes.length !== (branch.rows ?? branch.plan).length) return 0;
  if (rows && branch.rows)
    return plan[0] === branch.plan[0] && plan[0].type ? countSame(rows, branch.rows) : 0;
  return rows || branch.rows ? 0 : countSame(plan, branch.plan);
}

/** Builds the children for a plan, or for its one entry in each row. A node that fits is used again. */
export function growBranch(
  parent: Node,
  branch: Branch,
  plan: readonly Planned[],
  rows?: readonly Cell[],
): void {
  const previous = branch.nodes;
  const count = rows && plan[0]?.type ? rows.length : Math.min(plan.length, rows?.length ?? Infinity);
  const nodes = previous.slice(0, countUnchanged(branch, plan, rows));
  let spare: Map<object, Node[]> | undefined;
  for (let i = nodes.length; i < count; i++) {
    const planned = plan[rows ? 0 : i];
    const scope = rows ? rows[i] : parent.scope;
    let node: Node | undefined = spare ? undefined : previous[i];
    // A child that has only changed its type, as from a placeholder, leaves the others where they are.
    const isInPlace = node?.scope === scope && node.slot === planned.slot;
    if (!isInPlace && (spare || i < previous.length)) {
      spare ??= groupBy(previous.slice(i), rows ? 'scope' : 'slot');
      node = spare.get(rows ? scope : planned.slot)?.pop();
    }
    if (!node?.isFor(planned, scope))
      node = canNest(parent, planned, scope) ? parent.createChild(planned, scope) : undefined;
    if (node) node.position = nodes.push(node) - 1;
  }
  branch.plan = plan;
  branch.rows = rows;
  if (!isSameList(nodes, previous)) branch.nodes = nodes;
}

/** Each group is in reverse, so that popping gives its nodes in order. */
function groupBy(nodes: Node[], key: 'scope' | 'slot'): Map<object, Node[]> {
  const groups = new Map<object, Node[]>();
  for (const node of nodes.reverse()) {
    const group = groups.get(node[key]);
    if (group) group.push(node);
    else groups.set(node[key], [node]);
  }
  return groups;
}
