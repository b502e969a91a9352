import {
  compile,
  type ComponentDefinition,
  type Evaluator,
  isPathRef,
  isRecord,
  matchName,
  parsePath,
  type Path,
  prop,
  quote,
  toList,
  toNumber,
} from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from '../catalog/define';
import type { Slot } from '../store/slot';
import { type CompiledAction, compileAction } from './action';
import { type Check, compileChecks } from './checks';
import type { ChildRef } from './child-ref';
import { compileProp, type Reader } from './props';

/** A component definition with all the work done that its template rows can share. */
export interface Blueprint {
  readonly source: ComponentDefinition;
  readonly type: A2uiComponent;
  readonly readers: Readonly<Record<string, Reader>>;
  readonly actions: Readonly<Record<string, CompiledAction | undefined>>;
  /** The path of each two-way prop, or undefined for one that is not bound. */
  readonly bindings: Readonly<Record<string, Path | undefined>>;
  /** The two-way prop that the checks are about. A component that has one is a field. */
  readonly valueProp: string | undefined;
  readonly refs: readonly ChildRef[];
  readonly checks: readonly Check[];
  readonly weight: number | undefined;
  readonly ariaLabel: Evaluator | undefined;
  readonly ariaDescription: Evaluator | undefined;
  /** `accessibility.live` and `accessibility.hidden`, if it has either. */
  readonly region: { readonly live: string | undefined; readonly hidden: Evaluator } | undefined;
  readonly primary: boolean;
}

/** Stands in for a type that the catalog lacks. It shows the children, so that the fault costs only itself. */
export const UNKNOWN_TYPE: A2uiComponent = {
  name: '',
  description: '',
  props: { children: prop.children({ optional: true }) },
  normalize: ({ id, component, children, child }) => {
    const named = isRecord(children) && 'componentId' in children ? children : toList(children ?? child);
    return {
      id,
      component,
      children: Array.isArray(named) ? named.filter((it) => typeof it === 'string') : named,
    };
  },
};

export function compileBlueprint(slot: Slot, source: ComponentDefinition): Blueprint | undefined {
  const { surface } = slot;
  if (!surface.catalog()) return undefined;
  const ownId = source['@catalogId'] ?? source['catalogId'];
  const isOwn = '@catalogId' in source || !surface.catalog()?.component(source.component)?.props['catalogId'];
  const own = ownId != null && isOwn ? surface.findCatalog(ownId, `/components/${slot.index}`) : undefined;
  const catalog = own ?? surface.catalog();
  const type = catalog?.component(source.component) ?? UNKNOWN_TYPE;
  if (type === UNKNOWN_TYPE) {
    const message = `the catalog has no component type ${quote(source.component)}.`;
    slot.report('UNKNOWN_COMPONENT_TYPE', message, ['component']);
  }
  const definition = type.normalize?.(source) ?? source;
  const refs: ChildRef[] = [];
  const refKeys = new Set<string>();
  const readers: Record<string, Reader> = {};
  const actions: Record<string, CompiledAction | undefined> = {};
  const bindings: Record<string, Path | undefined> = {};
  let valueProp: string | undefined;
  let checksProp: string | undefined;
  for (const [name, spec] of Object.entries(type.props)) {
    const value = definition[name];
    if (spec.kind === 'action') actions[name] = compileAction(slot, name, spec, value);
    else if (spec.kind === 'checks') checksProp = name;
    else readers[name] = compileProp({ slot, refs, refKeys }, spec, value, [name]);
    if (!spec.model) continue;
    bindings[name] = isPathRef(value) ? parsePath(value.path) : undefined;
    if (!valueProp || name === 'value') valueProp = name;
  }
  const weight = toNumber(definition['weight']);
  const given =
    definition['@accessibility'] ?? ('accessibility' in type.props ? undefined : definition['accessibility']);
  const accessibility: Record<string, unknown> = isRecord(given) ? given : { label: given };
  const aria = (key: string): Evaluator | undefined =>
    accessibility[key] == null ? undefined : compile(accessibility[key], slot.surface.settings.limits);
  const [live, hidden] = [matchName(accessibility['live'], ['polite', 'assertive']), aria('hidden')];
  return {
    source,
    type,
    readers,
    actions,
    bindings,
    valueProp,
    refs,
    checks: compileChecks(slot, type, definition, checksProp, valueProp),
    weight: weight !== undefined && weight > 0 ? weight : undefined,
    ariaLabel: aria('label'),
    ariaDescription: aria('description'),
    region: live || hidden ? { live, hidden: hidden ?? (() => false) } : undefined,
    primary: type.isPrimary?.(definition) ?? false,
  };
}
