import { expect, test } from 'vitest';
import { CHIP_DEAD, CHIP_FLAPPING, CHIP_GLIDING, PRESS } from '../apps/flappy/art.ts';
import { contains } from './rigs/uno/lcd.ts';
import { chipTopIn, fly, isStartPicture, nextPicture, numberIn, tubesIn } from './rigs/uno/pilot.ts';
import { createUno, greetedUno } from './rigs/uno/uno.ts';

function switchedOn(options?) {
  const uno = createUno('pad', options);
  uno.run(100);
  uno.said();
  return uno;
}

const isGameOver = (uno) => uno.lcd.text().some((line) => ['Game Over', 'New High'].includes(line));

/** Calls `act` before each picture until the game is over, and gives the pictures. */
function watchToTheEnd(uno, act = () => {}) {
  const pictures = [];
  while (!isGameOver(uno)) {
    act();
    pictures.push(nextPicture(uno));
    if (pictures.length > 300) throw new Error('The game did not end.');
  }
  return pictures;
}

const deadTops = (pictures) =>
  pictures.map((p) => chipTopIn(p, CHIP_DEAD)).filter((top) => top !== undefined);

test('the start picture waits, blinking, and shows no best before there is one', () => {
  const uno = switchedOn();
  const pictures = [0, 1, 2, 3].map(() => nextPicture(uno));
  expect(pictures.every(isStartPicture)).toBe(true);
  expect(pictures.map((picture) => contains(picture, PRESS))).toEqual([false, true, false, true]);
  expect(numberIn(pictures[0])).toBeUndefined();
});

test('a press lifts the chip and is reported; left alone it falls, and the bottom kills it', () => {
  const uno = switchedOn();
  uno.tap('a');
  const pictures = watchToTheEnd(uno);
  const tops = pictures
    .map((p) => chipTopIn(p, CHIP_GLIDING, CHIP_FLAPPING))
    .filter((top) => top !== undefined);
  expect([Math.min(...tops), tops.at(-1) >= 40]).toEqual([11, true]);
  expect(deadTops(pictures).length).toBeGreaterThan(5);
  expect(uno.lcd.text()).toEqual(['0', 'Game Over', 'Best 0']);
  expect([uno.said(), uno.eeprom.steps]).toEqual([['BTN a 1', 'BTN a 0'], []]);
});

test('the top kills, the chip drops all the way, and mashing does not skip game over', () => {
  const uno = switchedOn();
  let pressed = false;
  const tops = deadTops(watchToTheEnd(uno, () => uno.set('a', (pressed = !pressed))));
  expect([tops[0] <= 1, tops.at(-1) >= 42]).toEqual([true, true]);
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  for (let taps = 0; taps < 8; taps++) {
    uno.tap('b');
    uno.run(250);
  }
  expect(isGameOver(uno)).toBe(true);
  uno.run(700);
  uno.tap('b');
  expect(isStartPicture(nextPicture(uno))).toBe(true);
});

test('tubes of many heights close up from one pair to four, a tube kills, and the record is there next time', () => {
  const uno = switchedOn();
  const counts = [];
  const gaps = new Set();
  fly(uno, (picture) => {
    const tubes = tubesIn(picture);
    counts.push(tubes.length);
    for (const { gapBottom } of tubes) gaps.add(gapBottom);
    return tubes.length === 4;
  });
  expect(
    [1, 2, 3, 4].map((count) => counts.indexOf(count)).every((at, n, all) => at > (all[n - 1] ?? 0)),
  ).toBe(true);
  expect(Math.max(...counts.slice(0, 200))).toBe(1);
  expect(gaps.size).toBeGreaterThan(5);
  const pictures = watchToTheEnd(uno);
  const crash = pictures.find((picture) => chipTopIn(picture, CHIP_DEAD) !== undefined);
  expect(chipTopIn(crash, CHIP_DEAD)).toBeLessThan(41);
  expect(numberIn(crash)).toBeGreaterThan(12);
  expect(uno.lcd.text()).toEqual([`${numberIn(crash)}`, 'New High', 'Score!']);
  expect(numberIn(switchedOn({ eeprom: uno.eeprom.memory }).lcd.picture())).toBe(numberIn(crash));
});

test('a greeting makes it the controller in mid-flight, and presses no longer flap', () => {
  const uno = switchedOn();
  uno.tap('a');
  uno.run(300);
  expect(uno.tell('WHO\n')).toContain('HELLO 1 tiltbox-pad');
  uno.tap('a');
  uno.run(200);
  expect([uno.lcd.text(), uno.said()]).toEqual([['Tiltbox'], ['BTN a 1', 'BTN a 0']]);
});

test('four seconds after the last word it is a handheld again, with its strip dark, until the host returns', () => {
  const uno = greetedUno('board');
  uno.tell(`BOARD ${'1'.repeat(42)}\n`);
  uno.run(3800);
  expect(uno.lcd.text()).toEqual(['Tiltbox']);
  uno.run(400);
  expect([isStartPicture(uno.lcd.picture()), uno.strip.discs()]).toEqual([true, '0'.repeat(42)]);
  expect(uno.tell('PING\n')).toEqual(['HELLO 1 tiltbox-board', 'HAS text board drop', 'OK 10']);
});
