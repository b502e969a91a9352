import type { Config } from 'jest';

const ESM_ONLY = ['.*\\.mjs$', 'marked', '@a2ui', 'lit', '@lit', '@preact', 'jose', 'uuid'];

export default {
  preset: 'jest-preset-angular',
  roots: ['<rootDir>/projects', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  setupFilesAfterEnv: ['<rootDir>/test/setup.ts'],
  moduleNameMapper: {
    '^ngx-a2ui$': '<rootDir>/projects/ngx-a2ui/src/public-api.ts',
    '^ngx-a2ui/(.*)$': '<rootDir>/projects/ngx-a2ui/$1/public-api.ts',
  },
  transformIgnorePatterns: [`node_modules/(?!${ESM_ONLY.join('|')})`],
} satisfies Config;
