import { basicComponents } from './basic-components';
import { basicFunctions } from './basic-functions';
import { BASIC_CATALOG_ID } from './messages';
import type { CatalogSchema } from './schema';

/** The basic catalog without its views. */
export const basicSchema: CatalogSchema = {
  id: BASIC_CATALOG_ID,
  components: /* @__PURE__ */ Object.values(basicComponents),
  functions: basicFunctions,
};
