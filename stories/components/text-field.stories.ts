import { basicComponents } from 'ngx-a2ui/protocol';
import { check, componentMeta, disabled, invalid, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.TextField, {
    label: 'Email',
    value: 'ada@example.com',
    checks: [check('email', 'Enter an email address.')],
  }),
  title: 'Components/TextField',
};

export const Default = {};
export const LongText = { args: { label: 'What happened?', value: '', variant: 'longText', checks: [] } };
export const Invalid = invalid({ value: 'ada@' });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({ label: 'الاسم', value: 'ليلى', checks: [] });
