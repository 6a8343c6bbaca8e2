import { type Control, CONTROLS, type Direction, type Player } from '../../../firmware-protocol/action.ts';
import type { ControllerMessage } from '../../../firmware-protocol/codec.ts';
import type { Sink } from '../source.ts';
import { stickDirections } from './stick.ts';

/** Turns one connection's messages into readings. `seat` gives the player of a line that names none. */
export function createInputs(
  device: string,
  sink: Sink,
  seat: () => Player,
): (message: ControllerMessage) => void {
  const buttons: Record<Player, Set<Control>> = { 1: new Set(), 2: new Set() };
  const sticks: Record<Player, Direction[]> = { 1: [], 2: [] };

  function setButton(player: Player, control: Control, pressed: boolean): void {
    if (pressed) buttons[player].add(control);
    else buttons[player].delete(control);
    sink.reading({ kind: 'button', device, player, control, pressed });
  }

  function matchHeld(player: Player, held: Control[]): void {
    for (const control of CONTROLS) {
      const pressed = held.includes(control);
      if (pressed !== buttons[player].has(control)) setButton(player, control, pressed);
    }
  }

  function moveStick(player: Player, x: number, y: number): void {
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
          player: message.player ?? seat(),
          milliG: [message.x, message.y, message.z],
        });
      case 'column':
        return sink.column(1, message.column);
    }
  };
}
