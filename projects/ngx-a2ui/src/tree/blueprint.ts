import {
  type A2uiLimits,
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
import type { CatalogIndex } from '../catalog/lookup';
import type { Slot } from '../store/slot';
import { type CompiledAction, compileAction } from './action';
import { type Check, compileChecks } from './checks';
import type { ChildRef } from './child-ref';
import { compileProp, type Owner, type Reader } from './props';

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

const NO_CHECKS: readonly Check[] = [];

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

/** The type that a definition names, in the catalog that it names or else in its surface's. */
function findType(slot: Slot, source: ComponentDefinition, catalog: CatalogIndex): A2uiComponent {
  const ownId = source['@catalogId'] ?? source['catalogId'];
  const isOwn =
    ownId != null && ('@catalogId' in source || !catalog.component(source.component)?.props['catalogId']);
  const own = isOwn ? slot.surface.findCatalog(ownId, `/components/${slot.index}`) : undefined;
  const type = (own ?? catalog).component(source.component);
  if (type) return type;
  const message = `the catalog has no component type ${quote(source.component)}.`;
  slot.report('UNKNOWN_COMPONENT_TYPE', message, ['component']);
  return UNKNOWN_TYPE;
}

function compileAccessibility(
  given: unknown,
  limits: A2uiLimits,
): Pick<Blueprint, 'ariaLabel' | 'ariaDescription' | 'region'> {
  const accessibility: Record<string, unknown> = isRecord(given) ? given : { label: given };
  const aria = (key: string): Evaluator | undefined =>
    accessibility[key] == null ? undefined : compile(accessibility[key], limits);
  const [live, hidden] = [matchName(accessibility['live'], ['polite', 'assertive']), aria('hidden')];
  return {
    ariaLabel: aria('label'),
    ariaDescription: aria('description'),
    region: live || hidden ? { live, hidden: hidden ?? (() => false) } : undefined,
  };
}

export function compileBlueprint(slot: Slot, source: ComponentDefinition): Blueprint | undefined {
  const catalog = slot.surface.catalog();
  if (!catalog) return undefined;
  const type = findType(slot, source, catalog);
  const definition = type.normalize?.(source) ?? source;
  const owner: Owner = { slot, refs: [] };
  const readers: Record<string, Reader> = {};
  const actions: Record<string, CompiledAction | undefined> = {};
  const bindings: Record<string, Path | undefined> = {};
  let valueProp: string | undefined;
  let checksProp: string | undefined;
  for (const name in type.props) {
    const spec = type.props[name];
    const value = definition[name];
    if (spec.kind === 'action') actions[name] = compileAction(slot, name, spec, value);
    else if (spec.kind === 'checks') checksProp = name;
    else readers[name] = compileProp(owner, spec, value, [name]);
    if (!spec.model) continue;
    bindings[name] = isPathRef(value) ? parsePath(value.path) : undefined;
    if (!valueProp || name === 'value') valueProp = name;
  }
  const weight = toNumber(definition['weight']);
  const given =
    definition['@accessibility'] ?? ('accessibility' in type.props ? undefined : definition['accessibility']);
  const aria = given == null ? undefined : compileAccessibility(given, slot.surface.settings.limits);
  const hasChecks = checksProp || type.impliedChecks || definition['@checks'];
  return {
    source,
    type,
    readers,
    actions,
    bindings,
    valueProp,
    refs: owner.refs,
    checks: hasChecks ? compileChecks(slot, type, definition, checksProp, valueProp) : NO_CHECKS,
    weight: weight !== undefined && weight > 0 ? weight : undefined,
    ariaLabel: aria?.ariaLabel,
    ariaDescription: aria?.ariaDescription,
    region: aria?.region,
    primary: type.isPrimary?.(definition) ?? false,
  };
}
