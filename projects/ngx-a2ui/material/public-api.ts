export { materialCatalog } from './material-catalog';
