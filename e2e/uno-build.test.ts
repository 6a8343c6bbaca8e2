// The ways a maker gets firmware: the npm script, the Arduino IDE's builder, and the sketch in the docs.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseControllerLine } from '../firmware-protocol/codec.ts';
import { ART_HEADER_PATH, artHeader } from '../scripts/firmware/art.ts';
import { SKETCH_FOLDER } from '../scripts/firmware/compile.ts';
import { buildAsTheIdeDoes } from './rigs/uno/ide.ts';
import { isStartPicture } from './rigs/uno/pilot.ts';
import { createUno } from './rigs/uno/uno.ts';

const scratch = mkdtempSync(join(tmpdir(), 'tiltbox-sketch-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function switchOn(hexPath) {
  const uno = createUno('pad', { firmware: { hexPath } });
  uno.run(100);
  return uno;
}

const build = (sketch) => buildAsTheIdeDoes(sketch, mkdtempSync(join(scratch, 'build-')));

const runScript = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/firmware.ts', ...args], { encoding: 'utf8' });

test("art.h is up to date with the kiosk's pictures (npm run firmware writes it)", () => {
  expect(readFileSync(ART_HEADER_PATH, 'utf8')).toBe(artHeader());
});

test.each([
  [[], 'pad'],
  [['--profile', 'board'], 'board'],
])('the script with %j prints the path of the %s hex last, and no warning', (args, profile) => {
  const { stdout, stderr } = runScript(...args);
  expect(stderr).toBe('');
  expect(switchOn(stdout.trimEnd().split('\n').at(-1)).said()[0]).toBe(`HELLO 1 tiltbox-${profile}`);
});

test('the script names the profiles when given another', () => {
  expect(runScript('--profile', 'mega')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mega.*pad, board/),
  });
});

test('the sketch builds with the Arduino builder and no libraries, and runs', () => {
  const uno = switchOn(build(join(SKETCH_FOLDER, 'uno.ino')));
  expect([uno.said()[0], isStartPicture(uno.lcd.picture())]).toEqual(['HELLO 1 tiltbox-pad', true]);
});

test('the ten-line sketch in the docs is a controller', () => {
  const [, source] = /```cpp\n(.*?)```/s.exec(readFileSync('docs/protocol.md', 'utf8'));
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(10);
  mkdirSync(join(scratch, 'tiny'));
  writeFileSync(join(scratch, 'tiny/tiny.ino'), source);
  const uno = switchOn(build(join(scratch, 'tiny/tiny.ino')));
  for (const [pin, level] of [
    [2, false],
    [8, false],
    [2, null],
  ]) {
    uno.hold(pin, level);
    uno.run(30);
  }
  expect(uno.serial.lines.map(parseControllerLine)).toEqual([
    { type: 'hello', name: 'my-pad' },
    { type: 'button', control: 'up', pressed: true },
    { type: 'button', control: 'start', pressed: true },
    { type: 'button', control: 'up', pressed: false },
  ]);
});
