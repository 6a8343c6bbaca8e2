import { expect, it } from 'vitest';
import { ENGLISH, LANGUAGES } from '../../apps/kit/languages.ts';
import { findCatalogues, pathIn, readCatalogue, sourceFiles } from '../build/languages.ts';
import { faultsOf } from './faults.ts';

/** A game in any other folder is a maker's own, and may be translated in part or not at all. */
const BUILT_IN = /^(electron|renderer|apps.(kit|2048|connect4|flappy|jumper|marble|sumo))\W/;

const catalogues = findCatalogues();

it.each(LANGUAGES.filter((language) => language !== ENGLISH))('$englishName is whole', (language) => {
  const faults = catalogues.flatMap((file) => {
    const path = pathIn(language.tag, file);
    const mayBePartial = language.isPartial || !BUILT_IN.test(path);
    // Keys for the LCD alone are said in English where the LCD lacks the letters.
    const needed = Object.entries(readCatalogue(file.path)).filter(
      ([key]) => !(language.hasOwnScript && key.startsWith('display.')),
    );
    return faultsOf(Object.fromEntries(needed), readCatalogue(path), language.tag, mayBePartial).map(
      (fault) => `${path}: ${fault}`,
    );
  });
  expect(faults).toEqual([]);
});

it('builds every translation that there is', () => {
  const built = catalogues.flatMap((file) => LANGUAGES.map(({ tag }) => pathIn(tag, file)));
  const files = sourceFiles();
  const translations = files.filter((path) => {
    const english = path.replace(/\.[\w-]+\.json$/, '.en.json');
    return english === path ? path.endsWith('.en.json') && BUILT_IN.test(path) : files.includes(english);
  });
  expect(translations.length).toBeGreaterThan(20);
  expect(translations.filter((path) => !built.includes(path))).toEqual([]);
});

it('gives each catalogue a name of its own', () => {
  const names = catalogues.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});
