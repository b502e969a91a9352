export { a2uiChecks } from './schema-rule';
export { A2uiSurfaceControl } from './surface-control';
