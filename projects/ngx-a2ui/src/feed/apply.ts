import {
  type A2uiMessage,
  type A2uiProblem,
  type A2uiVersion,
  type CreateSurfaceMessage,
  describeError,
  excerpt,
  Fault,
  formatPointer,
  inVersion,
  isRecord,
  MESSAGE_KEYS,
  parsePointer,
  quote,
  readV1Components,
  readV1DataModel,
  readVersion,
  V1,
} from 'ngx-a2ui/protocol/internal';
import { copyJson } from '../data/json';
import type { Feed } from './feed';
import type { Store } from '../store/store';
import type { Surface } from '../store/surface';

type Body = Record<string, unknown>;

/** One message on its way to its surface. */
interface Delivery {
  readonly feed: Feed;
  readonly surface: Surface;
  readonly body: Body;
  readonly version: A2uiVersion;
  /** The version is spelt as in the drafts of 1.0. */
  readonly draft: boolean;
  /** For the early components of an unfinished message, the index of the first. */
  readonly offset: number | undefined;
}

/** What each kind of message does to its surface, and where it has its fault if that throws. */
const HANDLERS = {
  createSurface: { run: create, path: '' },
  updateComponents: { run: define, path: '/components' },
  updateDataModel: { run: write, path: '/path' },
};

/**
 * Applies one message, or with `offset` some early components of one. Returns its surface, unless there is
 * none afterwards. What is wrong with the message is reported.
 */
export function applyMessage(
  feed: Feed,
  message: A2uiMessage,
  offset: number | undefined,
): Surface | undefined {
  const { store, origin } = feed;
  const kind = MESSAGE_KEYS.find((key) => key in message) ?? 'deleteSurface';
  const body = (message as unknown as Record<string, Body>)[kind];
  const { surfaceId } = body;
  const version = readVersion(message.version);
  const draft = (message.version as string) === 'v1.0';
  let surface = typeof surfaceId === 'string' ? store.find(surfaceId) : undefined;
  const report = (problem: A2uiProblem): void => store.report(inVersion(problem, version));
  try {
    if (!version) {
      const text = `Version ${quote(message.version)} of A2UI is not supported. Have the agent send v0.9 or 1.0.`;
      return void report({ code: 'UNSUPPORTED_VERSION', message: text });
    }
    // A call that is not valid is still answered, with an error.
    if (kind === 'callRendererFunction') return void store.calls.answer(body, origin, draft);
    const faults = findStrictFaults(store, message, surface);
    faults.forEach(report);
    if (faults.length > 0) return surface;
    if (kind === 'agentFunctionResponse') {
      return void store.opened().some((asking) => asking.admits(origin) && asking.calls.take(body));
    }
    if (typeof surfaceId !== 'string') {
      return void report({
        code: 'VALIDATION_FAILED',
        message: `"${kind}" needs a "surfaceId".`,
        path: '/surfaceId',
      });
    }
    if (surface && !surface.admits(origin)) {
      const text = `The surface ${quote(surfaceId)} came from elsewhere, so this agent may not change it. Use another id.`;
      return void surface.report({ code: 'VALIDATION_FAILED', message: text, path: '/surfaceId' });
    }
    if (kind === 'deleteSurface') return surface && void store.remove(surface);
    surface ??= store.add(surfaceId, origin);
    if (typeof origin === 'object') surface.origin = origin;
    const isV1 = kind !== 'createSurface' && surface.version === V1;
    HANDLERS[kind].run({ feed, surface, body, version: isV1 ? V1 : version, draft, offset });
  } catch (error) {
    const path = HANDLERS[kind as keyof typeof HANDLERS]?.path ?? '';
    report({
      ...describeError(error, 'VALIDATION_FAILED'),
      surfaceId: surfaceId as string | undefined,
      path,
    });
  }
  return surface;
}

function findStrictFaults(
  store: Store,
  message: A2uiMessage,
  surface: Surface | undefined,
): readonly A2uiProblem[] {
  const { settings } = store;
  if (!settings.environment.strict) return [];
  const own = 'createSurface' in message ? undefined : surface?.catalog()?.source;
  const all = settings.catalogs();
  const catalogs = own && all ? [own, ...all.filter((catalog) => catalog !== own)] : all;
  return settings.environment.strict([message], { catalogs, limits: settings.limits, partial: true });
}

/** Progressive reading gives a `createSurface` that holds components twice: its start, and then all of it. */
function create(delivery: Delivery): void {
  const { feed, surface, body, version, offset } = delivery;
  const { components, dataModel, ...rest } = body;
  const createSurface = copyJson(rest, surface.settings.limits) as CreateSurfaceMessage['createSurface'];
  const start = offset === undefined ? feed.started.get(surface) : undefined;
  if (offset === undefined) feed.started.delete(surface);
  else feed.started.set(surface, { hadData: isRecord(dataModel) });

  if (!surface.creation()) feed.store.open(surface);
  if (start) surface.amend({ version, createSurface });
  else surface.create({ version, createSurface });
  if (isRecord(dataModel) && !start?.hadData) surface.write([], readV1DataModel(dataModel));
  if (components != null) define(delivery);
}

function define({ surface, body: { components }, version, draft, offset = 0 }: Delivery): void {
  const list = isRecord(components) && 'id' in components ? [components] : components;
  if (!Array.isArray(list)) throw new Fault('VALIDATION_FAILED', '"components" must be an array.');
  if (version !== V1) return surface.define(list, offset);
  const read = readV1Components(list, {
    limits: surface.settings.limits,
    draft,
    propsOf: (type, id) =>
      ((typeof id === 'string' && surface.settings.catalog(id)) || surface.catalog())?.component(type)?.props,
    report: (message, [index, ...at]) =>
      surface.report({
        code: 'VALIDATION_FAILED',
        message,
        path: formatPointer(['components', offset + Number(index), ...at]),
      }),
  });
  surface.define(read, offset);
}

function write({ surface, body, version }: Delivery): void {
  const { path, value } = body;
  // Without this, data under a wrong key would be read as an order to delete.
  const stray =
    value === undefined && Object.keys(body).find((key) => !['surfaceId', 'path', 'value'].includes(key));
  if (stray) {
    const message = `"updateDataModel" takes its data as "value", not ${quote(stray)}.`;
    return surface.report(
      inVersion({ code: 'VALIDATION_FAILED', message, path: formatPointer([stray]) }, version),
    );
  }
  if (path != null && typeof path !== 'string') {
    throw new Fault('VALIDATION_FAILED', `"path" must be a JSON Pointer, not ${excerpt(path)}.`);
  }
  surface.write(parsePointer(path ?? ''), version === V1 ? (value ?? undefined) : value);
}
