import { basicComponents } from 'ngx-a2ui/protocol';
import { componentMeta, invalid, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Text, {
    text: 'Text with **bold**, *italics*, `code` and a [link](https://a2ui.org).',
  }),
  title: 'Components/Text',
};

export const Default = {};
export const Markdown = {
  args: {
    text: '## Your trip\n\n1. Check in online\n2. Drop your bag\n\n> Gates close **20 minutes** before departure.\n\n| Flight | Departs |\n| --- | --- |\n| Outbound | 09:40 |\n| Return | 18:15 |',
  },
};
export const Invalid = invalid({ text: { call: 'translate', args: { value: 'Hello' } } });
export const RightToLeft = rightToLeft({ text: 'نص **عريض** وقائمة:\n\n- الأول\n- الثاني' });
