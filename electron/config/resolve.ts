import {
  byPlayer,
  isDirection,
  PLAYERS,
  type Control,
  DIRECTIONS,
  type PlayerNumber,
} from '../../firmware-protocol/action.ts';
import type { BridgeConfig } from '../bridge/types.ts';
import type { Box, PinBinding, TiltSetting, Wiring } from '../ipc/setup.ts';
import { type Config, DEFAULT_CONTROLS, DEFAULT_TILT } from './config.ts';
import { DEFAULT_PINS, freePins, reservedPins } from './pins.ts';

export interface ResolvedBox {
  bridge: BridgeConfig;
  box: Box;
  /** The pins with no control and no other use: where the wizard also listens. */
  sparePins: number[];
}

/** A player's pins all come from the file, or else the wizard, or else the defaults. On a shared pin that order wins. */
function choosePins(config: Config, wiring: Wiring): PinBinding[] {
  const open = PLAYERS.filter((player) => !config.pins[player]);
  const learned = (wiring.pins ?? []).filter(({ player }) => open.includes(player));
  const unlearned = open.filter((player) => !learned.some((binding) => binding.player === player));
  const taken = new Set(reservedPins(config).map(({ pin }) => pin));
  return [
    ...PLAYERS.flatMap((player) => config.pins[player] ?? []),
    ...learned,
    ...unlearned.flatMap((player) => DEFAULT_PINS[player]),
  ].filter(({ pin }) => !taken.has(pin) && taken.add(pin));
}

/** Pins that make a playable joystick box show which controls it has. Fewer may be extras beside a controller. */
function controlsInFile(config: Config): Control[] | undefined {
  if (config.controls) return config.controls;
  const wired = [...new Set(config.pins[1]?.map(({ control }) => control))];
  const playable =
    DIRECTIONS.every((direction) => wired.includes(direction)) &&
    (wired.includes('a') || wired.includes('ai'));
  return playable ? wired : undefined;
}

function chooseTilt(config: Config, wiring: Wiring, player: PlayerNumber): TiltSetting {
  const file = config.tilt[player];
  const learned = wiring.tilt?.[player];
  return {
    mounting: file.mounting ?? learned?.mounting ?? DEFAULT_TILT.mounting,
    neutral: learned?.neutral ?? DEFAULT_TILT.neutral,
    fullTiltDegrees: file.fullTiltDegrees ?? learned?.fullTiltDegrees ?? DEFAULT_TILT.fullTiltDegrees,
    deadZoneDegrees: file.deadZoneDegrees ?? learned?.deadZoneDegrees ?? DEFAULT_TILT.deadZoneDegrees,
  };
}

/** Lays the config file over what the box learned, both over what its controllers say, and all over the defaults. */
export function resolveBox(
  config: Config,
  stored: Wiring | null,
  extraSerialPorts: string[],
  baud = config.drivers.serial.baud,
  foundControls?: Control[],
): ResolvedBox {
  const wiring = stored ?? {};
  const fileControls = controlsInFile(config);
  const layout = config.keyboardLayout ?? wiring.keyboard ?? 'pc';
  // Any other layout is an encoder's, and comes with a joystick.
  const found = layout === 'pc' ? foundControls : undefined;
  const controls = fileControls ?? wiring.controls ?? found ?? DEFAULT_CONTROLS;
  const pins = choosePins(config, wiring);
  const reserved = reservedPins(config);
  const tilt = byPlayer((player) => chooseTilt(config, wiring, player));
  const { serial } = config.drivers;
  return {
    bridge: {
      ...config.drivers,
      serial: { ...serial, baud, ports: [...new Set([...serial.ports, ...extraSerialPorts])] },
      pins,
      remaps: wiring.remaps,
      limitsRate: true,
      tilt: {
        players: tilt,
        sensors: wiring.sensors ?? {},
        fixedMountings: PLAYERS.filter((player) => config.tilt[player].mounting),
      },
    },
    box: {
      controls,
      tiltMenus: config.tiltMenus === 'auto' ? !controls.some(isDirection) : config.tiltMenus,
      pins,
      reservedPins: reserved.map(({ pin, use }) => ({ pin, use })),
      pads: [...config.pads, ...(wiring.pads ?? [])],
      keyboard: { layout, keys: wiring.keys ?? [] },
      tilt,
      wiring,
      fixed: {
        controls: fileControls !== undefined,
        keyboard: config.keyboardLayout !== undefined,
        pins: byPlayer((player) => config.pins[player] !== undefined),
        tilt: byPlayer((player) => Object.keys(config.tilt[player]) as (keyof TiltSetting)[]),
      },
    },
    sparePins: freePins([...pins, ...reserved]),
  };
}
