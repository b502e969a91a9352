import { basicComponents } from 'ngx-a2ui/protocol';
import { componentMeta, invalid, rightToLeft } from '../support/component-story';

export default { ...componentMeta(basicComponents.Icon, { name: 'favorite' }), title: 'Components/Icon' };

export const Default = {};
export const Invalid = invalid({ name: { call: 'pickIcon', args: {} } });
export const RightToLeft = rightToLeft({ name: 'arrowForward' });
