import type { Provider } from '@angular/core';
import { provideA2ui } from 'ngx-a2ui';
import { materialCatalog } from 'ngx-a2ui/material';

/** Loads a Material theme and picks the Material catalog. The value of `?material` may be further options, as JSON. */
export async function useMaterial(query: URLSearchParams): Promise<Provider> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'material.css' });
  await new Promise((loaded) => document.head.appendChild(link).addEventListener('load', loaded));
  return provideA2ui({ catalogs: [materialCatalog], ...JSON.parse(query.get('material') || '{}') });
}
