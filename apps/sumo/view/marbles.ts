import { clamp, lerp } from '../../kit/maths.ts';
import type { Sprite } from '../../kit/view/drawing.ts';
import { arch } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { floorRadius } from '../arenas.ts';
import { isUsing, MOVE_TICKS, RECHARGE_TICKS } from '../moves.ts';
import { overhang, RESCUE_TICKS } from '../physics.ts';
import { styleOf } from '../rivals.ts';
import { isDecided } from '../standings.ts';
import type { SumoState } from '../state.ts';
import { lengthOf } from '../vector.ts';
import type { Marble } from '../world.ts';
import { characterOf } from './characters.ts';
import { layersOf, type Mood, SWIRL } from './faces.ts';
import { CROWN, FLAME, ICE_BLOCK, ITEM_ART, SPARK, WARNING } from './item-art.ts';
import { circle, fill, type Lens, stroke } from './lens.ts';
import { SHADE } from './shapes.ts';

/** How one seat's marble is drawn on this frame. The painter keeps one for each seat. */
export interface Figure {
  x: number;
  y: number;
  /** How far the swirl has turned. */
  spin: number;
  /** 1 just after a knock, and fading to 0. */
  wobble: number;
}

const { ink, sun } = PALETTE;
/** A marble has dropped out of sight after this long. */
export const FALL_TICKS = 36;

let swirl: Path2D | undefined;

export function moveFigure(
  figure: Figure,
  before: Marble,
  now: Marble,
  blend: number,
  elapsedMs: number,
): void {
  const x = lerp(before.x, now.x, blend);
  const y = lerp(before.y, now.y, blend);
  figure.spin += (x - figure.x + (y - figure.y) * 0.6) / now.radius;
  figure.x = x;
  figure.y = y;
  figure.wobble = Math.max(0, figure.wobble - elapsedMs / 380);
}

export function moodOf({ phase, roundWinner, round }: SumoState, marble: Marble, nowMs: number): Mood {
  const { timers } = marble;
  if (marble.ticksFalling !== null) return marble.ticksFalling < FALL_TICKS ? 'scared' : 'hurt';
  if (roundWinner === marble.seat) return 'happy';
  if (timers.dizzy > 0) return 'hurt';
  if (timers.move + timers.windUp > 0 || phase === 'ready') return 'fierce';
  if (timers.frozen + timers.rescue > 0 || (phase === 'fight' && overhang(round, marble) > -15))
    return 'scared';
  if (marble.rival === 'mochi') return 'asleep';
  return (nowMs + marble.seat * 770) % 3100 < 110 ? 'blink' : 'calm';
}

/** How far above the floor it is. */
function heightOf({ phase, ticks, roundWinner }: SumoState, marble: Marble): number {
  if (marble.ticksFalling !== null) return marble.ticksFalling * (0.6 - 0.045 * marble.ticksFalling);
  if (roundWinner === marble.seat) return 13 * arch((ticks % 30) / 30);
  if (phase === 'ready')
    return ticks < 20 ? 90 * (1 - (ticks / 20) ** 2) : 7 * arch(Math.min(1, (ticks - 20) / 14));
  if (marble.timers.rescue > 0) return 26 * arch(marble.timers.rescue / RESCUE_TICKS);
  return isUsing(marble, 'hop') ? 44 * arch(marble.timers.move / MOVE_TICKS.hop) : 0;
}

/** Its shadow, and for a person a ring that fills as the dash recharges and an arrow the way that they steer. */
export function paintUnderMarble(lens: Lens, marble: Marble, figure: Figure, nowMs: number): void {
  const { context, slant } = lens;
  const { radius, steer, timers } = marble;
  const { colour } = characterOf(marble.seat, marble.rival);
  lens.place(figure.x, figure.y * slant, slant);
  circle(context, radius);
  fill(context, SHADE);
  if (isUsing(marble, 'pull') || isUsing(marble, 'hop') || isUsing(marble, 'fade')) {
    circle(context, isUsing(marble, 'pull') ? 60 - ((nowMs / 9) % 44) : 36);
    stroke(context, 'white', 4);
    stroke(context, PALETTE.coral, 2);
  }
  if (marble.rival) return;
  const charge = 1 - Math.min(1, timers.recharge / RECHARGE_TICKS);
  circle(context, radius + 4, Math.PI / 2 - charge * Math.PI, Math.PI / 2 + charge * Math.PI);
  stroke(context, ink, 4.4);
  stroke(context, charge === 1 ? colour : 'white', 2.4);
  const push = lengthOf(steer);
  if (push === 0) return;
  // An arrow that points away must clear the marble's head.
  const out = radius + 8 + 5 * push + Math.max(0, -steer.y / push) * radius * 1.3;
  context.rotate(Math.atan2(steer.y, steer.x));
  context.beginPath();
  context.moveTo(out, -5);
  context.lineTo(out + 4 + 4 * push, 0);
  context.lineTo(out, 5);
  context.closePath();
  stroke(context, ink, 2.4);
  fill(context, colour);
}

function paintTrail(lens: Lens, marble: Marble, x: number, y: number, colour: string): void {
  const { context } = lens;
  lens.place(x, y);
  context.rotate(Math.atan2(marble.speed.y * lens.slant, marble.speed.x));
  circle(context, marble.radius + 1.5, -Math.PI / 2, Math.PI / 2);
  context.lineTo(-34, marble.radius * 0.6);
  context.lineTo(-24, marble.radius * 0.3);
  context.lineTo(-46, 0);
  context.lineTo(-24, -marble.radius * 0.3);
  context.lineTo(-34, -marble.radius * 0.6);
  context.closePath();
  fill(context, colour);
  stroke(context, 'white', 1.4);
}

function paintExtras(
  lens: Lens,
  state: SumoState,
  marble: Marble,
  x: number,
  y: number,
  nowMs: number,
): void {
  const { radius, timers } = marble;
  if (timers.frozen > 0) lens.pose(lens.sprite(ICE_BLOCK, 0.7), x, y, radius / 13);
  if (timers.windUp > 0)
    lens.pose(lens.sprite(WARNING, 0.5), x + radius, y - radius - 3, 1 + 0.15 * Math.sin(nowMs / 40));
  if (marble.hasBalloon || timers.rescue > 0) {
    lens.pose(
      lens.sprite(ITEM_ART.balloon, 0.62),
      x - radius,
      y - radius - 9,
      1,
      1,
      0.2 * Math.sin(nowMs / 300) - 0.3,
    );
  }
  for (let index = 0; index < 3 && timers.dizzy > 0; index++) {
    const angle = nowMs / 90 + index * 2.1;
    lens.stamp(lens.sprite(SPARK, 0.3), x + radius * Math.cos(angle), y - radius - 2 + 3 * Math.sin(angle));
  }
  if (state.roundWinner === marble.seat && isDecided(state))
    lens.stamp(lens.sprite(CROWN, 0.6), x, y - radius - 14);
}

function hideBehindFloor(lens: Lens, age: number): void {
  lens.place(0, 0, lens.slant);
  circle(lens.context, floorRadius(age) + 3.5);
  lens.context.rect(-400, -400, 800, 800);
  lens.context.clip('evenodd');
}

/** `tag` names a person's marble. */
export function paintMarble(
  lens: Lens,
  state: SumoState,
  marble: Marble,
  figure: Figure,
  nowMs: number,
  tag?: Sprite,
): void {
  const { context } = lens;
  const { radius, timers, steer, ticksFalling } = marble;
  const fallen = (ticksFalling ?? 0) / FALL_TICKS;
  if (fallen >= 1) return;
  const character = characterOf(marble.seat, marble.rival);
  const { shell, faces } = layersOf(character);
  const size = styleOf(marble.rival).radius / 20;
  const grown = (radius / 20 / size) * (1 - 0.8 * fallen * fallen);
  const squash = 1 + 0.26 * figure.wobble * Math.cos(nowMs / 38) + (timers.windUp > 0 ? 0.14 : 0);
  const wide = grown * squash;
  const tall = grown / squash;
  const x = figure.x + (timers.windUp > 0 ? Math.sin(nowMs / 16) : 0);
  const y = figure.y * lens.slant - radius * 0.72 - heightOf(state, marble);
  const lean =
    ticksFalling === null ? clamp(marble.speed.x * 0.16, -0.35, 0.35) : fallen * 5 * Math.sign(marble.x);

  if (isUsing(marble, 'dash') && state.phase !== 'result')
    paintTrail(lens, marble, x, y, timers.hot > 0 ? sun : character.swirl);
  if (timers.hot > 0)
    lens.pose(lens.sprite(FLAME, 0.9), x, y - 5, grown, grown * (1 + 0.1 * Math.sin(nowMs / 50)));
  const isBehind = ticksFalling !== null && marble.y < 0 && lengthOf(marble) > floorRadius(state.round.age);
  if (isBehind) {
    context.save();
    hideBehindFloor(lens, state.round.age);
  }
  context.globalAlpha = isUsing(marble, 'fade') ? 0.35 : 1;
  // Flat shapes fill several times faster than a turned sprite.
  lens.place(x, y);
  context.scale(wide * size, tall * size);
  circle(context, 20);
  fill(context, character.colour);
  context.rotate(figure.spin);
  context.fillStyle = character.swirl;
  context.fill((swirl ??= new Path2D(SWIRL)));
  lens.pose(lens.sprite(shell, size), x, y, wide, tall, lean);
  const face = lens.sprite(faces[moodOf(state, marble, nowMs)], size);
  lens.pose(face, x + steer.x * radius * 0.2 * grown, y + steer.y * radius * 0.12 * grown, wide, tall, lean);
  context.globalAlpha = 1;
  if (isBehind) context.restore();
  if (ticksFalling !== null) return;
  paintExtras(lens, state, marble, x, y, nowMs);
  if (tag && state.roundWinner === null) lens.stamp(tag, x, Math.max(lens.top + 6, y - radius - 14));
}
