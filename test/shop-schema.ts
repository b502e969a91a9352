import { basicSchema, defineFunction, prop } from 'ngx-a2ui/protocol';

/** A schema with every kind of prop, as an app would share it with its backend. */
export const order = {
  name: 'Order',
  description: 'An order line.',
  props: {
    label: prop.string({ description: 'What is ordered.' }),
    picture: prop.mediaUrl({ optional: true }),
    due: prop.string({ optional: true, formats: ['date'] }),
    count: prop.model(prop.number({ integer: true, minimum: 1, default: 1 })),
    step: prop.number({ literal: true, minimum: 0.5, optional: true }),
    gift: prop.boolean({ optional: true }),
    tags: prop.stringList({ optional: true }),
    codes: prop.stringList({ literal: true, optional: true }),
    extra: prop.value({ optional: true }),
    raw: prop.any({ optional: true }),
    size: prop.enum(['small', 'large'], { default: 'small' }),
    parts: prop.list(prop.object({ name: prop.string(), body: prop.child({ optional: true }) }), {
      minItems: 1,
    }),
    meta: prop.object({ rank: prop.number() }, { open: true, optional: true }),
    price: prop.oneOf([prop.number(), prop.string(), prop.object({ from: prop.number() })], {
      optional: true,
    }),
    notes: prop.children({ optional: true }),
    buy: prop.action(),
    checks: prop.checks(),
  },
};

const functions = [
  defineFunction({ name: 'now', description: 'The time.', args: {}, returns: 'string', call: () => '' }),
  defineFunction({
    name: 'first',
    description: 'The first item.',
    args: { of: prop.stringList(), or: prop.any({ optional: true }) },
    returns: 'any',
    call: ({ of, or }) => of[0] ?? or,
  }),
];

export const shopSchema = {
  id: 'https://example.com/shop.json',
  components: [...basicSchema.components, order],
  functions: [...basicSchema.functions, ...functions],
};
