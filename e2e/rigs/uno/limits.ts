// Measures the firmware's promises in emulated cycles, which come out the same on every machine.
import { execFileSync } from 'node:child_process';
import { createRandom } from '../../../apps/kit/random.ts';
import type { Control } from '../../../firmware-protocol/action.ts';
import { formatHostLine } from '../../../firmware-protocol/codec.ts';
import type { Profile } from '../../../scripts/firmware/compile.ts';
import { fly, numberIn } from './pilot.ts';
import { BUTTON_PINS, type CommonUno, createUno, greetedUno } from './uno.ts';

const SEND_QUEUE_BYTES = 128;
const RAM_ADDRESS_MASK = 0xffff;

export interface Press {
  /** From the pin's edge until the whole line is in the firmware's queue. */
  queuedMs: number;
  /** From the pin's edge to the end of the line's last stop bit. */
  sentMs: number;
  during: 'LCD' | 'strip' | 'other';
}

export interface Measurement {
  presses: Press[];
  spareRamBytes: number;
  lostBytes: number;
  flashBytes: number;
}

function onLineQueued({ cpu, firmware }: CommonUno, listener: (line: string) => void): void {
  const symbols = execFileSync('avr-nm', ['-C', firmware.hexPath.replace(/hex$/, 'elf')], {
    encoding: 'utf8',
  });
  const queue = parseInt(/^(\w+) . uart::toSend/m.exec(symbols)?.[1] ?? '', 16) & RAM_ADDRESS_MASK;
  let line = '';
  for (let address = queue; address < queue + SEND_QUEUE_BYTES; address++) {
    cpu.writeHooks[address] = (byte) => {
      line += String.fromCharCode(byte);
      if (!line.endsWith('\n')) return;
      listener(line);
      line = '';
    };
  }
}

/** Times every press of `control` that is made through the returned Uno. */
function timed(uno: CommonUno, control: Control, presses: Press[]): CommonUno & { lastQueued(): string } {
  let lastQueued = '';
  let press: (Pick<Press, 'during'> & { atMs: number; queuedMs?: number }) | undefined;
  const isPress = (line: string): boolean => line.includes(`BTN ${control} 1`);
  onLineQueued(uno, (line) => {
    lastQueued = line;
    if (press && isPress(line)) press.queuedMs = uno.nowMs() - press.atMs;
  });
  uno.serial.onLine((line) => {
    if (!press || !isPress(line)) return;
    presses.push({ during: press.during, queuedMs: press.queuedMs ?? NaN, sentMs: uno.nowMs() - press.atMs });
    press = undefined;
  });
  function tap(): void {
    if (press) throw new Error(`A press of ${control} was never reported.`);
    const during = uno.lcd.isReceiving() ? 'LCD' : uno.strip.isReceiving() ? 'strip' : 'other';
    press = { atMs: uno.nowMs(), during };
    uno.tap(control);
  }
  return { ...uno, tap, lastQueued: () => lastQueued };
}

function measured(uno: CommonUno, presses: Press[]): Measurement {
  const { staticRamBytes, flashBytes } = uno.firmware;
  return {
    presses,
    spareRamBytes: uno.spareRamBytes(staticRamBytes),
    lostBytes: uno.serial.lostBytes(),
    flashBytes,
  };
}

/**
 * The worst a controller meets: the host sends full screens, boards and drops without pause, every other
 * button is held so that the heartbeat is at its longest, and the button pressed has the longest name.
 */
export function measureUnderLoad(profile: Profile, count: number): Measurement {
  const random = createRandom(1);
  const presses: Press[] = [];
  const plain = greetedUno(profile);
  if ('sensor' in plain) {
    // Of the two chips, this one takes more transfers and more lines.
    plain.sensor.become('mpu6050');
    Object.assign(plain.sensor, { milliG: [-1999, -1999, -1999], turnRate: [-999, -999, -999] });
    plain.runUntil(() => plain.serial.lines.some((line) => line.startsWith('GYR')));
  }
  const uno = timed(plain, 'difficulty', presses);
  for (const control of Object.keys(BUTTON_PINS[profile]) as Control[])
    uno.set(control, control !== 'difficulty');
  const load = [
    formatHostLine({ kind: 'text', lines: Array<string>(6).fill('Wide 14 letter') }),
    formatHostLine({ kind: 'board', cells: '12'.repeat(21), winning: [0, 1, 2, 3] }),
    'DROP 4\n',
  ].join('');
  function runLoadedUntil(isDone: () => boolean): void {
    function keepLoaded(): boolean {
      if (!uno.serial.isWriting()) uno.serial.write(load);
      return isDone();
    }
    uno.runUntil(keepLoaded, 1000, 0.01);
  }
  const beginnings = [uno.strip.isReceiving, uno.lcd.isReceiving, () => uno.lastQueued().startsWith('HELD')];
  for (let press = 0; press < count; press++) {
    const restedMs = uno.nowMs() + 45 + 15 * random.next();
    runLoadedUntil(() => uno.nowMs() >= restedMs);
    // Three presses in four fall just as the strip, the LCD or a heartbeat begins.
    const hasBegun = beginnings[press % 4];
    if (hasBegun) runLoadedUntil(() => !hasBegun());
    if (hasBegun) runLoadedUntil(hasBegun);
    uno.tap('difficulty');
  }
  uno.run(20);
  return measured(uno, presses);
}

/** A game on the handheld up to this score, with each flap held back until the LCD is being refreshed. */
export function measureInFlight(profile: Profile, score: number): Measurement {
  const random = createRandom(2);
  const presses: Press[] = [];
  const uno = timed(createUno(profile), 'a', presses);
  uno.run(200);
  // The next picture begins about 27 ms after the last has ended.
  fly(
    { ...uno, tap: () => uno.after(26 + 5 * random.next(), () => uno.tap('a')) },
    (picture) => numberIn(picture) === score,
  );
  uno.runUntil(() => uno.lcd.text().includes('New High'), 5000, 100);
  return measured(uno, presses);
}
