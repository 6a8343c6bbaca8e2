import type { Sprite } from '../../kit/view/drawing.ts';
import { progress, spring } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';

import type { Announcement } from './announcements.ts';

import { createLabel } from './labels.ts';
import type { Lens } from './lens.ts';

const { cream, sun } = PALETTE;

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
