// The `tiltbox` object, for games that know of the box.
import type { Tilt } from '../../firmware-protocol/action.ts';
import { paced, replace } from './native.ts';
import type { Send } from './protocol.ts';

/** Returns the object behind `tiltbox.tilt`. It stays the same one, so that a game may keep it. */
export function provideTiltbox(send: Send, noteUseOfTilt: () => void): Tilt {
  const tilt = { x: 0, y: 0 };
  let score: number | undefined;
  let isOver = false;
  const sendScore = paced(() => isOver || send({ type: 'score', score: score ?? 0 }));

  /** A score read from the page is text, and counts too. A slip here must not stop the game. */
  function take(method: string, given: unknown): boolean {
    const number = typeof given === 'number' || typeof given === 'string' ? Number(given) : NaN;
    const isNew = Number.isFinite(number) && number !== score;
    if (isNew) score = number;
    if (!Number.isFinite(number)) console.error(`tiltbox.${method}() needs a number, not ${String(given)}.`);
    return isNew;
  }

  replace(window, 'tiltbox', {
    get tilt(): Tilt {
      noteUseOfTilt();
      return tilt;
    },
    score(points: unknown): void {
      if (!isOver && take('score', points)) sendScore();
    },
    gameOver(points?: unknown): void {
      if (isOver) return;
      if (points !== undefined) take('gameOver', points);
      isOver = true;
      send({ type: 'gameOver', score });
    },
  });
  return tilt;
}
