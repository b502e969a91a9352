import { defineFunction } from '../function';
import { prop } from '../prop';

const args = /* @__PURE__ */ (() => ({ values: prop.list(prop.boolean(), { minItems: 2 }) }))();

export const and = /* @__PURE__ */ defineFunction({
  name: 'and',
  description: 'Whether all values are true.',
  args,
  returns: 'boolean',
  // A list that has not arrived must not pass a check.
  call: ({ values }) => values.length > 0 && !values.includes(false),
});

export const or = /* @__PURE__ */ defineFunction({
  name: 'or',
  description: 'Whether any value is true.',
  args,
  returns: 'boolean',
  call: ({ values }) => values.includes(true),
});

export const not = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'not',
    description: 'Whether the value is false.',
    args: { value: prop.boolean() },
    returns: 'boolean',
    call: ({ value }) => !value,
  }))();
