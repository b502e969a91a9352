import { basicComponents, component } from 'ngx-a2ui/protocol';
import { button, componentMeta, disabled, invalid, rightToLeft, text } from '../support/component-story';

const body = (message: string, label: string): object[] => [
  component('body', 'Column', { children: ['message', 'track'] }),
  text('message', message),
  ...button('track', label),
];

export default {
  ...componentMeta(basicComponents.Card, {
    child: 'body',
    components: body('Your order is on its way.', 'Track it'),
  }),
  title: 'Components/Card',
};

export const Default = {};
export const Invalid = invalid({ child: 'missing' });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({ components: body('طلبك في الطريق.', 'تتبع الطلب') });
