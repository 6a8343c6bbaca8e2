import {
  type Control,
  CONTROLS,
  type Direction,
  type PlayerNumber,
} from '../../../../firmware-protocol/action.ts';
import type { ControllerMessage } from '../../../../firmware-protocol/codec.ts';
import type { Sink } from '../../driver.ts';
import { stickDirections } from './stick.ts';
import type { Vector } from '../../../ipc/devices.ts';
import { createUnitScale } from './units.ts';

/** A turn rate older than this says nothing about the sample at hand. */
const TURN_RATE_LASTS_MS = 100;

/** What one connection holds for one player. */
interface PlayerInputs {
  /** The id of this player's sensor on this device. The buttons go to whichever player it is given to. */
  sensor: string;
  player: PlayerNumber;
  buttons: Set<Control>;
  stick: Direction[];
  toMilliG(reading: Vector, atMs: number): Vector;
  /** The latest `GYR` line, which goes with the `ACC` lines that follow it. */
  gyroscope?: { turnRate: Vector; atMs: number };
}

/** Turns one connection's messages into readings. `seat` gives the player of a line that names none. */
export function createInputs(
  device: string,
  sink: Sink,
  seat: () => PlayerNumber,
  nowMs: () => number,
): (message: ControllerMessage) => void {
  const players = new Map<PlayerNumber, PlayerInputs>();
  let lastSeat: PlayerNumber | undefined;

  /** A named port is read before it greets, and its greeting may show it to be a twin, who sits elsewhere. */
  function followSeat(): PlayerNumber {
    const player = seat();
    const moved = lastSeat !== undefined && !players.has(player) && players.get(lastSeat);
    if (moved) {
      matchHeld(moved, []);
      moveStick(moved, 0, 0);
      players.delete(moved.player);
      players.set(player, { ...moved, player });
    }
    return (lastSeat = player);
  }

  function inputsOf({ player: named }: { player?: PlayerNumber }): PlayerInputs {
    const player = named ?? followSeat();
    // The first line decides, so that a sketch which names its player on some lines only is still one sensor.
    const sensor = named === undefined || named === 1 ? device : `${device}#${named}`;
    const isTaken = [...players.values()].some((other) => other.sensor === sensor);
    const inputs = players.get(player) ?? {
      sensor: isTaken ? `${device}#${player}` : sensor,
      player,
      buttons: new Set(),
      stick: [],
      toMilliG: createUnitScale(),
    };
    players.set(player, inputs);
    return inputs;
  }

  function report({ sensor, player }: PlayerInputs, control: Control, pressed: boolean, part?: string): void {
    sink.reading({ kind: 'button', device, sensor, player, control, pressed }, part);
  }

  function setButton(inputs: PlayerInputs, control: Control, pressed: boolean): void {
    if (pressed) inputs.buttons.add(control);
    else inputs.buttons.delete(control);
    report(inputs, control, pressed);
  }

  function matchHeld(inputs: PlayerInputs, held: Control[]): void {
    for (const control of CONTROLS) {
      const pressed = held.includes(control);
      if (pressed !== inputs.buttons.has(control)) setButton(inputs, control, pressed);
    }
  }

  function moveStick(inputs: PlayerInputs, x: number, y: number): void {
    const before = inputs.stick;
    const after = (inputs.stick = stickDirections(x, y, before));
    for (const direction of before) if (!after.includes(direction)) report(inputs, direction, false, 'stick');
    for (const direction of after) if (!before.includes(direction)) report(inputs, direction, true, 'stick');
  }

  function sample({ sensor, player, toMilliG, gyroscope }: PlayerInputs, reading: Vector): void {
    const atMs = nowMs();
    const turning = gyroscope &&
      atMs - gyroscope.atMs <= TURN_RATE_LASTS_MS && { turnRate: gyroscope.turnRate };
    sink.reading({
      kind: 'acceleration',
      device,
      sensor,
      player,
      milliG: toMilliG(reading, atMs),
      ...turning,
    });
  }

  return (message) => {
    switch (message.type) {
      case 'button':
        return setButton(inputsOf(message), message.control, message.pressed);
      case 'held':
        return matchHeld(inputsOf(message), message.controls);
      case 'joystick':
        return moveStick(inputsOf(message), message.x, message.y);
      case 'acceleration':
        return sample(inputsOf(message), [message.x, message.y, message.z]);
      case 'turnRate':
        inputsOf(message).gyroscope = { turnRate: [message.x, message.y, message.z], atMs: nowMs() };
        return;
      case 'column':
        return sink.event(device, { type: 'column', player: 1, column: message.column });
      case 'done':
        return sink.event(device, { type: 'dropped', player: 1, column: message.column, seen: message.seen });
    }
  };
}
