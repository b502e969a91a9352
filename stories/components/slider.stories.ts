import { basicComponents } from 'ngx-a2ui/protocol';
import { check, componentMeta, disabled, invalid, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Slider, { label: 'Guests', min: 1, max: 12, value: 4 }),
  title: 'Components/Slider',
};

export const Default = {};
export const Invalid = invalid({
  value: 10,
  checks: [check('numeric', 'Call us for more than 8 guests.', { max: 8 })],
});
export const Disabled = disabled();
export const RightToLeft = rightToLeft({ label: 'عدد الضيوف' });
