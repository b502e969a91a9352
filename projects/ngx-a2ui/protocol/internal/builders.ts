import type { basicComponents } from './basic-components';
import {
  BASIC_CATALOG_ID,
  type A2uiActionMessage,
  type A2uiVersion,
  type ComponentDefinition,
  type CreateSurfaceMessage,
  type DeleteSurfaceMessage,
  type UpdateComponentsMessage,
  type UpdateDataModelMessage,
} from './messages';
import type { WiresOf } from './prop';
import type { COMMON_PROPS, ComponentSchema } from './schema';
import { toV1CatalogId, V1, writeV1Component } from './v1';

/** The version to write, `v0.9` by default. */
export interface Versioned {
  version?: A2uiVersion;
}

type Basic = typeof basicComponents;
type PropsFor<S> = (S extends { props: infer P } ? WiresOf<P> : never) & WiresOf<typeof COMMON_PROPS>;
type ActionBody = A2uiActionMessage['action'];

/** Builds the message that opens a surface, on the basic catalog by default. */
export function createSurface(
  surfaceId: string,
  options: Partial<Omit<CreateSurfaceMessage['createSurface'], 'surfaceId'>> & Versioned = {},
): CreateSurfaceMessage {
  const { version = 'v0.9', catalogId = BASIC_CATALOG_ID, ...rest } = options;
  if (version !== V1) return { version, createSurface: { surfaceId, catalogId, ...rest } };
  const inline = rest.components && { components: rest.components.map(writeV1Component) };
  return { version, createSurface: { surfaceId, catalogId: toV1CatalogId(catalogId), ...rest, ...inline } };
}

/** Builds the message that adds or replaces components. For 1.0 it respells their bindings, calls and checks. */
export function updateComponents(
  surfaceId: string,
  components: readonly ComponentDefinition[],
  { version = 'v0.9' }: Versioned = {},
): UpdateComponentsMessage {
  const written = version === V1 ? components.map(writeV1Component) : components;
  return { version, updateComponents: { surfaceId, components: written } };
}

/** Builds the message that writes `value` at `path` (`/` is the whole model), or with no value removes it. */
export function updateDataModel(
  surfaceId: string,
  path: string,
  value?: unknown,
  { version = 'v0.9' }: Versioned = {},
): UpdateDataModelMessage {
  const written = version === V1 ? (value ?? null) : value;
  return { version, updateDataModel: { surfaceId, path, ...(written !== undefined && { value: written }) } };
}

/** Builds the message that removes a surface. */
export function deleteSurface(surfaceId: string, { version = 'v0.9' }: Versioned = {}): DeleteSurfaceMessage {
  return { version, deleteSurface: { surfaceId } };
}

/**
 * Builds one component, with props typed by a basic type's name or by your own schema.
 *
 * ```ts
 * component('root', 'Text', { text: { path: '/greeting' }, variant: 'h1' });
 * ```
 */
export function component<T extends keyof Basic | ComponentSchema>(
  id: string,
  type: T,
  props: NoInfer<PropsFor<T extends keyof Basic ? Basic[T] : T>>,
): ComponentDefinition {
  return { id, component: typeof type === 'string' ? type : type.name, ...props };
}

/** Builds the message that tells the agent about a press, by default now and with an empty context. */
export function actionMessage(
  action: Omit<ActionBody, 'timestamp' | 'context'> & Partial<ActionBody>,
  { version = 'v0.9' }: Versioned = {},
): A2uiActionMessage {
  const { name, surfaceId, sourceComponentId, timestamp = new Date().toISOString(), context = {} } = action;
  const said = action.userMessage !== undefined && { userMessage: action.userMessage };
  return { version, action: { name, surfaceId, sourceComponentId, timestamp, context, ...said } };
}
