import { renderApplication } from '@angular/platform-server';
import bootstrap from './main.server';
import { createLog, type Log, type Scenario } from './scenario';

/** Answers one request. */
export async function render(scenario: Scenario, document: string): Promise<Log & { html: string }> {
  const log = createLog();
  const html = await renderApplication((context) => bootstrap(context, scenario, log), { document });
  return { ...log, html };
}
