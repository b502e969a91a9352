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
import { A2uiCard, A2uiColumn, A2uiDivider, A2uiRow } from './layout/layout';
import { A2uiList } from './layout/list';
import { A2uiModal } from './modal/modal';
import { ButtonStyles, FieldStyles, LayoutStyles, TextStyles } from './styles';
import { A2uiTabs } from './tabs/tabs';
import { A2uiText } from './text/text';

/** The protocol's 18 basic components and 14 functions. The tag uses it unless `provideA2ui` names others. */
export const basicCatalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: BASIC_CATALOG_ID,
    functions: basicFunctions,
    components: [
      defineComponent({ ...basicComponents.Text, widget: A2uiText, generic: true, styles: TextStyles }),
      defineComponent({ ...basicComponents.Image, template: A2uiContent }),
      defineComponent({ ...basicComponents.Icon, template: A2uiContent }),
      defineComponent({ ...basicComponents.Video, template: A2uiContent }),
      defineComponent({ ...basicComponents.AudioPlayer, template: A2uiContent }),
      defineComponent({ ...basicComponents.Row, widget: A2uiRow, generic: true, styles: LayoutStyles }),
      defineComponent({ ...basicComponents.Column, widget: A2uiColumn, generic: true, styles: LayoutStyles }),
      defineComponent({ ...basicComponents.List, template: A2uiList, styles: LayoutStyles }),
      defineComponent({ ...basicComponents.Card, widget: A2uiCard, generic: true, styles: LayoutStyles }),
      defineComponent({ ...basicComponents.Tabs, component: A2uiTabs }),
      defineComponent({ ...basicComponents.Modal, component: A2uiModal }),
      defineComponent({ ...basicComponents.Divider, widget: A2uiDivider, tag: 'hr', styles: LayoutStyles }),
      defineComponent({ ...basicComponents.Button, widget: A2uiButton, tag: 'button', styles: ButtonStyles }),
      defineComponent({
        ...basicComponents.TextField,
        widget: A2uiTextField,
        generic: true,
        styles: FieldStyles,
      }),
      defineComponent({
        ...basicComponents.CheckBox,
        widget: A2uiCheckBox,
        generic: true,
        styles: FieldStyles,
      }),
      defineComponent({ ...basicComponents.ChoicePicker, component: A2uiChoicePicker, styles: FieldStyles }),
      defineComponent({ ...basicComponents.Slider, component: A2uiSlider, styles: FieldStyles }),
      defineComponent({
        ...basicComponents.DateTimeInput,
        component: A2uiDateTimeInput,
        styles: FieldStyles,
      }),
    ],
  }))();
