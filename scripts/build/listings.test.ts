import { expect, test } from 'vitest';
import { GAMES } from '../../apps/index.ts';
import { findViews, listingFaults } from './listings.ts';

const VIEW = 'apps/berries/view/berries.game.tsx';
const faultsWith = (changes, views = [VIEW]) =>
  listingFaults(
    [...GAMES, { id: 'berries', title: 'Berries', tagline: '', colour: 'sky', ...changes }],
    [...findViews(), ...views],
  );

test('a right listing has no fault', () => expect(faultsWith({})).toEqual([]));

test.each([
  [{ id: 'berry' }, `Change the id to "berries", or rename ${VIEW}.`],
  [{ id: 'Berries' }, 'The id "Berries" of Berries cannot be used.'],
  [{ id: 'my game' }, 'lower-case letters and digits'],
  [{ id: undefined }, 'The id undefined of Berries cannot be used.'],
  [{ id: 'sumo' }, 'The id "sumo" is used by Sumo and Berries.'],
  [{ colour: 'red' }, '"berries" has the colour "red". Choose from: sun, coral, sky, mint, lilac.'],
  [{ colour: 'toString' }, 'has the colour "toString"'],
  [{ colour: undefined }, '"berries" has no colour.'],
  [{ duel: { sides: [{ colour: 'sun' }, { colour: 'blue' }] } }, 'has the colour "blue"'],
])('%j is one fault', (changes, words) => {
  expect(faultsWith(changes)).toEqual([expect.stringContaining(words)]);
});

test('a game has exactly one view', () => {
  expect(faultsWith({}, [])).toEqual([
    'The id "berries" has no view: there is no apps/<folder>/view/berries.game.tsx.',
  ]);
  expect(faultsWith({}, [VIEW, 'apps/copy/view/berries.game.tsx'])).toEqual([
    expect.stringContaining('more than one view'),
  ]);
});
