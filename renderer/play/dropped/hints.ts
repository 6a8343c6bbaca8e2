import type { Text } from '../../../apps/kit/text.ts';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import type { GameKey, KeyMap } from '../../../electron/ipc/game-keys.ts';
import { words } from './words.ts';

function nameOf({ key, code }: GameKey): Text {
  if (code === 'Space') return words('space');
  return code === 'Enter' ? words('enter') : key.length === 1 ? key.toUpperCase() : key;
}

/** A game's own instructions speak of keys, so the hints say which key each button is. */
export function hintsFor(keys: KeyMap, usesTilt: boolean, hasPointer: boolean): Hint<Text>[] {
  const button = (control: 'a' | 'b'): Hint<Text>[] =>
    keys[control].slice(0, 1).map((key) => ({ control, label: nameOf(key) }));
  if (!hasPointer)
    return [{ control: usesTilt ? 'tilt' : 'stick', label: words('move') }, ...button('a'), ...button('b')];
  return [
    { control: 'stick', label: words('pointer') },
    { control: 'a', label: words('click') },
    ...(usesTilt ? [{ control: 'tilt', label: words('move') } as const] : button('b')),
  ];
}
