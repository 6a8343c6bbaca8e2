// The rungs on either side of this one: those beaten, and those to come.
import { type Drawing, flat, inked, oval, slab, type Sprite } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { newRivalAt, rungAt } from '../ladder.ts';
import type { SumoState } from '../state.ts';
import { ARENA_ART } from './arena-art.ts';
import { RIVAL_CHARACTERS } from './characters.ts';
import { layersOf } from './faces.ts';
import { TICK } from './item-art.ts';
import { createLabel } from './labels.ts';
import type { Lens } from './lens.ts';

const { sun, night, dusk, haze } = PALETTE;
const GAP = 23;
const PLATE: Drawing = {
  box: [-62, -16, 124, 32],
  shapes: [
    { ...inked(slab(-60, -12.5, 120, 25, 12.5), night), strokeWidth: 1.5 },
    flat(slab(-46, -1.5, 92, 3, 0), haze),
  ],
};
const disc = (radius: number, colour: string): Drawing => ({
  box: [-15, -15, 30, 30],
  shapes: [{ ...inked(oval(0, 0, radius), colour), strokeWidth: 1.4 }],
});
const [THIS_RUNG, OTHER_RUNG] = [disc(13, sun), disc(9.5, dusk)];

/** A rung shows its new rival, or else a prop from its arena. */
function pictureOf(rung: number, isBeaten: boolean): Drawing {
  const rival = newRivalAt(rung);
  if (rival) return layersOf(RIVAL_CHARACTERS[rival]).whole[isBeaten ? 'hurt' : 'calm'];
  return ARENA_ART[rungAt(rung).arena].props[0] ?? TICK;
}

export function createLadderStrip(lens: Lens): (state: SumoState) => void {
  const y = lens.isTall ? -100 * lens.slant - 24 : lens.top + (lens.right > 133 ? 16 : 46);
  let shownRung = 0;
  let stamps: { sprite: Sprite; x: number; down: number }[] = [];

  function layOut(now: number): typeof stamps {
    const first = Math.max(1, now - 2);
    return [0, 1, 2, 3, 4].flatMap((place) => {
      const rung = first + place;
      const x = (place - 2) * GAP;
      const mark =
        rung === now
          ? createLabel(String(now), { size: 10, colour: sun }, lens.scale)
          : lens.sprite(TICK, 0.32);
      return [
        { sprite: lens.sprite(rung === now ? THIS_RUNG : OTHER_RUNG, 1), x, down: 0 },
        { sprite: lens.sprite(pictureOf(rung, rung < now), rung === now ? 0.42 : 0.3), x, down: 1 },
        ...(rung > now ? [] : [{ sprite: mark, x: x + 7, down: rung === now ? 10 : 6 }]),
      ];
    });
  }

  return ({ roundNumber }) => {
    if (shownRung !== roundNumber) stamps = layOut(roundNumber);
    shownRung = roundNumber;
    lens.stamp(lens.sprite(PLATE, 1), 0, y);
    for (const { sprite, x, down } of stamps) lens.stamp(sprite, x, y + down);
  };
}
