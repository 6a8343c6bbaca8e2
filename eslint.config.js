import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.spec.ts'];

const ban = (regex, message) => ({ regex, message });
const node = ban('^node:', 'Node belongs to electron/.');
const react = ban('^(react|react-dom|zustand)(/|$)', 'React belongs to views and the renderer.');
const electron = ban('^electron$', 'Only electron/shells/ imports Electron.');
const renderer = ban('/renderer/', 'Nothing imports the renderer.');
const views = ban('/view/', 'Views belong to the page.');
const apps = ban('/apps/(?!kit/)', 'This layer knows no game.');
const hostSide = ban('/electron/', 'A game knows nothing of the host.');
const wire = ban('/firmware-protocol/(?!action|output)', 'A game knows nothing of the wire.');
const otherGame = (depth) =>
  ban(`^(\\.\\./){${depth}}(?!kit/|\\.\\./)`, 'A game may import the kit, never another game.');
const layers = (...names) => ban(`(^|/)\\.\\./(${names.join('|')})/`, 'Imports point down the layers.');

const layer = (files, ...patterns) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const game = [node, electron, renderer, hostSide, wire];

const notReplayable = ['random', 'sin', 'cos', 'tan', 'pow', 'exp', 'log'].map((property) => ({
  object: 'Math',
  property,
  message: 'Rules must replay the same on every machine.',
}));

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
  layer(['firmware-protocol/**'], ban('^(?!\\./)', 'The protocol imports nothing.')),
  layer(['apps/*/*.ts'], ...game, react, views, otherGame(1)),
  layer(['apps/*/*/*'], ...game, react, views, otherGame(2)),
  layer(['apps/*/view/*'], ...game, otherGame(2)),
  layer(['apps/*/view/*/*'], ...game, otherGame(3)),
  layer(['electron/ipc/**'], node, electron, react, renderer),
  layer(['electron/bridge/**'], electron, react, renderer, apps, layers('host', 'shells', 'cli')),
  layer(
    ['electron/host.ts', 'electron/{config,storage,catalogue,server,system}/**'],
    electron,
    react,
    renderer,
    apps,
    layers('shells', 'cli'),
  ),
  layer(['electron/shells/**'], react, renderer, apps, layers('cli')),
  layer(['electron/cli/**'], electron, react, renderer, views),
  layer(['renderer/**'], node, electron, ban('/electron/(?!ipc/)', 'The page reaches the host by the link.')),
  {
    files: ['apps/**/*.ts'],
    ignores: ['apps/*/view/**', 'apps/*/ai/**', 'apps/*/kernel/**', ...tests],
    rules: {
      'no-restricted-properties': ['error', ...notReplayable],
      'no-restricted-globals': ['error', { name: 'Date', message: 'Rules have no clock.' }],
    },
  },
);
