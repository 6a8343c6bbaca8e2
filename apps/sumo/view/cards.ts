// The card in each corner: who sits there, and how they stand.
import type { Text } from '../../kit/text.ts';
import {
  type Drawing,
  flat,
  inked,
  rasterise,
  type Shape,
  slab,
  type Sprite,
} from '../../kit/view/drawing.ts';
import { formatScore } from '../../kit/view/format.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { HEARTS, ROUNDS_TO_WIN, type SumoState } from '../state.ts';
import { words } from '../words.ts';
import { cornerOf } from '../world.ts';
import { characterOf } from './characters.ts';
import { layersOf, type Mood } from './faces.ts';
import { FULL_HEART, LOST_HEART, NO_SPARK, SNORE, SPARK } from './item-art.ts';
import type { Lens } from './lens.ts';

const { ink, cream, night, dusk, haze } = PALETTE;
const WIDTH = 70;
const HEIGHT = 27;
const MARGIN = 3;
export const PORTRAIT_SIZE = 0.46;
export const MARK_SIZE = 0.52;

interface Card {
  colour: string;
  mood: Mood;
  title: Text;
  marks: readonly Drawing[];
}

const tally = (count: number, of: number, full: Drawing, empty: Drawing): Drawing[] =>
  Array.from({ length: of }, (_, index) => (index < count ? full : empty));

function isOut({ round }: SumoState, seat: number): boolean {
  for (const marble of round.marbles) if (marble.seat === seat) return marble.ticksFalling !== null;
  return false;
}

function cardFor(state: SumoState, index: number): Card | undefined {
  const seat = state.seats[index];
  const name = words('player', { player: index + 1 });
  if (!seat)
    return state.phase === 'lobby'
      ? { colour: night, mood: 'asleep', title: words('joinHere'), marks: [] }
      : undefined;
  const colour = seat.rival ? dusk : characterOf(index, null).colour;
  if (state.phase === 'lobby') return { colour, mood: 'happy', title: name, marks: [] };
  const mood = isOut(state, index) ? 'hurt' : state.roundWinner === index ? 'happy' : 'calm';
  const title = seat.rival ? words(`${seat.rival}.name`) : seat.isAway ? words('bot') : name;
  if (state.mode === 'match')
    return { colour, mood, title, marks: tally(seat.wins, ROUNDS_TO_WIN, SPARK, NO_SPARK) };
  if (seat.rival) return { colour, mood, title, marks: [] };
  return {
    colour,
    mood,
    title: formatScore(state.score),
    marks: tally(state.hearts, HEARTS, FULL_HEART, LOST_HEART),
  };
}

function paintPlate(scale: number, seat: number, card: Card): Sprite {
  const outline = slab(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 8);
  const shapes: Shape[] = [
    flat(slab(-WIDTH / 2, 2.5 - HEIGHT / 2, WIDTH, HEIGHT, 8), ink),
    { ...inked(outline, card.colour), strokeWidth: 1.5 },
  ];
  if (card.marks.length > 0)
    shapes.push(flat(slab(-cornerOf(seat).x * 11.5 - 20, 0.5, 40, 11.5, 5.5), night));
  return rasterise({ box: [-WIDTH / 2 - 6, -HEIGHT / 2 - 4, WIDTH + 12, HEIGHT + 8], shapes }, scale);
}

/** A sprite, at its distance from the card's middle. */
interface Part {
  sprite: Sprite;
  x: number;
  y: number;
}

/** A card changes in the busiest frames, so it is copied in parts that are mostly made already. */
function partsOf({ sprite, label }: Lens, state: SumoState, seat: number, card: Card): Part[] {
  // The face is on the outer side, and the words on the inner.
  const outwards = cornerOf(seat).x;
  const middle = -outwards * 11.5;
  const isEmpty = card.mood === 'asleep';
  const hasMarks = card.marks.length > 0;
  const portrait = layersOf(characterOf(seat, state.seats[seat]?.rival ?? null)).whole[card.mood];
  const style = { size: hasMarks ? 10.5 : 12, colour: isEmpty ? haze : cream, widest: 39 };
  return [
    { sprite: sprite(portrait, PORTRAIT_SIZE), x: outwards * 22, y: 2 },
    ...(isEmpty ? [{ sprite: sprite(SNORE, 0.34), x: outwards * 22 + 8, y: -7 }] : []),
    { sprite: label({ text: card.title, style }), x: middle, y: hasMarks ? -6.5 : 0 },
    ...card.marks.map((mark, index) => ({
      sprite: sprite(mark, MARK_SIZE),
      x: middle + (index - 1) * 12.5,
      y: 6.5,
    })),
  ];
}

export function createCards(lens: Lens): (state: SumoState) => void {
  const shown: { parts: Part[]; signature: number; rival: unknown }[] = [];
  const plates: { look: string; sprite: Sprite }[] = [];
  function plateFor(seat: number, card: Card): Part {
    const look = `${card.colour} ${card.marks.length}`;
    if (plates[seat]?.look !== look) plates[seat] = { look, sprite: paintPlate(lens.scale, seat, card) };
    return { sprite: plates[seat].sprite, x: 0, y: 0 };
  }
  // Everything that a card shows, packed into a number, so that a frame can tell cheaply that nothing has changed.
  function signatureOf(state: SumoState, index: number): number {
    const seat = state.seats[index];
    const mood = isOut(state, index) ? 1 : state.roundWinner === index ? 2 : 0;
    const kind = state.phase === 'lobby' ? 0 : state.mode === 'match' ? 1 : 2;
    const tally = seat?.rival ? 0 : state.score * 4 + state.hearts;
    return (((tally * 64 + (seat?.wins ?? 0)) * 3 + mood) * 3 + kind) * 2 + Number(seat?.isAway ?? false);
  }
  return (state) => {
    for (let seat = 0; seat < state.seats.length; seat++) {
      const signature = signatureOf(state, seat);
      const rival = state.seats[seat]?.rival;
      if (shown[seat]?.signature !== signature || shown[seat]?.rival !== rival) {
        const card = cardFor(state, seat);
        const parts = card ? [plateFor(seat, card), ...partsOf(lens, state, seat, card)] : [];
        shown[seat] = { signature, rival, parts };
      }
      const x = (seat % 2 === 0 ? -1 : 1) * (lens.right - MARGIN - WIDTH / 2);
      const y = seat < 2 ? lens.top + MARGIN + HEIGHT / 2 : lens.bottom - MARGIN - 2 - HEIGHT / 2;
      for (const part of shown[seat]?.parts ?? []) lens.stamp(part.sprite, x + part.x, y + part.y);
    }
  };
}
