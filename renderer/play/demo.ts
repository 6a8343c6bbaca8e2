import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import { createRandom } from '../../apps/kit/random.ts';
import { readEvents, type Replay } from '../../apps/kit/replay.ts';
import { type Run, startRun } from '../../apps/kit/run.ts';
import type { GameModule } from '../../apps/kit/view/module.ts';

const LINGER_TICKS = 2 * TICKS_PER_SECOND;
/** A good bot may never lose. */
const LONGEST_TICKS = 120 * TICKS_PER_SECOND;

export interface Demo {
  run: Run;
  /** False once it has ended and lingered. */
  tick(): boolean;
}

/** A game played by its bot, or by a replay. */
export function createDemo({ rules, demo }: GameModule, seed: number, replay?: Replay): Demo {
  const run = startRun(rules, replay?.seed ?? seed, replay?.options ?? demo.options);
  const script = replay && readEvents(rules, replay).values();
  const random = createRandom(seed);
  let ticks = 0;
  let lastTick = LONGEST_TICKS;
  return {
    run,
    tick() {
      if (++ticks % demo.ticksPerEvent === 0 && lastTick === LONGEST_TICKS) {
        const event = script ? script.next().value : demo.bot(run.state(), random);
        if (event !== undefined) run.send(event);
        if (event === undefined || run.status().over) lastTick = ticks + LINGER_TICKS;
      }
      return ticks < lastTick;
    },
  };
}
