// The hats and trails that missions earn. A hat's origin is between the jumper's feet.
import { type Drawing, flat, inked, line, oval, type Shape, slab } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import { type Hat, isHat, type Prize, type Trail } from '../../adventure/missions.ts';
import { centred, LIME, merged, ORANGE, PINK, starPath, STEEL } from './shapes.ts';

const { ink, cream, sun, coral, sky, mint, lilac, dusk } = PALETTE;

const hat = (...shapes: Shape[]): Drawing => ({ box: [-26, -76, 52, 46], shapes });

export const HAT_ART: Readonly<Record<Hat, Drawing>> = {
  party: hat(
    inked('M-12-38 0-66 12-38Q0-34-12-38Z', sky),
    line('M-7-46 7-43M-4-54 4-52', sun, 3),
    inked(oval(0, -67, 4.5), coral),
  ),
  cap: hat(
    inked('M-15-37Q-15-54 0-54T15-37Z', coral),
    inked(slab(2, -41, 22, 5.5, 2.7), cream),
    flat(starPath(0, -46, 5, 2.2), cream),
  ),
  flower: hat(
    line('M0-39q-3-8 0-14', '#1d9c72', 3.5),
    ...merged(
      oval(-8, -60, 5.5) + oval(8, -60, 5.5) + oval(0, -66, 5.5) + oval(-5, -52, 5.5) + oval(5, -52, 5.5),
      PINK,
    ),
    inked(oval(0, -58, 4), sun),
  ),
  top: hat(
    inked('M-11-40-13-64H13L11-40Z', dusk),
    inked('M-11.5-47H11.5L11-40H-11Z', coral),
    inked(slab(-20, -41, 40, 5, 2.5), dusk),
  ),
  pirate: hat(
    inked('M-24-37Q-20-50-12-50Q0-68 12-50Q20-50 24-37Q0-43-24-37Z', dusk),
    flat(oval(0, -51, 4), cream),
    line('M-6-47 6-43M6-47-6-43', cream, 1.6),
  ),
  viking: hat(
    inked('M-12-41Q-26-44-21-62Q-19-50-9-49ZM12-41Q26-44 21-62Q19-50 9-49Z', cream),
    inked('M-15-38Q-14-55 0-55T15-38Z', STEEL),
    inked(slab(-16, -41, 32, 5, 2), ORANGE),
  ),
  bobble: hat(
    inked(oval(0, -60, 6), 'white'),
    inked('M-14-40Q-13-56 0-56T14-40Z', mint),
    line('M-8-47l4-3 4 3 4-3 4 3', 'white', 2),
    inked(slab(-16, -43, 32, 7, 3.5), 'white'),
  ),
  wizard: hat(
    inked('M-12-40Q-6-66 14-72Q6-60 12-40Z', '#6a4be0'),
    inked(oval(0, -39, 22, 4), '#6a4be0'),
    flat(starPath(0, -51, 6, 2.6), sun),
  ),
  bunny: hat(
    inked(oval(-8, -55, 6, 17) + oval(8, -55, 6, 17), 'white'),
    flat(oval(-8, -55, 2.5, 11) + oval(8, -55, 2.5, 11), PINK),
  ),
  crown: hat(
    inked('M-14-37-17-58-7-48 0-61 7-48 17-58 14-37Z', sun),
    flat(oval(0, -43, 3) + oval(-9, -42, 2) + oval(9, -42, 2), coral),
  ),
};

const each = (colours: readonly string[], draw: (colour: string) => Shape[]): Drawing[] =>
  colours.map((colour) => centred(13, ...draw(colour)));
const thin = (path: string, fill: string): Shape => ({ ...inked(path, fill), strokeWidth: 1.5 });

/** The jumper drops these in turn. */
export const TRAIL_ART: Readonly<Record<Trail, readonly Drawing[]>> = {
  stars: each([sun, cream], (colour) => [thin(starPath(0, 0, 11, 5), colour)]),
  bubbles: each([sky, lilac], (colour) => [
    { path: oval(0, 0, 9), fill: 'rgb(255 255 255 / 45%)', stroke: colour, strokeWidth: 2.4 },
    line('M-5-2q1-3 4-4', 'white', 2),
  ]),
  hearts: each([coral, PINK], (colour) => [thin('M0 10C-18-2-7-15 0-5C7-15 18-2 0 10Z', colour)]),
  notes: each([mint, lilac, sun], (colour) => [
    thin(oval(-4, 6, 5.5, 4.5) + 'M0 6V-11q9 2 9 10-3-5-7-5V6Z', colour),
  ]),
  flames: each(['#ff5a3c', ORANGE], (colour) => [
    flat('M0-12Q3-5 8 0A9 9 0 1 1-8 0Q-3-3 0-12Z', colour),
    flat(oval(0, 5, 4.5), sun),
  ]),
  rainbow: each([coral, ORANGE, sun, LIME, sky, lilac], (colour) => [flat(oval(0, 0, 12), colour)]),
};

const RAINBOW: Drawing = centred(
  13,
  line('M-8.5 6a8.5 10 0 0 1 17 0', ink, 9),
  ...[coral, sun, sky].map((colour, band) => {
    const half = 10.6 - 2.2 * band;
    return line(`M${-half} 6a${half} ${half + 1.5} 0 0 1 ${2 * half} 0`, colour, 2.3);
  }),
);

export function pictureOfPrize(prize: Prize): Drawing {
  if (isHat(prize)) return { ...HAT_ART[prize], box: [-25, -77, 50, 50] };
  return (prize === 'rainbow' ? undefined : TRAIL_ART[prize][0]) ?? RAINBOW;
}
