import { clamp } from '../../kit/maths.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import { BOUNCE_SPEED, JUMPER_HEIGHT } from '../world.ts';
import { type Character, drawCharacter } from './characters.ts';
import type { Viewport } from './viewport.ts';

const SQUASH = { ticks: 9, depth: 0.42 };
const STRETCH = 0.14;
const LEAN_RADIANS = 0.2;
const FLIP_TICKS = 44;
/** This near an edge, part of the jumper shows at the other one. */
const OVERHANG = 50;

/** What the painter needs to know of a jumper, in either game. */
export interface JumperMotion {
  tick: number;
  x: number;
  y: number;
  speedY: number;
  lastBounce: { tick: number; from: string };
  fellAtTick: number | null;
}

/**
 * `lean` is the steering, -1 to 1. Heights are measured from `viewBottom`, which may be a rival's.
 * `worn` is drawn over the character, in the same units.
 */
export type JumperPainter = (
  viewport: Viewport,
  now: JumperMotion,
  viewBottom: number,
  lean: number,
  worn?: readonly Drawing[],
) => void;

function tallness({ tick, lastBounce, speedY }: JumperMotion): number {
  const squash = Math.max(0, 1 - Math.abs(tick - lastBounce.tick) / SQUASH.ticks);
  const stretch = STRETCH * Math.min(1.5, Math.abs(speedY) / BOUNCE_SPEED) ** 2;
  return 1 + stretch - (SQUASH.depth + STRETCH) * squash ** 2;
}

/** A somersault off a spring, and a tumble when lost. */
function spin({ tick, lastBounce, fellAtTick }: JumperMotion): number {
  if (fellAtTick !== null) return (tick - fellAtTick) * 0.15;
  if (lastBounce.from !== 'spring') return 0;
  return Math.PI * (1 - Math.cos(Math.PI * clamp((tick - lastBounce.tick) / FLIP_TICKS, 0, 1)));
}

export function createJumperPainter(character: Character, reducedMotion: boolean): JumperPainter {
  const rising = drawCharacter(character, 'rising');
  const falling = drawCharacter(character, 'falling');
  const lost = drawCharacter(character, 'lost');
  let facing = 1;

  return (viewport, now, viewBottom, lean, worn) => {
    const { fieldWidth, stretchX, stretchY } = viewport;
    if (Math.abs(lean) > 0.1) facing = Math.sign(lean);
    const airborne = now.speedY > 0 ? rising : falling;
    const drawing = now.fellAtTick === null ? airborne : lost;
    const isWaiting = now.y === 0 && now.lastBounce.tick === 0;
    const tall = reducedMotion || isWaiting ? 1 : tallness(now);
    const wide = facing / tall ** 0.7;
    const turn = lean * LEAN_RADIANS + (reducedMotion ? 0 : facing * spin(now));
    // The sprite turns about its feet, so move the feet to keep its middle in place.
    const x = now.x - (Math.sin(turn) * JUMPER_HEIGHT) / 2 / stretchX;
    const rise = now.y - viewBottom + ((1 - Math.cos(turn)) * JUMPER_HEIGHT) / 2 / stretchY;
    for (let copy = x - fieldWidth; copy < fieldWidth + OVERHANG; copy += fieldWidth) {
      if (copy < -OVERHANG) continue;
      viewport.pose(drawing, copy, rise, turn, wide, tall);
      if (worn) for (const item of worn) viewport.pose(item, copy, rise, turn, wide, tall);
    }
  };
}
