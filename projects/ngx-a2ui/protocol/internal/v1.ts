// All that is particular to the wire format of protocol 1.0, as `@a2ui/web_core` 0.18.0 defines it. What comes
// in is rewritten in the spelling of v0.9, which is the only one that the evaluator and the store know.
import { BASIC_FUNCTION_NAMES } from './basic-functions';
import { isFunctionCall, isPathRef, isRecord } from './guards';
import { overLimit, type A2uiLimits } from './limits';
import {
  BASIC_CATALOG_ID,
  OBJECT_CALL,
  type A2uiClientMetadata,
  type CallAgentFunctionMessage,
  type ComponentDefinition,
  type FunctionCall,
  type RendererFunctionResponseMessage,
} from './messages';
import { quote } from './problems';
import type { PropSpec, PropSpecs } from './prop';

export const V1 = '1.0';
/** The id of the basic catalog in protocol 1.0. */
export const BASIC_CATALOG_ID_V1 = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';

const COMPONENT_KEYS = ['@checks', '@accessibility', '@catalogId', '@metadata'];

type Location = readonly (string | number)[];

/** What reading a 1.0 message needs to know, and where its faults go. */
interface V1Context {
  readonly limits: A2uiLimits;
  /** The version is spelt as in the drafts, whose bindings were plain `path` and `call`. */
  readonly draft: boolean;
  propsOf?(type: string, catalogId: unknown): PropSpecs | undefined;
  report?(message: string, at: Location): void;
}

/**
 * Where a literal object may stand, a plain `{path}` is one. It is a binding there only in a message that shows
 * itself to be in the drafts' dialect, by its version or by a plain binding where nothing else could be meant.
 */
class Translation {
  sawPlain = false;
  sawAmbiguous = false;
  private readonly at: (string | number)[] = [];

  constructor(
    private readonly context: V1Context,
    private readonly plainEverywhere: boolean,
  ) {}

  component(definition: unknown, index: number): unknown {
    if (!isRecord(definition)) return definition;
    const props = this.context.propsOf?.(String(definition['component']), definition['@catalogId']);
    const entries = Object.entries(definition).map(([key, value]) => {
      this.at.splice(0, Infinity, index, key);
      if (key.startsWith('@') && !COMPONENT_KEYS.includes(key)) this.refuse(key);
      return [key, key === '@metadata' ? undefined : this.value(value, false, props?.[key])];
    });
    return Object.fromEntries(entries);
  }

  /** `isFree` says that a literal object may stand here, as a `spec` of a free kind does. */
  value(value: unknown, isFree: boolean, spec?: PropSpec): unknown {
    if (typeof value !== 'object' || value === null) return value;
    isFree ||= spec?.kind === 'value' || spec?.kind === 'any';
    const item = spec?.kind === 'list' ? spec.item : undefined;
    const props = spec?.kind === 'object' ? spec.props : undefined;
    if (this.at.length > this.context.limits.depth)
      throw overLimit('The nesting of a value', 'depth', this.context.limits);
    if (!isRecord(value)) return (value as unknown[]).map((inner, i) => this.inside(i, inner, isFree, item));
    if (typeof value['@path'] === 'string') return { path: value['@path'] };
    if (typeof value['@call'] === 'string') return this.call(value['@call'], value);
    const isPlain = isPathRef(value) || isFunctionCall(value);
    if (isPlain && (!isFree || this.plainEverywhere)) {
      this.sawPlain = true;
      return isFunctionCall(value) ? this.call(value.call, value) : value;
    }
    this.sawAmbiguous ||= isPlain;
    const entries = Object.entries(value).flatMap(([key, inner]) => {
      if (/^@(?!@)/.test(key) && !('component' in value && COMPONENT_KEYS.includes(key)))
        return this.refuse(key);
      const isContext = key === 'context' && !isFree && !props && isRecord(inner);
      return [
        [
          key.replace(/^@@/, '@'),
          isContext ? this.arguments(key, inner, true) : this.inside(key, inner, isFree, props?.[key]),
        ],
      ];
    });
    return isFree ? { call: OBJECT_CALL, args: Object.fromEntries(entries) } : Object.fromEntries(entries);
  }

  private call(call: string, { args, catalogId, message }: Record<string, unknown>): unknown {
    const isFree = !BASIC_FUNCTION_NAMES.includes(call);
    // `message` belongs to a check that is written flat.
    return { call, args: this.arguments('args', args, isFree), catalogId, message };
  }

  private arguments(key: string, record: unknown, isFree: boolean): Record<string, unknown> {
    this.at.push(key);
    const entries = Object.entries(isRecord(record) ? record : {});
    const read = entries.map(([name, value]) => [name.replace(/^@@/, '@'), this.inside(name, value, isFree)]);
    this.at.pop();
    return Object.fromEntries(read);
  }

  private inside(key: string | number, value: unknown, isFree: boolean, spec?: PropSpec): unknown {
    this.at.push(key);
    const result = this.value(value, isFree, spec);
    this.at.pop();
    return result;
  }

  private refuse(key: string): [] {
    this.context.report?.(
      `The key ${quote(key)} is reserved. In a literal object, write ${quote(`@${key}`)}.`,
      this.at,
    );
    return [];
  }
}

function translate<T>(context: V1Context, read: (translation: Translation) => T): T {
  const first = new Translation(context, context.draft);
  const result = read(first);
  return first.sawPlain && first.sawAmbiguous ? read(new Translation(context, true)) : result;
}

/** Rewrites the components of a 1.0 message. One that is too deep stays as it is, for the store to refuse. */
export function readV1Components(components: readonly unknown[], context: V1Context): unknown[] {
  return translate(context, (translation) =>
    components.map((component, index) => {
      try {
        return translation.component(component, index);
      } catch {
        return component;
      }
    }),
  );
}

/** Rewrites one 1.0 binding or call. One that is too deep is undefined. */
export function readV1Value(value: unknown, context: V1Context): unknown {
  try {
    return translate(context, (translation) => translation.value(value, false));
  } catch {
    return undefined;
  }
}

export function isV1Dynamic(value: unknown): boolean {
  return Array.isArray(value)
    ? value.some((item) => isRecord(item) && isV1Dynamic(item))
    : isRecord(value) && ('@path' in value || '@call' in value);
}

/** The data of a `createSurface`, where a `null` at the top means no value. */
export function readV1DataModel(dataModel: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(dataModel).filter(([, value]) => value !== null));
}

export function toV1CatalogId(id: string): string {
  return id === BASIC_CATALOG_ID ? BASIC_CATALOG_ID_V1 : id;
}

/** Respells the bindings and calls of a v0.9 value. What is spelt as in 1.0 already stays. */
export function writeV1Value(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(writeV1Value);
  if (!isRecord(value)) return value;
  const inside = (record: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(record).map(([key, inner]) => [key, writeV1Value(inner)]));
  if (isPathRef(value) && Object.keys(value).length === 1) return { '@path': value.path };
  // The names of arguments and of a context are free, so one called `path` or `call` makes no binding.
  const { args, context, catalogId } = value;
  const call = value['@call'] ?? value['call'];
  if (typeof call === 'string') {
    const own = typeof catalogId === 'string' && { catalogId: toV1CatalogId(catalogId) };
    return { '@call': call, ...own, ...(isRecord(args) && { args: inside(args) }) };
  }
  const isEvent = 'name' in value && isRecord(context);
  return isEvent ? { ...inside({ ...value, context: null }), context: inside(context) } : inside(value);
}

/** Respells a v0.9 component. */
export function writeV1Component(definition: ComponentDefinition): ComponentDefinition {
  const entries = Object.entries(definition).map(([key, value]) => [
    key === 'checks' || key === 'accessibility' ? `@${key}` : key,
    writeV1Value(value),
  ]);
  return Object.fromEntries(entries);
}

/** Escapes the keys of resolved data, so that the agent cannot take it for a binding. */
function toV1Literal(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toV1Literal);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(entries.map(([key, inner]) => [key.replace(/^@/, '@@'), toV1Literal(inner)]));
}

export function callAgentMessage(
  surfaceId: string,
  functionCallId: string,
  { call, catalogId, args }: FunctionCall,
): CallAgentFunctionMessage {
  const callFunction = {
    '@call': call,
    catalogId: toV1CatalogId(catalogId ?? ''),
    args: toV1Literal(args ?? {}) as Record<string, unknown>,
  };
  return { version: V1, callAgentFunction: { surfaceId, functionCallId, callFunction } };
}

export function responseMessage(
  response: RendererFunctionResponseMessage['rendererFunctionResponse'],
): RendererFunctionResponseMessage {
  return { version: V1, rendererFunctionResponse: response };
}

export function v1Metadata(
  catalogIds: readonly string[],
  inlineCatalogs: readonly object[],
  surfaces: Record<string, unknown> | undefined,
): Partial<A2uiClientMetadata> {
  const supportedCatalogIds = catalogIds.map(toV1CatalogId);
  // The schema takes only objects, though an agent may have made the whole model something else.
  const models = Object.entries(surfaces ?? {}).filter(([, data]) => isRecord(data));
  return {
    a2uiRendererCapabilities: {
      [V1]: { supportedCatalogIds, ...(inlineCatalogs.length > 0 && { inlineCatalogs }) },
    },
    ...(models.length > 0 && {
      a2uiRendererDataModel: { version: V1, surfaces: Object.fromEntries(models) },
    }),
  };
}
