import { expect, test } from 'vitest';
import { CHIP_DEAD } from '../apps/flappy/art.ts';
import { paintFlight, paintStart } from '../apps/flappy/picture.ts';
import { flappy, GAP_HEIGHT } from '../apps/flappy/rules.ts';
import { kioskPicture } from './rigs/flappy.ts';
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

test("the start picture is the kiosk's, and waits, blinking", () => {
  const uno = switchedOn();
  expect([0, 1, 2, 3].map(() => nextPicture(uno))).toEqual(
    [450, 0, 450, 0].map((ms) => kioskPicture((picture) => paintStart(picture, ms, undefined))),
  );
});

test("one flap, the fall to the bottom and the drop are the kiosk's, pixel for pixel; the press is reported", () => {
  const uno = switchedOn();
  uno.tap('a');
  const pictures = watchToTheEnd(uno).slice(0, -1);
  // The height of the one tube in sight is the only thing left to chance.
  const start = flappy.start(1);
  const tube = { ...start.tubes[0], gapTop: tubesIn(pictures.at(-1))[0].gapBottom - GAP_HEIGHT };
  const expected = [];
  let state = flappy.step({ ...start, tubes: [tube] }, 'flap');
  for (; state.phase !== 'over'; state = flappy.step(flappy.step(state, 'fall'), 'fall')) {
    expected.push(kioskPicture((picture) => paintFlight(picture, state)));
  }
  expect(pictures).toEqual(expected);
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
