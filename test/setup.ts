// Suites marked `@jest-environment node` run without Angular, as a backend would.
if (typeof document !== 'undefined') {
  jest.requireActual('jest-preset-angular/setup-env/zoneless').setupZonelessTestEnv();
}
