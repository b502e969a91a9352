import { parsePointer, quote, type A2uiLimits, type CatalogSchema } from 'ngx-a2ui/protocol/internal';
import { checkComponents, indexCatalog, type CatalogIndex } from './component';
import type { Envelope } from './envelope';
import { findExcess } from './measure';
import type { Place } from './place';
import type { Reference } from './props';
import { checkComplete, checkFinite } from './structure';
import { exceeds, listNames } from './wording';

interface Surface {
  /** Undefined when the agent named a catalog that is not on offer. */
  readonly catalog: CatalogIndex | undefined;
  readonly graph: Map<string, readonly Reference[]>;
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
  private readonly catalogs: ReadonlyMap<string, CatalogIndex>;

  constructor(
    catalogs: readonly CatalogSchema[],
    private readonly limits: A2uiLimits,
    private readonly partial: boolean,
  ) {
    this.catalogs = new Map(catalogs.map((catalog) => [catalog.id, indexCatalog(catalog)]));
  }

  apply(envelope: Envelope): void {
    const { kind, body, place } = envelope;
    const withinLimits = this.checkSize(envelope);
    if (kind === 'createSurface') return this.create(body['catalogId'], place);
    const surface = this.find(envelope);
    if (kind === 'deleteSurface') this.surfaces.delete(place.origin.surfaceId);
    if (kind !== 'updateComponents' || !Array.isArray(body['components']) || !withinLimits) return;
    const list = place.at('components');
    for (const [id, references] of checkComponents(body['components'], list, surface.catalog, this.limits)) {
      surface.graph.set(id, references);
    }
    surface.place = list;
  }

  /** Judges each surface as the messages leave it. */
  finish(): void {
    for (const [id, { graph, created, place: last }] of this.surfaces) {
      const place = last.with({ subject: `the surface ${quote(id)}` });
      if (graph.size > this.limits.components) {
        place.unworkable(exceeds('components', this.limits, 'use a template for repeated items'));
      }
      // Without its createSurface, the rest of the surface may well be elsewhere too.
      if (created && !this.partial) checkComplete(graph, place);
      checkFinite(graph, place, this.limits);
    }
  }

  private checkSize({ kind, body, place }: Envelope): boolean {
    const { depth, messageSize } = this.limits;
    const path = typeof body['path'] === 'string' ? parsePointer(body['path']) : [];
    const maxDepth =
      kind === 'updateDataModel' ? depth + 1 - path.length : depth * LEVELS_PER_CALL + LEVELS_ABOVE_PROPS;
    const excess = findExcess(body, maxDepth, messageSize);
    if (excess)
      place.unworkable(exceeds(excess, this.limits, excess === 'depth' ? 'nest it less' : 'split it up'));
    return !excess;
  }

  private create(catalogId: unknown, place: Place): void {
    const { surfaceId } = place.origin;
    const catalog = this.catalogs.get(catalogId as string);
    if (!catalog && typeof catalogId === 'string') {
      const offered = [...this.catalogs.keys()].map((id) => JSON.stringify(id)).join(' or ');
      place.at('catalogId').unworkable(`names the unknown catalog ${quote(catalogId)}; use ${offered}`);
    }
    const known = this.surfaces.get(surfaceId);
    if (known?.created) {
      return place.unworkable(`creates ${quote(surfaceId)} again; use a new id, or send deleteSurface first`);
    }
    if (this.surfaces.size >= this.limits.surfaces) {
      place.unworkable(exceeds('surfaces', this.limits, 'delete a surface first'));
    }
    this.surfaces.set(surfaceId, { graph: new Map(), place, ...known, catalog, created: true });
  }

  private find({ body, place }: Envelope): Surface {
    const { surfaceId } = place.origin;
    const known = this.surfaces.get(surfaceId);
    if (known) return known;
    if (!this.partial && typeof body['surfaceId'] === 'string') {
      const others = [...this.surfaces].filter(([, { created }]) => created).map(([id]) => id);
      const cure = `send its createSurface first${others.length ? `, or use one of ${listNames(others)}` : ''}`;
      place.at('surfaceId').unworkable(`names ${quote(surfaceId)}, which does not exist; ${cure}`);
    }
    const [catalog] = this.catalogs.values();
    const surface = { catalog, graph: new Map(), created: false, place };
    this.surfaces.set(surfaceId, surface);
    return surface;
  }
}
