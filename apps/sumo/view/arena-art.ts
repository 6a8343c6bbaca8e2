import { type Drawing, flat, inked, line, oval, type Shape, slab } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type ArenaId, ARENAS } from '../arenas.ts';
import * as props from './props.ts';
import { around, blob, dots, GLOSS, GOLD, ORANGE, PINK, pointAt, RED } from './shapes.ts';
import { spokes, sprinkle, star, wedges } from './shapes.ts';

export interface ArenaArt {
  /** What lies far below the floor: a colour, and a square of pattern, 40 units wide, that repeats over it. */
  ground: string;
  pattern: readonly Shape[];
  props: readonly Drawing[];
  /** What each fan sits on. */
  perch: string;
  /** Seen from straight above, in the rules' own units. */
  top: string;
  markings: readonly Shape[];
  /** The two colours of the edge, which alternate. */
  rim: readonly [string, string];
  /** The bands of the floor's side, from the top down. */
  side: readonly string[];
}

const { cream, sun, coral, sky, mint, lilac, dusk, haze } = PALETTE;
const rings = (...radii: number[]): string => radii.map((radius) => oval(0, 0, radius)).join('');

const SYRUP = (ARENAS.pancake.syrup ?? []).flatMap(({ x, y, radius }) => [
  { ...inked(blob(x, y, radius, 10, 2.2), '#a84d16'), stroke: '#7d3510', strokeWidth: 1.4 },
  line(`M${x - radius * 0.6} ${y - 2}q2-9 11-11m5-1h1`, 'rgb(255 230 180 / 75%)', 2.4),
]);

export const ARENA_ART: Readonly<Record<ArenaId, ArenaArt>> = {
  dojo: {
    ground: '#5a2a5e',
    pattern: [
      flat('M0 0H40V10H0ZM0 20H40V30H0Z', '#643066'),
      line('M0 0H40M0 10H40M0 20H40M0 30H40M0 40H40M8 0V10M28 10V20M16 20V30M35 30V40', '#421e4c', 0.8),
    ],
    props: [props.lantern(RED), props.DRUM, props.lantern(ORANGE)],
    perch: RED,
    top: '#f2c883',
    markings: [
      flat(wedges(12, 110, 1 / 24), '#eebe74'),
      line(sprinkle(90, 100, 'h1.5'), '#d9a45a', 1.2),
      flat(oval(0, 0, 28), '#f7d9a0'),
      flat(slab(-16, -12, 4.5, 24, 2) + slab(11.5, -12, 4.5, 24, 2), 'white'),
    ],
    rim: [cream, RED],
    side: ['#c98a4b', '#b0713c', '#8f5630'],
  },
  ice: {
    ground: '#1f7fd1',
    pattern: [line('M3 10q4 4 8 0 4 4 8 0M22 30q4 4 8 0 4 4 8 0', '#54aeee', 1.4)],
    props: [props.ICEBERG, props.WHALE_TAIL, props.ICEBERG],
    perch: 'white',
    top: '#c6efff',
    markings: [
      flat(
        'M-70-80H-40L-110 40V-10ZM10-110H50L-70 100H-110ZM62-110H70L-50 100H-58ZM110-40V0L50 100H26Z',
        '#e0f8ff',
      ),
      line(
        'M-90 20-62 14-50 28-30 24M-62 14-56-4M84-40 60-30 54-12 38-8M60-30 48-48M20 92 24 66 8 54M24 66 44 58M-24-92-18-68-32-54',
        '#86cdef',
        1.3,
      ),
      line(
        spokes(6, 0, 20) +
          around(
            6,
            (turns) => `M${pointAt(turns - 0.05, 19)}L${pointAt(turns, 12)}L${pointAt(turns + 0.05, 19)}`,
          ),
        '#9bd9f5',
        2.4,
      ),
    ],
    rim: ['white', '#e8faff'],
    side: ['#8fd8f7', '#62bdee', '#43a0e0'],
  },
  pinball: {
    ground: '#1d1448',
    pattern: [
      line('M0 12 20 0 40 12M0 32 20 20 40 32', '#30227a', 5),
      flat(oval(20, 12, 1.4), coral),
      flat(oval(20, 32, 1.4), sky),
    ],
    props: [props.lamp(sun), props.FLIPPER, props.lamp(mint), props.lamp(coral)],
    perch: sky,
    top: '#6a4fd6',
    markings: [
      flat(wedges(8, 120, 1 / 16, 1 / 32), '#7a60e4'),
      flat(star(8, 50, 28), '#9d7ff5'),
      line(rings(55), '#5ff0e0', 1.6),
      flat(dots(24, 90, 2.2), sun),
      flat(dots(12, 37, 2, 1 / 24), cream),
      line(
        around(4, (turns) =>
          [62, 72]
            .map(
              (out) =>
                `M${pointAt(turns + 0.105, out + 7)}L${pointAt(turns + 0.125, out)}L${pointAt(turns + 0.145, out + 7)}`,
            )
            .join(''),
        ),
        PINK,
        3,
      ),
    ],
    rim: ['#e9eeff', '#5ff0e0'],
    side: ['#aab4d8', '#ff5fa8', '#6b74a3'],
  },
  pancake: {
    ground: '#e8f3ff',
    pattern: [flat('M0 0H20V40H0Z', 'rgb(60 140 230 / 45%)'), flat('M0 0H40V20H0Z', 'rgb(60 140 230 / 45%)')],
    props: [props.STRAWBERRY, props.BERRIES],
    perch: 'white',
    top: '#ffdf9a',
    markings: [
      flat(blob(0, 0, 86, 22, 2), '#f2b65c'),
      line(sprinkle(70, 84, 'h.1'), '#ffd68a', 2.6),
      ...SYRUP,
      flat(blob(0, 1, 15, 8, 2), '#ffdf7a'),
      { ...inked('M-10-3 2-10 10 2-2 9Z', '#fff3a8'), stroke: GOLD, strokeWidth: 1.4 },
    ],
    rim: ['#ffe9b8', '#ffe9b8'],
    side: ['#d9913f', '#ffe3a6', '#d9913f', '#ffe3a6', '#c27a30'],
  },
  record: {
    ground: '#2a1257',
    pattern: [
      flat(slab(1, 1, 18, 18, 2), '#c23a9a'),
      flat(slab(21, 21, 18, 18, 2), '#1f9fb5'),
      flat(slab(21, 1, 18, 18, 2) + slab(1, 21, 18, 18, 2), '#4a2391'),
    ],
    props: [props.SPEAKER, props.NOTES],
    perch: sun,
    top: '#463a75',
    markings: [
      line(rings(38, 44, 50, 56, 62, 70, 76, 82, 88, 94), '#352a5e', 1.4),
      flat(wedges(2, 120, 0.07, 0.09), 'rgb(255 255 255 / 13%)'),
      flat(rings(31), PINK),
      line(rings(26), cream, 1.4),
      inked(rings(2.4), cream),
    ],
    rim: [haze, haze],
    side: ['#2a2150', '#d5dcf2', '#8f99c2'],
  },
  peak: {
    ground: '#74cdf7',
    pattern: [line('M4 10H16M24 30H34', '#9bdefb', 2.4)],
    props: [props.CLOUD, props.KITE, props.CLOUD, props.CLOUD],
    perch: 'white',
    top: '#84d65a',
    markings: [
      flat(blob(-30, -24, 42, 10, 5) + blob(48, 40, 30, 8, 4), '#99e26c'),
      line(sprinkle(44, 98, 'l1.5 3 1.5-4 1.5 4 1.5-3'), '#58b043', 1.1),
      line(sprinkle(15, 92, 'h.1m3 0h.1m-1.6-2h.1m0 4h.1', 0.3), 'white', 2.8),
      line(sprinkle(15, 92, 'm1.5 0h.1', 0.3), sun, 2.2),
    ],
    rim: ['#58b043', '#6cc44e'],
    side: ['#8a5a3c', '#a39bb8', '#837a9e', '#665e85'],
  },
  doughnut: {
    ground: '#3fbfa8',
    pattern: [flat(oval(10, 10, 4) + oval(30, 30, 4), '#6ad8c2')],
    props: [props.sweet(lilac), props.LOLLY, props.sweet(sun)],
    perch: cream,
    top: '#f0b86c',
    markings: [
      { ...inked(blob(0, 0, 88, 24, 3), '#ffa3cb'), stroke: '#e06aa3', strokeWidth: 1.4 },
      line(`M${pointAt(0.76, 72)}A72 72 0 0 1 ${pointAt(0.9, 72)}`, GLOSS, 4),
      line(sprinkle(20, 82, 'l4 3'), 'white', 2.6),
      line(sprinkle(20, 80, 'l-4 3', 0.17), '#3f9fe8', 2.6),
      line(sprinkle(20, 78, 'h5', 0.55), '#fff07a', 2.6),
      line(sprinkle(14, 82, 'v5', 0.81), '#8a4fe0', 2.6),
      flat(blob(0, 0, 23, 12, 1.5), '#f0b86c'),
    ],
    rim: ['#f7cd8c', '#f7cd8c'],
    side: ['#e0a050', '#ffe3a6', '#c9853c'],
  },
  clock: {
    ground: '#23306e',
    pattern: [
      flat(star(4, 3, 1, 9, 11), '#ffe9a8'),
      flat(oval(30, 6, 0.8) + oval(25, 29, 1.1) + oval(6, 33, 0.7), haze),
    ],
    props: [props.cog(9, GOLD), props.cog(7, '#c9713f'), props.cog(11, '#a9b6cf')],
    perch: GOLD,
    top: cream,
    markings: [
      line(rings(73), '#f5e2b8', 18),
      line(spokes(60, 87, 92), dusk, 1),
      line(spokes(12, 67, 79), dusk, 3),
      line(spokes(4, 66, 80), RED, 5),
      flat(star(12, 44, 30), '#ffe08f'),
      line(rings(54), GOLD, 1.2),
    ],
    rim: [sun, GOLD],
    side: ['#c9861a', '#8a4a2b', '#6b3722'],
  },
  palace: {
    ground: '#a3213f',
    pattern: [line('M0 20 20 0 40 20 20 40Z', '#c2384f', 2), flat(star(4, 5, 1.8, 20, 20), GOLD)],
    props: [props.BANNER, props.FAN],
    perch: sun,
    top: '#ffd75e',
    markings: [
      flat(wedges(16, 120, 1 / 32), '#ffe68f'),
      line(rings(91), '#d8344f', 11),
      flat(dots(28, 91, 2), cream),
      flat(blob(0, 0, 40, 16, 3), GOLD),
      flat(rings(33), cream),
      flat('M-17 14-23-13-9-2 0-20 9-2 23-13 17 14Z', '#f5c04a'),
    ],
    rim: [sun, cream],
    side: ['#7b3fd4', sun, '#55289e'],
  },
};
