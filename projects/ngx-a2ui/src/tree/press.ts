import type { A2uiActionMessage } from 'ngx-a2ui/protocol';
import type { Cell } from '../data/cell';
import type { Answer } from '../outbound/agent-calls';
import type { CompiledAction } from './action';
import type { Node } from './node';
import type { Trace } from './trace';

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

/** Refuses a press if the node's own checks fail or one of the `sent` values is invalid, and shows why. */
function refuse(node: Node, sent: readonly Cell[]): boolean {
  const { surface, tree } = node;
  const failures = node.failures();
  if (failures.length === 0 && sent.length === 0) return false;
  const failing = tree.fields().filter((field) => field.invalid());
  const culprits = showing(failing, [...sent, ...failures.flatMap((failure) => failure.cells)]);
  if (failures.length === 0 && culprits.length === 0) return false;
  const shown = culprits.length > 0 ? culprits : failing;
  for (const refused of [node, ...shown]) refused.touch();
  surface.state.interactions.next('leave');
  if (shown.length > 0) tree.host?.reveal(shown[0]);
  return true;
}

/** Keeps the surface busy until `work` is done, and then goes on. */
function wait({ surface }: Node, work: Promise<unknown>, resume: () => void): void {
  surface.sending.set(true);
  void work.then(() => {
    surface.sending.set(false);
    resume();
  });
}

/** If an evaluation needs the agent's answer, waits for that. */
function awaitsAgent(node: Node, { asked }: Trace, resume: () => void): boolean {
  if (asked) wait(node, asked.settled, () => asked.result()?.failed || resume());
  return !!asked;
}

function callLocally(node: Node, action: CompiledAction, answers = new Map<string, Answer>()): void {
  awaitsAgent(node, node.trace(action.evaluate, answers), () => callLocally(node, action, answers));
}

function sendEvent(node: Node, action: CompiledAction, name: string, primary: boolean): void {
  const { surface } = node;
  const again = (): void => sendEvent(node, action, name, primary);
  const edits = node.tree.host?.awaitEdits();
  // That wait also ends when the surface or the tag goes.
  if (edits) return wait(node, edits, () => node.view?.destroyed || again());
  const event = node.trace(action.evaluate);
  const sendsAll = !action.hasContext && surface.sendDataModel;
  if (refuse(node, !primary ? [] : sendsAll ? [surface.model.root] : event.cells)) return;
  if (awaitsAgent(node, event, again)) return;
  const message: A2uiActionMessage = {
    version: surface.version,
    action: {
      name,
      surfaceId: surface.id,
      sourceComponentId: node.id,
      timestamp: new Date().toISOString(),
      // The host may keep or change it, and a key bound to nothing must vanish as it does on the wire.
      ...JSON.parse(JSON.stringify(event.value)),
    },
  };
  node.tree.host?.send(surface, message);
}

/** Fires the action in prop `name`, by default the first, or refuses it and shows why. */
export function press(node: Node, name?: string): void {
  const blueprint = node.blueprint();
  const action = blueprint?.actions[name ?? Object.keys(blueprint.actions)[0]];
  if (!action || node.disabled() || node.busy() || node.tree.host?.isRepeatedClick(node, blueprint.primary))
    return;
  node.surface.calls.forgetFailures();
  if (action.name !== undefined) sendEvent(node, action, action.name, blueprint.primary);
  else if (!refuse(node, [])) callLocally(node, action);
}
