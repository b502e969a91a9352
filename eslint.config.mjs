import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const LIBRARY = 'projects/ngx-a2ui';
const PROTOCOL = ['ngx-a2ui/protocol', 'ngx-a2ui/protocol/internal'];
const ANGULAR = ['@angular/core', '@angular/core/rxjs-interop', '@angular/common', 'rxjs'];

/** What each entry point may import, besides its own files. Those without Angular may not touch the DOM. */
const ENTRY_POINTS = {
  protocol: ['ngx-a2ui/protocol/internal', 're2js'],
  validate: PROTOCOL,
  agent: [...PROTOCOL, 'ngx-a2ui/validate', 'zod'],
  forms: ['ngx-a2ui', ...ANGULAR, '@angular/forms', '@angular/forms/signals'],
  transport: [...PROTOCOL, 'rxjs', 'eventsource-parser'],
  material: ['ngx-a2ui', 'ngx-a2ui/protocol', '@angular/core', '@angular/(cdk|material)/[a-z-]+'],
  testing: [
    'ngx-a2ui',
    'ngx-a2ui/protocol',
    'ngx-a2ui/transport',
    ...ANGULAR,
    '@angular/core/testing',
    '@angular/cdk/testing(/testbed)?',
  ],
  src: [...PROTOCOL, ...ANGULAR, 'marked', '@mdi/js'],
};

const boundaries = Object.entries(ENTRY_POINTS).map(([folder, allowed]) => ({
  files: [`${LIBRARY}/${folder}/**/*.ts`],
  ignores: ['**/*.spec.ts', '**/*.types.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [{ regex: `^(?!\\.|(${allowed.join('|')})$)`, message: `${folder} may not import this.` }],
      },
    ],
    'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'location', 'localStorage'],
    'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
  },
}));

export default defineConfig(
  globalIgnores(['**/dist', '**/.angular', 'out-tsc', 'coverage', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: ['error', 'smart'] } },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.recommended, ts.configs.stylistic],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['projects/**/*.ts', 'stories/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
    },
  },
  {
    files: ['**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  {
    files: ['{bench,e2e,examples,scripts}/**/*.mjs', 'test/*.cjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  boundaries,
);
