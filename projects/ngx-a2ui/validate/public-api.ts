export { type A2uiInlineCatalog, toCatalogJsonSchema, toInlineCatalog } from './catalog-schema';
export { validateA2uiMessages } from './validate';
export type { A2uiValidationError, A2uiValidationOptions } from './validate';
