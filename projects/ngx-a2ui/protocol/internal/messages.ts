/** The protocol versions that can appear on the wire. */
export type A2uiVersion = 'v0.9' | 'v0.9.1' | '1.0';

/** A binding to the data model: a JSON Pointer, or a path relative to the current template item. */
export interface PathRef {
  path: string;
}

/** A call to a catalog function, with named arguments. */
export interface FunctionCall {
  call: string;
  args?: Record<string, unknown>;
  returnType?: ReturnTypeName;
  /** In protocol 1.0, the catalog that has the function, if that is not the surface's. */
  catalogId?: string;
}

/** What a catalog function can return. */
export type ReturnTypeName =
  'string' | 'number' | 'boolean' | 'array' | 'object' | 'validationResult' | 'any' | 'void';

/** A literal, a binding or a call. */
export type Dynamic<T = string | number | boolean | readonly unknown[]> = T | PathRef | FunctionCall;

/** Fixed child ids, or one component repeated for each item of an array. */
export type ChildList = readonly string[] | { componentId: string; path: string };

/** A condition, and the message that shows while it is false. */
export interface CheckRule {
  condition: Dynamic<boolean>;
  message: string;
}

/** What a press does: send an event to the agent, or call a function locally. */
export type Action =
  { event: { name: string; context?: Record<string, Dynamic> } } | { functionCall: FunctionCall };

/** One entry of `updateComponents`. Its other keys are the props of its type. */
export interface ComponentDefinition {
  id: string;
  component: string;
  [prop: string]: unknown;
}

/** The agent's branding for a surface. */
export interface A2uiTheme {
  primaryColor?: string;
  iconUrl?: string;
  agentDisplayName?: string;
  [key: string]: unknown;
}

/** Opens a surface. */
export interface CreateSurfaceMessage {
  version: A2uiVersion;
  createSurface: {
    surfaceId: string;
    /** Optional in protocol 1.0 only. */
    catalogId?: string;
    /** In v0.9 only. */
    theme?: A2uiTheme;
    sendDataModel?: boolean;
    /** In protocol 1.0 only, as are `dataModel` and `metadata`. */
    components?: readonly ComponentDefinition[];
    dataModel?: Record<string, unknown>;
    metadata?: { extensions?: Record<string, unknown> };
  };
}

/** Adds components to a surface, or replaces those with the same ids. */
export interface UpdateComponentsMessage {
  version: A2uiVersion;
  updateComponents: { surfaceId: string; components: readonly ComponentDefinition[] };
}

/** Replaces the value at `path` (the whole model by default), or removes it when there is no `value`. */
export interface UpdateDataModelMessage {
  version: A2uiVersion;
  updateDataModel: { surfaceId: string; path?: string; value?: unknown };
}

/** Removes a surface with its components and data. */
export interface DeleteSurfaceMessage {
  version: A2uiVersion;
  deleteSurface: { surfaceId: string };
}

/** What a check's condition may give in place of a boolean. Only the severity `error`, the default, blocks. */
export interface ValidationResult {
  valid: boolean;
  message?: string;
  code?: string;
  severity?: 'error' | 'warning' | 'info';
}

/** A function call between agent and renderer, as protocol 1.0 spells it. */
export interface RemoteCall {
  functionCallId: string;
  surfaceId?: string;
  callFunction: { '@call': string; catalogId: string; args?: Record<string, unknown> };
}

/** The answer to a `RemoteCall`. */
export type RemoteResponse = { functionCallId: string } & (
  { value: unknown } | { error: { code: string; message: string } }
);

/** Asks the renderer to run a function. */
export interface CallRendererFunctionMessage {
  version: '1.0';
  callRendererFunction: RemoteCall;
}

/** Answers a `callAgentFunction`. */
export interface AgentFunctionResponseMessage {
  version: '1.0';
  agentFunctionResponse: RemoteResponse;
}

/** Asks the agent to run a function. */
export interface CallAgentFunctionMessage {
  version: '1.0';
  callAgentFunction: RemoteCall;
}

/** Answers a `callRendererFunction`. */
export interface RendererFunctionResponseMessage {
  version: '1.0';
  rendererFunctionResponse: RemoteResponse;
}

/** A message from the agent. */
export type A2uiMessage =
  | CreateSurfaceMessage
  | UpdateComponentsMessage
  | UpdateDataModelMessage
  | DeleteSurfaceMessage
  | CallRendererFunctionMessage
  | AgentFunctionResponseMessage;

/** Tells the agent about a press. */
export interface A2uiActionMessage {
  version: A2uiVersion;
  action: {
    name: string;
    surfaceId: string;
    sourceComponentId: string;
    timestamp: string;
    context: Record<string, unknown>;
    /** In protocol 1.0, what a chat may show as the user's turn. */
    userMessage?: string;
  };
}

/** Tells the agent about a fault. `VALIDATION_FAILED` always has a `path` into the message body. */
export interface A2uiErrorMessage {
  version: A2uiVersion;
  error: { code: string; surfaceId: string; message: string; path?: string };
}

/** A message to the agent. */
export type A2uiClientMessage =
  A2uiActionMessage | A2uiErrorMessage | CallAgentFunctionMessage | RendererFunctionResponseMessage;

/** What a transport sends beside each message to the agent, never inside it. */
export interface A2uiClientMetadata {
  a2uiClientCapabilities: { 'v0.9': { supportedCatalogIds: string[]; inlineCatalogs?: readonly object[] } };
  a2uiClientDataModel?: { version: A2uiVersion; surfaces: Record<string, unknown> };
  a2uiRendererCapabilities?: { '1.0': { supportedCatalogIds: string[]; inlineCatalogs?: readonly object[] } };
  a2uiRendererDataModel?: { version: '1.0'; surfaces: Record<string, unknown> };
}

/** The keys of which a v0.9 message from the agent has exactly one. */
export const ENVELOPE_KEYS = [
  'createSurface',
  'updateComponents',
  'updateDataModel',
  'deleteSurface',
] as const;

/** The same, with those that protocol 1.0 adds. */
export const MESSAGE_KEYS = /* @__PURE__ */ (() =>
  [...ENVELOPE_KEYS, 'callRendererFunction', 'agentFunctionResponse'] as const)();

/** The id of the basic catalog, in v0.9 and v0.9.1 alike. */
export const BASIC_CATALOG_ID = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';

/** Not on the wire: the call that builds an object from its arguments, whatever their names. */
export const OBJECT_CALL = '@object';
