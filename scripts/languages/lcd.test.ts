import { expect, it } from 'vitest';
import { LANGUAGES } from '../../apps/kit/languages.ts';
import { formatHostLine } from '../../firmware-protocol/codec.ts';
import { findCatalogues, pathIn, readCatalogue } from '../build/languages.ts';

/** What goes to the controller's LCD as it stands, with no wrapping. */
const UNWRAPPED =
  /:display\.|^(marble|adventure|sumo|jumper|flappy|connect4):title|^2048:(score|ownScore|withHelp)$|^connect4:(turn|won|draw|levelNumber|perfect|twoPlayers|tryColumn)/;

const onLcd = (line) => formatHostLine({ kind: 'text', lines: [line] }).replace(/^TEXT ?|\*..\n$/g, '');
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

it('spells other letters in ASCII', () => {
  expect(['¿Ya está?', 'Größe', 'L’œuf\u00a0!', '1.º'].map(onLcd)).toEqual([
    'Ya esta?',
    'Grosse',
    "L'oeuf!",
    '1.o',
  ]);
});

it.each(LANGUAGES.filter(({ hasOwnScript }) => !hasOwnScript))('shows $englishName readably', ({ tag }) => {
  const phrases = findCatalogues().flatMap((file) =>
    Object.entries(readCatalogue(pathIn(tag, file))).map(([key, text]) => [`${file.name}:${key}`, text]),
  );
  const lines = phrases
    .filter(([key]) => UNWRAPPED.test(key))
    .flatMap(([, text]) => text.replace(/\{\{\w+\}\}/g, '7').split('\n'));
  expect(lines.length).toBeGreaterThan(10);
  // A line that is cut, or has a letter that the LCD lacks, ends up with fewer letters or more question marks.
  const spoilt = lines.filter(
    (line) =>
      count(onLcd(line), /\w/g) < count(line, /[\p{L}\d]/gu) ||
      count(onLcd(line), /\?/g) > count(line, /\?/g),
  );
  expect(spoilt).toEqual([]);
});
