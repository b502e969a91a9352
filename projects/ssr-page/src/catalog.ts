import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { type A2uiCatalog, defineAgentFunction, defineComponent, prop } from 'ngx-a2ui';

@Component({
  selector: 'ssr-badge',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<mark>{{ text() }}</mark>`,
})
class Badge {
  readonly text = input('');
}

export const quote = { name: 'Quote', description: 'A quotation.', props: { text: prop.string() } };

const components = [
  quote,
  defineComponent({
    name: 'Badge',
    description: 'A badge.',
    props: { text: prop.string() },
    component: Badge,
  }),
  defineComponent({
    name: 'Note',
    description: 'A note.',
    props: { label: prop.string(), value: prop.model(prop.string()) },
    loadComponent: () => import('./note'),
  }),
];
const functions = [defineAgentFunction({ name: 'ask', description: 'Asks.', args: {}, returns: 'string' })];

/** A catalog, and one that adds a custom component, a lazy one, one with an inline template and an agent function. */
export function catalogsFrom(base: A2uiCatalog): A2uiCatalog[] {
  return [base, base.extend({ id: 'custom', components, functions })];
}
