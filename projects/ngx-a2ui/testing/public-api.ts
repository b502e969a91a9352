export { A2uiButtonHarness } from './button-harness';
export { A2uiChoiceHarness } from './choice-harness';
export { A2uiDialogHarness, A2uiSurfaceHarness } from './container-harnesses';
export { A2uiControlHarness } from './control-harness';
export { A2uiDateTimeHarness } from './date-time-harness';
export { A2uiCheckboxHarness, A2uiSliderHarness, A2uiTextFieldHarness } from './field-harnesses';
export type { A2uiHarnessFilters } from './filters';
export { type A2uiScript, A2uiScriptedAgent, type A2uiScriptOptions } from './scripted-agent';
export { A2uiTabsHarness } from './tabs-harness';
