// The file's layout: every section and key, and the reader of each.
import { type Control, CONTROLS } from '../../firmware-protocol/action.ts';
import { DEAD_ZONE_DEGREES, FULL_TILT_DEGREES, KEYBOARD_LAYOUTS } from '../ipc/hardware.ts';
import { fail, quote } from './refusal.ts';
import { type Entry, plain } from './tree.ts';
import * as value from './values.ts';

type Keys = Record<string, value.Reader<unknown>>;
/** What was found in a section, and `at` which line each key stood. */
export type Found<K extends Keys> = { [Key in keyof K]?: ReturnType<K[Key]> } & {
  line: number;
  at: { [Key in keyof K]?: number };
};

const eachControl = <T>(read: value.Reader<T>): Record<Control, value.Reader<T>> =>
  Object.fromEntries(CONTROLS.map((control) => [control, read])) as Record<Control, value.Reader<T>>;

const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function suggest(typed: string, section: string, keys: string[]): string {
  const homes = Object.entries(SECTIONS).filter(([, home]) =>
    Object.keys(home).some((key) => plain(key) === plain(typed)),
  );
  if (homes.length > 0) return `It belongs under ${homes.map(([name]) => `[${name}]`).join(' or ')}.`;
  const guess = value.nearest(typed, keys);
  if (guess) return `Did you mean "${snakeCase(guess)}"?`;
  return `${section ? 'Its keys' : 'The sections'} are ${keys.map(snakeCase).join(', ')}.`;
}

function section<K extends Keys>(keys: K): value.Reader<Found<K>> {
  const names = Object.keys(keys);
  return (table: Entry) => {
    if (table.kind !== 'table') value.refuse(table, `a section, [${table.name}]`);
    const found: Record<string, unknown> = {};
    const at: Record<string, number> = {};
    for (const [word, entry] of table.entries) {
      const key = names.find((name) => plain(name) === word);
      if (key === undefined) {
        const what = `${entry.kind === 'table' ? 'section' : 'key'} ${quote(entry.name)}`;
        const where = table.name && ` in [${table.name}]`;
        fail(entry.line, `unknown ${what}${where}. ${suggest(entry.name, table.name, names)}`);
      }
      found[key] = keys[key]?.(entry);
      at[key] = entry.line;
    }
    return { ...found, line: table.line, at } as Found<K>;
  };
}

const pins = eachControl(value.listOf(value.pin));
const tilt = {
  right: value.axis,
  up: value.axis,
  fullTiltDegrees: value.degrees(FULL_TILT_DEGREES),
  deadZoneDegrees: value.degrees(DEAD_ZONE_DEGREES),
};

const SECTIONS = {
  box: { controls: value.listOf(value.oneOf(CONTROLS)), tiltMenus: value.flagOrAuto },
  display: { gpu: value.flag, skins: value.orNone(value.text) },
  keyboard: { layout: value.oneOf(KEYBOARD_LAYOUTS) },
  serial: {
    ports: value.listOf(value.text),
    scan: value.flag,
    usbIds: value.listOf(value.usbId),
    ignore: value.listOf(value.usbIdOrText),
  },
  gpio: {
    enabled: value.flagOrAuto,
    chip: value.orNone(value.text),
    debounceMs: value.whole(0, 100, / ?ms$/),
    useUartPins: value.flag,
  },
  'gpio.player1': pins,
  sensor: {
    enabled: value.flagOrAuto,
    bus: value.whole(0, 255, /^(\/dev\/)?i2c-?/),
    address: value.sensorAddress,
    intPin: value.orNone(value.pin),
    player: value.player,
  },
  'tilt.player1': tilt,
  '[gamepad]': {
    name: value.text,
    nth: value.whole(1, 16),
    player: value.player,
    ...eachControl(value.listOf(value.padInput)),
  },
};

export type FoundPins = Found<typeof pins>;
export type FoundTilt = Found<typeof tilt>;
export type FoundPad = Found<(typeof SECTIONS)['[gamepad]']>;

export const readSections = section({
  box: section(SECTIONS.box),
  display: section(SECTIONS.display),
  keyboard: section(SECTIONS.keyboard),
  serial: section(SECTIONS.serial),
  gpio: section({
    ...SECTIONS.gpio,
    player1: section(pins),
    player2: section(pins),
    player3: section(pins),
    player4: section(pins),
  }),
  sensor: section(SECTIONS.sensor),
  tilt: section({
    player1: section(tilt),
    player2: section(tilt),
    player3: section(tilt),
    player4: section(tilt),
  }),
  gamepad: value.listOf(section(SECTIONS['[gamepad]'])),
});
