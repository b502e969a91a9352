import { basicCatalog, defineComponent } from 'ngx-a2ui';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiMatCheckBox } from './fields/check-box';
import { A2uiMatChoicePicker } from './fields/choice-picker';
import { A2uiMatDateTimeInput } from './fields/date-time-input';
import { A2uiMatSlider } from './fields/slider';
import { A2uiMatTextField } from './fields/text-field';
import { A2uiMatModal } from './modal';
import { A2uiMatParts } from './parts';
import { A2uiMatTabs } from './tabs';
import { A2uiMatTheme } from './theme';

/**
 * The basic catalog, drawn with Angular Material in the app's theme. Agents see no difference.
 *
 * ```ts
 * provideA2ui({ catalogs: [materialCatalog] });
 * ```
 */
export const materialCatalog = /* @__PURE__ */ (() =>
  basicCatalog.extend({
    styles: A2uiMatTheme,
    components: [
      defineComponent({ ...basicComponents.Card, template: A2uiMatParts }),
      defineComponent({ ...basicComponents.Divider, template: A2uiMatParts }),
      defineComponent({ ...basicComponents.Button, template: A2uiMatParts }),
      defineComponent({ ...basicComponents.Tabs, component: A2uiMatTabs }),
      defineComponent({ ...basicComponents.Modal, component: A2uiMatModal }),
      defineComponent({ ...basicComponents.TextField, component: A2uiMatTextField }),
      defineComponent({ ...basicComponents.CheckBox, component: A2uiMatCheckBox }),
      defineComponent({ ...basicComponents.ChoicePicker, component: A2uiMatChoicePicker }),
      defineComponent({ ...basicComponents.Slider, component: A2uiMatSlider }),
      defineComponent({ ...basicComponents.DateTimeInput, component: A2uiMatDateTimeInput }),
    ],
  }))();
