// Sparks, floating numbers and shakes, which answer what the rules report.
import { say } from '../../kit/say.ts';
import { clamp } from '../../kit/maths.ts';
import { easeOut, spring } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Burst, createParticles } from '../../kit/view/particles.ts';
import type { Cue, CueKind } from '../board.ts';
import { cellAt } from '../level.ts';
import { CLOCK_SECONDS, FALL_SECONDS, POINTS } from '../rules.ts';
import { words } from '../words.ts';
import type { Frame } from './frame.ts';
import type { Lettering } from './lettering.ts';
import type { Sliced } from '../../kit/view/slices.ts';

const { sun, coral, sky, mint, lilac, cream } = PALETTE;
const FLOAT_MS = 800;
const RING_MS = 380;
const JOLT_MS = 220;
/** A knock slower than this raises no dust. */
const HARD_KNOCK = 3.5;

/** Sizes and speeds are in cells. */
const puff = (count: number, colours: string[], size = 0.18, speed = 3, lifeMs = 380): Burst => ({
  count,
  colours,
  size,
  speed,
  lift: 0,
  gravity: 0,
  lifeMs,
});

const BURSTS: Partial<Record<CueKind, Burst>> = {
  knock: puff(4, ['white'], 0.14, 1.8, 240),
  bump: puff(8, [sun, 'white']),
  pinch: puff(6, ['#ff9a45', 'white']),
  clock: puff(12, [sky, 'white'], 0.2, 4),
  smash: { ...puff(14, ['#ffd57a', '#b5762c', '#8a5218'], 0.26, 4.5, 520), lift: 2, gravity: 12 },
  gem: puff(8, [mint, 'white']),
  bigGem: puff(18, ['#f060f0', 'white', sun], 0.24, 4.5, 560),
  key: puff(10, [sun, 'white']),
  unlock: puff(16, [sun, 'white'], 0.22, 4.5),
  flag: puff(10, [mint, cream]),
  boost: puff(8, [sun, lilac], 0.2, 4),
  land: puff(8, ['white'], 0.16, 2.2, 280),
  switch: puff(8, [coral, sky]),
  timer: puff(8, [mint, 'white']),
  portal: puff(12, ['white', '#ffb13d', '#7dffb8']),
  fall: puff(8, [cream], 0.16, 1.8),
  squash: puff(14, ['#ff3b4e', cream], 0.22, 4),
  home: { ...puff(36, [sun, coral, sky, mint, lilac], 0.4, 8, 950), lift: 4, gravity: 11 },
};
/** A ring spreads out from these, to so many cells. */
const RINGS: Partial<Record<CueKind, { colour: string; radius: number }>> = {
  home: { colour: sun, radius: 4 },
  bigGem: { colour: '#f060f0', radius: 1.8 },
  bump: { colour: lilac, radius: 1.3 },
  land: { colour: 'white', radius: 1 },
  portal: { colour: 'white', radius: 1.4 },
  unlock: { colour: sun, radius: 2 },
  flag: { colour: mint, radius: 1.4 },
  fall: { colour: coral, radius: 1.3 },
};
const SHAKES: Partial<Record<CueKind, number>> = {
  smash: 0.1,
  bump: 0.07,
  squash: 0.16,
  fall: 0.06,
  unlock: 0.07,
  shut: 0.05,
};

export interface Effects {
  /** Forgets what belonged to the last board. */
  clear(): void;
  add(cue: Cue, frame: Frame): void;
  paint(frame: Frame): void;
  /** How far the board is shaking, in cells. */
  shake(): number;
  /** How squeezed the ball is by its last knock, from 0 to 1. */
  knock(): number;
}

export function* createEffects(lettering: Lettering, showsPoints: boolean): Sliced<Effects> {
  const particles = createParticles(90);
  const floating: { image: ImageBitmap; x: number; y: number; ageMs: number }[] = [];
  const rings: { colour: string; radius: number; x: number; y: number; ageMs: number }[] = [];
  const { letter } = lettering;
  const penalty = yield* letter(
    say(words(showsPoints ? 'timeLost' : 'topUp', { seconds: FALL_SECONDS })),
    1.9,
    coral,
  );
  const labels: Partial<Record<CueKind, ImageBitmap>> = {
    ...(showsPoints && {
      gem: yield* letter(`${POINTS.gem}`, 1.1, cream),
      bigGem: yield* letter(`${POINTS.bigGem}`, 1.55, sun),
      clock: yield* letter(say(words('topUp', { seconds: CLOCK_SECONDS })), 1.55, sky),
    }),
    fall: penalty,
    squash: penalty,
  };
  let [shake, knock] = [0, 0];

  return {
    shake: () => shake,
    knock: () => knock,
    clear: () => void (floating.length = rings.length = 0),

    add({ kind, x, y, speed }, { brush: { lens }, level, jolts }) {
      if (kind === 'knock') knock = Math.min(1, speed / 8);
      if (kind === 'knock' && speed < HARD_KNOCK) return;
      if (kind === 'bump' || kind === 'spring') jolts.set(cellAt(level, x, y).index, 1);
      shake = Math.max(shake, SHAKES[kind] ?? (kind === 'knock' ? speed / 160 : 0));
      lens.project(x, y, 0.3);
      const burst = BURSTS[kind];
      if (burst) particles.burst(lens.x / lens.scale, lens.y / lens.scale, burst);
      const [image, ring] = [labels[kind], RINGS[kind]];
      if (image) floating.push({ image, x, y, ageMs: 0 });
      if (ring) rings.push({ ...ring, x, y, ageMs: 0 });
    },

    paint({ brush, elapsedMs, jolts }) {
      const { context, lens } = brush;
      shake = Math.max(0, shake - elapsedMs / 1500);
      knock = Math.max(0, knock - elapsedMs / 120);
      for (const [cell, jolt] of jolts) {
        if (jolt * JOLT_MS > elapsedMs) jolts.set(cell, jolt - elapsedMs / JOLT_MS);
        else jolts.delete(cell);
      }
      while ((rings[0]?.ageMs ?? 0) > RING_MS) rings.shift();
      for (const ring of rings) {
        const part = Math.min(1, (ring.ageMs += elapsedMs) / RING_MS);
        brush.circle(ring.x, ring.y, 0.2, 0.4 + (ring.radius - 0.4) * easeOut(part));
        brush.stroke(ring.colour, 0.14 * ring.radius * (1 - part));
      }
      context.scale(lens.scale, lens.scale);
      particles.draw(context, elapsedMs);
      context.resetTransform();

      while ((floating[0]?.ageMs ?? 0) > FLOAT_MS) floating.shift();
      for (const number of floating) {
        const part = Math.min(1, (number.ageMs += elapsedMs) / FLOAT_MS);
        lens.project(number.x, number.y, 1 + 1.6 * part);
        const zoom = spring(Math.min(1, part * 4)) * Math.min(1, (1 - part) * 5);
        const { image } = number;
        const x = clamp(lens.x, image.width / 2, context.canvas.width - image.width / 2);
        lettering.draw(image, x, lens.y - image.height / 2, zoom);
      }
    },
  };
}
