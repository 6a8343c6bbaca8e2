// More hazards, drawn in the same way as those in monster-art.ts.
import { type Drawing, flat, inked, line, noodle, oval, slab } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import { centred, crossEyes, LIME, merged, ORANGE, repeated, starPath, STEEL } from './shapes.ts';

const { ink, cream, sun, coral, sky } = PALETTE;

export const spider = (beat: number): Drawing =>
  centred(
    40,
    ...noodle(
      repeated(8, (leg) => {
        const [side, row] = [leg % 2 ? 1 : -1, Math.floor(leg / 2)];
        const knee = row * 10 - 22 + (row % 2 === beat ? 3 : -2);
        return `M${side * 12} ${row * 4 - 6}L${side * (29 - Math.abs(row - 1.5) * 3)} ${knee}l${side * 6} 11`;
      }),
      ORANGE,
      1.8,
    ),
    inked(oval(0, 0, 20, 19), ORANGE),
    line('M-11-13q11-6 22 0', '#a8360f', 3),
    ...crossEyes(0, -1, 7, 5.6),
    flat('M-7 9h5l-2.5 7ZM7 9H2l2.5 7Z', 'white'),
  );

export const robot = (beat: number): Drawing =>
  centred(
    46,
    inked(`M-9 24Q0 ${beat ? 60 : 48} 9 24Z`, sky),
    line('M0-26v-9'),
    inked(oval(0, -37, 4.5), beat ? coral : sun),
    ...noodle(`M-15 10h-13v${beat ? -9 : 7}M15 10h13v${beat ? 7 : -9}`, STEEL, 3.5),
    inked(slab(-16, 2, 32, 23, 6), '#ff4f64'),
    flat(oval(-7, 14, 3) + oval(7, 14, 3), beat ? sun : LIME),
    inked(slab(-22, -27, 44, 32, 8), STEEL),
    ...crossEyes(0, -14, 9, 6),
    { ...inked('M-10-5h20v6h-20ZM-3.3-5v6M3.3-5v6', cream), strokeWidth: 1.6 },
  );

export const fireball = (beat: number): Drawing =>
  centred(
    36,
    inked(starPath(0, 0, beat ? 32 : 28, beat ? 19 : 22, 11), '#ff5a3c'),
    flat(starPath(0, 0, beat ? 21 : 24, 16, 9), ORANGE),
    flat(oval(0, 0, 15), sun),
    ...crossEyes(0, -2, 6.5, 5),
    line('M-5 10q5-5 10 0'),
  );

/** It faces right. */
export const dragon = (beat: number): Drawing =>
  centred(
    64,
    inked('M-50-6-61-20-44-19Z', coral),
    inked(beat ? 'M2-6Q-14-30-42-26q6 6 2 12 10 0 10 12Z' : 'M2-6Q-2-44-30-52q4 10-4 17 10 4 4 30Z', coral),
    inked('M14-30 6-47 24-35ZM26-33l1-16 10 18Z', cream),
    ...merged(
      oval(-4, 8, 30, 22) + oval(26, -15, 20, 19) + oval(42, -6, 16, 11) + 'M-28 0Q-44 4-48-14Q-60 22-22 24Z',
      '#35c46a',
    ),
    flat(oval(3, 17, 18, 10), '#e4f79a'),
    inked(oval(-14, 30, 8, 5) + oval(10, 30, 8, 5), '#35c46a'),
    ...crossEyes(27, -19, 7, 6),
    flat(oval(51, -10, 1.8), ink),
    line('M30 0q12-4 26-1'),
    flat('M36-1h5l-2.5 6ZM45-1.5h5l-2.5 6Z', 'white'),
  );
