import { basicComponents } from 'ngx-a2ui/protocol';
import { componentMeta, invalid, rightToLeft } from '../support/component-story';

export default { ...componentMeta(basicComponents.Divider, {}), title: 'Components/Divider' };

export const Default = {};
export const Invalid = invalid({ axis: 'diagonal' });
export const RightToLeft = rightToLeft();
