import { basicComponents } from 'ngx-a2ui/protocol';
import { button, componentMeta, disabled, invalid, rightToLeft, text } from '../support/component-story';

const tabs = (first: string, second: string): object[] => [
  { title: first, child: 'overview' },
  { title: second, child: 'book' },
];

export default {
  ...componentMeta(basicComponents.Tabs, {
    tabs: tabs('Overview', 'Booking'),
    components: [text('overview', 'Two nights by the sea.'), ...button('book', 'Book now')],
  }),
  title: 'Components/Tabs',
};

export const Default = {};
export const Invalid = invalid({ tabs: [{ title: 'Overview', child: 'missing' }] });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({
  tabs: tabs('نظرة عامة', 'الحجز'),
  components: [text('overview', 'ليلتان بجانب البحر.'), ...button('book', 'احجز الآن')],
});
