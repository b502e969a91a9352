import {
  isRecord,
  MESSAGE_KEYS,
  readVersion,
  V0_8_KEYS,
  V1,
  valueAt,
  type A2uiLimits,
} from 'ngx-a2ui/protocol/internal';
import { COLOUR, OPAQUE, V0_9, V1_0, type Dialect, type Kind } from './dialect';
import { Place, type Origin } from './place';
import { checkFields, keysOf, startWalk } from './props';
import { didYouMean, listNames, show } from './wording';

/** A message whose kind is clear. */
export interface Envelope {
  readonly kind: Kind;
  readonly dialect: Dialect;
  readonly body: Record<string, unknown>;
  readonly place: Place;
}

const VERSIONS = [...V0_9.versions, ...V1_0.versions];

/** Checks a message, all but its components and calls. `number` is its position, where there are several. */
export function checkEnvelope(
  message: unknown,
  number: number | undefined,
  report: Origin['report'],
  limits: A2uiLimits,
): Envelope | undefined {
  const keys = isRecord(message) ? keysOf(message) : [];
  const kinds = MESSAGE_KEYS.filter((key) => keys.includes(key));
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
  const { version, [kind]: body } = message;
  const isV1 = (typeof version === 'string' && readVersion(version) === V1) || (kind && !V0_9.bodies[kind]);
  const dialect = isV1 ? V1_0 : V0_9;
  const fields = dialect.bodies[kind];
  if (kinds.length !== 1 || !fields) {
    outside.malformed(kindFault(keys, kinds, Object.keys(dialect.bodies)));
    return undefined;
  }
  if (version === undefined) outside.malformed(`lacks "version"; add "version": "${dialect.versions[0]}"`);
  else if (!dialect.versions.some((known) => known === version)) {
    const wanted = isV1 ? `"${V1}"` : `one of ${listNames(VERSIONS)}`;
    outside.at('version').malformed(`must be ${wanted}, not ${show(version)}`);
  }
  const walk = startWalk({ dialect, limits, catalogs: [], catalog: undefined });
  checkFields({ version: OPAQUE, [kind]: OPAQUE }, message, outside, walk);
  if (!isRecord(body)) {
    place.malformed(`must be an object with ${listNames(Object.keys(fields))}, not ${show(body)}`);
    return undefined;
  }
  checkFields(fields, body, place, walk);
  const colour = kind === 'createSurface' && valueAt(body, ['theme', 'primaryColor']);
  if (typeof colour === 'string' && !COLOUR.test(colour)) {
    place
      .at('theme')
      .at('primaryColor')
      .malformed(`must be six hex digits like "#00BFFF", not ${show(colour)}`);
  }
  if (kind === 'agentFunctionResponse' && (body['value'] === undefined) === (body['error'] === undefined)) {
    place.malformed(
      'needs exactly one of "value" and "error"; the value of a function that returns nothing is null',
    );
  }
  return { kind, dialect, body, place };
}

function kindFault(keys: readonly string[], kinds: readonly Kind[], known: readonly string[]): string {
  if (kinds.length > 1) return `holds ${listNames(kinds)}; send each as a message of its own`;
  const wanted = `one of ${listNames(known)}`;
  if (V0_8_KEYS.some((key) => keys.includes(key))) return `is A2UI v0.8; send v0.9, with ${wanted}`;
  const guess = didYouMean(
    keys.find((key) => key !== 'version'),
    known,
  );
  return `needs ${wanted}${guess ? `; ${guess}` : ''}`;
}
