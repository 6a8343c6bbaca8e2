// Paints the jumper with all that it wears and carries.
import type { Drawing } from '../../../kit/view/drawing.ts';
import { type Bounce, isFlying } from '../../adventure/body.ts';
import type { Outfit } from '../../adventure/missions.ts';
import type { AdventureState } from '../../adventure/state.ts';
import { BODY_MIDDLE } from '../../adventure/world.ts';
import type { Character } from '../characters.ts';
import { createJumperPainter, type JumperMotion } from '../jumper-painter.ts';
import type { Viewport } from '../viewport.ts';
import type { Moment } from './course-painter.ts';
import {
  BUBBLE,
  PICKUP_ART,
  STAR_GLOW,
  WORN_BOOTS,
  WORN_KITE,
  WORN_PROPELLER,
  WORN_ROCKETS,
} from './pickup-art.ts';
import { times } from './shapes.ts';
import { HAT_ART, TRAIL_ART } from './wardrobe-art.ts';

const TRAIL = { length: 12, everyTicks: 3 };
/** A power that is about to run out pulses for this long. */
const ENDING_TICKS = 110;
const SPEED_LINES = 12;

export const FLYING_GEAR: Readonly<Partial<Record<Bounce['from'], readonly Drawing[]>>> = {
  propeller: WORN_PROPELLER,
  rocket: WORN_ROCKETS,
  kite: WORN_KITE,
};

const isShown = (ticksLeft: number): boolean =>
  ticksLeft > ENDING_TICKS || (ticksLeft > 0 && ticksLeft % 22 > 8);

export function createHeroPainter(
  character: Character,
  outfit: () => Outfit,
  reducedMotion: boolean,
): (viewport: Viewport, state: AdventureState, now: Moment & JumperMotion, lean: number) => void {
  const paintJumper = createJumperPainter(character, reducedMotion);
  const drops = times(TRAIL.length, () => ({ x: 0, y: 0, count: -Infinity }));
  const worn: Drawing[] = [];

  function paintTrail(viewport: Viewport, drawings: readonly Drawing[], now: Moment & JumperMotion): void {
    const exact = now.tick / TRAIL.everyTicks;
    const count = Math.floor(exact);
    const latest = drops[count % TRAIL.length];
    if (latest && latest.count !== count)
      Object.assign(latest, { x: now.x, y: now.y + BODY_MIDDLE / 2, count });
    for (const drop of drops) {
      const size = 1 - (exact - drop.count) / TRAIL.length;
      const drawing = size > 0 && drawings[drop.count % drawings.length];
      if (drawing) viewport.pose(drawing, drop.x, drop.y - now.viewBottom, 0, size, size);
    }
  }

  function paintSpeedLines({ context, scale }: Viewport, tick: number): void {
    const { width, height } = context.canvas;
    context.fillStyle = 'rgb(255 255 255 / 45%)';
    for (let streak = 0; streak < SPEED_LINES; streak++) {
      const down = (streak * 0.37 + tick * 0.07) % 1.3;
      context.fillRect(((streak * 0.618) % 1) * width, (down - 0.3) * height, 2 * scale, height * 0.25);
    }
  }

  function dress(state: AdventureState, beat: number): void {
    const { hat } = outfit();
    const flight = isFlying(state) ? state.lastBounce.from : undefined;
    const frames = flight && FLYING_GEAR[flight];
    const gear = frames?.[Math.floor(beat / 3) % frames.length];
    worn.length = 0;
    if (gear) worn.push(gear);
    if (hat && flight !== 'propeller') worn.push(HAT_ART[hat]);
    if (state.bootBounces > 0) worn.push(WORN_BOOTS);
  }

  return (viewport, state, now, lean) => {
    const beat = reducedMotion ? 0 : now.tick;
    const middle = now.y - now.viewBottom + 25 / viewport.stretchY;
    const trail = isFlying(state) && state.lastBounce.from === 'cannon' ? 'flames' : outfit().trail;
    if (isFlying(state) && !reducedMotion) paintSpeedLines(viewport, beat);
    if (trail && !state.waiting) paintTrail(viewport, TRAIL_ART[trail], now);
    if (isShown(state.starUntil - state.tick)) viewport.pose(STAR_GLOW, now.x, middle, beat / 9, 1, 1);
    if (isFlying(state) && state.lastBounce.from === 'wormhole')
      viewport.pose(PICKUP_ART.wormhole, now.x, middle, 0, 1.6, 2);
    if (isShown(state.fireworkUntil - state.tick))
      viewport.stamp(PICKUP_ART.firework, now.x - 28 / viewport.stretchX, middle);
    dress(state, beat);
    paintJumper(viewport, now, now.viewBottom, lean, worn);
    if (state.hasShield) {
      const wobble = 0.04 * Math.sin(beat / 6);
      viewport.pose(BUBBLE, now.x, middle, 0, 1 + wobble, 1 - wobble);
    }
    if (isShown(state.magnetUntil - state.tick)) {
      const x = now.x + (40 * Math.cos(beat / 14)) / viewport.stretchX;
      viewport.pose(
        PICKUP_ART.magnet,
        x,
        middle + (40 * Math.sin(beat / 14)) / viewport.stretchY,
        0,
        0.6,
        0.6,
      );
    }
  };
}
