import type { Text } from '../../../apps/kit/text.ts';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import type { GameKey, KeyMap } from '../../../electron/ipc/game-keys.ts';
import { words } from './words.ts';

/** The keys that a keyboard's hints give for the buttons. */
const OWN_KEYS = { a: 'Enter', b: 'Escape' };

interface Playing {
  usesTilt: boolean;
  hasPointer: boolean;
  usingKeys: boolean;
}

function nameOf({ key, code }: GameKey): Text {
  if (code === 'Space') return words('space');
  return code === 'Enter' ? words('enter') : key.length === 1 ? key.toUpperCase() : key;
}

/** A game's own instructions speak of keys, so the hints say which key each button is. */
export function hintsFor(keys: KeyMap, { usesTilt, hasPointer, usingKeys }: Playing): Hint<Text>[] {
  function button(control: 'a' | 'b'): Hint<Text>[] {
    const [key] = keys[control];
    if (!key) return [];
    if (!usingKeys) return [{ control, label: nameOf(key) }];
    // On a keyboard the hint begins with a key's name too, and a key that stands for itself needs no hint.
    return key.code === OWN_KEYS[control] ? [] : [{ control, label: words('asKey', { key: nameOf(key) }) }];
  }
  if (!hasPointer)
    return [{ control: usesTilt ? 'tilt' : 'stick', label: words('move') }, ...button('a'), ...button('b')];
  return [
    { control: 'stick', label: words('pointer') },
    { control: 'a', label: words('click') },
    ...(usesTilt ? [{ control: 'tilt', label: words('move') } as const] : button('b')),
  ];
}
