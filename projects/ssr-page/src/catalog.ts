import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { type A2uiCatalog, defineAgentFunction, defineComponent, prop } from 'ngx-a2ui';

@Component({
  selector: 'ssr-badge',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<mark>{{ text() }}</mark>`,
})
class Badge {
  readonly text = input('');
}

/** The whole row toggles its box. */
@Component({
  selector: 'ssr-toggle',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '(click)': 'value.set(!value())' },
  template: `<input type="checkbox" [attr.aria-label]="label()" [checked]="value()" />`,
})
class Toggle {
  readonly label = input('');
  readonly value = model(false);
}

@Component({
  selector: 'ssr-menu',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <select #menu [attr.aria-label]="label()" (change)="value.set(menu.value)">
      @for (size of ['S', 'M', 'L']; track size) {
        <option [selected]="size === value()" [attr.selected]="size === value() ? '' : null">
          {{ size }}
        </option>
      }
    </select>
  `,
})
class Menu {
  readonly label = input('');
  readonly value = model('');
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
    name: 'Toggle',
    description: 'A switch.',
    props: { label: prop.string(), value: prop.model(prop.boolean()) },
    component: Toggle,
  }),
  defineComponent({
    name: 'Menu',
    description: 'A choice of size.',
    props: { label: prop.string(), value: prop.model(prop.string()) },
    component: Menu,
  }),
  defineComponent({
    name: 'Note',
    description: 'A note.',
    props: { label: prop.string(), value: prop.model(prop.string()) },
    loadComponent: () => import('./note'),
  }),
];
const functions = [defineAgentFunction({ name: 'ask', description: 'Asks.', args: {}, returns: 'string' })];

/** A catalog, and one that adds custom components, a lazy one, one with an inline template and an agent function. */
export function catalogsFrom(base: A2uiCatalog): A2uiCatalog[] {
  return [base, base.extend({ id: 'custom', components, functions })];
}
