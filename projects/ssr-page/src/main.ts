import { bootstrapApplication } from '@angular/platform-browser';
import { configFor } from './config';
import { createLog, type Scenario } from './scenario';
import { SsrPage } from './ssr-page';

/** The page stays as the server sent it until a test calls this. */
async function hydrate(scenario: Scenario): Promise<void> {
  if (scenario.zone) await import('./zone');
  const log = createLog();
  const app = await bootstrapApplication(SsrPage, configFor(scenario, log));
  Object.assign(window, { log, stable: () => app.whenStable() });
}

Object.assign(window, { hydrate });
