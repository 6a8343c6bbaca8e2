// What moves on the floor besides the marbles: its warnings, its machinery and the items.
import { wrap } from '../../kit/maths.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { ARENAS, floorRadius, safeRadius, windAt } from '../arenas.ts';
import { BOMB, LANDING_TICKS, LIFE_TICKS } from '../items.ts';
import { lengthOf } from '../vector.ts';
import { isPickUp, type Item, type Round } from '../world.ts';
import { HALO, ITEM_ART } from './item-art.ts';
import { circle, fill, type Lens, stroke } from './lens.ts';
import { RED, SHADE, star } from './shapes.ts';

const { ink, sun, sky, mint, coral } = PALETTE;
const GLINTS = [sun, sky, mint, coral];
export const ITEM_SIZE = 0.62;
const SOLID: number[] = [];
const stripes = [0, 0];
const cracks = new Map<number, Path2D>();

/** The ring that is about to fall. It pulses twice a second, which is too slow to be a risk as a flashing light. */
function paintWarning(lens: Lens, age: number): void {
  const { context } = lens;
  const outer = floorRadius(age);
  const inner = safeRadius(age);
  if (inner === outer) return;
  const middle = (inner + outer) / 2;
  context.globalAlpha = 0.88 + 0.12 * Math.sin(age / 5);
  circle(context, middle);
  stroke(context, RED, outer - inner - 3);
  // Stripes show on any floor, and to players who cannot see red.
  stripes[0] = stripes[1] = (Math.PI * middle) / Math.round(middle / 4);
  context.lineCap = 'butt';
  context.setLineDash(stripes);
  stroke(context, 'white', outer - inner - 3);
  context.setLineDash(SOLID);
  context.lineCap = 'round';
  context.globalAlpha = 1;
  const crack = cracks.get(inner) ?? new Path2D(star(Math.ceil(inner / 3.5), inner + 2.5, inner - 1));
  cracks.set(inner, crack);
  context.strokeStyle = ink;
  context.lineWidth = 2.2;
  context.stroke(crack);
}

function paintGlints({ context }: Lens, angle: number, radius: number): void {
  for (let index = 0; index < 12; index++) {
    const out = 18 + ((index * 29) % 76);
    if (out > radius - 5) continue;
    circle(context, out, angle + index * 2.4, angle + index * 2.4 + 22 / out);
    stroke(context, GLINTS[index % GLINTS.length] ?? sun, 2.4);
  }
}

function paintHand(lens: Lens, angle: number, radius: number): void {
  const { context } = lens;
  const tip = Math.max(8, radius - 3);
  for (let layer = 0; layer < 2; layer++) {
    lens.place(0, -3 * layer, lens.slant);
    context.rotate(angle);
    circle(context, 6, 0.5, -0.5);
    context.lineTo(tip * 0.75, -3);
    context.lineTo(tip * 0.75, -7);
    context.lineTo(tip, 0);
    context.lineTo(tip * 0.75, 7);
    context.lineTo(tip * 0.75, 3);
    context.closePath();
    fill(context, layer === 0 ? ink : '#5b48c9');
    stroke(context, ink, 1.6);
  }
  circle(context, 2.6);
  fill(context, sun);
}

export function paintFloorMarks(lens: Lens, round: Round, isFighting: boolean): void {
  const { spins, hand } = ARENAS[round.arena];
  const angle = Math.atan2(round.turn.y, round.turn.x);
  lens.place(0, 0, lens.slant);
  if (spins) paintGlints(lens, angle, floorRadius(round.age));
  if (isFighting) paintWarning(lens, round.age);
  if (hand) paintHand(lens, angle, floorRadius(round.age));
  for (const item of round.items) {
    lens.place(item.x, item.y * lens.slant, lens.slant);
    circle(lens.context, 8 * Math.min(1, item.age / LANDING_TICKS));
    fill(lens.context, SHADE);
    if (item.kind !== 'bomb') continue;
    // The blast's reach is marked, and fills up as the fuse burns.
    circle(lens.context, BOMB.reach - 6);
    stroke(lens.context, RED, 1.6);
    circle(lens.context, ((BOMB.reach - 6) * item.age) / BOMB.ticks);
    fill(lens.context, 'rgb(239 62 85 / 30%)');
  }
}

export function paintItem(lens: Lens, item: Item): void {
  const { kind, x, age } = item;
  const left = Math.max(0, 1 - age / LANDING_TICKS);
  const bob = isPickUp(kind) ? 2 + 1.5 * Math.sin(age / 9) : 0;
  const y = item.y * lens.slant - (kind === 'whirlwind' ? 14 : 6) - bob - 150 * left * (2 - left);
  const size = Math.min(1, (LIFE_TICKS - age) / 30 + 0.1);
  const sprite = lens.sprite(ITEM_ART[kind], kind === 'whirlwind' ? 0.85 : ITEM_SIZE);
  if (isPickUp(kind)) lens.pose(lens.sprite(HALO, ITEM_SIZE), x, y, size, size, age / 30);
  if (kind === 'whirlwind')
    lens.pose(sprite, x, y, size * (age % 16 < 8 ? 1 : -1), size, 0.15 * Math.sin(age / 6));
  else lens.pose(sprite, x, y, kind === 'bomb' ? 1 + 0.12 * Math.sin((age * age) / 500) : size);
}

/** Streaks that fly the way that the wind blows. */
export function paintWind(lens: Lens, age: number): void {
  const { context } = lens;
  const wind = windAt(age);
  const strength = lengthOf(wind);
  lens.place(0, -6, lens.slant);
  context.rotate(Math.atan2(wind.y, wind.x));
  context.beginPath();
  for (let index = 0; index < 14; index++) {
    const x = wrap(index * 97 + age * (3 + (index % 3) / 2), 340) - 170;
    const y = index * 16 - 104;
    context.moveTo(x - 34 * strength, y);
    context.arc(x, y - 4, 4, Math.PI / 2, -Math.PI, true);
  }
  context.globalAlpha = Math.min(1, 2 * strength);
  stroke(context, 'white', 1.8);
  context.globalAlpha = 1;
}
