export { A2uiBareSurface } from './tag/bare-surface';
export { basicCatalog } from './basic/basic-catalog';
export { A2uiChoiceState } from './basic/fields/choice-state';
export { A2uiValue } from './basic/fields/control';
export { A2uiDateTimeState } from './basic/fields/date-time-state';
export { A2uiSliderState } from './basic/fields/slider-state';
export { A2uiModalTrigger } from './basic/modal/modal-trigger';
export { A2uiTabsState } from './basic/tabs/tabs-state';
export { type A2uiCatalog, defineCatalog } from './catalog/catalog';
export { A2uiComponentTemplate } from './catalog/component-template';
export { type A2uiComponent, defineComponent } from './catalog/define';
export type { A2uiLabels } from './labels';
export { type A2uiOptions, provideA2ui } from './options';
export {
  type A2uiComponentHooks,
  A2uiNode,
  type A2uiNotice,
  type A2uiProps,
  type A2uiTemplateContext,
  type A2uiWidget,
} from './render/node-api';
export { A2uiOutlet } from './render/outlet';
export type { A2uiChunk, A2uiStream } from './feed/sources';
export { type A2uiStore, createA2uiStore } from './store/store';
export type { A2uiAgentPort } from './outbound/agents';
export type { A2uiSnapshot } from './store/snapshot';
export type { A2uiErrors, A2uiSurfaceState } from './store/surface-state';
export { A2uiSurface } from './tag/surface-tag';
export {
  type A2uiActionMessage,
  type A2uiChild,
  type A2uiMessage,
  type A2uiProblem,
  defineAgentFunction,
  defineFunction,
  prop,
} from 'ngx-a2ui/protocol';
