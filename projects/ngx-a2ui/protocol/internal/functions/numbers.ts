import { cached } from '../cache';
import { toText } from '../coerce';
import { defineFunction } from '../function';
import { prop, unconverted } from '../prop';

const numberFormats = new Map<string, Intl.NumberFormat>();
const pluralRules = new Map<string, Intl.PluralRules>();

const digitArgs = /* @__PURE__ */ (() => ({
  decimals: prop.number({ optional: true }),
  grouping: prop.boolean({ default: true }),
}))();
// Unconverted, because a form that is left out differs from an empty one.
const form = /* @__PURE__ */ (() => unconverted(prop.string({ optional: true })))();

function numberFormat(
  locale: string,
  grouping: boolean,
  decimals?: number,
  currency?: string,
): Intl.NumberFormat {
  const digits = decimals && Math.min(Math.max(Math.trunc(decimals), 0), 20);
  return cached(
    numberFormats,
    `${locale} ${grouping} ${digits} ${currency}`,
    () =>
      new Intl.NumberFormat(locale, {
        style: currency ? 'currency' : 'decimal',
        currency,
        useGrouping: grouping,
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      }),
  );
}

export const formatNumber = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'formatNumber',
    description: "A number in the user's locale.",
    args: { value: prop.number(), ...digitArgs },
    returns: 'string',
    call: ({ value, decimals, grouping }, { locale }) =>
      value === undefined ? '' : numberFormat(locale, grouping, decimals).format(value),
  }))();

export const formatCurrency = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'formatCurrency',
    description: 'An amount in an ISO 4217 currency.',
    args: { value: prop.number(), currency: prop.string(), ...digitArgs },
    returns: 'string',
    call({ value, currency, decimals, grouping }, { locale }) {
      if (value === undefined) return '';
      if (/^[a-z]{3}$/i.test(currency))
        return numberFormat(locale, grouping, decimals, currency).format(value);
      return `${currency} ${numberFormat(locale, grouping, decimals ?? 2).format(value)}`.trim();
    },
  }))();

export const pluralize = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'pluralize',
    description: 'The wording that suits a count.',
    args: {
      value: prop.number(),
      zero: form,
      one: form,
      two: form,
      few: form,
      many: form,
      other: prop.string(),
    },
    returns: 'string',
    call(forms, { locale }) {
      const { value, other } = forms;
      if (value === undefined) return other;
      const rules = cached(pluralRules, locale, () => new Intl.PluralRules(locale));
      return toText([forms.zero, forms.one, forms.two][value] ?? forms[rules.select(value)] ?? other);
    },
  }))();
