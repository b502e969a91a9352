import {
  type ComponentDefinition,
  type ComponentSchema,
  isIndex,
  isPathRef,
  parsePath,
  textFieldSchema,
} from 'ngx-a2ui/protocol/internal';
import { isContainer } from '../data/json';
import type { Surface } from './surface';

/** One index stands for all, since the row that holds a secret may have moved. */
function isSameKey(a: string, b: string): boolean {
  return a === b || (isIndex(a) && isIndex(b));
}

/** Remembers every path that a secret field, such as an `obscured` one, was ever bound to. */
export class Secrets {
  /** As the agent wrote them, so some are relative. */
  readonly paths = new Set<string>();
  /** The components that were ever secret. */
  readonly ids = new Set<string>();

  constructor(private readonly surface: Surface) {}

  /** Takes note of a definition, and returns the names of the props that hold its secret. */
  note(definition: ComponentDefinition, id = definition.id): string[] {
    const catalogId = definition['@catalogId'] ?? definition['catalogId'];
    const own = typeof catalogId === 'string' ? this.surface.settings.catalog(catalogId) : undefined;
    // A store that no tag has shown yet has no catalog, and must keep a password out all the same.
    const type: ComponentSchema =
      (own ?? this.surface.catalog())?.component(definition.component) ?? textFieldSchema;
    if (!type.isSecret?.(definition)) return [];
    this.ids.add(id);
    const names = Object.keys(type.props).filter((name) => type.props[name].model);
    for (const value of names.map((name) => definition[name]))
      if (isPathRef(value)) this.paths.add(value.path);
    return names;
  }

  /** A copy of the value at a path without the secrets in it. A relative path counts in every array's items. */
  omitFrom(value: unknown, at: readonly string[]): unknown {
    const secrets = [...this.paths].map(parsePath);
    const isSecret = (path: readonly string[]): boolean =>
      secrets.some(({ absolute, segments }) => {
        const start = path.length - segments.length;
        const inScope = start === 0 || (!absolute && start > 0 && isIndex(path[start - 1]));
        return (
          inScope &&
          (absolute || path.length > 0) &&
          segments.every((key, i) => isSameKey(key, path[start + i]))
        );
      });
    const copy = (inner: unknown, path: readonly string[]): unknown => {
      if (isSecret(path)) return undefined;
      if (Array.isArray(inner))
        return Array.from(inner, (item, i) => copy(item, [...path, String(i)]) ?? null);
      if (!isContainer(inner)) return inner;
      const entries = Object.entries(inner).map(([key, item]) => [key, copy(item, [...path, key])]);
      return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
    };
    return at.some((_, i) => isSecret(at.slice(0, i))) ? undefined : copy(value, at);
  }
}
