import { provideZoneChangeDetection, provideZonelessChangeDetection } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { TestPage } from './test-page';

async function start(): Promise<void> {
  const zone = new URLSearchParams(location.search).has('zone');
  if (zone) await import('./zone');
  const app = await bootstrapApplication(TestPage, {
    providers: [zone ? provideZoneChangeDetection() : provideZonelessChangeDetection()],
  });
  Object.assign(window, { testPage: app.components[0].instance });
}

void start();
