// Paints the hazards, with the notice that each gives before it can hurt.
import { clamp } from '../../../kit/maths.ts';
import {
  ATTACKS,
  attackTicks,
  BOLT_DROP,
  HAZARDS,
  hazardX,
  hazardY,
  isDangerous,
  WARNING_TICKS,
} from '../../adventure/hazards.ts';
import { type Hazard, xAt } from '../../adventure/things.ts';
import type { Viewport } from '../viewport.ts';
import { isInSight, type Moment } from './course-painter.ts';
import { BOLT, HAZARD_ART, WARNING } from './monster-art.ts';
import { RING } from './pickup-art.ts';

const LANE_COLOUR = 'rgb(255 90 80 / 26%)';
const THREAD_COLOUR = 'rgb(255 255 255 / 75%)';
const FLAP_TICKS = 10;
const BOLT_LENGTH = BOLT_DROP + HAZARDS.thunder.reachY - 15;

/** Shades the strip that a falling thing is about to cross, or draws a thread. */
function paintColumn(
  viewport: Viewport,
  colour: string,
  x: number,
  half: number,
  fromRise: number,
  toRise: number,
): void {
  const { context, pixelX, pixelY } = viewport;
  context.fillStyle = colour;
  context.fillRect(
    pixelX(x - half),
    pixelY(fromRise),
    pixelX(half) - pixelX(-half),
    pixelY(toRise) - pixelY(fromRise),
  );
}

export function paintHazard(viewport: Viewport, hazard: Hazard, now: Moment, reducedMotion: boolean): void {
  const { kind, seenAt } = hazard;
  const { context, stretchY, fieldWidth } = viewport;
  // A frame may lie just before the tick on which it was seen.
  const tick = Math.max(now.tick, seenAt ?? 0);
  const x = hazardX(hazard, tick);
  const rise = hazardY(hazard, tick) - now.viewBottom;
  if (!isInSight(viewport, rise)) return;
  const beat = reducedMotion ? 0 : tick;
  const [still, moved] = HAZARD_ART[kind];
  const frame = Math.floor(beat / FLAP_TICKS) % 2 ? moved : still;
  const isAbout = seenAt !== null && kind in ATTACKS && attackTicks(hazard, tick) < 0;
  const isLive = isDangerous(hazard, tick);
  const shiver = isAbout ? 2 * Math.sin(beat * 1.3) : 0;
  // One that has been wounded sways.
  const dizziness = hazard.hitsLeft < HAZARDS[kind].hits ? 0.2 + 0.15 * Math.sin(beat / 4) : 0;
  const pulse = 1 + 0.12 * Math.sin(beat / 3);

  if (kind === 'comet') {
    const { reachY } = HAZARDS.comet;
    if (isAbout || isLive) viewport.band(LANE_COLOUR, rise - reachY, rise + reachY);
    if (isAbout) viewport.pose(WARNING, clamp(x, 26, fieldWidth - 26), rise, 0, pulse * 1.2, pulse * 1.2);
    if (isLive) viewport.pose(frame, x, rise, 0, -Math.sign(hazard.x), 1);
    return;
  }
  if (kind === 'thunder') {
    if (isAbout) paintColumn(viewport, LANE_COLOUR, x, HAZARDS.thunder.reachX, rise, rise - BOLT_LENGTH - 10);
    if (isLive)
      viewport.pose(BOLT, x, rise, 0, frame === still ? 1 : -1, (stretchY * (BOLT_LENGTH + 10)) / 120);
    viewport.stamp(isAbout || isLive ? moved : still, x + shiver, rise);
  } else if (kind === 'icicle') {
    if (isAbout) paintColumn(viewport, LANE_COLOUR, x, HAZARDS.icicle.reachX, rise, 0);
    viewport.stamp(isLive ? moved : still, x + shiver, rise);
  } else if (kind === 'blackHole') {
    const inwards = (beat / 50) % 1;
    context.globalAlpha = 0.4 * inwards;
    viewport.pose(RING, x, rise, 0, 3.4 - 2.4 * inwards, 3.4 - 2.4 * inwards);
    context.globalAlpha = 1;
    viewport.pose(still, x, rise, -beat / 14, 1, 1);
  } else if (kind === 'bee' || kind === 'dragon') {
    viewport.pose(frame, x, rise, dizziness, xAt(hazard, tick + 1) < x ? -1 : 1, 1);
  } else {
    if (kind === 'spider') paintColumn(viewport, THREAD_COLOUR, x, 0.6, viewport.top, rise);
    if (kind === 'spook' && !isLive) context.globalAlpha = isAbout ? 0.6 : 0.25;
    if (dizziness > 0) viewport.pose(frame, x, rise, dizziness, 1, 1);
    else viewport.stamp(frame, x + shiver, rise);
    context.globalAlpha = 1;
  }
  if (isAbout || (seenAt !== null && tick < seenAt + WARNING_TICKS)) {
    viewport.pose(
      WARNING,
      x + (x < fieldWidth / 2 ? 48 : -48) / viewport.stretchX,
      rise,
      0,
      pulse * 0.8,
      pulse * 0.8,
    );
  }
}
