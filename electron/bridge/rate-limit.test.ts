import { expect, test } from 'vitest';
import { pass, startBridge, useFakeHardware } from '../../e2e/rigs/bridge.ts';
import { BURST, PER_SECOND } from './rate-limit.ts';

/** Sends 20,000 lines a second for a second. */
async function flood(line: (count: number) => string) {
  const hardware = useFakeHardware();
  const board = hardware.plugBoard('ttyACM0');
  const rig = startBridge({ serial: { ports: [board.path] } }, hardware);
  await pass();
  rig.bridge.watch([]);
  for (let count = 0; count < 20_000; count++) {
    board.send(`${line(count)}\n`);
    if (count % 200 === 0) await pass(10);
  }
  await pass(300);
  return { board, rig };
}

test.each([
  ['presses and releases', (count: number) => `BTN a ${1 - (count % 2)}`, 'a', false],
  ['presses alone', () => 'BTN left 1', 'left', true],
])('a flood of %s is thinned, is named, and ends in the true state', async (_, line, control, pressed) => {
  const { board, rig } = await flood(line);
  expect(rig.readings.length).toBeLessThan(BURST + 1.2 * PER_SECOND.presses);
  expect(rig.actions.at(-1)).toEqual({ type: 'button', player: 1, control, pressed });
  expect(rig.problems()).toMatch(/sends more than 200 messages a second/);
  await pass(10_000);
  rig.takeButtons();
  board.send('BTN b 1\nBTN b 0\n');
  await pass();
  expect([rig.takeButtons(), rig.problems()]).toEqual([['+b', '-b'], '']);
});

test('a flood of greetings is thinned and named, and the last name stands', async () => {
  const { rig } = await flood((count) => `HELLO 1 pad${count}`);
  expect(rig.deviceUpdates).toBeLessThan(BURST + 1.2 * PER_SECOND.reports);
  expect(rig.problems()).toMatch(/^pad19999 sends more than/);
});

test('a very fast sensor, and released buttons printed on every loop, are no fault', async () => {
  const { rig } = await flood((count) =>
    count % 2 ? `ACC ${count === 19_999 ? -276 : 0} 0 961` : 'BTN a 0',
  );
  expect(rig.readings.length).toBeLessThan(BURST + 1.2 * PER_SECOND.samples);
  expect([rig.tilt()?.x, rig.problems()]).toEqual([0.5, '']);
});

test('what a flood left waiting is not pressed after the controller has gone', async () => {
  const { board, rig } = await flood(() => 'BTN a 1');
  board.send(`${'BTN a 1\n'.repeat(500)}BTN b 1\n`);
  board.listener?.lost();
  await pass(500);
  expect(rig.takeButtons().slice(-1)).toEqual(['-a']);
});
