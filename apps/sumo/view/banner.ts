import type { Sprite } from '../../kit/view/drawing.ts';
import { progress, spring } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { rungAt } from '../ladder.ts';
import type { SumoState } from '../state.ts';
import type { Announcement } from './announcements.ts';
import { RIVAL_CHARACTERS } from './characters.ts';
import { layersOf } from './faces.ts';
import { TICK } from './item-art.ts';
import { createLabel } from './labels.ts';
import { circle, fill, type Lens, stroke } from './lens.ts';

const { ink, cream, sun, dusk, haze } = PALETTE;
const RUNG_GAP = 23;

/** Returns a function that draws an announcement, `ageMs` after it was made. */
export function createBanner(
  lens: Lens,
  isCalm: boolean,
): (shown: Announcement, ageMs: number, titleY: number) => void {
  let painted: Announcement | undefined;
  let title: Sprite | undefined;
  let tip: Sprite | undefined;
  const isTall = lens.bottom > 140;
  // On a wide screen the tip sits between the two lower cards.
  const widest = isTall ? 205 : Math.max(120, 2 * (lens.right - 76));
  const tipY = isTall ? 100 * lens.slant + 26 : lens.bottom - 12;

  return (shown, ageMs, titleY) => {
    if (shown !== painted) {
      const isSameTip = JSON.stringify(shown.tip) === JSON.stringify(painted?.tip);
      title = shown.title
        ? createLabel(shown.title, { size: 25, colour: shown.colour ?? cream }, lens.scale)
        : undefined;
      if (!isSameTip)
        tip = shown.tip
          ? createLabel(shown.tip, { size: 11, colour: sun, isSticker: true, widest }, lens.scale)
          : undefined;
      painted = shown;
    }
    const grown = isCalm ? 1 : spring(progress(ageMs, -40, 260));
    if (title && ageMs < (shown.titleMs ?? Infinity)) lens.pose(title, 0, titleY, grown, grown, -0.05);
    if (tip && ageMs < (shown.tipMs ?? Infinity)) lens.stamp(tip, 0, tipY);
  };
}

/** Returns a function that draws the rungs on either side of this one: those beaten, and those to come. */
export function createLadderStrip(lens: Lens): (state: SumoState) => void {
  const { context } = lens;
  const y = lens.bottom > 140 ? -100 * lens.slant - 24 : lens.top + 15;
  let numbered = 0;
  let number: Sprite | undefined;

  return ({ roundNumber }) => {
    if (numbered !== roundNumber)
      number = createLabel(String(roundNumber), { size: 10, colour: sun }, lens.scale);
    numbered = roundNumber;
    const first = Math.max(1, roundNumber - 2);
    lens.place(0, y);
    context.beginPath();
    context.moveTo(-2 * RUNG_GAP, 0);
    context.lineTo(2 * RUNG_GAP, 0);
    stroke(context, ink, 6);
    stroke(context, haze, 3);
    for (let rung = first; rung < first + 5; rung++) {
      const x = (rung - first - 2) * RUNG_GAP;
      const isNow = rung === roundNumber;
      const { whole } = layersOf(RIVAL_CHARACTERS[rungAt(rung).rivals.at(-1) ?? 'king']);
      lens.place(x, y);
      circle(context, isNow ? 12.5 : 9);
      fill(context, isNow ? sun : dusk);
      stroke(context, ink, 1.4);
      lens.stamp(lens.sprite(whole[rung < roundNumber ? 'hurt' : 'calm'], isNow ? 0.4 : 0.28), x, y + 1);
      if (rung < roundNumber) lens.stamp(lens.sprite(TICK, 0.32), x + 5, y + 6);
      if (isNow && number) lens.stamp(number, x + 9, y + 10);
    }
  };
}
