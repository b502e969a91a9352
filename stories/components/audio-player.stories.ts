import { basicComponents } from 'ngx-a2ui/protocol';
import { componentMeta, invalid, media, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.AudioPlayer, { url: media('tone.webm'), description: 'Concert pitch' }),
  title: 'Components/AudioPlayer',
};

export const Default = {};
export const Invalid = invalid({ url: 'ftp://example.com/song.mp3' });
export const RightToLeft = rightToLeft({ description: 'نغمة الضبط' });
