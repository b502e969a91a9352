import { provideZoneChangeDetection, provideZonelessChangeDetection } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { TestPage } from './test-page';

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const zone = query.has('zone');
  if (zone) await import('./zone');
  const material = query.has('material') ? await (await import('./material')).useMaterial(query) : [];
  const app = await bootstrapApplication(TestPage, {
    providers: [zone ? provideZoneChangeDetection() : provideZonelessChangeDetection(), material],
  });
  Object.assign(window, { testPage: app.components[0].instance });
}

void start();
