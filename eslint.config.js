import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { replayable } from './scripts/lint/replayable.js';

const tests = ['**/*.test.ts', '**/*.spec.ts'];

/** AssemblyScript puts `@inline` and its like on plain functions, where TypeScript's parser refuses them. */
const withoutDecorators = {
  meta: { name: 'without-decorators' },
  preprocess: (text) => [text.replace(/^ *@\w+(\(.*?\))?/gm, (decorator) => ' '.repeat(decorator.length))],
  postprocess: (messages) => messages.flat(),
};

export default defineConfig(
  { ignores: ['dist', 'release', '.cache', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // These run before anything is installed, so they cannot be TypeScript.
  {
    files: ['scripts/start.js', 'scripts/setup/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
  },
  // A new game, which tsc checks against its own typings.
  { files: ['electron/cli/game/template/*'], rules: { 'no-undef': 'off', 'no-var': 'off' } },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['apps/*/kernel/*.ts'],
    processor: withoutDecorators,
    // AssemblyScript's 64-bit literals are exact, though JavaScript's would not be.
    rules: { 'no-loss-of-precision': 'off' },
  },
  {
    files: ['renderer/**', 'apps/*/view/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['apps/**/*.ts'],
    plugins: { tiltbox: { rules: { replayable } } },
    rules: { 'tiltbox/replayable': 'error' },
  },
);
