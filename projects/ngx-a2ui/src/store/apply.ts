import {
  type A2uiMessage,
  type CreateSurfaceMessage,
  describeError,
  ENVELOPE_KEYS,
  excerpt,
  Fault,
  isRecord,
  parsePointer,
  quote,
  readVersion,
} from 'ngx-a2ui/protocol/internal';
import { copyJson } from '../data/json';
import type { Feed } from './feed';
import type { Store } from './store';
import type { Surface } from './surface';

/** Where a message that throws has its fault. */
const FAULT_PATHS = {
  createSurface: '',
  updateComponents: '/components',
  updateDataModel: '/path',
  deleteSurface: '',
};

/**
 * Applies one message, or with `offset` some early components of one. Returns its surface, unless there is
 * none afterwards. What is wrong with the message is reported.
 */
export function applyMessage({ store, origin }: Feed, message: A2uiMessage, offset = 0): Surface | undefined {
  const kind = ENVELOPE_KEYS.find((key) => key in message) ?? 'deleteSurface';
  const body = (message as unknown as Record<string, Record<string, unknown>>)[kind];
  const { surfaceId } = body;
  const version = readVersion(message.version);
  if (!version) {
    const text = `Version ${quote(message.version)} of A2UI is not supported. Have the agent send v0.9.`;
    store.report({ code: 'UNSUPPORTED_VERSION', message: text });
    return undefined;
  }
  if (typeof surfaceId !== 'string') {
    store.report({
      code: 'VALIDATION_FAILED',
      message: `"${kind}" needs a "surfaceId".`,
      path: '/surfaceId',
    });
    return undefined;
  }
  let surface = store.find(surfaceId);
  if (surface && typeof origin === 'object' && (surface.origin ??= origin) !== origin) {
    const text = `The surface ${quote(surfaceId)} came from elsewhere, so this agent may not change it. Use another id.`;
    store.report({ code: 'VALIDATION_FAILED', message: text, surfaceId, path: '/surfaceId' });
    return undefined;
  }
  try {
    if (!passesStrictMode(store, message, surface)) return surface;
    if (kind === 'deleteSurface') return surface && void store.remove(surface);
    surface ??= store.add(surfaceId, origin);
    if (kind === 'updateComponents') surface.define(componentsOf(body), offset);
    else if (kind === 'updateDataModel') surface.write(segmentsOf(body), body['value']);
    else {
      const createSurface = copyJson(body, store.settings.limits) as CreateSurfaceMessage['createSurface'];
      if (!surface.creation()) store.open(surface);
      surface.create({ version, createSurface });
    }
  } catch (error) {
    store.report({ ...describeError(error, 'VALIDATION_FAILED'), surfaceId, path: FAULT_PATHS[kind] });
  }
  return surface;
}

function passesStrictMode(store: Store, message: A2uiMessage, surface: Surface | undefined): boolean {
  const { settings } = store;
  if (!settings.environment.strict) return true;
  const own = 'createSurface' in message ? undefined : surface?.catalog()?.source;
  const catalogs = own ? [own] : settings.catalogs();
  const errors = settings.environment.strict([message], { catalogs, limits: settings.limits, partial: true });
  for (const error of errors) store.report(error);
  return errors.length === 0;
}

function componentsOf({ components }: Record<string, unknown>): readonly unknown[] {
  if (Array.isArray(components)) return components;
  if (isRecord(components) && 'id' in components) return [components];
  throw new Fault('VALIDATION_FAILED', '"updateComponents" needs an array of "components".');
}

function segmentsOf(body: Record<string, unknown>): string[] {
  const { path } = body;
  // Without this, data under a wrong key would be read as an order to delete.
  const stray =
    body['value'] === undefined &&
    Object.keys(body).find((key) => !['surfaceId', 'path', 'value'].includes(key));
  if (stray)
    throw new Fault('VALIDATION_FAILED', `"updateDataModel" takes its data as "value", not ${quote(stray)}.`);
  if (path == null || typeof path === 'string') return parsePointer(path ?? '');
  throw new Fault('VALIDATION_FAILED', `"path" must be a JSON Pointer, not ${excerpt(path)}.`);
}
