import {
  ENVELOPE_KEYS,
  isRecord,
  prop,
  V0_8_KEYS,
  valueAt,
  type A2uiLimits,
  type PropSpecs,
} from 'ngx-a2ui/protocol/internal';
import { Place, type Origin } from './place';
import { checkFields, keysOf, OPAQUE, TEXT } from './props';
import { didYouMean, listNames, show } from './wording';

type Kind = (typeof ENVELOPE_KEYS)[number];

/** A message whose kind is clear. */
export interface Envelope {
  readonly kind: Kind;
  readonly body: Record<string, unknown>;
  readonly place: Place;
}

const VERSIONS = ['v0.9', 'v0.9.1'];
const COLOUR = /^#[\da-f]{6}$/i;
const OPTIONAL_TEXT = prop.string({ literal: true, optional: true });
const THEME = {
  primaryColor: OPTIONAL_TEXT,
  iconUrl: prop.string({ literal: true, optional: true, formats: ['uri'] }),
  agentDisplayName: OPTIONAL_TEXT,
};
const BODIES: Record<Kind, PropSpecs> = {
  createSurface: {
    surfaceId: TEXT,
    catalogId: TEXT,
    theme: prop.object(THEME, { optional: true, open: true }),
    sendDataModel: prop.boolean({ literal: true, optional: true }),
  },
  updateComponents: { surfaceId: TEXT, components: prop.list(OPAQUE, { minItems: 1 }) },
  updateDataModel: { surfaceId: TEXT, path: OPTIONAL_TEXT, value: OPAQUE },
  deleteSurface: { surfaceId: TEXT },
};

/** Checks a v0.9 message, all but its components. `number` is its position, where there are several. */
export function checkEnvelope(
  message: unknown,
  number: number | undefined,
  report: Origin['report'],
  limits: A2uiLimits,
): Envelope | undefined {
  const keys = isRecord(message) ? keysOf(message) : [];
  const kinds = ENVELOPE_KEYS.filter((key) => keys.includes(key));
  const [kind] = kinds;
  const surfaceId = kind && valueAt(message, [kind, 'surfaceId']);
  const title = number ? `In message ${number}${kind ? ` (${kind})` : ''}` : `In ${kind ?? 'the message'}`;
  // Pointers start at the body, so whatever is outside it has the empty one.
  const place = new Place({
    surfaceId: typeof surfaceId === 'string' ? surfaceId : '',
    title,
    subject: 'the body',
    report,
  });
  const outside = place.with({ subject: 'the envelope', unreachable: true });

  if (!isRecord(message)) {
    outside.malformed(`must be a JSON object, not ${show(message)}`);
    return undefined;
  }
  if (kinds.length !== 1) {
    outside.malformed(kindFault(keys, kinds));
    return undefined;
  }
  const { version, [kind]: body } = message;
  if (version === undefined) outside.malformed('lacks "version"; add "version": "v0.9"');
  else if (!VERSIONS.includes(version as string)) {
    outside.at('version').malformed(`must be one of ${listNames(VERSIONS)}, not ${show(version)}`);
  }
  const walk = { functions: new Map(), limits, references: [], depth: 0 };
  checkFields({ version: OPAQUE, [kind]: OPAQUE }, message, outside, walk);
  if (!isRecord(body)) {
    place.malformed(`must be an object with ${listNames(Object.keys(BODIES[kind]))}, not ${show(body)}`);
    return undefined;
  }
  checkFields(BODIES[kind], body, place, walk);
  const colour = kind === 'createSurface' && valueAt(body, ['theme', 'primaryColor']);
  if (typeof colour === 'string' && !COLOUR.test(colour)) {
    place
      .at('theme')
      .at('primaryColor')
      .malformed(`must be six hex digits like "#00BFFF", not ${show(colour)}`);
  }
  return { kind, body, place };
}

function kindFault(keys: readonly string[], kinds: readonly Kind[]): string {
  if (kinds.length > 1) return `holds ${listNames(kinds)}; send each as a message of its own`;
  const wanted = `one of ${listNames(ENVELOPE_KEYS)}`;
  if (V0_8_KEYS.some((key) => keys.includes(key))) return `is A2UI v0.8; send v0.9, with ${wanted}`;
  const guess = didYouMean(
    keys.find((key) => key !== 'version'),
    ENVELOPE_KEYS,
  );
  return `needs ${wanted}${guess ? `; ${guess}` : ''}`;
}
