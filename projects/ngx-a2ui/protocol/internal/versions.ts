import { BASIC_CATALOG_ID, type A2uiVersion } from './messages';

const BASIC_SPELLINGS =
  /^(https?:\/\/a2ui\.(org|dev)\/specification\/v?(0[._]9([._]1)?|1[._]0)\/(catalogs\/)?)?(basic|standard)([/_]catalog(_definition)?)?(\.json)?$/i;

/** The version that a message names, with or without its `v`, or undefined for one that is not supported. */
export function readVersion(version: string): A2uiVersion | undefined {
  if (version === 'v0.9' || version === '0.9') return 'v0.9';
  if (version === '1.0' || version === 'v1.0') return '1.0';
  return version === 'v0.9.1' || version === '0.9.1' ? 'v0.9.1' : undefined;
}

/** A catalog id, with the older and shorter spellings of the basic catalog's put right. */
export function readCatalogId(id: string): string {
  return BASIC_SPELLINGS.test(id) ? BASIC_CATALOG_ID : id;
}
