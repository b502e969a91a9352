export type { RenderA2uiSurfaceArgs } from './arguments';
export { renderA2uiSurface, renderA2uiSurfaceTool, type RenderedA2uiSurface } from './form-tool';
export { toCatalogPrompt } from './prompt';
