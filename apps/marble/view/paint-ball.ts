// A glass marble with stars on it, which turn as it rolls.
import { lerp } from '../../kit/maths.ts';
import { type Drawing, flat, line, oval } from '../../kit/view/drawing.ts';
import { arch } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Ball, BALL_RADIUS, MODE_TICKS } from '../board.ts';
import { lengthOf } from '../things.ts';
import { BALL_COLOURS } from './art/things.ts';
import type { Frame } from './frame.ts';
import { UNITS_PER_CELL } from './sprites.ts';

const BALL_SHADOW = 'rgb(22 13 46 / 0.42)';
const GHOST_COLOUR = '#b9a9ee';
/** It is drawn a little large, so that its outline meets a wall's. */
const RADIUS = BALL_RADIUS * 1.16;
const R = RADIUS * UNITS_PER_CELL;
/** A ball faster than this, in cells a second, draws a streak behind it. */
const STREAK_SPEED = 3.5;
const STREAK_SECONDS = 0.3;
const SINK_MS = 450;

/** The side away from the light. A larger `bulge` makes it wider. */
const crescent = (bulge: number): string =>
  `M${R * 0.8} ${-R * 0.6}A${R} ${R} 0 1 1 ${-R * 0.6} ${R * 0.8}A${R * bulge} ${R * bulge} 0 0 0 ${R * 0.8} ${-R * 0.6}Z`;

/** The light stays where it is while the marble turns under it. */
export const BALL_GLAZE: Drawing = {
  box: [-R - 2, -R - 2, 2 * R + 4, 2 * R + 4],
  shapes: [
    ...[1.003, 1.08, 1.5].map((bulge) => flat(crescent(bulge), 'rgb(50 0 50 / 0.17)')),
    line(
      `M${R * 0.76} ${R * 0.2}A${R * 0.8} ${R * 0.8} 0 0 1 ${R * 0.15} ${R * 0.77}`,
      'rgb(255 255 255 / 0.4)',
      1.8,
    ),
    flat(oval(-R * 0.34, -R * 0.4, R * 0.38, R * 0.33), 'rgb(255 255 255 / 0.3)'),
    flat(oval(-R * 0.38, -R * 0.46, R * 0.22, R * 0.18), 'white'),
    line(oval(0, 0, R), PALETTE.ink, 2.8),
  ],
};

/** A star's corners on the ball: along the star's own axis, and along the two others. */
const STAR = Array.from({ length: 10 }, (_, point) => {
  const [angle, spread] = [(point * Math.PI) / 5, point % 2 === 0 ? 0.5 : 0.23];
  return {
    out: Math.cos(spread),
    first: Math.sin(spread) * Math.cos(angle),
    second: Math.sin(spread) * Math.sin(angle),
  };
});

export interface BallPainter {
  /** `knock` squeezes the ball for a moment, from 0 to 1. */
  paint(frame: Frame, before: Ball, ball: Ball, blend: number, knock: number): void;
}

/** `index` picks the colour. A ghost has none. */
export function createBallPainter(index?: number): BallPainter {
  const colour = BALL_COLOURS[index ?? -1] ?? GHOST_COLOUR;
  /** The ball's own three axes, on the screen's: right, down and towards the eye. */
  const axes = [
    { x: 0.8, y: 0, z: 0.6 },
    { x: 0.36, y: 0.8, z: -0.48 },
    { x: -0.48, y: 0.6, z: 0.64 },
  ];
  const streak = new Array<number>(6).fill(0.5);
  let [lastX, lastY, homeMs] = [NaN, NaN, 0];

  function roll(right: number, down: number): void {
    const distance = lengthOf(right, down);
    if (!(distance > 0 && distance < 1)) return;
    const wayX = right / distance;
    const wayY = down / distance;
    // The turn is held under a tenth of a circle a frame. Any faster, the stars would seem to run backwards.
    const angle = Math.min(distance / BALL_RADIUS, 0.6);
    for (const axis of axes) {
      const along = axis.x * wayX + axis.y * wayY;
      const moved = along * (Math.cos(angle) - 1) + axis.z * Math.sin(angle);
      axis.z = axis.z * Math.cos(angle) - along * Math.sin(angle);
      axis.x += wayX * moved;
      axis.y += wayY * moved;
    }
  }

  /** Corners that have gone round the back are drawn on the rim. */
  function traceStars(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
    context.beginPath();
    for (let face = 0; face < 6; face++) {
      const main = axes[face % 3];
      const first = axes[(face + 1) % 3];
      const second = axes[(face + 2) % 3];
      const side = face < 3 ? 1 : -1;
      if (!main || !first || !second || main.z * side < -0.45) continue;
      for (const corner of STAR) {
        const right = side * main.x * corner.out + first.x * corner.first + second.x * corner.second;
        const down = side * main.y * corner.out + first.y * corner.first + second.y * corner.second;
        const front = side * main.z * corner.out + first.z * corner.first + second.z * corner.second;
        const size = front < 0 ? radius / lengthOf(right, down) : radius;
        if (corner === STAR[0]) context.moveTo(x + right * size, y + down * size);
        else context.lineTo(x + right * size, y + down * size);
      }
    }
  }

  function paintStreak({ brush }: Frame, { speedX, speedY }: Ball, x: number, y: number, z: number): void {
    const speed = lengthOf(speedX, speedY);
    if (speed <= STREAK_SPEED) return;
    const length = RADIUS + Math.min(2, (speed - STREAK_SPEED) * STREAK_SECONDS);
    streak[0] = (-speedY / speed) * RADIUS;
    streak[1] = (speedX / speed) * RADIUS;
    streak[2] = (-speedX / speed) * length;
    streak[3] = (-speedY / speed) * length;
    streak[4] = -streak[0];
    streak[5] = -streak[1];
    brush.context.beginPath();
    brush.trace(streak, z, false, x, y);
    brush.context.globalAlpha = 0.35;
    brush.fill(colour);
    brush.context.globalAlpha = 1;
  }

  return {
    paint(frame, before, ball, blend, knock) {
      const { brush, shadow, elapsedMs } = frame;
      const { context, lens } = brush;
      const share = lengthOf(ball.x - before.x, ball.y - before.y) > 0.6 ? 1 : blend;
      const x = lerp(before.x, ball.x, share);
      const y = lerp(before.y, ball.y, share);
      const { mode } = ball;
      const part = mode === 'rolling' || mode === 'home' ? 0 : (ball.ticks + blend) / (MODE_TICKS[mode] + 1);
      homeMs = mode === 'home' ? homeMs + elapsedMs : 0;
      const sunk = mode === 'falling' ? part : Math.min(1, homeMs / SINK_MS);
      const lift = mode === 'flying' ? 1.7 * arch(part) : mode === 'arriving' ? 2.5 * (1 - part * part) : 0;
      const size = (1 + 0.22 * lift) * (1 - sunk * sunk) * (1 - 0.14 * knock);
      const z = BALL_RADIUS * 0.7 * (1 - 2 * sunk) + lift;

      if (mode === 'home') roll(0.15, 0);
      else if (lens.isTurned) roll(lastY - y, x - lastX);
      else roll(x - lastX, y - lastY);
      lastX = x;
      lastY = y;
      if (size <= 0.02) return;

      if (index !== undefined && sunk === 0) {
        paintStreak(frame, ball, x, y, z);
        const away = 0.3 + 0.25 * lift;
        brush.circle(x + shadow.x * away, y + shadow.y * away, 0, RADIUS / (1 + 0.2 * lift));
        brush.fill(BALL_SHADOW);
      }
      context.globalAlpha = index === undefined ? 0.55 : 1;
      brush.circle(x, y, z, RADIUS * size);
      brush.fill(colour);
      traceStars(context, lens.x, lens.y, RADIUS * size * lens.scale);
      brush.fill(PALETTE.cream);
      brush.pose(BALL_GLAZE, x, y, z, 0, size);
      if (mode === 'falling') {
        context.globalAlpha *= Math.min(1, 1.2 * sunk);
        brush.circle(x, y, z, RADIUS * size);
        brush.fill(PALETTE.ink);
      }
      context.globalAlpha = 1;
    },
  };
}
