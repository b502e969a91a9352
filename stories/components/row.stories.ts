import { basicComponents } from 'ngx-a2ui/protocol';
import { button, componentMeta, disabled, invalid, rightToLeft, text } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Row, {
    children: ['first', 'second', 'save'],
    align: 'center',
    components: [text('first', 'First'), text('second', 'Second'), ...button('save', 'Save')],
  }),
  title: 'Components/Row',
};

export const Default = {};
export const Invalid = invalid({ children: ['first', 'missing', 'save'] });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({
  components: [text('first', 'الأول'), text('second', 'الثاني'), ...button('save', 'حفظ')],
});
