// The last picture: a match's podium, or the rivals that the ladder's player has beaten.
import { type Drawing, flat, inked, line, noodle, slab } from '../../kit/view/drawing.ts';
import { arch, progress, spring } from '../../kit/view/easing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Burst, createParticles } from '../../kit/view/particles.ts';
import { RIVAL_IDS } from '../rivals.ts';
import { rivalsBeaten, standings } from '../standings.ts';
import { ROUNDS_TO_WIN, type SumoState } from '../state.ts';
import { words } from '../words.ts';
import { characterOf, RIVAL_CHARACTERS } from './characters.ts';
import { CROWD, layersOf, type Mood } from './faces.ts';
import { NO_SPARK, small, SPARK, TICK } from './item-art.ts';
import { createLabel } from './labels.ts';
import { circle, fill, type Lens, stroke } from './lens.ts';
import { GLOSS, GOLD, SHADE, star } from './shapes.ts';

export type Finale = (elapsedMs: number) => void;

const { ink, cream, sun, coral, sky, mint, lilac, night, dusk, haze } = PALETTE;
const CONFETTI: Burst = {
  count: 5,
  colours: [sun, coral, sky, mint, cream],
  size: 4,
  speed: 50,
  lift: 0,
  gravity: 60,
  lifeMs: 2800,
};
const TROPHY = small(
  ...noodle('M-11-15Q-23-15-19-6T-8 0M11-15Q23-15 19-6T8 0', GOLD, 2.4),
  inked('M-3 4H3L5 15H-5Z', GOLD),
  inked('M-14-21H14Q14 6 0 6T-14-21Z', sun),
  inked(slab(-11, 14, 22, 8, 2), '#8a4a2b'),
  flat(star(5, 6.5, 3, 0, -9), cream),
  line('M-9.5-16Q-9.5-8-7-4', GLOSS, 2),
);

const STEP_WIDTH = 50;
/** From first place to fourth. `slot` counts from the left. */
const STEPS = [
  { slot: 1, height: 46, colour: sun, size: 1.15, mood: 'happy' },
  { slot: 0, height: 36, colour: '#d5dcf2', size: 0.8, mood: 'calm' },
  { slot: 2, height: 31, colour: '#e39455', size: 0.8, mood: 'calm' },
  { slot: 3, height: 27, colour: lilac, size: 0.8, mood: 'hurt' },
] as const satisfies readonly { slot: number; height: number; colour: string; size: number; mood: Mood }[];

const stepDrawing = (height: number, colour: string): Drawing => ({
  box: [-28, -height - 6, 56, height + 10],
  shapes: [
    { ...inked(slab(-24, -height, 48, height, 3), colour), strokeWidth: 1.8 },
    flat(slab(-23, -height + 4, 46, 3, 0), SHADE),
    { ...inked(slab(-26, -height - 2, 52, 6, 2.5), cream), strokeWidth: 1.8 },
    flat(slab(-19, -11, 38, 9, 4.5), night),
  ],
});

function paintRays(lens: Lens, colour: string, y: number, turn: number): void {
  const { context } = lens;
  context.resetTransform();
  context.fillStyle = night;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  lens.place(0, y);
  context.beginPath();
  for (let ray = 0; ray < 12; ray++) {
    context.moveTo(0, 0);
    context.arc(0, 0, 420, turn + (ray * Math.PI) / 6, turn + ((ray + 0.5) * Math.PI) / 6);
  }
  context.globalAlpha = 0.28;
  fill(context, colour);
  context.globalAlpha = 1;
}

/** The ground that the podium stands on, with a row of fans in front. */
function paintStalls(lens: Lens, groundY: number, nowMs: number): void {
  const { context, left, right, bottom } = lens;
  lens.place(0, groundY);
  context.fillStyle = dusk;
  context.fillRect(left, 0, right - left, bottom - groundY + 1);
  context.fillStyle = ink;
  context.fillRect(left, 0, right - left, 2);
  for (let row = 0, y = groundY + 20; y < bottom + 8; row++, y += 21) {
    for (let index = 0, x = left + 13 * (row % 2); x < right + 13; index++, x += 26) {
      const fan = CROWD[(index * 3 + row) % CROWD.length];
      const hop = 4 * Math.abs(Math.sin(nowMs / 150 + index * 1.7 + row));
      if (fan) lens.stamp(lens.sprite(fan.cheering, 0.5), x, y - hop);
    }
  }
}

function createPodium(lens: Lens, state: SumoState, isCalm: boolean): Finale {
  const order = standings(state);
  const groundY = Math.min(lens.bottom - 22, 76);
  const places = STEPS.slice(0, order.length).map((step, place) => {
    const index = order[place] ?? 0;
    const { rival = null, wins = 0 } = state.seats[index] ?? {};
    const character = characterOf(index, rival);
    const name = rival ? words(`${rival}.name`) : words('player', { player: index + 1 });
    return {
      ...step,
      wins,
      character,
      title: rival ? words('rivalWins', { name }) : words('playerWins', { player: index + 1 }),
      x: (step.slot - (order.length - 1) / 2) * STEP_WIDTH,
      block: lens.sprite(stepDrawing(step.height, step.colour), 1),
      label: createLabel(
        name,
        { size: place === 0 ? 17 : 10.5, colour: rival ? cream : character.colour, widest: 40 },
        lens.scale,
      ),
    };
  });
  const [first] = places;
  const colour = first?.character.colour ?? sun;
  const title = createLabel(first?.title ?? '', { size: 29, colour }, lens.scale);
  const confetti = createParticles(110);
  let nowMs = 0;

  return (elapsedMs) => {
    if (!isCalm && Math.floor((nowMs + elapsedMs) / 130) > Math.floor(nowMs / 130)) {
      confetti.burst(
        lens.left + Math.random() * (lens.right - lens.left),
        Math.max(lens.top, -150),
        CONFETTI,
      );
    }
    if (!isCalm) nowMs += elapsedMs;
    const arrival = (startMs: number): number => (isCalm ? 1 : spring(progress(nowMs, startMs, 350)));
    paintRays(lens, colour, groundY - 70, nowMs / 5000);
    for (const place of places) {
      const { x, height, size, wins } = place;
      // The steps rise from last place to first.
      const y = groundY + (1 - arrival(height * 14 - 400)) * (height + 60);
      if (y > groundY + height + 50) continue;
      const hop = place === first ? 7 * arch((nowMs % 520) / 520) : 0;
      const head = y - height - 20 * size - 3 - hop;
      lens.stamp(place.block, x, y);
      lens.stamp(place.label, x, y - height / 2 - 3);
      for (let mark = 0; mark < ROUNDS_TO_WIN; mark++) {
        lens.stamp(lens.sprite(mark < wins ? SPARK : NO_SPARK, 0.42), x + (mark - 1) * 11.5, y - 6.3);
      }
      lens.stamp(lens.sprite(layersOf(place.character).whole[place.mood], size), x, head);
      if (place === first) lens.pose(lens.sprite(TROPHY, 0.75), x + 30, head - 10 - hop / 2, 1, 1, 0.25);
    }
    paintStalls(lens, groundY, nowMs);
    lens.place(0, 0);
    confetti.draw(lens.context, elapsedMs);
    lens.pose(title, 0, Math.max(lens.top + 18, groundY - 165), arrival(450), arrival(450), -0.04);
  };
}

/** A rival who has not been met is only an outline, as something to come back for. */
function silhouette({ box, shapes }: Drawing): Drawing {
  return {
    box,
    shapes: shapes.map((shape) => ({
      ...shape,
      ...(shape.fill && { fill: ink }),
      ...(shape.stroke && { stroke: ink }),
    })),
  };
}

function createGallery(lens: Lens, state: SumoState, isCalm: boolean): Finale {
  const beaten = rivalsBeaten(state);
  const counts = { beaten: beaten.size, all: RIVAL_IDS.length };
  const title = createLabel(words('beaten', counts), { size: 24, colour: sun }, lens.scale);
  const mystery = createLabel('?', { size: 20, colour: haze }, lens.scale);
  const rowGap = lens.isTall ? 62 : 45;
  const portraits = RIVAL_IDS.map((id, index) => {
    const { whole } = layersOf(RIVAL_CHARACTERS[id]);
    const [isBeaten, isMet] = [beaten.has(id), state.met.includes(id)];
    const drawing = isBeaten ? whole.hurt : isMet ? whole.happy : silhouette(whole.calm);
    const row = Math.floor(index / 4);
    const x = ((index % 4) - (row === 2 ? 1 : 1.5)) * 52;
    return { sprite: lens.sprite(drawing, 0.68), isBeaten, isMet, x, y: 14 + (row - 1) * rowGap };
  });
  let nowMs = 0;

  return (elapsedMs) => {
    if (!isCalm) nowMs += elapsedMs;
    paintRays(lens, lilac, 14, nowMs / 9000);
    for (const { sprite, isBeaten, isMet, x, y } of portraits) {
      lens.place(x, y - 1);
      circle(lens.context, 20);
      fill(lens.context, isBeaten ? sun : isMet ? coral : dusk);
      stroke(lens.context, ink, 1.8);
      lens.stamp(sprite, x, y + 1 - (isMet && !isBeaten ? 4 * arch((nowMs % 520) / 520) : 0));
      if (isBeaten) lens.stamp(lens.sprite(TICK, 0.6), x + 14, y + 11);
      if (!isMet) lens.stamp(mystery, x, y + 1);
    }
    lens.pose(title, 0, -rowGap * 1.85 + 16, 1, 1, -0.03);
  };
}

export const createFinale = (lens: Lens, state: SumoState, isCalm: boolean): Finale =>
  (state.mode === 'match' ? createPodium : createGallery)(lens, state, isCalm);
