import { type A2uiClientMetadata, BASIC_CATALOG_ID, V1, v1Metadata } from 'ngx-a2ui/protocol/internal';
import { copyJson } from '../data/json';
import type { Settings } from '../store/settings';
import type { Surface } from '../store/surface';

/**
 * The capabilities, and the data of those of the surfaces that asked for it to be sent. Protocol 1.0 is offered
 * too, unless the surfaces show that the agent speaks v0.9.
 */
export function describeClient(settings: Settings, surfaces: readonly Surface[]): A2uiClientMetadata {
  const dataOf = (some: readonly Surface[]): Record<string, unknown> | undefined => {
    const sharing = some.filter((surface) => surface.sendDataModel);
    const entries = sharing.map(({ id, state }) => [id, copyJson(state.data(), settings.limits)]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const supportedCatalogIds = settings.catalogs()?.map(({ id }) => id) ?? [BASIC_CATALOG_ID];
  const described = settings.environment.inlineCatalogs ?? [];
  const inlineCatalogs = described.filter((catalog) => !('protocolVersion' in catalog));
  const older = surfaces.filter(({ version }) => version !== V1);
  const newer = surfaces.filter(({ version }) => version === V1);
  const data = dataOf(older);
  return {
    a2uiClientCapabilities: {
      'v0.9': { supportedCatalogIds, ...(inlineCatalogs.length > 0 && { inlineCatalogs }) },
    },
    ...(data && { a2uiClientDataModel: { version: older[0].version, surfaces: data } }),
    ...((newer.length > 0 || older.length === 0) &&
      v1Metadata(
        supportedCatalogIds,
        described.filter((catalog) => 'protocolVersion' in catalog),
        dataOf(newer),
      )),
  };
}
