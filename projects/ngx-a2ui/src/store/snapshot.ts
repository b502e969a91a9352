import {
  type ComponentDefinition,
  type CreateSurfaceMessage,
  describeError,
  formatPointer,
  isPathRef,
  isRecord,
  parsePointer,
  readVersion,
} from 'ngx-a2ui/protocol/internal';
import { forEachUsed } from '../data/edits';
import type { LocalValue } from '../data/instance';
import { copyJson } from '../data/json';
import type { Surface } from './surface';

const FORMAT = 'ngx-a2ui/snapshot';
const VERSION = 1;

/** A store's surfaces and the user's edits, as JSON to keep. Every later release can restore it. */
export interface A2uiSnapshot {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly surfaces: readonly unknown[];
}

/** One surface in version 1 of the format, which docs/forms.md describes. */
interface Saved {
  creation: CreateSurfaceMessage;
  components: ComponentDefinition[];
  data: unknown;
  edits: { path: string; value?: unknown; sent: boolean }[];
  unbound: (LocalValue & { scope: string; id: string; prop: string })[];
  secrets: string[];
  writes: number[];
}

function save(surface: Surface): Saved {
  const { model, secrets } = surface;
  // A component can also be written inside another, in place of a child's id.
  const withoutLiteralSecrets = (_: string, value: unknown): unknown => {
    if (!isRecord(value) || typeof value['component'] !== 'string') return value;
    const names = secrets.note(value as ComponentDefinition);
    return {
      ...value,
      ...Object.fromEntries(names.filter((name) => !isPathRef(value[name])).map((name) => [name, ''])),
    };
  };
  const history = [...surface.definitions.defined].flatMap((slot) => slot.history());
  const components = JSON.parse(JSON.stringify(history, withoutLiteralSecrets));

  const edits: Saved['edits'] = [];
  const unbound: Saved['unbound'] = [];
  forEachUsed(model.root, (cell) => {
    const segments = cell.segments();
    const path = formatPointer(segments);
    const value = cell.edit && secrets.omitFrom(cell.value, segments);
    if (cell.edit && (value !== undefined || cell.value === undefined))
      edits.push({ path, value, sent: cell.edit === 'sent' });
    for (const [id, instance] of cell.instances ?? []) {
      if (secrets.ids.has(id)) continue;
      for (const [prop, local] of instance.localValues()) unbound.push({ scope: path, id, prop, ...local });
    }
  });
  return {
    creation: surface.creation() as CreateSurfaceMessage,
    components,
    data: secrets.omitFrom(model.givenAt([]), []),
    edits,
    unbound,
    secrets: [...secrets.paths],
    // A short secret could be found again from the fingerprint of the write that held it.
    writes: secrets.paths.size > 0 ? [] : surface.history.fingerprints,
  };
}

export function takeSnapshot(surfaces: readonly Surface[]): A2uiSnapshot {
  return JSON.parse(JSON.stringify({ format: FORMAT, version: VERSION, surfaces: surfaces.map(save) }));
}

function listOf<T>(
  saved: Record<string, unknown>,
  key: keyof Saved,
  isItem: (item: Record<string, unknown>) => boolean,
): T[] {
  const list = saved[key];
  if (Array.isArray(list) && list.every((item) => item != null && isItem(item))) return list;
  throw new Error(`a surface's "${key}" is missing or malformed`);
}

function load(saved: unknown, create: (id: string) => Surface): Surface {
  const { creation } = (isRecord(saved) ? saved : {}) as Partial<Saved>;
  const id = creation?.createSurface?.surfaceId;
  if (!isRecord(saved) || !creation || typeof id !== 'string' || !readVersion(creation.version)) {
    throw new Error(`a surface's "creation" is missing or malformed`);
  }
  const hasText =
    (...keys: string[]) =>
    (item: Record<string, unknown>) =>
      keys.every((key) => typeof item[key] === 'string');
  const secrets = listOf<string>(saved, 'secrets', (path) => typeof path === 'string');
  if (saved['data'] === undefined && secrets.length === 0) throw new Error(`a surface's "data" is missing`);

  const surface = create(id);
  const { model, settings } = surface;
  surface.create(creation);
  for (const component of listOf(saved, 'components', hasText('id', 'component')))
    surface.define([component], 0);
  model.write([], copyJson(saved['data'], settings.limits));
  for (const { path, value, sent } of listOf<Saved['edits'][0]>(saved, 'edits', hasText('path'))) {
    const segments = parsePointer(path);
    model.edit(segments, value);
    if (sent) model.root.find(segments).edit = 'sent';
  }
  for (const { scope, id, prop, value, over } of listOf<Saved['unbound'][0]>(
    saved,
    'unbound',
    hasText('scope', 'id', 'prop'),
  )) {
    const cell = model.root.find(parsePointer(scope));
    model.markUsed(cell);
    model.instance(cell, id).local(prop).set({ value, over });
  }
  for (const path of secrets) surface.secrets.paths.add(path);
  surface.history.fingerprints = listOf(saved, 'writes', Number.isInteger);
  return surface;
}

/** Builds the surfaces of a snapshot, or throws an error that says what is wrong with it. */
export function readSnapshot(snapshot: unknown, create: (id: string) => Surface): Surface[] {
  try {
    const copy: unknown = JSON.parse(
      typeof snapshot === 'string' ? snapshot : (JSON.stringify(snapshot) ?? 'null'),
    );
    const { format, version, surfaces } = isRecord(copy) ? copy : ({} as Record<string, unknown>);
    if (format !== FORMAT) throw new Error('it is not an ngx-a2ui snapshot');
    if (typeof version === 'number' && version > VERSION) {
      throw new Error(
        `it has version ${version}, from a newer release; this one reads up to version ${VERSION}`,
      );
    }
    if (version !== VERSION || !Array.isArray(surfaces))
      throw new Error('its "version" or "surfaces" is malformed');
    return surfaces.map((saved) => load(saved, create));
  } catch (cause) {
    throw new Error(`Cannot restore the snapshot: ${describeError(cause, 'DATA_ERROR').message}.`, { cause });
  }
}
