import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import { createRandom } from '../../apps/kit/random.ts';
import { readEvents, type Replay, rulesFor } from '../../apps/kit/replay.ts';
import { startRun } from '../../apps/kit/run.ts';
import type { GameDefinition } from '../../apps/kit/view/module.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import type { Demo } from '../state/catalogue.ts';
import { type Poster, posterDemo } from './still.tsx';

const LINGER_TICKS = 2 * TICKS_PER_SECOND;
/** A good bot may never lose. */
const LONGEST_TICKS = 120 * TICKS_PER_SECOND;

/** A game played by a replay or by its bot. With neither, its cover stands in, or else its first frame. */
export function createDemo(
  { rules, demo }: Pick<GameDefinition, 'rules' | 'demo'>,
  poster: Poster,
  seed: number,
  cabinet: Cabinet,
  replay?: Replay,
): Demo {
  const moves = replay !== undefined || demo?.bot !== undefined;
  if (!demo || (!moves && poster.cover)) return posterDemo(poster);
  const run = replay
    ? startRun(rulesFor(rules, replay), replay.seed, replay.options)
    : startRun(rules, seed, demo.options);
  const script = replay && readEvents(rules, replay).values();
  const random = createRandom(seed);
  let ticks = 0;
  let lastTick = LONGEST_TICKS;
  return {
    view: demo.view(run, cabinet),
    tick() {
      if (!moves) return true;
      if (++ticks % demo.ticksPerEvent === 0 && lastTick === LONGEST_TICKS) {
        const event = script ? script.next().value : demo.bot?.(run.state(), random);
        if (event !== undefined) run.send(event);
        if (event === undefined || run.status().over) lastTick = ticks + LINGER_TICKS;
      }
      return ticks < lastTick;
    },
  };
}
