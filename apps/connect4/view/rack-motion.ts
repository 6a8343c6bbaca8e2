import { lerp } from '../../kit/maths.ts';
import type { Piece } from '../../kit/view/collage.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import { arch, easeOut, progress, spring } from '../../kit/view/easing.ts';
import { columnOf, HEIGHT, heightOf, isFinished, landings, rowOf, winningLines } from '../board.ts';
import { isPersonsTurn, moverOf, type State, turnOf } from '../rules.ts';
import { BACK, DISCS, FACE, LAST_MOVE, TARGET, xOf, yOf } from './art.ts';
import { BOUNCE, fallMs } from './sounds.ts';

const HAND_ROW = HEIGHT + 1.52;
const AIM_MS = 70;
const TAKE_MS = 220;
const FADE_AT_MS = 400;
const FADE_MS = 250;
/** By then nothing moves. */
export const SETTLED_MS = 700;

/** In the units of `art.ts`. */
export type Figure = Omit<Piece, 'sprite'> & { drawing: Drawing };

/** The disc over the rack, on its way to `aim` since `aimedMs` ago. */
export interface Hand {
  aim: number;
  fromColumn: number;
  aimedMs: number;
}

/** Falls from the hand, lands with a squash, and bounces once. */
function falling(row: number, ageMs: number): Pick<Figure, 'y' | 'squash'> {
  if (ageMs >= SETTLED_MS) return { y: yOf(row), squash: 1 };
  const landsMs = fallMs(row);
  const fallen = progress(ageMs, 0, landsMs);
  const bounced = progress(ageMs, landsMs, BOUNCE * landsMs);
  const height = (HAND_ROW - row) * (1 - fallen * (0.3 + 0.7 * fallen) + 0.05 * arch(bounced));
  return { y: yOf(row + height), squash: 1 + 0.06 * arch(progress(ageMs, landsMs - 20, 70)) };
}

export function handColumn({ aim, fromColumn, aimedMs }: Hand): number {
  return lerp(fromColumn, aim, easeOut(progress(aimedMs, 0, AIM_MS)));
}

/** Returns the figures of a moment of this state, back to front. `droppedMs` is how long ago each move was. */
export function rackOf(state: State): (droppedMs: readonly number[], hand?: Hand) => Figure[] {
  const { position } = state;
  const cells = landings(position);
  const winning = winningLines(position).flat();
  const [isOver, mayDrop] = [isFinished(position), isPersonsTurn(state)];
  const last = winning.length === 0 ? cells.at(-1) : undefined;
  const discs = cells.map((cell, index) => ({
    drawing: DISCS[moverOf(state, index)],
    x: xOf(columnOf(cell)),
    row: rowOf(cell),
    wins: winning.includes(cell),
  }));

  return (droppedMs, hand) => {
    const movedMs = droppedMs.at(-1) ?? Infinity;
    const faded = winning.length > 0 ? 1 - 0.45 * progress(movedMs, FADE_AT_MS, FADE_MS) : 1;
    const figures: Figure[] = [{ drawing: BACK, x: 0, y: 0 }];
    for (const [index, { drawing, x, row, wins }] of discs.entries()) {
      const { y, squash } = falling(row, droppedMs[index] ?? Infinity);
      figures.push({ drawing, x, y, squash, opacity: wins ? 1 : faded });
    }
    figures.push({ drawing: FACE, x: 0, y: 0 });
    if (hand && !isOver) {
      figures.push({
        drawing: DISCS[state.againstComputer ? 1 : turnOf(state)],
        x: xOf(handColumn(hand)),
        y: yOf(HAND_ROW),
        scale: spring(progress(movedMs, 0, TAKE_MS)),
        opacity: mayDrop ? 1 : 0.35,
      });
      const row = heightOf(position, hand.aim) + 1;
      if (mayDrop && row <= HEIGHT) figures.push({ drawing: TARGET, x: xOf(hand.aim), y: yOf(row) });
    }
    if (last !== undefined && movedMs >= (1 + BOUNCE) * fallMs(rowOf(last)))
      figures.push({ drawing: LAST_MOVE, x: xOf(columnOf(last)), y: yOf(rowOf(last)) });
    return figures;
  };
}
