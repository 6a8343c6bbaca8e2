import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bitsOf, reportOf } from '../../../../e2e/rigs/wire-phone.ts';
import { LIMITS } from './limits.ts';
import { BAN_MS, openRoom, SILENCE_MS } from './room.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open() {
  const actions = [];
  const room = openRoom({ action: (action) => actions.push(action), language: () => 'de' }, () => undefined);
  const from = (address) => ({ address, isExempt: false, mayChange: () => true });
  const say = (name, changes = {}, address = name) => room.hear(reportOf(name, changes), from(address));
  /** Lets time pass, while these phones keep reporting. */
  function wait(ms, ...names) {
    for (let left = ms; left > 0; left -= 100) {
      for (const name of names) say(name);
      vi.advanceTimersByTime(100);
    }
  }
  const places = (names) =>
    [...names]
      .map((name) => say(name))
      .map((view) => view.player ?? `${view.status} ${view.place ?? ''}`.trim());
  return { room, actions, say, wait, places };
}

it('seats four, and queues the rest in order without hearing their controls', () => {
  const { say, places, actions, wait } = open();
  expect(places('abcdef')).toEqual([1, 2, 3, 4, 'waiting 1', 'waiting 2']);
  actions.length = 0;
  expect(say('e', { buttons: [bitsOf('a')], degrees: [30, 0] })).toMatchObject({
    waiting: 2,
    language: 'de',
  });
  wait(100);
  expect(actions).toEqual([]);
  say('b', { leaving: 'gone' });
  expect(places('acdef')).toEqual([1, 3, 4, 2, 'waiting 1']);
});

it('lets go of a silent phone within a second, and keeps its seat for it', () => {
  const { say, places, actions, wait } = open();
  places('abcde');
  say('b', { buttons: [bitsOf('left')], degrees: [16, -40] });
  wait(100);
  expect(actions.at(-1)).toEqual({ type: 'tilt', player: 2, x: 0.5, y: -1 });
  actions.length = 0;
  wait(800, ...'acde');
  expect(actions).toEqual([
    { type: 'button', player: 2, control: 'left', pressed: false },
    { type: 'tilt', player: 2, x: 0, y: 0 },
    { type: 'device', id: 'phone 2', connected: false, players: [2] },
  ]);
  wait(SILENCE_MS.seat - 2000, ...'acde');
  expect(places('be')).toEqual([2, 'waiting 1']);
});

it('gives the seat of a phone that stays away to the queue, passing over one that is away too', () => {
  const { places, wait } = open();
  places('abcdef');
  wait(SILENCE_MS.seat, ...'acdf');
  expect(places('feb')).toEqual([2, 'waiting 1', 'waiting 2']);
});

it('gives a late phone its old seat if that is still free, even from a new tab', () => {
  const { places, say, wait } = open();
  places('abc');
  wait(2 * SILENCE_MS.seat);
  expect(say('z', { formerId: 'c' })).toMatchObject({ player: 3, number: 3 });
  // Naming a phone that is there takes nothing from it.
  expect(say('y', { formerId: 'z' })).toMatchObject({ player: 1, number: 4 });
});

it('sends those who have had their turn to the back, and moves the rest up', () => {
  const { room, places } = open();
  places('abcdef');
  room.tell({ kind: 'turnOver', players: [1] });
  expect(places('bcdefa')).toEqual([1, 2, 3, 4, 'waiting 1', 'waiting 2']);
  room.tell({ kind: 'turnOver', players: [1, 2, 3, 4] });
  expect(places('fabcde')).toEqual([1, 2, 3, 4, 'waiting 1', 'waiting 2']);
});

it('passes on every tap of a burst, but only its newest tilt, and nothing that was overtaken', () => {
  const { say, actions, wait } = open();
  say('a');
  actions.length = 0;
  for (const count of [1, 2, 3, 5, 4])
    say('a', { count, degrees: [2 + 2.8 * count, 0], buttons: count % 2 ? [0] : [bitsOf('a'), 0] });
  wait(100);
  expect(actions.map(({ pressed, x }) => pressed ?? x)).toEqual([true, false, 0.5]);
});

it('holds a phone to its rate of presses, and leaves nothing pressed', () => {
  const { say, actions } = open();
  for (let taps = 0; taps < 200; taps++) say('a', { buttons: [bitsOf('a'), 0] });
  expect(actions.filter(({ pressed }) => pressed)).toHaveLength(LIMITS.pressesPerPhone.burst);
  expect(actions.at(-1).pressed).toBe(false);
});

it('keeps a removed phone out for a while, under any id, and spares others at its address', () => {
  const { room, say, wait } = open();
  say('a', {}, 'shared');
  say('b', {}, 'shared');
  room.remove(1);
  const statuses = [say('a'), say('x', { formerId: 'a' }), say('y', {}, 'shared'), say('b', {}, 'shared')];
  expect(statuses.map(({ status }) => status)).toEqual(['removed', 'removed', 'removed', 'seated']);
  wait(BAN_MS);
  expect(say('a').status).toBe('seated');
});

it('takes only so many phones, and so many from one address', () => {
  const { say } = open();
  const admitted = (addressOf) =>
    Array.from({ length: 100 }, (_, n) => say(`${addressOf(n)} ${n}`, {}, addressOf(n))).filter(
      ({ status }) => status !== 'full',
    ).length;
  expect(admitted(() => 'one')).toBe(LIMITS.phonesPerAddress);
  expect(admitted(String)).toBe(LIMITS.phones - LIMITS.phonesPerAddress);
});

it('never has two phones in a seat, or leaves a control held, whatever happens', () => {
  const step = fc.tuple(fc.nat(7), fc.constantFrom(...'abcdefg'), fc.nat(127));
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const { room, say, wait, actions } = open();
    for (const [kind, name, bits] of steps) {
      if (kind < 3) say(name, { buttons: [bits], degrees: [bits, 0] });
      else if (kind < 5) say(name, { leaving: kind === 3 ? 'away' : 'gone' });
      else if (kind === 5) wait(bits > 120 ? SILENCE_MS.seat : bits * 10, name);
      else if (kind === 6) room.tell({ kind: 'turnOver', players: [1 + (bits % 4)] });
      else room.remove(bits % 16);
    }
    room.close();
    const last = new Map();
    for (const { type, player, players, control, pressed, connected, x } of actions) {
      const key = `${type} ${player ?? players} ${control}`;
      if (type !== 'tilt') expect(pressed ?? connected).toBe(!last.get(key));
      last.set(key, pressed ?? connected ?? x);
    }
    expect([...last.values()].filter(Boolean)).toEqual([]);
  });
  fc.assert(property, { seed: 16, numRuns: 100 });
});
