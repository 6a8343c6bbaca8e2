// An Uno running the real firmware, with every part wired as config.h says by default.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Control } from '../../../firmware-protocol/action.ts';
import {
  compileFirmware,
  type Firmware,
  type Profile,
  SKETCH_FOLDER,
} from '../../../scripts/firmware/compile.ts';
import { A0, A1, A2, A3, type Chip, createChip } from './chip.ts';
import { attachEeprom, blankEeprom, type Eeprom } from './eeprom.ts';
import { attachFrame, type Frame } from './frame.ts';
import { attachLcd, type Lcd } from './lcd.ts';
import { attachSensor, type Sensor } from './sensor.ts';
import { attachSerial, type Serial } from './serial.ts';
import { attachStrip, type Strip } from './strip.ts';

export const BUTTON_PINS = {
  pad: { a: 2, up: 8, down: 9, left: 10, right: 11, b: 12, start: A0, reset: A1, ai: A2, difficulty: A3 },
  board: { a: 2, difficulty: 11, startstop: 12 },
} satisfies Record<Profile, Partial<Record<Control, number>>>;

interface Parts {
  pad: { sensor: Sensor };
  board: { frame: Frame };
}

const ATTACH_PARTS: { [P in Profile]: (chip: Chip) => Parts[P] } = {
  pad: (chip) => ({ sensor: attachSensor(chip) }),
  board: (chip) => ({ frame: attachFrame(chip) }),
};

export interface CommonUno extends Chip {
  firmware: Firmware;
  serial: Serial;
  lcd: Lcd;
  strip: Strip;
  eeprom: Eeprom;
  set(control: Control, pressed: boolean): void;
  /** Presses now and lets go a little later, in emulated time. */
  tap(control: Control): void;
  /** The lines since the last call, without checksums, heartbeats or samples. */
  said(): string[];
  /** Sends the bytes, runs until they are answered, and gives `said()`. */
  tell(bytes: string | Uint8Array): string[];
}

export type Uno<P extends Profile> = CommonUno & Parts[P];

interface Options {
  firmware?: Firmware;
  eeprom?: Uint8Array;
}

const TAP_MS = 15;
const ANSWER_MS = 30;
const built: Partial<Record<Profile, Firmware>> = {};

/** Powers it up. No time has passed yet. */
export function createUno<P extends Profile>(profile: P, options: Options = {}): Uno<P> {
  const firmware = options.firmware ?? (built[profile] ??= compileFirmware(profile));
  const chip = createChip(firmware.hexPath);
  const serial = attachSerial(chip);
  const pins: Partial<Record<Control, number>> = BUTTON_PINS[profile];
  let linesSaid = 0;

  function set(control: Control, pressed: boolean): void {
    const pin = pins[control];
    if (pin === undefined) throw new Error(`The ${profile} profile has no "${control}".`);
    chip.hold(pin, pressed ? false : null);
  }

  function said(): string[] {
    const lines = serial.lines.slice(linesSaid);
    linesSaid = serial.lines.length;
    return lines.filter((line) => !/^(HELD|GYR|ACC)/.test(line)).map((line) => line.replace(/\*..$/, ''));
  }

  const common: CommonUno = {
    ...chip,
    firmware,
    serial,
    lcd: attachLcd(chip),
    strip: attachStrip(chip),
    eeprom: attachEeprom(chip, options.eeprom ?? blankEeprom()),
    set,
    tap(control) {
      set(control, true);
      chip.after(TAP_MS, () => set(control, false));
    },
    said,
    tell(bytes) {
      serial.write(bytes);
      chip.runUntil(() => !serial.isWriting(), 60_000);
      chip.run(ANSWER_MS);
      return said();
    },
  };
  return { ...common, ...ATTACH_PARTS[profile](chip) };
}

/** One that has started, been greeted by a host, and has said nothing since. */
export function greetedUno<P extends Profile>(profile: P, options: Options = {}): Uno<P> {
  const uno = createUno(profile, options);
  uno.run(150);
  uno.tell('WHO\n');
  return uno;
}

/** Compiles a copy of the sketch after `edit` has been at its folder. */
export function compileEdited(profile: Profile, edit: (folder: string) => void): Firmware {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-uno-'));
  try {
    cpSync(SKETCH_FOLDER, folder, { recursive: true });
    edit(folder);
    return compileFirmware(profile, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Compiles with values in config.h changed, as a maker would change them. */
export function compileConfigured(
  profile: Profile,
  values: Record<string, string | number | boolean>,
): Firmware {
  return compileEdited(profile, (folder) => {
    const path = join(folder, 'config.h');
    const change = (line: string, name: string): string =>
      name in values ? `${name} = ${values[name]};` : line;
    writeFileSync(path, readFileSync(path, 'utf8').replace(/(\w+) = [^;\n]*;/g, change));
  });
}
