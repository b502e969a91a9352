import {
  type A2uiMessage,
  type ComponentDefinition,
  createSurface,
  updateComponents,
  updateDataModel,
} from 'ngx-a2ui/protocol';
import { type ExampleEntry, toJsonLines } from './example';
import { MESSY_REPLY } from './messy';

const surfaceId = 'demo';

const create = createSurface(surfaceId, { theme: { primaryColor: '#4f46e5' } });
const show = (...components: ComponentDefinition[]): A2uiMessage => updateComponents(surfaceId, components);
const set = (path: string, value: unknown): A2uiMessage => updateDataModel(surfaceId, path, value);
const text = (id: string, text: unknown, variant = 'body'): ComponentDefinition => ({
  id,
  component: 'Text',
  text,
  variant,
});
const format = (value: string): object => ({ call: 'formatString', args: { value } });

const booking = [
  create,
  set('/booking', { name: '', when: '2030-06-14T19:30', guests: 4, seating: ['terrace'], remind: true }),
  show(
    { id: 'root', component: 'Card', child: 'form' },
    {
      id: 'form',
      component: 'Column',
      children: ['header', 'who', 'guests', 'seating', 'remind', 'rule', 'footer'],
    },
    { id: 'header', component: 'Column', children: ['title', 'place'] },
    text('title', 'A table at Juniper & Salt', 'h2'),
  ),
  show(
    { id: 'place', component: 'Row', align: 'center', children: ['pin', 'address'] },
    { id: 'pin', component: 'Icon', name: 'locationOn' },
    text('address', '12 Harbour Lane · Seasonal, wood-fired cooking', 'caption'),
  ),
  show(
    { id: 'who', component: 'Column', children: ['name', 'when'] },
    {
      id: 'name',
      component: 'TextField',
      label: 'Your name',
      value: { path: '/booking/name' },
      checks: [
        {
          condition: { call: 'required', args: { value: { path: '/booking/name' } } },
          message: 'Tell us who the table is for.',
        },
      ],
    },
  ),
  show({
    id: 'when',
    component: 'DateTimeInput',
    label: 'Date and time',
    value: { path: '/booking/when' },
    enableDate: true,
    enableTime: true,
  }),
  show({
    id: 'guests',
    component: 'Slider',
    label: 'Guests',
    min: 1,
    max: 12,
    value: { path: '/booking/guests' },
  }),
  show({
    id: 'seating',
    component: 'ChoicePicker',
    label: 'Seating',
    displayStyle: 'chips',
    value: { path: '/booking/seating' },
    options: [
      { label: 'Terrace', value: 'terrace' },
      { label: 'Dining room', value: 'inside' },
      { label: 'Counter', value: 'counter' },
    ],
  }),
  show({
    id: 'remind',
    component: 'CheckBox',
    label: 'Remind me the day before',
    value: { path: '/booking/remind' },
  }),
  show(
    { id: 'rule', component: 'Divider' },
    {
      id: 'footer',
      component: 'Row',
      justify: 'spaceBetween',
      align: 'center',
      children: ['summary', 'submit'],
    },
    text(
      'summary',
      format(
        "**Table for ${/booking/guests}** on ${formatDate(value: ${/booking/when}, format: 'EEE d MMM, HH:mm')}",
      ),
    ),
  ),
  show(
    {
      id: 'submit',
      component: 'Button',
      variant: 'primary',
      child: 'book-label',
      action: { event: { name: 'book', context: { booking: { path: '/booking' } } } },
    },
    text('book-label', 'Book the table'),
  ),
];

/** The playground's own examples, which need nothing from the network. */
export const OWN_EXAMPLES: readonly ExampleEntry[] = [
  {
    id: 'book-a-table',
    title: 'Book a table',
    load: async () => ({
      description: 'A form that arrives field by field, with live bindings, a check and an action.',
      text: `Happy to. Check the details and I will book it.\n${toJsonLines(booking)}`,
    }),
  },
  {
    id: 'messy',
    title: 'A messy reply',
    load: async () => ({
      description: 'Prose, a fence, trailing commas and real faults. Choose a problem to see its place.',
      text: MESSY_REPLY,
    }),
  },
];
