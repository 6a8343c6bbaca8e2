import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import type { Control, PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { Input } from './input.ts';

/** By `KeyboardEvent.code`, so that the clusters stay together on any layout. */
const BUTTONS: Record<string, [PlayerNumber, Control]> = {
  ArrowUp: [1, 'up'],
  ArrowDown: [1, 'down'],
  ArrowLeft: [1, 'left'],
  ArrowRight: [1, 'right'],
  Enter: [1, 'a'],
  NumpadEnter: [1, 'a'],
  Space: [1, 'a'],
  Escape: [1, 'b'],
  Backspace: [1, 'b'],
  KeyP: [1, 'start'],
  KeyR: [1, 'reset'],
  KeyC: [1, 'ai'],
  KeyV: [1, 'difficulty'],
  KeyN: [1, 'startstop'],
  KeyW: [2, 'up'],
  KeyS: [2, 'down'],
  KeyA: [2, 'left'],
  KeyD: [2, 'right'],
  KeyF: [2, 'a'],
  KeyG: [2, 'b'],
};

export const KEY_NAMES: Partial<Record<Hint['control'], string>> = {
  a: 'Enter',
  b: 'Esc',
  start: 'P',
  reset: 'R',
  ai: 'C',
  difficulty: 'V',
  startstop: 'N',
  tilt: 'J L',
};

export const SECOND_PLAYERS_KEY_NAMES: typeof KEY_NAMES = {
  stick: 'W A S D',
  leftRight: 'A D',
  upDown: 'W S',
  a: 'F',
  b: 'G',
};

const TILT_KEYS = ['KeyI', 'KeyJ', 'KeyK', 'KeyL'];
const KEY_TILT = 0.8;

export function listenToKeyboard(input: Input): void {
  const tilting = new Set<string>();
  const axis = (less: string, more: string): number =>
    KEY_TILT * (Number(tilting.has(more)) - Number(tilting.has(less)));

  function onKey(event: KeyboardEvent): void {
    // No key reaches the browser: F5, F11, Ctrl+P and their like would leave the kiosk.
    event.preventDefault();
    const pressed = event.type === 'keydown';
    if (event.repeat || (pressed && (event.ctrlKey || event.altKey || event.metaKey))) return;
    const [player, control] = BUTTONS[event.code] ?? [];
    // A release always goes on, or a key pressed on one screen could stick on the next.
    if (input.key(event.key, pressed, player) && pressed) return;
    if (player && control) input.act({ type: 'button', player, control, pressed }, 'keyboard');
    if (!TILT_KEYS.includes(event.code)) return;
    if (pressed) tilting.add(event.code);
    else tilting.delete(event.code);
    input.act({ type: 'tilt', player: 1, x: axis('KeyJ', 'KeyL'), y: axis('KeyK', 'KeyI') }, 'keyboard');
  }

  addEventListener('keydown', onKey);
  addEventListener('keyup', onKey);
  addEventListener('blur', () => {
    tilting.clear();
    input.releaseAll('keyboard');
  });
}
