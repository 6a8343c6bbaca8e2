import { expect, it } from 'vitest';
import { faultsOf } from './faults.ts';

const english = { hi: 'Hello, {{name}}!', ok: 'OK', gems_one: 'A gem', gems_other: '{{count}} gems' };
const french = {
  '@sameAsEnglish': 'ok',
  hi: 'Salut, {{name}} !',
  ok: 'OK',
  gems_one: '{{count}} gemme',
  gems_many: '{{count}} de gemmes',
  gems_other: '{{count}} gemmes',
};
const changed = (change) => JSON.parse(JSON.stringify({ ...french, ...change }));

it('passes a whole translation', () => {
  expect(faultsOf(english, french, 'fr')).toEqual([]);
});

it.each([
  [{ hi: undefined }, '"hi" is missing'],
  [{ gems_many: undefined }, '"gems_many" is missing'],
  [{ gems_few: '{{count}} gemmes' }, '"gems_few" is not used'],
  [{ bye: 'Au revoir' }, '"bye" is not used'],
  [{ hi: ' ' }, '"hi" is empty'],
  [{ hi: 'hello, {{name}} !' }, '"hi" is still English'],
  [{ '@sameAsEnglish': undefined }, '"ok" is still English'],
  [{ '@sameAsEnglish': 'ok gone' }, '"gone" in "@sameAsEnglish" is no key'],
  [{ hi: 'Salut, {{nom}} !' }, '"hi" has the gaps "{{nom}}", and needs "{{name}}"'],
  [{ gems_other: 'Des gemmes' }, '"gems_other" has the gaps "", and needs "{{count}}"'],
  [{ hi: 'Salut, {{name}} {{name} !' }, '"hi" has a gap that is not closed'],
])('finds the fault in %j', (change, fault) => {
  expect(faultsOf(english, changed(change), 'fr')).toEqual([expect.stringContaining(fault)]);
});

it('lets a partial translation leave a phrase out, but not one of its forms', () => {
  expect(faultsOf(english, {}, 'fr', true)).toEqual([]);
  expect(faultsOf(english, changed({ hi: undefined, gems_one: undefined }), 'fr', true)).toEqual([
    '"gems_one" is missing',
  ]);
});
