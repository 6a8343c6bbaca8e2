import type { Sprite } from '../../kit/view/drawing.ts';
import { progress, spring } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Announcement } from './announcements.ts';
import type { Label } from './labels.ts';
import type { Lens } from './lens.ts';

const { cream, sun } = PALETTE;

export function bannerLabels(
  lens: Lens,
  { title, colour = cream, tip }: Announcement,
): { title?: Label; tip?: Label } {
  // On a wide screen the tip sits between the two lower cards.
  const widest = lens.isTall ? 205 : Math.max(120, 2 * (lens.right - 76));
  return {
    ...(title && { title: { text: title, style: { size: 25, colour } } }),
    ...(tip && { tip: { text: tip, style: { size: 11, colour: sun, isSticker: true, widest } } }),
  };
}

/** Returns a function that draws an announcement, `ageMs` after it was made. */
export function createBanner(
  lens: Lens,
  isCalm: boolean,
): (shown: Announcement, ageMs: number, titleY: number) => void {
  let painted: Announcement | undefined;
  let title: Sprite | undefined;
  let tip: Sprite | undefined;
  const tipY = lens.isTall ? 100 * lens.slant + 26 : lens.bottom - 12;

  return (shown, ageMs, titleY) => {
    if (shown !== painted) {
      const labels = bannerLabels(lens, shown);
      title = labels.title && lens.label(labels.title);
      tip = labels.tip && lens.label(labels.tip);
      painted = shown;
    }
    const grown = isCalm ? 1 : spring(progress(ageMs, -40, 260));
    if (title && ageMs < (shown.titleMs ?? Infinity)) lens.pose(title, 0, titleY, grown, grown, -0.05);
    if (tip && ageMs < (shown.tipMs ?? Infinity)) lens.stamp(tip, 0, tipY);
  };
}
