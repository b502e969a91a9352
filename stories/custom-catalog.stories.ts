import type { Args, Meta, StoryObj } from '@storybook/angular-vite';
import { type A2uiMessage, basicCatalog, defineComponent, defineFunction, prop, provideA2ui } from 'ngx-a2ui';
import { component, createSurface, updateComponents, updateDataModel } from 'ngx-a2ui/protocol';
import { disabled, invalid, text } from './support/component-story';
import { DISABLED_CONTROL } from './support/controls';
import { Rating } from './support/rating';
import { showMessages } from './support/story-surface';

const rating = {
  name: 'Rating',
  description: 'One to five stars.',
  props: { label: prop.string(), value: prop.model(prop.number()), checks: prop.checks() },
};

const verdict = defineFunction({
  name: 'verdict',
  description: 'A rating in a word.',
  args: { stars: prop.number({ default: 0 }) },
  returns: 'string',
  call: ({ stars }) => ['Poor', 'Fair', 'Good', 'Very good', 'Excellent'][stars - 1] ?? 'Not rated yet',
});

const reviews = basicCatalog.extend({
  id: 'https://example.com/reviews',
  components: [defineComponent({ ...rating, component: Rating })],
  functions: [verdict],
});

function review({ label, value }: Args): A2uiMessage[] {
  const [stars, comment] = [{ path: '/stars' }, { path: '/comment' }];
  const checks = [{ condition: { call: 'required', args: { value: stars } }, message: 'Choose a rating.' }];
  const action = { event: { name: 'review', context: { stars, comment } } };
  return [
    createSurface('review', { catalogId: reviews.id }),
    updateDataModel('review', '/', value ? { stars: value } : {}),
    updateComponents('review', [
      component('root', 'Card', { child: 'form' }),
      component('form', 'Column', { children: ['stars', 'verdict', 'comment', 'send'] }),
      component('stars', rating, { label, value: stars, checks }),
      component('verdict', 'Text', { text: { call: 'verdict', args: { stars } }, variant: 'caption' }),
      component('comment', 'TextField', { label: 'Comment', value: comment, variant: 'longText' }),
      component('send', 'Button', { child: 'send-label', variant: 'primary', action }),
      text('send-label', 'Send review'),
    ]),
  ];
}

export default {
  title: 'Showcase/Custom catalog',
  args: { label: 'How was your stay?', value: 4, disabled: false, touched: false },
  argTypes: {
    label: { control: 'text' },
    value: { control: { type: 'range', min: 0, max: 5 } },
    disabled: DISABLED_CONTROL,
    touched: { control: 'boolean', description: 'Shows the messages of failing checks at once.' },
  },
  render: (args: Args) => ({
    ...showMessages(review(args), {
      disabled: args['disabled'],
      touched: args['touched'],
      note: 'The stars are an ordinary Angular component, and the word below them comes from a custom function.',
    }),
    applicationConfig: { providers: [provideA2ui({ catalogs: [reviews] })] },
  }),
} satisfies Meta;

export const Default: StoryObj = {};
export const Invalid = invalid({ value: 0 });
export const Disabled = disabled();
