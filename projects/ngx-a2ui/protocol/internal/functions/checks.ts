import { isEmpty, toText } from '../coerce';
import { defineFunction, type EvaluationContext } from '../function';
import { prop, unconverted } from '../prop';
import { matchesPattern } from './pattern';

const EMAIL =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d-]+\.)+([a-z]{2,}|xn--[a-z\d-]+)$/i;
const MAX_EMAIL_LENGTH = 254;

const count = /* @__PURE__ */ prop.number({ literal: true, optional: true, integer: true, minimum: 0 });
const bound = /* @__PURE__ */ prop.number({ literal: true, optional: true });

function within(value: number, min = -Infinity, max = Infinity): boolean {
  return value >= min && value <= max;
}

export const required = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'required',
    description: 'Whether the value is filled in or ticked.',
    args: { value: prop.any() },
    returns: 'boolean',
    call: ({ value }) => value !== false && !isEmpty(typeof value === 'string' ? value.trim() : value),
  }))();

export const regex = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'regex',
    description: 'Whether the text contains a match of the pattern.',
    args: { value: prop.string(), pattern: prop.string({ literal: true }) },
    returns: 'boolean',
    call: ({ value, pattern }, context) => matchesPattern(pattern, value, context as EvaluationContext),
  }))();

export const length = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'length',
    description: 'Whether the length of a text or list is in an inclusive range.',
    args: { value: unconverted(prop.string()), min: count, max: count },
    needsOneOf: ['min', 'max'],
    returns: 'boolean',
    call: ({ value, min, max }) => within((Array.isArray(value) ? value : toText(value)).length, min, max),
  }))();

export const numeric = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'numeric',
    description: 'Whether the value is a number in an inclusive range.',
    args: { value: prop.number(), min: bound, max: bound },
    needsOneOf: ['min', 'max'],
    returns: 'boolean',
    call: ({ value, min, max }) => value !== undefined && within(value, min, max),
  }))();

export const email = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'email',
    description: 'Whether the text is an email address.',
    args: { value: prop.string() },
    returns: 'boolean',
    call: ({ value }) => value.length <= MAX_EMAIL_LENGTH && EMAIL.test(value),
  }))();
