import { type ApplicationRef, mergeApplicationConfig } from '@angular/core';
import { bootstrapApplication, type BootstrapContext } from '@angular/platform-browser';
import { provideServerRendering } from '@angular/platform-server';
import { configFor } from './config';
import { createLog, type Scenario } from './scenario';
import { SsrPage } from './ssr-page';

export default function bootstrap(
  context: BootstrapContext,
  scenario: Scenario = {},
  log = createLog(),
): Promise<ApplicationRef> {
  const config = mergeApplicationConfig(configFor(scenario, log), { providers: [provideServerRendering()] });
  return bootstrapApplication(SsrPage, config, context);
}
