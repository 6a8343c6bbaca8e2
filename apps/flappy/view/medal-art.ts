import { type Drawing, flat, inked, line, oval } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Medal } from '../medals.ts';

const STAR = 'M0-3 2.9 3.9 10.4 4.6 4.7 9.5 6.4 16.9 0 13-6.4 16.9-4.7 9.5-10.4 4.6-2.9 3.9z';

function medal(ribbon: string, metal: string, shade: string, emblem: string): Drawing {
  return {
    box: [-22, -28, 44, 58],
    shapes: [
      inked('M-17-26h13L7-6H-6z', ribbon),
      inked('M17-26H4L-7-6H6z', ribbon),
      inked(oval(0, 8, 19.5), shade),
      flat(oval(0, 8, 14.5), metal),
      line('M-15 2a16 16 0 0 1 8-8.5', 'white', 2),
      inked(emblem, PALETTE.cream),
    ],
  };
}

/** Each has its own emblem, so that they differ without colour too. */
export const MEDAL_ART: Record<Medal['name'], Drawing> = {
  bronze: medal(PALETTE.mint, '#e8985a', '#b8662e', oval(0, 8, 6)),
  silver: medal(PALETTE.sky, '#dcdff0', '#9ea3c4', 'M0-1 9 14H-9z'),
  gold: medal(PALETTE.coral, PALETTE.sun, '#e09a12', STAR),
  diamond: medal(PALETTE.lilac, '#8fe6ff', '#3aa5ec', 'M-6 1H6l5 6L0 19-11 7z'),
};
