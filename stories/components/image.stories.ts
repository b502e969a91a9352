import { basicComponents } from 'ngx-a2ui/protocol';
import { componentMeta, invalid, media, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Image, { url: media('hills.svg'), description: 'Hills at sunrise' }),
  title: 'Components/Image',
};

export const Default = {};
export const Avatar = { args: { variant: 'avatar' } };
export const Invalid = invalid({ url: media('missing.png') });
export const RightToLeft = rightToLeft({ description: 'تلال عند الشروق' });
