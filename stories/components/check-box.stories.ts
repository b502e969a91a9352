import { basicComponents } from 'ngx-a2ui/protocol';
import { check, componentMeta, disabled, invalid, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.CheckBox, { label: 'I accept the terms', value: true }),
  title: 'Components/CheckBox',
};

export const Default = {};
export const Invalid = invalid({ value: false, checks: [check('required', 'Accept the terms to go on.')] });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({ label: 'أوافق على الشروط' });
