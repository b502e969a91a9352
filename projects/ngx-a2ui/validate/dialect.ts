// How each version spells the protocol's own objects. The walk over them is the same.
import {
  commonPropsFor,
  prop,
  V1,
  type A2uiVersion,
  type MESSAGE_KEYS,
  type PropSpec,
  type PropSpecs,
} from 'ngx-a2ui/protocol/internal';

export type Kind = (typeof MESSAGE_KEYS)[number];

/** The shapes of one version of the protocol. */
export interface Dialect {
  /** The values of `version`, the usual one first. */
  readonly versions: readonly A2uiVersion[];
  /** The key that makes an object a binding. */
  readonly path: string;
  /** The key that makes an object a call. */
  readonly call: string;
  /** The other keys of a call. */
  readonly callFields: PropSpecs;
  /** An object may stand where any value may. */
  readonly hasObjectLiterals: boolean;
  /** What every component has beside its id and type. */
  readonly common: PropSpecs;
  readonly check: PropSpec;
  readonly event: PropSpec;
  readonly bodies: Partial<Record<Kind, PropSpecs>>;
}

/** A required string that cannot be bound. */
export const TEXT = prop.string({ literal: true });
/** Optional JSON that is not looked into. */
export const OPAQUE: PropSpec = { kind: 'any', literal: true, optional: true };
/** An object whose keys are identifiers. */
export const EXTENSIONS = prop.object({}, { optional: true, open: true });
export const RETURN_TYPES = ['string', 'number', 'boolean', 'array', 'object', 'any', 'void'];
export const COLOUR = /^#[0-9a-fA-F]{6}$/;
export const THEME = {
  primaryColor: prop.string({ literal: true, optional: true, description: "The agent's colour." }),
  iconUrl: prop.string({ literal: true, optional: true, formats: ['uri'], description: "The agent's icon." }),
  agentDisplayName: prop.string({ literal: true, optional: true, description: "The agent's name." }),
};

const OPTIONAL_TEXT = prop.string({ literal: true, optional: true });
const FLAG = prop.boolean({ literal: true, optional: true });
const COMPONENTS = prop.list(OPAQUE, { minItems: 1 });
const METADATA = prop.object({ extensions: EXTENSIONS }, { optional: true });
const SHARED_BODIES = {
  updateComponents: { surfaceId: TEXT, components: COMPONENTS },
  updateDataModel: { surfaceId: TEXT, path: OPTIONAL_TEXT, value: OPAQUE },
  deleteSurface: { surfaceId: TEXT },
};

export const V0_9: Dialect = {
  versions: ['v0.9', 'v0.9.1'],
  path: 'path',
  call: 'call',
  callFields: { args: OPAQUE, returnType: prop.enum(RETURN_TYPES, { optional: true }) },
  hasObjectLiterals: false,
  common: commonPropsFor('v0.9'),
  check: prop.object({ condition: prop.boolean(), message: TEXT }),
  event: prop.object({ name: TEXT, context: OPAQUE }),
  bodies: {
    createSurface: {
      surfaceId: TEXT,
      catalogId: TEXT,
      theme: prop.object(THEME, { optional: true, open: true }),
      sendDataModel: FLAG,
    },
    ...SHARED_BODIES,
  },
};

/** A boolean that has to be a binding or a call. */
export const CONDITION = prop.boolean();

export const V1_0: Dialect = {
  versions: [V1],
  path: '@path',
  call: '@call',
  callFields: { args: OPAQUE, catalogId: OPTIONAL_TEXT },
  hasObjectLiterals: true,
  common: { ...commonPropsFor(V1), '@catalogId': OPTIONAL_TEXT, '@metadata': METADATA },
  check: prop.object({ condition: CONDITION, message: OPTIONAL_TEXT }),
  event: prop.object({ name: TEXT, context: OPAQUE, userMessage: prop.string({ optional: true }) }),
  bodies: {
    createSurface: {
      surfaceId: TEXT,
      catalogId: OPTIONAL_TEXT,
      sendDataModel: FLAG,
      components: { ...COMPONENTS, optional: true },
      dataModel: prop.object({}, { optional: true, open: true }),
      metadata: METADATA,
    },
    ...SHARED_BODIES,
    updateDataModel: { ...SHARED_BODIES.updateDataModel, value: { ...OPAQUE, optional: false } },
    callRendererFunction: {
      functionCallId: TEXT,
      surfaceId: OPTIONAL_TEXT,
      callFunction: prop.object({ '@call': TEXT, catalogId: TEXT }, { open: true }),
    },
    agentFunctionResponse: {
      functionCallId: TEXT,
      value: OPAQUE,
      error: prop.object({ code: TEXT, message: TEXT }, { optional: true }),
    },
  },
};
