// Which key works which control. Keys go by `KeyboardEvent.code`, so clusters stay together in any language.
import type { KeyboardSetting } from '../../../electron/ipc/setup.ts';
import type { Control, PlayerControl, PlayerNumber } from '../../../firmware-protocol/action.ts';

type Layout = Record<string, [PlayerNumber, Control]>;

/** These work in every layout, so that a PC keyboard can always run the menus. Encoders send them too. */
const MENU_KEYS: Layout = {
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
};

const PC_KEYS: Layout = {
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

/** MAME's default keys, which are also an I-PAC's. Buttons 1 and 3 are A, and buttons 2 and 4 are B. */
const MAME_KEYS: Layout = {
  ControlLeft: [1, 'a'],
  AltLeft: [1, 'b'],
  ShiftLeft: [1, 'b'],
  Digit1: [1, 'start'],
  // A Picade's Start button sends O.
  KeyO: [1, 'start'],
  KeyR: [2, 'up'],
  KeyF: [2, 'down'],
  KeyD: [2, 'left'],
  KeyG: [2, 'right'],
  KeyA: [2, 'a'],
  KeyQ: [2, 'a'],
  KeyS: [2, 'b'],
  KeyW: [2, 'b'],
  Digit2: [2, 'start'],
};

/** Whether the keys are a box's buttons. They then never type, tilt or fire a shortcut. */
export function isEncoder({ layout, keys }: KeyboardSetting): boolean {
  return layout === 'mame' || keys.length > 0;
}

/** The control that a key works: as the wizard learned it, or else as the layout has it. */
export function controlOfKey(code: string, setting: KeyboardSetting): PlayerControl | undefined {
  const learned = setting.keys.find((key) => key.code === code);
  if (learned) return { player: learned.player, control: learned.control };
  const layout = setting.layout === 'mame' ? MAME_KEYS : isEncoder(setting) ? {} : PC_KEYS;
  const [player, control] = MENU_KEYS[code] ?? layout[code] ?? [];
  return player && control && { player, control };
}
