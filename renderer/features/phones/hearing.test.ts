import { expect, it } from 'vitest';
import { PLAYERS } from '../../../firmware-protocol/action.ts';
import { hearingOf } from './hearing.ts';

const game = (size, more = {}) => ({ isPlaying: true, size, crew: [], ...more });

it.each([
  ['the menu', {}, '1 2 3 4'],
  [
    "an operator's screen, even in a game",
    { isOpen: false, game: game(4) },
    'operator operator operator operator',
  ],
  ['the menu while the box is in use', { boxPlayers: [2] }, 'box box box box'],
  ['the menu in an event', { lead: 2 }, 'turn 2 turn turn'],
  ['a game for one that nobody has touched', { game: game(1) }, '1 1 1 1'],
  ['a game for one that the third phone began', { game: game(1, { crew: [3] }) }, 'turn turn 1 turn'],
  ['that game once the box joins in', { game: game(1, { crew: [3] }), boxPlayers: [2] }, 'box box box box'],
  ['a game for two against the box', { game: game(2), boxPlayers: [1] }, 'box 2 box 4'],
  ['a game for two in an event', { game: game(2), lead: 1 }, '1 2 turn turn'],
  ['a game for four with the box', { game: game(4), boxPlayers: [1], lead: 1 }, 'box 2 3 4'],
  ["a tournament's match", { game: game(4, { players: [1, 2] }) }, '1 2 turn turn'],
  ['the pause menu', { game: game(4, { isPlaying: false, crew: [1, 4] }) }, '1 turn turn 4'],
])('in %s', (_what, scene, heard) => {
  expect(PLAYERS.map((seat) => hearingOf(seat, { isOpen: true, boxPlayers: [], ...scene })).join(' ')).toBe(
    heard,
  );
});
