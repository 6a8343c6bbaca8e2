import {
  type Action,
  type PlayerControl,
  type PlayerNumber,
  PLAYERS,
  type PlayerTilt,
} from '../../../firmware-protocol/action.ts';
import { padInputName } from '../../../electron/ipc/hardware.ts';
import type { PadInput, PadMapping } from '../../../electron/ipc/setup.ts';
import type { Axis } from './axis.ts';
import { controlOf, type Pad, playersOf } from './mapping.ts';
import { type RawPad, readPad } from './read.ts';
import { stickTilt } from './stick-tilt.ts';

export interface PadsListener {
  action(action: Action): void;
  /** Every input, with the control that it works, if it has one. */
  input(pad: Pad, input: PadInput, pressed: boolean, target?: PlayerControl): void;
  pads(pads: Pad[]): void;
}

/** Takes the browser's list of pads, which has holes, and says whether any pad is left. */
export type PollPads = (
  list: readonly (RawPad | null)[],
  mappings: readonly PadMapping[],
  nowMs: number,
) => boolean;

interface Hold {
  input: PadInput;
  /** As mapped when pressed, so that a new mapping cannot leave a control stuck. */
  target?: PlayerControl;
}

interface Connected {
  pad: Pad;
  axes: Axis[];
  holds: Map<string, Hold>;
}

const idOf = ({ name, nth }: Pick<Pad, 'name' | 'nth'>): string => `pad:${name}:${nth}`;

export function createPads(listener: PadsListener): PollPads {
  /** By the browser's index. */
  const connected = new Map<number, Connected>();
  /** Kept after a pad leaves, so that it comes back as the same player. */
  const seats = new Map<string, PlayerNumber>();
  const tilts = new Map<PlayerNumber, PlayerTilt>();
  const pads = (): Pad[] => [...connected.values()].map(({ pad }) => pad);

  const isHeld = ({ player, control }: PlayerControl): boolean =>
    [...connected.values()].some(({ holds }) =>
      [...holds.values()].some(({ target }) => target?.player === player && target.control === control),
    );

  function setPressed(entry: Connected, pressed: PadInput[], mappings: readonly PadMapping[]): void {
    const { pad, holds, axes } = entry;
    const names = pressed.map(padInputName);
    for (const [name, { input, target }] of holds) {
      if (names.includes(name)) continue;
      holds.delete(name);
      listener.input(pad, input, false, target);
      if (target && !isHeld(target)) listener.action({ type: 'button', ...target, pressed: false });
    }
    for (const input of pressed) {
      if (holds.has(padInputName(input))) continue;
      const target = controlOf(pad, input, mappings, axes);
      // Some pads report one push of the D-pad as both a button and an axis.
      const isNewPress = target && !isHeld(target);
      holds.set(padInputName(input), { input, target });
      listener.input(pad, input, true, target);
      if (isNewPress) listener.action({ type: 'button', ...target, pressed: true });
    }
  }

  function reportTilt(player: PlayerNumber, mappings: readonly PadMapping[]): void {
    const tilt = [...connected.values()]
      .map(({ pad, axes }) => stickTilt(pad, axes, mappings, player))
      .find(({ fromStick }) => fromStick) ?? { x: 0, y: 0 };
    const { x = 0, y = 0, fromStick } = tilts.get(player) ?? {};
    if (tilt.x === x && tilt.y === y && tilt.fromStick === fromStick) return;
    tilts.set(player, tilt);
    listener.action({ type: 'tilt', player, ...tilt });
  }

  function announce(pad: Pad, isConnected: boolean, mappings: readonly PadMapping[]): void {
    listener.pads(pads());
    listener.action({
      type: 'device',
      id: idOf(pad),
      connected: isConnected,
      players: playersOf(pad, mappings),
    });
  }

  function connect(raw: RawPad, mappings: readonly PadMapping[]): void {
    const name = raw.id.slice(0, 256);
    let nth = 1;
    while (pads().some((other) => other.name === name && other.nth === nth)) nth++;
    const taken = pads().flatMap((other) => playersOf(other, mappings));
    const wishes = [seats.get(idOf({ name, nth })) ?? 1, ...PLAYERS];
    const seat = wishes.find((wish) => !taken.includes(wish)) ?? 1;
    const pad = { name, nth, seat, isStandard: raw.mapping === 'standard' };
    seats.set(idOf(pad), seat);
    connected.set(raw.index, { pad, axes: [], holds: new Map() });
    announce(pad, true, mappings);
  }

  return (list, mappings, nowMs) => {
    for (const [index, entry] of connected) {
      if (list[index]?.id.startsWith(entry.pad.name)) continue;
      setPressed(entry, [], mappings);
      connected.delete(index);
      announce(entry.pad, false, mappings);
    }
    const readings = list.flatMap((raw) => {
      if (raw && !connected.has(raw.index)) connect(raw, mappings);
      const entry = raw && connected.get(raw.index);
      if (!entry) return [];
      const { pressed, axes } = readPad(raw, entry.axes, nowMs);
      entry.axes = axes;
      return { entry, pressed };
    });
    // The tilt goes first, so that a game which hears a direction already knows that it is the stick's.
    for (const player of PLAYERS) reportTilt(player, mappings);
    for (const { entry, pressed } of readings) setPressed(entry, pressed, mappings);
    return connected.size > 0;
  };
}
