import { clamp } from '../../kit/maths.ts';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';
import { type Climber, hasFallen } from '../climber.ts';
import { BOUNCE_SPEED, FIELD_WIDTH, JUMPER_HEIGHT } from '../world.ts';
import { type Character, drawCharacter } from './characters.ts';
import type { Lens } from './lens.ts';

const SQUASH = { ticks: 9, depth: 0.42 };
const STRETCH = 0.14;
const LEAN_RADIANS = 0.2;
const FLIP_TICKS = 44;
/** This near an edge, part of the jumper shows at the other one. */
const OVERHANG = 40;

/** `lean` is the steering, -1 to 1. Heights are measured from `viewBottom`, which may be a rival's. */
export type Actor = (lens: Lens, now: Climber, viewBottom: number, lean: number) => void;

function tallness({ tick, lastBounce, speedY }: Climber): number {
  const squash = Math.max(0, 1 - Math.abs(tick - lastBounce.tick) / SQUASH.ticks);
  return (
    1 + STRETCH * Math.min(1.5, Math.abs(speedY) / BOUNCE_SPEED) ** 2 - (SQUASH.depth + STRETCH) * squash ** 2
  );
}

/** A somersault off a spring, and a tumble when lost. */
function spin({ tick, lastBounce, fellAtTick }: Climber): number {
  if (fellAtTick !== null) return (tick - fellAtTick) * 0.15;
  if (lastBounce.from !== 'spring') return 0;
  return Math.PI * (1 - Math.cos(Math.PI * clamp((tick - lastBounce.tick) / FLIP_TICKS, 0, 1)));
}

export function createActor(character: Character, isCalm: boolean): Actor {
  const rising = drawCharacter(character, 'rising');
  const falling = drawCharacter(character, 'falling');
  const lost = drawCharacter(character, 'lost');
  let facing = 1;

  return (lens, now, viewBottom, lean) => {
    if (Math.abs(lean) > 0.1) facing = Math.sign(lean);
    const airborne = now.speedY > 0 ? rising : falling;
    const drawing = hasFallen(now) ? lost : airborne;
    const tall = isCalm ? 1 : tallness(now);
    const turn = lean * LEAN_RADIANS + (isCalm ? 0 : facing * spin(now));
    // The sprite turns about its feet, so move the feet to keep its middle in place.
    const x = now.x - (Math.sin(turn) * JUMPER_HEIGHT) / 2;
    const rise = now.y - viewBottom + ((1 - Math.cos(turn)) * JUMPER_HEIGHT) / 2;
    lens.pose(drawing, x, rise, turn, facing / tall ** 0.7, tall);
    if (Math.min(now.x, FIELD_WIDTH - now.x) < OVERHANG) {
      const across = now.x < OVERHANG ? FIELD_WIDTH : -FIELD_WIDTH;
      lens.pose(drawing, x + across, rise, turn, facing / tall ** 0.7, tall);
    }
  };
}

/** Words on a small sign, centred on a point, and kept inside the field. */
export function paintTag(lens: Lens, words: string, colour: string, x: number, rise: number): void {
  const { context } = lens;
  lens.inUnits(rise, () => {
    context.font = `20px ${DISPLAY_FONT}`;
    const width = context.measureText(words).width + 14;
    const left = clamp(x - width / 2, 4, FIELD_WIDTH - width - 4);
    context.beginPath();
    context.roundRect(left, -12, width, 24, 7);
    context.fillStyle = colour;
    context.fill();
    context.lineWidth = 2;
    context.strokeStyle = context.fillStyle = PALETTE.ink;
    context.stroke();
    context.fillText(words, left + 7, 7);
  });
}
