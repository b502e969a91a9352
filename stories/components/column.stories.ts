import { basicComponents } from 'ngx-a2ui/protocol';
import { button, componentMeta, disabled, invalid, rightToLeft, text } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Column, {
    children: ['first', 'second', 'save'],
    components: [text('first', 'First'), text('second', 'Second'), ...button('save', 'Save')],
  }),
  title: 'Components/Column',
};

export const Default = {};
export const Invalid = invalid({ children: ['first', 'missing', 'save'] });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({
  components: [text('first', 'الأول'), text('second', 'الثاني'), ...button('save', 'حفظ')],
});
