import { signal, type Type, type WritableSignal } from '@angular/core';
import { describeError } from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import type { Node } from '../tree/node';

interface Load {
  readonly result: WritableSignal<Type<unknown> | { error: unknown } | undefined>;
  readonly done: Promise<void>;
}

const loads = new WeakMap<A2uiComponent, Load>();
/** The load that each node is waiting for or has seen fail. Only a new node tries a failed one again. */
const awaited = new WeakMap<Node, Load>();

function startLoad(type: A2uiComponent): Load {
  const result: Load['result'] = signal(undefined);
  const load = async (): Promise<void> => {
    try {
      const loaded = await type.loadComponent?.();
      const component = typeof loaded === 'function' ? loaded : loaded?.default;
      if (!component) throw new Error('its type has no "component", "loadComponent" or template.');
      result.set(component);
    } catch (error) {
      loads.delete(type);
      result.set({ error });
    }
  };
  const started = { result, done: Promise.resolve().then(load) };
  loads.set(type, started);
  return started;
}

/** The class of a node's component. A lazy one starts to load, and a failure to do so is reported. Tracked. */
export function classOf(type: A2uiComponent, node: Node): Type<unknown> | 'loading' | 'failed' {
  if (type.component) return type.component;
  const load = awaited.get(node) ?? loads.get(type) ?? startLoad(type);
  const result = load.result();
  if (typeof result === 'function') return result;
  awaited.set(node, load);
  if (result) node.report('LOAD_FAILED', describeError(result.error, 'LOAD_FAILED').message);
  else node.waitFor(load.done);
  return result ? 'failed' : 'loading';
}
