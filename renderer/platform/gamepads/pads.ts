import type { Action, Control, PlayerNumber } from '../../../firmware-protocol/action.ts';
import { padInputName } from '../../../electron/ipc/hardware.ts';
import type { PadInput, PadMapping } from '../../../electron/ipc/setup.ts';
import { controlOf, type Pad, playersOf } from './mapping.ts';
import { type AxisMemory, type RawPad, readPad } from './read.ts';

export interface PadsListener {
  action(action: Action): void;
  /** Every input, mapped or not. */
  input(pad: Pad, input: PadInput, pressed: boolean): void;
  pads(pads: Pad[]): void;
}

/** Takes each look at the browser's list, which has holes, and says whether any pad is left. */
export type PollPads = (
  list: readonly (RawPad | null)[],
  mappings: readonly PadMapping[],
  nowMs: number,
) => boolean;

interface Hold {
  input: PadInput;
  /** As mapped when pressed, so that a new mapping cannot leave a control stuck. */
  target?: { player: PlayerNumber; control: Control };
}

interface Connected {
  pad: Pad;
  axes: AxisMemory[];
  holds: Map<string, Hold>;
}

const idOf = ({ name, nth }: Pick<Pad, 'name' | 'nth'>): string => `pad:${name}:${nth}`;

export function createPads(listener: PadsListener): PollPads {
  /** By the browser's index. */
  const connected = new Map<number, Connected>();
  /** Kept after a pad leaves, so that it comes back as the same player. */
  const seats = new Map<string, PlayerNumber>();
  const pads = (): Pad[] => [...connected.values()].map(({ pad }) => pad);

  const isHeld = ({ player, control }: NonNullable<Hold['target']>): boolean =>
    [...connected.values()].some(({ holds }) =>
      [...holds.values()].some(({ target }) => target?.player === player && target.control === control),
    );

  function setPressed({ pad, holds }: Connected, pressed: PadInput[], mappings: readonly PadMapping[]): void {
    const names = pressed.map(padInputName);
    for (const [name, { input, target }] of holds) {
      if (names.includes(name)) continue;
      holds.delete(name);
      listener.input(pad, input, false);
      if (target && !isHeld(target)) listener.action({ type: 'button', ...target, pressed: false });
    }
    for (const input of pressed) {
      if (holds.has(padInputName(input))) continue;
      const target = controlOf(pad, input, mappings);
      // Some pads report one push of the D-pad as both a button and an axis.
      const isNews = target && !isHeld(target);
      holds.set(padInputName(input), { input, target });
      listener.input(pad, input, true);
      if (isNews) listener.action({ type: 'button', ...target, pressed: true });
    }
  }

  function announce(pad: Pad, isConnected: boolean): void {
    listener.pads(pads());
    listener.action({ type: 'device', id: idOf(pad), connected: isConnected });
  }

  function connect(raw: RawPad, mappings: readonly PadMapping[]): Connected {
    const name = raw.id.slice(0, 256);
    let nth = 1;
    while (pads().some((other) => other.name === name && other.nth === nth)) nth++;
    const taken = pads().flatMap((other) => playersOf(other, mappings));
    const wishes: PlayerNumber[] = seats.get(idOf({ name, nth })) === 2 ? [2, 1] : [1, 2];
    const seat = wishes.find((wish) => !taken.includes(wish)) ?? 1;
    const pad = { name, nth, seat, isStandard: raw.mapping === 'standard', axisCount: raw.axes.length };
    const entry: Connected = { pad, axes: [], holds: new Map() };
    seats.set(idOf(pad), seat);
    connected.set(raw.index, entry);
    announce(pad, true);
    return entry;
  }

  return (list, mappings, nowMs) => {
    for (const [index, entry] of connected) {
      if (list[index]?.id.startsWith(entry.pad.name)) continue;
      setPressed(entry, [], mappings);
      connected.delete(index);
      announce(entry.pad, false);
    }
    for (const raw of list) {
      if (!raw) continue;
      const entry = connected.get(raw.index) ?? connect(raw, mappings);
      const { pressed, axes } = readPad(raw, entry.axes, nowMs);
      entry.axes = axes;
      setPressed(entry, pressed, mappings);
    }
    return connected.size > 0;
  };
}
