import type { StoryObj } from '@storybook/angular-vite';
import { basicComponents } from 'ngx-a2ui/protocol';
import { check, componentMeta, disabled, invalid, rightToLeft, text } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Button, {
    child: 'label',
    action: { event: { name: 'order', context: { item: { path: '/item' } } } },
    components: [text('label', 'Place order')],
    data: { item: 'Flat white' },
  }),
  title: 'Components/Button',
};

export const Default = {};
export const Primary = { args: { variant: 'primary' } };
export const Invalid: StoryObj = {
  ...invalid({ data: { value: '' }, checks: [check('required', 'Choose a drink first.')] }),
  // A Button says why only once it has been pressed.
  play: async ({ canvas, userEvent }) => userEvent.click(await canvas.findByRole('button')),
};
export const Disabled = disabled();
export const RightToLeft = rightToLeft({ components: [text('label', 'أرسل الطلب')] });
