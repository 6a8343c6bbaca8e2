import { type Drawing, flat, inked, oval } from '../../../kit/view/drawing.ts';
import { star } from './things.ts';

const medal = (metal: string, shine: string): Drawing => ({
  box: [-17, -22, 34, 40],
  shapes: [
    inked('M-12 -20H-3L4 -6H-5Z', '#4cc3ff'),
    inked('M12 -20H3L-4 -6H5Z', '#ff6b6b'),
    inked(oval(0, 0, 14), metal),
    flat(star(9.5, 4.2), shine),
  ],
});

/** Gold, silver and bronze. */
export const MEDAL_PICTURES = [
  medal('#ffc933', '#fff4dc'),
  medal('#c5cbe8', 'white'),
  medal('#d9894a', '#ffd2a3'),
] as const;

export const SCORE_STAR: Drawing = { box: [-19, -19, 38, 38], shapes: [inked(star(16, 8), '#ffc933')] };
