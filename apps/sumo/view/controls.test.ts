import { expect, test } from 'vitest';
import { sumo } from '../rules.ts';
import { createControls } from './controls.ts';
import { createFingers } from './fingers.ts';
import { rematchOptions, takeKeptSeats } from './rematch.ts';

const LOBBY = sumo.start(1, {});

function fightOf(event) {
  let state = LOBBY;
  while (state.phase !== 'fight') state = sumo.step(state, event);
  return state;
}
const [LADDER, MATCH] = [fightOf('gg...'), fightOf('gg.gg.gg.')];

function box() {
  const tilts = {};
  const controls = createControls({ held: () => false, tilt: (player) => tilts[player] ?? { x: 0, y: 0 } });
  const fingers = createFingers(controls);
  function touch(state, x, y, forMs) {
    fingers.down(1, 0);
    const area = fingers.areaAt(state, x, y);
    fingers.up(1, forMs);
    return area;
  }
  return { tilts, controls, fingers, touch };
}

test('the press that joins is no dash, and the next one is', () => {
  const { controls } = box();
  controls.press('a', 3);
  expect(controls.read(LOBBY)).toBe('..gg.');
  controls.press('a', 3);
  expect(controls.read(LOBBY)).toBe('..gg!.');
});

test('a sensor joins when it is tipped, and not by lying at a slant', () => {
  const { controls, tilts } = box();
  tilts[2] = { x: 0.5, y: 0 };
  expect([controls.read(LOBBY), controls.read(LOBBY)]).toEqual(['...', '...']);
  tilts[2] = { x: 1, y: 0 };
  expect(controls.read(LOBBY)).toBe('.mg..');
});

test('a flick at a near marble is a dash only for a player with no button', () => {
  const { controls, tilts } = box();
  const marbles = MATCH.round.marbles.map((marble) => ({ ...marble, x: marble.x / 2 }));
  const close = { ...MATCH, round: { ...MATCH.round, marbles } };
  controls.seat(1);
  controls.press('a', 2);
  controls.read(close);
  Object.assign(tilts, { 1: { x: 1, y: 0 }, 2: { x: -1, y: 0 } });
  expect(controls.read(close)).toBe('mg!.ag..');
});

test('a player who walks away from a match is absent until they press again', () => {
  const { controls } = box();
  controls.press('a', 1);
  const events = Array.from({ length: 500 }, () => controls.read(MATCH));
  expect([events[470], events[490]]).toEqual(['gg...', '...']);
  controls.press('a', 1);
  expect(controls.read(MATCH)).toBe('gg...');
});

test("any controller carries on when the climber's is unplugged", () => {
  const { controls } = box();
  controls.press('a', 1);
  controls.leave(1);
  expect(controls.read(LADDER)).toBe('...');
  controls.press('a', 4);
  expect(controls.read(LADDER)).toBe('gg...');
});

test("one child's fingers take one seat, and a touch on another card takes a second", () => {
  const { controls, touch } = box();
  expect(touch(LOBBY, 0.5, 0.5, 900)).toEqual({ player: 1, left: 0, top: 0, width: 1, height: 1 });
  expect(touch(LOBBY, 0.8, 0.6, 900).player).toBe(1);
  expect(touch(LOBBY, 0.95, 0.95, 50).player).toBe(4);
  expect(controls.read(LOBBY)).toBe('gg...gg');
  expect(touch(MATCH, 0.8, 0.6, 50).player).toBe(4);
  expect(controls.read(MATCH)).toBe('gg...gg!');
});

test('a rematch keeps the seats of those who are still there, and how they play', () => {
  const [first, second] = [box(), box()];
  first.touch(LOBBY, 0.05, 0.05, 900);
  first.controls.seat(3);
  const options = rematchOptions({ bots: 'keen' }, MATCH, first.controls, first.fingers);
  takeKeptSeats(options, second.controls, second.fingers);
  expect(options).toMatchObject({ bots: 'keen', lobby: 'short' });
  expect(second.controls.read(LOBBY)).toBe('gg..gg.');
  expect([second.fingers.isSeated(1), second.controls.hasButton(3)]).toEqual([true, false]);
  expect(rematchOptions(options, LOBBY, second.controls, second.fingers).seats).toBe('');
});
