import { BASIC_CATALOG_ID, basicComponents, basicFunctions } from 'ngx-a2ui/protocol';
import { defineCatalog } from '../catalog/catalog';
import { defineComponent } from '../catalog/define';
import { A2uiButton } from './button/button';
import { A2uiContent } from './content/content';
import { A2uiCheckBox } from './fields/check-box';
import { A2uiChoicePicker } from './fields/choice-picker';
import { A2uiDateTimeInput } from './fields/date-time-input';
import { A2uiSlider } from './fields/slider';
import { A2uiTextField } from './fields/text-field';
import { A2uiLayout } from './layout/layout';
import { A2uiModal } from './modal/modal';
import { A2uiTabs } from './tabs/tabs';
import { A2uiTextStyles } from './text/text-styles';
import { A2uiText } from './text/text';

/** The protocol's 18 basic components and 14 functions. The tag uses it unless `provideA2ui` names others. */
export const basicCatalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: BASIC_CATALOG_ID,
    functions: basicFunctions,
    components: [
      defineComponent({ ...basicComponents.Text, leaf: A2uiText, styles: A2uiTextStyles }),
      defineComponent({ ...basicComponents.Image, template: A2uiContent }),
      defineComponent({ ...basicComponents.Icon, template: A2uiContent }),
      defineComponent({ ...basicComponents.Video, template: A2uiContent }),
      defineComponent({ ...basicComponents.AudioPlayer, template: A2uiContent }),
      defineComponent({ ...basicComponents.Row, template: A2uiLayout }),
      defineComponent({ ...basicComponents.Column, template: A2uiLayout }),
      defineComponent({ ...basicComponents.List, template: A2uiLayout }),
      defineComponent({ ...basicComponents.Card, template: A2uiLayout }),
      defineComponent({ ...basicComponents.Tabs, component: A2uiTabs }),
      defineComponent({ ...basicComponents.Modal, component: A2uiModal }),
      defineComponent({ ...basicComponents.Divider, template: A2uiLayout }),
      defineComponent({ ...basicComponents.Button, template: A2uiButton }),
      defineComponent({ ...basicComponents.TextField, template: A2uiTextField }),
      defineComponent({ ...basicComponents.CheckBox, component: A2uiCheckBox }),
      defineComponent({ ...basicComponents.ChoicePicker, component: A2uiChoicePicker }),
      defineComponent({ ...basicComponents.Slider, component: A2uiSlider }),
      defineComponent({ ...basicComponents.DateTimeInput, component: A2uiDateTimeInput }),
    ],
  }))();
