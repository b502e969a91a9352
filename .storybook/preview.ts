import { Dir } from '@angular/cdk/bidi';
import type { Decorator, Preview } from '@storybook/angular-vite';
import { provideA2ui } from 'ngx-a2ui';
import { materialCatalog } from 'ngx-a2ui/material';
import './material.scss';
import './preview.css';

/** Applies the toolbar to every story. Surfaces follow the page's `color-scheme` and `dir`. */
const withToolbar: Decorator = (story, { globals }) => {
  document.documentElement.style.colorScheme = globals['theme'];
  document.getElementById('storybook-root')?.setAttribute('dir', globals['direction']);
  return story();
};

/** Draws a story with Material, unless it names catalogs of its own. */
const withCatalog: Decorator = (story, { globals }) => {
  const result = story();
  if (globals['catalog'] !== 'material') return result;
  const providers = [
    provideA2ui({ catalogs: [materialCatalog] }),
    ...(result.applicationConfig?.providers ?? []),
  ];
  // Storybook starts a new app only for a new template. Material learns the direction from the CDK's directive.
  return {
    ...result,
    applicationConfig: { providers },
    moduleMetadata: { ...result.moduleMetadata, imports: [Dir, ...(result.moduleMetadata?.imports ?? [])] },
    template: `<div dir="${globals['direction']}">${result.template}</div>`,
  };
};

const preview: Preview = {
  decorators: [withToolbar, withCatalog],
  initialGlobals: {
    theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    direction: 'ltr',
    catalog: 'basic',
  },
  globalTypes: {
    catalog: {
      description: 'Basic or Material',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'basic', title: 'Basic', icon: 'component' },
          { value: 'material', title: 'Material', icon: 'paintbrush' },
        ],
      },
    },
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
