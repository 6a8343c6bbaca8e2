import { type Drawing, flat, inked, line, noodle, oval, slab } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import type { PickupKind } from '../../adventure/features.ts';
import { centred, ORANGE, PINK, repeated, starPath, STEEL } from './shapes.ts';

const { ink, cream, sun, coral, sky, mint, lilac } = PALETTE;

const coin = (half: number): Drawing =>
  centred(
    13,
    inked(oval(0, 0, half, 10.5), sun),
    flat(oval(0, 0, half * 0.62, 6.8), '#f59b1e'),
    line('M0-3.5v7', cream, half / 4),
  );

const [FACE, TURNING] = [coin(10.5), coin(8)];

/** The frames of a coin that spins. */
export const COINS = [FACE, FACE, FACE, TURNING, coin(4), TURNING] as const;

export const PICKUP_ART: Readonly<Record<PickupKind, Drawing>> = {
  coin: COINS[0],
  propeller: centred(
    22,
    line('M0-4v-8'),
    inked(oval(-10, -13, 10, 3.6) + oval(10, -13, 10, 3.6), coral),
    inked('M-15 12a15 16 0 0 1 30 0Z', sky),
    inked('M-6 12Q-6-2 0-4Q6-2 6 12Z', sun),
    inked(slab(-17, 11, 36, 5, 2.5), coral),
  ),
  shield: centred(
    22,
    inked('M0-18Q8-13 16-13Q17 10 0 19Q-17 10-16-13Q-8-13 0-18Z', '#2f8dff'),
    flat('M0-15.5Q-8-11-14-11Q-14 9 0 16.5Z', sky),
    flat(starPath(0, 0, 9, 4), 'white'),
  ),
  balloon: centred(
    36,
    line('M0 20q-5 5 0 8t0 6', ink, 1.5),
    inked('M0 17l-4 6h8ZM0 18C-27 6-21-23 0-23S27 6 0 18Z', PINK),
    line('M-11-9q2-7 8-9', 'white', 3),
    line('M-6 1 0-5 6 1M0-4V9', 'white', 3.2),
  ),
  rocket: centred(
    24,
    inked('M-5 13Q0 30 5 13Z', sun),
    inked('M-7 0-16 16-5 12H5L16 16 7 0Z', coral),
    inked('M0-22Q14-9 7 13H-7Q-14-9 0-22Z', cream),
    inked('M0-22Q5-17 7.5-11H-7.5Q-5-17 0-22Z', coral),
    inked(oval(0, -1, 4.2), sky),
  ),
  magnet: centred(
    22,
    inked('M-16 15V-1a16 16 0 0 1 32 0V15H6V-1a6 6 0 0 0-12 0V15Z', '#ff4f64'),
    inked('M-16 7H-6v9H-16ZM6 7H16v9H6Z', STEEL),
    line('M-11-5q2-6 7-7', 'white', 2),
  ),
  wormhole: centred(
    28,
    inked(oval(0, 0, 24), mint),
    flat(oval(0, 0, 18), '#17a389'),
    flat(oval(0, 0, 12), '#c9ffe9'),
    line('M-7 1 0-6 7 1M-7 8 0 1 7 8', ink, 3),
  ),
  gem: centred(
    20,
    inked('M-9-13H9L17-3 0 16-17-3Z', '#ff5fc8'),
    flat('M-8-11.5H8L5-3H-5ZM-5-3H5L0 13Z', '#ffb3e8'),
    line('M-16-3H16', ink, 1.3),
  ),
  star: centred(24, inked(starPath(0, 1, 21, 11), sun), line('M-4-3v3M4-3v3M-4 6q4 4 8 0', ink, 2.2)),
  boots: centred(
    22,
    ...noodle('M-7 7 7 10-7 13 7 17H-7', cream, 1.5),
    inked('M-12-18H2V-8Q16-7 16 5H-12Z', ORANGE),
    inked(slab(-14, -19, 18, 6, 2) + slab(-13, 2, 30, 5, 2), cream),
  ),
  cannon: centred(
    24,
    inked('M-9-17H9L13 7a13 12 0 0 1-26 0Z', '#5d4ea8'),
    inked(slab(-12, -21, 24, 7, 3), sun),
    flat(starPath(0, -1, 7, 3), cream),
    inked(oval(-13, 14, 6.5) + oval(13, 14, 6.5), coral),
  ),
  lifebelt: centred(
    24,
    ...noodle(oval(0, 0, 14), 'white', 9),
    line('M-4-13.4h8M-4 13.4h8M-13.4-4v8M13.4-4v8', '#ff4f64', 7.5),
  ),
  firework: centred(
    26,
    line('M0 10q-5 5 0 9', ink, 2),
    inked(starPath(1, 19, 6, 3, 6), sun),
    inked('M-8-9H8V11H-8Z', lilac),
    line('M-6 0 6-5M-6 8 6 3', 'white', 3),
    inked('M-13-9 0-24 13-9Z', coral),
  ),
  kite: centred(
    28,
    line('M0 13q-9 4-4 8t-5 5', ink, 1.6),
    inked('M0-24 16-9 0 14-16-9Z', coral),
    { ...inked('M0-24 16-9H-16L0 14Z', sun), strokeWidth: 1.6 },
    { ...inked('M-10 16v7l10-7v7Z', sky), strokeWidth: 1.4 },
  ),
};

const WOOD = '#b8693a';
const chest = (...lid: Drawing['shapes']): Drawing => ({
  box: [-22, -38, 44, 42],
  shapes: [...lid, inked(slab(-18, -15, 36, 16, 2), WOOD), line('M-11-13V-1M11-13V-1', sun, 3)],
});

/** It stands on its platform. */
export const CHEST_SHUT = chest(
  inked('M-18-15q0-13 10-13H8q10 0 10 13Z', WOOD),
  line('M-11-16v-9M11-16v-9', sun, 3),
  inked(slab(-4, -21, 8, 8, 2), sun),
);
export const CHEST_OPEN = chest(inked('M-18-15l3-19H15l3 19Z', '#6a3420'));

/** It turns behind every helper, to say that this one is worth having. */
export const RAYS: Drawing = centred(
  38,
  flat(starPath(0, 0, 37, 22, 10), 'rgb(255 240 170 / 45%)'),
  flat(oval(0, 0, 24), 'rgb(255 255 255 / 50%)'),
);

export const BUBBLE: Drawing = centred(
  40,
  { path: oval(0, 0, 36), fill: 'rgb(76 195 255 / 22%)', stroke: '#2f8dff', strokeWidth: 4.5 },
  line(oval(0, 0, 36), '#d9f5ff', 2),
  line('M-27-11q4-12 15-16', 'white', 3.5),
);

export const STAR_GLOW: Drawing = centred(
  50,
  flat(starPath(0, 0, 48, 32, 9), sun),
  flat(starPath(0, 0, 38, 28, 9), cream),
);

export const RING: Drawing = centred(34, line(oval(0, 0, 30), 'white', 4));

export const POW: Drawing = centred(
  44,
  inked(starPath(0, 0, 41, 22, 9), sun),
  flat(starPath(0, 0, 26, 14, 9), 'white'),
);

// What follows is worn, so its origin is between the jumper's feet.
const worn = (...shapes: Drawing['shapes']): Drawing => ({ box: [-36, -68, 72, 118], shapes });

export const WORN_PROPELLER = [22, 12, 4].map((blade) =>
  worn(
    line('M0-48v-9'),
    inked(oval(0, -58, blade, 3), coral),
    inked('M-14-37a14 13 0 0 1 28 0Z', sky),
    inked('M-5-37Q-5-48 0-50Q5-48 5-37Z', sun),
  ),
);

export const WORN_ROCKETS = [34, 46].map((flame) =>
  worn(
    inked(
      repeated(
        2,
        (side) =>
          `M${side * 48 - 31} -6Q${side * 48 - 34} 12 ${side * 48 - 24} ${flame}Q${side * 48 - 14} 12 ${side * 48 - 17} -6Z`,
      ),
      ORANGE,
    ),
    flat(
      repeated(2, (side) => `M${side * 48 - 28} -5l4 ${flame * 0.7} 4 ${-flame * 0.7}Z`),
      cream,
    ),
    inked(slab(-31, -32, 14, 27, 3) + slab(17, -32, 14, 27, 3), cream),
    inked('M-31-30q2-10 7-14 5 4 7 14ZM17-30q2-10 7-14 5 4 7 14Z', coral),
  ),
);

/** The kite flies high over the jumper's hand. */
export const WORN_KITE = [0, 5].map((flutter): Drawing => ({
  box: [-10, -126, 72, 110],
  shapes: [
    line('M20-26Q22-52 30-74', cream, 1.6),
    line(`M30-74q${14 + flutter} 4 ${12 + flutter} 14t${8 - flutter} 14`, sky, 3),
    inked('M34-122 54-100 30-74 10-104Z', coral),
    inked('M34-122 54-100 10-104 30-74Z', sun),
  ],
}));

export const WORN_BOOTS: Drawing = worn(
  ...noodle('M-13 2-4 5-13 8-4 11M4 2 13 5 4 8 13 11', lilac, 1.2),
  inked(slab(-16, -8, 15, 10, 4) + slab(1, -8, 15, 10, 4), ORANGE),
);
