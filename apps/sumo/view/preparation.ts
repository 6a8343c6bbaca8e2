// Turns the seated marbles' faces into pixels before they are wanted, one a frame, so that no knock has to.
import type { Drawing } from '../../kit/view/drawing.ts';
import { paintNow } from '../../kit/view/slices.ts';
import { styleOf } from '../rivals.ts';
import type { Round } from '../world.ts';
import { PORTRAIT_SIZE } from './cards.ts';
import { type Character, characterOf } from './characters.ts';
import { FAN_SIZE } from './crowd.ts';
import { CROWD, layersOf } from './faces.ts';
import type { Lens } from './lens.ts';

/** Returns a function to call on each frame, before anything is painted. */
export function createPreparation({ context, sprite }: Lens): (round: Round) => void {
  const planned = new Set<Character>();
  const wanted = CROWD.map(({ cheering }): [Drawing, size: number] => [cheering, FAN_SIZE]);

  return ({ marbles }) => {
    for (const { seat, rival } of marbles) {
      const character = characterOf(seat, rival);
      if (planned.has(character)) continue;
      planned.add(character);
      const { faces, whole } = layersOf(character);
      for (const face of Object.values(faces)) wanted.push([face, styleOf(rival).radius / 20]);
      wanted.push([whole.hurt, PORTRAIT_SIZE], [whole.happy, PORTRAIT_SIZE]);
    }
    const next = wanted.shift();
    if (next) paintNow(sprite(...next).image, context);
  };
}
