// The keyboard keys that a dropped-in game can be sent, as a US keyboard reports them.

export const GAME_CONTROLS = ['up', 'down', 'left', 'right', 'a', 'b'] as const;
export type GameControl = (typeof GAME_CONTROLS)[number];

export interface GameKey {
  key: string;
  code: string;
  keyCode: number;
}

/** A control may press several keys, or none. */
export type KeyMap = Record<GameControl, GameKey[]>;

const named = (code: string, keyCode: number, key = code): GameKey => ({ key, code, keyCode });
const ARROWS = ['Left', 'Up', 'Right', 'Down'].map((way, at) => named(`Arrow${way}`, 37 + at));

export const GAME_KEYS: readonly GameKey[] = [
  ...ARROWS,
  named('Space', 32, ' '),
  named('Enter', 13),
  named('Escape', 27),
  named('Tab', 9),
  named('Backspace', 8),
  named('Delete', 46),
  named('ShiftLeft', 16, 'Shift'),
  named('ControlLeft', 17, 'Control'),
  named('AltLeft', 18, 'Alt'),
  named('PageUp', 33),
  named('PageDown', 34),
  named('End', 35),
  named('Home', 36),
  named('Semicolon', 186, ';'),
  named('Equal', 187, '='),
  named('Comma', 188, ','),
  named('Minus', 189, '-'),
  named('Period', 190, '.'),
  named('Slash', 191, '/'),
  named('BracketLeft', 219, '['),
  named('BracketRight', 221, ']'),
  ...[...'0123456789'].map((digit) => named(`Digit${digit}`, digit.charCodeAt(0), digit)),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) =>
    named(`Key${letter}`, letter.charCodeAt(0), letter.toLowerCase()),
  ),
];

const OTHER_NAMES = new Map(
  Object.entries({
    left: 'arrowleft',
    up: 'arrowup',
    right: 'arrowright',
    down: 'arrowdown',
    leftarrow: 'arrowleft',
    uparrow: 'arrowup',
    rightarrow: 'arrowright',
    downarrow: 'arrowdown',
    spacebar: 'space',
    return: 'enter',
    esc: 'escape',
    ctrl: 'control',
  }),
);

/** By its `key`, its `code` or its everyday name, in any case. */
export function findKey(name: string): GameKey | undefined {
  const word = name.length === 1 ? name.toLowerCase() : name.toLowerCase().replace(/[\s_-]/g, '');
  const wanted = OTHER_NAMES.get(word) ?? word;
  return GAME_KEYS.find(({ key, code }) => key.toLowerCase() === wanted || code.toLowerCase() === wanted);
}

const keysOf = (code: string): GameKey[] => GAME_KEYS.filter((key) => key.code === code);

export const DEFAULT_KEYS: KeyMap = {
  up: keysOf('ArrowUp'),
  down: keysOf('ArrowDown'),
  left: keysOf('ArrowLeft'),
  right: keysOf('ArrowRight'),
  a: keysOf('Space'),
  b: keysOf('Enter'),
};

/** The two buttons of a PICO-8 game. It has no use for Space, and Enter opens its own menu. */
export const PICO_8_KEYS: KeyMap = { ...DEFAULT_KEYS, a: keysOf('KeyZ'), b: keysOf('KeyX') };
