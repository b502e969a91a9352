import type { PropSpec } from 'ngx-a2ui/protocol';
import type { A2uiComponent } from '../catalog/define';
import type { Node } from '../tree/node';
import { press } from '../tree/press';

// A symbol, so that no prop's name can collide with it.
const NODE = Symbol();

interface Props {
  [NODE]: Node;
}

const prototypes = new WeakMap<A2uiComponent, object>();

function describeProp(name: string, spec: PropSpec): PropertyDescriptor {
  if (spec.model) {
    return {
      get(this: Props): unknown {
        const node = this[NODE];
        const value = Object.assign(() => node.prop(name), {
          set: (next: unknown) => node.setProp(name, next),
        });
        Object.defineProperty(this, name, { value });
        return value;
      },
    };
  }
  const isAction = spec.kind === 'action';
  return {
    value(this: Props): unknown {
      return isAction ? press(this[NODE], name) : this[NODE].prop(name);
    },
  };
}

export function createTemplateContext(node: Node, type: A2uiComponent): object {
  return { $implicit: createProps(node, type), node };
}

/** A node's props, as methods that all nodes of the type share. */
export function createProps(node: Node, type: A2uiComponent): object {
  let prototype = prototypes.get(type);
  if (!prototype) {
    prototypes.set(type, (prototype = {}));
    for (const [name, spec] of Object.entries(type.props)) {
      Object.defineProperty(prototype, name, describeProp(name, spec));
    }
  }
  const props: Props = Object.create(prototype);
  props[NODE] = node;
  return props;
}
