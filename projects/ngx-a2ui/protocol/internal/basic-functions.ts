import { formatString } from './evaluate';
import type { A2uiFunction } from './function';
import { email, length, numeric, regex, required } from './functions/checks';
import { formatDate } from './functions/format-date';
import { and, not, or } from './functions/logic';
import { formatCurrency, formatNumber, pluralize } from './functions/numbers';
import { openUrl } from './functions/open-url';

/** The 14 functions of the basic catalog. */
// prettier-ignore
export const basicFunctions: readonly A2uiFunction[] = [
  required, regex, length, numeric, email, formatString, formatNumber, formatCurrency, formatDate, pluralize,
  openUrl, and, or, not,
];

/** Their names, for code that must not bring the functions into a bundle. */
// prettier-ignore
export const BASIC_FUNCTION_NAMES: readonly string[] = [
  'required', 'regex', 'length', 'numeric', 'email', 'formatString', 'formatNumber', 'formatCurrency', 'formatDate',
  'pluralize', 'openUrl', 'and', 'or', 'not',
];
