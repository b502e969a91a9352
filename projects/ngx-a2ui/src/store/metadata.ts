import { type A2uiClientMetadata, BASIC_CATALOG_ID } from 'ngx-a2ui/protocol/internal';
import { copyJson } from '../data/json';
import type { Settings } from './settings';
import type { Surface } from './surface';

/** The capabilities, and the data of those of the surfaces that asked for it to be sent. */
export function describeClient(settings: Settings, surfaces: readonly Surface[]): A2uiClientMetadata {
  const supportedCatalogIds = settings.catalogs()?.map(({ id }) => id) ?? [BASIC_CATALOG_ID];
  const { inlineCatalogs } = settings.environment;
  const sharing = surfaces.filter((surface) => surface.sendDataModel);
  return {
    a2uiClientCapabilities: { 'v0.9': { supportedCatalogIds, ...(inlineCatalogs && { inlineCatalogs }) } },
    ...(sharing.length > 0 && {
      a2uiClientDataModel: {
        version: sharing[0].version,
        surfaces: Object.fromEntries(
          sharing.map(({ id, state }) => [id, copyJson(state.data(), settings.limits)]),
        ),
      },
    }),
  };
}
