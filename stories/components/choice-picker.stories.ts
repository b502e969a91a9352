import { basicComponents } from 'ngx-a2ui/protocol';
import { check, componentMeta, disabled, invalid, rightToLeft } from '../support/component-story';

const options = (...labels: string[]): object[] =>
  ['inside', 'terrace', 'bar'].map((value, index) => ({ label: labels[index], value }));

export default {
  ...componentMeta(basicComponents.ChoicePicker, {
    label: 'Seating',
    options: options('Inside', 'Terrace', 'Bar'),
    value: ['terrace'],
  }),
  title: 'Components/ChoicePicker',
};

export const Default = {};
export const Chips = { args: { variant: 'multipleSelection', displayStyle: 'chips', filterable: true } };
export const Invalid = invalid({ value: [], checks: [check('required', 'Choose where to sit.')] });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({
  label: 'مكان الجلوس',
  options: options('في الداخل', 'الشرفة', 'البار'),
});
