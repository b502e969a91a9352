import { basicComponents } from 'ngx-a2ui/protocol';
import { button, componentMeta, disabled, invalid, rightToLeft, text } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Modal, {
    trigger: 'open',
    content: 'terms',
    components: [...button('open', 'Read the terms'), text('terms', 'You can cancel at any time.')],
  }),
  title: 'Components/Modal',
};

export const Default = {};
export const Invalid = invalid({ content: 'missing' });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({
  components: [...button('open', 'اقرأ الشروط'), text('terms', 'يمكنك الإلغاء في أي وقت.')],
});
