// A dropped-in game's run is only its score: there are no rules to replay.
import type { Status } from '../../../apps/kit/game.ts';
import { createListeners } from '../../../apps/kit/listeners.ts';
import type { RunProgress } from '../../state/catalogue.ts';
import { scoreOf } from './messages.ts';
import { words } from './words.ts';

export interface ScoredRun extends RunProgress {
  score(points: number): void;
  end(points: number | undefined): void;
}

export function createScoredRun(seed: number): ScoredRun {
  const listeners = createListeners();
  let status: Status = { over: false, score: 0, ranked: 0 };

  function change(points: number, over: boolean): void {
    if (status.over || (!over && points === status.score)) return;
    status = {
      over,
      score: points,
      ranked: points,
      ...(over && points === 0 && { ending: words('wellPlayed') }),
    };
    listeners.emit();
  }

  return {
    seed,
    options: {},
    status: () => status,
    subscribe: listeners.add,
    replay: () => undefined,
    // Many games start again by themselves, from 0, so it is the highest score that counts.
    score: (points) => change(Math.max(points, status.score), false),
    end: (points) => change(points ?? status.score, true),
  };
}

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** The number under a name such as `best`, or `state.score` for a part of a value that is JSON. */
export function storedScore(items: ReadonlyMap<string, string>, name: string): number | undefined {
  const parts = name.split('.');
  // A key may have dots of its own, so the longest one that is there is taken.
  for (let length = parts.length; length > 0; length--) {
    const key = parts.slice(0, length).join('.');
    const text =
      items.get(key) ?? [...items].find(([other]) => other.toLowerCase() === key.toLowerCase())?.[1];
    if (text === undefined) continue;
    const value = parts
      .slice(length)
      .reduce<unknown>(
        (inner, part) => (Object(inner) as Record<string, unknown>)[part],
        parsed(text) ?? text,
      );
    return scoreOf(typeof value === 'string' ? Number(value) : value);
  }
  return undefined;
}
