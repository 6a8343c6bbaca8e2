import { expect, it } from 'vitest';
import { parseConfig } from './parse.ts';

const languageOf = (typed) => parseConfig(`[display]\nlanguage = ${typed}`, '/').language;

it.each([
  [
    'de',
    [
      '"de"',
      'DE',
      '" de "',
      'de-AT',
      '"de_DE.UTF-8"',
      '"de_DE@euro"',
      'Deutsch',
      'German',
      '"German (Austria)"',
    ],
  ],
  ['es', ['"Español"', 'espanol', '"Espan\u0303ol"', '"es-419"', 'SPANISH']],
  ['fr', ['"français"', 'Francais', 'fr_CA']],
  ['ja', ['"日本語"', 'JP', '"ja-Jpan-JP"', '"ｊａ"']],
  ['en', ['en', '"en_GB.utf8"', 'English']],
  [null, ['auto', '""']],
])('reads %s as people type it', (tag, spellings) => {
  expect(spellings.map(languageOf)).toEqual(spellings.map(() => tag));
});

it.each(['it', '"pt-BR"', '"de, fr"', '"deutschland"', 'true', '["de"]'])(
  'refuses %s, and lists the choices',
  (typed) => {
    expect(() => languageOf(typed)).toThrow(
      /^line 2: language must be "en" \(English\), "es" .* "ja" \(Japanese\)/,
    );
  },
);

it('suggests the language that a slip was meant for', () => {
  expect(() => languageOf('Duetsch')).toThrow('Did you mean "de"?');
});
