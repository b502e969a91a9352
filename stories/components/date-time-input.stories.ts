import { basicComponents } from 'ngx-a2ui/protocol';
import { check, componentMeta, disabled, invalid, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.DateTimeInput, {
    label: 'Arrival',
    value: '2030-06-14T19:30',
    enableDate: true,
    enableTime: true,
  }),
  title: 'Components/DateTimeInput',
};

export const Default = {};
export const DateOnly = { args: { value: '2030-06-14', enableTime: false } };
export const Invalid = invalid({ value: '', checks: [check('required', 'Say when you arrive.')] });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({ label: 'موعد الوصول' });
