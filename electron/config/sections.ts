// The file's layout. The box's own sections are here, and each driver supplies its own.
import * as z from 'zod';
import { type Control, CONTROLS, isDirection } from '../../firmware-protocol/action.ts';
import * as value from '../bridge/config-values.ts';
import { gpioSchema } from '../bridge/drivers/gpio/config.ts';
import { DRIVERS } from '../bridge/drivers/index.ts';
import { AXES } from '../ipc/devices.ts';
import { DEAD_ZONE_DEGREES, FULL_TILT_DEGREES, KEYBOARD_LAYOUTS } from '../ipc/hardware.ts';
import type { PadInput } from '../ipc/setup.ts';
import { eventSection } from './event-section.ts';
import { language } from './language.ts';

const axis = value.spelled(`one of ${AXES.join(', ')}`, (word) => {
  const signed = word
    .replace(/\s/g, '')
    .replace(/^([xyz])([+-]?)$/, (_, letter: string, sign: string) => (sign || '+') + letter);
  return AXES.find((known) => known === signed);
});

const padInput = value.spelled('like "button 3", "axis 1-" or "hat 9 up"', (word): PadInput | undefined => {
  const [, kind = 'button', before = '', digits, after = ''] =
    /^(button|btn|axis|hat)?([+-]?)(\d{1,2})([+-]|[a-z]*)$/.exec(word.replace(/[\s_]/g, '')) ?? [];
  const index = Number(digits);
  const way = before + after;
  if (digits && kind.startsWith('b') && !way) return { kind: 'button', index };
  if (kind === 'axis' && (way === '+' || way === '-')) return { kind, index, sign: way === '+' ? 1 : -1 };
  return kind === 'hat' && isDirection(way) ? { kind, index, direction: way } : undefined;
});

const screen = value.spelled('"auto", or a connector such as "HDMI-A-2", "DSI" or "SPI"', (word) => {
  // The sockets are printed HDMI0 and HDMI1 on a Pi, and Linux counts them from 1.
  const socket = /^hdmi[ _-]?([01])$/.exec(word.trim())?.[1];
  if (socket) return `hdmi-a-${Number(socket) + 1}`;
  return /^(?:card\d-)?([a-z][a-z\d-]{1,31})$/.exec(word.trim())?.[1];
});

const SOUND_WORDS: Record<string, string> = {
  tv: 'hdmi',
  headphone: 'jack',
  headphones: 'jack',
  headphonejack: 'jack',
  analog: 'jack',
  analogue: 'jack',
  hdmi0: 'vc4hdmi0',
  hdmi1: 'vc4hdmi1',
};

const soundOutput = value.spelled(
  '"auto", "hdmi", "jack", "usb", or a card\'s name from "tiltbox doctor"',
  (word) => {
    // `aplay -L` lists a card as, for example, plughw:CARD=Device,DEV=0. A bare number changes from boot to boot.
    const name = word.trim().replace(/^\w+:(?:card=)?([\w-]+)(?:,.*)?$/, '$1');
    const plain = value.plainWord(name);
    if (Object.hasOwn(SOUND_WORDS, plain)) return SOUND_WORDS[plain];
    return /^(?!\d+$)[\w-]{1,15}$/.test(name) ? name : undefined;
  },
);

const eachControl = <Schema>(schema: Schema): Record<Control, Schema> =>
  Object.fromEntries(CONTROLS.map((control) => [control, schema])) as Record<Control, Schema>;

const eachPlayer = <Schema>(schema: Schema): Record<`player${1 | 2 | 3 | 4}`, Schema> => ({
  player1: schema,
  player2: schema,
  player3: schema,
  player4: schema,
});

const pins = z.object(eachControl(value.listOf(value.pin))).partial();

const tilt = z
  .object({
    right: axis,
    up: axis,
    fullTiltDegrees: value.degrees(FULL_TILT_DEGREES),
    deadZoneDegrees: value.degrees(DEAD_ZONE_DEGREES),
  })
  .partial();

const gamepad = z
  .object({
    name: value.text,
    nth: value.whole(1, 16),
    player: value.player,
    ...eachControl(value.listOf(padInput)),
  })
  .partial();

/** The drivers that have a section. */
export const CONFIGURED_DRIVERS = DRIVERS.filter(({ config }) => Object.keys(config.shape).length > 0);

// `prefault({})` gives a section that is left out all of its keys' defaults.
export const fileSchema = z.object({
  box: z
    .object({
      controls: value.listOf(value.oneOf(CONTROLS)).optional(),
      tiltMenus: value.flagOrAuto.default('auto'),
    })
    .prefault({}),
  display: z
    .object({
      gpu: value.flag.default(true),
      shell: value.oneOf(['auto', 'electron', 'chromium']).default('auto'),
      screen: screen.default('auto'),
      language: language.default(null),
      skins: value.orNone(value.text).default(null),
    })
    .prefault({}),
  sound: z.object({ output: soundOutput.default('auto') }).prefault({}),
  keyboard: z.object({ layout: value.oneOf(KEYBOARD_LAYOUTS).optional() }).prefault({}),
  event: eventSection.prefault({}),
  ...Object.fromEntries(CONFIGURED_DRIVERS.map(({ id, config }) => [id, config.prefault({})])),
  // The wizard can learn the pins too, so they are the box's keys although they stand in the driver's section.
  gpio: gpioSchema.extend(eachPlayer(pins.optional())).prefault({}),
  tilt: z.object(eachPlayer(tilt.optional())).prefault({}),
  gamepad: z.array(gamepad).prefault([]),
});
export type FileValues = z.output<typeof fileSchema>;
