import { basicComponents, component } from 'ngx-a2ui/protocol';
import { componentMeta, disabled, invalid, rightToLeft } from '../support/component-story';

export default {
  ...componentMeta(basicComponents.List, {
    children: { path: '/items', componentId: 'item' },
    components: [component('item', 'CheckBox', { label: { path: 'name' }, value: { path: 'packed' } })],
    data: {
      items: [
        { name: 'Passport', packed: true },
        { name: 'Tickets', packed: false },
        { name: 'Charger', packed: false },
      ],
    },
  }),
  title: 'Components/List',
};

export const Default = {};
export const Invalid = invalid({ children: { path: '/items', componentId: 'missing' } });
export const Disabled = disabled();
export const RightToLeft = rightToLeft({
  data: {
    items: [
      { name: 'جواز السفر', packed: true },
      { name: 'التذاكر', packed: false },
    ],
  },
});
