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

  function report(named: PlayerNumber | undefined, control: Control, pressed: boolean, part?: string): void {
    const player = named ?? seat();
    sink.reading(
      { kind: 'button', device, player, control, pressed, ...(named && { namesPlayer: true }) },
      part,
    );
  }

  function setButton(named: PlayerNumber | undefined, control: Control, pressed: boolean): void {
    const player = named ?? seat();
    if (pressed) buttons[player].add(control);
    else buttons[player].delete(control);
    report(named, control, pressed);
  }

  function matchHeld(named: PlayerNumber | undefined, held: Control[]): void {
    const player = named ?? seat();
    for (const control of CONTROLS) {
      const pressed = held.includes(control);
      if (pressed !== buttons[player].has(control)) setButton(named, control, pressed);
    }
  }

  function moveStick(named: PlayerNumber | undefined, x: number, y: number): void {
    const player = named ?? seat();
    const before = sticks[player];
    const after = (sticks[player] = stickDirections(x, y, before));
    for (const direction of before) if (!after.includes(direction)) report(named, direction, false, 'stick');
    for (const direction of after) if (!before.includes(direction)) report(named, direction, true, 'stick');
  }

  return (message) => {
    switch (message.type) {
      case 'button':
        return setButton(message.player, message.control, message.pressed);
      case 'held':
        return matchHeld(message.player, message.controls);
      case 'joystick':
        return moveStick(message.player, message.x, message.y);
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
