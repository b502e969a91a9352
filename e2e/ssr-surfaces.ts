// The surfaces that the tests of server rendering share.
import type { Page } from '@playwright/test';
import { components, create, data } from './fixtures';

export const SAME = { removed: [], added: [] };
export const bound = (path: string) => ({ path });
export const text = (id: string, text: unknown, more = {}) => ({ id, component: 'Text', text, ...more });
export const field = (component: string, id: string, more = {}) => ({
  id,
  component,
  label: id,
  value: bound(`/${id}`),
  ...more,
});
export const button = (id: string, child: string, context = {}) => ({
  id,
  component: 'Button',
  child,
  action: { event: { name: id, context } },
});
export const options = (...values: string[]) => values.map((value) => ({ label: value, value }));

/** A column of `shown`, whose own children are in `rest`. */
export const surface = (shown: { id: string }[], model = {}, rest: object[] = [], creation = {}) => [
  create({ catalogId: 'custom', ...creation }),
  components({ id: 'root', component: 'Column', children: shown.map(({ id }) => id) }, ...shown, ...rest),
  data('/', model),
];

export const ANSWERS = {
  name: 'Ada',
  story: '\nOnce',
  pin: 'hunter2',
  agree: true,
  news: false,
  size: ['M'],
  extras: ['ham'],
  level: 3,
  note: 'Soon',
};
export const form = surface(
  [
    text('intro', '**Tell** us\n\n- one\n- [two](https://example.com/)'),
    field('TextField', 'name'),
    field('TextField', 'story', { variant: 'longText' }),
    field('TextField', 'pin', { variant: 'obscured' }),
    field('CheckBox', 'agree'),
    field('CheckBox', 'news'),
    field('ChoicePicker', 'size', { options: options('S', 'M', 'L') }),
    field('ChoicePicker', 'extras', { variant: 'multipleSelection', options: options('ham', 'egg') }),
    field('Slider', 'level', { max: 10 }),
    field('Note', 'note'),
    button('send', 'caption', { all: bound('/') }),
  ],
  ANSWERS,
  [text('caption', 'Send')],
);

/** Custom fields. No test touches `other`, whose value is none of its options. */
export const customForm = surface(
  [
    field('Toggle', 'on'),
    field('Menu', 'size'),
    field('Menu', 'other'),
    button('send', 'caption', { all: bound('/') }),
  ],
  { on: false, size: 'M', other: '' },
  [text('caption', 'Send')],
);

export const labelled = (page: Page, label: string) => page.getByLabel(label, { exact: true });
