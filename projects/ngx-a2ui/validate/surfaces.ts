import {
  isRecord,
  parsePointer,
  quote,
  type A2uiLimits,
  type CatalogSchema,
} from 'ngx-a2ui/protocol/internal';
import { checkCall } from './calls';
import { findCatalog, indexCatalog, type CatalogIndex } from './catalogs';
import { checkComponents, type Component } from './component';
import { checkComposition, checkIndexes } from './composition';
import { V1_0, type Dialect } from './dialect';
import type { Envelope } from './envelope';
import { findExcess } from './measure';
import type { Place } from './place';
import { startWalk, type Scope } from './props';
import { checkComplete, checkFinite } from './structure';
import { exceeds, listNames } from './wording';

interface Surface {
  readonly scope: Scope;
  readonly components: Map<string, Component>;
  /** Its `createSurface` is among the messages. */
  readonly created: boolean;
  /** Where a fault of the whole surface is reported: its last list of components, or else its first message. */
  place: Place;
}

// An expression takes up to three levels of JSON for each of its own, and starts a few levels into its message.
const LEVELS_PER_CALL = 3;
const LEVELS_ABOVE_PROPS = 16;

/** Follows what a list of messages does to its surfaces. */
export class Surfaces {
  private readonly surfaces = new Map<string, Surface>();
  private readonly scopes = new Map<Dialect, Scope>();

  constructor(
    private readonly catalogs: readonly CatalogSchema[],
    private readonly limits: A2uiLimits,
    private readonly partial: boolean,
  ) {}

  apply(envelope: Envelope): void {
    const { kind, dialect, body, place } = envelope;
    const withinLimits = this.checkSize(envelope);
    if (kind === 'agentFunctionResponse') return;
    if (kind === 'callRendererFunction') return withinLimits ? this.call(envelope) : undefined;
    const surface = kind === 'createSurface' ? this.create(envelope) : this.find(envelope);
    if (kind === 'deleteSurface') this.surfaces.delete(place.origin.surfaceId);
    if (!dialect.bodies[kind]?.['components'] || !Array.isArray(body['components']) || !withinLimits) return;
    const list = place.at('components');
    const scope = surface.scope.dialect === dialect ? surface.scope : this.scope(dialect);
    for (const [id, component] of checkComponents(body['components'], list, scope)) {
      surface.components.set(id, component);
    }
    surface.place = list;
  }

  /** Judges each surface as the messages leave it. */
  finish(): void {
    for (const [id, { components, created, place: last }] of this.surfaces) {
      const graph = new Map([...components].map(([key, { references }]) => [key, references]));
      const place = last.with({ subject: `the surface ${quote(id)}` });
      if (graph.size > this.limits.components) {
        place.unworkable(exceeds('components', this.limits, 'use a template for repeated items'));
      }
      // Without its createSurface, the rest of the surface may well be elsewhere too.
      if (created && !this.partial) checkComplete(graph, place);
      checkFinite(graph, place, this.limits);
      checkComposition(components);
      checkIndexes(components);
    }
  }

  /** What a message is judged against when nothing names a catalog. */
  private scope(dialect: Dialect): Scope {
    let scope = this.scopes.get(dialect);
    if (!scope) {
      const catalogs = this.catalogs.map((catalog) => indexCatalog(catalog, dialect.versions[0]));
      this.scopes.set(dialect, (scope = { dialect, limits: this.limits, catalogs, catalog: catalogs[0] }));
    }
    return scope;
  }

  private checkSize({ kind, body, place }: Envelope): boolean {
    const { depth, messageSize } = this.limits;
    const path = typeof body['path'] === 'string' ? parsePointer(body['path']) : [];
    const maxDepth =
      kind === 'updateDataModel' ? depth + 1 - path.length : depth * LEVELS_PER_CALL + LEVELS_ABOVE_PROPS;
    const excess =
      findExcess(body, maxDepth, messageSize) ?? findExcess(body['dataModel'], depth, messageSize);
    if (excess)
      place.unworkable(exceeds(excess, this.limits, excess === 'depth' ? 'nest it less' : 'split it up'));
    return !excess;
  }

  private call(envelope: Envelope): void {
    const { dialect, body, place } = envelope;
    const { surfaceId, callFunction } = body;
    if (typeof surfaceId === 'string') this.find(envelope);
    // The envelope has reported one that lacks these.
    if (!isRecord(callFunction) || typeof callFunction[dialect.call] !== 'string') return;
    const scope = this.scope(dialect);
    const catalog = scope.catalogs.find(({ id }) => id === callFunction['catalogId']) ?? scope.catalog;
    const walk = { ...startWalk(scope), catalog, byAgent: true };
    checkCall(callFunction, 'any', place.at('callFunction'), walk);
  }

  private create({ dialect, body, place }: Envelope): Surface {
    const { surfaceId } = place.origin;
    const usual = this.scope(dialect);
    // In 1.0 a surface need not name a catalog, and the first stands in.
    const catalog: CatalogIndex | undefined =
      findCatalog(usual.catalogs, body['catalogId'], place.at('catalogId')) ??
      (dialect === V1_0 ? usual.catalog : undefined);
    const known = this.surfaces.get(surfaceId);
    if (known?.created) {
      place.unworkable(`creates ${quote(surfaceId)} again; use a new id, or send deleteSurface first`);
      return known;
    }
    if (this.surfaces.size >= this.limits.surfaces) {
      place.unworkable(exceeds('surfaces', this.limits, 'delete a surface first'));
    }
    const surface = { components: new Map(), place, ...known, scope: { ...usual, catalog }, created: true };
    this.surfaces.set(surfaceId, surface);
    return surface;
  }

  private find({ dialect, body, place }: Envelope): Surface {
    const { surfaceId } = place.origin;
    const known = this.surfaces.get(surfaceId);
    if (known?.created && known.scope.dialect !== dialect) {
      const [version] = known.scope.dialect.versions;
      place
        .at('surfaceId')
        .unworkable(`names a ${version} surface; write to it with "version": "${version}"`);
    }
    if (known) return known;
    if (!this.partial && typeof body['surfaceId'] === 'string') {
      const others = [...this.surfaces].filter(([, { created }]) => created).map(([id]) => id);
      const cure = `send its createSurface first${others.length ? `, or use one of ${listNames(others)}` : ''}`;
      place.at('surfaceId').unworkable(`names ${quote(surfaceId)}, which does not exist; ${cure}`);
    }
    const surface = { scope: this.scope(dialect), components: new Map(), created: false, place };
    this.surfaces.set(surfaceId, surface);
    return surface;
  }
}
