// Turns the file's text into a Config, with the checks that span several keys.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { byPlayer, CONTROLS, type PlayerNumber, PLAYERS } from '../../firmware-protocol/action.ts';
import { type DriverConfigs, DRIVERS } from '../bridge/drivers/index.ts';
import { pinName } from '../ipc/hardware.ts';
import type { PadMapping, PinBinding } from '../ipc/setup.ts';
import { type Config, DEFAULT_TILT } from './config.ts';
import { eventOf } from './event-section.ts';
import { freePins, reservedPins } from './pins.ts';
import { fail } from './refusal.ts';
import { type Parsed, readWithSchema } from './schema-reader.ts';
import { fileSchema, type FileValues } from './sections.ts';
import { readTree } from './tree.ts';

type File = Parsed<FileValues>;

function driversOf({ values }: File): DriverConfigs {
  const sections: Record<string, object | undefined> = values;
  const configs = DRIVERS.map(({ id, config }) => {
    const own = Object.entries(sections[id] ?? {}).filter(([key]) => key in config.shape);
    return [id, Object.fromEntries(own)];
  });
  return Object.fromEntries(configs) as DriverConfigs;
}

function pinsOf({ values }: File): Config['pins'] {
  const pins: Config['pins'] = {};
  for (const player of PLAYERS) {
    const section = values.gpio[`player${player}`] ?? {};
    // A heading with every line commented out says nothing; `up = "none"` says that there are no pins.
    if (Object.keys(section).length === 0) continue;
    pins[player] = CONTROLS.flatMap((control) =>
      (section[control] ?? []).map((pin) => ({ pin, control, player })),
    );
  }
  return pins;
}

function checkPins(config: Config, { lineOf }: File): void {
  const reserved = reservedPins(config);
  const wired = Object.values(config.pins)
    .flat()
    .map((binding) => ({
      ...binding,
      line: lineOf('gpio', `player${binding.player}`, binding.control) ?? 1,
    }));
  const [free] = freePins([...reserved, ...wired]);
  const advice = free === undefined ? 'No pin is free.' : `${pinName(free)} is free.`;

  function failIfReserved(here: { pin: number }, line = 1): void {
    const use = reserved.find((other) => other.pin === here.pin && other !== here);
    if (use) fail(line, `${pinName(here.pin)} is reserved for ${use.reason}. ${advice}`);
  }
  for (const here of reserved) if (here.key) failIfReserved(here, lineOf(here.section, here.key));

  const used = new Map<number, PinBinding & { line: number }>();
  for (const here of wired.sort((a, b) => a.line - b.line)) {
    failIfReserved(here, here.line);
    const first = used.get(here.pin);
    if (first) {
      const owner = `player ${first.player}'s ${first.control} on line ${first.line}`;
      fail(here.line, `${pinName(here.pin)} is already ${owner}. ${advice}`);
    }
    used.set(here.pin, here);
  }
}

function tiltOf({ values, lineOf }: File, player: PlayerNumber): Config['tilt'][PlayerNumber] {
  const { right, up, ...degrees } = values.tilt[`player${player}`] ?? {};
  if (!right && !up) return degrees;
  const mounting = { right: right ?? DEFAULT_TILT.mounting.right, up: up ?? DEFAULT_TILT.mounting.up };
  if (mounting.right[1] === mounting.up[1]) {
    const line = Math.max(...['right', 'up'].map((key) => lineOf('tilt', `player${player}`, key) ?? 0));
    fail(line, `right (${mounting.right}) and up (${mounting.up}) must be different axes of the sensor.`);
  }
  return { mounting, ...degrees };
}

/** Sections for the same pad join up, which is how one encoder serves two players. */
function padsOf({ values, lineOf }: File): PadMapping[] {
  const pads = new Map<string, PadMapping>();
  for (const [index, section] of values.gamepad.entries()) {
    const { name = '', nth = null, player = 1 } = section;
    const key = `${nth} ${name.toLowerCase()}`;
    const pad = pads.get(key) ?? { name, nth, bindings: [] };
    pads.set(key, pad);
    if (!CONTROLS.some((control) => section[control]?.length)) {
      fail(
        lineOf('gamepad', index) ?? 1,
        'this [[gamepad]] maps no control. Add a line such as a = "button 0".',
      );
    }
    for (const control of CONTROLS) {
      for (const input of section[control] ?? []) {
        const first = pad.bindings.find((other) => JSON.stringify(other.input) === JSON.stringify(input));
        const line = lineOf('gamepad', index, control) ?? 1;
        if (first) fail(line, `that ${input.kind} is already player ${first.player}'s ${first.control}.`);
        pad.bindings.push({ input, control, player });
      }
    }
  }
  return [...pads.values()];
}

/** Throws `line N: cause`. A relative path in the text is taken from `folder`. */
export function parseConfig(text: string, folder: string): Config {
  const file = readWithSchema(readTree(text), fileSchema);
  const { box, display, sound, keyboard } = file.values;
  const controls = box.controls && CONTROLS.filter((control) => box.controls?.includes(control));
  if (controls && !controls.includes('a') && !controls.includes('ai')) {
    fail(
      file.lineOf('box', 'controls') ?? 1,
      'controls must include "a" or "ai", or no game could be started.',
    );
  }
  const config: Config = {
    ...(controls && { controls }),
    tiltMenus: box.tiltMenus,
    gpu: display.gpu,
    shell: display.shell,
    screen: display.screen,
    language: display.language,
    soundOutput: sound.output,
    skins: display.skins && resolve(folder, display.skins.replace(/^~(?=\/)/, homedir)),
    drivers: driversOf(file),
    pins: pinsOf(file),
    tilt: byPlayer((player) => tiltOf(file, player)),
    pads: padsOf(file),
    keyboardLayout: keyboard.layout,
    event: eventOf(file.values.event),
  };
  checkPins(config, file);
  return config;
}

export const DEFAULT_CONFIG: Config = parseConfig('', '/');
