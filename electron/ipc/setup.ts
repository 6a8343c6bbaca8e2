import * as z from 'zod';
import {
  byPlayer,
  type Control,
  CONTROLS,
  DIRECTIONS,
  type PlayerNumber,
  PLAYERS,
} from '../../firmware-protocol/action.ts';
import { AXES, type Mounting, type Vector } from './devices.ts';
import {
  DEAD_ZONE_DEGREES,
  FULL_TILT_DEGREES,
  HIGHEST_PIN,
  KEYBOARD_LAYOUTS,
  MAX_SENSORS,
  MOST_LEARNED,
  type PadInput,
} from './hardware.ts';

const control = z.enum(CONTROLS);
const player = z.literal(PLAYERS);
const index = z.int().min(0).max(255);
const milliG = z.number().min(-32_000).max(32_000);

const pinBindingSchema = z.object({ pin: z.int().min(0).max(HIGHEST_PIN), control, player });
/** `pin` is a BCM number. */
export type PinBinding = z.infer<typeof pinBindingSchema>;

const padInputSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('button'), index }),
  z.object({ kind: z.literal('axis'), index, sign: z.literal([-1, 1]) }),
  /** A hat switch that the browser reports as one axis with eight steps. */
  z.object({ kind: z.literal('hat'), index, direction: z.enum(DIRECTIONS) }),
]) satisfies z.ZodType<PadInput>;
export type { PadInput };

/** Each binding names its player, because one arcade encoder may carry two sticks. */
const padBindingSchema = z.object({ input: padInputSchema, control, player });

const padMappingSchema = z.object({
  /** Any part of the name that the browser gives the pad, in any letter case. */
  name: z.string().max(256),
  /** Which of several pads with one name, from 1; null is any. */
  nth: z.int().min(1).max(16).nullable(),
  bindings: z.array(padBindingSchema).max(64),
});
export type PadMapping = z.infer<typeof padMappingSchema>;

/** `code` is the key's `KeyboardEvent.code`. */
const keyBindingSchema = z.object({ code: z.string().max(32), control, player });
export type KeyBinding = z.infer<typeof keyBindingSchema>;

/** What a serial controller's button really is. */
const remapSchema = z.object({
  /** The `sensor` of the button's readings, which tells apart the players of one controller. */
  sensor: z.string().max(512),
  from: control,
  to: z.object({ control, player }),
});
export type Remap = z.infer<typeof remapSchema>;

const calibrationSchema = z.object({
  mounting: z
    .object({ right: z.enum(AXES), up: z.enum(AXES) })
    .refine(({ right, up }) => right[1] !== up[1])
    .optional(),
  /** The reading that counts as level. */
  neutral: z.tuple([milliG, milliG, milliG]).readonly().optional(),
});

const learnedSensorSchema = calibrationSchema.extend({
  /** Whom it steers. The buttons of a serial controller go with it. */
  player: player.optional(),
});
export type LearnedSensor = z.infer<typeof learnedSensorSchema>;
const sensorId = z.string().min(1).max(512);
const isFewEnough = (sensors: object): boolean => Object.keys(sensors).length <= MAX_SENSORS;

/** A player's mounting and neutral pose serve those of their sensors that have none of their own. */
const learnedTiltSchema = calibrationSchema.extend({
  fullTiltDegrees: z.number().min(FULL_TILT_DEGREES.lowest).max(FULL_TILT_DEGREES.highest).optional(),
  deadZoneDegrees: z.number().min(DEAD_ZONE_DEGREES.lowest).max(DEAD_ZONE_DEGREES.highest).optional(),
});

/** What was learned on the box itself. It is stored, so every part is optional and none may change meaning. */
export const wiringSchema = z.object({
  /** How the first-boot offer ended; unset while it stands. `wanted` makes it stand even on a locked box. */
  wizard: z.enum(['done', 'declined', 'wanted']).optional(),
  /** Player 1's. */
  controls: z.array(control).max(CONTROLS.length).optional(),
  /** A player with none here keeps the default pins that are still free. */
  pins: z.array(pinBindingSchema).max(64).optional(),
  pads: z.array(padMappingSchema).max(MOST_LEARNED.pads).optional(),
  keyboard: z.enum(KEYBOARD_LAYOUTS).optional(),
  keys: z.array(keyBindingSchema).max(MOST_LEARNED.keys).optional(),
  remaps: z.array(remapSchema).max(MOST_LEARNED.remaps).optional(),
  /** By player. */
  tilt: z.object(byPlayer(() => learnedTiltSchema.optional())).optional(),
  /** By the `sensor` of a tilt reading. */
  sensors: z.record(sensorId, learnedSensorSchema).refine(isFewEnough).optional(),
});
export type Wiring = z.infer<typeof wiringSchema>;

/** A change to the wiring, which `patchWiring` applies. A sensor set to null is forgotten. */
export const wiringPatchSchema = wiringSchema.extend({
  sensors: z.record(sensorId, learnedSensorSchema.nullable()).refine(isFewEnough).optional(),
});
export type WiringPatch = z.infer<typeof wiringPatchSchema>;

export interface TiltSetting {
  mounting: Mounting;
  neutral: Vector | null;
  fullTiltDegrees: number;
  deadZoneDegrees: number;
}

export type KeyboardLayout = (typeof KEYBOARD_LAYOUTS)[number];

export interface KeyboardSetting {
  layout: KeyboardLayout;
  /** The keys that the wizard learned, which come before the layout's. */
  keys: KeyBinding[];
}

/** What the page needs of the effective config. */
export interface Box {
  /** The controls that the box has. */
  controls: Control[];
  /** Whether tipping the box presses the joystick in menus and board games. */
  tiltMenus: boolean;
  pins: PinBinding[];
  /** Pins that no control may take, each with a word for its use. */
  reservedPins: { pin: number; use: string }[];
  /** The first that fits a pad is its mapping. */
  pads: PadMapping[];
  keyboard: KeyboardSetting;
  /** By player. A sensor's own calibration is in `wiring.sensors`. */
  tilt: Record<PlayerNumber, TiltSetting>;
  /** What is stored. */
  wiring: Wiring;
  /** What the config file sets, and the box therefore cannot change. */
  fixed: {
    controls: boolean;
    keyboard: boolean;
    pins: Record<PlayerNumber, boolean>;
    tilt: Record<PlayerNumber, (keyof TiltSetting)[]>;
  };
}
