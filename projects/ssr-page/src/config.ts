import {
  type ApplicationConfig,
  provideZoneChangeDetection,
  provideZonelessChangeDetection,
} from '@angular/core';
import { provideClientHydration, withEventReplay, withIncrementalHydration } from '@angular/platform-browser';
import { basicCatalog, provideA2ui } from 'ngx-a2ui';
import { materialCatalog } from 'ngx-a2ui/material';
import { catalogsFrom } from './catalog';
import { LOG, type Log, SCENARIO, type Scenario } from './scenario';

// Made once, as in an app, so that requests have the same catalog objects.
const BASIC = catalogsFrom(basicCatalog);
const MATERIAL = catalogsFrom(materialCatalog);

/** The providers that the server and the browser have in common. */
export function configFor(scenario: Scenario, log: Log): ApplicationConfig {
  const { material, replay, deferred, zone, locale, timeZone } = scenario;
  const features = deferred ? [withIncrementalHydration()] : replay ? [withEventReplay()] : [];
  return {
    providers: [
      { provide: SCENARIO, useValue: scenario },
      { provide: LOG, useValue: log },
      zone ? provideZoneChangeDetection() : provideZonelessChangeDetection(),
      provideClientHydration(...features),
      provideA2ui({ catalogs: material ? MATERIAL : BASIC, ...(locale && { locale }), timeZone }),
    ],
  };
}
