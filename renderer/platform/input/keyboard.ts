import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import type { KeyboardSetting } from '../../../electron/ipc/setup.ts';
import type { PlayerControl } from '../../../firmware-protocol/action.ts';
import type { Input } from './input.ts';
import type { Source } from './input-state.ts';
import { controlOfKey, isEncoder } from './key-layouts.ts';
import { isLeavingKey } from './leaving-keys.ts';

/** As they are printed on a PC's keys. */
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

export interface KeyboardOptions {
  /** Undefined until the host has said. */
  setting(): KeyboardSetting | undefined;
  /** Hears every key before it acts, with the control that it works, if it has one. */
  onKey(code: string, pressed: boolean, target?: PlayerControl): void;
}

interface HeldKey {
  key: string;
  source: Source;
  /** As bound when it was pressed, so that a change of layout cannot leave a control stuck. */
  target?: PlayerControl;
}

export function listenToKeyboard(input: Input, { setting, onKey }: KeyboardOptions): void {
  const held = new Map<string, HeldKey>();
  const tilting = new Set<string>();
  const axis = (less: string, more: string): number =>
    KEY_TILT * (Number(tilting.has(more)) - Number(tilting.has(less)));

  function reportTilt(): void {
    input.act({ type: 'tilt', player: 1, x: axis('KeyJ', 'KeyL'), y: axis('KeyK', 'KeyI') }, 'keyboard');
  }

  function press({ code, key, ctrlKey, altKey, metaKey }: KeyboardEvent, keyboard: KeyboardSetting): void {
    const target = controlOfKey(code, keyboard);
    const source = isEncoder(keyboard) ? 'encoder' : 'keyboard';
    held.set(code, { key, source, target });
    onKey(code, true, target);
    if (source === 'keyboard') {
      // On a PC, Ctrl+R is not meant as R. The arrows still work, since an encoder's buttons send Ctrl and Alt.
      if ((ctrlKey || altKey || metaKey) && !code.startsWith('Arrow')) return;
      if (input.key(key, true, target?.player)) return;
      if (TILT_KEYS.includes(code) && tilting.add(code)) reportTilt();
    }
    if (target) input.act({ type: 'button', ...target, pressed: true }, source);
    else if (source === 'encoder') input.reportActivity();
  }

  function release(code: string): void {
    const before = held.get(code);
    if (!before) return;
    const { key, source, target } = before;
    held.delete(code);
    onKey(code, false, target);
    if (source === 'keyboard') input.key(key, false, target?.player);
    if (tilting.delete(code)) reportTilt();
    if (target) input.act({ type: 'button', ...target, pressed: false }, source);
  }

  // Keys are kept from the browser: F5, Ctrl+W, Alt+Left and their like would leave the kiosk.
  addEventListener('keydown', (event) => {
    if (isLeavingKey(event)) return;
    event.preventDefault();
    const keyboard = setting();
    if (keyboard && !event.repeat) press(event, keyboard);
  });
  addEventListener('keyup', (event) => {
    event.preventDefault();
    release(event.code);
  });
  // A window without the focus hears no releases. Losing it is not a tap, so pending gestures are dropped first.
  addEventListener('blur', () => {
    for (const source of ['keyboard', 'encoder'] as const) input.releaseAll(source);
    for (const code of [...held.keys()]) release(code);
  });
}
