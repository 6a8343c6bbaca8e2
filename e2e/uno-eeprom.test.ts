import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { createRandom } from '../apps/kit/random.ts';
import { createChip } from './rigs/uno/chip.ts';
import { afterSteps, attachEeprom, blankEeprom, EEPROM_BYTES } from './rigs/uno/eeprom.ts';
import { fly, nextPicture, numberIn } from './rigs/uno/pilot.ts';
import { attachSerial } from './rigs/uno/serial.ts';
import { compileEdited, createUno } from './rigs/uno/uno.ts';

const SLOTS = 256;
const QUICK_STEP_CYCLES = 50;
let keeperHex;

beforeAll(() => {
  keeperHex = compileEdited('pad', (folder) => {
    const unused = readdirSync(folder).filter((name) => /^(?!high_score|uart).*\.cpp$/.test(name));
    for (const name of unused) rmSync(join(folder, name));
    copyFileSync('e2e/rigs/uno/record-keeper.ino', join(folder, 'uno.ino'));
  }).hexPath;
});

function bootKeeper(image) {
  const chip = createChip(keeperHex);
  const { lines, write } = attachSerial(chip);
  const eeprom = attachEeprom(chip, image, QUICK_STEP_CYCLES);
  function nextRecord() {
    chip.runUntil(() => lines.length > 0, 100, 0.1);
    return Number(lines.pop());
  }
  function raise(by) {
    write(Uint8Array.of(by));
    return nextRecord();
  }
  return { ...eeprom, record: nextRecord(), raise };
}

function afterRecords(count, image = blankEeprom()) {
  const keeper = bootKeeper(image);
  for (let n = 0; n < count; n++) keeper.raise(1);
  return keeper.memory;
}

function noise(seed) {
  const random = createRandom(seed);
  return blankEeprom().map(() => random.below(256));
}

/** The memory as a cut leaves it before each step, in the middle of it, and after the last. */
function everyCut(image, steps, tornBytes) {
  const cuts = steps.flatMap((step, done) => [
    afterSteps(image, steps.slice(0, done)),
    ...tornBytes(step).map((value) => afterSteps(image, [...steps.slice(0, done), { ...step, value }])),
  ]);
  return [...cuts, afterSteps(image, steps)];
}

test('a record flown on the real firmware survives a power cut at each step of its write', () => {
  const image = afterRecords(1);
  const uno = createUno('pad', { eeprom: image });
  uno.run(100);
  fly(uno, (picture) => numberIn(picture) === 2);
  uno.run(50);
  expect(uno.eeprom.steps).toHaveLength(8);
  const bests = everyCut(image, uno.eeprom.steps, ({ value }) => [value ^ 0x10]).map((eeprom) =>
    numberIn(nextPicture(createUno('pad', { eeprom }))),
  );
  expect(bests).toEqual([...Array(16).fill(1), 2]);
});

test.each([
  ['a blank memory', () => blankEeprom()],
  ['an older record', () => afterRecords(2 * SLOTS - 1)],
  ["another sketch's data", () => afterRecords(3, noise(1))],
])('over %s, a cut leaves the old record or the new, and the next one is kept', (_, makeImage) => {
  const image = makeImage();
  const { record: old, raise, steps } = bootKeeper(image);
  expect(raise(200)).toBe(old + 200);
  const oneBitOff = ({ value }) => [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => value ^ (1 << bit));
  const records = everyCut(image, steps, (step) => [0x00, 0xa5, ...oneBitOff(step)]).map((cut) => {
    const keeper = bootKeeper(cut);
    keeper.raise(1);
    expect(bootKeeper(keeper.memory).record).toBe(keeper.record + 1);
    return keeper.record;
  });
  expect(new Set(records)).toEqual(new Set([old, old + 200]));
});

test('over three laps and many restarts, every byte is erased and programmed exactly three times', () => {
  const wear = { erase: Array(EEPROM_BYTES).fill(0), program: Array(EEPROM_BYTES).fill(0) };
  let image = blankEeprom();
  for (let records = 0; records < 3 * SLOTS; records += 12) {
    const keeper = bootKeeper(image);
    expect(keeper.record).toBe(records);
    for (let n = 0; n < 12; n++) keeper.raise(1);
    keeper.raise(0);
    for (const { kind, address } of keeper.steps) wear[kind][address]++;
    image = keeper.memory;
  }
  expect(new Set([...wear.erase, ...wear.program])).toEqual(new Set([3]));
});

test('zeros and noise hold no record', () => {
  const images = [new Uint8Array(EEPROM_BYTES), blankEeprom().fill(0xa5), ...[1, 2, 3, 4, 5].map(noise)];
  expect(new Set(images.map((image) => bootKeeper(image).record))).toEqual(new Set([0]));
});
