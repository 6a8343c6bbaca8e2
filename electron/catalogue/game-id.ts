import { GAMES } from '../../apps/index.ts';
import { gameIdSchema } from '../ipc/scores.ts';

export const ZIP_ENDING = /\.zip$/i;

/**
 * The id for a folder or zip of this name, or nothing if the name cannot give one. An id that is taken by a built-in
 * game gets `-web` after it, so that the two have a board each. So does `constructor`, which every object has.
 */
export function gameIdOf(name: string): string | undefined {
  const plain = name
    .replace(ZIP_ENDING, '')
    .normalize()
    .toLowerCase()
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .trim();
  const isTaken = plain in Object.prototype || GAMES.some(({ id }) => id === plain);
  return gameIdSchema.safeParse(isTaken ? `${plain}-web` : plain).data;
}
