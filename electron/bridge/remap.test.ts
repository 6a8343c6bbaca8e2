import { expect, test } from 'vitest';
import type { Remap } from '../ipc/setup.ts';
import { createRemapper } from './remap.ts';

const leftIsUp: Remap = { sensor: 'uno', from: 'left', to: { player: 1, control: 'up' } };
const left = {
  kind: 'button',
  device: 'uno',
  sensor: 'uno',
  player: 1,
  control: 'left',
  pressed: true,
} as const;

test('a remap holds whichever seat its controller takes, and for no other device or named player', () => {
  const targets = [
    left,
    { ...left, player: 2 },
    { ...left, device: 'pico', sensor: 'pico' },
    { ...left, player: 2, sensor: 'uno#2' },
  ].map((reading) => createRemapper(() => [leftIsUp])(reading as typeof left));
  expect(targets.map(({ player, control }) => `${player} ${control}`)).toEqual([
    '1 up',
    '1 up',
    '1 left',
    '2 left',
  ]);
});

test('a button that is held while the remaps change releases the control that it pressed', () => {
  const remaps: Remap[] = [];
  const remap = createRemapper(() => remaps);
  const press = remap(left);
  remaps.push(leftIsUp);
  expect(remap({ ...left, pressed: false })).toEqual(press);
  expect(remap(left).control).toBe('up');
});
