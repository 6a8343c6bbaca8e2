import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { byPlayer, CONTROLS, PLAYERS, type PlayerNumber } from '../../firmware-protocol/action.ts';
import { pinName } from '../ipc/hardware.ts';
import type { PadMapping, PinBinding } from '../ipc/setup.ts';
import { type Config, DEFAULT_CONFIG, DEFAULT_TILT } from './config.ts';
import { freePins, reservedPins } from './pins.ts';
import { fail } from './refusal.ts';
import { type FoundPad, type FoundPins, type FoundTilt, readSections } from './sections.ts';
import { readTree } from './tree.ts';

type PinLine = PinBinding & { line: number };

/** The defaults, with whatever the section says of their keys. */
function over<T extends object>(defaults: T, found: Partial<T> = {}): T {
  const given = Object.entries(found).filter(([key]) => key in defaults);
  return { ...defaults, ...Object.fromEntries(given) };
}

function pinLines(found: FoundPins | undefined, player: PlayerNumber): PinLine[] {
  return CONTROLS.flatMap((control) =>
    (found?.[control] ?? []).map((pin) => ({ pin, control, player, line: found?.at[control] ?? 0 })),
  );
}

function checkPins(config: Config, lines: PinLine[], intPinLine = 1): void {
  const reserved = reservedPins(config);
  const [free] = freePins([...reserved, ...lines]);
  const advice = free === undefined ? 'No pin is free.' : `${pinName(free)} is free.`;
  const failIfReserved = (pin: number, line: number, among = reserved): void => {
    const use = among.find((other) => other.pin === pin);
    if (use) fail(line, `${pinName(pin)} is reserved for ${use.reason}. ${advice}`);
  };
  const interrupt = reserved.find(({ use }) => use === 'INT');
  if (interrupt) failIfReserved(interrupt.pin, intPinLine, reserved.slice(0, reserved.indexOf(interrupt)));

  const used = new Map<number, PinLine>();
  for (const here of [...lines].sort((a, b) => a.line - b.line)) {
    failIfReserved(here.pin, here.line);
    const first = used.get(here.pin);
    if (first) {
      const owner = `player ${first.player}'s ${first.control} on line ${first.line}`;
      fail(here.line, `${pinName(here.pin)} is already ${owner}. ${advice}`);
    }
    used.set(here.pin, here);
  }
}

function tiltOf(found: FoundTilt | undefined): Config['tilt'][PlayerNumber] {
  if (!found) return {};
  const { right, up, fullTiltDegrees, deadZoneDegrees } = found;
  const mounting = over(DEFAULT_TILT.mounting, found);
  if (mounting.right[1] === mounting.up[1]) {
    const line = Math.max(found.at.right ?? 0, found.at.up ?? 0);
    fail(line, `right (${mounting.right}) and up (${mounting.up}) must be different axes of the sensor.`);
  }
  return {
    ...((right ?? up) && { mounting }),
    ...(fullTiltDegrees !== undefined && { fullTiltDegrees }),
    ...(deadZoneDegrees !== undefined && { deadZoneDegrees }),
  };
}

/** Sections for the same pad join up, which is how one encoder serves two players. */
function padsOf(sections: FoundPad[]): PadMapping[] {
  const pads = new Map<string, PadMapping>();
  for (const found of sections) {
    const { name = '', nth = null, player = 1 } = found;
    const key = `${nth} ${name.toLowerCase()}`;
    const pad = pads.get(key) ?? { name, nth, bindings: [] };
    pads.set(key, pad);
    if (!CONTROLS.some((control) => found[control]?.length)) {
      fail(found.line, 'this [[gamepad]] maps no control. Add a line such as a = "button 0".');
    }
    for (const control of CONTROLS) {
      for (const input of found[control] ?? []) {
        const first = pad.bindings.find((other) => JSON.stringify(other.input) === JSON.stringify(input));
        const line = found.at[control] ?? found.line;
        if (first) fail(line, `that ${input.kind} is already player ${first.player}'s ${first.control}.`);
        pad.bindings.push({ input, control, player });
      }
    }
  }
  return [...pads.values()];
}

/** Throws `line N: cause`. A relative path in the text is taken from `folder`. */
export function parseConfig(text: string, folder: string): Config {
  const { box, display, keyboard, serial, gpio, sensor, tilt, gamepad = [] } = readSections(readTree(text));
  const controls = box?.controls && CONTROLS.filter((control) => box.controls?.includes(control));
  if (controls && !controls.includes('a') && !controls.includes('ai')) {
    fail(box.at.controls ?? box.line, 'controls must include "a" or "ai", or no game could be started.');
  }
  const config: Config = {
    ...(controls && { controls }),
    tiltMenus: box?.tiltMenus ?? DEFAULT_CONFIG.tiltMenus,
    gpu: display?.gpu ?? DEFAULT_CONFIG.gpu,
    skins: display?.skins ? resolve(folder, display.skins.replace(/^~(?=\/)/, homedir)) : null,
    serial: over(DEFAULT_CONFIG.serial, serial),
    gpio: over(DEFAULT_CONFIG.gpio, gpio),
    pins: {},
    sensor: over(DEFAULT_CONFIG.sensor, sensor),
    tilt: byPlayer((player) => tiltOf(tilt?.[`player${player}`])),
    pads: padsOf(gamepad),
    keyboardLayout: keyboard?.layout,
  };

  const lines: PinLine[] = [];
  for (const player of PLAYERS) {
    const found = gpio?.[`player${player}`];
    // A heading with every line commented out says nothing; `up = "none"` says that there are no pins.
    if (!found || Object.keys(found.at).length === 0) continue;
    const own = pinLines(found, player);
    config.pins[player] = own.map(({ pin, control }) => ({ pin, control, player }));
    lines.push(...own);
  }
  checkPins(config, lines, sensor?.at.intPin);
  return config;
}
