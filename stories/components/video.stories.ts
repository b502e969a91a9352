import { basicComponents } from 'ngx-a2ui/protocol';
import { componentMeta, invalid, media, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.Video, { url: media('colours.webm') }),
  title: 'Components/Video',
};

export const Default = {};
export const Invalid = invalid({ url: 'ftp://example.com/film.webm' });
export const RightToLeft = rightToLeft();
