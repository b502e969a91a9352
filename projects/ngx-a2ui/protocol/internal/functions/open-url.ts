import { defineFunction, type EvaluationContext } from '../function';
import { Fault, quote } from '../problems';
import { prop } from '../prop';
import { isSafeLink } from '../url';

export const openUrl = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'openUrl',
    description: 'Opens an http, https, mailto or tel URL.',
    args: { url: prop.string({ literal: true, formats: ['uri'] }) },
    returns: 'void',
    requiresUserActivation: true,
    call({ url }, context) {
      if (!isSafeLink(url)) {
        throw new Fault('URL_BLOCKED', `${quote(url)} is not an http, https, mailto or tel URL.`);
      }
      (context as EvaluationContext).openUrl(url);
    },
  }))();
