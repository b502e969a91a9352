import type { A2uiActionMessage } from 'ngx-a2ui/protocol';
import type { Cell } from '../data/cell';
import type { Node } from './node';

function withAncestors(cells: readonly Cell[]): Set<Cell> {
  const all = new Set<Cell>();
  for (const cell of cells) for (let at: Cell | undefined = cell; at; at = at.parent) all.add(at);
  return all;
}

/** The fields whose value is, contains or is part of one of the cells. */
function showing(fields: readonly Node[], cells: readonly Cell[]): Node[] {
  const exact = new Set(cells);
  const above = withAncestors(cells);
  return fields.filter((field) => {
    const own = field.fieldCell();
    for (let at = own; at; at = at.parent) if (exact.has(at)) return true;
    return own !== undefined && above.has(own);
  });
}

/** Fires the action in prop `name`, or refuses it and shows why. */
export function press(node: Node, name: string): void {
  const { surface, tree } = node;
  const blueprint = node.blueprint();
  const action = blueprint?.actions[name];
  if (!action || node.disabled() || tree.host?.isRepeatedClick(blueprint.primary)) return;

  if (action.name !== undefined && surface.sending()) return;

  const event = action.name === undefined ? undefined : node.trace(action.evaluate);
  const failures = node.failures();
  if (failures.length > 0 || (event && blueprint.primary)) {
    const sendsAll = !action.hasContext && surface.sendDataModel;
    const sent = !event || !blueprint.primary ? [] : sendsAll ? [surface.model.root] : event.cells;
    const failing = tree.fields().filter((field) => field.failures().length > 0);
    const culprits = showing(failing, [...sent, ...failures.flatMap((failure) => failure.cells)]);
    if (failures.length > 0 || culprits.length > 0) {
      const shown = culprits.length > 0 ? culprits : failing;
      for (const refused of [node, ...shown]) refused.touch();
      surface.state.interactions.next('leave');
      if (shown.length > 0) tree.host?.reveal(shown[0]);
      return;
    }
  }
  if (action.name === undefined || !event) {
    node.trace(action.evaluate, true);
    return;
  }
  const message: A2uiActionMessage = {
    version: surface.version,
    action: {
      name: action.name,
      surfaceId: surface.id,
      sourceComponentId: node.id,
      timestamp: new Date().toISOString(),
      // The host may keep or change it, and a key bound to nothing must vanish as it does on the wire.
      context: JSON.parse(JSON.stringify(event.value)),
    },
  };
  tree.host?.send(surface, message);
}
