import type { ReactNode } from 'react';
import { say } from '../../kit/say.ts';
import { type Drawing, inked, line, oval, slab } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { Picture } from '../../kit/view/picture.tsx';
import { words } from '../words.ts';
import type { BoardPromptName } from './view-state.ts';

const HAND: Drawing = {
  box: [0, 0, 96, 64],
  shapes: [
    inked(
      'M43 44V27q-8 1-10-6l-3-7q2-4 6-1l3 3V6h27v18q0 5-4 4-3 4-5 1-3 2-5 0v15a4.5 4.5 0 0 1-9 0z',
      '#f3b98a',
    ),
    line('M52 29v-6m5 6v-6m5 5v-5', PALETTE.ink, 1.6),
    inked(slab(37, 1.5, 31, 7, 2), PALETTE.lilac),
  ],
};

const RACK_TOP: Drawing = {
  box: HAND.box,
  shapes: [
    inked(slab(10, 42, 76, 20.5, 3), PALETTE.sky),
    ...[24, 48, 72].map((x) => inked(oval(x, 53, 5.5), PALETTE.ink)),
  ],
};

/** Tells a player at the physical board what to do about a disc that no sensor saw. */
export function BoardPrompt({ name, column }: { name: BoardPromptName; column: number }): ReactNode {
  return (
    <div className="c4-prompt" role="alert">
      <div>
        <Picture className="c4-finger" drawing={HAND} />
        <Picture className="c4-rack-top" drawing={RACK_TOP} />
      </div>
      <h2>{say(words(`prompt.${name}`, { column }))}</h2>
      <p>{say(words(`remedy.${name}`))}</p>
    </div>
  );
}
