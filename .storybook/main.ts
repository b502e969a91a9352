import type { StorybookConfig } from '@storybook/angular-vite';

const config: StorybookConfig = {
  framework: { name: '@storybook/angular-vite', options: { compodoc: false } },
  stories: ['../stories/**/*.stories.ts'],
  staticDirs: [{ from: '../stories/media', to: 'media' }],
  addons: ['@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    // The toolbar's theme sets the background, and controls come from the catalog's declarations.
    backgrounds: false,
    experimentalDocgenServer: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
  // For older browsers Vite rewrites `light-dark()` into a form that ignores the toolbar's `color-scheme`.
  viteFinal: (vite) => ({ ...vite, build: { ...vite.build, cssTarget: 'chrome123' } }),
};

export default config;
