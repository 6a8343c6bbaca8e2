// Sparks, shock waves, shouts and the shaking of the screen.
import type { Sprite } from '../../kit/view/drawing.ts';
import { easeOut, spring } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Burst, createParticles } from '../../kit/view/particles.ts';
import { floorRadius } from '../arenas.ts';
import { BOMB } from '../items.ts';
import type { SumoState } from '../state.ts';
import { words } from '../words.ts';
import { type Happening, isPickUp } from '../world.ts';
import { ARENA_ART } from './arena-art.ts';
import { POW } from './item-art.ts';
import type { Label } from './labels.ts';
import { circle, type Lens, stroke } from './lens.ts';
import { FALL_TICKS } from './marbles.ts';
import { ORANGE } from './shapes.ts';

export interface Effects {
  /** Starts whatever one tick calls for. */
  react(before: SumoState, state: SumoState): void;
  paint(elapsedMs: number): void;
  /** How far the screen shakes, in units. */
  shake(): number;
}

/** A shock wave of this reach, or else a sprite that pops up. */
interface Flash {
  x: number;
  y: number;
  ageMs: number;
  lifeMs: number;
  look: Sprite | number;
}

const { cream, sun, coral, sky, mint, lilac } = PALETTE;
const DUST: Burst = {
  count: 6,
  colours: ['white', cream],
  size: 5,
  speed: 45,
  lift: 10,
  gravity: 30,
  lifeMs: 350,
};
const SPARKS: Burst = {
  count: 12,
  colours: [sun, 'white', coral],
  size: 4.5,
  speed: 130,
  lift: 30,
  gravity: 200,
  lifeMs: 450,
};
const SPLASH = { count: 14, size: 7, speed: 45, lift: 90, gravity: 330, lifeMs: 600 };
const FIRE: Burst = { ...SPARKS, count: 22, colours: [sun, ORANGE, coral, 'white'], size: 12 };
const CONFETTI: Burst = {
  count: 36,
  colours: [sun, coral, sky, mint, lilac],
  size: 5,
  speed: 130,
  lift: 110,
  gravity: 220,
  lifeMs: 1400,
};
const RUBBLE = { count: 2, size: 13, speed: 14, lift: 5, gravity: 260, lifeMs: 620 };
const WAVES: Partial<Record<Happening['kind'], number>> = {
  bomb: BOMB.reach,
  stomp: 42,
  gong: 150,
  snowflake: 150,
};
const SHAKES: Partial<Record<Happening['kind'], number>> = {
  smash: 2.4,
  bomb: 4,
  stomp: 2.4,
  gong: 3,
  fall: 1.5,
};

export const OUT: Label = { text: words('out'), style: { size: 17, colour: coral } };
export const GO: Label = { text: words('go'), style: { size: 38, colour: mint } };
export const POW_SIZE = 0.7;

export function createEffects(lens: Lens, isCalm: boolean): Effects {
  const { context, slant } = lens;
  const particles = createParticles(140);
  let flashes: Flash[] = [];
  let shake = 0;

  function burst(x: number, y: number, kind: Burst): void {
    if (!isCalm) particles.burst(x, y, kind);
  }
  function flash(x: number, y: number, look: Flash['look'], lifeMs: number): void {
    flashes = [...flashes.filter((other) => other.ageMs < other.lifeMs), { x, y, look, lifeMs, ageMs: 0 }];
  }

  function show({ kind, x, y: floorY }: Happening): void {
    const y = floorY * slant;
    const wave = WAVES[kind];
    shake = Math.max(shake, SHAKES[kind] ?? 0);
    if (wave) flash(x, y, wave, 380);
    if (kind === 'bump' || kind === 'dash' || kind === 'stomp' || kind === 'banana') burst(x, y - 4, DUST);
    if (kind === 'smash' || kind === 'bumper' || isPickUp(kind)) burst(x, y - 9, SPARKS);
    if (kind === 'smash') flash(x, y - 10, lens.sprite(POW, POW_SIZE), 170);
    if (kind === 'bomb') burst(x, y - 6, FIRE);
    if (kind === 'fall') flash(x * 0.85, y * 0.85 - 24, lens.label(OUT), 750);
  }

  function crumble({ round }: SumoState, radius: number): void {
    const { top, side } = ARENA_ART[round.arena];
    const rubble = { ...RUBBLE, colours: [side[0] ?? top, top] };
    for (let angle = 0; angle < 2 * Math.PI; angle += 16 / radius) {
      burst(radius * Math.cos(angle), radius * Math.sin(angle) * slant, rubble);
    }
    shake = 2;
  }

  return {
    react(before, state) {
      for (const happening of state.round.happenings) show(happening);
      for (const { x, y, ticksFalling } of state.round.marbles) {
        if (ticksFalling !== FALL_TICKS - 2 || state.hitStop > 0 || y < 0) continue;
        burst(x, y * slant + 24, { ...SPLASH, colours: ['white', ARENA_ART[state.round.arena].perch] });
      }
      const radius = floorRadius(before.round.age);
      if (floorRadius(state.round.age) < radius) crumble(state, radius - 6);
      if (state.phase === before.phase) return;
      if (state.phase === 'fight') flash(0, -8, lens.label(GO), 480);
      if (state.phase !== 'result' || state.seats[state.roundWinner ?? 0]?.rival) return;
      burst(-70, 0, CONFETTI);
      burst(70, 0, CONFETTI);
    },
    paint(elapsedMs) {
      shake = Math.max(0, shake - elapsedMs / 70);

      lens.place(0, 0);
      particles.draw(context, elapsedMs);
      for (const shown of flashes) {
        const part = (shown.ageMs += elapsedMs) / shown.lifeMs;
        if (part >= 1) continue;
        if (typeof shown.look === 'number') {
          lens.place(shown.x, shown.y, slant);
          circle(context, shown.look * easeOut(part));
          stroke(context, 'white', 8 * (1 - part));
        } else lens.pose(shown.look, shown.x, shown.y, isCalm ? 1 : spring(Math.min(1, 0.2 + 3 * part)));
      }
    },
    shake: () => (isCalm ? 0 : shake),
  };
}
