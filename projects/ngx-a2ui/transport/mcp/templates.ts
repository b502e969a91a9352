import { fields, messagesIn } from '../core/content';
import type { Chunk } from '../core/reply';

/** Knows which templates are on show, since applying one again would undo the data that has come since. */
export class Templates {
  /** The ids of the surfaces of each template, by its URI. */
  private readonly shown = new Map<string, unknown[]>();
  private audience = 0;

  /** Returns a result's UI, after its template unless that is on show. */
  around(ui: readonly Chunk[], audience: number, uri?: string, template?: readonly string[]): Chunk[] {
    if (audience !== this.audience) this.shown.clear();
    this.audience = audience;
    const isNew = uri !== undefined && template !== undefined && !this.shown.has(uri);
    if (isNew) this.shown.set(uri, this.displace(template));
    if (this.shown.size > 0) this.displace(ui);
    return isNew ? [...template, ...ui] : [...ui];
  }

  /** Forgets the templates whose surfaces these chunks create anew or delete, and returns those surfaces' ids. */
  private displace(chunks: readonly Chunk[]): unknown[] {
    const ids: unknown[] = chunks.flatMap(messagesIn).flatMap((message) => {
      const { createSurface, deleteSurface } = fields(message);
      return fields(createSurface ?? deleteSurface)['surfaceId'] ?? [];
    });
    for (const [uri, surfaces] of this.shown)
      if (surfaces.some((id) => ids.includes(id))) this.shown.delete(uri);
    return ids;
  }
}
