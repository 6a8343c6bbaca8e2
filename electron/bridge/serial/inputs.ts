import {
  byPlayer,
  type Control,
  CONTROLS,
  type Direction,
  type PlayerNumber,
} from '../../../firmware-protocol/action.ts';
import type { ControllerMessage } from '../../../firmware-protocol/codec.ts';
import type { Sink } from '../source.ts';
import { stickDirections } from './stick.ts';

/** Turns one connection's messages into readings. `seat` gives the player of a line that names none. */
export function createInputs(
  device: string,
  sink: Sink,
  seat: () => PlayerNumber,
): (message: ControllerMessage) => void {
  const buttons = byPlayer(() => new Set<Control>());
  const sticks = byPlayer((): Direction[] => []);

  function setButton(player: PlayerNumber, control: Control, pressed: boolean): void {
    if (pressed) buttons[player].add(control);
    else buttons[player].delete(control);
    sink.reading({ kind: 'button', device, player, control, pressed });
  }

  function matchHeld(player: PlayerNumber, held: Control[]): void {
    for (const control of CONTROLS) {
      const pressed = held.includes(control);
      if (pressed !== buttons[player].has(control)) setButton(player, control, pressed);
    }
  }

  function moveStick(player: PlayerNumber, x: number, y: number): void {
    const before = sticks[player];
    const after = (sticks[player] = stickDirections(x, y, before));
    const report = (control: Direction, pressed: boolean): void =>
      sink.reading({ kind: 'button', device, player, control, pressed }, 'stick');
    for (const direction of before) if (!after.includes(direction)) report(direction, false);
    for (const direction of after) if (!before.includes(direction)) report(direction, true);
  }

  return (message) => {
    switch (message.type) {
      case 'button':
        return setButton(message.player ?? seat(), message.control, message.pressed);
      case 'held':
        return matchHeld(message.player ?? seat(), message.controls);
      case 'joystick':
        return moveStick(message.player ?? seat(), message.x, message.y);
      case 'acceleration':
        return sink.reading({
          kind: 'acceleration',
          device,
          sensor: message.player ? `${device}#${message.player}` : device,
          player: message.player ?? seat(),
          milliG: [message.x, message.y, message.z],
        });
      case 'column':
        return sink.column(1, message.column);
    }
  };
}
