// Adventure's platforms. A plain one is made of what its zone is made of, and every other kind has
// one outline of its own in all zones.
import { type Drawing, flat, inked, line, oval, type Shape, slab } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import type { PlatformKind, Zone } from '../../adventure/features.ts';
import { bluePlatform, scallops } from '../platform-art.ts';
import { LIME, merged, ORANGE, PINK, repeated, SHADE, STEEL } from './shapes.ts';

const { ink, cream, sun, coral, sky, mint, lilac } = PALETTE;

type Draw = (half: number) => Drawing;

/** The origin is the middle of the top edge. */
const step = (half: number, ...shapes: Shape[]): Drawing => ({
  box: [-half - 9, -10, 2 * half + 18, 44],
  shapes,
});

/** A path for each of some evenly spread places, about `gap` apart, from `-half` to `half`. */
function along(half: number, gap: number, make: (x: number, index: number, size: number) => string): string {
  const count = Math.max(2, Math.round((2 * half) / gap));
  const size = (2 * half) / count;
  return repeated(count, (index) => make(-half + (index + 0.5) * size, index, size));
}

/** A lid of grass or snow that hangs over the edge. */
const lid = (half: number, colour: string): Shape =>
  inked(`M${-half} 6q0-6 6-6H${half - 6}q6 0 6 6${scallops(2 * half, 13, 8)}Z`, colour);

function awning(half: number): Drawing {
  const flaps = (parity: number): string =>
    along(half - 2, 15, (x, index, size) =>
      index % 2 === parity ? `M${x - size / 2} 6h${size}v6a${size / 2} 6 0 0 1 ${-size} 0Z` : '',
    );
  return step(
    half,
    inked(flaps(0), '#1d9c72'),
    inked(flaps(1), cream),
    inked(slab(-half, 0, 2 * half, 8, 4), mint),
    line(`M${7 - half} 3.5h12m5 0h2`, cream, 1.8),
  );
}

const PLAIN: Readonly<Record<Zone, Draw>> = {
  funfair: awning,
  clouds: (half) =>
    step(
      half,
      inked(
        `M${3 - half} 5L${-half * 0.7} 18 ${-half * 0.35} 20 0 29 ${half * 0.3} 21 ${half * 0.7} 19 ${half - 3} 5Z`,
        '#b9744e',
      ),
      flat(oval(-half * 0.4, 15, 3, 2) + oval(half * 0.1, 19, 4, 2.5) + oval(half * 0.5, 14, 2.5, 2), SHADE),
      lid(half, '#6fdc54'),
      line(`M${half - 13} 0v-4`, ink, 1.5),
      { ...inked(oval(half - 13, -5.5, 3), sun), strokeWidth: 1.5 },
    ),
  storm: (half) =>
    step(
      half,
      inked(slab(3 - half, 4, 2 * half - 6, 14, 2), '#1f7f78'),
      line(
        along(half - 6, 16, (x, _, size) => `M${x - size / 2} 15l${size / 2} -8 ${size / 2} 8`),
        mint,
        2,
      ),
      inked(slab(-half, 0, 2 * half, 7, 2), mint),
      flat(
        along(half - 2, 16, (x) => oval(x, 3.5, 1.2)),
        ink,
      ),
    ),
  ice: (half) =>
    step(
      half,
      inked(slab(-half, 3, 2 * half, 17, 8), '#a8644a'),
      line(`M${9 - half} 15h${half * 0.6}m8 1h${half * 0.4}`, '#6e3a32', 1.6),
      inked(oval(half - 7, 12, 6, 7.5), '#f0c08a'),
      lid(half, 'white'),
    ),
  moon: (half) =>
    step(
      half,
      inked(
        `M${5 - half} 0H${half - 5}l5 7-7 10L${half * 0.3} 23 ${-half * 0.2} 19 ${-half * 0.6} 22 ${-half} 9Z`,
        '#ffe08a',
      ),
      flat(
        along(half - 8, 20, (x, index) => oval(x, index % 2 ? 13 : 9, index % 2 ? 3.5 : 5.5, 3.2)),
        '#e0a94a',
      ),
      line(`M${8 - half} 3.5h14`, 'white', 1.8),
    ),
  space: (half) =>
    step(
      half,
      flat(`M${-half * 0.5 - 5} 15l5 14 5-14ZM${half * 0.5 - 5} 15l5 14 5-14Z`, sky),
      inked(`M${-half} 0H${half}v7l-8 10H${8 - half}l-8-10Z`, STEEL),
      inked(slab(-half, 0, 2 * half, 6, 2), mint),
      line(
        along(half - 9, 13, (x) => `M${x - 2} 11.5h4`),
        '#5d4ea8',
        2.6,
      ),
    ),
};

type Special = Exclude<PlatformKind, 'plain' | 'spring' | 'chest' | 'crumbly'>;

const SPECIAL: Readonly<Record<Special, Draw>> = {
  moving: bluePlatform,
  trampoline: (half) =>
    step(
      half,
      line(`M${8 - half} 8l-3 14M${half - 8} 8l3 14`, ink, 6),
      line(`M${8 - half} 8l-3 14M${half - 8} 8l3 14`, STEEL, 2),
      inked(oval(0, 5, half, 9), PINK),
      inked(oval(0, 4, half - 9, 4.5), '#5d36a8'),
      line('M-7-3 0-8 7-3', ink, 3.5),
    ),
  cloud: (half) =>
    step(
      half,
      ...merged(
        along(half - 3, 17, (x, index) => oval(x, 9 + (index % 2) * 2, 12, index % 2 ? 13 : 10)),
        'white',
      ),
      line(`M${10 - half} 16H${half - 10}`, '#d5e6ff', 4),
      line('M-7 6v2M7 6v2M-3 11q3 3 6 0', ink, 2),
      flat(oval(-13, 11, 3, 2) + oval(13, 11, 3, 2), PINK),
    ),
  lift: (half) =>
    step(
      half,
      line(`M${13 - half} 14v8M${half - 13} 14v8`),
      inked(oval(13 - half, 23, 11, 2.6) + oval(half - 13, 23, 11, 2.6), cream),
      inked(slab(-half, 0, 2 * half, 15, 4), ORANGE),
      line('M-13 10l5-5 5 5M3 5l5 5 5-5', ink, 2.4),
    ),
  ice: (half) =>
    step(
      half,
      inked(
        along(half - 3, 13, (x, index) => `M${x - 5} 12l5 ${index % 2 ? 9 : 16} 5 ${index % 2 ? -9 : -16}Z`),
        '#d9f8ff',
      ),
      inked(slab(-half, 0, 2 * half, 14, 2), '#5fdcff'),
      line(
        along(half - 5, 26, (x) => `M${x - 5} 11l6-8m0 8 6-8`),
        'white',
        2,
      ),
    ),
  blinking: (half) =>
    step(
      half,
      flat(slab(-half - 6, -6, 2 * half + 12, 26, 13), 'rgb(255 95 200 / 30%)'),
      inked(slab(-half, 0, 2 * half, 14, 7), '#ff5fc8'),
      flat(
        along(half - 4, 12, (x) => oval(x, 7, 3)),
        'white',
      ),
    ),
  orbiting: (half) =>
    step(
      half,
      inked(`M${-half} 0H${half}v13H${-half}Z`, '#3f6bff'),
      line(`M${2 - half} 6.5H${half - 2}` + along(half, 11, (x) => `M${x} 2v9`), '#b4d4ff', 1.2),
      line('M0 18v7'),
      inked(slab(-9, -1, 18, 20, 4), sun),
      inked('M-8 31a8 7 0 0 1 16 0Z', cream),
    ),
  shrinking: (half) =>
    step(
      half,
      inked(
        along(
          half - 6,
          11,
          (x, _, size) =>
            `M${x - size / 2} 2l${size / 2} -2 ${size / 2} 2v11l${-size / 2} 4 ${-size / 2} -4Z`,
        ),
        lilac,
      ),
      inked(slab(-half, -1, 8, 18, 3) + slab(half - 8, -1, 8, 18, 3), LIME),
    ),
};

export const hasZoneLook = (kind: PlatformKind): kind is 'plain' | 'spring' | 'chest' =>
  kind === 'plain' || kind === 'spring' || kind === 'chest';

export const drawStep = (kind: Exclude<PlatformKind, 'crumbly'>, zone: Zone, half: number): Drawing =>
  (hasZoneLook(kind) ? PLAIN[zone] : SPECIAL[kind])(half);

/** A length of safety net, repeated sideways from its top left corner. */
export const NET: Drawing = {
  box: [0, -5, 120, 30],
  shapes: [
    line(
      repeated(10, (knot) => `M${knot * 15 - 15} 0l24 24m6-24-24 24`),
      ink,
      3.4,
    ),
    line(
      repeated(10, (knot) => `M${knot * 15 - 15} 0l24 24m6-24-24 24`),
      cream,
      1.4,
    ),
    inked('M-4-3H124v6H-4Z', cream),
    flat(
      repeated(4, (stripe) => `M${stripe * 30} -1.8h15v3.6h-15Z`),
      coral,
    ),
  ],
};

/** It blows to the right. */
export const GUST: Drawing = {
  box: [-52, -20, 104, 36],
  shapes: [line('M-48 0H30a8 8 0 1 0-8-8M-30 8H44M-38-8H4', 'rgb(255 255 255 / 70%)', 2.6)],
};

export const LEAF: Drawing = {
  box: [-11, -8, 22, 16],
  shapes: [{ ...inked('M-9 0Q0-10 9 0Q0 10-9 0ZM-9 0H3', ORANGE), strokeWidth: 1.5 }],
};
