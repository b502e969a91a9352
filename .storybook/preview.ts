import type { Decorator, Preview } from '@storybook/angular-vite';
import './preview.css';

/** Applies the toolbar to every story. Surfaces follow the page's `color-scheme` and `dir`. */
const withToolbar: Decorator = (story, { globals }) => {
  document.documentElement.style.colorScheme = globals['theme'];
  document.getElementById('storybook-root')?.setAttribute('dir', globals['direction']);
  return story();
};

const preview: Preview = {
  decorators: [withToolbar],
  initialGlobals: {
    theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    direction: 'ltr',
  },
  globalTypes: {
    theme: {
      description: 'Light or dark',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
    direction: {
      description: 'Direction of text',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'ltr', title: 'Left to right', icon: 'alignleft' },
          { value: 'rtl', title: 'Right to left', icon: 'alignright' },
        ],
      },
    },
  },
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    options: { storySort: { order: ['Showcase', ['Stream player'], 'Components'] } },
  },
};

export default preview;
