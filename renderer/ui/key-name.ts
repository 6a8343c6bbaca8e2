import type { Text } from '../../apps/kit/text.ts';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import { KEY_NAMES } from '../platform/input/keyboard.ts';
import { uiWords } from './words.ts';

/** The keyboard's key for a control. Those that carry a word are printed differently in each country. */
export function keyNameOf(control: Hint['control']): Text | undefined {
  const name = KEY_NAMES[control];
  if (name === 'Enter') return uiWords('key.enter');
  return name === 'Esc' ? uiWords('key.escape') : name;
}
