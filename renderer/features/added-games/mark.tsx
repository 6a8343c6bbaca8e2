import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { words } from './words.ts';

/** A word at the end of a game's row. */
export function mark(kind: 'hidden' | 'problem' | 'refused' | 'onBox'): ReactNode {
  return (
    <span className="added-mark" data-kind={kind}>
      {say(words(`mark.${kind}`))}
    </span>
  );
}
